"""What a card can be as a spell: one of its faces, both halves fused, face down, bestowed or prototyped."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from corpus.cards.records import Card, CardMatch, Face
from kb.game.layers import Unknown
from kb.game.naming import name_of_card
from kb.game.objects import Casting, GameObject
from kb.game.records import EMPTY, FrozenMap
from kb.game.state import Game
from kb.legality.casting.keyword_methods import method_of
from kb.legality.casting.next_spell import given_to, waiting_for
from kb.legality.casting.proposals import Method
from kb.oracle.casting.costs import COSTS
from kb.oracle.casting.faces import fused
from kb.oracle.casting.steps import FACE_DOWN_AS
from kb.oracle.casting.ways import CastsAs, own_effects
from kb.oracle.reading import read_face, spell_program
from kb.rulings.registry import procedure
from ontology.messages import say

# The rule that lets a player choose among the faces.
FACE_RULES = {"split": "709.3", "aftermath": "709.3", "modal_dfc": "712.11b", "adventure": "715.3", "omen": "720.3"}
FORM_RULES = (*dict.fromkeys(FACE_RULES.values()), "712.11", "715.3d", "722.3")


class Form(NamedTuple):
    match: CardMatch
    method: Method | None = None
    # What it is called while it is face down.
    face_down: str = ""


@procedure("709.3a", "709.3b", "712.11c", "715.3a", "715.3b", "720.3a", "720.3b", "601.3e")
def caster_chooses_among_the_faces(card: GameObject) -> list[int]:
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
    faces = caster_chooses_among_the_faces(card) or [0]

    if faces == [0] and whole.layout in FACE_RULES and len(whole.faces) > 1:
        front = read_face(whole.faces[0])
        if "land" in front.type_line.types or (has_targets and whole.layout == "adventure" and not _targets(whole)):
            faces = [1, 0] if "land" in front.type_line.types else [0, 1]
    for face in faces:
        if face == 0 or whole.layout in FACE_RULES:
            yield Form(CardMatch(whole, face), _choice_of_face(whole, face))
    others = [
        form
        for face in (faces if whole.layout in FACE_RULES else [0])
        for ability in read_face(whole.faces[face]).abilities
        for effect in own_effects(ability, CastsAs)
        if effect.way.zone in ("", card.zone) and (effect.way.keyword != "fuse" or (face == 0 and len(faces) > 1))
        for form in [_by_keyword(whole, face, effect)]
    ]
    if card.match.face and whole.layout not in FACE_RULES:
        others = [form for form in others if form.match.face] or [Form(card.match, _not_by_itself(card, whole))]
    yield from others


def _targets(whole: Card) -> bool:
    return bool(spell_program(read_face(whole.faces[0]).abilities).slots())


def _choice_of_face(whole: Card, face: int) -> Method | None:
    if whole.layout not in FACE_RULES:
        return None
    is_omen = "omen" in read_face(whole.faces[-1]).type_line.subtypes
    rule = FACE_RULES["omen" if is_omen else whole.layout]
    return Method(say("cast-as-face", face=name_of_card("", CardMatch(whole, face))), rule)


def _not_by_itself(card: GameObject, whole: Card) -> Method:
    name = say("cast-with-that-face")
    if whole.layout != "prepare":
        defeated = Unknown((say("cast-whether-defeated", card=card.label),))
        is_siege = "battle" in read_face(whole.faces[0]).type_line.types and card.zone == "exile"
        return Method(name, "712.11", True, COSTS.read("{0}"), flash=True, available=is_siege and defeated)
    prepared = Unknown((say("cast-whether-prepared", card=name_of_card("", CardMatch(whole))),))
    return Method(name, "722.3", opens=True, available=card.zone in ("exile", "battlefield") and prepared)


def _by_keyword(whole: Card, face: int, effect: CastsAs) -> Form:
    method = method_of(effect.way)
    if effect.transformed:
        return Form(back_of(whole), method)
    if effect.way.keyword == "fuse":
        return Form(as_a_card(fused(whole.name, *whole.faces)), method)
    match = as_a_card(effect.changed(whole.faces[face])) if effect.changed else CardMatch(whole, face)
    return Form(match, method, effect.face_down)


def back_of(whole: Card) -> CardMatch:
    return CardMatch(whole, 1) if len(whole.faces) > 1 else CardMatch(None, candidates=(whole.name,))


@lru_cache(maxsize=256)
def as_a_card(face: Face) -> CardMatch:
    return CardMatch(Card(face.name, (face,)))


def on_the_stack(game: Game, card: GameObject, player: str, form: Form, **choices: object) -> Game:
    """The game once the spell is proposed (601.2a)."""
    moved = {"zone": "stack", "kind": "spell", "controller": player, "default_controller": player, "attached_to": None}
    stated = {name: value for name, value in choices.items() if value is not None}
    paid = (form.method.keyword,) if form.method and form.method.keyword else ()
    spell = card.but(
        **moved,
        **stated,
        match=form.match,
        proposed=True,
        face_down=bool(form.face_down),
        count=1,
        cast=Casting(card.zone, player, paid),
        memory=FrozenMap({FACE_DOWN_AS: (form.face_down,)}) if form.face_down else EMPTY,
    )
    players, holder = game.players, game.players[card.controller]
    if card.zone == "hand" and holder.cards_in_hand:
        players = {**players, holder.name: holder.model_copy(update={"cards_in_hand": holder.cards_in_hand - 1})}
    for name, count in Counter(each.controller for each in game.in_zone("stack") if each.kind == "spell").items():
        if not players[name].states("spells_cast"):
            players = {**players, name: players[name].model_copy(update={"spells_cast": count})}
    proposed = game.but(objects={**game.objects, card.id: spell}, players=players)
    gains = given_to(card.id, waiting_for(proposed, game, card.id))
    return proposed.but(lasting=(*game.lasting, *gains)) if gains else proposed
