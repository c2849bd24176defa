"""A table as plain data, for drawing it: who sits where, who is in whose range, and who may attack whom."""

from typing_extensions import TypedDict

from kb.game.requests.game import StatedGame, Variant
from kb.game.requests.table import Setup
from kb.game.scene import build_game
from kb.game.state import CardSource
from kb.game.table.defenders import attackable_players
from kb.game.table.table import Table
from kb.game.table.totals import life_of
from kb.game.table.turns import active_players


class OptionsInUse(TypedDict):
    attack: str
    deploy_creatures: bool
    shared_team_turns: bool
    single_planar_deck: bool


class Seat(TypedDict):
    """`range` is null where it is unlimited. `may_attack` goes by seats, teams and range, and reads no card."""

    name: str
    team: str | None
    role: str | None
    left: str | None
    active: bool
    turn_marker: int | None
    life: int | None
    range: int | None
    in_range: list[str]
    may_attack: list[str]


class TableOverview(TypedDict):
    """The seats come in turn order, each to the left of the one before."""

    variant: Variant
    options: OptionsInUse
    seats: list[Seat]


def table_overview(stated: StatedGame, cards: CardSource, edition: str) -> TableOverview:
    """Badly seated tables are described too. Raises BadInputError for a game that contradicts itself."""
    game = build_game(stated, Setup(type="setup"), cards, edition)
    table, active = game.table, active_players(game)
    return {
        "variant": game.variant,
        "options": {
            "attack": table.attack,
            "deploy_creatures": table.deploy_creatures,
            "shared_team_turns": table.shared_team_turns,
            "single_planar_deck": table.single_planar_deck,
        },
        "seats": [
            {
                "name": name,
                "team": table.team_of(name).name if table.has_teams else None,
                "role": _role(table, name),
                "left": player.left,
                "active": name in active,
                "turn_marker": player.turn_marker,
                "life": life_of(game, name).value,
                "range": table.range_of(name),
                "in_range": [] if player.left else list(table.in_range(name)),
                "may_attack": list(attackable_players(table, name)),
            }
            for name, player in game.players.items()
        ],
    }


def _role(table: Table, name: str) -> str | None:
    if name in table.archenemies:
        return "archenemy"
    if table.variant == "emperor":
        return "emperor" if name in table.emperors else "general"
    return None
