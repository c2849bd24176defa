"""Lists with a card a line: Arena, MTGO, Moxfield, Archidekt, Forge, XMage, and what people type."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

from corpus.decks.card_lines import AFTER_A_SET, opening_mark, read_card_lines
from corpus.decks.column_titles import is_row_of_titles
from corpus.decks.headings import heads_cards, hints_in, is_category, is_total, section_headed, section_named
from corpus.decks.records import CardLine, DeckFile, Doubts, Form, OtherLine, Section
from corpus.errors import SourceError
from ontology.messages import say

# A line may hold several.
MAX_ENTRIES = 3_000

# Nearly every line is a count and a name, perhaps with a printing, and needs no closer look.
_USUAL = re.compile(
    r"([0-9]{1,2}) ([A-WYZА-Я][\w,'-]+(?: [^\W\d][\w,'-]*)*)(?<! SB| СБ)(?: \[(?:[A-Z0-9]+:[\w*-]+|foil)\]){0,2}"
)
_COMMENT = re.compile(r"//|#(?!\d+[.)]? \d)|;|--|==|```")
_TITLE = re.compile(r"\W*(?:name|title|deck ?name|название(?: колоды)?|имя) ?[:=] ?(.+)", re.IGNORECASE)
_METADATA = re.compile(
    r"(?:layout (?:main|sideboard)|author|format|date|source|player|event|tournament|designer|description|notes?|url"
    r"|автор|формат|дата|игрок|турнир|описание|источник|примечание) ?:|sep=.?$|https?://"
    r"|(?:shared|exported|built|generated|created|powered) (?:via|from|with|by|using) "
    r"|(?:sideboard|сайдборд|сайд|companion|компаньон) ?[:–—-] ?(?:none|empty|no|n/a|нет|пусто|пуст)\.?$",
    re.IGNORECASE,
)
_METADATA_HEADINGS = frozenset({"[metadata]", "[quest]", "[shop]", "about"})
_PROPERTY = re.compile(r"[^\W\d][\w ]*=|name ", re.IGNORECASE)
_ORDINAL = re.compile(r"#?(\d{1,3})[.)] ?(?=\D|(?<= )\d)|#?(\d{1,3}) (?=\d{1,2}[xх]? [^\W\d])")
_DOTTED = re.compile(r"(\d{1,2})[.)] ?([^\W\d].*\D)")
# What a forum, a chat or a web page wraps a line in. A link's words stay.
_FORMATTING = re.compile(r"\[([^\[\]]{1,200})\]\(https?://[^ )]*\)|\[/?[biu]\]|<br ?/?>")
_LONE_COUNT = re.compile(r"[0-9]{1,2}[xх]?")
_NUMBER = re.compile(r"[0-9]{1,3}\b")
# Headings that are also the names of cards.
_CARDS_TOO = re.compile(r"conspiracy\b[ x\d]*|заговор|.*\bthe general\b.*|\d x? ?library|library x?\d", re.IGNORECASE)
_MAIN_SECTIONS = (Section.DECK, Section.SIDEBOARD, Section.COMMANDER, Section.COMPANION)
# These hold a card or two, so the next heading of any kind ends them.
_SHORT_SECTIONS = (Section.COMMANDER, Section.COMPANION)
_MOST_OF_ONE_CARD = 60
_LEAST_TOTAL = 10
_LONGEST_KEPT = 80


def read_plain(lines: Sequence[str], doubts: Doubts) -> DeckFile:
    lister = Lister()
    lines = _without_dots_after_counts(_with_counts_after_sets(lines, doubts))
    counts = _counts_above_names(lines)
    for number, line in enumerate(lines, 1):
        if number in counts:
            lister.deck.remarks.append(OtherLine(number, line))
        else:
            lister.line(number, f"{counts[number - 1]} {line}" if number - 1 in counts else line)
    return lister.finish()


class Lister:
    """Takes a list line by line, and keeps track of its sections. A table's rows go through it too."""

    def __init__(self) -> None:
        self.deck = DeckFile()
        self.section = Section.DECK
        self._in_metadata = False
        # None until a card has come under the last heading.
        self._gap: int | None = None
        self._above: OtherLine | None = None
        self._ordinal = 0
        # Lines such as "24 Lands", each with the number of cards before it.
        self._sums: list[tuple[OtherLine, int]] = []

    def line(self, number: int, line: str, *, section: Section | None = None, needs_count: bool = False) -> None:
        text, count, name = _at_a_glance(line) if len(line) <= _LONGEST_KEPT else _at_a_glance.__wrapped__(line)
        if not text:
            self.blank()
        elif name:
            self.card(CardLine(number, count, (name,), section or self.section, text))
        elif not self._took_as_remark(OtherLine(number, text)):
            self._cards(number, text, section or self.section, needs_count)

    def blank(self) -> None:
        self._gap = None if self._gap is None else self._gap + 1

    def part(self) -> None:
        """As one blank line, however many there were."""
        self._gap = None if self._gap is None else 1

    def open(self, section: Section, above: OtherLine | None = None) -> None:
        self.section, self._gap, self._above, self._in_metadata = section, None, above, False

    def card(self, card: CardLine) -> None:
        if len(self.deck.cards) >= MAX_ENTRIES:
            raise SourceError(say("list-too-many-entries", limit=MAX_ENTRIES), field="list")
        card.gap, card.above = self._gap or 0, self._above
        self.deck.cards.append(card)
        self._gap, self._above, self._in_metadata = 0, None, False

    def finish(self) -> DeckFile:
        counts = [card.count for card in self.deck.cards]
        for line, place in self._sums:
            is_sum = _is_sum(line.text, counts[:place], counts[place:])
            (self.deck.remarks if is_sum else self.deck.unread).append(line)
        return self.deck

    def _took_as_remark(self, line: OtherLine) -> bool:
        text, deck = line.text, self.deck
        if text.lower() in _METADATA_HEADINGS:
            self.open(Section.DECK)
            self._in_metadata = True
        elif opened := section_opened_by(text):
            self.open(opened)
        elif self._in_metadata and _PROPERTY.match(text):
            deck.title = _title(text.replace(" ", "=", 1) if text.lower().startswith("name ") else text) or deck.title
        elif _NUMBER.fullmatch(text):
            self._sums.append((line, len(deck.cards)))
            return True
        elif is_category(text):
            if not any(map(str.isalpha, text)):
                # A row of dashes parts cards as a blank line does.
                self.blank()
            elif not is_total(text):
                self.open(Section.DECK if self.section in _SHORT_SECTIONS else self.section, line)
                if _NUMBER.match(text):
                    self._sums.append((line, len(deck.cards)))
                    return True
        elif text[0].isdigit():
            return False
        elif _METADATA.match(text) or _title(text) or is_row_of_titles(text):
            deck.title = deck.title or _title(text)
        elif _COMMENT.match(text):
            deck.hints.update(hints_in(text))
            # A card that is commented out heads nothing.
            if not _NUMBER.match(text.lstrip("/#;-= ")):
                self._above = line
        else:
            return False
        deck.remarks.append(line)
        return True

    def _cards(self, number: int, text: str, section: Section, needs_count: bool) -> None:
        cards = read_card_lines(number, text, section)
        if (ordinal := _ORDINAL.match(text)) and (rest := text[ordinal.end() :].strip()):
            place = int(ordinal[1] or ordinal[2])
            cards = read_card_lines(number, rest, section)
            # Out of sequence, the number in "4. Shock" may be the count.
            may_be_the_count = cards and (cards[0].form is Form.BARE or ordinal[0].strip().isdigit())
            if may_be_the_count and place not in (1, self._ordinal + 1):
                cards = []
            self._ordinal = place
        if needs_count and cards and cards[0].form is Form.BARE and not text.endswith(":"):
            cards = []
        if not cards:
            self.deck.unread.append(OtherLine(number, text))
            self._gap = 0
        if cards and cards[0].section is not self.section and self._above and opening_mark(self._above.text):
            self._above = None
        for card in cards:
            self.card(card)
        # "SB:" marks one line, but what follows "Sideboard: 2 Duress" may belong with it.
        if (mark := opening_mark(text)) and len(mark) > 2 and section_named(mark) is Section.SIDEBOARD:
            self._above = OtherLine(number, text)


# Decks have many cards in common, and one that is being mended is sent again and again.
@lru_cache(4096)
def _at_a_glance(line: str) -> tuple[str, int, str]:
    """A line's text, with the count and the name if it is a usual one."""
    line = _FORMATTING.sub(lambda formatting: formatting[1] or "", line)
    # A spreadsheet pads short rows with separators.
    text = line.strip(",; ") if not line.startswith("; ") else line
    usual = _USUAL.fullmatch(text)
    return (text, int(usual[1]), usual[2]) if usual and not heads_cards(text) else (text, 0, "")


def section_opened_by(text: str) -> Section | None:
    section = section_headed(text)
    # "Sideboard 15" and "15 Sideboard" are headings, but "1 Conspiracy" is a card.
    if section is None or (text[0].isdigit() and section not in _MAIN_SECTIONS) or _CARDS_TOO.fullmatch(text):
        return None
    # People sort the cards that make tokens under a comment, too.
    return None if section in (Section.TOKENS, Section.EXTRAS) and _COMMENT.match(text) else section


def _is_sum(text: str, before: list[int], after: list[int]) -> bool:
    """Whether "24 Lands" or "60" counts cards that are listed, rather than standing for cards that aren't."""
    number = int(_NUMBER.findall(text)[0])
    if text.isdecimal():
        return number >= _LEAST_TOTAL and number in accumulate(reversed(before))
    # A heading's count may be out by one, which is often the very fault of the deck.
    return number in accumulate(reversed(before)) or any(abs(total - number) <= 1 for total in accumulate(after))


def _with_counts_after_sets(lines: Sequence[str], doubts: Doubts) -> Sequence[str]:
    """In "Shock (M21) 4" the number is a collector's, unless all such numbers are small."""
    found = [
        AFTER_A_SET.fullmatch(line) if "(" in line and len(line) < 200 and not opening_mark(line) else None
        for line in lines
    ]
    numbers = [int(each[1]) for each in found if each]
    if (
        not numbers
        or max(numbers) > _MOST_OF_ONE_CARD
        or not doubts.settle(say("list-doubt-after-set"), likelier=False)
    ):
        return lines
    return [f"{line[: each.start(1)]}x{each[1]}" if each else line for line, each in zip(lines, found, strict=True)]


def _without_dots_after_counts(lines: Sequence[str]) -> Sequence[str]:
    """Where most lines are like "4. Shock", and their numbers don't count up, those are the counts."""
    found = [_DOTTED.fullmatch(line) for line in lines]
    numbers = [int(each[1]) for each in found if each]
    steps_up = sum(later == earlier + 1 for earlier, later in pairwise(numbers))
    if len(numbers) < 3 or 2 * len(numbers) <= sum(map(bool, lines)) or 3 * steps_up >= len(numbers):
        return lines
    return [f"{each[1]} {each[2]}" if each else line for line, each in zip(lines, found, strict=True)]


def _counts_above_names(lines: Sequence[str]) -> dict[int, str]:
    """A list copied from a web page may have each count on a line of its own. These are by that line's number."""
    counts = {number: line for number, line in enumerate(lines, 1) if _LONE_COUNT.fullmatch(line)}
    below = [lines[number] if number < len(lines) else "" for number in counts]
    are_names = all(line[:1].isalpha() and not heads_cards(line) for line in below)
    return counts if are_names and len(counts) > 1 and not any(map(_USUAL.fullmatch, lines)) else {}


def _title(text: str) -> str | None:
    found = _TITLE.fullmatch(text)
    return found[1].strip() if found else None
