"""A clause that leaves out what it says of a card: "my Bears are tapped, and my Giant too"."""

from itertools import groupby, pairwise

from kb.questions.choices import UnclearError
from kb.questions.lexemes import Lexeme
from kb.questions.stories.pieces import has

_OF_A_NAME = frozenset({"card", "thing", "subtype", "size", "owner", "det", "possessive", "person", "tint"})
_OF_HAVING = _OF_A_NAME | {"pronoun", "name", "number", "be", "prep", "zone", "quality"}


def must_leave_nothing_out(lexemes: list[Lexeme]) -> None:
    """Read alone, it would only say that the card is there. That is all that it says after "I have"."""
    runs = [list(run) for is_a_link, run in groupby(lexemes, lambda each: "link" in each.senses) if not is_a_link]
    for before, run in pairwise(runs):
        if _is_an_echo(run) and not all(map(_is_of_having, before)):
            raise UnclearError(*(each.span for each in run))


def _is_an_echo(run: list[Lexeme]) -> bool:
    if run[0].word in ("same", "ditto") and has(run[1:2], "prep"):
        return has(run, "card")
    start = next((at for at, each in enumerate(run) if each.senses.keys().isdisjoint(_OF_A_NAME)), len(run))
    name, rest = run[:start], run[start:]
    is_a_card = has(name[-1:], "card") or (has(name[-1:], "thing") and has(name, "owner"))
    is_left_out = all(each.senses.keys() & {"be", "do"} or has([each], "when", "sequel") for each in rest)
    return is_a_card and bool(rest) and is_left_out and not (has(rest, "be") and rest[0].word == "there")


def _is_of_having(word: Lexeme) -> bool:
    is_there = has([word], "verb", "have", "control") or has([word], "state", "out") or has([word], "when", "sequel")
    return is_there or (not word.senses.keys().isdisjoint(_OF_HAVING) and "host" not in word.senses.values())
