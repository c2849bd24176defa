"""Kinds of event, and the patterns by which triggers, replacement effects and "this turn" conditions watch for them."""

from enum import StrEnum
from typing import Literal

from kb.oracle.terms import Amount, Condition, Filter, Relation, Who
from ontology.values import Value


class Kind(StrEnum):
    """Each comment says who `what`, `who` and `by` are, and what `detail` and the tags hold."""

    # An object, its controller or owner. Tags: destroyed, sacrificed, discarded, milled, drawn, countered, played.
    MOVE = "move"
    DESTROY = "destroy"
    # The recipient, the source's controller, the source. Tags: combat, excess, unpreventable.
    DAMAGE = "damage"
    PREVENT = "prevent"
    # Only `who`. Tags of a loss: damage, paid.
    GAIN_LIFE = "gain life"
    LOSE_LIFE = "lose life"
    # Only `who`, a card at a time; once drawn, it is `what`. Tag: first in draw step.
    DRAW = "draw"
    # A token as it would be, its controller.
    CREATE = "create"
    # An object or a player, the player who does it. The detail is the kind of counter.
    PUT_COUNTERS = "put counters"
    REMOVE_COUNTERS = "remove counters"
    # A permanent, the player who does it. Tags: untap step, for mana.
    TAP = "tap"
    UNTAP = "untap"
    # A spell, its caster; `origin` is where it was cast from.
    CAST = "cast"
    PLAY_LAND = "play land"
    # The ability's source, the player, the ability. The detail is its keyword or "loyalty". Tag: mana.
    ACTIVATE = "activate"
    # The target, the player who chose it, the spell or ability.
    TARGET = "target"
    # A spell or ability, the player who does it, the spell or ability that counters it or the copy's target.
    COUNTER = "counter"
    COPY = "copy"
    # An attacker, its controller, what it attacks.
    ATTACK = "attack"
    # A blocker, its controller, an attacker that it blocks.
    BLOCK = "block"
    # An attacker, its controller, one of its blockers.
    BLOCKED = "blocked"
    UNBLOCKED = "unblocked"
    # An Aura or Equipment, its controller, the host.
    ATTACH = "attach"
    UNATTACH = "unattach"
    # A permanent, its new controller, the former one.
    CONTROL = "control"
    TRANSFORM = "transform"
    TURN_FACE_UP = "turn face up"
    PHASE_OUT = "phase out"
    PHASE_IN = "phase in"
    # The source, the player. The detail is the mana, as letters.
    ADD_MANA = "add mana"
    # Only `who`, the active player. The detail is the step's name.
    TURN_BEGINS = "turn begins"
    STEP_BEGINS = "step begins"
    STEP_ENDS = "step ends"
    # The moment at which "until end of turn" ends (514.2).
    CLEANUP = "cleanup"
    LOSE_GAME = "lose game"
    # Any other action. The detail is its verb, as "scry" or "explore"; `what` is the object that does it, if any.
    ACTION = "action"
    # In a pattern only: words that we can't read, which may mean any event.
    ANY = "any"


Role = Literal["what", "who", "by"]


class EventPattern(Value):
    """What is left out isn't narrowed."""

    kind: Kind
    what: Filter | None = None
    who: Filter | None = None
    by: Filter | None = None
    origin: frozenset[str] = frozenset()
    to: frozenset[str] = frozenset()
    detail: str = ""
    tags: frozenset[str] = frozenset()
    lacks: frozenset[str] = frozenset()
    # The controller of the spell or ability that causes it.
    cause: Filter | None = None
    amount: tuple[Relation, int] | None = None
    # The counters went from below this number to at least it (714.2b).
    reaches: int = 0
    # The sentence's grammatical subject, which a later "it" means.
    subject: Role = "what"
    # "One or more", "two or more": so many at once are one occurrence (603.2c).
    together: int = 0
    # Each single counter is an occurrence.
    each_unit: bool = False
    # Only the first, or the second, such event of the turn.
    nth: int = 0
    # What must be so as it happens: "during your turn", "alone".
    condition: Condition | None = None
    # Only its kind was read, so an event of that kind may or may not fit.
    unread: bool = False
    # It befalls the very player whose spell or ability causes it.
    is_self_caused: bool = False
    # Damage to several at once is one occurrence.
    is_one_for_all_recipients: bool = False
    # What it befalls is a target of the spell that does it.
    hits_its_target: bool = False

    @property
    def other(self) -> Role:
        return "by" if self.subject == "what" else "what"


class Happened(Amount, Value):
    """How often such an event has happened this turn or last, or the total of its amounts (608.2i)."""

    pattern: EventPattern
    measure: Literal["times", "amount", "subjects"] = "times"
    last_turn: bool = False


class Duration(Value):
    """How long an effect lasts: until an event, and `then` some more, or so long as a condition holds (611.2)."""

    until: EventPattern | None = None
    then: "Duration | None" = None
    so_long: Condition | None = None


ON_BATTLEFIELD = frozenset({"battlefield"})
ENTERS = EventPattern(Kind.MOVE, to=ON_BATTLEFIELD)
LEAVES = EventPattern(Kind.MOVE, origin=ON_BATTLEFIELD)
DIES = EventPattern(Kind.MOVE, origin=ON_BATTLEFIELD, to=frozenset({"graveyard"}))

FOR_GOOD = Duration()
THIS_TURN = Duration(EventPattern(Kind.CLEANUP))
THIS_COMBAT = Duration(EventPattern(Kind.STEP_ENDS, detail="end_of_combat"))
UNTIL_YOUR_NEXT_TURN = Duration(EventPattern(Kind.TURN_BEGINS, who=Who.YOU))


def step_begins(step: str, whose: Filter | None = None) -> EventPattern:
    return EventPattern(Kind.STEP_BEGINS, who=whose, detail=step, subject="who")


def tagged(*tags: str) -> frozenset[str]:
    return frozenset(tags)
