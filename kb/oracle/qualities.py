"""A request's word for something that an object has or is: a keyword, a type, a subtype or a colour."""

from functools import lru_cache

from kb.oracle.abilities import Keyword
from kb.oracle.keyword_table import keyword_table
from kb.oracle.nouns import ADJECTIVES
from kb.oracle.reading import read_gained
from kb.oracle.subtypes import ALL_SUBTYPES
from kb.oracle.terms import Filter, HasKeyword, all_of, in_any_zone
from ontology.messages import in_english


@lru_cache(maxsize=512)
def read_quality(words: str) -> Filter | None:
    plain = " ".join(words.lower().split())
    plain = in_english(plain) or plain
    if plain in keyword_table():
        return HasKeyword(plain)
    abilities = read_gained(plain)
    if abilities and all(isinstance(each, Keyword) for each in abilities):
        return all_of(*(HasKeyword(each.name, each.parameter) for each in abilities if isinstance(each, Keyword)))
    found = ADJECTIVES.read(plain)
    return found and in_any_zone(found)


def names_a_token(name: str) -> bool:
    """As 111.4 names one, by its subtypes, or as a story numbers it: `Elf Warrior Token`, `soldier token 2`."""
    words = [word for word in name.lower().replace("time lord", "wizard").split() if not word.isdecimal()]
    return words[-1:] == ["token"] and all(word in ALL_SUBTYPES for word in words[:-1])
