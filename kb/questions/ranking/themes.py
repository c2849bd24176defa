"""The rules that a judge would reach for, each with how likely that is, from the signs that a question shows.

A line under a rule in `tables/themes` is that likelihood in percent, and the signs that must all be there. A sign is a
cue (`tables/cues.yaml`), a concept (`@trample`) or a sign of a card (`card_signs.py`); `lifelink!` is that keyword, in
the words or on a card. `a|b` is either, `a+b` both on one card, `2*a` two cards with it, `-a` its absence, and `?a` a
sign of the sentence that asks. `2*` and `?` hold for the alternatives after them too.

The percentages were estimated, then moved towards what model-labelled questions show, which
`python -m tests.benchmarks.ranking --themes FILE...` lists beside each line.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from kb.questions.ranking.cues import read_table


class Signs(NamedTuple):
    """What some words show, and each card that they name."""

    words: frozenset[str]
    cards: Sequence[frozenset[str]]


class Sign(NamedTuple):
    """All of `names`, in the words or on `cards` of the cards."""

    names: frozenset[str]
    cards: int
    is_asked: bool


class Demand(NamedTuple):
    """It is met by any of the signs or, if `is_absent`, by none."""

    signs: tuple[Sign, ...]
    is_absent: bool


class Theme(NamedTuple):
    rule: str
    weight: float
    demands: tuple[Demand, ...]
    wording: str


def _demand(text: str) -> Demand:
    signs, cards, is_asked = [], 1, False
    for each in text.removeprefix("-").split("|"):
        is_asked, cards = is_asked or each[0] == "?", 2 if "2*" in each else cards
        names = each.removeprefix("?").removeprefix("2*")
        either = [f"@{names[:-1]}", f"has:{names[:-1]}"] if names[-1] == "!" else [names]
        signs += [Sign(frozenset(one.split("+")), cards, is_asked) for one in either]
    return Demand(tuple(signs), text[0] == "-")


@cache
def themes(table: str) -> list[Theme]:
    return [
        Theme(rule, int(weight) / 100, tuple(map(_demand, demands)), " ".join(demands))
        for rule, lines in read_table(table).items()
        for weight, *demands in map(str.split, lines.splitlines())
    ]


@cache
def _places_by_name(table: str) -> dict[str, list[int]]:
    """Each theme stands under the names of one demand that it must meet, or else under no name."""
    places = defaultdict[str, list[int]](list)
    for place, theme in enumerate(themes(table)):
        needed = [{name for sign in each.signs for name in sign.names} for each in theme.demands if not each.is_absent]
        for name in min(needed, key=len, default={""}):
            places[name].append(place)
    return dict(places)


def themes_shown(table: str, told: Signs, asked: Signs) -> Iterator[Theme]:
    """`told` is of the whole question, and `asked` of its sentence that asks."""
    anywhere = [each.words.union(*each.cards) for each in (told, asked)]

    def is_there(sign: Sign) -> bool:
        if not sign.names <= anywhere[sign.is_asked]:
            return False
        is_plain = sign.cards == 1 and len(sign.names) == 1
        return is_plain or sum(sign.names <= card for card in (told, asked)[sign.is_asked].cards) >= sign.cards

    every, places = themes(table), _places_by_name(table)
    for theme in (every[at] for at in sorted({at for name in ("", *anywhere[0]) for at in places.get(name, ())})):
        if all(any(map(is_there, each.signs)) != each.is_absent for each in theme.demands):
            yield theme
