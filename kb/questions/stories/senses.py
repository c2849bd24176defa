"""Verbs that have several senses, of which their clause shows one: to take, to hit, to tap, to return."""

from functools import partial

from kb.oracle.steps import Tap
from kb.questions.stories import (
    abilities,
    actions,
    acts,
    blows,
    cards,
    changes,
    combat,
    damage,
    demands,
    happenings,
    qualities,
    results,
    spells,
)
from kb.questions.stories.antecedents import last_spoken_of
from kb.questions.stories.circumstances import card_in
from kb.questions.stories.clauses import Clause
from kb.questions.stories.glosses import said_of, words_of
from kb.questions.stories.modes import pick_a_mode
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import is_creature, is_permanent
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import OPPONENT, YOU, Asked, Deed, Party, Thing, other
from kb.questions.stories.targeting import read_targeting


def names_a_spell(phrase: Phrase) -> bool:
    return phrase.named is not None and Thing(phrase.span, phrase.named).is_spell


def read_taking(roles: Roles) -> None:
    clause, attack = roles.clause, roles.scene.last("attack")
    taken = [each for each in clause.bare if each.is_thing and not each.before_verb]
    is_a_player = not clause.sees(lambda each: each.before_verb and each.kind == "thing")
    if trigger := clause.take_one(lambda each: each.is_("noun", "trigger") and each.of and not each.prep):
        # "And took my Guttersnipe trigger."
        roles.actor()
        clause.take_one(lambda each: each.prep == "for" and each.is_("pronoun", "that", "it"))
        acts.require(roles, trigger.of is not None and bool(roles.scene.deeds) and not roles.is_permission)
        roles.scene.checks.append(Asked("triggers", clause.span, roles.things([trigger.of or trigger])))
    elif (
        attack and taken and is_a_player and not any(map(names_a_spell, taken)) and len(taken) == len(clause.bare[-1:])
    ):
        combat.read_letting_through(roles)
    elif taken and not clause.sees(lambda each: each.prep) and _has_just_cast_a_theft(roles):
        clause.verb = "steal"
        happenings.read_result(roles)
    elif taken and (means := next((each for each in clause.phrases if _is_a_cards_doing(each)), None)):
        # "I take his Angel with Threaten", or with Oblivion Ring.
        is_a_theft = means.named is not None and "steal" in said_of(means.named, with_activations=True)
        acts.require(roles, is_a_theft or not demands.looks_at_hidden_cards(card_in(means)))
        clause.verb = "steal" if is_a_theft else "hit"
        happenings.read_result(roles)
    elif any(each.named for each in taken):
        changes.read_change(roles)
    else:
        damage.read_damage(roles)


def _is_a_cards_doing(phrase: Phrase) -> bool:
    return phrase.named is not None and phrase.prep in ("with", "using")


def _has_just_cast_a_theft(roles: Roles) -> bool:
    last = roles.scene.deeds[-1].thing if roles.scene.deeds else None
    return bool(last and last.named and "steal" in said_of(last.named, with_activations=False))


def read_hitting(roles: Roles) -> None:
    """A creature hits a player in combat; a spell hits whatever it is aimed at."""
    clause = roles.clause
    phrases = [each for each in clause.phrases if each.is_thing]
    is_a_spell = any(
        each.named and not cards.is_a_creature_card(each.named)
        for each in phrases
        if each.prep or each.before_verb or each.is_instrumental
    )
    if is_a_spell:
        happenings.read_result(roles)
    elif roles.russian:
        combat.read_attacking(roles)
    else:
        blows.read_connecting(roles)


def _is_a_land(phrase: Phrase) -> bool:
    return "land" in Thing(phrase.span, phrase.named).kinds


def _taps_to_pay(roles: Roles) -> bool:
    """ "I tap the Elves and two lands to cast it". The engine has the lands' mana anyway."""
    scene, clause, following = roles.scene, roles.clause, roles.following
    tapped = [each for each in clause.bare if each.is_thing and not each.before_verb]
    lands = [
        each for each in tapped if each.values("thing") == ["land"] or "basic" in Thing(each.span, each.named).kinds
    ]
    is_paying = following is not None and following.link == "purpose" and following.verb in ("pay", "cast", "play")
    spell = next((each for each in clause.phrases if each.prep == "for" and each.named), None)
    if spell and lands == tapped and lands and not roles.is_permission and not _is_a_land(spell):
        # "I tap four lands for it."
        for each in lands:
            each.prep = "using"
        clause.verb, spell.prep = "cast", ""
        spells.read_casting(roles)
        return True
    if not (following and is_paying and lands) or roles.is_permission or "want" in clause.marks:
        return False
    player = roles.actor()
    clause.phrases = [each for each in clause.phrases if each not in lands]
    for each in clause.phrases:
        each.is_listed = each.is_listed and each is not clause.phrases[0]
    makers = roles.objects(lambda each: each.controller in (None, player) and is_permanent(each))
    for maker in makers:
        acts.activate(roles, maker, player, "mana")
    bought = next((each for each in following.phrases if each.prep in ("", "for") and not each.is_person), None)
    following.link, following.form, scene.is_narrowed = "and", clause.form, True
    if following.verb == "pay" and bought and bought.named and not scene.payments:
        following.verb, bought.prep = "cast", ""
    elif (
        following.verb == "pay"
        and bought
        and bought.owner
        and (bought.kind == "keyword" or bought.is_("noun", "ability"))
    ):
        acts.require(roles, len(makers) == 1 and following.phrases == [bought])
        acts.activate(roles, makers[0], player, "no mana").aims |= words_of(bought) - {"ability"}
        roles.following = None
    return True


def read_giving_by_a_spell(roles: Roles) -> bool:
    """ "I give it +3/+3 with Giant Growth" is a cast, where that is what the spell does."""
    clause = roles.clause
    spell = next((each for each in clause.phrases if each.prep in ("with", "using") and names_a_spell(each)), None)
    gifts = [each for each in clause.bare if each.kind in ("boost", "keyword")]
    if spell is None or spell.named is None or not gifts or roles.is_permission or clause.is_passive:
        return False
    words, program = {word for each in gifts for word in words_of(each)}, cards.spell_program(card_in(spell))
    if program is None or not words <= said_of(spell.named, with_activations=False):
        return False
    # It is for all of a player's creatures, or one of its modes says for which.
    is_for_all = bool(program.choice) or not cards.slots_of(program)
    whole = [each for each in clause.phrases if each.is_thing and each.plural and each.owner and not each.named][:1]
    if is_for_all and not whole:
        return False
    roles.stated_player()
    clause.mark("for_the_turn")
    clause.phrases = [each for each in clause.phrases if each not in gifts and not (is_for_all and each in whole)]
    (source, *_) = roles.means()
    if is_for_all:
        deed = acts.use(roles, source, [])
        acts.require(roles, not program.choice or pick_a_mode(deed, words))
    else:
        happenings.use_for(roles, source, list(roles.objects(is_permanent)))
    return True


def read_redirecting(roles: Roles) -> None:
    """ "I redirect it to his Elves with Deflecting Swat"."""
    scene, clause, player = roles.scene, roles.clause, roles.actor()
    spells = [each.thing for each in scene.deeds if each.kind == "cast" and each.thing and each.player != player][-1:]
    clause.take_one(
        lambda each: not each.prep and (each.is_("pronoun", "it") or each.named in [one.named for one in spells])
    )
    sources = roles.means() or [each.thing for each in scene.deeds[-1:] if each.player == player and each.thing]
    acts.require(roles, len(sources) == len(spells) == 1 and not roles.is_permission)
    deed = happenings.use_for(roles, sources[0], [spells[0]])
    deed.timing = "response"
    if targets := roles.aims(is_permanent):
        scene.aimed += [(spells[0], targets)]
        scene.checks += [
            Asked("events", clause.span, [each], detail="affected") for each in targets if isinstance(each, Thing)
        ]
        scene.is_narrowed = True


def read_tapping(roles: Roles) -> None:
    clause = roles.clause
    if _taps_to_pay(roles):
        return
    if mana := next((each for each in clause.phrases if each.is_("noun", "mana") and each.prep == "on"), None):
        mana.prep = "for"
    is_for_something = clause.sees(lambda each: each.prep == "for") or (
        roles.following is not None and roles.following.link == "purpose"
    )
    own = next((each for each in clause.bare if each.named), None)
    spoken_of = last_spoken_of(roles.scene, lambda each: each.named)
    tapper = _who_taps(roles)
    is_its_own = (
        tapper is not None
        and clause.sees(lambda each: each.kind == "pronoun" and each.is_thing and not each.before_verb)
        and any(
            each.named and cards.taps_itself(each.named) and (each.controller or YOU) == tapper for each in spoken_of
        )
        and not clause.sees(lambda each: each.named)
    )
    if "again" in clause.marks and any("tap" in each.selectors for each in roles.scene.deeds):
        is_its_own = not clause.sees(lambda each: each.prep in ("with", "using"))
    is_for_something |= roles.scene.is_on_mana and not clause.is_passive and tapper != OPPONENT
    is_for_something = is_for_something and not clause.sees(lambda each: each.named and each.prep in ("using", "with"))
    doer = next((each for each in clause.bare if each.is_person), None)
    is_theirs = own is not None and (
        not own.owner or (doer is not None and (doer.value == "i") == (own.owner.value == "i"))
    )
    is_theirs = is_theirs and (not (own and own.owner) or not clause.sees(lambda each: each.prep in ("with", "using")))
    if is_for_something or is_its_own or (own and own.named and is_theirs and cards.taps_itself(own.named)):
        abilities.read_activating(roles)
    else:
        happenings.read_result(roles)


def _who_taps(roles: Roles) -> str | None:
    clause = roles.clause
    if clause.speaker == "i" or clause.sees(lambda each: each.is_("pronoun", "i")):
        return YOU
    subjects = [each for each in clause.bare if each.before_verb]
    if subjects:
        return OPPONENT if subjects[0].is_person and len(roles.scene.seats) <= 2 else None
    # "I have Krenko and tap him."
    return roles.scene.last_player if clause.link in ("and", "then", "comma") and not clause.is_passive else None


def read_searching(roles: Roles) -> None:
    has_a_card = roles.clause.sees(lambda each: (each.of or each).named) or actions.is_offered_by_a_card(roles)
    if (
        roles.clause.mark("by_a_fetch_land")
        and not actions.is_offered_by_a_card(roles)
        and not roles.clause.sees(lambda each: each.named and each.prep)
    ):
        actions.read_a_fetch(roles)
        return
    (results.read_finding if has_a_card else actions.read_an_action)(roles)


def read_phasing(roles: Roles) -> None:
    has_a_card = roles.clause.sees(lambda each: each.named and each.prep) or actions.is_offered_by_a_card(roles)
    is_done = roles.clause.sees(lambda each: each.is_person) or "response" in roles.clause.marks
    (results.read_phasing if has_a_card or not is_done else actions.read_turning)(roles)


def read_sacrificing(roles: Roles) -> None:
    if not abilities.read_sacrificing(roles):
        happenings.read_result(roles)


def read_using(roles: Roles) -> None:
    if trigger := next((each for each in roles.clause.bare if each.is_("noun", "trigger")), None):
        trigger.prep = "with"
        read_targeting(roles)
        return
    is_an_ability = roles.clause.sees(lambda each: each.is_("noun", "ability") or each.is_("sign"))
    (abilities.read_activating if is_an_ability else spells.read_casting)(roles)


def read_enchanting(roles: Roles) -> None:
    clause = roles.clause
    if clause.is_passive and clause.link != "then":
        qualities.read_wearing(roles)
        return
    roles.stated_player()
    auras, hosts = roles.means(), roles.objects(is_permanent)
    if len(auras) != 1 or len(hosts) != 1:
        raise roles.unclear()
    acts.use(roles, auras[0], [hosts[0]])


def read_saving(roles: Roles) -> None:
    """ "Can I save it with Giant Growth?" """
    scene = roles.scene
    roles.stated_player()
    saviours = roles.means() or ([] if roles.player else roles.subjects())
    own = [each for each in scene.things if is_creature(each) and each.controller == (roles.player or YOU)]
    things = roles.objects(own.__contains__ if own else is_creature)
    if (roles.is_permission and not scene.deeds) or len(saviours) != 1 or len(things) != 1:
        raise roles.unclear()
    for threat in roles.things(roles.clause.take(lambda each: each.prep == "from" and names_a_spell(each))):
        if not scene.deeds_of(threat, "cast"):
            threat.zone, threat.controller = "hand", threat.controller or other(roles.actor())
            aimed: list[Party] = [things[0]] if cards.slots_of(cards.spell_program(threat)) else []
            scene.deeds.append(Deed("cast", threat.controller, threat.span, threat, aimed))
    last = scene.deeds[-1].thing if scene.deeds else None
    counters = last is not None and cards.aims_only_at_the_stack(cards.spell_program(saviours[0]))
    things[0].likely = things[0].likely or roles.actor()
    deed = happenings.use_for(roles, saviours[0], [last] if last and counters else [things[0]])
    deed.timing = deed.timing or ("response" if len(scene.deeds) > 1 else "")
    if roles.is_permission:
        scene.purpose, scene.is_named_by_result = Asked("survives", roles.clause.span, things), True
    elif len(scene.deeds) > 1:
        scene.checks.append(Asked("dies", roles.clause.span, things, is_negated=True))


def _is_the_zone(zone: str, phrase: Phrase) -> bool:
    return phrase.is_("zone", zone)


def _is_raised_by_a_trigger(roles: Roles) -> bool:
    """ "I attack with the Titan and bring back my Bears". The clause is made to say "with the trigger"."""
    scene, clause = roles.scene, roles.clause
    raisers = [
        each
        for each in scene.things
        if any(cards.aims_only_at(one.does.value, "graveyard") for one in cards.triggers_of(each))
    ]
    if len(raisers) != 1 or not scene.deeds or roles.is_permission or clause.sees(_is_a_cards_doing):
        return False
    last = scene.deeds[-1]
    if trigger := next((each for each in clause.phrases if each.is_("noun", "trigger")), None):
        trigger.prep, trigger.before_verb = "with", False
    elif raisers[0] in (last.thing, *(each for each, _ in last.pairs), *last.targets) and not clause.is_passive:
        clause.take_one(lambda each: each.before_verb and (each.named == raisers[0].named or each.is_("pronoun", "it")))
        clause.phrases.append(Phrase(clause.span, "noun", "trigger", "with"))
    return clause.sees(lambda each: each.is_("noun", "trigger"))


def read_returning(roles: Roles) -> None:
    """To return it to the hand is to bounce it. That it comes back is a result."""
    clause = roles.clause
    is_done_to_it = (
        clause.verb == "bring"
        or clause.is_passive
        or clause.sees(lambda each: each.is_thing and not each.before_verb and not each.prep)
    )
    doer = next((Thing(each.span, each.named) for each in clause.bare if each.named and each.before_verb), None)
    said = said_of(doer.named, with_activations=True) if doer and doer.named and not clause.is_passive else frozenset()
    ability = next(
        (each for each in clause.phrases if each.is_("noun", "ability") and each.prep in ("with", "using")), None
    )
    if is_done_to_it and not roles.russian and _is_raised_by_a_trigger(roles):
        clause.verb = "reanimate"
        clause.take_one(lambda each: each.is_("zone", "graveyard") and each.prep == "from")
        clause.take_one(lambda each: each.is_("zone", "battlefield", "hand") and each.prep in ("to", "on", "in"))
        happenings.read_result(roles)
    elif is_done_to_it and ability and not ability.of and ability.owner and not clause.is_passive:
        # "I return it from the graveyard with its ability."
        clause.phrases.remove(ability)
        clause.take_one(lambda each: each.kind == "zone" and each.prep == "to")
        clause.verb = "activate"
        abilities.read_activating(roles)
    elif is_done_to_it and "reanimate" in said and not clause.sees(lambda each: each.is_("zone", "hand")):
        clause.verb = "reanimate"
        happenings.read_result(roles)
    elif is_done_to_it and (clause.sees(lambda each: each.is_("zone", "hand")) or "bounce" in said):
        clause.verb = "bounce"
        happenings.read_result(roles)
    elif is_done_to_it and (
        clause.sees(lambda each: each.named and (each.prep in ("with", "using") or each.is_instrumental))
        or all(clause.sees(partial(_is_the_zone, each)) for each in ("graveyard", "battlefield"))
    ):
        clause.verb = "reanimate"
        happenings.read_result(roles)
    elif not is_done_to_it and (things := roles.subjects(is_permanent)):
        results.read_coming_back(roles, things)
    else:
        raise roles.unclear()


def part_a_pronoun_from_its_means(clause: Clause) -> None:
    """«Усиливает их Giant Growth» is done to them, and with no card of theirs. An English name shows no case."""
    things = [each for each in clause.bare if each.is_thing and not each.before_verb]
    if len(things) != 1 or clause.verb not in happenings.RESULTS or clause.verb in ("counter", "copy"):
        return
    (phrase,) = things
    if not (phrase.named and phrase.cases is None and phrase.owner and phrase.owner.is_("owner", "third")):
        return
    card = Thing(phrase.span, phrase.named)
    taps_others = clause.verb == "tap" and any(
        cards.slots_of(each.program) and Tap in map(type, cards.steps_of(each.program))
        for each in cards.activations_of(card)
    )
    if card.is_spell or taps_others:
        clause.phrases.insert(clause.phrases.index(phrase), Phrase(phrase.owner.span, "pronoun", "it"))
        phrase.owner, phrase.prep = None, "using"
