"""Which rules each kind of event calls on."""

from corpus.errors import BadInputError
from kb.game.requests import events
from kb.game.requests.events import AnyEvent
from kb.game.requests.game import Casual
from kb.play import winning
from kb.play.cleanup import clean_up
from kb.play.command_zone import source_of
from kb.play.control import end_control, player_gains_control
from kb.play.course import Course, require_playing
from kb.play.damage import deal_damage
from kb.play.entering import new_object_needs_a_player, nothing_enters_for_a_departed_player, object_enters
from kb.play.hands import active_players_draw
from kb.play.information import effect_looks_at_a_player, life_in_a_cost_is_paid
from kb.play.life import gain_life, get_poison, life_total_is_set, lose_life
from kb.play.mulligans import take_mulligan
from kb.play.planar_die import planar_die
from kb.play.planechase import planeswalk
from kb.play.prevention import Blow
from kb.play.priority import priority_is_passed, resolve_and_go_on
from kb.play.schemes import scheme_is_abandoned, scheme_is_set_in_motion
from kb.play.starting import first_draw, game_restarts, start
from kb.play.state_based.checking import state_based_actions_are_checked
from kb.play.turns import count_stated_extra_turns, next_turn, require_turn
from kb.play.zones import card_never_leaves_the_command_zone, effect_moves_it
from kb.rulings.findings import Findings

# These are about a player who may well have left.
_OF_THE_DEPARTED = (events.EndTurn, events.GainControl, events.Create, events.Information)
_VARIANT_OF: dict[type, Casual] = {
    events.PlanarDie: "planechase",
    events.Planeswalk: "planechase",
    events.SetInMotion: "archenemy",
    events.Abandon: "archenemy",
}


def check_event(course: Course, event: AnyEvent) -> None:
    """Refuses an event that can't happen in this game."""
    game = course.game
    if (casual := _VARIANT_OF.get(type(event))) and casual not in game.casual:
        raise BadInputError(f"{event.type} needs {casual} in `casual`", field="event.type")
    if isinstance(event, events.PlayerEvent) and not isinstance(event, _OF_THE_DEPARTED):
        require_playing(game, event.player)
    if isinstance(event, events.TurnEvent):
        require_turn(game, event.player)
    for field in ("players", "losers"):
        for place, player in enumerate(getattr(event, field, ())):
            require_playing(game, player, f"event.{field}.{place}")


def happen(course: Course, event: AnyEvent) -> Findings:
    game = course.game
    match event:
        case events.Start():
            yield from start(course)
        case events.Restart():
            yield from game_restarts(course, event.player)
        case events.TakeMulligan():
            yield from take_mulligan(course, event.player, event.exiled)
        case events.Leave():
            yield from winning.conceding_loses(course, tuple(dict.fromkeys(event.players)))
        case events.Win():
            yield from winning.win(course, event.player, event.losers)
        case events.Lose(penalty=True):
            yield from winning.penalty_loses(course, event.player)
        case events.Lose():
            yield from winning.effect_makes_them_lose(course, [event.player])
        case events.Draw():
            yield from winning.effect_draws_the_game(course, event.player)
        case events.AgreedDraw():
            yield from winning.everyone_may_agree_to_a_draw(course, event.players)
        case events.Loop():
            yield from winning.mandatory_loop_is_a_draw(course, event.objects, event.optional)
        case events.Damage():
            source = game.objects[event.source]
            source = (source_of(game, source) if source.kind == "ability" else None) or source
            yield from deal_damage(course, (Blow(source.id, *each, event.combat) for each in event.to.items()))
        case events.GainLife():
            yield from gain_life(course, event.player, event.amount)
        case events.LoseLife():
            yield from lose_life(course, event.player, event.amount)
        case events.SetLife():
            yield from life_total_is_set(course, event.player, event.amount)
        case events.Poison():
            yield from get_poison(course, event.player, event.amount)
        case events.PayLifeCost():
            yield from life_in_a_cost_is_paid(course, event)
        case events.Information():
            yield from effect_looks_at_a_player(course, event)
        case events.Resolve():
            yield from resolve_and_go_on(course, event)
        case events.Pass():
            yield from priority_is_passed(course, event.player, event.passed)
        case events.DrawStep():
            yield from _draw_step(course, event)
        case events.EndTurn():
            yield from _end_turn(course, event.player)
        case events.Move():
            yield from _move(course, event)
        case events.GainControl():
            yield from player_gains_control(course, event.player, game.objects[event.object])
        case events.EndControl():
            yield from end_control(course, game.objects[event.object])
        case events.Create():
            yield from new_object_needs_a_player(course, event)
        case events.PlanarDie():
            yield from planar_die(course, event)
        case events.Planeswalk():
            yield from planeswalk(course, event.player)
        case events.SetInMotion():
            yield from scheme_is_set_in_motion(course, event.player)
        case events.Abandon():
            yield from scheme_is_abandoned(course, game.objects[event.object])


def _draw_step(course: Course, event: events.DrawStep) -> Findings:
    if event.first_turn:
        course.starter = course.game.table.starting_player()
        yield from first_draw(course)
    if not (event.first_turn and event.player in course.skip_first_draw):
        yield from active_players_draw(course, course.game.table.side(event.player))


def _end_turn(course: Course, player: str) -> Findings:
    yield from state_based_actions_are_checked(course, explains=False)
    if not course.over:
        yield from count_stated_extra_turns(course)
        yield from clean_up(course, player)
        yield from state_based_actions_are_checked(course, explains=False)
    if not course.over:
        yield from next_turn(course, player)


def _move(course: Course, event: events.Move) -> Findings:
    found = course.game.objects[event.object]
    controller = event.controller or found.owner
    if stays := card_never_leaves_the_command_zone(found):
        yield from stays
    elif event.to not in ("battlefield", "stack"):
        yield from effect_moves_it(course, found, event.to, event.merged_with)
    else:
        stays = nothing_enters_for_a_departed_player(course, found, controller)
        yield from stays or object_enters(course, found, event.to, controller)
