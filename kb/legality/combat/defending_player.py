"""Which player "defending player" means where several could be."""

from kb.game.layers import Board, InForce
from kb.game.layers.mentions import mentions
from kb.game.state import Game
from kb.game.table.table import TEAM_COMBAT_SINCE
from kb.legality.combat.scene import defender, defends_as_a_team
from kb.oracle.abilities import Effect
from kb.rulings.findings import Finding, Findings, supports
from kb.rulings.registry import predicate
from ontology.messages import say


def who_the_defending_player_is(
    board: Board, force: InForce[Effect], creature: str, target: str | None
) -> list[Finding]:
    if "defending" in mentions(force.condition) | mentions(force.effect):
        return defending_player_is_the_one_attacked(board, creature, target)
    return []


@predicate("802.2a", "805.10e", "2014-02-01/810.7b", "508.5")
def defending_player_is_the_one_attacked(board: Board, creature: str, target: str | None) -> Findings:
    table, label = board.game.table, board.label(creature)
    player = defender(board, target) if target else None
    if defends_as_a_team(board.game):
        yield supports(
            say("attack-both-defend"),
            rule="2014-02-01/810.7b",
        )
    elif table.is_multiplayer and player:
        as_one = table.shared_team_turns and board.game.edition >= TEAM_COMBAT_SINCE
        yield supports(
            say("attack-defending-player", card=label, player=player),
            rule="805.10e" if as_one else "802.2a" if table.attack == "multiple" else "508.5",
        )


@predicate("802.3a", "2014-02-01/810.7c")
def restriction_is_for_one_player(game: Game) -> Findings:
    if defends_as_a_team(game):
        yield supports(
            say("attack-team-is-covered"),
            rule="2014-02-01/810.7c",
        )
    elif game.table.is_multiplayer and game.table.attack == "multiple":
        yield supports(say("attack-one-player-restriction"))


@predicate("802.3a")
def restriction_is_for_the_whole_attack(game: Game) -> Findings:
    if game.table.is_multiplayer and game.table.attack == "multiple" and game.variant != "two_headed_giant":
        yield supports(say("attack-whole-attack-restriction"))
