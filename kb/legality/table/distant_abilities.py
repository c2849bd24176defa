"""Why a permanent's static ability, which a judge would look at, has no say: it is too far away."""

from collections.abc import Collection

from kb.game.layers import board_of
from kb.game.layers.in_force import clauses_of
from kb.game.requests.casting import Activate, Cast, PayLife, PlayLand
from kb.game.requests.combat import Attack, Block
from kb.game.requests.table import Deploy
from kb.game.state import Game
from kb.oracle.abilities import Idle
from kb.oracle.replacements import Replacement
from kb.oracle.terms import Count, Ref, Stat, Who
from kb.oracle.walking import walk
from kb.rulings.findings import Findings, supports
from kb.rulings.registry import predicate
from ontology.messages import as_card, people, say

_MOST_NAMED = 4
# Prevention has its own rule of range (801.13b), by which it may shield a player whom it doesn't reach.
_NOT_BOUND = (Idle, Replacement)


@predicate("801.10", on=(Attack, Block, Cast, Activate, PlayLand, PayLife, Deploy), stage=8)
def distant_abilities_leave_the_player_alone(
    game: Game, action: Attack | Block | Cast | Activate | PlayLand | PayLife | Deploy
) -> Findings:
    yield from abilities_fall_short(game, (action.player,))


@predicate("801.10")
def abilities_fall_short(game: Game, players: Collection[str]) -> Findings:
    if not (game.objects and game.table.limits_range):
        return
    board, named = board_of(game), 0
    for found in board.objects.values():
        forces = [
            force
            for held in found.abilities
            for force in clauses_of(found, [held])
            if force.subject not in (Ref.SELF, Ref.HOST, Who.YOU) and not isinstance(force.effect, _NOT_BOUND)
        ]
        beyond = [name for name in players if forces and not board.reaches(forces[0].view, name)]
        counts = any(looks_round_the_table(force.effect) for force in forces)
        if beyond:
            names = people(beyond[:_MOST_NAMED])
            yield supports(say("range-ability-falls-short", card=found.label, names=names))
        if counts:
            yield from only_what_is_in_range_counts(found.label)
        if (named := named + bool(beyond or counts)) == _MOST_NAMED:
            return


def looks_round_the_table(term: object) -> bool:
    return any(isinstance(part, Count) or (isinstance(part, Stat) and Who.ANY in walk(part)) for part in walk(term))


@predicate("801.11")
def only_what_is_in_range_counts(label: str) -> Findings:
    yield supports(say("range-counts-only-within", card=as_card(label)))
