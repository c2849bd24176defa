"""Triggered abilities that the stated game shows to have triggered this turn, and the effects that they leave."""

from collections.abc import Iterator

from kb.game.layers.characteristics import Characteristics, Held
from kb.game.layers.evaluation import Situation, View
from kb.game.layers.in_force import InForce
from kb.game.layers.truth import Truth, both, unknown
from kb.game.table.defenders import defender_of
from kb.oracle.abilities import Effect, Keyword, Triggered
from kb.oracle.lasting import read_lasting
from kb.oracle.pronouns import says_other
from kb.oracle.terms import (
    ALWAYS,
    COMBAT_STEPS,
    Filter,
    Not,
    Ref,
    State,
    Targeted,
    Unstated,
    about_players,
    all_of,
    any_of,
)
from kb.oracle.triggers import Occasion, Trigger, read_trigger, trigger_of_keyword
from kb.oracle.type_lines import COMMAND_TYPES
from kb.rulings.words import Words

_STEPS = ("untap", "upkeep", "draw", "main", "beginning_of_combat", "declare_attackers")
_NAMED_ZONES = {"command": "~ is in the command zone", "graveyard": "~ is in your graveyard"}
_THE_ONE = Targeted(ALWAYS)
_IN_COMBAT = {
    Occasion.ATTACKS: State.ATTACKING,
    Occasion.BLOCKS: State.BLOCKING,
    Occasion.IS_UNBLOCKED: all_of(State.ATTACKING, Not(State.BLOCKED)),
    Occasion.IS_BLOCKED: all_of(State.ATTACKING, State.BLOCKED),
}


def implied_effects(situation: Situation) -> Iterator[InForce[Effect]]:
    timestamp = len(situation.objects) + len(situation.game.effects)
    for found in situation.objects.values():
        for held in _at_work(found):
            ability = held.ability
            if isinstance(ability, Triggered):
                trigger = read_trigger(ability.body)
                bodies = [mode.body for mode in ability.modes] or [trigger.effect]
            elif isinstance(ability, Keyword) and (meant := trigger_of_keyword(ability.name, ability.amount)):
                trigger, bodies = meant, [meant.effect]
            else:
                continue
            if not trigger.occasions:
                continue
            clauses = [clause for body in bodies for clause in read_lasting(body, strict=False)]
            for view, truth in _triggerings(situation, found, trigger) if clauses else ():
                if (truth := both(truth, situation.holds(trigger.proviso, view))) is False:
                    continue
                certain = trigger.is_plain and len(bodies) == 1 and not _may_be_stated(situation, found)
                sure = both(both(held.sure, truth), certain or _whether_it_applies(found, ability.text))
                for clause in clauses:
                    # "Other creatures" may be other than the one that set the trigger off.
                    is_clear = not says_other(clause.subject) or view.it in (None, view.source) or trigger.once
                    truth = both(sure, is_clear or _whether_it_applies(found, ability.text))
                    subject, seen = (
                        _meaning_of_it(trigger, view) if clause.subject is Ref.IT else (clause.subject, view)
                    )
                    yield InForce(
                        *(clause.effect, subject, clause.condition, seen._replace(it=None), truth),
                        *(found.label, ability.text, timestamp),
                        implied=True,
                    )


def _at_work(found: Characteristics) -> tuple[Held, ...]:
    """Off the battlefield, only an ability that names its zone triggers (113.6b)."""
    zone = found.object.zone
    if zone == "battlefield" or not (found.object.face_down or found.types.sure.isdisjoint(COMMAND_TYPES)):
        return found.abilities
    if zone not in _NAMED_ZONES or found.object.face_down:
        return ()
    named = _NAMED_ZONES[zone]
    return tuple(held for held in found.abilities if isinstance(held.ability, Triggered) and named in held.ability.body)


def _meaning_of_it(trigger: Trigger, view: View) -> tuple[Filter, View]:
    """The one creature that set the trigger off, where that is plain; otherwise any that the ability may mean."""
    if view.it is not None and trigger.is_plain and not trigger.once:
        return (Ref.SELF, view) if view.it == view.source else (_THE_ONE, view._replace(targets=(view.it,)))
    meant = any_of(
        Ref.SELF, Ref.HOST, trigger.may_mean or (trigger.who if not about_players(trigger.who) else Ref.SELF)
    )
    return all_of(meant, Unstated("which object the ability means", "какой объект имеет в виду способность")), view


def has_resolved(force: InForce[Effect]) -> Words:
    return Words(
        f"This ability of {force.label} has triggered and resolved: “{force.text}”",
        f"Способность карты «{force.label}» сработала и разрешилась: «{force.text}»",
    )


def _whether_it_applies(found: Characteristics, text: str) -> Truth:
    return unknown(
        f"What came of this ability of {found.label}, which the game implies has triggered: “{text}”",
        f"Чем закончилась способность карты «{found.label}», которая, судя по ситуации, сработала: «{text}»",
    )


def _may_be_stated(situation: Situation, found: Characteristics) -> bool:
    """The request may already count the effect among its own, or have the ability still on the stack."""
    game = situation.game
    stated = any(effect.card is None or effect.card == found.object.card for effect in game.effects)
    return stated or any(each.kind == "ability" for each in game.in_zone("stack"))


def _triggerings(situation: Situation, found: Characteristics, trigger: Trigger) -> Iterator[tuple[View, Truth]]:
    game = situation.game
    view = situation.view(found.object.id)
    for occasion in trigger.occasions:
        if occasion is Occasion.IS_UNBLOCKED and game.step not in ("combat_damage", "end_of_combat"):
            continue
        if occasion in _IN_COMBAT:
            for name, fits in situation.select(trigger.who, view).items():
                truth = both(fits, situation.matches(_IN_COMBAT[occasion], name, view))
                if truth is not False:
                    attacked = situation[name].object.attacking
                    defending = (defender_of(game, attacked),) if attacked else None
                    yield view._replace(it=name, defending=defending), truth
                    if trigger.once:
                        break
        elif (truth := _has_happened(situation, occasion, trigger, view)) is not False:
            yield view, truth


def _has_happened(situation: Situation, occasion: Occasion, trigger: Trigger, view: View) -> Truth:
    game = situation.game
    fitting = situation.select(trigger.who, view)
    if occasion is Occasion.HAS_ENTERED:
        return True
    if occasion is Occasion.ENTERS:
        # On its controller's own turn, a summoning sick permanent has come this turn.
        side = game.table.side(game.active) if game.active else ()
        fresh = (situation[name] for name in fitting if name in situation.objects)
        outlasts = "your next turn" in trigger.effect
        return any(each.summoning_sick and (outlasts or each.object.controller in side) for each in fresh)
    players = [game.players[name] for name in fitting if name in game.players]
    if occasion is Occasion.CASTS:
        casters = {
            each.controller
            for each in game.in_zone("stack")
            if each.kind == "spell" and not getattr(each, "proposed", False)
        }
        return any(player.spells_cast or player.name in casters for player in players)
    if occasion is Occasion.PLAYS_LAND:
        return any(player.lands_played for player in players)
    if not any(game.active and player.name in game.table.side(game.active) for player in players):
        return False
    if occasion is Occasion.COMBAT_BEGINS:
        is_over = game.step in ("end", "cleanup")
        return game.step in COMBAT_STEPS or (
            is_over and situation.unstated("whether its effect has ended", view, "закончился ли эффект")
        )
    return game.step not in _STEPS[: 1 if occasion is Occasion.UPKEEP else 3]
