"""A story of one event. State-based actions follow it, and it stops before anything that has triggered resolves."""

from kb.game.requests.base import Question
from kb.game.requests.events import Damage, Restart, Start, StateCheck, TakeMulligan
from kb.game.state import Game
from kb.legality.table.distant_abilities import abilities_fall_short
from kb.play.play import STOPS_SHORT, Play
from kb.play.state_based.checking import state_based_actions_are_checked
from kb.play.stated.possible import refuse_the_impossible
from kb.play.stories.deeds import take_step
from kb.play.stories.running import Progress, Story
from kb.play.stories.setting import set_the_scene
from kb.play.table.melee_turns import waiting_players_begin
from kb.play.table.sitting_down import sit_down
from ontology.messages import say


class OneEvent(Story):
    def advance(self, play: Play, at: Progress) -> Progress:
        (event,) = self.steps
        play.note(STOPS_SHORT, True)
        set_the_scene(play, step_is_to_come=False)
        sit_down(play, event)
        before = play.game
        refuse_the_impossible(before, event)
        # A stated game is as the event finds it, so nothing is checked first.
        take_step(play, event)
        if not isinstance(event, Start | Restart | TakeMulligan):
            state_based_actions_are_checked(play, explains=isinstance(event, Damage) and not event.to)
            if not play.game.over and len(play.game.table.markers) < len(before.table.markers):
                waiting_players_begin(play)
            for finding in abilities_fall_short(before, _concerned(before, event)) if not play.game.over else ():
                play.record(finding)
        for item in play.game.waiting if not play.game.over else ():
            if item.source:
                play.assume(say("event-still-waiting", card=item.label, sentence=item.text or ""))
        return Progress(1, "done")


def _concerned(game: Game, event: Question) -> list[str]:
    if isinstance(event, Damage):
        names = [game.objects[name].controller if name in game.objects else name for name in event.to]
    elif isinstance(event, StateCheck):
        names = [name for name, player in game.players.items() if player.states("life") or player.poison]
        names += [found.controller for found in game.in_zone("battlefield")]
    else:
        names = [getattr(event, "player", "")]
    return [name for name in game.table.playing if name in names]
