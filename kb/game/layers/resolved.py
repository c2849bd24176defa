"""The request's `effects`: spells and abilities that have resolved and still apply (611.2); and who controls what."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from corpus.cards.records import Face
from kb.game.happenings import Lasting
from kb.game.layers.board import board_of
from kb.game.layers.evaluation import Doubt
from kb.game.layers.locking import locked_in
from kb.game.layers.truth import Truth, Unknown
from kb.game.naming import name_of_card
from kb.game.objects import GameObject
from kb.game.records import EMPTY, FrozenMap, Memory
from kb.game.requests.game import StatedEffect
from kb.game.state import Game
from kb.oracle.abilities import Clause, Unread
from kb.oracle.aftermath import Remnant, brings_cards_in, programs_of, read_effect, remnants
from kb.oracle.changes import Change, ChangeTypes, GainControl
from kb.oracle.events import FOR_GOOD, THIS_TURN, UNTIL_YOUR_NEXT_TURN, Duration
from kb.oracle.programs import Program
from kb.oracle.reading import read_face
from kb.oracle.terms import Amount, Ref, Remembered, These, all_of
from kb.oracle.walking import rewritten, walk, with_parts
from kb.rulings.needs import unknown_card
from ontology.messages import Sayable, say

_CREWING = ChangeTypes(types=frozenset({"artifact", "creature"}))
# How often the layers may be worked out anew, for effects that depend on those before them.
_NOTHING = These(frozenset())
_MOST_BOARDS = 40


class Stated(NamedTuple):
    """A request's effect, with each spell, mode or ability that it may be."""

    label: str
    face: Face | None
    options: list[tuple[str, Program]]


def read_stated(game: Game, place: int) -> Stated | Sayable:
    """Or what is needed, where the data lacks its card."""
    stated = game.stated.effects[place]
    if stated.card is None:
        text = stated.text or ""
        named = [face for face in game.derived(_named_faces) if face.name in text]
        face = named[0] if len(named) == 1 else None
        return Stated(f"effect {place + 1}", face, [(text, read_effect(text, (face.name,) if face else ()))])
    match = game.cards.find(stated.card)
    if match.card is None:
        return unknown_card(stated.card, match.candidates, ambiguous=match.ambiguous)
    # A split card's whole name doesn't say which half resolved; a creature's, that its Adventure did.
    whole = match.face == 0 and stated.card.lower() != match.card.faces[0].name.lower()
    faces = match.card.faces if whole else (match.card.faces[match.face],)
    return Stated(name_of_card(stated.card, match), faces[0], [each for face in faces for each in programs_of(face)])


def with_stated_effects(game: Game) -> Game:
    borrowed = [each for each in game.in_zone("battlefield") if each.controller != each.default_controller]
    in_combat = [each for each in game.in_zone("battlefield") if each.attacking or each.blocking]
    if not (game.stated.effects or borrowed or in_combat):
        return game
    reads = [read_stated(game, place) for place in range(len(game.stated.effects))]
    effects = [
        each for place, read in enumerate(reads) if isinstance(read, Stated) for each in _unlocked(game, place, read)
    ]
    game = _with_those_brought_in(game, borrowed, reads)
    given = {
        name
        for each in effects
        if isinstance(each.clause.effect, GainControl)
        for name in game.stated.effects[each.place or 0].targets
    }
    newest = game.clock + len(reads)
    held = [_held(game.objects[each.id], newest) for each in borrowed if each.id not in given]
    lasting = [*filter(None, held), *_crewed(in_combat)]
    board, boards = None, 0
    for effect in effects:
        looks = not isinstance(effect.clause.subject, Remembered | Ref | None)
        if board is None or (looks and boards < _MOST_BOARDS and board.game.lasting != _defining(lasting)):
            board, boards = board_of(game.but(lasting=_defining(lasting))), boards + 1
        elif looks and boards >= _MOST_BOARDS:
            effect = effect.but(sure=Unknown((say("layers-too-many-effects"),)))
        # One that affects nothing listed still lasts, and ends.
        lasting += list(locked_in(board, effect)) or [effect.but(clause=replace(effect.clause, subject=_NOTHING))]
    missing = tuple(read for read in reads if not isinstance(read, Stated))
    game = game.but(lasting=tuple(lasting), missing=game.missing + missing, clock=newest + 1)
    return _with_stated_controllers(game, borrowed, newest)


def _defining(effects: list[Lasting]) -> tuple[Lasting, ...]:
    return tuple(each for each in effects if isinstance(each.clause.effect, Change))


def _held(found: GameObject, timestamp: int) -> Lasting | None:
    """A controller who isn't the default one implies an effect."""
    if found.controller == found.default_controller:
        return None
    clause = Clause(GainControl(), These(frozenset({found.id})))
    return Lasting.of(clause=clause, controller=found.controller, timestamp=timestamp, implied=True)


def _with_stated_controllers(game: Game, borrowed: list[GameObject], newest: int) -> Game:
    """The stated controller stands. An effect that is only implied gives way to one that explains it."""
    if not borrowed:
        return game
    explicit = tuple(
        each for each in game.lasting if not (each.implied and isinstance(each.clause.effect, GainControl))
    )
    game = game.but(lasting=explicit)
    # A borrowed Aura may itself explain who has its host.
    for group in ([each for each in borrowed if each.attached_to], [each for each in borrowed if not each.attached_to]):
        unexplained = (each for each in group if board_of(game)[each.id].controller != each.controller)
        if held := [effect for each in unexplained if (effect := _held(game.objects[each.id], newest))]:
            game = game.but(lasting=(*game.lasting, *held))
    return game


def _with_those_brought_in(game: Game, borrowed: list[GameObject], reads: list[Stated | Sayable]) -> Game:
    """What an effect put onto the battlefield under its controller's control is theirs by default (110.2a)."""
    bringers = [
        (stated.controller, stated.targets)
        for stated, read in zip(game.stated.effects, reads, strict=True)
        if isinstance(read, Stated) and any(brings_cards_in(text) for text, _ in read.options)
    ]
    bringers += [
        (each.controller, (each.attached_to,))
        for each in game.in_zone("battlefield")
        if borrowed and each.attached_to and each.face and brings_cards_in(each.face.text)
    ]
    unsaid = [each for each in borrowed if not game.stated.objects.get(each.id, each).states("default_controller")]
    for player, targets in bringers:
        theirs = [each for each in unsaid if each.controller == player]
        meant = [each for each in theirs if each.id in targets] or (
            theirs if set(targets) <= game.players.keys() else []
        )
        if len(meant) > 1 and set(targets) <= game.players.keys():
            game = game.but(notes=game.notes.updated({"brought in": tuple(each.id for each in meant)}))
        elif meant:
            game = game.with_objects(*(each.but(default_controller=player) for each in meant))
    return game


def _crewed(in_combat: list[GameObject]) -> Iterator[Lasting]:
    """A Vehicle that is in combat has been crewed."""
    for each in in_combat:
        if each.face and any(getattr(ability, "name", "") == "crew" for ability in read_face(each.face).abilities):
            clause = Clause(_CREWING, These(frozenset({each.id})))
            details = {"controller": each.controller, "source": each.id, "timestamp": each.timestamp}
            yield Lasting.of(clause=clause, duration=THIS_TURN, label=each.label, text="Crew", implied=True, **details)


def _named_faces(game: Game) -> set[Face]:
    return {found.face for found in game.in_zone("battlefield") if found.face and found.face.name}


def _unlocked(game: Game, place: int, read: Stated) -> Iterator[Lasting]:
    """It is said to apply still, so of several options it is one that lasts."""
    stated = game.stated.effects[place]
    options = [(text, program, left) for text, program in read.options if (left := remnants(program, strict=True))]
    is_a_permanent = read.face and stated.card and not read_face(read.face).type_line.is_spell
    if not options and read.face and is_a_permanent and not brings_cards_in(read.face.text):
        options = [(read.face.text, Program(), (Remnant(Clause(Unread()), FOR_GOOD, True),))]
    sure: Truth = len(options) == 1 or Unknown((say("layers-which-part-resolved", card=read.label, field="text"),))
    source = _source_of(game, stated, read.face)
    for text, program, left in options:
        memory = _targets(program, stated.targets)
        for remnant in left:
            clause = as_it_resolved(remnant, program, memory, read.label)
            if source is None and not {Ref.SELF, Ref.HOST}.isdisjoint(
                getattr(clause.subject, "parts", (clause.subject,))
            ):
                clause = Clause(Unread())
            yield Lasting.of(
                clause=clause,
                duration=_until_turn_of(stated.until_turn_of) if stated.until_turn_of else remnant.duration,
                controller=stated.controller,
                source=source,
                memory=memory,
                label=read.label,
                text=text,
                timestamp=game.clock + place,
                sure=sure if remnant.is_certain else Unknown((say("layers-what-was-chosen", card=read.label),)),
                place=place,
            )


def _source_of(game: Game, stated: StatedEffect, face: Face | None) -> str | None:
    """Which object `~` is: the only one of that card, or the one that is named as the target."""
    permanents = game.in_zone("battlefield")
    alike = [
        each.id for each in permanents if face is None or (each.face, each.controller) == (face, stated.controller)
    ]
    if face is None or len(alike) > 1:
        alike = [name for name in alike if name in stated.targets]
    return alike[0] if len(alike) == 1 else None


def _until_turn_of(player: str) -> Duration:
    assert UNTIL_YOUR_NEXT_TURN.until is not None
    return Duration(replace(UNTIL_YOUR_NEXT_TURN.until, who=These(frozenset({player}))))


def _targets(program: Program, targets: tuple[str, ...]) -> Memory:
    slots = program.slots()
    if len(slots) == 1 and targets:
        return FrozenMap({slots[0].key: targets})
    if len(slots) == len(targets) and all(slot.most == 1 for slot in slots):
        return FrozenMap({slot.key: (target,) for slot, target in zip(slots, targets, strict=True)})
    return FrozenMap({"some targets": targets}) if targets else EMPTY


def as_it_resolved(remnant: Remnant, program: Program, memory: Memory, label: str) -> Clause:
    """A target that isn't stated may be any that fits, and a number that was counted then isn't known now."""
    slots = {slot.key: slot for slot in (*program.slots(), *program.slots(upgraded=True))}

    def unstated(part: object) -> object:
        if not isinstance(part, Remembered) or part.key in memory or part.key not in {*slots, *remnant.made}:
            return None
        fits = slots[part.key].filter if part.key in slots else remnant.made[part.key]
        among = Remembered("some targets", part.kind) if "some targets" in memory and part.key in slots else None
        return all_of(fits, among, Doubt(Unknown((say("layers-what-it-targeted", card=label, field="targets"),))))

    clause = rewritten(remnant.clause, unstated)
    if isinstance(clause.effect, Change) and any(isinstance(part, Amount) for part in walk(clause.effect)):
        counted = Doubt(Unknown((say("layers-number-as-it-resolved", card=label),)))
        effect = with_parts(clause.effect, lambda part: counted if isinstance(part, Amount) else part)
        clause = replace(clause, effect=effect)
    return clause
