"""Reads an edition of the Comprehensive Rules, as Wizards of the Coast has published them since 2008."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from corpus.dates import iso_date
from corpus.errors import SourceError
from corpus.glossary import read_glossary
from corpus.lines import breaks_off, tidy_lines
from corpus.numbers import parent_of, sort_key
from corpus.records import Edition, Note, Rule
from corpus.references import Numbering, rejoin_wrapped
from corpus.renumbering import repaired_numbers
from ontology.messages import Sayable, say

_DATE = re.compile(r"rules\s+are\s+(?:effective|current)\s+as\s+of\s+([a-z]+)\.?\s+(\d\d?)\w*,?\s+(\d{4})", re.I)
_TITLE = re.compile(r"\A\W*Magic\W+The\s+Gathering\W+Comprehensive\s+Rules\W*$", re.I | re.M)
# The sources slip: "119.1d.", "606.5" with no dot, "901.4.All".
_RULE = re.compile(r"([1-9][0-9]{2}\.[0-9]{1,4}[a-z]{0,2})(?:\.? |\.(?=[A-Z])|\.?$)(.*)")
_GARBLED_NUMBER = re.compile(r"[1-9][0-9]{2}\.(?:[a-z]| [0-9]+[a-z]?)(?= )")
_HEADING = re.compile(r"([1-9](?:[0-9]{2})?)\. (\D.*)")
_EXAMPLE = re.compile(r"(?:Example: ?)+(.*)")
# Contents may be a little stale; more missing sections than this mean that a part of the file is lost.
_MOST_SECTIONS_MISSING = 3


@dataclass
class _Draft:
    number: str
    paragraphs: list[str]
    examples: list[str] = field(default_factory=list)


def looks_english(text: str) -> bool:
    """Whether this is meant to be an English edition, whole or not."""
    if len(re.findall("[а-я]", text[:20000])) > len(text[:20000]) // 5:
        return False
    if _TITLE.match(text[:300]) and _DATE.search(text[:1000]):
        return True
    lines = re.findall(r"^\s*[1-9][0-9]{2}\.[0-9]+[a-z]?\.?\s+[A-Z]", text[:200000], re.M)
    return len(lines) >= (1 if _DATE.search(text[:1000]) else 50)


def read_english(text: str, name: str = "the file") -> Edition:
    lines = rejoin_wrapped(tidy_lines(text))
    start, glossary_start, credits_start = _find_parts(lines, name)
    notes: list[Note] = []
    rules = _settle_numbers(_read_rules(lines[start:glossary_start], notes), notes)
    notes.extend(_check_contents(lines[:start], rules, name))
    edition = Edition(_effective_date(text, name), rules, read_glossary(lines[glossary_start + 1 : credits_start]))
    return replace(edition, notes=(*notes, *dangling_references(edition)))


def dangling_references(edition: Edition) -> Iterator[Note]:
    numbering = Numbering(rule.number for rule in edition.rules)
    passages: list[tuple[Sayable, str | None, str]] = [
        (say("import-the-rule", number=rule.number), rule.number, text)
        for rule in edition.rules
        for text in (rule.text, *rule.examples)
    ]
    passages += [(say("import-the-entry", term=entry.term), None, entry.definition) for entry in edition.glossary]
    for place, number, text in passages:
        for reference in numbering.references(text):
            for missing in reference.dangling:
                yield Note("dangling", say("import-dangling", place=place, number=missing), number)


def _effective_date(text: str, name: str) -> str:
    match = _DATE.search(text)
    if match is None:
        raise SourceError(say("source-undated", file=name))
    effective = iso_date(match[1], match[2], match[3])
    if effective is None:
        raise SourceError(say("source-no-such-date", file=name, date=repr(match[0])))
    return effective


def _find_parts(lines: Sequence[str], name: str) -> tuple[int, int, int]:
    """Where the rules, the glossary and the credits begin. The contents name all three before."""
    first_rule = next((place for place, line in enumerate(lines) if _RULE.match(line)), None)
    if first_rule is None:
        raise SourceError(say("source-ends-before-the-rules", file=name))
    chapters = [place for place in range(first_rule) if re.match(r"[1-9]\. ", lines[place])]
    if not chapters:
        raise SourceError(say("source-no-beginning", file=name))
    try:
        glossary_start = lines.index("Glossary", first_rule)
    except ValueError:
        last = next(match[0].split()[0] for line in reversed(lines) if (match := _RULE.match(line)))
        raise SourceError(say("source-ends-at-a-rule", file=name, number=last.rstrip("."))) from None
    try:
        return chapters[-1], glossary_start, lines.index("Credits", glossary_start)
    except ValueError:
        raise SourceError(say("source-ends-in-the-glossary", file=name)) from None


def _read_rules(lines: Sequence[str], notes: list[Note]) -> list[_Draft]:
    drafts: list[_Draft] = []
    filled = [line for line in lines if line]
    for previous, line, following in zip(["", *filled], filled, [*filled[1:], ""], strict=False):
        joint = " " if breaks_off(previous) else "\n"
        if rule := _RULE.match(line):
            drafts.append(_Draft(rule[1], [rule[2]] if rule[2] else []))
        elif (heading := _HEADING.match(line)) and _is_heading(heading[1], following):
            drafts.append(_Draft(heading[1], [heading[2]]))
        elif not drafts:
            continue
        elif garbled := _GARBLED_NUMBER.match(line):
            number = drafts[-1].number
            drafts[-1].paragraphs.append(line)
            notes.append(Note("numbering", say("import-number-garbled", written=garbled[0], number=number), number))
        elif example := _EXAMPLE.match(line):
            drafts[-1].examples.append(example[1])
        elif drafts[-1].examples:
            drafts[-1].examples[-1] += joint + line
        elif drafts[-1].paragraphs:
            drafts[-1].paragraphs[-1] += joint + line
        else:
            drafts[-1].paragraphs.append(line)
    return drafts


def _is_heading(number: str, following: str) -> bool:
    # A numbered list also has lines that begin with "2. ", but only a chapter's title is followed by a section's.
    return len(number) == 3 or re.match(rf"{number}[0-9]{{2}}\. ", following) is not None


def _settle_numbers(drafts: Sequence[_Draft], notes: list[Note]) -> tuple[Rule, ...]:
    rules: dict[str, Rule] = {}
    written = [draft.number for draft in drafts]
    uses = Counter(written)
    for draft, repaired in zip(drafts, repaired_numbers(written), strict=True):
        # An official number is what people cite, so it stands unless two rules claim it.
        number = repaired if uses[draft.number] > 1 else draft.number
        rule = Rule(number, "\n".join(draft.paragraphs), tuple(draft.examples))
        if number != draft.number:
            notes.append(Note("repair", say("import-number-placed", written=draft.number, number=number), number))
        if earlier := rules.get(number):
            notes.append(Note("numbering", say("import-number-shared", number=number), number))
            rule = Rule(number, f"{earlier.text}\n{rule.text}", earlier.examples + rule.examples)
        rules[number] = rule
    for before, number in pairwise(rules):
        if sort_key(number) < sort_key(before):
            notes.append(Note("numbering", say("import-out-of-order", number=number, before=before), number))
        if (parent := parent_of(number)) and parent not in rules:
            notes.append(Note("numbering", say("import-no-parent", number=number, parent=parent), number))
    return tuple(sorted(rules.values(), key=lambda rule: sort_key(rule.number)))


def _check_contents(contents: Sequence[str], rules: Sequence[Rule], name: str) -> Iterator[Note]:
    present = {rule.number for rule in rules}
    missing = [match[1] for line in contents if (match := _HEADING.match(line)) and match[1] not in present]
    if len(missing) > _MOST_SECTIONS_MISSING:
        raise SourceError(say("source-sections-missing", file=name, first=missing[0], last=missing[-1]))
    for number in missing:
        yield Note("missing", say("import-policy-missing", section=number), number)
