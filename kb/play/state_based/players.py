"""The state-based actions that make a player lose."""

from kb.game.table.totals import life_of, poison_of
from kb.oracle.effects.players import SurvivesWithoutLife
from kb.oracle.events import Kind
from kb.play.play import Play
from kb.play.state_based.checking import Check, state_based
from kb.play.table.winning import effect_forbids_the_outcome, is_under
from kb.rulings.findings import Weight
from ontology.messages import Argument, Sayable, say

LETHAL_POISON = 10
LETHAL_COMMANDER_DAMAGE = 21


def _loses(play: Play, check: Check, player: str, why: Sayable, *rules: str) -> None:
    for rule in rules:
        (play.tell if rule == rules[0] else play.explain)(why, player, rule=rule, weight=Weight.IN_DOUBT)
    check.loses(player)


@state_based("704.5a", "104.3b", "704.6a", "810.8c", "904.13b", "119.6")
def no_life_loses(play: Play, check: Check) -> None:
    game, table = play.game, play.game.table
    for player in table.playing:
        is_plain = game.players[player].life is None and not table.shares_life and "vanguard" not in game.casual
        if is_plain and check.explains:
            play.assume(say("event-starting-life"))
        if is_plain or (life := life_of(game, player).value) is None:
            continue
        rules = ("704.5a", "104.3b")
        if table.shares_life and len(table.team_of(player).members) > 1:
            rules = ("904.13b", "810.8c") if table.is_archenemy_commander else ("704.6a", "810.8c")
        if life > 0:
            if check.explains and game.players[player].life is not None:
                play.explain(say("event-still-has-life", player=player, life=life), player, rule=rules[0])
        elif not is_under(play, player, SurvivesWithoutLife, with_their_team=True):
            _loses(play, check, player, say("play-has-no-life", player=player, life=life), *rules)
        elif check.is_the_last_word or any(each.kind is Kind.LOSE_LIFE for each in game.log[-3:]):
            for rule in rules:
                play.explain(say("play-has-no-life", player=player, life=life), player, rule=rule)
            effect_forbids_the_outcome(play, player, SurvivesWithoutLife)


@state_based("704.5b", "104.3c")
def drawing_from_nothing_loses(play: Play, check: Check) -> None:
    if drew := [name for name in play.game.table.playing if play.game.players[name].drew_from_empty_library]:
        check.changes.append(lambda: play.update_players(drew, drew_from_empty_library=False))
    for player in drew:
        _loses(play, check, player, say("play-drew-from-nothing", player=player), "704.5b", "104.3c")


@state_based("704.5c", "104.3d", "704.6b", "810.8d", "810.11", "904.13c", "122.1f")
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
        elif poison and (check.explains or (check.is_the_last_word and _was_just_poisoned(play, player))):
            for rule in rules:
                told = say("event-too-little-poison", player=player, amount=poison, limit=limit)
                play.explain(told, player, rule=rule)


def _was_just_poisoned(play: Play, player: str) -> bool:
    return any(each.what == player and each.detail == "poison" for each in play.game.log)


@state_based("903.12h")
def brawl_has_no_commander_damage(play: Play, check: Check) -> None:
    for player in play.game.table.playing if "brawl" in play.game.casual and check.is_the_last_word else ():
        if play.game.players[player].commander_damage:
            play.explain(say("event-no-commander-damage-in-brawl"), player)


@state_based("704.6c", "903.10a", "104.3j")
def commander_damage_loses(play: Play, check: Check) -> None:
    game = play.game
    for player in game.table.playing if "commander" in game.casual and "brawl" not in game.casual else ():
        if not (tally := game.players[player].commander_damage):
            continue
        commander = max(tally, key=tally.__getitem__)
        details: dict[str, Argument] = {"player": player, "card": play.label(commander), "amount": tally[commander]}
        if tally[commander] >= LETHAL_COMMANDER_DAMAGE:
            _loses(play, check, player, say("play-commander-damage", **details), "704.6c", "104.3j", "903.10a")
        elif check.explains:
            for rule in ("704.6c", "903.10a"):
                play.explain(say("event-too-little-commander-damage", **details), player, rule=rule)
