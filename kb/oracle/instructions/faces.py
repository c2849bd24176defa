"""Permanents with more than one face or form: transforming, flipping, levels, and day and night."""

import re
from dataclasses import dataclass, replace

from kb.oracle.changes import Change
from kb.oracle.clauses import PARAGRAPHS, SENTENCES, STATEMENTS, Said, as_clauses
from kb.oracle.conditions import CONDITIONS
from kb.oracle.events import ENTERS, EventPattern, Happened, Kind
from kb.oracle.instructions.grammars import ACTIONS, CLAUSES, OBJECT_ACTIONS
from kb.oracle.programs import Either, If, Step, Steps
from kb.oracle.replacements import EnterAs, Replacement
from kb.oracle.terms import Compare, Filter, Not, Ref, Term, all_of
from kb.oracle.watching.events import EVENTS, OBJECT_EVENTS, Patterns


@dataclass(frozen=True)
class Flip(Step):
    what: Filter


@dataclass(frozen=True)
class BecomeDaytime(Step):
    word: str


@dataclass(frozen=True, slots=True)
class IsDaytime(Term):
    """It is "day", or "night"."""

    word: str
    looks_at = ("the game",)


_THERE_WAS_A_LAST_TURN = Compare(Happened(EventPattern(Kind.STEP_BEGINS), last_turn=True), ">=", 1)
_SPELLS_LAST_TURN = Happened(EventPattern(Kind.CAST), last_turn=True)
_NEITHER = all_of(Not(IsDaytime("day")), Not(IsDaytime("night")))

OBJECT_EVENTS.means((EventPattern(Kind.TRANSFORM),), "(?:transforms?|converts?) into ~")
CONDITIONS.means(_NEITHER, "it's neither day nor night")
CONDITIONS.means(all_of(_THERE_WAS_A_LAST_TURN, Compare(_SPELLS_LAST_TURN, "==", 0)), "no spells were cast last turn")
STATEMENTS.means(
    Replacement((replace(ENTERS, what=Ref.SELF),), (If(_NEITHER, (BecomeDaytime("day"),)),)),
    "if it's neither day nor night, it becomes day as ~ enters",
)
for _word, _before in (("day", "night"), ("night", "day")):
    CONDITIONS.means(IsDaytime(_word), f"it's {_word}")
    CLAUSES.means((BecomeDaytime(_word),), f"it becomes {_word}")
    EVENTS.means((EventPattern(Kind.ACTION, detail=f"{_before} becomes {_word}"),), f"{_before} becomes {_word}")


@OBJECT_EVENTS.form("transforms? into (?=an? )<description>")
def _transforms_into(result: Filter) -> Patterns:
    """701.27e."""
    return (EventPattern(Kind.TRANSFORM, what=result),)


@OBJECT_EVENTS.form(r"becomes level (\d+)")
def _becomes_level(level: str) -> Patterns:
    return (EventPattern(Kind.ACTION, detail=f"become level {level}"),)


@ACTIONS.form("flip (?=~|it$)<the_object>")
def _flip(what: Filter) -> Steps:
    return (Flip(what),)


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


@PARAGRAPHS.form(r"~ enters tapped\. as it enters, (.+)")
def _tapped_and_as_it_enters(words: str) -> Said | None:
    tapped, chooses = STATEMENTS.read("~ enters tapped"), PARAGRAPHS.read(f"as ~ enters, {words}")
    return (*as_clauses(tapped), *as_clauses(chooses)) if tapped and chooses else None
