"""Asking whether something taps or untaps."""

from kb.questions.stories import acts
from kb.questions.stories.fates import subjects
from kb.questions.stories.referring import is_permanent
from kb.questions.stories.remedies import is_in_the_story
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked


def _names_a_doer(roles: Roles) -> bool:
    return len(roles.clause.bare) == 2 and not roles.clause.bare[0].is_person and not roles.russian


def _turned_by_a_card(roles: Roles) -> Asked:
    """ "Does the Amulet untap it?", "does vigilance untap it?" """
    scene, clause = roles.scene, roles.clause
    keyword = clause.take_one(lambda each: each.kind == "keyword" and each.before_verb)
    doers = [] if keyword else roles.subjects()
    things = roles.objects(lambda each: is_permanent(each) and each not in doers and "enchantment" not in each.kinds)
    acts.require(roles, bool(scene.deeds) and len(things) == 1 and len(doers) < 2)
    asked = Asked("tapped", clause.span, things, is_negated=clause.verb == "untap", owed_to=next(iter(doers), None))
    for doer in doers:
        doer.likely = doer.likely or (things[0].controller if asked.is_negated else None)
    if keyword:
        # Only a no is settled, as it may be so for another reason.
        acts.require(roles, is_in_the_story(scene, keyword.value))
        scene.purpose = Asked("unmeasured", clause.span)
    return asked


def tapping(roles: Roles) -> Asked:
    if _names_a_doer(roles):
        return _turned_by_a_card(roles)
    if not (roles.scene.deeds or roles.following):
        raise roles.unclear()
    return Asked("tapped", roles.clause.span, subjects(roles))


def untapping(roles: Roles) -> Asked:
    """In its controller's next untap step. After a deed, it must say that it means that step."""
    scene, clause = roles.scene, roles.clause
    if _names_a_doer(roles):
        return _turned_by_a_card(roles)
    things, (turn_of, step) = subjects(roles), roles.moment()
    if scene.deeds and scene.reached[1] == "untap" and not (turn_of or step):
        turn_of, step = scene.reached
    if not scene.deeds and "untap" in (scene.step, scene.until):
        turn_of, step, scene.step = turn_of or scene.active or scene.until_turn_of, "untap", None
    is_later = clause.mark("next_turn") or step == "untap" or scene.has_passed
    if (
        len({each.controller for each in things}) != 1
        or step not in (None, "untap")
        or (scene.deeds and not is_later)
        or (roles.following and not is_later and roles.following.verb != "have")
    ):
        raise roles.unclear()
    thing = things[0]
    for each in things if not scene.deeds else ():
        each.facts.setdefault("tapped", True)
    if scene.deeds:
        scene.states.append((len(scene.deeds), Asked("tapped", clause.span, things)))
    thing.controller = thing.controller or YOU
    scene.until_turn_of, scene.until, scene.has_passed = turn_of or thing.controller, "upkeep", bool(scene.deeds)
    return Asked("tapped", clause.span, things, is_negated=True)
