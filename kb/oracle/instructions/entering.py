"""Sentences that join how a permanent enters with something else."""

import re

from kb.oracle.changes import Change
from kb.oracle.clauses import PARAGRAPHS, SENTENCES, STATEMENTS, Said, as_clauses
from kb.oracle.instructions.grammars import OBJECT_ACTIONS, SEQUELS, Revision, last_of, swapped
from kb.oracle.instructions.moving import merged
from kb.oracle.programs import Either, If, Let, Steps
from kb.oracle.replacements import Enter, EnterAs
from kb.oracle.steps import PLAINLY, Arrival, Create, Move
from kb.oracle.terms import ALWAYS, DONE, Condition, Filter, Not, Ref, Variable, in_any_zone, is_pronoun
from kb.oracle.walking import fields_of, rewritten, walk
from ontology.values import replace

_THE_ARRIVAL = "(?:it|they|each of them|th(?:e|at|ose) (?:token|creature|card)s?) enters?"


class MoveSuch(Move):
    """Those that would be such on the battlefield (614.12) enter in another way."""

    such: Filter = ALWAYS
    arrival_if_such: Arrival = PLAINLY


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


@SEQUELS.form(f"{_THE_ARRIVAL} <way_to_enter>")
def _it_enters_with(how: Steps, condition: Condition | None = None) -> Revision:
    """Said after the sentence that puts it onto the battlefield, it is part of that (614.15)."""

    def revise(steps: Steps) -> Steps | None:
        last = next((each for each in reversed(list(walk(steps))) if type(each) in (Create, Move)), None)
        x = how[0].x if isinstance(how[0], Let) else None
        enter, *others = how[0].steps if isinstance(how[0], Let) else how
        if (
            last is None
            or getattr(last, "to", "battlefield") != "battlefield"
            or others
            or not isinstance(enter, Enter)
        ):
            return None
        if enter.untapped or any(is_pronoun(part) or part == Not(Ref.SELF) for part in walk((x, condition))):
            return None
        arrival = rewritten(enter.arrival, lambda part: x if part is Variable.X else None)
        new = replace(last, arrival=merged(last.arrival, arrival))
        return swapped(
            steps, last, If(condition, (new,), (last,), ("otherwise", "condition", "steps")) if condition else new
        )

    return revise


@SEQUELS.form(f"if <condition>, {_THE_ARRIVAL} <way_to_enter>")
def _it_enters_with_if(condition: Condition, how: Steps) -> Revision | None:
    return None if condition in (DONE, Not(DONE)) else _it_enters_with(how, condition)


@SEQUELS.form("if an? <adjectives> enters this way, it enters <way_to_enter>")
@SEQUELS.form("if it enters as an? <adjectives>, it enters <way_to_enter>")
@SEQUELS.form("if (?:that card|it) is <state>, it enters <way_to_enter>")
@SEQUELS.form("if (?:that card|it) has <trait>, it enters <way_to_enter>")
def _such_a_one_enters(such: Filter, how: Steps) -> Revision:
    def revise(steps: Steps) -> Steps | None:
        move, (enter, *others) = last_of(Move, steps), how
        if type(move) is not Move or move.to != "battlefield" or others or not isinstance(enter, Enter):
            return None
        arrival = merged(move.arrival, enter.arrival)
        if enter.untapped or replace(enter.arrival, tapped=False, counters=()) != PLAINLY:
            return None
        values = {name: getattr(move, name) for name in fields_of(move)}
        return swapped(steps, move, MoveSuch(**values, such=in_any_zone(such), arrival_if_such=arrival))

    return revise


SEQUELS.form("it enters <way_to_enter> if it's <adjectives>")(lambda how, such: _such_a_one_enters(such, how))
