"""The request's `effects`: spells and abilities that have resolved and still apply (611.2)."""

from collections.abc import Callable, Iterator

from kb.game.happenings import Lasting
from kb.game.layers.board import board_of
from kb.game.layers.borrowed import held_by_its_controller, with_stated_controllers, with_those_brought_in
from kb.game.layers.evaluation import Situation
from kb.game.layers.hindsight import as_it_resolved, memory_of, once_combat_is_over, where_no_counters_are_stated
from kb.game.layers.locking import locked_in
from kb.game.layers.one_shots import with_objects_renewed, with_what_they_tapped
from kb.game.layers.stated_effects import Option, Stated, lasting_options, read_stated, source_of
from kb.game.layers.truth import Truth, Unknown
from kb.game.objects import GameObject
from kb.game.state import Game
from kb.oracle.abilities import Clause, Unread
from kb.oracle.aftermath import Remnant, counters_put
from kb.oracle.bringing_in import bringing_of
from kb.oracle.changes import Change, ChangeTypes, GainControl
from kb.oracle.events import FOR_GOOD, THIS_TURN, UNTIL_YOUR_NEXT_TURN, Duration
from kb.oracle.programs import Program
from kb.oracle.reading import read_face
from kb.oracle.steps import ChooseWord
from kb.oracle.terms import Ref, Remembered, These
from kb.oracle.walking import walk
from ontology.messages import say
from ontology.values import replace

_CREWING = ChangeTypes(types=frozenset({"artifact", "creature"}))
_NOTHING = These(frozenset())
# How often the layers may be worked out anew, for effects that depend on those before them.
_MOST_BOARDS = 40
_AFTER_COMBAT = ("second_main", "end", "cleanup")
Settling = Callable[[Situation, Lasting], Iterator[Lasting]]


def with_stated_effects(game: Game) -> Game:
    borrowed = [each for each in game.in_zone("battlefield") if each.controller != each.default_controller]
    in_combat = [each for each in game.in_zone("battlefield") if each.attacking or each.blocking]
    if not (game.stated.effects or borrowed or in_combat):
        return game
    reads = [read_stated(game, place) for place in range(len(game.stated.effects))]
    effects = [
        each for place, read in enumerate(reads) if isinstance(read, Stated) for each in _unlocked(game, place, read)
    ]
    given = {
        name
        for each, _ in effects
        if isinstance(each.clause.effect, GainControl)
        for name in game.stated.effects[each.place or 0].targets
    }
    game = with_those_brought_in(game, borrowed, reads, given)
    newest = game.clock + len(reads)
    held = [held_by_its_controller(game.objects[each.id], newest) for each in borrowed if each.id not in given]
    animated = {each.source for each, _ in effects if each.clause.effect == _CREWING and each.sure is True}
    lasting = [*filter(None, held), *_crewed([each for each in in_combat if each.id not in animated])]
    board, boards = None, 0
    for effect, settle in effects:
        looks = not isinstance(effect.clause.subject, Remembered | Ref | None)
        if board is None or (looks and boards < _MOST_BOARDS and board.game.lasting != _defining(lasting)):
            board, boards = board_of(game.but(lasting=_defining(lasting))), boards + 1
        elif looks and boards >= _MOST_BOARDS:
            effect = effect.but(sure=Unknown((say("layers-too-many-effects"),)))
        # One that affects nothing listed still lasts, and ends.
        lasting += list(settle(board, effect)) or [effect.but(clause=replace(effect.clause, subject=_NOTHING))]
    missing = tuple(read for read in reads if not isinstance(read, Stated))
    game = game.but(
        lasting=(*lasting, *game.lasting),
        missing=game.missing + missing,
        clock=newest + 1,
    )
    game = with_what_they_tapped(with_objects_renewed(game, reads), reads)
    return with_stated_controllers(game, borrowed, newest)


def _defining(effects: list[Lasting]) -> tuple[Lasting, ...]:
    return tuple(each for each in effects if isinstance(each.clause.effect, Change))


def _crewed(in_combat: list[GameObject]) -> Iterator[Lasting]:
    """A Vehicle that is in combat has been crewed."""
    for each in in_combat:
        if each.face and any(getattr(ability, "name", "") == "crew" for ability in read_face(each.face).abilities):
            clause = Clause(_CREWING, These(frozenset({each.id})))
            details = {"controller": each.controller, "source": each.id, "timestamp": each.timestamp}
            yield Lasting.of(clause=clause, duration=THIS_TURN, label=each.label, text="Crew", implied=True, **details)


def _unlocked(game: Game, place: int, read: Stated) -> Iterator[tuple[Lasting, Settling]]:
    stated = game.stated.effects[place]
    source = source_of(game, stated, read.face)
    options = lasting_options(game, stated, read, source)
    if not options and read.is_a_spell:
        options = [Option(text, program, ()) for text, program in read.options if any(counters_put(program))]
    elif not options and read.face and stated.card and not any(bringing_of(program) for _, program in read.options):
        options = [Option(read.face.text, Program(), (Remnant(Clause(Unread()), FOR_GOOD, True),))]
    which = Unknown((say("layers-which-part-resolved", card=read.label, field="text"),))
    for text, program, left, is_unlikely in options:
        sure: Truth = (not is_unlikely and sum(not each.is_unlikely for each in options) == 1) or which
        memory = memory_of(program, stated.targets)
        if source is None:
            # With no source to state it on, what was chosen is unknown.
            memory = memory.updated(
                {f"chosen {each.kind}": () for each in walk(program.steps) if isinstance(each, ChooseWord)}
            )
        for remnant in (*left, *counters_put(program)):
            clause = as_it_resolved(remnant, program, memory, read.label)
            if game.step in _AFTER_COMBAT and isinstance(clause.effect, Change) and not remnant.is_of_an_emblem:
                clause = once_combat_is_over(clause, read.label)
            if source is None and not {Ref.SELF, Ref.HOST}.isdisjoint(
                getattr(clause.subject, "parts", (clause.subject,))
            ):
                if remnant not in left:
                    continue
                clause = Clause(Unread())
            effect = Lasting.of(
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
            yield (
                effect,
                (
                    where_no_counters_are_stated
                    if remnant not in left
                    else _unsettled
                    if remnant.is_of_an_emblem
                    else locked_in
                ),
            )


def _unsettled(_: Situation, effect: Lasting) -> Iterator[Lasting]:
    yield effect


def _until_turn_of(player: str) -> Duration:
    assert UNTIL_YOUR_NEXT_TURN.until is not None
    return Duration(replace(UNTIL_YOUR_NEXT_TURN.until, who=These(frozenset({player}))))
