"""Clauses in which a spell or an ability resolves."""

from kb.oracle.terms import Who
from kb.questions.stories import abilities, acts, cards
from kb.questions.stories.clauses import EARLIER
from kb.questions.stories.referring import is_permanent
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Asked, Thing


def _set_off_the_trigger(roles: Roles, source: Thing | None) -> None:
    """A story that opens as a trigger resolves, where a step or the card's entering is all that sets that off."""
    scene = roles.scene
    sources = [source] if source else list(filter(cards.triggers_of, scene.things))
    acts.require(roles, len(sources) == 1)
    triggers, player = cards.triggers_of(sources[0]), sources[0].controller or YOU
    patterns = [pattern for each in triggers for pattern in each.trigger.when]
    if len(patterns) == 1 and cards.triggers_on(sources[0], "step") and patterns[0].detail in ("upkeep", "end"):
        acts.require(roles, Who.YOU in cards.parts_watched_by(triggers[0]))
        scene.opening = scene.reached = (player, patterns[0].detail)
    else:
        acts.require(roles, len(patterns) == len(cards.own_entering_triggers(sources[0])) == 1)
        acts.cast(roles, sources[0], player)
    scene.next_timing = "later"


def read_resolving(roles: Roles) -> None:
    scene, clause = roles.scene, roles.clause
    used = next((each for each in clause.bare if each.is_("noun", "ability") and each.of and each.of.named), None)
    if used and used.of and not (scene.deeds or cards.triggers_of(Thing(used.span, used.of.named))):
        # "My Elf's ability resolves on it."
        clause.verb, used.before_verb = "activate", False
        abilities.read_activating(roles)
        scene.next_timing = "later"
        return
    is_untimed = not (scene.deeds or scene.act or clause.sees(lambda each: each.kind == "time" and each.prep))
    if is_untimed and clause.link != "while" and (told := clause.take_one(lambda each: each.is_("noun", "trigger"))):
        _set_off_the_trigger(roles, roles.things([told.of])[0] if told.of else None)
        clause.take_one(lambda each: each.is_("time", scene.opening[1] or ""))
        return
    ability = clause.take_one(lambda each: each.is_("noun", "trigger", "ability") and (not each.of or scene.deeds))
    if ability and ability.of:
        for source in roles.things([ability.of]):
            is_triggered = ability.value == "trigger" or not scene.deeds_of(source, "activate")
            scene.checks += [Asked("triggers", clause.span, [source])] * is_triggered
    if clause.link == "while" or (scene.act and clause.link in EARLIER):
        raise roles.unclear()
    if scene.deeds:
        clause.phrases = [each for each in clause.phrases if not each.is_("pronoun", "it", "that", "third", "both")]
    is_first = "first" in clause.marks and scene.asked is None
    subjects = roles.subjects() if clause.sees(lambda each: each.is_thing and not each.prep) else []
    for thing in subjects:
        if not scene.deeds_of(thing, "cast", "activate"):
            roles.player = thing.controller or roles.player
            targets = roles.aims(is_permanent)
            acts.use(roles, thing, targets) if thing.is_spell else acts.cast(roles, thing, thing.controller or YOU)
        elif thing.is_spell:
            scene.checks.append(Asked("resolves", clause.span, [thing]))
    if not scene.deeds and ability and clause.sees(lambda each: each.kind == "time"):
        acts.require(roles, sum(len(cards.triggers_on(each, "step")) for each in scene.things) == 1)
        scene.opening = scene.reached = roles.moment()
        return
    if not scene.deeds:
        raise roles.unclear()
    if clause.link == "after" and not (clause.leads or ability) and len(scene.deeds) > 1 and subjects:
        # "I cast Opt after Shock resolves."
        last = scene.deeds[-1]
        last.timing = last.timing or ("later" if last.thing not in subjects else "")
    if is_first and len(scene.deeds) > 1 and not ability:
        _put_on_top(roles, subjects)
    for thing in scene.things:
        thing.facts["is_resolved"] = (
            thing is scene.deeds[-1].thing or thing.mentioned == scene.clause or thing.facts.get("is_resolved")
        )
    scene.next_timing = "later"


def _put_on_top(roles: Roles, subjects: list[Thing]) -> None:
    """The later of two spells resolves first if it was cast in response."""
    *_, first, last = roles.scene.deeds
    if first.kind in ("cast", "activate") and subjects in ([], [last.thing]) and last.timing in ("", "response"):
        last.timing, roles.clause.looks_back = "response", False
    elif subjects == [first.thing]:
        acts.require(roles, last.timing != "response")
        last.timing = last.timing or "later"
