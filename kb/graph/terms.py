"""The namespaces, and the stable IRI of each kind of thing."""

from functools import lru_cache, partial
from urllib.parse import quote

from rdflib import Literal, Namespace, URIRef
from rdflib.namespace import XSD

from kb.graph.layout import slug
from ontology import PREFIXES, TERMS, THINGS


class _Terms:
    """A namespace that makes each of its terms once: rdflib's own checks the IRI at every use."""

    def __getattr__(self, name: str) -> URIRef:
        term = self.__dict__[name] = URIRef(TERMS + name)
        return term


RC = _Terms()
ELI = Namespace(PREFIXES["eli"])
RULEBOOK = URIRef(f"{THINGS}cr")
_quoted = lru_cache(8192)(partial(quote, safe=""))


def thing(*path: str) -> URIRef:
    return URIRef(THINGS + "/".join(map(_quoted, path)))


def below(node: URIRef, *path: str | int) -> URIRef:
    return URIRef("/".join([node, *map(_quoted, map(str, path))]))


def edition_node(edition: str) -> URIRef:
    return URIRef(f"{RULEBOOK}/{edition}")


def rule_node(edition: str, number: str) -> URIRef:
    return URIRef(f"{RULEBOOK}/{edition}/{number}")


def example_node(edition: str, number: str, position: int) -> URIRef:
    return URIRef(f"{RULEBOOK}/{edition}/{number}/example/{position}")


def glossary_node(edition: str, term: str) -> URIRef:
    return below(edition_node(edition), "glossary", slug(term))


def number_of(rule: str) -> str:
    """The number in a rule node's IRI."""
    return str(rule).rpartition("/")[2]


def english(text: str) -> Literal:
    return Literal(text, lang="en")


def russian(text: str) -> Literal:
    return Literal(text, lang="ru")


def day(iso_date: str) -> Literal:
    return Literal(iso_date, datatype=XSD.date)
