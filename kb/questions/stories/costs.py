"""What is given up to pay a cost: sacrificed, discarded, exiled, returned or tapped."""

from typing import NamedTuple

from kb.oracle.casting.activations import Activation
from kb.oracle.casting.costs import Cost, Loyalty, Objects
from kb.oracle.casting.effects import AdditionalCost, MayCast
from kb.oracle.terms import Has, Not, Ref, Remembered, State
from kb.oracle.walking import walk
from kb.questions.stories import cards, ways
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import is_permanent
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Asked, Deed, Scene, Thing
from kb.questions.stories.selecting import abilities_meant, program_of
from ontology.messages import say

# The word by which a clause's phrase says that it is given up so.
PREPS = {
    "sacrifice": "sacrificing",
    "discard": "discarding",
    "exile": "exiling",
    "return": "returning",
    "tap": "tapping",
}
_SHOWN_BY = {
    "sacrifice": ("events", "sacrificed"),
    "discard": ("events", "discarded"),
    "exile": ("zone", "exile"),
    "return": ("zone", "hand"),
    "tap": ("tapped", ""),
}
_MOST_SUPPLIED, _TO_SPARE = 8, 3


class Price(NamedTuple):
    # The way of casting that has it, if it isn't always paid.
    way: str
    part: Objects


def _parts_of(*costs: Cost | None) -> list[Objects]:
    parts = (part for cost in costs for option in cost or () for part in option if isinstance(part, Objects))
    return [each for each in parts if Ref.SELF not in walk(each.filter, closed=Not)]


def _prices_of_casting(thing: Thing) -> list[Price]:
    prices = []
    for word, way in ways.ways_of(thing).items():
        if isinstance(way, AdditionalCost):
            parts = _parts_of(way.cost)
        else:
            parts = _parts_of(way.instead, way.extra)
            parts += [way.offering.cost] if not isinstance(way, MayCast) and way.offering else []
        prices += [Price(word, each) for each in parts]
    return sorted(prices, key=lambda each: each.way)


def prices_of(thing: Thing, kind: str, verb: str) -> list[Price]:
    """Of casting it or of its abilities. To "pitch" a card may be to exile it."""
    parts = _parts_of(*(each.cost for each in cards.activations_of(thing))) if kind == "activate" else []
    every = _prices_of_casting(thing) if kind == "cast" else [Price("", each) for each in parts]
    pitched = [each for each in every if (verb, each.part.verb, each.part.zone) == ("discard", "exile", "hand")]
    return [each for each in every if each.part.verb == verb] or pitched


def take_the_way_that_costs(deed: Deed, verb: str) -> Objects | None:
    """That something is given up for it tells how it is cast, where only one way has such a cost."""
    assert deed.thing is not None
    prices = prices_of(deed.thing, deed.kind, verb)
    fitting = [each for each in prices if each.way in ("", deed.method)] or prices * (not deed.method)
    if not fitting or (fitting[0].way and len({each.way for each in fitting}) > 1):
        return None
    deed.method = deed.method or fitting[0].way
    return fitting[0].part


def shows_it_given_up(deed: Deed) -> Asked:
    what, detail = _SHOWN_BY[deed.paid_by]
    return Asked(what, deed.span, list(deed.paid_with), detail=detail, is_of_all=True)


def take_what_is_given_up(roles: Roles, deed: Deed) -> None:
    scene, clause = roles.scene, roles.clause
    if (
        deed.thing
        and deed.method
        and any(each.way == deed.method for each in prices_of(deed.thing, deed.kind, "sacrifice"))
    ):
        # "I emerge it off my Bears."
        for phrase in (each for each in clause.phrases if each.prep in ("thanks", "from") and each.kind == "thing"):
            phrase.prep = PREPS["sacrifice"]
    for verb, prep in PREPS.items():
        if not (phrases := [each for each in clause.phrases if each.prep == prep and each.is_thing]):
            continue
        part = take_the_way_that_costs(deed, verb)
        if part is None and verb != "sacrifice":
            continue
        if part and part.verb == "discard" and not roles.is_permission:
            # A card that is discarded may go on to be cast, or be put elsewhere.
            continue
        clause.phrases = [each for each in clause.phrases if each not in phrases]
        zone = part.zone if part else "battlefield"
        clause.take_one(lambda each: each.prep == "from" and each.is_("zone", zone))  # noqa: B023
        things = _given_up(roles, deed, phrases, zone)
        deed.paid_with += things
        deed.paid_by = part.verb if part else verb
        deed.selectors |= {deed.paid_by} if deed.kind == "activate" and part else set()
        if deed.paid_by == "sacrifice":
            scene.checks += [Asked("events", clause.span, [each], detail="sacrificed") for each in things]
        elif deed.paid_by != "tap":
            scene.checks.append(Asked("events", clause.span, things, detail="affected", is_of_all=True))


def _given_up(roles: Roles, deed: Deed, phrases: list[Phrase], zone: str) -> list[Thing]:
    def fits(thing: Thing) -> bool:
        is_there = is_permanent(thing) if zone == "battlefield" else thing.zone in ("", zone)
        return is_there and thing is not deed.thing and thing.controller in (None, deed.player)

    scene, named = roles.scene, roles.scene.last_named
    things = roles.things(phrases, fits)
    for thing in things:
        thing.controller = thing.controller or deed.player
        if zone != "battlefield":
            if thing.facts.get("is_present") or thing.zone not in ("", zone) or scene.deeds_of(thing, "cast"):
                raise roles.unclear()
            thing.zone, thing.facts["is_used"], thing.mentioned, scene.last_named = zone, True, 0, named
    return things


def take_how_often_it_was_cast(roles: Roles, commander: Thing) -> None:
    """ "For the third time" comes after two casts, and "again" after one or more."""
    clause, facts = roles.clause, commander.facts
    if nth := clause.take_one(lambda each: each.is_("noun", "time") and each.has("ordinal")):
        earlier = int(nth.values("ordinal")[0]) - 1
        if facts.setdefault("commander_casts", earlier) != earlier:
            raise roles.unclear()
    if clause.mark("again") and "commander_casts" not in facts:
        following = roles.following
        is_told_next = following is not None and following.sees(lambda each: each.is_("noun", "time"))
        facts |= {} if is_told_next else {"commander_casts": 1 + roles.scene.fork(say("ask-open-number"))}


def take_the_others_that_are_there(roles: Roles, deed: Deed) -> None:
    """ "I tap Krenko with three other Goblins", where they can't be what pays for it."""
    thing = deed.thing
    if thing is None or any(prices_of(thing, deed.kind, verb) for verb in PREPS) or cards.has_keyword(thing, "convoke"):
        return
    phrases = roles.clause.take(
        lambda each: each.prep == "with" and each.kind == "thing" and each.count and each.has("det", "other")
    )
    for each in roles.things(phrases):
        each.controller, each.facts["is_present"], each.mentioned = each.controller or deed.player, True, 0
    if phrases:
        roles.clause.take_one(lambda each: each.is_("state", "out"))


def supply_what_is_given_up(scene: Scene) -> None:
    """Whoever is said to cast Village Rites had a creature, though the story tells of none."""
    for deed in [each for each in scene.deeds if each.kind in ("cast", "activate") and not each.paid_with]:
        if deed.is_asked or deed.thing is None or deed.thing.named is None or scene.is_listed_whole:
            continue
        if deed.kind == "cast":
            parts = [each.part for each in _prices_of_casting(deed.thing) if each.way in ("", deed.method)]
        else:
            meant = abilities_meant(deed)
            parts = _parts_of(meant[0].cost) if len(meant) == 1 and len(meant[0].cost) == 1 else []
            _supply_the_loyalty(scene, deed.thing, meant)
        for part in (each for each in parts if each.zone != "hand" and each.verb != "return"):
            _supply(scene, deed, part)


def _supply_the_loyalty(scene: Scene, walker: Thing, abilities: list[Activation]) -> None:
    """One whose ultimate is used had just enough for it, or some to spare."""
    costs = [part.removes for each in abilities for way in each.cost for part in way if isinstance(part, Loyalty)]
    printed = walker.named.card.faces[max(walker.named.face, 0)].loyalty if walker.named else None
    if len(costs) != 1 or walker.counters or walker.zone or len(scene.deeds_of(walker, "activate")) > 1:
        return
    if isinstance(costs[0], int) and printed and printed.isdecimal() and costs[0] > int(printed):
        walker.counters["loyalty"] = costs[0] + _TO_SPARE * scene.fork(say("ask-open-number"))


def _supply(scene: Scene, deed: Deed, part: Objects) -> None:
    source, zone = deed.thing, "" if part.zone == "battlefield" else part.zone
    assert source is not None
    terms = [each for each in walk(part.filter, closed=Not) if isinstance(each, Has)]
    words = [each.word for each in terms if each.aspect in ("types", "subtypes")]

    def may_pay(thing: Thing) -> bool:
        is_there = thing.zone == zone or bool(not zone and scene.deeds_of(thing, "cast", "play_land"))
        is_fit = bool(zone) or (not thing.is_spell and (not words or not thing.kinds.isdisjoint(words)))
        is_spare = thing is not source or (deed.kind == "activate" and not part.total)
        return thing.controller == deed.player and is_there and is_fit and is_spare

    own = list(filter(may_pay, scene.things))
    is_looked_at = any(
        isinstance(each, Remembered) and each.key.startswith(f"cost.{part.verb}")
        for each in cards.steps_of(program_of(deed))
    )
    is_looked_at |= bool(zone) and any(cards.looks_into_graveyards(each) for each in scene.things if each is not source)
    is_counted = scene.asked is not None and scene.asked.what in ("count", "happens") and not scene.asked.things
    if is_looked_at or is_counted or not isinstance(part.count, int) or part.count > _MOST_SUPPLIED:
        return
    # The one card that is told of may be there only to watch.
    asked = scene.asked
    is_a_watcher = len(own) == part.count == 1 and asked is not None and part.verb == "sacrifice"
    is_a_watcher = is_a_watcher and bool(asked and (asked.what in ("events", "triggers") or own[0] not in asked.things))
    if own and not (is_a_watcher and cards.triggers_of(own[0]) and scene.fork(say("ask-open-pronoun"))):
        return
    size = f"{part.count}/{part.count}" if part.total == "power" else ""
    colors = {each.word for each in terms[:1] if each.aspect == "colors"}
    watched = [one for each in scene.things for one in (*cards.everything_of(each), *_watched_by(each))]
    is_a_token = not zone and State.TOKEN in watched and scene.fork(say("ask-open-description"))
    for _ in range(1 if size else 0 if part.total else part.count):
        kinds = ({*words[:1]} or {"card" if zone else "permanent"}) | ({"token"} if is_a_token else set())
        thing = scene.add(
            Thing(deed.span, words=kinds, colors=set(colors), size=size, controller=deed.player, zone=zone)
        )
        deed.paid_with += [thing] * bool(own)


def _watched_by(thing: Thing) -> list[object]:
    return [part for each in cards.triggers_of(thing) for part in cards.parts_watched_by(each)]
