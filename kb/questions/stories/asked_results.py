"""Asking whether a card brings about a result: does Shock kill it, is it exiled, is the copy countered?"""

from kb.questions.stories import acts, cards, happenings, purposes
from kb.questions.stories.fates import bring_about, is_a_player, take_how
from kb.questions.stories.glosses import said_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import is_creature, player_of
from kb.questions.stories.results import take_what_it_is_for
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import OPPONENT, YOU, Asked, Thing, other


def _is_what_was_done(roles: Roles) -> bool:
    """ "Does that kill it?" So is "it" where no card is left that could yet be used."""
    scene, clause = roles.scene, roles.clause
    subject = next((each for each in clause.bare if each.before_verb), None)
    if subject is None or clause.is_passive or len(clause.bare) < 2 or purposes.held_spells(scene, None):
        return False
    is_used = scene.deeds[-1].kind in ("cast", "activate") and bool(scene.deeds[-1].targets) and not scene.last("block")
    return (
        subject.is_("pronoun", "that")
        or subject.is_("noun", "trigger", "damage")
        or (subject.is_("pronoun", "it") and is_used and clause.verb != "counter")
    )


def _is_a_victim(roles: Roles, phrase: Phrase) -> bool:
    is_an_object = not phrase.prep and not phrase.before_verb and not roles.russian
    return is_an_object and phrase.is_person and (phrase.value != "he" or is_a_player(roles.scene))


def result(roles: Roles) -> Asked:
    """Does Shock kill it, is it exiled, do I have to sacrifice it."""
    scene, clause = roles.scene, roles.clause
    _, measure, detail = happenings.RESULTS[clause.verb]
    if clause.verb == "exile" and clause.is_passive and (asked := _exiling_a_graveyard(roles)):
        return asked
    if clause.verb == "sacrifice" and scene.deeds and (asked := _sacrificing_any(roles)):
        return asked
    roles.stated_player(or_pronoun=False)
    take_how(roles)
    if scene.deeds and not roles.russian and _is_what_was_done(roles):
        clause.take_one(lambda each: each.before_verb and not each.prep)
    if clause.verb == "kill" and (loser := clause.take_one(lambda each: _is_a_victim(roles, each))):
        acts.require(
            roles, all(scene.deeds_of(each, "cast", "activate") or scene.last("attack") for each in roles.subjects())
        )
        return Asked("status", clause.span, player=player_of(scene, loser), detail="lost")
    if clause.verb == "counter" and (copy := clause.take_one(lambda each: each.is_("noun", "copy") and not each.prep)):
        return _countering_a_copy(roles, copy)
    # "Does he have to sacrifice it?" names no card that does it.
    if clause.verb == "sacrifice" and len(clause.bare) == 2 and clause.bare[0].is_("pronoun", "he", "they"):
        roles.stated_player()
    sources = happenings.agents(roles)
    # In "does the Push kill it?", "it" is what the Push was aimed at.
    targets = [one for each in sources[:1] for deed in scene.deeds_of(each, "cast") for one in deed.targets]
    aimed = [each for each in targets if isinstance(each, Thing) and len(targets) == 1]
    if clause.verb == "exile" and clause.is_passive and not roles.russian:
        # A spell may be exiled too, but "it" is rather what the spell is aimed at.
        is_a_being = clause.sees(lambda each: each.is_("pronoun", "he"))
        is_swept = [each for each in scene.things if purposes.is_on_the_battlefield(scene, each) and is_creature(each)]
        victims = roles.objects(
            lambda each: (
                not each.is_spell
                or not (
                    is_a_being
                    or (is_swept and each.named and "exile" in said_of(each.named, with_activations=False))
                    or any(isinstance(one, Thing) for deed in scene.deeds_of(each, "cast") for one in deed.targets)
                )
            )
        )
    elif aimed and clause.take_one(lambda each: each.is_("pronoun", "it") and not each.prep):
        victims = aimed
    else:
        victims = happenings.victims_of(roles)
    if not victims or len(sources) > 1:
        raise roles.unclear()
    if sources and clause.verb == "counter" and not sources[0].is_spell:
        for victim in (each for each in victims if not scene.deeds_of(each, "cast")):
            acts.cast(roles, victim, victim.controller or other(sources[0].controller or OPPONENT))
        sources[0].likely = sources[0].likely or other(victims[0].controller or YOU)
    elif not sources and clause.verb == "counter" and not scene.deeds and len(victims) == 1 and victims[0].named:
        acts.require(roles, any(map(cards.triggers_of, (each for each in scene.things if each not in victims))))
        acts.cast(roles, victims[0], victims[0].controller or YOU)
    elif sources:
        bring_about(roles, sources[0], victims)
        for deed in scene.deeds_of(sources[0], "cast")[-1:]:
            take_what_it_is_for(roles, deed)
    doer = sources[0] if sources and sources[0].is_spell and measure != "events" else None
    detail = "destroyed" if clause.verb == "destroy" else detail
    return Asked(measure, clause.span, victims, detail=detail, doer=doer)


def _sacrificing_any(roles: Roles) -> Asked | None:
    """ "Do I have to sacrifice a creature?" takes for granted that there is one."""
    scene, clause = roles.scene, roles.clause
    objects = [each for each in clause.bare if not (each.before_verb or each.owner) and (each.count or 1) == 1]
    what = next((each for each in objects if each.has("det", "a", "any") or each.plural), None)
    if what is None or what.named or len(what.values("thing")) != 1:
        return None
    if any(mod.kind not in ("det", "thing") for mod in what.mods) or what.has("det", "the", "other"):
        return None
    clause.phrases.remove(what)
    player, word = roles.actor(), what.values("thing")[0]
    if word == "permanent":
        scene.add(Thing(what.span, words={"land"}, controller=player, prop={"type_line": "Land"}))
        return Asked("events", clause.span, player=player, detail="sacrificed")
    if not any(word in each.kinds and purposes.side_of(each) == player for each in scene.things):
        acts.require(roles, word in ("creature", "land", "artifact") and not scene.is_listed_whole)
        scene.add(Thing(what.span, words={word}, controller=player))
    return Asked("events", clause.span, player=player, detail="sacrificed", quality=word)


def _exiling_a_graveyard(roles: Roles) -> Asked | None:
    """Two plain cards stand for what is in it."""
    scene, clause = roles.scene, roles.clause
    place = clause.take_one(lambda each: each.is_("zone", "graveyard") and each.owner and not each.prep)
    if place is None or place.owner is None:
        return None
    player = player_of(scene, place.owner)
    acts.require(roles, bool(scene.deeds) and "cards_in_graveyard" not in scene.players[player])
    lines = ({"type_line": "Land"}, {"type_line": "Creature", "power": 1, "toughness": 1})
    props = [
        Thing(place.span, words={str(each["type_line"]).lower()}, controller=player, zone="graveyard", prop=dict(each))
        for each in lines
    ]
    return Asked("zone", clause.span, list(map(scene.add, props)), detail="exile")


def _countering_a_copy(roles: Roles, copy: Phrase) -> Asked:
    """It has no id, so nothing else may be there to be countered. A card that keeps the original is used for it."""
    scene = roles.scene
    originals = roles.things([copy.of]) if copy.of else [each for each in scene.things if each.keeper]
    acts.require(roles, len(originals) == 1 and all(cards.triggers_of(each) for each in roles.subjects()))
    keeper = originals[0].keeper
    acts.require(roles, keeper is not None and not any(each.thing and each.thing.is_spell for each in scene.deeds))
    assert keeper is not None
    if not scene.deeds_of(keeper, "activate"):
        acts.activate(roles, keeper, keeper.controller or YOU).timing = "later"
    return Asked("events", roles.clause.span, detail="countered")
