"""Why a thing is as it is: "it flies thanks to Jump", "a crewed Vehicle"."""

from kb.oracle.programs import Sentence, Step
from kb.oracle.steps import Affect, Draw, Untap
from kb.oracle.type_lines import CARD_TYPES
from kb.questions.choices import Span, UnclearError
from kb.questions.stories import cards
from kb.questions.stories.attaching import is_worn, put_on
from kb.questions.stories.glosses import said_of
from kb.questions.stories.objects import Json
from kb.questions.stories.referring import player_of, things_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Scene, Thing, other
from ontology.messages import say

_CREWED = "Target permanent becomes an artifact creature until end of turn."


def take_the_causes(roles: Roles, things: list[Thing]) -> None:
    """What is said of the things is then checked against the play."""
    scene, clause = roles.scene, roles.clause
    named = scene.last_named
    said = [each for each in clause.bare if each.kind in ("keyword", "quality") or each.has("size")]
    if not (said or any(each.has("thing", *CARD_TYPES) for each in clause.bare)):
        return
    for phrase in clause.take(lambda each: each.named and each.prep in ("thanks", "from")):
        card = Thing(phrase.span, phrase.named, controller=player_of(scene, phrase.owner) if phrase.owner else None)
        # What an activated ability gave is taken as said.
        gives = card.named and cards.activations_of(card) and not (cards.has_a_static_ability(card) or card.is_spell)
        is_given = (
            gives
            and card.named
            and all(
                each.kind == "keyword" and each.value.split()[0] in said_of(card.named, with_activations=True)
                for each in said
            )
        )
        roles.has_a_cause = not (said and is_given and not scene.deeds)
        if card.is_spell and not any(each.named == card.named for each in scene.things):
            _must_only_last(card, things, phrase.span)
            scene.effects.append((card, things))
            continue
        for cause in things_of(scene, phrase):
            cause.mentioned = 0
            if scene.deeds_of(cause, "cast", "activate"):
                continue
            if cause.is_spell or len(things) != 1:
                raise UnclearError(phrase.span)
            cause.facts["is_present"] = True
            if is_worn(cause) and not cause.host:
                put_on(scene, cause, things[0], phrase.span)
            elif gives and roles.has_a_cause:
                scene.effects.append((cause, things))
    scene.last_named = named


def _must_only_last(spell: Thing, things: list[Thing], span: Span) -> None:
    """Its counters or its damage would not be there."""
    program = cards.spell_program(spell)
    steps = [each for each in cards.steps_of(program) if isinstance(each, Step) and not isinstance(each, Sentence)]
    is_plain = all(isinstance(each, Affect | Draw | Untap) for each in steps)
    if not (is_plain and steps and len(cards.slots_of(program)) == len(things)):
        raise UnclearError(span)


def effects_of(scene: Scene, ids: dict[Thing, str], last_turn: int) -> list[Json]:
    """They would be over by a later turn."""
    effects: list[Json] = []
    for thing in (each for each in scene.things if each.facts.get("is_brought_to_life")):
        if scene.deeds_of(thing, "activate"):
            continue
        if "vehicle" in thing.kinds:
            effects.append({"text": _CREWED, "controller": thing.controller, "targets": [ids[thing]]})
        elif thing.named:
            effects.append({"card": thing.named.name, "controller": thing.controller, "targets": [ids[thing]]})
        if thing.zone not in ("", "battlefield"):
            raise UnclearError(thing.span)
    for cause, things in scene.effects:
        if cause.named is None or any(
            each.zone not in ("", "battlefield") or each.facts.get("is_made") for each in things
        ):
            raise UnclearError(cause.span)
        holder = things[0].controller or YOU
        player = cause.controller or (other(holder) if cards.is_hostile(cards.spell_program(cause)) else holder)
        effects.append({"card": cause.named.name, "controller": player, "targets": [ids[each] for each in things]})
    if effects and last_turn > 1:
        raise UnclearError(need=say("ask-one-turn"))
    return effects
