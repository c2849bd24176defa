"""What a ruling calls a card or an object."""

from functools import lru_cache
from typing import TYPE_CHECKING

from corpus.cards.records import CardMatch
from ontology.messages import Name, card_name, nameless

if TYPE_CHECKING:
    from kb.game.objects import GameObject

_PERMANENT_NOUNS = ("creature", "planeswalker", "battle", "land", "artifact")


def name_of(stated: "GameObject") -> Name:
    match, face = stated.match, stated.face
    if stated.zone == "battlefield":
        fights = bool(stated.attacking or stated.blocking or stated.power)
        noun = "token" if stated.token else _permanent_noun(face.type_line if face else "", fights)
    elif stated.zone == "stack":
        # A named ability goes by its source's name.
        noun = "spell" if stated.kind != "ability" else "object" if stated.card else "ability"
    else:
        noun = "card"
    if stated.card or (face and face.name):
        return name_of_card("" if stated.own else stated.card or "", match, noun)
    return nameless(noun if stated.unlisted else stated.origin or noun, noun)


def name_of_card(stated: str, match: CardMatch, noun: str = "card") -> Name:
    """By the face that was named, and of its Russian names by the one that was typed."""
    if match.card is None:
        return card_name(stated, None, noun)
    faces = match.card.faces
    if "//" in stated and len(faces) > 1:
        known = [face.russian_names[0] for face in faces if face.russian_names]
        russian = " // ".join(known) if len(known) == len(faces) else None
        return card_name(" // ".join(face.name for face in faces), russian, noun, stated)
    names = faces[match.face].russian_names
    return card_name(faces[match.face].name, stated if stated in names else next(iter(names), None), noun, stated)


@lru_cache(1024)
def _permanent_noun(type_line: str, fights: bool) -> str:
    words = type_line.lower().split()
    return "creature" if fights else next((noun for noun in _PERMANENT_NOUNS if noun in words), "permanent")
