"""Range of influence for targets and activated abilities."""

from kb.game.requests.casting import Activate, Cast
from kb.game.requests.table import Deploy
from kb.game.state import Game
from kb.game.table.ranges import exempts_from_range, in_range, range_grounds
from kb.legality.table.departed import is_no_longer_in_the_game
from kb.rulings.findings import Findings, Weight, as_answer, holds, violated
from kb.rulings.registry import predicate
from ontology.messages import say


@predicate("801.4", on=(Cast, Activate, Deploy))
def targets_are_in_range(game: Game, action: Cast | Activate | Deploy) -> Findings:
    player = action.player
    for target in dict.fromkeys((action.to,) if isinstance(action, Deploy) else action.targets):
        if gone := is_no_longer_in_the_game(game, target):
            yield from gone
        elif game.table.range_of(player) is None or game.table.has_left(player):
            continue
        elif exemption := exempts_from_range(game, action.object):
            yield from exemption
        elif in_range(game, player, target):
            label = game.label(target)
            yield holds(
                say("range-target-within", card=label, player=player),
                weight=Weight.IN_DOUBT,
                given=range_grounds(game, player, target),
            )
        else:
            label = game.label(target)
            yield violated(
                as_answer(say("range-target-outside", player=player, card=label)),
                given=range_grounds(game, player, target),
                firm=True,
            )


@predicate("801.6", on=Activate)
def activated_object_is_in_range(game: Game, activate: Activate) -> Findings:
    player, source = activate.player, game.objects[activate.object]
    if game.table.range_of(player) is None or source.controller == player or game.table.has_left(player):
        return
    if exemption := exempts_from_range(game, source.id):
        yield from exemption
    elif in_range(game, player, source.id):
        yield holds(
            say("range-source-within", card=source.label, player=player),
            given=range_grounds(game, player, source.id),
        )
    else:
        yield violated(
            as_answer(say("range-source-outside", player=player, card=source.label)),
            given=range_grounds(game, player, source.id),
            firm=True,
        )
