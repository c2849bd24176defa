"""What the index knows of each rule: its own words, and those of its headings, glossary entries and askers."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache

from corpus.numbers import level_of, parent_of
from kb.library import EditionView
from kb.search.termbase import Concept, Termbase
from kb.search.words import plain_words

_POINTER = re.compile(r"\(?\b(?:[Ss]ee|and) (?:also )?(?:rules?|section) \d[\d.a-z–]*(?:, [“\"][^”\"]*[”\"])?\)?")
# Nearly every keyword has these subrules, and nobody who searches for the keyword wants them first.
_ROUTINE = re.compile(
    r"^[\w ]+ is an? \w+ ability\.$|^Multiple instances of|has multiple instances of|^For more information|^See rule"
    r"|^[\w ]+ is a static ability that modifies the rules for the [\w ]+ step\."
)
_TITLE_WORDS = 6
KEYWORD_SECTIONS = ("701", "702")


@dataclass(slots=True)
class Document:
    number: str
    # As a hit shows it, in English and in Russian.
    shown: tuple[str, str]
    # Without its pointers to other rules.
    text: str
    parent_text: str
    examples: str
    # Our summaries and the translation.
    retellings: list[str]
    # The titles above the rule and the terms that it falls under, outermost first.
    headings: list[str] = field(default_factory=list)
    definitions: list[str] = field(default_factory=list)
    # The terms that the rule defines.
    names: list[str] = field(default_factory=list)
    # How players ask for it; a rule that only repeats another's answer is not `is_main`.
    phrases: list[str] = field(default_factory=list)
    is_main: bool = False

    @property
    def is_routine(self) -> bool:
        return _is_routine(self.text)


def is_title(view: EditionView, number: str) -> bool:
    """Whether a rule is only a heading for others, as "702.19. Trample" is."""
    rule = view.rules[number]
    if level_of(number) != "rule":
        return "." not in number
    return bool(rule["children"]) and len(rule["text"].split()) <= _TITLE_WORDS and rule["text"][-1:] not in ".:"


def lineage(number: str) -> list[str]:
    """The section and the rule above a number, then the number."""
    parent = parent_of(number)
    return [*lineage(parent), number] if parent and len(parent) > 1 else [number]


def rules_of(concept: Concept, view: EditionView) -> list[str]:
    """The numbers of a concept's rules in this edition. The digest may have no text for them."""
    return [number for reference in concept.rules if (number := view.locate(reference)[0])]


def defining_rule(view: EditionView, number: str) -> str | None:
    """The rule to read first under a title; any other rule stands for itself. None where there is no such text."""
    if number not in view:
        under = (other for other in view.numbers if number in lineage(other) and not is_title(view, other))
        return next(under, None)
    if not is_title(view, number):
        return number
    children = sorted(view.rules[number]["children"], key=lambda child: _is_routine(view.rules[child]["text"]))
    return defining_rule(view, children[0]) if children else None


def russian_wording(view: EditionView, number: str) -> str | None:
    """The Russian that can be quoted without a warning, which an outdated one can't."""
    russian = view.text(number)["ru"]
    return russian and (russian["text"] if russian["status"] == "current" else russian.get("digest"))


def term_key(term: str) -> str:
    """What a glossary's term and the termbase's label for it have in common."""
    return " ".join([word for word in plain_words(term) if word != "obsolete"])


def read_documents(view: EditionView, termbase: Termbase) -> list[Document]:
    documents = {number: _document(view, number) for number in view.numbers if not is_title(view, number)}
    topics: dict[str, list[str]] = defaultdict(list)
    for number in view.numbers:
        if is_title(view, number) and view.rules[number]["text"] != "General":
            topics[number].append(view.rules[number]["text"])
            if russian := view.text(number)["ru"]:
                topics[number].append(russian["text"])
            # A keyword newer than the termbase is still found by its name.
            if opening := documents.get(defining_rule(view, number) or ""):
                opening.names.append(view.rules[number]["text"])
    definitions = {term_key(entry["term"]): entry["text"] for entry in view.glossary}
    for concept in termbase.concepts.values():
        name = concept.preferred["en"]
        if concept.rules and (home := view.locate(reference := concept.rules[0])[0]):
            if ("." in reference or home not in view) and concept.scheme not in ("obsolete", "abilityWords"):
                topics[home].append(name)
            if opening := documents.get(defining_rule(view, home) or ""):
                opening.names.append(name)
                if "." in reference and term_key(name) in definitions:
                    opening.definitions.append(_POINTER.sub("", definitions[term_key(name)]))
    for question in termbase.questions:
        for reference in question.rules:
            asked = view.locate(reference)[0]
            if asked in documents:
                documents[asked].phrases += question.phrases
                documents[asked].is_main |= reference == question.rules[0]
            elif asked is not None:
                topics[asked] += question.phrases
    # Being under "Keyword Abilities" says nothing of a rule: each keyword is a topic of its own.
    for section in KEYWORD_SECTIONS:
        topics.pop(section, None)
    for number, document in documents.items():
        document.headings = list(dict.fromkeys(topic for above in lineage(number) for topic in topics.get(above, ())))
    return list(documents.values())


@lru_cache(2048)
def _is_routine(text: str) -> bool:
    return _ROUTINE.search(text) is not None


def _document(view: EditionView, number: str) -> Document:
    rule, parent = view.rules[number], parent_of(number) or ""
    summary = view.summary(number)
    retellings = [summary["en"], summary["ru"]] if summary else []
    if number in view.translations:
        retellings.append(view.translations[number]["text"])
    return Document(
        number=number,
        shown=(rule["text"], russian_wording(view, number) or ""),
        text=_POINTER.sub("", rule["text"]).strip() or rule["text"],
        parent_text=_POINTER.sub("", view.rules[parent]["text"]) if "." in parent and parent in view else "",
        examples=" ".join(example["text"] for example in rule["examples"]),
        retellings=[text for text in retellings if text != rule["text"]],
    )
