"""Keywords that give a spell an alternative cost, wherever it is cast from."""

from functools import partial
from typing import Any

from kb.oracle.abilities import Clause, Keyword, Topic, Trigger, Unread
from kb.oracle.casting import faces
from kb.oracle.casting.costs import Objects, read_cost
from kb.oracle.casting.ways import CastsAs, CastsBy, Offering, SpecialAction, priced
from kb.oracle.changes import ChangeColors, ChangeTypes, GainAbilities, SetSize
from kb.oracle.events import ENTERS, EventPattern, Happened, Kind, step_begins, tagged
from kb.oracle.keywords import keyword as make
from kb.oracle.mana_costs import COLORS
from kb.oracle.meanings.casting import as_it_enters_if, of_the_card
from kb.oracle.meanings.links import IsAttached
from kb.oracle.meanings.registry import Abilities, stands_for
from kb.oracle.meanings.writing import static, when, while_it_is, worded
from kb.oracle.programs import By, Program, Slot, Targeting
from kb.oracle.replacements import Enter, Replacement
from kb.oracle.steps import Arrival, RemoveCounters, Sacrifice
from kb.oracle.terms import (
    BATTLEFIELD,
    CREATURE,
    YOURS,
    Compare,
    Condition,
    Filter,
    Fits,
    Has,
    InStep,
    Measures,
    Not,
    Paid,
    PlayerOf,
    Ref,
    Related,
    Shares,
    Stat,
    State,
    WasCast,
    Who,
    all_of,
    any_of,
)
from ontology.values import replace

_YOUR_PERMANENTS = all_of(BATTLEFIELD, YOURS)
_YOUR_CREATURES = all_of(_YOUR_PERMANENTS, CREATURE)


def way_of(keyword: Keyword, rule: str, **details: Any) -> CastsBy:
    return priced(CastsBy(keyword.name, rule, **details), keyword.cost)


def _at_a_cost(keyword: Keyword, rule: str, **details: Any) -> Abilities:
    return of_the_card(way_of(keyword, rule, **details))


def has_happened(pattern: EventPattern) -> Condition:
    return Compare(Happened(pattern), ">=", 1)


def _hit_a_player(source: Filter) -> Condition:
    return has_happened(EventPattern(Kind.DAMAGE, what=Who.ANY, by=all_of(YOURS, source), tags=tagged("combat")))


@stands_for("702.74a")
def evoke(keyword: Keyword) -> Abilities:
    sacrifice = By(PlayerOf("controller", Ref.SELF), (Sacrifice(Ref.SELF, key="evoked"),), key="evoker")
    return (*_at_a_cost(keyword, "702.74a"), *as_it_enters_if(Paid("evoke"), sacrifice))


@stands_for("702.109a")
def dash(keyword: Keyword) -> Abilities:
    return (*_at_a_cost(keyword, "702.109a"), *while_it_is(Paid("dash"), GainAbilities((make("haste"),))))


@stands_for("702.152a")
def blitz(keyword: Keyword) -> Abilities:
    gains = GainAbilities((make("haste"), *worded("When ~ dies, draw a card.")))
    return (*_at_a_cost(keyword, "702.152a"), *while_it_is(Paid("blitz"), gains))


@stands_for("702.76a")
def prowl(keyword: Keyword) -> Abilities:
    return _at_a_cost(keyword, "702.76a", only_if=_hit_a_player(Shares("creature types", Ref.SELF)))


@stands_for("702.173a")
def freerunning(keyword: Keyword) -> Abilities:
    runner = all_of(CREATURE, any_of(Has("subtypes", "assassin"), State.COMMANDER))
    return _at_a_cost(keyword, "702.173a", only_if=_hit_a_player(runner))


@stands_for("702.137a")
def spectacle(keyword: Keyword) -> Abilities:
    return _at_a_cost(keyword, "702.137a", only_if=has_happened(EventPattern(Kind.LOSE_LIFE, who=Who.OPPONENT)))


@stands_for("702.117a")
def surge(keyword: Keyword) -> Abilities:
    return _at_a_cost(keyword, "702.117a", only_if=Compare(Stat("spells cast", Who.TEAM, "total"), ">=", 1))


def _sacrificing(keyword: Keyword) -> Objects:
    victims = all_of(_YOUR_PERMANENTS, keyword.quality or CREATURE)
    return Objects(f"sacrifice a permanent for {keyword.name}", "sacrifice", 1, victims)


@stands_for("702.119a", "702.119b", "702.119c")
def emerge(keyword: Keyword) -> Abilities:
    return _at_a_cost(keyword, "702.119a", offering=Offering(_sacrificing(keyword), "mana value"))


@stands_for("702.48a", "702.48b", "702.48c")
def offering(keyword: Keyword) -> Abilities:
    return of_the_card(
        CastsBy("offering", "702.48a", offering=Offering(_sacrificing(keyword), "mana cost"), flash=True)
    )


@stands_for("702.188a", names=("web-slinging",))
def web_slinging(keyword: Keyword) -> Abilities:
    return _at_a_cost(keyword, "702.188a", extra=read_cost("return a tapped creature you control to its owner's hand"))


@stands_for("702.190a")
def sneak(keyword: Keyword) -> Abilities:
    back = read_cost("return an unblocked creature you control to its owner's hand")
    return _at_a_cost(keyword, "702.190a", extra=back, flash=True, only_if=InStep(frozenset({"declare_blockers"})))


@stands_for("702.140a")
def mutate(keyword: Keyword) -> Abilities:
    host = all_of(
        BATTLEFIELD, CREATURE, Not(Has("subtypes", "human")), Related("owned by", PlayerOf("owner", Ref.SELF))
    )
    return _at_a_cost(
        keyword,
        "702.140a",
        program=Program(targeting=Targeting((Slot(host, "target non-Human creature you own", key="mutate"),))),
    )


@stands_for("702.176a")
def impending(keyword: Keyword) -> Abilities:
    waiting = all_of(Paid("impending"), Measures("time counters", ">=", 1))
    counters = Enter(Arrival(counters=(("time", keyword.amount or 0),)))
    arrival = Replacement((replace(ENTERS, what=Ref.SELF),), (counters,))
    ticking = Trigger((step_begins("end", Who.YOU),), Fits(Ref.SELF, waiting))
    return (
        *_at_a_cost(keyword, "702.176a"),
        *static(Clause(arrival, condition=Fits(Ref.SELF, Paid("impending")))),
        *while_it_is(waiting, ChangeTypes(removes=frozenset({"creature"}))),
        *when(ticking, RemoveCounters(1, "time", Ref.SELF, key="tick")),
    )


@stands_for("702.96a", "702.96b", "702.96c")
def overload(keyword: Keyword) -> Abilities:
    return of_the_card(CastsAs(way_of(keyword, "702.96a"), faces.overloaded))


@stands_for("702.148a", "702.148b")
def cleave(keyword: Keyword) -> Abilities:
    return of_the_card(CastsAs(way_of(keyword, "702.148a"), faces.cleaved))


@stands_for("702.113a", "702.113b")
def awaken(keyword: Keyword) -> Abilities:
    counters = keyword.amount if isinstance(keyword.amount, int) else 0
    return of_the_card(CastsAs(way_of(keyword, "702.113a"), partial(faces.awakened, counters)))


@stands_for("702.103a", "702.103b", "702.103c", "702.103d", "702.103e")
def bestow(keyword: Keyword) -> Abilities:
    aura = ChangeTypes(subtypes=frozenset({"aura"}), removes=frozenset({"creature"}))
    effects = (aura, GainAbilities(worded("Enchant creature")))
    as_a_spell = (Clause(each, Ref.SELF, Fits(Ref.SELF, Paid("bestow")), frozenset({"stack"})) for each in effects)
    return (
        *of_the_card(CastsAs(way_of(keyword, "702.103a"))),
        *static(*as_a_spell),
        *while_it_is(IsAttached(), *effects),
    )


@stands_for("702.160a", "718.3", "718.3a", "718.3c")
def prototype(keyword: Keyword) -> Abilities:
    """The static part is for a stated permanent, of which the request can't say how it was cast."""
    if not keyword.parameter:
        return static(Clause(Unread(frozenset({Topic.PLAYING}))))
    power, toughness = map(int, keyword.parameter.split("/"))
    small = (SetSize(power, toughness), ChangeColors(COLORS.intersection(keyword.cost.upper())))
    form = CastsAs(CastsBy("prototype", "702.160a"), partial(faces.prototyped, keyword.cost, keyword.parameter))
    return (*of_the_card(form), *while_it_is(all_of(Paid("prototype"), Not(WasCast())), *small))


@stands_for("702.162a")
def more_than_meets_the_eye(keyword: Keyword) -> Abilities:
    return of_the_card(CastsAs(way_of(keyword, "702.162a"), transformed=True))


@stands_for("702.102a", "702.102b", "702.102c", "702.102d", "709.4d")
def fuse(_: Keyword) -> Abilities:
    return of_the_card(CastsAs(CastsBy("fuse", "702.102a", zone="hand")))


def _face_down(keyword: Keyword, called: str, casting: str, turning: str) -> Abilities:
    form = CastsAs(CastsBy(keyword.name, casting, instead=read_cost("{3}")), face_down=called)
    return of_the_card(form, SpecialAction(keyword.name, turning, read_cost(keyword.cost), "battlefield"))


@stands_for("702.37a", "702.37c", "702.37d", "708.4", names=("morph", "megamorph"))
def morph(keyword: Keyword) -> Abilities:
    return _face_down(keyword, "morphed", "702.37a", "702.37e")


@stands_for("702.168a", "702.168b", "702.168c")
def disguise(keyword: Keyword) -> Abilities:
    return _face_down(keyword, "disguised", "702.168a", "702.168d")
