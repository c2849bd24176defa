"""Keywords by which one spell leads to others: copies of it, or cards from the library."""

from kb.oracle.abilities import Keyword, Trigger
from kb.oracle.casting.steps import Cascade, CastBefore, Encode, Epic, Paradigm, Ripple
from kb.oracle.casting.ways import SpellAbility
from kb.oracle.events import DIES, EventPattern, Happened, Kind
from kb.oracle.meanings.casting import of_the_card
from kb.oracle.meanings.registry import Abilities, stands_for
from kb.oracle.meanings.writing import when
from kb.oracle.programs import By, May, Pick, Step
from kb.oracle.steps import Copy
from kb.oracle.terms import Quantity, Ref, Who

_CAST = Trigger((EventPattern(Kind.CAST, what=Ref.SELF),), zones=frozenset({"stack"}))


def _copied(times: Quantity) -> Step:
    return Copy(Ref.SELF, times, new_targets=True, key="copies")


@stands_for("702.40a", "702.40b")
def storm(_: Keyword) -> Abilities:
    return when(_CAST, _copied(CastBefore()))


@stands_for("702.69a", "702.69b")
def gravestorm(_: Keyword) -> Abilities:
    return when(_CAST, _copied(Happened(DIES)))


@stands_for("702.144a")
def demonstrate(_: Keyword) -> Abilities:
    return when(_CAST, May((_copied(1), By(Pick(Who.OPPONENT), (_copied(1),), key="pupil"))))


@stands_for("702.85a", "702.85c")
def cascade(_: Keyword) -> Abilities:
    return when(_CAST, Cascade())


@stands_for("702.60a", "702.60b")
def ripple(keyword: Keyword) -> Abilities:
    return when(_CAST, May((Ripple(keyword.amount or 0),)))


@stands_for("702.99a")
def cipher(_: Keyword) -> Abilities:
    return of_the_card(SpellAbility((Encode(),)))


@stands_for("702.50a")
def epic(_: Keyword) -> Abilities:
    return of_the_card(SpellAbility((Epic(),)))


@stands_for("702.192a")
def paradigm(_: Keyword) -> Abilities:
    return of_the_card(SpellAbility((Paradigm(),)))
