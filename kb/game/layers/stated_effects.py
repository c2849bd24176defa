"""Which spell, mode or ability each of a request's `effects` is."""

from typing import NamedTuple

from corpus.cards.records import Face
from kb.game.naming import name_of_card
from kb.game.requests.game import StatedEffect
from kb.game.state import Game
from kb.oracle.aftermath import Remnant, programs_of, read_effect, remnants
from kb.oracle.programs import Program
from kb.oracle.reading import read_face
from kb.oracle.terms import Ref
from kb.rulings.needs import unknown_card
from ontology.messages import Sayable


class Stated(NamedTuple):
    """A request's effect, with each spell, mode or ability that it may be."""

    label: str
    face: Face | None
    options: list[tuple[str, Program]]
    # It is named by its card, and that is an instant or a sorcery.
    is_a_spell: bool = False


class Option(NamedTuple):
    text: str
    program: Program
    left: tuple[Remnant, ...]
    # It leaves another option certain, and is itself in doubt.
    is_unlikely: bool = False


def read_stated(game: Game, place: int) -> Stated | Sayable:
    """Or what is needed, where the data lacks its card."""
    stated = game.stated.effects[place]
    if stated.card is None:
        text = stated.text or ""
        named = [face for face in game.derived(_named_faces) if face.name in text]
        face = named[0] if len(named) == 1 else None
        return Stated(f"effect {place + 1}", face, [(text, read_effect(text, (face.name,) if face else ()))])
    match = game.cards.find(stated.card)
    if match.card is None:
        return unknown_card(stated.card, match.candidates, ambiguous=match.ambiguous)
    # A split card's whole name doesn't say which half resolved; a creature's, that its Adventure did.
    whole = match.face == 0 and stated.card.lower() != match.card.faces[0].name.lower()
    faces = match.card.faces if whole else (match.card.faces[match.face],)
    options = [each for face in faces for each in programs_of(face)]
    return Stated(name_of_card(stated.card, match), faces[0], options, read_face(faces[0]).type_line.is_spell)


def _named_faces(game: Game) -> set[Face]:
    return {found.face for found in game.in_zone("battlefield") if found.face and found.face.name}


def source_of(game: Game, stated: StatedEffect, face: Face | None) -> str | None:
    """Which object `~` is: the only one of that card, or the one that is named as the target."""
    permanents = game.in_zone("battlefield")
    alike = [
        each.id for each in permanents if face is None or (each.face, each.controller) == (face, stated.controller)
    ]
    if face is None or len(alike) > 1:
        alike = [name for name in alike if name in stated.targets]
    return alike[0] if len(alike) == 1 else None


def lasting_options(game: Game, stated: StatedEffect, read: Stated, source: str | None) -> list[Option]:
    """It is said to apply still, so it is one that lasts; and of several, one that fits the stated targets."""
    options = [
        Option(text, program, left) for text, program in read.options if (left := remnants(program, strict=True))
    ]
    if not stated.targets:
        options = [each for each in options if not any(slot.least for slot in each.program.slots())] or options
    elif stated.targets != (source,):
        options = [each for each in options if each.program.slots()] or options
    if source and any(remnant.clause.subject is Ref.SELF for each in options for remnant in each.left):
        # An emblem would rather be stated as an object, or in its own words.
        options = [each._replace(is_unlikely=each.left[0].is_of_an_emblem) for each in options]
        if game.objects[source].attacking or game.objects[source].blocking:
            return [each for each in options if not each.is_unlikely]
    return options
