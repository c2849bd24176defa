"""Moving objects between zones: destroy, exile, return, put, sacrifice and discard."""

from typing import NamedTuple

from kb.oracle.events import LEAVES, Duration
from kb.oracle.grammar import Grammar
from kb.oracle.instructions.counters import CounterList
from kb.oracle.instructions.grammars import ACTIONS, INSTRUCTIONS, SEQUELS, Revision, revising
from kb.oracle.programs import Either, Pick, Steps
from kb.oracle.qualifiers import ZONES
from kb.oracle.steps import PLAINLY, Arrival, Create, Destroy, Discard, Move, Position, Sacrifice
from kb.oracle.terms import AllOf, AnyOf, Filter, InZone, Quantity, all_of
from kb.oracle.walking import walk
from ontology.values import replace


class Place(NamedTuple):
    zone: str
    arrival: Arrival = PLAINLY
    position: Position = 1
    in_random_order: bool = False


PLACES: Grammar[Place] = Grammar("place")
ARRIVALS: Grammar[Arrival] = Grammar("arrival")
_SHARES: Grammar[Steps] = Grammar("share_out")

_OWN = "(?:your|their|its owner's|their owners'|their owner's|that player's|that card's owner's|⟦p\\d+⟧'s|the)"
_LIBRARY = f"(?: of {_OWN} librar(?:y|ies))?"
_PLACES_FROM_THE_TOP = {"second": 2, "third": 3, "fourth": 4, "fifth": 5, "seventh": 7}

PLACES.means(Place("hand"), f"(?:in)?to {_OWN} hands?")
PLACES.means(Place("graveyard"), f"(?:in)?to {_OWN} graveyards?")
PLACES.means(Place("command"), "(?:in)?to the command zone")
PLACES.means(Place("exile"), "into exile")
PLACES.means(Place("battlefield"), "(?:on)?to the battlefield")
PLACES.means(Place("library"), f"(?:back )?on top{_LIBRARY}(?: in any order)?|back in any order")
PLACES.means(Place("library", position="bottom"), f"on the bottom{_LIBRARY}(?: in any order)?")
PLACES.means(Place("library", PLAINLY, "bottom", True), f"on the bottom{_LIBRARY} in a random order")
PLACES.means(Place("library", PLAINLY, 1, True), f"(?:back )?on top{_LIBRARY} in a random order")
PLACES.means(
    Place("library", position="top or bottom"),
    f"on (?:(?:their|your) choice of )?(?:the )?top or (?:the )?bottom{_LIBRARY}",
)
ARRIVALS.means(Arrival(tapped=True), "tapped")
ARRIVALS.means(Arrival(attacking=True), "attacking")
ARRIVALS.means(Arrival(transformed=True), "transformed|converted")
ARRIVALS.means(Arrival(face_down=True), "face down")
ARRIVALS.means(Arrival(controller="owner"), "under (?:its owner's|their owners'|their owner's) control")


@PLACES.form(f"into {_OWN} library (second|third|fourth|fifth|seventh) from the top")
def _down_the_library(place: str) -> Place:
    return Place("library", position=_PLACES_FROM_THE_TOP[place])


@PLACES.form("(?:on)?to the battlefield <arrival>")
def _arriving(arrival: Arrival) -> Place:
    return Place("battlefield", arrival)


@ARRIVALS.form("under <whose> control")
def _under_the_control_of(player: Filter) -> Arrival:
    return Arrival(controller=player)


@ARRIVALS.form("with <counter_list> on (?:it|them|each of them)")
def _with_counters(counters: CounterList) -> Arrival:
    return Arrival(counters=counters)


@ARRIVALS.form("with a number of (?:additional )?(\\S+) counters on it equal to <quantity>")
def _with_so_many_counters(kind: str, count: Quantity) -> Arrival:
    return Arrival(counters=((kind, count),))


@ARRIVALS.form("attached to <selection>", "attached to <players>")
def _attached(host: Filter) -> Arrival:
    return Arrival(attached_to=host)


@ARRIVALS.form("<arrival>(?:,? and | |, )<arrival>")
def merged(first: Arrival, second: Arrival) -> Arrival:
    return Arrival(
        first.tapped or second.tapped,
        first.attacking or second.attacking,
        first.transformed or second.transformed,
        first.face_down or second.face_down,
        second.controller or first.controller,
        first.counters + second.counters,
        second.attached_to or first.attached_to,
    )


def _move(what: Filter, place: Place, origin: Filter | None = None) -> Steps:
    return (Move(what, place.zone, origin, place.arrival, place.position, place.in_random_order),)


@ACTIONS.form("(?:return|put) <selection> <place>")
@_SHARES.form("<selection> <place>")
def _put(what: Filter, place: Place) -> Steps:
    return _move(what, place)


@ACTIONS.form(
    "(put an? .+) (onto the battlefield) (from (?:your|their) (?:hand|graveyard)(?: or (?:hand|graveyard))?)(.*)"
)
def _put_origin_last(what: str, place: str, origin: str, how: str) -> Steps | None:
    return ACTIONS.read(f"{what.replace(' card', f' card {origin}', 1)} {place}{how}") if " card" in what else None


@ACTIONS.form("return (?=to )<place> <selection>", "put (?=into |onto )<place> <selection>")
def _put_place_first(place: Place, what: Filter) -> Steps:
    return _move(what, place)


@ACTIONS.form("(?:return|put) <the_object> from <zone> <place>")
def _put_from(what: Filter, origin: Filter, place: Place) -> Steps:
    return _move(what, place, origin)


@ACTIONS.form("put <selection> <place>(?:,? and |, )<share_out>")
@_SHARES.form("<selection> <place>(?:,? and |, )<share_out>")
def _shared_out(what: Filter, place: Place, rest: Steps) -> Steps:
    return _move(what, place) + rest


@ACTIONS.form("put <selection> <place> or <place>")
def _put_either(what: Filter, first: Place, second: Place) -> Steps:
    return (Either((_move(what, first), _move(what, second))),)


@ACTIONS.form(f"shuffle <selection> into {_OWN} librar(?:y|ies)")
def _shuffle_in(what: Filter, origin: Filter | None = None) -> Steps:
    return _move(what, Place("library", position="shuffled"), origin)


ACTIONS.form(f"shuffle <the_object> from <zone> into {_OWN} library")(_shuffle_in)


@ACTIONS.form("exile <selection>")
def _exile(what: Filter, origin: Filter | None = None) -> Steps:
    return _move(what, Place("exile"), origin)


ACTIONS.form("exile <the_object> from <zone>")(_exile)


@ACTIONS.form("exile <selection> face down")
def _exile_face_down(what: Filter) -> Steps:
    return _move(what, Place("exile", Arrival(face_down=True)))


@ACTIONS.form("exile <selection> with <counter_list> on (?:it|them)")
def _exile_with_counters(what: Filter, counters: CounterList) -> Steps | None:
    is_a_description = isinstance(what, AllOf | AnyOf | Pick)
    return None if is_a_description else _move(what, Place("exile", Arrival(counters=counters)))


@ACTIONS.form("exile <selection> until <the_object> leaves the battlefield")
def _exile_until(what: Filter, warden: Filter) -> Steps:
    return (Move(what, "exile", until=Duration(replace(LEAVES, what=warden))),)


@ZONES.form("<zone> (?:or|and/or|and) (?:from )?(hand|graveyard|library)")
def _or_another_of_theirs(zone: Filter, other: str) -> Filter | None:
    if not isinstance(zone, AllOf) or not isinstance(zone.parts[0], InZone):
        return None
    return all_of(AnyOf((zone.parts[0], InZone(other))), *zone.parts[1:])


@ZONES.form("<zone> or (?:from )?<zone>")
def _either_zone(first: Filter, second: Filter) -> Filter:
    return AnyOf((first, second))


@ACTIONS.form("destroy <selection>")
def _destroy(what: Filter) -> Steps:
    return (Destroy(what),)


@ACTIONS.form("sacrifice <selection>")
def _sacrifice(what: Filter) -> Steps:
    return (Sacrifice(what),)


@ACTIONS.form("discard <selection>")
def _discard(what: Filter) -> Steps | None:
    return (Discard(what),)


SEQUELS.means(
    revising(Destroy, lambda step: replace(step, allows_regeneration=False)),
    r"(?:it|they|that \w+|those \w+|an? \w+ destroyed this way|\w+ destroyed this way) can't be regenerated",
)


@SEQUELS.form(r"(?:it|they|th(?:e|at|ose) (?:tokens?|creatures?|cards?)) enters? <arrival>")
def _it_enters(arrival: Arrival) -> Revision:
    def revise(steps: Steps) -> Steps | None:
        last = [step for step in walk(steps) if isinstance(step, Create) or getattr(step, "to", "") == "battlefield"]
        change = (
            revising(type(last[-1]), lambda step: replace(step, arrival=merged(step.arrival, arrival)))
            if last
            else None
        )
        return change(steps) if change else None

    return revise


@ACTIONS.form("((?:return|put) all .+?) ((?:in|on)?to .+?) (except for .+)")
def _all_but(objects: str, place: str, exception: str) -> Steps | None:
    return ACTIONS.read(f"{objects} {exception} {place}")


@INSTRUCTIONS.form("(.* under its owner's control at the beginning of) that player's (next .+)")
def _in_its_owners_turn(before: str, moment: str) -> Steps | None:
    return INSTRUCTIONS.read(f"{before} its owner's {moment}")
