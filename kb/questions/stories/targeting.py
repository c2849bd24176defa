"""Clauses that say what a spell or an ability is aimed at."""

from kb.questions.stories import cards
from kb.questions.stories.acts import aim, require, use
from kb.questions.stories.aimable import is_aimable
from kb.questions.stories.referring import things_of
from kb.questions.stories.results import take_what_it_is_for
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Asked, Party, Thing, is_untouched, other


def read_targeting(roles: Roles) -> list[Party]:
    """ "I target it with Shock", or "and target it", which goes on from the last deed."""
    scene, clause = roles.scene, roles.clause
    roles.stated_player()
    clause.mark("be", *["on_entering"] * bool(scene.deeds))
    if clause.sees(lambda each: each.is_("noun", "copy") and not each.of and (each.before_verb or each.prep == "with")):
        return _aim_the_copy(roles)
    trigger = clause.take_one(
        lambda each: each.is_("noun", "trigger", "ability") and (each.before_verb or each.prep in ("with", "using"))
    )
    sources = roles.means() or ([] if roles.player or clause.is_passive or trigger else _named_subjects(roles))
    sources = things_of(scene, trigger.of) if trigger and trigger.of else sources
    if not sources and clause.sees(lambda each: each.prep in ("in", "at", "on")):
        sources = roles.things(clause.take(lambda each: each.named and not each.prep))
    last = scene.last("cast", "activate")
    if trigger and trigger.value == "trigger" and not sources:
        sources = [
            each for each in scene.things if any(cards.slots_of(one.does.value) for one in cards.triggers_of(each))
        ]
        coming = [each for each in sources if cards.own_entering_triggers(each) and scene.deeds_of(each, "cast")]
        is_on_entering = trigger.has("kind", "enters") or (last is not None and last.thing in coming)
        sources = coming[-1:] if len(sources) > 1 and coming and is_on_entering else sources
    has_entered = [each for each in scene.deeds[-1:] if each.told == "enters" and not sources and not roles.player]
    sources = sources or [one for each in has_entered for one in each.targets if isinstance(one, Thing)]
    sources = sources or _held_spells(roles)
    source = sources[0] if sources else last.thing if last else None
    require(roles, source is not None and len(sources) < 2)
    assert source is not None
    fits, source.mentioned = is_aimable(source), source.mentioned if sources else 0
    is_for_players = cards.aims_only_at_players(cards.spell_program(source))
    targets: list[Party] = [
        *(
            [other(roles.actor())]
            if is_for_players and clause.take_one(lambda each: each.is_("pronoun", "they"))
            else []
        ),
        *(roles.objects(fits) if clause.is_passive else roles.struck(source, fits)),
        *roles.parties(clause.take(lambda each: each.is_person and not each.prep)),
    ]
    targets += roles.aims(fits)
    if not targets and clause.is_passive and clause.link == "and" and scene.last_player and not scene.last_subjects:
        targets = [scene.last_player]
    require(roles, bool(targets))
    # "It is being targeted by a spell" may only say again what a told spell or its copy does.
    aimed_at = [each for _, some in scene.aimed for each in some] + [
        each for one in scene.deeds for each in one.targets
    ]
    require(roles, bool(source.named) or not clause.is_passive or all(each not in aimed_at for each in targets))
    is_entering = bool(cards.own_entering_triggers(source)) and not source.facts.get("is_present")
    is_entering = is_entering and not clause.sees(
        lambda each: each.kind == "time" and each.value in ("upkeep", "end", "combat")
    )
    if last and last.thing is source and not last.targets and not roles.is_permission:
        aim(roles, last, targets)
    elif not roles.is_permission and (
        has_entered or (trigger and trigger.value == "trigger" and (scene.deeds or not is_entering))
    ):
        _aim_its_trigger(roles, source, targets)
    else:
        require(roles, not (trigger and trigger.value == "trigger" and not cards.own_entering_triggers(source)))
        take_what_it_is_for(roles, use(roles, source, targets, "target"))
    return targets


def _aim_the_copy(roles: Roles) -> list[Party]:
    """ "And point the copy at his Giant", where the last deed is aimed at a spell."""
    scene, clause = roles.scene, roles.clause
    clause.take_one(lambda each: each.is_("noun", "copy"))
    copied = [each for deed in scene.deeds[-1:] for each in deed.targets if isinstance(each, Thing) and each.is_spell]
    require(roles, len(copied) == 1 and not roles.is_permission and roles.actor() == scene.deeds[-1].player)
    targets = roles.struck(copied[0], is_aimable(copied[0]))
    require(roles, len(targets) == 1)
    scene.aimed.append((copied[0], targets))
    scene.checks += [
        Asked("events", clause.span, [each], detail="targeted") for each in targets if isinstance(each, Thing)
    ]
    return targets


def _aim_its_trigger(roles: Roles, source: Thing, targets: list[Party]) -> None:
    """What is told next may be a response to it."""
    scene, programs = roles.scene, [each.does.value for each in cards.triggers_of(source)]
    require(roles, any(map(cards.slots_of, programs)))
    source.controller = source.controller or roles.player
    roles.clause.mark("again")
    scene.aimed.append((source, targets))
    for target in (each for each in targets if isinstance(each, Thing)):
        if any(cards.aims_only_at(each, "graveyard") for each in programs) and is_untouched(scene, target):
            target.zone, target.likely = target.zone or "graveyard", source.controller
        scene.checks.append(Asked("events", roles.clause.span, [target], detail="targeted"))
    if all(isinstance(each, str) for each in targets):
        scene.checks.append(Asked("triggers", roles.clause.span, [source]))
    turn_of, step = roles.moment()
    if step:
        require(roles, not scene.deeds)
        scene.opening = (turn_of, step)


def _named_subjects(roles: Roles) -> list[Thing]:
    return (
        roles.subjects() if roles.clause.sees(lambda each: each.is_thing and each.before_verb and not each.prep) else []
    )


def _held_spells(roles: Roles) -> list[Thing]:
    """ "I have Murder. Can I target it?" """
    scene = roles.scene
    held = [each for each in scene.things if each.is_spell and each.zone in ("", "hand") and not each.prop]
    held = [each for each in held if each.controller in (None, roles.player) and not scene.deeds_of(each, "cast")]
    return held if roles.is_permission and len(held) == 1 else []
