"""Players pass priority, the top of the stack resolves, and state-based actions are checked."""

from kb.game.objects import GameObject
from kb.game.requests.events import Pass, Resolve, StateCheck
from kb.game.state import Game
from kb.game.table.totals import team_life_stands_for_the_player
from kb.oracle.abilities import Keyword
from kb.oracle.terms import Stat, about_players
from kb.oracle.walking import walk
from kb.play.acts.announcing import Announced
from kb.play.play import STOPS_SHORT, IllegalError, Play
from kb.play.stack import top_of_the_stack_resolves
from kb.play.state_based.checking import state_based_actions_are_checked
from kb.play.state_based.command_zone import JUST_ARRIVED
from kb.play.stories.deeds import takes
from kb.play.stories.setting import announce
from kb.play.table.planar_control import name_the_planar_controller
from kb.play.table.reach import explain_the_ranges, ranges_wait_for_the_next_turn, spell_reaches_only_so_far
from kb.play.table.refusing import ImpossibleError
from kb.play.targeting import aimed_at
from kb.rulings.findings import Finding, Weight, violated
from kb.rulings.needs import missing_fact, need
from kb.rulings.registry import credited, procedure
from ontology.messages import say
from ontology.values import replace

# A note: everyone has passed in succession with the stack empty.
STEP_ENDS = "step ends"


@takes(StateCheck)
def _state_check(play: Play, event: StateCheck) -> None:
    for name in event.choices.command_zone.keys() & play.game.objects.keys():
        play.update(name, marks=play.game.objects[name].marks | {JUST_ARRIVED})
    play.checked = ()
    state_based_actions_are_checked(play, explains=True)
    name_the_planar_controller(play)
    if not (play.game.stated.objects or play.game.over):
        explain_the_ranges(play)
    ranges_wait_for_the_next_turn(play, earlier_too=True)


@takes(Resolve)
def _resolve(play: Play, event: Resolve) -> None:
    item = play.game.objects[event.object]
    if item.zone != "stack":
        raise ImpossibleError(say("event-not-on-the-stack", card=item.label), rule="608.1", field="event.object")
    *_, top = (each for each in play.game.in_zone("stack") if each.stack == item.stack)
    if top is not item:
        play.lacks(missing_fact(say("event-is-above", card=top.label, other=item.label), field="objects"))
    play.heed(about=[item.id])
    if STOPS_SHORT in play.game.notes or event.modes or event.division:
        item = _as_announced(play, item, event)
    spell_reaches_only_so_far(play, item)
    for finding in life_of_a_team_is_each_heads(play.game, item):
        play.record(finding, item.id)
    top_of_the_stack_resolves(play, item)
    active_player_gets_priority(play)


def life_of_a_team_is_each_heads(game: Game, item: GameObject) -> list[Finding]:
    parts = walk((item.condition, item.program.steps)) if game.table.shares_life and item.program else ()
    looks = any(isinstance(part, Stat) and part.stat == "life" for part in parts)
    return list(team_life_stands_for_the_player(game, item.controller)) if looks else []


def _as_announced(play: Play, item: GameObject, event: Resolve) -> GameObject:
    modes = item.program.choice.modes if item.program and item.program.choice else ()
    if event.modes and max(event.modes) > len(modes) and item.program and not item.program.targeting.unread:
        because = say("event-no-such-mode", card=item.label, count=len(modes))
        raise ImpossibleError(because, rule="700.2", field="event.modes")
    announce(play, item, Announced(modes=event.modes or None), divides=not event.division)
    item = play.game.objects[item.id]
    if (
        item.cast
        and item.cast.zone
        and not item.cast.paid
        and any(isinstance(held.ability, Keyword) for held in play.board[item.id].abilities)
    ):
        play.assume(say("event-cast-plainly", card=item.label))
    if item.program and modes and item.targets and not event.modes and not _targets_fit(play, item):
        raise IllegalError([credited(violated(say("event-targets-do-not-fit", card=item.label), rule="601.2c"))])
    if item.aims is None and item.program and not item.program.targeting.unread:
        play.lacks(missing_fact(say("event-targets-do-not-fit", card=item.label), field="targets"))
    if event.division:
        aims = tuple(
            replace(each, shares=tuple(event.division.get(name, 0) for name in each.targets))
            if each.slot.divides is not None
            else each
            for each in item.aims or ()
        )
        for each in (aimed for aimed in aims if aimed.slot.divides is not None):
            view = replace(play.board.view(item.source or item.id), x=item.x)
            if 0 in each.shares or sum(each.shares) != play.known(play.board.amount(each.slot.divides or 0, view)):
                raise ImpossibleError(say("event-bad-division", card=item.label), rule="601.2d", field="event.division")
        play.update(item.id, **aimed_at(aims))
    return play.game.objects[item.id]


def _targets_fit(play: Play, item: GameObject) -> bool:
    """Whether the modes that are tried could have had the stated targets. A player never was an object."""
    players = play.game.players
    return item.aims is not None and all(
        about_players(aimed.slot.filter) for aimed in item.aims if any(name in players for name in aimed.targets)
    )


@procedure("117.3b", "800.4j")
def active_player_gets_priority(play: Play) -> None:
    game = play.game
    if game.over or game.active is None:
        return
    heir = game.table.turn_order(game.active)[0]
    if not game.table.side(game.active):
        play.tell(say("event-next-gets-priority", player=heir), heir, rule="800.4j")
    elif game.priority not in game.table.side(heir) and STOPS_SHORT in game.notes:
        play.tell(say("event-active-gets-priority", player=heir), heir)
    if game.priority != heir:
        play.change(priority=heir)


@takes(Pass)
@procedure("117.3d", "117.4", "805.5b")
def priority_is_passed(play: Play, event: Pass) -> None:
    game, table, player = play.game, play.game.table, event.player
    if STOPS_SHORT in game.notes and game.stated.priority and player not in table.side(game.stated.priority):
        raise ImpossibleError(say("event-anothers-priority", player=player), rule="117.3d", field="event.player")
    if game.variant == "grand_melee":
        play.lacks(need("no_rule", say("melee-each-turn-has-a-stack")))
    by_teams = table.shared_team_turns
    if not {name for each in (player, *event.passed) for name in table.side(each)}.issuperset(table.playing):
        play.change(priority=(heir := table.next_after(player)))
        told = say("event-passes", player=player, next_player=heir or player)
        play.tell(told, player, rule="805.5b" if by_teams else "117.3d", weight=Weight.BASIC)
        return
    stack = list(game.in_zone("stack"))
    told = say("event-all-pass-and-it-resolves" if stack else "event-all-pass-and-the-step-ends")
    play.tell(told, rule="805.5b" if by_teams else "117.4", weight=Weight.BASIC)
    if stack and STOPS_SHORT not in game.notes:
        top_of_the_stack_resolves(play)
        active_player_gets_priority(play)
    elif stack:
        _resolve(play, Resolve(type="resolve", object=stack[-1].id))
    else:
        play.note(STEP_ENDS, True)
        play.change(priority=None)
