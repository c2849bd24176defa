"""Typed abilities: what a face's text is read into."""

from collections.abc import Callable
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING, Generic, Literal, TypeVar

from kb.oracle.events import EventPattern
from kb.oracle.programs import Program
from kb.oracle.terms import Condition, Filter, Quantity
from ontology.values import Value

if TYPE_CHECKING:
    from kb.oracle.casting.activations import Activation

T = TypeVar("T")


class Deferred(Generic[T]):
    """A part of an ability that is read when it is first wanted, since most never are."""

    def __init__(self, read: Callable[[], T]) -> None:
        self._read = read

    @cached_property
    def value(self) -> T:
        return self._read()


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
    ENTERING = "entering"
    TAPPING = "tapping and untapping"
    TOKENS = "tokens"
    TRIGGERS = "triggers"
    # Countering and copying.
    STACK = "the stack"
    # Searching, scrying, transforming, rolling dice and the like.
    ACTIONS = "keyword actions"
    OPENING = "the start of the game"
    # A keyword that the rules of legality know, but that can't be played out.
    PLAYING = "playing it out"
    # Whatever may change an object's characteristics bears on every question.
    CHARACTERISTICS = "characteristics"


EVERY_TOPIC = frozenset(Topic)
EVERYWHERE = frozenset({"battlefield", "hand", "stack", "graveyard", "exile", "library", "command", "ante"})


class Effect(Value):
    """What a clause does to its subject. Each topic declares its own."""


class Clause(Value):
    effect: Effect
    # The objects or players affected; None where the effect says for itself, or concerns the whole game.
    subject: Filter | None = None
    # Evaluated for each affected object (`Ref.IT`) or player (`Who.THAT`).
    condition: Condition | None = None
    # Where the source must be (113.6). None: the battlefield, or the command zone for what works from there.
    zones: frozenset[str] | None = None


class Ability(Value, kw_only=True, dict=True):
    # As printed, without reminder text: for quoting.
    text: str
    # The object has the ability only so long as this holds: a level, a station's charge, a solved Case.
    when: Condition | None = None
    # The rule that defines it, where a keyword or the rules themselves give it.
    rule: str = ""

    @cached_property
    def statics(self) -> tuple[Clause, ...]:
        """Its static clauses, a keyword's included."""
        return ()

    def _identity(self) -> tuple[object, ...]:
        """What only follows from its words is left out, since some of that isn't read until it is wanted."""
        return self.text, self.when, self.rule

    def __eq__(self, other: object) -> bool:
        return self is other or (type(other) is type(self) and self._identity() == other._identity())

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.text)


class Keyword(Ability, kw_only=True):
    name: str
    kind: Literal["static", "triggered", "activated"] = "static"
    # Normalised: "{2}{g}", "{1}, pay 2 life".
    cost: str = ""
    amount: Quantity | None = None
    # Any other words: "swamp" of landwalk, "creature you control" of enchant, "red" of protection.
    parameter: str = ""
    # The parameter as a filter. None where it is no filter, or can't be read.
    quality: Filter | None = None
    # The abilities that it stands for.
    meaning: tuple[Ability, ...] = ()

    @cached_property
    def statics(self) -> tuple[Clause, ...]:
        return tuple(clause for part in self.meaning for clause in part.statics)

    def _identity(self) -> tuple[object, ...]:
        return *super()._identity(), self.name, self.kind, self.cost, self.amount, self.parameter, self.quality


class Trigger(Value):
    """When an ability triggers. With no `when`, it is a state trigger (603.8)."""

    when: tuple[EventPattern, ...]
    # An intervening "if" (603.4), or the state that it watches for.
    condition: Condition | None = None
    # Where its object must be (113.6k). None: the battlefield, or the command zone for what works from there.
    zones: frozenset[str] | None = None
    most_each_turn: int = 0
    # The chapters of a Saga that it stands for.
    chapters: tuple[int, ...] = ()
    # Its words show an effect that is still there in a later turn, without its program being read.
    outlasts_the_turn: bool = False


class Triggered(Ability, kw_only=True):
    trigger: Trigger
    does: Deferred[Program]


class Activated(Ability, kw_only=True):
    activation: Deferred["Activation"]


class SpellText(Ability, kw_only=True):
    """All that an instant or sorcery does as it resolves."""

    does: Deferred[Program]
    # Unread sentences of it that may lay down a rule rather than wait for it to resolve, with their topics.
    rules: tuple[tuple[str, frozenset[Topic]], ...] = ()


class Static(Ability, kw_only=True):
    clauses: tuple[Clause, ...]

    @cached_property
    def statics(self) -> tuple[Clause, ...]:
        return self.clauses

    def _identity(self) -> tuple[object, ...]:
        return *super()._identity(), self.clauses


class Idle(Effect):
    """Read, and known to change nothing in a game under way: it is about decks, drafts, or who may see a card."""

    about: Literal["outside the game", "hidden information", "nothing more"]


class Unread(Effect):
    """Not understood, but for the topics that its form may bear on."""

    topics: frozenset[Topic] = EVERY_TOPIC
    # It is about its own card's or ability's cost, or how its own card enters, and so bears on no other object.
    only_itself: bool = False


def parts_of(ability: Ability) -> tuple[Ability, ...]:
    """A keyword's abilities; any other is its own only part."""
    return ability.meaning if isinstance(ability, Keyword) else (ability,)


def static_clauses(ability: Ability) -> tuple[Clause, ...]:
    return ability.statics
