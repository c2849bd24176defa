"""Whose turn comes next: round the table, by teams, or wherever a Grand Melee's markers go."""

import re
from collections.abc import Sequence

from corpus.errors import BadInputError
from kb.game.state import Game
from kb.game.table.turns import turns_are_shared
from kb.legality.table.departed import SKIPPED_TURNS_SINCE
from kb.oracle.abilities import Topic
from kb.oracle.effects.instruction_terms import Chosen, Each
from kb.oracle.effects.instructions import read_instructions
from kb.oracle.terms import Who
from kb.play.card_text import cant_read, must_be_read, text_of_effect
from kb.play.control import control_follows_its_source
from kb.play.course import Course
from kb.play.durations import lasts_until_turn_of
from kb.play.markers import (
    designated_marker_is_removed,
    marker_nearby,
    marker_passes_left,
    remove_idle_markers,
)
from kb.play.planechase import planar_control_follows_the_turn
from kb.rulings.findings import Findings, assumed, holds, undecided
from kb.rulings.registry import predicate
from kb.rulings.words import Words, listed

_NO_MARKER_NEAR = Words(
    "No other turn marker is near, and this one isn't designated for removal.",
    "Других маркеров хода поблизости нет, а этот не назначен к удалению.",
)


def require_turn(game: Game, player: str) -> None:
    """The turn of a player who has left runs on, so it can end too."""
    table = game.table
    if table.markers:
        is_theirs = player in table.markers and not game.players[player].waiting
    else:
        is_theirs = player == game.active or (
            table.shared_team_turns and table.same_team(player, game.active or player)
        )
    if not is_theirs:
        raise BadInputError(f"it isn't the turn of {player}", field="event.player")


def count_stated_extra_turns(course: Course) -> Findings:
    """An effect that gives extra turns, among the request's `effects`, is another way to state `extra_turns`."""
    stated = course.game
    for place, effect in enumerate(course.before.effects):
        said = [each for each in re.split(r"\.\s*", text_of_effect(stated, effect).lower()) if "extra turn" in each]
        if not said:
            continue
        read = read_instructions(said[0]) if len(said) == 1 else None
        given = read[0] if read and len(read) == 1 and read[0].verb == "extra turn" else None
        players = effect.targets if given and isinstance(given.party, Chosen) else (effect.controller,)
        is_clear = given and not given.condition and (isinstance(given.party, Chosen) or given.party == Each(Who.YOU))
        if not (
            given and is_clear and isinstance(given.amount, int) and players and set(players) <= set(stated.players)
        ):
            yield cant_read(effect.card or "an effect", said[0])
            continue
        course.end_effects([place])
        owed = [name for name in players if not stated.players[name].states("extra_turns")]
        yield from effect_gives_extra_turns(
            course, [name for name in owed if name in stated.table.playing], given.amount
        )


def next_turn(course: Course, player: str) -> Findings:
    yield from must_be_read(course, Topic.TURNS)
    course.change(active=player)
    if course.game.table.markers:
        yield from _move_the_marker(course, player)
        yield from release_waiting_players(course, player)
        return
    if course.game.variant == "grand_melee":
        yield assumed(_NO_MARKER_NEAR)
    extra = extra_turn_comes_first(course, player)
    yield from extra
    if not extra:
        yield from turn_passes_left(course, player)


@predicate("103.1", "805.4", "807.4c")
def turn_passes_left(course: Course, player: str) -> Findings:
    game, table = course.game, course.game.table
    heir = table.next_after(player) or player
    skipped = _skipped_between(game, player, heir)
    yield from _departed_take_no_turns(course, skipped)
    if table.shared_team_turns:
        team = table.team_of(heir).name
        yield holds(
            Words(f"The next turn is that of team {team}.", f"Следующий ход делает команда {team}."),
            rule="805.4",
            given=turns_are_shared(game),
        )
    else:
        yield holds(
            Words(f"{heir} is next in turn order.", f"Следующим по очереди ходит игрок {heir}."),
            rule="807.4c" if game.variant == "grand_melee" else "103.1",
        )
    yield from _begin(course, heir, player, skipped)


@predicate("500.7", "805.8")
def extra_turn_comes_first(course: Course, player: str) -> Findings:
    game, table = course.game, course.game.table
    owed = [name for name in table.playing if game.players[name].extra_turns]
    if game.variant == "grand_melee":
        owed = [name for name in owed if name == player]
    if not owed:
        return
    if any(name not in table.side(owed[0]) for name in owed):
        names = listed(owed)
        yield undecided(
            Words(
                f"Which extra turn was created last: {names.en} each have one.",
                f"Какой из дополнительных ходов создан последним. Они есть у игроков: {names.ru}.",
            )
        )
        return
    course.change_players(owed[:1], extra_turns=game.players[owed[0]].extra_turns - 1)
    course.extra_turn = True
    yield holds(Words(f"{owed[0]} has an extra turn.", f"У игрока {owed[0]} есть дополнительный ход."))
    if table.shared_team_turns:
        yield holds(Words("The whole team takes it.", "Его делает вся команда."), rule="805.8")
    yield from _begin(course, owed[0], player)


@predicate("500.7", "805.8")
def effect_gives_extra_turns(course: Course, players: Sequence[str], turns: int) -> Findings:
    table = course.game.table
    for first in dict.fromkeys(table.side(name)[0] for name in players):
        course.change_players([first], extra_turns=course.game.players[first].extra_turns + turns)
        names = listed(table.side(first))
        yield holds(
            Words(f"Extra turns for {names.en}: {turns}.", f"Дополнительные ходы ({names.ru}): {turns}."),
            rule="805.8" if table.shared_team_turns else "500.7",
        )


def _move_the_marker(course: Course, player: str) -> Findings:
    game = course.game
    if game.players[player].marker_removals:
        yield from designated_marker_is_removed(course, player)
        yield from extra_turn_is_put_off(course, player)
        yield from remove_idle_markers(course)
        course.change(active=None, priority=None)
        return
    if game.players[player].extra_turns and not game.table.has_left(player):
        yield from marker_stays_for_an_extra_turn(course, player)
    if not course.game.players[player].waiting:
        yield from marker_passes_left(course, player)
        if course.game.active != player and course.game.active:
            skipped = _skipped_between(game, player, course.game.active)
            yield from _departed_take_no_turns(course, skipped)
            yield from effects_wait_for_a_turn(course, skipped)


@predicate("807.4i")
def marker_stays_for_an_extra_turn(course: Course, player: str) -> Findings:
    if near := marker_nearby(course.game, player, to_the_left=False):
        yield holds(
            Words(
                f"The marker of {near} is within three seats on the right, so {player} passes this one on, "
                "and takes the extra turn just before their next.",
                f"Маркер игрока {near} находится в пределах трёх мест справа, поэтому игрок {player} передаёт свой "
                "и сделает дополнительный ход прямо перед следующим.",
            )
        )
        return
    course.change_players([player], waiting=True, extra_turns=course.game.players[player].extra_turns - 1)
    course.extra_turn = True
    yield holds(
        Words(
            f"{player} keeps the marker for an extra turn.",
            f"Игрок {player} оставляет маркер у себя для дополнительного хода.",
        )
    )


@predicate("807.4j")
def extra_turn_is_put_off(course: Course, player: str) -> Findings:
    holder = course.game.players[player]
    if not holder.extra_turns or holder.left:
        return
    if holder.turn_marker:
        # The normal turn is still owed, so the count stays as it is.
        course.extra_turn = course.extra_turn or player == course.game.active
        because = Words(
            f"{player} takes the extra turn that was put off, just before the normal one.",
            f"Игрок {player} делает отложенный дополнительный ход прямо перед обычным.",
        )
    else:
        because = Words(
            f"{player} has no marker now, so the extra turn waits until just before their next turn.",
            f"У игрока {player} больше нет маркера, поэтому дополнительный ход откладывается до следующего хода.",
        )
    yield holds(because)


@predicate("807.4d")
def release_waiting_players(course: Course, previous: str | None = None) -> Findings:
    """`previous`: whose turn has just ended."""
    for holder in [name for name in course.game.table.markers if course.game.players[name].waiting]:
        if near := marker_nearby(course.game, holder, to_the_left=True):
            yield holds(
                Words(
                    f"{holder} must wait: {near}, within three seats on the left, has a marker.",
                    f"Игрок {holder} ждёт: в пределах трёх мест слева маркер есть у игрока {near}.",
                )
            )
            continue
        course.change_players([holder], waiting=False)
        yield holds(
            Words(
                f"No marker is within three seats to the left of {holder}, whose turn begins.",
                f"В пределах трёх мест слева от игрока {holder} маркеров нет, и ход этого игрока начинается.",
            )
        )
        if holder != previous:
            yield from extra_turn_is_put_off(course, holder)
        if holder == course.game.active:
            yield from _begin(course, holder, previous)
        else:
            yield from effects_wait_for_a_turn(course, [holder])
            yield from table_closes_up(course)


def _begin(course: Course, player: str, previous: str | None, skipped: Sequence[str] = ()) -> Findings:
    course.change(active=player, priority=player, step="upkeep")
    yield from effects_wait_for_a_turn(course, (*skipped, *course.game.table.side(player)))
    yield from table_closes_up(course)
    yield from planar_control_follows_the_turn(course, previous, player)


def _skipped_between(game: Game, player: str, heir: str) -> list[str]:
    """The departed players whose turns would have come first."""
    table = game.table
    between = table.starting_seats.round_from(player)[1 : table.starting_seats.to_the_left(player, heir)]
    return [name for name in between if not (table.shared_team_turns and table.same_team(name, player))]


def _departed_take_no_turns(course: Course, skipped: Sequence[str]) -> Findings:
    if skipped and course.game.edition >= SKIPPED_TURNS_SINCE:
        yield from departed_turn_does_not_begin(course, skipped)


@predicate("800.4k", since=SKIPPED_TURNS_SINCE)
def departed_turn_does_not_begin(course: Course, skipped: Sequence[str]) -> Findings:
    for name in skipped:
        if not course.game.table.side(name):
            yield holds(
                Words(
                    f"{name} has left the game, so that turn doesn't begin.",
                    f"Игрока {name} уже нет в партии, поэтому этот ход не начинается.",
                )
            )


@predicate("611.2a", "800.4m")
def effects_wait_for_a_turn(course: Course, players: Sequence[str]) -> Findings:
    """The turn of each of these players begins, or would have."""
    before = course.game
    for place, effect in enumerate(course.before.effects):
        awaited = lasts_until_turn_of(before, effect)
        if awaited is None or place in course.ended_effects:
            continue
        label, has_left = effect.card or effect.text, before.table.has_left(awaited)
        if awaited in players:
            course.end_effects([place])
            because = Words(
                f"The next turn of {awaited} is due, so this effect ends: {label}",
                f"Подошла очередь хода игрока {awaited}, и этот эффект заканчивается: {label}",
            )
            yield holds(because, rule="800.4m" if has_left else "611.2a")
        elif has_left:
            because = Words(
                f"This effect lasts until the turn of {awaited} would have begun: {label}",
                f"Этот эффект действует до момента, когда начался бы ход игрока {awaited}: {label}",
            )
            yield holds(because, rule="800.4m")
    yield from control_follows_its_source(course, before)


@predicate("801.2c", "807.4h")
def table_closes_up(course: Course) -> Findings:
    game = course.game
    emptied = [name for name, each in game.players.items() if each.left == "this_turn"]
    course.change_players(emptied, left="earlier")
    if emptied and game.table.limits_range:
        names = listed(emptied)
        because = Words(
            f"As the turn begins, ranges are counted anew, without the seats of {names.en}.",
            f"В начале хода радиусы влияния определяются заново, уже без мест выбывших игроков ({names.ru}).",
        )
        yield holds(because)
        if game.variant == "grand_melee":
            yield holds(because, rule="807.4h")
