"""Keywords that work from a graveyard, with nothing being cast."""

from kb.oracle.abilities import EVERYWHERE, Clause, Keyword, Trigger
from kb.oracle.casting.costs import read_cost
from kb.oracle.changes import Change, ChangeColors, ChangeTypes, GainAbilities, SetSize
from kb.oracle.combat import Must
from kb.oracle.events import DIES, FOR_GOOD, LEAVES, THIS_TURN, EventPattern, Kind, step_begins
from kb.oracle.keywords import keyword as make
from kb.oracle.meanings.activated import AS_A_SORCERY, COSTS_ONLY, activated
from kb.oracle.meanings.registry import Abilities, stands_for
from kb.oracle.meanings.writing import static, unread, when
from kb.oracle.programs import ForEach, If, Later, Step, Steps, Unless
from kb.oracle.replacements import GoElsewhere, Replacement
from kb.oracle.steps import Affect, Create, Move, Pay, Sacrifice, Token
from kb.oracle.terms import BATTLEFIELD, CREATURE, Filter, Fits, Ref, Related, Remembered, Who, all_of
from ontology.values import replace

_GRAVEYARD = frozenset({"graveyard"})
_EXILING_IT = "$, Exile ~ from your graveyard"


class CreateWithNoManaCost(Create):
    pass


class MayDredge(Step):
    """In place of the draw that is being replaced."""

    amount: int


def _gains_haste(what: Filter) -> Step:
    return Affect((Clause(GainAbilities((make("haste"),)), what),), FOR_GOOD)


def _for_exiling_it(keyword: Keyword, steps: Steps) -> Abilities:
    return activated(_EXILING_IT + COSTS_ONLY, keyword, then=steps, as_a_sorcery=True)


@stands_for("702.84a")
def unearth(keyword: Keyword) -> Abilities:
    exiled_instead = Replacement((replace(LEAVES, to=EVERYWHERE - {"exile"}),), (GoElsewhere("exile"),))
    for_one_turn = (
        _gains_haste(Ref.SELF),
        Later((step_begins("end"),), (Move(Ref.SELF, "exile"),)),
        Affect((Clause(exiled_instead, Ref.SELF),), FOR_GOOD),
    )
    text = f"$: Return ~ from your graveyard to the battlefield.{AS_A_SORCERY}"
    return activated(text, keyword, then=(If(Fits(Ref.SELF, BATTLEFIELD), for_one_turn),))


@stands_for("702.97a")
def scavenge(keyword: Keyword) -> Abilities:
    text = f"{_EXILING_IT}: Put X +1/+1 counters on target creature, where X is ~'s power.{AS_A_SORCERY}"
    return activated(text, keyword)


def _as_a_zombie(keyword: Keyword, color: str, *more: Change) -> Abilities:
    changes = ChangeColors(frozenset(color)), ChangeTypes(subtypes=frozenset({"zombie"})), *more
    return _for_exiling_it(keyword, (CreateWithNoManaCost(1, Token(copy_of=Ref.SELF, changes=changes)),))


@stands_for("702.128a")
def embalm(keyword: Keyword) -> Abilities:
    return _as_a_zombie(keyword, "W")


@stands_for("702.129a")
def eternalize(keyword: Keyword) -> Abilities:
    return _as_a_zombie(keyword, "B", SetSize(4, 4))


@stands_for("702.141a")
def encore(keyword: Keyword) -> Abilities:
    tokens = Remembered("step2")
    copy = Create(1, Token(copy_of=Ref.SELF), key="step2")
    attacks = Affect((Clause(Must("attack", Remembered("step1", "player")), tokens),), THIS_TURN)
    leave = Later((step_begins("end"),), (Sacrifice(tokens),))
    return _for_exiling_it(keyword, (ForEach(Who.OPPONENT, (copy, attacks), key="step1"), _gains_haste(tokens), leave))


@stands_for("702.52a")
def dredge(keyword: Keyword) -> Abilities:
    if not isinstance(keyword.amount, int):
        return unread()
    draws = EventPattern(Kind.DRAW, who=Who.YOU, subject="who")
    return static(Clause(Replacement((draws,), (MayDredge(keyword.amount),)), zones=_GRAVEYARD))


@stands_for("702.59a")
def recover(keyword: Keyword) -> Abilities:
    dies = replace(DIES, what=all_of(CREATURE, Related("owned by", Who.YOU)))
    recovers = Pay(read_cost(keyword.cost)), Move(Ref.SELF, "hand")
    return when(Trigger((dies,), zones=_GRAVEYARD), Unless((Move(Ref.SELF, "exile"),), Who.YOU, recovers))
