"""One line of a plain list: a count, a name, and whatever a deck site hangs on them."""

import re

from corpus.decks.headings import section_named
from corpus.decks.records import MAX_COPIES, CardLine, Section

_LONGEST_LINE = 400
_BULLET = re.compile(r"[-*•·–—] +")
_MARK = re.compile(r"([^\W\d]+(?: [^\W\d]+)?) ?: *(?=\S)")
# The second "х" is Cyrillic. An "x" that touches the name must be a small one before a capital: "4xShock".
_COUNT_FIRST = re.compile(
    r"""["']?[xXхХ×]?(?P<count>\d{1,9})["']?
    (?:\ ?[xXхХ×*]\ |[xх×](?=[A-ZА-Я])|\ ?шт\.?\ |\ ?[,;|]\ ?(?!\d{3})|\ [-–—]\ |\ )(?P<rest>.+)""",
    re.VERBOSE,
)
_COUNT_LAST = re.compile(r"(?P<rest>.+?)(?: [xXхХ×] ?| ?[,;] ?| [-–—] )(?P<count>\d{1,3})(?: ?шт\.?)?")
_COUNT_LAST_WITH_X = re.compile(r"(?P<rest>.+?) (?P<count>\d{1,3})(?:[xXхХ×]| ?шт\.?)")
_NOT_A_COUNT = re.compile(r"[-−+]\d+ |\d+[.)] |\d+[.,/-]\d+x? ")
_LEADING_SET = re.compile(r"\[[^\]]*\] *(?=\S)")
# The usual line has no label, printing or remark to look for.
_ONLY_A_NAME = re.compile(r"[A-Za-zА-я][\w,'-]*(?: \w[\w,'-]*)*")
_LABELS = re.compile(r"\[([^\]]*)\]|\*(\w+)\*|\^[^^]*\^|<[^>]*>| #!?([^#]*[^# ])?")
_PRINTING = re.compile(r"\+?\|.*| \([^()]*\)(?: [\w★†*-]{1,12})?(?: \([^()]*\))*$")
_REMARK = re.compile(r" (?://|--) ?.*")
_LABELLED = frozenset({Section.COMMANDER, Section.COMPANION, Section.SIDEBOARD, Section.MAYBEBOARD})


def read_card_line(number: int, text: str, section: Section, gap: int) -> CardLine | None:
    """None for a line that has the look of a card, but no count or name that can be trusted."""
    if len(text) > _LONGEST_LINE:
        return None
    rest = text
    if not rest[0].isdigit():
        rest = _BULLET.sub("", rest, count=1) if _BULLET.match(rest) else rest
        if (mark := _MARK.match(rest)) and (marked := section_named(mark[1])):
            section, rest = marked, rest[mark.end() :]
    count = None
    if _NOT_A_COUNT.match(rest):
        return None
    if found := _COUNT_FIRST.fullmatch(rest) or _COUNT_LAST.fullmatch(rest) or _COUNT_LAST_WITH_X.fullmatch(rest):
        count, rest = int(found["count"]), found["rest"]
    if count is not None and count > MAX_COPIES:
        # A year, as in a title or in the name "1996 World Champion".
        count, rest = None, text
    if leading := _LEADING_SET.match(rest):
        rest = rest[leading.end() :]
    if _ONLY_A_NAME.fullmatch(rest):
        return CardLine(number, count, (rest,), section, text, gap)
    for label in _LABELS.finditer(rest):
        section = _labelled(label) or section
    name = " ".join(_LABELS.sub("", rest).split())
    if not any(character.isalpha() or character == "_" for character in name):
        return None
    bare = _PRINTING.sub("", name)
    spellings = dict.fromkeys((name, bare, _PRINTING.sub("", _REMARK.sub("", name))))
    return CardLine(number, count, tuple(filter(None, spellings)), section, text, gap)


def _labelled(label: re.Match[str]) -> Section | None:
    """The section that a label puts its card in: `[Commander{top}]`, `*CMDR*`, `#!Commander`, `[token]`."""
    categories, starred, tag = label.groups()
    # On a line of Archidekt's, which has its set in round brackets, "[Token]" is a category of the owner's.
    if categories and categories.lower() == "token" and "(" not in label.string:
        return Section.EXTRAS
    if categories and "{nodeck}" in categories.lower():
        return Section.SIDEBOARD if "sideboard" in categories.lower() else Section.MAYBEBOARD
    for word in (categories or starred or tag or "").split(","):
        section = section_named(word.partition("{")[0])
        # People tag the cards that make tokens "Tokens", and those that are broadly useful "General".
        if section in _LABELLED and word.strip().lower() != "general":
            return section
    return None
