"""A game starts, a player takes a mulligan, a draw step comes, or a turn ends."""

from contextlib import suppress

from kb.game.happenings import Event
from kb.game.layers.truth import both
from kb.game.layers.watching import fits
from kb.game.prelude import STEPS
from kb.game.requests.events import DrawStep, EndTurn, Restart, Start, TakeMulligan
from kb.oracle.abilities import Topic
from kb.oracle.events import Kind
from kb.play.play import STOPS_SHORT, Play
from kb.play.settling import end_effects, settle
from kb.play.state_based.checking import state_based_actions_are_checked
from kb.play.stories.deeds import takes
from kb.play.table.melee_turns import NoNextTurnError
from kb.play.table.mulligans import take_a_mulligan
from kb.play.table.refusing import ImpossibleError
from kb.play.table.starting import (
    first_draw_may_be_skipped,
    game_restarts,
    start_the_game,
    vanguard_sets_the_maximum_hand,
    who_starts,
)
from kb.play.table.turn_order import skipping_the_first_draw
from kb.play.turns.steps import next_turn_begins, take_turn_based_actions
from kb.rulings.needs import missing_fact
from kb.rulings.registry import procedure
from ontology.messages import say


@takes(Start)
def _start(play: Play, _: Start) -> None:
    for seat, player in enumerate(play.game.players.values()):
        if player.left:
            because = say("starting-has-left", player=player.name)
            raise ImpossibleError(because, rule="103.1", field=f"game.players.{seat}.left")
    start_the_game(play, who_starts(play))


@takes(Restart)
def _restart(play: Play, event: Restart) -> None:
    game_restarts(play, event.player)


@takes(TakeMulligan)
def _mulligan(play: Play, event: TakeMulligan) -> None:
    take_a_mulligan(play, event.player, event.exiled)


@takes(DrawStep)
def _draw_step(play: Play, event: DrawStep) -> None:
    """In a story the draw comes by itself, and this is taken just before it."""
    game = play.game
    play.heed(Topic.TURNS)
    if event.first_turn:
        first_draw_may_be_skipped(play, game.table.starting_player())
    if not (event.first_turn and event.player in skipping_the_first_draw(game)):
        play.change(step="draw", active=event.player if game.table.markers else game.active)
        take_turn_based_actions(play, ())


@takes(EndTurn)
def _end_turn(play: Play, event: EndTurn) -> None:
    if play.game.table.markers:
        play.change(active=event.player)
    if STOPS_SHORT in play.game.notes:
        turn_goes_straight_to_its_cleanup(play, event.player)
    if play.game.over:
        return
    # In a Grand Melee the next turn may have to wait, and that is the event's result.
    with suppress(NoNextTurnError):
        next_turn_begins(play)
        if STOPS_SHORT in play.game.notes and not play.game.over:
            _pass_over(play, Kind.STEP_BEGINS, ("untap", "upkeep"))


@procedure("500.2")
def turn_goes_straight_to_its_cleanup(play: Play, player: str) -> None:
    state_based_actions_are_checked(play)
    game, table = play.game, play.game.table
    if game.over:
        return
    if any(game.in_zone("stack")) and not table.markers:
        play.lacks(missing_fact(say("event-stack-is-not-empty"), field="objects"))
    if game.step not in ("end", "cleanup") and (waiting := _watches_the_end_step(play, player)):
        play.lacks(missing_fact(say("stated-end-step-comes-first", card=play.label(waiting)), field="step"))
    marked = (each.controller for each in game.objects.values() if each.damage or each.gains)
    ending = (
        each.controller for each in game.lasting if each.duration.until and each.duration.until.kind is Kind.CLEANUP
    )
    if len(table.markers) > 1 and not all(table.reaches(player, name) for name in (*marked, *ending)):
        play.lacks(missing_fact(say("melee-whose-cleanup", player=player)))
    _pass_over(play, Kind.STEP_ENDS, STEPS[STEPS.index(game.step) : -1])
    if any(game.players[name].cards_in_hand for name in table.side(player)):
        vanguard_sets_the_maximum_hand(play, *table.side(player))
    play.change(step="cleanup", agenda=())
    take_turn_based_actions(play, ())
    state_based_actions_are_checked(play)


def _pass_over(play: Play, kind: Kind, steps: tuple[str, ...]) -> None:
    """These steps aren't played, but the effects that last until them end."""
    side = play.game.table.side(play.game.active or "")
    end_effects(play, [Event.of(kind=kind, who=name, detail=step) for step in steps for name in side])
    settle(play)


def _watches_the_end_step(play: Play, player: str) -> str | None:
    """An object whose ability would trigger and resolve before the turn could end."""
    board, begins = play.board, Event.of(kind=Kind.STEP_BEGINS, who=player, detail="end")
    for watcher, pattern in board.watching.get(Kind.STEP_BEGINS, ()):
        view = board.view(watcher.found.object.id)
        if both(fits(board, pattern, begins, view), board.holds(watcher.ability.trigger.condition, view)) is not False:
            return watcher.found.object.id
    return None
