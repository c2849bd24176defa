"""How each sentence of a card was read, for people to check."""

import re
from collections.abc import Iterable
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from typing import Any, Literal

from typing_extensions import TypedDict

from kb.oracle.abilities import Ability, Activated, Inert, Keyword, SpellText, Static, Triggered, Unread
from kb.rulings.ruling import Rulebook

Kind = Literal["keyword", "static", "activated", "triggered", "spell"]
Status = Literal["read", "inert", "unread", "when_used"]

_KINDS: dict[type, Kind] = {
    Keyword: "keyword",
    Static: "static",
    Activated: "activated",
    Triggered: "triggered",
    SpellText: "spell",
}


class ReadSentence(TypedDict):
    """`status` is `read`; `inert`, for a form that bears on no question; `unread`, which makes questions about
    `may_bear_on` unknown; or `when_used`, for an ability or spell whose words are read once a request uses it.
    `reading` is the grammar's own structure, to be looked at: its shape may change between releases.
    """

    text: str
    kind: Kind
    status: Status
    may_bear_on: list[str]
    rule: str | None
    reading: dict[str, Any]


def sentences_of(abilities: Iterable[Ability], rulebook: Rulebook) -> list[ReadSentence]:
    return [_sentence(ability, rulebook) for ability in abilities]


def _sentence(ability: Ability, rulebook: Rulebook) -> ReadSentence:
    effects = [clause.effect for clause in ability.clauses] if isinstance(ability, Static | Keyword) else []
    unread = [effect for effect in effects if isinstance(effect, Unread)]
    status: Status = "when_used"
    if unread:
        status = "unread"
    elif isinstance(ability, Static | Keyword):
        status = "inert" if effects and all(isinstance(effect, Inert) for effect in effects) else "read"
    return ReadSentence(
        text=ability.text,
        kind=_KINDS[type(ability)],
        status=status,
        may_bear_on=sorted({topic.value for effect in unread for topic in effect.topics}),
        rule=rulebook.cite(ability.rule).number if isinstance(ability, Keyword) else None,
        reading={key: value for key, value in _plain(ability).items() if key not in ("is", "text", "rule")},
    )


def _plain(value: Any) -> Any:
    """JSON for any term of the grammar, without the fields that are at their defaults."""
    if isinstance(value, Enum):
        return value.name.lower()
    if is_dataclass(value):
        stated = {
            field.name: _plain(getattr(value, field.name))
            for field in fields(value)
            if field.default is MISSING or getattr(value, field.name) != field.default
        }
        return {"is": re.sub("(?<=.)(?=[A-Z])", " ", type(value).__name__).lower(), **stated}
    if isinstance(value, frozenset | set):
        return sorted(map(_plain, value), key=str)
    if isinstance(value, tuple | list):
        return [_plain(item) for item in value]
    return value if isinstance(value, str | int | None) else str(value)
