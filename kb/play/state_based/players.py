"""The state-based actions that make a player lose."""

from kb.game.table.totals import life_of, poison_of
from kb.oracle.effects.players import SurvivesWithoutLife
from kb.play.play import Play
from kb.play.state_based.checking import Check, state_based
from kb.rulings.findings import Weight
from ontology.messages import Sayable, say

LETHAL_POISON = 10
LETHAL_COMMANDER_DAMAGE = 21


def _loses(play: Play, check: Check, player: str, why: Sayable, *rules: str) -> None:
    for rule in rules:
        (play.tell if rule == rules[0] else play.explain)(why, player, rule=rule, weight=Weight.IN_DOUBT)
    check.loses(player)


@state_based("704.5a", "104.3b", "704.6a", "810.8c", "904.13b")
def no_life_loses(play: Play, check: Check) -> None:
    game, table = play.game, play.game.table
    for player in table.playing:
        is_plain = game.players[player].life is None and not table.shares_life and "vanguard" not in game.casual
        if is_plain or (life := life_of(game, player).value) is None or life > 0:
            continue
        if any(play.sure(truth) for _, truth in check.board.affecting(SurvivesWithoutLife, player)):
            continue
        rules = ("704.5a", "104.3b")
        if table.shares_life and len(table.team_of(player).members) > 1:
            rules = ("904.13b", "810.8c") if table.is_archenemy_commander else ("704.6a", "810.8c")
        _loses(play, check, player, say("play-has-no-life", player=player, life=life), *rules)


@state_based("704.5b", "104.3c")
def drawing_from_nothing_loses(play: Play, check: Check) -> None:
    if drew := [name for name in play.game.table.playing if play.game.players[name].drew_from_empty_library]:
        check.changes.append(lambda: play.update_players(drew, drew_from_empty_library=False))
    for player in drew:
        _loses(play, check, player, say("play-drew-from-nothing", player=player), "704.5b", "104.3c")


@state_based("704.5c", "104.3d", "704.6b", "810.8d", "810.11", "904.13c")
def poison_loses(play: Play, check: Check) -> None:
    game, table = play.game, play.game.table
    for player in (name for name in table.playing if table.shares_poison or game.players[name].poison):
        limit, rules = LETHAL_POISON, ["704.5c", "104.3d"]
        if table.shares_poison:
            further_heads = len(table.team_of(player).members) - 2
            limit, rules = 15 + 5 * further_heads, ["704.6b", "810.8d", *(["810.11"] if further_heads else [])]
        elif table.is_archenemy_commander:
            rules.append("904.13c")
        if (poison := poison_of(game, player)) >= limit:
            _loses(
                play, check, player, say("play-has-lethal-poison", player=player, amount=poison, limit=limit), *rules
            )


@state_based("704.6c", "903.10a", "104.3j")
def commander_damage_loses(play: Play, check: Check) -> None:
    game = play.game
    for player in game.table.playing if "commander" in game.casual and "brawl" not in game.casual else ():
        for commander, amount in game.players[player].commander_damage.items():
            if amount >= LETHAL_COMMANDER_DAMAGE:
                told = say("play-commander-damage", player=player, card=play.label(commander), amount=amount)
                _loses(play, check, player, told, "704.6c", "104.3j", "903.10a")
