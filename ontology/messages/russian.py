"""The Russian nouns that stand before a name, which itself is never declined."""

from typing import Literal, NamedTuple

CASES = ("NOM", "GEN", "DAT", "ACC", "INS", "PREP")


class Noun(NamedTuple):
    gender: Literal["masculine", "feminine", "neuter", "plural"]
    singular: tuple[str, ...]
    plural: tuple[str, ...]


def _noun(gender: Literal["masculine", "feminine", "neuter", "plural"], stem: str, one: str, many: str) -> Noun:
    return Noun(gender, *(tuple(stem + ending for ending in endings.split(",")) for endings in (one, many)))


_THING = (",а,у,,ом,е", "ы,ов,ам,ы,ами,ах")
_FEMININE = ("а,ы,е,у,ой,е", "ы,,ам,ы,ами,ах")
_YOU = "вы,вас,вам,вас,вами,вас"
_SELF = "себя,себя,себе,себя,собой,себе"

NOUNS = {
    "you": _noun("plural", "", _YOU, _YOU),
    "yourself": _noun("plural", "", _SELF, _SELF),
    "player": _noun("masculine", "игрок", ",а,у,а,ом,е", "и,ов,ам,ов,ами,ах"),
    "opponent": _noun("masculine", "оппонент", ",а,у,а,ом,е", "ы,ов,ам,ов,ами,ах"),
    "teammate": _noun("masculine", "напарник", ",а,у,а,ом,е", "и,ов,ам,ов,ами,ах"),
    "object": _noun("masculine", "объект", *_THING),
    "permanent": _noun("masculine", "перманент", *_THING),
    "artifact": _noun("masculine", "артефакт", *_THING),
    "effect": _noun("masculine", "эффект", *_THING),
    "planeswalker": _noun("masculine", "planeswalker", ",'а,'у,'а,'ом,'е", "'ы,'ов,'ам,'ов,'ами,'ах"),
    "card": _noun("feminine", "карт", *_FEMININE),
    "battle": _noun("feminine", "битв", *_FEMININE),
    "land": _noun("feminine", "зем", "ля,ли,ле,лю,лёй,ле", "ли,ель,лям,ли,лями,лях"),
    "token": _noun("feminine", "фиш", "ка,ки,ке,ку,кой,ке", "ки,ек,кам,ки,ками,ках"),
    "ability": _noun("feminine", "способност", "ь,и,и,ь,ью,и", "и,ей,ям,и,ями,ях"),
    "creature": _noun("neuter", "существ", "о,а,у,о,ом,е", "а,,ам,а,ами,ах"),
    "spell": _noun("neuter", "заклинани", "е,я,ю,е,ем,и", "я,й,ям,я,ями,ях"),
}
