"""Carry aligned Russian rules along their lineage into any edition."""

from collections.abc import Iterator, Mapping, Sequence

from rapidfuzz import fuzz

from corpus.errata import Erratum
from corpus.records import Edition, TranslatedRule
from corpus.references import Numbering
from kb.editions.alignment import Alignment
from kb.editions.discrepancies import discrepancies
from kb.editions.history import Lineages
from kb.editions.russian import Orphan, RussianEdition, RussianExample, RussianReference, RussianRule, Status
from kb.editions.wording import key_of, normal_words

_SAME_EXAMPLE = 60


class Carrier:
    """One aligned translation, with what it needs of the edition that it renders."""

    def __init__(self, alignment: Alignment, source: Edition, errata: Mapping[str, list[Erratum]]) -> None:
        self.rules = alignment.rules
        self.source = source.id
        english = {rule.number: rule for rule in source.rules}
        self._numbering = Numbering(english)
        self._examples = {rule.number: english[rule.number].examples for rule in self.rules}
        self._errata = {rule.number: errata.get(key_of(rule.text), []) for rule in self.rules}
        self.discrepancies = {
            rule.number: discrepancies(english[rule.number].text, rule.text)
            for rule in self.rules
            if not rule.is_heading
        }

    def carry(self, edition: Edition, lineages: Lineages) -> Iterator[tuple[str | None, RussianRule]]:
        numbers = lineages.counterparts(self.source, edition.id)
        examples = {rule.number: rule.examples for rule in edition.rules}
        for rule in self.rules:
            number = numbers.get(rule.number)
            translated = lineages.wording_key(self.source, rule.number)
            yield (
                number,
                RussianRule(
                    text=rule.text,
                    source="translation",
                    number=rule.number,
                    edition=self.source,
                    status=_status(number is not None and lineages.wording_key(edition.id, number) == translated),
                    translators=list(rule.credit.translators),
                    date=rule.credit.date,
                    examples=list(self._carry_examples(rule, examples.get(number or "", ()), numbers)),
                    references=self._references(rule.text, numbers),
                    errata=self._errata[rule.number],
                ),
            )

    def _carry_examples(
        self, rule: TranslatedRule, english: Sequence[str], numbers: Mapping[str, str]
    ) -> Iterator[RussianExample]:
        originals = self._examples[rule.number]
        unclaimed = dict(enumerate(map(normal_words, english), 1)) if rule.examples else {}
        for place, example in enumerate(rule.examples):
            original = normal_words(originals[place]) if place < len(originals) else []
            scores = {position: fuzz.ratio(original, words) for position, words in unclaimed.items()}
            position = max((p for p in scores if scores[p] >= _SAME_EXAMPLE), key=scores.__getitem__, default=None)
            yield RussianExample(
                text=example.text,
                position=position,
                status=_status(position is not None and unclaimed.pop(position) == original),
                translators=list(example.credit.translators),
                references=self._references(example.text, numbers),
            )

    def _references(self, text: str, numbers: Mapping[str, str]) -> list[RussianReference]:
        return [
            RussianReference(
                start=reference.start,
                end=reference.end,
                written=text[reference.start : reference.end],
                targets=[numbers[target] for target in reference.targets if target in numbers],
            )
            for reference in self._numbering.references(text)
        ]


def carry_all(carriers: Sequence[Carrier], edition: Edition, lineages: Lineages) -> RussianEdition:
    """Of several translations of a rule: this edition's own, else one that is current, else the newest.

    `carriers` are in the order of import.
    """

    def merit(rule: RussianRule) -> tuple[bool, bool, str]:
        return rule["edition"] == edition.id, rule["status"] == "current", rule["edition"]

    def replaces(later: RussianRule, earlier: RussianRule) -> bool:
        is_even = merit(later) == merit(earlier)
        return not is_stale(later["date"], earlier["date"]) if is_even else merit(later) > merit(earlier)

    russian = RussianEdition(rules={}, discrepancies={}, orphans=[])
    orphans = set()
    for carrier in carriers:
        for number, rule in carrier.carry(edition, lineages):
            if number is None:
                orphans.add((rule["edition"], rule["number"]))
            elif number not in russian["rules"] or replaces(rule, russian["rules"][number]):
                russian["rules"][number] = rule
                russian["discrepancies"][number] = carrier.discrepancies.get(rule["number"], [])
    order = [rule.number for rule in edition.rules if rule.number in russian["rules"]]
    return RussianEdition(
        rules={number: russian["rules"][number] for number in order},
        discrepancies={number: found for number in order if (found := russian["discrepancies"][number])},
        orphans=[Orphan(number=number, edition=source) for source, number in sorted(orphans)],
    )


def is_stale(later: str | None, earlier: str | None) -> bool:
    """Whether the translators' own dates show that the passage imported later is the older one."""
    return bool(later and earlier and later < earlier)


def corrected_rules(earlier: Alignment, later: Alignment) -> list[str]:
    """The rules of one edition in which a later import's other words replace an earlier one's."""

    def words(rule: TranslatedRule) -> list[str]:
        return [rule.text, *(example.text for example in rule.examples)]

    before = {rule.number: rule for rule in earlier.rules} if earlier.edition == later.edition else {}
    pairs = ((before[rule.number], rule) for rule in later.rules if rule.number in before)
    return [
        new.number for old, new in pairs if words(old) != words(new) and not is_stale(new.credit.date, old.credit.date)
    ]


def _status(unchanged: bool) -> Status:
    return "current" if unchanged else "outdated"
