"""Cards as plain records. `None` always means that the data doesn't say."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ontology.values import Value


class Face(Value):
    name: str
    type_line: str
    mana_cost: str = ""
    text: str = ""
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    defense: str | None = None
    hand_modifier: str | None = None
    life_modifier: str | None = None
    # Colours are letters of WUBRG.
    color_indicator: frozenset[str] = frozenset()
    colors: frozenset[str] | None = None
    russian_names: tuple[str, ...] = ()
    # As printed, for display only: no ruling reads these.
    russian_type_line: str | None = None
    russian_text: str | None = None
    # Arena's and flavour names, which some printings bear in place of the face's own.
    other_names: tuple[str, ...] = ()


class OfficialRuling(Value):
    date: str
    text: str
    # False where no file says who wrote it, and it only has no mark of Scryfall's notes.
    confirmed: bool = False


class Note(Value):
    """Scryfall's own remark on a card, which card files list among its rulings."""

    date: str
    text: str


@dataclass(frozen=True, slots=True)
class CardSource:
    """One imported card file."""

    name: str
    publisher: str
    date: str | None = None
    # False where the file states no date, and `date` is only the latest one mentioned inside it.
    date_is_stated: bool = False
    formats: frozenset[str] = frozenset()
    cards: int = 0
    rulings: int = 0
    # MTGJSON is silent on a card that is no Game Changer, so silence counts only in a file that marks some.
    marks_game_changers: bool = False


@dataclass(frozen=True, slots=True)
class Legalities:
    """What one file says of a card. A format that the file knows and `statuses` leaves out is not legal."""

    source: CardSource
    statuses: Mapping[str, str] = field(hash=False)


class Card(Value):
    name: str
    faces: tuple[Face, ...]
    layout: str = "normal"
    # False where the layout calls for a face that the data lacks.
    complete: bool = True
    mana_value: float | None = None
    color_identity: frozenset[str] | None = None
    # Format to "legal", "banned" or "restricted"; a format that is left out is not legal.
    legalities: Mapping[str, str] | None = None
    rulings: tuple[OfficialRuling, ...] = ()
    # Newest file first. `legalities` is the first of them.
    legalities_by_source: tuple[Legalities, ...] = ()
    oracle_id: str | None = None
    # An un-card, a playtest card or the like that no format allows.
    novelty: bool = False
    notes: tuple[Note, ...] = ()
    game_changer: bool | None = None

    def __hash__(self) -> int:
        return hash(self.faces)

    @property
    def russian_name(self) -> str | None:
        names = [face.russian_names[0] for face in self.faces if face.russian_names]
        return " // ".join(names) if len(names) == len(self.faces) else None


class CardMatch(Value):
    """What a name came to: a card, or else the names that the user may have meant."""

    card: Card | None
    # The face that was named; 0 where the whole card was.
    face: int = 0
    candidates: tuple[str, ...] = ()
    # True: the name fits every candidate exactly. False: they are only near it.
    ambiguous: bool = False
    # The name is that of a face which the data lacks; the one candidate is its card.
    missing_face: bool = False
