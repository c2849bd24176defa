"""The designations that a request states, and those that bring abilities with them."""

from corpus.errors import BadInputError
from kb.game.happenings import Lasting
from kb.game.state import Game
from kb.oracle.abilities import Clause
from kb.oracle.actions.designations import while_suspected
from kb.oracle.events import Duration
from kb.oracle.terms import BATTLEFIELD, Fits, Marked, These, all_of
from ontology.messages import say


def with_stated_designations(game: Game) -> Game:
    marks = frozenset((name, word) for name, player in game.players.items() for word in player.designations)
    for word in ("monarch", "initiative"):
        if sum(word == each for _, each in marks) > 1:
            raise BadInputError(say("action-only-one-has-it", word=word), field="game.players")
    if marks:
        game = game.but(marks=game.marks | marks)
    for name in [name for name, each in game.objects.items() if "suspected" in each.marks]:
        game = with_a_suspect(game, name)
    return game


def with_a_suspect(game: Game, name: str) -> Game:
    """701.60c."""
    found, it = game.objects[name], These(frozenset({name}))
    effect = Lasting.of(
        clause=Clause(while_suspected(), it),
        duration=Duration(so_long=Fits(it, all_of(BATTLEFIELD, Marked("suspected")))),
        controller=found.controller,
        source=name,
        label=found.label,
        timestamp=game.clock + 1,
    )
    marked = game.with_objects(found.but(marks=found.marks | {"suspected"}))
    return marked.but(lasting=(*game.lasting, effect), clock=game.clock + 1)
