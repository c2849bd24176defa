"""What a spell or ability leaves in force once it has resolved (611.2), for a game that is stated after the fact."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from corpus.cards.records import Face
from kb.oracle.abilities import Activated, Clause, SpellText, Topic, Triggered, Unread, parts_of, static_clauses
from kb.oracle.actions.cards import Connive, Discover, Explore, Learn
from kb.oracle.actions.counters import Bolster, Proliferate
from kb.oracle.actions.tokens import Amass, Investigate, Populate
from kb.oracle.changes import GainControl, ModifySize
from kb.oracle.counter_kinds import size_given_by
from kb.oracle.events import FOR_GOOD, THIS_TURN, Duration
from kb.oracle.instructions.mentions import is_a_target
from kb.oracle.instructions.reading import lines_of, read_program
from kb.oracle.programs import By, If, Later, Let, May, Modes, Program, Sentence, Step, Steps, TopCards, UnreadStep
from kb.oracle.reading import read_face, read_text
from kb.oracle.replacements import Afterwards, EnterAs, RegenerationShield, Replacement
from kb.oracle.steps import (
    Act,
    AddMana,
    Affect,
    Attach,
    CastNow,
    ChangeTargets,
    Choose,
    ChooseWord,
    Copy,
    Counter,
    Create,
    DealDamage,
    Destroy,
    Discard,
    Draw,
    EndGame,
    Fight,
    GainLife,
    GetEmblem,
    Look,
    LoseLife,
    Mill,
    Move,
    Pay,
    PhaseOut,
    Planeswalk,
    PutCounters,
    Regenerate,
    RemoveCounters,
    RemoveFromCombat,
    RevealUntil,
    Sacrifice,
    Scry,
    Search,
    SetLife,
    Shuffle,
    TakeExtraTurns,
    Tap,
    Transform,
    Untap,
)
from kb.oracle.terms import BATTLEFIELD, Filter, Ref, Remembered, Who, all_of
from kb.oracle.walking import fields_of, rewritten, walk
from ontology.values import replace

_FOR_THIS_TURN = re.compile(r"until end of (?:turn|combat)|this (?:turn|combat)")
# With these, the spell may have had other words as it resolved.
_REWORDING = ("overload", "cleave", "epic")
# What these do shows in the stated game itself: in its zones, totals, counters and statuses.
_ONE_SHOTS = (
    *(Move, Destroy, Sacrifice, Discard, Draw, Mill, Scry, Search, Shuffle, Look, RevealUntil, Choose, ChooseWord),
    *(DealDamage, Fight, GainLife, LoseLife, SetLife, PutCounters, RemoveCounters, Tap, Untap, Create, Counter, Copy),
    *(ChangeTargets, CastNow, Attach, RemoveFromCombat, Transform, Act, AddMana, Pay, TakeExtraTurns, EndGame, Modes),
    *(Planeswalk, Investigate, Populate, Amass, Explore, Connive, Learn, Discover, Proliferate, Bolster),
)


class Remnant(NamedTuple):
    clause: Clause
    duration: Duration
    # False: it hung on a choice or a condition.
    is_certain: bool
    # What each earlier step chose or made, by its key.
    made: Mapping[str, Filter] = {}
    # An emblem's ability isn't settled as the emblem is made, but applies to whatever fits (114.4).
    is_of_an_emblem: bool = False


@lru_cache(maxsize=1024)
def remnants(program: Program, *, strict: bool) -> tuple[Remnant, ...]:
    """With `strict`, an unread sentence must have the form of a one-shot instruction to leave nothing; otherwise it
    must merely lack the words that continuous effects are made with. Then too, the stated game shows who controls what.
    """
    made = {step.key: fits for step in walk(program.steps) if isinstance(step, Step) and (fits := _made_by(step))}
    found = (each._replace(made=made) for each in _left_by(program.steps, True, strict))
    return tuple(each for each in found if strict or not isinstance(each.clause.effect, GainControl))


def _made_by(step: Step) -> Filter | None:
    what, zone = getattr(step, "what", None), getattr(step, "to", None)
    if step.makes is not None:
        return all_of(BATTLEFIELD, step.makes)
    if what is None or (isinstance(zone, str) and zone != "battlefield") or isinstance(what, TopCards):
        return None
    return BATTLEFIELD if zone else getattr(what, "among", BATTLEFIELD)


def _left_by(steps: Steps, is_certain: bool, strict: bool) -> Iterator[Remnant]:
    for step in steps:
        match step:
            case Affect(clauses, duration):
                yield from (Remnant(clause, duration or FOR_GOOD, is_certain) for clause in clauses)
            case Regenerate(what):
                yield Remnant(Clause(RegenerationShield(), what), THIS_TURN, is_certain)
            case PhaseOut(what) if strict:
                # A request can't say that a permanent is phased out, so a listed one may be.
                yield Remnant(Clause(Unread(), what), FOR_GOOD, True)
            case Create(_, token) if strict:
                # A stated token may be this one, which has more than its card shows.
                yield from (Remnant(Clause(each, Remembered(step.key)), FOR_GOOD, is_certain) for each in token.changes)
            case GetEmblem(abilities) if strict:
                unplayed = (Clause(Unread(frozenset({Topic.PLAYING}))),)
                clauses = tuple(each for ability in abilities for each in static_clauses(ability) or unplayed)
                yield from (Remnant(each, FOR_GOOD, is_certain, is_of_an_emblem=True) for each in clauses)
            case UnreadStep(text, may_leave, is_one_shot):
                duration = THIS_TURN if _FOR_THIS_TURN.search(text) and "next" not in text else FOR_GOOD
                clauses = may_leave if not strict else () if is_one_shot else (Clause(Unread()),)
                yield from (Remnant(clause, duration, strict) for clause in clauses)
            case Later(when) if when:
                if strict:
                    yield Remnant(Clause(Unread(frozenset({Topic.PLAYING}))), step.duration, True)
            case By(players, inner):
                for each in _left_by(inner, is_certain, strict):
                    is_theirs = isinstance(each.clause.effect, GainControl) and players is not Who.YOU
                    clause = Clause(Unread()) if is_theirs and strict else _said_of(players, step.key, each.clause)
                    yield each._replace(clause=clause)
            case _:
                plain = is_certain and isinstance(step, Sentence | Let | Afterwards)
                within = [inner for name in fields_of(step) for inner in _step_lists(getattr(step, name))]
                for inner in within:
                    yield from _left_by(inner, plain, strict)
                if strict and not (within or hasattr(step, "steps") or isinstance(step, _ONE_SHOTS)):
                    yield Remnant(Clause(Unread()), FOR_GOOD, True)


def _said_of(players: Filter, key: str, clause: Clause) -> Clause:
    return rewritten(clause, lambda part: players if isinstance(part, Remembered) and part.key == key else None)


def counters_put(program: Program) -> Iterator[Remnant]:
    """What its counters do to a size, for where the stated game says nothing of counters."""
    for step in walk(program.steps):
        if isinstance(step, PutCounters) and step.what and any(size := size_given_by(step.kind)):
            yield Remnant(Clause(ModifySize(*size), step.what), FOR_GOOD, False)


def targets_moved(program: Program) -> Iterator[tuple[str, bool]]:
    """The key of each target that it sends to another zone, and whether nothing ordinarily keeps it from going."""
    optional = [step for each in walk(program.steps) if isinstance(each, If | May | Later) for step in walk(each)]
    for step in walk(program.steps, closed=Affect):
        if isinstance(step, Move | Destroy | Sacrifice):
            for target in (each for each in walk(step.what) if is_a_target(each)):
                yield target.key, isinstance(step, Move) and step not in optional


def surely_tapped(program: Program) -> Iterator[Filter]:
    sentences = (each for each in program.steps if isinstance(each, Sentence))
    return (step.what for each in sentences for step in each.steps if isinstance(step, Tap))


def _step_lists(value: object) -> list[Steps]:
    if not isinstance(value, tuple) or not value:
        return []
    return [value] if isinstance(value[0], Step) else [inner for each in value for inner in _step_lists(each)]


@lru_cache(maxsize=1024)
def left_by_entering(replacement: Replacement) -> tuple[Remnant, ...]:
    """What a permanent's own text may have made of it as it entered, besides counters."""
    if not any(each.what is Ref.SELF and "battlefield" in each.to for each in replacement.of):
        return ()
    if any(isinstance(step, EnterAs) for step in walk(replacement.steps)):
        return (Remnant(Clause(Unread()), FOR_GOOD, True),)
    left = _left_by(replacement.steps, True, strict=False)
    return tuple(each._replace(clause=replace(each.clause, subject=Ref.SELF)) for each in left)


def programs_of(face: Face) -> list[tuple[str, Program]]:
    """Each thing that may have resolved: the spell, one of its modes, or one of a permanent's abilities."""
    reading = read_face(face)
    parts = [part for ability in reading.abilities for part in parts_of(ability)]
    if not reading.type_line.is_spell:
        return [each for part in parts if not isinstance(part, SpellText) for each in _with_modes(part)]
    found = [each for part in parts if isinstance(part, SpellText) for each in _with_modes(part)]
    if any(getattr(ability, "name", "") in _REWORDING for ability in reading.abilities):
        return [(text, Program((*program.steps, UnreadStep(text)), program.targeting)) for text, program in found]
    return found


def program_of(ability: object) -> Program | None:
    if isinstance(ability, Activated):
        return ability.activation.value.program
    return ability.does.value if isinstance(ability, Triggered | SpellText) else None


def _with_modes(ability: object) -> list[tuple[str, Program]]:
    if (program := program_of(ability)) is None:
        return []
    modes = program.choice.modes if program.choice else ()
    return [(getattr(ability, "text", ""), program), *((mode.text, mode.program) for mode in modes)]


@lru_cache(maxsize=1024)
def read_effect(text: str, names: tuple[str, ...] = ()) -> Program:
    """A request's own words for an effect, or for an ability on the stack. They may leave out the duration."""
    abilities = read_text(text, names)
    only = program_of(abilities[0]) if len(abilities) == 1 and "this turn" not in text.partition(", ")[0] else None
    return only or read_program(lines_of(text, names), timeless=True)
