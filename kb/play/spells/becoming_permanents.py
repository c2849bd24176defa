"""What a permanent has from the way its spell was cast: dash, blitz, warp, suspend, sneak and prototype."""

from kb.game.happenings import Event
from kb.game.objects import GameObject
from kb.oracle.abilities import Clause
from kb.oracle.casting.steps import Designate
from kb.oracle.changes import GainAbilities
from kb.oracle.events import Duration, EventPattern, Kind, step_begins
from kb.oracle.keywords import keyword as make
from kb.oracle.programs import By, Later, Steps
from kb.oracle.steps import Move, Sacrifice
from kb.oracle.terms import PlayerOf, Ref, Remembered, These
from kb.play.acts.casting import ENTERS_TAPPED, ENTERS_WITH, FLEETING
from kb.play.events import after
from kb.play.play import Play
from kb.play.replacing import Candidate, replaces
from kb.play.spells.following_up import begin, wait_for, was_cast_with
from ontology.messages import term

_AT_THE_END_STEP: dict[str, tuple[str, Steps]] = {
    "dash": ("702.109a", (Move(Ref.SELF, "hand", key="back"),)),
    "blitz": ("702.152a", (Sacrifice(Ref.SELF, key="gone"),)),
    "warp": ("702.185a", (Move(Ref.SELF, "exile", key="gone"), Designate(Remembered("gone"), "warped"))),
}


def it_resolves(move: Event) -> bool:
    return (move.origin, move.to) == ("stack", "battlefield") and "countered" not in move.tags


def _resolved(play: Play, events: list[Event]) -> list[GameObject]:
    moved = (each.new or "" for each in events if it_resolves(each))
    return [play.game.objects[name] for name in moved if name in play.game.objects]


def resolving_spell(play: Play, event: Event) -> GameObject | None:
    return play.game.objects.get(event.what or "") if it_resolves(event) else None


def _entering_so(key: str, **changes: object) -> list[Candidate]:
    """It is how the spell enters, so it comes before every replacement effect."""
    return [Candidate(key, term(key), lambda event: [event.but(entry=event.entry.but(**changes))], 0, "as it was cast")]


@after(Kind.MOVE, *(rule for rule, _ in _AT_THE_END_STEP.values()))
def it_stays_only_until_the_end_step(play: Play, events: list[Event]) -> None:
    for found in _resolved(play, events):
        if (keyword := was_cast_with(found, *_AT_THE_END_STEP)) and found.cast:
            rule, steps = _AT_THE_END_STEP[keyword]
            wait_for(play, found.id, found.controller, keyword, rule, Later((step_begins("end"),), steps))


@after(Kind.MOVE, "702.62a")
def suspended_creature_has_haste(play: Play, events: list[Event]) -> None:
    for found in _resolved(play, events):
        is_theirs = found.cast and found.cast.zone and found.cast.player == found.controller
        if is_theirs and was_cast_with(found, "suspend") and play.board[found.id].is_a("creature") is True:
            haste = Clause(GainAbilities((make("haste"),)), These(frozenset({found.id})))
            until = Duration(EventPattern(Kind.CONTROL, what=Ref.SELF))
            begin(play, found.id, found.controller, "suspend", haste, until)


@replaces(Kind.MOVE, "718.3b", "718.3d", "718.4")
def prototyped_spell_stays_small(play: Play, event: Event) -> list[Candidate]:
    spell = resolving_spell(play, event)
    is_small = spell and spell.kind == "spell" and was_cast_with(spell, "prototype")
    return _entering_so("prototype", match=spell.match, is_copy=True) if spell and is_small else []


@replaces(Kind.MOVE, "702.190b")
def sneaking_permanent_enters_attacking(play: Play, event: Event) -> list[Candidate]:
    spell = resolving_spell(play, event)
    returned = spell.memory.get("cost.return") if spell and was_cast_with(spell, "sneak") else None
    if not isinstance(returned, tuple) or not returned:
        return []
    attacked = play.board[returned[0]].object.attacking
    is_there = attacked in play.game.objects or attacked in play.game.table.playing
    return _entering_so("sneak", tapped=True, attacking=attacked if is_there else None)


@replaces(Kind.MOVE, "400.7h")
def it_enters_as_its_permission_said(play: Play, event: Event) -> list[Candidate]:
    spell = resolving_spell(play, event)
    if spell is None or spell.kind != "spell" or spell.memory.keys().isdisjoint((ENTERS_TAPPED, ENTERS_WITH)):
        return []
    kinds = spell.memory.get(ENTERS_WITH, ())
    counters = event.entry.counters.updated(dict.fromkeys(kinds if isinstance(kinds, tuple) else (), 1))
    return _entering_so("cast", tapped=event.entry.tapped or ENTERS_TAPPED in spell.memory, counters=counters)


@after(Kind.MOVE, "400.7d")
def rushed_permanent_is_sacrificed_in_cleanup(play: Play, events: list[Event]) -> None:
    for found in (each for each in _resolved(play, events) if FLEETING in each.memory and not each.token):
        sacrifice = By(PlayerOf("controller", Ref.SELF), (Sacrifice(Ref.SELF, key="gone"),), key="holder")
        wait_for(play, found.id, found.controller, "flash", "400.7d", Later((step_begins("cleanup"),), (sacrifice,)))
