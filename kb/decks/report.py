"""What a deck ruling says beyond any ruling: each fault with its lines, how the list was read, the data used."""

import re
from collections.abc import Iterable

from typing_extensions import TypedDict

from corpus.cards.records import CardMatch
from corpus.decks.records import Section
from kb.cards.unknown_names import why_unknown
from kb.decks.listing import Listing, Row
from kb.legality.decks.deck import Deck, count_of
from kb.legality.decks.formats import Commander, Format
from kb.legality.decks.identity import allowed_colors, in_order
from kb.rulings.findings import Finding, Status
from kb.rulings.needs import Need, NeedCode, need
from kb.rulings.ruling import Rulebook, Ruling
from kb.rulings.trace import Trace
from ontology.messages import Lang, say

# Suggestions take milliseconds each, and a list with more unknown names than this is no typo's work.
_NAMES_WITH_SUGGESTIONS = 20
CHECKED = (Section.DECK, Section.COMMANDER, Section.COMPANION, Section.SIDEBOARD, Section.ATTRACTIONS, Section.STICKERS)
_SET_CODE = re.compile(r"[(\[|]([A-Za-z0-9]{3,4})[)\]:|]")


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


class ListedCard(TypedDict):
    """Copies of a card, and the part of the deck that they were put in. `name` is as written if no card has it."""

    name: str
    russian_name: str | None
    oracle_id: str | None
    count: int
    section: str
    line: int | None


class DeckAsRead(TypedDict):
    """`size` counts the commanders, but neither sideboard nor companion."""

    title: str | None
    size: int
    sideboard: int
    commanders: list[str]
    companion: str | None
    color_identity: list[str] | None
    cards: list[ListedCard]


class DeckRuling(Ruling):
    """`set_aside` holds the cards that are no part of what was checked, such as a maybeboard;
    `passed_over`, the titles, headings and comments. `game_changers` is null where the card data marks none.
    """

    format: str
    deck: DeckAsRead
    violations: list[Violation]
    unknown_cards: list[UnknownCard]
    unread_lines: list[ListLine]
    set_aside: list[ListLine]
    passed_over: list[ListLine]
    game_changers: list[str] | None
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
        cards=[
            {
                "name": row.name,
                "russian_name": row.profile.russian_name if row.profile else None,
                "oracle_id": row.profile.oracle_id if row.profile else None,
                "count": row.count,
                "section": row.section.value,
                "line": row.line,
            }
            for row in listing.part(*CHECKED)
        ],
    )


def game_changers_in(listing: Listing, form: Format) -> list[str] | None:
    if not (isinstance(form, Commander) and any(source.marks_game_changers for source in listing.cards.sources)):
        return None
    rows = listing.part(Section.COMMANDER, Section.COMPANION, Section.DECK)
    return list(dict.fromkeys(row.name for row in rows if row.profile and row.profile.game_changer))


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


def unknown_cards_in(rows: Iterable[Row], listing: Listing) -> tuple[list[UnknownCard], list[Need]]:
    cards = listing.cards
    unknown: list[UnknownCard] = []
    needs: list[Need] = []
    strangers: list[Row] = []
    for row in {(row.name, row.line): row for row in rows if not row.profile}.values():
        suggests = len(unknown) < _NAMES_WITH_SUGGESTIONS
        match = cards.find(row.name, suggest=suggests)
        if match.card:
            match = CardMatch(None, candidates=(match.card.name,))
        suggestions = list(match.candidates)
        unknown.append(UnknownCard(name=row.name, line=row.line, suggestions=suggestions, ambiguous=match.ambiguous))
        if cards.sources:
            code: NeedCode = "ambiguous_card" if match.ambiguous else "unknown_card"
            needs.append(need(code, why_unknown(row.name, match, cards, row.line), card=row.name))
            if suggests and not strangers and not match.ambiguous and cards.card_a_slip_from(row.name) is None:
                strangers.append(row)
    for row in strangers:
        file = f"{found[1].upper()}.json.gz" if (found := _SET_CODE.search(row.text)) else "none"
        needs.append(need("unknown_card", say("card-printed-names", file=file), card=row.name))
    if unknown and not cards.sources:
        needs.append(need("missing_card_data", say("card-no-data")))
    return unknown, needs
