"""For a question that got no verdict: the rules and the official ruling that are likeliest to answer it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from corpus.cards.records import Card, OfficialRuling
from kb.library import EditionView
from kb.questions.lexemes import Lexed
from kb.questions.themes import themes_of
from kb.search.cards import card_hit, terms_in
from kb.search.documents import defining_rule
from kb.search.lexicon import load_lexicon
from kb.search.numbers import take_numbers
from kb.search.results import CardHit, Hit
from kb.search.searcher import Searcher
from kb.search.words import Word
from ontology.messages import Lang

# The share of a question's weight that a ruling must hold to be put before the rules.
_TELLING_SHARE = 0.35
_USUAL_LENGTH, _MOST_WORDS = 25, 8
MOST_CARDS = 8
_HITS, _CANDIDATES = 5, 20
# What the best match of words weighs against a theme.
_BESIDE_CARDS, _ALONE = 0.5, 1.2
_FAR_AFIELD = 0.4


class Passages(NamedTuple):
    hits: list[Hit]
    cards: list[CardHit]
    ruling: tuple[Card, OfficialRuling] | None


def telling_ruling(
    cards: Sequence[Card], words: Sequence[Word], wanted: Mapping[str, float]
) -> tuple[Card, OfficialRuling] | None:
    """By how much of the question it holds. One that names another of the cards is about this very meeting."""
    senses = {frozenset(each.meanings.keys() & wanted.keys()) for each in load_lexicon().senses(words)} - {frozenset()}
    weights = {sense: max(wanted[term] for term in sense) for sense in senses}
    # A long question has more words than any ruling could hold.
    total = sum(sorted(weights.values())[-_MOST_WORDS:]) or 1.0

    def share(card: Card, ruling: OfficialRuling) -> float:
        terms = terms_in(ruling.text)
        held = sum(weight for sense, weight in weights.items() if not sense.isdisjoint(terms)) / total
        meets = any(other.faces[0].name in ruling.text for other in cards if other is not card)
        return held * min(1.0, (_USUAL_LENGTH / max(len(terms), 1)) ** 0.25) + meets

    scored = [(share(card, ruling), card, ruling) for card in cards for ruling in card.rulings]
    best = max(scored, key=lambda each: each[0], default=None)
    return best[1:] if best and best[0] >= _TELLING_SHARE else None


def _is_far_afield(number: str, lexed: Lexed) -> bool:
    """The list of predefined tokens, and the rules of variants, share many words with any story."""
    has_a_setting = any("setting" in each.senses or each.senses.get("thing") == "commander" for each in lexed.lexemes)
    return number.startswith(("111.10", "100.")) or (number.startswith(("8", "9")) and not has_a_setting)


def rules_for(searcher: Searcher, view: EditionView, words: Sequence[Word], lexed: Lexed) -> list[tuple[str, float]]:
    """By the question's themes, its words and its cards' texts. With no card named, the words tell most."""
    cards = list({each.card.name: each.card for each in lexed.cards}.values())
    scores: dict[str, float] = defaultdict(float)
    for reference, weight in themes_of(lexed):
        if number := defining_rule(view, view.cite(reference).number):
            scores[number] = max(scores[number], weight)
    ranked = searcher.ranked(words, cards, _CANDIDATES)
    weight = _BESIDE_CARDS if cards else _ALONE
    for number, score in ranked:
        scores[number] += (
            weight * (score / ranked[0][1]) ** 2 * (_FAR_AFIELD if cards and _is_far_afield(number, lexed) else 1)
        )
    return sorted(scores.items(), key=lambda each: -each[1])


def passages_for(
    searcher: Searcher, view: EditionView, question: str, words: Sequence[Word], lexed: Lexed, lang: Lang
) -> Passages:
    """`words` are the question's without the names of its cards."""
    named = (*lexed.cards, *(each for _, cards in lexed.ambiguous for each in cards))
    cards = list({each.card.name: each.card for each in named}.values())[:MOST_CARDS]
    wanted = searcher.weights_of(words)
    ranked = dict.fromkeys(take_numbers(view, question)[0], 1.0) | dict(rules_for(searcher, view, words, lexed))
    hits = searcher.hits_at(list(ranked.items())[:_HITS], wanted, lang)
    return Passages(hits, [card_hit(card, view, wanted) for card in cards], telling_ruling(cards, words, wanted))
