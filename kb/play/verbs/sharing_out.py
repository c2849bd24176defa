"""Piles (700.3), processes that repeat, and amounts that a player picks."""

from itertools import takewhile

from kb.oracle.casting.costs import Mana
from kb.oracle.instructions.amounts_paid import PayAnyAmount
from kb.oracle.instructions.hands import DrawUpTo
from kb.oracle.instructions.repeating import Again, Process
from kb.oracle.instructions.sharing_out import OTHER_PILE, PILE, ChoosePile, Separate
from kb.oracle.steps import Draw, Pay
from kb.play.following import follow, is_possible, possible_if, verb
from kb.play.frames import Frame, amount_of, take
from kb.play.libraries import one_by_one
from kb.play.likeness import MOST_OPTIONS, choose_among, selections
from kb.play.play import Play
from kb.rulings.findings import Weight
from ontology.messages import say

_LOGGED = "events before this pass"
_SMALL_AMOUNTS = 8


@verb(Separate, "700.3", "700.3a", "700.3c", "700.3d")
def objects_are_put_in_two_piles(play: Play, frame: Frame, step: Separate) -> None:
    """Swapping the piles changes nothing, so the first is never the larger."""
    names = one_by_one(play, take(play, frame, step))
    first = choose_among(play, frame.actor, "objects", selections(play.game, names, 0, len(names) // 2)) or ()
    second = tuple(name for name in names if name not in first)
    frame.memory = frame.memory.updated({PILE.key: first, OTHER_PILE.key: second})
    play.tell(
        say("action-separates", player=frame.actor, first=len(first), second=len(second)),
        frame.actor,
        *names,
        weight=Weight.BASIC,
    )


@verb(ChoosePile)
def _choose_a_pile(play: Play, frame: Frame, _: ChoosePile) -> None:
    if PILE.key not in frame.memory:
        play.cant_read(play.label(frame.source), play.source[2] if play.source else "")
    piles = [frame.recall(PILE.key), frame.recall(OTHER_PILE.key)]
    if play.choose(frame.actor, "pile", piles, asks=say("action-which-pile")) != piles[0]:
        frame.memory = frame.memory.updated({PILE.key: piles[1], OTHER_PILE.key: piles[0]})
    frame.keep("picked", (*frame.recall("picked"), *frame.recall(PILE.key)))


@verb(Process)
def _process(play: Play, frame: Frame, step: Process) -> None:
    frame.keep("again", 1)
    while frame.memory["again"] and not play.game.over:
        play.allowance.spend(10)
        frame.memory = frame.memory.updated({"again": 0, "picked": (), "moved": (), _LOGGED: len(play.game.log)})
        follow(play, frame, step.steps)


@possible_if(Again)
def _has_done_something(play: Play, frame: Frame, _: Again) -> bool:
    """To repeat a pass in which nothing happened would change nothing."""
    return frame.memory[_LOGGED] != len(play.game.log)


@verb(Again)
def _again(play: Play, frame: Frame, _: Again) -> None:
    frame.keep("again", 1)


@verb(DrawUpTo)
def _draw_up_to(play: Play, frame: Frame, step: DrawUpTo) -> None:
    count = play.choose(frame.actor, "how-many", range(amount_of(play, frame, step.amount), -1, -1), ordinary=0)
    follow(play, frame, (Draw(count, key=step.key),))


def _can_pay(play: Play, frame: Frame, step: PayAnyAmount, amount: int) -> bool:
    return is_possible(play, frame, (Pay(step.cost, amount),))


@possible_if(PayAnyAmount)
def _can_pay_the_least(play: Play, frame: Frame, step: PayAnyAmount) -> bool:
    return _can_pay(play, frame, step, step.least)


@verb(PayAnyAmount, "107.1c")
def any_amount_may_be_paid(play: Play, frame: Frame, step: PayAnyAmount) -> None:
    is_unbounded = isinstance(step.cost[0][0], Mana) and play.game.players[frame.actor].mana is None
    most = _SMALL_AMOUNTS if is_unbounded else MOST_OPTIONS
    amounts = list(takewhile(lambda each: _can_pay(play, frame, step, each), range(step.least, most)))
    amount = play.choose(frame.actor, "how-many", amounts or [0], open_ended=most - 1 in amounts)
    follow(play, frame, (Pay(step.cost, amount, key=step.key),) if amount else ())
    frame.memory = frame.memory.updated({f"{step.key}.amount": amount, "done": int(bool(amounts))})
