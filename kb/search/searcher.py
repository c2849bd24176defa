"""Answers queries on one edition."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from corpus.cards.records import Card
from kb.cards import CardIndex
from kb.library import EditionView
from kb.search.card_names import NameTable
from kb.search.cards import card_hit, is_term, keywords_of, named_cards, text_senses
from kb.search.definitions import Glossary
from kb.search.documents import is_title, lineage, russian_wording, term_key
from kb.search.index import Index
from kb.search.lexicon import Sense, load_lexicon
from kb.search.numbers import take_numbers
from kb.search.ranking import rank
from kb.search.results import CardHit, GlossaryPage, Hit, SearchResults, Title
from kb.search.snippets import snippet
from kb.search.spelling import Speller
from kb.search.termbase import Language, load_termbase
from kb.search.words import Word, is_russian, split_words, stem

Match = Literal["number", "words", "card"]

# Beside the query's own words: the words of a card's name, each of its keywords, and its whole text.
_NAME_WORD, _KEYWORD, _CARD_TEXT = 0.3, 0.5, 1.0
_CARD_TEXT_TERMS = 12
_GLOSSARY_ENTRIES = 3


class Named(NamedTuple):
    """A card that a query seems to name."""

    card: Card
    is_sure: bool
    # Its name is a term of the game too, as "Flash" is, and the term is what was meant.
    is_term: bool


class Searcher:
    def __init__(self, view: EditionView, index: Index, glossary: Glossary, cards: CardIndex, names: NameTable) -> None:
        self._view = view
        self._index = index
        self._glossary = glossary
        self._cards = cards
        self._names = names
        self._lexicon = load_lexicon()
        self._speller = Speller([*index.words, *sorted(self._lexicon.label_words)], self._knows)
        self._contexts: dict[str, list[Title]] = {}

    def search(self, query: str, limit: int, lang: Language) -> SearchResults:
        numbers, typed = take_numbers(self._view, query)
        text, cards, name_words = self._take_cards(typed)
        repaired = self._speller.repair(text)
        is_repaired = repaired != text
        if is_repaired and not name_words:
            repaired, cards, name_words = self._take_cards(repaired)
        words = split_words(repaired)
        asked = self._lexicon.senses(words)
        senses = [*asked, *self._card_senses(cards, name_words)]
        wanted = self._wanted(senses)
        card_hits = [card_hit(named.card, self._view, self._wanted(asked)) for named in cards]
        sure = [hit for hit, named in zip(card_hits, cards, strict=True) if named.is_sure]
        found: dict[str, tuple[Match, float]] = {}
        for number, match, score in self._candidates(numbers, senses, sure, bool(asked), limit):
            found.setdefault(number, (match, score))
        return SearchResults(
            query=query,
            corrected=" ".join([*numbers, *(hit["name"] for hit in sure), *repaired.split()]) if is_repaired else None,
            edition=self._view.id,
            hits=[self._hit(number, *found[number], wanted, lang) for number in list(found)[:limit]],
            glossary=self._entries(words, lang),
            cards=card_hits,
        )

    def _knows(self, word: str) -> bool:
        term = stem(self._lexicon.key(word)) if is_russian(word) else stem(word)
        return term in self._index.terms or self._lexicon.knows(word)

    def _take_cards(self, text: str) -> tuple[str, list[Named], list[Word]]:
        """The text without the card names in it, the cards, and the names' words."""
        words = split_words(text)
        cards: dict[str, Named] = {}
        name_words: list[Word] = []
        for (first, last, names), is_sure in named_cards(self._names, text, words):
            for name in names:
                if card := self._cards.find(name, suggest=False).card:
                    cards[name] = Named(card, is_sure, is_term(words[first:last]))
            if is_sure:
                name_words += words[first:last]
                start, end = words[first].start, words[last - 1].end
                text = text[:start] + " " * (end - start) + text[end:]
        return text, list(cards.values()), name_words

    def _card_senses(self, cards: Sequence[Named], name_words: Sequence[Word]) -> list[Sense]:
        senses = [sense._replace(weight=sense.weight * _NAME_WORD) for sense in self._lexicon.senses(name_words)]
        for card in (named.card for named in cards if not named.is_term):
            keywords = keywords_of(card)
            senses += [Sense(self._lexicon.terms_of(each), _KEYWORD / len(keywords) ** 0.5, True) for each in keywords]
            telling = [sense for sense in text_senses(card) if not sense.is_part][:_CARD_TEXT_TERMS]
            senses += [Sense(sense.meanings, _CARD_TEXT / len(telling), True) for sense in telling]
        return senses

    def _wanted(self, senses: Sequence[Sense]) -> dict[str, float]:
        """The terms to mark, with how much each tells."""
        return {
            term: self._index.rarity_of(term)
            for sense in senses
            for term, sureness in sense.meanings.items()
            if sureness * sense.weight >= _NAME_WORD
        }

    def _candidates(
        self, numbers: list[str], senses: list[Sense], cards: list[CardHit], is_question: bool, limit: int
    ) -> Iterator[tuple[str, Match, float]]:
        """Rules named by number come first. The keywords of a card come next, or after a question's best answers."""
        ranked = rank(self._index, senses, limit)
        lead = 3 if is_question else 0
        yield from ((number, "number", 1.0) for number in numbers)
        yield from ((number, "words", score) for number, score in ranked[:lead])
        for card in cards:
            yield from ((keyword["rule"], "card", 0.5) for keyword in card["keywords"] if keyword["rule"])
        yield from ((number, "words", score) for number, score in ranked[lead:])
        yield from ((child, "number", 0.5) for number in numbers for child in self._view.rules[number]["children"])

    def _hit(self, number: str, match: Match, score: float, wanted: Mapping[str, float], lang: Language) -> Hit:
        text, context = self._view.text(number), self._context(number)
        shown = russian_wording(self._view, number) if lang == "ru" else None
        passage = shown or text["en"]["text"]
        places = self._index.places(number, bool(shown), wanted)
        excerpt, marks = snippet(passage, places, wanted)
        return Hit(
            rule=number,
            snippet=excerpt,
            snippet_lang="ru" if shown else "en",
            marks=marks,
            heading=" / ".join(title[lang] or title["en"] for title in context),
            context=context,
            text=text,
            match=match,
            score=round(score, 3),
        )

    def _context(self, number: str) -> list[Title]:
        if number not in self._contexts:
            above = [n for n in (number[0], *lineage(number)[:-1]) if n in self._view and is_title(self._view, n)]
            # A chapter's title is needed only where the section's says nothing.
            if len(above) > 1 and self._view.rules[above[1]]["text"] != "General" and len(above[0]) == 1:
                del above[0]
            self._contexts[number] = list(map(self._title, above))
        return self._contexts[number]

    def _title(self, number: str) -> Title:
        text = self._view.text(number)
        english = text["en"]["text"]
        russian = text["ru"]["text"] if text["ru"] else self._russian_titles.get(term_key(english).removesuffix("s"))
        return Title(number=number, en=english, ru=russian and russian[0].upper() + russian[1:])

    @cached_property
    def _russian_titles(self) -> dict[str, str]:
        concepts = [concept for concept in load_termbase().concepts.values() if not concept.is_everyday]
        names = [(name, concept) for concept in concepts for name in concept.synonyms["en"]]
        names += [(concept.preferred["en"], concept) for concept in concepts]
        return {term_key(name).removesuffix("s"): concept.preferred["ru"] for name, concept in names}

    def _entries(self, words: Sequence[Word], lang: Language) -> list[GlossaryPage]:
        """The glossary's entries for the query's rarest terms."""
        rated = {}
        for label in self._lexicon.labels(words):
            if label.last - label.first > 1 or not self._lexicon.is_stop_word(words[label.first].text):
                for concept in sorted(label.concepts, key=lambda concept: (concept.is_everyday, concept.is_keyword))[
                    :1
                ]:
                    if term := self._glossary.of(concept):
                        meanings = self._index.weigh(Sense(self._lexicon.terms_of(concept)))
                        rated[term.name] = (meanings[0].weight if meanings else float("inf"), term)
        best = sorted(rated.values(), key=lambda pair: -pair[0])[:_GLOSSARY_ENTRIES]
        return [self._glossary.page(term, lang, []) for _, term in best]
