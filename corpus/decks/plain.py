"""Lists with a card a line: Arena, MTGO, Moxfield, Archidekt, Forge, XMage, and what people type."""

import re
from collections.abc import Sequence

from corpus.decks.card_lines import read_card_line
from corpus.decks.headings import hints_in, is_category, section_named
from corpus.decks.records import DeckFile, OtherLine, Section

_COMMENT = re.compile(r"//|#|;|--|==")
_TITLE = re.compile(r"\W*(?:name|title|deck ?name|название|имя) ?[:=] ?(.+)", re.IGNORECASE)
_METADATA = re.compile(r"(?:layout (?:main|sideboard)|author|format|date|source|автор|формат|дата) ?:|sep=.$", re.I)
_METADATA_HEADINGS = frozenset({"[metadata]", "[quest]", "[shop]", "about"})
# These hold a card or two, so the next heading of any kind ends them.
_SHORT_SECTIONS = (Section.COMMANDER, Section.COMPANION)


def read_plain(lines: Sequence[str]) -> DeckFile:
    deck = DeckFile("text")
    section: Section | None = Section.DECK
    gap: int | None = None
    for number, line in enumerate(lines, 1):
        # A spreadsheet pads short rows with separators.
        text = line.strip(",; ") if not line.startswith("; ") else line
        if not text:
            gap = None if gap is None else gap + 1
            continue
        if text.lower() in _METADATA_HEADINGS:
            section = None
        elif opened := _opened_by(text):
            section = opened
        elif section is None and not text[0].isdigit():
            deck.title = _title(text.replace(" ", "=", 1) if text.lower().startswith("name ") else text) or deck.title
        elif is_category(text):
            section = Section.DECK if section in _SHORT_SECTIONS and _has_words(text) else section
        elif not text[0].isdigit() and (_COMMENT.match(text) or _METADATA.match(text) or _title(text)):
            deck.title = deck.title or _title(text)
            deck.hints.update(hints_in(text))
        else:
            section = section or Section.DECK
            if card := read_card_line(number, text, section, gap or 0):
                deck.cards.append(card)
            else:
                deck.unread.append(OtherLine(number, text))
            gap = 0
            continue
        deck.remarks.append(OtherLine(number, text))
        # A row of dashes parts cards as a blank line does; a heading says what follows.
        gap = gap + 1 if gap is not None and not _has_words(text) else None
    return deck


def _opened_by(text: str) -> Section | None:
    # "Sideboard 15" and "15 Sideboard" are headings, but "1 Conspiracy" is a card.
    section = section_named(text)
    if text[0].isdigit() and section not in (Section.DECK, Section.SIDEBOARD, Section.COMMANDER, Section.COMPANION):
        return None
    # People sort the cards that make tokens under a comment, too.
    return None if section is Section.EXTRAS and _COMMENT.match(text) else section


def _has_words(text: str) -> bool:
    return any(map(str.isalpha, text))


def _title(text: str) -> str | None:
    found = _TITLE.fullmatch(text)
    return found[1].strip() if found else None
