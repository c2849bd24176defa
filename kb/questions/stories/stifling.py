"""A spell that is aimed at an ability: "I Stifle the trigger", "he cycles it, can I Negate that?"."""

from kb.questions.stories import cards
from kb.questions.stories.acts import require
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.referring import things_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Deed, Thing, other
from kb.questions.stories.ways import CASTING, card_of, cards_in

_AIMING = (*CASTING, "counter", "target", "hit", "stop")


def name_the_ability(roles: Roles) -> None:
    """However it is worded, the clause becomes a cast of the spell at "the ability"."""
    scene, clause = roles.scene, roles.clause
    if clause.verb not in _AIMING or "not" in clause.marks or (clause.is_asked and "can" not in clause.marks):
        return
    spells = [each for each in cards_in(clause) if cards.aims_only_at_the_stack(cards.spell_program(each))]
    spell = next(
        (each for each in clause.phrases if each.named and [each.named] == [one.named for one in spells]), None
    )
    rest = [each for each in clause.phrases if each is not spell and each.prep in ("", "on", "at", "targeting")]
    rest = [each for each in rest if each.is_thing or each.is_("noun", "ability", "trigger", "effect")]
    rest = [each for each in rest if not (each.before_verb and each.kind == "pronoun" and not clause.is_passive)]
    if len(spells) != 1 or len(rest) != 1 or (spell and spell.before_verb and not clause.is_asked):
        return
    (aim,), last = rest, scene.deeds[-1] if scene.deeds else None
    used = last.thing if last and last.kind == "activate" else None
    is_just_used = used is not None and (aim.is_("pronoun", "it", "that") or (aim.named and aim.named == used.named))
    is_for_abilities = cards.aims_at_abilities(cards.spell_program(spells[0]))
    if is_just_used and not any(
        each.kind == "cast" and each.player == used.controller for each in scene.deeds[-2:] if used
    ):
        ability = Phrase(aim.span, "noun", "ability", "on")
    elif aim.named and is_for_abilities and (cards.activations_of(card_of(aim)) or cards.triggers_of(card_of(aim))):
        aim.prep, aim.before_verb = "", False
        ability = Phrase(aim.span, "noun", "ability" if cards.activations_of(card_of(aim)) else "trigger", "on", of=aim)
    elif aim.kind == "noun":
        ability, aim.prep, aim.before_verb = aim, "on", False
        aim.value = "ability" if aim.value == "effect" else aim.value
    else:
        return
    clause.phrases[clause.phrases.index(aim)] = ability
    if spell:
        spell.prep, spell.before_verb = "", False
    clause.verb, clause.is_passive = "cast", False


def _suppose_its_occasion(roles: Roles, deed: Deed, ability: Phrase, source: Thing) -> None:
    """Nothing was told that would put the ability on the stack."""
    triggers, player = cards.triggers_of(source), source.controller or other(deed.player)
    is_activated = ability.value == "ability" and bool(cards.activations_of(source))
    if is_activated:
        require(roles, not triggers or not ability.mods)
    else:
        coming = cards.own_entering_triggers(source) or cards.triggers_on(source, "cast")
        is_the_one = (
            len(coming) == len(triggers)
            or ability.has("kind", "enters", "cast")
            or (roles.is_permission and not ability.mods)
        )
        require(roles, bool(coming) and is_the_one and not source.facts.get("is_present"))
        source.zone = "hand"
    source.controller = player
    first = Deed("activate" if is_activated else "cast", player, ability.span, source)
    first.selectors = {each for each in ability.values("sign") + ability.values("kind") if is_activated}
    roles.scene.deeds.insert(0, first)


def is_at_an_ability(roles: Roles, deed: Deed) -> bool:
    """It responds to it. The engine finds the target, since an ability has no name."""
    scene, clause = roles.scene, roles.clause
    program = cards.spell_program(deed.thing) if deed.thing else None
    if not cards.aims_at_the_stack(program):
        return False
    ability = clause.take_one(lambda each: each.is_("noun", "trigger", "ability"))
    if ability is None:
        return False
    sources = things_of(scene, ability.of) if ability.of else []
    require(roles, len(sources) < 2)
    if sources and scene.deeds == [deed] and not (deed.step and cards.triggers_on(sources[0], "step")):
        _suppose_its_occasion(roles, deed, ability, sources[0])
    is_of_a_step = deed.step is not None and any(cards.triggers_on(each, "step") for each in scene.things)
    require(roles, len(scene.deeds) > 1 or is_of_a_step)
    last = scene.deeds[-2] if len(scene.deeds) > 1 else None
    used = last.thing if last and last.kind == "activate" and ability.value == "ability" else None
    require(roles, not (used and sources) or sources == [used] or bool(cards.triggers_of(sources[0])))
    # Where several wait, the story may have said which one.
    unused = cards.triggered_keywords(last.thing).get("evoke", []) if last and last.thing and not last.method else []
    waiting = [one for each in scene.things for one in cards.triggers_of(each) if one.text not in unused]
    if not any(each.kind == "attack" for each in scene.deeds):
        waiting = [each for each in waiting if set(map(cards.sort_of, each.trigger.when)) != {"attacks"}]
    scene.is_narrowed |= len(waiting) > 1
    require(roles, len(waiting) < 2 or not (roles.is_permission and (ability.of or ability.mods)) or sources == [used])
    is_on_casting = last is not None and last.thing is not None and not cards.own_entering_triggers(last.thing)
    is_on_casting = is_on_casting and any(cards.triggers_on(each, "cast") for each in scene.things)
    deed.timing = "response" if is_of_a_step or is_on_casting or (last and last.kind != "cast") else "trigger"
    deed.is_at_an_ability = True
    if not cards.may_aim_at_abilities(program):
        # Any spell would do if the target were left open.
        deed.targets = [used] if used else [each for each in scene.things if cards.triggers_of(each)]
        require(roles, roles.is_permission and len(deed.targets) == 1)
        require(roles, not (deed.timing == "response" and last and last.kind == "cast" and last.thing in deed.targets))
    return True
