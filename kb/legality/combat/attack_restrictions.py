"""What keeps one creature from attacking, and what lets it after all (508.1c)."""

from collections.abc import Iterable

from kb.game.layers import Board, InForce, Truth, Unknown, both, grounds_of, grounds_of_effect, needs, some
from kb.game.requests.combat import Attack
from kb.game.state import Game
from kb.legality.combat.attackers import attacker_is_not_summoning_sick
from kb.legality.combat.defending_player import restriction_is_for_one_player, who_the_defending_player_is
from kb.legality.combat.scene import broken, combat_board, defending, defends_as_a_team, spared
from kb.legality.wording import saying
from kb.oracle.abilities import Effect
from kb.oracle.combat import AsThough, Cant
from kb.oracle.terms import Filter
from kb.rulings.findings import Finding, Findings, Weight, as_answer, holds, supports, violated
from kb.rulings.registry import predicate
from ontology.messages import as_card, say, term
from ontology.values import replace


def is_against(board: Board, force: InForce[Effect], whom: Filter | None, creature: str, target: str) -> Truth:
    """Whether an effect on attacking `whom` is one on attacking this target."""
    if whom is None:
        return True
    view = force.about(board, creature, defending=defending(board, target))
    stands_for: Iterable[str] = (target,)
    if target in board.game.players and defends_as_a_team(board.game):
        stands_for = board.game.table.side(target)
    return some(board.matches(whom, each, view) for each in stands_for)


@predicate("702.3b", on=Attack)
def defender_cant_attack(game: Game, attack: Attack) -> Findings:
    board = combat_board(game, attack)
    for name in attack.attackers:
        found = board[name]
        if (truth := found.has("defender")) is not False:
            because = as_answer(say("attack-has-defender", card=found.label))
            yield from broken(truth, because, subject=name, given=grounds_of(board.game, name, "defender"))
        elif any(getattr(held.ability, "name", "") == "defender" for held in found.lost):
            since = say("legality-lacks", card=found.label, keyword=term("defender"))
            because = say("attack-lost-defender", card=found.label)
            yield holds(because, weight=Weight.IN_DOUBT, since=since, given=grounds_of(board.game, name, "defender"))


@predicate("609.4", on=Attack, overrides=defender_cant_attack)
def attacks_as_though_without_defender(game: Game, attack: Attack) -> Findings:
    return _pretending(game, attack, "defender")


@predicate("609.4", on=Attack, overrides=attacker_is_not_summoning_sick)
def attacks_as_though_with_haste(game: Game, attack: Attack) -> Findings:
    return _pretending(game, attack, "haste")


def _pretending(game: Game, attack: Attack, keyword: str) -> Findings:
    board = combat_board(game, attack)
    for name, target in attack.attackers.items() if board.any_of(AsThough) else ():
        for force, truth in board.affecting(AsThough, name, defending=defending(board, target)):
            if force.effect.deed == "attack" and force.effect.keyword.name == keyword:
                truth = both(truth, is_against(board, force, force.effect.whom, name, target))
                if isinstance(truth, Unknown):
                    yield from needs(truth, subject=name)
                elif truth:
                    label, says = board.label(name), saying(force)
                    because = as_answer(say("attack-as-though", card=label, says=says))
                    yield holds(
                        because,
                        since=say("legality-allowed-by", card=as_card(force.label)),
                        subject=name,
                        given=grounds_of_effect(board.game, force, name),
                    )


@predicate("508.1c", "2014-02-01/810.7c", on=Attack)
def no_effect_forbids_the_attack(game: Game, attack: Attack) -> Findings:
    board = combat_board(game, attack)
    explained: list[Finding] = []
    escaped: Finding | None = None
    for name, target in attack.attackers.items() if board.any_of(Cant) else ():
        defenders = defending(board, target)
        for force in board.concerning(Cant, name):
            if force.effect.deed != "attack":
                continue
            truth = both(
                force.applies_to(board, name, defending=defenders),
                is_against(board, force, force.effect.whom, name, target),
            )
            grounds = who_the_defending_player_is(board, force, name, target)
            if force.effect.whom is not None:
                grounds += restriction_is_for_one_player(board.game)
            if truth is False:
                explained += grounds
                escaped = escaped or spared(board, force, name, force.subject, replace(force.view, defending=defenders))
                continue
            label, whom, says = board.label(name), board.label(target), saying(force)
            because = as_answer(say("attack-forbidden", card=label, whom=whom, says=says))
            grounds += grounds_of_effect(board.game, force, name)
            yield from broken(truth, because, subject=name, given=grounds, assuming=tuple(board.assumptions))
            if truth is True and force.effect.whom is not None and defends_as_a_team(game):
                yield violated(because, rule="2014-02-01/810.7c", subject=name, given=grounds)
    if attack.attackers:
        because = say("attack-obeys-restrictions")
        yield replace(escaped, given=explained) if escaped else holds(because, given=explained)


@predicate("802.3b", on=Attack)
def band_attacks_one_player(game: Game, attack: Attack) -> Findings:
    if len(set(attack.attackers.values())) > 1 and game.table.is_multiplayer:
        board = combat_board(game, attack)
        if any(board[name].has("banding") is True for name in attack.attackers):
            yield supports(say("attack-no-band"))
