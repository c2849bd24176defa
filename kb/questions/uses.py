"""Playing an act that is allowed, to see whether it does what it is for."""

from typing import NamedTuple

from kb.oracle.abilities import Clause
from kb.oracle.changes import Change
from kb.oracle.programs import UnreadStep
from kb.oracle.steps import CastNow, ChangeTargets, Counter, DealDamage, Destroy, Move, Tap
from kb.play.stories.playing import Playing
from kb.questions.engine import Engine, Json
from kb.questions.grounds import decided_by, in_words, why_futile
from kb.questions.leeway import Act
from kb.questions.probes import as_a_story
from kb.questions.stories import cards, permanents
from kb.rulings.ruling import Step
from ontology.messages import Sayable, listed, say

_TAKES_HOLD = (Destroy, Counter, DealDamage, Move, ChangeTargets, UnreadStep)
_AFTER_BLOCKS = ("declare_blockers", "combat_damage", "end_of_combat")


class Use(NamedTuple):
    """`is_of_use` is None where playing it doesn't tell."""

    is_of_use: bool | None
    played: Playing


def aim_of(act: Act) -> Json | None:
    """The query that shows whether an act does anything to its one target. None for an act that can't fail so."""
    target = act.objects.get(act.targets[0], {}) if len(act.targets) == 1 else {}
    steps = [step for program in act.programs for step in cards.steps_of(program)]
    if not ("card" in target or target.get("text")) or not any(isinstance(step, _TAKES_HOLD) for step in steps):
        return None
    if any(isinstance(step, ChangeTargets) for step in steps):
        moved = {"object": act.source} if act.kind == "activate" else {"source": act.targets[0]}
        return {"ask": "events", "event": "targeted", **moved}
    return {"ask": "events", "event": "affected", "object": act.targets[0], "source": act.source}


def use_of(engine: Engine, request: Json, aim: Json) -> Use:
    """It is of use if it is so by any choice that the players may make."""
    if aim.get("event") == "mana":
        # Mana is counted only for a player whose mana is stated.
        actor, players = (
            request["action"]["player"],
            [{"name": each} if isinstance(each, str) else each for each in request["game"]["players"]],
        )
        request = request | {
            "game": request["game"]
            | {"players": [{"mana": ""} | each if each["name"] == actor else each for each in players]}
        }
    played = engine.play(as_a_story(request) | {"queries": [aim, {"ask": "delayed"}]})
    ends = [each["answers"] for each in played["outcomes"]] or [played["answers"] or []]
    if any(each[0] for each in ends if each):
        return Use(True, played)
    is_sure = played["verdict"] in ("decided", "depends") and not played["more_outcomes"]
    is_at_a_spell = request["game"].get("objects", {}).get(aim.get("object"), {}).get("zone") == "stack"
    return Use(False if is_sure and (is_at_a_spell or not any(each[1] for each in ends)) else None, played)


def futility_of(act: Act, played: Playing) -> tuple[Sayable, list[Step]]:
    """Why the act came to nothing, and the chain that shows it."""
    steps, source = why_futile(played["chain"]), act.things.get(act.source or "")
    reason = in_words(steps)
    if source and source.named and source.is_spell and any(each["rule"] == "608.2c" for each in steps):
        text = source.named.card.faces[max(source.named.face, 0)].text.replace("\n", " ")
        reason = listed([reason, say("ask-its-text", card=act.label(act.source or ""), text=text)], "space")
    return reason, decided_by(played["chain"], steps)


def may_be_hindered(act: Act) -> bool:
    """Whether the question brings in something against the act's effect, where there is no one target to watch."""
    steps = [step for program in act.programs for step in cards.steps_of(program)]
    for name in act.bystanders:
        effects = [each.effect for each in cards.everything_of(act.things[name]) if isinstance(each, Clause)]
        rules = [each for each in effects if not (isinstance(each, Change) or permanents.is_on_combat(each))]
        casts = any(isinstance(step, CastNow | UnreadStep) for step in steps)
        if any(casts or not permanents.is_on_playing(each) for each in rules):
            return True
    is_late = act.request["game"].get("step") in _AFTER_BLOCKS
    is_attacking = any("attacking" in act.objects.get(each, {}) for each in act.targets)
    return (is_late and any(map(permanents.is_on_combat, steps))) or (
        is_attacking and any(isinstance(step, Tap) for step in steps)
    )


def may_fall_off(act: Act) -> bool:
    """Protection doesn't work in a graveyard, but would once the Aura had brought the card back."""
    is_an_aura = act.source in act.things and "aura" in act.things[act.source or ""].kinds
    buried = [act.things[name] for name in act.targets if name in act.things and "zone" in act.objects[name]]
    return is_an_aura and any(cards.has_keyword(each, "protection") for each in buried)
