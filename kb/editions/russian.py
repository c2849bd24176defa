"""The Russian text of each edition, as a build stores it."""

from pathlib import Path
from typing import Literal

import orjson
from typing_extensions import TypedDict

from corpus.errata import Erratum
from kb.editions.discrepancies import Discrepancy
from ontology.messages import Versions

Status = Literal["current", "outdated"]


class RussianReference(TypedDict):
    """A cross-reference at `text[start:end]`, written in the numbers of the edition that was translated."""

    start: int
    end: int
    written: str
    targets: list[str]
    """The rules meant, in the edition asked for. Empty if it lacks them."""


class RussianExample(TypedDict):
    text: str
    position: int | None
    """Which of the rule's examples it renders in the edition asked for, from 1."""
    status: Status
    translators: list[str]
    references: list[RussianReference]


class RussianRule(TypedDict):
    text: str
    source: Literal["translation"]
    number: str
    edition: str
    status: Status
    translators: list[str]
    date: str | None
    examples: list[RussianExample]
    references: list[RussianReference]
    errata: list[Erratum]


class Orphan(TypedDict):
    """A translated rule that the edition asked for doesn't have."""

    number: str
    edition: str


class RussianEdition(TypedDict):
    rules: dict[str, RussianRule]
    discrepancies: dict[str, list[Discrepancy]]
    orphans: list[Orphan]


class RussianTerm(TypedDict):
    """An entry of a translation's glossary. `edition` is the one translated, where that could be told."""

    term: str
    text: str
    edition: str | None


def russian_folder(build: Path) -> Path:
    return build / "russian"


def russian_edition(build: Path, edition: str) -> RussianEdition:
    path = russian_folder(build) / f"{edition}.json"
    if not path.exists():
        return RussianEdition(rules={}, discrepancies={}, orphans=[])
    stored: RussianEdition = orjson.loads(path.read_bytes())
    return stored


def russian_rules(build: Path, edition: str) -> dict[str, RussianRule]:
    """The Russian of each rule that has one, by the rule's number in `edition`."""
    return russian_edition(build, edition)["rules"]


def russian_glossary(build: Path) -> list[RussianTerm]:
    """The entries of all translations, those of the newest edition last."""
    path = russian_folder(build) / "glossary.json"
    return list(orjson.loads(path.read_bytes())) if path.exists() else []


def alignment_notes(build: Path) -> list[Versions]:
    path = russian_folder(build) / "notes.json"
    return list(orjson.loads(path.read_bytes())) if path.exists() else []
