"""The colours that a face shows, and where (903.4)."""

from functools import lru_cache
from typing import Literal, NamedTuple

from corpus.cards.records import Face
from kb.oracle.mana_costs import SYMBOL, read_mana_symbol
from kb.oracle.text import without_reminders

# "data": the face that shows the colour isn't wholly in the card data.
Place = Literal["cost", "text", "indicator", "ability", "data"]


class ShownColor(NamedTuple):
    color: str
    place: Place
    symbol: str = ""


def colors_shown(face: Face, defined: frozenset[str]) -> list[ShownColor]:
    """`defined` are the colours that an ability of the face gives it."""
    shown = list(_in_cost(face.mana_cost))
    if _in_text(face.text):
        shown += _in_text(without_reminders(face.text))
    # Some files give a face's colours but not its indicator.
    if indicated := face.color_indicator or (face.colors if not face.mana_cost and not defined else None):
        shown += [ShownColor(color, "indicator") for color in sorted(indicated)]
    if defined:
        shown += [ShownColor(color, "ability") for color in sorted(defined)]
    return shown


def colors_with_reminders(face: Face) -> list[str]:
    """The colours of all mana symbols in the text box, those that don't count among them."""
    return [shown.color for shown in _in_text(face.text)]


@lru_cache(maxsize=2048)
def _in_cost(cost: str) -> tuple[ShownColor, ...]:
    return tuple(shown for inside in SYMBOL.findall(cost) for shown in _of_symbol(inside, "cost"))


def _in_text(text: str) -> list[ShownColor]:
    return [shown for inside in SYMBOL.findall(text) for shown in _of_symbol(inside, "text")] if "{" in text else []


@lru_cache(maxsize=256)
def _of_symbol(inside_braces: str, place: Place) -> tuple[ShownColor, ...]:
    symbol = read_mana_symbol(inside_braces)
    return tuple(ShownColor(color, place, str(symbol)) for color in sorted(symbol.colors)) if symbol else ()
