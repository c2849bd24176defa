"""Moving a story on, a little at a time: to the next thing that resolves, the next step, or the next deed."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from kb.game.prelude import STEPS
from kb.game.requests.base import Action, Event, Step
from kb.game.requests.casting import Activate, Cast, PlayLand
from kb.game.requests.combat import AssignDamage, Attack, Block
from kb.game.requests.events import DrawStep, EndTurn, SetInMotion, TakeMulligan, TurnEvent
from kb.game.requests.stories import ActivateStep, Moment, Timed
from kb.game.state import Game
from kb.game.table.turns import is_active
from kb.legality.casting.moments import sorcery_moment
from kb.legality.casting.timing_only import must_wait_for_a_main_phase
from kb.oracle.casting.ways import CastsBy, own_effects
from kb.oracle.nouns import AFTER_BLOCKS
from kb.oracle.reading import spell_program
from kb.oracle.terms import MAIN_PHASES
from kb.oracle.walking import walk
from kb.play.play import IllegalError, Play
from kb.play.stack import next_trigger_goes_on_the_stack, top_of_the_stack_resolves
from kb.play.state_based.checking import state_based_actions_are_checked
from kb.play.stated.possible import refuse_the_impossible
from kb.play.stated.priority import STEP_ENDS, active_player_gets_priority
from kb.play.stories.deeds import abilities_meant, take_step
from kb.play.stories.naming import face_named, fits, with_ids
from kb.play.stories.setting import set_the_scene
from kb.play.table.refusing import has_the_turn
from kb.play.table.sitting_down import sit_down
from kb.play.turns.combat_damage import STRUCK_FIRST
from kb.play.turns.steps import next_turn_begins, step_begins, step_ends, take_turn_based_actions
from kb.rulings.findings import violated
from kb.rulings.registry import credited
from ontology.messages import say
from ontology.values import Value

_DECLARATIONS = (Attack, Block, AssignDamage)
_MID_COMBAT = ("declare_attackers", "declare_blockers", "combat_damage")
# A step with no turn of its own waits at most so many rounds for its moment.
_MOST_ROUNDS = 2


class Progress(NamedTuple):
    # How many of the story's steps have been taken.
    taken: int = 0
    # "between": the last step has ended, or was skipped, and the next is to begin.
    stage: Literal["unset", "between", "within", "done"] = "unset"
    # The turn in which the last of them was taken.
    since: int = 1


class Story(Value):
    steps: Sequence[Timed]
    until: Moment | None = None
    halts: bool = False

    def advance(self, play: Play, at: Progress) -> Progress:
        if at.stage == "unset":
            return self._open(play)
        if play.game.over or (self.halts and at.taken == len(self.steps)):
            return at._replace(stage="done")
        if at.stage == "between":
            return self._begin_a_step(play, at)
        return self._within_a_step(play, at)

    def _open(self, play: Play) -> Progress:
        first, game = self.steps[0] if self.steps else None, play.game
        declares = isinstance(first, _DECLARATIONS) and first.natural_step() == game.step and first.turn in (None, 1)
        is_to_come = game.step == "untap" and not (
            isinstance(first, Event) and first.step is None and first.turn is None
        )
        set_the_scene(play, step_is_to_come=is_to_come)
        sit_down(play, first)
        if not declares:
            return Progress(0, "between" if is_to_come else "within")
        return self._declare(play, Progress(0, "within"))

    def _begin_a_step(self, play: Play, at: Progress) -> Progress:
        if self._has_run_through(play.game, at, ended=True):
            return at._replace(stage="done")
        step = self._next(at)
        if not play.game.agenda:
            if isinstance(step, EndTurn) and _is_in_its_turn(play.game, step):
                at = self._take(play, step, at)
                # In a Grand Melee the next turn may have to wait.
                return at if play.game.agenda or self._next(at) or self.until else at._replace(stage="done")
            next_turn_begins(play)
            return at
        if isinstance(step, TakeMulligan) and play.game.agenda == STEPS:
            return self._take(play, step, at)
        if not step_begins(play):
            return at._replace(taken=at.taken + 1) if _comes_by_itself(play.game, step) else at
        at = at._replace(stage="within")
        if isinstance(step, DrawStep) and _comes_by_itself(play.game, step):
            return self._take(play, step, at)
        return self._declare(play, at._replace(taken=at.taken + 1) if _comes_by_itself(play.game, step) else at)

    def _next(self, at: Progress) -> Timed | None:
        return self.steps[at.taken] if at.taken < len(self.steps) else None

    def _take(self, play: Play, step: Timed, at: Progress) -> Progress:
        refuse_the_impossible(play.game, step)
        take_step(play, step)
        is_before_a_turn = play.game.agenda == STEPS
        return Progress(at.taken + 1, "between" if is_before_a_turn else at.stage, play.game.turn)

    def _declare(self, play: Play, at: Progress) -> Progress:
        declared: list[Action] = []
        for step in self.steps[at.taken :]:
            if not (isinstance(step, _DECLARATIONS) and self._is_for_now(play.game, step, declared)):
                break
            declared.append(with_ids(play, step))
        take_turn_based_actions(play, declared)
        return at._replace(taken=at.taken + len(declared), since=play.game.turn) if declared else at

    def _is_for_now(self, game: Game, step: Attack | Block | AssignDamage, declared: Sequence[Action]) -> bool:
        """A player's declaration is whole, so a second one of theirs is for a later combat."""
        assert isinstance(step, Timed)
        if step.natural_step() != game.step or step.turn not in (None, game.turn):
            return False
        if isinstance(step, AssignDamage):
            return all(isinstance(each, AssignDamage) and each.source != step.source for each in declared)
        is_theirs = step.turn is not None or isinstance(step, Block) or is_active(game, step.player)
        return is_theirs and all(each.actor() != step.player for each in declared)

    def _within_a_step(self, play: Play, at: Progress) -> Progress:
        step = self._next(at)
        if STEP_ENDS in play.game.notes:
            play.note(STEP_ENDS, None)
            step_ends(play)
            return at._replace(stage="between")
        if play.game.step != "untap" and self._before_priority(play):
            return at
        is_busy = any(play.game.in_zone("stack"))
        if (
            step is not None
            and (step.in_response or not is_busy or _resolves_it(step))
            and self._is_due(play, step, at)
        ):
            return self._take(play, step, at)
        if is_busy and play.game.step != "untap":
            top_of_the_stack_resolves(play)
            active_player_gets_priority(play)
            return at
        if self._has_run_through(play.game, at, ended=False):
            return at._replace(stage="done")
        step_ends(play)
        return at._replace(stage="between")

    def _before_priority(self, play: Play) -> bool:
        """117.5. Whether anything happened."""
        happened = bool(state_based_actions_are_checked(play))
        if not happened and play.game.waiting and not play.game.over:
            next_trigger_goes_on_the_stack(play)
            happened = True
        if happened and play.game.step == "cleanup" and not play.game.agenda:
            # 514.3a
            play.change(agenda=("cleanup",))
        return happened

    def _is_due(self, play: Play, step: Timed, at: Progress) -> bool:
        game, player = play.game, step.actor()
        waited_out = step.turn is None and game.turn > at.since + _MOST_ROUNDS * len(game.players)
        moment = step.step or step.natural_step()
        # A step that has gone by may yet be added again, so only the end of its turn rules it out.
        has_passed = step.turn is not None and game.turn > step.turn
        if (
            waited_out
            or has_passed
            or (
                isinstance(step, Block)
                and step.turn is None
                and "declare_blockers" not in game.agenda
                and game.turn > at.since
            )
        ):
            raise IllegalError([credited(violated(say("play-moment-never-comes"), rule="500.1"))])
        if isinstance(step, (*_DECLARATIONS, EndTurn)) or step.turn not in (None, game.turn):
            return False
        if isinstance(step, TurnEvent) and step.turn is None and not has_the_turn(game, step.player):
            return False
        if isinstance(step, DrawStep | SetInMotion):
            # Only in the stated step, whose turn-based action would otherwise be over.
            return game.turn == 1 and game.step == (moment or "main") == (game.stated.step or game.step)
        if moment is not None:
            is_first_of_two = (
                moment == game.step == "combat_damage" and STRUCK_FIRST in game.notes and game.agenda[0] == moment
            )
            return moment == game.step and not (
                is_first_of_two and not step.in_response and play.choose(player, "damage-step", [True, False])
            )
        if game.step == "untap" or (isinstance(step, Action) and game.step == "cleanup" and game.turn > at.since):
            return isinstance(step, Event) and game.turn == 1
        if step.in_response or not isinstance(step, Cast | Activate | PlayLand) or player is None:
            return True
        if game.step == "declare_attackers" and _waits_for_blockers(play, step):
            return False
        # In a turn that the story runs on to, the natural moment is the main phase.
        if (game.turn > at.since or (at.taken == 0 and game.stated.step == "untap")) and "main" in game.agenda:
            return False
        cant_wait = step.turn is not None and not (is_active(game, player) and MAIN_PHASES.intersection(game.agenda))
        return cant_wait or sorcery_moment(game, player).obstacle is None or not _is_too_early(play, step)

    def _has_run_through(self, game: Game, at: Progress, *, ended: bool) -> bool:
        if at.taken < len(self.steps):
            return False
        if self.until is None:
            in_combat = game.step in _MID_COMBAT and (
                game.step != "declare_attackers" or any(each.attacking for each in game.objects.values())
            )
            return (
                not ended and not in_combat and game.step != "untap" if game.turn > 1 or self.steps else not in_combat
            )
        step: Step = self.until.step or "end"
        turn = self.until.turn or at.since + (
            STEPS.index(step) < STEPS.index(game.stated.step or "main") and not self.steps
        )
        if self.until.turn is None and game.turn == at.since and step not in (game.step, *game.agenda) and self.steps:
            return False
        if self.until.turn is None:
            return (game.step == step and not ended) or game.turn > at.since + 1
        return game.turn > turn or (game.turn == turn and step not in game.agenda)


def _is_in_its_turn(game: Game, step: Timed) -> bool:
    return step.turn in (None, game.turn) and has_the_turn(game, step.actor() or "")


def _comes_by_itself(game: Game, step: Timed | None) -> bool:
    """Whether the story's step is only the turn-based action of the step that has begun."""
    moment = "draw" if isinstance(step, DrawStep) else "main" if isinstance(step, SetInMotion) else None
    return step is not None and game.step == moment and _is_in_its_turn(game, step)


def _resolves_it(step: Timed) -> bool:
    return getattr(step, "type", "") in ("resolve", "pass")


def _waits_for_blockers(play: Play, step: Cast | Activate | PlayLand) -> bool:
    """Its cost or target is an unblocked creature, and none is that before blockers are declared (509.1h)."""
    found = [each for each in fits(play, step.object) if each.controller == step.player]
    if not found or not play.board.in_combat:
        return False
    wanted: list[object] = []
    if isinstance(step, ActivateStep):
        abilities = abilities_meant(play, step.model_copy(update={"object": found[0].id}))
        wanted = [(each.cost, each.program.slots()) for each in abilities]
    elif isinstance(step, Cast):
        abilities_held = [held.ability for held in play.board[found[0].id].abilities]
        method = (getattr(step, "method", None) or "").lower()
        ways = (way for each in abilities_held for way in own_effects(each, CastsBy))
        wanted = [spell_program(abilities_held).slots(), *(way for way in ways if way.keyword == method)]
    return AFTER_BLOCKS in walk(tuple(wanted))


def _is_too_early(play: Play, step: Cast | Activate | PlayLand) -> bool:
    found = [each for each in fits(play, step.object) if each.controller == step.player] or fits(play, step.object)
    if not found:
        return False
    card = found[0]
    face = face_named(play.game, card, getattr(step, "face", None) or step.object)
    game = play.game.with_objects(card.but(match=face, card=None)) if face and card.zone != "battlefield" else play.game
    abilities = (
        abilities_meant(play, step.model_copy(update={"object": card.id})) if isinstance(step, ActivateStep) else []
    )
    return must_wait_for_a_main_phase(
        game.but(priority=step.player), step.model_copy(update={"object": card.id, "targets": ()}), abilities
    )
