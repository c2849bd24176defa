"""Paying the costs of spells and abilities (118)."""

from collections.abc import Iterator, Sequence
from functools import partial

from kb.game.happenings import Entry, Event
from kb.game.layers.forbidding import is_forbidden
from kb.game.state import Game
from kb.legality.casting.mana_means import bill_for, means_of
from kb.legality.casting.paying import asks_for_mana, life_asked, payable_options
from kb.legality.casting.proposals import Proposal
from kb.legality.casting.resources import cant_pay_so, worth_of
from kb.legality.casting.restricted_mana import mana_that_cant_be_spent, spends_no_mana
from kb.legality.casting.total_cost import changes_to
from kb.oracle.casting.costs import (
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
)
from kb.oracle.events import Kind, tagged
from kb.oracle.programs import Pick
from kb.play.acts.mana import cant_pay, mana_is_paid
from kb.play.chronicle import note_a_payment
from kb.play.events import happen
from kb.play.following import follow
from kb.play.frames import Frame, amount_of, candidates, named_by
from kb.play.libraries import one_by_one, set_apart
from kb.play.likeness import choose_among, one_of_each, selections
from kb.play.performing.permanents import counters_of
from kb.play.play import Play
from kb.play.verbs.moving import discard_of, sacrifice_of
from kb.play.verbs.permanents import putting, removals
from kb.rulings.registry import procedure
from ontology.messages import Sayable, listed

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
            for name in named_by(play, frame, Pick(on), partial(can_get_counters, play, frame, kind)):
                yield putting(frame, name, kind, amount_of(play, frame, count))
        case Counters():
            yield from _counters_given_up(play, frame, part)


def can_get_counters(play: Play, frame: Frame, kind: str, name: str) -> bool:
    return not play.sure(is_forbidden(play.board, putting(frame, name, kind, 1)))


def counter_holders(play: Play, frame: Frame, part: Counters) -> dict[str, int]:
    kind = part.stat.removesuffix("counters").strip()
    names = (name for name in candidates(play, frame, part.filter) if name in play.game.objects)
    return {name: sum(count for each, count in counters_of(play, name).items() if kind in ("", each)) for name in names}


def _counters_given_up(play: Play, frame: Frame, part: Counters) -> Iterator[Event]:
    held, least = counter_holders(play, frame, part), amount_of(play, frame, part.count)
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


def ways_to_give_up(play: Play, frame: Frame, part: Objects) -> Iterator[tuple[str, ...]]:
    def can(name: str) -> bool:
        event = {"sacrifice": sacrifice_of, "discard": discard_of}.get(part.verb)
        return name in play.game.objects and not (event and play.sure(is_forbidden(play.board, event(frame, name))))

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
        ways_to_give_up(play, frame, part),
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
