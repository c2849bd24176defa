"""How a penalty is arrived at. Each finding that holds has the penalty so far as its subject."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, cast

from corpus.policy.records import Penalty
from kb.policy.infractions import INFRACTIONS, JAR_INTRODUCTION, SEVERITY, Fact, Handling, Infraction, Rel
from kb.rulings.findings import Finding, Findings, Status, holds, supports
from kb.rulings.registry import predicate
from kb.rulings.trace import Trace
from ontology.messages import Sayable, say

_NEVER_UPGRADED = "IPG 2.6"


class Earlier(NamedTuple):
    infraction: str
    # None where the request doesn't say.
    penalty: Penalty | None = None


@dataclass(frozen=True, slots=True)
class Call:
    """One infraction by one player."""

    infraction: Infraction
    name: Sayable
    rel: Rel
    earlier: Sequence[Earlier]
    facts: Mapping[str, bool]

    @property
    def handling(self) -> Handling:
        return self.infraction.at(self.rel)

    @property
    def repeats(self) -> list[Earlier]:
        return [each for each in self.earlier if each.infraction == self.infraction.id and each.penalty != "none"]

    @property
    def earlier_warnings(self) -> int:
        """One whose penalty isn't stated got the usual one, or for a Missed Trigger the only one that there is."""
        usual = "warning" if self.handling.penalty == "none" else self.handling.penalty
        return sum((each.penalty or usual) == "warning" for each in self.repeats)

    def is_so(self, fact: Fact) -> bool:
        return self.facts.get(fact.id, False) and (fact.undoes is None or self.facts.get(fact.undoes, False))


def named(penalty: Penalty) -> Sayable:
    return say(f"penalty-is-{penalty.replace('_', '-')}")


def penalty_of(trace: Trace) -> Penalty:
    return cast("Penalty", [each for each in trace.findings if each.status is Status.HOLDS][-1].subject)


def decide(call: Call) -> Trace:
    """Each step that changes the penalty overrides those before it."""
    base = regular_rel_teaches_or_removes if call.rel == "regular" else infraction_has_its_base_penalty
    trace = Trace(base(call))
    repeats = () if call.rel == "regular" else _REPEATS
    for step in (stated_fact_changes_the_penalty, *repeats):
        for finding in step(call, penalty_of(trace)):
            if finding.status is Status.HOLDS:
                trace.overridden.update(each for each in trace.findings if each.status is Status.HOLDS)
            trace.findings.append(finding)
    return trace


_JAR_SECTIONS = dict.fromkeys([JAR_INTRODUCTION, *(each.jar.section for each in INFRACTIONS.values())])
_FACT_SECTIONS = dict.fromkeys(
    section
    for infraction in INFRACTIONS.values()
    for handling in (infraction.ipg, infraction.jar)
    for fact in handling.facts
    for section in (fact.section or handling.section, fact.becomes)
    if section
)


@predicate(*INFRACTIONS)
def infraction_has_its_base_penalty(call: Call) -> Findings:
    penalty = call.handling.penalty
    yield holds(say("penalty-base", name=call.name, penalty=named(penalty)), rule=call.infraction.id, subject=penalty)


@predicate(*_JAR_SECTIONS)
def regular_rel_teaches_or_removes(call: Call) -> Findings:
    yield supports(say("penalty-regular-has-no-ipg"))
    is_taught = call.handling.penalty == "none"
    because = say("penalty-regular-taught" if is_taught else "penalty-regular-serious", name=call.name)
    yield holds(because, rule=call.handling.section, subject=call.handling.penalty)


@predicate(*_FACT_SECTIONS)
def stated_fact_changes_the_penalty(call: Call, penalty: Penalty) -> Findings:
    """The heaviest upgrade applies; with none, the mildest downgrade."""
    undoing = [fact for fact in call.handling.facts if fact.undoes and call.is_so(fact)]
    idle = {name for fact in undoing for name in (fact.id, fact.undoes)}
    stated = [fact for fact in call.handling.facts if call.is_so(fact) and fact.id not in idle]
    stated.sort(key=lambda fact: SEVERITY.index(fact.penalty))
    upgrades = [fact for fact in stated if SEVERITY.index(fact.penalty) > SEVERITY.index(penalty)]
    for fact in upgrades[-1:] or stated[:1] or undoing:
        yield _because_of(fact, call)
        if fact.becomes:
            yield holds(
                say("penalty-other-infraction", penalty=named(fact.penalty)), rule=fact.becomes, subject=fact.penalty
            )


def _because_of(fact: Fact, call: Call) -> Finding:
    because = say("penalty-by-fact", question=fact.question, penalty=named(fact.penalty))
    state = supports if fact.becomes else holds
    return state(because, rule=fact.section or call.handling.section, subject=fact.penalty)


@predicate("IPG 2")
def third_warning_for_a_game_play_error_is_a_game_loss(call: Call, penalty: Penalty) -> Findings:
    if not (call.infraction.id.startswith("IPG 2.") and call.earlier and penalty == "warning"):
        return
    if call.infraction.id == _NEVER_UPGRADED:
        yield supports(say("penalty-never-upgraded"))
    else:
        yield _counted(call, upgraded_from=3)


@predicate("IPG 3")
def second_warning_for_a_tournament_error_is_a_game_loss(call: Call, penalty: Penalty) -> Findings:
    if call.infraction.id.startswith("IPG 3.") and call.earlier:
        yield _counted(call, upgraded_from=2) if penalty == "warning" else supports(say("penalty-only-warnings-add-up"))


def _counted(call: Call, upgraded_from: int) -> Finding:
    count = call.earlier_warnings + 1
    if count < upgraded_from:
        return supports(say("penalty-not-yet-upgraded", count=count, limit=upgraded_from))
    return holds(say("penalty-upgraded", count=count, limit=upgraded_from), subject="game_loss")


@predicate("IPG 4.1")
def further_minor_unsporting_conduct_is_a_game_loss(call: Call, _penalty: Penalty) -> Findings:
    if call.infraction.id == "IPG 4.1" and call.repeats:
        yield holds(say("penalty-repeated", penalty=named("game_loss")), subject="game_loss")


@predicate("IPG 4.2")
def repeated_major_unsporting_conduct_disqualifies(call: Call, penalty: Penalty) -> Findings:
    if call.infraction.id == "IPG 4.2" and call.repeats and penalty != "disqualification":
        yield holds(say("penalty-repeated", penalty=named("disqualification")), subject="disqualification")


_REPEATS = (
    third_warning_for_a_game_play_error_is_a_game_loss,
    second_warning_for_a_tournament_error_is_a_game_loss,
    further_minor_unsporting_conduct_is_a_game_loss,
    repeated_major_unsporting_conduct_disqualifies,
)
PREDICATES = (
    infraction_has_its_base_penalty,
    regular_rel_teaches_or_removes,
    stated_fact_changes_the_penalty,
    *_REPEATS,
)
