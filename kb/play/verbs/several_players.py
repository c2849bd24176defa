"""Players who act in turn, exchange life totals, or commit crimes (700.13)."""

from kb.game.happenings import Event
from kb.oracle.events import Kind
from kb.oracle.instructions.several_players import ExchangeLifeTotals, InTurn
from kb.oracle.programs import Repeat
from kb.oracle.steps import GainLife, LoseLife
from kb.play.events import after, take_place
from kb.play.following import for_each_of, is_possible, verb
from kb.play.frames import Frame, players_of
from kb.play.performing.players import life_total
from kb.play.play import Play
from kb.rulings.findings import Weight
from ontology.messages import say
from ontology.values import replace


@verb(InTurn)
def _in_turn(play: Play, frame: Frame, step: InTurn) -> None:
    players = players_of(play, frame, step.players)
    order = [each for each in play.game.table.turn_order(frame.controller) if each in players]
    for_each_of(play, frame, replace(step, steps=(Repeat(step.steps, 1),)), order)


@verb(ExchangeLifeTotals, "701.12c", "701.12a")
def each_gains_or_loses_up_to_the_other(play: Play, frame: Frame, step: ExchangeLifeTotals) -> list[Event]:
    players = players_of(play, frame, step.between)
    totals = [life_total(play, player) for player in players]
    changes = {player: other - own for player, own, other in zip(players, totals, reversed(totals), strict=True)}
    steps = {
        player: GainLife(change) if change > 0 else LoseLife(-change) for player, change in changes.items() if change
    }
    if len(players) != 2 or not all(
        is_possible(play, frame.for_actor(player), (each,)) for player, each in steps.items()
    ):
        play.tell(say("play-no-exchange"), *players, frame.source, rule="701.12a", weight=Weight.EXCEPTION)
        return []
    play.tell(say("action-life-is-exchanged", player=players[0], other=players[1]), *players, weight=Weight.BASIC)
    kinds = {player: Kind.GAIN_LIFE if change > 0 else Kind.LOSE_LIFE for player, change in changes.items()}
    return [frame.event(kinds[player], who=player, amount=abs(change)) for player, change in changes.items()]


def _is_an_opponents(play: Play, player: str, name: str) -> bool:
    found = play.game.known(name)
    if found is not None and found.zone not in ("battlefield", "stack", "graveyard"):
        return False
    holder = name if found is None else found.owner if found.zone == "graveyard" else found.controller
    return not play.game.table.same_team(player, holder)


@after(Kind.TARGET, "700.13")
def targeting_an_opponent_is_a_crime(play: Play, events: list[Event]) -> None:
    """Not by copying something, nor by changing its targets."""
    for name in dict.fromkeys(each.by for each in events):
        item = play.game.objects.get(name or "")
        earlier = (each for each in play.game.log if (each.by == name or each.made) and each not in events)
        if (
            item is None
            or item.kind == "copy"
            or any(name in each.made or (each.kind is Kind.TARGET and each.by == name) for each in earlier)
        ):
            continue
        if any(each.by == name and _is_an_opponents(play, item.controller, each.what or "") for each in events):
            take_place(play, [Event.of(kind=Kind.ACTION, who=item.controller, detail="crime")])
