"""What the words at one place of a question may mean, apart from cards' names."""

import re

from kb.questions.borrowings import borrowed_at, method_at
from kb.questions.tokens import Token
from kb.questions.vocabulary import Meaning, Sense, vocabulary_in, vocabulary_of
from kb.search.words import is_russian

_MARKS = {
    **dict.fromkeys((",", "(", ")", ":", "—", "-", "--"), Sense("link", "comma")),
    **dict.fromkeys((".", "!", ";", "…"), Sense("link", "stop")),
    **dict.fromkeys(("&", "+"), Sense("link", "and")),
    "?": Sense("link", "query"),
    "'s": Sense("possessive"),
}
_FIGURES = (
    (re.compile(r"[0-9]{1,4}"), "number"),
    (re.compile(r"([0-9]+/[0-9]+)(?:s|[а-я]+)?"), "size"),
    (re.compile(r"[+-][0-9]+/[+-][0-9]+"), "counter"),
    (re.compile(r"[+-](?:[0-9]+|x)"), "sign"),
    (re.compile(r"(?:\{(?:[0-9]{1,2}|[wubrgcx]|[wubrg2]/[wubrgp])\})+"), "symbols"),
)


class Row(list[Token]):
    """A question's tokens, and which lexicon they are looked up in."""

    for_stories = False


def entry_at(tokens: Row, place: int) -> tuple[int, list[Meaning]]:
    text = tokens[place].text
    if text in _MARKS:
        return 1, [(_MARKS[text],)]
    in_russian = is_russian(text)
    vocabulary = vocabulary_of("ru" if in_russian else "en", for_stories=tokens.for_stories)
    length, meanings = vocabulary.longest(tokens, place)
    while length > 1 and tokens[place + length - 1].text in ("own", "her") and _is_owned(tokens, place + length):
        # "On her own turn" is neither "on her own" nor "on her".
        length, meanings = vocabulary.longest(tokens[: place + length - 1], place)
    if in_russian:
        method = method_at(tokens, place) if tokens.for_stories else (0, [])
        length, meanings = method if method[0] > length else (length, meanings)
        length, meanings = (length, meanings) if length else borrowed_at(tokens, place, for_stories=tokens.for_stories)
    if not length or (text == "99" and tokens[place - 1].text not in ("the", "my")):
        for pattern, kind in _FIGURES:
            if found := pattern.fullmatch(text):
                return 1, [(Sense(kind, found[1] if found.groups() else text),)]
    if len(text) == 1 and tokens[place].capital and place and tokens[place - 1].text in ("player", "игрок"):
        return 1, [(Sense("name", text.upper()),)]
    return length, meanings


def _is_owned(tokens: Row, place: int) -> bool:
    if place >= len(tokens) or tokens[place].text in _MARKS:
        return False
    return not any(each[0].kind in ("link", "prep", "when", "filler") for each in entry_at(tokens, place)[1])


def kinds_of_entry(tokens: Row, place: int) -> set[str]:
    """Empty past either end."""
    return {each[0].kind for each in entry_at(tokens, place)[1]} if 0 <= place < len(tokens) else set()


def is_borrowed(tokens: Row, place: int) -> bool:
    """Only its sound makes it a word of the game, and it is no plural."""
    is_listed = vocabulary_of("ru", for_stories=tokens.for_stories).longest(tokens, place)[0] > 0
    return not is_listed and not tokens[place].text.endswith(("ы", "и", "ов", "ей", "ами"))


def is_translated(tokens: list[Token], place: int) -> bool:
    """The lexicon lacks it, but it can be put into English."""
    return is_russian(tokens[place].text) and vocabulary_in("translation/ru").longest(tokens, place)[0] > 0
