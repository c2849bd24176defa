"""Attacking, blocking and assigning combat damage, as requests."""

import re
from itertools import product

from kb.oracle.subtypes import CREATURE_TYPES
from kb.questions.choices import MisfitError, UnclearError
from kb.questions.meaning.scene import Referent, Thing
from kb.questions.staging.background import attacking_player, set_background
from kb.questions.staging.descriptions import is_bare
from kb.questions.staging.stage import Request, Situation, Stage

# Text by which one creature's part in combat depends on the others'.
_COMPANY = re.compile(
    r"alone|menace|except by (?:two|three|\w+ or more)|other creatures?[^.]* (?:attack|block)|also (?:attack|"
    r"block)|unless [^.]*(?:attack|block)|must be blocked"
)
_PLAIN = {"type_line": "Creature", "power": 2, "toughness": 2}
_FRIEND = {
    "type_line": "Artifact Creature",
    "mana_cost": "{W}{U}{B}{R}{G}",
    "power": 9,
    "toughness": 9,
    "text": "Reach",
}


def _step(stage: Stage, natural: str) -> Request:
    moment = stage.scene.moment
    # Whoever asks about "a Wall" or "an Angel" has in mind what those usually can do.
    if typed := [
        each for each in stage.scene.things if not each.named and is_bare(each) and each.words & CREATURE_TYPES
    ]:
        raise UnclearError(typed[0].span)
    if not moment.when.isdisjoint(("late", "response", "instant_speed", "any_time")) or (
        moment.steps == ("declare_attackers",) and natural != "declare_attackers"
    ):
        raise UnclearError(stage.act.span)
    return {"step": moment.steps[0]} if moment.steps and natural not in moment.steps else {}


def _plain_creature(stage: Stage, controller: str, label: str = "creature") -> str:
    name = stage.new_id(label)
    stage.objects[name] = {**_PLAIN, "controller": controller}
    return name


def _company(stage: Stage, declared: list[str]) -> list[str]:
    """Others that may be in the declaration too, unless the question says that it is whole."""
    act, things = stage.act, stage.scene.things
    own = [
        name
        for name, each in stage.objects.items()
        if each["controller"] == stage.actor and name not in declared and "zone" not in each
    ]
    own = [stage.id_of(each) for each in things if stage.ids.get(each) in own and "creature" in each.kinds]
    is_whole = "alone" in stage.scene.moment.when or any(each.is_only for each in act.sources) or act.is_declined
    is_whole = is_whole or len(act.sources) > 1 or any(each.is_counted for each in act.sources)
    texts = " ".join([*(each.text for each in things), *(keyword for each in things for keyword in each.keywords)])
    is_compelled = bool(own) and re.search("if able|able to block|goad", texts) is not None
    if (
        (is_whole and not is_compelled)
        or "alone" in stage.scene.moment.when
        or act.is_declined
        or not (is_compelled or _COMPANY.search(texts))
        or stage.choices.either()
    ):
        return []
    first = stage.new_id("other creature")
    friends = [] if is_compelled else [first, stage.new_id("other creature", first)]
    stage.objects |= {name: {**_FRIEND, "controller": stage.actor} for name in friends}
    return own if is_compelled else friends


def attack(stage: Stage) -> Situation:
    act = stage.act
    groups: list[tuple[list[str], list[Referent]]] = []
    lands = [each for each in stage.scene.things if "land" in each.kinds and each not in act.sources]
    if lands and any(" pays " in each.text for each in stage.scene.things):
        # What they can pay for is counted in a story.
        raise UnclearError(lands[0].span)
    for creatures, defenders in act.pairs:
        for each in creatures:
            stage.put(each, stage.actor)
        for target in defenders:
            if isinstance(target, Thing):
                stage.put(target, stage.opponents[0])
        names = [stage.id_of(each) for each in creatures]
        if not names and any(
            each.named or "creature" in each.kinds
            for each in stage.scene.things
            if each not in defenders and "creature" in each.kinds and each.controller is act.actor
        ):
            raise UnclearError(act.span)
        names += (
            [_plain_creature(stage, stage.actor) for _ in range(max(1, len(defenders)) - len(names))]
            if not names or any(each.is_vague for each in creatures)
            else []
        )
        if len(defenders) > 1 and len(names) < len(defenders):
            raise UnclearError(act.span)
        groups.append((names, defenders))
    set_background(stage)
    if not act.sources and "start" in stage.scene.moment.when and stage.choices.either():
        for name in groups[0][0]:
            stage.objects[name]["summoning_sick"] = True
    company = _company(stage, [name for names, _ in groups for name in names])
    step, ways = _step(stage, "declare_attackers"), []
    is_open = any(not defenders for _, defenders in groups)
    for chosen in stage.opponents if is_open else stage.opponents[:1]:
        attackers = {
            name: stage.name(defenders[min(place, len(defenders) - 1)]) if defenders else chosen
            for names, defenders in groups
            for place, name in enumerate(names)
        }
        attackers |= dict.fromkeys(company, next(iter(attackers.values())))
        ways.append(
            stage.request(
                {"type": "attack", "player": stage.actor, "attackers": {} if act.is_declined else attackers}, **step
            )
        )
    if act.is_declined and (not is_open or not act.sources):
        raise UnclearError(act.span)
    return Situation(ways, stage.notes)


def block(stage: Stage) -> Situation:
    act, blockers = stage.act, {}
    for creatures, blocked in act.pairs:
        attackers = [each for each in blocked if isinstance(each, Thing)] or [
            each for each in stage.scene.things if each.attacks
        ]
        if (len(attackers) > 1 and (not blocked or len(creatures) > 1)) or any(
            each.is_vague and "together" in stage.scene.moment.when for each in (*attackers, *creatures)
        ):
            raise UnclearError(act.span)
        if any(each.is_only and each.is_vague for each in creatures):
            # "Can only fliers block it?" asks about all the others.
            raise UnclearError(act.span)
        needs_a_flyer = any("only creatures with flying" in each.text for each in creatures)
        for each in attackers:
            may_fly = (
                needs_a_flyer
                and not each.named
                and is_bare(each)
                and "flying" not in each.lacks
                and stage.choices.either()
            )
            # A commander is some real card, which the asker has only left unnamed.
            may_evade = each.facts.get("commander") and not each.named and is_bare(each) and stage.choices.either()
            text = (*(["Flying"] if may_fly else []), *(["Menace"] if may_evade else []))
            stage.put(each, attacking_player(stage), text=text)
        names = [stage.id_of(each) for each in attackers]
        if not names:
            names = [_plain_creature(stage, stage.active or stage.opponents[0], "attacker")]
            stage.objects[names[0]] |= {"attacking": stage.actor} | ({"text": "Flying"} if needs_a_flyer else {})
            if stage.active == stage.actor:
                raise UnclearError(act.span)
        for each in creatures:
            evasive = [word for word in ("flying", "reach") if word not in each.lacks]
            is_able = (
                not each.named
                and is_bare(each)
                and any(other.named or other.keywords for other in attackers)
                and stage.is_rich(each, matters=True)
            )
            stage.put(each, stage.actor, text=tuple(word.capitalize() for word in evasive) if is_able else ())
            blockers[stage.id_of(each)] = names
    if not blockers:
        raise UnclearError(act.span)
    set_background(stage)
    blockers |= dict.fromkeys(_company(stage, list(blockers)), next(iter(blockers.values()))[:1])
    action = {"type": "block", "player": stage.actor, "blockers": {} if act.is_declined else blockers}
    return Situation([stage.request(action, **_step(stage, "declare_blockers"))], stage.notes)


def assign_damage(stage: Stage) -> Situation:
    act, (source,) = stage.act, stage.act.sources
    stated = stage.put(source, stage.actor)
    for each in stage.scene.things:
        if each.blocks:
            stage.put(each, stage.opponents[0])
    set_background(stage)
    power = source.face.power if source.face else str(source.measures.get("power", ""))
    if (
        not power
        or not power.isdigit()
        or not stated.get("attacking")
        or any(not each.named and "toughness" not in each.measures for each in stage.scene.things if each.blocks)
    ):
        raise UnclearError(act.span)
    given = sum(amount or 0 for _, amount in act.shares)
    is_changed = any(each is not source and not each.blocks for each in stage.scene.things) or "counters" in stated
    shares = {
        stage.name(recipient): int(power) - given if amount is None else amount for recipient, amount in act.shares
    }
    if len(shares) < len(act.shares) or min(shares.values()) < 0 or sum(amount is None for _, amount in act.shares) > 1:
        raise MisfitError(act.span)
    if is_changed and (given != sum(shares.values()) or given <= int(power)):
        raise UnclearError(act.span)
    # Damage that the question leaves over goes wherever the player likes.
    others = [
        name
        for name in (*(stage.id_of(each) for each in stage.scene.things if each.blocks), stated["attacking"])
        if name not in shares
    ]
    spare = int(power) - sum(shares.values())
    splits = (
        [split for split in product(range(spare + 1), repeat=len(others)) if sum(split) == spare]
        if 0 < spare <= 20 and len(others) <= 2
        else []
    )
    if spare > 0 and others and not splits:
        raise UnclearError(act.span)
    ways = [
        shares | {name: amount for name, amount in zip(others, split, strict=True) if amount} for split in splits
    ] or [shares]
    return Situation(
        [stage.request({"type": "assign_damage", "source": stage.id_of(source), "to": to}) for to in ways], stage.notes
    )
