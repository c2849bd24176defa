"""What a card can be as a spell: one of its faces, both halves fused, face down, bestowed or prototyped."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from corpus.cards.records import Card, CardMatch, Face
from kb.game.layers import Unknown
from kb.game.naming import name_of_card
from kb.game.state import Game, GameObject
from kb.legality.casting.keyword_methods import cost_of, named
from kb.legality.casting.proposals import Method
from kb.oracle.abilities import Keyword
from kb.oracle.casting.costs import COSTS
from kb.oracle.reading import read_face, spell_program
from ontology.messages import say

# The rule that lets a player choose among the faces.
FACE_RULES = {"split": "709.3", "aftermath": "709.3", "modal_dfc": "712.11b", "adventure": "715.3", "omen": "720.3"}
_KEYWORD_RULES = {
    "morph": "702.37a", "megamorph": "702.37a", "disguise": "702.168a", "bestow": "702.103a", "cleave": "702.148a",
    "prototype": "702.160a", "disturb": "702.146a", "more than meets the eye": "702.162a", "fuse": "702.102a",
}  # fmt: skip
FORM_RULES = tuple(dict.fromkeys((*FACE_RULES.values(), *_KEYWORD_RULES.values(), "712.11", "715.3d", "722.3")))
_FACE_DOWN = Face("face-down spell", "Creature", "{0}", "", "2", "2")


class Form(NamedTuple):
    match: CardMatch
    method: Method | None = None


def faces_meant(card: GameObject) -> list[int]:
    """A whole card's name leaves the choice of face open; a face's name means that face."""
    whole = card.match.card
    if whole is None or whole.layout not in FACE_RULES or card.match.face:
        return [card.match.face]
    return list(range(len(whole.faces))) if "/" in (card.card or "") else [0]


def forms_of(card: GameObject, *, has_targets: bool) -> Iterator[Form]:
    whole = card.match.card
    if whole is None:
        yield Form(card.match)
        return
    faces = faces_meant(card)
    if faces == [0] and whole.layout in FACE_RULES and len(whole.faces) > 1:
        # Such cards go by the name of the front, so the action may show that the other face is meant.
        front = read_face(whole.faces[0])
        if "land" in front.type_line.types or (has_targets and whole.layout == "adventure" and not _targets(whole)):
            faces = [1, 0] if "land" in front.type_line.types else [0, 1]
    for face in faces:
        if face == 0 or whole.layout in FACE_RULES:
            yield Form(CardMatch(whole, face), _choice_of_face(card, whole, face))
    others = [
        form
        for face in (faces if whole.layout in FACE_RULES else [0])
        for keyword in read_face(whole.faces[face]).abilities
        if isinstance(keyword, Keyword) and keyword.name in _KEYWORD_RULES
        for form in _by_keyword(card, whole, face, keyword, both_halves=len(faces) > 1)
    ]
    if card.match.face and whole.layout not in FACE_RULES:
        others = [form for form in others if form.match.face] or [Form(card.match, _not_by_itself(card, whole))]
    yield from others


def _targets(whole: Card) -> bool:
    return bool(spell_program(read_face(whole.faces[0]).abilities).slots())


def _choice_of_face(card: GameObject, whole: Card, face: int) -> Method | None:
    if whole.layout not in FACE_RULES:
        return None
    name = name_of_card("", CardMatch(whole, face))
    is_omen = "Omen" in whole.faces[-1].type_line
    if whole.layout == "adventure" and not is_omen and card.zone == "exile" and face == 0:
        adventured = Unknown((say("cast-whether-adventured", card=name),))
        return Method(say("cast-after-adventure"), "715.3d", opens=True, available=adventured)
    rule = FACE_RULES["omen" if is_omen else whole.layout]
    return Method(say("cast-as-face", face=name), rule)


def _not_by_itself(card: GameObject, whole: Card) -> Method:
    name = say("cast-with-that-face")
    if whole.layout != "prepare":
        defeated = Unknown((say("cast-whether-defeated", card=card.label),))
        is_siege = "Battle" in whole.faces[0].type_line and card.zone == "exile"
        return Method(name, "712.11", True, COSTS.read("{0}"), flash=True, available=is_siege and defeated)
    prepared = Unknown((say("cast-whether-prepared", card=name_of_card("", CardMatch(whole))),))
    return Method(name, "722.3", opens=True, available=card.zone in ("exile", "battlefield") and prepared)


def _by_keyword(card: GameObject, whole: Card, face: int, keyword: Keyword, *, both_halves: bool) -> Iterator[Form]:
    printed = whole.faces[face]
    method = Method(named(keyword.name), _KEYWORD_RULES[keyword.name], instead=cost_of(keyword), keyword=keyword.name)
    match keyword.name:
        case "morph" | "megamorph" | "disguise":
            yield _as(_FACE_DOWN, replace(method, instead=COSTS.read("{3}")))
        case "bestow":
            legendary = "Legendary " if "Legendary" in printed.type_line else ""
            aura = f"{legendary}Enchantment — Aura"
            text = re.sub(r"(?m)^Bestow.*$", "Enchant creature", printed.text)
            yield _as(replace(printed, type_line=aura, text=text, power=None, toughness=None), method)
        case "cleave":
            yield _as(replace(printed, text=re.sub(r" ?\[[^\]]*\]", "", printed.text)), method)
        case "prototype":
            power, _, toughness = keyword.parameter.partition("/")
            text = re.sub(r"(?m)^Prototype.*$", "", printed.text)
            small = replace(printed, mana_cost=keyword.cost.upper(), text=text, power=power, toughness=toughness)
            yield _as(small, replace(method, instead=None))
        case "disturb" | "more than meets the eye":
            from_graveyard = keyword.name == "disturb"
            if card.zone == "graveyard" or not from_graveyard:
                back = CardMatch(whole, 1) if len(whole.faces) > 1 else CardMatch(None, candidates=(whole.name,))
                yield Form(back, replace(method, opens=from_graveyard))
        case "fuse" if both_halves and face == 0 and card.zone == "hand":
            left, right = whole.faces
            types = " ".join(dict.fromkeys((left.type_line, right.type_line)))
            fused = Face(whole.name, types, left.mana_cost + right.mana_cost, f"{left.text}\n{right.text}")
            text = fused.text.replace(left.name, "This spell").replace(right.name, "This spell")
            yield _as(replace(fused, text=text), replace(method, instead=None))


def _as(face: Face, method: Method) -> Form:
    return Form(CardMatch(Card(face.name, (face,))), method)


def on_the_stack(game: Game, card: GameObject, player: str, form: Form, **choices: object) -> Game:
    """The game once the spell is proposed (601.2a)."""
    moved = {"zone": "stack", "kind": "spell", "controller": player, "default_controller": player, "attached_to": None}
    stated = {name: value for name, value in choices.items() if value is not None}
    face_down = form.match.card is not None and form.match.card.faces == (_FACE_DOWN,)
    spell = card.but(**moved, **stated, match=form.match, proposed=True, face_down=face_down, count=1)
    players, holder = game.players, game.players[card.controller]
    if card.zone == "hand" and holder.cards_in_hand:
        players = {**players, holder.name: holder.model_copy(update={"cards_in_hand": holder.cards_in_hand - 1})}
    # Spells that are still on the stack were cast this turn.
    for name, count in Counter(each.controller for each in game.in_zone("stack") if each.kind == "spell").items():
        if not players[name].states("spells_cast"):
            players = {**players, name: players[name].model_copy(update={"spells_cast": count})}
    return game.but(objects={**game.objects, card.id: spell}, players=players)
