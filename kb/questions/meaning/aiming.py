"""What a pronoun may stand for as a spell's target."""

from kb.questions.meaning.context import Fits
from kb.questions.meaning.scene import Thing
from kb.questions.stories import cards, scene


def may_be_aimed_at(spells: list[Thing]) -> Fits:
    """Where a creature wears something, the "it" of a spell for creatures is the creature."""
    programs = [cards.spell_program(scene.Thing((0, 0), each.named)) for each in spells]
    is_for_creatures = all(
        cards.types_aimed_at(program) == {"creature"} or spell.text.lower().startswith("enchant creature")
        for spell, program in zip(spells, programs, strict=True)
    )
    return lambda thing: not (is_for_creatures and thing.attached_to)
