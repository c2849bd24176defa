"""The players of a story, and the things in it."""

from typing import Any

from kb.oracle.reading import Reading, read_face
from kb.oracle.subtypes import card_type_of
from kb.oracle.type_lines import CARD_TYPES, SUPERTYPES
from kb.questions.choices import Span
from kb.questions.names import Named
from kb.questions.vocabulary import ROLES
from ontology.values import Struct, field

YOU, OPPONENT, TEAMMATE = "you", "opponent", "teammate"
_NO_TYPES = frozenset({"spell", "card", "permanent", "token"})


def other(player: str) -> str:
    return OPPONENT if player in (YOU, TEAMMATE) else YOU


def opponent_at(seat: int) -> str:
    return OPPONENT if seat == 1 else f"{OPPONENT} {seat}"


class Thing(Struct, eq=False):
    """A named card, or an object as described. `zone` and `facts` are as the story begins."""

    span: Span
    named: Named | None = None
    words: set[str] = field(default_factory=set)
    colors: set[str] = field(default_factory=set)
    size: str = ""
    text: str = ""
    keywords: list[str] = field(default_factory=list)
    controller: str | None = None
    # Whose it would ordinarily be, where the question doesn't say.
    likely: str | None = None
    zone: str = ""
    facts: dict[str, Any] = field(default_factory=dict)
    counters: dict[str, int] = field(default_factory=dict)
    host: "Thing | None" = None
    # The permanent that exiled it.
    keeper: "Thing | None" = None
    # The clause that last spoke of it, and whether as its subject.
    mentioned: int = -1
    is_topic: bool = False
    # Where in the question a word last meant it, and in which clause.
    said_at: int = -1
    said_in: int = -1
    # It stands in for something that the question takes for granted.
    prop: dict[str, Any] | None = None

    @property
    def reading(self) -> Reading | None:
        return read_face(self.named.card.faces[max(self.named.face, 0)]) if self.named else None

    @property
    def kinds(self) -> frozenset[str]:
        """The words of its type line."""
        if self.reading:
            line = self.reading.type_line
            return line.types | line.subtypes | line.supertypes | (self.words & {"token"})
        if not self.words.isdisjoint(ROLES):
            return frozenset({"enchantment", "aura", "role", "token", *self.words})
        implied = {card_type_of(word) for word in self.words - CARD_TYPES - SUPERTYPES - _NO_TYPES}
        is_a_creature = self.size or (self.words <= {"token", "legendary"})
        return frozenset(self.words | implied | ({"creature"} if is_a_creature else set()))

    @property
    def is_spell(self) -> bool:
        """It can't be on the battlefield."""
        return not self.kinds.isdisjoint(("instant", "sorcery")) or self.kinds == {"spell"}


Party = Thing | str
