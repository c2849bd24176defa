"""A player who has left the game takes no further part in it."""

from kb.game.requests.base import PlayerAction
from kb.game.requests.combat import Attack, Block
from kb.game.requests.table import BeginTurn, Concede
from kb.game.state import Game
from kb.rulings.findings import Findings, as_answer, holds, violated
from kb.rulings.registry import predicate
from ontology.messages import say

# The first edition that we know to say that such a player's turn doesn't begin.
SKIPPED_TURNS_SINCE = "2016-09-30"


@predicate("800.4a", "800.4k", on=PlayerAction, stage=-1)
def departed_player_acts_no_more(game: Game, action: PlayerAction) -> Findings:
    name = action.player
    stands_for_the_team = isinstance(action, Attack | Block) and game.table.side(name)
    if not game.table.has_left(name) or stands_for_the_team:
        return
    yield violated(
        say("departed-cant-act", player=name),
        firm=True,
    )
    if isinstance(action, BeginTurn) and game.edition >= SKIPPED_TURNS_SINCE:
        because = say("departed-turn-skipped", player=name)
        yield violated(because, rule="800.4k", firm=True)


@predicate("800.4a")
def is_no_longer_in_the_game(game: Game, name: str) -> Findings:
    """For the player whom an action is aimed at."""
    if name in game.players and game.table.has_left(name):
        yield violated(say("departed-has-left", player=name), firm=True)


@predicate("104.3a", on=Concede)
def player_may_always_concede(game: Game, concede: Concede) -> Findings:
    if not game.table.has_left(concede.player):
        yield holds(as_answer(say("departed-may-concede", player=concede.player)))
