"""From all that happened to what a judge would say of the thing asked."""

from collections.abc import Collection, Sequence

from typing_extensions import TypedDict

from kb.game.objects import OURS, origin_of
from kb.play.play import Told
from kb.play.stories.recounting import frames_it, is_near_miss, is_procedure, weight_in_a_chain
from kb.rulings.chain import quoted_for, with_grounds
from kb.rulings.findings import Finding, Status, Weight
from kb.rulings.ruling import Rulebook
from ontology.messages import Speech
from ontology.values import replace

_MOST_STEPS = 24
_SHORT_STORY = 80
_MOST_LINES = 1000


class Source(TypedDict):
    object: str | None
    card: str
    sentence: str


class Line(TypedDict):
    """Something that happened. `source` is the object and the card sentence that did it; null where a rule did."""

    turn: int
    step: str
    what: str
    rules: list[str]
    source: Source | None


def timeline(told: Sequence[Told], rulebook: Rulebook, speech: Speech) -> list[Line]:
    lines: list[Line] = []
    happened = [each for each in told if each.finding.status is Status.HOLDS and each.step]
    for each in happened[:_MOST_LINES]:
        rules = dict.fromkeys(
            rulebook.cite(ground.rule).number for ground in reversed(with_grounds(each.finding)) if ground.rule
        )
        source: Source | None = None
        if each.source:
            name, label, sentence = each.source
            source = {
                "object": None if name.startswith(OURS) else origin_of(name) or None,
                "card": label.english,
                "sentence": sentence,
            }
        lines.append(
            {
                "turn": each.turn,
                "step": each.step,
                "what": speech(each.finding.because),
                "rules": list(rules),
                "source": source,
            }
        )
    return lines


def bearing_on(told: Sequence[Told], subjects: Collection[str], players: Collection[str]) -> list[Finding]:
    """Going backwards, a line counts if it concerns what was asked, or the cause of a line that counts.

    Only the deciding findings still hold; the others support them.
    """
    wanted, nearness = set(subjects), dict[Finding, int]()
    for each in reversed(told):
        is_direct = not subjects or not set(each.about).isdisjoint(subjects)
        if is_direct or not wanted.isdisjoint(each.about):
            nearness[each.finding] = int(is_direct)
            if each.finding.weight > Weight.ROUTINE or each.source:
                wanted.update(
                    name
                    for name in (*each.about, origin_of(each.source[0]) if each.source else "")
                    if name and name not in players
                )
    notable = [
        each
        for each, is_direct in nearness.items()
        if is_direct or each.weight > Weight.ROUTINE or each.status is Status.SUPPORTS
    ]
    if len(told) <= _SHORT_STORY:
        # In a short story, whatever needed weighing is there because it was asked about.
        weighed = {
            each.finding
            for each in told
            if each.finding.weight > Weight.BASIC or each.finding.status is Status.SUPPORTS
        }
        notable = list(
            dict.fromkeys(each.finding for each in reversed(told) if each.finding in weighed or each.finding in notable)
        )
    notable = notable or [each.finding for each in reversed(told)]
    ranked = sorted(
        notable,
        key=lambda each: (
            -max(each.weight, Weight.BASIC if each.status is Status.SUPPORTS else 0),
            -nearness.get(each, 0),
        ),
    )
    shown = set(ranked[:_MOST_STEPS])
    deciding = quoted_of([each for each in ranked if each in nearness] or ranked)
    return with_only_holding([each for each in reversed(notable) if each in shown], deciding)


def quoted_of(findings: Sequence[Finding]) -> list[Finding]:
    """The one or two that a judge would quote. It is the procedure only where there is no more to say."""
    candidates = {
        replace(each, status=Status.HOLDS, weight=weight_in_a_chain(each)): each
        for each in sorted(findings, key=frames_it)
        if (each.status is Status.HOLDS or is_near_miss(each)) and not is_procedure(each)
    }
    return [candidates[each] for each in quoted_for(candidates)] or quoted_for(findings)[:1]


def with_only_holding(findings: Sequence[Finding], deciding: Collection[Finding]) -> list[Finding]:
    """Every finding that holds is a decisive step of a decided ruling."""
    return [
        replace(each, status=Status.HOLDS if each in deciding else Status.SUPPORTS)
        if each in deciding or each.status is Status.HOLDS
        else each
        for each in findings
    ]
