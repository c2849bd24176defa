"""An edition in the shapes of Academy Ruins' API, which existing judge bots call."""

import re

from typing_extensions import TypedDict

from corpus.errors import NotFoundError
from corpus.numbers import level_of
from kb.library.view import EditionView

_CLASSIFYING_SENTENCE = re.compile(r"[^.]*\bis an? [^.]*\babilit(?:y|ies)\b[^.]*\.")
_ABILITY_WORDS = re.compile(r"ability words(?: are|, updated.*? is as follows:) (.*?)\.(?:\s|$)")
_LEAST_LIKENESS = 60


class RuleText(TypedDict):
    ruleNumber: str
    ruleText: str


class RuleExamples(TypedDict):
    ruleNumber: str
    examples: list[str] | None


class Navigation(TypedDict):
    previousRule: str | None
    nextRule: str | None


class FullRule(RuleText):
    examples: list[str] | None
    fragment: str
    navigation: Navigation


class Subsection(TypedDict):
    number: int
    title: str


class Section(Subsection):
    subsections: list[Subsection]


class Keywords(TypedDict):
    keywordAbilities: list[str]
    keywordActions: list[str]
    abilityWords: list[str]


class GlossaryTerm(TypedDict):
    term: str
    definition: str


def all_rules(view: EditionView) -> dict[str, FullRule]:
    numbers = [number for number in view.numbers if "." in number]
    return {
        number: FullRule(
            ruleNumber=number,
            ruleText=view.rules[number]["text"],
            examples=_examples(view, number),
            fragment=number.partition(".")[2],
            navigation=Navigation(previousRule=before, nextRule=after),
        )
        for before, number, after in zip([None, *numbers], numbers, [*numbers[1:], None], strict=False)
    }


def rule(view: EditionView, typed: str, *, find_definition: bool = False) -> RuleText:
    number = view.find(typed)
    if find_definition:
        number = _definition(view, number)
    return RuleText(ruleNumber=number, ruleText=view.rules[number]["text"])


def examples(view: EditionView, typed: str) -> RuleExamples:
    number = view.find(typed)
    return RuleExamples(ruleNumber=number, examples=_examples(view, number))


def table_of_contents(view: EditionView) -> list[Section]:
    return [
        Section(
            number=int(number),
            title=chapter["text"],
            subsections=[
                Subsection(number=int(child), title=view.rules[child]["text"])
                for child in chapter["children"]
                if level_of(child) == "section"
            ],
        )
        for number, chapter in view.rules.items()
        if level_of(number) == "chapter"
    ]


def keywords(view: EditionView) -> Keywords:
    texts = [entry["text"] for entry in (*view.rules.values(), *view.glossary)]
    listed = next(filter(None, map(_ABILITY_WORDS.search, texts)), None)
    abilities = [view.rules[number]["text"] for number in _keyword_rules(view, "Keyword Abilities")]
    actions = [view.rules[number]["text"] for number in _keyword_rules(view, "Keyword Actions")]
    return Keywords(
        # "Daybound and Nightbound" and "Tap and Untap" are two keywords under one heading.
        keywordAbilities=[keyword for title in abilities for keyword in title.split(" and ")],
        keywordActions=[keyword for title in actions for keyword in title.split(" and ")],
        abilityWords=re.split(r", (?:and )?", listed[1].lower()) if listed else [],
    )


def glossary(view: EditionView) -> dict[str, GlossaryTerm]:
    return {
        entry["term"].lower(): GlossaryTerm(term=entry["term"], definition=entry["text"]) for entry in view.glossary
    }


def glossary_term(view: EditionView, term: str, *, fuzzy: bool = False) -> GlossaryTerm:
    entries = {_plain(key): entry for key, entry in glossary(view).items()}
    wanted = _plain(term[:200])
    if fuzzy and wanted not in entries:
        from rapidfuzz import fuzz, process

        # An entry such as "Control, Controller" answers to each of its names.
        names = {name.strip(' "'): key for key in entries for name in key.removesuffix(" (obsolete)").split(",")}
        names |= {key: key for key in entries}
        best = process.extractOne(wanted, list(names), scorer=fuzz.token_sort_ratio, score_cutoff=_LEAST_LIKENESS)
        wanted = names[best[0]] if best else wanted
    if wanted not in entries:
        raise NotFoundError(f"The glossary has no entry {term[:200]!r}.", field="term")
    return entries[wanted]


def _plain(term: str) -> str:
    return " ".join(term.lower().translate(str.maketrans("’“”", '\'""')).split())


def _examples(view: EditionView, number: str) -> list[str] | None:
    return [example["text"] for example in view.rules[number]["examples"]] or None


def _keyword_rules(view: EditionView, section_title: str) -> list[str]:
    """The rules that are just a keyword's name. Their section's number has changed over the years."""
    return [
        child
        for number, section in view.rules.items()
        if "." not in number and section["text"] == section_title
        for child in section["children"]
        if "." not in view.rules[child]["text"]
    ]


def _definition(view: EditionView, number: str) -> str:
    """A keyword's heading only names it, and its first subrule may only say what kind of ability it is."""
    heading = view.rules[number]["parent"] if level_of(number) == "subrule" else number
    if heading not in (*_keyword_rules(view, "Keyword Abilities"), *_keyword_rules(view, "Keyword Actions")):
        return number
    subrules = view.rules[heading]["children"]
    onward = subrules[subrules.index(number) :] if number in subrules else subrules
    defining = (subrule for subrule in onward if not _CLASSIFYING_SENTENCE.fullmatch(view.rules[subrule]["text"]))
    return next(defining, onward[0] if onward else number)
