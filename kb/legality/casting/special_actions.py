"""The special actions that a card allows (116.2): turning it face up, suspending, foretelling, plotting, unlocking."""

from kb.game.layers import board_of, closed_world
from kb.game.objects import GameObject, doors_of
from kb.game.state import Game
from kb.game.table.turns import is_active
from kb.legality.casting.moments import player_has_priority, sorcery_moment
from kb.legality.casting.prohibitions import no_effect_forbids_the_spell, split_second_stops_responses
from kb.legality.casting.proposals import Attempt, SpecialProposal, SpellProposal
from kb.legality.casting.spell_forms import Form, on_the_stack
from kb.legality.casting.spell_timing import (
    effect_holds_the_caster_to_sorcery_timing,
    flash_lets_it_be_cast_as_an_instant,
    spell_is_cast_at_a_time_for_its_type,
)
from kb.oracle.abilities import Topic
from kb.oracle.casting.action_names import is_the_action
from kb.oracle.casting.costs import Mana, costing
from kb.oracle.casting.effects import LeastX
from kb.oracle.casting.steps import FACE_DOWN_AS
from kb.oracle.casting.ways import SpecialAction, SpecialCostChange, own_effects
from kb.oracle.mana_costs import ManaCost
from kb.oracle.programs import NOTHING
from kb.oracle.reading import read_face
from kb.rulings.findings import Findings, Status, Weight, as_answer, holds, undecided, violated
from kb.rulings.registry import predicate
from kb.rulings.trace import evaluate
from ontology.messages import Sayable, say, term

_TURNING_UP = {"manifested": ("manifest", "701.40b"), "cloaked": ("cloak", "701.58b")}
_RULES = ("116.2b", "116.2f", "116.2h", "116.2k", "116.2m", "702.37e", "702.168d", "701.40b", "701.58b")
_BEGINNING_TO_CAST = {
    each.name
    for each in (
        spell_is_cast_at_a_time_for_its_type,
        flash_lets_it_be_cast_as_an_instant,
        effect_holds_the_caster_to_sorcery_timing,
        no_effect_forbids_the_spell,
        split_second_stops_responses,
    )
}


def special_actions_of(game: Game, name: str) -> list[SpecialAction]:
    found = game.objects[name]
    if found.zone == "battlefield" and found.face_down:
        return _ways_to_turn_it_up(game, found)
    held = (each.ability for each in board_of(game)[name].abilities if each.sure is True)
    return [*(each for ability in held for each in own_effects(ability, SpecialAction)), *_locked_doors(found)]


def _ways_to_turn_it_up(game: Game, found: GameObject) -> list[SpecialAction]:
    """Morph goes by what the permanent would be face up (702.37e), and manifest by the card (701.40b)."""
    held = board_of(game.with_objects(found.but(face_down=False)))[found.id].abilities
    actions = [each for one in held for each in own_effects(one.ability, SpecialAction) if each.zone == "battlefield"]
    own = found.own or found.match
    card = read_face(own.card.faces[0]) if own.card else None
    # A stated one that nothing else explains is taken to be manifested.
    how = found.memory.get(FACE_DOWN_AS, () if found.states("marks") or actions else ("manifested",))
    for word, (keyword, rule) in _TURNING_UP.items():
        is_one = how == (word,) and card and "creature" in card.type_line.types
        if is_one and card and card.mana_cost and card.mana_cost.symbols:
            cost = ManaCost(tuple(each for each in card.mana_cost.symbols if not each.is_variable))
            actions.append(SpecialAction(keyword, rule, costing(Mana(cost)), "battlefield"))
    return actions


def _locked_doors(found: GameObject) -> list[SpecialAction]:
    """`amount` is the door's place on the card."""
    card = found.match.card
    if found.zone != "battlefield" or card is None or card.layout != "split":
        return []
    costs = ((place, read_face(face).mana_cost) for place, face in enumerate(card.faces))
    return [
        SpecialAction("unlock", "116.2m", costing(Mana(cost)), "battlefield", "as a sorcery", place)
        for place, cost in costs
        if cost and place not in doors_of(found)
    ]


def special_actions_called(game: Game, name: str, words: str) -> list[SpecialAction]:
    card = game.objects[name].match.card
    doors = [face.name for face in card.faces] if card else []
    return list(dict.fromkeys(each for each in special_actions_of(game, name) if is_the_action(each, words, doors)))


def attempt_at(game: Game, player: str, name: str, action: SpecialAction, x: int | None) -> Attempt:
    proposal = SpecialProposal(
        player=player, source=name, before=game, program=NOTHING, targets=None, x=x, action=action
    )
    return Attempt(game, proposal, action)


@predicate("116.2", *_RULES, on=SpecialProposal, stage=-1)
def special_action_is_open_to_the_player(game: Game, proposal: SpecialProposal) -> Findings:
    action, player, card = proposal.action, proposal.player, game.objects[proposal.source]
    names: dict[str, str | Sayable] = {"player": player, "card": proposal.label, "action": term(action.keyword)}
    is_down = card.face_down or action.keyword == "unlock"
    if card.zone != action.zone or card.controller != player or (card.zone == "battlefield" and not is_down):
        yield violated(as_answer(say("special-not-from-there", **names)), rule=action.rule)
        return
    yield from player_has_priority(game, player, "117.1a")
    is_freed = any(
        force.effect.keyword == action.keyword and force.effect.timing_is_any and applies is True
        for force, applies in board_of(game).affecting(SpecialCostChange, player)
    )
    obstacle = sorcery_moment(game, player).obstacle if action.timing == "as a sorcery" else None
    if action.timing == "own turn" and not is_active(game, player):
        obstacle = say("moment-not-their-turn", player=player)
    if obstacle is not None and not is_freed:
        yield violated(as_answer(say("special-not-now", **names, obstacle=obstacle)), rule=action.rule)
    elif proposal.x == 0 and any(each.view.source == card.id for each in board_of(game).in_force(LeastX)):
        yield violated(say("mode-x-not-zero", card=proposal.label), rule=action.rule)
    else:
        yield holds(say("special-is-open", **names), weight=Weight.BASIC, rule=action.rule)
    yield from closed_world(game, Topic.ACTIONS, Topic.COST, about=[card.id])


@predicate("702.62c", on=SpecialProposal)
def suspending_needs_the_right_to_begin_casting(game: Game, proposal: SpecialProposal) -> Findings:
    if proposal.action.timing != "as it could be cast":
        return
    card = game.objects[proposal.source]
    proposed = on_the_stack(game, card, proposal.player, Form(card.match))
    spell = SpellProposal(player=proposal.player, source=card.id, before=game, program=NOTHING, targets=None, x=None)
    trace = evaluate(proposed, spell, game.edition)
    for finding in (each for each in trace.findings if each.predicate in _BEGINNING_TO_CAST):
        if finding.status is Status.UNDECIDED:
            yield undecided(finding.because)
        elif finding.status is Status.VIOLATED and finding not in (*trace.overridden, *trace.doubted):
            yield violated(say("special-could-not-be-cast", card=proposal.label), given=[finding])
            return
