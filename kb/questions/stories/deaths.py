"""Deaths that are no deed of their own: in combat, or long ago. Each reading gives False for any other clause."""

from kb.questions.stories import acts, cards
from kb.questions.stories.blocks import declare_a_block, set_against_each_other
from kb.questions.stories.combat import attack_with, attackers_of, foes_of
from kb.questions.stories.glosses import concepts_in, said_of
from kb.questions.stories.referring import is_creature, is_permanent
from kb.questions.stories.results import counter_it_returns_with
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Asked, Scene, Thing
from kb.questions.vocabulary import Sense
from ontology.messages import say


def is_done_in_combat(roles: Roles) -> bool:
    """ "It blocked the Bears and killed them", "I blocked with a token, which died"."""
    scene, clause = roles.scene, roles.clause
    is_linked = clause.link in ("and", "relative", "chain", "comma") or "in_combat" in clause.marks
    is_plain = all(not each.prep and not each.is_person for each in clause.phrases) and not roles.player
    if clause.verb not in ("die", "kill") or not (is_linked and is_plain) or roles.is_permission or clause.is_passive:
        return False
    if not scene.deeds or scene.deeds[-1].kind != "block" or clause.marks.keys() - {"in_combat", "sequel", "together"}:
        return False
    fighters = [each for pair in scene.deeds[-1].pairs for each in pair if isinstance(each, Thing)]
    named = [each.named for each in clause.phrases if each.named]
    is_vouched_for = clause.link == "relative" or clause.form == "past" or not clause.sees(roles.is_subject)
    if not all(each in [one.named for one in fighters] for each in named) or not is_vouched_for:
        return False
    doers = roles.subjects(fighters.__contains__)
    victims = doers if clause.verb == "die" else roles.objects(lambda each: each in fighters and each not in doers)
    acts.require(roles, bool(victims) and all(each in fighters for each in victims))
    scene.checks += [Asked("events", clause.span, [each], detail="leaves") for each in victims]
    clause.mark("in_combat", "together")
    scene.has_connected = True
    return True


def has_died_before(roles: Roles) -> bool:
    """ "It died once and came back": all that is left of that is a counter."""
    scene, clause, following = roles.scene, roles.clause, roles.following
    is_once = clause.looks_back or clause.sees(lambda each: each.is_("noun", "time") and each.count == 1)
    is_once = is_once or not clause.marks.keys().isdisjoint(("last_turn", "earlier"))
    named = [Thing(each.span, each.named) for each in clause.bare if each.named] or scene.last_named
    is_back = following is not None and following.verb == "return" and following.link == "and"
    if clause.verb != "die" or not (is_once and is_back and named and all(map(counter_it_returns_with, named))):
        return False
    if scene.deeds or "this_turn" in clause.marks:
        return False
    for thing in roles.subjects(is_permanent):
        thing.facts["is_back_from_death"] = True
    clause.mark("last_turn", "earlier")
    return True


def dies_to_a_creature(roles: Roles) -> bool:
    """ "It attacked and died to his Wurm": the one blocked the other."""
    scene, clause = roles.scene, roles.clause
    cause = next((each for each in clause.phrases if each.prep in ("to", "from") and each.named), None)
    card = Thing(cause.span, cause.named) if cause else None
    if clause.verb != "die" or not (cause and card and is_creature(card)) or not scene.last("attack"):
        return False
    if cards.activations_of(card) or cards.triggers_of(card) or scene.deeds[-1].kind not in ("attack", "block"):
        return False
    clause.phrases.remove(cause)
    cause.mods = [each for each in cause.mods if each.kind != "state"]
    victims, killers = roles.subjects(is_creature), roles.things([cause])
    acts.require(roles, len(victims) == len(killers) == 1 and all(each.named for each in victims))
    if killers[0] not in foes_of(scene, victims[0]):
        attacker, blocker = (victims[0], killers[0]) if victims[0] in attackers_of(scene) else (killers[0], victims[0])
        acts.require(roles, attacker in attackers_of(scene))
        declare_a_block(roles, [blocker], attacker, None)
    scene.checks.append(Asked("events", clause.span, victims, detail="leaves"))
    scene.has_connected = True
    return True


def is_killed_in_a_block(roles: Roles, killer: Thing, victims: list[Thing]) -> bool:
    """ "His Wurm kills my Wall", where the Wurm has no other way to."""
    scene = roles.scene
    has_a_way = cards.activations_of(killer) or cards.triggers_of(killer) or killer.is_spell
    if has_a_way or not is_creature(killer) or len(victims) != 1 or roles.is_permission or scene.has_connected:
        return False
    if killer not in foes_of(scene, victims[0]):
        if any(each.facts.get("is_supplied") for each in attackers_of(scene)):
            attack_with(roles, [killer], None)
        set_against_each_other(roles, victims[0], killer)
    roles.clause.mark("in_combat")
    scene.checks.append(Asked("events", roles.clause.span, victims, detail="leaves"))
    scene.has_connected = True
    return True


def take_how_it_dies(roles: Roles) -> None:
    """ "They die together", "it dies again"."""
    scene, clause = roles.scene, roles.clause
    if clause.verb not in ("die", "sacrifice", "kill", "destroy"):
        return
    clause.mark("together")
    for phrase in clause.bare if "sequel" in clause.marks and not clause.is_in_turn else ():
        # "Creatures die too."
        is_more = phrase.kind == "thing" and phrase.plural and not (phrase.named or phrase.owner or phrase.has("det"))
        phrase.mods += [Sense("det", "other")] * is_more
    is_back = any(counter_it_returns_with(each) in each.counters for each in scene.things)
    if is_back or any(each.what == "returns" for _, each in scene.states):
        clause.mark("again")


def may_be_the_combats_doing(roles: Roles) -> bool:
    """A death that is told after a block is, unless it comes before the damage. "I kill it" may be either."""
    scene, clause = roles.scene, roles.clause
    if not scene.deeds or scene.deeds[-1].kind not in ("attack", "block") or scene.has_connected:
        return True
    if not clause.marks.keys().isdisjoint(("after_blocks", "before_blocks")):
        return False
    return scene.deeds[-1].kind != "block" or not (roles.player and scene.fork(say("ask-open-order")))


def minds_combat(scene: Scene) -> bool:
    """Otherwise a death in a combat that isn't told is a death like any other."""
    words = {word for each in scene.things if each.named for word in said_of(each.named, with_activations=True)}
    watched = [part for each in scene.things for one in cards.triggers_of(each) for part in cards.parts_watched_by(one)]
    return (
        bool(words & {"attack", "block", "indestructible"})
        or "damage" in concepts_in(watched)
        or scene.is_on_permission
    )


READINGS = (is_done_in_combat, dies_to_a_creature, has_died_before)
