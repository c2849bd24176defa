"""Mana symbols (107.4), and the mana value and colours that they give (202)."""

import re
from functools import cached_property, lru_cache

from ontology.values import Value

COLORS = frozenset("WUBRG")
COLOR_LETTERS = {"white": "W", "blue": "U", "black": "B", "red": "R", "green": "G"}
COLOR_NAMES = {letter: name for name, letter in COLOR_LETTERS.items()}

SYMBOL = re.compile(r"\{([^{}]*)\}")
_MANA_SYMBOL = re.compile(r"[0-9]{1,7}|[XYZS]|[WUBRGC](/P)?|[WUBRGC2]/[WUBRG]|[WUBRG]/[WUBRG]/P")


class ManaSymbol(Value):
    """One symbol. Each of its `halves` is a way to pay it: a letter of WUBRGC, a number, X, S, or P for 2 life."""

    halves: tuple[str, ...]

    def __str__(self) -> str:
        return "{" + "/".join(self.halves) + "}"

    @property
    def colors(self) -> frozenset[str]:
        return COLORS.intersection(self.halves)

    @property
    def generic(self) -> int | None:
        """The amount of a purely numerical symbol."""
        return int(self.halves[0]) if len(self.halves) == 1 and self.halves[0].isdigit() else None

    @property
    def is_variable(self) -> bool:
        return self.halves[0] in "XYZ"

    @property
    def is_phyrexian(self) -> bool:
        return self.halves[-1] == "P"

    @property
    def is_hybrid(self) -> bool:
        return len(self.halves) - self.is_phyrexian > 1

    def mana_value(self, x: int = 0) -> int:
        if self.is_variable:
            return x
        return int(self.halves[0]) if self.halves[0].isdigit() else 1


class ManaCost(Value, dict=True):
    """No symbols means no mana cost, which isn't the same as {0} (202.1b)."""

    symbols: tuple[ManaSymbol, ...] = ()

    def __str__(self) -> str:
        return "".join(map(str, self.symbols))

    @property
    def colors(self) -> frozenset[str]:
        return frozenset(color for symbol in self.symbols for color in symbol.colors)

    @cached_property
    def has_x(self) -> bool:
        return any(symbol.is_variable for symbol in self.symbols)

    def mana_value(self, x: int = 0) -> int:
        return sum(symbol.mana_value(x) for symbol in self.symbols) if x else self._value_off_the_stack

    @cached_property
    def _value_off_the_stack(self) -> int:
        return sum(symbol.mana_value() for symbol in self.symbols)


def read_mana_symbol(inside_braces: str) -> ManaSymbol | None:
    inside = inside_braces.upper()
    return ManaSymbol(tuple(inside.split("/"))) if _MANA_SYMBOL.fullmatch(inside) else None


@lru_cache(maxsize=4096)
def read_mana_cost(text: str) -> ManaCost | None:
    """None where the text holds anything but mana symbols."""
    if SYMBOL.sub("", text).strip():
        return None
    symbols = [read_mana_symbol(inside) for inside in SYMBOL.findall(text)]
    known = tuple(symbol for symbol in symbols if symbol is not None)
    return ManaCost(known) if len(known) == len(symbols) else None
