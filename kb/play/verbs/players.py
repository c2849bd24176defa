"""Life, mana, extra turns and the end of the game."""

from itertools import combinations_with_replacement

from kb.game.happenings import Event
from kb.game.layers import Unknown
from kb.game.layers.choices import chosen_color
from kb.oracle.effects.players import CantGainLife, CantLoseLife
from kb.oracle.events import Kind
from kb.oracle.steps import Act, AddMana, GainLife, LoseLife, SetLife
from kb.play.following import possible_if, verb
from kb.play.frames import Frame, amount_of, take
from kb.play.performing.players import life_total
from kb.play.play import Play
from kb.play.table.shared_life import is_stood_in_for
from kb.rulings.findings import Weight
from ontology.messages import say

_MOST_MIXED = 6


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
    total = play.known(play.board.amount(step.total, frame.view._replace(that_player=frame.actor)))
    change = total - life_total(play, frame.actor)
    play.tell(say("play-life-is-set", player=frame.actor, life=total), frame.actor, weight=Weight.IN_DOUBT)
    return [frame.event(Kind.GAIN_LIFE if change > 0 else Kind.LOSE_LIFE, amount=abs(change))]


@verb(AddMana)
def _add_mana(play: Play, frame: Frame, step: AddMana) -> list[Event]:
    count, options = min(amount_of(play, frame, step.amount), 1000), step.options
    if play.game.players[frame.actor].mana is None:
        # Which mana it is can't matter to a player who has all that they need.
        return [frame.event(Kind.ADD_MANA, what=frame.source, detail="")] if count else []
    if step.restricted:
        play.cant_read(play.label(frame.source), play.source[2] if play.source else "")
    if options == ("chosen",):
        color = chosen_color(play.board, frame.view)
        options = (play.suppose(color, "WUBRG") if isinstance(color, Unknown) else color,)
    if step.mixed:
        mixes = ["".join(each) for each in combinations_with_replacement(options, min(count, _MOST_MIXED))]
        runs = [mix + mix[-1:] * (count - _MOST_MIXED) for mix in mixes]
    else:
        runs = [option * count for option in options]
    mana = play.choose(frame.actor, "mana", runs, open_ended=step.mixed and count > _MOST_MIXED)
    return [frame.event(Kind.ADD_MANA, what=frame.source, detail=mana)] if mana else []


@verb(Act)
def _act(play: Play, frame: Frame, step: Act) -> list[Event]:
    names = [None] if step.what is None else take(play, frame, step)
    return [frame.event(Kind.ACTION, what=name, detail=step.verb) for name in names]
