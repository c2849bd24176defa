"""What the keyword actions have in common."""

from collections.abc import Callable, Iterable, Iterator

from kb.game.happenings import Event
from kb.oracle.abilities import Topic
from kb.oracle.programs import Step
from kb.oracle.terms import Filter, These
from kb.play.events import happen, take_place
from kb.play.following import follow
from kb.play.frames import Frame, named_by, players_of
from kb.play.likeness import one_of_each
from kb.play.play import Play
from kb.play.replacing import replaced
from kb.play.verbs.permanents import putting
from ontology.messages import say
from ontology.values import replace


def once_replaced(play: Play, event: Event) -> tuple[list[Event], list[Callable[[], None]]]:
    """What is left of an instruction as a whole, and what the effects will do after it."""
    outer, play.afterwards = play.afterwards, []
    left = replaced(play, [event])
    later, play.afterwards = play.afterwards, outer
    return left, later


def as_an_action(play: Play, event: Event, process: Callable[[], Event | None]) -> None:
    """Effects may forbid or replace it before it begins. Abilities trigger once it is complete, whatever came of it.

    The process may give the event anew, with what it learned.
    """
    play.heed(Topic.ACTIONS, about=[event.what] if event.what else [])
    left, later = once_replaced(play, event)
    for each in left:
        done = process() or each
        if not play.game.over:
            take_place(play, [done])
    for follow_up in later:
        follow_up()


def carry_out(play: Play, frame: Frame, step: Step, player: str | None = None) -> tuple[str, ...]:
    """A step that the rules supply. It gives what it acted on, and leaves nothing for the card's words to point at."""
    own = frame.for_actor(player or frame.actor)
    follow(play, own, (replace(step, key="supplied"),))
    return own.recall("supplied.done")


def just(*names: str) -> These:
    return These(frozenset(names))


def permanents_of(play: Play, frame: Frame, fits: Filter) -> list[str]:
    """Of the player who follows the step."""
    theirs = (each.id for each in play.game.in_zone("battlefield") if each.controller == frame.actor)
    return [name for name in theirs if play.sure(play.board.matches(fits, name, frame.view))]


def pick_one(play: Play, frame: Frame, names: Iterable[str]) -> str | None:
    options = one_of_each(play.game, names)
    return play.choose(frame.actor, "objects", options) if options else None


def one_at_a_time(play: Play, frame: Frame, what: Filter) -> Iterator[tuple[str, str]]:
    """Permanents that are told to act, each with its controller, by last known information if need be.

    Players take theirs in APNAP order, each in the order that they choose.
    """
    names = (
        name if frame.followed(name) not in on_the_battlefield(play) else frame.followed(name)
        for name in named_by(play, frame, what)
    )
    holders = {name: found.controller for name in names if (found := play.game.known(name))}
    for player in players_of(play, frame, just(*holders.values())):
        theirs = [name for name, holder in holders.items() if holder == player]
        while theirs:
            name = play.choose(player, "acts-next", one_of_each(play.game, theirs), asks=say("action-which-is-next"))
            theirs.remove(name)
            yield name, player


def on_the_battlefield(play: Play) -> list[str]:
    return [each.id for each in play.game.in_zone("battlefield")]


def put_on(play: Play, frame: Frame, name: str, amount: int, kind: str = "+1/+1") -> None:
    """If it is still there to take them."""
    if name in on_the_battlefield(play):
        happen(play, [putting(frame, name, kind, amount)])


def is_a_land(play: Play, name: str) -> bool:
    return play.sure(play.board[name].is_a("land"))
