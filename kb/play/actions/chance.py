"""Coins are flipped (705) and dice rolled (706). Chance is tried every way."""

from kb.oracle.abilities import Topic
from kb.oracle.actions.cards import WON
from kb.oracle.actions.chance import HEADS_UP, LOST, OTHER_RESULT, RESULT, TAILS_UP, FlipCoins, RollDice
from kb.oracle.events import Kind, tagged
from kb.oracle.walking import walk
from kb.play.events import happen
from kb.play.following import follow, verb
from kb.play.frames import Frame, amount_of
from kb.play.play import Play
from kb.rulings.findings import Weight
from kb.rulings.needs import search_limit
from ontology.messages import say

_MOST_AT_ONCE = 20
# A run of won flips has no end, so only the shortest are tried.
_RUNS = range(6)


@verb(FlipCoins, "705.1", "705.2")
def a_called_flip_is_won_or_lost(play: Play, frame: Frame, step: FlipCoins) -> None:
    parts = list(walk(frame.item.program)) if frame.item else [HEADS_UP]
    is_called = HEADS_UP not in parts and TAILS_UP not in parts
    count = None if step.amount is None else amount_of(play, frame, step.amount)
    if count is not None and count > _MOST_AT_ONCE:
        play.lacks(search_limit(say("play-too-much-work")))
    play.heed(Topic.ACTIONS)
    asks = say("action-how-many-flips-are-won" if is_called else "action-how-many-heads")
    good = play.choose(None, "coin", _RUNS if count is None else range(count + 1), open_ended=count is None, asks=asks)
    bad = 1 if count is None else count - good
    told = say("action-flips" if is_called else "action-flips-uncalled", player=frame.actor, good=good, bad=bad)
    play.tell(told, frame.actor, frame.source, rule="705.2", weight=Weight.BASIC)
    frame.memory = frame.memory.updated({WON.key: good, HEADS_UP.key: good, LOST.key: bad, TAILS_UP.key: bad})
    results = ["won"] * good + ["lost"] * bad
    happen(
        play,
        (frame.event(Kind.ACTION, detail="flip", tags=tagged(each) if is_called else tagged()) for each in results),
    )


def _natural_results(play: Play, frame: Frame, step: RollDice) -> list[int]:
    """Lowest first. Dice that are rolled together have no order."""
    if (count := amount_of(play, frame, step.count)) > _MOST_AT_ONCE:
        play.lacks(search_limit(say("play-too-much-work")))
    results: list[int] = []
    for _ in range(min(count, 1) if step.keeps == "highest" else count):
        faces = range(results[-1] if results else 1, step.sides + 1)
        results.append(play.choose(None, "die", faces, asks=say("action-what-is-rolled", sides=step.sides)))
    return results


@verb(RollDice, "706.1", "706.1a", "706.2", "706.3a", "706.4")
def dice_give_a_result(play: Play, frame: Frame, step: RollDice) -> None:
    play.heed(Topic.ACTIONS)
    naturals = _natural_results(play, frame, step)
    modifier = play.known(play.board.amount(step.modifier, frame.view))
    results = [each + modifier for each in naturals]
    result = sum(results)
    if step.keeps == "choose":
        result = play.choose(frame.actor, "number", sorted(set(results), reverse=True))
    frame.memory = frame.memory.updated({RESULT.key: result, OTHER_RESULT.key: sum(results) - result})
    rule = "706.2" if modifier else "706.3a" if step.table else "706.4"
    play.tell(
        say("action-rolls", player=frame.actor, result=result),
        frame.actor,
        frame.source,
        rule=rule,
        weight=Weight.BASIC,
    )
    events = (
        frame.event(
            Kind.ACTION,
            detail="roll",
            amount=each + modifier,
            tags=tagged(f"natural {each}", *["highest"] * (each == step.sides)),
        )
        for each in naturals
    )
    happen(play, events)
    for row in step.table:
        if row.least <= result <= (result if row.most is None else row.most):
            follow(play, frame, row.steps)
