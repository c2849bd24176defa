"""Our own model-written summary of each section of the policy documents, in English and Russian."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from corpus.policy.records import Document, PolicyEdition, Section, Table
from corpus.records import DigestEntry

FOLDER = Path(__file__).parent
# The editions that the digest was written from, and whose numbers it uses.
EDITIONS: dict[Document, str] = {"MTR": "2026-02-27", "IPG": "2024-09-23", "JAR": "2020-09-25"}


@dataclass(frozen=True, slots=True)
class Summary:
    """`section` has the English summary for its text. Only an infraction has a `remedy` and a `sign`."""

    section: Section
    title_ru: str
    ru: str
    remedy: DigestEntry | None = None
    # What tells this infraction from those that it may be taken for.
    sign: DigestEntry | None = None


@cache
def load_policy_digest() -> dict[str, Summary]:
    """By section id, in the order of the documents."""
    import yaml

    summaries: dict[str, Summary] = {}
    for document in EDITIONS:
        for path in sorted(FOLDER.glob(f"{document.lower()}*.yaml")):
            entries = yaml.load(path.read_text(encoding="utf-8"), Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
            summaries |= {section: _summary(section, entry) for section, entry in entries.items()}
    return summaries


def digest_of(document: Document) -> PolicyEdition:
    """The digest as an edition, to stand in where none is imported."""
    sections = (each.section for each in load_policy_digest().values() if each.section.id.startswith(document))
    return PolicyEdition(document, EDITIONS[document], tuple(sections))


def _summary(section: str, entry: dict[str, Any]) -> Summary:
    title, title_ru = entry["title"].split(" | ")
    remedy, sign = (DigestEntry(**entry[key]) if key in entry else None for key in ("remedy", "sign"))
    parent = entry.get("parent") or (section.partition(".")[0] if "." in section else None)
    tables = tuple(Table(kind, tuple(map(tuple, rows))) for kind, rows in entry.get("tables", {}).items())
    english, russian = entry["en"], entry["ru"]
    if remedy:
        english, russian = f"{english}\n{remedy.en}", f"{russian}\n{remedy.ru}"
    return Summary(
        Section(section, title, english, parent, entry.get("penalty"), (), tables), title_ru, russian, remedy, sign
    )
