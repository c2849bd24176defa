"""A request for a deck check."""

from datetime import date
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, StrictInt

from kb.game.requests.base import MAX_PLAYERS, Flag, Name
from kb.game.requests.bodies import Request

# The field `list` hides the built-in inside the class.
Names = Annotated[list[Name], Field(max_length=10)]


def _no_number(value: object) -> object:
    """Pydantic would take 20220425 for seconds since 1970."""
    return "" if isinstance(value, int | float) or (isinstance(value, str) and value.strip().isdecimal()) else value


class DeckRequest(Request):
    format: Name = Field(
        description=(
            "`commander`, `brawl`, `commander_draft`, `constructed`, `limited`, `planar`, "
            "`communal_planar`, `scheme`, `commander_scheme`, `standard`, `pioneer`, `modern`, `legacy`, "
            "`vintage` or `pauper`."
        )
    )
    list: str = Field(
        description=(
            "A deck file's text, of at most 250,000 characters and 2,500 lines: at its plainest, lines of "
            "`4 Card Name`."
        )
    )
    commanders: Names | None = Field(
        default=None,
        description="Where the list doesn't mark them. A commander counts once, whether the list holds it or not.",
    )
    companion: Name | None = Field(default=None, description="Where the list doesn't mark it. It is outside the deck.")
    players: Annotated[StrictInt, Field(ge=2, le=MAX_PLAYERS)] | None = Field(
        default=None, description="How many share a `communal_planar` deck."
    )
    card_pool: Literal["format", "any"] | None = Field(
        default="format", description="`any` skips ban lists and set legality, and checks construction alone."
    )
    as_of: Annotated[date, BeforeValidator(_no_number)] | None = Field(
        default=None,
        description=(
            "The day whose ban lists apply, as `2026-08-07`; by default today. A card file covers 90 days "
            "from its date."
        ),
    )
    commander_masters: Flag | None = Field(
        default=None,
        description="Whether a `commander_draft` used Commander Masters boosters, which give partner to more cards.",
    )
