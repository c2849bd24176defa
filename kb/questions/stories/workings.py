"""Asking whether something works, is enough, or gets rid of what it is used on."""

from kb.oracle.abilities import Clause as Effects
from kb.oracle.changes import ModifySize
from kb.oracle.effects.players import CantGainLife, CantLose, CantLoseLife, SurvivesWithoutLife
from kb.oracle.replacements import Forbidden, Replacement, TriggersMore, Unpreventable
from kb.oracle.steps import Counter
from kb.questions.stories import acts, cards, exercises, happenings, pairings, permanents, purposes
from kb.questions.stories.fates import bring_about
from kb.questions.stories.keyword_trials import OF_DAMAGE, read_a_keyword
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import anything, is_permanent
from kb.questions.stories.remedies import Remedy, helping, is_vague, party_meant, suppose_its_use
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Deed, Party, Scene, Thing, other
from kb.questions.stories.selecting import program_of
from kb.questions.stories.stopping import read_stopping
from kb.questions.stories.triggering import read_triggering
from ontology.messages import say
from ontology.values import replace

# What these do shows in how a story ends.
_SHOWN_BY_PLAY = (
    *(Replacement, Forbidden, TriggersMore, Unpreventable, ModifySize),
    *(CantGainLife, CantLose, CantLoseLife, SurvivesWithoutLife),
)


def _of_an_ability(roles: Roles, ability: Phrase) -> Asked:
    """A trigger works if it triggers."""
    if asked := read_a_keyword(roles, ability):
        return asked
    for phrase in (each for each in roles.clause.phrases if each.prep in ("against", "with") and each.is_thing):
        phrase.prep = "on" if not phrase.is_person and phrase.value != "they" else phrase.prep
    asked = read_triggering(roles, ability)
    if ability.has("keyword", "persist", "undying") and roles.scene.deeds:
        return Asked("returns", asked.span, asked.things, detail="battlefield")
    if not ability.has("keyword") and (
        cards.activations_of(asked.things[0]) or cards.has_a_static_ability(asked.things[0])
    ):
        raise roles.unclear()
    return asked


def _partner_of(roles: Roles, thing: Thing) -> Asked | None:
    """ "Does Hardened Scales work with Walking Ballista?", "does the Bond work with lifelink?" """
    clause = roles.clause
    phrase = next(
        (each for each in clause.phrases if each.prep in ("with", "on", "for", "against", "to") or not each.prep), None
    )
    if phrase is None or phrase.kind == "time" or roles.scene.deeds or not roles.is_the_last:
        return None
    clause.phrases.remove(phrase)
    if phrase.kind == "keyword" and phrase.value in OF_DAMAGE:
        thing.controller, roles.scene.is_only_a_yes_settled = thing.controller or YOU, True
        bearer = exercises.a_plain_one(roles, thing.controller, size="2/2")
        bearer.keywords.append(phrase.value)
        acts.require(
            roles,
            phrase.value == "lifelink" and {"gain life"} <= set(map(exercises.sort_of, permanents.patterns_of(thing))),
        )
        exercises.let_it_connect(roles, bearer)
        return Asked("differs", clause.span, [thing], without=thing)
    whose = phrase.of if phrase.is_("noun", "ability", "trigger", "effect") and not phrase.mods else None
    partners = roles.things([whose or phrase], lambda each: each is not thing)
    acts.require(roles, len(partners) == 1 and pairings.may_be_paired(roles, thing, partners[0]))
    return pairings.read_the_pairing(roles, thing, partners[0], phrase.prep)


def _last_use(scene: Scene) -> Deed | None:
    """ "Does it work?" is asked of the last deed or, where that answers the asker's own, of either."""
    used = [each for each in scene.deeds if each.kind in ("cast", "activate")]
    if not used or used[-1] is not scene.deeds[-1]:
        return None
    own = next((each for each in reversed(used) if each.player == scene.seats[0]), used[-1])
    options = list(dict.fromkeys([used[-1], own]))
    return options[scene.fork(say("ask-open-pronoun"), len(options))]


def _of_a_permanent(roles: Roles, thing: Thing) -> Asked:
    scene, clause = roles.scene, roles.clause
    effects = [each.effect for each in cards.everything_of(thing) if isinstance(each, Effects)]
    if place := clause.take_one(lambda each: each.kind == "zone" and each.prep in ("from", "in") and not scene.deeds):
        acts.require(roles, thing.zone in ("", place.value) and not thing.facts.get("is_present"))
        thing.zone = place.value
    if asked := _partner_of(roles, thing):
        return asked
    if not (scene.deeds or scene.until or scene.step or scene.opening[1]) and all(
        each.kind == "time" for each in clause.phrases
    ):
        return pairings.read_its_working(roles, thing)
    acts.require(roles, bool(scene.deeds) and all(each.adds_mana for each in cards.activations_of(thing)))
    if cards.triggers_of(thing) and not cards.has_a_static_ability(thing):
        for phrase in (each for each in clause.phrases if each.prep in ("against", "with", "to") or not each.prep):
            phrase.prep = "on"
        clause.take_one(lambda each: each.prep == "on" and each.plural and not each.named and each.owner)
        return read_triggering(roles, sources=[thing])
    is_shown = all(isinstance(each, _SHOWN_BY_PLAY) for each in effects)
    if not is_shown and clause.take_one(lambda each: is_vague(each) and each.prep == "against"):
        clause.phrases.append(Phrase(clause.span, "thing", named=thing.named, before_verb=True))
        return read_stopping(roles)
    acts.require(roles, is_shown and bool(effects) and not (cards.triggers_of(thing) or scene.deeds_of(thing, "cast")))
    clause.take_one(lambda each: is_vague(each) and each.prep in ("on", "against", "to", "with"))
    return Asked("differs", clause.span, [thing], without=thing)


def _of_a_deed(roles: Roles, deed: Deed, victims: list[Thing]) -> Asked:
    scene, clause, is_to_finish = roles.scene, roles.clause, roles.clause.verb == "suffice"
    threat = purposes.threat_to(scene, deed.player, deed)
    is_own = all(
        each == deed.player or (isinstance(each, Thing) and purposes.side_of(each) == deed.player)
        for each in deed.targets
    )
    is_answer = threat is not None and threat.player != deed.player and deed.timing != "later" and not victims
    is_answer = is_answer and threat is not None and scene.deeds[scene.deeds.index(deed) - 1] is threat
    is_a_trick = threat is not None and threat.kind in ("attack", "block") and bool(deed.targets)
    if threat and threat.thing and not threat.thing.is_spell and threat.kind == "cast":
        is_answer = is_answer and deed.timing in ("response", "trigger")
    is_an_aura = deed.kind == "cast" and deed.thing is not None and "aura" in deed.thing.kinds
    purpose = (
        purposes.at_things(deed, victims, clause.span, is_to_finish=is_to_finish)
        if victims
        and not any(each.is_spell for each in victims)
        and not purposes.does(deed, Counter)
        and not is_an_aura
        else purposes.purpose_of(scene, deed, clause.span, is_to_finish=is_to_finish)
    )
    is_at_the_spell = purpose is not None and purpose.what == "resolves"
    if is_answer and not is_at_the_spell and not (is_a_trick and not is_own):
        acts.require(roles, not is_a_trick)
        is_a_rescue = threat is not None and bool(purposes.wards_of(scene, deed.player, deed, threat))
        if is_own or (is_a_rescue and scene.fork(say("ask-open-pronoun"))):
            return helping(roles, Remedy(deed.thing, deed), of_life=is_to_finish)
    acts.require(roles, purpose is not None)
    assert purpose is not None
    deed.is_supposed = True
    return purpose


def read_working(roles: Roles) -> Asked:
    scene, clause = roles.scene, roles.clause
    ability = clause.take_one(lambda each: (each.kind == "keyword" or each.is_("noun", "ability")) and not each.prep)
    if (
        ability
        and ability.of
        and any(each.thing and each.thing.named == ability.of.named for each in scene.deeds if each.kind == "activate")
    ):
        clause.phrases.insert(0, replace(ability.of, before_verb=True, cases=None))
    elif ability and ability.kind == "noun" and not (ability.mods or scene.deeds) and (ability.of or ability.owner):
        clause.phrases.insert(
            0, replace(ability.of or Phrase(ability.span, "pronoun", "it"), before_verb=True, cases=None)
        )
    elif ability:
        return _of_an_ability(roles, ability)
    subject = next((each for each in clause.bare if each.before_verb), None)
    held = purposes.held_spells(scene, None)
    if not roles.russian and (subject is None or is_vague(subject)) and (held or scene.deeds):
        clause.take_one(lambda each: each is subject)
        deed = None if held else _last_use(scene)
        sources = held or ([deed.thing] if deed and deed.thing else [])
    else:
        is_any = not any(each.is_spell for each in scene.things) and not scene.deeds
        sources = roles.subjects(
            lambda each: (
                each.is_spell or (is_any and not each.host) or (subject is not None and subject.kind == "thing")
            )
        )
    acts.require(roles, len(sources) == 1)
    source = sources[0]
    used = scene.deeds_of(source, "activate") or scene.deeds_of(source, "cast")
    is_just_there = not source.is_spell and not any(each.targets or each.kind == "activate" for each in used)
    is_at_one = clause.sees(lambda each: each.prep in ("on", "against") and each.kind == "thing")
    uses = exercises.uses_of(source) if is_at_one else []
    aiming = [each for each in uses if any(map(cards.slots_of, each.programs)) and not each.trigger]
    is_aimed = bool(aiming) and not (source.facts.get("is_present") and aiming[0].how == "cast")
    is_a_shield = source.is_spell and not (used or cards.is_hostile(cards.spell_program(source)))
    if is_a_shield and not scene.deeds and (threat_meant := clause.take_one(lambda each: each.prep == "against")):
        # "Does Fog work against Shock?"
        clause.phrases += [
            Phrase(clause.span, "thing", named=source.named, before_verb=True),
            replace(threat_meant, prep=""),
        ]
        return read_stopping(roles)
    is_to_be_put_on = (
        "aura" in source.kinds and not (source.host or used) and clause.sees(lambda each: each.prep == "on")
    )
    if is_just_there and not (is_aimed or is_to_be_put_on):
        return _of_a_permanent(roles, source)
    threat = purposes.threat_to(scene, purposes.side_of(source)) if scene.deeds else None
    if threat and clause.take_one(lambda each: each.is_("pronoun", "that") and each.prep in ("against", "on")):
        return helping(roles, Remedy(source, used[-1] if used else None))
    aimed = [each for deed in used[-1:] for each in deed.targets]
    targets: list[Party] = roles.aims(lambda each: each is not source and (not aimed or each in aimed))
    if not (used or targets) and not cards.aims_only_at_the_stack(cards.spell_program(source)):
        if threat and threat.player != purposes.side_of(source) and not cards.is_hostile(cards.spell_program(source)):
            return helping(roles, Remedy(source))
        suppose_its_use(roles, source)
    deed = happenings.use_for(roles, source, targets)
    acts.require(roles, not aimed or all(each in aimed for each in targets))
    return _of_a_deed(roles, deed, [each for each in targets if isinstance(each, Thing)])


def take_the_doer(roles: Roles) -> list[Thing]:
    """Nothing where it is "that", which is all that was done."""
    scene, clause = roles.scene, roles.clause
    subject = next((each for each in clause.bare if each.before_verb), None)
    held = purposes.held_spells(scene, None)
    if subject and subject.is_("noun", "ability", "trigger", "effect") and subject.of and scene.deeds:
        clause.phrases.remove(subject)
        return roles.things([subject.of])
    if subject is None or subject.is_person or (is_vague(subject) and (scene.deeds or len(held) == 1)):
        clause.take_one(lambda each: each is subject)
        return held if len(held) == 1 else roles.means()
    return roles.subjects()


def read_removing(roles: Roles) -> Asked:
    """ "Does that get rid of her?", "does the Chalice get it?": by any means."""
    scene, clause = roles.scene, roles.clause
    sources = [] if clause.is_passive or scene.act else take_the_doer(roles)
    phrases = roles.object_phrases()
    acts.require(roles, bool(phrases) and len(sources) < 2)
    last = scene.last("cast")
    is_at_a_spell = bool(sources) and (
        cards.aims_only_at_the_stack(cards.spell_program(sources[0]))
        or (not sources[0].is_spell and any(isinstance(each, Counter) for each in cards.everything_of(sources[0])))
    )
    if is_at_a_spell and last:
        spells = roles.things(phrases, lambda each: each is not sources[0] and bool(scene.deeds_of(each, "cast")))
        acts.require(roles, all(scene.deeds_of(each, "cast") for each in spells))
        if sources[0].is_spell:
            bring_about(roles, sources[0], spells)
        return Asked("resolves", clause.span, spells, is_negated=True)
    parties = [
        party
        for each in phrases
        for party in (
            roles.things([each], lambda one: is_permanent(one) and one not in sources)
            if is_vague(each)
            else party_meant(roles, each)
        )
    ]
    things = [each for each in parties if isinstance(each, Thing)]
    acts.require(
        roles, len(things) == len(parties) and all(purposes.is_on_the_battlefield(scene, each) for each in things)
    )
    if (
        scene.act
        and not scene.act.targets
        and scene.act.thing
        and (scene.act.kind == "activate" or cards.slots_of(cards.spell_program(scene.act.thing)))
    ):
        is_for_players = cards.aims_only_at_players(program_of(scene.act))
        acts.aim(roles, scene.act, [other(scene.act.player)] if is_for_players else list(things))
    for source in (each for each in sources if not scene.deeds_of(each, "cast", "activate")):
        bring_about(roles, source, things)
    for deed in (each for each in scene.deeds[-1:] if set(things) & set(each.targets) and not scene.act):
        deed.is_supposed = True
    used = [each for each in scene.deeds if each.thing in sources or (not sources and each is scene.deeds[-1])]
    # Pacifism deals with a creature too.
    acts.require(
        roles,
        clause.is_passive
        or not used
        or any(purposes.may_remove(each) for each in scene.deeds if each.player == used[-1].player),
    )
    if clause.verb == "get":
        acts.require(
            roles,
            bool(used)
            and used[-1].thing is not None
            and (
                cards.is_hostile(program_of(used[-1]))
                or all(purposes.side_of(each) != used[-1].player for each in things)
            ),
        )
        return Asked("removed", clause.span, things, source=used[-1].thing)
    return Asked("removed", clause.span, things)


def read_punishing(roles: Roles) -> Asked:
    """ "Do my Bowmasters punish that?", "does the Warden care?" """
    roles.clause.take_one(lambda each: each.is_person and not each.before_verb and each.value != "he")
    things = roles.subjects(anything)
    acts.require(roles, len(things) == 1)
    return _of_a_permanent(roles, things[0])
