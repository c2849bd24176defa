"""What a question says of a game, with all that it leaves open still open."""

from typing import Any, NamedTuple

from corpus.cards.records import Face
from kb.oracle.reading import read_face
from kb.oracle.subtypes import card_type_of
from kb.oracle.type_lines import CARD_TYPES, SUPERTYPES
from kb.questions.choices import Span
from kb.questions.names import Named
from kb.questions.vocabulary import Sense
from ontology.values import Struct, field


class Tie(NamedTuple):
    """How one player stands to another: opponent, teammate, other, or one of the lexicon's seats."""

    kind: str
    to: "Person"
    seats: int = 1
    holds: bool = True
    # With "between", the player on the other side.
    and_: "Person | None" = None


class Person(Struct, eq=False):
    """A player as described. Two descriptions may fit one player."""

    span: Span | None = None
    noun: str = ""
    name: str = ""
    role: str = ""
    ties: list[Tie] = field(default_factory=list)
    # When they may have left the game; empty while they are in it.
    left: tuple[str, ...] = ()
    # Fields of the request's player.
    facts: dict[str, Any] = field(default_factory=dict)
    # How much mana they have, where its colours aren't given.
    mana_amount: int | None = None
    # A pronoun was taken for them, though it may stand for an object.
    is_guessed: bool = False


class Thing(Struct, eq=False):
    """A named card, or an object as described."""

    span: Span
    named: Named | None = None
    # Words of a type line, and "spell", "card", "permanent" or "ability".
    words: set[str] = field(default_factory=set)
    colors: set[str] = field(default_factory=set)
    keywords: list[str] = field(default_factory=list)
    lacks: set[str] = field(default_factory=set)
    measures: dict[str, int] = field(default_factory=dict)
    controller: Person | None = None
    zone: str | None = None
    # Fields of the request's object.
    facts: dict[str, Any] = field(default_factory=dict)
    attached_to: "Thing | Person | None" = None
    attacks: bool = False
    defender: "Thing | Person | None" = None
    blocks: bool = False
    blocked: "list[Thing]" = field(default_factory=list)
    targets: "list[Thing | Person]" = field(default_factory=list)
    # "now" while it is being cast, "past" once it was, "resolved" once that is over.
    cast: str = ""
    # Whether it came this turn; None if the question doesn't say.
    is_new: bool | None = None
    came_last_turn: bool = False
    # The scene has it come, at a time that it doesn't give.
    has_come: bool = False
    # The question says that it, with those named beside it, is all there is.
    is_only: bool = False
    # It comes with a number: "one creature".
    is_counted: bool = False
    # A pronoun was taken for it, though it may stand for a player.
    is_guessed: bool = False
    # A plural with no number.
    is_vague: bool = False
    # No word of the question stands for it.
    is_implied: bool = False

    @property
    def face(self) -> Face | None:
        return self.named.card.faces[max(self.named.face, 0)] if self.named else None

    @property
    def text(self) -> str:
        return "\n".join(face.text for face in self.named.card.faces).lower() if self.named else ""

    @property
    def kinds(self) -> frozenset[str]:
        """The words of its type line."""
        if self.face:
            line = read_face(self.face).type_line
            return line.types | line.subtypes | line.supertypes
        subtypes = self.words - CARD_TYPES - SUPERTYPES - {"spell", "card", "permanent", "ability"}
        return frozenset(self.words | {card_type_of(subtype) for subtype in subtypes})

    @property
    def is_spell(self) -> bool:
        """It can't be on the battlefield."""
        return not self.kinds.isdisjoint(("instant", "sorcery")) or "spell" in self.words


Referent = Thing | Person


class Absence(NamedTuple):
    """There are no such objects, but for those that the question names."""

    words: frozenset[str]
    zone: str
    controller: Person | None = None


class Activation(NamedTuple):
    """An ability that the scene has someone activate."""

    player: Person
    source: Thing
    selectors: list[Sense]
    targets: list[Referent]
    is_over: bool


class Moment(Struct):
    turn: Person | None = None
    steps: tuple[str, ...] = ()
    # The lexicon's `when` values.
    when: set[str] = field(default_factory=set)


class Act(Struct):
    """The action that is asked about. `kind` is the `type` of the request's action, once it is settled."""

    span: Span
    kind: str = ""
    actor: Person | None = None
    sources: list[Thing] = field(default_factory=list)
    targets: list[Referent] = field(default_factory=list)
    # Who attacks or blocks what.
    pairs: list[tuple[list[Thing], list[Referent]]] = field(default_factory=list)
    # Combat damage by recipient; None for all that is left.
    shares: list[tuple[Referent, int | None]] = field(default_factory=list)
    # What is said to be used, tapped, sacrificed or discarded for it, by verb.
    means: list[tuple[str, Thing]] = field(default_factory=list)
    # What tells one activated ability from another.
    selectors: list[Sense] = field(default_factory=list)
    # Fields of the request's action.
    fields: dict[str, Any] = field(default_factory=dict)
    method: str = ""
    is_aimed: bool = False
    # The word "target" was used: a spell cast "on" something may well have no targets.
    says_target: bool = False
    # `targets` are some of the targets, or are said to be all of them.
    has_more_targets: bool = False
    has_no_more_targets: bool = False
    is_declined: bool = False
    # "Be attached to" and "enchant" may ask what can be so, however it comes about.
    may_be_a_state: bool = False
    # "Use", "hit" and "draw with" may ask whether it works, where "cast" and "activate" ask whether it is allowed.
    may_mean_the_effect: bool = False
    # "Attach" and "move" may be by any ability, where "equip" is by one.
    may_be_any_attaching: bool = False


class Scene(Struct):
    me: Person = field(default_factory=Person)
    persons: list[Person] = field(default_factory=list)
    things: list[Thing] = field(default_factory=list)
    absences: list[Absence] = field(default_factory=list)
    activations: list[Activation] = field(default_factory=list)
    moment: Moment = field(default_factory=Moment)
    variant: str = ""
    casual: set[str] = field(default_factory=set)
    options: dict[str, Any] = field(default_factory=dict)
    is_multiplayer: bool = False
    has_teams: bool = False
    players: int | None = None
    teams: int | None = None
    # One number for all teams, or one for each.
    team_sizes: tuple[int, ...] = ()
    all_alive: bool = False
    has_priority: bool = False
