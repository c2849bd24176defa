"""What a permanent copies as it enters, where it isn't cast: "I blink my Clone, copying his Angel"."""

from kb.questions.stories import acts, cards
from kb.questions.stories.entering import read_entering
from kb.questions.stories.referring import is_permanent
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Scene, Thing


def _copier_of(scene: Scene) -> Thing | None:
    """The story's one such card, if it is a target and is never cast."""
    copiers = list(filter(cards.may_enter_as_a_copy, scene.things))
    targets = [*(each.targets for each in scene.deeds[-1:]), *(each for _, each in scene.aimed)]
    is_brought = len(copiers) == 1 and any(copiers[0] in each for each in targets)
    return copiers[0] if is_brought and not (scene.originals or scene.deeds_of(copiers[0], "cast")) else None


def take_what_it_copies(roles: Roles) -> None:
    scene, clause = roles.scene, roles.clause
    if clause.sees(lambda each: each.prep == "copying") and (copier := _copier_of(scene)):
        phrases = clause.take(lambda each: each.prep == "copying")
        _note(roles, copier, roles.things(phrases, lambda each: is_permanent(each) and each is not copier))


def read_what_it_copies(roles: Roles) -> bool:
    """ "And it copies his Angel". False for any other clause."""
    scene, clause = roles.scene, roles.clause
    if clause.verb != "copy" or roles.is_permission or clause.is_passive:
        return False
    if not (copier := _copier_of(scene)):
        return _comes_as_a_copy(roles)
    if clause.sees(lambda each: each.prep or (each.named and Thing(each.span, each.named).is_spell)):
        return False
    roles.stated_player()
    doers = roles.subjects(is_permanent) if clause.sees(roles.is_subject) else []
    acts.require(roles, all(each is copier or "token" in each.kinds for each in doers))
    _note(roles, copier, roles.objects(lambda each: is_permanent(each) and each not in (copier, *doers)))
    for thing in doers:
        thing.is_topic = True
    return True


def _comes_as_a_copy(roles: Roles) -> bool:
    """ "His Clone copies my Giant" tells that it enters."""
    clause = roles.clause
    if len(clause.bare) != 2 or not (card := clause.bare[0]).named or not card.before_verb:
        return False
    was_cast = any(each.thing and each.thing.named == card.named for each in roles.scene.deeds)
    if was_cast or not cards.may_enter_as_a_copy(Thing(card.span, card.named)):
        return False
    clause.verb, clause.bare[1].prep = "enter", "copying"
    read_entering(roles)
    return True


def _note(roles: Roles, copier: Thing, originals: list[Thing]) -> None:
    acts.require(roles, len(originals) == 1 and not originals[0].is_spell)
    # "It" is still the copy.
    originals[0].mentioned = 0
    roles.scene.originals, roles.scene.next_timing = [(copier, originals[0])], "later"
