"""Which mana is spent where the player has any that they need. It is a choice only so far as a card asks about it."""

from itertools import combinations_with_replacement, islice, product

from kb.game.layers.measures.casting import measure_of
from kb.oracle.casting.mana_spent import measures_of_mana
from kb.oracle.events import Kind
from kb.oracle.mana_costs import ManaCost, ManaSymbol
from kb.play.frames import Frame
from kb.play.play import Play

_MOST_FREE = 6
# Of the types that a card asks about, each can be had or not; the order makes the plainest payment come first.
_TYPES = "CWUBRG"


def _asked_about(play: Play, spell: str) -> list[str]:
    if spell not in play.game.objects or play.game.objects[spell].zone != "stack":
        return []
    own = (measure for held in play.board[spell].abilities for measure in measures_of_mana(held.ability))
    others = (
        measure
        for watcher, _ in play.board.watching.get(Kind.CAST, ())
        for measure in measures_of_mana(watcher.ability)
    )
    return sorted({*own, *others} - {""})


def mana_that_is_spent(play: Play, frame: Frame, cost: ManaCost, count: int, *, as_printed: bool) -> str:
    """`count` letters, with "?" for a type that nothing asks about. `as_printed`: mana pays every colored symbol."""
    if not (measures := _asked_about(play, frame.source or "")):
        return "?" * count
    symbols = [each for each in cost.symbols if each.generic is None][:count] if as_printed else []
    fixed = {"".join(sorted(each)) for each in islice(product(*(_letters(each) for each in symbols)), 512)}
    free = count - len(symbols)
    mixes = ("".join(each) for each in combinations_with_replacement(_TYPES, min(free, _MOST_FREE)))
    rests = [mix + mix[-1:] * (free - _MOST_FREE) for mix in mixes]
    options: dict[tuple[int, ...], str] = {}
    for letters in (first + rest for first in sorted(fixed) for rest in rests):
        options.setdefault(tuple(measure_of(letters, each) for each in measures), letters)
    return play.choose(frame.actor, "mana", list(options.values()), about=frame.source)


def _letters(symbol: ManaSymbol) -> list[str]:
    return [half for half in symbol.halves if half in _TYPES] or list(_TYPES)
