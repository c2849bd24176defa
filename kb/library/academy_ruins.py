"""An edition in the shapes of Academy Ruins' API, which existing judge bots call."""

import re
import string

from typing_extensions import TypedDict

from corpus.errors import NotFoundError
from corpus.numbers import level_of
from kb.library.view import EditionView
from ontology.messages import say

_CLASSIFYING = re.compile(
    r"[^.]*\bis (?:an? [^.]*\.$|a special form of |an activated ability that can be activated only)"
)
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
    abilities = [view.rules[number]["text"] for number in _keyword_rules(view, "Keyword Abilities")]
    actions = [view.rules[number]["text"] for number in _keyword_rules(view, "Keyword Actions")]
    return Keywords(
        # "Daybound and Nightbound" and "Tap and Untap" are two keywords under one heading.
        keywordAbilities=[keyword for title in abilities for keyword in title.split(" and ")],
        keywordActions=[keyword for title in actions for keyword in title.split(" and ")],
        abilityWords=_ability_words(view),
    )


def glossary(view: EditionView) -> dict[str, GlossaryTerm]:
    return {
        entry["term"].lower(): GlossaryTerm(term=entry["term"], definition=entry["text"]) for entry in view.glossary
    }


def unofficial_glossary(view: EditionView) -> dict[str, GlossaryTerm]:
    """The ability words, which the glossary leaves out."""
    official = glossary(view)
    rule = next((number for number, each in view.rules.items() if _ABILITY_WORDS.search(each["text"])), "none")
    return {
        word: GlossaryTerm(term=term, definition=say("academy-ability-word", word=term, rule=rule).in_("en"))
        for word in _ability_words(view)
        if word not in official
        for term in [string.capwords(word)]
    }


def glossary_term(view: EditionView, term: str, *, fuzzy: bool = False, unofficial: bool = True) -> GlossaryTerm:
    ability_words = {_plain(key): entry for key, entry in unofficial_glossary(view).items()}
    entries = {_plain(key): entry for key, entry in glossary(view).items()} | ability_words
    wanted = _plain(term[:200])
    if fuzzy and wanted not in entries:
        from rapidfuzz import fuzz, process

        # An entry such as "Control, Controller" answers to each of its names.
        names = {name.strip(' "'): key for key in entries for name in key.removesuffix(" (obsolete)").split(",")}
        names |= {key: key for key in entries}
        best = process.extractOne(wanted, list(names), scorer=fuzz.token_sort_ratio, score_cutoff=_LEAST_LIKENESS)
        wanted = names[best[0]] if best else wanted
    # An ability word is matched even where it isn't wanted, lest landfall be taken for landwalk.
    if wanted not in entries or (wanted in ability_words and not unofficial):
        raise NotFoundError(say("academy-no-entry", term=repr(term[:200])), field="term")
    return entries[wanted]


def _ability_words(view: EditionView) -> list[str]:
    texts = (entry["text"] for entry in (*view.rules.values(), *view.glossary))
    listed = next(filter(None, map(_ABILITY_WORDS.search, texts)), None)
    return re.split(r", (?:and )?", listed[1].lower()) if listed else []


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
    """A keyword's heading only names it, and an ability's first subrules may only say what kind of thing it is."""
    subrules = view.rules[number]["children"]
    if subrules and number in _keyword_rules(view, "Keyword Actions"):
        return subrules[0]
    if subrules and number in _keyword_rules(view, "Keyword Abilities"):
        return next((each for each in subrules if not _CLASSIFYING.match(view.rules[each]["text"])), subrules[-1])
    return number
