"""Mutate (702.140): a spell merges with a permanent (730), and its components part as that leaves the battlefield."""

from typing import NamedTuple

from kb.game.happenings import Entry, Event
from kb.game.objects import GameObject, successor
from kb.oracle.changes import GainAbilities
from kb.oracle.events import Kind, tagged
from kb.oracle.reading import read_face
from kb.play.events import after, happen
from kb.play.play import Play
from kb.play.replacing import Candidate, replaces
from kb.play.spells.becoming_permanents import resolving_spell
from kb.play.table.commanders import INSTEAD_OF
from kb.play.targeting import aim_of, obstacles
from kb.rulings.findings import Weight
from ontology.messages import say, term


class _Parted(NamedTuple):
    """What was one permanent, so that an effect which finds it finds them all (730.3c)."""

    was: str
    source: str | None
    others: tuple[str, ...]


@replaces(Kind.MOVE, "702.140c", "702.140b")
def mutating_spell_does_not_enter(play: Play, event: Event) -> list[Candidate]:
    spell = resolving_spell(play, event)
    aimed = next((each for each in spell.aims or () if each.slot.key == "mutate"), None) if spell else None
    if (
        spell is None
        or aimed is None
        or obstacles(play, play.game, aim_of(spell), aimed.slot, aimed.targets[0]) is not None
    ):
        return []
    merging = {"to": "gone", "by": aimed.targets[0], "entry": Entry.of(), "tags": tagged("merging", "untold")}
    return [Candidate("mutate", term("mutate"), lambda each: [each.but(**merging)], -1)]


def _abilities_of(found: GameObject) -> GainAbilities:
    gained = (ability for each in found.exceptions if isinstance(each, GainAbilities) for ability in each.abilities)
    return GainAbilities((*(read_face(found.face).abilities if found.face else ()), *gained))


@after(Kind.MOVE, "702.140e", "702.140d", "730.2", "730.2a", "730.2b", "730.2c", "730.2d")
def spell_merges_with_its_target(play: Play, events: list[Event]) -> None:
    for event in (each for each in events if "merging" in each.tags):
        spell, host = play.game.past[event.what or ""].object, play.game.objects[event.by or ""]
        if host.face_down or play.board[host.id].object.match != host.match:
            play.lacks(say("spell-merges-with-what", card=host.label))
        asks = say("spell-over-or-under", card=spell.label)
        on_top = play.choose(spell.controller, "mutate", [True, False], about=spell.id, asks=asks)
        top, under = (spell, host) if on_top else (host, spell)
        times = host.memory.get("mutations", 0)
        play.note(f"components {host.id}", (*play.game.notes.get(f"components {host.id}", (host,)), spell))
        play.note(f"merged {spell.origin}", host.id)
        play.update(
            host.id,
            match=top.match,
            own=host.own or (host.match if on_top else None),
            exceptions=(*top.exceptions, _abilities_of(under)),
            token=top.token or top.kind == "copy",
            commander=host.commander or spell.commander,
            memory=host.memory.updated({"mutations": 1 + (times if isinstance(times, int) else 0)}),
        )
        told = say("spell-merges", card=top.label, under=under.label)
        play.tell(told, host.id, spell.id, weight=Weight.BASIC)
        happen(play, [Event.of(kind=Kind.ACTION, what=host.id, who=host.controller, detail="mutate")])


@after(Kind.MOVE, "730.3", "712.21", "712.21c")
def components_go_where_the_permanent_goes(play: Play, events: list[Event]) -> None:
    for event in (each for each in events if f"components {each.what}" in play.game.notes):
        first, *others = play.game.notes[f"components {event.what}"]
        play.note(f"components {event.what}", None)
        if event.new is None:
            continue
        play.update(event.new, token=first.token, commander=first.commander)
        cards = [each.but(id=successor(each.id), zone="nowhere", targets=(), aims=None) for each in others]
        play.game = play.game.with_objects(*cards)
        play.explain(
            say("spell-components-part", card=play.label(event.what)), event.what, *(each.id for each in cards)
        )
        to = next((tag.removeprefix(INSTEAD_OF) for tag in event.tags if tag.startswith(INSTEAD_OF)), event.to)
        moves = (
            event.but(what=each.id, to=to, origin="nowhere", new=None, tags=tagged(), spent=frozenset())
            for each in cards
        )
        moved = tuple(each.new for each in happen(play, moves) if each.new and each.to == event.to)
        play.note(f"parted {event.new}", _Parted(event.what or "", event.source, moved))


@after(Kind.MOVE, "730.3c")
def effect_finds_every_component(play: Play, events: list[Event]) -> None:
    for event in (each for each in events if f"parted {each.what}" in play.game.notes):
        parted: _Parted = play.game.notes[f"parted {event.what}"]
        play.note(f"parted {event.what}", None)
        known = [
            name
            for item in list(play.game.in_zone("stack"))[-1:]
            for names in ((item.source,), item.targets, *item.memory.values())
            for name in (names if isinstance(names, tuple) else ())
        ]
        if event.source is not None and (event.source == parted.source or parted.was in known):
            others = (name for name in parted.others if name in play.game.objects)
            happen(play, [event.but(what=name, new=None, spent=frozenset()) for name in others])
