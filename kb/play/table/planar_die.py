"""What each face of the planar die does (901.9)."""

from kb.game.happenings import Event
from kb.oracle.actions.variants import ChaosEnsues, RollPlanarDie
from kb.oracle.events import Kind, tagged
from kb.oracle.programs import Program
from kb.oracle.steps import Planeswalk
from kb.oracle.watching.variants import CHAOS
from kb.play.events import happen
from kb.play.following import verb
from kb.play.frames import Frame
from kb.play.lacking import program_that_lacks
from kb.play.play import Play
from kb.play.table.command_zone import printed_types
from kb.play.table.planar_control import planar_controllers
from kb.play.table.planeswalking import PLANESWALKING_ABILITY, planes_of
from kb.play.triggers import ability_on_the_stack
from kb.rulings.findings import Weight
from kb.rulings.needs import missing_fact
from kb.rulings.registry import procedure
from ontology.messages import say

DICE_RULES_SINCE = "2021-07-23"
CHAOS_ABILITY = "901.9b"
_FACES = ("blank", "chaos", "planeswalker")
_WALK = Program((Planeswalk(),))


def roll_the_planar_die(play: Play, player: str) -> None:
    planar_die_shows(play, player, play.choose(None, "planar-die", _FACES, asks=say("planechase-which-face")))


def planar_die_shows(play: Play, player: str, face: str) -> None:
    planar_die_is_a_die(play, player, face)
    {"blank": blank_face_does_nothing, "chaos": chaos_ensues}.get(face, planeswalking_ability_triggers)(play, player)


@procedure("901.9d")
def planar_die_is_a_die(play: Play, player: str, face: str) -> None:
    waiting = len(play.game.waiting)
    happen(play, [Event.of(kind=Kind.ACTION, who=player, detail="roll", amount=0, tags=tagged("planar", face))])
    for each in play.game.waiting[waiting:] if play.game.edition >= DICE_RULES_SINCE else ():
        play.explain(say("planechase-counts-as-a-die", card=each.label), each.source)


@procedure("901.9a")
def blank_face_does_nothing(play: Play, player: str) -> None:
    play.tell(say("planechase-blank"), player, weight=Weight.BASIC)


def _without_a_source(play: Play, player: str, program: Program, text: str, rule: str) -> None:
    item = ability_on_the_stack(None, player, program, text, "triggered").but(rule=rule)
    play.change(waiting=(*play.game.waiting, item))


@procedure(CHAOS_ABILITY)
def chaos_ensues(play: Play, player: str) -> None:
    game = play.game
    planes = [each for each in planes_of(game, player) if "plane" in printed_types(each).types]
    play.tell(say("planechase-chaos"), player, *(each.id for each in planes), weight=Weight.BASIC)
    if not planes_of(game, player):
        unlisted = program_that_lacks(missing_fact(say("planechase-which-plane"), field="objects"))
        controller = player if game.table.markers else planar_controllers(game)[0]
        _without_a_source(play, controller, unlisted, "Whenever chaos ensues", CHAOS_ABILITY)
    chaos = Event.of(kind=Kind.ACTION, who=player, detail=CHAOS)
    happen(play, [chaos.but(what=each.id) for each in planes] or [chaos])


@procedure("901.9c", PLANESWALKING_ABILITY)
def planeswalking_ability_triggers(play: Play, player: str) -> None:
    _without_a_source(play, player, _WALK, "Planeswalk.", PLANESWALKING_ABILITY)
    play.tell(say("planechase-symbol"), player, weight=Weight.BASIC)
    play.explain(say("planechase-no-source", player=player), player, rule=PLANESWALKING_ABILITY)


@verb(ChaosEnsues)
def _chaos(play: Play, frame: Frame, _: ChaosEnsues) -> None:
    if planar_controllers(play.game):
        chaos_ensues(play, frame.actor)


@verb(RollPlanarDie)
def _roll(play: Play, frame: Frame, _: RollPlanarDie) -> None:
    if planar_controllers(play.game):
        roll_the_planar_die(play, frame.actor)
