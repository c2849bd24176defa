"""The total mana cost to cast a card now, in the plainest way that is open (601.2f)."""

from kb.game.layers import needs
from kb.game.objects import GameObject
from kb.game.state import Game
from kb.legality.casting.mana_means import bill_for
from kb.legality.casting.paying import total_cost_is_determined
from kb.legality.casting.proposals import Method, SpellProposal
from kb.legality.casting.spell_forms import forms_of, on_the_stack
from kb.legality.casting.total_cost import changes_to, cost_to_pay
from kb.legality.casting.ways_to_cast import program_of_spell, ways_to_cast
from kb.oracle.casting.costs import Mana
from kb.oracle.mana_costs import ManaSymbol
from kb.rulings.findings import Finding

_ORDER = "CWUBRG"


def price_of(
    before: Game, card: GameObject, player: str, method: str | None = None
) -> tuple[str | None, list[Finding]]:
    """Generic mana first, then in WUBRG order. None for a card with no mana cost."""
    forms = list(forms_of(card, has_targets=False))
    form = next((each for each in forms if method and each.method and each.method.keyword == method), forms[0])
    game = on_the_stack(before, card, player, form)
    ways = (each for each in ways_to_cast(game, before, card, form) if method is None or _is_by(each, method))
    if not (methods := next(ways, ())) and method:
        return None, []
    proposal = SpellProposal(
        player=player,
        source=card.id,
        before=before,
        program=program_of_spell(game, card),
        targets=None,
        x=None,
        methods=methods,
    )
    parts, changes = cost_to_pay(game, proposal)[0], changes_to(game, proposal)
    symbols = [symbol for part in parts if isinstance(part, Mana) for symbol in part.cost.symbols]
    if not symbols and not any(method.instead for method in methods):
        return None, []
    bill, hoped = (bill_for(game, proposal, parts, changes, hopeful) for hopeful in (False, True))
    if str(bill) != str(hoped):
        return None, [each for doubt in bill.doubts for each in needs(doubt)]
    bill.symbols.sort(key=symbol_order)
    variable = "".join(str(symbol) for symbol in symbols if symbol.is_variable)
    return variable + (str(bill).removeprefix("{0}") if variable else str(bill)), total_cost_is_determined(
        bill, parts, changes
    )


def _is_by(methods: tuple[Method, ...], word: str) -> bool:
    return any(word == (each.keyword or ("alternative" if each.instead is not None else "")) for each in methods)


def symbol_order(symbol: ManaSymbol) -> int:
    return min((_ORDER.index(half) for half in symbol.halves if half in _ORDER), default=-1)
