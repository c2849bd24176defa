"""What befalls a card or a player with no word of its cause: "it becomes tapped", "it leaves the battlefield".

Each is a nameless effect in Oracle's words. Where the words fit several events, each is tried.
"""

from kb.questions.stories import acts, cards
from kb.questions.stories.blocks import read_blocking
from kb.questions.stories.effects import effect, nameless_cause
from kb.questions.stories.happenings import RESULTS, read_result
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import is_creature, is_permanent, player_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Thing, is_untouched, other
from kb.questions.stories.targeting import read_targeting
from ontology.messages import say

_WAYS_TO_LEAVE = ("destroy", "exile", "bounce")
_DONE_BY_ALL = {"draw": "card", "mill": "card", "gain": "life", "lose": "life", "take": "damage"}
# The old one, the new one, or either.
_LEGENDS_THAT_GO = ("unseat", "rebuff", "winnow")
_STATES = {"tapped": "tap", "untapped": "untap"}
# For a card that comes from a zone: the zone's name in Oracle's words.
_FROM = {"graveyard": "from a graveyard", "exile": "in exile"}


def read_an_event(roles: Roles) -> bool:
    """False for any other clause."""
    if roles.russian or roles.is_permission or not roles.clause.marks.keys().isdisjoint(("not", "want", "can")):
        return False
    readings = (_becomes, _leaves, _goes_to_the_library, _is_put_away, _comes_back, _leaves_combat, _is_poisoned)
    return any(read(roles) for read in (*readings, _befalls_everyone, _empties_a_hand, _one_legend_goes))


def _has_no_card(roles: Roles) -> bool:
    """No card is said to do it."""
    return not roles.clause.sees(
        lambda each: each.named and each.prep in ("with", "by", "using", "thanks", "from", "to")
    )


def _victims(roles: Roles) -> list[Thing]:
    is_the_subject = roles.clause.is_passive or not any(not each.before_verb for each in roles.clause.bare)
    roles.stated_player(or_pronoun=not is_the_subject)
    roles.has_a_cause = nameless_cause(roles)
    roles.clause.is_passive = is_the_subject
    victims = roles.objects(is_permanent)
    acts.require(roles, bool(victims))
    return victims


def _befall(roles: Roles, told: str, text: str, victims: list[Thing], event: str) -> None:
    """`event` shows that an earlier deed has brought it about."""
    player = roles.player or other(victims[0].controller or victims[0].likely or YOU)
    for victim in victims:
        victim.likely = victim.likely or other(player)
    effect(roles, told, text, player, list(victims), Asked("events", roles.clause.span, victims, detail=event))


def _becomes(roles: Roles) -> bool:
    """ "It becomes tapped", "it becomes blocked", "it becomes the target of Shock"."""
    clause, following = roles.clause, roles.following
    if clause.verb not in ("become", "get") or clause.sees(lambda each: each.is_person and each.before_verb):
        return False
    if any(each.is_thing and not each.before_verb for each in clause.bare):
        return False
    if state := clause.take_one(lambda each: each.is_("state", *_STATES) and not (each.prep or each.before_verb)):
        clause.verb, clause.is_passive = _STATES[state.value], True
        read_result(roles)
    elif clause.verb == "become" and clause.take_one(lambda each: each.is_("noun", "target")):
        _become_the_target(roles)
    elif clause.verb == "become" and following and following.link == "chain" and following.verb == "block":
        acts.require(roles, not following.bare)
        clause.verb, clause.is_passive, roles.following = "block", True, None
        clause.phrases, clause.marks = clause.phrases + following.phrases, clause.marks | following.marks
        read_blocking(roles)
    else:
        return False
    return True


def _become_the_target(roles: Roles) -> None:
    clause = roles.clause
    cause = next((each for each in clause.phrases if each.prep == "of"), None)
    if cause is None:
        raise roles.unclear()
    clause.verb, clause.is_passive, cause.prep = "target", True, "by"
    read_targeting(roles)


def _leaves(roles: Roles) -> bool:
    scene, clause = roles.scene, roles.clause
    if clause.verb != "leave" or any(each.is_person or not each.before_verb for each in clause.bare):
        return False
    victims = _victims(roles)
    way = _WAYS_TO_LEAVE[scene.fork(say("ask-open-zone"), len(_WAYS_TO_LEAVE))]
    _befall(roles, way, RESULTS[way][0], victims, "leaves")
    scene.deeds[-1].outcome = Asked("events", clause.span, victims, detail="leaves")
    return True


def _goes_to_the_library(roles: Roles) -> bool:
    """ "It is shuffled into my library", "he puts it on top of my library"."""
    clause = roles.clause
    place = next((each for each in clause.phrases if each.is_("zone", "library") and each.prep in ("in", "on")), None)
    told = [each for each in clause.bare if each.is_thing and not each.is_person]
    is_there = all(each.owner or each.is_("pronoun", "it") for each in told) and not roles.scene.deeds
    if clause.verb not in ("shuffle", "put") or place is None or not (told and is_there and _has_no_card(roles)):
        return False
    clause.phrases.remove(place)
    victims = _victims(roles)
    acts.require(roles, all(not each.zone for each in victims))
    texts = (
        "Put target permanent on top of its owner's library.",
        "Target permanent's owner shuffles it into their library.",
    )
    _befall(roles, "tuck", texts[clause.verb == "shuffle"], victims, "leaves")
    return True


def _is_put_away(roles: Roles) -> bool:
    """ "My Traveler is milled", "it gets discarded": its owner does so, and it is the card that goes."""
    scene, clause = roles.scene, roles.clause
    if clause.verb not in ("mill", "discard") or not clause.is_passive or not _has_no_card(roles) or scene.deeds:
        return False
    if not any(each.kind == "thing" and not each.plural and not each.count for each in clause.bare):
        return False
    card, *others = roles.objects()
    zone, player = "library" if clause.verb == "mill" else "hand", card.controller or YOU
    acts.require(roles, not others and card.zone in ("", zone) and not card.facts.get("is_present"))
    acts.require(roles, not any(each.zone == zone for each in scene.things if each is not card))
    card.zone, card.controller, card.facts["is_used"], roles.has_a_cause = zone, player, True, True
    if clause.verb == "discard":
        acts.require(roles, scene.players[player].setdefault("cards_in_hand", 1) == 1)
    told = "mill" if clause.verb == "mill" else "discarded"
    effect(roles, told, f"{clause.verb.title()} a card.", player, []).detail = "1"
    scene.checks.append(Asked("events", clause.span, [card], detail="affected"))
    return True


def _comes_back(roles: Roles) -> bool:
    """ "It returns from my graveyard", of a card that has no way of its own to do so."""
    scene, clause = roles.scene, roles.clause
    place = next((each for each in clause.phrases if each.is_("zone", *_FROM) and each.prep == "from"), None)
    card = next((Thing(each.span, each.named) for each in clause.bare if each.named and each.before_verb), None)
    if clause.verb not in ("return", "enter") or not (place and card) or scene.deeds or not _has_no_card(roles):
        return False
    has_a_way = cards.activations_of(card) or cards.triggers_on(card, "dies") or cards.triggered_keywords(card)
    if has_a_way or card.is_spell or clause.sees(lambda each: each.is_("zone", "hand")):
        return False
    clause.phrases.remove(place)
    clause.take_one(lambda each: each.is_("zone", "battlefield"))
    thing, *others = roles.subjects(is_permanent)
    acts.require(roles, not others and is_untouched(scene, thing) and not thing.facts.get("is_present"))
    thing.controller = thing.controller or (player_of(scene, place.owner) if place.owner else YOU)
    thing.zone, roles.has_a_cause = place.value, True
    text = f"Return target card {_FROM[place.value]} to the battlefield."
    effect(roles, "reanimate" if place.value == "graveyard" else "return", text, thing.controller, [thing])
    return True


def _leaves_combat(roles: Roles) -> bool:
    scene, clause = roles.scene, roles.clause
    if clause.verb != "remove" or not scene.last("attack") or not _has_no_card(roles) or scene.has_connected:
        return False
    if not clause.take_one(lambda each: each.is_("time", "combat") and each.prep == "from"):
        return False
    victims = _victims(roles)
    acts.require(roles, all(map(is_creature, victims)) and scene.deeds[-1].kind in ("attack", "block"))
    roles.has_a_cause = True
    _befall(roles, "remove", "Remove target creature from combat.", victims, "affected")
    return True


def _is_poisoned(roles: Roles) -> bool:
    """ "I get two poison counters", and "one more" after a count of them."""
    scene, clause = roles.scene, roles.clause
    has_some = any("poison" in each for each in scene.players.values())

    def is_poison(each: Phrase) -> bool:
        is_more = has_some and each.is_("number") and each.has("det", "other")
        return not each.prep and (each.is_("noun", "poison") or is_more) and bool(each.count or not each.plural)

    if clause.verb not in ("get", "gain", "take") or not _has_no_card(roles) or not clause.sees(is_poison):
        return False
    (told, *_), player = clause.take(is_poison), roles.actor()
    acts.require(roles, not scene.deeds)
    effect(roles, "poison", f"You get {told.count or 1} poison counters.", player, [])
    return True


def _befalls_everyone(roles: Roles) -> bool:
    """ "Each player draws two cards", "we both take 3": one effect does it to all at once."""
    scene, clause = roles.scene, roles.clause
    who = next((each for each in clause.bare if each.before_verb), None)
    if who is None or clause.verb not in _DONE_BY_ALL or scene.deeds or not _has_no_card(roles):
        return False
    is_each = who.is_("person", "player") and who.has("det", "each", "all", "both") and not who.has("det", "other")
    is_both = who.is_("pronoun", "we") and len(scene.seats) == 2 and not scene.variant_played
    if not (is_each or is_both or who.is_("pronoun", "everyone")):
        return False
    clause.phrases.remove(who)
    clause.take_one(lambda each: each.is_("pronoun", "both"))
    what, noun = clause.take_one(lambda each: not (each.prep or each.named or each.owner)), _DONE_BY_ALL[clause.verb]
    is_plain = what is not None and all(each in (("det", "a"), ("thing", noun)) for each in what.mods)
    if what is None or not is_plain or not (what.is_("number") or what.is_("noun", noun) or what.has("thing", noun)):
        raise roles.unclear()
    acts.require(roles, bool(what.count or (what.has("det", "a") and what.is_thing)))
    text = f"Each player {clause.verb}s {what.count or 1} {noun}{'s' * (noun == 'card')}."
    effect(roles, "each", f"~ deals {what.count} damage to each player." if noun == "damage" else text, YOU, [])
    return True


def _empties_a_hand(roles: Roles) -> bool:
    """ "I discard my hand", "he loots"."""
    scene, clause = roles.scene, roles.clause
    if scene.deeds or not _has_no_card(roles) or clause.is_passive:
        return False
    if clause.verb == "loot":
        effect(roles, "loot", "Draw a card, then discard a card.", roles.actor(), [])
    elif clause.verb == "discard" and clause.take_one(lambda each: each.is_("zone", "hand") and not each.prep):
        effect(roles, "hand", "Discard your hand.", roles.actor(), [])
    else:
        return False
    return True


def _one_legend_goes(roles: Roles) -> bool:
    """ "And keep the new one" tells a choice under the legend rule. It is checked, so only that way is left."""
    scene, clause = roles.scene, roles.clause
    if clause.verb not in _LEGENDS_THAT_GO:
        return False
    roles.stated_player()
    newcomer = next((each.thing for each in scene.deeds[-1:] if each.kind in ("cast", "play_land")), None)
    twins = [each for each in scene.things if newcomer and each.named == newcomer.named and each is not newcomer]
    if newcomer is None or "legendary" not in newcomer.kinds or len(twins) != 1:
        raise roles.unclear()
    if clause.verb != "winnow":
        gone = twins if clause.verb == "unseat" else [newcomer]
        scene.checks.append(Asked("events", clause.span, gone, detail="leaves"))
    scene.next_timing = "later"
    return True
