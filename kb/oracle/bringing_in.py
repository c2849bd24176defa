"""Whether a text can make a card one player's from the moment it enters, whoever owns it (110.2)."""

import re
from typing import NamedTuple

from corpus.cards.records import Face
from kb.oracle.abilities import static_clauses
from kb.oracle.casting.effects import MayCast
from kb.oracle.instructions.mentions import positive_parts
from kb.oracle.programs import Pick, Program, UnreadStep
from kb.oracle.reading import read_face
from kb.oracle.replacements import Enter, Replacement
from kb.oracle.steps import Arrival, CastNow, Counter
from kb.oracle.terms import Has, Ref, Who
from kb.oracle.walking import walk

_UNDER_YOUR_CONTROL = re.compile(r"(?:on)?to the battlefield (?:tapped )?under your control|you may (?:cast|play) ")


class Bringing(NamedTuple):
    # The card has one of these types, if any is named.
    types: frozenset[str]
    # False: it only lets the player cast the card.
    is_certain: bool


def bringing_of(program: Program) -> Bringing | None:
    parts = list(walk(program.steps))
    puts = any(isinstance(part, Arrival) and part.controller is Who.YOU for part in parts)
    puts = puts or any(isinstance(part, Counter) and part.to == "battlefield" for part in parts)
    unread = any(isinstance(part, UnreadStep) and _UNDER_YOUR_CONTROL.search(part.text.lower()) for part in parts)
    if not (puts or unread or any(isinstance(part, CastNow | MayCast) for part in parts)):
        return None
    wanted = [*(part.among for part in parts if isinstance(part, Pick)), *(slot.filter for slot in program.slots())]
    named = (part for each in wanted for part in positive_parts(each) if isinstance(part, Has))
    return Bringing(frozenset(part.word for part in named if part.aspect == "types" and not unread), puts)


def enters_under_another(face: Face) -> bool:
    """Its own text gives it to someone as it enters."""
    effects = (clause.effect for ability in read_face(face).abilities for clause in static_clauses(ability))
    own = (each for each in effects if isinstance(each, Replacement) and each.of[0].what is Ref.SELF)
    return any(isinstance(step, Enter) and step.arrival.controller for each in own for step in walk(each.steps))
