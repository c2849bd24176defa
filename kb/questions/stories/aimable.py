"""Which things, and whose, a card is likely to be aimed at."""

from kb.oracle.steps import Move
from kb.questions.stories import cards, permanents
from kb.questions.stories.referring import Fits, is_creature
from kb.questions.stories.roles import Roles
from kb.questions.stories.scene import Thing, other


def expect_its_aim(roles: Roles, source: Thing, player: str) -> None:
    """A pump is for one's own creature, and harm is for another's. A bounce or a blink may be for either."""
    program = cards.spell_program(source)
    roles.scene.aims_at_things = "aura" in source.kinds and bool(permanents.types_enchanted(source))
    roles.scene.aims_at_things |= cards.aims_only_at_things(program)
    is_either = not source.is_spell or any(isinstance(each, Move) for each in cards.steps_of(program))
    roles.scene.side_aimed_at = None if is_either else other(player) if cards.is_hostile(program) else player


def is_aimable(source: Thing) -> Fits:
    """Which things "it" may be, as the target of this card."""
    program = cards.spell_program(source)
    if any(
        cards.aims_only_at(each.does.value, "graveyard") for each in cards.triggers_of(source)
    ) or cards.aims_only_at(program, "graveyard"):
        return lambda each: each is not source and not each.facts.get("is_present")
    if cards.aims_only_at_the_stack(program):
        return lambda each: (
            each is not source and each.zone in ("hand", "graveyard", "command") and not each.facts.get("is_present")
        )
    wanted = cards.types_aimed_at(program) or permanents.types_enchanted(source)
    return lambda each: (
        each is not source
        and not each.is_spell
        and (not wanted or not wanted.isdisjoint(each.kinds) or is_creature(each))
    )
