"""Copies of a spell or an ability that differ from it: by an exception, or in their target."""

from kb.game.happenings import Entry, Event
from kb.oracle.events import Kind, tagged
from kb.oracle.instructions.copies import CopyExcept, CopyForEach
from kb.play.following import verb
from kb.play.frames import Frame, fitting, named_by
from kb.play.play import Play
from kb.play.targeting import aim_of, obstacles
from kb.play.verbs.tokens import fixed


@verb(CopyExcept, "707.9")
def spell_is_copied_with_exceptions(play: Play, frame: Frame, step: CopyExcept) -> list[Event]:
    entry, tags = Entry.of(exceptions=fixed(play, frame, step.changes)), tagged(*["new targets"] * step.new_targets)
    return [frame.event(Kind.COPY, what=name, entry=entry, tags=tags) for name in named_by(play, frame, step.original)]


@verb(CopyForEach, "707.10d")
def it_is_copied_for_each_target(play: Play, frame: Frame, step: CopyForEach) -> list[Event]:
    copies = []
    for original in (play.board[name].object for name in named_by(play, frame, step.original)):
        aim = aim_of(original.but(controller=frame.actor), original.aims or ())
        slots = [each.slot for each in original.aims or () if each.targets]
        for name in (each for each in fitting(play, frame, step.among) if each not in original.targets):
            if slots and all(obstacles(play, play.game, aim, slot, name) is None for slot in slots):
                copies.append(frame.event(Kind.COPY, what=original.id, by=name))
    return copies
