"""What phrases mean: filters on objects and players, quantities and conditions. `kb.game.layers` evaluates them."""

from typing import ClassVar, Literal, TypeAlias

from ontology.values import Symbol, Value

StepName: TypeAlias = Literal[
    "untap", "upkeep", "draw", "main", "beginning_of_combat", "declare_attackers", "declare_blockers",
    "combat_damage", "end_of_combat", "second_main", "end", "cleanup",
]  # fmt: skip
Relation: TypeAlias = Literal["<", "<=", "==", ">=", ">"]


class Term:
    """A filter (true of some objects or players) or a condition (true of the game)."""

    __slots__ = ()
    # For one that is declared elsewhere: "source" if it speaks of the ability's source or memory, and "it" if of "it".
    looks_at: ClassVar[tuple[str, ...]] = ()


class Amount:
    """A number that depends on the game."""

    __slots__ = ()
    looks_at: ClassVar[tuple[str, ...]] = ()


Filter: TypeAlias = Term
Condition: TypeAlias = Term
Quantity: TypeAlias = Amount | int


class AllOf(Term, Value):
    parts: tuple[Term, ...]


class AnyOf(Term, Value):
    parts: tuple[Term, ...]


class Not(Term, Value):
    part: Term


class Ambiguous(Term, Value):
    """Words with several readings. They decide a case only where the readings agree."""

    text: str
    parts: tuple[Term, ...]


class Unstated(Term, Amount, Value):
    """A fact that no request can state, such as what happened earlier this turn. It is always unknown."""

    # The card's words for it.
    text: str
    # What it is true of may have left the game's zones since, so a count of such things is unknown too.
    is_past: bool = False


ALWAYS = AllOf(())


class Ref(Term, Symbol):
    """One particular object."""

    SELF = "this object"
    # What the source enchants, equips or fortifies.
    HOST = "the object it is attached to"
    # The subject of the clause; inside that subject's own description, the object being tested.
    IT = "it"
    # What "greater power" compares with: the subject of the clause if there is one, else the source.
    PEER = "the object compared with"


class Who(Term, Symbol):
    """A filter on players."""

    YOU = "you"
    OPPONENT = "an opponent"
    ANY = "a player"
    OTHER = "another player"
    TEAMMATE = "a teammate"
    TEAM = "your team"
    ACTIVE = "the active player"
    ATTACKING = "attacking player"
    DEFENDING = "defending player"
    ENCHANTED = "enchanted player"
    CHOSEN = "the chosen player"
    # The player whom the clause or the condition is about.
    THAT = "that player"
    ITS_CONTROLLER = "its controller"
    ITS_OWNER = "its owner"
    HOSTS_CONTROLLER = "the enchanted object's controller"


class State(Term, Symbol):
    TAPPED = "tapped"
    ATTACKING = "attacking"
    BLOCKING = "blocking"
    BLOCKED = "blocked"
    TOKEN = "a token"
    CARD = "a card"
    SPELL = "a spell"
    ABILITY = "an ability on the stack"
    COMMANDER = "a commander"
    GOADED = "goaded"
    MODIFIED = "modified"
    FACE_DOWN = "face down"
    WITHOUT_ABILITIES = "without abilities"
    SUMMONING_SICK = "summoning sick"


class Has(Term, Value):
    """A word of the type line, or a colour's letter."""

    aspect: Literal["types", "subtypes", "supertypes", "colors"]
    word: str


class HasChosen(Term, Value):
    """Has the colour, type or name that was chosen for the source."""

    aspect: Literal["type", "colors", "name"]


class HasKeyword(Term, Value):
    name: str
    # With landwalk, the kind of land; empty for any.
    parameter: str = ""


class Named(Term, Value):
    """In lower case; `~` is the source's own name."""

    name: str


class InZone(Term, Value):
    zone: str


class Related(Term, Value):
    """Stands in a relation to some player or object that fits `other`."""

    how: Literal[
        "controlled by", "owned by", "attached to", "host of", "attacking", "blocking", "blocked by", "targeting",
        "protected by",
    ]  # fmt: skip
    other: Filter


class Shares(Term, Value):
    aspect: Literal["colors", "types", "creature types", "permanent types", "name"]
    other: Filter


class Such(Term, Value):
    """The object or player of which a condition holds, with `Ref.IT` or `Who.THAT` standing for it."""

    condition: Condition


class Measures(Term, Value):
    """An object whose own `Stat` compares so with a quantity."""

    stat: str
    relation: Relation
    quantity: Quantity


class Remembered(Term, Amount, Value):
    """What a spell or ability keeps under a key: a target, a party to its trigger event, or a step's result."""

    key: str
    kind: Literal["object", "player", "either", "number"] = "object"


class That(Term, Amount, Value):
    """Words that point back, until `binding` finds at what: "that creature", "the exiled card", "that much"."""

    noun: str
    plural: bool = False
    # What was done to it: "sacrificed".
    participle: str = ""


class These(Term, Value):
    """Objects or players that were settled once and for all (611.2c)."""

    names: frozenset[str]


class PlayerOf(Term, Value):
    role: Literal["controller", "owner"]
    of: Filter


class Marked(Term, Value):
    """An object or a player with a designation: "monstrous", "monarch"."""

    word: str


class Paid(Term, Amount, Value):
    """A spell, or the permanent that it became, that was cast with this optional or alternative cost or keyword.

    As an amount, how many times the source paid it.
    """

    name: str


class WasCast(Term, Value):
    """A spell, or the permanent that it became, that was cast from one of these zones; with none, from any."""

    zones: frozenset[str] = frozenset()
    # Whoever has taken control of a spell didn't cast it.
    by_you: bool = False


class ExiledWith(Term, Value):
    """A card that an ability of the source exiled (607.2a)."""


class Stat(Amount, Value):
    """Of an object: power, toughness, mana value, colors, targets, damage, counters, or "KIND counters".

    Of a player: life, starting life, poison, "KIND counters", hand, library, spells cast, lands played.
    Where several fit `of`, `fold` makes one number of theirs; "only" wants exactly one.
    """

    stat: str
    of: Filter
    fold: Literal["only", "total", "greatest", "least", "different"] = "only"


class Count(Amount, Value):
    """How many objects, or players, fit."""

    of: Filter


class Variety(Amount, Value):
    """How many different colours, card types, basic land types or names there are among some objects."""

    aspect: Literal["colors", "types", "basic land types", "name"]
    among: Filter


class Devotion(Amount, Value):
    colors: frozenset[str]


class Arithmetic(Amount, Value):
    operation: Literal["+", "-", "*", "half up", "half down", "shared by", "modulo", "at least", "at most"]
    left: Quantity
    right: Quantity = 0


class Variable(Amount, Symbol):
    X = "X"
    CHOSEN = "the chosen number"


class Compare(Term, Value):
    left: Quantity
    relation: Relation
    right: Quantity


class Fits(Term, Value):
    """Some object or player that is `subject` also fits `filter`."""

    subject: Filter
    filter: Filter


class SharesLife(Term, Value):
    """That player's life total is your own: they are you, or a teammate with whom you share it."""


class InStep(Term, Value):
    """Steps are named as in a request."""

    steps: frozenset[str]
    # The game shows that this isn't the turn's first combat.
    again: bool = False


class WasChosen(Term, Value):
    """This word was chosen as the source entered."""

    word: str


BATTLEFIELD = InZone("battlefield")
CREATURE = Has("types", "creature")
YOURS = Related("controlled by", Who.YOU)
# Of spells that gain an ability as they are cast. No set of them is fixed beforehand (610.5).
AS_THEY_ARE_CAST = Such(Fits(Ref.IT, WasCast()))
YOUR_TURN = Fits(Who.YOU, Who.ACTIVE)
# After a key: the same objects as they were on the battlefield, wherever they have been moved since.
AS_IT_WAS = " as it was"
# Whether the last instruction was carried out: "if you do".
DONE = Compare(Remembered("done", "number"), "==", 1)
MAIN_PHASES = frozenset({"main", "second_main"})
COMBAT_STEPS = frozenset(
    {"beginning_of_combat", "declare_attackers", "declare_blockers", "combat_damage", "end_of_combat"}
)


def all_of(*terms: Term | None) -> Term:
    parts = [part for term in terms if term for part in (term.parts if isinstance(term, AllOf) else (term,))]
    return parts[0] if len(parts) == 1 else AllOf(tuple(parts))


def any_of(*terms: Term) -> Term:
    return terms[0] if len(terms) == 1 else AnyOf(terms)


def exists(objects: Filter) -> Condition:
    return Compare(Count(objects), ">=", 1)


def in_any_zone(term: Filter) -> Filter:
    """The same description with the zone left out: "creatures" as a quality, as protection uses it."""
    if isinstance(term, AllOf):
        return all_of(*(in_any_zone(part) for part in term.parts))
    if isinstance(term, AnyOf):
        return AnyOf(tuple(in_any_zone(part) for part in term.parts))
    if isinstance(term, Ambiguous):
        return Ambiguous(term.text, tuple(in_any_zone(part) for part in term.parts))
    return ALWAYS if term == BATTLEFIELD else term


def about_players(term: Filter) -> bool:
    """Whether a player could fit."""
    if isinstance(term, AllOf | AnyOf):
        return any(about_players(part) for part in term.parts)
    return term.kind in ("player", "either") if isinstance(term, Remembered) else isinstance(term, Who | PlayerOf)


def is_pronoun(term: object) -> bool:
    return term is Ref.IT or isinstance(term, That)
