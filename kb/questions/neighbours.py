"""Words whose sense only their neighbours show."""

from __future__ import annotations

from itertools import takewhile
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence

    from kb.questions.lexemes import Lexeme
    from kb.questions.tokens import Token

_IN_A_PLACE = ("prep", "zone", "owner", "person", "pronoun", "side")
_IN_A_NAMING = frozenset({"card", "owner", "person", "possessive", "det", "side"})


def mend_contractions(lexemes: list[Lexeme]) -> None:
    """ "My opponent's attacking me" has no possessive."""
    for place, lexeme in enumerate(lexemes[:-2]):
        verb, after = lexemes[place + 1], lexemes[place + 2].senses
        is_adjective = "state" in verb.senses and not after.keys().isdisjoint(
            ("thing", "subtype", "card", "size", "keyword", "quality")
        )
        if (
            "possessive" in lexeme.senses
            and "verb" in verb.senses
            and not is_adjective
            and (verb.form == "ing" or verb.word in ("got", "tapped"))
        ):
            lexeme.senses = {"do" if verb.word == "got" else "be": "present"}


def only_says_where(lexemes: list[Lexeme]) -> bool:
    """The clause so far is such as «в кладбище оппонента», so a dash after it stands for "there is"."""
    clause = list(takewhile(lambda each: "link" not in each.senses, reversed(lexemes)))
    is_placed = all(each.russian and not each.senses.keys().isdisjoint(_IN_A_PLACE) for each in clause)
    return len(clause) > 1 and is_placed and clause[-1].senses.get("prep") in ("in", "on", "near")


def with_the_modal_first(lexemes: list[Lexeme]) -> list[Lexeme]:
    """«Паук блочить может?» is «Паук может блочить?»."""
    for at, (verb, modal, end) in enumerate(zip(lexemes, lexemes[1:], lexemes[2:], strict=False)):
        if (
            verb.russian
            and "verb" in verb.senses
            and verb.form == "base"
            and "can" in modal.senses
            and "link" in end.senses
        ):
            return [*lexemes[:at], modal, verb, *lexemes[at + 2 :]]
    return lexemes


def only_stresses(lexemes: list[Lexeme], place: int) -> bool:
    """ "Both X and Y", "сразу двумя" and "both at once" say no more than their lists and numbers do."""
    lexeme, rest = lexemes[place], lexemes[place + 1 :]
    if lexeme.senses == {"when": "at_once"} and lexeme.russian:
        return _is_several(rest[:1]) or (bool(rest) and "prep" in rest[0].senses and _is_several(rest[1:2]))
    if lexeme.senses == {"when": "at_once"} and lexeme.word == "at":
        return _is_several(lexemes[:place]) or sum("card" in each.senses for each in lexemes[:place]) > 1
    if lexeme.word == "так" and rest and "can" in rest[0].senses and place + 3 < len(lexemes):
        # "..., так может ли он..."
        return place > 0 and "link" in lexemes[place - 1].senses
    if lexeme.senses != {"det": "both"} or lexeme.russian:
        return False
    end = next((at for at, each in enumerate(rest) if not each.senses.keys() <= _IN_A_NAMING), 0)
    return end > 0 and "card" in rest[end - 1].senses and not rest[end - 1].plural and rest[end].word == "and"


def _is_several(lexemes: list[Lexeme]) -> bool:
    return any(each.senses.get("det") == "both" or each.senses.get("number", "1") != "1" for each in lexemes)


def is_a_tag(tokens: Sequence[Token], place: int) -> bool:
    """ "..., right?" """
    around = [token.text for token in tokens[max(place - 1, 0) : place + 2]]
    return around[::2] == [",", "?"] and around[1] in ("right", "correct", "верно", "правильно", "так")


def is_an_aside(tokens: Sequence[Token], place: int, length: int) -> bool:
    """ "У оппонента, правда, лежит..." is one clause."""
    return place > 1 and [token.text for token in (tokens[place - 1], *tokens[place + length :][:1])] == [",", ","]


def only_sounds_like(name: str, tokens: Sequence[Token], place: int, *, uses_capitals: bool) -> bool:
    """ "He stands firm" and "he considers blocking" cast nothing."""
    word, (first, *rest) = tokens[place], name.lower().split()
    if word.capital or not uses_capitals or word.text not in (f"{first}s", f"{first}ed"):
        return False
    return bool(rest) or any(each.text.endswith("ing") for each in tokens[place + 1 : place + 2])


def ends_in_a_count(lexemes: list[Lexeme]) -> bool:
    return any(not each.senses.keys().isdisjoint(("number", "det", "wh")) for each in lexemes[-1:])
