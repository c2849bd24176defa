"""Starting and restarting a game (103, 727)."""

from kb.game.happenings import Entry, Event
from kb.game.objects import OURS
from kb.game.prelude import STEPS
from kb.game.records import EMPTY
from kb.game.table.table import PLAYERS_PER_MARKER
from kb.game.table.totals import starting_hand_size, starting_totals
from kb.oracle.events import Kind
from kb.play.performing.moving import arrived
from kb.play.play import Play
from kb.play.table.command_zone import PLANAR, SCHEME, printed_types, renewed
from kb.play.table.markers import markers_due
from kb.play.table.mulligans import deal_opening_hands, opening_must_be_read, teams_declare_mulligans_in_order
from kb.play.table.planeswalking import starting_planes_are_found
from kb.play.table.reach import explain_the_ranges
from kb.play.table.turn_order import FIRST_TURN, STARTER
from kb.rulings.findings import Weight
from kb.rulings.needs import missing_fact
from kb.rulings.registry import procedure
from ontology.messages import people, say

RESTARTED = "restarted"
_STAYS_IN_THE_COMMAND_ZONE = frozenset({"vanguard", "conspiracy"})
_FRESH: dict[str, object] = {
    **dict.fromkeys(("mulligans", "extra_turns", "lands_played", "spells_cast", "planar_rolls"), 0),
    **dict.fromkeys(("cards_in_hand", "cards_in_library")),
    "commander_damage": {},
    "counters": {},
    "drew_from_empty_library": False,
}


def start_the_game(play: Play, starter: str | None) -> None:
    if starter is None:
        return
    commanders_begin_in_the_command_zone(play)
    opening_must_be_read(play)
    playing = play.game.table.playing
    play.update_players(playing, life=None, poison=None, turn_marker=None, waiting=False, marker_removals=0)
    for finding in starting_totals(play.game):
        play.record(finding, *playing)
    deal_opening_hands(play)
    vanguard_sets_the_maximum_hand(play, *playing)
    explain_the_ranges(play)
    teams_declare_mulligans_in_order(play, starter)
    markers_are_handed_out(play, starter)
    starting_player_takes_the_first_turn(play, starter)
    starting_planes_are_found(play)
    first_draw_may_be_skipped(play, starter)


@procedure("103.1", "904.6", "904.12c", "805.3", "808.4", "809.4")
def who_starts(play: Play) -> str:
    game, table = play.game, play.game.table
    starter = table.starting_player(game.stated.active)
    team = table.team_of(starter).name
    if table.archenemies and table.has_teams:
        rule, told = "904.6", say("starting-archenemy", player=starter)
    elif table.shared_team_turns:
        rule, told = "805.3", say("starting-team", team=team)
    elif game.variant == "team_vs_team":
        rule, told = "808.4", say("starting-middle-seat", player=starter, team=team)
    elif game.variant == "emperor":
        rule, told = "809.4", say("starting-emperor", player=starter)
    else:
        rule, told = "904.12c" if table.archenemies else "103.1", say("starting-player", player=starter)
    if rule != "904.6" and not game.stated.active:
        play.assume(say("starting-lot"))
    play.tell(told, starter, rule=rule, weight=Weight.IN_DOUBT)
    return starter


@procedure("903.6")
def commanders_begin_in_the_command_zone(play: Play) -> None:
    for each in play.game.objects.values() if "commander" in play.game.casual else ():
        if each.commander:
            placed = renewed(play, each, "command").but(commander_casts=0)
            play.game = play.game.with_objects(placed)
            play.tell(say("starting-commander", card=each.label), each.id)


@procedure("902.5b")
def vanguard_sets_the_maximum_hand(play: Play, *players: str) -> None:
    for player in players if "vanguard" in play.game.casual else ():
        if (size := starting_hand_size(play.game, player).value) is not None:
            play.explain(say("starting-maximum-hand", player=player, count=size), player)


@procedure("807.4b", "807.4a")
def markers_are_handed_out(play: Play, starter: str) -> None:
    if play.game.variant != "grand_melee":
        return
    order = play.game.table.turn_order(starter)
    holders = order[::PLAYERS_PER_MARKER][: markers_due(len(order))]
    for number, holder in enumerate(holders, 1):
        play.update_players([holder], turn_marker=number)
    play.explain(say("starting-so-many-markers", players=len(order), count=len(holders)), rule="807.4a")
    play.tell(say("starting-markers", names=people(holders)), *holders, weight=Weight.IN_DOUBT)


@procedure("103.8")
def starting_player_takes_the_first_turn(play: Play, starter: str) -> None:
    play.change(active=starter, priority=starter, step="untap", agenda=STEPS, log=(), last_turn=())
    play.note(STARTER, starter)
    play.note(FIRST_TURN, play.game.turn)
    play.tell(say("starting-first-turn", names=people(play.game.table.side(starter))), starter)


@procedure("103.8a", "103.8b", "810.6", "103.8c", "800.7")
def first_draw_may_be_skipped(play: Play, starter: str) -> None:
    game = play.game
    if not game.table.is_multiplayer:
        rules, told = ["103.8a"], say("starting-no-draw", player=starter)
    elif game.variant == "two_headed_giant":
        rules, told = ["103.8b", "810.6"], say("starting-no-draw-for-the-team", team=game.table.team_of(starter).name)
    else:
        rules, told = ["103.8c", "800.7"], say("starting-everyone-draws")
    for rule in rules:
        play.explain(told, starter, rule=rule)


@procedure("104.6", "801.17", "727.1a", "727.2")
def game_restarts(play: Play, player: str) -> None:
    game, table = play.game, play.game.table
    if table.is_multiplayer and len(table.playing) == 2:
        play.lacks(missing_fact(say("starting-again-as-a-duel"), field="players"))
    play.tell(say("starting-again", names=people(table.playing)), *table.playing, weight=Weight.IN_DOUBT)
    if table.limits_range:
        play.explain(say("starting-again-at-any-range"), rule="801.17")
    play.tell(say("starting-player", player=player), player, rule="727.1a", weight=Weight.BASIC)
    play.assume(say("starting-no-card-is-left-out"))
    _gather_the_cards(play)
    play.change(lasting=(), delayed=(), waiting=(), marks=frozenset(), notes=EMPTY)
    play.note(RESTARTED, True)
    play.update_players([name for name in game.players if name not in table.playing], left="earlier", turn_marker=None)
    play.update_players(table.playing, **_FRESH)
    start_the_game(play, player)


def _gather_the_cards(play: Play) -> None:
    play.change(objects={**play.game.objects, **play.game.phased_out}, phased_out=EMPTY)
    game, cards = play.game, []
    for each in game.objects.values():
        types = printed_types(each).types
        if types & _STAYS_IN_THE_COMMAND_ZONE or (each.id.startswith(OURS) and each.zone == "command"):
            cards.append(each)
        elif not (each.token or each.unlisted or each.kind != "spell" or "emblem" in types):
            in_a_deck = bool(types & (PLANAR | SCHEME))
            move = Event.of(
                kind=Kind.MOVE, to="command" if in_a_deck else "library", entry=Entry.of(face_down=in_a_deck)
            )
            cards.append(arrived(each, move, game.clock).but(shuffled=1, count=each.count))
    last = {name: play.board[name] for name in game.objects}
    play.change(objects={each.id: each for each in cards}, past={**game.past, **last})
