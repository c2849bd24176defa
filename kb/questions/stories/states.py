"""Questions on how a thing stands: what it is, and what it has."""

from kb.oracle.steps import Move, Search
from kb.questions.choices import UnclearError
from kb.questions.stories import acts, cards, permanents, purposes
from kb.questions.stories.attaching import is_worn
from kb.questions.stories.bearers import planeswalker_meant
from kb.questions.stories.counting import searching
from kb.questions.stories.fates import fate, may_change_hands, subjects
from kb.questions.stories.influences import affecting, boosted
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import COLORS, Fits, is_creature, is_permanent, player_of, things_of
from kb.questions.stories.returning import whose_zone
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Scene, Thing, is_untouched, other
from kb.questions.stories.sizes import counter_of
from kb.questions.stories.sources import connecting
from kb.questions.stories.workings import read_removing, read_working
from ontology.values import replace

_IN_COMBAT = ("attacking", "blocking", "blocked", "unblocked")
# Only what is every creature type is all of these.
_RARE_TYPES = ("brushwagg", "goat", "sliver", "wizard")


def _is_definite(phrase: Phrase) -> bool:
    is_known = (
        phrase.named or phrase.owner or phrase.has("det", "the") or phrase.is_("pronoun", "it", "that", "he", "they")
    )
    return bool(is_known and phrase.is_thing) or (phrase.before_verb and bool(phrase.of))


def _is_of_a_players_thing(roles: Roles) -> bool:
    bare = roles.clause.bare
    return len(bare) == 2 and bare[0].is_person and _is_definite(bare[1]) and bool(roles.scene.deeds)


def _may_have_a_body(scene: Scene) -> Fits:
    """What has flying is a creature, or something that was dealt with, and no card that is merely there."""
    return lambda each: (
        is_permanent(each)
        and (is_creature(each) or "land" in each.kinds or not (is_untouched(scene, each) or each.host))
    )


def _is_a_total(phrase: Phrase) -> bool:
    """ "Do I go to 14?" """
    return (
        phrase.prep in ("to", "at", "on")
        and phrase.count is not None
        and (phrase.is_("number") or phrase.is_("noun", "life"))
    )


def _is_lifelink(phrase: Phrase) -> bool:
    return phrase.is_("keyword", "lifelink") and not phrase.prep


def _is_on_a_search(roles: Roles) -> bool:
    """ "Do I still get a land?", where a card would search for one."""
    is_sought = roles.clause.sees(
        lambda each: each.values("thing") == ["land"] and not each.named and not each.before_verb
    )
    is_told = any("land" in each.kinds and each.zone for each in roles.scene.things)
    return (
        is_sought
        and not is_told
        and any(isinstance(part, Search) for each in roles.scene.things for part in cards.everything_of(each))
    )


def possessing(roles: Roles) -> Asked:
    """ "Do I still have it?", "do I get to keep it?": it is on the battlefield, under that player's control."""
    scene, clause = roles.scene, roles.clause
    player, is_to_last = roles.stated_player(), clause.verb == "keep"
    acts.require(roles, player is not None and bool(scene.deeds))
    is_to_be_got = clause.verb == "get"
    harms = [each for each in scene.deeds if each.player == player and each.targets and purposes.may_remove(each)]
    victims = [one for each in harms for one in each.targets if isinstance(one, Thing) and not one.zone]
    if is_to_be_got and len(victims) == 1 and purposes.side_of(victims[0]) == other(player or YOU):
        # "Does he still get her?"
        acts.require(roles, roles.objects(victims.__contains__) == victims)
        return Asked("removed", clause.span, victims)
    acts.require(roles, not (is_to_be_got and clause.sees(lambda each: each.kind == "pronoun")))
    things = roles.objects(is_permanent)
    acts.require(roles, bool(things) and not any(each.is_spell for each in things))
    # A card may be got into the hand as well.
    acts.require(
        roles,
        not is_to_be_got
        or not any(
            isinstance(step, Move) and step.to == "hand" for each in scene.things for step in cards.everything_of(each)
        ),
    )
    if things[0].facts.get("is_made"):
        quality = "".join(things[0].words - {"token", "creature"})
        return Asked("count", clause.span, player=player, detail="tokens", quality=quality)
    clause.take_one(lambda each: each.is_("zone", "battlefield"))
    is_timed = clause.sees(lambda each: each.kind == "time") or "next_turn" in clause.marks
    scene.has_passed |= is_to_last and not is_timed
    return Asked("zone", clause.span, things, player, "battlefield")


def growing(roles: Roles) -> Asked:
    """ "Does it grow?", "does it get bigger?", than it is printed."""
    things = subjects(roles, is_creature)
    roles.clause.take_one(lambda each: each.is_("pronoun", "that") and each.prep in ("from", "thanks", "for"))
    acts.require(
        roles, len(roles.scene.deeds) == 1 and len(things) == 1 and not roles.scene.deeds_of(things[0], "cast")
    )
    return Asked("grows", roles.clause.span, things)


def being(roles: Roles) -> Asked:
    """Does it have flying, is it still a creature, does it enter tapped, is it a draw."""
    scene, clause = roles.scene, roles.clause
    if clause.take_one(lambda each: each.is_("noun", "tie")):
        clause.take(lambda each: each.is_("pronoun", "it", "that") or each.is_("noun", "game"))
        return Asked("status", clause.span, player=YOU, detail="drew")
    if clause.verb in ("go", "get") and clause.sees(lambda each: each.is_("noun", "damage") and each.before_verb):
        return connecting(roles)
    if state := clause.take_one(lambda each: each.is_("state", "dead", "alive")):
        clause.verb = "die" if state.value == "dead" else "survive"
        return fate(roles)
    if (
        clause.take_one(lambda each: each.is_("state", "out"))
        if clause.sees(lambda each: each.is_person and (each.value != "he" or not any(map(is_creature, scene.things))))
        else None
    ):
        return Asked("status", clause.span, player=roles.actor(), detail="lost")
    if clause.take_one(lambda each: each.is_("state", "playing")):
        return Asked("status", clause.span, player=roles.actor(), detail="lost", is_negated=True)
    if clause.verb == "get" and (bonus := clause.take_one(lambda each: each.is_("noun", "bonus") and each.of)):
        assert bonus.of is not None
        clause.verb, clause.phrases = "benefit", [*clause.phrases, replace(bonus.of, prep="from")]
        return affecting(roles)
    if (
        clause.verb in ("go", "be", "stay")
        and clause.bare
        and clause.bare[0].is_person
        and scene.deeds
        and (total := clause.take_one(_is_a_total))
    ):
        if walker := planeswalker_meant(roles):
            return Asked("counters", clause.span, [walker], detail="loyalty", equals=total.count)
        return Asked("life", clause.span, player=roles.actor(), equals=total.count)
    if clause.verb == "get" and clause.bare and clause.bare[0].is_person and clause.sees(_is_lifelink):
        # "Do I get the lifelink?"
        clause.phrases.remove(clause.bare[0])
        return read_working(roles)
    if clause.verb == "get" and _is_on_a_search(roles):
        return searching(roles)
    if clause.verb in ("have", "get") and not roles.russian and _is_of_a_players_thing(roles):
        return possessing(roles)
    if clause.verb == "get" and len(clause.bare) == 2 and not roles.russian and all(map(_is_definite, clause.bare)):
        return read_removing(roles)
    if clause.verb == "create" and len(clause.bare) > 2:
        roles.subjects(is_permanent)
        clause.bare[0].before_verb = True
    if clause.verb == "stay" and len(clause.bare) == 1 and clause.bare[0].is_("noun", "counter"):
        bearer = clause.take_one(lambda each: each.is_thing and each.prep == "on") or Phrase(
            clause.span, "pronoun", "it"
        )
        # They can stay only on what the story has put them on.
        acts.require(roles, bool(bearer.named or bearer.owner or bearer.kind == "pronoun" or bearer.has("det", "the")))
        clause.phrases.insert(0, replace(bearer, prep="", before_verb=True, cases=None))
    if clause.verb == "stay" and "on" in clause.marks and any(map(is_worn, scene.things)) and len(clause.phrases) == 1:
        # "Does it stay on?"
        worn = subjects(roles, is_worn)
        acts.require(roles, all(map(is_worn, worn)) and bool(scene.deeds))
        return Asked("attached", clause.span, worn)
    if role := clause.take_one(lambda each: each.has("state", *_IN_COMBAT) and not each.before_verb):
        return _in_combat(roles, role)
    clause.take_one(
        lambda each: each.is_("pronoun", "itself") and not each.prep and clause.verb in ("have", "be", "get")
    )
    first = clause.bare[0] if len(clause.bare) > 1 else None
    holder = clause.take_one(lambda each: each.is_thing and each.prep == "near")
    is_of_a_body = clause.sees(lambda each: each.kind in ("keyword", "boost") and not each.prep) and any(
        map(is_creature, scene.things)
    )
    things = (
        things_of(scene, holder, is_permanent)
        if holder
        else subjects(roles, _may_have_a_body(scene) if is_of_a_body else is_permanent)
    )
    if (
        clause.verb == "enter"
        and not scene.deeds_of(things[0], "cast", "play_land")
        and not any(things[0] in each.targets for each in scene.deeds)
        and not (things[0].facts.get("is_used") or any(things[0] in found for _, found in scene.found))
    ):
        acts.cast(roles, things[0], things[0].controller or YOU)
    if state := clause.take_one(lambda each: each.is_("state", "tapped", "untapped")):
        return Asked("tapped", clause.span, things, is_negated=state.value == "untapped")
    if place := clause.take_one(lambda each: each.kind == "zone" and each.prep in ("in", "on", "to")):
        if place.value == "battlefield" and all(each.facts.get("is_made") for each in things) and not place.owner:
            return Asked("survives", clause.span, things)
        player = whose_zone(roles, place, things)
        return Asked("zone", clause.span, things, player, place.value, quality="stays" * (clause.verb == "stay"))
    if (
        clause.verb == "be"
        and scene.deeds
        and (whose := clause.take_one(lambda each: each.is_("pronoun", "mine", "theirs")))
    ):
        return Asked("zone", clause.span, things, player_of(scene, whose), "battlefield")
    if boost := clause.take_one(lambda each: each.kind == "boost"):
        return boosted(roles, things, boost)
    if counter := clause.take_one(lambda each: each.is_("noun", "counter")):
        counter.plural = False
        clause.take_one(
            lambda each: (
                len(scene.deeds) == 1 and each.is_("pronoun", "that") and each.prep in ("from", "thanks", "for")
            )
        )
        return Asked("counters", clause.span, things, detail=counter_of(counter)[0], equals=counter.count)
    if clause.take_one(lambda each: each.is_("noun", "every type")):
        return Asked("has", clause.span, things, qualities=list(_RARE_TYPES))
    if scene.deeds and clause.verb == "be":
        # "Is it a 4/4 from that?"
        clause.take_one(lambda each: each.is_("pronoun", "that") and each.prep in ("from", "thanks"))
    phrases = clause.take(lambda each: each.prep in ("", "as", "in") and each.kind in ("keyword", "thing", "quality"))
    # In "is a changeling a Goblin?", what is asked about comes first.
    acts.require(roles, roles.russian or first is None or first not in phrases)
    if len(phrases) == 1 and [mod.kind for mod in phrases[0].mods if mod.kind not in ("det", "thing")] == ["size"]:
        return Asked("size", clause.span, things, equals=phrases[0].values("size")[0])
    if not phrases and clause.verb in ("stay", "enter"):
        # "Does it stay?" may be asked of who controls it.
        acts.require(roles, clause.verb == "enter" or not may_change_hands(scene))
        return Asked("zone", clause.span, things, detail="battlefield", quality="stays" * (clause.verb == "stay"))
    if not phrases:
        raise roles.unclear()
    for card in roles.things(clause.take(lambda each: each.named and each.prep == "for")):
        # "Is it a Goblin for the King?" asks no more than whether it is one.
        card.facts["is_used"] = True
        acts.require(roles, not cards.has_a_say_in_layers(card) or permanents.only_changes_sizes(card))
    qualities = [word for phrase in phrases for word in _qualities(phrase) if word != "card"]
    if "spell" in qualities or any(each.is_spell for each in things):
        # It is asked of the card, as it would be cast.
        acts.require(
            roles,
            not scene.deeds
            and all(each.named and "land" not in each.kinds and not each.facts.get("is_present") for each in things),
        )
        qualities = [each for each in qualities if each != "spell"]
        for thing in things:
            thing.zone, thing.facts["is_used"] = thing.zone or "hand", True
    acts.require(roles, bool(qualities))
    is_lying = clause.verb in ("be", "have") and all(is_untouched(scene, each) for each in things)
    return Asked("has", clause.span, things, qualities=qualities, detail="where it lies" * is_lying)


def _in_combat(roles: Roles, role: Phrase) -> Asked:
    """ "Is it still blocked?" """
    scene, states = roles.scene, role.values("state")
    deed = scene.last("block" if "blocking" in states else "attack")
    is_plain = {mod.value for mod in role.mods} <= {"a", "creature", *_IN_COMBAT}
    acts.require(roles, is_plain and deed is not None and not scene.has_connected)
    assert deed is not None
    return Asked(
        "has", roles.clause.span, subjects(roles, [each for each, _ in deed.pairs].__contains__), qualities=states
    )


def _qualities(phrase: Phrase) -> list[str]:
    words = [mod.value for mod in phrase.mods if mod.kind != "det"]
    kinds = {mod.kind for mod in phrase.mods}
    if phrase.named and "basic" in phrase.named.card.faces[0].type_line.lower():
        words.append(phrase.named.name.lower())
    elif phrase.named:
        raise UnclearError(phrase.span)
    is_plain = all(
        mod.kind != "quality" or mod.value in (*COLORS, "legendary", "basic", "colorless", "artifact")
        for mod in phrase.mods
    )
    if (
        not kinds <= {"det", "thing", "subtype", "keyword", "quality"}
        or not is_plain
        or phrase.has("det", "only", "no")
        or phrase.owner
        or phrase.count
    ):
        raise UnclearError(phrase.span)
    return words


def keeping(roles: Roles) -> Asked:
    """ "Does it keep the counters?", "does it keep Rancor?"."""
    scene, clause = roles.scene, roles.clause
    if any(each.counters for each in scene.things) and not any(map(is_worn, scene.things)):
        for phrase in (each for each in clause.bare if each.is_("pronoun", "they") and not each.before_verb):
            is_a_things = clause.bare[0].is_thing and not clause.bare[0].is_person
            phrase.kind, phrase.value = ("noun", "counter") if is_a_things else (phrase.kind, phrase.value)
    if clause.sees(lambda each: (each.is_("noun", "counter") and scene.deeds) or each.kind == "keyword"):
        return being(roles)
    acts.require(roles, bool(scene.deeds))
    if clause.sees(lambda each: each.is_person and each.before_verb and each.value != "he"):
        return possessing(roles)
    hosts = subjects(roles, lambda each: is_permanent(each) and not is_worn(each))
    worn = roles.objects(is_worn)
    acts.require(roles, len(hosts) == 1 and bool(worn) and all(map(is_worn, worn)))
    is_told = all(each.host or scene.deeds_of(each, "cast", "activate") for each in worn)
    acts.require(roles, is_told and not hosts[0].facts.get("is_made"))
    return Asked("attached", clause.span, worn, source=hosts[0])


def taking_control(roles: Roles) -> Asked:
    """ "Does he ever gain control of it?" """
    scene, player = roles.scene, roles.stated_player()
    things = roles.objects(
        lambda each: is_permanent(each) and not scene.deeds_of(each, "cast") and each.controller != player
    )
    is_theirs = all(purposes.side_of(each) not in (None, player) and not each.zone for each in things)
    acts.require(roles, player is not None and len(things) == 1 and is_theirs and may_change_hands(scene))
    acts.require(
        roles, len(scene.seats) == 2 and not any(each.ends_a_turn or each.begins_a_turn for each in scene.deeds)
    )
    return Asked("events", roles.clause.span, things, detail="control_gained", is_in_total=True)
