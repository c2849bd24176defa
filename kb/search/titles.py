"""The headings above a rule, in both languages."""

from functools import cache

from kb.library import EditionView
from kb.search.documents import is_title, lineage
from kb.search.results import Title
from kb.search.termbase import load_termbase
from kb.search.words import split_words


def titles_above(view: EditionView, number: str) -> list[Title]:
    """The section's title, or the chapter's where that is only "General", and then the keyword's."""
    above = [each for each in lineage(number)[:-1] if each in view and is_title(view, each)]
    above = [each[0] if view.rules[each]["text"] == "General" else each for each in above]
    return [_title(view, each) for each in above if each in view]


def russian_title(english: str) -> str | None:
    """The termbase's Russian for a title, be the title in the singular or the plural."""
    russian = _russian_titles().get(_key(english))
    return russian and russian[0].upper() + russian[1:]


def _title(view: EditionView, number: str) -> Title:
    text = view.text(number)
    english, russian = text["en"]["text"], text["ru"]
    # The digest's title may be that of another name, which the keyword had later.
    if russian is None or (russian["source"], russian["status"]) == ("digest", "outdated"):
        return Title(number=number, en=english, ru=russian_title(english))
    return Title(number=number, en=english, ru=russian["text"])


@cache
def _russian_titles() -> dict[tuple[str, ...], str]:
    concepts = [concept for concept in load_termbase().concepts.values() if not concept.is_everyday]
    names = [(name, concept) for concept in concepts for name in concept.synonyms["en"]]
    names += [(concept.preferred["en"], concept) for concept in concepts]
    return {_key(name): concept.preferred["ru"] for name, concept in names}


def _key(title: str) -> tuple[str, ...]:
    # Only plurals are merged: the stem of "Equipment" is that of "Equip".
    words = dict.fromkeys(word.text for word in split_words(title))
    return tuple(word.removesuffix("s") if not word.endswith("ies") else word[:-3] + "y" for word in words)
