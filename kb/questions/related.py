"""The rules, card texts and official rulings that bear on a question, whether it was understood or not."""

from kb.library import EditionView, Library
from kb.questions.lexemes import Lexed
from kb.rulings.words import Lang
from kb.search import LONGEST_QUERY, search
from kb.search.cards import card_hit
from kb.search.lexicon import load_lexicon
from kb.search.loading import searcher_of
from kb.search.results import CardHit, Hit
from kb.search.words import split_words

_HITS = 5
_HITS_BESIDE_A_VERDICT = 3
_MOST_CARDS = 8


def related_to(
    library: Library, view: EditionView, question: str, lexed: Lexed, lang: Lang
) -> tuple[list[Hit], list[CardHit]]:
    # What is asked stands at the end of a long question.
    found = search(library, view.id, question.strip()[-LONGEST_QUERY:], _HITS, lang)
    searched = {hit["name"]: hit for hit in found["cards"]}
    named = dict.fromkeys(
        each.card for each in (*lexed.cards, *(each for _, cards in lexed.ambiguous for each in cards))
    )
    missing = [card for card in list(named)[:_MOST_CARDS] if card.name not in searched]
    if missing:
        wanted = {term: 1.0 for sense in load_lexicon().senses(split_words(question)) for term in sense.meanings}
        searched |= {card.name: card_hit(card, view, wanted) for card in missing}
    names = [card.name for card in named if card.name in searched]
    # Search takes more words for names than the reader dares to, which helps only where the reader failed.
    names += [name for name in searched if name not in names and lexed.strange]
    return found["hits"], [searched[name] for name in names[:_MOST_CARDS]]


def beside_a_verdict(
    library: Library, view: EditionView, question: str, lexed: Lexed, lang: Lang
) -> tuple[list[Hit], list[CardHit]]:
    """The chain has the rules that matter, so a quicker search will do."""
    names = [each.span for each in lexed.lexemes if each.named]
    words = [word for word in split_words(question) if not any(start <= word.start < end for start, end in names)]
    cards = list({each.card.name: each.card for each in lexed.cards}.values())[:_MOST_CARDS]
    return searcher_of(library, view).beside(words, cards, _HITS_BESIDE_A_VERDICT, lang)
