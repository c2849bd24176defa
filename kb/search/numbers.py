"""Rule numbers in a query, as people type them."""

import re
from collections.abc import Iterator

from corpus.numbers import is_number, level_of, parent_of, sort_key
from kb.library import EditionView

_NUMBER = re.compile(
    r"(?<![\w./+-])(?P<word>(?:cr|rules?|section|правил[оаеу]|раздел|пункт|п\.|§|#)\s*)?"
    r"(?P<section>[1-9][0-9]{2})(?:(?P<dot>\s?[.,ю/_-]\s?|\s(?=[0-9]{1,3}\s?\w?\W*$))?(?P<rule>[0-9]{1,3})"
    r"(?:\.?\(?(?P<letters>[^\W\d_]{1,2})\)?|\s(?P<apart>[^\W\d_])(?=\W*$))?"
    r"(?:\s?[-\u2013\u2014]\s?(?:(?P<to_rule>(?P=section)\.[0-9]{1,3}|(?<!\s)[0-9]{1,3})(?P<to_letters>[^\W\d_]{1,2})?"
    r"|(?(letters)(?P<to_letter>[^\W\d_])|(?!))))?)?(?![\w/])",
    re.IGNORECASE,
)
# A Cyrillic letter may be meant for the one that it looks like, sounds like or shares a key with, in that order.
_READINGS = (
    str.maketrans("асекрхув", "acekpxyb"),
    str.maketrans("абвгдезийкмнпрстуфхц", "abvgdezijkmnprstufhc"),
    str.maketrans("фисвуапршолдьтщзйкыегмцчня", "abcdefghijklmnopqrstuvwxyz"),
)
_LETTER = re.compile(r"[^\W\d_]")


def take_numbers(view: EditionView, query: str) -> tuple[list[str], str]:
    """The rules that a query names, and the rest of it. A subrule that the edition lacks gives the rule above."""
    numbers: list[str] = []

    def take(match: re.Match[str]) -> str:
        # "100 cards" is no section, and "2014" no rule.
        is_alone = not _LETTER.search(query[: match.start()] + query[match.end() :])
        is_plain = (match["dot"] or "").strip() or match["letters"] or len(match["rule"] or "") > 1
        if not (match["word"] or is_alone or is_plain):
            return match[0]
        number = next((number for number in _candidates(match) if number in view), None)
        if number is None:
            # The digits of a rule that this edition lacks would only find other numbers.
            return " " if is_plain else match[0]
        numbers.extend(_range(view, number, match))
        return " "

    rest = _NUMBER.sub(take, query)
    return list(dict.fromkeys(numbers)), rest


def _range(view: EditionView, first: str, match: re.Match[str]) -> list[str]:
    """All that "509.1a-c", "509.1a-509.1c" or "509.1-3" takes in. With no such end, only its first rule."""
    if not (match["to_rule"] or match["to_letter"]):
        return [first]
    rule = f"{match['section']}.{int((match['to_rule'] or match['rule']).rpartition('.')[2])}"
    letters = (match["to_letters"] or match["to_letter"] or "").lower()
    last = next((number for reading in _READINGS if (number := rule + letters.translate(reading)) in view), first)
    if sort_key(last) <= sort_key(first):
        return [first]
    levels = {level_of(first), level_of(last)}
    return [n for n in view.numbers if sort_key(first) <= sort_key(n) <= sort_key(last) and level_of(n) in levels]


def _candidates(match: re.Match[str]) -> Iterator[str]:
    if not match["rule"]:
        yield match["section"]
        return
    rule = f"{match['section']}.{int(match['rule'])}"
    letters = (match["letters"] or match["apart"] or "").lower()
    yield from (rule + letters.translate(reading) for reading in _READINGS)
    yield rule
    if (match["dot"] or "").strip() and is_number(rule):
        yield parent_of(rule) or rule
