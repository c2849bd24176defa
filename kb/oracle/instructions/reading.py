"""From sentences to a program: targets are marked, each sentence is read, and then pronouns are bound."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from kb.oracle.abilities import Idle
from kb.oracle.casting.targets import OPTIONAL_COST_PAID, Line, mark_targets
from kb.oracle.changes import Change
from kb.oracle.conditions import CONDITIONS
from kb.oracle.events import FOR_GOOD, ON_BATTLEFIELD
from kb.oracle.instructions.antecedents import UnboundError
from kb.oracle.instructions.binding import Scope
from kb.oracle.instructions.continuing import POINTERS, continued
from kb.oracle.instructions.dangling import check_order
from kb.oracle.instructions.entering_as import with_what_it_enters_as
from kb.oracle.instructions.grammars import INSTRUCTIONS, SEQUELS
from kb.oracle.likewise import likewise, repeated_for_others, rounded_each_time
from kb.oracle.partial.instructions import unread_step
from kb.oracle.programs import (
    If,
    Later,
    Mode,
    ModeChoice,
    Modes,
    Program,
    Repeat,
    Sentence,
    Slot,
    Step,
    Steps,
    Targeting,
    UnreadStep,
)
from kb.oracle.quantities import NUMBERS, QUANTITIES
from kb.oracle.quoting import quoted_as_printed
from kb.oracle.replacements import Replacement
from kb.oracle.steps import Affect, DealDamage, PutCounters
from kb.oracle.terms import DONE, ExiledWith, Quantity, Ref, Remembered, That, Unstated, is_pronoun
from kb.oracle.text import normalise, paragraphs, whole_sentences
from kb.oracle.walking import rewritten, walk
from ontology.values import replace

Prepare = Callable[[Scope], object]

_HOW_MANY = r"(one or both|one or more|any number|both|up to \w+|\w+)"
_CHOOSE = re.compile(
    rf"choose {_HOW_MANY}(?P<worth> \{{p\}} worth of modes)?(?: ?—|"
    rf"(?P<repeats>\. you may choose the same mode more than once)|"
    rf"\. if (?P<condition>.+?)(?: as you cast ~)?, (?:you (?P<may>may) )?choose (?P<wider>[a-z ]+?)(?: instead)?)?"
)
_HOW_CHOSEN = re.compile("(?<=^choose one)(?:( at random)| that hasn't been chosen( this turn)?)(?= ?—$)")
_TO_REPEAT = re.compile(r"repeat the following process (\w+) times")


class Bullet(NamedTuple):
    text: str
    lines: tuple[Line, ...]
    cost: str = ""


def lines_of(text: str, names: tuple[str, ...] = ()) -> list[Line]:
    return [
        Line(sentence, normalise(sentence, names), place == 0)
        for paragraph in paragraphs(text)
        for place, sentence in enumerate(whole_sentences(paragraph, names))
    ]


def read_program(
    lines: Sequence[Line], prepare: Prepare | None = None, *, is_spell: bool = False, timeless: bool = False
) -> Program:
    """`prepare` names what the text may point back at from its start: a trigger event, or what paid a cost."""
    bodies = zip(lines, rounded_each_time([line.body for line in lines]), strict=True)
    marked, targeting, slots = mark_targets(
        [line._replace(body=body) for line, body in bodies if body or not line.body]
    )
    scope = Scope(slots, is_spell=is_spell)
    if prepare:
        prepare(scope)
    steps = tuple(_bound(sentence, scope, timeless) for sentence in read_sentences(marked))
    steps = quoted_as_printed(steps, [(line.text, line.body) for line in lines])
    divided = dict(_divisions(steps))

    def final(slot: Slot) -> Slot:
        return replace(_bound_slot(slot.key, scope), divides=divided.get(slot.key))

    steps = rewritten(steps, lambda part: _with_divisions(part, divided)) if divided else steps
    upgraded = targeting.upgraded and tuple(map(final, targeting.upgraded))
    own = {slot.key for slot in (*targeting.slots, *(upgraded or ()))}
    later = {slot.key for step in walk(steps) if isinstance(step, Later) for slot in step.slots}
    if not targeting.unread and (later & own or set(scope.met) - later - own):
        steps = (UnreadStep(" ".join(line.text for line in lines)),)
    return Program(steps, Targeting(tuple(map(final, targeting.slots)), upgraded, targeting.unread))


def read_modal(
    before: Sequence[Line],
    heading: str,
    bullets: Sequence[Bullet],
    after: Sequence[Line] = (),
    prepare: Prepare | None = None,
    *,
    is_spell: bool = False,
) -> Program:
    if (reflexive := _with_reflexive_modes(heading, bullets, prepare)) and not (before or after):
        return reflexive
    modes = tuple(Mode(each.text, read_program(each.lines, prepare, is_spell=is_spell), each.cost) for each in bullets)
    choice = _read_choice(heading, modes)
    first, last = (read_program(lines, prepare, is_spell=is_spell) for lines in (before, after))
    if choice is None or last.targeting != Targeting():
        may_leave = [unread_step(line.text, line.body) for bullet in bullets for line in bullet.lines]
        return Program((UnreadStep(heading, is_one_shot=True), *may_leave), Targeting(unread=heading))
    if heading.startswith("an opponent"):
        first = replace(first, steps=(UnreadStep(heading, is_one_shot=True), *first.steps))
    return Program((*first.steps, Modes(), *last.steps), first.targeting, choice)


def _with_reflexive_modes(heading: str, bullets: Sequence[Bullet], prepare: Prepare | None) -> Program | None:
    """ "You may pay {1}. When you do, choose one —", where no mode points back at what was done (603.12)."""
    deed, _, rest = heading.partition(". when you do, ")
    if not rest or ". " in deed:
        return None
    modes = tuple(
        Mode(each.text, read_program(each.lines, lambda scope: scope.name(Ref.SELF, Ref.SELF)), each.cost)
        for each in bullets
    )
    choice = _read_choice(rest, modes)
    if choice is None or any(isinstance(part, ExiledWith) for part in walk(modes)):
        return None
    first = read_program([Line(deed.capitalize() + ".", deed)], prepare)
    return replace(first, steps=(*first.steps, If(DONE, (Later((), (Modes(),), choice=choice),))))


def read_sentences(lines: Sequence[Line]) -> Steps:
    """Their pronouns are still free."""
    steps: Steps = ()
    for place, (before, line) in enumerate(pairwise((Line("", ""), *lines))):
        if (times := _TO_REPEAT.fullmatch(line.body)) and (count := QUANTITIES.read(times[1])) is not None:
            return (*steps, Sentence(line.text, (Repeat(read_sentences(lines[place + 1 :]), count),)))
        again = repeated_for_others([each.body for each in lines[: place + 1]])
        for body in again or likewise(before.body, line.body):
            steps = _with_sentence(steps, line._replace(body=body))
    return steps


def _with_sentence(steps: Steps, line: Line) -> Steps:
    for revise in SEQUELS.readings(line.body) if steps else ():
        if (revised := revise(steps)) is not None:
            return (*revised, Sentence(line.text, ()))
    if (read := INSTRUCTIONS.read(line.body)) is not None:
        steps, read = with_what_it_enters_as(steps, line.body, read)
        sentence = Sentence(line.text, read)
        if (joined := (*steps, sentence) if line.opens_paragraph else continued(steps, sentence)) is not None:
            return joined
    return (*steps, unread_step(line.text, line.body))


def _bound(sentence: Step, scope: Scope, timeless: bool) -> Step:
    if not isinstance(sentence, Sentence):
        return sentence
    try:
        bound: Step = scope.bind(rewritten(sentence, lambda part: _lasting_for_good(part, timeless)))
        check_order(bound, scope.passed)
    except UnboundError:
        return unread_step(sentence.text, normalise(sentence.text))
    return bound


def _lasting_for_good(step: object, timeless: bool) -> Step | None:
    """With no duration, a change lasts (611.2a). A rule with none is some other kind of sentence."""
    if not isinstance(step, Affect) or step.duration is not None:
        return None
    if not timeless and not all(
        isinstance(each.effect, Change | Idle) or _ends_with_its_object(each.effect) for each in step.clauses
    ):
        raise UnboundError
    return replace(step, duration=FOR_GOOD)


def _ends_with_its_object(effect: object) -> bool:
    """ "If it would leave the battlefield" needs no duration."""
    return isinstance(effect, Replacement) and all(
        is_pronoun(each.what) and each.origin == ON_BATTLEFIELD and not each.to for each in effect.of
    )


def _bound_slot(key: str, scope: Scope) -> Slot:
    """In an unread sentence, what a target's description points back at isn't known."""
    slot = scope.slots[key]
    if key in scope.met and not any(isinstance(part, That) for part in walk((slot.filter, slot.x))):
        return slot
    unsure = Unstated(slot.text)
    parts = getattr(slot.filter, "parts", (slot.filter,))
    doubtful = [part for part in parts if any(is_pronoun(each) or each in POINTERS for each in walk(part))]
    x = unsure if any(is_pronoun(each) or each in POINTERS for each in walk(slot.x)) else slot.x
    return replace(slot, x=x, filter=rewritten(slot.filter, lambda part: unsure if part in doubtful else None))


def _with_divisions(part: object, divided: dict[str, Quantity]) -> Step | None:
    if not isinstance(part, Later):
        return None
    return replace(part, slots=tuple(replace(slot, divides=divided.get(slot.key)) for slot in part.slots))


def _divisions(steps: Steps) -> list[tuple[str, Quantity]]:
    parts = [
        (hit.to, hit.amount) for step in walk(steps) if isinstance(step, DealDamage) for hit in step.hits if hit.divided
    ]
    parts += [
        (step.what, step.amount) for step in walk(steps) if isinstance(step, PutCounters) and step.divided and step.what
    ]
    return [(to.key, amount) for to, amount in parts if isinstance(to, Remembered)]


def _read_choice(heading: str, modes: tuple[Mode, ...]) -> ModeChoice | None:
    heading = {"spree": "choose one or more", "tiered": "choose one"}.get(heading, heading)
    if how := _HOW_CHOSEN.search(heading):
        choice = _read_choice(heading.replace(how[0], ""), modes)
        return choice and replace(
            choice, at_random=bool(how[1]), fresh="" if how[1] else "this turn" if how[2] else "ever"
        )
    found = _CHOOSE.fullmatch(heading.replace("an opponent chooses", "choose"))
    if found is None or (counts := _counts(found[1], len(modes))) is None:
        return None
    choice = ModeChoice(modes, counts, bool(found["repeats"]), bool(found["worth"]))
    if not found["condition"]:
        return choice
    if (instead := _counts(found["wider"], len(modes))) is None:
        return None
    if found["may"]:
        instead = range(counts.start, instead.stop)
    if re.fullmatch(OPTIONAL_COST_PAID, found["condition"]):
        return replace(choice, instead=instead)
    condition = CONDITIONS.read(found["condition"]) or Unstated(found["condition"])
    return replace(choice, instead=instead, condition=condition)


def _counts(words: str, modes: int) -> range | None:
    named = {"one or both": (1, 2), "one or more": (1, modes), "any number": (0, modes), "both": (2, 2)}
    if words in named:
        return range(named[words][0], named[words][1] + 1)
    number = NUMBERS.read(words.removeprefix("up to "))
    return None if number is None else range(0 if words.startswith("up to") else number, number + 1)
