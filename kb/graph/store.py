"""The whole graph in an Oxigraph store: written once at its first use, then only read."""

from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO

from pyoxigraph import DefaultGraph, RdfFormat, Store, parse, serialize

from corpus.errors import BadInputError, StorageError
from ontology import FOLDER, PREFIXES, VOCABULARY

EXPORT_FORMATS = {"turtle": RdfFormat.TURTLE, "nquads": RdfFormat.N_QUADS, "jsonld": RdfFormat.JSON_LD}
_BATCH_BYTES = 16 << 20
_OTHER_NAMES = {"ttl": "turtle", "nq": "nquads", "json": "jsonld"}


def write_store(folder: Path, shares: Iterable[bytes]) -> None:
    """Stores the vocabulary, the termbase and `shares`, which are N-Triples."""
    store = Store(folder)
    # Each load has a fixed cost, and holds its whole input in memory.
    batch = bytearray()
    for path in (VOCABULARY, *sorted(FOLDER.glob("termbase/**/*.ttl"))):
        batch += serialize(parse(path=path), format=RdfFormat.N_TRIPLES) or b""
    for share in shares:
        if len(batch) > _BATCH_BYTES:
            store.bulk_load(bytes(batch), RdfFormat.N_TRIPLES)
            batch.clear()
        batch += share
    store.bulk_load(bytes(batch), RdfFormat.N_TRIPLES)
    # Compacted into a few files, all opened at once: a query's process may open none later.
    store.flush()
    store.optimize()


def open_store(folder: Path) -> Store:
    try:
        return Store.read_only(str(folder))
    except (OSError, RuntimeError) as error:
        raise StorageError(f"The graph's store can't be opened: {error}") from error


def export_format(name: str) -> RdfFormat:
    """The format meant by "turtle", "N-Quads", "json-ld" or a file's suffix."""
    key = name.lower().replace("-", "").lstrip(".")
    try:
        return EXPORT_FORMATS[_OTHER_NAMES.get(key, key)]
    except KeyError:
        known = list(EXPORT_FORMATS)
        message = f"{name!r} is no export format: use {', '.join(known)}."
        raise BadInputError(message, field="format", suggestions=known) from None


def export(folder: Path, output: BinaryIO, rdf_format: RdfFormat) -> None:
    open_store(folder).dump(output, rdf_format, from_graph=DefaultGraph(), prefixes=PREFIXES)
