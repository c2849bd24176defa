"""Amounts that need more than counting: what is extra, and the mana that things make."""

from kb.oracle.steps import Create, Draw
from kb.questions.stories import acts, cards, demands, purposes
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, is_untouched


def take_what_is_extra(roles: Roles, asked: Asked, what: Phrase, noun: str) -> str:
    """ "An extra card" is one more than without the card that stands by. "Another" is one for the last deed.

    Gives the verb that it is then read with, if that changes.
    """
    scene, last = roles.scene, roles.scene.deeds[-1]
    givers = [
        each
        for each in scene.things
        if each.named and is_untouched(scene, each) and not (each.zone or each.is_spell)
        if cards.has_a_static_ability(each) or cards.triggers_of(each)
    ]
    what.mods = [mod for mod in what.mods if mod.kind != "det"]
    is_its_own = last.thing is None or purposes.does(last, Draw, Create)
    if noun in ("card", "token") and not what.plural and not (givers and is_its_own):
        acts.require(roles, len(scene.deeds) > 1 or not is_its_own)
        asked.occasion = last
        return ""
    acts.require(roles, len(givers) == 1 and not scene.last("attack"))
    asked.without, asked.is_counted, asked.change, asked.is_in_total = givers[0], True, 1, True
    if giver := roles.clause.take_one(lambda each: each.named == givers[0].named):
        roles.clause.take_one(lambda each: each.is_("pronoun", "i") and giver.before_verb)
    if noun == "counter":
        roles.clause.take_one(lambda each: each.before_verb and each.is_("pronoun", "i"))
    return "get" if noun == "counter" or (giver and giver.before_verb) else ""


def take_what_makes_mana(roles: Roles) -> str:
    """ "How much do they make?", "how much does she make?": each is tapped. Gives the verb that is left."""
    scene, clause = roles.scene, roles.clause
    if clause.verb in ("", "be"):
        clause.take_one(lambda each: each.is_("pronoun", "it", "that") and not each.prep)
        acts.require(roles, bool(scene.deeds) and all(each.kind == "activate" for each in scene.deeds))
        return "get"
    pronoun = next((each for each in clause.bare if each.is_("pronoun", "they", "he")), None)
    makers = [each for each in scene.things if demands.adds_mana(each) or "land" in each.kinds]
    if pronoun is None or scene.deeds or not makers or roles.following:
        return clause.verb
    makers = [each for each in makers if pronoun.value == "they" or "creature" in each.kinds]
    is_alike = len({each.controller for each in makers}) == 1 and (pronoun.value == "they" or len(makers) == 1)
    acts.require(roles, is_alike and all(each.named and not each.zone for each in makers))
    clause.phrases.remove(pronoun)
    for maker in makers:
        acts.activate(roles, maker, maker.controller or YOU, "mana")
    clause.phrases.append(Phrase(pronoun.span, "pronoun", "i", before_verb=True))
    acts.require(roles, makers[0].controller == YOU)
    return "get"


def wait_for_the_main_phase(roles: Roles) -> None:
    """What answers another's spell adds its mana in its own player's turn."""
    scene, last = roles.scene, roles.scene.deeds[-1]
    if (
        not (scene.until or roles.clause.sees(lambda each: each.kind == "time"))
        and scene.deeds[0].player != last.player
    ):
        acts.require(roles, scene.deeds[0].thing is not None and cards.is_slow(scene.deeds[0].thing))
        scene.until_turn_of, scene.until, scene.has_passed = last.player, "main", True
