"""What X is in a triggered ability that doesn't say (107.3e-f)."""

from collections.abc import Callable

from kb.oracle.casting.costs import asks_for_x
from kb.oracle.events import EventPattern, Kind
from kb.oracle.programs import Let, May, Pick, Program, Sentence, Slot, Step
from kb.oracle.steps import Pay
from kb.oracle.terms import AllOf, Count, Ref, Remembered, Stat, Variable, all_of
from kb.oracle.walking import rewritten, walk
from ontology.values import replace

# As it enters, is cast, is turned face up or becomes monstrous, its own X is meant.
_GIVE_AN_X = (Kind.MOVE, Kind.CAST, Kind.TURN_FACE_UP, Kind.ACTION)


def with_x_settled(program: Program, when: tuple[EventPattern, ...], key: str) -> Program:
    parts = list(walk(rewritten(program, lambda part: replace(part, x=0) if isinstance(part, Slot) else None)))
    if Variable.X not in parts or any(isinstance(part, Let) for part in parts):
        return program
    if any(getattr(part, "stat", "") == "{x} symbols" for part in walk(when)):
        return _with_the_x_of(Remembered(f"{key}.other"), program)
    if all(each.kind is Kind.ACTIVATE and each.what is Ref.SELF for each in when):
        return _with_the_x_of(Remembered(f"{key}.by"), program)
    if any(isinstance(part, Pay) and asks_for_x(part) for part in parts):
        return _with_x_paid_later(program)
    has_one = any(each.kind in _GIVE_AN_X for each in when) or any(isinstance(part, Pay) for part in parts)
    return program if has_one else _with_x_chosen(program)


def _with_the_x_of(other: Remembered, program: Program) -> Program:
    x = Stat("x", other)
    slots = tuple(
        replace(slot, x=x) if Variable.X in walk(replace(slot, x=0)) else slot for slot in program.targeting.slots
    )
    return replace(program, steps=(Let(program.steps, x),), targeting=replace(program.targeting, slots=slots))


def _with_x_chosen(program: Program) -> Program:
    """In "you may tap X untapped Elves", the player takes any number, and that is X."""
    match program.steps:
        case [Sentence(steps=[May(steps=[Step() as step])]) as first, *rest]:
            pick = getattr(step, "what", None)
            if isinstance(pick, Pick) and pick.least is Variable.X:
                freely = rewritten(first, lambda part: replace(pick, least=0, most=None) if part is pick else None)
                return replace(program, steps=(freely, Let(tuple(rest), Count(Remembered(step.key)))))
    return program


def _with_x_paid_later(program: Program) -> Program:
    """The target is chosen before X is, so "with mana value X" is only asked as the ability resolves."""
    for slot in program.targeting.slots:
        parts = slot.filter.parts if isinstance(slot.filter, AllOf) else ()
        if later := [part for part in parts if Variable.X in walk(part)]:
            free = replace(slot, filter=all_of(*(part for part in parts if part not in later)))
            target = Remembered(slot.key)
            steps = rewritten(program.steps, _swapping(target, all_of(target, *later)))
            program = replace(program, steps=steps, targeting=rewritten(program.targeting, _swapping(slot, free)))
    return program


def _swapping(old: object, new: object) -> Callable[[object], object]:
    return lambda part: new if part == old else None
