"""Life totals, and announcing an action."""

from kb.game.happenings import Event
from kb.oracle.effects.players import CantGainLife, CantLoseLife
from kb.oracle.events import Kind
from kb.oracle.steps import Act, GainLife, LoseLife, SetLife
from kb.play.following import possible_if, verb
from kb.play.frames import Frame, amount_of, take
from kb.play.performing.players import life_total
from kb.play.play import Play
from kb.play.table.shared_life import is_stood_in_for
from kb.rulings.findings import Weight
from ontology.messages import say
from ontology.values import replace


@verb(GainLife)
def _gain_life(play: Play, frame: Frame, step: GainLife) -> list[Event]:
    return [frame.event(Kind.GAIN_LIFE, amount=amount_of(play, frame, step.amount), by=frame.source)]


@possible_if(GainLife, LoseLife)
def _life_can_change(play: Play, frame: Frame, step: GainLife | LoseLife) -> bool:
    bans = play.board.affecting(CantGainLife if isinstance(step, GainLife) else CantLoseLife, frame.actor)
    return not any(play.sure(truth) for _, truth in bans)


@verb(LoseLife)
def _lose_life(play: Play, frame: Frame, step: LoseLife) -> list[Event]:
    return [frame.event(Kind.LOSE_LIFE, amount=amount_of(play, frame, step.amount))]


@verb(SetLife, "119.5")
def total_is_set_by_gaining_or_losing(play: Play, frame: Frame, step: SetLife) -> list[Event]:
    if is_stood_in_for(play, frame, step):
        return []
    total = play.known(play.board.amount(step.total, replace(frame.view, that_player=frame.actor)))
    change = total - life_total(play, frame.actor)
    play.tell(say("play-life-is-set", player=frame.actor, life=total), frame.actor, weight=Weight.IN_DOUBT)
    return [frame.event(Kind.GAIN_LIFE if change > 0 else Kind.LOSE_LIFE, amount=abs(change))]


@verb(Act)
def _act(play: Play, frame: Frame, step: Act) -> list[Event]:
    names = [None] if step.what is None else take(play, frame, step)
    return [frame.event(Kind.ACTION, what=name, detail=step.verb) for name in names]
