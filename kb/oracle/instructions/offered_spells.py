""" "You may cast it if it's an instant spell", where it is still a card."""

from kb.oracle.casting.steps import CastCard, manner_of
from kb.oracle.programs import If, Step
from kb.oracle.steps import CastNow
from kb.oracle.terms import ALWAYS, Fits, State, all_of
from kb.oracle.walking import rewritten, walk
from ontology.values import replace


def with_the_spell_in_mind(step: If) -> Step:
    """Once its pronouns are bound. If casting is all that it does, it asks about the face that is cast (601.3e)."""
    asked = step.condition
    if not (isinstance(asked, Fits) and any(part is State.SPELL for part in walk(asked.filter))):
        return step
    match step.steps:
        case [CastNow() as cast] if cast.what == asked.subject and not step.otherwise:
            manner = manner_of(cast)
            spells = replace(manner.spells, filter=all_of(manner.spells.filter, asked.filter))
            offer = cast if isinstance(cast, CastCard) else CastCard(cast.what, plays=cast.plays, key=cast.key)
            return replace(offer, manner=replace(manner, spells=spells))
    if not any(isinstance(each, CastNow) for each in walk(step.steps)):
        return step
    return replace(step, condition=rewritten(asked, lambda part: ALWAYS if part is State.SPELL else None))
