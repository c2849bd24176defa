"""The XML decks of MTGO (.dek) and Cockatrice (.cod)."""

from xml.parsers import expat

from corpus.decks.headings import hints_in, section_named
from corpus.decks.records import DeckFile, OtherLine, Section
from corpus.errors import SourceError

_KINDS = {"deck": "mtgo_dek", "cockatrice_deck": "cockatrice"}


def read_markup(text: str) -> DeckFile:
    return _Reader().read(text)


class _Reader:
    # Expat itself, since it alone tells the line of each element.
    def __init__(self) -> None:
        self._parser = expat.ParserCreate()
        self._deck = DeckFile("")
        self._open: list[str] = []
        self._zone: Section | None = Section.DECK
        self._words: dict[str, list[str]] = {"deckname": [], "comments": []}
        self._lines_above = 0

    def read(self, text: str) -> DeckFile:
        body = text.lstrip()
        self._lines_above = text[: len(text) - len(body)].count("\n")
        self._parser.StartDoctypeDeclHandler = self._refuse_doctype
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = lambda _: self._open.pop()
        self._parser.CharacterDataHandler = self._characters
        try:
            self._parser.Parse(body, True)
        except expat.ExpatError as error:
            line, cause = error.lineno + self._lines_above, expat.ErrorString(error.code)
            raise SourceError(f"The list is damaged XML at line {line}: {cause}.", field="list") from error
        self._deck.title = "".join(self._words["deckname"]).strip() or None
        self._deck.hints = hints_in("".join(self._words["comments"]))
        return self._deck

    def _refuse_doctype(self, *_: object) -> None:
        # Entities can be declared nowhere else.
        raise SourceError("XML with a DOCTYPE or entities is refused: no deck file needs them.", field="list")

    def _characters(self, text: str) -> None:
        if self._open and self._open[-1] in self._words:
            self._words[self._open[-1]].append(text)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        tag, fields = tag.lower(), {key.lower(): value for key, value in attributes.items()}
        if not self._open:
            if tag not in _KINDS:
                raise SourceError(f"The list is XML, but <{tag[:40]}> is no deck of MTGO or Cockatrice.", field="list")
            self._deck.kind = _KINDS[tag]
        self._open.append(tag)
        if tag == "zone":
            self._zone = section_named(fields.get("name", ""))
        elif tag in {"card", "cards"}:
            line = self._parser.CurrentLineNumber + self._lines_above
            count, name = fields.get("number") or fields.get("quantity"), fields.get("name", "")
            text = f"{count or ''} {name}".strip() if name else f"<{tag}> without a name"
            if self._zone is None:
                self._deck.unread.append(OtherLine(line, text))
            else:
                aside = fields.get("sideboard", "").lower() in {"true", "1"}
                self._deck.add(line, count, name, Section.SIDEBOARD if aside else self._zone, text)
