"""What may be done only so often: which abilities and permissions have been used, and when."""

from collections.abc import Hashable

from kb.game.state import Game

USED = "used"


def times_used(game: Game, key: Hashable, *, this_turn: bool = True) -> int:
    return sum(used == key and (turn == game.turn or not this_turn) for used, turn in game.notes.get(USED, ()))


def is_used(game: Game, key: Hashable) -> bool:
    return times_used(game, key) > 0


def with_use(game: Game, key: Hashable) -> Game:
    return game.but(notes=game.notes.updated({USED: (*game.notes.get(USED, ()), (key, game.turn))}))
