"""The build step: lineage, then the Russian text of every edition."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

import orjson

from corpus.errata import load_errata
from corpus.errors import asked_language
from corpus.records import Edition, Translation
from kb.editions.alignment import Alignment, align
from kb.editions.carrying import Carrier, carry_all
from kb.editions.numbers import Wordings, wordings_of
from kb.editions.russian import RussianTerm, russian_folder
from kb.editions.shapes import known_shapes, shapes_of
from kb.editions.threads import write_lineage
from ontology.messages import in_both, say


def build(
    folder: Path,
    editions: Mapping[str, Edition],
    translations: Sequence[Translation],
    progress: Callable[[str], None] = lambda _: None,
) -> list[Alignment]:
    """Write what `Lineages` and `russian_rules` read. Returns an alignment for each translation, in their order."""
    shapes = dict(known_shapes()) if translations else {}

    def oldest_first() -> Iterator[tuple[str, Wordings]]:
        for edition_id in sorted(editions):
            progress(say("progress-tracing", edition=edition_id).in_(asked_language()))
            edition = editions[edition_id]
            if translations:
                shapes[edition_id] = shapes_of(edition)
            yield edition_id, wordings_of(edition)

    lineages = write_lineage(folder, oldest_first())
    alignments = [align(translation, shapes, lineages) for translation in translations]
    errata = load_errata()
    carriers = [Carrier(one, editions[one.edition], errata) for one in alignments if one.edition]
    target = russian_folder(folder)
    target.mkdir(exist_ok=True)
    for edition_id in editions if carriers else ():
        (target / f"{edition_id}.json").write_bytes(orjson.dumps(carry_all(carriers, editions[edition_id], lineages)))
    ordered = sorted(alignments, key=lambda alignment: alignment.translation.title)
    notes = [in_both(note.message) for alignment in ordered for note in alignment.notes]
    (target / "notes.json").write_bytes(orjson.dumps(notes))
    terms = [
        RussianTerm(term=entry.term, text=entry.definition, edition=alignment.edition)
        for alignment in sorted(alignments, key=lambda alignment: alignment.edition or "")
        for entry in alignment.translation.glossary
    ]
    (target / "glossary.json").write_bytes(orjson.dumps(terms))
    return alignments
