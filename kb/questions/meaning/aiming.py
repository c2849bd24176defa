"""What a pronoun may stand for as a spell's target."""

from kb.questions.meaning.context import Fits
from kb.questions.meaning.scene import Thing
from kb.questions.stories import cards, scene


def may_be_aimed_at(sources: list[Thing]) -> Fits:
    """Where a creature wears something, "it" is the creature, unless what it wears could be a target."""
    things = [scene.Thing((0, 0), each.named) for each in sources]
    programs = [
        program
        for thing in things
        for program in (cards.spell_program(thing), *(each.program for each in cards.activations_of(thing)))
    ]
    slots = [slot for each in programs for slot in cards.slots_of(each)]
    types = {word for each in programs for word in cards.types_aimed_at(each)}
    is_for_creatures = bool(slots) and (all(each.is_any_target for each in slots) or types == {"creature"})
    is_for_creatures = is_for_creatures or any(each.text.lower().startswith("enchant creature") for each in sources)
    return lambda thing: not (is_for_creatures and thing.attached_to)
