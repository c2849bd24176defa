"""The build steps that read an imported file."""

from functools import lru_cache
from pathlib import Path

import orjson

from corpus.english import read_english
from corpus.policy.reading import read_policy_file
from corpus.policy.records import PolicyEdition
from corpus.recognition import read_text
from corpus.records import Edition, Translation
from corpus.russian import read_russian
from kb.cards.staging import stage
from kb.graph.english_model import english_model
from kb.graph.layout import FULL_TEXT, MODEL
from kb.graph.nodes import save
from kb.graph.provenance import source_graph
from kb.home.manifest import Source
from kb.home.reports import Contents
from ontology.messages import Sayable, in_both, listed, say


def read_edition(source: Source, home: Path) -> Edition:
    return _text_and_edition(source, home)[1]


@lru_cache(1)
def _text_and_edition(source: Source, home: Path) -> tuple[str, Edition]:
    """Several steps in a row ask for the same edition."""
    text = read_text(source.original(home), source.name)
    return text, read_english(text, source.name)


def read_translation(source: Source, home: Path) -> Translation:
    return read_russian(read_text(source.original(home), source.name), source.name)


def write_source(source: Source, home: Path, folder: Path) -> None:
    """Reads a file whole, or raises `SourceError`, and writes down what it holds."""
    translation = read_translation(source, home) if source.kind == "translation" else None
    if translation is not None:
        contents = _translation_contents(translation)
    elif source.kind == "edition":
        contents = _edition_contents(read_edition(source, home))
    elif source.kind == "policy":
        contents = _policy_contents(read_policy_file(source.original(home), source.name))
    else:
        contents = _card_contents(source, home, folder)
    save(source_graph(source.sha256, source.kind, translation), folder)
    (folder / MODEL).write_bytes(orjson.dumps(contents))


def write_imported_edition(source: Source, home: Path, folder: Path) -> None:
    text, edition = _text_and_edition(source, home)
    _write_english(edition, text, folder)


def write_digest_edition(edition: Edition, folder: Path) -> None:
    paragraphs = ["A model-written digest of the rules, not their official text."]
    paragraphs += [f"{rule.number} {rule.text}" for rule in edition.rules]
    _write_english(edition, "\n\n".join(paragraphs) + "\n", folder)


def _write_english(edition: Edition, text: str, folder: Path) -> None:
    (folder / MODEL).write_bytes(orjson.dumps(english_model(edition)))
    (folder / FULL_TEXT).write_bytes(text.encode())


def _edition_contents(edition: Edition) -> Contents:
    rules, examples, glossary = edition.rule_count, edition.example_count, len(edition.glossary)
    counts = _counted({"rules": rules, "examples": examples, "entries": glossary})
    return Contents(
        description=in_both(say("import-edition-summary", edition=edition.id, counts=counts)),
        notes=[in_both(note.message) for note in edition.notes],
        edition=edition.id,
        rules=rules,
        examples=examples,
        glossary=glossary,
    )


def _translation_contents(translation: Translation) -> Contents:
    counts = {
        "rules": translation.rule_count,
        "examples": translation.example_count,
        "fragments": len(translation.fragments),
        "entries": len(translation.glossary),
    }
    return Contents(
        description=in_both(
            say("import-translation-summary", counts=_counted({what: n for what, n in counts.items() if n}))
        ),
        notes=[in_both(note.message) for note in translation.notes],
        rules=translation.rule_count,
        examples=translation.example_count,
        fragments=len(translation.fragments),
        glossary=len(translation.glossary),
        translators=list(translation.translators),
    )


def _policy_contents(edition: PolicyEdition) -> Contents:
    document, sections = edition.document, len(edition.sections)
    return Contents(
        description=in_both(say("import-policy-summary", document=document, edition=edition.id, sections=sections)),
        notes=[in_both(note) for note in edition.notes],
        document=document,
        effective=edition.id,
        sections=sections,
    )


def _card_contents(source: Source, home: Path, folder: Path) -> Contents:
    file = stage(source.name, source.original(home), folder)
    counts, date = _counted({"cards": file.cards, "rulings": file.rulings}), file.date or "none"
    return Contents(
        description=in_both(say("import-cards-summary", publisher=file.publisher, date=date, counts=counts)),
        notes=[],
        cards=file.cards,
        date=file.date,
    )


def _counted(counts: dict[str, int]) -> Sayable:
    return listed([say(f"import-count-{what}", count=count) for what, count in counts.items()], "comma")
