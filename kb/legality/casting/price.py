"""The total mana cost to cast a card now, in the plainest way that is open (601.2f)."""

from collections.abc import Iterator, Sequence
from itertools import chain

from kb.game.layers import board_of, needs
from kb.game.objects import GameObject
from kb.game.requests.stories import Query
from kb.game.state import Game
from kb.legality.casting.keyword_methods import method_of
from kb.legality.casting.mana_means import Bill, bill_for
from kb.legality.casting.paying import total_cost_is_determined
from kb.legality.casting.proposals import Method, SpellProposal
from kb.legality.casting.spell_forms import forms_of, on_the_stack
from kb.legality.casting.total_cost import Change, changes_to, cost_to_pay, optional_costs
from kb.legality.casting.ways_to_cast import as_declared, program_of_spell, ways_to_cast
from kb.oracle.casting.costs import Mana, Part, Unknowable
from kb.oracle.casting.ways import CastsBy, own_effects
from kb.oracle.mana_costs import ManaCost, ManaSymbol
from kb.rulings.findings import Finding, Findings, supports, undecided, unread
from kb.rulings.needs import missing_fact, unread_sentence
from kb.rulings.registry import credited
from ontology.messages import say, term
from ontology.values import replace

_ORDER = "CWUBRG"
Price = tuple[str | None, list[Finding]]


def price_of(before: Game, card: GameObject, player: str, query: Query) -> Price:
    """Generic mana first, then in WUBRG order. None where there is no such cost, or no such way to cast it."""
    if (proposed := _proposed(before, card, player, query)) is None:
        return None, []
    game, proposal = proposed
    parts, changes = cost_to_pay(game, proposal)[0], changes_to(game, proposal)
    symbols = [symbol for part in parts if isinstance(part, Mana) for symbol in part.cost.symbols]
    is_payable = board_of(game)[card.id].mana_cost != ManaCost() or any(each.instead for each in proposal.methods)
    if not is_payable or not (symbols or proposal.methods):
        return None, []
    if gaps := list(_gaps(game, proposal, parts)):
        return None, gaps
    bill, hoped = (bill_for(game, proposal, parts, changes, hopeful) for hopeful in (False, True))
    if str(bill) != str(hoped):
        return None, [each for doubt in bill.doubts for each in needs(doubt)]
    variable = "".join(str(symbol) for symbol in symbols if symbol.is_variable and proposal.x is None)
    if variable and (bill.generic_discount > bill.generic or bill.least > bill.generic + len(bill.symbols)):
        return None, [undecided(missing_fact(say("layers-which-x", card=card.label), field="x"))]
    bill.symbols.sort(key=symbol_order)
    total = variable + (str(bill).removeprefix("{0}") if variable else str(bill))
    return total, [*_rules_behind(bill, changes), *total_cost_is_determined(bill, parts, changes)]


def _proposed(before: Game, card: GameObject, player: str, query: Query) -> tuple[Game, SpellProposal] | None:
    """The query's `method` is a way to cast it, or else an optional cost."""
    word, targets = (query.method or "").lower(), query.targets
    forms = list(forms_of(card, has_targets=bool(targets)))
    form = next((each for each in forms if word and each.method and each.method.keyword == word), forms[0])
    game = on_the_stack(before, card, player, form, x=query.x, targets=targets)
    costs = (force.effect for force in optional_costs(game, before, card.id))
    optional = tuple(each for each in costs if word and word in (each.name, "multikicker" * each.repeats))[:1]
    ways = (each for each in ways_to_cast(game, before, card, form) if optional or not word or _is_by(each, word))
    if (methods := next(chain(ways, _ways_supposed(game, card, word)), None)) is None and word:
        return None
    proposal = SpellProposal(
        player=player,
        source=card.id,
        before=before,
        program=program_of_spell(game, card),
        targets=targets,
        x=query.x,
        modes=query.modes or (),
        optional=optional,
        methods=methods or (),
    )
    return as_declared(game, proposal)


def _ways_supposed(game: Game, card: GameObject, keyword: str) -> Iterator[tuple[Method]]:
    """To ask what a miracle costs is to suppose that it was just drawn."""
    own = (way for held in board_of(game)[card.id].abilities for way in own_effects(held.ability, CastsBy))
    for way in (each for each in own if each.keyword == keyword and (each.after or each.only_if is not None)):
        yield (replace(method_of(way), assuming=(say("pay-way-supposed", card=card.label, keyword=term(keyword)),)),)


def _gaps(game: Game, proposal: SpellProposal, parts: Sequence[Part]) -> Findings:
    """What would add to the cost, and can't be told."""
    for part in (each for each in parts if isinstance(each, Unknowable)):
        yield unread(unread_sentence(proposal.label, part.text))
    choice = proposal.program.choice
    if choice and not proposal.modes and not choice.by_worth and any(mode.cost for mode in choice.modes):
        yield undecided(missing_fact(say("pay-which-modes", card=proposal.label), field="modes"))


def _rules_behind(bill: Bill, changes: Sequence[Change]) -> Findings:
    proposal, applied = bill.proposal, [each for each in changes if each.applies is True]
    for method in (each for each in proposal.methods if each.instead is not None):
        told = say("pay-instead-of-mana-cost", card=proposal.label)
        yield credited(supports(told, rule=method.rule, assuming=method.assuming))
        if applied or bill.least:
            yield credited(supports(say("pay-changes-apply-to-alternative"), rule="118.9d"))
    if bill.generic_discount and bill.symbols:
        yield credited(supports(say("pay-only-generic-is-reduced"), rule="118.7a"))


def _is_by(methods: tuple[Method, ...], word: str) -> bool:
    if word == "alternative":
        return any(each.instead is not None and each.manner is not None for each in methods)
    return any(word == each.keyword for each in methods)


def symbol_order(symbol: ManaSymbol) -> int:
    return min((_ORDER.index(half) for half in symbol.halves if half in _ORDER), default=-1)
