"""Where a spell goes instead of a graveyard: flashback, buyback, rebound, Adventures and Omens."""

from kb.game.happenings import Delayed, Entry, Event
from kb.game.objects import GameObject
from kb.game.records import FrozenMap
from kb.legality.casting.permissions import ON_AN_ADVENTURE
from kb.oracle.casting.as_it_resolves import DivertAsItResolves
from kb.oracle.casting.costs import FREE
from kb.oracle.casting.ways import CastsBy
from kb.oracle.events import Kind, step_begins, tagged
from kb.oracle.meanings.casting_from_elsewhere import cast_at_its_cost
from kb.oracle.programs import Later
from kb.oracle.steps import Position
from kb.oracle.terms import Who
from kb.play.acts.casting import EXILED_INSTEAD
from kb.play.events import after
from kb.play.following import follow, verb
from kb.play.frames import Frame, take
from kb.play.play import Play
from kb.play.replacing import Candidate, replaces
from kb.play.spells.following_up import arrivals, wait_for, was_cast_with
from kb.rulings.findings import Weight
from ontology.messages import say, term

_EXILED_BY = {"flashback": "702.34a", "jump-start": "702.133a", "harmonize": "702.180a", "aftermath": "702.127a"}


def _spell(play: Play, event: Event) -> GameObject | None:
    found = play.game.objects.get(event.what or "") if event.origin == "stack" else None
    return found if found and found.kind == "spell" else None


def _resolving(play: Play, event: Event) -> GameObject | None:
    return _spell(play, event) if "resolved" in event.tags and event.to == "graveyard" else None


def _instead(play: Play, word: str, rule: str, to: str, position: Position = 1) -> Candidate:
    def apply(event: Event) -> list[Event]:
        told = say(f"spell-goes-to-{to}", card=play.label(event.what))
        play.tell(told, event.what, rule=rule, weight=Weight.EXCEPTION)
        return [event.but(to=to, entry=Entry.of(position=position), tags=event.tags | tagged(word, "untold"))]

    return Candidate(word, term(word), apply, word=word)


@replaces(Kind.MOVE, *_EXILED_BY.values())
def spell_from_a_graveyard_is_exiled(play: Play, event: Event) -> list[Candidate]:
    if (spell := _spell(play, event)) is None or event.to in ("exile", "battlefield", "gone"):
        return []
    keyword = was_cast_with(spell, *_EXILED_BY)
    if not keyword and spell.cast and spell.cast.zone == "graveyard" and play.board.has(spell.id, "aftermath") is True:
        keyword = "aftermath"
    # Whatever else changes the event, this applies again (616.1f).
    return [_instead(play, keyword, _EXILED_BY[keyword], "exile")._replace(key=(keyword, event.to))] if keyword else []


@replaces(Kind.MOVE, "400.7h")
def effect_finds_the_spell_that_it_allowed(play: Play, event: Event) -> list[Candidate]:
    spell = _spell(play, event)
    is_marked = spell is not None and event.to == "graveyard" and EXILED_INSTEAD in spell.memory
    return [_instead(play, "exile", "400.7h", "exile")] if is_marked else []


@replaces(Kind.MOVE, "702.27a")
def spell_is_bought_back(play: Play, event: Event) -> list[Candidate]:
    spell = _resolving(play, event)
    return [_instead(play, "buyback", "702.27a", "hand")] if spell and was_cast_with(spell, "buyback") else []


@replaces(Kind.MOVE, "702.88a", "702.88c")
def spell_with_rebound_is_exiled(play: Play, event: Event) -> list[Candidate]:
    spell = _resolving(play, event)
    if spell is None or spell.cast is None or spell.cast.zone != "hand" or spell.owner != spell.controller:
        return []
    return [_instead(play, "rebound", "702.88a", "exile")] if play.sure(play.board.has(spell.id, "rebound")) else []


@after(Kind.MOVE, "702.88a")
def it_rebounds_at_the_next_upkeep(play: Play, events: list[Event]) -> None:
    for card in arrivals(play, events, "rebound", "exile"):
        again = Later((step_begins("upkeep", Who.YOU),), cast_at_its_cost(CastsBy("rebound", "", instead=FREE)))
        wait_for(play, card.id, card.owner, "rebound", "702.88a", again)


@replaces(Kind.MOVE, "715.3d", "720.3d")
def adventure_is_exiled_and_omen_shuffled_in(play: Play, event: Event) -> list[Candidate]:
    spell = _resolving(play, event)
    subtypes = play.board[spell.id].subtypes.sure if spell else ()
    if "omen" in subtypes:
        return [_instead(play, "omen", "720.3d", "library", "shuffled")]
    return [_instead(play, "adventure", "715.3d", "exile")] if "adventure" in subtypes else []


@after(Kind.MOVE, "715.3d")
def card_is_on_an_adventure(play: Play, events: list[Event]) -> None:
    for event in events:
        for card in arrivals(play, [event], "adventure", "exile"):
            play.update(card.id, memory=card.memory.updated({ON_AN_ADVENTURE: (event.who or "",)}))


@verb(DivertAsItResolves)
def _will_be_diverted(play: Play, frame: Frame, step: DivertAsItResolves) -> None:
    for name in take(play, frame, step, "stack"):
        waiting = Delayed.of(
            later=Later((), (step,)), controller=frame.controller, source=frame.source, memory=frame.memory
        )
        play.note(f"to be diverted {name}", (*play.game.notes.get(f"to be diverted {name}", ()), waiting))


@replaces(Kind.MOVE, "614.1a")
def effect_diverts_the_spell_as_it_resolves(play: Play, event: Event) -> list[Candidate]:
    def by(place: int, waiting: Delayed) -> Candidate:
        (step,) = waiting.later.steps
        assert isinstance(step, DivertAsItResolves)

        def apply(move: Event) -> list[Event]:
            play.tell(say(f"spell-goes-to-{step.to}", card=play.label(move.what)), move.what, rule="614.1a")
            play.note(f"diverted {move.what}", (waiting, step.steps))
            entry = Entry.of(exiled_by=waiting.source, counters=FrozenMap({step.counter: 1} if step.counter else {}))
            return [move.but(to=step.to, entry=entry, tags=move.tags | tagged("untold"))]

        return Candidate(("to be diverted", place), play.label(waiting.source), apply)

    waiting = play.game.notes.get(f"to be diverted {event.what}", ()) if _resolving(play, event) else ()
    return [by(place, each) for place, each in enumerate(waiting)]


@after(Kind.MOVE, "614.1a")
def effect_goes_on_with_the_diverted_card(play: Play, events: list[Event]) -> None:
    for event in (each for each in events if each.origin == "stack"):
        if found := play.game.notes.get(f"diverted {event.what}"):
            waiting, steps = found
            frame = Frame(waiting.controller, waiting.source, waiting.controller, memory=waiting.memory)
            frame.saw([event])
            follow(play, frame, steps)
