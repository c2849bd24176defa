"""The build steps that relate editions to each other, to translations and to the engine."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations
from pathlib import Path

import orjson

from corpus.digest import Digest
from corpus.records import Edition, Translation
from kb.editions.build import build as build_editions
from kb.editions.carrying import corrected_rules
from kb.editions.russian import RussianRule, russian_rules
from kb.editions.translations_graph import origins_graph, translations_graph
from kb.graph.english_model import digest_model, links_model
from kb.graph.layout import MODEL, Fits
from kb.graph.nodes import save
from kb.graph.russian_model import russian_model
from kb.home.manifest import Source
from kb.home.rivals import RIVALRY, Rivalry, note_correction


class LazyEditions(Mapping[str, Edition]):
    """Editions that are read each time they are asked for, so that twenty are never in memory together."""

    def __init__(self, ids: Sequence[str], read: Callable[[str], Edition]) -> None:
        self._ids = ids
        self._read = read

    def __getitem__(self, edition: str) -> Edition:
        if edition not in self._ids:
            raise KeyError(edition)
        return self._read(edition)

    def __iter__(self) -> Iterator[str]:
        return iter(self._ids)

    def __len__(self) -> int:
        return len(self._ids)


def write_editions(
    editions: Mapping[str, Edition],
    translations: Mapping[Source, Translation],
    progress: Callable[[str], None],
    folder: Path,
) -> None:
    alignments = build_editions(folder, editions, list(translations.values()), progress)
    chosen = {
        alignment.edition: russian_rules(folder, alignment.edition) for alignment in alignments if alignment.edition
    }
    aligned = dict(zip(translations, alignments, strict=True))
    save(origins_graph({source.sha256: alignment for source, alignment in aligned.items()}, chosen), folder)
    rivalry = Rivalry(notes=[], replaced={})
    for earlier, later in combinations(aligned, 2):
        if numbers := corrected_rules(aligned[earlier], aligned[later]):
            note_correction(earlier, later, numbers, rivalry)
    (folder / RIVALRY).write_bytes(orjson.dumps(rivalry))


def write_translations(edition: str, rules: Mapping[str, RussianRule], folder: Path) -> None:
    graph = translations_graph(edition, rules)
    save(graph, folder)
    (folder / MODEL).write_bytes(orjson.dumps(russian_model(graph)))


def write_digest(digest: Digest, folder: Path) -> None:
    (folder / MODEL).write_bytes(orjson.dumps(digest_model(digest)))


def write_links(numbers: Mapping[str, str], fits: Fits, predicates: Mapping[str, Sequence[str]], folder: Path) -> None:
    (folder / MODEL).write_bytes(orjson.dumps(links_model(numbers, fits, predicates)))
