"""What the form of a step or a condition tells of the words in it that point back."""

from typing import Any, TypeVar

from kb.oracle.abilities import Clause
from kb.oracle.comparisons import apart
from kb.oracle.instructions.mentions import Mention, positive_parts
from kb.oracle.instructions.selections import is_settled
from kb.oracle.library_terms import StillThere
from kb.oracle.programs import (
    Step,
    Steps,
)
from kb.oracle.pronouns import OTHER, says_other
from kb.oracle.steps import (
    Destroy,
    Move,
    PutCounters,
    Tap,
    Untap,
)
from kb.oracle.terms import (
    AllOf,
    Compare,
    ExiledWith,
    Filter,
    Fits,
    Has,
    InZone,
    Measures,
    Not,
    Quantity,
    Ref,
    Related,
    Remembered,
    Stat,
    Such,
    Who,
    about_players,
    all_of,
)
from kb.oracle.walking import rewritten, walk, with_parts
from ontology.values import replace

T = TypeVar("T")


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


def where_it_is_now(state: Filter) -> Filter:
    """What has left its zone isn't still there, though that is the last that is known of it."""
    if isinstance(state, Not):
        return Not(where_it_is_now(state.part))
    parts = [part for part in positive_parts(state) if getattr(part, "how", "") != "owned by"]
    return all_of(state, StillThere()) if parts and all(isinstance(part, InZone) for part in parts) else state


def other_than_the_subject(condition: T, subject: Mention) -> T:
    """In "whenever an Elf enters, if you control two other Elves", they are other than that Elf."""
    words = {part for part in positive_parts(subject.fits) if isinstance(part, Has)}

    def reworded(part: object) -> Filter | None:
        if isinstance(part, AllOf) and OTHER in part.parts and not words.isdisjoint(positive_parts(part)):
            return AllOf(tuple(Not(subject.term) if each == OTHER else each for each in part.parts))
        return None

    return condition if says_other(subject.fits) else rewritten(condition, reworded)


def each_their_own(steps: Steps, player: Remembered) -> Steps:
    """Where several players put "the cards revealed this way" onto the battlefield, each puts only their own."""

    def own(step: object) -> Step | None:
        if not (isinstance(step, Move) and step.to == "battlefield" and isinstance(step.what, AllOf)):
            return None
        is_shared = any(isinstance(part, Remembered) for part in step.what.parts) and player not in walk(step.what)
        return replace(step, what=all_of(step.what, Related("owned by", player))) if is_shared else None

    return rewritten(steps, own)


def pointed_at_in(condition: Filter | None) -> list[Filter]:
    """A count of the cards "exiled with ~" names the source."""
    if isinstance(condition, Compare) and ExiledWith() in walk(condition.left):
        return [Ref.SELF]
    return [part for part in walk(condition) if isinstance(part, Ref | Fits | Not)]
