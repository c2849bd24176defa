"""Which abilities a keyword stands for. Each is declared once, with its rule."""

from collections.abc import Callable
from typing import TypeAlias

from kb.oracle.abilities import EVERYWHERE, Ability, Clause, Keyword, Static, Topic, Unread
from kb.oracle.grammar import load_forms
from kb.rulings.registry import procedure
from ontology.values import replace

Abilities: TypeAlias = tuple[Ability, ...]
Meaning: TypeAlias = Callable[[Keyword], Abilities]

# The rules of legality and of play look for these keywords by name, so they need no other meaning.
NATIVE = frozenset(
    """
    deathtouch, defender, double strike, enchant, first strike, flash, flying, haste, hexproof, hexproof from,
    indestructible, intimidate, landwalk, lifelink, protection, reach, shroud, trample, trample over planeswalkers,
    vigilance, shadow, horsemanship, fear, menace, skulk, wither, infect, toxic, absorb, umbra armor, split second,
    affinity, undaunted, convoke, improvise, delve, entwine, escalate, spree, tiered, retrace, escape, prototype,
    cleave, partner, friends forever, choose a background, doctor's companion, companion, phasing, banding, daybound,
    nightbound, start your engines!, storied, compleated, read ahead
    """.strip().replace("\n    ", " ").split(", ")
)  # fmt: skip
# These work from a hand, a graveyard or exile with nobody casting or activating anything.
_WORK_ELSEWHERE = ("madness", "miracle", "dredge", "recover", "haunt")

_MEANINGS: dict[str, Callable[[Keyword], Abilities | None]] = {}


def stands_for(*rules: str, names: tuple[str, ...] = ()) -> Callable[[Meaning], Meaning]:
    """Declares the meaning of the keyword that the function is named after, or of `names`."""

    def declare(meaning: Meaning) -> Meaning:
        def with_its_rule(keyword: Keyword) -> Abilities:
            return tuple(replace(each, text=keyword.text, rule=each.rule or rules[0]) for each in meaning(keyword))

        with_its_rule.__name__, with_its_rule.__module__ = meaning.__name__, meaning.__module__
        _MEANINGS.update(
            dict.fromkeys(names or (meaning.__name__.replace("_", " "),), procedure(*rules)(with_its_rule))
        )
        return meaning

    return declare


def meaning_of(keyword: Keyword) -> Abilities:
    load_forms()
    if keyword.name in _MEANINGS:
        return _MEANINGS[keyword.name](keyword) or ()
    if keyword.name in NATIVE or keyword.kind == "activated":
        return ()
    zones = EVERYWHERE if keyword.name in _WORK_ELSEWHERE else frozenset({"battlefield", "stack"})
    return (Static(text=keyword.text, clauses=(Clause(Unread(frozenset({Topic.PLAYING})), zones=zones),)),)
