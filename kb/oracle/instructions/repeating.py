"""Sentences that send a process back to its start, and an X that is defined in the middle of one."""

from kb.oracle.instructions.grammars import ACTIONS, INSTRUCTIONS, SEQUELS, Revision, swapped
from kb.oracle.programs import By, If, May, Sentence, Step, Steps
from kb.oracle.quantities import QUANTITIES
from kb.oracle.terms import DONE, That, is_pronoun
from kb.oracle.walking import rewritten, walk
from ontology.values import replace


class Process(Step):
    """Followed again whenever `Again` was reached in it."""

    steps: Steps


class Again(Step):
    """Until a `Process` is put round it, it points at nothing, and so its sentence is unread."""

    process: That | None = That("the process")


# In a longer text, it isn't plain where the process begins.
_LONGEST_PROCESS = 2

ACTIONS.means((Again(),), "repeat this process")


@SEQUELS.form("(?=if .* repeat this process$)<instruction>")
def _repeats_if(last: Steps) -> Revision:
    def revise(earlier: Steps) -> Steps | None:
        sentences = [each for each in earlier if isinstance(each, Sentence)]
        if len(sentences) != len(earlier) or len(sentences) > _LONGEST_PROCESS:
            return None
        again = rewritten(last, lambda part: Again(None) if isinstance(part, Again) else None)
        before = next((step for each in reversed(sentences) for step in reversed(each.steps)), None)
        if isinstance(before, If) and DONE in walk(last):
            return (
                Sentence(
                    sentences[0].text, (Process(swapped(earlier, before, replace(before, steps=before.steps + again))),)
                ),
            )
        return (Sentence(sentences[0].text, (Process((*earlier, *again)),)),)

    return revise


@INSTRUCTIONS.form("(?!if )(.+?), where x is ([^,]+), (?!rounded)(.+)")
def _with_x_in_the_middle(first: str, x: str, rest: str) -> Steps | None:
    """A pronoun in X must be bound before the rest of the sentence names anything."""
    if any(is_pronoun(part) for part in walk(QUANTITIES.read(x))):
        parts = [INSTRUCTIONS.read(f"{first}, where x is {x}"), INSTRUCTIONS.read(rest)]
        is_offered = any(isinstance(part, May | By) for part in walk(parts[0]))
        return parts[0] + parts[1] if parts[0] and parts[1] and not is_offered else None
    return INSTRUCTIONS.read(f"{first}, {rest}, where x is {x}")
