"""Works out an edition's index: BM25 over several fields, with players' phrases as small documents of their own."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, chain

import numpy as np

from kb.cards.packed import packed
from kb.search.documents import KEYWORD_SECTIONS, Document
from kb.search.index import Index, pair_code, weigh
from kb.search.lexicon import Lexicon, Meanings, Sense
from kb.search.snippets import find_places
from kb.search.words import is_russian, plain_words, split_words

# What one occurrence counts for in each field; in the rule's own text it counts for about 1.
HEADING, PHRASE, DEFINITION, RETELLING, PARENT, EXAMPLE = 1.6, 0.9, 0.4, 0.4, 0.2, 0.2
OPENING = 0.8
SATURATION = 0.8
LENGTH_EFFECT = 0.55
ASKED_PRIOR, MAIN_PRIOR, ROUTINE_PRIOR = 1.08, 1.03, 0.8
# Terms this many words apart, stop words aside, are a pair.
_NEAR = 2
_USUAL_LENGTH = 28
_OPENING_TERMS = 16
_COMMON_WORD = 2
# From these sections on, each is of interest only to those who name it; so is each keyword.
_FIRST_SPECIAL_SECTION = "705"
_SPECIAL_SECTIONS = ("123", "309", "310", "311", "312", "313", "314", "315", "407", *KEYWORD_SECTIONS)
_GENERAL_SECTIONS = ("707", "732", "733")

Bag = dict[str, float]


def make_index(documents: Sequence[Document], lexicon: Lexicon) -> Index:
    reader = _Reader(lexicon)
    bags = [reader.weights(document) for document in documents]
    counts = Counter(chain.from_iterable(bags))
    phrases = [
        (row, senses, 1.0)
        for row, document in enumerate(documents)
        for phrase in dict.fromkeys((*document.phrases, *document.names))
        if (senses := reader.senses(phrase))
    ]
    # A rule's opening stands in for a phrase, so that rules which nobody wrote one for aren't crowded out.
    phrases += [(row, senses, OPENING) for row, each in enumerate(documents) if (senses := reader.opening(each))]
    topics = {topic: place for place, topic in enumerate(dict.fromkeys(["", *map(_topic, documents)]))}
    rows = [*bags, *(_bag(senses) for _, senses, _ in phrases), *(_bag(reader.senses(topic)) for topic in topics)]
    postings: dict[str, dict[int, float]] = defaultdict(dict)
    for row, bag in enumerate(rows):
        for term, weight in bag.items():
            postings[term][row] = weight
    terms = {term: place for place, term in enumerate(postings)}
    rarity = [math.log(1 + len(documents) / (counts[term] + 4)) for term in terms]
    # These two are gathered in arrays: as tuples they would take most of a server's spare memory.
    codes = [
        np.fromiter({pair_code(terms[a], terms[b], len(terms)) for a, b in reader.pairs(document)}, np.int64)
        for document in documents
    ]
    pairs = np.concatenate([np.zeros(0, np.int64), *codes])
    by_code = pairs.argsort(kind="stable")
    places = [
        np.array([(start, end, terms[t]) for start, end, t in find_places(text, lexicon) if t in terms], np.int32)
        for document in documents
        for text in document.shown
    ]
    masses = (sum(weigh(sense, terms, rarity)[0].weight for sense in senses) for _, senses, _ in phrases)
    return Index(
        numbers=[document.number for document in documents],
        terms=terms,
        words=_common_words(documents),
        topic_count=len(topics),
        russian_keys=np.frombuffer(packed(_russian_keys(documents, lexicon)), np.uint8),
        starts=np.array([0, *accumulate(map(len, postings.values()))], np.int64),
        rows=np.fromiter(chain.from_iterable(postings.values()), np.int64),
        weights=np.fromiter(chain.from_iterable(found.values() for found in postings.values()), np.float32),
        rarity=np.array(rarity, np.float32),
        pairs=pairs[by_code].astype(np.min_scalar_type(len(terms) ** 2)),
        pair_rows=np.repeat(np.arange(len(codes), dtype=np.int64), np.fromiter(map(len, codes), np.int64))[by_code],
        phrase_rules=np.array([row for row, _, _ in phrases], np.int64),
        phrase_mass=np.fromiter(masses, np.float32),
        phrase_trust=np.array([trust for _, _, trust in phrases], np.float32),
        priors=np.fromiter(map(_prior, documents), np.float32),
        topics=np.array([topics[_topic(document)] for document in documents], np.int64),
        place_starts=np.array([0, *accumulate(map(len, places))], np.int64),
        place_rows=np.concatenate([np.zeros((0, 3), np.int32), *(found.reshape(-1, 3) for found in places)]),
    )


class _Reader:
    """Reads each text once, though headings and parents come up again and again."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.senses = cache(lambda text: lexicon.senses(split_words(text)))
        self._terms = cache(lambda text: [terms for terms in lexicon.terms(split_words(text)) if terms])
        self._counts = cache(self._count)

    def weights(self, document: Document) -> Bag:
        counts: Bag = defaultdict(float)
        fields = [(document.text, 1.0), (document.parent_text, PARENT), (document.examples, EXAMPLE)]
        fields += [(text, DEFINITION) for text in document.definitions]
        fields += [(text, RETELLING) for text in document.retellings]
        for text, weight in fields:
            for term, count in self._counts(text).items():
                counts[term] += weight * count
        for texts, weight in ((document.headings, HEADING), (document.phrases + document.names, PHRASE)):
            for term, sureness in _bag([sense for text in texts for sense in self.senses(text)]).items():
                counts[term] += weight * sureness
        return {term: count / (count + SATURATION) for term, count in counts.items()}

    def opening(self, document: Document) -> list[Sense]:
        places = self._terms(document.text.partition(". ")[0])[:_OPENING_TERMS]
        return [Sense({term: 1.0}) for term in dict.fromkeys(chain.from_iterable(places))]

    def pairs(self, document: Document) -> Iterator[tuple[str, str]]:
        runs = [self._terms(document.text)]
        runs += [[_surest(s.meanings) for s in self.senses(phrase) if not s.is_part] for phrase in document.phrases]
        for run in runs:
            for place, terms in enumerate(run):
                for others in run[place + 1 : place + 1 + _NEAR]:
                    yield from ((one, other) for one in terms for other in others if one != other)

    def _count(self, text: str) -> Bag:
        counts: Bag = defaultdict(float)
        if is_russian(text):
            places = [_surest(sense.meanings) for sense in self._lexicon.senses(split_words(text))]
        else:
            places = self._terms(text)
        each = 1 / (1 - LENGTH_EFFECT + LENGTH_EFFECT * len(places) / _USUAL_LENGTH)
        for term in chain.from_iterable(places):
            counts[term] += each
        return counts


def _surest(meanings: Meanings) -> list[str]:
    return [term for term, sureness in meanings.items() if sureness == 1]


def _bag(senses: Sequence[Sense]) -> Bag:
    bag: Bag = {}
    for sense in senses:
        for term, sureness in sense.meanings.items():
            # The words of an idiom say little of a text: "first strike" isn't about being first.
            bag[term] = max(bag.get(term, 0), sureness**2 * (min(1, 2 * sense.weight) if sense.is_part else 1))
    return bag


def _topic(document: Document) -> str:
    section = document.number[:3]
    is_special = section in _SPECIAL_SECTIONS or (
        section >= _FIRST_SPECIAL_SECTION and section not in _GENERAL_SECTIONS
    )
    return " . ".join(document.headings) if is_special else ""


def _prior(document: Document) -> float:
    if document.phrases:
        return ASKED_PRIOR * (MAIN_PRIOR if document.is_main else 1)
    return ROUTINE_PRIOR if document.is_routine else 1


def _russian_keys(documents: Sequence[Document], lexicon: Lexicon) -> dict[str, str]:
    texts = {text for each in documents for text in (*each.retellings, *each.phrases) if is_russian(text)}
    words = lexicon.label_words.union(*map(plain_words, texts))
    return {word: lexicon.key(word) for word in sorted(words) if is_russian(word)}


def _common_words(documents: Sequence[Document]) -> list[str]:
    texts = (text for document in documents for text in (document.text, *document.phrases, *document.headings))
    counts = Counter(chain.from_iterable(map(plain_words, texts)))
    return [word for word, count in counts.most_common() if count >= _COMMON_WORD and word.isalpha()]
