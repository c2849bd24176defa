"""The cases that a card's name stands in, as it was typed."""

import re

from kb.questions.tokens import grammar_of
from kb.search.words import in_russian_dictionary, is_russian

_OBLIQUE = frozenset({"gent", "datv", "accs", "ablt", "loct"})
_AS_PRINTED = frozenset({"nomn", "accs"})
_ON_AN_ENGLISH_NAME = re.compile("(?<=[a-zA-Z])['’-]([а-я]{1,3})$")


def inflection_of(typed: list[str], printed: list[str]) -> tuple[frozenset[str] | None, bool]:
    """The cases that a name may stand in, and whether it was made plural."""
    changed = [(word, own) for word, own in zip(typed, printed, strict=False) if word != own]
    if not is_russian(typed[0]):
        return None, any(word == own + "s" for word, own in changed[-1:]) and len(typed) == len(printed)
    if not changed:
        declines = any(in_russian_dictionary(word) and grammar_of(word).cases for word in typed)
        shown = grammar_of(typed[0]).cases if in_russian_dictionary(typed[0]) else None
        is_animate = shown == frozenset({"nomn"})
        return (frozenset({"nomn"}) if is_animate else _AS_PRINTED if declines else None), False
    cases = _OBLIQUE | {"nomn"}
    for word, own in changed:
        # The dictionary has «Тассу» only as a form of another word.
        is_listed = in_russian_dictionary(word) and in_russian_dictionary(own)
        is_listed = is_listed and not (own.endswith("а") and word == own[:-1] + "у")
        shown = grammar_of(word).cases if is_listed else _by_ending(word)
        cases = cases & (shown or cases) or cases
    plural = all(grammar_of(word).plural and not grammar_of(own).plural for word, own in changed)
    return (cases if plural else cases - {"nomn"} or cases), plural and in_russian_dictionary(changed[-1][0])


def _by_ending(word: str) -> frozenset[str]:
    if word.endswith(("ом", "ем", "ами", "ями", "ью")):
        return frozenset({"ablt", "loct"} if word.endswith("м") else {"ablt"})
    if word.endswith(("ой", "ей", "ым", "им")):
        return _OBLIQUE
    return frozenset({"datv", "loct"}) if word.endswith("е") else _OBLIQUE - {"ablt", "loct"}


def cases_of_an_ending(typed: str) -> frozenset[str] | None:
    """«Shock'ом»."""
    found = _ON_AN_ENGLISH_NAME.search(typed)
    return _by_ending(found[1]) if found else None


def cases_shown(word: str) -> frozenset[str] | None:
    """Of a nickname, whose own form may end in anything."""
    if is_russian(word) and in_russian_dictionary(word):
        return grammar_of(word).cases
    return frozenset({"ablt"}) if word.endswith(("ом", "ами")) else None
