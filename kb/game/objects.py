"""An object of the game. One that changes zones is a new object with a new id (400.7)."""

from typing import Literal

from corpus.cards.records import Card, CardMatch, Face
from kb.game.naming import name_of
from kb.game.records import EMPTY, FrozenMap, Memory, Record
from kb.game.requests.game import Zone
from kb.oracle.abilities import Keyword
from kb.oracle.casting.steps import FACE_DOWN_AS, UNLOCKED
from kb.oracle.changes import Change
from kb.oracle.programs import Program, Slot
from kb.oracle.reading import read_face
from kb.oracle.terms import Condition
from ontology.messages import Name
from ontology.values import Value, replace

# No request's id holds this, so ids that are made with it are ours.
OURS = "\0"
# What a creature attacks or blocks once that has been removed from combat.
GONE = f"{OURS}gone"
UNKNOWN_CARD = CardMatch(None)
FACE_DOWN = Face("", "Creature", "", "", "2", "2", colors=frozenset())
_BLANK, _WARDED = (CardMatch(Card("", (replace(FACE_DOWN, text=text),))) for text in ("", "Ward {2}"))
SIDES = ("left half", "right half")


class Casting(Value):
    """How a spell was cast. The permanent that it becomes keeps this (400.7d)."""

    # None for a copy, which has the original's choices but wasn't cast (707.10).
    zone: str | None
    player: str
    # The name of each alternative and optional cost, once for each time that it was paid.
    paid: tuple[str, ...] = ()


class Aimed(Value):
    """The targets of one slot, and what is divided among them."""

    slot: Slot
    targets: tuple[str, ...]
    shares: tuple[int, ...] = ()
    # 0 for the text outside any modes, then the chosen modes in order.
    part: int = 0


class GameObject(Record):
    """Its first fields are those of a request's object."""

    __slots__ = ("_label",)

    id: str = ""
    card: str | None = None
    type_line: str | None = None
    mana_cost: str | None = None
    power: str | None = None
    toughness: str | None = None
    text: str | None = None
    controller: str = ""
    owner: str = ""
    default_controller: str = ""
    zone: Zone = "battlefield"
    count: int = 1
    kind: Literal["spell", "copy", "ability"] = "spell"
    source: str | None = None
    x: int | None = None
    stack: int | None = None
    face_down: bool = False
    summoning_sick: bool = False
    tapped: bool = False
    token: bool = False
    commander: bool = False
    loyalty_used: bool = False
    counters: FrozenMap[str, int] = EMPTY
    damage: int = 0
    commander_casts: int = 0
    gains: tuple[str, ...] = ()
    chosen: str | None = None
    attached_to: str | None = None
    attacking: str | None = None
    protector: str | None = None
    blocking: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    goaded_by: tuple[str, ...] = ()

    # Its copiable values (707.2): the face that is up, or that it copies, and the exceptions to that.
    # An object given by its characteristics has a nameless card with them.
    match: CardMatch = UNKNOWN_CARD
    exceptions: tuple[Change, ...] = ()
    # Its own card, while `match` is another.
    own: CardMatch | None = None
    timestamp: int = 0
    # How often its card has changed zones since the request.
    incarnation: int = 0
    # A card of a hand or a library that the request doesn't list.
    unlisted: bool = False
    # Cards that lie together in a library with the same number here are in an unknown order.
    shuffled: int = 0
    # A spell that has moved to the stack but isn't cast yet (601.2a), or a land with its chosen face up (712.12).
    proposed: bool = False
    cast: Casting | None = None
    marks: frozenset[str] = frozenset()
    level: int | None = None
    exiled_by: str | None = None
    # The source of the spell or ability that created it, or put it onto the battlefield.
    brought_by: str | None = None
    # It stays blocked when its blockers are gone (509.1h).
    blocked: bool = False
    memory: Memory = EMPTY

    # On the stack.
    program: Program | None = None
    condition: Condition | None = None
    rule: str = ""
    modes: tuple[int, ...] = ()
    aims: tuple[Aimed, ...] | None = None
    # Triggered abilities with one number here went on the stack together, in an order that is still open.
    batch: int = 0

    @property
    def face(self) -> Face | None:
        """None where the data lacks the card."""
        return self.match.card.faces[self.match.face] if self.match.card else None

    @property
    def origin(self) -> str:
        """The id that follows its card through zone changes."""
        return self.id.partition(OURS)[0]

    @property
    def label(self) -> Name:
        """What to call it in a ruling."""
        if (label := getattr(self, "_label", None)) is None:
            object.__setattr__(self, "_label", label := name_of(self))
        return label


def origin_of(object_id: str) -> str:
    return object_id.partition(OURS)[0]


def successor(object_id: str) -> str:
    """The id of the object that it becomes, or became, in its next zone."""
    origin, _, moves = object_id.partition(OURS)
    # An ability, or another object of our own making, has no next zone.
    return f"{origin}{OURS}{int(moves or 0) + 1}" if not moves or moves.isdecimal() else f"{object_id}{OURS}gone"


def face_down_values(found: GameObject) -> CardMatch:
    """708.2, 701.58a, 702.168a. A stated card with disguise is taken to have been cast with it."""
    if found.states("marks") or FACE_DOWN_AS in found.memory or found.face is None:
        return _WARDED if found.memory.get(FACE_DOWN_AS) in (("cloaked",), ("disguised",)) else _BLANK
    names = (each.name for each in read_face(found.face).abilities if isinstance(each, Keyword))
    return _WARDED if "disguise" in names else _BLANK


def doors_of(room: GameObject) -> list[int]:
    """The places of its unlocked halves (709.5c)."""
    sides = room.memory.get(UNLOCKED, ())
    return [place for place, side in enumerate(SIDES) if isinstance(sides, tuple) and side in sides]
