"""Static sentences as clauses: a subject, what is said of it, and when. Each topic adds its own forms here.

| Grammar | A form is | Its builder returns |
|---|---|---|
| `OBJECT_PREDICATES` | what is said of objects: "can't block" | an effect, a clause, or a tuple of them |
| `PLAYER_PREDICATES` | what is said of players: "can't gain life" | the same |
| `STATEMENTS` | a whole statement of another shape | the same |
| `PARAGRAPHS` | several sentences that only make sense together | the same |

Lists of predicates, "as long as", "unless", "if" and "during" are read here, for all of them.
"""

import re
from collections.abc import Callable
from itertools import takewhile
from typing import TypeAlias

from kb.oracle.abilities import EVERYWHERE, Clause, Effect, Keyword
from kb.oracle.changes import Change, GainAbilitiesOf
from kb.oracle.grammar import Grammar
from kb.oracle.likewise import as_they_have_it
from kb.oracle.pronouns import pronouns
from kb.oracle.terms import (
    AllOf,
    AnyOf,
    Compare,
    Condition,
    Count,
    ExiledWith,
    Filter,
    Fits,
    InZone,
    Not,
    Ref,
    Such,
    Unstated,
    Who,
    all_of,
    any_of,
    is_pronoun,
)
from kb.oracle.walking import rewritten, walk
from ontology.values import replace

Said: TypeAlias = Effect | Clause | tuple[Effect | Clause, ...]
Clauses: TypeAlias = tuple[Clause, ...]

OBJECT_PREDICATES: Grammar[Said] = Grammar("object_predicate")
PLAYER_PREDICATES: Grammar[Said] = Grammar("player_predicate")
STATEMENTS: Grammar[Said] = Grammar("statement")
PARAGRAPHS: Grammar[Said] = Grammar("paragraph")
# A sentence that qualifies the keyword before it: "Kicker {X}. X can't be 0."
AFTER_A_KEYWORD: Grammar[Callable[[Keyword], Said | None]] = Grammar("after_a_keyword")
SENTENCES: Grammar[Clauses] = Grammar("sentence")
_OBJECT_LISTS: Grammar[Clauses] = Grammar("object_predicates")
_PLAYER_LISTS: Grammar[Clauses] = Grammar("player_predicates")

_AND = "(?:,? and |, |,? but )"
_VERB = (
    "(?: (?:each |also |all )?(?=get|ha[sv]|gain|lose|can|is|are|become|must|may|do|attack|block|assign|cost|enter|"
    "untap|deal|play|skip|control|pay|spend)|(?='s |'re ))"
)


def as_clauses(said: Said) -> Clauses:
    parts = said if isinstance(said, tuple) else (said,)
    return tuple(part if isinstance(part, Clause) else Clause(part) for part in parts)


def said_of(subject: Filter, said: Said) -> Clauses:
    return tuple(replace(part, subject=subject) if part.subject is None else part for part in as_clauses(said))


def only_while(condition: Condition, said: Said) -> Clauses:
    """A condition that puts the source in a zone is also where the ability works from (113.6b)."""
    zones = _zones_named(condition)
    return tuple(
        replace(part, condition=all_of(condition, part.condition), zones=zones or part.zones)
        for part in as_clauses(said)
    )


def meaning_it(antecedent: Filter, clauses: Clauses) -> Clauses:
    return tuple(replace(part, subject=antecedent) if is_pronoun(part.subject) else part for part in clauses)


def _zones_named(condition: Condition) -> frozenset[str]:
    found: set[str] = set()
    for part in condition.parts if isinstance(condition, AllOf) else (condition,):
        if isinstance(part, Fits) and part.subject is Ref.SELF:
            states = part.filter.parts if isinstance(part.filter, AllOf) else (part.filter,)
            found |= {state.zone for state in states if isinstance(state, InZone)}
    # "Isn't on the battlefield", "is here or there": the condition itself then tells the zones apart.
    return frozenset(found) or (EVERYWHERE if _says_where_the_source_is(condition) else frozenset())


def _says_where_the_source_is(term: Condition, *, of_itself: bool = False) -> bool:
    match term:
        case AllOf(parts) | AnyOf(parts):
            return any(_says_where_the_source_is(part, of_itself=of_itself) for part in parts)
        case Not(part):
            return _says_where_the_source_is(part, of_itself=of_itself)
        case Fits(Ref.SELF, state):
            return _says_where_the_source_is(state, of_itself=True)
    return of_itself and isinstance(term, InZone)


def _topic_of(condition: Condition) -> Filter | None:
    """The object that a condition is about, which a later "it" points back to."""
    first = condition.parts[0] if isinstance(condition, AllOf) and condition.parts else condition
    if isinstance(first, Fits) and first.subject in (Ref.SELF, Ref.HOST):
        return first.subject
    match first:
        case Fits(Who.YOU, Such(Compare(Count(of), "==", 1))):
            return rewritten(of, lambda part: Who.YOU if part is Who.THAT else None)
    if isinstance(first, Unstated):
        return Ref.SELF if "~" in first.text and not re.search("enchanted|equipped", first.text) else None
    pointed_at = pronouns(first) | ({Ref.SELF} if isinstance(first, Compare) and ExiledWith() in walk(first) else set())
    if isinstance(condition, AllOf) and len(condition.parts) > 1 and pointed_at.isdisjoint((Ref.HOST, Ref.SELF)):
        later = condition.parts[-1]
        return later.subject if isinstance(later, Fits) and later.subject in (Ref.SELF, Ref.HOST) else None
    return next((each for each in (Ref.HOST, Ref.SELF) if each in pointed_at), None)


@_OBJECT_LISTS.form("<object_predicate>")
@_PLAYER_LISTS.form("<player_predicate>")
@SENTENCES.form("<statement>")
def _alone(said: Said) -> Clauses:
    return as_clauses(said)


@_OBJECT_LISTS.form(f"<object_predicate>{_AND}<object_predicates>")
@_PLAYER_LISTS.form(f"<player_predicate>{_AND}<player_predicates>")
def _listed(first: Said, rest: Clauses) -> Clauses:
    return as_clauses(first) + rest


@SENTENCES.form(f"<objects>{_VERB}<object_predicates>", f"<players>{_VERB}<player_predicates>")
def _subject_and_predicates(subject: Filter, said: Clauses) -> Clauses:
    return said_of(subject, said)


@SENTENCES.form("<players> and <objects> (?=have|gain)<object_predicates>")
@SENTENCES.form("<players>, <objects> (?=have|gain)<object_predicates>")
def _players_and_objects(players: Filter, objects: Filter, said: Clauses) -> Clauses:
    return said_of(any_of(players, objects), said)


@SENTENCES.form("(?:as long as|if) <condition>, <sentence>", "during <during>, <sentence>")
def _condition_first(condition: Condition, clauses: Clauses) -> Clauses:
    topic, clauses = _topic_of(condition), as_they_have_it(condition, clauses)
    if isinstance(condition, Fits):
        lender = all_of(condition.subject, condition.filter)
        clauses = rewritten(
            clauses,
            lambda part: (
                replace(part, others=lender) if isinstance(part, GainAbilitiesOf) and is_pronoun(part.others) else None
            ),
        )
    return only_while(condition, meaning_it(topic, clauses) if topic else clauses)


@SENTENCES.form("<sentence>(?:,? and |, )(?=it |it's |its |they |their |all creatures able to block it )<sentence>")
def _going_on_about_it(first: Clauses, second: Clauses) -> Clauses | None:
    return None if first[0].subject is None else first + meaning_it(first[0].subject, second)


@SENTENCES.form("<sentence> (?:as long as|if|while) <condition>", "<sentence> during <during>")
def _condition_last(clauses: Clauses, condition: Condition) -> Clauses | None:
    # "Has flying as long as A and has haste as long as B" is two statements, each with its own condition.
    return (
        None
        if len({part.condition for part in clauses}) > 1
        else only_while(condition, as_they_have_it(condition, clauses))
    )


@SENTENCES.form("<sentence> unless <condition>")
def _unless(clauses: Clauses, condition: Condition) -> Clauses | None:
    # "Gets +2/+2 and can't attack unless ...": the exception is to the restriction alone.
    changes = tuple(takewhile(lambda part: isinstance(part.effect, Change), clauses))
    kept = changes if len(changes) < len(clauses) else ()
    excepted = _condition_last(clauses[len(kept) :], Not(condition))
    return excepted and kept + excepted


@SENTENCES.form("<sentence>,? and <sentence>")
def _two_statements(first: Clauses, second: Clauses) -> Clauses:
    return first + second


@SENTENCES.form(f"<sentence>{_AND}(?=gets? |ha(?:s|ve) |can)<object_predicates> as long as <condition>")
def _second_condition(first: Clauses, said: Clauses, condition: Condition) -> Clauses | None:
    subject = first[0].subject
    return None if subject is None else first + only_while(condition, said_of(subject, said))
