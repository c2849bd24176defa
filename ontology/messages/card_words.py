"""Russian for the keywords and counters that the engine knows only by the English of a card's text."""

import re

from ontology.messages.names import russian_terms

# What follows a keyword and needs no translating: "equip {4}", "annihilator 2".
_KEYWORD = re.compile(r"([a-z][a-z' -]*?)((?:[ —](?:\d+|(?:\{[^{}]+\})+))*)", re.IGNORECASE)
_COUNTER = "жетон "


def keyword_in_russian(text: str) -> str:
    """A keyword with its number or cost. Any other words of a card stay as its Oracle text has them."""
    found = _KEYWORD.fullmatch(text)
    russian = russian_terms().get(found[1].lower()) if found else None
    return f"{russian[:1].upper()}{russian[1:]}{found[2]}" if found and russian else text


def counter_in_russian(kind: str) -> str:
    """What follows «жетон» in any case: «верности», «+1/+1», or a name in quotation marks."""
    russian = russian_terms().get(f"{kind.lower()} counter", "")
    if russian.startswith(_COUNTER):
        return russian.removeprefix(_COUNTER)
    return kind if "/" in kind else f"«{keyword_in_russian(kind)}»"
