"""Whom a creature may attack: the defending players of each option and variant."""

from kb.game.requests.combat import Attack
from kb.game.state import Game
from kb.game.table.defenders import seat_to_attack
from kb.game.table.ranges import empty_seats_between, range_grounds
from kb.game.table.wording import ATTACK_OPTIONS, seats_counted
from kb.legality.table.attack_targets import Assault, assaults
from kb.rulings.findings import Finding, Findings, Weight, holds, supports, undecided, violated
from kb.rulings.registry import predicate
from ontology.messages import Sayable, person, say

# The first edition that we know in which 811.4 speaks of planeswalkers.
_PERMANENTS_TOO_SINCE = "2023-11-17"


@predicate("801.3", on=Attack)
def defender_is_in_range(game: Game, attack: Attack) -> Findings:
    for assault in assaults(game, attack):
        attacker, defender, target = assault
        if game.table.range_of(attacker) is None or game.table.same_team(attacker, defender):
            continue
        grounds = range_grounds(game, attacker, target, seat_of=defender)
        if game.table.reaches(attacker, defender):
            because = say("attack-in-range", defender=person(defender), attacker=person(attacker))
            yield holds(because, weight=Weight.IN_DOUBT, given=grounds)
        else:
            yield _refused(game, assault, say("attack-why-out-of-range", player=defender), grounds)


@predicate("802.1", "803.1", "807.2b", "808.3a", "806.2b")
def attack_option_in_use(game: Game) -> Findings:
    attack = game.table.attack
    rule = "802.1" if attack == "multiple" else "803.1"
    if game.variant == "grand_melee" and attack == "left":
        rule = "807.2b"
    elif game.variant == "team_vs_team" and attack == "multiple":
        rule = "808.3a"
    elif game.variant == "free_for_all" and game.options.attack is None:
        rule = "806.2b"
    option = ATTACK_OPTIONS[attack]
    yield supports(say("attack-option-in-use", option=option), rule=rule)


@predicate("803.1a", "803.1b", on=Attack)
def attack_goes_one_way_round(game: Game, attack: Attack) -> Findings:
    table = game.table
    if table.attack == "multiple":
        return
    rule, side = (
        ("803.1a", say("table-to-the-left")) if table.attack == "left" else ("803.1b", say("table-to-the-right"))
    )
    for assault in assaults(game, attack):
        attacker, defender, _ = assault
        grounds = attack_option_in_use(game) + empty_seats_between(game, attacker, defender)
        if table.same_team(attacker, defender):
            yield _refused(game, assault, say("attack-why-no-opponent", player=defender), grounds, rule)
        elif defender == seat_to_attack(table, attacker):
            because = say("attack-sits-on-that-side", defender=person(defender), side=side, attacker=person(attacker))
            yield holds(because, weight=Weight.IN_DOUBT, rule=rule, given=grounds)
        else:
            why = say("attack-why-wrong-side", player=defender, side=side)
            yield _refused(game, assault, why, grounds, rule)


@predicate("809.3c", on=Attack)
def emperor_attacks_neighbours(game: Game, attack: Attack) -> Findings:
    if game.variant == "emperor":
        yield from _neighbours_only(game, attack)


@predicate("811.4", on=Attack)
def alternating_teams_attack_neighbours(game: Game, attack: Attack) -> Findings:
    if game.variant == "alternating_teams":
        yield from _neighbours_only(game, attack)


def _neighbours_only(game: Game, attack: Attack) -> Findings:
    for assault in assaults(game, attack):
        attacker, defender, _ = assault
        grounds = empty_seats_between(game, attacker, defender)
        if game.table.same_team(attacker, defender):
            if game.variant == "emperor":
                yield _refused(game, assault, say("attack-why-no-opponent", player=defender), [])
        elif game.table.are_neighbours(attacker, defender):
            because = say("attack-neighbour", defender=person(defender), attacker=person(attacker))
            yield holds(because, weight=Weight.IN_DOUBT, given=grounds)
        elif _is_left_open(game, assault):
            yield undecided(say("attack-whether-planeswalker", defender=person(defender)))
        else:
            away = seats_counted(game.table.seats.distance(attacker, defender))
            why = say("attack-why-no-neighbour", player=defender, away=away)
            yield _refused(game, assault, why, grounds)


def _is_left_open(game: Game, assault: Assault) -> bool:
    is_a_permanent = assault.target != assault.defender
    return is_a_permanent and game.variant == "alternating_teams" and game.edition < _PERMANENTS_TOO_SINCE


def _refused(game: Game, assault: Assault, why: Sayable, grounds: list[Finding], rule: str = "") -> Finding:
    return violated(assault.refusal(game, why), rule=rule, given=grounds, firm=True)
