"""What the one-shot parts of stated effects did, where the request doesn't say so itself."""

from collections.abc import Iterator

from kb.game.happenings import Lasting
from kb.game.layers.board import board_of
from kb.game.layers.evaluation import View
from kb.game.layers.hindsight import memory_of
from kb.game.layers.stated_effects import Stated
from kb.game.layers.truth import Truth, Unknown, both
from kb.game.requests.game import StatedEffect
from kb.game.state import Game
from kb.oracle.aftermath import remnants, surely_tapped, targets_moved
from kb.oracle.steps import Create
from kb.oracle.terms import Remembered, These
from kb.oracle.walking import walk
from ontology.messages import Sayable, say
from ontology.values import replace


def with_objects_renewed(game: Game, reads: list[Stated | Sayable]) -> Game:
    """What a later effect moved or made is a new object, which earlier effects and targets aren't about (400.7)."""
    lasting, missing = list(game.lasting), list(game.missing)
    for place, (stated, read) in enumerate(zip(game.stated.effects, reads, strict=True)):
        if not isinstance(read, Stated):
            continue
        for names, is_new in _new_objects(game, stated, read):
            lasting = [kept for each in lasting for kept in _without(each, names, is_new, place)]
            if is_new is True and any(names.intersection(each.targets) for each in game.in_zone("stack")):
                missing.append(say("layers-whether-targeted-before", card=read.label))
    return game.but(lasting=tuple(lasting), missing=tuple(missing))


def _new_objects(game: Game, stated: StatedEffect, read: Stated) -> Iterator[tuple[frozenset[str], Truth]]:
    doubt = Unknown((say("layers-whether-it-left", card=read.label),))
    for _, program in read.options:
        memory = memory_of(program, stated.targets)
        for key, is_certain in targets_moved(program) if stated.targets else ():
            names = moved if isinstance(moved := memory.get(key), tuple) else stated.targets
            yield frozenset(names), (is_certain and key in memory and len(read.options) == 1) or doubt
        if read.is_a_spell and any(isinstance(step, Create) for step in walk(program.steps)):
            tokens = (
                each.id for each in game.in_zone("battlefield") if each.token and each.controller == stated.controller
            )
            yield frozenset(tokens), Unknown((say("layers-what-it-acted-on", card=read.label, field="targets"),))


def _without(effect: Lasting, names: frozenset[str], have_left: Truth, place: int) -> Iterator[Lasting]:
    subject = effect.clause.subject
    is_earlier = effect.place is not None and effect.place < place
    if is_earlier and isinstance(subject, Remembered) and isinstance(kept := effect.memory.get(subject.key), tuple):
        subject = These(frozenset(kept))
    if not (is_earlier and isinstance(subject, These) and subject.names & names):
        yield effect
        return
    yield effect.but(clause=replace(effect.clause, subject=These(subject.names - names)))
    if have_left is not True:
        clause = replace(effect.clause, subject=These(subject.names & names))
        yield effect.but(clause=clause, sure=both(effect.sure, have_left))


def with_what_they_tapped(game: Game, reads: list[Stated | Sayable]) -> Game:
    """What an effect tapped is still tapped while that effect applies."""
    for stated, read in zip(game.stated.effects, reads, strict=True):
        if not isinstance(read, Stated) or len(read.options) != 1:
            continue
        ((_, program),) = read.options
        view = View(stated.controller, memory=memory_of(program, stated.targets))
        for what in surely_tapped(program) if remnants(program, strict=True) else ():
            fitting = (
                game.objects.get(name) for name, fits in board_of(game).select(what, view).items() if fits is True
            )
            unsaid = [
                each for each in fitting if each and not (each.states("tapped") or each.attacking or each.blocking)
            ]
            game = game.with_objects(*(each.but(tapped=True) for each in unsaid))
    return game
