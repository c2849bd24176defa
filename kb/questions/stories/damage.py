"""Clauses on damage that is dealt or taken, and on fights."""

from kb.questions.stories import acts, cards, combat
from kb.questions.stories.happenings import effect, use_for
from kb.questions.stories.referring import is_creature
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import OPPONENT, YOU, Asked, Party, Thing, is_untouched, other
from ontology.messages import say

# An attacker of which only the damage is told is tried as frail and as tough.
_TOUGHNESSES = (1, 20)


def _read_commander_damage(roles: Roles, player: str | None) -> bool:
    """ "I have taken 12 from one commander and 10 from another"."""
    scene, clause = roles.scene, roles.clause
    is_said = clause.sees(lambda each: each.is_("noun", "commander_damage"))
    if (
        clause.form != "past"
        or scene.deeds
        or not (is_said or clause.sees(lambda each: each.has("thing", "commander")))
    ):
        return False
    player = player or roles.actor()
    while (amount := roles.amount("damage", "commander_damage")) is not None:
        dealer = clause.take_one(lambda each: each.prep == "from")
        if dealer and dealer.kind == "thing":
            (commander,) = roles.things([dealer], is_new=not dealer.named)
        elif dealer is None or dealer.has("det", "other") or dealer.is_("pronoun", "other"):
            commander = scene.add(Thing(clause.span, words={"legendary", "creature"}))
        else:
            raise roles.unclear()
        commander.controller, commander.facts["commander"] = commander.controller or other(player), True
        scene.commander_damage.append((player, commander, amount))
    clause.take_one(lambda each: each.is_("noun", "game") and each.prep in ("for", "in", "during"))
    scene.is_commander = True
    return True


def read_damage(roles: Roles) -> None:
    """ "It took 3 damage this turn", "it deals combat damage to them"."""
    scene, clause = roles.scene, roles.clause
    is_taken = clause.verb != "deal" or clause.is_passive
    if (not is_taken and clause.sees(lambda each: each.is_thing and roles.is_subject(each))) or (
        not is_taken and scene.last("attack")
    ):
        combat.read_connecting(roles)
        return
    clause.is_passive = False
    player = roles.stated_player(or_pronoun=False)
    if (
        is_taken
        and not player
        and clause.link == "and"
        and not scene.last_subjects
        and not clause.sees(roles.is_subject)
    ):
        player = roles.actor()
    things = [] if player or not is_taken else roles.subjects(is_creature)
    if is_taken and _read_combat_damage(roles, things, player):
        return
    if not things and _read_commander_damage(roles, player):
        return
    if (amount := roles.amount("damage")) is None:
        raise roles.unclear()
    victims: list[Party] = [*things] if things else [player] if player and is_taken else roles.aims(is_creature)
    is_earlier = (
        clause.form in ("past", "done")
        and all(is_untouched(scene, each) for each in things)
        and not scene.last("cast", "activate")
    )
    if things and is_earlier:
        clause.mark("this_turn", "be", "past", "sometime", "in_combat")
        for thing in things:
            thing.facts["damage"] = thing.facts.get("damage", 0) + amount
        return
    if len(victims) != 1:
        raise roles.unclear()
    victim = victims[0]
    check = Asked(
        "events",
        clause.span,
        things,
        victim if isinstance(victim, str) else None,
        "damage",
        is_counted=True,
        equals=amount,
    )
    holder = victim if isinstance(victim, str) else victim.controller or YOU
    dealers = roles.things(clause.take(lambda each: each.kind == "thing" and not each.named and each.prep == "from"))
    acts.require(roles, len(dealers) < 2 and all(map(is_creature, dealers)))
    for dealer in dealers:
        dealer.likely = other(holder)
    text = f"{'Target creature' if dealers else '~'} deals {amount} damage to any target."
    effect(roles, "damage", text, other(holder), [*dealers, *victims], check).detail = str(amount)


def read_fighting(roles: Roles) -> None:
    roles.stated_player()
    spells = roles.means(lambda each: each.is_spell)
    spells = spells or [
        each
        for each in roles.scene.things
        if each.is_spell and len(cards.slots_of(cards.spell_program(each))) == 2
        if not any(deed.targets for deed in roles.scene.deeds_of(each, "cast"))
    ]
    fighters = [*roles.subjects(is_creature), *roles.objects(is_creature), *roles.means(is_creature)]
    if len(fighters) != 2 or len(spells) > 1 or (roles.clause.verb == "bite" and not spells):
        raise roles.unclear()
    one, foe = fighters
    one.likely = one.likely or other(foe.controller or OPPONENT)
    foe.likely = foe.likely or other(one.controller or one.likely)
    if spells:
        roles.player = one.controller or one.likely
        use_for(roles, spells[0], [one, foe])
    else:
        check = Asked("events", roles.clause.span, [foe], detail="damage", source=one)
        effect(
            roles, "fight", "Target creature fights another target creature.", one.controller or YOU, [one, foe], check
        )


def _read_combat_damage(roles: Roles, things: list[Thing], player: str | None) -> bool:
    """What is taken straight after an attack or a block is its combat damage."""
    scene, clause = roles.scene, roles.clause
    last, attack = scene.deeds[-1] if scene.deeds else None, scene.last("attack")
    if not (last and attack) or last.kind not in ("attack", "block") or clause.looks_back or len(things) > 1:
        return False
    dealers = combat.foes_of(scene, things[0]) if things else [each for each, whom in attack.pairs if whom == player]
    if not dealers or clause.sees(lambda each: each.prep == "from") or "after_blocks" in clause.marks:
        return False
    amount = roles.amount("damage")
    acts.require(roles, amount is not None or clause.take_one(lambda each: each.is_("noun", "damage")) is not None)
    if amount and len(dealers) == 1 and not (dealers[0].named or dealers[0].size) and (things or last is attack):
        dealers[0].size = f"{amount}/{_TOUGHNESSES[scene.fork(say('ask-open-description'), len(_TOUGHNESSES))]}"
    source = dealers[0] if len(dealers) == 1 else None
    scene.checks.append(Asked("events", clause.span, things, player, "damage", source=source, equals=amount))
    clause.mark("in_combat", "be", "past")
    scene.has_connected = True
    return True
