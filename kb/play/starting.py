"""Starting and restarting a game."""

from corpus.errors import BadInputError
from kb.game.state import Game
from kb.game.table.table import PLAYERS_PER_MARKER
from kb.game.table.totals import starting_totals
from kb.play.card_text import opening_must_be_read
from kb.play.course import Course, printed_types
from kb.play.hands import vanguard_sets_the_maximum_hand
from kb.play.markers import markers_due
from kb.play.mulligans import mulligans_are_declared_in_order, opening_hands
from kb.play.planechase import starting_planes
from kb.play.ranges import ranges_at_the_table
from kb.rulings.findings import Findings, assumed, holds, undecided
from kb.rulings.registry import predicate
from kb.rulings.words import Words, listed

_COMMAND_ZONE_TYPES = frozenset({"plane", "phenomenon", "scheme", "vanguard", "conspiracy"})


def start(course: Course) -> Findings:
    game = course.game
    for seat, player in enumerate(game.players.values()):
        if player.left:
            message = f"{player.name} can't have left a game that is only starting"
            raise BadInputError(message, field=f"game.players.{seat}.left")
    course.starter = None
    yield from who_starts(course)
    yield from _set_up(course)


def _set_up(course: Course) -> Findings:
    course.is_opening = True
    yield from commanders_begin_in_the_command_zone(course)
    yield from opening_must_be_read(course)
    playing = course.game.table.playing
    course.change_players(playing, life=None, poison=None, turn_marker=None, waiting=False, marker_removals=0)
    yield from starting_totals(course.game)
    yield from opening_hands(course)
    for player in playing:
        yield from vanguard_sets_the_maximum_hand(course.game, player)
    yield from ranges_at_the_table(course.game)
    if course.starter:
        yield from mulligans_are_declared_in_order(course, course.starter)
        yield from markers_are_handed_out(course, course.starter)
        yield from starting_planes(course, course.starter)
        yield from first_turn_is_taken(course, course.starter)
    course.skip_first_draw = ()
    yield from first_draw(course)


@predicate("103.1", "904.6", "904.12c", "805.3", "808.4", "809.4")
def who_starts(course: Course) -> Findings:
    game, table = course.game, course.game.table
    drawn = game.stated.active
    course.starter = starter = table.starting_player(drawn)
    team = table.team_of(starter).name
    lot = [] if drawn else [Words("The lot falls on the first player listed.", "Жребий выпал первому игроку в списке.")]
    if table.archenemies and table.has_teams:
        rule, lot = "904.6", []
        because = Words(f"The archenemy, {starter}, starts.", f"Начинает заклятый враг, игрок {starter}.")
    elif table.shared_team_turns:
        rule, because = "805.3", Words(f"Team {team} starts.", f"Начинает команда {team}.")
    elif game.variant == "team_vs_team":
        rule = "808.4"
        because = Words(
            f"{starter} starts, from the middle of team {team}.",
            f"Начинает игрок {starter}, сидящий в середине команды {team}.",
        )
    elif game.variant == "emperor":
        rule, because = "809.4", Words(f"An emperor starts: {starter}.", f"Начинает император, игрок {starter}.")
    else:
        rule = "904.12c" if table.archenemies else "103.1"
        because = Words(f"{starter} is the starting player.", f"Партию начинает игрок {starter}.")
    yield holds(because, rule=rule, assuming=lot)


@predicate("903.6")
def commanders_begin_in_the_command_zone(course: Course) -> Findings:
    for each in course.game.objects.values() if "commander" in course.game.casual else ():
        if each.commander:
            course.move([each.id], "command")
            yield holds(
                Words(
                    f"{each.label}, a commander, begins in the command zone.",
                    f"Командир «{each.label}» начинает партию в зоне командования.",
                )
            )


@predicate("807.4a", "807.4b")
def markers_are_handed_out(course: Course, starter: str) -> Findings:
    if course.game.variant != "grand_melee":
        return
    order = course.game.table.turn_order(starter)
    due = markers_due(len(order))
    yield holds(
        Words(f"Turn markers for {len(order)} players: {due}.", f"Игроков — {len(order)}, маркеров хода — {due}.")
    )
    holders = order[::PLAYERS_PER_MARKER][:due]
    for number, holder in enumerate(holders, 1):
        course.change_players([holder], turn_marker=number)
    names = listed(holders)
    yield holds(
        Words(
            f"The markers go to every fourth player, who all start at once: {names.en}.",
            f"Маркеры получает каждый четвёртый игрок, и все они начинают одновременно: {names.ru}.",
        ),
        rule="807.4b",
    )


@predicate("103.8")
def first_turn_is_taken(course: Course, starter: str) -> Findings:
    course.change(active=starter, priority=starter, step="upkeep")
    names = listed(course.game.table.side(starter))
    yield holds(Words(f"The first turn is that of {names.en}.", f"Первый ход: {names.ru}."))


def skips_first_draw(game: Game, starter: str) -> tuple[str, ...]:
    if game.table.is_multiplayer and game.variant != "two_headed_giant":
        return ()
    return game.table.team_of(starter).members


@predicate("103.8a", "103.8b", "810.6", "103.8c", "800.7")
def first_draw(course: Course) -> Findings:
    game, starter = course.game, course.starter
    if starter is None:
        return
    course.skip_first_draw = skips_first_draw(game, starter)
    rules: tuple[str, ...]
    if not game.table.is_multiplayer:
        rules = ("103.8a",)
        because = Words(
            f"In a two-player game, {starter} skips the first draw step.",
            f"В партии двух игроков начинающий игрок {starter} пропускает первый шаг взятия карты.",
        )
    elif game.variant == "two_headed_giant":
        rules, team = ("103.8b", "810.6"), game.table.team_of(starter).name
        because = Words(
            f"Team {team} plays first, and skips its first draw step.",
            f"Команда {team} ходит первой и пропускает первый шаг взятия карты.",
        )
    else:
        rules = ("103.8c", "800.7")
        because = Words(
            "In this multiplayer game nobody skips the first draw step.",
            "В этой многопользовательской партии первый шаг взятия карты никто не пропускает.",
        )
    yield from (holds(because, rule=rule) for rule in rules)


@predicate("104.6", "801.17", "727.1a")
def game_restarts(course: Course, player: str) -> Findings:
    game, table = course.game, course.game.table
    if table.is_multiplayer and len(table.playing) == 2:
        yield undecided(
            Words(
                "State the new game as one of two players, and ask about its `start`.",
                "Опишите новую партию как партию двух игроков и спросите о событии `start`.",
            )
        )
        return
    course.restarted, course.starter = True, player
    names = listed(table.playing)
    yield holds(Words(f"A new game begins for {names.en}.", f"Начинается новая партия. В ней играют: {names.ru}."))
    if table.limits_range:
        yield holds(
            Words(
                "A restart reaches everyone, whatever the range.",
                "Перезапуск касается всех, невзирая на радиус влияния.",
            ),
            rule="801.17",
        )
    yield holds(Words(f"{player} starts it.", f"Её начинает игрок {player}."), rule="727.1a")
    yield assumed(Words("The effect leaves no card out of the restart.", "Эффект не исключает карт из перезапуска."))
    objects = list(game.objects.values())
    supplementary = {each.id for each in objects if printed_types(each).types & _COMMAND_ZONE_TYPES}
    no_cards = {
        each.id for each in objects if each.token or each.kind != "spell" or "emblem" in printed_types(each).types
    }
    course.move([each.id for each in objects if each.id in no_cards], "gone")
    course.move([each.id for each in objects if each.id not in supplementary | no_cards], "library")
    for name in supplementary - no_cards:
        if printed_types(game.objects[name]).types & {"plane", "phenomenon", "scheme"}:
            course.change_object(name, face_down=True)
    course.end_effects(range(len(course.before.effects)))
    course.change_players(
        [name for name in game.players if name not in table.playing], left="earlier", turn_marker=None
    )
    fresh = {"mulligans": 0, "extra_turns": 0, "commander_damage": {}, "drew_from_empty_library": False}
    course.change_players(table.playing, cards_in_hand=None, **fresh)
    yield from _set_up(course)
