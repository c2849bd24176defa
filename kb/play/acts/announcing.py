"""The choices that are made as a spell or an ability is proposed: X, modes and targets (601.2b-d)."""

from collections.abc import Sequence
from typing import NamedTuple

from kb.game.objects import Aimed, GameObject
from kb.game.state import Game
from kb.oracle.casting.costs import Cost, Mana
from kb.oracle.programs import Program
from kb.play.performing.players import life_total
from kb.play.play import IllegalError, Play
from kb.play.stack import choose_modes, must_be_read
from kb.play.targeting import Placed, as_stated, choose_targets, division_is_announced
from kb.rulings.findings import violated
from kb.rulings.registry import credited
from ontology.messages import say

_MOST_X = 20


class Announced(NamedTuple):
    """What a story's step states. None is left to the player."""

    targets: tuple[str, ...] | None = None
    x: int | None = None
    modes: tuple[int, ...] | None = None
    # The keyword by which a spell is cast.
    keyword: str = ""


UNSTATED = Announced()


def choose_x(play: Play, player: str, about: str, cost: Cost, limit: int | None = None) -> int:
    """From the smallest up. Only mana that isn't stated is without a bound."""
    game = play.game
    if any(isinstance(part, Mana) and part.cost.has_x for option in cost for part in option):
        pool = game.players[player].mana
        most = (
            None if pool is None else pool.count("{") + sum(each.controller == player for each in game.objects.values())
        )
    else:
        counters = sum(game.players[player].counters.values())
        counters += sum(count for each in game.objects.values() for count in each.counters.values())
        most = max(life_total(play, player), counters, len(game.objects))
    most = min((each for each in (most, limit) if each is not None), default=None)
    is_open = most is None or most > 4 * _MOST_X
    return play.choose(player, "x", range(1 + (_MOST_X if is_open else most or 0)), open_ended=is_open, about=about)


def modes_for(
    play: Play, game: Game, item: GameObject, program: Program, stated: Announced, *, entwined: bool = False
) -> tuple[int, ...]:
    """Where none can be chosen, the first are taken, so that the ruling says why they can't."""
    if program.targeting.unread:
        must_be_read(play, item, program)
    modes = stated.modes if stated.modes is not None else choose_modes(play, game, item, program, entwined=entwined)
    return (
        modes
        if modes is not None
        else tuple(range(1, max(program.choice.counts.start if program.choice else 1, 1) + 1))
    )


def aims_for(
    play: Play, game: Game, item: GameObject, slots: Sequence[Placed], stated: Announced
) -> tuple[Aimed, ...] | None:
    """None where the targets don't fill the slots, which the ruling then explains."""
    return (
        choose_targets(play, game, item, slots)
        if stated.targets is None
        else as_stated(play, game, item, slots, stated.targets)
    )


def divided(play: Play, game: Game, item: GameObject, aims: tuple[Aimed, ...] | None) -> tuple[Aimed, ...]:
    if aims is None or (shared := division_is_announced(play, game, item, aims)) is None:
        raise IllegalError(
            [credited(violated(say("play-targets-do-not-fit", card=item.label), rule="601.2d" if aims else "601.2c"))]
        )
    return shared
