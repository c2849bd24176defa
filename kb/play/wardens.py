"""A stated permanent that exiles something until an event, such as its leaving: the stated cards that it holds."""

from collections.abc import Iterator

from kb.game.layers import Characteristics, Unknown
from kb.game.objects import GameObject
from kb.oracle.aftermath import program_of
from kb.oracle.events import EventPattern
from kb.oracle.programs import Program
from kb.oracle.steps import Move
from kb.oracle.terms import Filter, InZone, in_any_zone
from kb.oracle.walking import walk
from kb.play.frames import Frame
from kb.play.play import Play
from kb.play.verbs.moving import they_will_return
from kb.rulings.needs import missing_fact
from kb.rulings.registry import procedure
from ontology.messages import say


@procedure("610.3")
def stated_permanent_holds_what_it_exiled(play: Play) -> None:
    exiled = list(play.game.in_zone("exile"))
    for warden in [play.board[each.id] for each in play.game.in_zone("battlefield")] if exiled else ():
        for program, step, end in exiling_for_a_while(warden):
            slot = next((each for each in program.slots() if each.key == getattr(step.what, "key", "")), None)
            held = [each.id for each in exiled if each.exiled_by == warden.object.id]
            if not held:
                held = _perhaps_held(play, warden, exiled, slot.filter if slot else step.what)
            if held:
                origin = next((each.zone for each in walk(slot or step) if isinstance(each, InZone)), "battlefield")
                player = warden.object.controller
                they_will_return(play, Frame(player, warden.object.id, player), tuple(held), origin, end)


def exiling_for_a_while(found: Characteristics) -> Iterator[tuple[Program, Move, EventPattern]]:
    """With the event that ends the exile."""
    for ability in (held.ability for held in found.abilities if "until" in held.ability.text):
        if program := program_of(ability):
            moves = (each for each in walk(program.steps) if isinstance(each, Move) and each.to == "exile")
            yield from [(program, each, each.until.until) for each in moves if each.until and each.until.until][:1]


def _perhaps_held(play: Play, warden: Characteristics, exiled: list[GameObject], such: Filter) -> list[str]:
    view = play.board.view(warden.object.id)
    return [
        each.id
        for each in exiled
        if not each.states("exiled_by") and play.board.matches(in_any_zone(such), each.id, view) is not False
        if play.sure(Unknown((missing_fact(say("layers-what-exiled-it", card=each.label), field="exiled_by"),)))
    ]
