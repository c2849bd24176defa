"""Which features of the game a term looks at: for dependency, for caching, and for citing what changed them."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from kb.oracle.events import Happened
from kb.oracle.pronouns import OTHER
from kb.oracle.terms import (
    AllOf,
    Devotion,
    ExiledWith,
    Filter,
    Has,
    HasChosen,
    HasKeyword,
    InStep,
    Marked,
    Measures,
    Paid,
    PlayerOf,
    Ref,
    Related,
    Remembered,
    Shares,
    Stat,
    State,
    Unstated,
    Variable,
    Variety,
    WasChosen,
    Who,
)
from kb.oracle.walking import fields_of

T = TypeVar("T")

_MOST_REMEMBERED = 20_000
_ASPECTS = {
    "power": "size", "toughness": "size",
    "base power": "size",
    "base toughness": "size", "colors": "colors", "types": "every type", "type": "every type",
    "creature types": "every type", "basic land types": "every type",
}  # fmt: skip
_BOUND_PLAYERS = (Who.ITS_CONTROLLER, Who.ITS_OWNER)
_SOURCES_PLAYERS = (Who.ENCHANTED, Who.CHOSEN, Who.HOSTS_CONTROLLER)


def by_identity(work_out: Callable[[Any], T]) -> Callable[[Any], T]:
    """Hashing a deep term costs as much as walking it. Keeping the term keeps its id its own."""
    remembered: dict[int, tuple[object, T]] = {}

    @wraps(work_out)
    def recall(term: object) -> T:
        if (known := remembered.get(id(term))) is None:
            if len(remembered) > _MOST_REMEMBERED:
                remembered.clear()
            known = remembered[id(term)] = (term, work_out(term))
        return known[1]

    return recall


@by_identity
def mentions(term: object) -> frozenset[str]:
    """Aspects as in `Cause`, each word of a type line, and "source" or "it" where the term points at those."""
    return frozenset(_walk(term))


def differs_by_object(term: object) -> bool:
    """Whether a condition or an amount must be worked out anew for each object that it is said of."""
    return not mentions(term).isdisjoint(("it", "defending"))


@by_identity
def without_other(term: Filter) -> Filter:
    """The same filter with the source let in; the very same, if it doesn't begin with "other"."""
    if isinstance(term, AllOf) and OTHER in term.parts:
        return AllOf(tuple(part for part in term.parts if part != OTHER))
    return term


def _walk(term: object) -> set[str]:
    if isinstance(term, tuple):
        return {feature for part in term for feature in _walk(part)}
    found = _own(term) | set(getattr(term, "looks_at", ()))
    for name in fields_of(term):
        found |= _walk(getattr(term, name))
    return found


def _own(term: object) -> set[str]:
    match term:
        case Happened():
            return {"the game", "deeds"}
        case InStep() | Marked() | Who.ACTIVE | Who.ATTACKING:
            return {"the game"}
        case Stat(stat) if stat not in _ASPECTS:
            return {"the game"}
        case State.ATTACKING | State.BLOCKING | State.BLOCKED | Related("attacking" | "blocking" | "blocked by"):
            return {"status"}
        case Measures("damage"):
            return {"status"}
        case Has("colors"):
            return {"colors"}
        case Has(_, word):
            return {"types", word}
        case HasKeyword(name):
            return {"abilities", name}
        case State.WITHOUT_ABILITIES:
            return {"abilities", "every ability"}
        case Measures(aspect) | Stat(aspect) | Shares(aspect) | Variety(aspect) | HasChosen(aspect):
            features = {_ASPECTS.get(aspect, "other")} | ({"source"} if isinstance(term, HasChosen) else set())
            return features | {"types"} if "every type" in features else features
        case State.TAPPED | State.GOADED:
            return {"abilities", "vigilance", "status"}
        case Related("controlled by") | Devotion() | State.MODIFIED:
            return {"controller"}
        case Unstated(is_past=True):
            return {"the past", "source"}
        case Unstated():
            return {"source"}
        case Who.DEFENDING:
            return {"defending", "source", "the game"}
        case Ref.IT:
            return {"it"}
        case Ref.PEER:
            return {"it", "source"}
        case PlayerOf():
            return {"controller"}
        case Ref() | Remembered() | Variable() | WasChosen() | ExiledWith() | Paid():
            return {"source"}
    if term in _BOUND_PLAYERS:
        return {"it", "controller"}
    return {"source"} if term in _SOURCES_PLAYERS or term == "~" else set()
