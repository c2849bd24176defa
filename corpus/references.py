"""Cross-references in English and Russian rule text: "rule 801.2", "rules 601.2b–i", "section 8", "см. 109"."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from corpus.numbers import LATIN_LETTERS, LOOK_ALIKES, level_of, sort_key

_LETTER = f"[a-z{LOOK_ALIKES}]"
_DOTTED = rf"[1-9][0-9]{{2}}\.[0-9]{{1,3}}(?:{_LETTER}{{1,2}})?"
# The 2008 edition has a question mark where its dash was lost.
_MENTION = re.compile(
    rf"(?<![\w.,/$-])(?P<first>{_DOTTED}|[1-9][0-9]{{2}}|[1-9])"
    rf"(?:(?:[-–—−?]| ?– ?| through )(?P<last>{_DOTTED}|[0-9]{{1,3}}{_LETTER}?|{_LETTER}{{1,2}}))?(?![\w/%]|[.,][0-9])"
)
_SECTION_CUE = re.compile(r"(?:\b(?:rules?|see|sections?|правил\w*|см\.?|смотри\w*|раздел\w*|пункт\w*)|\bCR) $", re.I)
_CHAPTER_CUE = re.compile(r"\b(?:sections?|раздел\w*|глав\w+) $", re.I)
# What may stand between two items of a list, the first one's title included.
_LIST_GAP = re.compile(r"(?:,? [“\"«][^“”\"«»]{1,80}[”\"»])?[,;]? (?:(?:and|or|и|или) )?")
_AWAITS_NUMBER = re.compile(r"[ (](?:rules?|[Ss]ee|sections?|and|or|in|steps|правил[оае]|[Сс]м\.|и|или)$")
_TITLE = re.compile(r", [“\"][A-Z]")
_BARE_LETTER = re.compile(r"(?:,? (?:and|or)|,) ([b-z])(?![\w'’-])")


@dataclass(frozen=True, slots=True)
class Mention:
    """A number or a range as written, at `text[start:end]`. `last` is None but for a range."""

    start: int
    end: int
    first: str
    last: str | None = None


@dataclass(frozen=True, slots=True)
class Reference:
    """A mention with the rules that it comes to in one edition."""

    start: int
    end: int
    targets: tuple[str, ...]
    # The numbers that it names and the edition lacks.
    dangling: tuple[str, ...] = ()


def find_mentions(text: str) -> list[Mention]:
    mentions: list[Mention] = []
    for match in _MENTION.finditer(text):
        first = match["first"].translate(LATIN_LETTERS)
        if "." not in first and not _names_a_heading(text, match, mentions[-1] if mentions else None):
            continue
        last = _range_end(first, (match["last"] or "").translate(LATIN_LETTERS))
        mentions.append(Mention(match.start(), match.end() if last else match.end("first"), first, last))
        mentions.extend(_bare_letters(text, mentions[-1]))
    return mentions


def rejoin_wrapped(lines: Iterable[str]) -> list[str]:
    """Where a line was wrapped just before a cross-reference, the next would pass for a new rule."""
    joined: list[str] = []
    for line in lines:
        if joined and line[:1].isdigit() and _AWAITS_NUMBER.search(joined[-1][-14:]):
            joined[-1] += f" {line}"
        else:
            joined.append(line)
    return joined


class Numbering:
    """The numbers of one edition, against which references are resolved."""

    def __init__(self, numbers: Iterable[str]) -> None:
        self._numbers = sorted(numbers, key=sort_key)
        self._places = {number: place for place, number in enumerate(self._numbers)}

    def references(self, text: str) -> list[Reference]:
        return [self.resolve(mention) for mention in find_mentions(text)]

    def resolve(self, mention: Mention) -> Reference:
        first, last = mention.first, mention.last or mention.first
        dangling = tuple(number for number in dict.fromkeys((first, last)) if number not in self._places)
        if not dangling:
            between = self._numbers[self._places[first] : self._places[last] + 1]
        elif mention.last:
            between = [number for number in self._numbers if sort_key(first) <= sort_key(number) <= sort_key(last)]
        else:
            between = []
        levels = {level_of(first), level_of(last)}
        return Reference(mention.start, mention.end, tuple(n for n in between if level_of(n) in levels), dangling)


def _names_a_heading(text: str, match: re.Match[str], previous: Mention | None) -> bool:
    """A bare 100 is a deck size unless its surroundings say otherwise."""
    is_chapter = len(match["first"]) == 1
    cue = _CHAPTER_CUE if is_chapter else _SECTION_CUE
    if cue.search(text, max(0, match.start() - 14), match.start()):
        return True
    if not is_chapter and _TITLE.match(text, match.end()):
        return True
    if previous is None or is_chapter != (len(previous.first) == 1):
        return False
    return _LIST_GAP.fullmatch(text, previous.end, match.start()) is not None


def _range_end(first: str, written: str) -> str | None:
    """The whole number that "i" stands for in 601.2b–i, or "3" in 509.1–3."""
    if not written:
        return None
    if "." not in first:
        last = written if written.isdigit() and len(written) == len(first) and written[0] != "0" else first
    elif "." in written:
        last = written
    elif written.isalpha():
        last = re.sub("[a-z]+$", written, first)
    else:
        last = f"{first[:3]}.{written}"
    return last if sort_key(last) > sort_key(first) else None


def _bare_letters(text: str, mention: Mention) -> Iterator[Mention]:
    """The "b" of "rules 608.3a and b"."""
    number, position = mention.last or mention.first, mention.end
    while number[-1].isalpha() and (match := _BARE_LETTER.match(text, position)) and match[1] > number[-1]:
        number, position = number[:-1] + match[1], match.end()
        yield Mention(match.start(1), position, number)
