"""An Aura that brings a creature card back, and then enchants only that creature."""

from kb.oracle.abilities import Clause, Keyword
from kb.oracle.changes import ChangeTypes, GainAbilities, LoseAbilities
from kb.oracle.instructions.grammars import OBJECT_ACTIONS, SELECTIONS, SUBJECT
from kb.oracle.keywords import KEYWORDS
from kb.oracle.programs import Later, Pick, Program, Steps
from kb.oracle.steps import Affect
from kb.oracle.terms import BATTLEFIELD, CREATURE, Fits, HasKeyword, InZone, Not, Ref, Related, Such, all_of, any_of
from kb.oracle.walking import walk
from ontology.values import replace

RAISED_WITH = "creature put onto the battlefield with"
_RAISED = f"{RAISED_WITH} ~"
# Only its own ability attaches it while it is on no permanent. After that, no other creature will do.
_ITS_OWN_CREATURE = all_of(
    BATTLEFIELD, CREATURE, any_of(Ref.HOST, Such(Not(Fits(Ref.SELF, Related("attached to", BATTLEFIELD)))))
)

SELECTIONS.means(Pick(all_of(Ref.HOST, CREATURE, InZone("graveyard"))), "enchanted creature card")


def _enchants_what_it_raised() -> Clause:
    (enchant,) = KEYWORDS.read("enchant creature") or ()
    assert isinstance(enchant, Keyword)
    narrowed = replace(enchant, text=f"enchant {_RAISED}", parameter=_RAISED, quality=_ITS_OWN_CREATURE)
    return Clause(GainAbilities((narrowed,)), SUBJECT)


@OBJECT_ACTIONS.form(f'loses "enchant creature card in a graveyard" and gains "enchant {_RAISED}\\.?"')
def _changes_what_it_enchants() -> Steps:
    return (Affect((Clause(LoseAbilities((HasKeyword("enchant"),)), SUBJECT), _enchants_what_it_raised())),)


@OBJECT_ACTIONS.form(f'becomes an aura with "enchant {RAISED_WITH} the granting object\\.?"')
def _becomes_such_an_aura() -> Steps:
    return (Affect((Clause(ChangeTypes(subtypes=frozenset({"aura"})), SUBJECT), _enchants_what_it_raised())),)


def what_raising_leaves(program: Program) -> tuple[tuple[Clause, ...], tuple[Later, ...]]:
    """The changes to the Aura, and its delayed ability. Nothing, for an ability of another kind."""
    for step in walk(program.steps):
        if isinstance(step, Affect) and _gains_that(step):
            return step.clauses, tuple(each for each in walk(program.steps) if isinstance(each, Later))
    return (), ()


def _gains_that(step: Affect) -> bool:
    gained = (each for clause in step.clauses for each in getattr(clause.effect, "abilities", ()))
    return any(getattr(each, "parameter", "") == _RAISED for each in gained)
