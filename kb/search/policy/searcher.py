"""Answers queries on tournament policy."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from kb.cards.packed import Packed
from kb.library.policy import PolicyView
from kb.search.lexicon import load_lexicon
from kb.search.policy.index import PolicyConcept, PolicyIndex, Postings
from kb.search.policy.terms import Term, label_key, terms_in
from kb.search.results import PolicyHit
from kb.search.snippets import Place, snippet
from kb.search.termbase import Language
from kb.search.words import Word, split_words

# A score is the share of the query that a section covers, plus these for the closest phrase and for a term of its own.
_PHRASE, _PHRASE_FIT = 0.6, 0.35
_ONLY_TERM, _OWN_TERM, _RELATED_TERM = 0.6, 0.08, 0.06
# A word that policy never uses, such as a card's name, still makes the rest a smaller share of the query.
_STRANGE_WORD = 2.0
# Where it happened, and that a judge came, says little of what happened.
_OCCASION, _SYNONYM = 0.3, 0.5
_SECTION_ID = re.compile(
    r"\b(?:MTR|IPG|МТР|ИПГ)\W{0,3}(?:section |appendix )?(?:\d{1,2}(?:[.,]\d{1,2})?|(?-i:[A-F]))\b|^JAR .*", re.I
)
# A search lists only the sections that fit it this well, since most searches are for rules.
_LISTED, _MOST_LISTED = 0.45, 5
_CACHED_TEXTS = 600


class Query(NamedTuple):
    terms: list[Term]
    # Section ids with their scores. One that the query names scores over 2.
    scores: dict[str, float]
    # Where the query gives a section's id.
    named: dict[str, tuple[int, int]]

    def concepts(self) -> set[str]:
        return {each.term[1:] for each in self.terms if each.term[0] == "#"}


class PolicySearcher:
    def __init__(self, index: PolicyIndex, postings: Packed[Postings]) -> None:
        self._index, self._postings = index, postings
        self.concepts = index["concepts"]
        self._places = lru_cache(_CACHED_TEXTS)(self._places_in)

    def search(self, view: PolicyView, text: str, limit: int, lang: Language) -> list[PolicyHit]:
        query = self.read(view, text)
        fitting = (section for section, score in query.scores.items() if score >= _LISTED)
        best = sorted(fitting, key=lambda section: -query.scores[section])
        return self.hits(view, query, best[: min(limit, _MOST_LISTED)], lang)

    def concepts_labelled(self, text: str) -> list[PolicyConcept]:
        """Those for which the whole text is a name or a slang word, in any inflection."""
        return [self.concepts[name] for name in self._index["labels"].get(label_key(split_words(text)), ())]

    def read(self, view: PolicyView, text: str) -> Query:
        words = split_words(text)
        terms = terms_in(words, self._index["labels"])
        by_work = self._scores(self._weighted(words, terms))
        scores = {name: by_work[each["work"]] for name, each in view.sections.items() if each["work"] in by_work}
        query = Query(terms, scores, {})
        is_all = {each.term[1:] for each in terms if (each.start, each.end) == (words[0].start, words[-1].end)}
        for concept in query.concepts():
            for place, reference in enumerate(self.concepts[concept]["sections"]):
                if section := view.locate(reference):
                    bonus = _RELATED_TERM if place else _ONLY_TERM if concept in is_all else _OWN_TERM
                    scores[section] = scores.get(section, 0) + bonus
        for typed in _SECTION_ID.finditer(text):
            if section := view.find(typed[0]):
                query.named[section] = typed.span()
                scores[section] = scores.get(section, 0) + 2
        return query

    def hits(self, view: PolicyView, query: Query, sections: Iterable[str], lang: Language) -> list[PolicyHit]:
        rarity = self._index["rarity"]
        wanted = {each.term: rarity[each.term] for each in query.terms if each.term in rarity and " " not in each.term}
        return [self._hit(view, section, query.scores.get(section, 0), wanted, lang) for section in sections]

    def _weighted(self, words: Sequence[Word], terms: Sequence[Term]) -> dict[str, float]:
        """The game's own termbase adds synonyms, and lets Russian words reach the English text."""
        meanings = (meaning for sense in load_lexicon().senses(words) for meaning in sense.meanings.items())
        weights = {
            term: _SYNONYM * sureness for term, sureness in meanings if term in self._index["rarity"] and term[0] != "#"
        }
        occasions = [
            each for each in terms if each.term[0] == "#" and self.concepts[each.term[1:]]["scheme"] == "occasions"
        ]
        for start, end, term in terms:
            is_occasion = occasions and any(start < each.end and each.start < end for each in occasions)
            weights[term] = _OCCASION if is_occasion else 1.0
        return weights

    def _scores(self, terms: Mapping[str, float]) -> dict[str, float]:
        index = self._index
        known = {term: index["rarity"][term] * weight for term, weight in terms.items() if term in index["rarity"]}
        mass = sum(known.values()) + _STRANGE_WORD * sum(term.isalpha() for term in terms.keys() - known.keys())
        covered: dict[int, float] = defaultdict(float)
        shared: dict[int, float] = defaultdict(float)
        for term, rarity in known.items():
            sections, phrases = self._postings.get(term) or ((), ())
            for place, weight in sections:
                covered[place] += rarity * weight
            for phrase in phrases:
                shared[phrase] += rarity
        works, phrase_works, phrase_mass = index["works"], index["phrase_works"], index["phrase_mass"]
        closest = [0.0] * len(works)
        for phrase, amount in shared.items():
            place = phrase_works[phrase]
            if (fit := amount * (amount / phrase_mass[phrase]) ** _PHRASE_FIT) > closest[place]:
                closest[place] = fit
        return {works[place]: (amount + _PHRASE * closest[place]) / mass for place, amount in covered.items()}

    def _hit(
        self, view: PolicyView, section: str, score: float, wanted: Mapping[str, float], lang: Language
    ) -> PolicyHit:
        text = view.text(section)
        shown = text["ru"] if lang == "ru" and text["ru"] else text["en"]
        places = self._places(shown["text"])
        excerpt, marks = snippet(shown["text"], sorted(p for term in wanted for p in places.get(term, ())), wanted)
        return PolicyHit(
            id=section,
            title=view.title(section)[lang],
            edition=view.edition_of(section)["id"],
            snippet=excerpt,
            snippet_lang="ru" if shown is text["ru"] else "en",
            source="official" if shown["source"] == "official" else "digest",
            marks=marks,
            score=round(score, 3),
        )

    def _places_in(self, text: str) -> Mapping[str, list[Place]]:
        places: dict[str, list[Place]] = defaultdict(list)
        for each in terms_in(split_words(text), self._index["labels"]):
            if " " not in each.term:
                places[each.term].append(each)
        return places
