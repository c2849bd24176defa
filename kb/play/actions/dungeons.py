"""Venturing through a dungeon, and completing it (309, 701.49)."""

from functools import partial

from corpus.cards.records import Card, CardMatch, Face
from kb.game.happenings import Event
from kb.game.objects import GameObject
from kb.game.records import FrozenMap
from kb.oracle.actions.dungeons import COMPLETED_ANY, DUNGEONS, UNDERCITY, Room, Venture, completed, room_ability
from kb.oracle.changes import GainAbilities
from kb.oracle.events import Kind
from kb.play.actions.taking import as_an_action
from kb.play.events import happen
from kb.play.following import verb
from kb.play.frames import Frame
from kb.play.performing.making import new_id
from kb.play.play import Play
from kb.play.state_based.checking import Check, state_based
from kb.play.verbs.permanents import mark
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import say

_ROOM = "room"


def _dungeon_of(play: Play, player: str) -> GameObject | None:
    return next((each for each in play.game.in_zone("command") if each.owner == player and _ROOM in each.memory), None)


def _room_in(dungeon: GameObject) -> Room:
    place = dungeon.memory[_ROOM]
    assert isinstance(place, int)
    return DUNGEONS[dungeon.card or ""][place]


@verb(
    Venture,
    "701.49a",
    "701.49b",
    "701.49c",
    "701.49d",
    "309.2a",
    "309.2b",
    "309.3",
    "309.4a",
    "309.4c",
    "309.5a",
    "309.5b",
)
def the_marker_moves_on(play: Play, frame: Frame, step: Venture) -> None:
    def process() -> None:
        dungeon = _dungeon_of(play, frame.actor)
        if dungeon and (ways := _room_in(dungeon).leads_to):
            rooms = DUNGEONS[dungeon.card or ""]
            place = play.choose(
                frame.actor,
                "room",
                ways,
                asks=say("action-which-room"),
                label=lambda way: say("action-room", effect=rooms[way].effect),
            )
            _enter(play, frame, dungeon, place, "701.49b")
            return
        if dungeon:
            dungeon_is_completed(play, dungeon)
        names = [name for name in DUNGEONS if (name == UNDERCITY) == step.into_undercity]
        name = play.choose(frame.actor, "dungeon", names, asks=say("action-which-dungeon"))
        rule = "701.49c" if dungeon else "701.49d" if step.into_undercity else "701.49a"
        _enter(play, frame, _brought_in(play, frame.actor, name), 0, rule)

    as_an_action(play, frame.event(Kind.ACTION, detail="venture"), process)


def _brought_in(play: Play, player: str, name: str) -> GameObject:
    match = CardMatch(Card(name, (Face(name, "Dungeon", colors=frozenset()),)))
    holder = {"owner": player, "controller": player, "default_controller": player}
    stamp = play.new_timestamp()
    return GameObject.of(
        id=new_id(play, "dungeon"), card=name, zone="command", match=match, timestamp=stamp, marks=frozenset(), **holder
    )


def _enter(play: Play, frame: Frame, dungeon: GameObject, place: int, rule: str) -> None:
    """Only the ability of the room that the marker is in can trigger, so the card is given no other."""
    room = DUNGEONS[dungeon.card or ""][place]
    abilities = GainAbilities((room_ability(room, place),))
    play.game = play.game.with_objects(dungeon.but(memory=FrozenMap({_ROOM: place}), exceptions=(abilities,)))
    told = say("action-ventures", player=frame.actor, dungeon=dungeon.card or "", effect=room.effect)
    play.tell(told, frame.actor, dungeon.id, rule=rule, weight=Weight.BASIC)
    happen(play, [frame.event(Kind.ACTION, what=dungeon.id, detail=f"enter room {place}")])


@procedure("309.7")
def dungeon_is_completed(play: Play, dungeon: GameObject) -> None:
    objects = {name: each for name, each in play.game.objects.items() if name != dungeon.id}
    play.change(objects=objects, past={**play.game.past, dungeon.id: play.board[dungeon.id]})
    for word in (COMPLETED_ANY, completed(dungeon.card or "")):
        mark(play, dungeon.owner, word)
    play.tell(
        say("action-completes", player=dungeon.owner, dungeon=dungeon.card or ""), dungeon.owner, weight=Weight.BASIC
    )
    happen(play, [Event.of(kind=Kind.ACTION, who=dungeon.owner, detail="complete a dungeon")])


@state_based("704.5t", "309.6")
def a_finished_dungeon_leaves_the_game(play: Play, check: Check) -> None:
    for dungeon in play.game.in_zone("command") if "made dungeon" in play.game.notes else ():
        pending = (*play.game.waiting, *play.game.in_zone("stack"))
        if (
            _ROOM in dungeon.memory
            and not _room_in(dungeon).leads_to
            and all(each.source != dungeon.id for each in pending)
        ):
            play.explain(say("action-dungeon-is-finished", player=dungeon.owner), dungeon.owner)
            check.changes.append(partial(dungeon_is_completed, play, dungeon))
