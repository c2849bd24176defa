"""Clauses in which a creature deals its combat damage: "it hits me for 3", "my Jace gets hit by it"."""

from kb.questions.stories.acts import require
from kb.questions.stories.blocks import declare_a_block, set_against_each_other
from kb.questions.stories.cards import activations_of
from kb.questions.stories.circumstances import card_in
from kb.questions.stories.combat import (
    attack_with,
    attackers_of,
    block_of_this_combat,
    defender_of,
    foes_of,
    give_it_that_power,
    planeswalker_of,
)
from kb.questions.stories.effects import effect
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import is_creature, is_permanent, player_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Thing, other
from ontology.messages import say
from ontology.values import replace


def read_connecting(roles: Roles) -> None:
    """It hits a player, so it attacked and wasn't blocked. What is told next comes after the damage."""
    scene, clause = roles.scene, roles.clause
    is_only_unblocked = clause.mark("only_unblocked")
    has_a_legend = any("legendary" in each.kinds and is_creature(each) for each in scene.things)
    is_a_player = clause.sees(lambda each: each.is_("pronoun", "he") and each.before_verb) and not clause.is_passive
    is_a_player = is_a_player and (clause.sees(lambda each: each.prep == "with" and each.is_thing) or not has_a_legend)
    player = roles.stated_player(or_pronoun=is_a_player)
    if clause.is_passive:
        player = _turn_it_round(roles) or player
    elif (
        not player
        and not clause.sees(roles.is_subject)
        and clause.sees(lambda each: each.prep == "with" and each.kind != "person")
    ):
        player = roles.actor()
    things = roles.means(is_creature) if player or clause.is_passive else roles.subjects(is_creature)
    if not (player or things) and clause.link != "stop" and (attack := scene.last("attack")):
        player = attack.player
    elif not (player or things) and clause.link != "stop" and scene.deeds:
        used = (scene.deeds[-1].thing, *scene.deeds[-1].targets)
        things = [each for each in used if isinstance(each, Thing) and is_creature(each)]
    if player and not things and roles.russian and clause.sees(lambda each: each.named and each.before_verb):
        things, player = roles.subjects(is_creature), None
    if player and not things:
        things = attackers_of(scene)
    damage = clause.take_one(
        lambda each: each.is_("noun", "damage") or (each.is_("number") and each.prep in ("", "for"))
    )
    if damage and damage.of:
        raise roles.unclear()
    if len(things) == 1 and _is_dealt_outside_combat(roles, things[0], damage):
        return
    if len(things) == 1 and _is_dealt_to_a_creature(roles, things[0], damage):
        return
    block = block_of_this_combat(scene)
    defender = defender_of(roles) or planeswalker_of(roles, things)
    is_blocked = block is not None and any(each in things for _, each in block.pairs)
    if not things or not all(map(is_creature, things)) or is_blocked or roles.is_permission:
        raise roles.unclear()
    # A pinger "deals damage" too.
    if clause.verb == "deal" and not (
        scene.last("attack") or not any(map(activations_of, things)) or clause.marks.get("in_combat")
    ):
        raise roles.unclear()
    deed = attack_with(roles, things, player, defender)
    clause.mark("unblocked")
    clause.take_one(lambda each: each.is_("state", "unblocked"))
    if damage and damage.count and clause.mark("apiece"):
        scene.checks += [
            Asked("events", clause.span, detail="damage", source=each, equals=damage.count) for each in things
        ]
    elif damage and damage.count:
        if len(things) == 1:
            give_it_that_power(scene, things[0], damage.count)
        hit = [defender] if isinstance(defender, Thing) else []
        source = things[0] if len(things) == 1 else None
        struck = None if hit or (source and not defender) else defender or other(deed.player)
        assert not isinstance(struck, Thing)
        scene.checks.append(Asked("events", clause.span, hit, struck, "damage", source=source, equals=damage.count))
    scene.last_subjects = scene.last_subjects if player else things
    if is_only_unblocked and not damage:
        scene.is_unblocked = True
    else:
        scene.has_connected = True


def _is_dealt_outside_combat(roles: Roles, dealer: Thing, damage: Phrase | None) -> bool:
    """By its ability, or to a creature with no word of a combat, which is tried both ways."""
    scene, clause = roles.scene, roles.clause
    whom = next((each for each in clause.phrases if each.prep == "to"), None)
    if clause.verb != "deal" or whom is None or scene.deeds or roles.is_permission or "in_combat" in clause.marks:
        return False
    ability = clause.take_one(lambda each: each.is_("noun", "trigger", "ability") and each.prep in ("with", "using"))
    is_open = whom.kind == "thing" and is_creature(card_in(whom)) and not is_some_blocker(whom)
    if not (ability or clause.mark("noncombat") or (is_open and scene.fork(say("ask-open-description")))):
        return False
    victims, amount = roles.aims(is_permanent), damage.count if damage else None
    require(roles, len(victims) == 1 and (amount is not None or not ability))
    player = dealer.likely = dealer.controller or dealer.likely or YOU
    for each in (one for one in victims if isinstance(one, Thing)):
        each.likely = each.likely or other(player)
    how_much = "damage equal to its power" if amount is None else f"{amount} damage"
    effect(roles, "damage", f"Target creature deals {how_much} to any target.", player, [dealer, *victims])
    return True


def is_some_blocker(phrase: Phrase) -> bool:
    mods = set(phrase.mods) - {("det", "a"), ("det", "the"), ("thing", "creature")}
    return mods in ({("thing", "blocker")}, {("state", "blocking")}) and not (phrase.named or phrase.plural)


def _turn_it_round(roles: Roles) -> str | None:
    """Its subject is what is hit. Gives the attacking player, where a player is hit."""
    clause = roles.clause
    roles.say_the_subject_again()
    if victim := clause.take_one(lambda each: each.is_person and not each.prep):
        return other(player_of(roles.scene, victim))
    victims = [each for each in clause.bare if each.is_thing]
    require(roles, bool(victims))
    for phrase in victims:
        phrase.prep, phrase.before_verb = "at", False
    return None


def _is_dealt_to_a_creature(roles: Roles, dealer: Thing, damage: Phrase | None) -> bool:
    """The one has blocked the other, whether or not that was told."""
    scene, clause = roles.scene, roles.clause
    told = [each for each in clause.phrases if each.is_thing and not each.is_person and each.prep in ("to", "at", "")]
    if len(told) == 1 and is_some_blocker(told[0]) and not (scene.last("block") or roles.is_permission):
        size = (
            f"1/{damage.count}"
            if damage and damage.count and roles.following and roles.following.verb == "deal"
            else ""
        )
        declare_a_block(roles, [scene.add(Thing(clause.span, words={"creature"}, size=size))], dealer, None)
    block, foes = block_of_this_combat(scene), foes_of(scene, dealer)
    is_a_creature = any(each.kind == "thing" and (each.has("size") or is_creature(card_in(each))) for each in told[:1])
    is_untold = is_a_creature and len(told) == 1 and not (scene.deeds or activations_of(dealer) or roles.is_permission)
    if not told or not (block or is_untold):
        return False
    clause.phrases = [each for each in clause.phrases if each not in told]
    is_its_blocker = len(told) == len(foes) == 1 and is_some_blocker(told[0])
    victims = foes if is_its_blocker else []
    victims = victims or roles.things(
        told, foes.__contains__ if block else lambda each: is_permanent(each) and each is not dealer
    )
    if not block:
        require(roles, len(victims) == 1)
        if damage and damage.count:
            give_it_that_power(scene, dealer, damage.count)
        set_against_each_other(roles, victims[0], dealer)
        scene.last_subjects, foes = victims if clause.is_passive else [dealer], victims
        victims[0].is_topic, dealer.is_topic = True, False
    require(roles, all(each in foes for each in victims))
    amount = damage.count if damage else None
    scene.checks += [
        Asked("events", clause.span, [each], detail="damage", source=dealer, equals=amount) for each in victims
    ]
    if damage and damage.has("det", "all"):
        spared = [Asked("events", clause.span, [each]) for each in foes if each not in victims]
        spared.append(Asked("events", clause.span, player=other(dealer.controller or YOU)))
        scene.checks += [replace(each, detail="damage", source=dealer, is_negated=True) for each in spared]
    scene.has_connected = True
    return True
