"""Steps and turns begin and end (500)."""

from collections.abc import Callable, Sequence

from kb.game.happenings import Event
from kb.game.layers.measures.day_and_night import DAYTIME
from kb.game.prelude import STEPS
from kb.game.requests.base import Action, Step
from kb.game.state import Game
from kb.game.table.turns import taking_this_turn
from kb.oracle.abilities import Topic
from kb.oracle.events import Kind, tagged
from kb.oracle.terms import COMBAT_STEPS
from kb.play.events import happen
from kb.play.play import Play
from kb.play.replacing import replaced
from kb.play.table.extra_turns import IS_EXTRA
from kb.play.table.turn_order import next_to_take_a_turn, skips_the_first_draw
from kb.play.turns.mana_pools import mana_pools_empty
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import say

# The most spells that one of the last turn's active players cast in it. It is kept once it is day or night.
CAST_LAST_TURN = "cast last turn"
# It is given what the story says the players declare in that step.
TurnBased = Callable[[Play, Sequence[Action]], None]
_AT_THE_START: dict[str, list[tuple[str, TurnBased]]] = {}
_AT_THE_END: dict[str, list[Callable[[Play], object]]] = {}


def turn_based(step: Step, *rules: str) -> Callable[[TurnBased], TurnBased]:
    """Declares a turn-based action. Those of one step are taken in the order of their first rules."""

    def declare(action: TurnBased) -> TurnBased:
        _AT_THE_START.setdefault(step, []).append((rules[0], procedure(*rules)(action)))
        _AT_THE_START[step].sort(key=lambda each: each[0])
        return action

    return declare


def as_it_ends(step: Step, *rules: str) -> Callable[[Callable[[Play], None]], Callable[[Play], None]]:
    def declare(action: Callable[[Play], None]) -> Callable[[Play], None]:
        _AT_THE_END.setdefault(step, []).append(procedure(*rules)(action))
        return action

    return declare


def steps_after(step: Step) -> tuple[Step, ...]:
    return STEPS[STEPS.index(step) + 1 :]


def _whose_turn(game: Game) -> Sequence[str | None]:
    """A turn goes on without its player (800.4j)."""
    return taking_this_turn(game) or (None,)


def _begins(play: Play, beginnings: list[Event]) -> bool:
    """There is one for each player whose step or turn it is."""
    if len(beginnings) > 1 and team_skips_what_a_member_skips(play, beginnings):
        return False
    return any(each.kind is beginnings[0].kind for each in happen(play, beginnings))


@procedure("805.8")
def team_skips_what_a_member_skips(play: Play, beginnings: list[Event]) -> bool:
    """Where none of them skips it, no replacement effect is used up by asking."""
    play.heed(Topic.TURNS)
    if len(replaced(play, beginnings)) == len(beginnings):
        return False
    play.explain(say("turns-team-skips"), *(each.who for each in beginnings), weight=Weight.EXCEPTION)
    return True


def step_ends(play: Play) -> None:
    game = play.game
    for action in _AT_THE_END.get(game.step, ()):
        action(play)
    if game.lasting or game.delayed:
        effects_expire_as_the_step_ends(play)
    mana_pools_empty(play)


@procedure("500.5a", "500.5")
def effects_expire_as_the_step_ends(play: Play) -> None:
    happen(play, (Event.of(kind=Kind.STEP_ENDS, who=each, detail=play.game.step) for each in _whose_turn(play.game)))


@procedure("500.11", "103.8a", "614.10", "500.4", "500.6", "511.2", "513.2", "614.10a")
def step_begins(play: Play) -> bool:
    """The next one on the agenda. Whether it wasn't skipped."""
    step, *rest = play.game.agenda
    play.change(step=step, agenda=tuple(rest), priority=play.game.active)
    if step == "draw" and skips_the_first_draw(play):
        play.tell(say("play-skips-the-first-draw", player=play.game.active or ""), play.game.active, rule="103.8a")
        return False
    if _begins(play, [Event.of(kind=Kind.STEP_BEGINS, who=each, detail=step) for each in _whose_turn(play.game)]):
        return True
    if step == "beginning_of_combat":
        over = next(place for place, each in enumerate(rest) if each == "end_of_combat" or each not in COMBAT_STEPS)
        play.change(agenda=tuple(rest[over + 1 :]))
    return False


def take_turn_based_actions(play: Play, declared: Sequence[Action]) -> None:
    for _, action in _AT_THE_START.get(play.game.step, ()):
        if not play.game.over:
            action(play, declared)


@procedure("500.1", "302.6")
def next_turn_begins(play: Play) -> None:
    game = play.game
    if DAYTIME in game.notes:
        play.note(CAST_LAST_TURN, max((game.players[name].spells_cast for name in taking_this_turn(game)), default=0))
    while True:
        player = next_to_take_a_turn(play)
        play.change(
            active=player,
            priority=player,
            turn=game.turn + 1,
            step="untap",
            agenda=STEPS,
            log=(),
            last_turn=game.log,
            history_known=True,
        )
        play.allowance.spend(10)
        tags = tagged("extra") if IS_EXTRA in play.game.notes else tagged()
        if _begins(play, [Event.of(kind=Kind.TURN_BEGINS, who=each, tags=tags) for each in game.table.side(player)]):
            break
    side = game.table.side(player)
    play.tell(say("play-turn-begins", player=player))
    if used := [
        name for name, each in game.players.items() if each.lands_played or each.spells_cast or each.planar_rolls
    ]:
        play.update_players(used, lands_played=0, spells_cast=0, planar_rolls=0)
    fresh = [
        each.but(
            loyalty_used=False,
            summoning_sick=each.summoning_sick and each.controller not in side,
            goaded_by=tuple(name for name in each.goaded_by if name not in side),
        )
        for each in play.game.in_zone("battlefield")
        if each.loyalty_used or each.goaded_by or (each.summoning_sick and each.controller in side)
    ]
    if fresh:
        play.game = play.game.with_objects(*fresh)
