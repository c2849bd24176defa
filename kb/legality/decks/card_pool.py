"""Card pools and ban lists. They come from the card data: the rules only say that tournaments have them."""

from typing import NamedTuple

from corpus.cards.records import CardSource
from kb.legality.decks.copy_limits import too_many
from kb.legality.decks.deck import Deck, Known, known
from kb.legality.decks.formats import Format, Traditional, WithCommander
from kb.legality.decks.profile import Profile
from kb.rulings.findings import Findings, holds, undecided, violated
from kb.rulings.registry import predicate
from kb.rulings.words import Words, listed


class Standing(NamedTuple):
    # "legal", "restricted", "banned" or "not_legal".
    status: str
    source: CardSource


def standing_of(card: Profile, pool: str) -> Standing | None:
    """What the newest file that knows the format says of the card."""
    for legalities in card.legalities:
        source = legalities.source
        # Files older than Arena's Timeless format call the 60-card game plain "brawl".
        is_old_brawl = pool == "standardbrawl" and source.formats.isdisjoint(("standardbrawl", "timeless"))
        name = "brawl" if is_old_brawl else pool
        if name in source.formats:
            return Standing(legalities.statuses.get(name, "not_legal"), source)
    return None


def cards_played(deck: Deck, form: Format) -> Known:
    """The cards that a ban list applies to."""
    if not (deck.checks_card_pool and form.pool):
        return []
    if isinstance(form, WithCommander):
        return deck.cards + known((*deck.attractions, *filter(None, [deck.companion])))
    return deck.with_sideboard + known(deck.attractions)


def is_barred(deck: Deck, form: Format, card: Profile) -> bool:
    standing = standing_of(card, form.pool or "")
    return standing is not None and standing.status in ("banned", "not_legal")


def source_words(source: CardSource) -> Words:
    if source.date is None:
        return Words(f"{source.name} (undated)", f"{source.name} (без даты)")
    if source.date_is_stated:
        return Words(f"{source.name} of {source.date}", f"{source.name} от {source.date}")
    return Words(f"{source.name} of {source.date} or later", f"{source.name} от {source.date} или позже")


@predicate("100.6", on=Traditional, stage=5)
def cards_are_legal_in_the_format(deck: Deck, form: Traditional) -> Findings:
    sources: dict[str, CardSource] = {}
    all_legal, title = True, form.title
    for entry, card in cards_played(deck, form):
        standing = standing_of(card, form.pool or "")
        if standing and (standing.status == "legal" or (standing.status == "restricted" and entry.count == 1)):
            sources[standing.source.name] = standing.source
            continue
        all_legal, name = False, entry.label
        if standing is None or standing.status not in ("restricted", "banned", "not_legal"):
            yield undecided(
                Words(
                    f"Whether {name.en} is legal in {title.en}: the card data doesn't say. Import newer data.",
                    f"Разрешена ли карта {name.ru} в формате «{title.ru}»: в данных этого нет. Обновите их.",
                )
            )
            continue
        if standing.status == "restricted":
            en, ru = too_many(entry, 1)
            en, ru = f"{en} It is restricted in {title.en}", f"{ru} Карта ограничена в формате «{title.ru}»"
        elif standing.status == "banned":
            en, ru = f"{name.en} is banned in {title.en}", f"Карта {name.ru} запрещена в формате «{title.ru}»"
        else:
            en, ru = f"{name.en} isn't legal in {title.en}", f"Карта {name.ru} не входит в формат «{title.ru}»"
        by = source_words(standing.source)
        yield violated(Words(f"{en}, by {by.en}.", f"{ru}, по данным {by.ru}."), subject=entry.name)
    if all_legal and sources:
        named = [source_words(source) for source in sources.values()]
        yield holds(
            Words(
                f"The cards are legal in {title.en}, by {listed(words.en for words in named).en}.",
                f"Карты разрешены в формате «{title.ru}», по данным {listed(words.ru for words in named).ru}.",
            )
        )
