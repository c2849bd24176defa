"""Permanents get and lose counters, tap and untap, are attached, transform and phase; and what saves them."""

from corpus.cards.records import CardMatch
from kb.game.happenings import Entry, Event
from kb.game.layers import grounds_of
from kb.game.layers.layering import counter_timestamp
from kb.game.records import FrozenMap
from kb.game.table.totals import poison_of
from kb.oracle.counter_kinds import is_a_keyword_counter
from kb.oracle.events import Kind
from kb.oracle.replacements import RegenerationShield
from kb.oracle.type_lines import read_type_line
from kb.play.events import happen, performs
from kb.play.performing.players import sharers
from kb.play.play import Play
from kb.play.replacing import Candidate, it_cant_happen, replaces, stops
from kb.play.settling import remove_from_combat
from kb.rulings.findings import Weight
from kb.rulings.needs import unknown_card
from kb.rulings.registry import procedure
from ontology.messages import say, term


def counters_of(play: Play, name: str) -> dict[str, int]:
    if name in play.game.players:
        return {**play.game.players[name].counters, "poison": poison_of(play.game, name)}
    return play.game.objects[name].counters


def _change_counters(play: Play, events: list[Event], sign: int) -> list[Event]:
    done = []
    for event in events:
        name, kind = event.what or "", event.detail
        if name not in play.game.objects and name not in play.game.table.playing:
            continue
        had = counters_of(play, name).get(kind, 0)
        if (total := max(0, had + sign * event.amount)) == had:
            continue
        team = sharers(play, name, of_poison=True) if name in play.game.players and kind == "poison" else (name,)
        if name in play.game.objects:
            play.update(name, counters=FrozenMap(counters_of(play, name) | {kind: total}))
        elif kind == "poison":
            play.update_players(team, poison=total)
        else:
            play.update_players(team, counters={**play.game.players[name].counters, kind: total})
        code = "play-gets-counters" if sign > 0 else "play-loses-counters"
        play.tell(
            say(code, whom=play.label(name), amount=abs(total - had), kind=kind, total=total),
            *team,
            weight=Weight.BASIC,
        )
        if len(team) > 1:
            play.tell(say("play-poison-is-shared", player=name), *team, rule="810.10" if sign > 0 else "810.10b")
        done.append(event.but(amount=abs(total - had), total=total))
    return done


@performs(Kind.PUT_COUNTERS, "122.1", "122.6", "810.10")
def counters_are_put_on(play: Play, events: list[Event]) -> list[Event]:
    done = _change_counters(play, events, 1)
    keyword_counters_get_a_timestamp(play, done)
    return done


@procedure("613.7c")
def keyword_counters_get_a_timestamp(play: Play, events: list[Event]) -> None:
    """That of any other kind of counter makes no difference."""
    granting = [each for each in events if each.what in play.game.objects and is_a_keyword_counter(each.detail)]
    stamp = play.new_timestamp() if granting else 0
    for event in granting:
        found = play.game.objects[event.what or ""]
        play.update(found.id, memory=found.memory.updated({counter_timestamp(event.detail): stamp}))


@performs(Kind.REMOVE_COUNTERS, "122.1", "810.10b")
def counters_are_removed(play: Play, events: list[Event]) -> list[Event]:
    return _change_counters(play, events, -1)


def _turn(play: Play, events: list[Event], *, tapped: bool) -> list[Event]:
    objects = play.game.objects
    done = [each for each in events if each.what in objects and objects[each.what or ""].tapped != tapped]
    play.game = play.game.with_objects(*(objects[each.what or ""].but(tapped=tapped) for each in done))
    for event in done:
        if "untold" not in event.tags:
            play.tell(say("play-taps" if tapped else "play-untaps", card=play.label(event.what)), event.what)
    return done


@performs(Kind.TAP, "701.26a", "603.2e")
def permanents_tap(play: Play, events: list[Event]) -> list[Event]:
    return _turn(play, events, tapped=True)


@performs(Kind.UNTAP, "701.26b")
def permanents_untap(play: Play, events: list[Event]) -> list[Event]:
    return _turn(play, events, tapped=False)


def _spending_a_counter(play: Play, name: str, kind: str, rule: str) -> Candidate:
    def apply(_: Event) -> list[Event]:
        play.tell(
            say("play-counter-is-spent", card=play.label(name), kind=kind), name, rule=rule, weight=Weight.EXCEPTION
        )
        return [Event.of(kind=Kind.REMOVE_COUNTERS, what=name, detail=kind)]

    return Candidate((rule, name), say("choice-plain", word=kind), apply)


@replaces(Kind.UNTAP, "122.1d")
def stun_counter_keeps_it_tapped(play: Play, event: Event) -> list[Candidate]:
    name = event.what or ""
    return [_spending_a_counter(play, name, "stun", "122.1d")] if play.game.objects[name].counters.get("stun") else []


@stops(Kind.DESTROY, "702.12b")
def indestructible_is_not_destroyed(play: Play, event: Event) -> bool:
    name = event.what or ""
    if not play.sure(play.board.has(name, "indestructible")):
        return False
    given = grounds_of(play.game, name, "indestructible")
    play.tell(say("play-indestructible", card=play.label(name)), name, weight=Weight.EXCEPTION, given=given)
    return True


@procedure("701.19a", "701.19c")
def regenerated(play: Play, name: str, destruction: Event) -> Event | None:
    """Gives the tapping that is left to happen, or None where it can't be regenerated."""
    if "no regeneration" in destruction.tags or it_cant_happen(
        play, Event.of(kind=Kind.ACTION, what=name, detail="regenerate")
    ):
        play.tell(say("play-cant-regenerate", card=play.label(name)), name, rule="701.19c", weight=Weight.EXCEPTION)
        return None
    play.update(name, damage=0)
    remove_from_combat(play, name)
    play.tell(say("play-regenerates", card=play.label(name)), name, weight=Weight.EXCEPTION)
    return Event.of(kind=Kind.TAP, what=name, who=play.game.objects[name].controller)


@replaces(Kind.DESTROY, "702.89a", "122.1c", "614.8")
def something_saves_it(play: Play, event: Event) -> list[Candidate]:
    board, name, found = play.board, event.what or "", []

    def regenerates(shield: object) -> Candidate:
        def apply(destruction: Event) -> list[Event]:
            if (tapping := regenerated(play, name, destruction)) is None:
                return [destruction]
            play.change(lasting=tuple(each for each in play.game.lasting if each is not shield))
            return [tapping]

        return Candidate(("701.19a", name), say("choice-regeneration"), apply, word="regeneration")

    def umbra(aura: str) -> Candidate:
        def apply(destruction: Event) -> list[Event]:
            play.update(name, damage=0)
            play.tell(
                say("play-umbra-armor", card=play.label(name), aura=play.label(aura)),
                name,
                aura,
                rule="702.89a",
                weight=Weight.EXCEPTION,
            )
            return [destruction.but(what=aura)]

        return Candidate(("702.89a", aura), play.label(aura), apply)

    found += [
        regenerates(force.lasting) for force, truth in board.affecting(RegenerationShield, name) if play.sure(truth)
    ][:1]
    found += [umbra(aura) for aura in board.attached_to(name) if play.sure(board.has(aura, "umbra armor"))]
    if event.cause and board[name].object.counters.get("shield"):
        found.append(_spending_a_counter(play, name, "shield", "122.1c"))
    return found


@stops(Kind.MOVE, "111.8")
def token_that_left_stays_where_it_is(play: Play, event: Event) -> bool:
    found = play.game.objects.get(event.what or "")
    if found is None or not found.token or found.zone in ("battlefield", "nowhere") or event.to == "gone":
        return found is None
    play.tell(say("play-token-cant-move", card=found.label), found.id, weight=Weight.EXCEPTION)
    return True


@replaces(Kind.MOVE, "122.1h")
def it_is_exiled_instead(play: Play, event: Event) -> list[Candidate]:
    found = play.game.objects[event.what or ""]
    if found.zone != "battlefield" or event.to != "graveyard" or not found.counters.get("finality"):
        return []

    def apply(move: Event) -> list[Event]:
        told = say("play-exiled-instead", card=found.label, keyword=term("finality"))
        play.tell(told, found.id, rule="122.1h", weight=Weight.EXCEPTION)
        return [move.but(to="exile", entry=Entry.of())]

    return [Candidate(("finality", found.id), say("choice-plain", word="finality"), apply)]


@performs(Kind.ATTACH, "701.3a", "613.7e", "303.4j")
def it_is_attached(play: Play, events: list[Event]) -> list[Event]:
    for event in events:
        found = play.game.objects[event.what or ""]
        if found.attached_to:
            happen(play, [event.but(kind=Kind.UNATTACH, by=found.attached_to)])
        # The order of the objects is that of their timestamps.
        others = {name: each for name, each in play.game.objects.items() if name != found.id}
        stamp = play.new_timestamp()
        play.change(
            objects={**others, found.id: play.game.objects[found.id].but(attached_to=event.by, timestamp=stamp)}
        )
        play.tell(
            say("play-is-attached", card=found.label, host=play.label(event.by)),
            found.id,
            event.by,
            weight=Weight.BASIC,
        )
    return events


@performs(Kind.UNATTACH, "701.3d")
def it_is_unattached(play: Play, events: list[Event]) -> list[Event]:
    for event in events:
        if event.what in play.game.objects:
            play.update(event.what or "", attached_to=None)
            play.tell(say("play-is-unattached", card=play.label(event.what)), event.what, event.by)
    return events


def other_face(match: CardMatch) -> CardMatch | None:
    card = match.card
    if card is None or card.layout not in ("transform", "battle", "modal_dfc") or len(card.faces) != 2:
        return None
    return None if read_type_line(card.faces[1 - match.face].type_line).is_spell else CardMatch(card, 1 - match.face)


@performs(Kind.TRANSFORM, "701.27a", "701.27c", "712.18", "613.7g", "712.10", "712.9", "712.15a", "712.4c")
def it_transforms(play: Play, events: list[Event]) -> list[Event]:
    done = []
    for event in events:
        found = play.game.objects[event.what or ""]
        card = (found.own or found.match).card
        if card is not None and not card.complete:
            play.lacks(unknown_card(card.name))
        turned = None if found.face_down else other_face(found.own or found.match)
        if turned is None:
            play.tell(say("play-cant-transform", card=found.label), found.id, rule="701.27c", weight=Weight.EXCEPTION)
            continue
        play.update(found.id, timestamp=play.new_timestamp(), **{"own" if found.own else "match": turned})
        play.note(f"transformed {found.id}", play.game.clock)
        play.tell(say("play-transforms", card=found.label, face=play.label(found.id)), found.id, weight=Weight.BASIC)
        done.append(event)
    return done


@performs(Kind.PHASE_OUT, "702.26b", "702.26g")
def it_phases_out(play: Play, events: list[Event]) -> list[Event]:
    """What is attached to it goes with it, and comes back with it."""
    leaving = {each.what or "": "" for each in events}
    for name in (pending := list(leaving)):
        for attachment in play.board.attached_to(name):
            pending += [] if attachment in pending else [attachment]
            leaving[attachment] = name
    for name in leaving:
        remove_from_combat(play, name)
        play.tell(
            say("play-phases-out", card=play.label(name)),
            name,
            rule="702.26g" if leaving[name] else "702.26b",
            weight=Weight.IN_DOUBT,
        )
    game, board = play.game, play.board
    gone = {name: game.objects[name].but(source=host or None) for name, host in leaving.items()}
    play.change(
        objects={name: each for name, each in game.objects.items() if name not in gone},
        phased_out={**game.phased_out, **gone},
        past={**game.past, **{name: board[name].copied() for name in gone}},
    )
    return events


@performs(Kind.PHASE_IN, "702.26c", "702.26d")
def it_phases_in(play: Play, events: list[Event]) -> list[Event]:
    game = play.game
    coming = [each.what or "" for each in events]
    for name in coming:
        coming += [each.id for each in game.phased_out.values() if each.source == name and each.id not in coming]
        play.tell(say("play-phases-in", card=game.phased_out[name].label), name, weight=Weight.IN_DOUBT)
    back = [game.phased_out[name].but(source=None) for name in coming]
    play.change(
        objects={**game.objects, **{each.id: each for each in back}},
        phased_out={name: each for name, each in game.phased_out.items() if name not in coming},
        past={name: each for name, each in game.past.items() if name not in coming},
    )
    return events
