""" "Choose one that hasn't been chosen": an object remembers the modes of its ability."""

from kb.game.happenings import Event
from kb.game.state import Game, GameObject
from kb.game.usage import times_used, with_use
from kb.oracle.events import Kind
from kb.play.events import after
from kb.play.play import IllegalError, Play
from kb.rulings.findings import violated
from kb.rulings.registry import credited
from ontology.messages import say


def _freshness(item: GameObject) -> str:
    return item.program.choice.fresh if item.program and item.program.choice else ""


def was_chosen(game: Game, item: GameObject, mode: int) -> bool:
    return times_used(game, (item.source, item.text, mode), this_turn=_freshness(item) == "this turn") > 0


def modes_are_used_up(play: Play, item: GameObject) -> None:
    for mode in item.modes if _freshness(item) else ():
        play.game = with_use(play.game, (item.source, item.text, mode))


@after(Kind.ACTIVATE, "700.2")
def mode_is_chosen_only_once(play: Play, events: list[Event]) -> None:
    for item in filter(None, (play.game.objects.get(each.by or "") for each in events)):
        if _freshness(item) and any(was_chosen(play.game, item, mode) for mode in item.modes):
            raise IllegalError([credited(violated(say("repeat-mode-was-chosen", card=item.label)))])
        modes_are_used_up(play, item)
