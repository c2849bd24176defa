"""What the rules of a keyword set up: a trigger, now or later, and an effect that lasts."""

from kb.game.happenings import Delayed, Event, Lasting
from kb.game.objects import GameObject
from kb.game.records import EMPTY, Memory
from kb.oracle.abilities import Clause
from kb.oracle.events import FOR_GOOD, Duration
from kb.oracle.programs import Later, Steps
from kb.play.play import Play
from kb.play.triggers import trigger_now
from kb.rulings.findings import Weight
from ontology.messages import say, term


def set_off(play: Play, source: str, text: str, rule: str, steps: Steps, memory: Memory = EMPTY) -> None:
    found = play.board[source].object
    play.tell(say("play-triggers", card=found.label, sentence=text), source, rule=rule, weight=Weight.BASIC)
    later = Later((), steps)
    trigger_now(
        play, Delayed.of(later=later, controller=found.controller, source=source, memory=memory, text=text, rule=rule)
    )


def wait_for(play: Play, source: str, player: str, keyword: str, rule: str, later: Later) -> None:
    delayed = Delayed.of(later=later, controller=player, source=source, text=keyword.capitalize(), rule=rule)
    play.change(delayed=(*play.game.delayed, delayed))
    play.explain(say("play-keyword-at-work", card=play.label(source), keyword=term(keyword)), source, rule=rule)


def begin(play: Play, source: str, player: str, keyword: str, clause: Clause, duration: Duration = FOR_GOOD) -> None:
    effect = Lasting.of(
        clause=clause,
        duration=duration,
        controller=player,
        source=source,
        label=play.label(source),
        text=keyword.capitalize(),
        timestamp=play.new_timestamp(),
    )
    play.change(lasting=(*play.game.lasting, effect))


def was_cast_with(found: GameObject, *keywords: str) -> str:
    """The first of these that it was."""
    return next((each for each in keywords if found.cast and each in found.cast.paid), "")


def arrivals(play: Play, events: list[Event], tag: str, zone: str) -> list[GameObject]:
    """The objects that moves with this tag have brought there."""
    moved = (each.new or "" for each in events if tag in each.tags and each.to == zone)
    return [play.game.objects[name] for name in moved if name in play.game.objects]
