"""The parts of a cost that aren't mana or life: tapping, sacrificing, discarding, removing counters (118.3)."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations
from typing import get_args

from kb.game.happenings import Event
from kb.game.layers import InForce, Truth, Unknown, board_of, both, needs, negated, some
from kb.game.layers.amounts import counters_on, stat_of
from kb.game.layers.forbidding import forbidding
from kb.game.layers.truth import Number, every
from kb.game.state import Game
from kb.legality.casting.moments import blockers_are_declared
from kb.legality.casting.proposals import AbilityProposal, Proposal
from kb.legality.casting.wording import NOTHING_ELSE
from kb.legality.wording import as_printed, saying
from kb.oracle.abilities import Effect, Topic, Unread, static_clauses
from kb.oracle.casting.costs import (
    Counters,
    Energy,
    Instructed,
    Loyalty,
    Objects,
    Part,
    PutsCounters,
    TapSymbol,
    Unknowable,
    Verb,
)
from kb.oracle.casting.effects import CantCrew, CantPayWith, PaysAsThough
from kb.oracle.effects.players import CantGainLife
from kb.oracle.events import Kind, tagged
from kb.oracle.programs import By, Pick
from kb.oracle.replacements import Enter
from kb.oracle.steps import GainLife
from kb.oracle.terms import Compare, Not, Ref, Stat, State, Who
from kb.oracle.walking import walk
from kb.rulings.findings import Finding, Findings, Status, assumed, holds, undecided, violated
from kb.rulings.needs import missing_fact, search_limit
from kb.rulings.registry import predicate, procedure
from ontology.messages import listed, quoted, say

# One object can pay only one cost of each group; but it can be tapped, and then sacrificed.
_MOVING = ("sacrifice", "discard", "exile", "return")
_GROUPS = (*((verb,) for verb in get_args(Verb) if verb not in _MOVING), _MOVING)
_MOST_PARTS = 8
_REMOVAL = re.compile(r"remove [^,]*", re.IGNORECASE)
Ban = tuple[InForce[Effect], Truth]
_FULL_LIBRARY = say("pay-assumed-full-library")


def _payable(proposal: Proposal, texts: Sequence[str], truth: Truth, bans: Iterable[Ban] = ()) -> Findings:
    """`bans` are the effects that may be why it can't be paid."""
    source, player = proposal.before.objects[proposal.source], proposal.player
    what = listed(quoted(as_printed(text, source)) for text in texts)
    if isinstance(truth, Unknown):
        yield from needs(truth)
    elif truth:
        because = say("pay-affordable", player=player, what=what)
        yield holds(because)
    else:
        because = say("pay-unaffordable", player=player, what=what)
        if ban := next((force for force, sure in bans if sure is True), None):
            because = say("pay-banned", player=player, what=what, says=saying(ban))
        yield violated(because, assuming=[NOTHING_ELSE])
        yield violated(say("pay-not-in-part"), rule="601.2h")


def candidates(game: Game, proposal: Proposal, part: Objects, taps_itself: bool = False) -> dict[str, Truth]:
    board = board_of(game)
    found = dict(board.select(part.filter, proposal.view))
    if Not(State.BLOCKED) in walk(part.filter):
        found = {name: both(truth, blockers_are_declared(game)) for name, truth in found.items()}
    if part.verb == "tap" and taps_itself:
        found.pop(proposal.source, None)
    for name in found if part.verb == "sacrifice" else ():
        found[name] = both(found[name], negated(_any(_bans_on_sacrificing(game, proposal, name))))
    for name in found if part.total else ():
        found[name] = both(found[name], negated(cant_pay_so(game, name, part) or False))
    return {name: truth for name, truth in found.items() if truth is not False}


def _any(bans: Iterable[Ban]) -> Truth:
    return some(sure for _, sure in bans)


def _bans_on_sacrificing(game: Game, proposal: Proposal, name: str) -> Iterator[Ban]:
    board = board_of(game)
    for ban, sure in board.affecting(CantPayWith, proposal.player):
        yield ban, both(sure, board.matches(ban.effect.sacrifices, name, ban.view))
    sacrifice = Event.of(
        kind=Kind.MOVE, what=name, who=proposal.player, origin="battlefield", tags=tagged("sacrificed")
    )
    yield from forbidding(board, sacrifice)


def _bans_on_objects(game: Game, proposal: Proposal, parts: Sequence[Objects]) -> Iterator[Ban]:
    for part in (each for each in parts if each.verb == "sacrifice"):
        for name in board_of(game).select(part.filter, proposal.view):
            yield from _bans_on_sacrificing(game, proposal, name)


@procedure("702.122d")
def cant_pay_so(game: Game, name: str, part: Objects) -> Truth:
    return part.purpose == "crew" and some(sure for _, sure in board_of(game).affecting(CantCrew, name))


def worth_of(game: Game, name: str, part: Objects) -> Number | None:
    """What it adds to the total that the cost asks for."""
    board = board_of(game)
    stat, more = part.total, 0
    for force, applies in board.affecting(PaysAsThough, name):
        if part.purpose in force.effect.purposes:
            if isinstance(applies, Unknown):
                return applies
            stat, more = force.effect.stat or stat, more + force.effect.more
    worth = stat_of(board, stat, name, board.view(name))
    return worth + more if isinstance(worth, int) else worth


def _unlisted_in_hand(game: Game, proposal: Proposal) -> int | None:
    size = game.players[proposal.player].cards_in_hand
    return (
        None
        if size is None
        else max(0, size - sum(each.controller == proposal.player for each in game.in_zone("hand")))
    )


def _enough(game: Game, proposal: Proposal, parts: Sequence[Objects], taps_itself: bool, discards: int) -> Truth:
    """Whether these parts together have as many objects as they need."""
    board, wanted = board_of(game), 0
    for count in (board.amount(part.count, proposal.view) for part in parts):
        if isinstance(count, Unknown):
            return count
        wanted += count
    found = [candidates(game, proposal, part, taps_itself) for part in parts]
    sure = len({name for each in found for name, truth in each.items() if truth is True})
    doubts = {name: truth for each in found for name, truth in each.items() if isinstance(truth, Unknown)}
    from_hand = [part for part in parts if part.zone == "hand" and Ref.SELF not in getattr(part.filter, "parts", ())]
    unlisted = _unlisted_in_hand(game, proposal) if from_hand else 0
    if unlisted and any(_takes_any_card(part) for part in from_hand):
        sure, unlisted = sure + unlisted, 0
    if any(
        part.zone == "graveyard" and _takes_any_card(part) and Ref.SELF not in getattr(part.filter, "parts", ())
        for part in parts
    ):
        # Costs are paid in any order, so what one part discards is there for another (601.2h).
        sure += discards
    if sure >= wanted:
        return True
    if unlisted is not None and sure + len(doubts) + unlisted < wanted:
        return False
    player = proposal.player
    hand = Unknown((missing_fact(say("pay-which-cards-in-hand", player=player), field="cards_in_hand"),))
    return next(iter(doubts.values()), hand)


def _takes_any_card(part: Objects) -> bool:
    kinds = {type(term).__name__ for term in walk(part.filter)}
    return part.verb != "reveal" and kinds <= {"AllOf", "State", "InZone", "Related", "Who", "Not", "Ref"}


def _adds_up(game: Game, proposal: Proposal, part: Objects) -> Truth:
    total, doubt = 0, None
    for name, truth in candidates(game, proposal, part).items():
        value = worth_of(game, name, part) if truth is True else truth
        if isinstance(value, Unknown):
            doubt = value
        elif value is not None:
            total += max(value, 0)
    assert isinstance(part.count, int)
    return total >= part.count or (False if doubt is None else doubt)


def _can_take_counters(game: Game, proposal: Proposal, part: PutsCounters) -> Findings:
    """614.17b."""
    board = board_of(game)
    holders = board.select(part.filter, proposal.view)
    putting = Event.of(kind=Kind.PUT_COUNTERS, who=proposal.player, detail=part.kind)
    bans = {name: [*forbidding(board, putting.but(what=name))] for name in holders}
    can = some(both(fits, negated(_any(bans[name]))) for name, fits in holders.items())
    return _payable(proposal, [part.text], can, chain.from_iterable(bans.values()))


def _unless_forbidden(proposal: Proposal, text: str, bans: Sequence[Ban]) -> Findings:
    """A cost that includes an event which can't happen can't be paid (614.17b)."""
    yield from _payable(proposal, [text], negated(_any(bans)), bans) if bans else ()


def _life_can_be_gained(game: Game, proposal: Proposal, part: Instructed) -> Findings:
    """119.7."""
    board = board_of(game)
    who = next((step.players for step in walk(part.steps) if isinstance(step, By)), Who.YOU)
    players = board.select(who.among if isinstance(who, Pick) else who, proposal.view)
    bans = [board.affecting(CantGainLife, name) for name in players]
    if (forbidden := (every if isinstance(who, Pick) else some)(map(_any, bans))) is not False:
        yield from _payable(proposal, [part.text], negated(forbidden), chain.from_iterable(bans))


def _removal_as_printed(proposal: Proposal, part: Counters) -> str:
    """What is read of such a cost keeps only the kind of counter."""
    removals = (
        _REMOVAL.findall(proposal.ability.text.partition(":")[0]) if isinstance(proposal, AbilityProposal) else ()
    )
    return removals[0] if len(removals) == 1 else part.text


def _brings_counters(part: object) -> bool:
    if isinstance(part, Unread):
        return Topic.ENTERING in part.topics
    return isinstance(part, Enter) and bool(part.arrival.counters)


def _has_counters(game: Game, proposal: Proposal, part: Counters) -> Truth:
    board, kind = board_of(game), part.stat.removesuffix("counters").strip()
    wanted = board.amount(part.count, proposal.view)
    if isinstance(wanted, Unknown):
        return wanted
    holders = board.select(part.filter, proposal.view)
    counts = {name: counters_on(board[name], kind) for name in holders}
    fold = sum if part.among else max
    if fold([0, *(count for name, count in counts.items() if holders[name] is True)]) >= wanted:
        return True
    doubts = [truth for truth in holders.values() if isinstance(truth, Unknown)]
    if doubts and fold(counts.values()) >= wanted:
        return doubts[0]
    for found in (game.objects[name] for name in holders if not game.objects[name].states("counters")):
        # What comes with counters has no ordinary number of them.
        if any(
            _brings_counters(part) for held in board[found.id].abilities for part in walk(static_clauses(held.ability))
        ):
            return Unknown((missing_fact(say("pay-which-counters", card=found.label), field="counters"),))
    return False


@predicate("107.5", "107.6")
def tap_symbol_can_be_paid(game: Game, proposal: Proposal, symbol: TapSymbol) -> Findings:
    tapped, label = board_of(game).matches(State.TAPPED, proposal.source, proposal.view), proposal.label
    rule, sign = ("107.6", "{Q}") if symbol.untaps else ("107.5", "{T}")
    if isinstance(tapped, Unknown):
        yield from needs(tapped, rule=rule)
        return
    state = "tapped" if tapped else "untapped"
    fact = say(f"pay-is-{state}", card=label)
    assuming = [] if game.objects[proposal.source].states("tapped") else [fact]
    if tapped == symbol.untaps:
        yield assumed(*assuming)
    else:
        because = say(f"pay-already-{state}", card=label, sign=sign)
        yield violated(because, rule=rule, assuming=assuming)


@predicate("118.3", "601.2h")
def player_has_the_resources_to_pay(game: Game, proposal: Proposal, parts: Sequence[Part]) -> Findings:
    for part in parts:
        if isinstance(part, TapSymbol):
            found: list[Finding] = tap_symbol_can_be_paid(game, proposal, part)
            yield from found
            if any(each.status is Status.VIOLATED for each in found):
                yield from _payable(proposal, ["{Q}" if part.untaps else "{T}"], False)
            turning = Event.of(kind=Kind.UNTAP if part.untaps else Kind.TAP, what=proposal.source, who=proposal.player)
            yield from _unless_forbidden(
                proposal, "{Q}" if part.untaps else "{T}", [*forbidding(board_of(game), turning)]
            )
        elif isinstance(part, Counters):
            yield from _payable(proposal, [_removal_as_printed(proposal, part)], _has_counters(game, proposal, part))
        elif isinstance(part, PutsCounters):
            yield from _can_take_counters(game, proposal, part)
        elif isinstance(part, Loyalty) and part.adds:
            more = Event.of(kind=Kind.PUT_COUNTERS, what=proposal.source, who=proposal.player, detail="loyalty")
            yield from _unless_forbidden(proposal, f"+{part.adds}", [*forbidding(board_of(game), more)])
        elif isinstance(part, Instructed) and GainLife in map(type, walk(part.steps)):
            yield from _life_can_be_gained(game, proposal, part)
        elif isinstance(part, Energy):
            enough = Compare(Stat("energy counters", Who.YOU), ">=", part.amount)
            yield from _payable(proposal, ["{E}"], board_of(game).holds(enough, proposal.view))
        elif isinstance(part, Instructed) and part.from_library:
            size = game.players[proposal.player].cards_in_library
            yield from (
                [assumed(_FULL_LIBRARY)] if size is None else _payable(proposal, [part.text], size >= part.from_library)
            )
        elif isinstance(part, Unknowable):
            player = proposal.player
            yield undecided(say("pay-whether-possible", player=player, sentence=part.text))
        elif isinstance(part, Objects) and part.total:
            yield from _payable(proposal, [part.text], _adds_up(game, proposal, part))
    for verbs in _GROUPS:
        group = [part for part in parts if isinstance(part, Objects) and part.verb in verbs and not part.total]
        if not group:
            continue
        # By Hall's theorem, all can be paid at once if every selection of them has enough objects between them.
        discards = sum(part.count for part in group if part.verb == "discard" and isinstance(part.count, int))
        sizes = range(1, len(group) + 1) if len(group) <= _MOST_PARTS else (1, len(group))
        truth: Truth = len(group) <= _MOST_PARTS or Unknown((search_limit(say("pay-how-it-is-paid")),))
        for selection in (each for size in sizes for each in combinations(group, size)):
            truth = both(truth, _enough(game, proposal, selection, TapSymbol() in parts, discards))
        yield from _payable(proposal, [part.text for part in group], truth, _bans_on_objects(game, proposal, group))
