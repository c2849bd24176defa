"""Asking whether a trigger, or a spell that is cast, can do something to a card: "Can I exile it with the trigger?"."""

from kb.questions.stories import acts, cards, purposes
from kb.questions.stories.glosses import concepts_in
from kb.questions.stories.happenings import RESULTS
from kb.questions.stories.referring import is_permanent
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Scene, Thing, other
from kb.questions.stories.sizes import counter_of

_AIMING = ("target", "choose", "hit")
_DONE = ("exile", "destroy", "kill", "bounce", "sacrifice", "reanimate", "tap")
# The concept that the card must have, and what shows that it was done.
_RESULTS = {
    **{verb: (verb, *RESULTS[verb][1:]) for verb in _DONE},
    **dict.fromkeys(_AIMING, ("", "events", "targeted")),
    "put": ("reanimate", *RESULTS["reanimate"][1:]),
    "untap": ("untap", *RESULTS["tap"][1:]),
    "discard": ("discard", "events", "discarded"),
}


def _does_by_itself(scene: Scene, thing: Thing, concept: str) -> bool:
    """Only where the story hasn't told yet what it is aimed at."""
    casts = scene.deeds_of(thing, "cast")
    programs = [each.does.value for each in cards.triggers_of(thing)]
    programs += [program] if casts and (program := cards.spell_program(thing)) else []
    is_aimed = any(each.targets or each.modes for each in casts) or any(each is thing for each, _ in scene.aimed)
    able = [
        each for each in programs if (concept in concepts_in(cards.steps_of(each)) if concept else cards.slots_of(each))
    ]
    is_needed = bool(able) and thing.is_spell and bool(cards.slots_of(cards.spell_program(thing)))
    return bool(able) and not is_aimed and not is_needed


def _has_other_means(scene: Scene, player: str) -> bool:
    own = [each for each in scene.things if purposes.side_of(each) in (None, player)]
    is_activated = any(
        not one.adds_mana and one.kind != "cycling" for each in own for one in cards.activations_of(each)
    )
    return bool(purposes.held_spells(scene, player)) or is_activated


def close_the_hand(scene: Scene, things: list[Thing]) -> None:
    """What else is in it has no bearing on whether these can be chosen."""
    for player in {each.controller or YOU for each in things if each.zone == "hand"}:
        held = sum(each.zone == "hand" and (each.controller or YOU) == player for each in scene.things)
        scene.players[player].setdefault("cards_in_hand", held)


def read_where_an_aura_goes(roles: Roles) -> bool:
    """ "Can I put it on the Wolf?", of an Aura that an effect puts onto the battlefield."""
    scene, clause = roles.scene, roles.clause
    if clause.verb not in ("put", "attach", "enchant") or roles.russian:
        return False
    parties = [one for each in scene.deeds for one in each.targets] + [
        one for _, told in (*scene.aimed, *scene.found) for one in told
    ]
    auras = [each for each in scene.things if "aura" in each.kinds and each.zone and each in parties]
    worn = next((each for each in clause.bare if each.is_thing and not each.before_verb), None)
    if len(auras) != 1 or worn is None or scene.deeds_of(auras[0], "cast"):
        return False
    place = worn.host or clause.take_one(lambda each: each.is_thing and each.prep in ("on", "to"))
    worn.host = None
    roles.stated_player()
    acts.require(roles, place is not None and roles.objects(auras.__contains__) == auras)
    assert place is not None
    hosts = roles.things([place], lambda each: each not in auras)
    acts.require(roles, len(hosts) == 1)
    scene.asked = Asked("attached", clause.span, auras, source=hosts[0], is_a_possibility=True, is_a_permission=True)
    scene.is_every_way = clause.mark("can", "asks")
    return True


def read_a_possibility(roles: Roles) -> bool:
    """It is allowed if one way of playing the story does so."""
    scene, clause, following = roles.scene, roles.clause, roles.following
    is_a_price = clause.verb == "pay" and not clause.sees(lambda each: each.is_thing or each.is_("noun", "life"))
    if is_a_price and following and following.link in ("and", "purpose"):
        # "Can I pay and destroy it?": every way is tried, whatever it costs.
        clause.phrases = [*(each for each in clause.bare if each.is_person), *following.phrases]
        clause.verb, clause.marks, roles.following = following.verb, clause.marks | following.marks, None
    if clause.verb not in _RESULTS or clause.is_passive or roles.russian or "forbidden" in clause.marks:
        return False
    concept, measure, detail = _RESULTS[clause.verb]
    player = roles.stated_player(or_pronoun=False) or YOU
    counter = clause.take_one(lambda each: clause.verb == "put" and each.is_("noun", "counter") and not each.prep)
    concept, detail = ("counter", "") if counter else (concept, detail)
    means = clause.take_one(
        lambda each: (each.prep in ("with", "thanks") or each.before_verb) and (each.is_thing or each.kind == "noun")
    )
    named = (means.of or means).named if means else None
    sources = [
        each
        for each in scene.things
        if purposes.side_of(each) in (None, player) and named in (None, each.named)
        if _does_by_itself(scene, each, concept)
    ]
    is_a_trigger = means is not None and means.is_("noun", "trigger")
    is_meant = means is None or named or is_a_trigger or means.is_("pronoun", "it", "that") or means.value == "ability"
    if len(sources) != 1 or not is_meant or (not is_a_trigger and _has_other_means(scene, player)):
        return False
    (source,) = sources
    if clause.verb == "put" and not counter and not clause.take_one(lambda each: each.is_("zone", "battlefield")):
        return False
    phrases = clause.take(lambda each: each.is_thing and each.prep == ("on" if counter else ""))
    phrases += [counter.host] if counter and counter.host else []
    known = list(scene.things)
    things = roles.things(phrases, lambda each: each is not source and is_permanent(each))
    is_placed = all(each in known or (each.controller and detail != "enters") for each in things)
    acts.require(roles, bool(things) and is_placed and all(map(is_permanent, things)))
    acts.require(roles, all(bool(each.zone) == (detail in ("enters", "discarded")) for each in things) or bool(named))
    result = Asked(measure, clause.span, things, detail=detail, is_negated=clause.verb == "untap")
    if counter:
        result.what, result.detail = "counters got", counter_of(counter)[0] or "+1/+1"
        acts.require(roles, counter.count in (None, 1))
    for thing in things:
        thing.likely = thing.likely or (player if counter or clause.verb in ("put", "untap") else other(player))
        thing.facts |= {"tapped": True} if clause.verb == "untap" else {}
    close_the_hand(scene, things)
    result.is_of_all = not counter
    done = [] if detail == "targeted" else [Asked("works", clause.span, things, source=source, is_of_all=True)]
    result.source = source if detail == "targeted" else None
    scene.asked = Asked("both", clause.span, things, parts=[result, *done], is_a_possibility=True, is_a_permission=True)
    scene.checks.append(Asked("resolves" if source.is_spell else "triggers", clause.span, [source]))
    scene.is_every_way = True
    clause.mark("can", "asks")
    return True
