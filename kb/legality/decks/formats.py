"""The formats that a deck can be checked for. Predicates are asked by the format's class."""

from typing import ClassVar

from ontology.messages import Reason, say
from ontology.values import Value


class Format(Value):
    name: str
    # The format's name in the card data, where it has a card pool and a ban list.
    pool: str | None = None

    @property
    def title(self) -> Reason:
        return say(f"format-{self.name}") if self.name in FORMATS else say("format-other", name=self.name)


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
    form.name: form
    for form in (
        Commander("commander", "commander"),
        Brawl("brawl", "standardbrawl"),
        CommanderDraft("commander_draft"),
        Constructed("constructed"),
        Limited("limited"),
        Planar("planar"),
        CommunalPlanar("communal_planar"),
        Scheme("scheme"),
        CommanderScheme("commander_scheme"),
        *(Constructed(name, name) for name in ("standard", "pioneer", "modern", "legacy", "vintage", "pauper")),
    )
}
