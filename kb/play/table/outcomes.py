"""Players lose, win and draw, and the game ends (104)."""

from kb.game.happenings import Event
from kb.oracle.effects.players import CantLose, CantWin
from kb.oracle.events import Kind
from kb.oracle.steps import EndGame
from kb.play.events import performs
from kb.play.following import verb
from kb.play.frames import Frame
from kb.play.play import Play
from kb.play.replacing import stops
from kb.rulings.findings import Weight
from ontology.messages import say


def _is_barred(play: Play, player: str, kind: type[CantLose | CantWin]) -> bool:
    for force, truth in play.board.affecting(kind, player):
        if play.sure(truth):
            told = say("play-cant-happen", card=force.label, sentence=force.text, whom=play.label(player))
            play.tell(told, player, force.view.source, rule="101.2", weight=Weight.EXCEPTION)
            return True
    return False


@stops(Kind.LOSE_GAME, "101.2")
def effect_bars_losing(play: Play, event: Event) -> bool:
    return _is_barred(play, event.who or "", CantLose)


def _ends(play: Play, outcomes: dict[str, str]) -> None:
    play.change(outcomes=play.game.outcomes.updated(outcomes), over=True, active=None, priority=None)


@performs(Kind.LOSE_GAME, "104.2a", "104.4a")
def players_lose(play: Play, events: list[Event]) -> list[Event]:
    table, losers = play.game.table, [each.who or "" for each in events]
    if table.is_multiplayer:
        play.lacks(say("play-too-much-work"))
    left = [name for name in table.playing if name not in losers]
    _ends(play, dict.fromkeys(losers, "lost" if left else "drew") | dict.fromkeys(left, "won"))
    return events


@verb(EndGame, "104.2b", "104.3e", "104.4c")
def effect_decides_the_game(play: Play, frame: Frame, step: EndGame) -> list[Event]:
    table = play.game.table
    if step.result == "lose":
        return [frame.event(Kind.LOSE_GAME)]
    if step.result == "draw":
        _ends(play, dict.fromkeys(table.playing, "drew"))
    elif not _is_barred(play, frame.actor, CantWin):
        _ends(play, dict.fromkeys(table.playing, "lost") | {frame.actor: "won"})
    return []
