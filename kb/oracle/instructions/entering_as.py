""" "Return it to the battlefield. It's an enchantment": it is so already as it enters (611.2e)."""

import re

from kb.oracle.abilities import Clause
from kb.oracle.changes import Change
from kb.oracle.events import FOR_GOOD
from kb.oracle.instructions.grammars import last_of, swapped
from kb.oracle.programs import If, Sentence, Steps
from kb.oracle.steps import Affect, Move
from kb.oracle.terms import BATTLEFIELD, Fits, Ref, Remembered, State, all_of, is_pronoun
from kb.oracle.walking import fields_of, walk
from ontology.values import replace

# Not "becomes" or "gains", which apply only once it is there.
_WHAT_IT_IS = re.compile(
    r"(?:it|they|each of them|(?:the|that|those|each of those) \w+)(?:'s|'re| is| isn't| are| has| have) "
)


class MoveAs(Move):
    """The clauses are those of the next sentence, which makes them last."""

    clauses: tuple[Clause, ...] = ()


def with_what_it_enters_as(earlier: Steps, words: str, read: Steps) -> tuple[Steps, Steps]:
    """The earlier steps and those just read, each as the other leaves them."""
    condition, unchanged = None, (earlier, read)
    match read:
        case [If(asked, inner, [])] if not any(
            is_pronoun(part) or isinstance(part, Remembered) for part in walk(asked)
        ):
            condition, read, words = asked, inner, words.partition(", ")[2]
    if not (earlier and len(read) == 1 and isinstance(effect := read[0], Affect) and _WHAT_IT_IS.match(words)):
        return unchanged
    last = next((each for each in reversed(earlier) if not isinstance(each, Sentence) or each.steps), None)
    move = last and last_of(Move, (last,))
    if type(move) is not Move or move.to != "battlefield" or effect.duration not in (None, FOR_GOOD):
        return unchanged
    if not all(
        each.subject and is_pronoun(each.subject) and isinstance(each.effect, Change) for each in effect.clauses
    ):
        return unchanged
    clauses = tuple(replace(each, subject=None, condition=condition or each.condition) for each in effect.clauses)
    entering = MoveAs(**{name: getattr(move, name) for name in fields_of(move)}, clauses=clauses)
    # It is said of the permanent, and not of a card that failed to enter; of a face-down one, only while it is so.
    is_there = Fits(Ref.IT, all_of(BATTLEFIELD, State.FACE_DOWN if move.arrival.face_down else None))
    lasting = tuple(replace(each, condition=all_of(each.condition, is_there)) for each in effect.clauses)
    return swapped(earlier, move, entering), swapped(unchanged[1], effect, replace(effect, clauses=lasting))
