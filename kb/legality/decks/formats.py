"""The formats that a deck can be checked for. Predicates are asked by the format's class."""

from dataclasses import dataclass
from typing import ClassVar

from kb.rulings.words import Words


@dataclass(frozen=True)
class Format:
    title: Words
    # The format's name in the card data, where it has a card pool and a ban list.
    pool: str | None = None


class Traditional(Format):
    """A deck that is shuffled into a library."""

    minimum: ClassVar[int]
    maximum: ClassVar[int | None] = None


class Constructed(Traditional):
    minimum = 60


class Limited(Traditional):
    minimum = 40


class WithCommander(Traditional):
    pass


class Commander(WithCommander):
    minimum = maximum = 100


class Brawl(WithCommander):
    minimum = maximum = 60


class CommanderDraft(WithCommander):
    minimum = 60


class OfPlanes(Format):
    pass


class Planar(OfPlanes):
    pass


class CommunalPlanar(OfPlanes):
    pass


class OfSchemes(Format):
    pass


class Scheme(OfSchemes):
    pass


class CommanderScheme(OfSchemes):
    pass


FORMATS: dict[str, Format] = {
    "commander": Commander(Words("Commander", "Командир"), "commander"),
    "brawl": Brawl(Words("Brawl", "Схватка"), "standardbrawl"),
    "commander_draft": CommanderDraft(Words("Commander Draft", "Командирский драфт")),
    "constructed": Constructed(Words("Constructed", "Констрактед")),
    "limited": Limited(Words("Limited", "Ограниченный")),
    "planar": Planar(Words("Planechase", "Погоня по мирам")),
    "communal_planar": CommunalPlanar(
        Words("Planechase with one planar deck", "Погоня по мирам с общей колодой миров")
    ),
    "scheme": Scheme(Words("Archenemy", "Заклятый враг")),
    "commander_scheme": CommanderScheme(Words("Archenemy Commander", "Заклятый враг с командирами")),
    "standard": Constructed(Words("Standard", "Стандарт"), "standard"),
    "pioneer": Constructed(Words("Pioneer", "Пионер"), "pioneer"),
    "modern": Constructed(Words("Modern", "Модерн"), "modern"),
    "legacy": Constructed(Words("Legacy", "Наследие"), "legacy"),
    "vintage": Constructed(Words("Vintage", "Винтаж"), "vintage"),
    "pauper": Constructed(Words("Pauper", "Паупер"), "pauper"),
}
