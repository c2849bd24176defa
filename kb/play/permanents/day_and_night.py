"""Day and night (731), and the permanents that are bound to them (702.145)."""

from collections.abc import Sequence

from kb.game.happenings import Event
from kb.game.layers.characteristics import Characteristics
from kb.game.layers.measures.day_and_night import DAYTIME
from kb.game.requests.base import Action
from kb.oracle.events import Kind, tagged
from kb.oracle.instructions.faces import BecomeDaytime
from kb.play.events import happen
from kb.play.following import verb
from kb.play.frames import Frame
from kb.play.performing.permanents import other_face
from kb.play.play import Play
from kb.play.replacing import Candidate, as_it_would_enter, replaces, stops
from kb.play.settling import at_any_time
from kb.play.turns.steps import CAST_LAST_TURN, turn_based
from kb.rulings.findings import Weight
from kb.rulings.needs import unknown_card
from ontology.messages import say, term

_BY_ITS_KEYWORD = "by day or night"
_TRANSFORMING = "day or night is taking effect"


def _bound(play: Play, keyword: str) -> list[Characteristics]:
    names = play.board.with_keyword(keyword)
    found = (each for name, each in play.board.objects.items() if name in names) if names else ()
    return [each for each in found if each.object.zone == "battlefield" and each.has(keyword) is True]


def _transformations(play: Play, now: str) -> list[Event]:
    """Of the double-faced permanents whose face is the wrong one for it."""
    keyword, face = ("daybound", 0) if now == "night" else ("nightbound", 1)
    events = []
    for found in (each.object for each in _bound(play, keyword)):
        own = found.own or found.match
        if own.face == face and own.card and (other_face(own) or not own.card.complete):
            events.append(
                Event.of(kind=Kind.TRANSFORM, what=found.id, who=found.controller, tags=tagged(_BY_ITS_KEYWORD))
            )
    return events


def _all_at_once(play: Play, events: list[Event]) -> None:
    play.note(_TRANSFORMING, True)
    happen(play, events)
    play.note(_TRANSFORMING, None)


def it_becomes(play: Play, word: str, rule: str) -> None:
    if (before := play.game.notes.get(DAYTIME)) == word:
        return
    play.note(DAYTIME, word)
    transformations = _transformations(play, word)
    play.tell(
        say(f"permanents-becomes-{word}"), *(each.what for each in transformations), rule=rule, weight=Weight.IN_DOUBT
    )
    changes = [Event.of(kind=Kind.ACTION, detail=f"{before} becomes {word}")] if before else []
    _all_at_once(play, [*transformations, *changes])


@verb(BecomeDaytime, "731.1", "731.1a")
def effect_makes_it_day_or_night(play: Play, _: Frame, step: BecomeDaytime) -> None:
    it_becomes(play, step.word, "731.1")


@turn_based("untap", "502.2", "502.2a", "731.2", "731.2a", "731.2b", "731.2c")
def day_or_night_is_checked(play: Play, _: Sequence[Action]) -> None:
    now, spells = play.game.notes.get(DAYTIME), play.game.notes.get(CAST_LAST_TURN)
    if now == "day" and spells == 0:
        it_becomes(play, "night", "731.2a")
    elif now == "night" and spells is not None and spells >= 2:
        it_becomes(play, "day", "731.2b")


@at_any_time("702.145c", "702.145d", "702.145f", "702.145g")
def bound_permanents_follow_day_and_night(play: Play) -> None:
    if not (play.board.with_keyword("daybound") or play.board.with_keyword("nightbound")):
        return
    if (now := play.game.notes.get(DAYTIME)) is not None:
        if _TRANSFORMING not in play.game.notes and (events := _transformations(play, now)):
            _all_at_once(play, events)
    elif _bound(play, "daybound"):
        it_becomes(play, "day", "702.145d")
    elif _bound(play, "nightbound"):
        it_becomes(play, "night", "702.145g")


@stops(Kind.TRANSFORM, "702.145b", "702.145e")
def only_day_and_night_transform_it(play: Play, event: Event) -> bool:
    for keyword, rule in (("daybound", "702.145b"), ("nightbound", "702.145e")):
        if _BY_ITS_KEYWORD not in event.tags and play.sure(play.board.has(event.what or "", keyword)):
            told = say("permanents-bound-cant-transform", card=play.label(event.what), keyword=term(keyword))
            play.tell(told, event.what, rule=rule, weight=Weight.EXCEPTION)
            return True
    return False


@replaces(Kind.MOVE, "702.145b", "616.1d")
def daybound_card_enters_transformed_at_night(play: Play, event: Event) -> list[Candidate]:
    if event.to != "battlefield" or play.game.notes.get(DAYTIME) != "night" or event.entry.is_copy:
        return []
    board, seen = as_it_would_enter(play, event)
    found = board[seen.new or ""]
    card = found.object.match.card
    if card is None or found.has("daybound") is not True:
        return []
    if not card.complete:
        play.lacks(unknown_card(card.name))
    if (back := other_face(found.object.match)) is None or found.object.match.face:
        return []

    def apply(move: Event) -> list[Event]:
        told = say("permanents-enters-by-night", card=found.label)
        play.tell(told, move.what, rule="702.145b", weight=Weight.EXCEPTION)
        return [move.but(entry=move.entry.but(match=back))]

    return [Candidate(("702.145b", event.what), term("daybound"), apply, rank=4)]
