"""Answers queries on one edition."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from corpus.cards.records import Card
from corpus.numbers import parent_of
from kb.cards import CardIndex
from kb.library import EditionView
from kb.search.card_names import NameTable
from kb.search.cards import card_hit, is_term, keywords_of, misspelt_name, named_cards, text_senses
from kb.search.definitions import Glossary, in_language
from kb.search.documents import russian_wording
from kb.search.index import Index
from kb.search.lexicon import Sense, load_lexicon
from kb.search.numbers import take_numbers
from kb.search.once import once
from kb.search.ranking import rank
from kb.search.results import CardHit, GlossaryPage, Hit, SearchResults, Title
from kb.search.snippets import snippet
from kb.search.spelling import Speller, switch_layout
from kb.search.termbase import LANGUAGES, Concept, Language, load_termbase
from kb.search.titles import titles_above
from kb.search.words import Word, is_russian, split_words, stem

Match = Literal["number", "words", "card"]

# Beside the query's own words: the words of a card's name, each of its keywords, and its whole text.
_NAME_WORD, _KEYWORD, _CARD_TEXT = 0.3, 0.5, 1.0
_CARD_TEXT_TERMS = 12
_GLOSSARY_ENTRIES = 3
_LONGEST_NAME = 4


class Named(NamedTuple):
    """A card that a query seems to name."""

    card: Card
    is_sure: bool
    # Its name is a term of the game too, as "Flash" is, and the term is what was meant.
    is_term: bool


def _is_written_as_a_name(text: str) -> bool:
    """A slip may make a word that the rules have, as in «Ангел серы»."""
    words = split_words(text)
    return 1 < len(words) < _LONGEST_NAME and text[words[0].start].isupper() and not is_term(words)


class Searcher:
    def __init__(self, view: EditionView, index: Index, glossary: Glossary, cards: CardIndex, names: NameTable) -> None:
        self._view = view
        self._index = index
        self._glossary = glossary
        self._cards = cards
        self._names = names
        self._lexicon = load_lexicon()
        self._contexts: dict[str, tuple[list[Title], dict[Language, str]]] = {}
        self._terms: dict[str, tuple[float, GlossaryPage] | None] = {}
        self._speller = once(lambda: Speller([*index.words, *sorted(self._lexicon.label_words)], self._knows))

    def prepare(self) -> None:
        """Works out the parts of answers that no query changes."""
        self._speller()
        self._lexicon.prepare()
        for number in self._index.numbers:
            self._view.text(number)
            self._context(number)
        for concept in load_termbase().concepts.values():
            self._term(concept)

    def search(self, query: str, limit: int, lang: Language) -> SearchResults:
        numbers, typed = take_numbers(self._view, query)
        text, cards = self._take_cards(typed)
        repaired = self._speller().repair(text)
        # Part of a misspelt name may be another card's whole name, as "Serra" is.
        is_near_a_name = self._may_be_name(repaired) or (repaired != text if cards else _is_written_as_a_name(text))
        if is_near_a_name and (name := self._as_name(typed)):
            repaired, cards = name, []
        is_repaired = repaired != text
        if is_repaired:
            repaired, cards = self._take_cards(
                " ".join([*(each.card.name for each in cards if each.is_sure), repaired])
            )
        words = split_words(repaired)
        asked = self._lexicon.senses(words)
        senses = [*asked, *self._card_senses(cards)]
        wanted = self._wanted(senses)
        card_hits = [card_hit(named.card, self._view, self._wanted(asked)) for named in cards]
        sure = [hit for hit, named in zip(card_hits, cards, strict=True) if named.is_sure]
        return SearchResults(
            query=query,
            corrected=" ".join([*numbers, *(hit["name"] for hit in sure), *repaired.split()]) if is_repaired else None,
            edition=self._view.id,
            hits=self._hits(self._candidates(numbers, senses, sure, bool(asked), limit), wanted, limit, lang),
            glossary=self._entries(words, lang),
            cards=card_hits,
            policy=[],
        )

    def ranked(self, words: Sequence[Word], cards: Sequence[Card], limit: int) -> list[tuple[str, float]]:
        """Rules with their scores, by these words and by the texts of these cards."""
        senses = [*self._lexicon.senses(words), *self._card_senses([Named(card, True, False) for card in cards])]
        return rank(self._index, senses, limit)

    def weights_of(self, words: Sequence[Word]) -> dict[str, float]:
        return self._wanted(self._lexicon.senses(words))

    def hits_at(self, ranked: Sequence[tuple[str, float]], wanted: Mapping[str, float], lang: Language) -> list[Hit]:
        return self._hits(((number, "words", score) for number, score in ranked), wanted, len(ranked), lang)

    def _hits(
        self, candidates: Iterator[tuple[str, Match, float]], wanted: Mapping[str, float], limit: int, lang: Language
    ) -> list[Hit]:
        found: dict[str, tuple[Match, float]] = {}
        for number, match, score in candidates:
            found.setdefault(number, (match, score))
        marked = self._index.ids_of(wanted)
        return [self._hit(number, *found[number], wanted, marked, lang) for number in list(found)[:limit]]

    def _knows(self, word: str) -> bool:
        term = stem(self._lexicon.key(word)) if is_russian(word) else stem(word)
        return term in self._index.terms or self._lexicon.knows(word)

    def _may_be_name(self, text: str) -> bool:
        """Whether a query is short, and strange enough to be worth the milliseconds that near names cost."""
        words = split_words(text)
        strange = sum(not self._knows(word.text) for word in words)
        return strange > 0 and len(words) <= min(_LONGEST_NAME, 2 * strange)

    def _as_name(self, text: str) -> str | None:
        switched = switch_layout(text)
        if self._cards.find(switched, suggest=False).card:
            return switched
        return misspelt_name(self._cards, text)

    def _take_cards(self, text: str) -> tuple[str, list[Named]]:
        """The text without what are surely card names, and the cards."""
        words = split_words(text)
        cards: dict[str, Named] = {}
        for (first, last, names), is_sure in named_cards(self._names, text, words):
            for name in names:
                if card := self._cards.find(name, suggest=False).card:
                    cards[name] = Named(card, is_sure, is_term(words[first:last]))
            if is_sure:
                start, end = words[first].start, words[last - 1].end
                text = text[:start] + " " * (end - start) + text[end:]
        return text, list(cards.values())

    def _card_senses(self, cards: Sequence[Named]) -> list[Sense]:
        senses: list[Sense] = []
        for card in (named.card for named in cards if not named.is_term):
            # Rules and players' phrases name some cards, but the "Strike" of a name isn't the rules' word.
            own = [word for word in split_words(card.name) if not self._lexicon.knows(word.text)]
            senses += [Sense(sense.meanings, _NAME_WORD, True) for sense in self._lexicon.senses(own)]
            senses += self._keyword_senses(card)
            telling = [sense for sense in text_senses(card) if not sense.is_part][:_CARD_TEXT_TERMS]
            senses += [Sense(sense.meanings, _CARD_TEXT / len(telling), True) for sense in telling]
        return senses

    def _keyword_senses(self, card: Card) -> list[Sense]:
        keywords = keywords_of(card)
        return [Sense(self._lexicon.terms_of(each), _KEYWORD / len(keywords) ** 0.5, True) for each in keywords]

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

    def _hit(
        self,
        number: str,
        match: Match,
        score: float,
        wanted: Mapping[str, float],
        marked: Mapping[int, str],
        lang: Language,
    ) -> Hit:
        text, (context, headings) = self._view.text(number), self._context(number)
        shown = russian_wording(self._view, number) if lang == "ru" else None
        passage = shown or text["en"]["text"]
        source: Literal["official", "translation", "digest"] = text["en"]["source"]
        if shown and (russian := text["ru"]):
            source = russian["source"] if russian["status"] == "current" else "digest"
        places = self._index.places(number, bool(shown), marked)
        excerpt, marks = snippet(passage, places, wanted)
        return Hit(
            rule=number,
            snippet=excerpt,
            snippet_lang="ru" if shown else "en",
            snippet_source=source,
            marks=marks,
            heading=headings[lang],
            context=context,
            text=text,
            match=match,
            score=round(score, 3),
        )

    def _context(self, number: str) -> tuple[list[Title], dict[Language, str]]:
        """The titles above a rule, and the same as one line in each language."""
        parent = parent_of(number) or number
        if parent not in self._contexts:
            titles = titles_above(self._view, number)
            lines = {lang: " / ".join(title[lang] or title["en"] for title in titles) for lang in LANGUAGES}
            self._contexts[parent] = titles, lines
        return self._contexts[parent]

    def _entries(self, words: Sequence[Word], lang: Language) -> list[GlossaryPage]:
        """The glossary's entries for the query's rarest terms."""
        rated = {}
        for label in self._lexicon.labels(words):
            if label.last - label.first > 1 or not self._lexicon.is_stop_word(words[label.first].text):
                concept = min(label.concepts, key=lambda concept: (concept.is_everyday, concept.is_keyword))
                if term := self._term(concept):
                    rated[term[1]["term"]] = term
        best = sorted(rated.values(), key=lambda pair: -pair[0])[:_GLOSSARY_ENTRIES]
        return [in_language(page, lang) for _, page in best]

    def _term(self, concept: Concept) -> tuple[float, GlossaryPage] | None:
        """How rare a concept is, and its entry."""
        if concept.id not in self._terms:
            term = self._glossary.of(concept)
            meanings = self._index.weigh(Sense(self._lexicon.terms_of(concept)))
            rarity = meanings[0].weight if meanings else float("inf")
            self._terms[concept.id] = (rarity, self._glossary.page(term, "en", [])) if term else None
        return self._terms[concept.id]
