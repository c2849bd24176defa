"""Activating an ability (602.2): whose it is, where it works from, and whether the object has it."""

from collections.abc import Iterator

from kb.game.layers import Unknown, board_of, closed_world, grounds_of, needs
from kb.game.requests.casting import Activate
from kb.game.state import Game
from kb.legality.casting.abilities import INTRINSIC_RULE, Listed, activated_abilities, places_called
from kb.legality.casting.choices import choices_assumed, mode_choices, x_choices
from kb.legality.casting.proposals import AbilityProposal, Attempt, best_of
from kb.legality.casting.special_actions import attempt_at, special_actions_called
from kb.legality.casting.undescribed import CAN_BE_PAID, SOME_ABILITY, is_undescribed
from kb.legality.casting.wording import IN_ZONE
from kb.legality.wording import with_its_symbols
from kb.oracle.abilities import Topic
from kb.oracle.casting.activations import LABELS, Activation
from kb.oracle.type_lines import COMMAND_TYPES
from kb.rulings.findings import Findings, Weight, as_answer, holds, supports, undecided, unread, violated
from kb.rulings.registry import predicate
from ontology.messages import say

KEYWORD_RULES = (INTRINSIC_RULE, *(rule for rule, _ in LABELS.values()))


@predicate("602.2", "602.1c", "613.1f", on=Activate)
def object_has_the_ability(game: Game, activate: Activate) -> Findings:
    source, listed = game.objects[activate.object], activated_abilities(game, activate.object)
    if isinstance(place := activate.ability, str):
        words, places = place, places_called(game, source.id, place)
        if len(alike := [listed[each - 1].ability for each in places if listed[each - 1].present is True]) > 1:
            yield from best_of(attempt for each in alike for attempt in attempts_to_activate(game, activate, each))
            return
        place = next(iter(places), 0)
        if not place:
            yield from _special_action_is_taken(game, activate, words)
            return
    after_the_reminder = len(listed) > 1 and listed[0].ability.rule == INTRINSIC_RULE
    # Not everyone counts a land's reminder text, so the first ability may be the one after it.
    if after_the_reminder and activate.ability == 1 and (source.zone != "battlefield" or activate.targets):
        place = 2
    if place > len(listed) and is_undescribed(source):
        listed, place = [Listed(SOME_ABILITY, True)], 1
    present = place <= len(listed) and listed[place - 1].present
    if present is not False:
        yield from needs(present) if isinstance(present, Unknown) else ()
        yield from best_of(attempts_to_activate(game, activate, listed[place - 1].ability))
        return
    label = source.label
    if place <= len(listed):
        text = listed[place - 1].ability.text
        because = say("activate-ability-absent", card=label, sentence=text)
        removed = grounds_of(game, source.id, "abilities", "types")
        yield violated(because, given=removed)
        if any(ground.rule == "613.1f" for ground in removed):
            yield violated(say("activate-ability-removed"), rule="613.1f")
    elif game.table.deploy_creatures:
        yield undecided(say("activate-whether-deploying"))
    else:
        because = say("activate-no-such-ability", card=label, place=place)
        yield violated(because)
        only = say("activate-only-activated")
        yield violated(only, rule="602.1c")
    yield from closed_world(game, Topic.ACTIVATE, about=[source.id])


def _special_action_is_taken(game: Game, activate: Activate, words: str) -> Findings:
    if actions := special_actions_called(game, activate.object, words):
        yield from best_of(attempt_at(game, activate.player, activate.object, each, activate.x) for each in actions)
    else:
        yield violated(say("play-no-such-ability", card=game.label(activate.object), words=words))
        yield from closed_world(game, Topic.ACTIVATE, about=[activate.object])


def attempts_to_activate(game: Game, activate: Activate, ability: Activation) -> Iterator[Attempt]:
    for x in x_choices(game, activate.x, activate.targets, has_x=ability.has_x):
        for modes in mode_choices(ability.program, activate.modes):
            facts = choices_assumed(x, modes, x_stated=activate.states("x"), modes_stated=activate.states("modes"))
            proposal = AbilityProposal(
                player=activate.player,
                source=activate.object,
                before=game,
                program=ability.program,
                targets=activate.targets if activate.states("targets") else None,
                x=x,
                modes=modes,
                assuming=(*facts, CAN_BE_PAID) if ability is SOME_ABILITY else facts,
                ability=ability,
            )
            yield Attempt(game, proposal, modes)


@predicate("602.2", *KEYWORD_RULES, on=AbilityProposal, stage=-2)
def player_may_activate_abilities_of_the_object(game: Game, proposal: AbilityProposal) -> Findings:
    board, ability, player, label = board_of(game), proposal.ability, proposal.player, proposal.label
    if ability.unread:
        yield unread(say("activate-unread", card=label, sentence=with_its_symbols(ability.text)))
    if ability.players is None:
        allowed = board[proposal.source].controlled_by(player)
    else:
        allowed = board.matches(ability.players, player, board.view(proposal.source))
    given = grounds_of(game, proposal.source, "controller")
    if isinstance(allowed, Unknown):
        yield from needs(allowed)
    elif not allowed:
        because = as_answer(say("activate-not-theirs", player=player, card=label))
        yield violated(because, given=given)
    else:
        if ability.rule:
            defined = say("activate-keyword-is-activated", sentence=ability.text)
            given.append(supports(defined, rule=ability.rule))
        because = say("activate-theirs", player=player, sentence=ability.text, card=label)
        yield holds(
            because,
            weight=Weight.BASIC if ability.players is None else Weight.IN_DOUBT,
            since=say("activate-nothing-in-the-way"),
            given=given,
        )


@predicate("113.6", "113.6m", "113.6j", *KEYWORD_RULES, on=AbilityProposal, stage=-1)
def ability_works_from_its_zone(game: Game, proposal: AbilityProposal) -> Findings:
    found, ability, label = board_of(game)[proposal.source], proposal.ability, proposal.label
    zone, zones = found.object.zone, ability.zones
    if not found.types.sure.isdisjoint(COMMAND_TYPES):
        zones = frozenset() if found.object.face_down else frozenset({"command", "battlefield"})
    rule = "113.6" if "battlefield" in ability.zones else "113.6j" if "hand" in zones else "113.6m"
    where, home = IN_ZONE[zone], IN_ZONE[min(ability.zones)]
    if zone not in zones:
        because = say("activate-wrong-zone", home=home, card=label, where=where)
        yield violated(because, rule=rule)
        if ability.rule and "battlefield" not in zones:
            yield violated(say("activate-keyword-zone", home=home), rule=ability.rule)
    elif "battlefield" not in zones and not ability.rule:
        yield holds(say("activate-works-from-there", where=where), weight=Weight.IN_DOUBT, rule=rule)
