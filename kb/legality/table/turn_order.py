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
from kb.rulings.registry import predicate
from kb.rulings.words import Words, listed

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
        yield undecided(Words("Who holds the turn markers.", "У кого маркеры хода."), rule="807.4")
        return
    ahead = [name for name in table.seats.round_from(player)[1:PLAYERS_PER_MARKER] if name in table.markers]
    if player not in table.markers:
        because = Words(f"{player} holds no turn marker.", f"У игрока {player} нет маркера хода.")
        yield violated(because, rule="807.4", firm=True)
    if ahead:
        away = seats_counted(table.seats.to_the_left(player, ahead[0]))
        because = Words(
            f"{player} must wait: {ahead[0]}, {away.en} to the left, still holds a turn marker.",
            f"Игроку {player} придётся подождать: маркер хода ещё у игрока {ahead[0]}, на {away.ru} левее.",
        )
        yield violated(because, firm=True)
    elif player in table.markers:
        yield holds(
            Words(
                f"Nobody in the three seats to the left of {player} holds a turn marker.",
                f"На трёх местах слева от игрока {player} ни у кого нет маркера хода.",
            )
        )


@predicate("103.1", "500.7", "805.4", on=BeginTurn)
def turn_passes_to_the_left(game: Game, begin: BeginTurn) -> Findings:
    table, player = game.table, begin.player
    if game.variant == "grand_melee" or table.has_left(player):
        return
    yield from sentences_on(game, r"\bskips? [^.]*\bturns?\b|extra turn|turn order")
    side, rule = table.side(player), "805.4" if table.shared_team_turns else "103.1"
    owed = [name for name in table.playing if game.players[name].extra_turns]
    if owed and not set(owed) <= set(side):
        names = listed(owed)
        if set(owed) & set(side):
            need = Words("Whose extra turn was created last.", "Чей дополнительный ход был создан последним.")
            yield undecided(need, rule="500.7")
        else:
            because = Words(
                f"An extra turn of {names.en} comes first.", f"Сначала идёт дополнительный ход: {names.ru}."
            )
            yield violated(because, rule="500.7")
    elif owed:
        yield holds(
            Words(f"{player} is owed an extra turn.", f"Игроку {player} положен дополнительный ход."), rule="500.7"
        )
    elif game.active is None or game.active in side or table.next_after(game.active) in side:
        because = Words(f"The turn has come round to {player}.", f"Очередь хода дошла до игрока {player}.")
        yield holds(because, rule=rule, given=turns_are_shared(game), assuming=natural_turn(game))
    else:
        following = table.next_after(game.active)
        because = Words(
            f"After {game.active} the turn goes to {following}.",
            f"После игрока {game.active} ход переходит к игроку {following}.",
        )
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
            because = Words(f"{second} goes before {first}.", f"{second} действует раньше, чем {first}.")
            yield violated(because, rule=rule, given=grounds, assuming=assuming, firm=True)
            return
    if table.shared_team_turns:
        because = Words(
            "The active team goes first, in any order it likes, then the others in turn order.",
            "Сначала действует активная команда, в любом порядке, затем остальные по очереди ходов.",
        )
    else:
        because = Words("This is turn order, from the active player.", "Это порядок ходов, начиная с активного игрока.")
    yield holds(because, rule=rule, given=grounds, assuming=assuming)
