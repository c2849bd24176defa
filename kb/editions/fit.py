"""How well a translation fits an edition, judged by shapes alone."""

from collections.abc import Mapping, Sequence
from statistics import median

from corpus.numbers import sort_key
from corpus.records import Fragment
from kb.editions.numbers import is_heading, section_of
from kb.editions.shapes import Shape, shape_of

Shapes = Mapping[str, Shape]

# In steps of a shape's length. Russian runs about a tenth longer than English, give or take a fifth.
_RUSSIAN_IS_LONGER = 2
_USUAL_DEVIATION = 4
_WORST_DEVIATION = 12
_SKIPPED_RULE = 0.6
_LEAST_EVIDENCE = 2.5


def misfits(translated: Shapes, editions: Mapping[str, Shapes]) -> dict[str, float]:
    """For each edition, about how many of the numbered rules speak against it."""
    rules = {number: shape for number, shape in translated.items() if not is_heading(number)}
    signs = {edition: _signs(rules, shapes) for edition, shapes in editions.items()}
    totals = {edition: float(sum(n not in shapes for n in translated)) for edition, shapes in editions.items()}
    likeliest = [edition for edition, missing in totals.items() if missing == min(totals.values())]
    for sign, weight in enumerate((0.5, 1.0, 1.0, 1.0)):
        # A sign that fails in every edition tells of the translator's habits (no examples, say), not of the source.
        if any(signs[edition][sign][0] <= signs[edition][sign][1] / 4 for edition in likeliest):
            for edition in editions:
                totals[edition] += weight * signs[edition][sign][0]
    return totals


def _signs(rules: Shapes, shapes: Shapes) -> list[tuple[float, int]]:
    """Skipped rules, then lengths, examples and references that differ: how many, and out of how many."""
    pairs = [(shape, shapes[number]) for number, shape in rules.items() if number in shapes]
    if not pairs:
        return [(0, 0)] * 4
    first, last = min(map(sort_key, rules)), max(map(sort_key, rules))
    sections = set(map(section_of, rules))
    spanned = [n for n in shapes if section_of(n) in sections and not is_heading(n) and first <= sort_key(n) <= last]
    usual = median(ours.length - theirs.length for ours, theirs in pairs)
    examples = [ours.examples != theirs.examples for ours, theirs in pairs if ours.examples or theirs.examples]
    cited = [ours.references != theirs.references for ours, theirs in pairs if ours.references or theirs.references]
    return [
        (sum(number not in rules for number in spanned), len(spanned)),
        (sum(_length_misfit(ours.length - theirs.length - usual) for ours, theirs in pairs), len(pairs)),
        (sum(examples), len(examples)),
        (sum(cited), len(cited)),
    ]


def _length_misfit(deviation: float) -> float:
    return max(0.0, min(abs(deviation), _WORST_DEVIATION) - _USUAL_DEVIATION) / (_WORST_DEVIATION - _USUAL_DEVIATION)


def place_fragments(fragments: Sequence[Fragment], shapes: Shapes) -> tuple[float, dict[int, str]]:
    """The evidence for this edition, and the number that each fragment would have in it, by position.

    A lone fragment fits some rule by chance, so a section is placed only if most of a run of them agrees.
    """
    evidence = 0.0
    places: dict[int, str] = {}
    for section in dict.fromkeys(fragment.section for fragment in fragments):
        passages = [f for f in fragments if f.section == section and not f.is_example]
        numbers = [number for number in shapes if section_of(number) == section and not is_heading(number)]
        gain, pairs = _in_order([shape_of(f.text, 0) for f in passages], [shapes[number] for number in numbers])
        if gain >= max(_LEAST_EVIDENCE, 0.6 * len(passages)):
            evidence += gain
            places |= {passages[passage].position: numbers[rule] for passage, rule in pairs}
    number, room = "", 0
    for fragment in fragments:
        if not fragment.is_example:
            number = places.get(fragment.position, "")
            room = shapes[number].examples if number else 0
        elif room:
            places[fragment.position] = number
            evidence, room = evidence + 1, room - 1
    return evidence, places


def _in_order(passages: Sequence[Shape], rules: Sequence[Shape]) -> tuple[float, tuple[tuple[int, int], ...]]:
    """The best pairing that keeps both orders. A translator may stop at any rule, but seldom skips one."""
    row: list[tuple[float, tuple[tuple[int, int], ...]]] = [(-_SKIPPED_RULE * n, ()) for n in range(len(rules) + 1)]
    for passage, ours in enumerate(passages):
        above, row = row, [row[0]]
        for rule, theirs in enumerate(rules):
            gain = 1 - 2 * _length_misfit(ours.length - theirs.length - _RUSSIAN_IS_LONGER)
            if ours.references or theirs.references:
                gain += 1 if ours.references == theirs.references else -1
            options = [above[rule + 1], (row[rule][0] - _SKIPPED_RULE, row[rule][1])]
            if gain > 0:
                options.append((above[rule][0] + gain, (*above[rule][1], (passage, rule))))
            row.append(max(options, key=lambda option: option[0]))
    return max(row, key=lambda option: option[0])
