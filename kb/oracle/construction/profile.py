"""What deck construction needs to know of a card, worked out once."""

from collections.abc import Callable
from functools import lru_cache

from corpus.cards.records import Card, Face, Legalities
from kb.oracle.construction.abilities import ConstructionText, read_construction_text
from kb.oracle.construction.colors import ShownColor, colors_shown, colors_with_reminders
from kb.oracle.subtypes import BASIC_LAND_TYPES
from kb.oracle.type_lines import TypeLine, read_type_line
from ontology.messages import Name, card_name
from ontology.values import Struct, replace

SPLIT_LAYOUTS = ("split", "aftermath")
DOUBLE_FACED_LAYOUTS = ("transform", "modal_dfc")

# For each colour of a card's identity, the first face that shows it, and how.
Evidence = dict[str, tuple[int, ShownColor]]


class Profile(Struct, eq=False):
    """Its fields are all that is asked of most cards in a deck, so the card itself is loaded only on demand."""

    name: str
    russian_name: str | None
    oracle_id: str | None
    game_changer: bool | None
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
    def label(self) -> Name:
        return card_name(self.name, self.russian_name)

    @property
    def card(self) -> Card:
        return self.load_card(self.name)

    @property
    def faces(self) -> tuple[Face, ...]:
        return faces_in_a_deck(self.card)

    @property
    def evidence(self) -> Evidence:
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
    faces = faces_in_a_deck(card)
    texts = [read_construction_text(face) for face in card.faces]
    for other in texts[1 : len(faces)]:
        if other.unread:
            texts[0] = replace(texts[0], unread=texts[0].unread + other.unread)
    types = combined_types([face.type_line for face in faces])
    identity, land_colors = frozenset(_evidence(card, texts)), _land_colors(card)
    return Profile(
        name=card.name,
        russian_name=card.russian_name,
        oracle_id=card.oracle_id,
        game_changer=card.game_changer,
        types=types,
        text=texts[0],
        identity=identity,
        identity_is_whole=card.color_identity is not None or (card.complete and not _has_doubtful_back(card)),
        land_colors=land_colors,
        reminded_colors=frozenset().union(*map(colors_with_reminders, card.faces)) - identity - land_colors,
        is_melded=card.layout == "meld" and not faces[0].mana_cost and "land" not in types.types,
        legalities=card.legalities_by_source,
        load_card=lambda _: card,
    )


profile_of = lru_cache(maxsize=1024)(work_out_profile)


def faces_in_a_deck(card: Card) -> tuple[Face, ...]:
    """The faces whose characteristics the card has in a deck: both halves of a split card, else the front."""
    return card.faces if card.layout in SPLIT_LAYOUTS else card.faces[:1]


def _evidence(card: Card, texts: list[ConstructionText]) -> Evidence:
    evidence: Evidence = {}
    for place, (face, text) in enumerate(zip(card.faces, texts, strict=True)):
        for shown in colors_shown(face, text.defined_colors):
            evidence.setdefault(shown.color, (place, shown))
    has_gap = not card.complete or any(map(_may_hide_an_indicator, card.faces))
    if has_gap and card.color_identity is not None:
        # Card files count basic land types into identity, which the rules treat apart.
        for color in sorted(card.color_identity - _land_colors(card)):
            evidence.setdefault(color, (0, ShownColor(color, "data")))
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
    return frozenset().union(*[_colors_of_land_types(face.type_line) for face in card.faces])


@lru_cache(maxsize=8192)
def _colors_of_land_types(type_line: str) -> frozenset[str]:
    return frozenset(BASIC_LAND_TYPES[kind] for kind in read_type_line(type_line).subtypes & BASIC_LAND_TYPES.keys())


def _may_hide_an_indicator(face: Face) -> bool:
    return face.colors is None and not face.color_indicator


def _has_doubtful_back(card: Card) -> bool:
    return card.layout == "transform" and any(
        _may_hide_an_indicator(face) and not face.mana_cost and "Land" not in face.type_line for face in card.faces[1:]
    )
