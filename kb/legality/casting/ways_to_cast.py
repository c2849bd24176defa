"""Casting a spell (601.2): it is legal if any permitted way of casting it is."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain

from kb.game.layers import board_of
from kb.game.requests.casting import Cast
from kb.game.state import Game, GameObject
from kb.legality.casting.choices import choices_assumed, mode_choices, x_choices
from kb.legality.casting.permissions import methods_for
from kb.legality.casting.proposals import UPGRADES, Attempt, Method, SpellProposal, best_of
from kb.legality.casting.spell_forms import Form, forms_of, on_the_stack
from kb.legality.casting.total_cost import optional_costs
from kb.legality.casting.undescribed import ANY_TARGETS, is_undescribed
from kb.oracle.casting.effects import AdditionalCost, SpellCostChange
from kb.oracle.casting.ways import CastsBy, SpellAbility, own_effects
from kb.oracle.programs import Program
from kb.oracle.reading import has_x_in_a_cost, spell_program
from kb.oracle.terms import Paid
from kb.oracle.walking import walk
from kb.rulings.findings import Findings, Status, as_answer, supports
from kb.rulings.registry import predicate, procedure
from ontology.messages import say
from ontology.values import replace

_MOST_REPEATS = 30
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
            costs = [force.effect for force in optional_costs(game, before, card.id)] if upgrades else []
            offered = [(each,) for each in costs if each.name in UPGRADES]
            for methods in ways_to_cast(game, before, card, form):
                for optional in chain([()], offered, _payments_that_cheapen(game, before, card)):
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
                        yield Attempt(*as_declared(game, proposal), way)


def _payments_that_cheapen(game: Game, before: Game, card: GameObject) -> Iterator[tuple[AdditionalCost, ...]]:
    """Optional costs by which the spell costs less mana, each as often as may be needed."""
    changes = board_of(game).in_force(SpellCostChange)
    asked = {part.name for force in changes for part in walk(force.condition) if isinstance(part, Paid)}
    for cost in (force.effect for force in optional_costs(game, before, card.id)):
        if cost.discount or cost.name in asked:
            yield from ((cost,) * times for times in range(1, 1 + (_MOST_REPEATS if cost.repeats else 1)))


def program_of_spell(game: Game, card: GameObject) -> Program:
    if is_undescribed(card) and board_of(game)[card.id].is_a("creature") is not True:
        return ANY_TARGETS
    found = board_of(game)[card.id]
    program = spell_program(tuple(held.ability for held in found.abilities))
    for way in (each for held in found.abilities for each in own_effects(held.ability, CastsBy)):
        if way.program and found.object.cast and way.keyword in found.object.cast.paid:
            return way.program
    added = tuple(each for held in found.abilities for each in own_effects(held.ability, SpellAbility))
    return _with_keywords(program, added) if added else program


@lru_cache(maxsize=256)
def _with_keywords(program: Program, added: tuple[SpellAbility, ...]) -> Program:
    first, last = ([step for each in added if each.first is first for step in each.steps] for first in (True, False))
    return replace(program, steps=(*first, *program.steps, *last))


def as_declared(game: Game, proposal: SpellProposal) -> tuple[Game, SpellProposal]:
    """How it is being cast may bear on what it costs, and on its targets."""
    found, paid = game.objects[proposal.source], paid_by(proposal)
    if found.cast is None or paid == found.cast.paid:
        return game, proposal
    game = game.with_objects(found.but(cast=replace(found.cast, paid=paid)))
    return game, replace(proposal, program=program_of_spell(game, proposal.before.objects[found.id]))


def paid_by(proposal: SpellProposal) -> tuple[str, ...]:
    """The names by which `Paid` will know how it was cast."""
    names = [method.keyword for method in proposal.methods]
    names += [name for cost in proposal.optional for name in (cost.name, cost.label)]
    return tuple(
        filter(None, (*names, "foretold" if "foretold" in proposal.before.objects[proposal.source].marks else ""))
    )


def go_together(way: Sequence[Method]) -> bool:
    used = {"", *(method.keyword for method in way)}
    is_used_so = all(method.manner.using in used for method in way if method.manner)
    return is_used_so and not has_two_alternative_costs(way)


@procedure("118.9a")
def has_two_alternative_costs(way: Sequence[Method]) -> bool:
    return sum(method.excludes_others for method in way) > 1


def ways_to_cast(game: Game, before: Game, card: GameObject, form: Form) -> Iterator[tuple[Method, ...]]:
    """A permission for the zone, where one is needed, and at most one alternative cost (118.9a)."""
    fixed = (form.method,) if form.method else ()
    if card.zone == "hand":
        yield fixed
    methods = [method for method in methods_for(game, before, card) if method.available is not False]
    bases = [(*fixed, method) for method in methods if method.opens and card.zone != "hand"]
    if not bases or card.zone == "command" or any(method.opens for method in fixed):
        bases.insert(0, fixed)
    further = [(), *((method,) for method in methods if not method.opens or card.zone == "hand")]
    for way in (base + more for base in bases for more in further):
        if go_together(way) and (way != fixed or card.zone != "hand"):
            yield way
