"""Casting a spell (601.2): it is legal if any permitted way of casting it is."""

from collections.abc import Iterator
from dataclasses import replace

from kb.game.layers import Held, Truth, board_of, both, negated, some
from kb.game.requests.casting import Cast
from kb.game.state import Game, GameObject
from kb.game.usage import is_used
from kb.legality.casting.choices import choices_assumed, mode_choices, x_choices
from kb.legality.casting.keyword_methods import keyword_methods
from kb.legality.casting.proposals import UPGRADES, Attempt, Method, SpellProposal, best_of
from kb.legality.casting.spell_forms import Form, forms_of, on_the_stack
from kb.legality.casting.spell_tests import is_about_the_spell, on_top
from kb.legality.casting.total_cost import optional_costs
from kb.legality.casting.undescribed import ANY_TARGETS, is_undescribed
from kb.legality.casting.wording import NOT_YET_USED
from kb.oracle.abilities import Keyword
from kb.oracle.casting.effects import MayCast
from kb.oracle.changes import GainAbilities, LoseAbilities
from kb.oracle.programs import Program
from kb.oracle.reading import has_x_in_a_cost, spell_program
from kb.rulings.findings import Findings, Status, as_answer, supports
from kb.rulings.registry import predicate
from ontology.messages import as_card, say

_NO_OBSTACLE = (Status.HOLDS, Status.SUPPORTS, Status.ASSUMED)


@predicate("601.2", on=Cast)
def spell_is_cast_in_some_permitted_way(game: Game, cast: Cast) -> Findings:
    findings = list(best_of(attempts_to_cast(game, cast)))
    yield from findings
    if findings and all(each.status in _NO_OBSTACLE or each.overridden for each in findings):
        yield supports(as_answer(say("cast-every-step")))


def has_x(card: GameObject) -> bool:
    return card.match.card is not None and any(map(has_x_in_a_cost, card.match.card.faces))


def attempts_to_cast(before: Game, cast: Cast) -> Iterator[Attempt]:
    card = before.objects[cast.object]
    targets = cast.targets if cast.states("targets") else None
    for x in x_choices(before, cast.x, cast.targets, has_x=has_x(card)):
        for place, form in enumerate(forms_of(card, has_targets=bool(targets))):
            game = on_the_stack(before, card, cast.player, form, x=x, targets=targets)
            program = program_of_spell(game, card)
            upgrades = program.choice and program.choice.instead and not program.choice.condition
            upgrades = upgrades or any(part.upgraded is not None for part in program.every_part)
            offered = [(each,) for each in optional_costs(game, card.id) if each.name in UPGRADES] if upgrades else []
            for methods in ways_to_cast(game, before, card, form):
                for optional in ((), *offered):
                    for modes in mode_choices(program, cast.modes):
                        facts = choices_assumed(x, modes, x_stated=cast.states("x"), modes_stated=cast.states("modes"))
                        proposal = SpellProposal(
                            player=cast.player,
                            source=card.id,
                            before=before,
                            program=program,
                            targets=targets,
                            x=x,
                            modes=modes,
                            optional=optional,
                            methods=methods,
                            assuming=facts,
                        )
                        way = (place, tuple(method.name for method in methods), bool(optional), modes)
                        yield Attempt(game, proposal, way)


def program_of_spell(game: Game, card: GameObject) -> Program:
    if is_undescribed(card) and board_of(game)[card.id].is_a("creature") is not True:
        return ANY_TARGETS
    return spell_program(tuple(held.ability for held in board_of(game)[card.id].abilities))


def ways_to_cast(game: Game, before: Game, card: GameObject, form: Form) -> Iterator[tuple[Method, ...]]:
    """A permission for the zone, where one is needed, and at most one alternative cost (118.9a)."""
    fixed = (form.method,) if form.method else ()
    if card.zone == "hand":
        yield fixed
    methods = [method for method in _methods(game, before, card) if method.available is not False]
    bases = [(*fixed, method) for method in methods if method.opens and card.zone != "hand"]
    if not bases or card.zone == "command" or any(method.opens for method in fixed):
        bases.insert(0, fixed)
    further = [(), *((method,) for method in methods if not method.opens or card.zone == "hand")]
    for way in (base + more for base in bases for more in further):
        if sum(method.excludes_others for method in way) <= 1 and (way != fixed or card.zone != "hand"):
            yield way


def _methods(game: Game, before: Game, card: GameObject) -> Iterator[Method]:
    board, player = board_of(game), game.objects[card.id].controller
    held = list(board[card.id].abilities)
    if card.zone != "hand" or board.any_of(GainAbilities):
        # What the card has gained where it lies, such as flashback, is gone once it is on the stack.
        held += [each for each in board_of(before)[card.id].abilities if each.timestamp is not None]
    for each in held:
        if isinstance(each.ability, Keyword):
            sure = both(each.sure, _kept(game, before, card, each))
            yield from keyword_methods(game, card.id, each.ability, sure, card.zone, own=card.controller == player)
    for force, applies in board.affecting(MayCast, player, it=card.id):
        effect = force.effect
        available = both(applies, is_about_the_spell(game, before, card.id, force, effect.spells))
        if force.held is not None and force.view.source == card.id:
            available = card.controller == player and both(available, _kept(game, before, card, force.held))
        permit = (force.view.source, force.text) if effect.once else None
        if permit and is_used(game, permit):
            continue
        method = Method(
            say("cast-as-allowed", card=as_card(force.label), sentence=force.text),
            "601.3" if effect.instead is None else "118.9",
            opens=effect.spells.origin is not None,
            instead=effect.instead,
            is_alternative=bool(effect.keyword),
            keyword=effect.keyword,
            permit=permit,
            extra=effect.extra,
            flash=effect.flash,
            available=available,
        )
        yield replace(
            method, assuming=(*on_top(card), *([NOT_YET_USED] if effect.once and not game.history_known else []))
        )


def _kept(game: Game, before: Game, card: GameObject, held: Held) -> Truth:
    """A card that has lost an ability in its graveyard can't be cast from there by it."""
    if card.zone != "graveyard" or not board_of(game).any_of(LoseAbilities):
        return True
    there = board_of(before)[card.id]
    if any(each.ability == held.ability for each in there.lost):
        return False
    return negated(some(negated(each.sure) for each in there.abilities if each.ability == held.ability))
