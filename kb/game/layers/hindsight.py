"""What a stated game doesn't show of how a spell or an ability resolved."""

from collections.abc import Iterator

from kb.game.happenings import Lasting
from kb.game.layers.evaluation import Doubt, Situation
from kb.game.layers.locking import locked_in
from kb.game.layers.truth import Unknown
from kb.game.records import EMPTY, FrozenMap, Memory
from kb.oracle.abilities import Clause
from kb.oracle.aftermath import Remnant
from kb.oracle.changes import Change
from kb.oracle.programs import Pick, Program, Step
from kb.oracle.replacements import Replacement
from kb.oracle.terms import (
    ALWAYS,
    BATTLEFIELD,
    AllOf,
    Amount,
    Arithmetic,
    Count,
    Filter,
    InZone,
    Related,
    Remembered,
    State,
    These,
    all_of,
)
from kb.oracle.walking import rewritten, walk, with_parts
from kb.oracle.watching.triggers import TRIGGER_KEY
from ontology.messages import say
from ontology.values import replace

_SOME_TARGETS = "some targets"
_IN_COMBAT = (State.ATTACKING, State.BLOCKING, State.BLOCKED)


def memory_of(program: Program, targets: tuple[str, ...]) -> Memory:
    slots = program.slots()
    if len(slots) == 1 and targets:
        return FrozenMap({slots[0].key: targets})
    given, rest = slots[: len(targets)], slots[len(targets) :]
    if targets and len(given) == len(targets) and all(slot.most == 1 for slot in given):
        # Targets are stated in the order of the text, so those that are left out come last.
        firsts = {slot.key: (target,) for slot, target in zip(given, targets, strict=True)}
        if all(slot.least for slot in given) or not rest:
            return FrozenMap(firsts | {slot.key: () for slot in rest if not slot.least})
    return FrozenMap({_SOME_TARGETS: targets}) if targets else EMPTY


def as_it_resolved(
    remnant: Remnant, program: Program, memory: Memory, label: str, *, in_combat: bool = False
) -> Clause:
    """What it acted on may be any that fits, unless that is stated, and a number that was counted then isn't known now.

    With `in_combat` it resolved in the stated combat, whose attackers and blockers can still be counted.
    """
    slots = {slot.key: slot for slot in (*program.slots(), *program.slots(upgraded=True))}
    earlier = {step.key for step in walk(program.steps) if isinstance(step, Step)}
    earlier -= {part.key for part in walk(remnant.clause) if isinstance(part, Step | Replacement)}
    doubt, untold = (
        Doubt(Unknown((say(code, card=label, field="targets"),)))
        for code in ("layers-what-it-acted-on", "layers-what-it-targeted")
    )

    def unstated(part: object) -> object:
        if isinstance(part, Pick) and part is remnant.clause.subject:
            return all_of(rewritten(part.among, unstated), doubt)
        if not isinstance(part, Remembered) or part.key in memory:
            return None
        among = Remembered(_SOME_TARGETS, part.kind) if _SOME_TARGETS in memory else None
        if part.key in slots:
            return all_of(_wherever_now(slots[part.key].filter), among, untold)
        key = part.key.partition(".")[0]
        if key not in earlier and (key not in (TRIGGER_KEY, "cost") or TRIGGER_KEY + ".subject" in memory):
            return None
        if part.kind == "number":
            return doubt
        # A text with no targets has them stated for what it acted on.
        return (
            among
            if among and not slots and key in earlier
            else all_of(_wherever_now(remnant.made.get(key, ALWAYS)), doubt)
        )

    def counted(part: object) -> object:
        if not isinstance(part, Amount) or (in_combat and _counts_only_the_combat(part)):
            return part
        return Doubt(Unknown((say("layers-number-as-it-resolved", card=label),)))

    clause = rewritten(remnant.clause, unstated)
    if isinstance(clause.effect, Change) and not remnant.is_of_an_emblem:
        return replace(clause, effect=with_parts(clause.effect, counted))
    return clause


def once_combat_is_over(clause: Clause, label: str) -> Clause:
    """Any creature may have been attacking or blocking as it resolved."""
    doubt = Doubt(Unknown((say("layers-what-it-acted-on", card=label, field="targets"),)))
    return replace(clause, subject=rewritten(clause.subject, lambda part: doubt if part in _IN_COMBAT else None))


def _wherever_now(term: Filter) -> Filter:
    """A card that it may let a player cast is on the stack by the time that this is asked."""
    if isinstance(term, InZone) and term != BATTLEFIELD:
        return ALWAYS
    return AllOf(tuple(map(_wherever_now, term.parts))) if isinstance(term, AllOf) else term


def _counts_only_the_combat(amount: object) -> bool:
    if isinstance(amount, Arithmetic):
        return _counts_only_the_combat(amount.left) and _counts_only_the_combat(amount.right)
    if not isinstance(amount, Count):
        return isinstance(amount, int)
    parts = amount.of.parts if isinstance(amount.of, AllOf) else (amount.of,)
    return any(part is State.ATTACKING or (isinstance(part, Related) and part.how == "blocking") for part in parts)


def where_no_counters_are_stated(situation: Situation, effect: Lasting) -> Iterator[Lasting]:
    """Counters that an effect would have put on are in doubt, unless the request says what each object has."""
    for each in locked_in(situation, effect):
        assert isinstance(each.clause.subject, These)
        objects = (situation.game.objects.get(name) for name in each.clause.subject.names)
        if names := frozenset(found.id for found in objects if found and not found.states("counters")):
            doubt = Unknown((say("stated-which-counters", card=situation.label(min(names)), field="counters"),))
            yield each.but(clause=replace(each.clause, subject=These(names)), sure=doubt)
