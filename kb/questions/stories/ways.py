"""The ways in which a card is cast: for another cost, or with an optional one. Its reading says which it has."""

from functools import lru_cache

from kb.oracle.casting.costs import FREE
from kb.oracle.casting.effects import ITS_ALTERNATIVE_COST, AdditionalCost, MayCast, MayPlayLands
from kb.oracle.casting.ways import CastsAs, CastsBy
from kb.oracle.terms import Ref
from kb.questions.choices import UnclearError
from kb.questions.names import Named
from kb.questions.stories import cards
from kb.questions.stories.clauses import Clause
from kb.questions.stories.glosses import said_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import player_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Deed, Scene, Thing, other

Way = CastsBy | MayCast | AdditionalCost
FACE_DOWN = ("morph", "megamorph", "disguise")
# For the cost that its own text offers, and for none by the leave of that text or of another card.
ALTERNATIVE, FOR_FREE = "alternative", "free"
CASTING = ("cast", "play", "resolve", "respond", "use")
BY_MEANS_OF = ("with", "using", "thanks")
_SAY_HOW = ("with", "for", "using", "as", "paying", "by", "from", "thanks")
_ONLY_DESCRIBE = ("rebound", "aftermath")


@lru_cache(512)
def _effects_of(named: Named) -> tuple[object, ...]:
    return tuple(each.effect for each in cards.clauses_of(Thing((0, 0), named)))


def effects_of(thing: Thing) -> tuple[object, ...]:
    return _effects_of(thing.named) if thing.named else ()


def ways_of(thing: Thing) -> dict[str, Way]:
    """By the word for each. An additional cost that isn't optional has none."""
    ways: dict[str, Way] = {}
    for effect in effects_of(thing):
        if isinstance(way := effect.way if isinstance(effect, CastsAs) else effect, CastsBy):
            ways[way.keyword] = way
        elif isinstance(way, AdditionalCost) and way.spells is None:
            ways[way.name if way.optional else ""] = way
        elif isinstance(way, MayCast) and way.spells.filter is Ref.SELF and way.instead is not None:
            ways[ALTERNATIVE if way.keyword == ITS_ALTERNATIVE_COST else FOR_FREE] = way
    return ways


def has_the_way(thing: Thing, word: str) -> bool:
    return word in ways_of(thing) or (word in ("entwine", "unearth") and cards.has_keyword(thing, word))


def is_optional(thing: Thing, word: str) -> bool:
    return word == "entwine" or isinstance(ways_of(thing).get(word), AdditionalCost)


def may_be_repeated(thing: Thing, word: str) -> bool:
    return isinstance(way := ways_of(thing).get(word), AdditionalCost) and way.repeats


def zone_of(thing: Thing, word: str) -> str:
    """Where it must be to be cast so, if that is one place."""
    way = ways_of(thing).get(word)
    return "graveyard" if word == "flashback" else way.zone if isinstance(way, CastsBy) and word != "warp" else ""


def leaves_given_by(thing: Thing) -> list[MayCast | MayPlayLands]:
    """Its leave to cast or play other cards."""
    return [
        each
        for each in effects_of(thing)
        if isinstance(each, MayPlayLands) or (isinstance(each, MayCast) and each.spells.filter is not Ref.SELF)
    ]


def may_be_free(scene: Scene, thing: Thing) -> bool:
    leaves = [each for one in scene.things if one is not thing for each in leaves_given_by(one)]
    return FOR_FREE in ways_of(thing) or any(isinstance(each, MayCast) and each.instead == FREE for each in leaves)


def way_told(clause: Clause) -> str:
    marks = (each.removeprefix("method.") for each in clause.marks if each.startswith("method."))
    return next((each for each in marks if each != "convoke"), "")


def card_of(phrase: Phrase) -> Thing:
    return Thing(phrase.span, (phrase.of or phrase).named)


def cards_in(clause: Clause) -> list[Thing]:
    return [each for each in (Thing(clause.span, clause.card), *map(card_of, clause.phrases)) if each.named]


def mark_the_way(clause: Clause, known: list[Thing]) -> None:
    """ "For its impending cost", "as a prototype", "Pawpatch Recruit with offspring": a keyword is the way."""
    is_on_a_price = clause.verb in ("cost", "pay") or clause.sees(lambda each: each.is_("noun", "cost"))
    is_on_a_price = is_on_a_price or (clause.wh == "many" and clause.verb in ("be", ""))
    for phrase in list(clause.phrases):
        is_a_name = phrase.kind == "keyword" or phrase.is_("noun", "cost")
        is_played = clause.verb in (*CASTING, "") or is_on_a_price or phrase.prep in ("with", "using")
        holders = [*cards_in(clause), *known] if is_a_name else [card_of(phrase)]
        for mod in [each for each in phrase.mods if each.kind in ("keyword", "lacks", "state")]:
            word = "kicker" if mod.value == "multikicker" else mod.value
            if word in _ONLY_DESCRIBE or not any(has_the_way(each, word) for each in holders):
                continue
            if is_played and (not is_a_name or is_on_a_price or phrase.prep in _SAY_HOW):
                is_denied = mod.kind == "lacks" or phrase.has("det", "no")
                clause.marks["method.plain" if is_denied else f"method.{word}"] = phrase.span
                phrase.mods.remove(mod)
                is_asked_for = phrase.of or (clause.wh and phrase.kind == "noun" and not phrase.prep)
                if is_a_name and not is_asked_for:
                    clause.phrases.remove(phrase)
                elif phrase.kind == "keyword":
                    phrase.kind, phrase.value = "noun", "cost"
                break


def take_whose_way_it_is(roles: Roles) -> None:
    """In "he Bolts my dashed Ragavan" and "he Cancels my Krasis with X = 4", it tells how the target was cast."""
    scene, clause = roles.scene, roles.clause
    word, x = way_told(clause), next((each for each in clause.phrases if each.is_("noun", "x")), None)
    if not (word or x) or clause.verb in ("cost", "pay"):
        return

    def fits(card: Thing) -> bool:
        return has_the_way(card, word) if word else cards.has_x(card, in_life=False)

    phrases = [each for each in clause.phrases if each.named and fits(card_of(each))]
    if len(phrases) != 1 or sum(map(fits, cards_in(clause))) != 1:
        return
    (phrase,) = phrases
    is_aimed_at = phrase.prep in ("on", "at", "targeting") or (not phrase.prep and clause.card is not None)
    is_told_of = bool(word) and not phrase.prep and clause.verb not in (*CASTING, "", "be")
    is_known = any(each.named == phrase.named for each in scene.things)
    is_countered = any(cards.aims_only_at_the_stack(cards.spell_program(each)) for each in cards_in(clause))
    if is_known or not (is_aimed_at or is_told_of or word == "unearth"):
        return
    if not (phrase.owner or is_told_of or is_countered):
        return
    doers = (each for each in clause.bare if each.is_person and clause.verb in ("have", "attack"))
    doer = phrase.owner or next(doers, None)
    actor = next((player_of(scene, each) for each in clause.bare if each.is_person and each.before_verb), YOU)
    player = player_of(scene, doer) if doer else other(actor) if is_countered or "can" in clause.marks else YOU
    zone = "graveyard" if word == "unearth" else zone_of(card_of(phrase), word) or "hand"
    if zone == "exile":
        raise UnclearError(phrase.span)
    phrase.mods = [each for each in phrase.mods if each != ("det", "a")]
    thing = scene.add(Thing(phrase.span, phrase.named, controller=player, zone=zone))
    deed = Deed("activate" if word == "unearth" else "cast", player, phrase.span, thing)
    deed.method, deed.selectors = ("", {word}) if word == "unearth" else (word, set())
    scene.deeds.append(deed)
    clause.mark(f"method.{word}")
    if x and cards.has_x(thing, in_life=False):
        deed.x = x.count
        clause.phrases.remove(x)
    if not (is_countered or thing.is_spell or "response" in clause.marks):
        scene.next_timing = "later"


def choices_of_the_way(scene: Scene, deed: Deed) -> list[dict[str, object]]:
    """What the engine is told of it."""
    thing, word = deed.thing, deed.method
    assert thing is not None
    ways = ways_of(thing)
    if word == "plain":
        declined = [
            each for each in (*ways, "entwine") if each and has_the_way(thing, each) and is_optional(thing, each)
        ]
        return [
            {"kind": each, "option": 0 if may_be_repeated(thing, each) else False, "always": True} for each in declined
        ]
    if word == FOR_FREE:
        if ways.keys() - {"", FOR_FREE} or thing.zone != "hand":
            raise UnclearError(deed.span)
        # It has no keyword to go by, and comes after the printed cost.
        return [{"kind": "way-to-cast", "place": 2, "always": True}]
    givers = [each.named for each in scene.things if each.named and each is not thing]
    is_granted = word == "flashback" and any(word in said_of(each, with_activations=True) for each in givers)
    is_the_only_way = zone_of(thing, word) == "graveyard"
    is_unchecked = deed.is_asked and not (is_the_only_way or scene.manner)
    if not (has_the_way(thing, word) or is_granted) or is_unchecked:
        raise UnclearError(deed.span)
    if is_optional(thing, word):
        if may_be_repeated(thing, word) and not deed.times:
            raise UnclearError(deed.span)
        return [{"kind": word, "option": deed.times or True}]
    is_sure = is_the_only_way or deed.is_asked or word == ALTERNATIVE
    option = ITS_ALTERNATIVE_COST if word == ALTERNATIVE else word
    extras: list[dict[str, object]] = [{"kind": deed.extra, "option": True}] if deed.extra else []
    return [{"kind": "way-to-cast", "option": option} | ({"always": True} if is_sure else {}), *extras]


def take_that_it_is_face_down(clause: Clause, thing: Thing) -> str:
    """The keyword by which it is cast so, if that is said."""
    hidden = [each for each in FACE_DOWN if cards.has_keyword(thing, each)]
    if hidden and (clause.take_one(lambda each: each.is_("state", "face_down")) or thing.facts.pop("face_down", False)):
        return hidden[0]
    return ""


def take_the_way(roles: Roles, deed: Deed) -> None:
    clause, thing = roles.clause, deed.thing
    assert thing is not None
    told = []
    while word := way_told(clause):
        told += [word] * clause.mark(f"method.{word}")
    others = [each for each, way in ways_of(thing).items() if isinstance(way, CastsBy) and way.instead and not way.zone]
    if ALTERNATIVE in told and not has_the_way(thing, ALTERNATIVE) and len(others) == 1:
        # "I evoke it, pitching a white card."
        told = list(dict.fromkeys(others[0] if each == ALTERNATIVE else each for each in told))
    deed.method, *extras = sorted(told, key=lambda each: is_optional(thing, each)) or [deed.method]
    if len(extras) > 1 or not all(is_optional(thing, each) and not may_be_repeated(thing, each) for each in extras):
        raise roles.unclear()
    deed.extra = "".join(extras) or deed.extra
    deed.method = take_that_it_is_face_down(clause, thing) or deed.method
    if may_be_repeated(thing, deed.method) and (
        times := clause.take_one(lambda each: each.is_("noun", "time") and each.count)
    ):
        deed.times = times.count or 0


def is_the_subject(phrase: Phrase) -> bool:
    return phrase.before_verb and not phrase.prep and (phrase.is_person or phrase.is_("pronoun", "they"))


def in_view(scene: Scene) -> list[Thing]:
    """The cards that may yet be cast."""
    wanted = [each.thing for each in scene.deeds[-1:] if each.is_wanted and each.thing]
    held = [each for each in scene.things if each.named and (each.is_spell or each.zone) and not each.prop]
    return wanted or [each for each in held if not scene.deeds_of(each, "cast")]
