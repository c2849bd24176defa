"""Whether the chosen targets are what the text asks for (115)."""

from collections.abc import Iterator, Sequence

from kb.game.layers import Number, Unknown, View, board_of, both, grounds_of_term, needs
from kb.game.state import Game
from kb.legality.casting.moments import blockers_are_declared
from kb.legality.casting.targetability import Aim, barriers
from kb.legality.casting.undescribed import FITS_ITS_TEXT
from kb.legality.casting.wording import IN_ZONE
from kb.legality.misfit import WithTheMisfit
from kb.legality.wording import as_printed
from kb.oracle.programs import GROUP, Slot
from kb.oracle.terms import ALWAYS, Not, State, Variable
from kb.oracle.walking import walk
from kb.rulings.findings import Finding, Findings, Status, Weight, assumed, holds, undecided, violated
from kb.rulings.registry import predicate
from ontology.messages import Sayable, say
from ontology.values import replace

# The targets of each slot in turn.
Split = tuple[tuple[str, ...], ...]

_FIRST_WITH_ANY_TARGET = "2018-04-27"
_ANY_TARGET = say("target-any-target")


def view_of(game: Game, aim: Aim, slot: Slot) -> View:
    view = View(aim.player, aim.source, x=aim.x, memory=aim.memory)
    if slot.x is Variable.X:
        return view
    x = board_of(game).amount(slot.x, view)
    return replace(view, x=None if isinstance(x, Unknown) else x)


def bounds_of(game: Game, aim: Aim, slot: Slot) -> tuple[Number, Number | None]:
    board, view = board_of(game), view_of(game, aim, slot)
    least = 0 if slot.for_each else board.amount(slot.least, view)
    return least, None if slot.most is None else board.amount(slot.most, view)


def is_legal(findings: Sequence[Finding]) -> bool:
    return all(each.status not in (Status.VIOLATED, Status.UNDECIDED) for each in findings)


def target_findings(game: Game, aim: Aim, slot: Slot, target: str) -> list[Finding]:
    """All that bears on one target in one slot, but for range of influence."""
    found = barriers(game, aim, target)
    if {each.rule for each in found if each.status is Status.VIOLATED} - {"601.2c"}:
        found += illegal_target_stops_the_action(game, target)
    return found + target_fits_its_description(game, aim, slot, target)


@predicate("601.2c")
def illegal_target_stops_the_action(game: Game, target: str) -> Findings:
    label = game.label(target)
    yield violated(say("target-so-not-chosen", card=label))


@predicate("601.2c", "115.1a", "115.1c", "303.4a", "115.2", "115.4", "115.5")
def target_fits_its_description(game: Game, aim: Aim, slot: Slot, target: str) -> Findings:
    board, label, source = board_of(game), game.label(target), game.label(aim.source)
    if target == aim.source and aim.is_spell:
        yield violated(say("target-itself", card=label), rule="115.5")
        return
    if slot.filter is ALWAYS:
        yield assumed(FITS_ITS_TEXT)
        return
    fits = board.matches(slot.filter, target, view_of(game, aim, slot))
    if slot.other_than == "source" and target == aim.source:
        fits = False
    if Not(State.BLOCKED) in walk(slot.filter):
        fits = both(fits, blockers_are_declared(game))
    asked = as_printed(slot.text, board[aim.source].object)
    asks = say("target-asks-for", card=source, asked=asked)
    rule = "115.1c" if not aim.is_spell else "303.4a" if slot.text.startswith("enchant ") else "115.1a"
    given = grounds_of_term(game, slot.filter, target)
    if isinstance(fits, Unknown):
        yield from needs(fits)
    elif not fits:
        unfit = say("target-does-not-fit", card=label, asked=asked)
        misfit = WithTheMisfit(unfit, board, slot.filter, target, view_of(game, aim, slot))
        yield violated(say("legality-sentence", clause=misfit), given=given)
        yield violated(asks, rule=rule)
        yield from _why_not(game, slot, target)
    elif slot.unsure:
        words = as_printed(slot.unsure, board[aim.source].object)
        yield undecided(say("target-whether-it-fits", card=label, words=words))
    else:
        because = say("target-fits", card=label)
        yield holds(asks, rule=rule)
        since = say("target-since-fits", card=label, asked=asked)
        yield holds(because, weight=Weight.BASIC, since=since, given=given)
        # Before there was "any target", such spells couldn't target planeswalkers: the rule's absence must show.
        if slot.is_any_target and target in game.objects and board[target].is_a("creature") is not True:
            yield holds(_ANY_TARGET, rule="115.4")


def _why_not(game: Game, slot: Slot, target: str) -> Findings:
    found = game.objects.get(target)
    if (
        found is not None
        and found.zone != "battlefield"
        and not any(part in (State.CARD, State.SPELL) for part in walk(slot.filter))
    ):
        where = IN_ZONE[found.zone]
        because = say("target-only-permanents", card=found.label, where=where)
        yield violated(because, rule="115.2")
    elif slot.is_any_target and game.edition >= _FIRST_WITH_ANY_TARGET:
        yield violated(_ANY_TARGET, rule="115.4")


def holder_of(game: Game, target: str) -> str | Unknown:
    if target in game.players:
        return target
    found = board_of(game)[target]
    return found.controller if found.object.zone in ("battlefield", "stack") else found.object.owner


@predicate("601.2c", "115.3")
def targets_go_together(game: Game, aim: Aim, slots: Sequence[Slot], split: Split) -> Findings:
    for place, (slot, chosen) in enumerate(zip(slots, split, strict=True)):
        asked = as_printed(slot.text, board_of(game)[aim.source].object)
        unmet = say("target-together-unfit", asked=asked)
        earlier = [target for before in split[:place] for target in before]
        if len(set(chosen)) < len(chosen) and slot.filter is not ALWAYS:
            because = say("target-twice", asked=asked)
            yield violated(because, rule="115.3")
            yield violated(unmet)
        elif slot.other_than == "earlier" and not set(chosen).isdisjoint(earlier):
            yield from _repeated(slots[:place], split[:place], chosen, unmet)
        elif chosen and (slot.together or slot.of_that_player or slot.for_each):
            yield from _by_player(game, aim, slot, chosen, earlier, unmet)
        elif slot.for_each and slot.least:
            yield undecided(_ONE_FOR_EACH)
        if chosen and slot.group is not None:
            view = view_of(game, aim, slot)
            fits = board_of(game).holds(slot.group, replace(view, memory=view.memory.updated({GROUP.key: chosen})))
            yield from needs(fits) if isinstance(fits, Unknown) else [] if fits else [violated(unmet)]


_ONE_FOR_EACH = say("target-one-for-each")
_WHICH_OTHER = say("target-which-other")
_WHICH_OPPONENT = say("target-which-opponent")
_WHICH_PLAYER = say("target-which-player")


def _repeated(slots: Sequence[Slot], split: Split, chosen: tuple[str, ...], unmet: Sayable) -> Findings:
    is_plain = not set(chosen).isdisjoint(split[-1]) or all(slot.other_than for slot in slots[1:])
    yield violated(unmet) if is_plain else undecided(_WHICH_OTHER)


def _by_player(
    game: Game, aim: Aim, slot: Slot, chosen: tuple[str, ...], earlier: list[str], unmet: Sayable
) -> Findings:
    holders = [holder_of(game, target) for target in (*chosen, *(earlier[-1:] if slot.of_that_player else ()))]
    names = [holder for holder in holders if isinstance(holder, str)]
    if len(names) < len(holders):
        yield from (need for holder in holders if isinstance(holder, Unknown) for need in needs(holder))
    elif slot.of_that_player and not earlier:
        yield undecided(_WHICH_PLAYER)
    elif slot.of_that_player or slot.together == "one player's":
        yield from [violated(unmet)] if len(set(names)) > 1 else []
    elif slot.together == "perhaps one player's":
        yield from [undecided(_WHICH_OPPONENT)] if len(set(names)) > 1 else []
    elif len(set(names)) < len(names):
        yield violated(unmet)
    elif slot.for_each:
        players = board_of(game).select(slot.for_each, View(aim.player, aim.source))
        if not players.keys() >= set(names):
            yield violated(unmet)
        elif slot.least and len(names) < len(players):
            yield undecided(_ONE_FOR_EACH)


def splits_of(targets: tuple[str, ...], bounds: Sequence[tuple[int, int | None]]) -> Iterator[Split]:
    """Each way to deal the targets out to the slots, in order."""
    if not bounds:
        yield from [()] if not targets else []
        return
    (least, most), *rest = bounds
    spare = len(targets) - sum(fewest for fewest, _ in rest)
    room = len(targets) if any(most is None for _, most in rest) else sum(most or 0 for _, most in rest)
    for count in reversed(range(max(least, len(targets) - room), min(spare, spare if most is None else most) + 1)):
        for later in splits_of(targets[count:], rest):
            yield (targets[:count], *later)
