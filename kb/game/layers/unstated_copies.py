"""What a stated copy may be a copy of, so far as that bears on other objects."""

from corpus.cards.records import CardMatch
from kb.game.layers.board import Board
from kb.game.objects import GameObject
from kb.game.stated_copies import reaches_others, way_to_copy
from kb.oracle.programs import Pick
from kb.oracle.terms import ALWAYS


def originals_that_matter(board: Board, copy: GameObject) -> list[CardMatch]:
    """Among the listed objects. A second legend of the same player's wouldn't have stayed (704.5j)."""
    way = way_to_copy(copy)
    assert way is not None
    among = way.copy_of.among if isinstance(way.copy_of, Pick) else way.copy_of or ALWAYS
    return list(
        dict.fromkeys(
            found.object.match
            for found in (board[name] for name in board.select(among, board.view(copy.id)) if name != copy.id)
            if way_to_copy(found.object) is None and any(reaches_others(held.ability) for held in found.abilities)
            if way.changes or "legendary" not in found.supertypes.sure or found.controller != copy.controller
        )
    )
