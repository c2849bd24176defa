"""Checking state-based actions until none applies (704.3)."""

from collections.abc import Callable
from operator import is_

from kb.game.happenings import Event
from kb.game.layers import Board, Characteristics
from kb.oracle.abilities import Topic
from kb.oracle.events import Kind, tagged
from kb.play.events import happen
from kb.play.performing.damage import TOUCHED
from kb.play.play import STOPS_SHORT, Play
from kb.play.table.sitting_down import those_already_out_decide
from kb.rulings.registry import procedure
from ontology.messages import say
from ontology.values import Struct, field


class Check(Struct):
    board: Board
    permanents: list[Characteristics]
    # The check is itself what was asked about, so it also says why an action doesn't apply.
    explains: bool = False
    # Nothing will resolve after it, so it says what is left waiting, and what a change has fallen short of.
    is_the_last_word: bool = False
    events: list[Event] = field(default_factory=list)
    # What is no event, as a new protector. It is done after the events.
    changes: list[Callable[[], object]] = field(default_factory=list)

    def moves(self, found: Characteristics, to: str = "graveyard", *tags: str) -> None:
        stated = found.object
        self.events.append(
            Event.of(
                kind=Kind.MOVE, what=stated.id, who=stated.controller, origin=stated.zone, to=to, tags=tagged(*tags)
            )
        )

    def loses(self, player: str) -> None:
        if not any(each.kind is Kind.LOSE_GAME and each.who == player for each in self.events):
            self.events.append(Event.of(kind=Kind.LOSE_GAME, who=player))


Action = Callable[[Play, Check], None]
_ACTIONS: list[tuple[str, str, Action]] = []


def state_based(*rules: str, since: str = "0000", before: str = "9999") -> Callable[[Action], Action]:
    """Declares a state-based action. It tells what it finds, adds to the check, and changes nothing itself."""

    def declare(action: Action) -> Action:
        _ACTIONS.append((since, before, procedure(*rules, since=since, before=before)(action)))
        return action

    return declare


def _what_they_look_at(play: Play) -> tuple[object, ...]:
    return play.board.objects, play.game.players, play.game.waiting, play.game.marks


@procedure("704.3", "704.4", "704.8")
def state_based_actions_are_checked(play: Play, *, explains: bool = False) -> bool:
    """Whether any was performed."""
    rounds = 0
    those_already_out_decide(play)
    while not play.game.over and not (play.checked and all(map(is_, play.checked, _what_they_look_at(play)))):
        board = play.board
        check = Check(board, [each for each in board.objects.values() if each.object.zone == "battlefield"])
        check.explains, check.is_the_last_word = explains and not rounds, explains or STOPS_SHORT in play.game.notes
        play.allowance.spend(2 + len(check.permanents) // 2)
        play.heed(Topic.STATE_BASED)
        for since, before, action in _ACTIONS:
            if since <= play.game.edition < before:
                action(play, check)
        play.note(TOUCHED, None)
        if not (check.events or check.changes):
            play.checked = _what_they_look_at(play)
            if explains:
                play.tell(say("event-no-further-action" if rounds else "event-no-action"))
            break
        rounds += 1
        play.explain(say("play-state-based-actions"), *(each.what or each.who for each in check.events))
        happen(play, check.events)
        for change in check.changes:
            change()
        play.checked = () if check.changes or play.game.objects is not board.game.objects else _what_they_look_at(play)
    return rounds > 0
