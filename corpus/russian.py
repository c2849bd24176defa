"""Reads a Russian translation: a Notabenoid export, or any numbered text up to the whole rules."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from corpus.errors import SourceError
from corpus.glossary import read_glossary
from corpus.lines import breaks_off, tidy_lines
from corpus.records import Credit, Fragment, Note, TranslatedExample, TranslatedRule, Translation
from corpus.references import rejoin_wrapped
from corpus.renumbering import repaired_numbers
from corpus.typed_numbers import with_plain_numbers
from ontology.messages import say

_RULE = re.compile(r"([1-9][0-9]{2}\.[0-9]{1,3}[a-z]{0,2})(?: |$)(.*)")
# What is left of a rule's number that couldn't be read. A wrapped cross-reference goes on with a mark instead.
_GARBLED_NUMBER = re.compile(r"[1-9][0-9]{2}\. ?[0-9]{1,3}[^\s,;:)]{0,4}\)?(?= [А-ЯЁ«])")
_HEADING = re.compile(r"([1-9](?:[0-9]{2})?)\. (\D.{0,150})$")
_EXAMPLE = re.compile(r"(?:Пример|ПРИМЕР|Example)(?: [0-9]+)? ?[:.] ?(.*)")
_STAMP = re.compile(r"(\S.{0,40}) (\d\d)\.(\d\d)\.(\d\d|\d{4}) в (\d\d?):(\d\d)$")
_TITLE = re.compile(r"(?:Готовый перевод )?Magic: The Gathering Comprehensive Rules\b")
_NOTICE = re.compile(r"Внимание! Этот перевод|Его статус:|Переведено на Нотабеноиде|Обращаем ваше внимание")
_TRANSLATORS = re.compile(r"(?:Переводчики?|Перевод|Перевели?): (.+)")
_URL = re.compile(r"https?://\S+$")
_GLOSSARY = re.compile(r"(?:Глоссарий|Словарь(?: терминов)?|Glossary)$", re.I)
_CREDITS = re.compile(r"(?:Авторы|Создатели|Благодарности|Титры|Над \w+ работали:?|Credits)$", re.I)


@dataclass
class _Passage:
    """A numbered rule or heading, an example, or a run of unnumbered text."""

    number: str | None
    text: str
    is_example: bool = False
    credit: Credit = field(default_factory=Credit)


@dataclass
class _Sheet:
    """A file's passages, apart from what it says about itself."""

    passages: list[_Passage] = field(default_factory=list)
    title: str = ""
    url: str | None = None
    translators: list[str] = field(default_factory=list)


def looks_russian(text: str) -> bool:
    """Whether this is a Russian rule text, as against Russian notes or a deck list."""
    opening, _ = with_plain_numbers(tidy_lines(text[:200000]))
    lines = [line for line in opening if len(re.findall("[а-яА-Я]", line)) > len(line) // 4]
    numbered = sum(_RULE.match(line) is not None for line in lines)
    if numbered >= 10 or numbered > len(lines) // 5:
        return True
    has_section = any((heading := _HEADING.match(line)) and len(heading[1]) == 3 for line in lines)
    is_export = bool(_TITLE.match(text.lstrip())) or any(map(_STAMP.match, opening))
    return is_export and (has_section or numbered > 0)


def read_russian(text: str, name: str = "the file") -> Translation:
    lines, repairs = with_plain_numbers(rejoin_wrapped(tidy_lines(text)))
    first_rule = next((place for place, line in enumerate(lines) if _RULE.match(line)), 0)
    end = _find(lines, _CREDITS, first_rule)
    glossary_start = _find(lines[:end], _GLOSSARY, first_rule)
    sheet = _read_sheet(lines[:glossary_start])
    notes = _drop_untranslated(sheet)
    for line in lines[glossary_start:]:
        _take_provenance(line, sheet, in_footer=True)
    glossary = [line for line in lines[glossary_start + 1 : end] if not _is_provenance(line)]
    rules, fragments, more_notes = _gather(sheet.passages, Credit(tuple(sheet.translators)))
    if not fragments and all(rule.is_heading for rule in rules):
        raise SourceError(say("source-nothing-translated", file=name))
    stamped = [translator for passage in sheet.passages for translator in passage.credit.translators]
    translators = tuple(dict.fromkeys([*sheet.translators, *stamped]))
    return Translation(
        sheet.title, rules, fragments, read_glossary(glossary), translators, sheet.url, (*repairs, *notes, *more_notes)
    )


def _find(lines: Sequence[str], pattern: re.Pattern[str], start: int) -> int:
    return next((place for place in range(start, len(lines)) if pattern.match(lines[place])), len(lines))


def _is_provenance(line: str) -> bool:
    return any(pattern.match(line) for pattern in (_STAMP, _TITLE, _NOTICE, _TRANSLATORS, _URL))


def _take_provenance(line: str, sheet: _Sheet, *, in_footer: bool) -> bool:
    if _TITLE.match(line):
        sheet.title = sheet.title or line.removeprefix("Готовый перевод ")
    elif _TRANSLATORS.match(line) and (credit := _read_credit(line)):
        sheet.translators += credit.translators
    elif in_footer and _URL.match(line):
        sheet.url = line
    else:
        return _NOTICE.match(line) is not None
    return True


def _read_sheet(lines: Sequence[str]) -> _Sheet:
    sheet = _Sheet()
    passages = sheet.passages
    is_numbered = any(map(_RULE.match, lines))
    uncredited = 0
    in_footer = after_blank = False
    for line in lines:
        if not line:
            after_blank = True
            continue
        last = passages[-1] if passages else None
        credit = _read_credit(line)
        if credit is not None:
            for passage in passages[uncredited:]:
                passage.credit = credit
            uncredited = len(passages)
        if _take_provenance(line, sheet, in_footer=in_footer):
            in_footer = True
        elif credit is not None:
            continue
        elif numbered := _RULE.match(line) or _match_heading(line, passages):
            passages.append(_Passage(numbered[1], numbered[2]))
            in_footer = False
        elif _GARBLED_NUMBER.match(line):
            passages.append(_Passage(None, line))
        elif last is None:
            sheet.title = sheet.title or line
        elif example := _EXAMPLE.match(line):
            passages.append(_Passage(None, example[1], is_example=True))
        elif is_numbered and (in_footer or _is_front_matter(passages)):
            continue
        elif not after_blank and not _is_heading(last) and breaks_off(last.text):
            last.text += f" {line}"
        elif _is_heading(last) or uncredited == len(passages) or (after_blank and not is_numbered):
            passages.append(_Passage(None, line))
        else:
            last.text = f"{last.text}\n{line}".lstrip()
        after_blank = False
    return sheet


def _read_credit(line: str) -> Credit | None:
    """A stamp or a footer, either of which credits all that came since the last one."""
    if translators := _TRANSLATORS.match(line):
        return Credit(tuple(name.strip() for name in translators[1].split(",") if name.strip()))
    match = _STAMP.match(line)
    if match is None or _RULE.match(line):
        return None
    day, month, year, hour, minute = map(int, match.groups()[1:])
    try:
        date = datetime.datetime(year % 100 + 2000, month, day, hour, minute).isoformat()
    except ValueError:
        date = None
    return Credit(() if match[1] == "(анонимно)" else (match[1],), date)


def _match_heading(line: str, passages: Sequence[_Passage]) -> re.Match[str] | None:
    heading = _HEADING.match(line)
    # A numbered list inside a rule also has lines that begin with "2. ", but they are sentences.
    if heading and len(heading[1]) == 1 and passages and line[-1] in ".;,":
        return None
    return heading


def _is_heading(passage: _Passage) -> bool:
    return passage.number is not None and "." not in passage.number


def _is_front_matter(passages: Sequence[_Passage]) -> bool:
    """Nothing but a table of contents has been read."""
    return len(passages) > 2 and all(map(_is_heading, passages))


def _drop_untranslated(sheet: _Sheet) -> tuple[Note, ...]:
    """An unfinished export keeps the English where nobody has translated it, and a bilingual one has it throughout."""
    kept: list[_Passage] = []
    numbers: list[str] = []
    for passage in sheet.passages:
        russian = [paragraph for paragraph in passage.text.split("\n") if not _is_english(paragraph)]
        if russian:
            kept.append(replace(passage, text="\n".join(russian)))
        elif passage.number:
            # Its number stays, with no text, so that what follows isn't given to the rule before.
            kept.append(replace(passage, text=""))
            numbers.append(passage.number)
    translated = {passage.number for passage in kept if passage.text}
    sheet.passages = [passage for passage in kept if passage.text or passage.number not in translated]
    missing = [number for number in numbers if number not in translated]
    message = say("import-only-english", count=len(missing))
    return (Note("missing", message),) if missing else ()


def _is_english(paragraph: str) -> bool:
    return not re.search("[а-яёА-ЯЁ]", paragraph) and re.search("[A-Za-z]{3}", paragraph) is not None


def _gather(
    passages: Sequence[_Passage], fallback: Credit
) -> tuple[tuple[TranslatedRule, ...], tuple[Fragment, ...], tuple[Note, ...]]:
    numbers = iter(repaired_numbers([passage.number for passage in passages if passage.number]))
    rules: dict[str, TranslatedRule] = {}
    fragments: list[Fragment] = []
    notes: list[Note] = []
    section: str | None = None
    current: TranslatedRule | None = None
    for passage in passages:
        credit = passage.credit if passage.credit != Credit() else fallback
        if passage.number:
            number, current = next(numbers), None
            section = number[:3]
            if _is_heading(passage):
                # The heading in the text takes the place of the same in the contents.
                rules.pop(number, None)
                rules[number] = TranslatedRule(number, passage.text, credit=credit)
                continue
            if number not in rules:
                written = passage.number if number != passage.number else None
                if written:
                    notes.append(Note("repair", say("import-number-placed", written=written, number=number), number))
                current = rules[number] = TranslatedRule(number, passage.text, (), credit, written)
                continue
            if rules[number].text == passage.text:
                current = rules[number] = replace(rules[number], examples=())
                continue
            notes.append(Note("numbering", say("import-number-repeated", number=number), number))
        elif garbled := _GARBLED_NUMBER.match(passage.text):
            notes.append(Note("numbering", say("import-number-unread", written=garbled[0])))
            current = None
        if current is None:
            fragments.append(Fragment(len(fragments) + 1, section, passage.text, passage.is_example, credit))
        else:
            current = rules[current.number] = _extended(current, passage, credit)
    if fragments:
        notes.append(Note("fragment", say("import-fragments-kept", count=len(fragments))))
    return tuple(rule for rule in rules.values() if rule.text), tuple(fragments), tuple(notes)


def _extended(rule: TranslatedRule, passage: _Passage, credit: Credit) -> TranslatedRule:
    """The rule with one more example or paragraph."""
    if passage.is_example:
        return replace(rule, examples=(*rule.examples, TranslatedExample(passage.text, credit)))
    if rule.examples:
        *earlier, last = rule.examples
        longer = TranslatedExample(f"{last.text}\n{passage.text}", _joined(last.credit, credit))
        return replace(rule, examples=(*earlier, longer))
    return replace(rule, text=f"{rule.text}\n{passage.text}".lstrip(), credit=_joined(rule.credit, credit))


def _joined(first: Credit, second: Credit) -> Credit:
    translators = tuple(dict.fromkeys(first.translators + second.translators))
    return Credit(translators, max(first.date or "", second.date or "") or None)
