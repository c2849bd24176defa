"""Combat damage meant for a player who has left the game."""

from kb.game.layers import Unknown, both, needs
from kb.game.layers.evaluation import compared
from kb.game.requests.combat import AssignDamage
from kb.game.state import Game
from kb.legality.combat.damage import creature_assigns_its_power, recipients
from kb.legality.combat.scene import combat_board
from kb.rulings.findings import Findings, holds, violated
from kb.rulings.registry import predicate
from kb.rulings.words import Words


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
        need = Words(
            f"How much would trample over to {target}, who has left: assign it all to the blockers instead.",
            f"Сколько повреждений прошло бы к игроку {target}, которого нет в партии: назначьте их все блокирующим.",
        )
        yield from needs(truth if isinstance(truth, Unknown) else Unknown((need,)))


def _none_for(player: str) -> Words:
    return Words(
        f"{player} has left the game, so no combat damage is assigned to them.",
        f"Игрока {player} уже нет в партии, поэтому боевые повреждения этому игроку не назначаются.",
    )
