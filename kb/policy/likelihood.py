"""Whether a question is on tournament policy or on the rules of the game."""

import math

from kb.search.lexicon import load_lexicon
from kb.search.policy.searcher import PolicySearcher, Query
from kb.search.words import STOP_WORDS, split_words

# Log odds, rounded from a logistic regression on model-labelled questions of both kinds.
_FIT, _POLICY_TERM, _OCCASION, _CARD, _GAME_TERMS, _LENGTH, _PRIOR = 6.5, 1.8, 3.0, -1.8, -4.0, 1.0, -6.0
_MOST_COUNTED = 2
# The rules of the game know no penalties, so a word for one all but settles it.
_OF_PENALTIES, _PENALTY_TERM = {"penalty", "infraction", "game-loss", "match-loss", "disqualification"}, 3.5
# From the first, sections are worth showing. From the second, the answer is given as one on policy.
POSSIBLY, SURELY = -3.2, 1.0


def odds_of_policy(searcher: PolicySearcher, query: Query, question: str, cards: int) -> float:
    schemes = [searcher.concepts[concept]["scheme"] for concept in query.concepts()]
    words = split_words(question)
    shared = [(each.start, each.end) for each in query.terms if each.term[0] == "#"]
    game_terms = sum(
        last - first
        for first, last, concepts in load_lexicon().labels(words)
        if not any(concept.is_everyday for concept in concepts)
        and not any(start <= words[first].start < end for start, end in shared)
    )
    return (
        _PRIOR
        + _FIT * max(query.scores.values(), default=0)
        + _POLICY_TERM * min(schemes.count("infractions") + schemes.count("policyTerms"), _MOST_COUNTED)
        + _PENALTY_TERM * bool(query.concepts() & _OF_PENALTIES)
        + _OCCASION * min(schemes.count("occasions"), _MOST_COUNTED)
        + _CARD * min(cards, _MOST_COUNTED)
        + _GAME_TERMS * game_terms / max(sum(word.text not in STOP_WORDS for word in words), 1)
        # A long story covers less of any one section.
        + _LENGTH * math.log(max(len(words), 1))
    )
