"""What a predicate can say about a case."""

from collections.abc import Hashable, Iterable, Iterator
from enum import IntEnum, auto
from typing import TypedDict, Unpack

from ontology.messages import Reason, Sayable, listed
from ontology.values import Struct, Symbol


class Status(Symbol):
    HOLDS = auto()
    SUPPORTS = auto()
    VIOLATED = auto()
    UNDECIDED = auto()
    UNREAD = auto()
    MISSING_CARD = auto()
    ASSUMED = auto()


class Weight(IntEnum):
    """How soon a judge would quote a rule that holds. The weightiest are a legal verdict's decisive steps."""

    ROUTINE = auto()
    # The rule of the action itself.
    BASIC = auto()
    # It settles something that looks like an obstacle, as reach does flying.
    IN_DOUBT = auto()
    # It overrides another rule. `weigh` sets this.
    EXCEPTION = auto()


class Answer(Reason):
    """A sentence that itself says whether the action can be taken, so that a summary needs no other."""


def as_answer(sentence: Reason) -> Reason:
    return Answer(sentence.code, sentence.arguments)


class Finding(Struct, eq=False):
    status: Status
    because: Sayable
    rule: str = ""
    subject: Hashable = None
    given: Iterable["Finding"] = ()
    assuming: Iterable[Sayable] = ()
    firm: bool = False
    predicate: str = ""
    # Set on a finding that is relayed from an inner evaluation, where an exception overrode it.
    overridden: bool = False
    weight: Weight = Weight.ROUTINE
    # Its point as a clause, to follow "because" in a summary.
    since: Sayable | None = None
    # A sentence that a summary adds wherever this is in the chain, to name the card or the fact behind the answer.
    gist: Sayable | None = None


Findings = Iterator[Finding]


class Details(TypedDict, total=False):
    # Which of the predicate's rules this rests on; by default its first.
    rule: str
    # What it is about, such as an object's id. An exception lifts only findings about the same subject.
    subject: Hashable
    # Other predicates' findings that lead up to this one. They come before it in the chain.
    given: Iterable[Finding]
    # Ordinary facts that the request left out and that this rests on.
    assuming: Iterable[Sayable]
    gist: Sayable | None


def holds(
    because: Sayable, *, weight: Weight = Weight.ROUTINE, since: Sayable | None = None, **details: Unpack[Details]
) -> Finding:
    """The rule bears on the case and is satisfied; for an event, it makes something happen."""
    return Finding(Status.HOLDS, because, weight=weight, since=since, **details)


def supports(because: Sayable, **details: Unpack[Details]) -> Finding:
    """The rule decides nothing itself, but explains why another applies."""
    return Finding(Status.SUPPORTS, because, **details)


def violated(
    because: Sayable, *, firm: bool = False, weight: Weight = Weight.ROUTINE, **details: Unpack[Details]
) -> Finding:
    """The rule is certainly broken. `firm`: no printed card lifts it, so a card that we lack can't either.

    Of the violations that are quoted, the weightiest gives the summary.
    """
    return Finding(Status.VIOLATED, because, firm=firm, weight=weight, **details)


def undecided(need: Sayable, **details: Unpack[Details]) -> Finding:
    """This one check lacks a fact. Another check's violation still makes the action illegal."""
    return Finding(Status.UNDECIDED, need, **details)


def unread(need: Sayable, **details: Unpack[Details]) -> Finding:
    """A card's sentence may bear on the case. It may lift a restriction, so even a violation is in doubt."""
    return Finding(Status.UNREAD, need, **details)


def missing_card(need: Sayable, **details: Unpack[Details]) -> Finding:
    """A card's text isn't in the data. Like `unread`, but a firm violation stands."""
    return Finding(Status.MISSING_CARD, need, **details)


def assumed(*facts: Sayable) -> Finding:
    """The check holds only by what is ordinary: no step in the chain, but assumptions of a legal verdict."""
    return Finding(Status.ASSUMED, listed(()), assuming=facts)
