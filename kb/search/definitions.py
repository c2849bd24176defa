"""An edition's glossary joined with the termbase, and looked up in either language."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from corpus.errors import NotFoundError
from kb.graph.layout import TermModel
from kb.library import EditionView
from kb.search.documents import defining_rule, rules_of, term_key
from kb.search.lexicon import load_lexicon
from kb.search.results import Definition, Definitions, GlossaryPage, Names, TranslatedEntry
from kb.search.spelling import switch_layout
from kb.search.termbase import LANGUAGES, Concept, Language, load_termbase
from kb.search.translated_terms import TranslatedTerm
from kb.search.words import split_words
from ontology.messages import say

_SUGGESTIONS = 3
_LETTERS_PER_TYPO = 4
_MOST_TYPOS = 3


class Term(NamedTuple):
    """A glossary entry, a concept, or both. An edition may have entries that are newer than the termbase."""

    entry: TermModel | None
    concept: Concept | None
    # An entry of a translation that renders neither.
    stray: TranslatedEntry | None = None

    @property
    def name(self) -> str:
        if entry := self.entry or self.stray:
            return entry["term"]
        return self.concept.preferred["en"] if self.concept else ""


class Glossary:
    def __init__(self, view: EditionView, translated: Sequence[TranslatedTerm] = ()) -> None:
        self._view = view
        self._translated = translated

    @cached_property
    def _by_concept(self) -> dict[str, Term]:
        view = self._view
        concepts = [concept for concept in load_termbase().concepts.values() if not concept.is_everyday]
        entries = {key: entry for entry in view.glossary for key in _keys(entry["term"])}
        entries |= {term_key(entry["term"]): entry for entry in view.glossary}
        return {
            concept.id: Term(
                next((entries[k] for k in map(term_key, concept.names("en")) if k in entries), None), concept
            )
            for concept in concepts
        }

    @cached_property
    def _claims(self) -> list[tuple[str, Term]]:
        """A label that several terms share goes to the one with the best claim: an entry's own name, and slang last."""
        concepts = [term.concept for term in self._by_concept.values() if term.concept]
        named = {term_key(name): concept for concept in concepts for name in concept.synonyms["en"]}
        named |= {term_key(concept.preferred["en"]): concept for concept in concepts}
        terms = [
            Term(entry, next((named[key] for key in _keys(entry["term"]) if key in named), None))
            for entry in self._view.glossary
        ]
        claims = [(term_key(term.name), term) for term in terms]
        by_kind = sorted(concepts, key=lambda concept: concept.is_keyword)
        for labels in (_preferred, _synonyms, _slang):
            claims += [(term_key(label), self._by_concept[c.id]) for c in by_kind for label in labels(c)]
        return claims + [(key, term) for term in terms for key in _keys(term.name)]

    @cached_property
    def _by_label(self) -> dict[str, list[Term]]:
        by_label: dict[str, list[Term]] = defaultdict(list)
        for key, term in (*self._claims, *self._joined[1]):
            if all(term.name != other.name for other in by_label[key]):
                by_label[key].append(term)
        return by_label

    @cached_property
    def _labels(self) -> list[str]:
        return list(self._by_label)

    def names(self) -> list[tuple[str, str | None]]:
        """Each entry's name in English and Russian. With no glossary imported, the termbase's terms stand in."""
        terms = {term.name: term for each in self._by_label.values() for term in each}.values()
        listed = (term for term in terms if term.entry or term.stray or not self._view.glossary)
        return sorted((term.name, term.concept.preferred["ru"] if term.concept else None) for term in listed)

    def of(self, concept: Concept) -> Term | None:
        return self._by_concept.get(concept.id)

    def find(self, typed: str) -> list[Term]:
        """The terms that some words mean, likeliest first; else `NotFoundError` with the nearest ones."""
        keys = [term_key(typed), term_key(switch_layout(typed))]
        for key in keys:
            if terms := self._by_label.get(key) or self._inflected(key):
                return terms
        for key in keys:
            typos = min(len(key) // _LETTERS_PER_TYPO, _MOST_TYPOS)
            if near := process.extractOne(key, self._labels, scorer=OSA.distance, score_cutoff=typos):
                return self._by_label[near[0]]
        nearest = process.extract(keys[0], self._labels, scorer=fuzz.ratio, limit=_SUGGESTIONS, score_cutoff=50)
        suggestions = list(dict.fromkeys(self._by_label[label][0].name for label, _, _ in nearest))
        raise NotFoundError(say("lookup-no-term", typed=repr(typed)), field="term", suggestions=suggestions)

    def page(self, term: Term, lang: Language, see_also: list[str]) -> GlossaryPage:
        entry, concept, stray = term
        translation = stray or self._joined[0].get(term.name)
        rules = rules_of(concept, self._view) if concept else []
        if entry:
            rules += [number for span in entry["references"] for number in span["rules"]]
        text = self._entry_text(entry) if entry else self._rule_text(rules)
        if translation and (stray or translation["status"] == "current"):
            text["ru"] = Definition(text=translation["text"], source="translation", status="current", rule=None)
        page = GlossaryPage(
            term=term.name,
            term_ru=concept.preferred["ru"] if concept else translation["term"] if translation else None,
            edition=self._view.id,
            definition=None,
            text=text,
            translation=translation,
            references=entry["references"] if entry else [],
            rules=list(dict.fromkeys(rules)),
            synonyms=Names(en=[*concept.synonyms["en"]], ru=[*concept.synonyms["ru"]])
            if concept
            else Names(en=[], ru=[]),
            slang=Names(en=[*concept.slang["en"]], ru=[*concept.slang["ru"]]) if concept else Names(en=[], ru=[]),
            see_also=see_also,
        )
        return in_language(page, lang)

    @cached_property
    def _joined(self) -> tuple[dict[str, TranslatedEntry], list[tuple[str, Term]]]:
        """Each translated entry by the one term that it names, and the labels that they bring."""
        claims = self._claims if self._translated else []
        translations: dict[str, TranslatedEntry] = {}
        named: dict[str, dict[str, Term]] = defaultdict(dict)
        slang = {(term_key(label), term.name) for _, term in claims if term.concept for label in _slang(term.concept)}
        for key, term in claims:
            if (key, term.name) not in slang:
                named[key].setdefault(term.name, term)
        labels: list[tuple[str, Term]] = []
        for each in self._translated:
            meant = next((named[key] for key in each.keys if len(named[key]) == 1), None)
            if meant is None:
                term = Term(None, None, each.rendering(None))
            else:
                [term] = meant.values()
                translations[term.name] = each.rendering(term.entry)
            labels += [(key, term) for key in each.keys]
        return translations, labels

    def _entry_text(self, entry: TermModel) -> Definitions:
        line = self._view.term_summary(entry["term"])
        return Definitions(
            en=Definition(text=entry["text"], source=self._view.source, status="current", rule=None),
            ru=line and Definition(text=line["ru"], source="digest", status=line["status"], rule=None),
        )

    def _rule_text(self, rules: list[str]) -> Definitions:
        """For a term with no entry: its defining rule, the same one in both languages."""
        number = defining_rule(self._view, rules[0]) if rules else None
        if number is None:
            return Definitions(en=None, ru=None)
        english, russian = self._view.text(number)["en"], self._view.text(number)["ru"]
        text = Definitions(en=Definition(**english, status="current", rule=number), ru=None)
        if russian and "digest" in russian:
            text["ru"] = Definition(text=russian["digest"], source="digest", status="current", rule=number)
        elif russian:
            text["ru"] = Definition(
                text=russian["text"], source=russian["source"], status=russian["status"], rule=number
            )
        return text

    def _inflected(self, key: str) -> list[Term]:
        words = split_words(key)
        whole = (label for label in load_lexicon().labels(words) if label.last - label.first == len(words))
        return [term for label in whole for concept in label.concepts if (term := self.of(concept))]


def in_language(page: GlossaryPage, lang: Language) -> GlossaryPage:
    """`definition` carries no mark, so it is never a text that may be outdated."""
    texts = (page["text"][lang], page["text"]["en"], page["text"]["ru"])
    shown = next((text for text in texts if text and text["status"] == "current"), None)
    return {**page, "definition": shown["text"] if shown else None}


def _keys(term: str) -> Iterator[str]:
    """An entry may define several terms, as "Control, Controller" does."""
    return map(term_key, (term, *term.split(", ")))


def _preferred(concept: Concept) -> list[str]:
    return [concept.preferred[lang] for lang in LANGUAGES]


def _synonyms(concept: Concept) -> list[str]:
    return [label for lang in LANGUAGES for label in concept.synonyms[lang]]


def _slang(concept: Concept) -> list[str]:
    return [label for lang in LANGUAGES for label in concept.slang[lang]]
