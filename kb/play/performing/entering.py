"""What the rules themselves say of a permanent that enters: its host, its protector, and its first counters."""

from kb.game.happenings import Entry, Event
from kb.game.layers import Board
from kb.game.layers.characteristics import Characteristics
from kb.oracle.events import Kind, tagged
from kb.oracle.type_lines import read_type_line
from kb.play.attachments import can_be_attached
from kb.play.events import happen
from kb.play.likeness import one_of_each
from kb.play.play import Play
from kb.play.state_based.permanents import final_chapter
from kb.rulings.findings import Weight
from kb.rulings.needs import missing_card_data
from kb.rulings.registry import procedure
from ontology.messages import say


def ready_to_enter(play: Play, event: Event) -> Event | None:
    found = play.board[event.what or ""]
    face = (
        event.entry.match.card.faces[event.entry.match.face]
        if event.entry.match and event.entry.match.card
        else found.object.face
    )
    line = read_type_line(face.type_line if face and not event.entry.face_down else "Creature")
    if found.object.unlisted and not event.entry.face_down:
        play.lacks(say("layers-unlisted-card", player=found.object.owner))
    if line.is_spell:
        return None if instant_stays_where_it_is(play, event) else event
    if ("aura" in line.subtypes or event.entry.attached_to) and not (
        found.object.zone == "stack" and event.entry.attached_to
    ):
        return it_needs_a_host(play, event, is_aura="aura" in line.subtypes)
    return event


@procedure("400.4a", "304.4", "307.4", "712.14b")
def instant_stays_where_it_is(play: Play, event: Event) -> bool:
    play.tell(say("play-instant-cant-enter", card=play.label(event.what)), event.what, weight=Weight.EXCEPTION)
    return True


@procedure("303.4f", "303.4g", "303.4i", "301.5e")
def it_needs_a_host(play: Play, event: Event, *, is_aura: bool) -> Event | None:
    from kb.play.replacing import as_it_would_enter

    board, seen = as_it_would_enter(play, event)
    player, named = event.entry.controller or "", event.entry.attached_to
    hosts = [named] if named else [*(name for name in board.objects if name != seen.new), *play.game.table.playing]
    hosts = [name for name in hosts if can_be_attached(play, board, seen.new or "", name)]
    if not hosts and not is_aura:
        return event.but(entry=event.entry.but(attached_to=None))
    if not hosts:
        play.tell(
            say("play-aura-has-no-host", card=play.label(event.what)),
            event.what,
            rule="303.4i" if named else "303.4g",
            weight=Weight.EXCEPTION,
        )
        return event.but(to="graveyard", entry=Entry.of()) if event.origin == "stack" else None
    host = play.choose(player, "host", one_of_each(play.game, hosts), about=event.what)
    if not named:
        play.tell(
            say("play-aura-gets-a-host", card=play.label(event.what), host=play.label(host)),
            event.what,
            host,
            weight=Weight.IN_DOUBT,
        )
    return event.but(entry=event.entry.but(attached_to=host))


def with_its_first_counters(play: Play, moves: list[Event]) -> None:
    """They are put on it, so effects that watch for that see them (122.6), but not its own."""
    placing = []
    for move in moves:
        if move.new is None:
            continue
        counters = dict(move.entry.counters)
        if move.to == "battlefield":
            for kind, count in permanent_has_its_own_counters(play, play.board, move) or ():
                counters[kind] = counters.get(kind, 0) + count
            battle_gets_a_protector(play, move.new)
        player = play.game.objects[move.new].controller
        placing += [
            Event.of(
                kind=Kind.PUT_COUNTERS, what=move.new, who=player, detail=kind, amount=count, tags=tagged("entering")
            )
            for kind, count in counters.items()
        ]
    if not placing:
        return
    # What triggers on the counters finds that the permanent has entered, though the moves are logged only afterwards.
    play.change(log=(*play.game.log, *moves))
    outer, play.entering = play.entering, frozenset(each.new for each in moves if each.new and each.to == "battlefield")
    happen(play, placing)
    play.entering = outer
    play.change(log=tuple(each for each in play.game.log if each not in moves))


@procedure("306.5b", "310.4b", "714.3a")
def permanent_has_its_own_counters(play: Play, board: Board, move: Event) -> list[tuple[str, int]]:
    found = board[move.new or ""]
    face, counters = found.object.face, []
    for card_type, kind, rule in (("planeswalker", "loyalty", "306.5b"), ("battle", "defense", "310.4b")):
        if card_type in found.types.sure:
            number = (getattr(face, kind) or "") if face else ""
            if not (number.isdecimal() or number == "X"):
                play.lacks(missing_card_data(say("play-which-first-counters", card=found.label)))
            counters.append((kind, found.object.x or 0 if number == "X" else int(number)))
            play.explain(
                say("play-enters-with-its-counters", card=found.label, count=counters[-1][1]), move.new, rule=rule
            )
    if "saga" in found.subtypes.sure and found.has("read ahead") is False:
        counters.append(("lore", 1))
        play.explain(say("play-saga-enters", card=found.label), move.new, rule="714.3a")
    elif "saga" in found.subtypes.sure and (chapter := saga_with_read_ahead_starts_at_any_chapter(play, found)):
        counters.append(("lore", chapter))
    return counters


@procedure("702.155b", "702.155a", "702.155c", "714.3b")
def saga_with_read_ahead_starts_at_any_chapter(play: Play, saga: Characteristics) -> int:
    name, player = saga.object.id, saga.object.controller
    chapter = play.choose(player, "number", range(1, max(final_chapter(saga), 1) + 1), about=name)
    play.tell(say("permanents-reads-ahead", card=saga.label, chapter=chapter), name, weight=Weight.BASIC)
    return chapter


@procedure("310.9a", "310.12a")
def battle_gets_a_protector(play: Play, name: str) -> None:
    found = play.board[name]
    if "battle" in found.types.sure:
        player = found.object.controller
        able = play.game.table.opponents(player) if "siege" in found.subtypes.sure else (player,)
        play.update(name, protector=play.choose(player, "protector", able, about=name))
