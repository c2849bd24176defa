"""Policy documents as plain records. In every text, a line break parts paragraphs, list items and table rows."""

from dataclasses import dataclass
from typing import Literal

from ontology.messages import Sayable

Document = Literal["MTR", "IPG", "JAR"]
Penalty = Literal["none", "warning", "game_loss", "match_loss", "disqualification"]
PartKind = Literal["definition", "example", "philosophy", "remedy", "upgrade", "downgrade"]
TableKind = Literal["penalties", "rounds", "time_limits", "draft_timing", "team_draft_timing", "programs"]

TITLES: dict[Document, str] = {
    "MTR": "Magic: The Gathering Tournament Rules",
    "IPG": "Magic Infraction Procedure Guide",
    "JAR": "Judging at Regular Rules Enforcement Level",
}
PENALTIES: dict[str, Penalty] = {
    "no penalty": "none",
    "none": "none",
    "warning": "warning",
    "game loss": "game_loss",
    "match loss": "match_loss",
    "disqualification": "disqualification",
}
PENALTY_WORDS = "|".join(PENALTIES)


@dataclass(frozen=True, slots=True)
class Part:
    """A part of an infraction, or an example in any section. `label` is an example's letter or number."""

    kind: PartKind
    text: str
    label: str | None = None


@dataclass(frozen=True, slots=True)
class Table:
    kind: TableKind
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class Section:
    """`id` is "MTR 4.2", "IPG 2", "MTR B" or "JAR Serious Problems". `text` is all that stands under the heading."""

    id: str
    title: str
    text: str
    parent: str | None = None
    # Only an infraction has one.
    penalty: Penalty | None = None
    parts: tuple[Part, ...] = ()
    tables: tuple[Table, ...] = ()


@dataclass(frozen=True, slots=True)
class PolicyEdition:
    """One edition of one document. Its id is its effective date."""

    document: Document
    id: str
    sections: tuple[Section, ...]
    notes: tuple[Sayable, ...] = ()


def short_title(title: str) -> str:
    """An infraction's title without its class: "Slow Play". "Minor" and "Major" say nothing alone."""
    name = title.rpartition(" — ")[2]
    return title if name in ("Minor", "Major") else name


def title_key(title: str) -> str:
    """What stays the same when a section is renumbered, or its heading set in capitals."""
    return "".join(filter(str.isalnum, title.lower()))
