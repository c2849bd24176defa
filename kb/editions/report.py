"""The translators' report: what to translate, what to bring up to date, and what to look at again."""

from typing_extensions import TypedDict

from corpus.errata import Erratum
from kb.editions.diff import PART
from kb.editions.discrepancies import Discrepancy
from kb.editions.marking import Run, mark_changes
from kb.editions.numbers import is_heading
from kb.editions.russian import Orphan, RussianEdition, RussianRule, alignment_notes, russian_edition
from kb.library import Library
from ontology.messages import Lang, say


class Translated(TypedDict):
    """`number` is the rule's in the edition asked for; the translation has it as `translated_number`."""

    number: str
    translated_number: str
    translated_edition: str


class Outdated(Translated):
    """`words` marks how the English has changed since it was translated."""

    words: list[Run]


class Discrepant(Translated):
    """Compared with the English that was translated."""

    discrepancies: list[Discrepancy]


class Mistranslated(Translated):
    errata: list[Erratum]


class TranslatorsReport(TypedDict):
    edition: str
    rules: int
    translated: int
    untranslated: list[str]
    outdated: list[Outdated]
    outdated_examples: list[Translated]
    discrepancies: list[Discrepant]
    errata: list[Mistranslated]
    removed: list[Orphan]
    notes: list[str]


def translators_report(library: Library, edition: str | None = None, lang: Lang = "en") -> TranslatorsReport:
    view = library.edition(edition)
    russian = RussianEdition(rules={}, discrepancies={}, orphans=[])
    notes = [] if library.has_rules else [say("upkeep-only-the-digest").in_(lang)]
    if library.has_rules:
        russian = russian_edition(library.part(PART), view.id)
        notes += [note[lang] for note in alignment_notes(library.part(PART))]
    rules = russian["rules"]
    numbers = [number for number in view.numbers if not is_heading(number)]

    def english_changes(number: str, rule: RussianRule) -> list[Run]:
        return mark_changes(library.edition(rule["edition"]).rules[rule["number"]]["text"], view.rules[number]["text"])

    def named(number: str) -> Translated:
        rule = rules[number]
        return Translated(number=number, translated_number=rule["number"], translated_edition=rule["edition"])

    return TranslatorsReport(
        edition=view.id,
        rules=len(numbers),
        translated=sum(number in rules for number in numbers),
        untranslated=[number for number in numbers if number not in rules],
        outdated=[
            {**named(number), "words": english_changes(number, rule)}
            for number, rule in rules.items()
            if rule["status"] == "outdated"
        ],
        outdated_examples=[
            named(number)
            for number, rule in rules.items()
            if any(example["status"] == "outdated" for example in rule["examples"])
        ],
        discrepancies=[{**named(number), "discrepancies": found} for number, found in russian["discrepancies"].items()],
        errata=[{**named(number), "errata": rule["errata"]} for number, rule in rules.items() if rule["errata"]],
        removed=russian["orphans"],
        notes=notes,
    )
