"""What "it" and "other" point at, which a phrase alone doesn't settle."""

from collections.abc import Iterator
from typing import Any

from kb.oracle.abilities import Clause
from kb.oracle.subtypes import CREATURE_TYPES
from kb.oracle.terms import (
    CREATURE,
    AllOf,
    Ambiguous,
    Amount,
    AnyOf,
    Filter,
    Has,
    Not,
    Ref,
    Shares,
    Stat,
    Term,
    That,
    Who,
    is_pronoun,
)
from kb.oracle.walking import fields_of, with_parts
from ontology.values import Value, replace

OTHER = Not(Ref.SELF)


class Successor(Term, Value):
    """The new object that a remembered one became as it changed zones (400.7)."""

    earlier: Filter


class BeforeItMoved(Amount, Value):
    """Of a card as it last was in the zone from which it was put onto the battlefield or exiled (608.2h)."""

    stat: Stat


def _parts(term: Any) -> Iterator[Any]:
    yield term
    if isinstance(term, tuple):
        for part in term:
            yield from _parts(part)
    elif term != OTHER:
        for name in fields_of(term):
            yield from _parts(getattr(term, name))


def pronouns(term: object) -> set[Ref | Who]:
    """Each object or player that a term points at. "Other" points at none."""
    return {part for part in _parts(term) if isinstance(part, Ref | Who)}


def says_other(term: object) -> bool:
    return OTHER in _parts(term)


def is_unanchored(clause: Clause) -> bool:
    """Its subject is, or is described by, an "it" that nothing explains."""
    parts = list(_parts(clause.subject))
    shares_with_it = any(isinstance(part, Shares) and is_pronoun(part.other) for part in parts)
    listed = clause.subject.parts if isinstance(clause.subject, AnyOf) else (clause.subject,)
    return shares_with_it or any(map(is_pronoun, listed)) or any(isinstance(part, That) for part in _parts(clause))


def other_than_its_subject(clause: Clause) -> Clause:
    """In "each Elf gets +1/+1 for each other Elf", "other" is other than that Elf, not other than the source."""
    if clause.subject in (None, Ref.SELF) or not says_other((clause.effect, clause.condition)):
        return clause
    on_a_host = clause.subject is Ref.HOST
    effect, condition = (
        _reworded(clause.effect, on_a_host, sure=True),
        _reworded(clause.condition, on_a_host, sure=False),
    )
    return replace(clause, effect=effect, condition=condition)


def _reworded(term: Any, on_a_host: bool, *, sure: bool) -> Any:
    if isinstance(term, AllOf) and OTHER in term.parts:
        of_creatures = any(
            part == CREATURE or (isinstance(part, Has) and part.word in CREATURE_TYPES) for part in _parts(term)
        )
        if on_a_host and not of_creatures:
            return term
        other = Not(Ref.IT) if of_creatures and (sure or on_a_host) else Ambiguous("other", (OTHER, Not(Ref.IT)))
        return AllOf(tuple(other if part == OTHER else part for part in term.parts))
    if type(term) is tuple:
        return tuple(_reworded(part, on_a_host, sure=sure) for part in term)
    if fields_of(term) and says_other(term):
        return with_parts(term, lambda part: _reworded(part, on_a_host, sure=sure))
    return term
