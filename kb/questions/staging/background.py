"""The rest of a scene: what stands by, what is on the stack, what has resolved, and who is in combat."""

import re

from kb.oracle.text import without_reminders
from kb.questions.choices import MisfitError, UnclearError
from kb.questions.meaning.scene import Activation, Person, Thing
from kb.questions.staging.abilities import abilities_meant
from kb.questions.staging.stage import Request, Stage

# What a resolved effect may have done to the scene, which a request states only as it is now.
_UPHEAVAL = re.compile(
    r"destroy|damage|exile|return|sacrifice|\b(?:un)?tap\b|counter|fight|discard|look at|reveal|\badd\b|"
    r"gets? [+-]\w+/-|\bput\b|transform|create"
)


def set_background(stage: Stage) -> None:
    """Puts down every object that the act hasn't, and joins them up."""
    scene = stage.scene
    waiting = [each for each in scene.things if stage.ids.get(each) not in stage.objects]
    answered = _answered(stage, waiting)
    resolved = []
    for thing in sorted(waiting, key=lambda each: each.attached_to is not None):
        if (
            thing is answered
            or thing.zone == "stack"
            or (thing.cast == "now" and not thing.zone and _may_be_unresolved(stage, thing))
        ):
            put_on_stack(stage, thing)
        elif thing.cast and thing.is_spell and not thing.zone:
            resolved.append(thing)
        elif thing.is_spell and not thing.zone and not thing.controller:
            raise UnclearError(thing.span)
        else:
            stage.put(thing, attacking_player(stage) if thing.attacks else None)
    for thing in resolved:
        _resolve(stage, thing)
    for activation in scene.activations:
        _activate(stage, activation)
    if "response" in scene.moment.when and not any(each.get("zone") == "stack" for each in stage.objects.values()):
        if any(each.has_come for each in scene.things):
            # Playing a land, or entering, is nothing that one can respond to.
            raise UnclearError(stage.act.span)
        stage.objects[stage.new_id("spell")] = {
            "type_line": "Instant",
            "controller": stage.opponents[0],
            "zone": "stack",
        }
    for thing in scene.things:
        if thing not in resolved:
            _join(stage, thing)
    if any(
        name not in stage.objects and name not in stage.players
        for each in (*stage.objects.values(), *stage.effects)
        for name in each.get("targets", ())
    ):
        raise UnclearError(stage.act.span)
    if "next_turn" in scene.moment.when and (
        stage.effects or scene.activations or any(each.facts.keys() - {"life"} for each in scene.persons)
    ):
        raise UnclearError(stage.act.span)


def _answered(stage: Stage, waiting: list[Thing]) -> Thing | None:
    scene = stage.scene
    if "response" not in scene.moment.when or any(each.zone == "stack" for each in scene.things) or scene.activations:
        return None
    if any(each.get("zone") == "stack" for each in stage.objects.values()):
        return None
    return next((each for each in reversed(waiting) if each.cast in ("now", "past") and not each.zone), None)


def _may_be_unresolved(stage: Stage, thing: Thing) -> bool:
    is_targeted = any(thing in each.targets for each in stage.scene.things)
    return not is_targeted and stage.choices.either()


def put_on_stack(stage: Stage, spell: Thing) -> None:
    stated = stage.put(spell, None, "stack")
    if "ability" in spell.words:
        del stated["type_line"]
        stated["kind"] = "ability"
        return
    stage.count_spell(stated["controller"])
    is_instant = "instant" in spell.kinds or "flash" in spell.text or stated.get("type_line") == "Instant"
    if stage.active is None and (not is_instant or (len(stage.scene.things) > 2 and stage.choices.either())):
        stage.active = stated["controller"]


def _left_no_trace(stage: Stage, spell: Thing) -> bool:
    """Whether nothing that the question names can have been touched by it."""
    act, text = stage.act, without_reminders(spell.text)
    if re.search(r"turn|until|rest of the game|life|hand|\badd\b|\bplay\b|\bcast\b", text) or act.kind == "pay_life":
        return False
    held = act.sources if act.kind in ("cast", "play_land") else []
    others = [each for each in stage.scene.things if each is not spell and each.zone != "hand" and each not in held]
    is_aimed_elsewhere = "target" in text and not spell.targets and set(others).isdisjoint((*act.sources, *act.targets))
    return not others or is_aimed_elsewhere


def _resolve(stage: Stage, spell: Thing) -> None:
    if spell.is_new is False:
        raise UnclearError(spell.span)
    caster = stage.controller_of(spell)
    stage.count_spell(caster)
    if spell.named is None and not spell.targets:
        return
    if spell.named and _left_no_trace(stage, spell):
        return
    if (
        spell.named is None
        or ("target" in spell.text and not spell.targets)
        or _UPHEAVAL.search(without_reminders(spell.text))
    ):
        raise UnclearError(spell.span)
    targets = {"targets": [stage.name(each) for each in spell.targets]} if spell.targets else {}
    stage.effects.append({"card": spell.named.name, "controller": caster, **targets})


def _activate(stage: Stage, activation: Activation) -> None:
    source, player = activation.source, stage.name(activation.player)
    _, ability = stage.choices.among(abilities_meant(source, activation.selectors, aimed=bool(activation.targets)))
    stated = stage.objects[stage.id_of(source)]
    cost, _, effect = ability.text.partition(": ")
    is_again = source in stage.act.sources and stage.act.kind == "activate"
    if ability.kind == "loyalty":
        stated["loyalty_used"] = True
    elif (
        (ability.most_each_turn or ability.only_once)
        or ability.kind
        or not effect
        or any(word in cost for word in ("Sacrifice", "Remove", "Exile", "Return", "Discard", "Tap", "life"))
    ):
        raise UnclearError(source.span)
    if "{T}" in cost:
        stated["tapped"] = True
    if "response" in stage.scene.moment.when:
        stacked = {"kind": "ability", "source": stage.id_of(source), "controller": player, "zone": "stack"}
        stage.objects[stage.new_id("ability")] = stacked
    elif not (is_again and (ability.kind == "loyalty" or ("{T}" in cost and "ntap" not in effect))):
        # A sentence about "this creature" would lose its subject as an effect's text.
        is_about_itself = "this " in effect.lower().replace("this turn", "") or (
            source.named is not None and source.named.name.split(",")[0] in effect
        )
        if (
            not activation.is_over
            or _UPHEAVAL.search(effect.lower())
            or is_about_itself
            or ("target" in effect.lower() and not activation.targets)
        ):
            raise UnclearError(source.span)
        targets = {"targets": [stage.name(each) for each in activation.targets]} if activation.targets else {}
        stage.effects.append({"text": effect, "controller": player, **targets})


def attacking_player(stage: Stage) -> str:
    """Who controls the attackers whose controller isn't given."""
    for thing in stage.scene.things:
        known = stage.objects.get(stage.ids.get(thing, ""), {}).get("controller")
        if thing.attacks and (known or thing.controller):
            return str(known or stage.controller_of(thing))
    if stage.active:
        return stage.active
    defenders = [each.defender for each in stage.scene.things if each.attacks and each.defender]
    is_attacked = stage.act.kind == "block" or stage.act.actor in defenders
    if is_attacked or stage.choices.either():
        barred = {stage.name(each) for each in defenders if isinstance(each, Person)}
        able = [each for each in stage.opponents if each not in barred]
        if not able:
            raise UnclearError(stage.act.span)
        return able[0]
    return stage.actor


def _join(stage: Stage, thing: Thing) -> None:
    stated = stage.objects[stage.id_of(thing)]
    host = thing.attached_to
    is_down = "zone" not in stated
    if thing.targets and is_down:
        if "aura" not in thing.kinds or len(thing.targets) > 1:
            raise UnclearError(thing.span)
        host = thing.targets[0]
    elif thing.targets and stated["zone"] == "stack":
        stated["targets"] = [stage.name(each) for each in thing.targets]
    if host:
        stated["attached_to"] = stage.name(host)
        _add_aura_history(stage, thing, stage.objects.get(stage.name(host), {}))
    elif (
        is_down
        and not thing.kinds.isdisjoint(("aura", "equipment"))
        and thing not in (*stage.act.sources, *stage.act.targets)
    ):
        # What it is attached to is the point of mentioning it.
        raise UnclearError(thing.span)
    if thing.attacks:
        _join_attack(stage, thing)
    if thing.blocks and stage.act.kind != "block":
        attackers = thing.blocked or [each for each in stage.scene.things if each.attacks]
        if len(attackers) != 1:
            raise UnclearError(thing.span)
        stated["blocking"] = [stage.id_of(attackers[0])]
    elif thing.blocks:
        raise UnclearError(thing.span)


def _add_aura_history(stage: Stage, aura: Thing, host: Request) -> None:
    """What an Aura may have done to its host besides what it does now."""
    is_fighting = "attacking" in host or "blocking" in host
    if host and not is_fighting and re.search(r"doesn't untap|\btap enchanted", aura.text) and "tapped" not in host:
        host["tapped"] = stage.choices.either()
    if host and "you control enchanted" in aura.text and aura.has_come and aura.is_new is not False:
        host["summoning_sick"] = aura.is_new or stage.choices.either()
    if re.search(r"enters[^.]*(?:exile|return|sacrifice|destroy) enchanted", aura.text):
        raise UnclearError(aura.span)


def _join_attack(stage: Stage, attacker: Thing) -> None:
    stated = stage.objects[stage.id_of(attacker)]
    player = stated["controller"]
    blockers = [stage.objects[stage.id_of(each)] for each in stage.scene.things if each.blocks]
    if attacker.defender:
        defender = stage.name(attacker.defender)
    elif blockers:
        defender = blockers[0]["controller"]
    else:
        defender = stage.actor if player in stage.opponents else stage.opponents[0]
    if stage.objects.get(defender, {}).get("controller", defender) == player or stage.act.kind == "attack":
        raise MisfitError(attacker.span)
    if stage.active not in (None, player) and not stage.seating.layout.teams[0]:
        raise MisfitError(attacker.span)
    stated["attacking"] = defender
    stage.active = player
