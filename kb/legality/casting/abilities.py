"""An object's activated abilities, in the order by which a request counts them."""

from typing import NamedTuple

from kb.game.layers import Characteristics, Truth, Unknown, board_of, both, negated, some
from kb.game.state import Game
from kb.oracle.casting.activations import Activation, activations_of, is_known_as
from kb.oracle.changes import LoseAbilities
from kb.oracle.reading import read_face, read_gained
from kb.oracle.subtypes import BASIC_LAND_TYPES
from ontology.messages import say
from ontology.values import replace

INTRINSIC_RULE = "305.6"


class Listed(NamedTuple):
    ability: Activation
    # False for a printed ability that the object has lost, or doesn't have at its level.
    present: Truth


def activated_abilities(game: Game, object_id: str) -> list[Listed]:
    """The mana ability of printed land types, then the printed abilities, then those that it has gained."""
    found = board_of(game)[object_id]
    card, face = found.object.match.card, found.object.face
    if card is None or face is None:
        return []
    if found.object.exceptions or (found.object.face_down and found.object.zone == "battlefield"):
        held = (Listed(each, held.sure) for held in found.abilities for each in activations_of(held.ability))
        return [*_intrinsic(game, found), *held]
    halves = card.faces if card.layout in ("split", "aftermath") and found.object.zone != "stack" else (face,)
    listed = [
        Listed(
            ability, some(held.sure for held in found.abilities if held.timestamp is None and held.ability == printed)
        )
        for half in halves
        for printed in read_face(half).abilities
        for ability in activations_of(printed)
    ]
    gained = [held for held in (*found.abilities, *found.lost) if held.timestamp is not None]
    intrinsic = _intrinsic(game, found)
    if read_face(face).type_line.subtypes.isdisjoint(BASIC_LAND_TYPES):
        listed += intrinsic
    else:
        listed[:0] = intrinsic
    return listed + [
        Listed(ability, held in found.abilities and held.sure)
        for held in gained
        for ability in activations_of(held.ability)
    ]


def _intrinsic(game: Game, found: Characteristics) -> list[Listed]:
    """The abilities of a land's basic types count as one, as its reminder text shows them (305.6)."""
    kinds = [kind for kind in BASIC_LAND_TYPES if kind in found.subtypes.possible()]
    present = both(found.is_a("land"), some(map(found.subtypes.has, kinds)))
    if present is False:
        return []
    if any(cause.rule == "613.1f" and "every ability" in cause.aspects for cause in found.causes):
        losses = board_of(game).affecting(LoseAbilities, found.object.id)
        total = [
            truth for force, truth in losses if not force.effect.keywords and not force.effect.keeps_mana_abilities
        ]
        doubt = Unknown((say("activate-mana-ability-lost", card=found.label),))
        present = both(present, negated(some(total)) if losses else doubt)
    mana = " or ".join(f"{{{BASIC_LAND_TYPES[kind]}}}" for kind in kinds)
    (ability,) = activations_of(read_gained(f"{{T}}: Add {mana}.")[0])
    return [Listed(replace(ability, rule=INTRINSIC_RULE), present)]


def places_called(game: Game, object_id: str, words: str) -> list[int]:
    """Of the abilities that a cost or a keyword names best, from 1."""
    face = board_of(game)[object_id].object.face
    listed = activated_abilities(game, object_id)
    ranks = [is_known_as(each.ability, words, face.name if face else "") for each in listed]
    best = max((rank for rank, each in zip(ranks, listed, strict=True) if each.present is not False), default=0)
    return [place for place, rank in enumerate(ranks, 1) if rank == best > 0]
