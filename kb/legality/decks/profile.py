"""What deck construction needs to know of a card, worked out once."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from corpus.cards.records import Card, Face, Legalities
from kb.legality.decks.construction_text import ConstructionText, read_construction_text
from kb.oracle.mana_costs import COLOR_LETTERS, COLORS, SYMBOL, read_mana_symbol
from kb.oracle.subtypes import BASIC_LAND_TYPES
from kb.oracle.text import without_reminders
from kb.oracle.type_lines import TypeLine, read_type_line

SPLIT_LAYOUTS = ("split", "aftermath")
DOUBLE_FACED_LAYOUTS = ("transform", "modal_dfc")


class Evidence(NamedTuple):
    """Where a card gets one colour of its identity."""

    # "cost", "text", "indicator", "ability", or "data" where the face that shows it isn't wholly in the data.
    place: str
    face: int = 0
    symbol: str = ""


@dataclass(slots=True, eq=False)
class Profile:
    """Its fields are all that is asked of most cards in a deck, so the card itself is loaded only on demand."""

    name: str
    types: TypeLine
    text: ConstructionText
    identity: frozenset[str]
    # False where something that the data lacks may add a colour.
    identity_is_whole: bool
    # The colours that its basic land types make.
    land_colors: frozenset[str]
    # Colours that only its reminder text shows.
    reminded_colors: frozenset[str]
    # The combined back faces of a meld pair, which card files list as if they were a card.
    is_melded: bool
    legalities: tuple[Legalities, ...]
    load_card: Callable[[str], Card]

    @property
    def card(self) -> Card:
        return self.load_card(self.name)

    @property
    def faces(self) -> tuple[Face, ...]:
        return _faces_in_a_deck(self.card)

    @property
    def evidence(self) -> dict[str, Evidence]:
        card = self.card
        return _evidence(card, [read_construction_text(face) for face in card.faces])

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


def work_out_profile(card: Card) -> Profile:
    faces = _faces_in_a_deck(card)
    texts = [read_construction_text(face) for face in card.faces]
    for other in texts[1 : len(faces)]:
        texts[0].unread += other.unread
    types = combined_types([face.type_line for face in faces])
    identity, land_colors = frozenset(_evidence(card, texts)), _land_colors(card)
    return Profile(
        name=card.name,
        types=types,
        text=texts[0],
        identity=identity,
        identity_is_whole=card.color_identity is not None or (card.complete and not _has_doubtful_back(card)),
        land_colors=land_colors,
        reminded_colors=frozenset(c for face in card.faces for c, _ in _symbols(face.text)) - identity - land_colors,
        is_melded=card.layout == "meld" and not faces[0].mana_cost and "land" not in types.types,
        legalities=card.legalities_by_source,
        load_card=lambda _: card,
    )


profile_of = lru_cache(maxsize=1024)(work_out_profile)


def _faces_in_a_deck(card: Card) -> tuple[Face, ...]:
    """The faces whose characteristics the card has in a deck: both halves of a split card, else the front."""
    return card.faces if card.layout in SPLIT_LAYOUTS else card.faces[:1]


def _evidence(card: Card, texts: list[ConstructionText]) -> dict[str, Evidence]:
    evidence: dict[str, Evidence] = {}
    for place, (face, text) in enumerate(zip(card.faces, texts, strict=True)):
        for color, found in _evidence_on(face, place, text):
            evidence.setdefault(color, found)
    has_gap = not card.complete or any(map(_may_hide_an_indicator, card.faces))
    if has_gap and card.color_identity is not None:
        # Card files count basic land types into identity, which the rules treat apart.
        for color in sorted(card.color_identity - _land_colors(card)):
            evidence.setdefault(color, Evidence("data"))
    return evidence


def combined_types(type_lines: list[str]) -> TypeLine:
    lines = [read_type_line(line) for line in type_lines]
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
    return [colored for inside in SYMBOL.findall(text) for colored in _colored(inside)]


@lru_cache(maxsize=256)
def _colored(inside_braces: str) -> list[tuple[str, str]]:
    symbol = read_mana_symbol(inside_braces)
    return [(color, str(symbol)) for color in sorted(symbol.colors)] if symbol else []


def _evidence_on(face: Face, place: int, text: ConstructionText) -> list[tuple[str, Evidence]]:
    defined = {letter for word, letter in COLOR_LETTERS.items() if word in text.defined_colors}
    defined = set(COLORS) if text.defined_colors == "all colors" else defined
    rules_text = without_reminders(face.text) if "{" in face.text else ""
    # Some files give a face's colours but not its indicator.
    indicated = face.color_indicator or (face.colors if not face.mana_cost and not defined else None) or ()
    return [
        *((color, Evidence("cost", place, symbol)) for color, symbol in _symbols(face.mana_cost)),
        *((color, Evidence("text", place, symbol)) for color, symbol in _symbols(rules_text)),
        *((color, Evidence("indicator", place)) for color in sorted(indicated)),
        *((color, Evidence("ability", place)) for color in sorted(defined)),
    ]
