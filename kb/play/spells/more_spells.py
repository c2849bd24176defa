"""Cascade, ripple, cipher, epic and paradigm."""

from collections.abc import Iterable

from kb.oracle.abilities import Clause, Trigger
from kb.oracle.casting.costs import FREE
from kb.oracle.casting.effects import CantCast, MayCast, Spells
from kb.oracle.casting.steps import Cascade, CastCard, Encode, Epic, Paradigm, Ripple
from kb.oracle.changes import GainAbilities
from kb.oracle.events import Duration, EventPattern, Kind, step_begins, tagged
from kb.oracle.meanings.writing import when
from kb.oracle.programs import If, Later, May, Pick
from kb.oracle.steps import Copy, Move, RevealUntil
from kb.oracle.terms import (
    ALWAYS,
    BATTLEFIELD,
    CREATURE,
    YOURS,
    Filter,
    Fits,
    Has,
    InZone,
    Measures,
    Not,
    Ref,
    Remembered,
    Shares,
    State,
    These,
    Who,
    all_of,
    exists,
)
from kb.play.events import happen
from kb.play.following import follow, verb
from kb.play.frames import Frame, amount_of, fitting, named_by
from kb.play.libraries import top_cards
from kb.play.play import Play
from kb.play.spells.following_up import begin, wait_for
from kb.rulings.findings import Weight
from ontology.messages import say
from ontology.values import replace

_COPY = Remembered("copy")
_WITHOUT_EPIC = "without epic"


def _for_free(what: Filter, spell: Filter = ALWAYS) -> May:
    return May((CastCard(what, manner=MayCast(Spells(spell), FREE), key="cast"),))


def _to_the_bottom(play: Play, frame: Frame, names: Iterable[str]) -> None:
    left = These(frozenset(name for name in names if name in play.game.objects))
    follow(play, frame, (Move(left, "library", position="bottom", in_random_order=True, key="rest"),))


@verb(Cascade, "702.85a")
def spell_cascades(play: Play, frame: Frame, _: Cascade) -> None:
    cheaper = Measures("mana value", "<", play.known(play.board[frame.source or ""].mana_value))
    follow(play, frame, (RevealUntil(Who.YOU, all_of(Not(Has("types", "land")), cheaper), exiles=True, key="found"),))
    exiled = [frame.followed(name) for name in frame.recall("found.all")]
    follow(play, frame, (_for_free(Remembered("found"), cheaper),))
    _to_the_bottom(play, frame, exiled)


@verb(Ripple, "702.60a")
def spell_ripples(play: Play, frame: Frame, step: Ripple) -> None:
    revealed = top_cards(play, frame.controller, amount_of(play, frame, step.amount))
    for name in fitting(play, frame, all_of(These(frozenset(revealed)), Shares("name", Ref.SELF))):
        frame.keep("namesake", (name,))
        follow(play, frame, (_for_free(Remembered("namesake")),))
    _to_the_bottom(play, frame, revealed)


def _exile_itself(play: Play, frame: Frame) -> str | None:
    move = frame.event(Kind.MOVE, what=frame.source, origin="stack", to="exile")
    return next((each.new for each in happen(play, [move]) if each.to == "exile"), None)


@verb(Encode, "702.99a", "702.99b", "702.99c")
def card_is_encoded_on_a_creature(play: Play, frame: Frame, _: Encode) -> None:
    spell, hosts = play.game.objects.get(frame.source or ""), all_of(BATTLEFIELD, CREATURE, YOURS)
    if spell is None or spell.kind != "spell":
        return
    if (host := named_by(play, frame, Pick(hosts, 0))) and (card := _exile_itself(play, frame)):
        encoded = These(frozenset({card}))
        hits = Trigger((EventPattern(Kind.DAMAGE, what=Who.ANY, by=Ref.SELF, tags=tagged("combat"), subject="by"),))
        copying = If(exists(all_of(encoded, InZone("exile"))), (Copy(encoded, key=_COPY.key), _for_free(_COPY)))
        gained = tuple(replace(each, text="Cipher", rule="702.99a") for each in when(hits, copying))
        clause = Clause(GainAbilities(gained), These(frozenset(host)))
        begin(play, card, frame.controller, "cipher", clause, Duration(so_long=Fits(Ref.SELF, InZone("exile"))))
        play.tell(say("spell-is-encoded", card=spell.label, host=play.label(host[0])), card, *host, weight=Weight.BASIC)


@verb(Epic, "702.50a", "702.50b")
def epic_spell_is_the_last_cast(play: Play, frame: Frame, _: Epic) -> None:
    """The copies are made from the spell as it last was, so they have the mark too."""
    spell = play.game.objects.get(frame.source or "")
    if spell is None or _WITHOUT_EPIC in spell.marks:
        return
    play.update(spell.id, marks=spell.marks | {_WITHOUT_EPIC})
    begin(play, spell.id, frame.controller, "epic", Clause(CantCast(Spells(State.SPELL)), Who.YOU))
    again = Later((step_begins("upkeep", Who.YOU),), (Copy(Ref.SELF, new_targets=True, key=_COPY.key),), once=False)
    wait_for(play, spell.id, frame.controller, "epic", "702.50a", again)


@verb(Paradigm, "702.192a")
def paradigm_is_cast_again_each_turn(play: Play, frame: Frame, _: Paradigm) -> None:
    spell = play.game.objects.get(frame.source or "")
    if spell is None or spell.face is None:
        return
    is_first = (key := f"paradigm {frame.controller} {spell.face.name}") not in play.game.notes
    play.note(key, True)
    if (card := _exile_itself(play, frame)) and is_first:
        again = Later((step_begins("main", Who.YOU),), (Copy(Ref.SELF, key=_COPY.key), _for_free(_COPY)), once=False)
        wait_for(play, card, frame.controller, "paradigm", "702.192a", again)
