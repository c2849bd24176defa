"""Tokens are created (111), and spells and abilities copied (707.10) and countered (701.6)."""

from kb.game.happenings import Event
from kb.game.objects import OURS, GameObject
from kb.oracle.events import Kind, tagged
from kb.play.events import happen, performs
from kb.play.play import Play
from kb.play.replacing import stops
from kb.play.targeting import aimed_at
from kb.rulings.findings import Weight
from kb.rulings.needs import search_limit
from ontology.messages import say
from ontology.values import replace

_MOST_TOKENS = 500

# These say where a card was cast from, and are no decisions that a copy takes over (702.138b, 702.143c).
_ONLY_IF_CAST = ("escape", "foretold")


def new_id(play: Play, word: str) -> str:
    """`soldier token 1`, and so on."""
    number = play.game.notes.get(f"made {word}", 0) + 1
    while (name := f"{word} {number}") in play.game.stated.objects or name in play.game.players:
        number += 1
    play.note(f"made {word}", number)
    return name


def onto_the_stack(play: Play, item: GameObject) -> GameObject:
    """For what has no card. An ability's id is no part of any answer."""
    stamp = play.new_timestamp()
    name = f"{OURS}ability {stamp}" if item.kind == "ability" else new_id(play, f"copy of {item.label.english.lower()}")
    placed = item.but(id=name, timestamp=stamp)
    play.game = play.game.with_objects(placed)
    return placed


@stops(Kind.CREATE, "800.4d")
def nothing_is_created_for_a_departed_player(play: Play, event: Event) -> bool:
    if not play.game.table.has_left(event.who or ""):
        return False
    play.tell(say("play-no-token-for-the-departed", player=event.who or ""), event.who)
    return True


@performs(Kind.CREATE, "701.7a", "111.2", "111.3", "111.4")
def tokens_are_created(play: Play, events: list[Event]) -> list[Event]:
    if sum(each.amount for each in events) > _MOST_TOKENS:
        play.lacks(search_limit(say("play-too-many-tokens", most=_MOST_TOKENS)))
    moves: list[Event] = []
    tokens: list[GameObject] = []
    for place, event in enumerate(events):
        assert event.token is not None
        player, word = event.who or "", (event.token.face.name if event.token.face else "").lower()
        holder = {"owner": player, "controller": player, "default_controller": player}
        for _ in range(event.amount):
            is_named = "named" in event.tags and not tokens
            name = (
                event.token.id
                if is_named
                else new_id(play, word if word.endswith("token") else f"{word} token".strip())
            )
            tokens.append(event.token.but(id=name, **holder))
            entry = event.entry.but(controller=event.entry.controller or player)
            details = {
                "source": event.source,
                "cause": event.cause,
                "part": place,
                "entry": entry,
                "tags": tagged("created"),
            }
            moves.append(
                Event.of(kind=Kind.MOVE, what=tokens[-1].id, who=player, origin="nowhere", to="battlefield", **details)
            )
        told = say("play-creates", player=player, amount=event.amount, token=event.token.but(zone="battlefield").label)
        play.tell(told, player, *(each.id for each in tokens), weight=Weight.BASIC)
    play.game = play.game.with_objects(*tokens)
    entered = happen(play, moves)
    return [
        event.but(made=tuple(each.new or "" for each in entered if each.part == place and each.to == "battlefield"))
        for place, event in enumerate(events)
    ]


@performs(Kind.COUNTER, "701.6a", "113.9")
def it_is_countered(play: Play, events: list[Event]) -> list[Event]:
    events = [each for each in events if each.what in play.game.objects]
    for event in events:
        found = play.game.objects[event.what or ""]
        if event.to == "battlefield":
            # It doesn't resolve, so nothing of how it was cast carries over (400.7d).
            play.update(found.id, cast=None, x=None)
        play.tell(
            say("play-ability-is-countered" if found.kind == "ability" else "play-is-countered", card=found.label),
            found.id,
            found.source,
            weight=Weight.BASIC,
        )
    moves = (
        each.but(kind=Kind.MOVE, origin="stack", tags=tagged("countered", "untold"), spent=frozenset())
        for each in events
    )
    happen(play, moves)
    return events


@performs(Kind.COPY, "707.10", "707.10c", "707.12", "112.1a", "700.2g", "707.10b")
def it_is_copied(play: Play, events: list[Event]) -> list[Event]:
    from kb.play.targeting import becomes_the_target, choose_new_targets

    done, stamp = [], play.game.clock
    for event in events:
        original, player = play.board[event.what or ""].object, event.who or ""
        holder = {"owner": player, "controller": player, "default_controller": player}
        original = original.but(exceptions=(*original.exceptions, *event.entry.exceptions))
        if event.by:
            aims = (replace(each, targets=(event.by,) * len(each.targets)) for each in original.aims or ())
            original = original.but(**aimed_at(tuple(aims)))
        # The player orders the copies that each have a target of their own (707.10d).
        batch = -stamp if event.by else 0
        casting = original.cast and replace(
            original.cast, zone=None, paid=tuple(each for each in original.cast.paid if each not in _ONLY_IF_CAST)
        )
        kind = "ability" if original.kind == "ability" else "copy"
        for left in range(event.amount, 0, -1):
            play.allowance.spend(4)
            copy = onto_the_stack(
                play, original.but(kind=kind, cast=casting, commander=False, own=None, batch=batch, **holder)
            )
            play.tell(
                say("play-is-copied", card=original.label, player=player),
                original.id,
                copy.id,
                rule="707.10" if copy.zone == "stack" else "707.12",
                weight=Weight.IN_DOUBT,
            )
            # `total` counts the additional copies that may have new targets.
            if "new targets" in event.tags or left <= event.total:
                choose_new_targets(play, copy.id, player, may_keep=True)
            becomes_the_target(play, copy.id)
            done.append(event.but(what=copy.id, original=original.id, amount=1, made=(copy.id,)))
    return done
