"""What the engine says, in both languages."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Lang = Literal["en", "ru"]


class Words(NamedTuple):
    en: str
    ru: str

    def in_(self, lang: Lang) -> str:
        return self.ru if lang == "ru" else self.en


def listed(names: Iterable[str]) -> Words:
    """`A, B and C`."""
    *first, last = list(names) or [""]
    if not first:
        return Words(last, last)
    return Words(f"{', '.join(first)} and {last}", f"{', '.join(first)} и {last}")


def counted(count: int, en: tuple[str, str], ru: tuple[str, str, str]) -> Words:
    """A number with its noun: the English forms for 1 and 2, the Russian ones for 1, 2 and 5."""
    units, tens = abs(count) % 10, abs(count) // 10 % 10
    ru_form = 2 if tens == 1 or units == 0 or units > 4 else int(units != 1)
    return Words(f"{count} {en[abs(count) != 1]}", f"{count} {ru[ru_form]}")
