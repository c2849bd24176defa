"""Our own model-written summaries of the rules that predicates cite, one YAML file a section."""

from collections.abc import Mapping
from pathlib import Path

from corpus.errors import SourceError
from corpus.numbers import is_number, sort_key
from corpus.records import DigestEntry, Edition, Rule

# The edition whose numbers the digest and the engine use.
REFERENCE_EDITION = "2026-08-07"
FOLDER = Path(__file__).parent


def split_reference(reference: str) -> tuple[str, str]:
    """The edition and the number of "801.3" or "2014-02-01/810.7b"."""
    edition, _, number = reference.rpartition("/")
    return edition or REFERENCE_EDITION, number


def load_digest(folder: Path = FOLDER) -> dict[str, DigestEntry]:
    """Every entry, by rule reference."""
    import yaml

    entries: dict[str, DigestEntry] = {}
    for path in sorted(folder.glob("*.yaml")):
        # The base loader keeps 810.10 a string, which any other would read as the number 810.1.
        loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        for reference, entry in (yaml.load(path.read_text(encoding="utf-8"), Loader=loader) or {}).items():
            if not is_number(split_reference(reference)[1]) or reference in entries:
                raise SourceError(f"{path.name}: {reference!r} is no rule reference, or is there twice")
            if not isinstance(entry, dict) or set(entry) != {"en", "ru"} or not all(entry.values()):
                raise SourceError(f"{path.name}: {reference} needs exactly an `en` and a `ru` text")
            entries[reference] = DigestEntry(entry["en"].strip(), entry["ru"].strip())
    return entries


def digest_edition(digest: Mapping[str, DigestEntry]) -> Edition:
    """The digest as an edition, to stand in where none is imported."""
    numbers = sorted(filter(is_number, digest), key=sort_key)
    return Edition(REFERENCE_EDITION, tuple(Rule(number, digest[number].en) for number in numbers))
