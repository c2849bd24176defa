"""The same policy section in two editions, and whether it is worded the same."""

import re
from collections.abc import Callable, Sequence

from rapidfuzz import fuzz

from corpus.policy.records import Section, title_key
from kb.editions.wording import normal_words, wording_key

_ADDRESS = re.compile(r"https?://\S+|\b[\w.]+\.(?:com|org)\b\S*")
_SAME_TITLE, _SAME_TEXT = 75, 70


def policy_key(section: Section) -> str:
    """Equal for the same wording. Spaces and addresses don't count: saving a PDF's text loses or adds the former."""
    text = _ADDRESS.sub("", f"{section.title.partition(' (')[0]} {section.penalty or ''} {section.text}")
    return wording_key([re.sub(r"\W", "", "".join(normal_words(text)))])


def counterparts(old: Sequence[Section], new: Sequence[Section]) -> dict[str, str]:
    """Each old section's id in the new edition. Numbers shift when a section is inserted, so titles lead."""
    chapters = [{each.id: title_key(each.title) for each in edition} for edition in (old, new)]

    def has_same_title(one: Section, other: Section) -> bool:
        return chapters[0][one.id] == chapters[1][other.id]

    def is_in_same_chapter(one: Section, other: Section) -> bool:
        return chapters[0].get(one.parent or "") == chapters[1].get(other.parent or "")

    def is_retitled(one: Section, other: Section) -> bool:
        # An infraction's class is most of its title, and its own name is what must be alike.
        names = [title_key(each.title.rpartition(" — ")[2].partition(" (")[0]) for each in (one, other)]
        in_place = one.id == other.id or (one.id.startswith("JAR") and is_in_same_chapter(one, other))
        return in_place and fuzz.ratio(*names) >= _SAME_TITLE

    tests: list[Callable[[Section, Section], bool]] = [
        lambda one, other: has_same_title(one, other) and is_in_same_chapter(one, other),
        lambda one, other: has_same_title(one, other) and bool(one.parent) == bool(other.parent),
        is_retitled,
        lambda one, other: bool(one.text) and fuzz.ratio(one.text.split(), other.text.split()) >= _SAME_TEXT,
    ]
    pairs: dict[str, str] = {}
    free = {each.id: each for each in new}
    for test in tests:
        for one in old:
            if one.id not in pairs and (match := next((each for each in free.values() if test(one, each)), None)):
                pairs[one.id] = free.pop(match.id).id
    return pairs
