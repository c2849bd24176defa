"""The request's `effects`: spells and abilities that have resolved and still apply (611.2)."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from corpus.cards.records import Face
from kb.game.layers.evaluation import Situation, View
from kb.game.layers.in_force import InForce
from kb.game.layers.printed import card_needed
from kb.game.layers.truth import Truth, unknown
from kb.game.requests.game import StatedEffect
from kb.game.state import Game
from kb.oracle.abilities import Activated, Clause, Effect, SpellText, Triggered, Unread
from kb.oracle.changes import ChangeTypes
from kb.oracle.lasting import read_lasting
from kb.oracle.reading import read_face, read_text
from kb.oracle.terms import Ref
from kb.oracle.text import normalise, paragraphs
from kb.oracle.triggers import read_trigger
from kb.rulings.words import Words

CREWING = ChangeTypes(types=frozenset({"artifact", "creature"}))


class _Part(NamedTuple):
    """One thing that may have resolved: a spell, one of its modes, or one of a permanent's abilities."""

    text: str
    clauses: tuple[Clause, ...]


def stated_effects(situation: Situation) -> tuple[list[Words], list[InForce[Effect]]]:
    """The cards that the data lacks, and the effects of the rest."""
    missing: list[Words] = []
    forces: list[InForce[Effect]] = []
    for timestamp, stated in enumerate(situation.game.effects, len(situation.objects)):
        if stated.card is None:
            text, label = stated.text or "", f"effect {timestamp - len(situation.objects) + 1}"
            named = [face for face in situation.game.derived(_named_faces) if face.name in text]
            face = named[0] if len(named) == 1 else None
            forces += _in_force(
                situation, stated, _parts_of_text(text, (face.name,) if face else ()), label, timestamp, face
            )
            continue
        match = situation.game.cards.find(stated.card)
        if match.card is None:
            missing.append(card_needed(stated.card, match.candidates, ambiguous=match.ambiguous))
            continue
        # A split card's whole name doesn't say which half resolved; a creature's, that its Adventure did.
        whole = match.face == 0 and stated.card.lower() != match.card.faces[0].name.lower()
        faces = match.card.faces if whole else (match.card.faces[match.face],)
        parts = [part for face in faces for part in _parts_of_face(face)]
        forces += _in_force(situation, stated, parts, stated.card, timestamp, faces[0])
    return missing, forces


def _named_faces(game: Game) -> set[Face]:
    return {found.face for found in game.in_zone("battlefield") if found.face and found.face.name}


def _parts_of_text(text: str, names: tuple[str, ...]) -> list[_Part]:
    abilities = read_text(text, names)
    if len(abilities) == 1 and isinstance(abilities[0], Activated | Triggered) and "this turn" not in text:
        return list(_parts_of(abilities[0]))
    return [_Part(text, read_lasting(normalise(" ".join(paragraphs(text)), names), strict=True))]


def _parts_of_face(face: Face) -> list[_Part]:
    reading = read_face(face)
    if not reading.type_line.is_spell:
        found = [
            part for each in reading.abilities if isinstance(each, Activated | Triggered) for part in _parts_of(each)
        ]
        found += [
            _Part(each.text, (Clause(CREWING, Ref.SELF),))
            for each in reading.abilities
            if getattr(each, "name", "") == "crew"
        ]
        return [part for part in found if part.clauses] or [_Part(face.text, (Clause(Unread()),))]
    texts = [ability for ability in reading.abilities if isinstance(ability, SpellText)]
    if any(text.modes for text in texts):
        return [part for text in texts for part in _parts_of(text)]
    clauses = read_lasting(
        " ".join(text.body + ("" if text.body.endswith('"') else ".") for text in texts), strict=True
    )
    if any(getattr(ability, "name", "") in ("overload", "cleave", "epic") for ability in reading.abilities):
        clauses += (Clause(Unread()),)
    return [_Part(" ".join(text.text for text in texts), clauses)]


def _parts_of(ability: Activated | Triggered | SpellText) -> Iterator[_Part]:
    if ability.modes:
        yield from (_Part(mode.text, read_lasting(mode.body, strict=True)) for mode in ability.modes)
    elif isinstance(ability, Activated):
        yield _Part(ability.text, read_lasting(ability.effect, strict=True))
    else:
        body = ability.body
        if isinstance(ability, Triggered):
            # It has resolved, so its intervening "if" was met (603.4).
            body = re.sub(r"^if [^,]+, (?=you |~ |target |creatures )", "", read_trigger(body).effect)
        yield _Part(ability.text, read_lasting(body, strict=True))


def _in_force(
    situation: Situation, stated: StatedEffect, parts: list[_Part], label: str, timestamp: int, face: Face | None
) -> Iterator[InForce[Effect]]:
    """It is said to apply still, so of several parts it is one that lasts."""
    lasting = [part for part in parts if part.clauses]
    sure: Truth = len(lasting) == 1 or unknown(
        f"Which part of {label} resolved: state its `text`.",
        f"Какая часть карты «{label}» разрешилась: укажите `text`.",
    )
    source = _source_of(situation, stated, face)
    view = View(stated.controller, source, targets=stated.targets or None)
    for part in lasting:
        for clause in part.clauses:
            effect = Unread() if clause.subject in (Ref.SELF, Ref.HOST) and source is None else clause.effect
            yield InForce(effect, clause.subject, clause.condition, view, sure, label, part.text, timestamp)


def _source_of(situation: Situation, stated: StatedEffect, face: Face | None) -> str | None:
    """Which object `~` is: the only one of that card, or the one that is named as the target."""
    objects = situation.game.objects
    alike = [
        name
        for name, found in objects.items()
        if found.zone == "battlefield"
        and (face is None or (found.face == face and found.controller == stated.controller))
    ]
    if face is None or len(alike) > 1:
        alike = [name for name in alike if name in stated.targets]
    return alike[0] if len(alike) == 1 else None
