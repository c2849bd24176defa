"""Combat damage is assigned and dealt (510), with first strike and trample."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from kb.game.happenings import Event
from kb.game.layers import Board, grounds_of
from kb.game.requests.base import Action
from kb.game.requests.combat import AssignDamage
from kb.legality.combat.damage import FREE_DIVISION_SINCE, combat_damage_of
from kb.legality.summary import claim_of
from kb.oracle.abilities import Topic
from kb.oracle.combat import Assigns
from kb.oracle.events import Kind, tagged
from kb.play.acts.ruling import must_be_legal
from kb.play.events import happen
from kb.play.likeness import MOST_OPTIONS
from kb.play.play import Play
from kb.play.turns.steps import as_it_ends, turn_based
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import Sayable, listed, say

# The creatures that had first strike or double strike as the first combat damage step began.
STRUCK_FIRST = "struck first"
# Added to what a creature is assigned, so that it counts as lethal.
_DEATHTOUCH = 10**9
Shares = tuple[tuple[str, int], ...]


@procedure("510.4", "702.7b", "702.4b", "702.4c", "702.4d", "702.4e", "702.7c", "702.7d")
def first_strikers_get_a_step_of_their_own(play: Play) -> list[str]:
    """The creatures that deal damage in this step."""
    board, fighters = play.board, play.board.in_combat
    twice = [name for name in fighters if play.sure(board.has(name, "double strike"))]
    if (earlier := play.game.notes.get(STRUCK_FIRST)) is not None:
        return [name for name in fighters if name not in earlier or name in twice]
    if not (first := [name for name in fighters if name in twice or play.sure(board.has(name, "first strike"))]):
        return fighters
    play.note(STRUCK_FIRST, frozenset(first))
    play.change(agenda=("combat_damage", *play.game.agenda))
    for name in first:
        keyword, rule = ("double strike", "702.4b") if name in twice else ("first strike", "702.7b")
        foes = (*board.blockers_of(name), *board[name].object.blocking, board[name].object.attacking)
        told = say("play-strikes-twice" if name in twice else "play-strikes-first", card=play.label(name))
        play.tell(told, name, *foes, rule=rule, weight=Weight.IN_DOUBT, given=grounds_of(play.game, name, keyword))
    play.explain(say("play-two-damage-steps"), *first)
    return first


@as_it_ends("end_of_combat", "510.4")
def first_strikes_are_forgotten(play: Play) -> None:
    play.note(STRUCK_FIRST, None)


@turn_based("combat_damage", "510.2", "510.1", "120.2a", "703.4m")
def combat_damage_is_dealt(play: Play, declared: Sequence[Action]) -> None:
    if not play.board.in_combat:
        return
    play.heed(Topic.DAMAGE_ASSIGNMENT, about=play.board.in_combat)
    stated = {each.source: each for each in declared if isinstance(each, AssignDamage)}
    strikers = first_strikers_get_a_step_of_their_own(play)
    assigned: Counter[str] = Counter()
    events = []
    # What tramples may count on the damage of all the others (702.19b), so it assigns last.
    for name in sorted(
        play.board.in_combat if strikers is None else strikers, key=lambda each: _may_trample(play, each)
    ):
        if name in stated:
            must_be_legal(play, play.game, stated[name], name, claim=claim_of(play.game, stated[name]))
        shares = (
            tuple(stated[name].to.items())
            if name in stated
            else creature_assigns_its_damage(play, name, assigned) or ()
        )
        for recipient, amount in shares:
            assigned[recipient] += amount + (
                _DEATHTOUCH if amount and play.board.has(name, "deathtouch") is True else 0
            )
            who = play.game.objects[name].controller
            events.append(
                Event.of(kind=Kind.DAMAGE, what=recipient, who=who, by=name, amount=amount, tags=tagged("combat"))
            )
    if events := [each for each in events if each.amount]:
        play.explain(say("play-combat-damage-at-once"), *(each.what for each in events))
    happen(play, events)


def _may_trample(play: Play, name: str) -> bool:
    return any(play.board.has(name, each) is not False for each in ("trample", "trample over planeswalkers"))


def _lethal(play: Play, board: Board, source: str, name: str, assigned: Counter[str]) -> int:
    found = board[name]
    left = max(0, play.known(found.toughness) - found.object.damage - assigned[name])
    return min(left, 1) if play.sure(board.has(source, "deathtouch")) else left


def _divisions(total: int, least: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """With at least so much for each, the last getting the most first."""
    if len(least) == 1:
        yield (total,)
        return
    for share in range(least[0], total - sum(least[1:]) + 1):
        yield from ((share, *rest) for rest in _divisions(total - share, least[1:]))


def _among(total: int, lethal: Sequence[int], *, in_order: bool) -> Iterator[tuple[int, ...]]:
    """Lethal damage to each in turn comes first. Before 2024, only one could be left hurt but alive."""
    plain, left = [], total
    for amount in lethal[:-1]:
        plain.append(min(amount, left))
        left -= plain[-1]
    yield (*plain, left)
    for shares in _divisions(total, [0] * len(lethal)):
        if not in_order or sum(0 < share < enough for share, enough in zip(shares, lethal, strict=True)) <= 1:
            yield shares


@procedure(
    "510.1a", "510.1b", "510.1c", "510.1d", "702.19b", "702.19c", "702.19d", "509.1h", "702.19f", "702.19g", "506.4b"
)
def creature_assigns_its_damage(play: Play, name: str, assigned: Counter[str]) -> Shares:
    board, found = play.board, play.game.objects[name]
    amount, grounds = combat_damage_of(board, name)
    if (total := play.known(amount)) <= 0:
        return ()
    foes = [each for each in (*found.blocking, *board.blockers_of(name)) if each in board.objects]
    target = found.attacking if found.attacking in (*board.objects, *play.game.table.playing) else None
    play.explain(say("play-assigns-its-power", card=found.label, amount=total), name, target, *foes, given=grounds)
    over_walkers = play.sure(board.has(name, "trample over planeswalkers"))
    if over_walkers and found.attacking and target is None:
        play.lacks(say("turns-tramples-over-whom", card=found.label))
    tramples = target is not None and (over_walkers or play.sure(board.has(name, "trample")))
    if found.blocked and not (foes or tramples):
        play.tell(say("play-stays-blocked", card=found.label), name, target, rule="509.1h", weight=Weight.EXCEPTION)
        play.explain(say("play-no-blocker-left", card=found.label), name, target, rule="510.1c")
    lethal = (
        [_lethal(play, board, name, each, assigned) for each in foes]
        if len(foes) + tramples > 1
        else [total] * len(foes)
    )
    options = list(
        islice(
            _assignments(
                play, name, total, dict(zip(foes, lethal, strict=True)), target, tramples, over_walkers, assigned
            ),
            MOST_OPTIONS + 1,
        )
    )

    def worded(shares: Shares) -> Sayable:
        return listed(say("summary-share", amount=share, recipient=play.label(each)) for each, share in shares)

    options = list(dict.fromkeys(tuple(pair for pair in each if pair[1]) for each in options))
    shares = (
        play.choose(
            banding_changes_who_assigns(play, name, foes) or found.controller,
            "combat-damage",
            options,
            ordinary=0,
            label=worded,
            open_ended=len(options) >= MOST_OPTIONS,
            about=name,
        )
        if options
        else ()
    )
    if found.blocked and tramples:
        told = say("play-tramples", card=found.label, shares=worded(shares))
        play.tell(
            told,
            name,
            target,
            *foes,
            rule="702.19b" if foes else "702.19d",
            weight=Weight.IN_DOUBT,
            given=grounds_of(play.game, name, "trample"),
        )
    elif len(foes) > 1:
        play.tell(
            say("play-divides-damage", card=found.label, shares=worded(shares)),
            name,
            *foes,
            rule="510.1d" if found.blocking else "510.1c",
            weight=Weight.BASIC,
        )
    return shares


def _assignments(
    play: Play,
    name: str,
    total: int,
    lethal: dict[str, int],
    target: str | None,
    tramples: bool,
    over_walkers: bool,
    assigned: Counter[str],
) -> Iterator[Shares]:
    board, found = play.board, play.game.objects[name]
    beyond = {target: 0} if target else {}
    if over_walkers and target in board.objects and board[target].is_a("planeswalker") is True:
        loyalty = board[target].object.counters.get("loyalty", 0) - assigned[target] % _DEATHTOUCH
        beyond = {target: max(0, loyalty), board[target].object.controller: 0}
    if target and not (found.blocked or lethal):
        lethal, tramples = {}, True
    if tramples:
        for reach in (lethal | beyond, *([lethal | {target: 0}] if len(beyond) > 1 and target else [])):
            if sum(reach.values()) <= total:
                yield from (
                    tuple(zip(reach, shares, strict=True)) for shares in _divisions(total, list(reach.values()))
                )
    if lethal:
        in_order = play.game.edition < FREE_DIVISION_SINCE
        yield from (
            tuple(zip(lethal, shares, strict=True))
            for shares in _among(total, list(lethal.values()), in_order=in_order)
        )
    if (
        target
        and found.blocked
        and any(
            each.effect.how == "as though unblocked" and play.sure(truth)
            for each, truth in board.affecting(Assigns, name)
        )
    ):
        yield ((target, total),)


@procedure("702.22a", "702.22j", "702.22k", "702.22m")
def banding_changes_who_assigns(play: Play, name: str, foes: Sequence[str]) -> str | None:
    """The controller of a creature with banding that it blocks, or is blocked by."""
    banding = next((each for each in foes if play.sure(play.board.has(each, "banding"))), None)
    if banding is None:
        return None
    player = play.game.objects[banding].controller
    rule = "702.22k" if play.game.objects[name].blocking else "702.22j"
    told = say("turns-banding-assigns", card=play.label(name), other=play.label(banding), player=player)
    play.explain(told, name, *foes, rule=rule, weight=Weight.EXCEPTION)
    return player
