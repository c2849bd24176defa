"""Finding the objects that a story means by an id or a name, as the game then is."""

from collections.abc import Iterator
from typing import Any, TypeVar

from corpus.cards.records import CardMatch
from kb.game.layers import Characteristics, Unknown
from kb.game.objects import GameObject, origin_of
from kb.game.requests.base import Question, Refers
from kb.game.requests.references import references
from kb.game.state import Game
from kb.play.likeness import one_of_each
from kb.play.play import IllegalError, Play
from kb.rulings.findings import violated
from kb.rulings.registry import credited
from ontology.messages import say

Q = TypeVar("Q", bound=Question)
_ZONES = ("battlefield", "stack", "hand", "command", "graveyard", "exile", "library")
_CARD_ZONES = ("hand", "command", "graveyard", "exile", "library", "battlefield", "stack")


def spellings(game: Game, name: str) -> frozenset[str]:
    """In lower case: as it is typed, as a token's, and the English name of the face or the card that it means."""
    match = game.cards.find(name, suggest=False)
    typed = name.strip().lower()
    faces = () if match.card is None else match.card.faces if "/" in name else (match.card.faces[match.face],)
    return frozenset({typed, f"{typed} token", *(face.name.lower() for face in faces)})


def is_called(found: Characteristics, names: frozenset[str]) -> bool:
    """Off the battlefield, any face's name fits."""
    stated = found.object
    if (
        stated.kind == "ability"
        or stated.zone not in ("battlefield", "stack")
        or (stated.zone == "stack" and not stated.face_down)
    ):
        card = (stated.own or stated.match).card if stated.kind != "ability" else stated.match.card
        if card is not None and not names.isdisjoint(face.name.lower() for face in card.faces):
            return True
    if isinstance(found.names, Unknown):
        return (stated.card or "").lower() in names
    return not names.isdisjoint(found.names)


def by_id(game: Game, name: str) -> GameObject | None:
    """An id follows its card through zone changes, and into a merged permanent."""
    found = game.objects.get(name) or next((each for each in game.objects.values() if each.origin == name), None)
    return found or game.objects.get(game.notes.get(f"merged {name}", ""))


def is_an_id(game: Game, name: str) -> bool:
    return name in game.stated.objects or game.known(name) is not None


def fits(play: Play, name: str) -> list[GameObject]:
    game = play.game
    if is_an_id(game, name):
        return list(filter(None, [by_id(game, name)]))
    names = spellings(game, name)
    return [
        each.object for each in play.board.objects.values() if each.object.id in game.objects and is_called(each, names)
    ]


def face_named(game: Game, card: GameObject, name: str | None) -> CardMatch | None:
    """The one face of this card that has that name."""
    whole = card.match.card
    if name is None or whole is None or len(whole.faces) < 2:
        return None
    names = spellings(game, name)
    places = [place for place, face in enumerate(whole.faces) if face.name.lower() in names]
    return CardMatch(whole, places[0]) if len(places) == 1 else None


def with_ids(play: Play, step: Q) -> Q:
    """Where a name fits several, which one is a choice. Those with which the step is illegal drop out later."""
    picked: list[str] = []
    player = getattr(step, "player", None)

    def look_up(name: str, field: str) -> str:
        if name in play.game.players:
            return name
        found = fits(play, name)
        if field == "targets" and all(each.zone != "stack" for each in found):
            # An ability has no id of its own, so it goes by its source's.
            found += [each for each in play.game.in_zone("stack") if origin_of(each.source or "") == name]
        if not found:
            raise IllegalError([credited(violated(say("play-no-such-object", name=name), rule="400.7"))])
        is_own = field in ("object", "attackers", "blockers")
        zones = _CARD_ZONES if field == "object" and getattr(step, "type", "") != "activate" else _ZONES
        found.sort(
            key=lambda each: (is_own and each.controller != player, zones.index(each.zone) if each.zone in zones else 9)
        )
        ids = [each.id for each in found]
        options = [
            *one_of_each(play.game, (each for each in ids if each not in picked)),
            *(each for each in ids if each in picked),
        ]
        picked.append(play.choose(player, "which", options, about=ids[0]))
        return picked[-1]

    def renamed(value: Any, field: str) -> Any:
        if isinstance(value, dict):
            return {look_up(key, field): renamed(each, "") for key, each in value.items()}
        if isinstance(value, tuple):
            return tuple(renamed(each, field) for each in value)
        return look_up(value, field) if isinstance(value, str) else value

    fields = dict.fromkeys(field for field, _ in objects_named(step))
    return step.model_copy(update={field: renamed(getattr(step, field), field) for field in fields}) if fields else step


def objects_named(step: Question) -> Iterator[tuple[str, str]]:
    """Each field that may name an object, with the name."""
    for path, kind, name in references(step, "step"):
        field = path.split(".")[1]
        if kind is not Refers.PLAYER and field != "choices":
            yield field, name
