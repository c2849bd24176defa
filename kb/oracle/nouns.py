"""The head of a noun phrase: "other nontoken Elf or Goblin creatures", "instant and sorcery cards"."""

import re
from enum import IntEnum
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from kb.oracle.grammar import Grammar
from kb.oracle.mana_costs import COLOR_LETTERS
from kb.oracle.subtypes import ALL_SUBTYPES, LAND_TYPES
from kb.oracle.terms import (
    ALWAYS,
    BATTLEFIELD,
    Ambiguous,
    Filter,
    Has,
    HasKeyword,
    InStep,
    InZone,
    Marked,
    Measures,
    Not,
    Paid,
    Ref,
    Related,
    State,
    Such,
    Unstated,
    all_of,
    any_of,
)
from kb.oracle.type_lines import CARD_TYPES, PERMANENT_TYPES, SUPERTYPES

HEADS: Grammar[Filter] = Grammar("head")
ADJECTIVES: Grammar[Filter] = Grammar("adjectives")


class Rank(IntEnum):
    """The order in which words stand in a noun phrase."""

    STATE = 0
    SUPERTYPE = 1
    COLOR = 2
    SUBTYPE = 3
    TYPE = 4
    NOUN = 5


class Word(NamedTuple):
    text: str
    rank: Rank
    filter: Filter


_IRREGULAR_PLURALS = {
    "mouse": "mice", "ox": "oxen", "fungus": "fungi", "cyclops": "cyclopes", "homunculus": "homunculi",
    "child": "children", "pegasus": "pegasi", "locus": "loci", "phenomenon": "phenomena", "hero": "heroes",
    "cyberman": "cybermen", "plains": "plains",
}  # fmt: skip
_DESIGNATIONS = (
    "monstrous", "renowned", "suspected", "saddled", "foretold", "exerted", "prepared", "harnessed", "solved",
)  # fmt: skip
_UNSTATED_STATES = ("transformed", "double-faced", "stickered", "crewed", "unlocked")
AFTER_BLOCKS = InStep(frozenset({"declare_blockers", "combat_damage", "end_of_combat"}))
_CONJUNCTION = re.compile(r",? (?:and/or|or|and) (?:an? )?")
# Before a list, these describe every item of it; other adjectives may describe the first alone.
_DISTRIBUTIVE = frozenset({"other", "another", "nontoken", "tapped", "untapped", *COLOR_LETTERS})
_OTHER = ("other", "another")
_COLORS_JOINED = re.compile(r"(?:white|blue|black|red|green),? and (?:white|blue|black|red|green)")


def plural(noun: str) -> str:
    if noun in _IRREGULAR_PLURALS:
        return _IRREGULAR_PLURALS[noun]
    if noun.endswith(("s", "x", "ch", "sh")):
        return noun + "es"
    if noun.endswith(("lf", "rf")):
        return noun[:-1] + "ves"
    return noun[:-1] + "ies" if re.search("[^aeiou]y$", noun) else noun + "s"


@cache
def singular_subtypes() -> dict[str, str]:
    """Each spelling of a subtype, singular or plural, with the subtype."""
    return {**{plural(name): name for name in ALL_SUBTYPES}, **{name: name for name in ALL_SUBTYPES}}


def _subtypes(*names: str) -> Filter:
    return any_of(*(Has("subtypes", name) for name in names))


@cache
def _words() -> dict[str, Word]:
    states: dict[str, Filter] = {
        "other": Not(Ref.SELF),
        "another": Not(Ref.SELF),
        "tapped": State.TAPPED,
        "untapped": Not(State.TAPPED),
        "attacking": State.ATTACKING,
        "blocking": State.BLOCKING,
        "blocked": State.BLOCKED,
        "unblocked": all_of(State.ATTACKING, Not(State.BLOCKED), Such(AFTER_BLOCKS)),
        "goaded": State.GOADED,
        "exiled": InZone("exile"),
        "suspended": all_of(InZone("exile"), HasKeyword("suspend"), Measures("time counters", ">=", 1)),
        "modified": State.MODIFIED,
        "face-down": State.FACE_DOWN,
        "face-up": Not(State.FACE_DOWN),
        "enchanted": Related("host of", Has("subtypes", "aura")),
        "equipped": Related("host of", Has("subtypes", "equipment")),
        "historic": any_of(Has("types", "artifact"), Has("supertypes", "legendary"), Has("subtypes", "saga")),
        "kicked": Paid("kicker"),
        "bargained": Paid("bargain"),
        **{word: Marked(word) for word in _DESIGNATIONS},
        **{state: Unstated(state) for state in _UNSTATED_STATES},
    }
    colors: dict[str, Filter] = {
        **{name: Has("colors", letter) for name, letter in COLOR_LETTERS.items()},
        "colorless": Measures("colors", "==", 0),
        "monocolored": Measures("colors", "==", 1),
        "multicolored": Measures("colors", ">=", 2),
    }
    nouns: list[tuple[str, Rank, Filter]] = [
        *((name, Rank.SUBTYPE, Has("subtypes", name)) for name in ALL_SUBTYPES),
        *((name, Rank.TYPE, Has("types", name)) for name in CARD_TYPES),
        ("outlaw", Rank.SUBTYPE, _subtypes("assassin", "mercenary", "pirate", "rogue", "warlock")),
        ("commander", Rank.SUBTYPE, State.COMMANDER),
        ("permanent", Rank.TYPE, any_of(*(Has("types", name) for name in sorted(PERMANENT_TYPES)))),
        ("token", Rank.NOUN, State.TOKEN),
        ("card", Rank.NOUN, State.CARD),
        ("spell", Rank.NOUN, State.SPELL),
        ("source", Rank.NOUN, ALWAYS),
    ]
    words = [
        *(Word(text, Rank.STATE, meaning) for text, meaning in states.items()),
        *(Word(text, Rank.SUPERTYPE, Has("supertypes", text)) for text in SUPERTYPES),
        *(Word(text, Rank.COLOR, meaning) for text, meaning in colors.items()),
        *(Word(*noun) for noun in nouns),
    ]
    table = {plural(text): Word(text, rank, meaning) for text, rank, meaning in nouns}
    for word in words:
        table[word.text] = word
        denial = Word(f"non{word.text}", min(word.rank, Rank.COLOR), Not(word.filter))
        table[f"non{word.text}"] = table[f"non-{word.text}"] = denial
    # As a noun, "non-Humans" are creatures or other permanents that aren't Human.
    table |= {f"non-{plural(name)}": Word(name, Rank.SUBTYPE, Not(Has("subtypes", name))) for name in ALL_SUBTYPES}
    return {text.replace(" ", "_"): word for text, word in table.items()}


def _items(text: str) -> list[list[Word]] | None:
    """The alternatives of a list. A comma after a denial only joins adjectives: "nonartifact, nonblack"."""
    text = re.sub(r"\b(non[\w-]+|tapped|untapped), (?=non)", r"\1 ", text.replace("time lord", "time_lord"))
    if ", " in text and not _CONJUNCTION.search(text):
        return None
    parts, table = re.split(r", (?:an? )?", _CONJUNCTION.sub(", ", text)), _words()
    if all(word in table for part in parts for word in part.split(" ")):
        return [[table[word] for word in part.split(" ")] for part in parts]
    return None


def _with_nouns(items: list[list[Word]]) -> list[list[Word]]:
    """Each item with the words that it shares with later ones: "blue or black spell", "instant or sorcery card"."""
    whole: list[list[Word]] = []
    for item in items:
        if whole and whole[-1][-1].rank < Rank.SUBTYPE:
            *opening, adjective = whole.pop()
            item = [*opening, adjective._replace(filter=any_of(adjective.filter, item[0].filter)), *item[1:]]
        whole.append(item)
    return [*(_with_shared_ending(item, whole[-1]) for item in whole[:-1]), whole[-1]]


def _with_shared_ending(item: list[Word], last: list[Word]) -> list[Word]:
    rank = item[-1].rank
    if rank == Rank.SUBTYPE and any(word.rank == Rank.SUBTYPE for word in last):
        return item + [word for word in last[1:] if word.rank > rank]
    if rank < Rank.NOUN and len(last) > 1 and last[-1].rank == Rank.NOUN and last[-2].rank >= Rank.SUBTYPE:
        return [*item, last[-1]]
    return item


def _described(item: list[Word]) -> Filter:
    """A description without "card", "spell" or "source" means a permanent (109.2)."""
    if any(word.text in ("card", "spell", "source") for word in item):
        return all_of(*(word.filter for word in item))
    return all_of(BATTLEFIELD, *(word.filter for word in item if word.text != "permanent"))


@HEADS.form("(.+)")
def _head(text: str) -> Filter | None:
    items = _items(text)
    # "A red and white creature" is both colours, and "red and white creatures" are either.
    if items is None or (_COLORS_JOINED.search(text) and not text.endswith("s")):
        return None
    # "An instant and a sorcery" are two things, not a choice.
    if re.search(r"\band an? ", text):
        return None
    # In "creature blocking enchanted creature", the head is over before "blocking".
    if any(noun.rank >= Rank.SUBTYPE and then.rank == Rank.STATE for item in items for noun, then in pairwise(item)):
        return None
    # An article begins afresh: in "a red creature or a Blood token", the one needn't be a token, nor the other red.
    afresh = re.search(r"\bor an? ", text) is not None and all(item[-1].rank >= Rank.SUBTYPE for item in items)
    first, *rest = items = items if afresh and items[-1][-1].text == "token" else _with_nouns(items)
    if items[-1][-1].rank < Rank.SUBTYPE:
        return None
    opening = [] if afresh else [word for word in first if word.rank < Rank.SUBTYPE]

    def reading(shared: list[Word]) -> Filter:
        return any_of(_described(first), *(_described(_borrowed(shared, item) + item) for item in rest))

    surely = [word for word in opening if word.text in _DISTRIBUTIVE or _is_basic_of_land_types(word, rest)]
    narrow, wide = reading(opening), reading(surely)
    return narrow if narrow == wide else Ambiguous(text, (narrow, wide))


def _borrowed(opening: list[Word], item: list[Word]) -> list[Word]:
    """An item with adjectives of its own borrows only "other"."""
    return [word for word in opening if item[0].rank >= Rank.SUBTYPE or word.text in _OTHER]


def _is_basic_of_land_types(word: Word, items: list[list[Word]]) -> bool:
    return word.text == "basic" and all(item[0].text in LAND_TYPES for item in items)


@ADJECTIVES.form("(?:an? )?(.+)")
def _adjectives(text: str) -> Filter | None:
    """What something is said to be, in any zone: "red or green", "an artifact creature", "tapped and attacking"."""
    items = _items(text)
    if items is None:
        return None
    if items[-1][-1].rank >= Rank.SUBTYPE and " and " not in text:
        items = _with_nouns(items)
    join = all_of if " and " in text else any_of
    return join(*(all_of(*(word.filter for word in item)) for item in items))
