"""Writing and reading a graph a node at a time."""

import gzip
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path

from rdflib import RDF, Graph, Literal, URIRef

from kb.graph.layout import TRIPLES

Value = str | int | None

# Numbers and flags recur, and a literal is slow to make.
_literal = lru_cache(4096, typed=True)(Literal)


def new_graph() -> Graph:
    # The store without contexts, which is about twice as fast to fill.
    return Graph(store="SimpleMemory")


def describe(
    graph: Graph, node: URIRef, kind: URIRef | None, properties: Mapping[URIRef, Value | Iterable[Value]]
) -> URIRef:
    """States a node's type and properties. A plain value becomes a literal, a list several values, None nothing."""
    if kind is not None:
        graph.add((node, RDF.type, kind))
    for name, values in properties.items():
        # Every term that we use is a string. Asking for `Node` is far slower, since it is an abstract class.
        for value in (values,) if values is None or isinstance(values, str | int) else values:
            if value is not None:
                graph.add((node, name, value if type(value) in (URIRef, Literal) else _literal(value)))  # type: ignore[arg-type]
    return node


def triples_of(graph: Graph) -> bytes:
    return graph.serialize(format="nt", encoding="utf-8")


def save(graph: Graph, folder: Path) -> None:
    (folder / TRIPLES).write_bytes(gzip.compress(triples_of(graph), compresslevel=1, mtime=0))


class Nodes:
    """A graph's statements as plain strings, gathered in one pass."""

    def __init__(self, graph: Graph) -> None:
        self._values: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._by_type: dict[str, list[str]] = defaultdict(list)
        type_ = str(RDF.type)
        for subject, predicate, value in graph:
            name = str(predicate)
            if name == type_:
                self._by_type[str(value)].append(str(subject))
            else:
                language = getattr(value, "language", None)
                self._values[str(subject), f"{name}@{language}" if language else name].append(str(value))

    def of_type(self, kind: URIRef) -> list[str]:
        return sorted(self._by_type.get(str(kind), ()))

    def all(self, node: str, name: URIRef, lang: str | None = None) -> list[str]:
        return self._values.get((node, f"{name}@{lang}" if lang else str(name)), [])

    def one(self, node: str, name: URIRef, lang: str | None = None) -> str:
        return self.all(node, name, lang)[0]

    def maybe(self, node: str, name: URIRef, lang: str | None = None) -> str | None:
        return next(iter(self.all(node, name, lang)), None)

    def ordered(self, nodes: Iterable[str], by: URIRef) -> list[str]:
        return sorted(nodes, key=lambda node: int(self.one(node, by)))
