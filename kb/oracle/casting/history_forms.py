"""Words about when, how and how often spells were cast."""

from kb.oracle.casting.costs import MANA
from kb.oracle.casting.effects import ITS_ALTERNATIVE_COST, CantCast
from kb.oracle.casting.spell_phrases import EVERY_SPELL, SPELLS
from kb.oracle.casting.steps import AsItWasCast, CastBefore, CommanderCasts, NthCast
from kb.oracle.clauses import PLAYER_PREDICATES
from kb.oracle.conditions import CONDITIONS
from kb.oracle.events import ON_BATTLEFIELD, EventPattern, Happened, Kind
from kb.oracle.quantities import EACH, QUANTITIES
from kb.oracle.terms import (
    MAIN_PHASES,
    YOUR_TURN,
    YOURS,
    Compare,
    Condition,
    Count,
    Filter,
    Fits,
    InStep,
    Not,
    Paid,
    Quantity,
    Ref,
    Related,
    Stat,
    State,
    Such,
    WasCast,
    Who,
    all_of,
    any_of,
)
from kb.oracle.watching.events import EVENTS, PLAYER_EVENTS, of_a_player

_ORDINALS = ("first", "second", "third", "fourth")
_FROM_THE_COMMAND_ZONE = "(?:your|a) commander from the command zone this game"
_IN_YOUR_MAIN_PHASE = all_of(YOUR_TURN, InStep(MAIN_PHASES))

CONDITIONS.means(
    all_of(
        Fits(Ref.SELF, WasCast(by_you=True)),
        Compare(AsItWasCast("cost.then main phase", Count(all_of(Who.YOU, Such(_IN_YOUR_MAIN_PHASE)))), ">=", 1),
    ),
    "you cast ~ during your main phase",
)
CONDITIONS.means(Fits(Ref.SELF, Paid(ITS_ALTERNATIVE_COST)), f"the {MANA} cost was paid")
CONDITIONS.means(Compare(Stat("lands played", Who.YOU), ">=", 2), "it wasn't the first land you played this turn")
EACH.means(CommanderCasts(), f"times? you've cast {_FROM_THE_COMMAND_ZONE}")
QUANTITIES.means(CommanderCasts(), f"the number of times you've cast {_FROM_THE_COMMAND_ZONE}")
PLAYER_PREDICATES.means(CantCast(EVERY_SPELL), "can't cast additional spells")
EVENTS.means(
    tuple(
        of_a_player(kind, who=Who.YOU, what=Ref.SELF, detail=detail)
        for kind, detail in ((Kind.CAST, ""), (Kind.ACTIVATE, "cycling"))
    ),
    "you cast or cycle ~",
)
PLAYER_EVENTS.means(
    (of_a_player(Kind.CAST, what=all_of(State.COMMANDER, Related("owned by", Who.YOU))),), "cast your commander"
)


@CONDITIONS.form(f"<the_object>(?: is| was|'s) the ({'|'.join(_ORDINALS)}) (.*spell) you(?:'ve)? cast this turn")
def _was_the_nth(spell: Filter, place: str, words: str) -> Condition | None:
    spells = SPELLS.read(words)
    if spells is None or spells.origin or spells.ordinal:
        return None
    such = all_of(spells.filter, YOURS)
    return Fits(spell, NthCast(_ORDINALS.index(place) + 1, such))


@EACH.form("other (.*spell) you've cast before (?:it|that spell) this turn")
def _cast_before_it(words: str) -> Quantity | None:
    spells = SPELLS.read(words)
    return None if spells is None or spells.origin else CastBefore(Ref.IT, all_of(spells.filter, YOURS))


@CONDITIONS.form(
    "<the_object> entered from (a|your) (graveyard|library) "
    "or (?:was cast|you cast it) from (?:a|your) (graveyard|library)"
)
def _came_from(permanent: Filter, whose: str, zone: str, again: str) -> Condition | None:
    entered = Happened(EventPattern(Kind.MOVE, what=Ref.IT, origin=frozenset({zone}), to=ON_BATTLEFIELD))
    came = any_of(WasCast(frozenset({zone})), Such(Compare(entered, ">=", 1)))
    return (
        Fits(permanent, all_of(came, Related("owned by", Who.YOU) if whose == "your" else None))
        if zone == again
        else None
    )


@EACH.form("(other )?(instant and sorcery) spells? you've cast this turn")
@QUANTITIES.form("the number of (other )?(instant and sorcery) spells you've cast this turn")
def _of_either_type(other: str | None, words: str) -> Quantity | None:
    spells = SPELLS.read(f"{words.replace(' and ', ' or ')} spell")
    if spells is None:
        return None
    return Happened(EventPattern(Kind.CAST, who=Who.YOU, what=all_of(spells.filter, Not(Ref.SELF) if other else None)))
