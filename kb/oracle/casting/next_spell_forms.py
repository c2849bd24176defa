"""Effects on the next spell that a player casts (611.2f), and on spells as they are cast."""

from kb.oracle.abilities import Ability, Clause
from kb.oracle.casting.costs import FREE, Life, costing
from kb.oracle.casting.effects import Adjustment, CastsAsThoughFlash, ForTheNextSpell, MayCast, SpellCostChange, Spells
from kb.oracle.changes import GainAbilities
from kb.oracle.clauses import SENTENCES, STATEMENTS, Said
from kb.oracle.events import THIS_TURN, EventPattern, Kind
from kb.oracle.instructions.grammars import INSTRUCTIONS
from kb.oracle.programs import Steps
from kb.oracle.replacements import Forbidden
from kb.oracle.steps import Affect
from kb.oracle.terms import AS_THEY_ARE_CAST, Filter, Ref, Stat, Who, all_of


@STATEMENTS.form("the next <spells> costs <adjustment>")
def _costs_otherwise(spells: Spells, adjustment: Adjustment) -> Said:
    return (ForTheNextSpell(spells), SpellCostChange(spells, adjustment))


@STATEMENTS.form("the next <spells> can be cast as though it had flash")
def _with_flash(spells: Spells) -> Said | None:
    return None if spells.origin else (ForTheNextSpell(spells), Clause(CastsAsThoughFlash(spells), Who.YOU))


@STATEMENTS.form("the next <spells> can be cast without paying its mana cost")
def _for_free(spells: Spells) -> Said | None:
    return None if spells.origin else (ForTheNextSpell(spells), Clause(MayCast(spells, FREE), Who.YOU))


@STATEMENTS.form("the next <spells> has <granted>")
def _has(spells: Spells, abilities: tuple[Ability, ...]) -> Said:
    return ForTheNextSpell(spells, (GainAbilities(abilities),))


@STATEMENTS.form("the next <spells> can't be countered")
def _uncounterable(spells: Spells) -> Said:
    return ForTheNextSpell(spells, (Forbidden(EventPattern(Kind.COUNTER)),))


@STATEMENTS.form("<objects> gains? <granted> as you cast (?:it|them)")
def _gain_as_they_are_cast(spells: Filter, abilities: tuple[Ability, ...]) -> Said:
    return Clause(GainAbilities(abilities), all_of(spells, AS_THEY_ARE_CAST))


@INSTRUCTIONS.form("(.*spells you cast) this turn (can't be countered)")
def _all_this_turn(spells: str, predicate: str) -> Steps | None:
    clauses = SENTENCES.read(f"{spells} {predicate}")
    return (Affect(clauses, THIS_TURN),) if clauses else None


@STATEMENTS.form(
    "rather than pay the mana cost of the next <spells>, you may pay life equal to that spell's mana value"
)
def _for_life(spells: Spells) -> Said | None:
    life = costing(Life(Stat("mana value", Ref.SELF)))
    return None if spells.origin else (ForTheNextSpell(spells), Clause(MayCast(spells, life), Who.YOU))
