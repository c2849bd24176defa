"""From a request to a deck ruling."""

from collections.abc import Container
from dataclasses import dataclass
from datetime import date

from corpus.decks import read_deck
from corpus.decks.records import Doubts, Section
from corpus.errors import BadInputError
from corpus.suggestions import nearest
from kb.decks import leaders, parts, report, sideboards
from kb.decks.listing import Cards, Listing, Row
from kb.decks.looking_up import look_up
from kb.decks.profiles import StoredProfiles
from kb.decks.report import CHECKED, DeckRuling, UnknownCard
from kb.decks.request import DeckRequest
from kb.legality.decks.card_pool import Standing, restriction, standings
from kb.legality.decks.deck import Day, Deck, Entry, cards, line_numbers, together
from kb.legality.decks.formats import FORMATS, Format, Traditional, WithCommander
from kb.legality.decks.sizes import is_sized_for_arena
from kb.rulings.findings import missing_card
from kb.rulings.needs import Need, need
from kb.rulings.ruling import Rulebook, Ruling, Verdict, conclude
from kb.rulings.trace import Trace, evaluate
from ontology.messages import Lang, Reason, Sayable, say

_ALIASES = {"edh": "commander", "standardbrawl": "brawl", "standard_brawl": "brawl", "легаси": "legacy"}
# A list with more doubtful places than this isn't read every way: they are all named instead.
_MOST_DOUBTS = 4


@dataclass(slots=True)
class _Reading:
    """One way to read the list, and the ruling on it."""

    listing: Listing
    deck: Deck
    standings: list[tuple[Entry, Standing | None]]
    unknown: list[UnknownCard]
    # What the list leaves open. These rest on no rule, so they go to `needs` and not into the chain.
    gaps: list[Need]
    # That of the verdict, or of the likely one.
    trace: Trace
    ruling: Ruling

    @property
    def outcome(self) -> tuple[Verdict, Verdict | None]:
        return self.ruling["verdict"], self.ruling["likely"]


def check_deck(
    request: DeckRequest,
    rulebook: Rulebook,
    index: Cards,
    today: date | None = None,
    stored: StoredProfiles | None = None,
) -> DeckRuling:
    """`stored` changes nothing but the time that it takes."""
    form, today = _format(request, index), today or date.today()
    day = Day(request.as_of or today, is_past=(request.as_of or today) < today)

    def read(otherwise: Container[Reason] = ()) -> _Reading:
        doubts = Doubts(otherwise)
        listing = look_up(read_deck(request.list, doubts), doubts, index, stored, form, len(request.commanders or ()))
        _arrange(listing, form, request, rulebook.id)
        return _rule_on(listing, _deck(listing, request, rulebook.id, day), form, rulebook, request.lang)

    reading = read()
    doubts = list(reading.listing.doubts.met)
    deciding = doubts
    if len(doubts) <= _MOST_DOUBTS:
        deciding = [doubt for doubt in doubts if read([doubt]).outcome != reading.outcome]
        if len(doubts) > 1 and not deciding and read(doubts).outcome != reading.outcome:
            deciding = doubts
    reading.listing.assumptions += [say("list-either-way", doubt=doubt) for doubt in doubts if doubt not in deciding]
    if deciding:
        needs = [need("unread_line", say("list-say-which", doubt=doubt), field="list") for doubt in deciding]
        reading.trace = Trace([missing_card(each) for each in (*needs, *reading.gaps)])
        reading.ruling = conclude(reading.trace, rulebook, request.lang, summary=needs[0])
    return _report(reading, form, rulebook, request.lang)


def _rule_on(listing: Listing, deck: Deck, form: Format, rulebook: Rulebook, lang: Lang) -> _Reading:
    # A Commander game has no sideboard, so nothing hangs on the names in one.
    sections = [s for s in CHECKED if not (s is Section.SIDEBOARD and isinstance(form, WithCommander))]
    unknown, gaps = report.unknown_cards_in(listing.part(*sections), listing)
    if form.name not in FORMATS:
        gaps.insert(0, need("no_rule", say("list-format-not-encoded", name=form.name), field="format"))
    for line, text in sorted(set(listing.unread)):
        gaps.append(need("unread_line", say("list-unread-line", line=line, text=text[:80]), field="list"))
    found = standings(deck, form)
    summary: Sayable = say("list-legal", format=form.title)
    for entry in [entry for entry, standing in found if standing and standing.status == "restricted"][:3]:
        summary = say("deck-two-sentences", first=summary, second=restriction(entry, form))

    def judged(deck: Deck) -> tuple[Trace, Ruling]:
        trace = evaluate(deck, form, rulebook.id)
        ruling = conclude(trace, rulebook, lang, summary=summary)
        if gaps and "illegal" not in (ruling["verdict"], ruling["likely"]):
            trace.findings[:0] = map(missing_card, gaps)
            ruling = conclude(trace, rulebook, lang, summary=summary)
        return trace, ruling

    trace, ruling = judged(deck)
    if ruling["verdict"] == "unknown" and not ruling["likely"] and any(s and not s.is_current for _, s in found):
        trace, by_old_lists = judged(deck.trusting_any_file())
        ruling["likely"] = by_old_lists["likely"] if by_old_lists["verdict"] == "unknown" else by_old_lists["verdict"]
    return _Reading(listing, deck, found, unknown, gaps, trace, ruling)


def _report(reading: _Reading, form: Format, rulebook: Rulebook, lang: Lang) -> DeckRuling:
    listing, ruling = reading.listing, reading.ruling
    set_aside = [row for row in listing.rows if row.section not in CHECKED]
    assumptions = listing.assumptions + ([_left_out(set_aside)] if set_aside else [])
    ruling["assumptions"] = [*(assumption.in_(lang) for assumption in assumptions), *ruling["assumptions"]]
    is_illegal = "illegal" in reading.outcome
    warnings: list[Sayable] = [say("deck-arenas-brawl")] if is_sized_for_arena(reading.deck, form) else []
    warnings += [gap for gap in reading.gaps if is_illegal and gap.in_(lang) not in ruling["needs"]]
    sources = {standing.source.name: standing.source for _, standing in reading.standings if standing}.values()
    return {
        **ruling,
        "format": form.name,
        "deck": report.deck_as_read(reading.deck, listing),
        "violations": report.violations_in(reading.trace, listing, rulebook, lang) if is_illegal else [],
        "unknown_cards": reading.unknown,
        "unread_lines": [{"line": line, "text": text[:400]} for line, text in sorted(set(listing.unread))],
        "set_aside": [{"line": row.line or 0, "text": f"{row.count} {row.name}"} for row in set_aside],
        "passed_over": [{"line": line, "text": text[:400]} for line, text in sorted(set(listing.remarks))],
        "game_changers": report.game_changers_in(listing, form),
        "card_data": [{"name": s.name, "date": s.date, "date_is_stated": s.date_is_stated} for s in sources],
        "warnings": [warning.in_(lang) for warning in warnings],
    }


def _format(request: DeckRequest, index: Cards) -> Format:
    name = "_".join(request.format.lower().replace("-", " ").split())
    name = _ALIASES.get(name, name)
    form = FORMATS.get(name) or next((each for each in FORMATS.values() if _russian_name(each) == name), None)
    if form is None:
        if not any(name.replace("_", "") in source.formats for source in index.sources):
            because = say("list-no-such-format", name=request.format, formats=", ".join(FORMATS))
            raise BadInputError(because, field="format", suggestions=nearest(name, FORMATS))
        return Format(name)
    if request.commanders and not isinstance(form, WithCommander):
        raise BadInputError(say("list-format-without-commander", format=form.title), field="commanders")
    if request.companion and not isinstance(form, Traditional):
        raise BadInputError(say("list-format-without-companion", format=form.title), field="companion")
    return form


def _russian_name(form: Format) -> str:
    return "_".join(form.title.in_("ru").strip("«»").lower().split())


def _arrange(listing: Listing, form: Format, request: DeckRequest, edition: str) -> None:
    commanders = request.commanders or []
    parts.end_short_sections(listing)
    if type(form) is Format:
        return
    if not isinstance(form, Traditional):
        parts.choose_supplementary_deck(listing, form)
        return
    sideboards.find_the_rest_of_the_deck(listing, form)
    parts.set_supplements_apart(listing)
    if isinstance(form, WithCommander):
        leaders.place_companion(listing, form, request.companion)
        leaders.place_commanders(listing, form, commanders)
        listing.marks_commander = bool(listing.part(Section.COMMANDER))
        leaders.take_companion_out_of_deck(listing, form)
        leaders.infer_commanders_by_place(listing, form, edition)
        sideboards.split_off_sideboard(listing, form)
        leaders.infer_commanders_by_cards(listing, form, edition)
        if listing.part(Section.SIDEBOARD):
            listing.assume(say("list-sideboard-unchecked"))
        return
    for row in listing.part(Section.COMMANDER):
        row.section = Section.DECK
        listing.assume(say("list-no-commanders", card=row.card))
    sideboards.split_off_sideboard(listing, form)
    leaders.place_companion(listing, form, request.companion)


def _deck(listing: Listing, request: DeckRequest, edition: str, day: Day) -> Deck:
    def entry(row: Row, count: int) -> Entry:
        return Entry(row.name, count, row.profile, (row.line,) if row.line else ())

    def part(section: Section) -> tuple[Entry, ...]:
        return together(entry(row, row.count) for row in listing.part(section))

    def singly(section: Section) -> tuple[Entry, ...]:
        return tuple(entry(row, 1) for row in listing.part(section) for _ in range(row.count))

    companions = singly(Section.COMPANION)
    return Deck(
        edition=edition,
        day=day,
        main=part(Section.DECK),
        sideboard=part(Section.SIDEBOARD),
        commanders=singly(Section.COMMANDER),
        companion=companions[0] if companions else None,
        further_companions=companions[1:],
        attractions=part(Section.ATTRACTIONS),
        sticker_sheets=part(Section.STICKERS),
        players=request.players,
        checks_card_pool=request.card_pool != "any",
        commander_masters=request.commander_masters,
        is_made_for_commander=listing.marks_commander,
        may_have_more=listing.may_have_more,
        may_have_fewer=listing.may_have_fewer,
    )


def _left_out(rows: list[Row]) -> Reason:
    lines = line_numbers(sorted({row.line for row in rows if row.line}))
    return say("list-set-aside", cards=cards(sum(row.count for row in rows)), lines=lines)
