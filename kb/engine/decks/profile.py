"""What deck construction needs to know of a card, worked out once."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from corpus.cards.records import Card, Face
from kb.engine.decks.construction_text import ConstructionText, read_construction_text
from kb.engine.oracle.mana_costs import COLOR_LETTERS, COLORS, SYMBOL, read_mana_symbol
from kb.engine.oracle.subtypes import BASIC_LAND_TYPES
from kb.engine.oracle.text import without_reminders
from kb.engine.oracle.type_lines import TypeLine, read_type_line

SPLIT_LAYOUTS = ("split", "aftermath")
DOUBLE_FACED_LAYOUTS = ("transform", "modal_dfc")


class Evidence(NamedTuple):
    """Where a card gets one colour of its identity."""

    # "cost", "text", "indicator", "ability", or "data" where the face that shows it isn't wholly in the data.
    place: str
    face: int = 0
    symbol: str = ""


@dataclass(frozen=True, slots=True, eq=False)
class Profile:
    card: Card
    # The faces whose characteristics the card has in a deck: both halves of a split card, else the front.
    faces: tuple[Face, ...]
    types: TypeLine
    text: ConstructionText
    evidence: dict[str, Evidence]
    identity: frozenset[str]
    # False where something that the data lacks may add a colour.
    identity_is_whole: bool
    # The colours that its basic land types make.
    land_colors: frozenset[str]
    # Colours that only its reminder text shows.
    reminded_colors: frozenset[str]

    @property
    def is_basic_land(self) -> bool:
        return "basic" in self.types.supertypes and "land" in self.types.types

    @property
    def is_legendary(self) -> bool:
        return "legendary" in self.types.supertypes

    @property
    def is_creature(self) -> bool:
        return "creature" in self.types.types or self.text.creature_elsewhere is not None

    @property
    def is_background(self) -> bool:
        return self.is_legendary and "background" in self.types.subtypes and "enchantment" in self.types.types

    @property
    def is_melded(self) -> bool:
        """The combined back faces of a meld pair, which card files list as if they were a card."""
        return self.card.layout == "meld" and not self.faces[0].mana_cost and "land" not in self.types.types


@lru_cache(maxsize=4096)
def profile_of(card: Card) -> Profile:
    faces = card.faces if card.layout in SPLIT_LAYOUTS else card.faces[:1]
    texts = [read_construction_text(face) for face in card.faces]
    for other in texts[1 : len(faces)]:
        texts[0].unread += other.unread
    types = _combined([read_type_line(face.type_line) for face in faces])
    land_colors = _land_colors(card)
    evidence: dict[str, Evidence] = {}
    for place, (face, text) in enumerate(zip(card.faces, texts, strict=True)):
        for color, found in _evidence_on(face, place, text):
            evidence.setdefault(color, found)
    has_gap = not card.complete or any(map(_may_hide_an_indicator, card.faces))
    if has_gap and card.color_identity is not None:
        # Card files count basic land types into identity, which the rules treat apart.
        for color in sorted(card.color_identity - land_colors):
            evidence.setdefault(color, Evidence("data"))
    reminded = {color for face in card.faces for color, _ in _symbols(face.text)} - evidence.keys() - land_colors
    return Profile(
        card=card,
        faces=faces,
        types=types,
        text=texts[0],
        evidence=evidence,
        identity=frozenset(evidence),
        identity_is_whole=card.color_identity is not None or (card.complete and not _has_doubtful_back(card)),
        land_colors=land_colors,
        reminded_colors=frozenset(reminded),
    )


def _combined(lines: list[TypeLine]) -> TypeLine:
    if len(lines) == 1:
        return lines[0]
    return TypeLine(
        frozenset().union(*(line.supertypes for line in lines)),
        frozenset().union(*(line.types for line in lines)),
        frozenset().union(*(line.subtypes for line in lines)),
    )


def _land_colors(card: Card) -> frozenset[str]:
    subtypes = {subtype for face in card.faces for subtype in read_type_line(face.type_line).subtypes}
    return frozenset(BASIC_LAND_TYPES[subtype] for subtype in subtypes & BASIC_LAND_TYPES.keys())


def _may_hide_an_indicator(face: Face) -> bool:
    return face.colors is None and not face.color_indicator


def _has_doubtful_back(card: Card) -> bool:
    return card.layout == "transform" and any(
        _may_hide_an_indicator(face) and not face.mana_cost and "Land" not in face.type_line for face in card.faces[1:]
    )


def _symbols(text: str) -> list[tuple[str, str]]:
    symbols = filter(None, map(read_mana_symbol, SYMBOL.findall(text)))
    return [(color, str(symbol)) for symbol in symbols for color in sorted(symbol.colors)]


def _evidence_on(face: Face, place: int, text: ConstructionText) -> list[tuple[str, Evidence]]:
    defined = {letter for word, letter in COLOR_LETTERS.items() if word in text.defined_colors}
    defined = set(COLORS) if text.defined_colors == "all colors" else defined
    # Some files give a face's colours but not its indicator.
    indicated = face.color_indicator or (face.colors if not face.mana_cost and not defined else None) or ()
    return [
        *((color, Evidence("cost", place, symbol)) for color, symbol in _symbols(face.mana_cost)),
        *((color, Evidence("text", place, symbol)) for color, symbol in _symbols(without_reminders(face.text))),
        *((color, Evidence("indicator", place)) for color in sorted(indicated)),
        *((color, Evidence("ability", place)) for color in sorted(defined)),
    ]
