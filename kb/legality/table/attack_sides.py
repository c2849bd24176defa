"""Who attacks and who defends: the active player or team against its opponents."""

from kb.game.requests.combat import Attack
from kb.game.state import Game
from kb.game.table.table import TEAM_COMBAT_SINCE
from kb.game.table.turns import is_active, natural_turn, turns_are_shared, whose_turn_it_is
from kb.legality.table.attack_seats import attack_option_in_use
from kb.legality.table.attack_targets import Assault, assaults
from kb.rulings.findings import Finding, Findings, as_answer, holds, supports, violated
from kb.rulings.registry import predicate
from ontology.messages import Sayable, people, person, say


@predicate("506.2", on=Attack)
def attacking_player_is_active(game: Game, attack: Attack) -> Findings:
    player = next(iter(game.table.side(attack.player)), None)
    if player is None:
        return
    name, grounds = attack.player, whose_turn_it_is(game, player)
    if is_active(game, player):
        because = say("attack-own-turn", player=name)
        yield holds(because, given=grounds, assuming=natural_turn(game))
    else:
        because = as_answer(say("attack-anothers-turn", player=name))
        yield violated(because, given=grounds, firm=True)


@predicate("506.2", "506.2a", on=Attack)
def defender_is_an_opponent(game: Game, attack: Attack) -> Findings:
    table = game.table
    for assault in assaults(game, attack):
        if table.same_team(assault.attacker, assault.defender):
            yield _no_opponent(game, assault, "506.2a" if table.is_multiplayer else "506.2")
        elif not table.is_multiplayer:
            yield holds(_defends(assault))


@predicate("802.3", "802.2", on=Attack)
def any_opponent_may_be_attacked(game: Game, attack: Attack) -> Findings:
    table = game.table
    if not table.is_multiplayer or table.attack != "multiple" or game.variant == "two_headed_giant":
        return
    everyone = say("attack-all-opponents-defend")
    for assault in assaults(game, attack):
        if table.same_team(assault.attacker, assault.defender):
            yield from (_no_opponent(game, assault, rule) for rule in ("802.2", "802.3"))
        elif game.variant in ("free_for_all", "team_vs_team"):
            yield supports(everyone, rule="802.2", given=attack_option_in_use(game))
            yield holds(_defends(assault))


@predicate("805.10a", "805.10b", "810.7", on=Attack, since=TEAM_COMBAT_SINCE)
def team_attacks_as_one(game: Game, attack: Attack) -> Findings:
    if not game.table.shared_team_turns:
        return
    grounds = turns_are_shared(game)
    if game.variant == "two_headed_giant":
        because = say("attack-giants-share-turns")
        grounds.append(supports(because, rule="810.7"))
        yield grounds[-1]
    yield from _team_attack(game, attack, grounds, sides="805.10a", declaration="805.10b")


@predicate("2014-02-01/810.7a", "2014-02-01/810.7c", on=Attack, before=TEAM_COMBAT_SINCE)
def giant_attacks_the_other_team(game: Game, attack: Attack) -> Findings:
    if game.variant == "two_headed_giant":
        yield from _team_attack(game, attack, [], sides="2014-02-01/810.7a", declaration="2014-02-01/810.7c")


def _team_attack(game: Game, attack: Attack, grounds: list[Finding], *, sides: str, declaration: str) -> Findings:
    for assault in assaults(game, attack):
        if game.table.same_team(assault.attacker, assault.defender):
            yield from (_no_opponent(game, assault, rule) for rule in (sides, declaration))
        else:
            yield holds(_defends(assault), rule=sides, given=grounds)
    team = people(game.table.side(attack.player))
    because = say("attack-as-one-team", team=team)
    yield holds(because, rule=declaration)


def _defends(assault: Assault) -> Sayable:
    return say("attack-defends", defender=person(assault.defender))


def _no_opponent(game: Game, assault: Assault, rule: str) -> Finding:
    why = say("attack-why-no-opponent", player=assault.defender)
    return violated(assault.refusal(game, why), rule=rule, firm=True)
