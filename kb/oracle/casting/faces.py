"""The face that a spell has where the way of casting it changes its text or its characteristics."""

import re

from corpus.cards.records import Face
from ontology.values import replace


def overloaded(face: Face) -> Face:
    text = re.sub(r"\b[Tt]arget\b", lambda word: "Each" if word[0][0] == "T" else "each", face.text)
    return replace(face, text=text)


def cleaved(face: Face) -> Face:
    return replace(face, text=re.sub(r" ?\[[^\]]*\]", "", face.text))


def awakened(counters: int, face: Face) -> Face:
    land = "That land becomes a 0/0 Elemental creature with haste. It's still a land."
    return replace(face, text=f"{face.text}\nPut {counters} +1/+1 counters on target land you control. {land}")


def prototyped(cost: str, size: str, face: Face) -> Face:
    power, _, toughness = size.partition("/")
    return replace(face, mana_cost=cost.upper(), power=power, toughness=toughness, colors=None)


def _as_its_own(face: Face) -> str:
    return face.text.replace(face.name, "This spell") if face.name else face.text


def fused(name: str, left: Face, right: Face) -> Face:
    types = " ".join(dict.fromkeys((left.type_line, right.type_line)))
    return Face(name, types, left.mana_cost + right.mana_cost, f"{_as_its_own(left)}\n{_as_its_own(right)}")


def spliced(face: Face, other: Face) -> Face:
    """702.47c."""
    added = re.sub(r"(?m)^Splice onto .*$", "", _as_its_own(other)).strip()
    return replace(face, text=f"{face.text}\n{added}")
