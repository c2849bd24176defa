"""What a deck ruling says beyond any ruling: each fault with its lines, how the list was read, the data used."""

from collections.abc import Iterable
from datetime import date

from typing_extensions import TypedDict

from corpus.cards.records import CardSource
from corpus.decks.records import Section
from kb.decks.listing import Listing, Row
from kb.legality.decks.card_pool import source_words
from kb.legality.decks.deck import Deck, count_of
from kb.legality.decks.identity import allowed_colors, in_order
from kb.rulings.findings import Finding, Status
from kb.rulings.ruling import Rulebook, Ruling
from kb.rulings.trace import Trace
from kb.rulings.words import Lang, Words, counted

# Ban lists change about every two months.
_STALE_MONTHS = 2
# Suggestions take milliseconds each, and a list with more unknown names than this is no typo's work.
_NAMES_WITH_SUGGESTIONS = 20
CHECKED = (Section.DECK, Section.COMMANDER, Section.COMPANION, Section.SIDEBOARD, Section.ATTRACTIONS)


class Violation(TypedDict):
    """`cards` and `lines` are empty for a fault of the whole deck, such as its size."""

    rule: str
    because: str
    cards: list[str]
    lines: list[int]


class UnknownCard(TypedDict):
    """`ambiguous`: the name fits each of `suggestions` exactly."""

    name: str
    line: int | None
    suggestions: list[str]
    ambiguous: bool


class ListLine(TypedDict):
    line: int
    text: str


class CardData(TypedDict):
    """A file whose ban list was consulted. Where it states no date, `date` is the latest one found in it."""

    name: str
    date: str | None
    date_is_stated: bool


class DeckAsRead(TypedDict):
    """`size` counts the commanders, but neither sideboard nor companion."""

    title: str | None
    size: int
    sideboard: int
    commanders: list[str]
    companion: str | None
    color_identity: list[str] | None


class DeckRuling(Ruling):
    """`set_aside` holds the cards that are no part of what was checked, such as a maybeboard."""

    format: str
    deck: DeckAsRead
    violations: list[Violation]
    unknown_cards: list[UnknownCard]
    unread_lines: list[ListLine]
    set_aside: list[ListLine]
    card_data: list[CardData]
    warnings: list[str]


def deck_as_read(deck: Deck, listing: Listing) -> DeckAsRead:
    allowed = allowed_colors(deck)
    return DeckAsRead(
        title=listing.title,
        size=deck.size,
        sideboard=count_of(deck.sideboard),
        commanders=[entry.name for entry in deck.commanders],
        companion=deck.companion.name if deck.companion else None,
        color_identity=in_order(allowed.colors) if allowed else None,
    )


def violations_in(trace: Trace, listing: Listing, rulebook: Rulebook, lang: Lang) -> list[Violation]:
    lifted = trace.overridden | trace.doubted
    lines: dict[str, set[int]] = {}
    for row in listing.part(*CHECKED):
        lines.setdefault(row.name, set()).update([row.line] if row.line else [])

    def violation(finding: Finding) -> Violation:
        subjects = finding.subject if isinstance(finding.subject, tuple) else (finding.subject,)
        names = [name for name in subjects if isinstance(name, str) and name in lines]
        return Violation(
            rule=rulebook.cite(finding.rule).number,
            because=finding.because.in_(lang),
            cards=names,
            lines=sorted({line for name in names for line in lines[name]}),
        )

    return [violation(found) for found in trace.findings if found.status is Status.VIOLATED and found not in lifted]


def unknown_cards_in(rows: Iterable[Row], listing: Listing) -> list[UnknownCard]:
    unknown: list[UnknownCard] = []
    for name, line in dict.fromkeys((row.name, row.line) for row in rows if not row.profile):
        match = listing.cards.find(name, suggest=len(unknown) < _NAMES_WITH_SUGGESTIONS)
        suggestions = [match.card.name] if match.card else list(match.candidates)
        unknown.append(UnknownCard(name=name, line=line, suggestions=suggestions, ambiguous=match.ambiguous))
    return unknown


def need_of_card(card: UnknownCard) -> Words:
    name, line, options = card["name"], card["line"], card["suggestions"]
    where = Words(f" (line {line})", f" (строка {line})") if line else Words("", "")
    en, ru = " or ".join(f"“{option}”" for option in options), " или ".join(f"«{option}»" for option in options)
    if card["ambiguous"]:
        return Words(
            f"Several cards are named “{name}”{where.en}. Is it {en}?",
            f"Имя «{name}»{where.ru} носят несколько карт. Это {ru}?",
        )
    hint = Words(f" Did you mean {en}?", f" Возможно, это {ru}?") if options else Words("", "")
    return Words(
        f"The card data has no “{name}”{where.en}.{hint.en}", f"В данных нет карты «{name}»{where.ru}.{hint.ru}"
    )


def staleness(source: CardSource, today: date) -> Words | None:
    named = source_words(source)
    if source.date is None:
        return Words(f"The ban list in {named.en} may be out of date.", f"Список запретов в {named.ru} мог устареть.")
    months = (today - date.fromisoformat(source.date)).days * 12 // 365
    if months < _STALE_MONTHS:
        return None
    age = counted(months, ("month", "months"), ("месяц", "месяца", "месяцев"))
    about = Words("", "") if source.date_is_stated else Words("up to ", "возможно, ")
    return Words(
        f"The card data, {named.en}, is {about.en}{age.en} old, and ban lists change: `rulechain fetch` renews it.",
        f"Данным о картах ({named.ru}) {about.ru}{age.ru}, а запреты меняются: выполните `rulechain fetch`.",
    )
