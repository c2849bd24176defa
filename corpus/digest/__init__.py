"""Our own model-written summaries: a line for each rule and example, and a definition for each glossary term."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from corpus.errors import SourceError
from corpus.numbers import is_number, sort_key
from corpus.records import DigestEntry, Edition, GlossaryEntry, Rule

# The edition whose numbers the digest and the engine use.
REFERENCE_EDITION = "2026-08-07"
FOLDER = Path(__file__).parent


class Digest(NamedTuple):
    """Rules go by reference, examples as "101.2/1", and terms as the glossary heads them."""

    rules: Mapping[str, DigestEntry]
    examples: Mapping[str, DigestEntry]
    terms: Mapping[str, DigestEntry]


def split_reference(reference: str) -> tuple[str, str]:
    """The edition and the number of "801.3" or "2014-02-01/810.7b"."""
    edition, _, number = reference.rpartition("/")
    return edition or REFERENCE_EDITION, number


def split_example(reference: str) -> tuple[str, int]:
    """The rule and the position of "101.2/1"."""
    number, _, position = reference.partition("/")
    return number, int(position) if position.isdecimal() else 0


@cache
def load_digest(folder: Path = FOLDER) -> Digest:
    return Digest(
        rules=_load(folder, lambda reference: is_number(split_reference(reference)[1])),
        examples=_load(folder / "examples", _is_example),
        terms=_load(folder / "glossary", bool),
    )


def digest_edition(digest: Digest) -> Edition:
    """The digest as an edition, to stand in where none is imported."""
    examples: dict[str, list[str]] = defaultdict(list)
    for reference in sorted(digest.examples, key=split_example):
        examples[split_example(reference)[0]].append(digest.examples[reference].en)
    numbers = sorted(filter(is_number, digest.rules), key=sort_key)
    return Edition(
        REFERENCE_EDITION,
        tuple(Rule(number, digest.rules[number].en, tuple(examples[number])) for number in numbers),
        tuple(GlossaryEntry(term, entry.en) for term, entry in digest.terms.items()),
    )


def _is_example(reference: str) -> bool:
    number, position = split_example(reference)
    return is_number(number) and position > 0


def _load(folder: Path, is_key: Callable[[str], bool]) -> dict[str, DigestEntry]:
    import yaml

    entries: dict[str, DigestEntry] = {}
    for path in sorted(folder.glob("*.yaml")):
        # Nodes keep 810.10 a string, which a loader would read as the number 810.1.
        lines = yaml.compose(path.read_text(encoding="utf-8"), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        for name, texts in lines.value if lines else ():
            key = name.value
            entry = {lang.value: text.value for lang, text in texts.value} if texts.id == "mapping" else {}
            if not is_key(key) or key in entries:
                raise SourceError(f"{path.name}: {key!r} is no reference, or is there twice")
            if set(entry) != {"en", "ru"} or not all(entry.values()):
                raise SourceError(f"{path.name}: {key} needs exactly an `en` and a `ru` text")
            entries[key] = DigestEntry(entry["en"].strip(), entry["ru"].strip())
    return entries
