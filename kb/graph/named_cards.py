"""The cards that examples name. No other card is in the graph."""

import re
from collections.abc import Container, Iterator

from rdflib import SKOS, Graph

from corpus.records import Edition
from kb.graph.nodes import describe, new_graph
from kb.graph.terms import RC, english, example_node, thing

_WORD = re.compile(r"[\w'-]+")
_MOST_WORDS = 8


def named_cards_graph(edition: Edition, names: Container[str]) -> Graph:
    graph = new_graph()
    for rule in edition.rules:
        for place, example in enumerate(rule.examples, 1):
            for name in names_in(example, names):
                card = describe(graph, thing("card", name), RC.Card, {SKOS.prefLabel: english(name)})
                graph.add((example_node(edition.id, rule.number, place), RC.names, card))
    return graph


def names_in(text: str, names: Container[str]) -> Iterator[str]:
    """The longest name at each place. One word that opens a sentence may be just a word, such as "Sacrifice"."""
    text = text.replace("’", "'")
    words = list(_WORD.finditer(text))
    taken = 0
    for place, first in enumerate(words):
        if first.start() < taken or not first[0][0].isupper():
            continue
        opens_sentence = not re.search(r"(?:\w|[^}\w],|[a-z],) $", text[max(0, first.start() - 3) : first.start()])
        for last in reversed(words[place + opens_sentence : place + _MOST_WORDS]):
            written = text[first.start() : last.end()]
            if name := next((name for name in (written, written.removesuffix("'s")) if name in names), None):
                taken = last.end()
                yield name
                break
