"""Which official ruling of a named card answers a question better than any rule, if one does."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from corpus.cards.records import Card, OfficialRuling
from kb.library import EditionView
from kb.questions.ranking.asked import Asked
from kb.search.cards import terms_in, text_senses
from kb.search.lexicon import load_lexicon

if TYPE_CHECKING:
    from kb.search.searcher import Searcher

# Beside a word of the sentence that asks: a word of the story, and one that the ruling's own card has.
_IN_THE_STORY, _ON_THE_CARD = 0.4, 0.6
# Beside all of the question: all of another card's text, all of a sure rule's summary, and another card's name.
_OTHER_CARD, _RULE, _NAME = 0.25, 0.8, 0.5
# The factor for a card that the sentence that asks doesn't name.
_BYSTANDER = 0.85
# The powers of how much of a ruling is on the matter at hand, and of how short it is.
_FIT, _BREVITY = 0.5, 0.2
# The score that puts a ruling before the rules, and how much more it takes against a sure rule.
_TELLING, _AGAINST_A_RULE = 0.15, 0.18
_USUAL_LENGTH, _MOST_WORDS, _LEAST_WEIGHT, _RULES = 22, 7, 12.0, 3


class Telling(NamedTuple):
    score: float
    card: Card
    ruling: OfficialRuling


def _said(asked: Asked, searcher: "Searcher") -> dict[frozenset[str], float]:
    """The terms that each word may stand for, with the word's share of the question."""
    rarity = searcher.weights_of(asked.whole.words)
    said = {}
    for part, share in ((asked.whole, _IN_THE_STORY), (asked.asking, 1.0)):
        for sense in load_lexicon().senses(part.words):
            if terms := frozenset(sense.meanings.keys() & rarity.keys()):
                said[terms] = share * sense.weight * min(rarity[term] for term in terms)
    # A long question has more words than any ruling could hold, and one common word is not all of a short one.
    total = max(sum(sorted(said.values())[-_MOST_WORDS:]), _LEAST_WEIGHT)
    return {terms: weight / total for terms, weight in said.items()}


@lru_cache(512)
def _printed(card: Card) -> frozenset[str]:
    return frozenset(term for sense in text_senses(card) for term in sense.meanings)


def _share(terms: frozenset[str], held: frozenset[str]) -> float:
    """Two more than there are, so that one word of a short text isn't all of it."""
    return len(terms & held) / (len(terms) + 2)


def _names_another(ruling: OfficialRuling, card: Card, cards: Sequence[Card]) -> bool:
    faces = (other.faces[0] for other in cards if other.faces[0].name not in card.name)
    return any(face.name in ruling.text and "Basic" not in face.type_line for face in faces)


def _scored(
    asked: Asked, rules: Sequence[tuple[str, float]], searcher: "Searcher", view: EditionView
) -> Iterator[Telling]:
    """By what it holds of the question, the other cards and the likeliest rules, and by how little else it holds."""
    cards, said = asked.whole.cards, _said(asked, searcher)
    lines = ((view.summary(number), score) for number, score in rules[:_RULES])
    summaries = [(terms_in(line["en"]), score) for line, score in lines if line]
    names = (terms_in(f"{face.name} {face.type_line}") for card in cards for face in card.faces)
    at_hand = frozenset().union(*said, *map(_printed, cards), *names, *(terms for terms, _ in summaries))
    for card in cards:
        own = _printed(card)
        others = [_printed(other) - own for other in cards if other is not card]
        # Every ruling repeats its card's words.
        weights = {terms: weight * (1 if terms.isdisjoint(own) else _ON_THE_CARD) for terms, weight in said.items()}
        for ruling in card.rulings:
            held = terms_in(ruling.text)
            score = sum(weight for terms, weight in weights.items() if not terms.isdisjoint(held))
            score += _OTHER_CARD * max((_share(terms, held) for terms in others), default=0)
            score += _RULE * max((odds * _share(terms, held) for terms, odds in summaries), default=0)
            score *= _share(held, at_hand) ** _FIT * min(1.0, (_USUAL_LENGTH / (len(held) or 1)) ** _BREVITY)
            score *= 1 if card in asked.asking.cards else _BYSTANDER
            yield Telling(score + _NAME * _names_another(ruling, card, cards), card, ruling)


def telling_ruling(
    asked: Asked, rules: Sequence[tuple[str, float]], searcher: "Searcher", view: EditionView
) -> Telling | None:
    """`rules` are the likeliest, with their scores. The surer the first is, the better a ruling must be."""
    if not any(card.rulings for card in asked.whole.cards):
        return None
    best = max(_scored(asked, rules, searcher, view), key=lambda each: each.score, default=None)
    return best if best and best.score >= _TELLING + _AGAINST_A_RULE * (rules[0][1] if rules else 0) else None
