"""Which player or object a phrase means: one that was spoken of, or a new one."""

from collections.abc import Callable
from itertools import product

from kb.oracle.subtypes import ALL_SUBTYPES
from kb.questions.choices import UnclearError
from kb.questions.stories.anaphora import by_pronoun
from kb.questions.stories.antecedents import (
    ROLES,
    brought_in,
    colors_of,
    has_a_plural_name,
    last_spoken_of,
    one_of_those_counted,
    spoken_of,
)
from kb.questions.stories.attaching import harms_its_host, keeps_cards, let_it_last, put_on
from kb.questions.stories.cards import TOKEN_TYPES, has_keyword, keywords_of, may_become_a_creature, usual_counter
from kb.questions.stories.made import made_token, may_be_tokens_instead
from kb.questions.stories.persons import is_said_of_a_card
from kb.questions.stories.persons import player_of as player_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.scene import (
    OPPONENT,
    TEAMMATE,
    YOU,
    Asked,
    Party,
    Scene,
    Thing,
    is_untouched,
    opponent_at,
    other,
)
from kb.questions.stories.sizes import (
    counter_it_holds,
    counter_of,
    give_a_number,
    grow_to,
    let_it_have_grown,
    settle_the_bound,
)
from ontology.messages import say

Fits = Callable[[Thing], object]
COLORS = {"white": "W", "blue": "U", "black": "B", "red": "R", "green": "G"}
_DETERMINERS = (
    "a",
    "the",
    "only",
    "own",
    "plain",
    "other",
    "all",
    "each",
    "both",
    "same",
    "new",
    "particular",
    "several",
    "perhaps",
)
_NEGATIONS = ("nonland", "noncreature", "nonbasic", "nonlegendary", "nonartifact", "nonblack", "nonflying")


def anything(_: Thing) -> bool:
    return True


def is_permanent(thing: Thing) -> bool:
    return not thing.is_spell


def is_creature(thing: Thing) -> bool:
    return not thing.kinds.isdisjoint(("creature", "vehicle")) or thing.facts.get("is_animated", False)


def may_die(thing: Thing) -> bool:
    """Whatever was just aimed at may be what "it" is, though it is printed as no creature."""
    return (
        is_creature(thing)
        or "planeswalker" in thing.kinds
        or (thing.is_topic and not thing.is_spell and not thing.host)
    )


def party_of(scene: Scene, phrase: Phrase, actor: str, fits: Fits = anything) -> list[Party]:
    is_a_pronoun = phrase.is_("pronoun", "he", "they")
    if is_a_pronoun and scene.aims_at_things and last_spoken_of(scene, fits):
        return list(things_of(scene, phrase, fits, actor=actor))
    # Whoever acts would be "himself", so "him" is a card, unless it is another opponent.
    is_a_card = phrase.value == "he" and actor not in (YOU, TEAMMATE) and bool(last_spoken_of(scene, fits))
    if is_a_card and (others := tuple(each for each in phrase.players if each != actor)):
        is_a_card, phrase.players = not scene.fork(say("ask-open-pronoun")), others
    if phrase.is_("pronoun", "he") and actor in (YOU, TEAMMATE):
        is_a_card = is_said_of_a_card(scene, phrase, last_spoken_of(scene, fits))
    if phrase.is_("person", "opponent") and phrase.has("det", "both") and actor in (YOU, TEAMMATE):
        scene.seat(opponent_at(2))
        _require(len(opponents := [each for each in scene.seats if each.startswith(OPPONENT)]) == 2, phrase)
        return list(opponents)
    if phrase.is_person and not is_a_card:
        return [player_of(scene, phrase, actor)]
    if phrase.is_("pronoun", "they") and actor == YOU:
        # They may be the Bears, and are never whoever acts.
        may_be_things = any(len(group) > 1 for group in scene.groups) or any(
            map(has_a_plural_name, last_spoken_of(scene, fits))
        )
        if not may_be_things or (not scene.opponents_gender and scene.fork(say("ask-open-pronoun"))):
            return [player_of(scene, phrase, actor)]
    if phrase.is_("pronoun", "third") and not last_spoken_of(scene, fits) and actor == YOU:
        return [OPPONENT]
    return list(things_of(scene, phrase, fits, actor=actor))


def things_of(
    scene: Scene,
    phrase: Phrase,
    fits: Fits = anything,
    *,
    actor: str | None = None,
    is_new: bool = False,
    holder: str | None = None,
) -> list[Thing]:
    """`fits` is what the verb asks of it, which settles a pronoun. `is_new`: it is told of for the first time.

    `holder` is said to have it."""
    if phrase.kind == "pronoun" or phrase.kind == "number":
        found = by_pronoun(scene, phrase, fits, actor)
        for thing, extra in product(found, phrase.extras):
            give_extra(scene, thing, extra)
    elif phrase.kind == "thing":
        owner = player_of(scene, phrase.owner, actor) if phrase.owner else None
        found = [] if is_new else spoken_of(scene, phrase, owner, fits)
        found = [] if may_be_tokens_instead(scene, phrase, found) else found
        found = found or ([] if is_new else one_of_those_counted(scene, phrase, owner or holder, is_had=bool(holder)))
        found = found or list(filter(None, [made_token(scene, phrase, owner)])) or brought_in(scene, phrase)
        for thing in found:
            thing.controller = thing.controller or owner or holder
            thing.facts |= {"is_had_by": holder} if holder else {}
            describe(scene, thing, phrase)
        _try_the_original(scene, phrase, actor)
    else:
        raise UnclearError(phrase.span)
    for thing in found:
        thing.mentioned, thing.is_topic = scene.clause, False
        thing.said_at, thing.said_in = phrase.span[0], scene.clause
    scene.last_named = found
    return found


def _try_the_original(scene: Scene, copy: Phrase, actor: str | None) -> None:
    """ "A token copy of my Angel" may have outlived her."""
    original = copy.of if copy.has("look", "copy") else None
    if original is None or any(each.named == copy.named and "token" not in each.words for each in scene.things):
        return
    if not scene.fork(say("ask-open-zone")):
        for thing in things_of(scene, original, actor=actor, is_new=True):
            thing.mentioned, thing.facts["is_present"] = 0, True


def describe(scene: Scene, thing: Thing, phrase: Phrase) -> None:
    for kind, value in phrase.mods:
        if kind == "thing" and value in ROLES:
            thing.words |= set() if thing.named else {"creature", *(["legendary"] if value == "commander" else [])}
            thing.facts |= {"commander": True} if value == "commander" else {f"is_{value}": True}
            scene.is_commander |= value == "commander"
        elif (kind, value) == ("det", "large"):
            if usual_counter(thing) == "+1/+1" and not phrase.has("size") and not scene.deeds_of(thing, "cast"):
                thing.facts["is_grown"] = "+1/+1"
        elif kind == "chosen":
            thing.facts["chosen"] = value
        elif (kind, value) == ("state", "adorned"):
            _require(any(each.host is thing for each in scene.things), phrase)
        elif (kind, value) == ("state", "stolen") and thing.controller and not scene.deeds:
            thing.facts["owner"] = other(thing.controller)
        elif (kind, value) == ("state", "out") and not thing.zone and not scene.deeds_of(thing, "cast"):
            thing.facts["is_present"] = True
        elif (kind, value) == ("state", "bare"):
            _require(not thing.host and not any(each.host is thing for each in scene.things), phrase)
        elif (kind, value) == ("look", "copy"):
            thing.facts["is_a_copy"] = True
        elif kind == "look" or value == thing.facts.get("is_nicknamed"):
            continue
        elif kind == "quality" and value in (*COLORS, "colorless") and thing.named:
            _require(value in colors_of(thing), phrase)
        elif (kind, value) == ("state", "animated"):
            _require("vehicle" in thing.kinds or may_become_a_creature(thing), phrase)
            thing.facts["is_animated"] = thing.facts["is_brought_to_life"] = True
        elif (kind, value) == ("state", "transformed") and thing.named:
            _require(len(thing.named.card.faces) == 2 and is_untouched(scene, thing), phrase)
            thing.named = thing.named._replace(face=1)
            _require(not thing.is_spell and not thing.named.card.faces[1].mana_cost, phrase)
        elif kind in ("thing", "subtype") and (
            value in thing.kinds or value in ("card", "spell", "permanent", "token")
        ):
            thing.words |= {value} if not thing.named or value == "token" else set()
        elif (
            kind in ("thing", "subtype")
            and not thing.named
            and (kind == "thing" or value in ALL_SUBTYPES or value in TOKEN_TYPES)
        ):
            thing.words.add(value)
        elif kind == "size" and phrase.has("subtype", "army") and not (thing.named or thing.size):
            # 701.47a: its whole size is in counters.
            thing.size = "0/0"
            grow_to(thing, value, phrase.span)
        elif kind == "size" and not thing.named:
            if thing.size not in ("", value):
                scene.states.append((len(scene.deeds), Asked("size", phrase.span, [thing], equals=value)))
            thing.size = thing.size or value
        elif kind == "size" and thing.named:
            face = thing.named.card.faces[max(thing.named.face, 0)]
            if value != f"{face.power}/{face.toughness}":
                thing.facts["is_animated"] = True
                let_it_have_grown(scene, thing, f"{face.power}/{face.toughness}", value)
                scene.states.append((len(scene.deeds), Asked("size", phrase.span, [thing], equals=value)))
        elif kind == "keyword":
            thing.keywords += [] if has_keyword(thing, value) else [value]
        elif kind == "lacks":
            _require(not has_keyword(thing, value), phrase)
        elif kind == "quality" and value in COLORS and not thing.named:
            thing.colors.add(COLORS[value])
        elif kind == "quality" and value in ("legendary", "basic", "artifact") and not thing.named:
            thing.words.add(value)
        elif kind == "state" and value in ("tapped", "untapped", "sick", "fresh") and not scene.deeds_of(thing, "cast"):
            thing.facts |= {"tapped": value == "tapped"} if value.endswith("tapped") else {"summoning_sick": True}
        elif kind == "state" and value in ("face_down", "morph"):
            _require(value == "face_down" or not thing.named or "face_down" in thing.facts, phrase)
            thing.facts |= {"face_down": True} | ({"is_a_morph": True} if value == "morph" else {})
        elif kind == "quality" and not thing.named and (value in _NEGATIONS or value == "colorless"):
            lacked = set(COLORS) if value == "colorless" else {value.removeprefix("non")}
            _require(
                lacked.isdisjoint((*thing.words, *phrase.values("thing"), *thing.keywords)) and not thing.colors, phrase
            )
            thing.facts["is_not"] = lacked | thing.facts.get("is_not", set())
        elif kind == "state" and value in ("attacking", "blocking", "unblocked"):
            thing.facts["is_blocker" if value == "blocking" else "is_attacker"] = True
            scene.is_unblocked |= value == "unblocked"
        else:
            printed_on_it = {*thing.kinds, *colors_of(thing), *keywords_of(thing)}
            is_known = (kind == "det" and value in _DETERMINERS) or kind == "ordinal"
            _require(
                is_known
                or (kind, value) == ("quality", "nontoken")
                or (value in _NEGATIONS and value[3:] not in printed_on_it)
                or value in thing.kinds,
                phrase,
            )
    if phrase.has("det", "only") and phrase.owner and phrase.named and not phrase.is_singled_out:
        # "My only land, a Swamp".
        scene.is_listed_whole = thing.facts["is_all_there_is"] = True
    for extra in phrase.extras:
        give_extra(scene, thing, extra)
    if phrase.maker:
        thing.facts["is_made_by"] = phrase.maker
    if phrase.host:
        named = scene.last_named
        hosts = phrase.host.meant = phrase.host.meant or things_of(
            scene, phrase.host, lambda each: each is not thing and is_permanent(each), actor=thing.controller
        )
        _require(len(hosts) == 1, phrase.host)
        put_on(scene, thing, hosts[0], phrase.span)
        if thing.host and thing.controller and ("equipment" in thing.kinds or not harms_its_host(thing)):
            hosts[0].likely = hosts[0].likely or thing.controller
        elif thing.keeper and not phrase.owner:
            # "I have it under my Oblivion Ring" says who has the Ring.
            hosts[0].controller, thing.controller = hosts[0].controller or thing.controller, None
        scene.last_named = named


def _require(holds: bool, phrase: Phrase) -> None:
    if not holds:
        raise UnclearError(phrase.span)


def give_extra(scene: Scene, thing: Thing, extra: Phrase) -> None:
    """Counters, an Aura or an Equipment that it has as the story begins."""
    spell = Thing(extra.span, extra.named)
    if (
        spell.is_spell
        and not keeps_cards(thing)
        and extra.named
        and not any(each.named == extra.named for each in scene.things)
    ):
        # "It has a Giant Growth on it."
        _require(is_untouched(scene, thing) and not extra.count and not extra.plural, extra)
        spell.controller = player_of(scene, extra.owner) if extra.owner else None
        let_it_last(scene, spell, [thing])
        return
    if extra.is_thing:
        named = scene.last_named
        for worn in things_of(scene, extra, actor=thing.controller):
            put_on(scene, worn, thing, extra.span)
        scene.last_named = named
        return
    if extra.kind == "zone":
        _require(thing.zone in ("", extra.value) and not thing.facts.get("is_present"), extra)
        thing.zone = extra.value
        thing.controller = thing.controller or (player_of(scene, extra.owner) if extra.owner else None)
        return
    if extra.is_("noun", "power", "toughness", "value"):
        settle_the_bound(scene, extra)
        give_a_number(thing, extra)
        return
    if extra.is_("noun", "damage"):
        _require(extra.count is not None and not scene.deeds_of(thing, "cast"), extra)
        thing.facts["damage"] = extra.count
        return
    if (
        extra.count is None
        and extra.plural
        and not extra.has("det", "no")
        and thing.named
        and is_untouched(scene, thing)
    ):
        # "It has a bunch of counters".
        thing.facts["is_grown"] = next(iter(extra.values("counter")), "") or usual_counter(thing)
        _require(thing.facts["is_grown"] == "+1/+1", extra)
        return
    if extra.count is None and extra.plural and extra.has("counter") and not thing.named and not extra.has("det", "no"):
        extra.count = (2, 6)[scene.fork(say("ask-open-number"))]
    settle_the_bound(scene, extra)
    kind, count = counter_of(extra)
    kind = kind or ("loyalty" if "planeswalker" in thing.kinds else counter_it_holds(thing) if count else "")
    _require(not count or (bool(kind) and not scene.deeds_of(thing, "cast")), extra)
    if kind or not count:
        thing.counters[kind] = count
