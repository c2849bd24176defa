"""Combat damage meant for a player who has left the game."""

from kb.game.layers import Unknown, both, needs
from kb.game.layers.evaluation import compared
from kb.game.requests.combat import AssignDamage
from kb.game.state import Game
from kb.legality.combat.damage import creature_assigns_its_power, recipients
from kb.legality.combat.scene import combat_board
from kb.rulings.findings import Findings, holds, violated
from kb.rulings.registry import predicate
from ontology.messages import Sayable, say


@predicate("800.4e", on=AssignDamage, stage=-1)
def departed_player_is_assigned_no_damage(game: Game, assignment: AssignDamage) -> Findings:
    for name in recipients(assignment):
        if name in game.players and game.table.has_left(name):
            yield violated(_none_for(name), firm=True)


@predicate("800.4e", on=AssignDamage, overrides=creature_assigns_its_power)
def damage_for_a_departed_player_goes_unassigned(game: Game, assignment: AssignDamage) -> Findings:
    target = game.objects[assignment.source].attacking
    if target is None or target not in game.players or not game.table.has_left(target):
        return
    board, total = combat_board(game, assignment), sum(assignment.to.values())
    attacker, blockers = board[assignment.source], board.blockers_of(assignment.source)
    if not blockers and not total:
        yield holds(_none_for(target))
    elif blockers and (truth := both(attacker.has("trample"), compared(total, "<", attacker.power or 0))) is not False:
        need = say("departed-how-much-tramples", player=target)
        yield from needs(truth if isinstance(truth, Unknown) else Unknown((need,)))


def _none_for(player: str) -> Sayable:
    return say("departed-no-damage", player=player)
