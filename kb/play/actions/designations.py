"""Goad, detain, suspect and harness; airbending and earthbending."""

from kb.game.designations import with_a_suspect
from kb.game.layers.forbidding import is_forbidden
from kb.oracle.actions.bending import Airbend, Earthbend
from kb.oracle.actions.designations import Detain, Goad, Harness, Suspect
from kb.oracle.events import Kind
from kb.oracle.steps import Affect
from kb.play.events import happen
from kb.play.following import follow, verb
from kb.play.frames import Frame, take
from kb.play.play import Play
from kb.play.verbs.permanents import mark
from kb.rulings.findings import Weight
from ontology.messages import say


def _affected(play: Play, frame: Frame, step: Affect) -> tuple[str, ...]:
    follow(play, frame, (Affect(step.clauses, step.duration, key=step.key),))
    names = frame.recall(step.key)
    frame.memory = frame.memory.updated({f"{step.key}.done": names, f"{step.key}.amount": len(names)})
    return names


@verb(Goad, "701.15a")
def it_is_goaded_for_a_round(play: Play, frame: Frame, step: Goad) -> None:
    for name in _affected(play, frame, step):
        play.tell(say("action-is-goaded", card=play.label(name), player=frame.actor), name, weight=Weight.BASIC)


@verb(Detain, "701.35a")
def it_is_detained_for_a_round(play: Play, frame: Frame, step: Detain) -> None:
    for name in _affected(play, frame, step):
        play.tell(say("action-is-detained", card=play.label(name), player=frame.actor), name, weight=Weight.BASIC)


@verb(Suspect, "701.60a", "701.60b", "701.60c", "701.60d")
def a_suspect_has_menace_and_cant_block(play: Play, frame: Frame, step: Suspect) -> None:
    suspects = []
    for name in take(play, frame, step, "battlefield", term=step.clauses[0].subject):
        card = play.label(name)
        if "suspected" in play.game.objects[name].marks:
            play.explain(say("action-is-suspected-already", card=card), name, rule="701.60d")
        elif not play.sure(is_forbidden(play.board, frame.event(Kind.ACTION, what=name, detail="become suspected"))):
            play.game = with_a_suspect(play.game, name)
            play.tell(say("action-is-suspected", card=card), name, rule="701.60c", weight=Weight.BASIC)
            suspects.append(name)
    frame.memory = frame.memory.updated({f"{step.key}.done": tuple(suspects), "done": int(bool(suspects))})
    happen(play, (frame.event(Kind.ACTION, what=name, detail="become suspected") for name in suspects))


@verb(Harness, "701.64a", "701.64b")
def it_stays_harnessed(play: Play, frame: Frame, step: Harness) -> None:
    for name in take(play, frame, step, "battlefield"):
        mark(play, name, "harnessed")
        play.tell(say("action-is-harnessed", card=play.label(name)), name, weight=Weight.BASIC)


@verb(Airbend, "701.65a", "701.65b")
def what_is_airbent_may_be_cast_again(play: Play, frame: Frame, step: Airbend) -> None:
    follow(play, frame, step.steps)
    if exiled := frame.recall(f"{step.steps[0].key}.done"):
        play.explain(say("action-airbends", player=frame.actor), *exiled, weight=Weight.BASIC)
        happen(play, [frame.event(Kind.ACTION, detail="airbend")])


@verb(Earthbend, "701.66a", "701.66b")
def a_land_comes_alive(play: Play, frame: Frame, step: Earthbend) -> None:
    follow(play, frame, step.steps)
    play.explain(say("action-earthbends", player=frame.actor), *frame.recall(step.steps[0].key), weight=Weight.BASIC)
    happen(play, [frame.event(Kind.ACTION, detail="earthbend")])
