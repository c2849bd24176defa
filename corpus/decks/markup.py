"""The XML decks of MTGO (.dek), Cockatrice (.cod) and OCTGN (.o8d)."""

from xml.parsers import expat

from corpus.decks.cells import count_in, flag_in
from corpus.decks.headings import hints_in, section_named
from corpus.decks.records import CardLine, DeckFile, OtherLine, Section
from corpus.errors import SourceError
from ontology.messages import say

_ROOTS = ("deck", "cockatrice_deck")


def read_markup(text: str) -> DeckFile:
    return _Reader().read(text)


class _Reader:
    # Expat itself, since it alone tells the line of each element.
    def __init__(self) -> None:
        self._parser = expat.ParserCreate()
        self._deck = DeckFile()
        self._open: list[str] = []
        self._zone: Section | None = Section.DECK
        self._words: dict[str, list[str]] = {"deckname": [], "comments": [], "card": []}
        self._card: tuple[int, dict[str, str]] = 0, {}
        self._lines_above = 0

    def read(self, text: str) -> DeckFile:
        body = text.lstrip()
        self._lines_above = text[: len(text) - len(body)].count("\n")
        self._parser.StartDoctypeDeclHandler = self._refuse_doctype
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._characters
        try:
            self._parser.Parse(body, True)
        except expat.ExpatError as error:
            raise SourceError(say("list-damaged-xml", line=error.lineno + self._lines_above), field="list") from error
        self._deck.title = "".join(self._words["deckname"]).strip() or None
        self._deck.hints = hints_in("".join(self._words["comments"]))
        return self._deck

    def _refuse_doctype(self, *_: object) -> None:
        # Entities can be declared nowhere else.
        raise SourceError(say("list-xml-with-entities"), field="list")

    def _characters(self, text: str) -> None:
        if self._open and self._open[-1] in self._words:
            self._words[self._open[-1]].append(text)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        tag, fields = tag.lower(), {key.lower(): value for key, value in attributes.items()}
        if not self._open and tag not in _ROOTS:
            raise SourceError(say("list-other-xml", tag=tag[:40]), field="list")
        self._open.append(tag)
        if tag in {"zone", "section"}:
            self._zone = section_named(fields.get("name", ""))
        elif tag in {"card", "cards"}:
            self._card = self._parser.CurrentLineNumber + self._lines_above, fields
            self._words["card"].clear()

    def _end(self, _: str) -> None:
        if (tag := self._open.pop()) not in {"card", "cards"}:
            return
        line, fields = self._card
        written = fields.get("number") or fields.get("quantity") or fields.get("qty") or ""
        name = " ".join((fields.get("name") or "".join(self._words["card"])).split())
        count, is_aside = count_in(written), flag_in(fields.get("sideboard", ""))
        text = f"{written} {name}".strip() if name else f"<{tag}>"
        if not name or count is None or is_aside is None or self._zone is None:
            self._deck.unread.append(OtherLine(line, text))
        else:
            self._deck.cards.append(CardLine(line, count, (name,), Section.SIDEBOARD if is_aside else self._zone, text))
