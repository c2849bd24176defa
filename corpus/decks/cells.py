"""The value of one cell of a table, or of one attribute in XML."""

import re

_COUNT = re.compile(r"[xх×]? ?(\d{1,3}(?:[.,]0+)?|\d(?:[.,]\d+)?e\+0[0-2]) ?(?:[xх×]|шт\.?|pcs\.?)?", re.IGNORECASE)
_YES = frozenset({"true", "yes", "y", "1", "x", "х", "v", "+", *"✓✔✅☑√", "да", "д", "истина"})
_NO = frozenset({"false", "no", "n", "0", "", "-", "–", "—", "нет", "н", "ложь"})


def count_in(cell: str) -> int | None:
    found = _COUNT.fullmatch(cell.strip())
    number = round(float(found[1].replace(",", ".")), 6) if found else None
    return int(number) if number is not None and number.is_integer() else None


def flag_in(cell: str) -> bool | None:
    word = cell.strip(" \ufe0f").lower()
    return True if word in _YES else False if word in _NO else None
