"""From a request to a deck ruling."""

from datetime import date

from corpus.cards.records import CardSource
from corpus.decks import read_deck
from corpus.decks.records import Section
from corpus.errors import BadInputError
from corpus.suggestions import nearest
from kb.cards.index import NO_CARD_DATA
from kb.decks import leaders, parts, report
from kb.decks.listing import Cards, Listing, Row, look_up
from kb.decks.profiles import StoredProfiles
from kb.decks.report import CHECKED, DeckRuling
from kb.decks.request import DeckRequest
from kb.legality.decks.card_pool import cards_played, standing_of
from kb.legality.decks.deck import Deck, Entry, cards, together
from kb.legality.decks.formats import FORMATS, Format, Traditional, WithCommander
from kb.rulings.findings import Finding, Status
from kb.rulings.ruling import Rulebook, conclude
from kb.rulings.trace import evaluate
from kb.rulings.words import Words

_ALIASES = {"edh": "commander", "standardbrawl": "brawl", "standard_brawl": "brawl"}


def check_deck(
    request: DeckRequest,
    rulebook: Rulebook,
    index: Cards,
    today: date | None = None,
    stored: StoredProfiles | None = None,
) -> DeckRuling:
    """`stored` changes nothing but the time that it takes."""
    name, form = _format(request, index)
    lang = request.lang
    listing = look_up(read_deck(request.list), index, stored)
    _arrange(listing, form, request, rulebook.id)
    deck = _deck(listing, request, rulebook.id)
    trace = evaluate(deck, form, rulebook.id)

    # A Commander game has no sideboard, so nothing hangs on the names in one.
    sections = [s for s in CHECKED if not (s is Section.SIDEBOARD and isinstance(form, WithCommander))]
    unknown = report.unknown_cards_in(listing.part(*sections), listing)
    unread = sorted(listing.unread)
    needs = [
        *([_not_encoded(name)] if name not in FORMATS else []),
        *([NO_CARD_DATA] if unknown and not index.sources else map(report.need_of_card, unknown)),
        *(
            Words(f"Line {n} can't be read: “{text[:80]}”", f"Строку {n} прочитать не удалось: «{text[:80]}»")
            for n, text in unread
        ),
        *listing.doubts,
    ]
    # These rest on no rule, so they go to `needs` and not into the chain.
    ruling = conclude(trace, rulebook, lang, summary=_legal(form))
    if needs and ruling["verdict"] != "illegal" and ruling["likely"] != "illegal":
        trace.findings[:0] = [Finding(Status.MISSING_CARD, need) for need in needs]
        ruling = conclude(trace, rulebook, lang, summary=_legal(form))

    set_aside = [row for row in listing.rows if row.section not in CHECKED]
    assumptions = listing.assumptions + ([_left_out(set_aside)] if set_aside else [])
    sources = _sources_consulted(deck, form)
    warnings = [warning.in_(lang) for source in sources if (warning := report.staleness(source, today or date.today()))]
    ruling["assumptions"] = [*(assumption.in_(lang) for assumption in assumptions), *ruling["assumptions"]]
    is_illegal = "illegal" in (ruling["verdict"], ruling["likely"])
    if is_illegal:
        warnings += [need.in_(lang) for need in needs]
    return {
        **ruling,
        "format": name,
        "deck": report.deck_as_read(deck, listing),
        "violations": report.violations_in(trace, listing, rulebook, lang) if is_illegal else [],
        "unknown_cards": unknown,
        "unread_lines": [{"line": line, "text": text[:400]} for line, text in unread],
        "set_aside": [{"line": row.line or 0, "text": f"{row.count} {row.name}"} for row in set_aside],
        "card_data": [{"name": s.name, "date": s.date, "date_is_stated": s.date_is_stated} for s in sources],
        "warnings": warnings,
    }


def _format(request: DeckRequest, index: Cards) -> tuple[str, Format]:
    name = "_".join(request.format.lower().replace("-", " ").split())
    name = _ALIASES.get(name, name)
    form = FORMATS.get(name)
    if form is None:
        if not any(name.replace("_", "") in source.formats for source in index.sources):
            raise BadInputError(
                f"There is no format “{request.format}”. The formats are {', '.join(FORMATS)}.",
                field="format",
                suggestions=nearest(name, FORMATS),
            )
        return name, Format(Words(name, name))
    if request.commanders and not isinstance(form, WithCommander):
        raise BadInputError(f"A deck of the format “{name}” has no commander.", field="commanders")
    if request.companion and not isinstance(form, Traditional):
        raise BadInputError(f"A deck of the format “{name}” has no companion.", field="companion")
    return name, form


def _arrange(listing: Listing, form: Format, request: DeckRequest, edition: str) -> None:
    commanders = request.commanders or []
    parts.end_short_sections(listing)
    parts.settle_title(listing, form, len(commanders))
    if type(form) is Format:
        return
    if not isinstance(form, Traditional):
        parts.choose_supplementary_deck(listing, form)
        return
    parts.set_supplements_apart(listing)
    if isinstance(form, WithCommander):
        leaders.place_companion(listing, form, request.companion)
        leaders.place_commanders(listing, form, commanders)
        listing.marks_commander = bool(listing.part(Section.COMMANDER))
        leaders.take_companion_out_of_deck(listing, form)
        leaders.infer_commanders_by_place(listing, form, edition)
        parts.split_off_sideboard(listing, form)
        leaders.infer_commanders_by_cards(listing, form, edition)
        if listing.part(Section.SIDEBOARD):
            listing.assume(
                "The sideboard is left out of the game, and wasn't checked.",
                "Дополнительная колода в игре не используется и не проверялась.",
            )
        return
    for row in listing.part(Section.COMMANDER):
        row.section = Section.DECK
        listing.assume(
            f"{row.name} is a card of the deck like any other: the format has no commanders.",
            f"«{row.name}» — обычная карта колоды: в этом формате нет командиров.",
        )
    parts.split_off_sideboard(listing, form)
    leaders.place_companion(listing, form, request.companion)


def _deck(listing: Listing, request: DeckRequest, edition: str) -> Deck:
    def entry(row: Row, count: int) -> Entry:
        return Entry(row.name, count, row.profile, (row.line,) if row.line else ())

    def part(section: Section) -> tuple[Entry, ...]:
        return together(entry(row, row.count) for row in listing.part(section))

    def singly(section: Section) -> tuple[Entry, ...]:
        return tuple(entry(row, 1) for row in listing.part(section) for _ in range(row.count))

    companions = singly(Section.COMPANION)
    return Deck(
        edition=edition,
        main=part(Section.DECK),
        sideboard=part(Section.SIDEBOARD),
        commanders=singly(Section.COMMANDER),
        companion=companions[0] if companions else None,
        further_companions=companions[1:],
        attractions=part(Section.ATTRACTIONS),
        players=request.players,
        checks_card_pool=request.card_pool != "any",
        commander_masters=request.commander_masters,
        is_made_for_commander=listing.marks_commander,
        may_have_more=listing.may_have_more,
        may_have_fewer=listing.may_have_fewer,
    )


def _sources_consulted(deck: Deck, form: Format) -> list[CardSource]:
    # Cards with the same legalities share them.
    unlike = {id(card.legalities): card for _, card in cards_played(deck, form)}
    standings = (standing_of(card, form.pool or "") for card in unlike.values())
    return list({standing.source.name: standing.source for standing in standings if standing}.values())


def _legal(form: Format) -> Words:
    return Words(f"The deck is legal for {form.title.en}.", f"Колода допустима в формате «{form.title.ru}».")


def _not_encoded(name: str) -> Words:
    return Words(
        f"The card data knows the format “{name}”, but its rules of deck construction aren't encoded.",
        f"Формат «{name}» есть в данных о картах, но его правила составления колоды не закодированы.",
    )


def _left_out(rows: list[Row]) -> Words:
    count = cards(sum(row.count for row in rows))
    lines = ", ".join(str(row.line) for row in rows[:8]) + ("…" if len(rows) > 8 else "")
    return Words(
        f"Set aside as no part of this deck: {count.en} (lines: {lines}).",
        f"Не относятся к этой колоде и не проверялись: {count.ru} (строки: {lines}).",
    )
