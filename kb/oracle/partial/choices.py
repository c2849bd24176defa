"""What a card asks a player to choose. It is found in any sentence, read or not, for a ruling on one choice."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from corpus.cards.records import Face
from kb.oracle.mana_costs import COLOR_LETTERS
from kb.oracle.phrases import ANYTHING
from kb.oracle.terms import Filter
from kb.oracle.text import normalise, own_names, paragraphs

_CHOOSE = re.compile(
    r"\bchooses? (?:an? |one |two |up to \w+ |(?=another ))?([^.,:;—]+?)(?= and an? | at random|[.,:;—]|$)"
)
_ALSO = re.compile(r"\bchoose an? [\w ]+ and an? ([^.,:;]+)")
_OF_THEIR_CHOICE = re.compile(
    r"\b(any target|target (?:(?!target)[\w ])+?) of (?:an opponent's|their|that player's) choice"
)
_A_COPY_OF = re.compile(r"\benter (?:tapped )?as a copy of an?y? ([^.,]+?)(?: on the battlefield)?(?=[.,]|$)")
_AN_OPPONENT_CHOOSES = re.compile(r"\b[Aa]n opponent (?:chooses|separates)\b")
_NO_OBJECT = re.compile(r"colors?\b|.*\b(?:type|name|number)\b|(?:one|two|both|more|or| )+$|new targets?")


class Asked(NamedTuple):
    phrase: str
    is_target: bool
    # Each is None where the phrase isn't read as asking for such a thing.
    fits: Filter | None
    colors: frozenset[str] | None
    may_be_a_color: bool
    may_be_an_object: bool


def choices_asked_by(face: Face | None) -> Iterator[Asked]:
    for line in paragraphs(face.text) if face else ():
        body = normalise(line, own_names(face.name, "Legendary" in face.type_line) if face else ())
        for pattern in (_CHOOSE, _ALSO, _A_COPY_OF, _OF_THEIR_CHOICE):
            yield from (
                _asked(each.removeprefix("target "), "target" in each.split()) for each in pattern.findall(body)
            )


def _asked(phrase: str, is_target: bool) -> Asked:
    color = re.fullmatch(f"colors?(?: other than ({'|'.join(COLOR_LETTERS)}))?", phrase)
    colors = frozenset(letter for word, letter in COLOR_LETTERS.items() if word != color[1]) if color else None
    may_be_a_color = re.search(rf"\b(?:colors?|{'|'.join(COLOR_LETTERS)})$|^colors? ", phrase) is not None
    return Asked(phrase, is_target, ANYTHING.read(phrase), colors, may_be_a_color, not _NO_OBJECT.match(phrase))


def lets_an_opponent_choose(face: Face) -> bool:
    return _AN_OPPONENT_CHOOSES.search(face.text) is not None
