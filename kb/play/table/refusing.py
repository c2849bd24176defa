"""An event that can't happen in the game as it stands."""

from kb.game.state import Game
from kb.play.play import IllegalError
from kb.rulings.findings import violated
from kb.rulings.registry import credited
from ontology.messages import Sayable, say


class ImpossibleError(IllegalError):
    """As a step of a story it is illegal. As a request's only event it is bad input, in that field."""

    def __init__(self, because: Sayable, *, rule: str, field: str) -> None:
        super().__init__([credited(violated(because, rule=rule, firm=True))])
        self.because, self.field = because, field


def require_playing(game: Game, player: str, field: str = "event.player") -> None:
    if game.table.has_left(player):
        raise ImpossibleError(say("event-has-left", player=player), rule="104.5", field=field)


def has_the_turn(game: Game, player: str) -> bool:
    """The turn of a player who has left runs on, so it is still theirs."""
    table = game.table
    if table.markers:
        return player in table.markers and not game.players[player].waiting
    return player == game.active or (table.shared_team_turns and table.same_team(player, game.active or player))


def require_turn(game: Game, player: str) -> None:
    if not has_the_turn(game, player):
        raise ImpossibleError(say("event-anothers-turn", player=player), rule="500.1", field="event.player")
