"""Archenemy: setting schemes in motion, and abandoning them (904.9, 904.11)."""

from collections.abc import Sequence

from kb.game.happenings import Event
from kb.game.objects import GameObject
from kb.game.requests.base import Action
from kb.game.table.turns import taking_this_turn
from kb.oracle.abilities import Topic
from kb.oracle.actions.variants import AbandonScheme
from kb.oracle.events import Kind
from kb.oracle.watching.variants import SETS_IN_MOTION
from kb.play.events import happen
from kb.play.following import verb
from kb.play.frames import Frame
from kb.play.play import Play
from kb.play.replacing import it_cant_happen
from kb.play.table.command_zone import SCHEME, cards_of, printed_types, put_on_the_bottom, top_of, turn_face_up
from kb.play.turns.steps import turn_based
from kb.rulings.findings import Weight
from kb.rulings.needs import missing_fact
from kb.rulings.registry import procedure
from ontology.messages import say

_SMALLEST_DECK = 20


def is_ongoing(scheme: GameObject) -> bool:
    return "ongoing" in printed_types(scheme).supertypes


def can_be_abandoned(found: GameObject | None) -> bool:
    return found is not None and found.zone == "command" and not found.face_down and is_ongoing(found)


@turn_based("main", "505.3", "904.9", "701.32b")
def archenemy_sets_a_scheme_in_motion(play: Play, _: Sequence[Action]) -> None:
    for player in (name for name in play.game.table.archenemies if name in taking_this_turn(play.game)):
        play.heed(Topic.ACTIONS, Topic.TURNS)
        setting = Event.of(kind=Kind.ACTION, who=player, detail=SETS_IN_MOTION)
        if it_cant_happen(play, setting):
            continue
        deck = [each for each in cards_of(play.game, SCHEME, face_down=True) if each.owner == player]
        if (scheme := top_of(deck, _SMALLEST_DECK)) is None:
            play.lacks(missing_fact(say("archenemy-which-scheme", player=player), field="face_down"))
        turn_face_up(play, scheme, player)
        told = say("archenemy-sets-in-motion", player=player, card=scheme.label)
        play.tell(told, player, scheme.id, rule="904.9", weight=Weight.BASIC)
        happen(play, [setting.but(what=scheme.id)])


@procedure("904.11", "701.33a", "701.33b")
def scheme_is_abandoned(play: Play, scheme: GameObject) -> None:
    put_on_the_bottom(play, [scheme])
    play.tell(say("archenemy-abandoned", card=scheme.label), scheme.id, weight=Weight.BASIC)


@verb(AbandonScheme)
def _abandon(play: Play, frame: Frame, _: AbandonScheme) -> None:
    scheme = play.game.objects.get(frame.source or "")
    if scheme and can_be_abandoned(scheme):
        scheme_is_abandoned(play, scheme)
    else:
        frame.keep("done", 0)
