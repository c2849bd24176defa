"""The words that make steps turn on a choice or a condition: "may", "unless", "if" and "or".

Where several players or objects meet one of them, it is settled for each, and then the steps happen at once (101.4).
"""

from collections.abc import Sequence
from functools import partial

from kb.oracle.casting.steps import CastCard
from kb.oracle.instructions.repeating import Again
from kb.oracle.programs import By, Either, If, May, Pick, Step, Steps, Unless
from kb.oracle.steps import CastNow, DealDamage, Destroy, Discard, LoseLife, Move, Pay, Sacrifice
from kb.oracle.terms import DONE, Not, Remembered, Who
from kb.oracle.walking import rewritten, walk
from kb.play.following import follow, follow_together, is_possible, joint, possible_if, verb
from kb.play.frames import Frame, holds, is_in_a_hand, players_of, show_what_is_counted
from kb.play.play import Play
from kb.rulings.findings import Weight
from ontology.messages import Sayable, say
from ontology.values import replace

_COSTLY = (Pay, Sacrifice, Discard, LoseLife)


@joint(May, "603.5", "608.2d", "118.12")
def player_may(play: Play, frames: Sequence[Frame], step: May) -> None:
    for together in [[each] for each in frames] if _one_may_use_up_the_means(frames, step) else [frames]:
        takers = [frame for frame in together if _takes_it_up(play, frame, step)]
        follow_together(play, takers, step.steps)
        for frame in takers:
            frame.keep("done", 1)
        for frame in together:
            frame.keeps_to_the_listed = False


def _one_may_use_up_the_means(frames: Sequence[Frame], step: May) -> bool:
    """What can be done depends on what has been: the same player is asked again, or all about the same card."""
    if not frames[1:]:
        return False
    moved = (part.what for part in walk(step.steps) if isinstance(part, Move) and isinstance(part.what, Remembered))
    if any(frames[0].recall(each.key) and frames[0].recall(each.key) == frames[1].recall(each.key) for each in moved):
        return True
    return len({frame.actor for frame in frames}) < len(frames) and any(
        isinstance(part, (*_COSTLY, Pick, CastCard, CastNow)) for part in walk(step.steps)
    )


def _takes_it_up(play: Play, frame: Frame, step: May) -> bool:
    first = step.steps[0]
    is_costly, topic = isinstance(first, _COSTLY), "pay" if isinstance(first, Pay) else ""
    ordinary = None if is_costly or isinstance(first, Again) or _may_hurt_them(play, frame, first) else 0
    if not is_costly and _offers_to_play_an_unlisted_card(play, frame, first):
        frame.keeps_to_the_listed = True
        if is_possible(play, frame, step.steps):
            play.assume(say("play-chooses-a-listed-card", player=frame.actor, card=play.label(frame.source)))
        else:
            frame.keeps_to_the_listed, ordinary = False, 1
    if ordinary == 1 or is_possible(play, frame, step.steps):
        # What can be repeated without end is tried from the fewest times up.
        options = [False, True] if isinstance(first, Again) else [True, False]
        if play.choose(frame.actor, "may", options, ordinary=ordinary, topic=topic):
            return True
        play.tell(say("play-declines", player=frame.actor, card=play.label(frame.source)), frame.source, rule="608.2d")
    frame.keep("done", 0)
    return False


def _may_hurt_them(play: Play, frame: Frame, step: Step) -> bool:
    """Damage to themselves, a favour to the card's controller, or the loss of what the ability had to target."""
    if isinstance(step, DealDamage):
        return any(play.board.matches(hit.to, frame.actor, frame.view) is True for hit in step.hits)
    if isinstance(step, By):
        return step.players is Who.YOU and frame.actor != frame.controller
    if not (isinstance(step, Destroy) and isinstance(step.what, Remembered)):
        return False
    doomed = (play.game.objects.get(name) for name in frame.recall(step.what.key))
    return any(each is not None and each.controller == frame.actor for each in doomed)


def _offers_to_play_an_unlisted_card(play: Play, frame: Frame, step: Step) -> bool:
    """With ordinary choices, a player takes up such an offer with a listed card, or not at all."""
    what = getattr(step, "what", None)
    if not (play.chooser.takes_the_ordinary and isinstance(what, Pick) and is_in_a_hand(what.among)):
        return False
    if (isinstance(step, Move) and step.to != "battlefield") or not isinstance(step, Move | CastCard | CastNow):
        return False
    hand = (each for each in play.game.in_zone("hand") if each.owner == frame.actor)
    return play.game.players[frame.actor].cards_in_hand is None or any(each.unlisted for each in hand)


@joint(Unless, "118.12a")
def it_happens_unless_they_pay(play: Play, frames: Sequence[Frame], step: Unless) -> None:
    # Sacrifices are all decided on first, and then made at once (608.2f).
    pledged: list[tuple[Frame, Frame]] | None = [] if frames[1:] and _is_one_sacrifice(step.cost) else None
    unpaid = [frame for frame in frames if not _is_paid(play, frame, step, pledged)]
    follow_together(play, [payer for _, payer in pledged or ()], step.cost)
    for frame, payer in pledged or ():
        frame.memory = payer.memory.updated({"done": 1})
    follow_together(play, unpaid, step.steps)
    for frame in unpaid:
        frame.keep("done", 0)


def _is_one_sacrifice(cost: Steps) -> bool:
    return len(cost) == 1 and isinstance(step := cost[0], Sacrifice) and getattr(step.what, "most", None) == 1


def _is_paid(play: Play, frame: Frame, step: Unless, pledged: list[tuple[Frame, Frame]] | None) -> bool:
    for player in players_of(play, frame, step.players):
        payer, card = frame.for_actor(player), play.label(frame.source)
        payer.keep(step.key, (player,))
        owed = sum(each.actor == player for _, each in pledged or ())
        cost = rewritten(step.cost, partial(_with_more_picked, owed)) if owed else step.cost
        if is_possible(play, payer, cost, wholly=True) and play.choose(player, "pay", [False, True]):
            play.tell(say("play-pays-to-stop-it", player=player, card=card), frame.source, weight=Weight.BASIC)
            if pledged is None:
                follow(play, payer, step.cost)
                frame.memory = payer.memory.updated({"done": 1})
            else:
                pledged.append((frame, payer))
            return True
        play.tell(say("play-does-not-pay", player=player, card=card), frame.source, weight=Weight.BASIC)
    return False


def _with_more_picked(more: int, part: object) -> Pick | None:
    return replace(part, least=1 + more, most=1 + more) if isinstance(part, Pick) else None


@possible_if(By)
def _one_of_them_can(play: Play, frame: Frame, step: By) -> bool:
    """ "You may have them put that card there" offers nothing once it is gone."""
    first = step.steps[0] if step.steps else None
    is_settled = isinstance(first, Move) and isinstance(first.what, Remembered) and first.what.key in frame.memory
    return not is_settled or is_possible(play, frame, step.steps)


@possible_if(If)
def _is_open(play: Play, frame: Frame, step: If) -> bool:
    """ "You may cast it if it's a spell" offers nothing for a land."""
    return bool(step.otherwise) or (holds(play, frame, step.condition) and is_possible(play, frame, step.steps))


@verb(Either)
def _either(play: Play, frame: Frame, step: Either) -> None:
    def label(place: int) -> Sayable:
        return say("choice-numbered", number=place + 1)

    places = [place for place, option in enumerate(step.options) if is_possible(play, frame, option)]
    follow(play, frame, step.options[play.choose(frame.actor, "option", places or [0], label=label)])


@joint(If, "608.2c", "614.15")
def condition_is_checked_on_resolution(play: Play, frames: Sequence[Frame], step: If) -> None:
    checked = [(frame, _is_met(play, frame, step)) for frame in frames]
    _keeping_done(play, [frame for frame, is_met in checked if is_met], step.steps)
    _keeping_done(play, [frame for frame, is_met in checked if not is_met], step.otherwise)


def _is_met(play: Play, frame: Frame, step: If) -> bool:
    is_met = holds(play, frame, step.condition)
    if step.condition not in (DONE, Not(DONE)):
        show_what_is_counted(play, frame.view, step.condition)
        told = say("play-condition-met" if is_met else "play-condition-not-met", card=play.label(frame.source))
        play.explain(told, frame.source, rule="614.15" if is_met and step.order[0] == "otherwise" else "608.2c")
    return is_met


def _keeping_done(play: Play, frames: Sequence[Frame], steps: Steps) -> None:
    """ "If you do, ... If you don't, ..." both ask about the same step."""
    before = [(frame, done) for frame in frames if (done := frame.memory.get("done")) is not None]
    follow_together(play, frames, steps)
    if before and not any(isinstance(step, May | Unless) for step in walk(steps)):
        for frame, done in before:
            frame.keep("done", done)
