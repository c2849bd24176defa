"""Sentences that join how a permanent enters with something else."""

import re
from dataclasses import replace

from kb.oracle.changes import Change
from kb.oracle.clauses import PARAGRAPHS, SENTENCES, STATEMENTS, Said, as_clauses
from kb.oracle.instructions.grammars import OBJECT_ACTIONS, SEQUELS, Revision, swapped
from kb.oracle.programs import Either, Steps
from kb.oracle.replacements import EnterAs
from kb.oracle.steps import Create, Move
from kb.oracle.terms import Ref
from kb.oracle.walking import walk


@OBJECT_ACTIONS.form("becomes your choice of (.+,? or .+)")
def _one_of_several_forms(words: str) -> Steps | None:
    """Only as it enters: what is chosen then is copiable (707.2). Anywhere else the step is refused."""
    words, adds = re.subn(" in addition to its other types$", "", words)
    options = []
    for form in re.split(r",? or (?=an? )|, (?=an? )", words):
        clauses = SENTENCES.read(f"~ is {form} in addition to its other types") or ()
        changes = tuple(each.effect for each in clauses if isinstance(each.effect, Change) and each.subject is Ref.SELF)
        if not 0 < len(changes) == len(clauses) or not (
            adds or re.fullmatch(r"an? \d+/\d+ creature(?: with .+)?", form)
        ):
            return None
        options.append((EnterAs(None, changes),))
    return (Either(tuple(options)),)


@OBJECT_ACTIONS.form(r"enters as (an? \d+/\d+ creature(?: with [a-z ]+)?)")
def _in_one_form(words: str) -> Steps | None:
    choice, *_ = _one_of_several_forms(words) or (None,)
    return choice.options[0] if isinstance(choice, Either) else None


@PARAGRAPHS.form(r"~ enters tapped\. as it enters, (.+)")
def _tapped_and_as_it_enters(words: str) -> Said | None:
    tapped, chooses = STATEMENTS.read("~ enters tapped"), PARAGRAPHS.read(f"as ~ enters, {words}")
    return (*as_clauses(tapped), *as_clauses(chooses)) if tapped and chooses else None


@STATEMENTS.form("~ enters tapped and (doesn't untap during your untap step)")
def _tapped_for_good(words: str) -> Said | None:
    tapped, stays = STATEMENTS.read("~ enters tapped"), SENTENCES.read(f"~ {words}")
    return (*as_clauses(tapped), *stays) if tapped and stays else None


@SEQUELS.form(r"(?:it|they|th(?:e|at|ose) (?:token|creature|card)s?) enters? tapped and attacking")
def _it_enters_attacking() -> Revision:
    def revise(steps: Steps) -> Steps | None:
        last = next((each for each in reversed(list(walk(steps))) if type(each) in (Create, Move)), None)
        if last is None or getattr(last, "to", "battlefield") != "battlefield":
            return None
        return swapped(steps, last, replace(last, arrival=replace(last.arrival, tapped=True, attacking=True)))

    return revise
