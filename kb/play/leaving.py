"""What happens to a player's objects, turn and priority as they leave the game."""

from collections.abc import Sequence

from kb.game.state import GameObject
from kb.play.card_text import leaving_frees_nothing
from kb.play.control import control_follows_its_source, end_control_effects, next_controller
from kb.play.course import Course
from kb.play.markers import markers_after_leaving
from kb.play.planechase import (
    face_up_planar_cards,
    planar_cards_leave,
    planar_control_passes_on,
    planar_objects_outlast_their_owner,
)
from kb.rulings.findings import Findings, holds
from kb.rulings.registry import predicate
from kb.rulings.words import Words, listed


def leave_the_game(course: Course, players: Sequence[str]) -> Findings:
    before, table = course.game, course.game.table
    staying = [name for name in table.playing if name not in players]
    goes_on = any(not table.same_team(name, staying[0]) for name in staying)
    if goes_on:
        yield from planar_control_passes_on(course, players)
        yield from markers_after_leaving(course, players)
    planes = face_up_planar_cards(course.game)
    if table.is_multiplayer:
        kept: set[str] = set()
        if goes_on:
            yield from planar_objects_outlast_their_owner(course, players, kept)
        yield from ante_stays(course, players, kept)
        yield from their_objects_leave(course, players, kept, goes_on)
    yield from who_loses_or_draws_leaves(course, players)
    if goes_on:
        yield from control_follows_its_source(course, before)
        yield from planar_cards_leave(course, [each for each in planes if each.id in course.gone])
        yield from turn_goes_on_without_them(course, players)
        yield from priority_passes_on(course, players)


@predicate("104.5")
def who_loses_or_draws_leaves(course: Course, players: Sequence[str]) -> Findings:
    course.change_players(players, left="this_turn")
    names = listed(players)
    yield holds(Words(f"Out of the game: {names.en}.", f"Партию покидают: {names.ru}."))


@predicate("800.4n")
def ante_stays(course: Course, players: Sequence[str], kept: set[str]) -> Findings:
    for each in course.game.in_zone("ante"):
        if each.owner in players:
            kept.add(each.id)
            yield holds(Words(f"{each.label} stays in the ante.", f"«{each.label}» остаётся в зоне ставки."))


@predicate("800.4a")
def their_objects_leave(course: Course, players: Sequence[str], kept: set[str], goes_on: bool) -> Findings:
    game = course.game
    objects = [each for each in game.objects.values() if each.id not in kept]
    owned = [each for each in objects if each.owner in players and each.kind != "ability"]
    if goes_on:
        yield from leaving_frees_nothing(course, owned)
    course.move([each.id for each in owned], "gone")
    names, labels = listed(players), _labels(owned) if owned else Words("none are stated", "такие не указаны")
    yield holds(
        Words(
            f"All objects owned by {names.en} leave the game: {labels.en}.",
            f"Объекты, которыми владеют выбывшие игроки ({names.ru}), покидают партию: {labels.ru}.",
        )
    )
    end_control_effects(course, players)
    held = [each for each in objects if each.controller in players and each.id in course.game.objects]
    for each in held:
        yield from _give_up(course, each, players)
    for each in course.game.in_zone("battlefield"):
        if each.attached_to in players:
            course.lost_their_host.add(each.id)
            course.change_object(each.id, attached_to=None)


def _give_up(course: Course, held: GameObject, players: Sequence[str]) -> Findings:
    """An object that a leaving player controls and doesn't own."""
    heir = yield from next_controller(course, held, players)
    if heir:
        course.change_object(held.id, controller=heir, attacking=None, blocking=())
        yield holds(
            Words(
                f"The effect that gave {held.controller} control of {held.label} ends, and {heir} has it.",
                f"Эффект, давший игроку {held.controller} контроль над «{held.label}», заканчивается: "
                f"контроль получает игрок {heir}.",
            )
        )
    elif held.zone == "stack" and held.kind != "spell":
        course.move([held.id], "gone")
        yield holds(
            Words(
                f"{held.label} is on the stack and is no card, so it ceases to exist.",
                f"Объект «{held.label}» находится в стеке и не представлен картой, поэтому перестаёт существовать.",
            )
        )
    else:
        yield from leaving_frees_nothing(course, [held])
        course.move([held.id], "exile")
        yield holds(
            Words(
                f"No player in the game is left to control {held.label}, so it is exiled.",
                f"Контролировать «{held.label}» больше некому, поэтому этот объект изгоняется.",
            )
        )


@predicate("800.4j")
def turn_goes_on_without_them(course: Course, players: Sequence[str]) -> Findings:
    game = course.game
    if game.active in players and game.active and not game.table.side(game.active):
        yield holds(
            Words(
                f"The turn of {game.active} runs to its end with no active player.",
                f"Ход игрока {game.active} доигрывается без активного игрока.",
            )
        )


@predicate("800.4a")
def priority_passes_on(course: Course, players: Sequence[str]) -> Findings:
    game = course.game
    if game.priority is None or game.priority not in players or game.table.side(game.priority):
        return
    heir = game.table.next_after(game.priority)
    course.change(priority=heir)
    yield holds(
        Words(
            f"Priority passes from {game.priority} to {heir}, the next player still in the game.",
            f"Приоритет переходит от игрока {game.priority} к игроку {heir}, следующему из оставшихся.",
        )
    )


def _labels(objects: Sequence[GameObject]) -> Words:
    return listed(each.label for each in objects)
