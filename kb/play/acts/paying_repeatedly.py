"""A cost that may be paid any number of times as an ability resolves."""

from kb.oracle.casting.mana_forms import PayRepeatedly
from kb.oracle.steps import Pay
from kb.play.following import follow, verb
from kb.play.frames import Frame
from kb.play.play import Play

_MOST_TIMES = 5


@verb(PayRepeatedly)
def _pay_repeatedly(play: Play, frame: Frame, step: PayRepeatedly) -> None:
    """A number that the player can't afford comes to not paying at all."""
    pool = play.game.players[frame.actor].mana
    most = _MOST_TIMES if pool is None else pool.count("{")
    times = play.choose(frame.actor, "how-many", range(most + 1), open_ended=pool is None, about=frame.source)
    if times:
        follow(play, frame, (Pay(step.cost, times, key=step.key),))
    is_paid = bool(times and frame.memory.get("done"))
    frame.keep("done", int(is_paid))
    frame.keep(f"{step.key}.amount", times * is_paid)
