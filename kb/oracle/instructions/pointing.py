"""What the form of a step or a condition tells of the words in it that point back."""

from typing import Any

from kb.oracle.abilities import Clause
from kb.oracle.comparisons import apart
from kb.oracle.instructions.selections import is_settled
from kb.oracle.programs import (
    Step,
)
from kb.oracle.steps import (
    Destroy,
    PutCounters,
    Tap,
    Untap,
)
from kb.oracle.terms import (
    Compare,
    Filter,
    Fits,
    Measures,
    Quantity,
    Ref,
    Stat,
    Such,
    Who,
    about_players,
)
from kb.oracle.walking import rewritten, with_parts


def acts_on_a_permanent(step: Step) -> bool:
    return isinstance(step, Tap | Untap | Destroy) or (isinstance(step, PutCounters) and "/" in step.kind)


def difference_in(condition: Filter | None) -> Quantity | None:
    """How far apart the two numbers are that it compares."""
    match condition:
        case Compare(left, "<" | ">", right):
            return apart(left, right)
        case Fits(subject, Measures(stat, "<" | ">", right)):
            return apart(Stat(stat, subject), right)
        case Fits(subject, Such(inner)) if is_settled(subject):
            return difference_in(rewritten(inner, lambda part: subject if part in (Who.THAT, Ref.IT) else None))
    return None


def with_it_as(value: Any, meant: Filter) -> Any:
    if value is Ref.IT:
        return meant
    return value if isinstance(value, Such) else with_parts(value, lambda part: with_it_as(part, meant))


def own_in_a_duration(clauses: tuple[Clause, ...]) -> frozenset[Ref]:
    """In "for as long as it has a counter on it", "it" is each object that is affected."""
    subjects = [each.subject for each in clauses]
    return frozenset({Ref.IT} if subjects and all(each and not about_players(each) for each in subjects) else ())
