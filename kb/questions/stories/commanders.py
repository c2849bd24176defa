"""Combat damage that commanders dealt before the story: "it has hit me twice", "I am on 18 from her general"."""

from kb.questions.stories import acts
from kb.questions.stories.combat import attackers_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import is_creature, player_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Scene, Thing, is_untouched, other
from ontology.messages import say

_STARTING_LIFE = 40
_OF_THE_PAST = ("sometime", "this_game", "last_turn", "earlier")


def read_commander_damage(roles: Roles) -> bool:
    """False for any other clause."""
    scene, clause = roles.scene, roles.clause
    if scene.deeds or clause.is_asked or not clause.marks.keys().isdisjoint(("just", "now", "this_turn", "want")):
        return False
    is_said = clause.sees(lambda each: each.is_("noun", "commander_damage") and each.count)
    is_past = clause.form == "past" or "past" in clause.marks
    is_of_one = clause.sees(lambda each: _is_a_commander(roles, each))
    if clause.verb in ("take", "be", "have") or (clause.verb == "deal" and clause.is_passive):
        is_taken = (is_said or (is_of_one and is_past and clause.verb not in ("be", "have"))) and _has_a_victim(roles)
        return is_taken and _read_what_was_taken(roles)
    is_over = clause.is_perfect or (is_past and clause.sees(lambda each: each.count and each.has("det", "each")))
    is_over = is_over or not clause.marks.keys().isdisjoint(_OF_THE_PAST) or clause.sees(acts.is_times)
    is_dealt = clause.verb in ("hit", "connect", "deal") and not (clause.is_passive or roles.russian)
    return is_dealt and is_over and is_of_one and _read_what_was_dealt(roles)


def _is_a_commander(roles: Roles, phrase: Phrase) -> bool:
    known = [each for each in roles.scene.things if each.facts.get("commander")]
    creatures = list(filter(is_creature, roles.scene.things))
    is_it = phrase.is_("pronoun", "it", "he") and known == creatures != []
    return phrase.has("thing", "commander") or is_it or any(each.named and each.named == phrase.named for each in known)


def _has_a_victim(roles: Roles) -> bool:
    return not any(each.kind == "thing" and roles.is_subject(each) for each in roles.clause.phrases)


def _read_what_was_taken(roles: Roles) -> bool:
    scene, clause = roles.scene, roles.clause
    clause.is_passive = False
    player, dealt = roles.actor(), len(scene.commander_damage)
    while (amount := roles.amount("damage", "commander_damage")) is not None:
        dealer = clause.take_one(lambda each: each.prep in ("from", "by"))
        for commander in _commanders(roles, dealer):
            _note(roles, player, commander, amount)
    acts.require(roles, len(scene.commander_damage) > dealt)
    return True


def _commanders(roles: Roles, dealer: Phrase | None) -> list[Thing]:
    """One of several, and then the other, are each a commander of which nothing more is told."""
    is_another = dealer is None or dealer.has("det", "other") or dealer.is_("pronoun", "other")
    if dealer is None or (is_another and not dealer.named) or _is_one_of_several(dealer):
        span, facts = dealer.span if dealer else roles.clause.span, {"is_any_commander": dealer is None}
        return [roles.scene.add(Thing(span, words={"legendary", "creature"}, facts=facts))]
    is_told_of = bool(dealer.named or dealer.kind == "pronoun") or not roles.scene.commander_damage
    found = roles.things([dealer], is_creature, is_new=not is_told_of)
    acts.require(roles, len(found) == 1 or dealer.has("det", "each"))
    return found


def _is_one_of_several(phrase: Phrase) -> bool:
    is_one = phrase.count == 1 or (phrase.plural and not (phrase.count or phrase.has("det", "each")))
    return is_one and not phrase.named and not phrase.has("size")


def _read_what_was_dealt(roles: Roles) -> bool:
    scene, clause = roles.scene, roles.clause
    times = clause.take_one(acts.is_times)
    is_each = clause.mark("apiece") or clause.sees(lambda each: each.count and each.has("det", "each"))
    amount = roles.amount("damage", "commander_damage")
    is_each |= bool(clause.take_one(lambda each: each.is_("pronoun", "both") and not each.prep))
    roles.stated_player(or_pronoun=clause.sees(lambda each: each.prep == "with"))
    commanders = roles.means(is_creature) or roles.subjects(is_creature)
    victim = clause.take_one(lambda each: each.is_person and each.prep in ("", "to"))
    acts.require(roles, len(commanders) == 1 or (bool(commanders) and is_each and not times))
    holder = roles.player or commanders[0].controller
    player = player_of(scene, victim, holder) if victim else other(holder) if holder and len(scene.seats) == 2 else None
    if player is None or (amount and times and times.count != 1 and not clause.mark("in_total")):
        # "Twice for 7" may be 7 or 14.
        raise roles.unclear()
    for commander in commanders:
        _note(roles, player, commander, amount or _power_of(roles, commander) * ((times and times.count) or 1))
    return True


def _power_of(roles: Roles, thing: Thing) -> int:
    """Only where nothing that is told may have changed it."""
    face = thing.named.card.faces[max(thing.named.face, 0)] if thing.named else None
    power = str(face.power) if face else thing.size.partition("/")[0]
    is_plain = not (thing.counters or thing.keywords or (face and face.text)) and roles.scene.things == [thing]
    acts.require(roles, power.isdecimal() and is_plain)
    return int(power)


def _note(roles: Roles, player: str, commander: Thing, amount: int) -> None:
    scene, clause = roles.scene, roles.clause
    commander.controller, commander.facts["commander"] = commander.controller or other(player), True
    acts.require(roles, all(each[:2] != (player, commander) for each in scene.commander_damage))
    scene.commander_damage.append((player, commander, amount))
    scene.is_commander = True
    clause.take_one(lambda each: each.is_("noun", "game") and each.prep in ("for", "in", "during"))
    clause.mark(*_OF_THE_PAST, "in_combat", "in_total")


def settle_commander_damage(scene: Scene) -> None:
    """Damage from no particular commander is from the one that is named later. It has cost life too."""
    for player, dealer, amount in scene.commander_damage[:1] if len(scene.commander_damage) == 1 else ():
        named = [each for each in scene.things if each.facts.get("commander") and each is not dealer]
        named = [each for each in named if each.controller != player]
        if (
            dealer.facts.get("is_any_commander")
            and named
            and is_untouched(scene, dealer)
            and dealer not in attackers_of(scene)
        ):
            scene.commander_damage = [(player, named[scene.fork(say("ask-open-pronoun"), len(named))], amount)]
    for player in {each for each, _, _ in scene.commander_damage}:
        taken = sum(amount for each, _, amount in scene.commander_damage if each == player)
        scene.players[player].setdefault("life", max(_STARTING_LIFE - taken, 1))
