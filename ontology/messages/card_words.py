"""Russian for the keywords and counters that the engine knows only by the English of a card's text."""

import re

from ontology.messages.names import russian_terms

# What follows a keyword and needs no translating: "equip {4}", "annihilator 2".
_KEYWORD = re.compile(r"([a-z][a-z' -]*?)((?:[ —](?:\d+|(?:\{[^{}]+\})+))*)", re.IGNORECASE)
_COUNTER = "жетон "
_FROM = re.compile(r"(protection|hexproof) from (.+)", re.IGNORECASE)
_QUALITIES = {
    "white": "белого",
    "blue": "синего",
    "black": "черного",
    "red": "красного",
    "green": "зеленого",
    "multicolored": "многоцветного",
    "monocolored": "одноцветного",
    "colorless": "бесцветного",
    "all colors": "всех цветов",
    "each color": "всех цветов",
    "everything": "всего",
    "artifacts": "артефактов",
    "creatures": "существ",
    "enchantments": "чар",
    "instants": "мгновенных заклинаний",
    "lands": "земель",
}


def keyword_in_russian(text: str) -> str:
    """A keyword with its number or cost. Any other words of a card stay as its Oracle text has them."""
    if found := _FROM.fullmatch(text):
        qualities = [_QUALITIES.get(each, "") for each in found[2].lower().split(" and from ")]
        return f"{keyword_in_russian(found[1])} от {' и от '.join(qualities)}" if all(qualities) else text
    found = _KEYWORD.fullmatch(text)
    russian = russian_terms().get(found[1].lower()) if found else None
    return f"{russian[:1].upper()}{russian[1:]}{found[2]}" if found and russian else text


def closing_quotation(text: str) -> str:
    """A card's sentence or keyword in quotation marks, with one full stop."""
    return f"«{keyword_in_russian(text)}»" + ("" if text.rstrip('"”').endswith((".", "…")) else ".")


def counter_in_russian(kind: str) -> str:
    """What follows «жетон» in any case: «верности», «+1/+1», or a name in quotation marks."""
    russian = russian_terms().get(f"{kind.lower()} counter", "")
    if russian.startswith(_COUNTER):
        return russian.removeprefix(_COUNTER)
    return kind if "/" in kind else f"«{keyword_in_russian(kind)}»"
