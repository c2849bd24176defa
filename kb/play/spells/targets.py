"""Targets are checked again as a spell or ability resolves."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice

from corpus.errors import BadInputError
from kb.game.layers import View, board_of, grounds_of_term
from kb.game.state import GameObject
from kb.game.table.ranges import range_grounds
from kb.legality.casting.target_fit import splits_of
from kb.legality.casting.targetability import Aim, barriers
from kb.oracle.abilities import Topic
from kb.oracle.effects.instruction_terms import Chosen
from kb.play.card_text import Asking, certain, must_be_read
from kb.play.course import Course
from kb.rulings.findings import Finding, Findings, Status, assumed, holds, supports, undecided
from kb.rulings.registry import predicate
from kb.rulings.words import Words


@dataclass(slots=True)
class Resolving:
    spell: GameObject
    # The object that `~` names: the spell, or an ability's source.
    source: str
    view: View
    # By the place of each "target" in the text: those chosen, and those of them that are still legal.
    chosen: dict[int, tuple[str, ...]] = field(default_factory=dict)
    legal: dict[int, tuple[str, ...]] = field(default_factory=dict)
    fails: bool = False


@predicate("608.2b", "801.4")
def targets_are_checked_again(course: Course, resolving: Resolving, places: Sequence[Chosen]) -> Findings:
    spell = resolving.spell
    splits = list(islice(splits_of(spell.targets, [(each.least, each.most) for each in places]), 2))
    if len(splits) != 1 or (places and not spell.states("targets")):
        resolving.fails = True
        yield undecided(
            Words(
                f"The `targets` of {spell.label}: all that its text asks for, in that order, and no others.",
                f"Цели (`targets`) «{spell.label}»: все, которых требует текст, в том же порядке и без лишних.",
            )
        )
        return
    if not spell.targets:
        return
    yield from must_be_read(course, Topic.TARGET, about=spell.targets)
    for place, targets in zip(places, splits[0], strict=True):
        if len(set(targets)) < len(targets):
            message = "one use of the word “target” can't have the same target twice"
            raise BadInputError(message, field=f"game.objects.{spell.id}.targets")
        legal = []
        for target in targets:
            if (yield from _is_legal(course, resolving, place, target)):
                legal.append(target)
        resolving.chosen[place.place], resolving.legal[place.place] = targets, tuple(legal)
    if not any(resolving.legal.values()):
        resolving.fails = True
        yield holds(
            Words(
                f"No target of {spell.label} is legal any more, so it does nothing at all.",
                f"У «{spell.label}» не осталось легальных целей, поэтому эффекта нет вовсе.",
            )
        )


def _is_legal(course: Course, resolving: Resolving, place: Chosen, target: str) -> Asking[bool]:
    game, spell = course.game, resolving.spell
    board, label = board_of(game), game.label(target)
    rule = "608.2b"
    grounds: list[Finding] = []
    if target in game.players and game.table.has_left(target):
        is_legal = False
    elif not board.reaches(resolving.view, target):
        is_legal, rule, grounds = False, "801.4", range_grounds(game, spell.controller, target)
    elif is_legal := (yield from certain(board.matches(place.fits, target, resolving.view))):
        found = barriers(game, Aim(spell.controller, resolving.source, spell.kind != "ability", spell.x), target)
        yield from (each for each in found if each.status is Status.UNDECIDED)
        grounds = [_as_a_ground(each) for each in found if each.status is Status.VIOLATED]
        is_legal = not grounds
    else:
        grounds = grounds_of_term(game, place.fits, target)
    if is_legal:
        yield supports(Words(f"{label} is still a legal target.", f"«{label}» — по-прежнему легальная цель."))
        if target in game.objects:
            yield assumed(
                Words(
                    f"{label} hasn't changed zones since it was targeted.",
                    f"Объект «{label}» не менял зону с тех пор, как стал целью.",
                )
            )
    else:
        because = Words(f"{label} is now an illegal target.", f"«{label}» — теперь нелегальная цель.")
        yield holds(because, rule=rule, given=grounds)
    return is_legal


def _as_a_ground(barrier: Finding) -> Finding:
    """What would have made the casting illegal here only explains why the target is."""
    return Finding(Status.SUPPORTS, barrier.because, barrier.rule, given=barrier.given, predicate=barrier.predicate)
