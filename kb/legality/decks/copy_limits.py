"""How many cards of one name a deck may have."""

from math import isinf

from kb.legality.decks.deck import Deck, Entry, Known, copies
from kb.legality.decks.formats import Brawl, Commander, CommanderDraft, Constructed, Limited, Traditional
from kb.rulings.findings import Findings, holds, supports, violated
from kb.rulings.registry import predicate
from kb.rulings.words import Words

MOST_COPIES = 4


def too_many(entry: Entry, limit: int, where: tuple[str, str] = ("", "")) -> Words:
    has = copies(entry.count)
    return Words(
        f"{entry.label.en}: {has.en}{where[0]}, but the limit is {limit}.",
        f"{entry.label.ru}: {has.ru}{where[1]}, а можно не больше {limit}.",
    )


def _over(limit: int, cards: Known) -> list[Entry]:
    """Basic lands have no limit. A card past a limit of its own is reported for that alone."""
    return [
        entry
        for entry, card in cards
        if entry.count > limit
        and not card.is_basic_land
        and (card.text.own_limit is None or entry.count <= card.text.own_limit)
    ]


@predicate("100.2a", "100.4a", on=Constructed)
def no_more_than_four_of_a_card(deck: Deck, form: Constructed) -> Findings:
    over = _over(MOST_COPIES, deck.with_sideboard)
    in_sideboard = {entry.name for entry in deck.sideboard}
    in_deck = {entry.name: entry.count for entry in deck.starting} if over else {}
    for entry in over:
        if entry.name not in in_sideboard:
            yield violated(too_many(entry, MOST_COPIES), subject=entry.name)
            continue
        because = too_many(entry, MOST_COPIES, (" in deck and sideboard", " в основной и дополнительной колодах"))
        rule = "100.2a" if in_deck.get(entry.name, 0) > MOST_COPIES else "100.4a"
        yield violated(because, subject=entry.name, rule=rule)
    if not over:
        yield holds(
            Words(
                "No card but a basic land is there more than four times.",
                "Ни одной карты, кроме базовых земель, нет больше чем в четырёх экземплярах.",
            )
        )


@predicate("903.5b", on=(Commander, Brawl), stage=1)
def each_card_has_a_different_name(deck: Deck, form: Traditional) -> Findings:
    over = _over(1, deck.cards)
    for entry in over:
        yield violated(too_many(entry, 1), subject=entry.name)
    if not over:
        yield holds(Words("No card but a basic land is repeated.", "Повторяются только базовые земли."))


@predicate("100.2b", "903.13f", on=(Limited, CommanderDraft), stage=1)
def any_copies_from_the_card_pool(deck: Deck, form: Traditional) -> Findings:
    from_pool = Words(
        "The cards, basic lands aside, are from the player's own card pool.",
        "Все карты, кроме базовых земель, взяты из пула игрока.",
    )
    yield holds(
        Words(
            "The deck may have as many copies of a card as the card pool has.",
            "В колоде может быть столько экземпляров карты, сколько их в пуле.",
        ),
        rule="100.2b" if isinstance(form, Limited) else "903.13f",
        assuming=[from_pool],
    )


@predicate("113.6n", on=Traditional, overrides=(no_more_than_four_of_a_card, each_card_has_a_different_name))
def card_sets_its_own_limit(deck: Deck, form: Traditional) -> Findings:
    for entry, card in deck.with_sideboard if isinstance(form, Constructed) else deck.cards:
        if (limit := card.text.own_limit) is None:
            continue
        if entry.count > limit:
            because = too_many(entry, int(limit))
            yield violated(
                Words(f"{because.en} The card itself sets it.", f"{because.ru} Этот предел задаёт сама карта."),
                subject=entry.name,
            )
        else:
            en, ru = ("any number", "любое число") if isinf(limit) else (f"up to {limit}", f"до {limit}")
            yield holds(
                Words(
                    f"{entry.label.en} lets a deck have {en} of it, and this one has {entry.count}.",
                    f"{entry.label.ru} разрешает иметь в колоде {ru} таких карт, а их здесь {entry.count}.",
                ),
                subject=entry.name,
                given=card_text_beats_the_limit(),
            )


@predicate("101.1")
def card_text_beats_the_limit() -> Findings:
    yield supports(Words("A card's text comes before the rules.", "Текст карты важнее правил."))
