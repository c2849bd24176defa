"""Paying costs (118): those of spells and abilities, and those that are asked for as something resolves."""

from collections.abc import Iterator, Sequence

from kb.game.happenings import Entry, Event
from kb.game.layers.forbidding import is_forbidden
from kb.game.state import Game
from kb.legality.casting.life import cant_lose_life
from kb.legality.casting.mana_means import as_payable_with_life, bill_for, means_of
from kb.legality.casting.paying import asks_for_mana, life_asked, payable_options
from kb.legality.casting.proposals import Proposal
from kb.legality.casting.resources import cant_pay_so, worth_of
from kb.legality.casting.restricted_mana import mana_that_cant_be_spent, pool_without, spends_no_mana
from kb.legality.casting.total_cost import changes_to
from kb.legality.mana.payment import Means, can_pay, generic_cost
from kb.oracle.casting.costs import (
    Cost,
    Counters,
    Energy,
    Instructed,
    Life,
    Loyalty,
    Mana,
    Objects,
    Part,
    PutsCounters,
    TapSymbol,
    Unknowable,
    asks_for_x,
    costing,
)
from kb.oracle.events import Kind, tagged
from kb.oracle.mana_costs import ManaCost
from kb.oracle.programs import Pick, Sentence
from kb.oracle.steps import Pay
from kb.play.acts.announcing import choose_x
from kb.play.acts.mana import cant_pay, mana_is_paid
from kb.play.chronicle import note_a_payment
from kb.play.events import happen
from kb.play.following import follow, possible_if, verb
from kb.play.frames import Frame, amount_of, candidates, fitting, named_by
from kb.play.libraries import library_of, one_by_one, set_apart
from kb.play.likeness import choose_among, one_of_each, selections
from kb.play.performing.permanents import counters_of
from kb.play.performing.players import life_total
from kb.play.play import Play
from kb.play.verbs.moving import discard_of, sacrifice_of
from kb.play.verbs.permanents import putting, removals
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import Sayable, listed, say

_MOST_TIMES = 1000
# What leaves its zone goes last, so that it can be tapped, or give up its counters, first.
_ORDER = (TapSymbol, Mana, Life, Energy, Loyalty, Counters, PutsCounters, Objects, Instructed, Unknowable)


def as_words(parts: Sequence[Part]) -> Sayable:
    words = (
        str(part.cost) if isinstance(part, Mana) else getattr(part, "text", type(part).__name__.lower())
        for part in parts
    )
    return listed(words)


@procedure("601.2h", "601.2f", "118.3b", "118.11", "107.14", "107.7", "606.4")
def total_cost_is_paid(play: Play, frame: Frame, game: Game, proposal: Proposal, *, for_mana: bool = False) -> None:
    """It was locked in, in `game`, before anything was paid."""
    parts = play.choose(frame.actor, "cost", payable_options(game, proposal), label=as_words, about=frame.source)
    changes = changes_to(game, proposal)
    if TapSymbol() in parts or TapSymbol(untaps=True) in parts:
        kind = Kind.TAP if TapSymbol() in parts else Kind.UNTAP
        happen(play, [frame.event(kind, what=frame.source, tags=tagged("for mana") if for_mana else tagged())])
    life = sum(map(play.known, life_asked(game, proposal, (), changes)))
    if asks_for_mana(game, proposal, parts, changes):
        bill = bill_for(game, proposal, parts, changes, hopeful=False)
        note_a_payment(play, frame.actor, frame.source, bill)
        means = means_of(bill, "", sum(map(play.known, life_asked(game, proposal, parts, changes))), with_helpers=False)
        mana_is_paid(
            play,
            frame,
            bill.to_pay(),
            means,
            bill.helpers,
            mana_that_cant_be_spent(game, frame.actor, proposal) or (),
            floor=bill.floor(),
            without_mana=spends_no_mana(game, proposal),
        )
    pay_the_rest(play, frame, (*parts, *([Life(life)] if life else [])))


def pay_the_rest(play: Play, frame: Frame, parts: Sequence[Part]) -> None:
    # What one part puts into the graveyard may pay for another (601.2h).
    for part in sorted(parts, key=lambda each: (getattr(each, "zone", "") == "graveyard", _ORDER.index(type(each)))):
        if isinstance(part, Instructed):
            follow(play, frame, part.steps)
        elif isinstance(part, Unknowable):
            play.cant_read(play.label(frame.source), part.text)
        elif isinstance(part, Objects):
            _give_up(play, frame, part)
        else:
            happen(play, list(_events_for(play, frame, part)))
        if action := "waterbend" if isinstance(part, Mana) and part.waterbend else getattr(part, "action", ""):
            paying_is_a_keyword_action(play, frame, action)


@procedure("701.67c")
def paying_is_a_keyword_action(play: Play, frame: Frame, action: str) -> None:
    happen(play, [frame.event(Kind.ACTION, detail=action)])


def _events_for(play: Play, frame: Frame, part: Part) -> Iterator[Event]:
    match part:
        case Life(amount) | Energy(amount):
            count = amount_of(play, frame, amount)
            frame.keep("cost.pay.amount", count)
            if isinstance(part, Life):
                yield frame.event(Kind.LOSE_LIFE, amount=count, tags=tagged("paid"))
            else:
                yield frame.event(Kind.REMOVE_COUNTERS, what=frame.actor, detail="energy", amount=count)
        case Loyalty(removes, adds):
            yield putting(frame, frame.source or "", "loyalty", amount_of(play, frame, adds))
            yield frame.event(
                Kind.REMOVE_COUNTERS, what=frame.source, detail="loyalty", amount=amount_of(play, frame, removes)
            )
        case PutsCounters(_, kind, count, on):
            for name in named_by(
                play,
                frame,
                Pick(on),
                lambda name: not play.sure(is_forbidden(play.board, putting(frame, name, kind, 1))),
            ):
                yield putting(frame, name, kind, amount_of(play, frame, count))
        case Counters():
            yield from _counters_given_up(play, frame, part)


def _counter_holders(play: Play, frame: Frame, part: Counters) -> dict[str, int]:
    kind = part.stat.removesuffix("counters").strip()
    names = (name for name in candidates(play, frame, part.filter) if name in play.game.objects)
    return {name: sum(count for each, count in counters_of(play, name).items() if kind in ("", each)) for name in names}


def _counters_given_up(play: Play, frame: Frame, part: Counters) -> Iterator[Event]:
    held, least = _counter_holders(play, frame, part), amount_of(play, frame, part.count)
    if not part.among:
        if not (able := one_of_each(play.game, (name for name in held if held[name] >= least))):
            raise cant_pay(frame.actor)
        name = play.choose(frame.actor, "objects", able, about=frame.source)
        held = {name: held[name]}
    there = sum(held.values())
    most = there if part.extra is None else min(there, least + part.extra)
    count = (
        there
        if part.everything
        else play.choose(frame.actor, "how-many", range(least, max(most, least) + 1), about=frame.source)
    )
    frame.keep("cost.remove.amount", count)
    for name, has in held.items():
        there -= has
        share = play.choose(
            frame.actor, "how-many", range(max(0, count - there), min(has, count) + 1) or [has], about=name
        )
        count -= share
        yield from removals(play, frame, name, part.stat.removesuffix("counters").strip(), share)


def _ways_to_give_up(play: Play, frame: Frame, part: Objects) -> Iterator[tuple[str, ...]]:
    def can(name: str) -> bool:
        return name in play.game.objects and not (
            part.verb == "sacrifice" and play.sure(is_forbidden(play.board, sacrifice_of(frame, name)))
        )

    names, least = candidates(play, frame, part.filter, can), amount_of(play, frame, part.count)
    if part.total:
        names = [name for name in names if not play.sure(cant_pay_so(play.game, name, part) or False)]
        worth = {name: max(0, play.known(worth_of(play.game, name, part))) for name in names}
        enough = (each for each in selections(play.game, names, 0, None) if sum(map(worth.__getitem__, each)) >= least)
        yield from sorted((each for _, each in zip(range(2000), enough, strict=False)), key=len)
    elif part.everything:
        yield tuple(one_by_one(play, names))
    elif sum(play.game.objects[name].count for name in names) >= least:
        yield from selections(
            play.game,
            names[-least:] if part.topmost else names,
            least,
            None if part.extra is None else least + part.extra,
        )


def _give_up(play: Play, frame: Frame, part: Objects) -> None:
    kind = part.verb if part.verb in ("sacrifice", "discard") else "objects"
    picked = choose_among(
        play,
        None if part.at_random else frame.actor,
        kind,
        _ways_to_give_up(play, frame, part),
        ordinary=0 if part.total else None,
        about=frame.source,
    )
    if picked is None:
        raise cant_pay(frame.actor)
    names, key = [set_apart(play, name) for name in picked], f"cost.{part.verb}"
    # "The sacrificed creature" is another than the source, where both are given up.
    if names != [frame.source] or key not in frame.memory:
        earlier = tuple(name for name in frame.recall(key) if name != frame.source)
        frame.memory = frame.memory.updated({key: (*earlier, *names), f"{key}.amount": len(earlier) + len(names)})
    frame.saw(happen(play, filter(None, (_giving_up(play, frame, part, name) for name in names))))


def _giving_up(play: Play, frame: Frame, part: Objects, name: str) -> Event | None:
    zone = play.game.objects[name].zone
    match part.verb:
        case "tap" | "untap":
            return frame.event(Kind.TAP if part.verb == "tap" else Kind.UNTAP, what=name)
        case "unattach":
            return frame.event(Kind.UNATTACH, what=name, by=play.game.objects[name].attached_to)
        case "sacrifice":
            return sacrifice_of(frame, name)
        case "discard":
            return discard_of(frame, name)
        case "exile" | "return":
            to = "exile" if part.verb == "exile" else "library" if zone == "hand" else "hand"
            return frame.event(Kind.MOVE, what=name, origin=zone, to=to, entry=Entry.of(exiled_by=frame.source))
    return None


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
            for way in _ways_to_give_up(
                play,
                frame,
                part if parts.count(part) == 1 else Objects(part.text, part.verb, parts.count(part), part.filter),
            )
        ):
            return False
        if isinstance(part, Counters) and sum(_counter_holders(play, frame, part).values()) < amount_of(
            play, frame, part.count
        ):
            return False
        if isinstance(part, Instructed) and sum(
            each.count for each in library_of(play.game, frame.actor)
        ) < part.from_library * parts.count(part):
            return False
    return pool is None or can_pay(_mana_of(play, frame, parts), Means(pool, life))


def _as_the_payer(frame: Frame) -> Frame:
    """A cost says "you" of whoever pays it."""
    return Frame(frame.actor, frame.source, frame.actor, frame.x, frame.memory, is_effect=False)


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
            {},
            mana_that_cant_be_spent(play.game, frame.actor, None) or (),
        )
        play.tell(say("play-pays", player=frame.actor, mana=str(mana)), frame.source, weight=Weight.BASIC)
    pay_the_rest(play, payer, parts)
    frame.memory = payer.memory.updated(
        {f"{step.key}.amount": payer.memory.get("cost.pay.amount", frame.x or 0), "done": 1}
    )
