"""What an amount that is asked about comes from, and who deals damage to whom."""

from kb.oracle.steps import DealDamage, Fight
from kb.questions.choices import UnclearError
from kb.questions.stories import acts, cards, happenings, purposes
from kb.questions.stories.attaching import is_worn
from kb.questions.stories.fates import resolving
from kb.questions.stories.glosses import said_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import is_permanent
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Scene, Thing, is_untouched, other
from ontology.messages import say
from ontology.values import replace

_CONCEPTS = {
    "life_gained": ("gain", "lifelink"),
    "life_lost": ("lose", "deal", "pay"),
    "damage": ("deal", "fight"),
    "draws": ("draw",),
    "tokens": ("create",),
}


def suppose_its_coming(roles: Roles, source: Thing) -> None:
    """ "How many cards does Mulldrifter draw?" takes for granted that it is cast."""
    scene, entering = roles.scene, cards.own_entering_triggers(source)
    is_entering = bool(entering) and roles.clause.mark("on_entering")
    is_its_only_way = (
        bool(entering) and len(entering) == len(cards.triggers_of(source)) and not cards.activations_of(source)
    )
    is_to_come = not source.facts.get("is_present") and (source.is_spell or is_its_only_way or is_entering)
    if is_to_come and not scene.deeds and not roles.following:
        acts.cast(roles, source, purposes.side_of(source) or YOU)
    elif is_to_come and not roles.following and is_untouched(scene, source) and not source.zone:
        raise UnclearError(need=say("ask-no-occasion"))


def may_bring_about(scene: Scene, thing: Thing, event: str) -> bool:
    if event not in _CONCEPTS or not thing.named:
        return True
    fights = any(purposes.does(each, Fight, DealDamage) and thing in each.targets for each in scene.deeds)
    is_in_combat = fights or any(thing in pair for deed in scene.deeds for pair in deed.pairs)
    is_in_combat = (is_in_combat or not scene.deeds) and event in ("damage", "life_lost", "life_gained")
    said = said_of(thing.named, with_activations=True) | set(thing.keywords)
    return is_in_combat or bool(thing.counters) or not said.isdisjoint(_CONCEPTS[event])


def _is_only_there(phrase: Phrase) -> bool:
    card = Thing(phrase.span, phrase.named)
    is_inert = not (is_worn(card) or card.is_spell or cards.activations_of(card))
    return phrase.named is not None and is_inert and cards.has_a_static_ability(card)


def take_the_source(roles: Roles, asked: Asked) -> None:
    """ "From it", "thanks to the Artist"."""
    scene, clause = roles.scene, roles.clause
    # Combat damage that is still to come would be counted with a trigger's.
    is_before_damage = not clause.marks.keys().isdisjoint(("before_blocks", "before_damage"))
    is_apart = asked.detail not in ("damage", "life_lost") or is_before_damage or not scene.last("attack")
    for place, phrase in enumerate(clause.phrases):
        if phrase.is_("noun", "trigger", "ability") and phrase.of and phrase.prep in ("from", "thanks"):
            attackers = [one.named for each in scene.deeds if each.kind == "attack" for one, _ in each.pairs]
            acts.require(roles, is_apart or (phrase.of.named is not None and phrase.of.named not in attackers))
            clause.phrases[place] = replace(phrase.of, prep=phrase.prep)
    if scene.deeds and clause.take_one(lambda each: each.is_("noun", "latest")):
        asked.occasion = scene.deeds[-1]
        return
    if scene.deeds and clause.take_one(
        lambda each: (
            (
                each.prep in ("from", "thanks", "for", "to")
                and (each.is_("pronoun", "that") or (each.is_("noun", "trigger") and is_apart))
            )
            or (each.prep == "for" and each.is_("pronoun", "it", "they"))
        )
    ):
        # It is all that was done, or the last of it, so the two must agree.
        asked.is_of_the_last = True
        return
    if asked.source:
        # "How many tokens does it make with Parallel Lives?"
        for thing in roles.things(clause.take(lambda each: each.prep == "with" and _is_only_there(each))):
            thing.likely, thing.facts["is_present"] = thing.likely or asked.source.controller or YOU, True
    phrases = clause.take(lambda each: each.is_thing and each.prep in ("from", "thanks", "with"))
    is_any_a_cause = all(each.kind == "pronoun" for each in phrases) and any(
        may_bring_about(scene, each, asked.detail) for each in scene.things
    )
    if found := roles.things(
        phrases,
        lambda each: each not in asked.things and (may_bring_about(scene, each, asked.detail) or not is_any_a_cause),
    ):
        if len(found) > 1 or asked.what != "events":
            raise roles.unclear()
        following = roles.following
        if following and following.verb == "enter" and following.link == "chain" and not following.phrases:
            # "From mine coming in" names the occasion.
            if not roles.scene.deeds:
                acts.cast(roles, found[0], found[0].controller or YOU)
            acts.require(roles, len(roles.scene.deeds) == 1 and roles.scene.deeds[0].thing is found[0])
            roles.following = None
        elif may_bring_about(scene, found[0], asked.detail):
            asked.source = found[0]
            if found[0].is_spell and not scene.deeds and (targets := roles.aims(is_permanent)):
                happenings.use_for(roles, found[0], targets)
        else:
            # "Off the Thopter" names what set off another card.
            deeds = [each for each in scene.deeds if each.thing is found[0] or found[0] in each.targets]
            acts.require(roles, deeds == scene.deeds[-1:] != [])
            asked.occasion = deeds[0]


def damage_dealt(roles: Roles, asked: Asked) -> Asked:
    scene, clause = roles.scene, roles.clause
    player = roles.stated_player(or_pronoun=False)
    # A spell of which nothing is known isn't the "it" that deals damage.
    struck = [
        one for each in scene.deeds if len(each.targets) == 1 and not scene.last("attack") for one in each.targets
    ]
    dealers = [each for each in scene.things if scene.deeds and each.named and may_bring_about(scene, each, "damage")]
    dealers = [each for each in dealers if each not in struck or cards.triggers_of(each)]
    blanks = [each for each in scene.things if each.is_spell and not (each.named or each.text)]
    if clause.verb in ("connect", "deal", "put"):
        clause.take_one(lambda each: each.is_("keyword", "trample") and (each.prep or each.is_instrumental))
    sources = (
        []
        if player or not clause.sees(lambda each: each.is_thing and roles.is_subject(each))
        else roles.subjects(lambda each: each not in blanks and (each in dealers or not (dealers and each.named)))
    )
    if any(each.is_spell and not cards.slots_of(cards.spell_program(each)) for each in sources):
        clause.phrases = [
            replace(each, kind="person", value="opponent") if each.is_("pronoun", "they") else each
            for each in clause.phrases
        ]
    victims = roles.aims(is_permanent) or roles.parties(clause.take(lambda each: each.is_person))
    attack, last = scene.last("attack"), scene.last("cast", "activate")
    is_in_combat = attack is not None and all(any(each is one for one, _ in attack.pairs) for each in sources)
    if not victims and attack and is_in_combat and (clause.verb == "connect" or not scene.last("block")):
        victims = [other(attack.player)]
    if len(victims) > 1 or len(sources) > 1 or not (victims or sources or last) or set(sources) & set(blanks):
        raise roles.unclear()
    asked.detail, asked.source = "damage", sources[0] if sources else None if victims or not last else last.thing
    if asked.source and not sources and (len(dealers) > 1 or len(scene.deeds) > 1):
        # Nothing says whose damage it is.
        is_of_all = "in_total" in clause.marks and len({each.player for each in scene.deeds}) == 1
        asked.source = None if is_of_all or scene.fork(say("ask-open-pronoun")) else asked.source
    acts.require(roles, clause.verb != "connect" or attack is None or is_in_combat)
    asked.player = next((each for each in victims if isinstance(each, str)), None)
    asked.things = [each for each in victims if isinstance(each, Thing)]
    if asked.source and asked.source.is_spell and not scene.deeds_of(asked.source, "cast"):
        happenings.use_for(roles, asked.source, victims).is_supposed = True
    if asked.source and not (
        asked.source.is_spell
        or victims
        or attack
        or cards.triggers_of(asked.source)
        or scene.deeds_of(asked.source, "activate")
    ):
        raise roles.unclear()
    if asked.source and asked.source.is_spell and not victims and not cards.slots_of(cards.spell_program(asked.source)):
        raise roles.unclear()
    return asked


def connecting(roles: Roles) -> Asked:
    damage = roles.clause.take_one(lambda each: each.is_("noun", "damage"))
    if not damage and not roles.scene.last("attack") and roles.scene.deeds:
        # "Does the Verdict go through?"
        return resolving(roles)
    is_at_a_player = roles.clause.sees(lambda each: each.is_person and each.prep)
    if not (roles.scene.last("attack") or (roles.scene.deeds and is_at_a_player)) or (damage and damage.of):
        raise roles.unclear()
    roles.clause.take_one(lambda each: each.is_("keyword", "trample") and each.prep == "thanks")
    roles.clause.verb = "connect"
    return damage_dealt(roles, Asked("events", roles.clause.span, equals=damage.count if damage else None))
