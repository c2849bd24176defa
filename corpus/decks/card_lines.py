"""One line of a plain list: a count, a name, and whatever a deck site hangs on them."""

import re

from corpus.decks.headings import is_category, section_mentioned, section_named
from corpus.decks.records import MAX_COPIES, CardLine, Form, Section

_LONGEST_LINE = 400
_BULLET = re.compile(r"(?:[-*•·–—] +|[■-◿🔶-🔹]\ufe0f? *)(?:\[[ xх]\] +)?")
_MARK = re.compile(
    r"([^\W\d]+(?: [^\W\d]+)?)(?: \(\d+\))?"
    r"(?: ?: *(?=\S)| [-–—] (?=(?:\d{1,2} )?[^\W\d]{3})|(?<=^(?:SB|sb|СБ|сб)) (?=\d))"
)
# The second "х" is Cyrillic. An "x" that touches the name must be a small one before a capital: "4xShock".
_COUNT_FIRST = re.compile(
    r"""["'(\[]?[xXхХ×]?(?P<count>\d{1,9})[xх]?["')\]]?
    (?:\ ?[xXхХ×*]\ |[xх×](?=[A-ZА-Я])|\ ?шт\.?\ |\ cop(?:y|ies)\ of\ |\ копи[яий][ ]
    |\ ?[,;|]\ ?(?!\d{3})|\ [-–—]\ |:\ |\ )(?P<rest>.+)""",
    re.VERBOSE,
)
_COUNT_LAST = re.compile(
    r"""(?P<rest>.+?)(?:\ [xXхХ×*]\ ?|\ ?[,;:=]\ ?[xх×]?|\ [-–—]\ ?|\ |\ ?(?P<bracket>[(\[])[xXхХ×]?)
    (?P<count>\d{1,3})(?:[xXхХ×]|\ ?шт\.?|\ ?pcs\.?|\ cop(?:y|ies))?(?(bracket)[)\]])""",
    re.VERBOSE,
)
_MARKED_COUNT_LAST = re.compile(r"(?:(?: [xх×] ?| [-–—] |: )\d{1,2}| \d{1,2}(?:[xх×]| ?шт\.?)| \(\d{1,2}\))$")
# The number in "Shock (M21) 159".
AFTER_A_SET = re.compile(r"\D.* \([^\W_]{2,6}\) (\d{1,4})")
_NOT_A_COUNT = re.compile(r"[-−+]\d+ |\d+[.)] |\d+[.,/+-]\d+x? ")
_BETWEEN_CARDS = re.compile(r"(?:[,;] ?(?<!\d,)| [/+|] )(?=\d{1,2}[xх]? [^\W\d]{2})")
_LEADING_SET = re.compile(r"\[[^\]]*\] *(?=\S)")
# The usual line has no label, printing or remark to look for.
_ONLY_A_NAME = re.compile(r"[A-Za-zА-я][\w,'-]*(?: \w[\w,'-]*)*")
_LABELS = re.compile(r"\[(?![xх]?\d{1,2}\]$)([^\]]*)\]|\*(\w+)\*|\^[^^]*\^|<[^>]*>| #!?([^#]*[^# ])?")
_PRINTING = re.compile(r"\+?\|\w*(?:\|\S*)*$| \([^()]*\)(?: [\w★†*-]{1,12})?(?: \([^()]*\))*$")
_COLLECTOR_NUMBER = re.compile(r"(?<=\w\]) \d{1,4}[a-z★]?$")
_PRICE = r"[$€£₽] ?\d[\d.,]*|\d[\d.,]* ?(?:[$€£₽]|руб\.?|р\.?|tix)"
# A price, a mana cost or a set's code.
_DETAILS = re.compile(rf"(?: (?:[-–—] )?(?:{_PRICE}|(?:{{[\w/]+}})+)| [-–—] [A-Z\d]{{3,4}}){{1,3}}$")
_SIDEBOARD_INITIALS = re.compile(r"^[(\[](?:SB|СБ)[)\]] (?=.)|(?<=\w) (?:SB|СБ)$")
_REMARK = re.compile(r" (?://|--) ?.*")
_AFTERWORD = re.compile(r" \(([^()]*)\)| (?://|--|[-–—]) ?(.*)")
_ANOTHER_CARD = re.compile(r" (?://|--) ?\+?\d{1,2}[xх]? [A-ZА-Я]")
_LABELLED = frozenset({Section.COMMANDER, Section.COMPANION, Section.SIDEBOARD, Section.MAYBEBOARD})


def read_card_lines(number: int, text: str, section: Section) -> list[CardLine]:
    """The cards of a line, which is nearly always one. None at all where a count or a name can't be trusted."""
    rest = text.replace("[[", "").replace("]]", "").strip() or text
    if _SIDEBOARD_INITIALS.search(rest) and not splits_the_copies(rest.partition(" ")[2]):
        section, rest = Section.SIDEBOARD, _SIDEBOARD_INITIALS.sub("", rest)
    if not rest[0].isdigit():
        rest = rest[bullet.end() :] if (bullet := _BULLET.match(rest)) and not _BULLET.fullmatch(rest) else rest
        if (mark := _MARK.match(rest)) and (section_named(mark[1]) or is_category(mark[1])):
            section, rest = section_named(mark[1]) or section, rest[mark.end() :]
    parts = _BETWEEN_CARDS.split(rest) if rest[:1].isdigit() and not re.search(r"[\[(#]|//|--", rest) else [rest]
    cards = [_card(number, part.strip(), section, text) for part in parts]
    return [card for card in cards if card] if all(cards) else []


def opening_mark(text: str) -> str | None:
    """The "Sideboard" of "Sideboard: 2 Duress"."""
    mark = _MARK.match(text)
    return mark[1] if mark else None


def begins_with_count(text: str) -> bool:
    found = _COUNT_FIRST.fullmatch(text)
    return found is not None and len(found["count"]) <= 2 and found["rest"][0].isalpha()


def has_its_count(cell: str) -> bool:
    """A bare number at the end may belong to the words, as in the name of a set."""
    return begins_with_count(cell) or (cell[:1].isalpha() and _MARKED_COUNT_LAST.search(cell[-8:]) is not None)


def spellings_of(name: str) -> tuple[str, ...]:
    if _ONLY_A_NAME.fullmatch(name):
        return (name,)
    spellings = (name, _PRINTING.sub("", name), _PRINTING.sub("", _DETAILS.sub("", _REMARK.sub("", name))))
    return tuple(filter(None, dict.fromkeys(spellings)))


def _card(number: int, words: str, section: Section, text: str) -> CardLine | None:
    if len(words) > _LONGEST_LINE or _NOT_A_COUNT.match(words):
        return None
    count, form, rest = 1, Form.BARE, words
    # A larger number is a year, as in a title or in the name "1996 World Champion".
    if (found := _COUNT_FIRST.fullmatch(words)) and int(found["count"]) <= MAX_COPIES:
        count, form, rest = int(found["count"]), Form.COUNT_FIRST, _COLLECTOR_NUMBER.sub("", found["rest"])
    if leading := _LEADING_SET.match(rest):
        rest = rest[leading.end() :]
    if not _ONLY_A_NAME.fullmatch(rest):
        if (placed := _placed(rest, section)) is None:
            return None
        rest, section = placed
    if form is Form.BARE and not AFTER_A_SET.fullmatch(rest) and (found := _COUNT_LAST.fullmatch(rest)):
        count, form, rest = int(found["count"]), Form.COUNT_LAST, found["rest"]
    if not any(character.isalpha() or character == "_" for character in rest):
        return None
    return CardLine(number, count, spellings_of(rest), section, text, form)


def _placed(words: str, section: Section) -> tuple[str, Section] | None:
    """The words without their labels, and where those put the card. None where they may say more than we can read."""
    for label in _LABELS.finditer(words):
        section = _labelled(label) or section
        if splits_the_copies(label[0]):
            return None
    words = " ".join(_LABELS.sub("", words).split())
    for afterword in _AFTERWORD.finditer(words):
        remark = afterword[1] or afterword[2] or ""
        if splits_the_copies(remark) or _ANOTHER_CARD.match(afterword[0]):
            return None
        if marked := marked_section(re.sub(r"^(?:in|в) ", "", remark).replace("сайде", "сайд")):
            return words.replace(afterword[0], ""), marked
    return words, section


def splits_the_copies(remark: str) -> bool:
    """As in "4 Shock (2 in the sideboard)"."""
    return re.search(r"\b\d", remark) is not None and section_mentioned(remark) is Section.SIDEBOARD


def marked_section(label: str) -> Section | None:
    """The section that an owner's own label puts a card in."""
    section = section_named(label)
    # People tag the cards that make tokens "Tokens", and those that are broadly useful "General".
    # With a number, "Commander" is a set.
    is_meant = section in _LABELLED and label.strip().lower() != "general" and not any(map(str.isdigit, label))
    return section if is_meant else None


def _labelled(label: re.Match[str]) -> Section | None:
    """The section that a label puts its card in: `[Commander{top}]`, `*CMDR*`, `#!Commander`, `[token]`."""
    categories, starred, tag = label.groups()
    # On a line of Archidekt's, which has its set in round brackets, "[Token]" is a category of the owner's.
    if categories and categories.lower() == "token" and "(" not in label.string:
        return Section.TOKENS
    if categories and "{nodeck}" in categories.lower():
        return Section.SIDEBOARD if "sideboard" in categories.lower() else Section.MAYBEBOARD
    words = (categories or starred or tag or "").split(",")
    return next(filter(None, (marked_section(word.partition("{")[0]) for word in words)), None)
