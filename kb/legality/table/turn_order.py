"""Who goes when: beginning a turn, and acting in APNAP order."""

from itertools import pairwise

from kb.game.requests.claims import ActInOrder
from kb.game.requests.table import BeginTurn
from kb.game.state import Game
from kb.game.table.table import PLAYERS_PER_MARKER, TEAM_COMBAT_SINCE
from kb.game.table.turns import apnap_order, natural_turn, turns_are_shared
from kb.game.table.wording import seats_counted
from kb.legality.table.card_text import sentences_on
from kb.legality.table.departed import is_no_longer_in_the_game
from kb.rulings.findings import Findings, holds, undecided, violated
from kb.rulings.needs import missing_fact
from kb.rulings.registry import predicate
from ontology.messages import people, person, say

# For players who take turns alone, and for teams that share them.
_ORDER_RULES = {
    "choices": ("101.4", "805.6"),
    "draws": ("121.2c", "805.6a"),
    "triggers": ("603.3b", "805.7"),
    "combat_damage": ("802.5", "805.10f"),
    "opening_hands": ("103.6", "103.6c"),
}


@predicate("807.4d", "807.4", on=BeginTurn)
def marker_has_room_to_begin(game: Game, begin: BeginTurn) -> Findings:
    table, player = game.table, begin.player
    if game.variant != "grand_melee" or table.has_left(player):
        return
    if not table.markers:
        yield undecided(missing_fact(say("turn-who-holds-markers"), field="turn_marker"), rule="807.4")
        return
    ahead = [name for name in table.seats.round_from(player)[1:PLAYERS_PER_MARKER] if name in table.markers]
    if player not in table.markers:
        because = say("turn-holds-no-marker", player=player)
        yield violated(because, rule="807.4", firm=True)
    if ahead:
        away = seats_counted(table.seats.to_the_left(player, ahead[0]))
        because = say("turn-must-wait", player=player, ahead=person(ahead[0]), away=away)
        yield violated(because, firm=True)
    elif player in table.markers:
        yield holds(say("turn-room-to-begin", player=player))


@predicate("103.1", "500.7", "805.4", on=BeginTurn)
def turn_passes_to_the_left(game: Game, begin: BeginTurn) -> Findings:
    table, player = game.table, begin.player
    if game.variant == "grand_melee" or table.has_left(player):
        return
    yield from sentences_on(game, "turn order")
    side, rule = table.side(player), "805.4" if table.shared_team_turns else "103.1"
    owed = [name for name in table.playing if game.players[name].extra_turns]
    if owed and not set(owed) <= set(side):
        names = people(owed)
        if set(owed) & set(side):
            need = say("turn-whose-extra-turn")
            yield undecided(need, rule="500.7")
        else:
            because = say("turn-extra-turn-first", names=names)
            yield violated(because, rule="500.7")
    elif owed:
        yield holds(say("turn-owed-extra-turn", player=player), rule="500.7")
    elif game.active is None or game.active in side or table.next_after(game.active) in side:
        because = say("turn-has-come-round", player=player)
        yield holds(because, rule=rule, given=turns_are_shared(game), assuming=natural_turn(game))
    else:
        following = table.next_after(game.active)
        because = say("turn-goes-to-another", active=person(game.active), following=person(following))
        yield violated(because, rule=rule, given=turns_are_shared(game))


@predicate(*(rule for rules in _ORDER_RULES.values() for rule in rules), "2014-02-01/810.7f", on=ActInOrder)
def players_go_in_apnap_order(game: Game, action: ActInOrder) -> Findings:
    table = game.table
    if gone := [finding for name in action.players for finding in is_no_longer_in_the_game(game, name)]:
        yield from gone
        return
    rule = _ORDER_RULES[action.doing][table.shared_team_turns]
    if rule == "802.5" and (table.attack != "multiple" or not table.is_multiplayer):
        rule = "101.4"
    elif rule == "805.10f" and game.edition < TEAM_COMBAT_SINCE:
        rule = "2014-02-01/810.7f" if game.variant == "two_headed_giant" else "805.6"
    places = {name: place for place, name in enumerate(apnap_order(game))}
    grounds, assuming = turns_are_shared(game), natural_turn(game)
    for first, second in pairwise(action.players):
        if places[first] > places[second] and second not in table.side(first):
            because = say("turn-goes-before", second=person(second), first=person(first))
            yield violated(because, rule=rule, given=grounds, assuming=assuming, firm=True)
            return
    because = say("turn-active-team-first") if table.shared_team_turns else say("turn-from-the-active-player")
    yield holds(because, rule=rule, given=grounds, assuming=assuming)
