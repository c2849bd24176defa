"""The card that an act is done with, where the question leaves it out: "I hold Murder. Can I target it?"."""

from kb.questions.stories import cards, demands
from kb.questions.stories.antecedents import last_spoken_of
from kb.questions.stories.glosses import said_of
from kb.questions.stories.phrases import Phrase
from kb.questions.stories.purposes import held_spells, is_on_the_battlefield, side_of
from kb.questions.stories.referring import player_of
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import YOU, Deed, Thing

_DONE_WITH_A_CARD = (
    "target",
    "kill",
    "destroy",
    "exile",
    "bounce",
    "counter",
    "hit",
    "save",
    "respond",
    "steal",
    "give",
    "rid",
    "stop",
    "pump",
    "choose",
    "affect",
)


_SHOWN_ON_THE_CARD = ("pump", "counter", "steal", "exile", "bounce")


def asker_of(roles: Roles) -> str | None:
    """The player whose act it would be, without taking the phrase."""
    subject = next((each for each in roles.clause.bare if each.before_verb and each.is_person), None)
    return player_of(roles.scene, subject) if subject else YOU if roles.clause.speaker == "i" else None


def _tools(roles: Roles, wanted: Deed | None) -> list[Thing]:
    scene, player, verb = roles.scene, asker_of(roles), roles.clause.verb
    there = [
        each
        for each in scene.things
        if each.named and is_on_the_battlefield(scene, each) and (player is None or side_of(each) == player)
    ]
    if verb == "sacrifice":
        outlets = [
            each for each in there if any("sacrifice" in cards.selectors_of(one) for one in cards.activations_of(each))
        ]
        return outlets + [each for each in held_spells(scene, player) if demands.costs_a_sacrifice(each)]
    if wanted and wanted.thing:
        return [wanted.thing]
    aiming = [
        each
        for each in there
        if any(cards.slots_of(one.program) for one in cards.activations_of(each) if one.kind != "equip")
    ]
    if verb == "respond":
        aiming = [each for each in there if not all(one.adds_mana for one in cards.activations_of(each))]
    tools = held_spells(scene, player) + aiming
    able = [each for each in tools if each.named and verb in said_of(each.named, with_activations=True)]
    return able if len(tools) > 1 and verb in _SHOWN_ON_THE_CARD else tools


def name_the_means(roles: Roles, wanted: Deed | None) -> None:
    """Only where the story has just one card that would do."""
    scene, clause = roles.scene, roles.clause
    if clause.card:
        # "I hold Shock. Can I Shock it?" speaks of one card.
        for thing in [each for each in held_spells(scene, asker_of(roles)) if each.named == clause.card][:1]:
            scene.things.remove(thing)
        return
    has_one = clause.sees(
        lambda each: (
            each.prep in ("with", "using", "by", *("to", "in") * (clause.verb == "sacrifice"))
            and (each.is_thing or each.kind == "noun")
        )
    )
    is_the_subject = not clause.is_passive and clause.sees(
        lambda each: each.before_verb and not each.prep and not each.is_person
    )
    if has_one or is_the_subject or roles.russian or clause.verb not in (*_DONE_WITH_A_CARD, "sacrifice"):
        return
    if clause.verb == "respond" and clause.sees(lambda each: each.kind == "thing"):
        return
    if len(tools := _tools(roles, wanted)) == 1 and (tool := tools[0]).named:
        prep = "to" if clause.verb == "sacrifice" else "with"
        clause.phrases.append(Phrase(clause.span, "thing", prep=prep, named=tool.named))
        scene.has_found_the_means = clause.verb in ("choose", "affect", "pump")
        roles.player = side_of(tool) if clause.is_passive else roles.player


def name_the_card(roles: Roles) -> None:
    """In "can I cast it?" and "can I use it?", "it" is the card that is wanted or held, whatever was said since."""
    scene, clause = roles.scene, roles.clause
    _name_what_aims(roles)
    pronoun = next((each for each in clause.bare if each.is_("pronoun", "it") and not each.before_verb), None)
    if pronoun is None or clause.card or clause.verb not in ("cast", "use", "activate"):
        return
    player, last = asker_of(roles), scene.deeds[-1] if scene.deeds else None
    held = (
        [last.thing] if last and last.is_wanted and last.kind == "cast" and last.thing else held_spells(scene, player)
    )
    others = [each for each in scene.things if each not in held and side_of(each) in (None, player) and not each.prop]
    if clause.verb == "cast":
        is_open = any(
            each.zone in ("graveyard", "exile", "library", "command") and not scene.deeds_of(each, "cast")
            for each in others
        )
    else:
        is_open = any(
            cards.activations_of(each) and not all(one.adds_mana for one in cards.activations_of(each))
            for each in others
        )
    if len(held) == 1 and held[0].named and not is_open and (clause.verb == "cast" or held[0].is_spell):
        scene.has_found_the_means |= clause.verb != "cast"
        clause.verb, pronoun.kind, pronoun.value, pronoun.named = "cast", "thing", "", held[0].named


def _name_what_aims(roles: Roles) -> None:
    """In "can it target the Bears?" and "can they be targeted by it?", "it" is the spell that was just told of."""
    scene, clause = roles.scene, roles.clause
    held = held_spells(scene, None)
    is_the_topic = len(held) == 1 and held[0].is_spell and last_spoken_of(scene, lambda _: True) == held
    if not is_the_topic or clause.verb not in ("target", "hit", "kill", "destroy", "exile", "bounce", "affect"):
        return
    for phrase in (each for each in clause.phrases if each.is_("pronoun", "it")):
        if phrase.prep in ("by", "with") or (phrase.before_verb and not clause.is_passive):
            phrase.kind, phrase.value, phrase.named, scene.has_found_the_means = "thing", "", held[0].named, True
