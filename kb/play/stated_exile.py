"""A card that a request states as exiled by a permanent "until it leaves": its return is still to come."""

from kb.game.happenings import Delayed
from kb.oracle.abilities import Activated, Triggered, parts_of
from kb.oracle.programs import Later
from kb.oracle.steps import Arrival, Move
from kb.oracle.terms import InZone, Remembered
from kb.oracle.walking import walk
from kb.play.play import Play
from kb.rulings.registry import procedure

_HELD = Remembered("held")


@procedure("610.3")
def stated_card_is_exiled_until_an_event(play: Play) -> None:
    """It is taken to have come from the battlefield, unless the ability says where it looks."""
    for card in list(play.game.in_zone("exile")):
        source = play.game.objects.get(card.exiled_by or "")
        if source is None or source.zone != "battlefield":
            continue
        parts = [part for held in play.board[source.id].abilities for part in parts_of(held.ability)]
        programs = [each.does.value for each in parts if isinstance(each, Triggered)]
        programs += [each.activation.value.program for each in parts if isinstance(each, Activated)]
        for program in programs:
            for step in (each for each in walk(program.steps) if isinstance(each, Move)):
                if step.to != "exile" or not (step.until and step.until.until):
                    continue
                zones = {each.zone for each in walk(program) if isinstance(each, InZone)} & {"hand", "graveyard"}
                back = Move(_HELD, min(zones, default="battlefield"), arrival=Arrival(controller="owner"), key="back")
                delayed = Delayed.of(
                    later=Later((step.until.until,), (back,), key="until"),
                    controller=source.controller,
                    source=source.id,
                    memory=source.memory.updated({_HELD.key: (card.id,), "moved": ()}),
                    at_once=True,
                )
                play.change(delayed=(*play.game.delayed, delayed))
