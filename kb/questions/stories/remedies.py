"""Asking whether one thing saves another, or stops what threatens it."""

from typing import NamedTuple

from kb.oracle.steps import Move, Sacrifice
from kb.questions.stories import acts, cards, exercises, happenings, purposes
from kb.questions.stories.attaching import is_worn
from kb.questions.stories.fates import bring_about
from kb.questions.stories.glosses import said_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.purposes import is_on_the_battlefield, side_of, threat_to
from kb.questions.stories.referring import is_creature, is_permanent, player_of
from kb.questions.stories.roles import Roles, may_aim_at_a_player
from kb.questions.stories.scene import YOU, Asked, Deed, Party, Scene, Thing, other
from ontology.messages import say
from ontology.values import replace


class Remedy(NamedTuple):
    """The card, and the deed that uses it. A keyword has neither."""

    thing: Thing | None = None
    deed: Deed | None = None
    keyword: str = ""

    @property
    def player(self) -> str | None:
        return self.deed.player if self.deed else side_of(self.thing) if self.thing else None


def is_vague(phrase: Phrase) -> bool:
    return phrase.is_("pronoun", "it", "that")


def is_in_the_story(scene: Scene, keyword: str) -> bool:
    if keyword.endswith(" counter"):
        return any(keyword.removesuffix(" counter") in each.counters for each in scene.things)
    return any(
        cards.has_keyword(each, keyword) or (each.named and keyword in said_of(each.named, with_activations=True))
        for each in scene.things
    )


def bestow(thing: Thing, keyword: str) -> None:
    if keyword.endswith(" counter"):
        thing.counters[keyword.removesuffix(" counter")] = 1
    else:
        thing.keywords.append(keyword)


def as_used(scene: Scene, thing: Thing) -> Remedy:
    return Remedy(thing, next(reversed(scene.deeds_of(thing, "cast", "activate")), None))


def _unnamed(scene: Scene) -> Remedy:
    """ "That" is the last thing done in answer to another player, a card that is held for it, or one that is there."""
    last = scene.deeds[-1] if scene.deeds else None
    if last is None:
        there = [
            each for each in scene.things if is_on_the_battlefield(scene, each) and cards.has_a_static_ability(each)
        ]
        return Remedy(there[0]) if len(there) == 1 else Remedy()
    if last.thing and any(each.player != last.player for each in scene.deeds):
        threat = threat_to(scene, last.player, last)
        if threat and (threat.kind != "cast" or not threat.thing or threat.thing.is_spell or last.timing == "response"):
            return Remedy(last.thing, last)
    if len(held := purposes.held_spells(scene, other(last.player))) == 1:
        return Remedy(held[0])
    others = [
        each
        for each in scene.things
        if is_on_the_battlefield(scene, each) and each is not last.thing and each not in last.targets
        if cards.has_a_static_ability(each) or (cards.triggers_of(each) and not is_creature(each))
    ]
    return as_used(scene, others[0]) if len(others) == 1 else Remedy()


def remedy_of(roles: Roles) -> Remedy:
    """The subject of "does it save" or "does it stop"."""
    scene, clause = roles.scene, roles.clause
    subject = next((each for each in clause.bare if each.before_verb), None)
    if subject and subject.is_("noun", "ability", "trigger", "effect") and subject.of:
        clause.phrases[clause.phrases.index(subject)] = subject = replace(subject.of, before_verb=True, cases=None)
    if keyword := clause.take_one(
        lambda each: each.kind == "keyword" and each in (subject, *clause.bare * roles.russian)
    ):
        return Remedy(keyword=keyword.value)
    if subject and subject.is_("noun", "counter"):
        kinds = subject.values("counter") or list({kind for each in scene.things for kind in each.counters if kind})
        acts.require(roles, len(kinds) == 1 and (subject.count or 1) == 1)
        clause.phrases.remove(subject)
        return Remedy(keyword=f"{kinds[0]} counter")
    if (subject and is_vague(subject) and not roles.russian) or (subject is None and not roles.russian):
        clause.take_one(lambda each: each is subject)
        return _unnamed(scene)
    things = roles.subjects()
    acts.require(roles, len(things) == 1)
    return as_used(scene, things[0])


def put_to_use(roles: Roles, remedy: Remedy, wards: list[Party]) -> Remedy:
    """The question supposes that a spell which isn't said to be cast is cast in response."""
    scene, thing = roles.scene, remedy.thing
    if thing is None or remedy.deed:
        purposes.answer_in_time(scene, remedy.deed)
        return remedy
    things = [each for each in wards if isinstance(each, Thing)]
    owner = next((each if isinstance(each, str) else side_of(each) for each in wards), None)
    last = scene.deeds[-1] if scene.deeds else None
    thing.controller = thing.controller or owner or (other(last.player) if last else YOU)
    if thing.is_spell:
        acts.require(roles, last is not None)
        assert last is not None
        is_a_counter = cards.aims_only_at_the_stack(cards.spell_program(thing)) and last.thing is not None
        targets: list[Party] = [last.thing] if is_a_counter and last.thing else list(things[:1])
        acts.require(roles, len(things) < 2 or is_a_counter or not cards.slots_of(cards.spell_program(thing)))
        roles.player = thing.controller
        deed = happenings.use_for(roles, thing, targets)
        deed.timing, deed.is_supposed = "response" if last.kind in ("cast", "activate") else deed.timing, True
        return Remedy(thing, deed)
    if is_worn(thing) and not thing.host:
        acts.require(roles, len(things) == 1)
        thing.host = things[0]
    elif not thing.host and thing not in things:
        is_only_there = all(each.adds_mana or each.kind == "loyalty" for each in cards.activations_of(thing))
        acts.require(roles, is_only_there and (cards.has_a_static_ability(thing) or "planeswalker" not in thing.kinds))
    return remedy


def party_meant(roles: Roles, phrase: Phrase) -> list[Party]:
    """ "Her" is a creature that was aimed at, and else a player, if the story has no creature or tells their life."""
    scene = roles.scene
    if not phrase.is_("pronoun", "he"):
        is_a_player = phrase.is_person or (phrase.is_("pronoun", "they") and not any(map(is_permanent, scene.things)))
        return [player_of(scene, phrase)] if is_a_player else list(roles.things([phrase], is_permanent))
    aimed = [one for deed in scene.deeds for one in deed.targets if isinstance(one, str) or not one.is_spell]
    creatures = [each for each in scene.things if is_creature(each) or "planeswalker" in each.kinds]
    creatures = [each for each in creatures if not scene.deeds_of(each, "activate") or each in aimed] or creatures
    is_at_a_thing = any(each in creatures for each in aimed)
    is_told = any("life" in facts for name, facts in scene.players.items() if name != YOU)
    if is_at_a_thing and not is_told:
        return list(roles.things([phrase], lambda each: each in aimed and each in creatures))
    if not creatures or (is_told and not is_at_a_thing) or (is_told and scene.fork(say("ask-open-pronoun"))):
        return [player_of(scene, phrase)]
    return list(roles.things([phrase], creatures.__contains__))


def rescue(roles: Roles, remedy: Remedy, wards: list[Party], threat: Deed | None, *, of_life: bool = False) -> Asked:
    """`of_life`: a player is only to stay in the game."""
    scene, span = roles.scene, roles.clause.span
    things = [each for each in wards if isinstance(each, Thing)]
    acts.require(roles, bool(wards) and (len(things) == len(wards) or len(wards) == 1))
    if isinstance(player := wards[0], str):
        if of_life and scene.players[player].keys() & {"life", "poison"}:
            return Asked("status", span, player=player, detail="lost", is_negated=True, helper=remedy.thing)
        if threat is None or not purposes.may_hurt_a_player(threat):
            return stopped(roles, remedy, threat)
        return purposes.unharmed(player, threat, span, remedy.thing)
    if threat and not purposes.may_remove(threat):
        return stopped(roles, remedy, threat)
    if threat and any(
        isinstance(each, Move) and each.to in ("hand", "library") for each in purposes.steps_taken_by(threat)
    ):
        return Asked("removed", span, things, is_negated=True, helper=remedy.thing)
    is_taken_back = remedy.deed is not None and any(
        isinstance(each, Move) and each.to == "hand" for each in purposes.steps_taken_by(remedy.deed)
    )
    return Asked("survives", span, things, detail="hand" * is_taken_back, helper=remedy.thing, shield=remedy.keyword)


def stopped(roles: Roles, remedy: Remedy, threat: Deed | None) -> Asked:
    acts.require(roles, threat is not None and bool(remedy.thing or remedy.keyword))
    assert threat is not None
    span = roles.clause.span
    if threat.kind == "attack" and not roles.scene.last("block"):
        return purposes.unharmed(other(threat.player), threat, span, remedy.thing)
    acts.require(roles, threat.thing is not None and threat.thing is not remedy.thing)
    assert threat.thing is not None
    if purposes.does(threat, Sacrifice) and len(threat.targets) == 1 and isinstance(victim := threat.targets[0], str):
        # An edict shows that it is stopped only where there is something else to lose.
        creatures = [each for each in roles.scene.things if is_creature(each) and each is not threat.thing]
        if creatures in ([], [remedy.thing]):
            roles.scene.add(Thing(span, words={"creature"}, controller=victim))
    purpose = purposes.purpose_of(
        roles.scene, threat, span, is_to_finish=not any(isinstance(each, str) for each in threat.targets)
    )
    parts = [purpose] if purpose else []
    return Asked("stopped", span, [threat.thing], stopper=remedy.thing, occasion=threat, parts=parts)


def take_the_threat(roles: Roles, *preps: str) -> list[Thing]:
    """ "From Pyroclasm". "From that" and "from the damage" name what the story holds already."""
    clause = roles.clause
    if roles.scene.deeds or clause.sees(lambda each: each.named and each.prep == "from" and "from" in preps):
        clause.take_one(
            lambda each: (
                each.prep in preps
                and (is_vague(each) or (each.is_("noun", "damage", "effect", "trigger", "ability") and not each.count))
                and not each.of
            )
        )
    for phrase in (
        each
        for each in clause.phrases
        if each.prep in preps and each.of and (roles.scene.deeds or each.is_("noun", "damage"))
    ):
        assert phrase.of is not None
        clause.phrases[clause.phrases.index(phrase)] = replace(phrase.of, prep=phrase.prep)
    return roles.things(clause.take(lambda each: each.is_thing and each.prep in preps))


def read_saving(roles: Roles) -> Asked:
    """ "Does that save it?", "does hexproof protect it from Pyroclasm?", "is she saved?"."""
    scene, clause = roles.scene, roles.clause
    is_done_to_it = clause.is_passive or clause.link == "purpose"
    remedy = (_unnamed(scene) if clause.is_passive else Remedy()) if is_done_to_it else remedy_of(roles)
    if clause.is_passive and (saviours := roles.means()):
        remedy = as_used(scene, saviours[0])
    # A player's graveyard or hand is safe if the threat is stopped.
    place = clause.take_one(
        lambda each: each.is_("zone", "graveyard", "hand", "library") and each.owner and not each.prep
    )
    clause.phrases += (
        [replace(place.owner, kind="pronoun")] if place and place.owner and place.owner.value == "i" else []
    )
    phrases = clause.take(lambda each: not each.prep and (each.is_thing or each.is_person) and not each.is_instrumental)
    threat = threat_to(scene, remedy.player)
    if [each.value for each in phrases] == ["that"] and threat and remedy.player:
        # "Does it cover that too?"
        wards = purposes.wards_of(scene, remedy.player, remedy.deed, threat)
    else:
        wards = [party for phrase in phrases for party in _ward(roles, phrase, remedy)]
    causes = take_the_threat(roles, "from", "against")
    if remedy.thing and causes and not (wards or scene.deeds) and all(map(cards.damage_amounts, causes)):
        wards = [remedy.player or YOU]
    if remedy.keyword and not wards:
        wards = [scene.add(Thing(clause.span, words={"creature"}))]
    acts.require(roles, bool(wards) and bool(causes or scene.deeds))
    things = [each for each in wards if isinstance(each, Thing)]
    for thing in things:
        thing.likely = thing.likely or remedy.player or YOU
        if remedy.keyword and not is_in_the_story(scene, remedy.keyword):
            bestow(thing, remedy.keyword)
    for cause in causes:
        is_fatal = purposes.sweeps_every_creature(cause) and not cards.has_x(cause, in_life=True)
        for thing in (each for each in things if is_fatal and each.words == {"creature"} and not each.named):
            # The question takes for granted that it would otherwise die.
            is_supposed = thing.span[0] >= clause.span[0] and bool(remedy.keyword or remedy.thing)
            thing.size = thing.size or ("1/1" if is_supposed else "")
        if things:
            bring_about(roles, cause, things)
        elif isinstance(wards[0], str) and not scene.deeds:
            _suppose_it_is_used_on(roles, cause, wards[0])
            if scene.deeds and not scene.deeds_of(cause, "cast", "activate") and cards.damage_amounts(cause):
                # It is its trigger that deals the damage.
                return purposes.unharmed(wards[0], scene.deeds[-1], clause.span, put_to_use(roles, remedy, wards).thing)
        if (
            scene.act
            and scene.deeds[-1].thing is cause
            and scene.deeds[-1].is_supposed
            and scene.act in scene.deeds[:-1]
        ):
            # The act is done in answer to it.
            scene.deeds.insert(scene.deeds.index(scene.act), scene.deeds.pop())
            scene.act.timing = "response"
        acts.require(roles, bool(things or scene.deeds_of(cause, "cast", "activate") or scene.last("attack")))
    if len(things) == 1 and things[0].is_spell and scene.deeds_of(things[0], "cast"):
        put_to_use(roles, remedy, [])
        return Asked("resolves", clause.span, things)
    player = wards[0] if isinstance(wards[0], str) else side_of(wards[0])
    named = next((each for each in reversed(scene.deeds) if each.thing in causes), None)
    threat = named or threat_to(scene, player)
    threat = None if remedy.deed and threat is remedy.deed else threat
    return rescue(roles, put_to_use(roles, remedy, wards), wards, threat, of_life=clause.verb != "protect")


def _suppose_it_is_used_on(roles: Roles, card: Thing, player: str) -> None:
    """ "Does the Leyline protect me from Thoughtseize?" """
    uses = [each for each in exercises.uses_of(card) if any(map(cards.is_hostile, each.programs)) or card.is_spell]
    use = exercises.one_of(roles, uses)
    slots = [slot for each in use.programs for slot in cards.slots_of(each)]
    acts.require(roles, len(slots) < 2 and (not slots or may_aim_at_a_player(card)))
    exercises.put_to_work(roles, card, use, other(player), player)


def _ward(roles: Roles, phrase: Phrase, remedy: Remedy) -> list[Party]:
    if phrase.is_("pronoun", "it", "they", "third") and any(map(is_permanent, roles.scene.things)):
        # It is one that the remedy's player would want to keep.
        def fits(thing: Thing) -> bool:
            is_own = remedy.player is None or side_of(thing) in (None, remedy.player)
            return is_permanent(thing) and is_own and (thing is not remedy.thing or is_creature(thing))

        return list(roles.things([phrase], fits))
    return party_meant(roles, phrase)


def read_helping(roles: Roles) -> Asked:
    """ "Does that help?" """
    return helping(roles, remedy_of(roles))


def helping(roles: Roles, remedy: Remedy, *, of_life: bool = False) -> Asked:
    scene = roles.scene
    roles.clause.take_one(lambda each: each.is_("pronoun", "i") and not each.before_verb)
    acts.require(
        roles, all(scene.deeds_of(each, "cast", "activate") for each in take_the_threat(roles, "against", "with"))
    )
    bearers = [each for each in scene.things if remedy.keyword and cards.has_keyword(each, remedy.keyword)]
    player = remedy.player or (side_of(bearers[0]) if len(bearers) == 1 else None)
    threat = threat_to(scene, player, remedy.deed if remedy.deed is scene.deeds[-1] else None) if scene.deeds else None
    acts.require(roles, player is not None and threat is not None and threat is not remedy.deed)
    assert player is not None
    assert threat is not None
    wards: list[Party] = list(bearers) or purposes.wards_of(scene, player, remedy.deed, threat)
    return rescue(roles, put_to_use(roles, remedy, wards), wards, threat, of_life=of_life)


def read_dodging(roles: Roles) -> Asked:
    """ "Does the Djinn dodge it?" """
    scene, clause = roles.scene, roles.clause
    subject = clause.take_one(lambda each: each.before_verb and not each.prep)
    acts.require(roles, subject is not None)
    assert subject is not None
    wards = party_meant(roles, subject)
    things = [each for each in wards if isinstance(each, Thing)]
    for cause in take_the_threat(roles, "", "from"):
        acts.require(roles, bool(things or scene.deeds_of(cause, "cast")))
        bring_about(roles, cause, things) if things else None
    player = wards[0] if isinstance(wards[0], str) else side_of(wards[0])
    remedy = _unnamed(scene)
    purposes.answer_in_time(scene, remedy.deed)
    return rescue(roles, remedy, wards, threat_to(scene, player))


def suppose_its_use(roles: Roles, spell: Thing) -> Deed:
    """On the story's one creature of another player, or on that player where the spell aims at players."""
    scene, player = roles.scene, spell.controller
    victims = [each for each in scene.things if is_creature(each) and is_on_the_battlefield(scene, each)]
    victims = [each for each in victims if side_of(each) != (player or YOU)] or victims
    acts.require(roles, len(victims) == 1)
    side = victims[0].likely = side_of(victims[0]) or other(player or YOU)
    roles.player = player or other(side)
    return happenings.use_for(
        roles, spell, [side if cards.aims_only_at_players(cards.spell_program(spell)) else victims[0]]
    )
