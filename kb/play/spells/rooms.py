"""Rooms: unlocking and locking their doors (709.5)."""

from collections.abc import Iterable
from functools import partial

from corpus.cards.records import CardMatch
from kb.game.happenings import Event
from kb.game.layers import Unknown
from kb.game.naming import name_of_card
from kb.game.objects import SIDES, GameObject, doors_of
from kb.oracle.abilities import Triggered
from kb.oracle.casting.steps import THIS_DOOR, UNLOCKED, Unlock
from kb.oracle.events import Kind, tagged
from kb.oracle.reading import read_face
from kb.play.events import after, happen
from kb.play.following import verb
from kb.play.frames import Frame, take
from kb.play.play import Play
from kb.play.spells.becoming_permanents import it_resolves
from kb.play.triggers import ability_on_the_stack
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import Name, say


def _with_doors(play: Play, room: GameObject, places: Iterable[int]) -> None:
    sides = tuple(SIDES[place] for place in sorted(places))
    play.update(room.id, memory=room.memory.updated({UNLOCKED: sides}), marks=room.marks)


@procedure("709.5h", "709.5i", "709.5c")
def door_is_unlocked(play: Play, player: str, name: str, place: int) -> None:
    room = play.game.objects[name]
    assert room.match.card is not None
    doors, face = {*doors_of(room), place}, room.match.card.faces[place]
    _with_doors(play, room, doors)
    door = name_of_card("", CardMatch(room.match.card, place))
    play.tell(say("spell-door-is-unlocked", player=player, door=door), name, weight=Weight.BASIC)
    had = [held.ability for held in play.board[name].abilities]
    for ability in (each for each in read_face(face).abilities if isinstance(each, Triggered) and each in had):
        if any(pattern.detail == THIS_DOOR for pattern in ability.trigger.when):
            play.tell(say("play-triggers", card=door, sentence=ability.text), name, weight=Weight.BASIC)
            item = ability_on_the_stack(room, room.controller, ability.does.value, ability.text, "triggered")
            item = item.but(condition=ability.trigger.condition)
            play.change(waiting=(*play.game.waiting, item), triggered=(*play.game.triggered, name))
    tags = tagged("fully") if len(doors) == len(SIDES) else tagged()
    happen(play, [Event.of(kind=Kind.ACTION, what=name, who=player, detail="unlock", tags=tags)])


@after(Kind.MOVE, "709.5d")
def half_that_was_cast_enters_unlocked(play: Play, events: list[Event]) -> None:
    """A copy of the spell wasn't cast."""
    for event in filter(it_resolves, events):
        room = play.game.objects.get(event.new or "")
        card = room.match.card if room and room.cast and room.cast.zone and room.own is None else None
        if room is not None and card is not None and card.layout == "split":
            door_is_unlocked(play, room.controller, room.id, play.game.past[event.what or ""].object.match.face)


@verb(Unlock, "709.5f", "709.5g")
def player_unlocks_or_locks_a_door(play: Play, frame: Frame, step: Unlock) -> None:
    def doors(name: str) -> list[int]:
        room = play.game.objects[name]
        if isinstance(names := play.board[name].names, Unknown):
            play.lacks(names)
        has_doors = room.match.card is not None and room.match.card.layout == "split"
        return [place for place in range(len(SIDES)) if has_doors and (step.may_lock or place not in doors_of(room))]

    for name in take(play, frame, step, "battlefield", allowed=lambda each: bool(doors(each))):
        room = play.game.objects[name]
        place = play.choose(frame.actor, "face", doors(name), label=partial(_door, room), about=name)
        if place in doors_of(room):
            _with_doors(play, room, {*doors_of(room)} - {place})
            told = say("spell-door-is-locked", player=frame.actor, door=_door(room, place))
            play.tell(told, name, rule="709.5g", weight=Weight.BASIC)
        else:
            door_is_unlocked(play, frame.actor, name, place)


def _door(room: GameObject, place: int) -> Name:
    return name_of_card("", CardMatch(room.match.card, place))
