"""What a story only hints at is tried as well: a block, or damage that a creature has already."""

from kb.questions.choices import UnclearError
from kb.questions.stories import cards
from kb.questions.stories.fuller import try_the_life_that_is_watched
from kb.questions.stories.scene import Asked, Deed, Scene, Thing, is_untouched
from ontology.messages import say

_MOST_BLOCKERS = 2
_ON_A_PLAYER = ("events", "status", "life", "poison")
_ON_ITS_FATE = ("dies", "survives", "killed", "removed", "happens")


def try_what_is_hinted(scene: Scene) -> None:
    if (attack := scene.last("attack", "block")) and attack.kind == "attack" and scene.asked:
        _try_a_block(scene, attack)
    if scene.may_be_wounded:
        _try_a_wound(scene)
    try_the_life_that_is_watched(scene)
    _check_the_signs(scene)


def _try_a_block(scene: Scene, attack: Deed) -> None:
    """ "He has the Bears and decides to be brave", "he gives up his Bears"."""
    later = scene.deeds[scene.deeds.index(attack) + 1 :]
    if scene.is_unblocked or scene.has_connected or attack.ends_a_turn or attack.is_implied:
        return
    able = [each for each in scene.things if _may_block(scene, each, attack)]
    for deed in (each for each in later[:1] if each.told == "sacrifice" and not (each.step or each.begins_a_turn)):
        if set(deed.targets) & set(able):
            raise UnclearError(need=say("ask-whether-it-blocks"))
    if scene.loose_talk_at < attack.span[1]:
        is_on_a_player = scene.asked is not None and scene.asked.what in _ON_A_PLAYER and not scene.asked.things
        able = [each for each in able if is_on_a_player and _is_only_there_to_block(scene, each)]
    blockers = list({(each.named, each.size): each for each in able}.values())[:_MOST_BLOCKERS]
    if pick := scene.fork(say("ask-open-block"), 1 + len(blockers)):
        blocker = blockers[pick - 1]
        block = Deed("block", blocker.controller or "", attack.span, pairs=[(blocker, attack.pairs[0][0])])
        early = [each for each in later if each.timing in ("response", "trigger") or each.step == "declare_attackers"]
        scene.deeds.insert(scene.deeds.index((early or [attack])[-1]) + 1, block)


def _may_block(scene: Scene, thing: Thing, attack: Deed) -> bool:
    is_there = not thing.zone or any(deed.span < attack.span for deed in scene.deeds_of(thing, "cast"))
    is_free = not thing.facts.get("tapped") and all(thing is not each for each, _ in attack.pairs)
    return "creature" in thing.kinds and thing.controller != attack.player and is_there and is_free


def _is_only_there_to_block(scene: Scene, thing: Thing) -> bool:
    """Nothing else shows why it is told of."""
    has_a_say = cards.has_a_static_ability(thing) or cards.triggers_of(thing) != cards.own_entering_triggers(thing)
    return is_untouched(scene, thing) and not has_a_say and all(each.adds_mana for each in cards.activations_of(thing))


def _try_a_wound(scene: Scene) -> None:
    """Only where the story tells of no more than the last blow."""
    asked = scene.asked or scene.purpose
    if asked is None or asked.what not in _ON_ITS_FATE:
        return
    for thing in (each for each in scene.things if each.named and not is_untouched(scene, each) and not each.zone):
        blows = [each for each in scene.deeds if thing in each.targets or not each.targets]
        toughness = thing.named.card.faces[max(thing.named.face, 0)].toughness if thing.named else None
        is_whole = len(blows) == 1 and "damage" not in thing.facts and not thing.counters
        if is_whole and toughness and toughness.isdigit() and scene.fork(say("ask-open-damage")):
            thing.facts["damage"] = max(int(toughness) - 1, 0)


def _check_the_signs(scene: Scene) -> None:
    for sign in scene.signs:
        things = [each for each in scene.things if each.named and sign.named and each.named.card == sign.named.card]
        scene.checks.append(Asked("events", sign.span, things if len(things) == 1 else [], detail=sign.senses["event"]))
