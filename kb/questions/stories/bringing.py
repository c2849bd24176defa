"""A card that comes by another card's leave: put in from a hand, given flashback, or cast as its suspense ends."""

from kb.questions.stories import cards, demands, ways
from kb.questions.stories.glosses import said_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import player_of, things_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Deed, Thing
from kb.questions.stories.ways import card_of

BROUGHT_BY = (*ways.BY_MEANS_OF, "from")


def name_what_puts_it_in(roles: Roles) -> None:
    """ "Can I put it in with the Vial?" asks about the Vial's ability, and names it by its result."""
    scene, clause, following = roles.scene, roles.clause, roles.following
    if not clause.is_asked or "can" not in clause.marks or clause.wh or clause.is_passive:
        return
    known = [each for each in scene.things if demands.puts_from_a_hand(each) and not scene.deeds_of(each, "activate")]
    for phrase in (
        each for each in clause.phrases if each.prep == "with" and each.is_("pronoun", "it") and len(known) == 1
    ):
        phrase.kind, phrase.value, phrase.named = "thing", "", known[0].named
    if clause.card and demands.puts_from_a_hand(Thing(clause.span, clause.card)):
        clause.phrases.append(Phrase(clause.span, "thing", prep="with", named=clause.card))
        clause.verb, clause.card = "put", None
    means = next((each for each in clause.phrases if demands.puts_from_a_hand(card_of(each))), None)
    if means is None or not (cards.activations_of(card := card_of(means)) or card.is_spell):
        return
    is_used_for_it = (
        following is not None and following.link == "purpose" and following.verb in ("put", "play", "bring")
    )
    if following and is_used_for_it and clause.verb in ("activate", "use", "tap", "cast") and not means.prep:
        clause.phrases += following.phrases
        clause.marks |= following.marks
        roles.following, roles.clauses_left = None, roles.clauses_left - 1
    elif clause.verb not in ("put", "play", "bring", "") or not (means.prep in BROUGHT_BY or means.before_verb):
        return
    brought = [each for each in clause.phrases if each.is_thing and each is not means and each.prep in ("", "in")]
    brought = [each for each in brought if not each.is_("pronoun", "they") or not each.before_verb]
    if len(brought) != 1 or any(
        scene.deeds_of(each, "cast") for each in scene.things if each.is_spell and each.named == card.named
    ):
        return
    while clause.take_one(lambda each: each.is_("zone", "battlefield", "hand")):
        pass
    clause.mark("on")
    brought[0].prep, brought[0].before_verb, means.prep, means.before_verb = "bringing", False, "", False
    clause.verb = "cast" if card.is_spell else "activate"


def take_what_it_brings(roles: Roles, deed: Deed) -> None:
    scene, source = roles.scene, deed.thing
    phrases = roles.clause.take(lambda each: each.prep == "bringing")
    if not (phrases and source):
        return
    things = roles.things(phrases, lambda each: each is not source and not each.is_spell and each.zone in ("", "hand"))
    if len(things) != 1 or things[0].zone not in ("", "hand") or things[0].facts.get("is_present"):
        raise roles.unclear()
    (thing,) = things
    thing.zone, thing.controller, thing.facts["is_used"] = "hand", deed.player, True
    deed.aims |= {"battlefield", "hand"} if deed.kind == "activate" else set()
    if demands.counts_its_counters(source):
        kind, cost = cards.usual_counter(source), demands.mana_cost_of(thing)
        # Its player knows how many it takes.
        count = source.counters.setdefault(kind, cost.mana_value() if cost else 1)
        thing.facts |= {} if thing.named else {"is_of_value": count}
    held = sum(each.zone == "hand" and each.controller == deed.player for each in scene.things)
    scene.players[deed.player].setdefault("cards_in_hand", held)
    scene.found.append((source, [thing]))
    scene.purpose, scene.is_named_by_result = Asked("events", deed.span, [thing], detail="enters"), True


def take_what_grants_flashback(roles: Roles) -> None:
    """ "I flash it back with Snapcaster Mage": that was cast first, unless the story has told of it."""
    scene, clause = roles.scene, roles.clause

    def grants_it(phrase: Phrase) -> bool:
        card = card_of(phrase)
        is_said = card.named is not None and "flashback" in said_of(card.named, with_activations=False)
        return is_said and bool(cards.own_entering_triggers(card)) and phrase.prep in BROUGHT_BY

    if clause.verb not in ("cast", "play", "cost", "pay") or not (giver := clause.take_one(grants_it)):
        return
    doer, named = next((each for each in clause.bare if each.is_person), None), scene.last_named
    for thing in things_of(scene, giver.of or giver):
        if not scene.deeds_of(thing, "cast"):
            if thing.facts.get("is_present") and not thing.facts.get("is_only_had"):
                raise roles.unclear()
            thing.controller = thing.controller or (player_of(scene, doer) if doer else YOU)
            thing.zone, thing.facts["is_present"] = "hand", False
            scene.deeds.append(Deed("cast", thing.controller, giver.span, thing))
        thing.mentioned, scene.next_timing = 0, "later"
    scene.last_named, clause.marks["method.flashback"] = named, giver.span


def is_cast_off_suspend(roles: Roles, things: list[Thing]) -> bool:
    """Its last time counter is removed in the upkeep with which the story opens, and the cast is no step."""
    scene, clause, (thing, *others) = roles.scene, roles.clause, things
    if ways.way_told(clause) != "suspend":
        return False
    if others or scene.deeds or roles.is_permission or scene.opening[1] or not ways.has_the_way(thing, "suspend"):
        raise roles.unclear()
    player = thing.controller = roles.actor(thing.controller)
    turn_of, step = roles.moment()
    if turn_of not in (None, player) or step not in (None, "upkeep") or thing.zone not in ("", "exile"):
        raise roles.unclear()
    clause.mark("method.suspend", "free")
    clause.take_one(lambda each: each.is_("zone", "exile"))
    thing.zone, thing.counters["time"], thing.facts["is_used"], scene.opening = "exile", 1, True, (player, "upkeep")
    if targets := roles.aims(lambda each: each is not thing):
        scene.aimed.append((thing, targets))
    scene.checks.append(Asked("method", clause.span, [thing], detail="suspend"))
    return True
