"""Clauses on damage that is dealt or taken, and on fights."""

from kb.questions.stories import acts, cards, combat
from kb.questions.stories.blocks import declare_a_block, set_against_each_other
from kb.questions.stories.blows import is_some_blocker, read_connecting
from kb.questions.stories.happenings import effect, use_for
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import is_creature, is_permanent, may_die
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import OPPONENT, YOU, Asked, Party, Thing, is_untouched, other
from kb.questions.vocabulary import Sense


def read_damage(roles: Roles) -> None:
    """ "It took 3 damage this turn", "it deals combat damage to them"."""
    scene, clause = roles.scene, roles.clause
    is_taken = clause.verb != "deal" or clause.is_passive
    for phrase in [each for each in clause.bare if each.is_("noun", "damage") and each.has("keyword") and is_taken]:
        # "Deathtouch damage" is from a creature that has it.
        acts.require(roles, not clause.sees(lambda each: each.prep in ("from", "by")))
        mods, phrase.mods = [*phrase.mods, Sense("det", "a"), Sense("thing", "creature")], []
        clause.phrases.append(Phrase(phrase.span, "thing", prep="from", mods=mods))
    if not is_taken and clause.sees(_is_a_fight_spell) and any(each.is_thing for each in clause.bare):
        # "It deals damage with Rabid Bite."
        acts.require(roles, clause.take_one(lambda each: each.is_("noun", "damage") and not each.count) is not None)
        for phrase in (each for each in clause.phrases if each.prep == "to"):
            phrase.prep = ""
        read_fighting(roles)
        return
    if _is_dealt_by_a_card(roles, is_taken=is_taken):
        return
    if (not is_taken and clause.sees(lambda each: each.is_thing and roles.is_subject(each))) or (
        not is_taken and scene.last("attack")
    ):
        read_connecting(roles)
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
    things = [] if player or not is_taken else roles.subjects(may_die)
    if is_taken and _read_combat_damage(roles, things, player):
        return
    if (amount := roles.amount("damage")) is None:
        raise roles.unclear()
    victims: list[Party] = [*things] if things else [player] if player and is_taken else roles.aims(is_creature)
    is_earlier = (
        clause.form in ("past", "done")
        and all(is_untouched(scene, each) and "planeswalker" not in each.kinds for each in things)
        and not scene.last("cast", "activate")
    )
    dealer = next((each for each in clause.phrases if each.kind == "thing" and each.prep in ("from", "by")), None)
    if things and _is_of_an_earlier_turn(roles, things, dealer):
        return
    if dealer and dealer.named and len(victims) == 1:
        _read_a_blow(roles, dealer, victims[0], amount)
        return
    if dealer and not (dealer.has("keyword") or dealer.has("size") or dealer.has("det", "the") or dealer.owner):
        clause.take_one(lambda each: each is dealer and bool(things) and is_earlier)
    if things and is_earlier and dealer not in clause.phrases:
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
    dealers = roles.things(
        clause.take(lambda each: each.kind == "thing" and not each.named and each.prep in ("from", "by"))
    )
    acts.require(roles, len(dealers) < 2 and all(map(is_creature, dealers)))
    for each in dealers:
        each.likely = other(holder)
    text = f"{'Target creature' if dealers else '~'} deals {amount} damage to any target."
    effect(roles, "damage", text, other(holder), [*dealers, *victims], check).detail = str(amount)


def _is_a_fight_spell(phrase: Phrase) -> bool:
    slots = cards.slots_of(cards.spell_program(Thing(phrase.span, phrase.named)))
    return phrase.prep in ("with", "using") and len(slots) == 2 and not any(each.is_any_target for each in slots)


def _pings(thing: Thing) -> bool:
    return any("ping" in cards.selectors_of(each) for each in cards.activations_of(thing))


def _is_a_pinger(roles: Roles, phrase: Phrase) -> bool:
    if phrase.named:
        return _pings(Thing(phrase.span, phrase.named))
    return phrase.is_("pronoun", "it") and phrase.prep == "with" and any(map(_pings, roles.scene.things))


def _is_dealt_by_a_card(roles: Roles, *, is_taken: bool) -> bool:
    """ "Shock deals 2 to it", "it took 2 from Shock", "I ping it and it deals 1". The amount is checked."""
    scene, clause = roles.scene, roles.clause
    preps = ("from", "by", "thanks") if is_taken else ("", "with", "using")
    last = scene.deeds[-1].thing if scene.deeds and scene.deeds[-1].kind == "cast" else None

    def is_the_source(phrase: Phrase) -> bool:
        if phrase.prep not in preps or not (phrase.prep or phrase.before_verb) or phrase.has("det", "no"):
            return False
        is_the_last = phrase.is_("pronoun", "it", "that") and last is not None and last.is_spell
        if _is_a_pinger(roles, phrase) and not (is_taken or scene.last("attack") or "in_combat" in clause.marks):
            return clause.sees(lambda each: each.is_thing and each.prep == "to") or "noncombat" in clause.marks
        return Thing(phrase.span, phrase.named).is_spell or (is_the_last and bool(last and cards.damage_amounts(last)))

    if roles.is_permission or roles.russian or (told := clause.take_one(is_the_source)) is None:
        return False
    source = roles.things([told], _pings)[0] if told.named or _is_a_pinger(roles, told) else last
    assert source is not None
    amount = roles.amount("damage")
    clause.take_one(lambda each: each.is_("noun", "damage") and not each.mods)
    clause.is_passive, victims = False, list[Party]()
    player = roles.stated_player(or_pronoun=not is_taken)
    if is_taken:
        victims = [player] if player else [*roles.subjects(is_permanent)] or [roles.actor()]
        holder = victims[0] if isinstance(victims[0], str) else victims[0].controller or YOU
        roles.player = source.controller or other(holder)
    else:
        victims = roles.aims(is_permanent)
    clause.mark("be", "past", "sometime", "noncombat")
    deed = use_for(roles, source, victims)
    victims = victims or deed.targets
    acts.require(roles, len(victims) == 1)
    things = [each for each in victims if isinstance(each, Thing)]
    struck = next((each for each in victims if isinstance(each, str)), None)
    scene.checks.append(Asked("events", clause.span, things, struck, "damage", source=source, equals=amount))
    scene.last_subjects, scene.next_timing, source.mentioned = things, "later", 0
    return True


def _is_of_an_earlier_turn(roles: Roles, things: list[Thing], dealer: Phrase | None) -> bool:
    """Damage to a creature wears off, and leaves only the creature to tell of."""
    clause = roles.clause
    is_old = not clause.marks.keys().isdisjoint(("last_turn", "earlier"))
    is_plain = dealer is None or not (dealer.named or dealer.has("keyword"))
    minds = any(map(cards.triggers_of, things)) or any(map(cards.has_a_static_ability, roles.scene.things))
    if not (is_old and is_plain and all("creature" in each.kinds for each in things)) or minds:
        return False
    clause.mark("last_turn", "earlier", "be", "past", "sometime", "in_combat")
    clause.take_one(lambda each: each is dealer)
    return True


def _read_a_blow(roles: Roles, dealer: Phrase, victim: Party, amount: int) -> None:
    """What a creature with no other way to deal it has dealt is combat damage."""
    scene, clause = roles.scene, roles.clause
    clause.phrases.remove(dealer)
    source, *others = roles.things([dealer])
    acts.require(roles, not others)
    holder = victim if isinstance(victim, str) else victim.controller or YOU
    things, struck = ([], victim) if isinstance(victim, str) else ([victim], None)
    clause.mark("be", "past", "sometime")
    if _pings(source) and not clause.mark("in_combat") and not scene.last("attack"):
        roles.player = source.controller or other(holder)
        use_for(roles, source, [victim])
    elif cards.damage_amounts(source) and "in_combat" not in clause.marks:
        acts.require(roles, bool(scene.deeds))
    else:
        acts.require(roles, is_creature(source))
        if isinstance(victim, str) or "planeswalker" in victim.kinds:
            combat.attack_with(roles, [source], other(holder), victim)
        elif source not in combat.foes_of(scene, victim):
            set_against_each_other(roles, victim, source)
        scene.has_connected = True
    clause.mark("in_combat", "this_turn")
    scene.checks.append(Asked("events", clause.span, things, struck, "damage", source=source, equals=amount))
    scene.last_subjects, source.mentioned = things, 0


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
    if len(fighters) == 1 and [each for each in roles.scene.things if is_creature(each)] == fighters:
        fighters.append(roles.scene.add(Thing(roles.clause.span, words={"creature"})))
        fighters[1].mentioned = 0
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


def _suppose_the_blocker(roles: Roles, things: list[Thing]) -> None:
    """ "It takes 2 from a blocker"."""
    scene, clause = roles.scene, roles.clause
    is_open = len(things) == 1 and not scene.last("block") and not scene.has_connected
    if is_open and clause.take_one(lambda each: each.prep in ("from", "by") and is_some_blocker(each)):
        blocker = scene.add(Thing(clause.span, words={"creature"}))
        declare_a_block(roles, [blocker], things[0], None)
        blocker.mentioned = 0


def _read_combat_damage(roles: Roles, things: list[Thing], player: str | None) -> bool:
    """What is taken straight after an attack or a block is its combat damage."""
    scene, clause = roles.scene, roles.clause
    _suppose_the_blocker(roles, things)
    last, attack = scene.deeds[-1] if scene.deeds else None, scene.last("attack")
    if not (last and attack) or last.kind not in ("attack", "block") or clause.looks_back or len(things) > 1:
        return False
    dealers = combat.foes_of(scene, things[0]) if things else [each for each, whom in attack.pairs if whom == player]
    cause = next((each for each in clause.phrases if each.prep == "from"), None)
    is_its_foe = len(dealers) == 1 and cause is not None and cause.is_("pronoun", "it", "he")
    if not dealers or (cause and not is_its_foe) or "after_blocks" in clause.marks:
        return False
    clause.take_one(lambda each: each is cause)
    amount = roles.amount("damage")
    acts.require(roles, amount is not None or clause.take_one(lambda each: each.is_("noun", "damage")) is not None)
    if amount and len(dealers) == 1 and (things or last is attack):
        combat.give_it_that_power(scene, dealers[0], amount)
    source = dealers[0] if len(dealers) == 1 else None
    scene.checks.append(Asked("events", clause.span, things, player, "damage", source=source, equals=amount))
    clause.mark("in_combat", "be", "past")
    scene.has_connected = True
    return True
