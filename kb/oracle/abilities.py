"""Typed abilities: what a face's text is read into."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from kb.oracle.terms import Condition, Filter


class Topic(StrEnum):
    """A kind of question that a sentence may bear on."""

    ATTACK = "attack"
    BLOCK = "block"
    DAMAGE_ASSIGNMENT = "damage assignment"
    TARGET = "target"
    CAST = "cast"
    COST = "cost"
    MANA = "mana"
    ACTIVATE = "activate"
    LAND_PLAY = "land play"
    LIFE = "life"
    DAMAGE = "damage"
    COUNTERS = "counters"
    WIN_LOSE = "win or lose"
    STATE_BASED = "state-based actions"
    ZONE_CHANGE = "zone change"
    HAND = "hand and draws"
    TURNS = "turns"
    CHOICE = "choice"
    # Whatever may change an object's characteristics bears on every question.
    CHARACTERISTICS = "characteristics"


EVERY_TOPIC = frozenset(Topic)
ON_BATTLEFIELD = frozenset({"battlefield"})
EVERYWHERE = frozenset({"battlefield", "hand", "stack", "graveyard", "exile", "library", "command", "ante"})


class Effect:
    """What a clause does to its subject. Each topic declares its own, as frozen dataclasses."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Clause:
    effect: Effect
    # The objects or players affected; None where the effect says for itself, or concerns the whole game.
    subject: Filter | None = None
    # Evaluated for each affected object (`Ref.IT`) or player (`Who.THAT`).
    condition: Condition | None = None
    # Where the source must be (113.6). None: the battlefield, or the command zone for what works from there.
    zones: frozenset[str] | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Ability:
    # As printed, without reminder text: for quoting.
    text: str
    # The object has the ability only so long as this holds: a level, a station's charge, a solved Case.
    when: Condition | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Keyword(Ability):
    name: str
    rule: str
    kind: Literal["static", "triggered", "activated"] = "static"
    # Normalised: "{2}{g}", "{1}, pay 2 life".
    cost: str = ""
    amount: int | None = None
    # Any other words: "swamp" of landwalk, "creature you control" of enchant, "red" of protection.
    parameter: str = ""
    # The parameter as a filter. None where it is no filter, or can't be read.
    quality: Filter | None = None
    # What the keyword stands for, where that is a static effect on characteristics or combat.
    clauses: tuple[Clause, ...] = ()


@dataclass(frozen=True, slots=True)
class Mode:
    text: str
    body: str
    # What choosing it adds to the cost, with spree and tiered; its pawprints, "{p}{p}", in a Season.
    cost: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Activated(Ability):
    """`cost` and `effect` are normalised. A loyalty cost is "+1", "-x" or "0"."""

    cost: str
    effect: str
    is_loyalty: bool = False
    # A keyword before the dash that adds rules: boast, exhaust, forecast, power-up.
    keyword: str = ""
    modes: tuple[Mode, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Triggered(Ability):
    """`body` is the whole ability, normalised."""

    body: str
    modes: tuple[Mode, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class SpellText(Ability):
    """A paragraph that an instant or sorcery follows as it resolves. With modes, `body` says how many to choose."""

    body: str
    modes: tuple[Mode, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Static(Ability):
    clauses: tuple[Clause, ...]


@dataclass(frozen=True, slots=True)
class Inert(Effect):
    """Of a form that bears on no question that can be asked: "~ enters tapped"."""

    form: str


@dataclass(frozen=True, slots=True)
class Unread(Effect):
    """Not understood, but for the topics that its form may bear on."""

    topics: frozenset[Topic] = EVERY_TOPIC
    # It is about what its own card or ability costs, and so bears on no other object.
    only_itself: bool = False


def static_clauses(ability: Ability) -> tuple[Clause, ...]:
    return ability.clauses if isinstance(ability, Static | Keyword) else ()
