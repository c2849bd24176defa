"""A copy of a spell or an ability whose target the copying effect names (707.10e)."""

from kb.game.happenings import Event
from kb.oracle.events import Kind
from kb.oracle.instructions.directed_copies import CopyAimed
from kb.play.following import verb
from kb.play.frames import Frame, named_by
from kb.play.likeness import one_of_each
from kb.play.play import Play
from kb.play.targeting import aim_of, obstacles


@verb(CopyAimed, "707.10e")
def copy_has_the_named_target(play: Play, frame: Frame, step: CopyAimed) -> list[Event]:
    """There is no copy unless that is a legal target. Where tokens were doubled, it is one of them."""
    copies, named = [], [name for name in named_by(play, frame, step.at) if name in play.game.objects]
    for original in (play.board[name].object for name in named_by(play, frame, step.original)):
        aim = aim_of(original.but(controller=frame.actor), original.aims or ())
        slots = [each.slot for each in original.aims or () if each.targets]
        legal = [name for name in named if all(obstacles(play, play.game, aim, slot, name) is None for slot in slots)]
        if legal:
            target = play.choose(frame.actor, "targets", one_of_each(play.game, legal))
            copies.append(frame.event(Kind.COPY, what=original.id, by=target))
    return copies
