"""What an object is right now. Any part of that may be in doubt."""

from collections.abc import Iterable, Iterator

from corpus.cards.records import Card, CardMatch
from kb.game.layers.truth import Number, Truth, Unknown, both, either, negated
from kb.game.objects import GameObject, face_down_values
from kb.game.records import EMPTY, Memory
from kb.oracle.abilities import Ability, Keyword
from kb.oracle.changes import Change, Rename
from kb.oracle.mana_costs import ManaCost
from kb.rulings.registry import procedure
from ontology.values import Struct, Value, replace

_OWN_NAME = Rename("~")


class WordSet(Value):
    """Types or colours: those that an object surely has, those in doubt, and whether it may have any other."""

    sure: frozenset[str]
    doubts: tuple[tuple[frozenset[str], Unknown], ...] = ()
    open: Unknown | None = None

    def has(self, word: str) -> Truth:
        if word in self.sure:
            return True
        for words, doubt in self.doubts:
            if word in words:
                return doubt
        return False if self.open is None else self.open

    @property
    def known(self) -> frozenset[str] | Unknown:
        """All of them, unless any is in doubt."""
        if self.open is not None:
            return self.open
        return self.doubts[0][1] if self.doubts else self.sure

    def adding(self, words: frozenset[str], truth: Truth) -> "WordSet":
        if not isinstance(truth, Unknown):
            return WordSet(self.sure | words, self._doubts_without(words), self.open)
        new = words - self.sure
        return WordSet(self.sure, (*self.doubts, (new, truth)), self.open) if new else self

    def removing(self, words: Iterable[str], truth: Truth) -> "WordSet":
        gone = frozenset(words)
        if not isinstance(truth, Unknown):
            return WordSet(self.sure - gone, self._doubts_without(gone), self.open)
        lost = self.sure & gone
        return WordSet(self.sure - lost, (*self.doubts, (lost, truth)), self.open) if lost else self

    def becoming(self, words: frozenset[str], truth: Truth) -> "WordSet":
        return self.removing(self.sure - words, truth).adding(words, truth) if truth is not True else WordSet(words)

    def possible(self) -> frozenset[str]:
        return self.sure.union(*(words for words, _ in self.doubts)) if self.doubts else self.sure

    def _doubts_without(self, words: frozenset[str]) -> tuple[tuple[frozenset[str], Unknown], ...]:
        return tuple((doubted - words, why) for doubted, why in self.doubts if not doubted <= words)


class Held(Value):
    """An ability that an object or a player has, or may have."""

    ability: Ability
    sure: Truth = True
    # When it was granted; None for one that is printed.
    timestamp: int | None = None
    # The object whose effect granted it, for whatever was chosen for that object.
    grantor: str | None = None
    memory: Memory = EMPTY


class Cause(Value):
    """Why a characteristic isn't as printed."""

    rule: str
    # "controller", "types", "colors", "size", "abilities" for all of them, or a keyword's name.
    aspects: frozenset[str]
    source: str
    text: str


class Characteristics(Struct):
    """Only the layers change one, while they work it out."""

    object: GameObject
    timestamp: int
    names: frozenset[str] | Unknown
    controller: str | Unknown
    supertypes: WordSet
    types: WordSet
    subtypes: WordSet
    colors: WordSet
    mana_cost: ManaCost | None
    mana_value: Number
    # None: it has no such characteristic.
    power: Number | None
    toughness: Number | None
    abilities: tuple[Held, ...]
    # Why it may have abilities besides these: its card is unknown.
    other_abilities: Unknown | None = None
    # Abilities that it has lost, for what looks at printed order.
    lost: tuple[Held, ...] = ()
    summoning_sick: bool = False
    causes: tuple[Cause, ...] = ()
    # In last known information, what was attached to it.
    attachments: tuple[str, ...] = ()
    # Its power and toughness before they were modified, if they may have been.
    base: tuple[Number | None, Number | None] | None = None

    def copied(self) -> "Characteristics":
        return replace(self)

    @property
    def copiable(self) -> tuple[CardMatch, tuple[Change, ...]]:
        """707.2."""
        stated = self.object
        if stated.own and stated.own.card and _OWN_NAME in stated.exceptions:
            # "Its own name" would mean another in what copies it (707.9b).
            name = Rename(stated.own.card.faces[0].name.lower())
            stated = stated.but(exceptions=tuple(name if each == _OWN_NAME else each for each in stated.exceptions))
        if stated.match.card and stated.match.card.layout == "flip" and not stated.face_down:
            # Being flipped is a status, which isn't copied (710.2).
            return CardMatch(stated.match.card), stated.exceptions
        if (
            stated.own
            and stated.zone == "battlefield"
            and not stated.face_down
            and (face := copy_has_one_face(stated.match))
        ):
            return face, stated.exceptions
        return (face_down_values(stated), ()) if stated.face_down else (stated.match, stated.exceptions)

    @property
    def label(self) -> str:
        return self.object.label

    def is_a(self, card_type: str) -> Truth:
        return self.types.has(card_type)

    def controlled_by(self, player: str) -> Truth:
        return self.controller if isinstance(self.controller, Unknown) else self.controller == player

    def keywords(self, name: str) -> Iterator[tuple[Keyword, Held]]:
        for held in self.abilities:
            if isinstance(held.ability, Keyword) and held.ability.name == name:
                yield held.ability, held

    def has(self, keyword: str, parameter: str = "") -> Truth:
        found: Truth = False if self.other_abilities is None else self.other_abilities
        for held in self.abilities:
            ability = held.ability
            if isinstance(ability, Keyword) and ability.name == keyword and parameter in ("", ability.parameter):
                found = either(found, held.sure)
        return found

    def lose(self, doomed: Iterable[Held], truth: Truth) -> None:
        gone = {id(held) for held in doomed}
        if truth is True:
            self.lost += tuple(held for held in self.abilities if id(held) in gone)
            self.abilities = tuple(held for held in self.abilities if id(held) not in gone)
        else:
            self.abilities = tuple(
                replace(held, sure=both(held.sure, negated(truth))) if id(held) in gone else held
                for held in self.abilities
            )


@procedure("707.8", "707.8a")
def copy_has_one_face(copied: CardMatch) -> CardMatch | None:
    """What copies a double-faced permanent has only the face that was up, and hands on no more."""
    card = copied.card
    if card is None or card.layout not in ("transform", "battle", "modal_dfc"):
        return None
    face = card.faces[copied.face]
    return CardMatch(Card(face.name, (face,)))
