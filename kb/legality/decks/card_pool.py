"""Card pools and ban lists. They come from the card data: the rules only say that tournaments have them."""

from datetime import date
from math import inf
from typing import NamedTuple

from corpus.cards.records import CardSource
from kb.legality.decks.deck import Day, Deck, Entry, Known, known, line_numbers
from kb.legality.decks.formats import Format, Traditional, WithCommander
from kb.oracle.construction.profile import Profile
from kb.rulings.findings import Findings, holds, supports, undecided, violated
from kb.rulings.needs import Need, need
from kb.rulings.registry import predicate
from ontology.messages import Reason, listed, say

# Bans are announced, and sets released, several times a year.
TRUSTED_DAYS = 90
_UNLISTED_NAMED = 3
_STATUSES = ("legal", "restricted", "banned", "not_legal")


class Standing(NamedTuple):
    # "legal", "restricted", "banned" or "not_legal".
    status: str
    source: CardSource
    # Whether the file's word holds for the day asked about.
    is_current: bool


def _age(source: CardSource, day: Day) -> float:
    return (day.date - date.fromisoformat(source.date)).days if source.date else inf


def covers(source: CardSource, day: Day) -> bool:
    age = _age(source, day)
    # A file that states no date was made at some time between its `date` and today.
    return age <= TRUSTED_DAYS and (not day.is_past or (age >= 0 and source.date_is_stated))


def standing_of(card: Profile, pool: str, day: Day) -> Standing | None:
    """What the newest file that knows the format and covers the day says of the card; failing that, the nearest."""
    said = []
    for legalities in card.legalities:
        source = legalities.source
        # Files older than Arena's Timeless format call the 60-card game plain "brawl".
        is_old_brawl = pool == "standardbrawl" and source.formats.isdisjoint(("standardbrawl", "timeless"))
        name = "brawl" if is_old_brawl else pool
        if name in source.formats and (status := legalities.statuses.get(name, "not_legal")) in _STATUSES:
            if covers(source, day):
                return Standing(status, source, True)
            said.append(Standing(status, source, day.trusts_any_file))
    if len(said) > 1:
        said.sort(key=lambda each: abs(_age(each.source, day)))
    return said[0] if said else None


def standings(deck: Deck, form: Format) -> list[tuple[Entry, Standing | None]]:
    """Of each card that a ban list applies to."""
    played = _cards_played(deck, form)
    # Cards with the same legalities share them.
    unlike = {id(card.legalities): card for _, card in played}
    found = {key: standing_of(card, form.pool or "", deck.day) for key, card in unlike.items()}
    return [(entry, found[id(card.legalities)]) for entry, card in played]


def _cards_played(deck: Deck, form: Format) -> Known:
    if not (deck.checks_card_pool and form.pool):
        return []
    supplements = known((*deck.attractions, *deck.sticker_sheets))
    if isinstance(form, WithCommander):
        return deck.cards + supplements + known(filter(None, [deck.companion]))
    return deck.with_sideboard + supplements


def source_name(source: CardSource) -> Reason:
    if source.date is None:
        return say("pool-file-undated", file=source.name)
    return say("pool-file" if source.date_is_stated else "pool-file-or-later", file=source.name, date=source.date)


def restriction(entry: Entry, form: Format) -> Reason:
    return say("pool-restricted", card=entry.card, format=form.title)


def _renewal(source: CardSource, day: Day, said: Reason | None) -> Need:
    if source.date is None or (day.is_past and not source.date_is_stated):
        because = say("pool-stale-undated", source=source_name(source))
    elif day.date.isoformat() < source.date:
        because = say("pool-later-than-the-day", source=source_name(source), day=day.date.isoformat())
    elif day.is_past:
        because = say("pool-stale-on-the-day", source=source_name(source), day=day.date.isoformat(), days=TRUSTED_DAYS)
    else:
        because = say("pool-stale", source=source_name(source), days=TRUSTED_DAYS)
    if said:
        because = say("deck-two-sentences", first=because, second=said)
    return need("stale_legalities", because, field="as_of")


@predicate("100.6", on=Traditional, stage=5)
def cards_are_legal_in_the_format(deck: Deck, form: Traditional) -> Findings:
    sources: dict[tuple[str, bool], CardSource] = {}
    # For each stale file, a thing that it says which the reader would most want to hear.
    said: dict[str, Reason] = {}
    unlisted: list[Entry] = []
    all_legal = True
    for entry, standing in standings(deck, form):
        if standing is None:
            all_legal = False
            unlisted.append(entry)
            continue
        status, source, is_current = standing
        sources[source.name, is_current] = source
        if status == "legal":
            continue
        by = source_name(source)
        if not is_current:
            yield supports(say(f"pool-was-{status}", card=entry.label, format=form.title, source=by))
            if status != "restricted" or source.name not in said:
                said[source.name] = say(f"pool-by-it-{status}", card=entry.card)
        elif status == "restricted" and entry.count == 1:
            yield holds(restriction(entry, form), subject=entry.name)
        else:
            all_legal = False
            because = say(f"pool-is-{status}", card=entry.label, format=form.title, source=by, count=entry.count)
            yield violated(because, subject=entry.name)
    for entry in unlisted[:_UNLISTED_NAMED]:
        because = say("pool-unlisted", card=entry.label, format=form.title)
        yield undecided(need("missing_card_data", because, card=entry.name))
    if more := unlisted[_UNLISTED_NAMED:]:
        lines = line_numbers([line for entry in more for line in entry.lines])
        yield undecided(need("missing_card_data", say("pool-more-unlisted", count=len(more), lines=lines)))
    stale = [source for (_, is_current), source in sources.items() if not is_current]
    for source in stale:
        yield undecided(_renewal(source, deck.day, said.get(source.name)))
    if all_legal and sources and not stale:
        yield holds(say("pool-all-legal", format=form.title, sources=listed(map(source_name, sources.values()))))
