"""The choices that a request leaves out, to be tried in turn: modes and the value of X (601.2b)."""

from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement

from kb.game.layers import Unknown, board_of
from kb.game.state import Game
from kb.oracle.programs import Program
from ontology.messages import Sayable, listed, say

# Beyond the targets' own numbers, enough for any effect that looks at a spell's mana value.
_SMALL_VALUES = range(9)


def mode_choices(program: Program, stated: tuple[int, ...] | None) -> Iterator[tuple[int, ...]]:
    choice = program.choice
    if stated is not None or choice is None:
        yield stated or ()
        return
    pick = combinations_with_replacement if choice.repeats else combinations
    most = max(choice.counts.stop, (choice.instead or choice.counts).stop, len(choice.modes) + 1)
    for count in (*range(max(choice.counts.start, 1), most), *([0] if 0 in choice.counts else [])):
        if count in choice.counts or not choice.by_worth:
            yield from pick(range(1, len(choice.modes) + 1), count)


def x_choices(game: Game, stated: int | None, targets: tuple[str, ...], *, has_x: bool) -> Iterator[int | None]:
    if stated is not None or not has_x:
        yield stated
        return
    yield from _SMALL_VALUES
    board = board_of(game)
    aimed_at = [board[target] for target in targets or game.objects if target in game.objects]
    numbers = [number for each in aimed_at for number in (each.mana_value, each.power, each.toughness)]
    known = {number for number in numbers if number is not None and not isinstance(number, Unknown)}
    yield from sorted(number for number in known | {len(targets)} if number >= len(_SMALL_VALUES))


def choices_assumed(
    x: int | None, modes: tuple[int, ...], *, x_stated: bool, modes_stated: bool
) -> tuple[Sayable, ...]:
    facts = []
    if x is not None and not x_stated:
        facts.append(say("cast-assumed-x", x=x))
    if modes and not modes_stated:
        numbers = listed(map(str, modes))
        facts.append(say("cast-assumed-modes", numbers=numbers))
    return tuple(facts)
