"""Clauses that tell what a card brings about: what it turns up, what it finds, and what it is used for."""

from kb.oracle.programs import TopCards
from kb.oracle.steps import Look, Mill, RevealUntil, Search
from kb.questions.stories import acts, aimable, cards, demands
from kb.questions.stories.glosses import said_of, words_of
from kb.questions.stories.modes import pick_a_mode
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import COLORS, anything, is_permanent
from kb.questions.stories.roles import Roles, may_aim_at_a_player
from kb.questions.stories.scene import YOU, Asked, Deed, Party, Scene, Thing, is_untouched, other
from kb.questions.stories.selecting import concepts_of
from ontology.messages import say

_TURNS_UP = (Look, Mill, RevealUntil, TopCards)
_RETURNING = {"persist": "-1/-1", "undying": "+1/+1"}
# Beside a keyword or a size, these say nothing more of what a card does.
_GRANTING = ("give", "get", "gain", "create", "become", "have", "put")


def _concepts_of(deed: Deed) -> list[set[str] | frozenset[str]]:
    """For each ability that the deed may be."""
    if deed.thing is None or deed.thing.named is None:
        return [{"life", "gain", "3", "mana", "draw"}] if deed.thing and deed.kind == "activate" else []
    if deed.kind == "activate":
        return list(map(concepts_of, cards.activations_of(deed.thing)))
    return [said_of(deed.thing.named, with_activations=False)]


def take_what_it_is_for(roles: Roles, deed: Deed) -> None:
    """ "For a Treasure", "for the 3 life": what the card does anyway, which may tell one ability from another."""
    clause = roles.clause
    if deed is roles.scene.deeds[-1] and brings_from_a_library(roles.scene) and not roles.is_permission:
        sought = clause.take(
            lambda each: each.prep == "for" and each.named and "land" in Thing(each.span, each.named).kinds
        )
        if sought:
            read_finding(roles, roles.things(sought, is_new=True))
    for phrase in [
        each for each in clause.phrases if each.prep in ("for", "on" if roles.russian else "for") and not each.named
    ]:
        words = words_of(phrase)
        is_its_damage = (
            phrase.kind == "number" and deed.thing is not None and cards.damage_amounts(deed.thing) == [phrase.count]
        )
        if pick_a_mode(deed, words) or is_its_damage:
            clause.phrases.remove(phrase)
        elif (
            words
            and phrase.kind != "number"
            and not (roles.russian and phrase.is_thing)
            and any(words <= each for each in _concepts_of(deed))
        ):
            roles.clause.phrases.remove(phrase)
            deed.aims |= words if deed.kind == "activate" else set()
            roles.scene.is_narrowed |= deed.thing is not None and demands.offers_a_choice(deed.thing)


def read_its_use(roles: Roles, deed: Deed) -> bool:
    """ "I use it to phase my Germ out". False where the card does no such thing."""
    scene, clause = roles.scene, roles.clause
    parties = [each for each in clause.phrases if each.is_person or _is_definite(each)]
    gifts = [each for each in clause.phrases if each not in parties]
    if any(part.named for each in gifts for part in each.parts if deed.thing and part.named != deed.thing.named):
        return False
    words = {word for each in gifts for word in words_of(each)}
    colors = [word for each in words for word in COLORS if each.endswith(word)]
    if len(colors) == 1 and demands.chooses_a_color(deed.thing):
        words, deed.word = {each.partition(" from ")[0] for each in words} - {*colors}, colors[0]
    is_granted = clause.verb in _GRANTING and any(
        each.kind in ("keyword", "boost") or each.has("size") for each in gifts
    )
    words |= set() if is_granted else {clause.verb}
    if deed.thing is None or not any(words <= each for each in _concepts_of(deed)):
        return False
    roles.player, clause.phrases, scene.is_narrowed = deed.player, [], True
    clause.mark("for_the_turn")
    scene.aims_at_things = not may_aim_at_a_player(deed.thing)
    is_at_itself = any(each.is_("pronoun", "itself") or (each.value == "self" and is_granted) for each in parties)
    targets: list[Party] = (
        [deed.thing]
        if is_at_itself
        else roles.parties([each for each in parties if each.kind != "zone"], lambda each: each is not deed.thing)
    )
    if deed.targets and not {each for each in targets if isinstance(each, Thing)} <= {deed.thing, *deed.targets}:
        # It is meant to do that to something else than it is aimed at.
        acts.require(roles, clause.link == "purpose")
    programs = [each.program for each in cards.activations_of(deed.thing) if words <= concepts_of(each)]
    if deed.kind == "activate":
        deed.aims |= words
    else:
        programs = [each.does.value for each in cards.own_entering_triggers(deed.thing)]
    if not deed.targets and any(map(cards.slots_of, [*programs, cards.spell_program(deed.thing)])):
        acts.aim(roles, deed, targets)
    return True


def _is_definite(phrase: Phrase) -> bool:
    return phrase.is_thing and bool(
        phrase.named or phrase.owner or phrase.kind == "pronoun" or phrase.has("det", "the")
    )


def _source(roles: Roles, kinds: tuple[type, ...]) -> Thing | None:
    """The one card that is said to do it, or else the last one used that does such a thing."""
    scene, clause = roles.scene, roles.clause

    def does_so(thing: Thing) -> bool:
        is_a_token = "junk" in thing.words and Mill in kinds
        return (
            is_a_token
            or any(isinstance(part, kinds) for part in cards.everything_of(thing))
            or (Mill in kinds and cards.has_keyword(thing, "cascade"))
        )

    ability = clause.take_one(
        lambda each: (each.is_("noun", "trigger", "ability") or each.kind == "keyword") and each.before_verb
    )
    if ability and ability.of:
        sources = roles.things([ability.of])
    elif clause.sees(lambda each: each.is_thing and each.before_verb and not each.prep):
        sources = roles.subjects(does_so)
    else:
        used = [each for deed in scene.deeds for each in (deed.thing, *(one for one, _ in deed.pairs)) if each]
        sources = roles.means(does_so, "thanks") or list(filter(does_so, used))[-1:]
        sources = sources or [each for each in scene.things if does_so(each) and cards.triggers_on(each, "step")]
    return sources[0] if len(sources) == 1 and does_so(sources[0]) else None


def into_the_library(roles: Roles, things: list[Thing], player: str) -> None:
    """The first that is told of is on top."""
    scene = roles.scene
    acts.require(
        roles, bool(things) and all(is_untouched(scene, each) and not each.facts.get("is_present") for each in things)
    )
    for thing in reversed(things):
        thing.zone, thing.controller = "library", thing.controller or player
        scene.things.remove(thing)
        scene.things.append(thing)


def read_revealing(roles: Roles) -> None:
    """ "Its trigger reveals Shock", "it cascades into Opt": those cards are on top, and the occasion comes."""
    scene = roles.scene
    roles.stated_player()
    source = _source(roles, _TURNS_UP)
    acts.require(roles, source is not None and not any(each.zone == "library" for each in scene.things))
    assert source is not None
    player = source.controller = source.controller or roles.player or YOU
    steps = {each.detail for one in cards.triggers_on(source, "step") for each in one.trigger.when}
    if not scene.deeds and steps == {"upkeep"}:
        scene.opening = (player, "upkeep")
    elif source.is_spell and roles.clause.verb == "mill" and not scene.deeds_of(source, "cast"):
        is_aimed = cards.aims_only_at_players(cards.spell_program(source))
        acts.require(
            roles, not roles.clause.sees(lambda each: each.owner and each.owner.value != "i") and player == YOU
        )
        acts.cast(roles, source, player).targets += [player] * is_aimed
    elif not scene.deeds:
        acts.require(roles, cards.has_keyword(source, "cascade"))
        acts.cast(roles, source, player)
    scene.shown_by = source
    into_the_library(roles, shown := roles.objects(is_new=True), player)
    if len(shown) == 1 and cards.has_keyword(source, "cascade") and (aimed := roles.aims(aimable.is_aimable(shown[0]))):
        scene.aimed.append((shown[0], aimed))
    if scene.deeds:
        scene.checks += [Asked("events", roles.clause.span, [each], detail="affected") for each in shown]


def takes_a_card(roles: Roles) -> bool:
    """ "And get a Forest" after a search, or "and take the Bears" after a look at a hand."""
    scene, clause = roles.scene, roles.clause
    if not clause.sees(lambda each: each.named and not each.prep and not each.before_verb):
        return False
    if brings_from_a_library(scene):
        read_finding(roles)
        return True
    return read_taking_from_a_hand(roles)


def read_taking_from_a_hand(roles: Roles) -> bool:
    scene, last = roles.scene, roles.scene.last("cast")
    if not (last and last.thing and last.thing.named and cards.aims_only_at_players(cards.spell_program(last.thing))):
        return False
    if not {"reveal", "hand"} <= said_of(last.thing.named, with_activations=False) or roles.stated_player() not in (
        None,
        last.player,
    ):
        return False
    things = roles.objects(anything, is_new=True)
    acts.require(roles, len(things) == 1 and last.targets in ([], [other(last.player)]))
    things[0].zone, things[0].controller, last.targets = "hand", other(last.player), [other(last.player)]
    scene.found.append((last.thing, list(things)))
    scene.checks.append(Asked("events", roles.clause.span, things, detail="affected"))
    return True


def turns_up_a_card(roles: Roles) -> bool:
    """ "It exiles a Hill Giant", said of a card that exiles from the top of a library."""
    last = roles.scene.last("cast", "activate")
    is_new = roles.clause.sees(lambda each: each.is_thing and not each.before_verb and each.has("det", "a"))
    if not (last and last.thing and is_new and not last.targets):
        return False
    return "junk" in last.thing.words or any(
        isinstance(each, TopCards | Mill) for each in cards.everything_of(last.thing)
    )


def brings_from_a_library(scene: Scene) -> bool:
    last = scene.last("cast", "activate")
    return bool(
        last and last.thing and any(isinstance(each, Search | Look) for each in cards.everything_of(last.thing))
    )


def _said_by(thing: Thing) -> frozenset[str]:
    return said_of(thing.named, with_activations=True) | {"library"} if thing.named else frozenset()


def read_finding(roles: Roles, things: list[Thing] | None = None) -> None:
    """ "And fetch a Forest". The library is known to hold what is found, and the search takes just that."""
    scene, clause = roles.scene, roles.clause
    roles.stated_player()
    source = _source(roles, (Search, Look))
    acts.require(roles, source is not None and not roles.is_permission)
    assert source is not None
    if not scene.deeds_of(source, "cast", "activate") and not scene.last("attack"):
        acts.use(roles, source, [])
    if not things and clause.take_one(lambda each: each.has("det", "no") and not each.prep):
        scene.found.append((source, []))
        return
    things = things or roles.objects(anything, is_new=True)
    if not things and not roles.russian:
        # What it finds isn't said.
        return
    clause.take_one(lambda each: each.is_("state", "tapped") and "tapped" in _said_by(source))
    clause.take_one(lambda each: each.is_("zone", "battlefield", "hand", "library") and each.value in _said_by(source))
    for thing in (each for each in things if not each.named and each.words == {"land"} and "basic" in _said_by(source)):
        thing.words.add("basic")
    into_the_library(roles, things, roles.player or source.controller or YOU)
    scene.found.append((source, list(things)))
    scene.checks += [Asked("events", clause.span, [each], detail="affected") for each in things]


def read_what_its_trigger_does(roles: Roles) -> bool:
    """ "In my upkeep I take a card from Dark Confidant". False where no triggered ability is named as the cause."""
    scene, clause = roles.scene, roles.clause
    cause = next((each for each in clause.phrases if each.prep in ("thanks", "from") and (each.of or each).named), None)
    cause = cause or next((each for each in clause.bare if each.before_verb and (each.of or each).named), None)
    card = cause and (cause.of or cause)
    if not (card and card.named) or scene.deeds or not clause.sees(lambda each: each.kind == "time"):
        return False
    things = [each for each in clause.bare if each is not cause and each.named]
    rest = [
        each for each in clause.phrases if each not in (cause, *things) and each.kind != "time" and not each.is_person
    ]
    rest = [each for each in rest if not (each.prep == "to" and each.has("size"))]
    words = {clause.verb, *(word for each in rest for word in words_of(each))}
    if not cards.triggers_on(Thing(card.span, card.named), "step") or any(each.named for each in rest):
        return False
    if not words <= said_of(card.named, with_activations=False):
        return False
    player = roles.actor()
    for thing in roles.things([card], is_permanent):
        thing.likely, thing.facts["is_present"] = player, True
    roles.things(things)
    clause.mark("sometime")
    clause.phrases = [each for each in clause.phrases if each.kind == "time"]
    scene.opening = roles.moment()
    scene.is_narrowed = True
    return True


def read_phasing(roles: Roles) -> None:
    """That it phases out is the doing of a card in the story. It phases in as its controller next untaps."""
    scene = roles.scene
    things = roles.subjects(is_permanent)
    acts.require(roles, len(things) == 1)
    if roles.clause.verb == "phase":
        scene.phased += things
        return
    if things[0] not in scene.phased:
        acts.require(roles, not scene.deeds and not roles.is_permission)
        things[0].controller = things[0].controller or YOU
        deed = Deed("effect", things[0].controller, roles.clause.span, targets=list(things), told="phase")
        deed.text = "Target permanent phases out."
        scene.deeds.append(deed)
    scene.until_turn_of, scene.until, scene.has_passed = things[0].controller or YOU, "upkeep", True


def counter_it_returns_with(thing: Thing) -> str:
    return next((kind for word, kind in _RETURNING.items() if cards.has_keyword(thing, word)), "")


def _is_what_it_raises(roles: Roles, things: list[Thing]) -> bool:
    """ "I cast Zombify, and my Giant comes back" says what the spell is aimed at."""
    scene = roles.scene
    deed = scene.deeds[-1] if scene.deeds else None
    if not (deed and deed.thing and deed.kind == "cast") or deed.targets or deed.is_asked or roles.clause.looks_back:
        return False
    program = cards.spell_program(deed.thing)
    is_there = any(each.facts.get("is_present") or not is_untouched(scene, each) for each in things)
    if is_there or not cards.aims_only_at(program, "graveyard") or len(cards.slots_of(program)) != 1:
        return False
    for thing in things:
        thing.zone, thing.likely = "graveyard", deed.player
    deed.targets += things[: most if isinstance(most := cards.slots_of(program)[0].most, int) else None]
    if others := things[len(deed.targets) :]:
        # They are for the copy that it offers.
        scene.decided.append(("may", deed.thing, True))
        scene.aimed.append((deed.thing, list(others)))
    return True


def read_coming_back(roles: Roles, things: list[Thing]) -> None:
    """ "It came back with persist". Where nothing was done to it, that is how it came to stand as it does."""
    scene, clause = roles.scene, roles.clause
    kinds = set(map(counter_it_returns_with, things))
    is_so = clause.take_one(lambda each: each.is_("noun", "time") and each.count == 1) is not None
    is_so = is_so or clause.looks_back or any(each.facts.get("is_back_from_death") for each in things)
    clause.take_one(lambda each: each.is_("zone", "battlefield", "graveyard"))
    if "" not in kinds:
        is_so |= bool(clause.take_one(lambda each: each.is_("keyword", *_RETURNING))) or clause.mark("by_persist")
        is_so |= bool(
            clause.take_one(lambda each: each.is_("noun", "counter") and set(each.values("counter")) <= kinds)
        )
    size = clause.take_one(lambda each: each.prep == "as" and each.has("size") and not each.named)
    if _is_what_it_raises(roles, things):
        scene.checks += [Asked("events", clause.span, [each], detail="affected") for each in things]
        scene.next_timing = "later"
    elif "" not in kinds and is_so and not scene.deeds and clause.form == "present" and not clause.looks_back:
        # It is coming back now, so it has just died.
        death = roles.do("effect", None, other(things[0].controller or YOU))
        death.told, death.text, death.targets = "die", "Destroy target permanent.", list(things)
        scene.states.append((1, Asked("events", clause.span, things, detail="enters")))
    elif (
        "" not in kinds and all(is_untouched(scene, each) for each in things) and (clause.looks_back or not scene.deeds)
    ):
        clause.mark("last_turn", "earlier")
        # Something else may have brought it back.
        is_so = is_so or not scene.fork(say("ask-open-return"))
        for thing in things:
            thing.counters.setdefault(counter_it_returns_with(thing), int(is_so))
            thing.facts["is_present"] = True
    else:
        acts.require(roles, bool(scene.deeds))
        scene.states.append((len(scene.deeds), Asked("returns", clause.span, things)))
        scene.next_timing = "later"
    for each in size.values("size") if size else ():
        scene.states.append((len(scene.deeds), Asked("size", clause.span, things, equals=each)))
