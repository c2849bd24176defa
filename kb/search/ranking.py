"""Orders an edition's rules for a query."""

from collections.abc import Sequence
from itertools import chain, islice
from operator import itemgetter

import numpy as np

from kb.search.index import Floats, Index, Meaning, pair_code
from kb.search.lexicon import Sense

# A score is the share of the query that a rule's fields cover, plus these for nearness and the closest phrase.
PAIRS, PHRASE = 0.25, 0.5
# How much it matters that a phrase says no more than the query.
PHRASE_FIT = 0.45
# The factor for a rule of a keyword or variant that the query doesn't name.
OFF_TOPIC = 0.72
# The factor for each better hit under the same rule.
CROWDING = 0.94
_PAIRED_MEANINGS = 3
_CANDIDATES = 30


def rank(index: Index, senses: Sequence[Sense], limit: int) -> list[tuple[str, float]]:
    """Rule numbers with their scores, best first."""
    weighed = [(sense, meanings) for sense in _distinct(senses) if (meanings := index.weigh(sense))]
    if not weighed or not index.numbers:
        return []
    rules, phrases = len(index.numbers), len(index.phrase_rules)
    mass = sum(meanings[0].weight for _, meanings in weighed)
    matched = np.zeros(index.row_count, np.float32)
    for _, meanings in weighed:
        _add_best(matched, index, meanings)
    scores = matched[:rules] / mass
    scores += PHRASE * _closest_phrases(index, matched[rules : rules + phrases], mass)
    scores += PAIRS * _nearness(index, [meanings for sense, meanings in weighed if not sense.is_part])
    topics = np.where(matched[rules + phrases :] > 1, 1, OFF_TOPIC)
    topics[0] = 1
    scores *= index.priors * topics.take(index.topics)
    return _varied(index, scores, limit)


def _distinct(senses: Sequence[Sense]) -> list[Sense]:
    """A word said twice counts once, at its greater weight."""
    distinct: dict[tuple[str, ...], Sense] = {}
    for sense in senses:
        key = tuple(sense.meanings)
        if key not in distinct or distinct[key].weight < sense.weight:
            distinct[key] = sense
    return list(distinct.values())


def _add_best(matched: Floats, index: Index, meanings: Sequence[Meaning]) -> None:
    """Adds to each row the best of a word's meanings that it has."""
    best = matched if len(meanings) == 1 else np.zeros_like(matched)
    for term, weight in meanings:
        span = slice(index.starts[term], index.starts[term + 1])
        rows, weights = index.rows[span].astype(np.intp), index.weights[span] * weight
        if best is matched:
            matched[rows] += weights
            return
        np.maximum.at(best, rows, weights)
    matched += best


def _closest_phrases(index: Index, matched: Floats, mass: float) -> Floats:
    closest = np.zeros(len(index.numbers), np.float32)
    found = (matched > 0).nonzero()[0]
    shared = matched[found]
    fit = np.minimum(shared / index.phrase_mass[found], 1) ** PHRASE_FIT
    np.maximum.at(closest, index.phrase_rules[found].astype(np.intp), shared / mass * fit * index.phrase_trust[found])
    return closest


def _nearness(index: Index, run: Sequence[Sequence[Meaning]]) -> Floats:
    """The share of the query's neighbouring words that are neighbours in each rule too."""
    nearness = np.zeros(len(index.numbers), np.float32)
    neighbours = [(one, other) for place, one in enumerate(run) for other in run[place + 1 : place + 3]]
    total = sum(one[0].weight + other[0].weight for one, other in neighbours)
    count = len(index.terms)
    codes = [
        [pair_code(a.term, b.term, count) for a in one[:_PAIRED_MEANINGS] for b in other[:_PAIRED_MEANINGS]]
        for one, other in neighbours
    ]
    # Of the stored type, or NumPy would convert all the stored codes instead.
    sought = np.fromiter(chain.from_iterable(codes), index.pairs.dtype)
    starts, ends = index.pairs.searchsorted(sought), index.pairs.searchsorted(sought, "right")
    spans = zip(starts.tolist(), ends.tolist(), strict=True)
    for (one, other), own in zip(neighbours, codes, strict=True):
        if found := [index.pair_rows[start:end] for start, end in islice(spans, len(own)) if start < end]:
            nearness[np.concatenate(found, dtype=np.intp)] += (one[0].weight + other[0].weight) / total
    return nearness


def _varied(index: Index, scores: Floats, limit: int) -> list[tuple[str, float]]:
    count = min(limit + _CANDIDATES, len(scores))
    negatives = -scores
    rows = negatives.argpartition(count - 1)[:count]
    seen: dict[str, int] = {}
    hits = []
    for negative, row in sorted(zip(negatives[rows].tolist(), rows.tolist(), strict=True)):
        if negative < 0:
            family = index.numbers[row].rstrip("abcdefghijklmnopqrstuvwxyz")
            better = seen[family] = seen.get(family, -1) + 1
            hits.append((index.numbers[row], -negative * CROWDING**better))
    return sorted(hits, key=itemgetter(1), reverse=True)[:limit]
