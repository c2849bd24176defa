"""Clauses that say what the last deed is for: "to kill it", "to cast the Bears"."""

from collections.abc import Callable

from kb.questions.stories import (
    acts,
    cards,
    demands,
    happenings,
    results,
    spells,
)
from kb.questions.stories.glosses import concepts_in, said_of
from kb.questions.stories.payments import read_paying
from kb.questions.stories.referring import is_creature, is_permanent
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Deed, Thing, other


def read_what_it_was_for(roles: Roles, read_a_deed: Callable[[Roles], None]) -> None:
    """ "I tap it to kill the Bears" aims the deed before."""
    scene, clause = roles.scene, roles.clause
    deed = scene.deeds[-1] if scene.deeds else None
    if (
        deed
        and deed.thing
        and deed.thing.is_spell
        and not deed.thing.named
        and clause.verb in ("give", "put", "pump", "destroy", "exile", "bounce")
    ):
        roles.player, roles.has_a_cause = deed.player, True
        read_a_deed(roles)
        return
    if deed and deed.thing and not deed.targets and clause.verb == "deal":
        amount, roles.player = roles.amount("damage"), deed.player
        clause.take_one(lambda each: each.is_("noun", "damage") and not each.mods)
        targets = roles.aims(is_permanent) or roles.parties(
            clause.take(lambda each: roles.russian and not each.prep and each.may_be("datv"))
        )
        deed.selectors |= {"ping"} if deed.kind == "activate" else set()
        acts.aim(roles, deed, targets)
        if len(targets) > 1 or amount not in (None, *cards.damage_amounts(deed.thing)):
            raise roles.unclear()
        return
    if deed and deed.thing and clause.verb in ("block", "attack") and is_creature(deed.thing) and not deed.is_wanted:
        # "He flashes it in to block." A combat that is only hoped for isn't played.
        is_at_hand = scene.last("attack") is not None if clause.verb == "block" else "next_turn" not in clause.marks
        acts.require(roles, is_at_hand)
        roles.player, clause.link = deed.player, "and"
        read_a_deed(roles)
        return
    if deed and _needs_no_purpose(roles, deed):
        return
    if deed is None or deed.thing is None:
        raise roles.unclear()
    if clause.verb in ("pay", "cast", "play") and deed.kind == "activate" and _makes_mana(deed.thing):
        _read_what_the_mana_was_for(roles, deed)
        return
    if clause.mark("response"):
        deed.timing = "response"
    acts.take_what_it_answers(roles, deed)
    if (
        clause.verb in ("take", "get")
        and deed.thing.named
        and "steal" in said_of(deed.thing.named, with_activations=True)
    ):
        clause.verb = "steal"
    if clause.verb == "save" and deed.kind == "cast" and _is_to_save_it(roles, deed):
        return
    if clause.verb in ("save", "protect") and deed.kind == "activate" and not deed.targets:
        programs = [each.program for each in cards.activations_of(deed.thing) if cards.slots_of(each.program)]
        if len(programs) == 1 and not cards.is_hostile(programs[0]) and cards.aims_only_at_things(programs[0]):
            roles.player = deed.player
            acts.aim(roles, deed, list(roles.objects(is_permanent)))
            return
    if deed.targets or clause.verb not in ("ping", "hit", "pump", *happenings.RESULTS):
        acts.require(roles, results.read_its_use(roles, deed) or _is_only_an_aim(roles, deed))
        return
    roles.player = deed.player
    if clause.verb in ("ping", "hit"):
        victims = [*roles.struck(deed.thing, is_permanent), *roles.aims(is_permanent)]
        amount = roles.amount("damage")
        acts.require(roles, amount in (None, *cards.damage_amounts(deed.thing)))
    else:
        # A spell isn't cast to do it to itself.
        told, deed.thing.mentioned = deed.thing.mentioned, 0 if deed.thing.is_spell else deed.thing.mentioned
        victims = [*happenings.victims_of(roles), *roles.parties(clause.take(lambda each: each.is_person))]
        deed.thing.mentioned = told
    acts.aim(roles, deed, victims)


def _is_to_save_it(roles: Roles, deed: Deed) -> bool:
    """ "I cast Giant Growth to save them" is in time, and at them."""
    scene, program = roles.scene, cards.spell_program(deed.thing) if deed.thing else None
    threat = scene.deeds[-2] if len(scene.deeds) > 1 else None
    if program is None or program.choice or len(cards.slots_of(program)) > 1 or threat is None or roles.russian:
        return False
    roles.player = deed.player
    things = roles.objects(is_permanent)
    if threat.kind in ("cast", "activate") and threat.player != deed.player:
        deed.timing = deed.timing or "response"
    is_for_them = cards.aims_only_at_things(program) and not cards.aims_at_the_stack(program) and len(things) == 1
    if is_for_them and not deed.targets:
        # Harm may be aimed at what threatens them.
        acts.require(roles, not cards.is_hostile(program) or "bounce" in concepts_in(cards.steps_of(program)))
        acts.aim(roles, deed, list(things))
    return bool(things)


def _needs_no_purpose(roles: Roles, deed: Deed) -> bool:
    """ "I cast the Wrath to kill his Angel": it has no target, but the Angel is there."""
    clause, thing = roles.clause, deed.thing
    if thing is None:
        return deed.kind in ("attack", "block") and _is_only_an_aim(roles, deed)
    programs = [cards.spell_program(thing), *(each.does.value for each in cards.triggers_of(thing))]
    is_aimed = deed.method != "overload" and (any(map(cards.slots_of, programs)) or "aura" in thing.kinds)
    if deed.kind != "cast" or is_aimed or not thing.named or clause.verb not in ("kill", "destroy", "exile", "bounce"):
        return False
    victims = happenings.victims_of(roles)
    for victim in victims:
        victim.likely = victim.likely or other(deed.player)
    return bool(victims)


def _is_only_an_aim(roles: Roles, deed: Deed) -> bool:
    """What a deed is meant for doesn't happen by being meant. It may only be needed to say what the deed is."""
    scene, clause = roles.scene, roles.clause
    is_whole = deed.thing is None or _is_told_whole(deed, deed.thing)
    brings_in = clause.card or clause.sees(lambda each: (each.of or each).named or each.count or each.kind == "time")
    if clause.link != "purpose" or roles.russian or not is_whole or brings_in or clause.marks.keys() - {"just", "on"}:
        return False
    clause.phrases, clause.marks, scene.is_narrowed = [], {}, True
    return True


def _is_told_whole(deed: Deed, source: Thing) -> bool:
    """There is no target, mode or ability left for its purpose to pick."""
    if deed.kind == "activate":
        programs = [each.program for each in cards.activations_of(source) if not each.adds_mana]
        is_plain = len(programs) == 1 and not demands.chooses_a_word(source) and not demands.costs_a_sacrifice(source)
        is_plain = is_plain or (len(programs) == 1 and "sacrifice itself" in deed.selectors)
        return (
            is_plain and bool(deed.targets or not cards.slots_of(programs[0])) and not demands.offers_a_choice(source)
        )
    parts = [cards.spell_program(source), *(each.does.value for each in cards.own_entering_triggers(source))]
    is_unaimed = bool(source.named) and not (any(map(cards.slots_of, parts)) or "aura" in source.kinds)
    is_unaimed = is_unaimed and not (demands.chooses_a_word(source) or cards.activations_of(source))
    is_unaimed = is_unaimed and not (cards.has_x(source, in_life=False) or cards.may_enter_as_a_copy(source))
    return deed.kind == "cast" and (bool(deed.targets) or is_unaimed) and not demands.offers_a_choice(source)


def _makes_mana(thing: Thing) -> bool:
    return "treasure" in thing.words or any(each.adds_mana for each in cards.activations_of(thing))


def _read_what_the_mana_was_for(roles: Roles, deed: Deed) -> None:
    """ "I crack a Treasure to pay for a spell"."""
    clause, roles.player = roles.clause, deed.player
    deed.selectors.add("mana")
    bought = next((each for each in clause.phrases if each.kind == "thing" and each.prep in ("", "for")), None)
    if bought is None or any(
        each.named and each.named == bought.named for each in roles.scene.things if each.zone != "hand"
    ):
        read_paying(roles)
        return
    acts.require(
        roles, not any(each.thing and bought.named and each.thing.named == bought.named for each in roles.scene.deeds)
    )
    bought.prep, clause.verb = "", "cast"
    spells.read_casting(roles)
