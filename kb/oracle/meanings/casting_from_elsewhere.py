"""Keywords that let a card be cast from a graveyard or from exile, or that put it there to be cast."""

from kb.oracle.abilities import Clause, Keyword, Trigger
from kb.oracle.casting.costs import FREE, ITS_MANA_COST, Objects, read_cost
from kb.oracle.casting.effects import MayCast, MayPlayLands, Origin, Spells
from kb.oracle.casting.steps import SUSPENDED, CastCard
from kb.oracle.casting.ways import PLOTTED, WARPED, CastsAs, CastsBy, Offering, SpecialAction, priced
from kb.oracle.events import EventPattern, Happened, Kind, step_begins, tagged
from kb.oracle.meanings.alternative_costs import has_happened, way_of
from kb.oracle.meanings.casting import of_the_card
from kb.oracle.meanings.registry import Abilities, stands_for
from kb.oracle.meanings.writing import static, when
from kb.oracle.programs import May, Steps
from kb.oracle.steps import RemoveCounters
from kb.oracle.terms import (
    ALWAYS,
    BATTLEFIELD,
    CREATURE,
    YOURS,
    Compare,
    Fits,
    Has,
    Measures,
    Not,
    Ref,
    State,
    Who,
    all_of,
    any_of,
)
from ontology.values import replace

_AS_A_SPELL = Fits(Ref.SELF, any_of(Has("types", "instant"), Has("types", "sorcery")))
_IN_EXILE = frozenset({"exile"})


def cast_at_its_cost(way: CastsBy) -> Steps:
    """ "You may cast it", for a keyword's triggered ability."""
    manner = MayCast(Spells(ALWAYS), way.instead, way.extra, keyword=way.keyword, adjustment=way.discount)
    return (May((CastCard(Ref.SELF, manner=manner, key="cast"),)),)


@stands_for("702.34a")
def flashback(keyword: Keyword) -> Abilities:
    return of_the_card(way_of(keyword, "702.34a", zone="graveyard", only_if=_AS_A_SPELL))


@stands_for("702.81a")
def retrace(_: Keyword) -> Abilities:
    return of_the_card(CastsBy("retrace", "702.81a", "graveyard", extra=read_cost("discard a land card")))


@stands_for("702.133a", names=("jump-start",))
def jump_start(_: Keyword) -> Abilities:
    extra = read_cost("discard a card")
    return of_the_card(CastsBy("jump-start", "702.133a", "graveyard", extra=extra, only_if=_AS_A_SPELL))


@stands_for("702.127a")
def aftermath(_: Keyword) -> Abilities:
    return of_the_card(CastsBy("aftermath", "702.127a", "graveyard"))


@stands_for("702.138a", "702.138b", "702.138c", "702.138d")
def escape(keyword: Keyword) -> Abilities:
    return of_the_card(way_of(keyword, "702.138a", zone="graveyard"))


@stands_for("702.146a", "702.146b", "712.11a", "712.11d")
def disturb(keyword: Keyword) -> Abilities:
    return of_the_card(CastsAs(way_of(keyword, "702.146a", zone="graveyard"), transformed=True))


@stands_for("702.180a", "702.180b")
def harmonize(keyword: Keyword) -> Abilities:
    helper = Objects("tap a creature", "tap", 1, all_of(BATTLEFIELD, YOURS, CREATURE, Not(State.TAPPED)))
    way = way_of(keyword, "702.180a", zone="graveyard")
    return of_the_card(way, replace(way, offering=Offering(helper, "power")))


@stands_for("702.187b", "702.187a", "702.187c")
def mayhem(keyword: Keyword) -> Abilities:
    discarded = has_happened(EventPattern(Kind.MOVE, what=Ref.SELF, who=Who.YOU, tags=tagged("discarded")))
    way = CastsBy("mayhem", "702.187b", "graveyard", only_if=discarded)
    if keyword.cost:
        return of_the_card(priced(way, keyword.cost))
    as_a_land = MayPlayLands(Ref.SELF, Origin(frozenset({"graveyard"}), own=True))
    return (*of_the_card(way), *static(Clause(as_a_land, Who.YOU, discarded, frozenset({"graveyard"}))))


@stands_for("702.35a", "702.35b")
def madness(keyword: Keyword) -> Abilities:
    return of_the_card(way_of(keyword, "702.35a", zone="exile", after="madness", flash=True))


@stands_for("702.88a", "702.88b")
def rebound(_: Keyword) -> Abilities:
    return of_the_card(CastsBy("rebound", "702.88a", "exile", FREE, after="rebound", flash=True))


@stands_for("702.94a")
def miracle(keyword: Keyword) -> Abilities:
    """Revealing it and then not casting it comes to the same as not revealing it."""
    is_first = Compare(Happened(EventPattern(Kind.DRAW, who=Who.YOU)), "==", 1)
    drawn = Trigger((EventPattern(Kind.DRAW, what=Ref.SELF, condition=is_first),), zones=frozenset({"hand"}))
    way = way_of(keyword, "702.94a", zone="hand", after="miracle", flash=True)
    return (*of_the_card(way), *when(drawn, *cast_at_its_cost(way)))


@stands_for("702.62a", "702.62b", "702.62d")
def suspend(keyword: Keyword) -> Abilities:
    way = CastsBy("suspend", "702.62a", "exile", FREE, after="suspend", flash=True)
    upkeep = Trigger((step_begins("upkeep", Who.YOU),), Fits(Ref.SELF, SUSPENDED), _IN_EXILE)
    none_left = Fits(Ref.SELF, Measures("time counters", "==", 0))
    last = EventPattern(Kind.REMOVE_COUNTERS, what=Ref.SELF, detail="time", condition=none_left)
    playing = CastCard(Ref.SELF, plays=True, manner=MayCast(Spells(ALWAYS), FREE, keyword="suspend"), key="cast")
    action = SpecialAction(
        "suspend", "116.2f", read_cost(keyword.cost), timing="as it could be cast", amount=keyword.amount or 0
    )
    return (
        *of_the_card(way, *([action] if keyword.cost else [])),
        *when(upkeep, RemoveCounters(1, "time", Ref.SELF, key="tick")),
        *when(Trigger((last,), zones=_IN_EXILE), May((playing,))),
    )


@stands_for("702.143a", "702.143b", "702.143c")
def foretell(keyword: Keyword) -> Abilities:
    action = SpecialAction("foretell", "116.2h", read_cost("{2}"), timing="own turn")
    return of_the_card(action, way_of(keyword, "702.143a", zone="exile", after="foretold"))


@stands_for("702.170a", "702.170b", "702.170d")
def plot(keyword: Keyword) -> Abilities:
    cost = read_cost(keyword.cost) if keyword.cost else ITS_MANA_COST
    return of_the_card(SpecialAction("plot", "116.2k", cost, timing="as a sorcery"), PLOTTED)


@stands_for("702.185a")
def warp(keyword: Keyword) -> Abilities:
    return of_the_card(way_of(keyword, "702.185a", zone="hand"), WARPED)
