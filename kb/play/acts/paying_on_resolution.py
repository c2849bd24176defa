"""Costs that are asked for as a spell or an ability resolves (118.12)."""

from collections.abc import Sequence
from functools import partial

from kb.legality.casting.life import cant_lose_life
from kb.legality.casting.mana_means import HELPERS, as_payable_with_life
from kb.legality.casting.restricted_mana import mana_that_cant_be_spent, pool_without
from kb.legality.mana.payment import Means, can_pay, generic_cost
from kb.oracle.casting.costs import (
    Cost,
    Counters,
    Energy,
    Instructed,
    Life,
    Mana,
    Objects,
    Part,
    PutsCounters,
    asks_for_x,
    costing,
)
from kb.oracle.mana_costs import ManaCost
from kb.oracle.programs import Sentence
from kb.oracle.steps import Pay
from kb.play.acts.announcing import choose_x
from kb.play.acts.mana import cant_pay, mana_is_paid
from kb.play.acts.paying import as_words, can_get_counters, counter_holders, pay_the_rest, ways_to_give_up
from kb.play.chronicle import note_a_payment
from kb.play.following import possible_if, verb
from kb.play.frames import Frame, amount_of, candidates, fitting
from kb.play.libraries import library_of
from kb.play.performing.permanents import counters_of
from kb.play.performing.players import life_total
from kb.play.play import Play
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import say

_MOST_TIMES = 1000


def _mana_of(play: Play, frame: Frame, parts: Sequence[Part]) -> ManaCost:
    printed = (symbol for part in parts if isinstance(part, Mana) for symbol in part.cost.symbols)
    symbols = as_payable_with_life(play.game, frame.actor, printed)
    generic = sum(
        symbol.mana_value(frame.x or 0) for symbol in symbols if symbol.is_variable or symbol.generic is not None
    )
    return ManaCost(
        (*generic_cost(generic).symbols, *(each for each in symbols if not each.is_variable and each.generic is None))
    )


def _spare_life(play: Play, frame: Frame, parts: Sequence[Part]) -> int:
    """Less than nothing where the life that the parts ask for can't be paid (119.4)."""
    asked = sum(amount_of(play, frame, part.amount) for part in parts if isinstance(part, Life))
    if not asked and not any(symbol.is_phyrexian for symbol in _mana_of(play, frame, parts).symbols):
        return 0
    return (0 if play.sure(cant_lose_life(play.game, frame.actor)) else max(0, life_total(play, frame.actor))) - asked


def _can_pay(play: Play, frame: Frame, parts: Sequence[Part]) -> bool:
    pool, life = (
        pool_without(play.game, frame.actor, mana_that_cant_be_spent(play.game, frame.actor, None)),
        _spare_life(play, frame, parts),
    )
    energy = sum(amount_of(play, frame, part.amount) for part in parts if isinstance(part, Energy))
    if life < 0 or energy > counters_of(play, frame.actor).get("energy", 0):
        return False
    for part in dict.fromkeys(parts):
        if isinstance(part, Objects) and not any(
            len(way) >= parts.count(part) or parts.count(part) == 1
            for way in ways_to_give_up(
                play,
                frame,
                part if parts.count(part) == 1 else Objects(part.text, part.verb, parts.count(part), part.filter),
            )
        ):
            return False
        if isinstance(part, Counters) and sum(counter_holders(play, frame, part).values()) < amount_of(
            play, frame, part.count
        ):
            return False
        if isinstance(part, PutsCounters) and not candidates(
            play, frame, part.filter, partial(can_get_counters, play, frame, part.kind)
        ):
            return False
        if isinstance(part, Instructed) and sum(
            each.count for each in library_of(play.game, frame.actor)
        ) < part.from_library * parts.count(part):
            return False
    helpers = len(_waterbenders(play, frame, parts))
    return pool is None or can_pay(_mana_of(play, frame, parts), Means(pool, life, generic_help=helpers))


def _waterbenders(play: Play, frame: Frame, parts: Sequence[Part]) -> dict[str, frozenset[str]]:
    """Each may be tapped for a generic mana (701.67a)."""
    if not any(isinstance(part, Mana) and part.waterbend for part in parts):
        return {}
    return dict.fromkeys(fitting(play, frame, HELPERS["waterbend"][1]), frozenset())


def _as_the_payer(frame: Frame) -> Frame:
    """A cost says "you" of whoever pays it."""
    other = frame.controller if frame.controller != frame.actor else None
    return Frame(frame.actor, frame.source, frame.actor, frame.x, frame.memory, is_effect=False, demanded_by=other)


def _payable(play: Play, frame: Frame, cost: Cost) -> Cost:
    is_anothers = any(isinstance(part, Mana) and part.of is not None for part in cost[0])
    return mana_cost_of_an_object_is_paid(play, frame, cost) or () if is_anothers else cost


@procedure("107.3h", "118.6")
def mana_cost_of_an_object_is_paid(play: Play, frame: Frame, cost: Cost) -> Cost:
    """One that has no mana cost can't be paid for."""
    match cost:
        case ((Mana(of=whose, less=less),),) if whose is not None:
            found = next((play.board[name] for name in fitting(play, frame, whose)), None)
            if found is None or found.mana_cost is None or not found.mana_cost.symbols:
                return ()
            x = found.object.x or 0 if found.object.zone == "stack" else 0
            colored = [each for each in found.mana_cost.symbols if not each.is_variable and each.generic is None]
            generic = found.mana_cost.mana_value(x) - ManaCost(tuple(colored)).mana_value() - less
            return costing(Mana(ManaCost((*generic_cost(max(generic, 0)).symbols, *colored))))
    return cost


def _options(play: Play, frame: Frame, step: Pay) -> list[tuple[Part, ...]]:
    times = min(amount_of(play, frame, step.amount), _MOST_TIMES)
    return [
        parts * times
        for parts in _payable(play, frame, step.cost)
        if _can_pay(play, _as_the_payer(frame), parts * times)
    ]


def _x_is_open(frame: Frame, step: Pay) -> bool:
    """107.3f: nothing else has given it a value."""
    has_x = asks_for_x(step.cost)
    return (
        has_x
        and "x is set" not in frame.memory
        and (frame.x is None or (frame.item is not None and "triggered" in frame.item.marks))
    )


def _goes_without_the_mana(play: Play, frame: Frame, step: Pay, options: list[tuple[Part, ...]]) -> bool:
    """A player who is told to pay needn't make the mana for it (118.3c)."""
    program = frame.item and frame.item.program
    if not program or play.game.players[frame.actor].mana is not None:
        return False
    is_ordered = any(step in (each.steps if isinstance(each, Sentence) else (each,)) for each in program.steps)
    if not (is_ordered and all(_mana_of(play, frame, parts).mana_value() for parts in options)):
        return False
    asks = say("cast-makes-the-mana", player=frame.actor, card=play.label(frame.source))
    return not play.choose(frame.actor, "may", [True, False], ordinary=0, asks=asks)


@possible_if(Pay)
def _can_be_paid(play: Play, frame: Frame, step: Pay) -> bool:
    return _x_is_open(frame, step) or bool(_options(play, frame, step))


@verb(Pay, "118.12", "118.3", "118.13b", "107.3f")
def cost_is_paid_on_resolution(play: Play, frame: Frame, step: Pay) -> None:
    if chooses_x := _x_is_open(frame, step):
        most = None if step.most_x is None else amount_of(play, frame, step.most_x)
        frame.x = choose_x(play, frame.actor, frame.source or "", step.cost, most)
    if not (options := _options(play, frame, step)):
        if chooses_x:
            raise cant_pay(frame.actor)
        frame.keep("done", 0)
        return
    if _goes_without_the_mana(play, frame, step, options):
        frame.keep("done", 0)
        return
    parts, payer = play.choose(frame.actor, "cost", options, label=as_words), _as_the_payer(frame)
    if any(isinstance(part, Mana) for part in parts):
        mana = _mana_of(play, payer, parts)
        note_a_payment(play, payer.actor, payer.source, mana)
        mana_is_paid(
            play,
            payer,
            mana,
            Means("", _spare_life(play, payer, parts)),
            _waterbenders(play, payer, parts),
            mana_that_cant_be_spent(play.game, frame.actor, None) or (),
        )
        play.tell(say("play-pays", player=frame.actor, mana=str(mana)), frame.source, weight=Weight.BASIC)
    pay_the_rest(play, payer, parts)
    frame.memory = payer.memory.updated(
        {f"{step.key}.amount": payer.memory.get("cost.pay.amount", frame.x or 0), "done": 1}
    )
