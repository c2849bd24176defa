"""Entering the battlefield attacking someone in particular (508.4), and optional costs to attack (508.1g)."""

from kb.oracle.abilities import Clause, Effect
from kb.oracle.casting.costs import COSTS, Instructed, costing
from kb.oracle.clauses import PARAGRAPHS, Said
from kb.oracle.conditions import CONDITIONS
from kb.oracle.events import Duration, EventPattern, Happened, Kind, tagged
from kb.oracle.grammar import Grammar
from kb.oracle.instructions.binding import Scope
from kb.oracle.instructions.grammars import ACTIONS, OBJECT_ACTIONS, SUBJECT
from kb.oracle.instructions.reading import lines_of, read_program
from kb.oracle.programs import Step, Steps
from kb.oracle.replacements import Forbidden
from kb.oracle.steps import Act, Affect, Create, Move
from kb.oracle.terms import (
    ALWAYS,
    Compare,
    Condition,
    Filter,
    Has,
    Ref,
    Related,
    Remembered,
    Who,
    all_of,
    any_of,
)
from ontology.values import replace

CHOSEN_ATTACKERS = Remembered("chosen attackers")


class CreateAttacking(Create):
    whom: Filter = ALWAYS


class MoveAttacking(Move):
    whom: Filter = ALWAYS


class CreateBlocking(Create):
    whom: Filter = ALWAYS


class BecomeBlocked(Step):
    what: Filter


class AsItAttacks(Effect):
    """An optional cost to attack. The steps pay it, and set off the ability that is linked to it."""

    steps: Steps


@ACTIONS.form("create (an?|x|two|three) tapped and attacking (.+)")
def _create_attacking(count: str, token: str) -> Steps | None:
    made, *others = ACTIONS.read(f"create {count} {token}") or (Step(),)
    if type(made) is not Create or others:
        return None
    return (replace(made, arrival=replace(made.arrival, tapped=True, attacking=True)),)


@ACTIONS.form("create (an?|x|two|three) (tokens? that.+) and that(?:'s| are) tapped and attacking")
def _create_an_attacking_copy(count: str, token: str) -> Steps | None:
    return _create_attacking(count, token)


@ACTIONS.form("(.+? and attacking) (?!tokens?|creatures?|\\d)<attacked>")
def _attacking_someone(words: str, whom: Filter) -> Steps | None:
    *first, last = ACTIONS.read(words) or (Step(),)
    if type(last) not in (Create, Move) or not isinstance(last, Create | Move) or not last.arrival.attacking:
        return None
    values = {name: getattr(last, name) for name in last.__struct_fields__}
    values["arrival"] = replace(last.arrival, attacking=False)
    return (*first, (CreateAttacking if isinstance(last, Create) else MoveAttacking)(**values, whom=whom))


@ACTIONS.form("(create .+?) (?:and )?that's blocking <the_object>")
def _blocking(words: str, whom: Filter) -> Steps | None:
    made, *others = ACTIONS.read(words) or (Step(),)
    return (
        (CreateBlocking(made.amount, made.token, made.arrival, whom=whom),)
        if type(made) is Create and not others
        else None
    )


OBJECT_ACTIONS.means((BecomeBlocked(SUBJECT),), "becomes? blocked")
_ATTACKED: Grammar[Filter] = Grammar("attacked")
_ATTACKED.form("(?=th|defending)<players>")(lambda player: player)


@_ATTACKED.form("(?=th|defending)<players> or a planeswalker (?:they|that player) controls?")
def _or_their_planeswalker(player: Filter) -> Filter:
    return any_of(player, all_of(Has("types", "planeswalker"), Related("controlled by", player)))


def exerting(what: Filter) -> Steps:
    """701.43a."""
    stays_tapped = Clause(Forbidden(EventPattern(Kind.UNTAP, who=Who.YOU, tags=tagged("untap step"))), what)
    untap_step_ends = EventPattern(Kind.STEP_ENDS, who=Who.YOU, detail="untap")
    return Affect((stays_tapped,), Duration(untap_step_ends)), Act("exert", what)


ACTIONS.means(exerting(Ref.SELF), "exert ~")
COSTS.means(costing(Instructed("exert", exerting(Ref.SELF))), "exert ~")
CONDITIONS.means(
    Compare(Happened(EventPattern(Kind.ACTION, what=Ref.SELF, detail="exert")), "==", 0),
    "~ hasn't been exerted this turn",
)


@PARAGRAPHS.form(r"you may exert ~ as (?:it|he|she) attacks(?:\. (when you do, .+))?")
def _may_exert(linked: str | None, condition: Condition | None = None) -> Said:
    def prepare(scope: Scope) -> None:
        scope.name(Ref.SELF, Ref.SELF)

    steps = read_program(lines_of(f"Exert ~. {linked}." if linked else "Exert ~."), prepare).steps
    return Clause(AsItAttacks(steps), Ref.SELF, condition)


@PARAGRAPHS.form(r"if <condition>, you may exert it as it attacks(?:\. (when you do, .+))?")
def _may_exert_if(condition: Condition, linked: str | None) -> Said:
    return _may_exert(linked, condition)
