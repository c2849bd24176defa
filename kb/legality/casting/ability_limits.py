"""What prohibits activating an ability (602.5): effects, and summoning sickness."""

from kb.game.layers import Unknown, board_of, both, grounds_of, grounds_of_effect, needs
from kb.game.state import Game
from kb.game.table.turns import natural_turn
from kb.legality.casting.proposals import AbilityProposal
from kb.legality.casting.spell_tests import is_about_the_ability
from kb.legality.casting.wording import citing
from kb.oracle.casting.costs import TapSymbol
from kb.oracle.casting.effects import ActivatesAsThoughHaste, CantActivate, CantBeActivated
from kb.rulings.findings import Finding, Findings, assumed, holds, violated
from kb.rulings.registry import predicate
from kb.rulings.words import Words


@predicate("602.5", on=AbilityProposal)
def no_effect_forbids_the_ability(game: Game, proposal: AbilityProposal) -> Findings:
    board, label = board_of(game), proposal.label
    for kind, subject in ((CantActivate, proposal.player), (CantBeActivated, proposal.source)):
        for force in board.in_force(kind):
            about = is_about_the_ability(game, proposal, force, force.effect.abilities)  # type: ignore[attr-defined]
            forbidden = both(force.applies_to(board, subject), about)
            assuming = natural_turn(game) if force.condition else []
            if isinstance(forbidden, Unknown):
                yield from needs(forbidden)
            elif forbidden:
                en, ru = f"This ability of {label} can't be activated", f"Эту способность «{label}» активировать нельзя"
                given = grounds_of_effect(game, force, proposal.source)
                yield violated(citing(force, en, ru), given=given, assuming=assuming)
            else:
                because = citing(force, "This doesn't stop the ability", "Это не мешает активировать способность")
                yield holds(because, assuming=assuming)


@predicate("302.6", "602.5a", on=AbilityProposal)
def summoning_sick_creature_cant_tap_for_its_ability(game: Game, proposal: AbilityProposal) -> Findings:
    found, label = board_of(game)[proposal.source], proposal.label
    is_creature = found.is_a("creature")
    if is_creature is False or found.object.zone != "battlefield":
        return
    if not all(any(isinstance(part, TapSymbol) for part in option) for option in proposal.ability.cost):
        if found.summoning_sick and is_creature is True:
            yield holds(
                Words(
                    "The cost has no {T} or {Q}, so summoning sickness doesn't matter.",
                    "В стоимости нет {T} или {Q}, поэтому «болезнь вызова» не мешает.",
                )
            )
    elif not found.summoning_sick:
        if not found.object.states("summoning_sick"):
            yield assumed(Words(f"{label} isn't summoning sick.", f"У «{label}» нет «болезни вызова»."))
    elif isinstance(is_creature, Unknown):
        yield from needs(is_creature)
    else:
        because = Words(
            f"{label} hasn't been under its controller's control since their turn began.",
            f"«{label}» не находится под контролем игрока непрерывно с начала его хода.",
        )
        yield violated(because, given=grounds_of(game, proposal.source, "creature"))
        symbol = Words(
            "Such a creature's abilities with {T} or {Q} can't be activated.",
            "Способности такого существа с {T} или {Q} активировать нельзя.",
        )
        yield violated(symbol, rule="602.5a")


@predicate("702.10c", on=AbilityProposal, overrides=summoning_sick_creature_cant_tap_for_its_ability)
def haste_lets_it_tap_for_its_ability(game: Game, proposal: AbilityProposal) -> Findings:
    board, label = board_of(game), proposal.label
    taps = any(isinstance(part, TapSymbol) for option in proposal.ability.cost for part in option)
    if not (taps and board[proposal.source].summoning_sick):
        return
    haste = board.has(proposal.source, "haste")
    if haste is True:
        because = Words(f"{label} has haste.", f"У «{label}» есть Ускорение.")
        yield holds(because, given=grounds_of(game, proposal.source, "haste"))
        return
    doubts: list[Finding] = needs(haste) if isinstance(haste, Unknown) else []
    for force, applies in board.affecting(ActivatesAsThoughHaste, proposal.player):
        truth = both(applies, is_about_the_ability(game, proposal, force, force.effect.abilities))
        if truth is True:
            yield holds(citing(force, f"{label} acts as though it had haste", f"«{label}» действует как с Ускорением"))
            return
        doubts += needs(truth) if isinstance(truth, Unknown) else []
    yield from doubts
