"""What people call sections and infractions."""

import re
from functools import lru_cache

from corpus.errors import BadInputError
from corpus.policy.records import title_key
from corpus.suggestions import nearest
from kb.library import Library
from kb.library.policy import PolicyView
from kb.policy.infractions import INFRACTIONS, Infraction
from kb.search.loading import policy_searcher_of
from kb.search.termbase import LANGUAGES, Language
from kb.search.words import is_russian
from ontology.messages import say

# The class, as in "GPE-GRV" or "Tournament Error: Slow Play".
_CLASS = re.compile(r"^(?:gpe|te|usc|uc|gameplayerror|tournamenterror|unsportingconduct)")
_MOST_HITS, _MOST_DESCRIBED = 5, 3


def find_section(library: Library, view: PolicyView, typed: str) -> str:
    """By id or heading, or by a judge's word for it."""
    if section := view.find(typed):
        return section
    searcher = policy_searcher_of(library)
    by_name = [each for each in searcher.concepts.values() if _key(typed) in map(_key, each["names"])]
    for concept in (*by_name, *searcher.concepts_labelled(typed)):
        if concept["sections"] and (section := view.locate(concept["sections"][0])):
            return section
    raise view.not_found(typed)


def find_infraction(library: Library, view: PolicyView, typed: str, field: str) -> Infraction:
    """Never by a near name: "Deck Problem" and "Decklist Problem" are a few letters and a Game Loss apart."""
    names = _names(library)
    titles = {view.summaries[each]["title"][lang]: each for each in INFRACTIONS for lang in LANGUAGES}
    keys = {_key(name): section for name, section in (names | titles).items()}
    if named := keys.get(_key(typed)) or keys.get(_CLASS.sub("", _key(typed))):
        return INFRACTIONS[named]
    section = re.search(r"\d", typed) and (view.find(typed) or view.find(f"IPG {typed}"))
    if section and (infraction := INFRACTIONS.get(view.sections[section]["summary"] or "")):
        return infraction
    suggestions = _described(library, view, typed) or nearest(typed, names)
    raise BadInputError(say("penalty-no-such-infraction", infraction=typed), field=field, suggestions=suggestions)


def _described(library: Library, view: PolicyView, typed: str) -> list[str]:
    """The infractions that words such as "drew extra cards" or "late" tell of."""
    lang: Language = "ru" if is_russian(typed) else "en"
    hits = policy_searcher_of(library).search(view, typed, _MOST_HITS, lang)
    references = (view.sections[hit["id"]]["summary"] for hit in hits)
    return [view.summaries[each]["title"][lang] for each in references if each and each in INFRACTIONS][
        :_MOST_DESCRIBED
    ]


def initials_of(library: Library, infraction: Infraction) -> list[str]:
    names = (name for name, section in _names(library).items() if section == infraction.id)
    return [name for name in names if name.isascii() and re.match(r"[A-Z]\S?[A-Z]", name)]


def _names(library: Library) -> dict[str, str]:
    concepts = (each for each in policy_searcher_of(library).concepts.values() if each["scheme"] == "infractions")
    return {name: concept["sections"][0] for concept in concepts for name in concept["names"]}


@lru_cache(2048)
def _key(name: str) -> str:
    return title_key(name).replace("ё", "е")
