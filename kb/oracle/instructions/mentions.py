"""Something that a text has named, and the words that it answers to."""

from typing import Any, Literal, NamedTuple

from kb.oracle.events import Kind
from kb.oracle.subtypes import ALL_SUBTYPES, card_type_of
from kb.oracle.terms import (
    ALWAYS,
    YOURS,
    Filter,
    Has,
    Not,
    Ref,
    Related,
    Remembered,
    State,
    That,
    Who,
)
from kb.oracle.type_lines import PERMANENT_TYPES

SAME_TOPIC = That("same topic")
# An "it" that means the one whose act set the ability off, whatever has been named since.
THE_DOER = That("doer")
EVENTS_WITH_AMOUNTS = (
    *(Kind.DAMAGE, Kind.PREVENT, Kind.GAIN_LIFE, Kind.LOSE_LIFE, Kind.PUT_COUNTERS, Kind.REMOVE_COUNTERS),
    *(Kind.CREATE, Kind.ACTION),
)


class Mention(NamedTuple):
    term: Filter
    fits: Filter = ALWAYS
    kind: Literal["object", "player", "either"] = "object"
    plural: bool = False
    # What was done to it, or what made it: "moved", "copy", "group".
    labels: frozenset[str] = frozenset()
    # It and the one before are the two parties to an event, and only "it" tells them apart.
    has_rival: bool = False


def is_a_target(term: Filter) -> bool:
    return isinstance(term, Remembered) and term.key.startswith("target")


def is_off_the_battlefield(mention: Mention) -> bool:
    return not mention.labels.isdisjoint({"died", "given up", "group"}) and "permanent" not in mention.labels


def is_still_a_card(mention: Mention) -> bool:
    return "group" in mention.labels and "permanent" not in mention.labels


def is_called(noun: str, mention: Mention) -> bool:
    if mention.kind == "player":
        return False
    parts = positive_parts(mention.fits)
    words = {part.word for part in parts if isinstance(part, Has) and Not(part) not in parts}
    words |= {card_type_of(word) for word in words & ALL_SUBTYPES}
    match noun:
        case "":
            return True
        case "card":
            return mention.term is not Ref.SELF and (State.CARD in parts or "moved" in mention.labels)
        case "spell" | "ability" | "spell or ability":
            return State.SPELL in parts or State.ABILITY in parts
        case "token":
            return State.TOKEN in parts
        case "copy":
            return "copy" in mention.labels
        case "permanent" | "source" | "permanent or player" | "creature or player":
            return State.SPELL not in parts or noun == "source"
    return noun in words or "host" in mention.labels


def positive_parts(term: Filter) -> list[Any]:
    """Those that describe the thing itself."""
    parts = getattr(term, "parts", None)
    return [term] if parts is None else [inner for part in parts for inner in positive_parts(part)]


def is_another_type(noun: str, mention: Mention) -> bool:
    words = {part.word for part in positive_parts(mention.fits) if isinstance(part, Has)}
    types = words & PERMANENT_TYPES | {card_type_of(word) for word in words & ALL_SUBTYPES}
    return noun in PERMANENT_TYPES and bool(types) and noun not in types


def is_the_target_of(whose: str, mention: Mention) -> bool:
    parts = positive_parts(mention.fits)
    is_theirs = Not(YOURS) in parts or Related("controlled by", Who.OPPONENT) in parts
    return is_a_target(mention.term) and (YOURS in parts if whose == "yours" else is_theirs)


def as_they_were_chosen(fitting: list[Mention], *, is_a_card: bool) -> list[Mention]:
    """Where a text begins by choosing a permanent and a card as targets, "the card" tells the two apart."""
    targets = [each for each in fitting if is_a_target(each.term)]
    alike = [each for each in targets if (State.CARD in positive_parts(each.fits)) == is_a_card]
    return alike if 0 < len(alike) < len(targets) else fitting


def is_the_doer(mention: Mention) -> bool:
    return mention.kind == "object" and isinstance(mention.term, Remembered) and mention.term.key.endswith(".subject")
