"""What every stated event needs of the game: its variant, players who are still in, and the right turn."""

from kb.game.requests import events
from kb.game.requests.base import Question
from kb.game.requests.game import Casual
from kb.game.state import Game
from kb.play.table.refusing import ImpossibleError, require_playing, require_turn
from ontology.messages import say

_OF_THE_DEPARTED = (events.EndTurn, events.GainControl, events.Create, events.Information)
_VARIANTS: tuple[tuple[tuple[type, ...], Casual, str], ...] = (
    ((events.PlanarDie, events.Planeswalk), "planechase", "901.9"),
    ((events.SetInMotion, events.Abandon), "archenemy", "904.9"),
)


def refuse_the_impossible(game: Game, event: Question) -> None:
    if not isinstance(event, events.GameEvent):
        return
    for kinds, casual, rule in _VARIANTS:
        if isinstance(event, kinds) and casual not in game.casual:
            raise ImpossibleError(say("event-needs-a-variant", variant=casual), rule=rule, field="event.type")
    if isinstance(event, events.PlayerEvent) and not isinstance(event, _OF_THE_DEPARTED):
        require_playing(game, event.player)
    if isinstance(event, events.TurnEvent):
        require_turn(game, event.player)
    for field in ("players", "losers"):
        for place, player in enumerate(getattr(event, field, ())):
            require_playing(game, player, f"event.{field}.{place}")
