"""How each sentence of a card was read, for people to check."""

import re
from collections.abc import Iterable
from enum import Enum
from typing import Any, Literal

from msgspec import NODEFAULT
from msgspec.structs import asdict
from typing_extensions import TypedDict

from kb.oracle.abilities import (
    Ability,
    Activated,
    Deferred,
    Keyword,
    SpellText,
    Static,
    Triggered,
    Unread,
    static_clauses,
)
from kb.oracle.playability import unread_parts
from kb.rulings.ruling import Rulebook
from ontology.values import Value

Kind = Literal["keyword", "static", "activated", "triggered", "spell"]
Status = Literal["played", "unread"]

_KINDS: dict[type, Kind] = {
    Keyword: "keyword",
    Static: "static",
    Activated: "activated",
    Triggered: "triggered",
    SpellText: "spell",
}


class ReadSentence(TypedDict):
    """`status` is `played` where the engine can play all of it. Otherwise it is `unread`, and `unread` has the words
    in the way; a static ability then makes questions about `may_bear_on` unknown.

    `reading` is the grammar's own structure, to be looked at: its shape may change between releases.
    """

    text: str
    kind: Kind
    status: Status
    unread: list[str]
    may_bear_on: list[str]
    rule: str | None
    reading: dict[str, Any]


def sentences_of(abilities: Iterable[Ability], rulebook: Rulebook) -> list[ReadSentence]:
    return [_sentence(ability, rulebook) for ability in abilities]


def _sentence(ability: Ability, rulebook: Rulebook) -> ReadSentence:
    unread = [clause.effect for clause in static_clauses(ability) if isinstance(clause.effect, Unread)]
    words = list(dict.fromkeys(unread_parts(ability)))
    return ReadSentence(
        text=ability.text,
        kind=_KINDS[type(ability)],
        status="unread" if words else "played",
        unread=words,
        may_bear_on=sorted({topic.value for effect in unread for topic in effect.topics}),
        rule=rulebook.cite(ability.rule).number if isinstance(ability, Keyword) else None,
        reading={key: value for key, value in _plain(ability).items() if key not in ("is", "text", "rule")},
    )


def _plain(value: Any) -> Any:
    """JSON for any term of the grammar, without the fields that are at their defaults."""
    if isinstance(value, Deferred):
        return _plain(value.value)
    if isinstance(value, Enum):
        return value.name.lower()
    if isinstance(value, Value):
        defaults = dict(zip(reversed(value.__struct_fields__), reversed(value.__struct_defaults__), strict=False))
        stated = {name: _plain(part) for name, part in asdict(value).items() if part != defaults.get(name, NODEFAULT)}
        return {"is": re.sub("(?<=.)(?=[A-Z])", " ", type(value).__name__).lower(), **stated}
    if isinstance(value, frozenset | set):
        return sorted(map(_plain, value), key=str)
    if isinstance(value, tuple | list):
        return [_plain(item) for item in value]
    return value if isinstance(value, str | int | None) else str(value)
