"""Clauses that name a deed by its result: "they kill it with Shock", "it gets -2/-2", "I gain 3 life"."""

from kb.oracle.programs import Either
from kb.oracle.steps import Tap, Untap
from kb.oracle.walking import walk
from kb.questions.stories import acts, cards, deaths, demands, spells
from kb.questions.stories.clauses import Clause
from kb.questions.stories.effects import effect as effect
from kb.questions.stories.effects import is_a_cause as is_a_cause
from kb.questions.stories.effects import nameless_cause as nameless_cause
from kb.questions.stories.effects import use_for as use_for
from kb.questions.stories.glosses import concepts_in, said_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import anything, is_creature, is_permanent, may_die, player_of
from kb.questions.stories.results import take_what_it_is_for
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Deed, Scene, Thing, is_untouched, other
from kb.questions.stories.targeting import read_targeting

# A verb's Oracle wording, and the measure that shows that it happened.
RESULTS = {
    "kill": ("Destroy target permanent.", "killed", ""),
    "destroy": ("Destroy target permanent.", "dies", ""),
    "die": ("Destroy target permanent.", "dies", ""),
    "sacrifice": ("Sacrifice target permanent.", "events", "sacrificed"),
    "exile": ("Exile target permanent.", "zone", "exile"),
    "bounce": ("Return target permanent to its owner's hand.", "zone", "hand"),
    "counter": ("Counter target spell.", "events", "countered"),
    "blink": (
        "Exile target permanent, then return it to the battlefield under its owner's control.",
        "events",
        "enters",
    ),
    "reanimate": ("Return target card from a graveyard to the battlefield.", "events", "enters"),
    "steal": ("Gain control of target permanent.", "events", "affected"),
    "tap": ("Tap target permanent.", "tapped", ""),
    "untap": ("Untap target permanent.", "events", "affected"),
    "copy": ("Copy target spell.", "events", "copied"),
    "pump": ("", "events", "affected"),
    "hit": ("", "events", "affected"),
}
_FRIENDLY = ("sacrifice", "blink", "reanimate", "untap", "pump", "copy")


def agents(roles: Roles) -> list[Thing]:
    """The card that does it, as the subject or as the means."""
    clause = roles.clause

    def is_able(thing: Thing) -> bool:
        return thing.named is not None and clause.verb in said_of(thing.named, with_activations=True)

    fits = is_able if any(map(is_able, roles.scene.things)) and clause.verb != "hit" else anything
    has_a_pronoun = clause.sees(lambda each: each.prep == "with" and each.kind == "pronoun")
    found = roles.means(fits if has_a_pronoun else anything, *(("from", "to") if clause.verb == "die" else ()))
    if found or clause.is_passive or roles.player or clause.verb == "die":
        return found
    things = [each for each in clause.bare if each.is_thing and not each.is_listed]
    is_named = len(things) > 1 or (not roles.russian and any(each.before_verb for each in things))

    def does_so(thing: Thing) -> bool:
        return thing.is_spell or (
            thing.named is not None and clause.verb in said_of(thing.named, with_activations=False)
        )

    return roles.subjects(lambda each: does_so(each) or not things[0].is_("pronoun")) if is_named else []


def victims_of(roles: Roles) -> list[Thing]:
    verb, scene = roles.clause.verb, roles.scene
    if roles.russian and verb != "die" and not roles.clause.sees(lambda each: each.is_thing or each.is_person):
        # Russian leaves out an "it".
        roles.clause.phrases.append(Phrase(roles.clause.span, "pronoun", "it"))
    if verb == "exile" and not any(map(is_permanent, scene.things)) and roles.clause.is_asked:
        return roles.objects()
    last = scene.last("cast")
    if verb == "copy" and last and last.thing and cards.may_enter_as_a_copy(last.thing):
        return roles.objects(lambda each: each is not last.thing and not each.host and not each.is_spell)
    if verb in ("counter", "copy"):
        return roles.objects(lambda each: bool(scene.deeds_of(each, "cast")))
    mortal = may_die if any(map(is_creature, scene.things)) and not roles.russian else is_permanent
    return roles.subjects(mortal) if verb == "die" else roles.objects(is_permanent)


def _unaimed_doer(roles: Roles) -> list[Thing]:
    """In "I cast Murder and kill the Bears", it is the spell that does it."""
    scene, clause = roles.scene, roles.clause
    deed = scene.deeds[-1] if scene.deeds else None
    is_linked = clause.link in ("and", "comma", "chain", "relative") and not clause.is_passive and not roles.has_a_cause
    if not (deed and deed.thing and deed.thing.named and is_linked) or deed.targets or deed.is_asked:
        return []
    programs = [cards.spell_program(deed.thing), *(each.does.value for each in cards.own_entering_triggers(deed.thing))]
    programs = [each.program for each in cards.activations_of(deed.thing)] if deed.kind == "activate" else programs
    does_so = any(
        len(cards.slots_of(each)) == 1 and clause.verb in concepts_in(cards.steps_of(each)) for each in programs
    )
    if not does_so or roles.player not in (None, deed.player) or deed.method == "overload":
        return []
    # "It" is something else.
    deed.thing.mentioned = 0
    return [deed.thing]


def _is_a_trigger(scene: Scene, phrase: Phrase) -> bool:
    """ "Its ability" is one where the card that was just cast has no other."""
    last = scene.deeds[-1].thing if scene.deeds and scene.deeds[-1].kind == "cast" else None
    has_no_other = last is not None and bool(cards.own_entering_triggers(last)) and not cards.activations_of(last)
    return phrase.is_("noun", "trigger") or (phrase.is_("noun", "ability") and not phrase.of and has_no_other)


def _is_done_by_a_trigger(roles: Roles) -> bool:
    """ "I exile it with the trigger"."""
    scene, clause = roles.scene, roles.clause
    trigger = next(
        (each for each in clause.phrases if _is_a_trigger(scene, each) and each.prep in ("with", "using")), None
    )
    if trigger is None or roles.is_permission or clause.verb in ("die", "sacrifice", "counter", "copy"):
        return False
    measure = RESULTS[clause.verb][1]
    targets = read_targeting(roles)
    if measure in ("killed", "dies", "zone"):
        victims = [each for each in targets if isinstance(each, Thing)]
        scene.checks += [Asked("events", clause.span, [each], detail="affected") for each in victims]
    return True


def _is_at_an_ability(roles: Roles) -> bool:
    """ "I counter the trigger with Stifle", "I flash it in and counter the ability"."""
    scene, clause = roles.scene, roles.clause
    if clause.verb != "counter" or not any(each.is_("noun", "trigger", "ability") for each in clause.bare):
        return False
    means = next((each for each in clause.phrases if each.named and each.prep in ("with", "using")), None)
    if means and Thing(means.span, means.named).is_spell:
        ability = clause.take_one(lambda each: each.is_("noun", "trigger", "ability"))
        assert ability is not None
        clause.verb, means.prep, ability.prep = "cast", "", "on"
        clause.phrases.append(ability)
        spells.read_casting(roles)
        return True
    acts.require(roles, len(scene.deeds) > 1 and not roles.is_permission and not means)
    first, deed = scene.deeds[-2:]
    triggers = cards.own_entering_triggers(deed.thing) if deed.thing and deed.kind == "cast" else []
    acts.require(roles, any(cards.aims_at_abilities(each.does.value) for each in triggers))
    assert deed.thing is not None
    ability = clause.take_one(lambda each: each.is_("noun", "trigger", "ability"))
    source = roles.things([ability.of])[0] if ability and ability.of else first.thing
    acts.require(roles, source is not None and first.thing is not None and deed.timing != "later")
    assert source is not None
    deed.timing = deed.timing or ("trigger" if first.kind == "cast" and source is first.thing else "response")
    scene.checks.append(Asked("events", clause.span, detail="countered", source=deed.thing))
    return True


def _is_done_by_several(roles: Roles) -> bool:
    """ "I hit her with Bolt and Shock"."""
    clause = roles.clause
    means = [each for each in clause.phrases if each.prep in ("with", "using") and each.is_thing]
    cards_used = [Thing(each.span, each.named) for each in means]
    is_several = len(means) > 1 or any((each.count or 1) > 1 for each in means)
    if (
        clause.verb != "hit"
        or clause.is_passive
        or not is_several
        or not all(each.named and each.is_spell for each in cards_used)
    ):
        return False
    sources = roles.means()
    struck = roles.struck(sources[0], is_permanent)
    acts.require(roles, len(struck) == 1)
    for source in sources:
        use_for(roles, source, struck)
    return True


def _fit_for(roles: Roles, sources: list[Thing]) -> list[Thing]:
    """What "it" may be, where it is told that a spell for artifacts or enchantments did that."""
    types = cards.types_aimed_at(cards.spell_program(sources[0])) if len(sources) == 1 else frozenset()
    is_a_pronoun = any(each.is_("pronoun", "it") for each in roles.clause.bare) and not roles.clause.is_asked
    is_narrow = is_a_pronoun and "creature" not in types and "want" not in roles.clause.marks
    return [each for each in roles.scene.things if is_narrow and is_permanent(each) and types & each.kinds]


def _place_the_victim(clause: Clause) -> None:
    """ "From the graveyard" says where it lies, and not where the spell is cast from."""
    victim = next((each for each in clause.bare if each.kind == "thing" and not each.before_verb), None)
    place = next(
        (each for each in clause.phrases if each.is_("zone", "graveyard") and each.prep in ("from", "with")), None
    )
    if victim and place:
        clause.phrases.remove(place)
        victim.extras.append(place)


def read_result(roles: Roles) -> None:
    scene, clause, verb = roles.scene, roles.clause, roles.clause.verb
    text, measure, detail = RESULTS[verb]
    if verb != "die":
        roles.stated_player()
    clause.mark("be")
    deaths.take_how_it_dies(roles)
    if any(read(roles) for read in (_is_done_by_a_trigger, _is_at_an_ability, *deaths.READINGS)):
        return
    last = scene.last("cast")
    if verb == "copy" and last and last.thing and cards.may_enter_as_a_copy(last.thing):
        clause.take_one(lambda each: each.before_verb and each.is_("pronoun", "it"))
    roles.has_a_cause = nameless_cause(roles)
    if _is_done_by_several(roles):
        return
    if verb in ("bounce", "exile", "reanimate"):
        _place_the_victim(clause)
    sources = [] if verb == "sacrifice" else agents(roles) or _unaimed_doer(roles)
    scene.aims_at_things = len(sources) == 1 and cards.aims_only_at_things(cards.spell_program(sources[0]))
    is_for_players = len(sources) == 1 and cards.aims_only_at_players(cards.spell_program(sources[0]))
    them = (
        [other(roles.player or YOU)]
        if is_for_players and clause.take_one(lambda each: each.is_("pronoun", "they"))
        else []
    )
    if clause.is_passive and (face := clause.take_one(lambda each: each.is_("noun", "face") and not each.owner)):
        # "I get hit in the face."
        subject = clause.take_one(lambda each: each.is_person and not each.prep)
        them = [player_of(scene, subject) if subject else scene.last_player or YOU]
        acts.require(roles, face is not None and not clause.sees(lambda each: each.is_thing))
        roles.player, scene.last_subjects = other(them[0]), []
    is_for_spells = len(sources) == 1 and cards.aims_only_at_the_stack(cards.spell_program(sources[0]))
    if is_for_spells and verb == "hit" and last and last.thing and clause.take_one(lambda each: each.is_person):
        # "He hit me with Cancel."
        victims = [last.thing]
    elif is_for_spells and verb == "hit":
        victims = roles.objects(lambda each: bool(scene.deeds_of(each, "cast")))
    elif verb == "hit" and len(sources) == 1 and not (clause.is_passive or roles.russian or is_for_players):
        struck = roles.struck(sources[0], is_permanent)
        victims = [each for each in struck if isinstance(each, Thing)]
        them += [each for each in struck if isinstance(each, str)]
    elif verb == "counter" and not clause.is_passive and not clause.sees(lambda each: each.is_thing and not each.prep):
        # "I counter back with Dispel."
        victims = [each.thing for each in scene.deeds[-1:] if each.kind == "cast" and each.thing]
    elif verb == "pump" and sources and not scene.last("block") and not any(each.is_thing for each in clause.bare):
        use_for(roles, sources[0], [])
        return
    elif (
        verb == "pump"
        and (block := scene.last("block"))
        and not any(each.is_thing for each in clause.bare)
        and not roles.russian
    ):
        fighters = {each for pair in block.pairs for each in pair if isinstance(each, Thing)}
        victims = [each for each in scene.things if each in fighters and each.controller == roles.actor()]
        acts.require(roles, len(victims) == 1)
    elif verb in ("destroy", "kill", "exile", "bounce") and (fitting := _fit_for(roles, sources)):
        victims = roles.objects(fitting.__contains__)
    else:
        victims = scene.last_named if verb == "sacrifice" else victims_of(roles)
    players = [*them, *roles.parties(clause.take(lambda each: each.is_person))] if verb == "hit" else []
    if (
        not victims
        and (clause.is_passive or verb == "die")
        and clause.link == "and"
        and not clause.sees(roles.is_subject)
    ):
        victims = [each for each in scene.last_named if is_permanent(each) and each not in sources and verb != "hit"]
    if verb == "hit" and clause.is_passive and not (victims or players) and clause.link == "and" and scene.last_player:
        players = [] if scene.last_subjects else [scene.last_player]
    if not (victims or players) or len(sources) > 1:
        raise roles.unclear()
    last = scene.last("cast")
    if verb == "copy" and len(sources) == 1 and cards.activations_of(sources[0]) and cards.makes_tokens(sources[0]):
        use_for(roles, sources[0], list(victims))
        return
    if verb == "copy" and not all(each.is_spell for each in victims):
        if not (last and last.thing and cards.may_enter_as_a_copy(last.thing) and sources in ([], [last.thing])):
            raise roles.unclear()
        last.chosen += victims
        return
    if (
        verb == "die"
        and victims[0].facts.get("commander")
        and (times := clause.take_one(lambda each: each.is_("noun", "time") and each.count))
    ):
        spells.cast_before(roles, victims, times.count or 0)
        return
    check = Asked(measure, clause.span, victims, detail=detail)
    if measure == "zone" and any("token" in each.kinds for each in victims) and not roles.is_permission:
        check = Asked("events", clause.span, victims, detail="leaves")
    is_buried = verb in ("exile", "bounce") and any(each.zone == "graveyard" for each in victims)
    # What is raised may be exiled on its way.
    if (is_buried or (verb == "reanimate" and sources)) and not roles.is_permission:
        check = Asked("events", clause.span, victims, detail="affected")

    if verb == "die" and scene.deeds:
        # "From the damage" names what the story holds already.
        clause.take_one(
            lambda each: (
                each.is_("noun", "counter", "damage") and each.prep in ("from", "to") and each.has("det", "the")
            )
        )
    if verb == "reanimate":
        clause.take_one(lambda each: each.is_("zone", "graveyard") and each.prep in ("from", "with"))
        clause.take_one(lambda each: each.is_("zone", "battlefield") and each.prep in ("to", "on", "in"))
    if verb == "bounce":
        clause.take_one(lambda each: each.is_("zone", "hand") and each.prep in ("to", "in"))
    if verb == "steal" and any(
        each.named and verb not in said_of(each.named, with_activations=True) for each in sources
    ):
        raise roles.unclear()
    if verb == "steal" and roles.player:
        _give_back(scene, victims, roles.player)
    if len(sources) == 1 and verb == "kill" and deaths.is_killed_in_a_block(roles, sources[0], victims):
        return
    if len(sources) == 1 and _does_it_as_it_is_put_in(scene, sources[0]):
        scene.aimed.append((sources[0], [*victims, *players]))
        scene.checks += [Asked("events", clause.span, [each], detail="targeted") for each in victims]
        return
    if sources:
        deed = use_for(roles, sources[0], [*victims, *players])
        take_what_it_is_for(roles, deed)
        if verb in ("pump", "hit"):
            acts.repeat(roles, deed)
        if roles.is_permission and verb not in ("pump", "hit", "blink"):
            scene.purpose, scene.is_named_by_result = check, True
        elif not (roles.is_permission or deed.is_wanted) and verb not in ("pump", "hit", "steal", "blink", "copy"):
            deed.outcome = check
            if verb in ("tap", "untap"):
                _take_the_offer(roles, sources[0], victims)
        return
    able = [each for each in victims if any(verb in cards.selectors_of(one) for one in cards.activations_of(each))]
    is_its_own = verb == "pump" or (verb == "untap" and roles.is_permission and not scene.deeds)
    if is_its_own and len(victims) == len(able) == 1 and roles.actor() == (able[0].controller or roles.player):
        acts.repeat(roles, acts.activate(roles, able[0], roles.actor(), verb))
        return
    is_in_combat = clause.mark("in_combat") and not scene.last("block")
    acts.require(
        roles, bool(text) and not (is_in_combat and (verb not in ("die", "kill") or deaths.minds_combat(scene)))
    )
    thief = next((each.player for each in scene.deeds if each.told == "steal" and victims[0] in each.targets), None)
    owner = thief or victims[0].controller or victims[0].likely
    player = roles.player or (owner or YOU if verb in _FRIENDLY else other(owner or YOU))
    for victim in victims:
        victim.likely = victim.likely or (player if verb in _FRIENDLY else other(player) if roles.player else None)
        victim.zone = victim.zone or ("graveyard" if verb == "reanimate" and is_untouched(scene, victim) else "")
    if verb in ("counter", "copy"):
        for victim in (each for each in victims if not scene.deeds_of(each, "cast")):
            victim.zone, victim.controller = "hand", victim.controller or other(player)
            scene.deeds.append(Deed("cast", victim.controller, victim.span, victim))
        clause.marks["response"] = clause.span
    if verb in ("bounce", "exile") and all(each.zone == "graveyard" for each in victims):
        text, player = text.replace("permanent", "card from a graveyard"), roles.player or owner or YOU
    if verb == "sacrifice" and clause.mark("forced"):
        victims[0].facts["is_any"] = not (victims[0].named or victims[0].size or victims[0].words - {"creature"})
        text, player = "Target permanent's controller sacrifices it.", other(player)
    if "for_the_turn" in clause.marks and verb in ("steal", "exile", "blink"):
        acts.require(roles, verb == "steal")
        text = text.replace(".", " until end of turn.")
    if verb in ("kill", "destroy", "die") and not roles.has_a_cause:
        roles.has_a_cause = not deaths.may_be_the_combats_doing(roles)
    deed = effect(roles, verb, text, player, list(victims), check)
    if verb in ("die", "kill", "sacrifice"):
        deed.outcome = Asked("events", clause.span, victims, detail="leaves")


def _does_it_as_it_is_put_in(scene: Scene, source: Thing) -> bool:
    is_put_in = any(each.told == "enters" and source in each.targets for each in scene.deeds[-1:])
    return is_put_in and any(cards.slots_of(each.does.value) for each in cards.own_entering_triggers(source))


def _take_the_offer(roles: Roles, source: Thing, victims: list[Thing]) -> None:
    """Of "you may tap or untap it", the story says which is done."""
    scene, wanted = roles.scene, Tap if roles.clause.verb == "tap" else Untap
    options = [each.options for each in cards.everything_of(source) if isinstance(each, Either)]
    places = [place for each in options for place, steps in enumerate(each) if wanted in map(type, walk(steps))]
    if len(options) == len(places) == 1:
        scene.decided += [("may", source, True), ("option", source, places[0])]
        for victim in (each for each in victims if wanted is Untap and len(scene.deeds) == 1):
            victim.facts.setdefault("tapped", True)
    else:
        acts.require(roles, not (source.is_spell and demands.offers_a_choice(source) and scene.is_on_permission))


def _give_back(scene: Scene, stolen: list[Thing], thief: str) -> None:
    """What is spoken of as the thief's was another's when the story began, unless the story took it from them."""
    for thing in (each for each in stolen if each.controller == thief):
        is_aimed_at = any(thing in each.targets and each.player != thief for each in scene.deeds)
        if not (is_aimed_at or scene.deeds_of(thing, "cast") or any(each.host is thing for each in scene.things)):
            thing.controller = other(thief)
