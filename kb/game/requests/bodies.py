"""Whole requests."""

from pydantic import Field

from kb.game.requests.base import Model, Name
from kb.game.requests.casting import Activate, Cast, PayLife, PlayLand
from kb.game.requests.combat import AssignDamage, Attack, Block
from kb.game.requests.events import AnyEvent
from kb.game.requests.game import StatedGame
from kb.game.requests.table import TableAction
from ontology.messages import Lang

AnyAction = Attack | Block | AssignDamage | Cast | Activate | PlayLand | PayLife | TableAction


class Request(Model):
    edition: Name | None = Field(
        default=None, description="An effective date. By default, the newest imported edition that is in effect."
    )
    lang: Lang = "en"


class GameRequest(Request):
    game: StatedGame


class AdjudicateRequest(GameRequest):
    action: AnyAction = Field(discriminator="type")


class ResolveRequest(GameRequest):
    event: AnyEvent = Field(discriminator="type")
