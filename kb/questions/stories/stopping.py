"""Asking whether one card stops what another does, keeps it out, or gets around what would stop it."""

from kb.oracle.steps import DealDamage
from kb.questions.stories import acts, cards, exercises, happenings, match_ups, pairings, purposes
from kb.questions.stories.glosses import said_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.purposes import side_of, threat_to
from kb.questions.stories.referring import anything, is_permanent
from kb.questions.stories.remedies import (
    Remedy,
    as_used,
    is_in_the_story,
    is_vague,
    party_meant,
    put_to_use,
    remedy_of,
    rescue,
    stopped,
    suppose_its_use,
    take_the_threat,
)
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Deed, Thing, is_untouched, other
from kb.questions.stories.triggering import read_triggering
from ontology.values import replace

_DONE_BY_A_BEARER = ("lifelink", "persist", "undying")
# What "the draw" or "the lifegain" is counted by.
_EFFECTS = {"draw": "draws", "gain": "life_gained", "token": "tokens", "search": "searches"}


def _what_would_happen(roles: Roles) -> Asked | None:
    """ "Stop it from coming back", "keep me from taking six"."""
    clause, following = roles.clause, roles.following
    if not (following and following.link in ("purpose", "chain") and not following.is_asked and not following.wh):
        return None
    if following.form != "ing" and following.verb != "resolve" and not following.is_passive:
        return None
    if not following.sees(lambda each: each.before_verb and not each.prep):
        doers = clause.take(lambda each: not each.prep and not each.before_verb)
        following.phrases[:0] = [replace(each, before_verb=True, cases=None) for each in doers]
    following.link, following.continues = "stop", False
    asked = roles.read_following()
    acts.require(roles, not asked.is_counted and asked.what != "happens")
    asked.is_negated = not asked.is_negated
    return asked


def _damage(roles: Roles, remedy: Remedy, noun: Phrase, threat: Deed | None) -> Asked:
    scene, clause = roles.scene, roles.clause
    sources = roles.things([noun.of]) if noun.of else take_the_threat(roles, "from")
    named = [party for each in clause.take(lambda one: one.prep == "to") for party in party_meant(roles, each)]
    is_unused = len(sources) == 1 and is_untouched(scene, sources[0]) and not scene.last("attack")
    if is_unused and all(each.thing is remedy.thing for each in scene.deeds):
        # "Does Fog stop the damage from Shock?" supposes that it is cast at the asker.
        side, uses = remedy.player or YOU, exercises.uses_of(sources[0])
        use = exercises.one_of(
            roles,
            [each for each in uses if "damage" in each.sorts and each.programs]
            or [each for each in uses if each.how == "attack"],
        )
        is_at_things = any(cards.aims_only_at_things(each) for each in use.programs)
        acts.require(roles, len(named) < 2 and not noun.count and roles.is_the_last)
        if not named and not any(map(cards.slots_of, use.programs)):
            exercises.a_plain_one(roles, side)
        threat = exercises.put_to_work(
            roles, sources[0], use, other(side), next(iter(named), None if is_at_things else side)
        )
        acts.require(roles, threat is not None)
        assert threat is not None
        threat.timing = "later" if len(scene.deeds) > 1 else ""
        things = [each for each in named if isinstance(each, Thing)]
        victim = next((each for each in named if isinstance(each, str)), None)
        # A card that stands by may shield only some of what is hit.
        scene.is_only_a_yes_settled |= not (named or threat.targets or (remedy.thing and remedy.thing.is_spell))
        return Asked("events", clause.span, things, victim, "damage", is_negated=True, occasion=threat)
    acts.require(roles, threat is not None and not noun.count)
    assert threat is not None
    bearers = [each for each in scene.things if remedy.keyword and cards.has_keyword(each, remedy.keyword)]
    if threat.kind in ("attack", "block") and len(bearers) == 1 and not sources:
        return Asked("events", clause.span, bearers, detail="damage", is_negated=True)
    wards = (
        named or list(bearers) or purposes.wards_of(scene, remedy.player or other(threat.player), remedy.deed, threat)
    )
    acts.require(roles, len(wards) == 1 and len(sources) < 2)
    player, things = (wards[0], []) if isinstance(wards[0], str) else (None, [wards[0]])
    source = sources[0] if sources else threat.thing
    return Asked("events", clause.span, things, player, "damage", source=source, is_negated=True, occasion=threat)


def _what_a_keyword_does(roles: Roles, remedy: Remedy, word: Phrase) -> Asked:
    """ "Does Fog stop lifelink?", "does the Cage stop persist?": if need be, a plain creature has it."""
    scene, side = roles.scene, other(remedy.player or YOU)
    roles.things([word.of] if word.of else [])
    bearers = [each for each in scene.things if cards.has_keyword(each, word.value)]
    if not (bearers or scene.deeds or is_in_the_story(scene, word.value)):
        bearers = [exercises.a_plain_one(roles, side, size="2/2")]
        bearers[0].keywords.append(word.value)
    acts.require(roles, len(bearers) == 1 and remedy.thing is not None)
    bearer = bearers[0]
    if not scene.deeds:
        acts.require(roles, roles.is_the_last)
        bearer.controller, scene.is_only_a_yes_settled = bearer.controller or side, True
        (exercises.let_it_connect if word.value == "lifelink" else exercises.let_it_die)(roles, bearer)
    if word.value == "lifelink":
        return Asked(
            "events", word.span, detail="life_gained", source=bearer, is_negated=True, player=bearer.controller
        )
    return Asked("returns", word.span, bearers, detail="battlefield", is_negated=True)


def _is_its_doing(deed: Deed, word: str) -> bool:
    return bool(deed.thing and deed.thing.named and word in said_of(deed.thing.named, with_activations=True))


def read_stopping(roles: Roles) -> Asked:
    """ "Does the Orb stop its trigger?", "does that stop the damage?", or a purpose: "to stop it"."""
    scene, clause = roles.scene, roles.clause
    is_a_purpose = clause.link == "purpose" and scene.act is not None
    remedy = Remedy(scene.act.thing, scene.act) if is_a_purpose and scene.act else remedy_of(roles)
    named = [Thing(each.span, each.named) for phrase in clause.phrases for each in phrase.parts if each.named]
    is_named = any(cards.has_keyword(each, remedy.keyword.partition(" from ")[0]) for each in named)
    if remedy.keyword and not is_named and not is_in_the_story(scene, remedy.keyword):
        damage = clause.take_one(lambda each: each.is_("noun", "damage") and not each.prep)
        spells = roles.things([damage.of]) if damage and damage.of else take_the_threat(roles, "from" if damage else "")
        acts.require(roles, len(spells) == 1)
        bearer, threat = match_ups.suppose_a_bearer(roles, remedy.keyword, spells[0])
        if damage:
            acts.require(roles, purposes.does(threat, DealDamage))
            return Asked("events", clause.span, [bearer], detail="damage", is_negated=True)
        return rescue(roles, remedy, [bearer], threat)
    is_new = bool(named) and all(each.named != one.named for each in named for one in scene.things)
    if remedy == Remedy() and is_new and [each.kind for each in scene.deeds] == ["cast"]:
        remedy = Remedy(scene.deeds[0].thing, scene.deeds[0])
    if remedy.thing and not is_a_purpose:
        # What it stops is never itself.
        remedy.thing.mentioned, remedy.thing.is_topic = 0, False
    asked = _what_would_happen(roles) or _what_is_stopped(roles, remedy)
    match_ups.suppose_its_death(roles, asked)
    if asked.what != "stopped":
        match_ups.suppose_its_trigger(roles, remedy)
    if remedy.thing and not remedy.deed:
        victim = asked.things[0] if asked.things else None
        is_for_it = asked.what in ("dies", "killed", "status") or asked.detail in ("damage", "life_lost")
        side = asked.player or (victim and side_of(victim)) or YOU
        remedy.thing.likely = remedy.thing.likely or (side if is_for_it else other(side))
        remedy.thing.controller = remedy.thing.controller or (remedy.thing.likely if remedy.thing.is_spell else None)
    threatened = asked.occasion.targets if asked.occasion and asked.what == "stopped" else asked.things
    wards = [each for each in threatened if isinstance(each, Thing) and side_of(each) == remedy.player]
    remedy = put_to_use(roles, remedy, list(wards)) if remedy.deed in (None, *scene.deeds) else remedy
    acts.require(roles, bool(remedy.thing or remedy.keyword or asked.what == "resolves"))
    asked.stopper = None if is_a_purpose and asked.what != "stopped" else remedy.thing
    return asked


def _what_is_stopped(roles: Roles, remedy: Remedy) -> Asked:
    scene, clause = roles.scene, roles.clause
    is_an_answer = remedy.deed is not None and remedy.deed is scene.deeds[-1]
    threat = threat_to(scene, remedy.player, remedy.deed if is_an_answer else None)
    if keyword := clause.take_one(lambda each: not each.prep and each.is_("keyword", *_DONE_BY_A_BEARER)):
        return _what_a_keyword_does(roles, remedy, keyword)
    if ability := clause.take_one(
        lambda each: not each.prep and (each.is_("noun", "trigger") or each.kind == "keyword")
    ):
        asked = read_triggering(roles, ability)
        is_countered = remedy.thing is not None and cards.may_aim_at_abilities(cards.spell_program(remedy.thing))
        acts.require(roles, not is_countered and not (remedy.deed and remedy.deed.timing == "trigger"))
        return replace(asked, is_negated=True)
    if damage := clause.take_one(lambda each: each.is_("noun", "damage") and not each.prep):
        return _damage(roles, remedy, damage, threat)
    if clause.take_one(lambda each: each.values("thing") == ["token"] and each.has("det", "the") and not each.prep):
        return Asked("events", clause.span, detail="tokens", is_negated=True)
    if noun := clause.take_one(lambda each: each.is_("noun", "effect", "ability") and not each.prep):
        word = "".join(noun.values("kind")).removeprefix("does ")
        others = roles.things([noun.of]) if noun.of else [each for each in scene.things if each is not remedy.thing]
        if remedy.thing and len(others) == 1 and pairings.may_be_paired(roles, remedy.thing, others[0]):
            return pairings.read_the_hindrance(roles, remedy.thing, others[0], word)
        acts.require(roles, threat is not None and (not noun.of or roles.things([noun.of]) == [threat.thing]))
        assert threat is not None
        if word in _EFFECTS:
            return Asked("events", clause.span, player=threat.player, detail=_EFFECTS[word], is_negated=True)
        if word == "drain":
            return purposes.unharmed(remedy.player or other(threat.player), threat, clause.span)
        acts.require(
            roles, threat.kind == "activate" if noun.value == "ability" else not word or _is_its_doing(threat, word)
        )
        return stopped(roles, remedy, threat)
    if (
        threat
        and not roles.russian
        and (not (clause.phrases or roles.following) or clause.take_one(lambda each: is_vague(each) and not each.prep))
    ):
        return stopped(roles, remedy, threat)
    things = roles.objects(
        lambda each: (
            each is not remedy.thing
            and bool(scene.deeds_of(each, "cast", "activate") or scene.deeds in ([], [remedy.deed]))
        )
    )
    is_alike = len({(each.named, frozenset(each.words), each.controller) for each in things}) == 1
    acts.require(roles, is_alike and (len(things) == 1 or all(is_untouched(scene, each) for each in things)))
    if (
        remedy.deed
        and scene.deeds == [remedy.deed]
        and not (remedy.deed.targets or roles.clause.phrases)
        and remedy.thing
        and not remedy.thing.is_spell
        and not cards.own_entering_triggers(remedy.thing)
        and remedy.deed.kind == "cast"
        and not cards.enters_as_more_than_printed(remedy.thing)
    ):
        # That it was cast only tells how it came to be there.
        scene.deeds.clear()
        remedy.thing.zone = ""
    match_ups.suppose_its_cast(roles, remedy, things[0])
    if things[0].is_spell and not scene.deeds_of(things[0], "cast") and remedy.thing and (aims := roles.aims()):
        # "Does it stop my Shock to his face?"
        roles.player = things[0].controller or other(remedy.player or YOU)
        deed = happenings.use_for(roles, things[0], aims)
        deed.is_supposed, deed.timing = True, "later"
    if remedy.thing and pairings.may_be_paired(roles, remedy.thing, things[0]):
        return pairings.read_the_hindrance(roles, remedy.thing, things[0])
    if (
        remedy.thing
        and not scene.deeds_of(things[0], "cast")
        and cards.aims_only_at_the_stack(cards.spell_program(remedy.thing))
    ):
        happenings.use_for(roles, remedy.thing, [things[0]]).is_supposed = True
        return Asked("events", clause.span, things, detail="countered")
    return stopped(
        roles,
        as_used(scene, remedy.thing) if remedy.thing else remedy,
        next(reversed(scene.deeds_of(things[0], "cast", "activate")), None),
    )


def read_keeping_out(roles: Roles) -> Asked:
    """ "Does the Cage keep it out?" """
    scene, clause = roles.scene, roles.clause
    is_a_purpose = clause.link in ("purpose", "and") and scene.act is not None
    remedy = Remedy() if is_a_purpose else remedy_of(roles)
    things = roles.objects(lambda each: is_permanent(each) and each is not remedy.thing and bool(each.zone))
    acts.require(roles, bool(things and scene.deeds) and all(each.zone not in ("", "battlefield") for each in things))
    remedy = put_to_use(roles, remedy, [])
    return Asked("events", clause.span, things, detail="enters", is_negated=True, stopper=remedy.thing)


def read_bypassing(roles: Roles) -> Asked:
    """ "Does that get around the hexproof?" asks whether the last spell does what it is for."""
    scene, clause = roles.scene, roles.clause
    subject = clause.take_one(lambda each: each.before_verb and not each.prep)
    named = roles.things([subject], anything) if subject and not is_vague(subject) else []
    obstacle = clause.take_one(lambda each: not each.prep and (each.kind == "keyword" or each.is_thing))
    if obstacle and obstacle.kind == "keyword" and not is_in_the_story(scene, obstacle.value):
        acts.require(roles, len(named) == 1)
        bearer, threat = match_ups.suppose_a_bearer(roles, obstacle.value, named[0])
        asked = rescue(roles, Remedy(keyword=obstacle.value), [bearer], threat)
        return replace(asked, is_negated=not asked.is_negated)
    if obstacle and obstacle.kind != "keyword" and not is_vague(obstacle):
        roles.things([obstacle])
    clause.take_one(lambda each: each.is_("pronoun", "i") and not each.prep)
    spells = named or purposes.held_spells(scene, None)
    if len(spells) == 1 and spells[0].is_spell and not scene.deeds_of(spells[0], "cast"):
        suppose_its_use(roles, spells[0])
    used = [each for each in scene.deeds if each.kind in ("cast", "activate")]
    deed = next((each for each in reversed(used) if each.thing in named), used[-1] if used else None)
    acts.require(roles, deed is not None and (deed.thing in named or not any(each.is_spell for each in named)))
    assert deed is not None
    purpose = purposes.purpose_of(scene, deed, clause.span)
    acts.require(roles, purpose is not None and (deed.thing in named or len({each.player for each in used}) == 1))
    assert purpose is not None
    deed.is_supposed = True
    return purpose
