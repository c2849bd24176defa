"""Who controls an object once a control effect begins or ends, or a player is gone."""

from collections.abc import Collection

from corpus.errors import BadInputError
from kb.game.layers import Unknown, board_of, needs
from kb.game.state import Game, GameObject
from kb.oracle.abilities import Topic
from kb.oracle.changes import GainControl
from kb.play.card_text import Asking, affecting, must_be_read
from kb.play.course import Course
from kb.rulings.findings import Findings, holds
from kb.rulings.registry import predicate
from kb.rulings.words import Words


@predicate("613.1b")
def control_effects_apply(course: Course) -> Findings:
    """From here on, each object's `controller` is who really has it."""
    if not course.game.objects or not (board := board_of(course.game)).any_of(GainControl):
        return
    for each in course.game.in_zone("battlefield"):
        controller = board[each.id].controller
        if isinstance(controller, Unknown):
            yield from needs(controller)
        elif controller != each.controller and not course.game.table.has_left(controller):
            course.change_object(each.id, controller=controller)
            yield holds(
                Words(
                    f"An effect gives {controller} control of {each.label}.",
                    f"Эффект даёт игроку {controller} контроль над «{each.label}».",
                )
            )


def end_control_effects(course: Course, players: Collection[str], of: str | None = None) -> None:
    """Those among the stated effects that give these players control of anything, or `of` one object."""
    if not course.game.effects:
        return
    board = board_of(course.game)
    places = [place for place in range(len(course.before.effects)) if place not in course.ended_effects]
    course.end_effects(
        places[force.timestamp - len(board.objects)]
        for force in board.in_force(GainControl)
        if force.held is None and not force.implied and force.view.controller in players
        if force.timestamp - len(board.objects) < len(places)
        if of is None or force.applies_to(board, of) is not False
    )


def next_controller(course: Course, held: GameObject, without: Collection[str]) -> Asking[str | None]:
    """By the newest control effect that is left, or else by default; None if that player is gone too."""
    claims = yield from affecting(course, held.id, GainControl)
    claimants = (held.default_controller, *(force.view.controller for force in claims))
    present = [name for name in claimants if isinstance(name, str) and not course.game.table.has_left(name)]
    return next((name for name in reversed(present) if name not in without), None)


def control_follows_its_source(course: Course, before: Game) -> Findings:
    """Ends the control that an Aura or an effect gave in `before`, and gives no longer."""
    while borrowed := [
        each
        for each in course.game.in_zone("battlefield")
        if each.controller != each.default_controller
        and _is_claimed(before, each)
        and not _is_claimed(course.game, each)
    ]:
        before = course.game
        for each in borrowed:
            yield from control_effect_ends(course, each)
    yield from control_effects_apply(course)


def _is_claimed(game: Game, held: GameObject) -> bool:
    claims = board_of(game).affecting(GainControl, held.id) if held.id in game.objects else ()
    return any(force.view.controller == held.controller for force, _ in claims)


def end_control(course: Course, held: GameObject) -> Findings:
    if held.controller == held.default_controller:
        message = f"no effect gives {held.controller} control of {held.id}: state its `owner` or `default_controller`"
        raise BadInputError(message, field="event.object")
    end_control_effects(course, [held.controller], of=held.id)
    if _is_claimed(course.game, held):
        raise BadInputError(f"a permanent gives control of {held.id} for as long as it is there", field="event.object")
    yield from control_effect_ends(course, held)


@predicate("613.1b", "800.4c")
def control_effect_ends(course: Course, held: GameObject) -> Findings:
    heir = yield from next_controller(course, held, ())
    if heir:
        course.change_object(held.id, controller=heir, attacking=None, blocking=())
        yield holds(
            Words(
                f"The effect that gave {held.controller} control of {held.label} has ended, and {heir} has it.",
                f"Эффект, дававший игроку {held.controller} контроль над «{held.label}», закончился: "
                f"контроль получает игрок {heir}.",
            )
        )
        return
    course.move([held.id], "exile")
    yield holds(
        Words(
            f"{held.label} would go back to {held.default_controller}, who has left, so it is exiled.",
            f"«{held.label}» должен вернуться к игроку {held.default_controller}, которого уже нет в партии, "
            "и потому изгоняется.",
        ),
        rule="800.4c",
    )


@predicate("613.1b", "800.4b")
def player_gains_control(course: Course, player: str, found: GameObject) -> Findings:
    if found.zone not in ("battlefield", "stack"):
        raise BadInputError(f"{found.id} is in the {found.zone} zone, where nobody controls it", field="event.object")
    if course.game.table.has_left(player):
        yield holds(
            Words(
                f"{player} has left the game, so {found.label} stays with {found.controller}.",
                f"Игрока {player} уже нет в партии, поэтому «{found.label}» остаётся у игрока {found.controller}.",
            ),
            rule="800.4b",
        )
        return
    yield from must_be_read(course, Topic.STATE_BASED)
    if player != found.controller:
        # A default controller who takes it back has it by a newer effect than any that is stated.
        if player == found.default_controller and _is_claimed(course.game, found):
            yield from needs(Unknown((_NEWER_EFFECT,)))
        course.change_object(found.id, controller=player, attacking=None, blocking=())
    yield holds(Words(f"{player} controls {found.label}.", f"Игрок {player} контролирует «{found.label}»."))


_NEWER_EFFECT = Words(
    "State the new control effect last in `effects`, and ask for a `state_check`.",
    "Укажите новый эффект контроля последним в `effects` и спросите о событии `state_check`.",
)
