"""Cards that no deck may hold, and card text about decks that we can't read."""

from kb.legality.decks.card_pool import cards_played, is_barred
from kb.legality.decks.deck import Deck
from kb.legality.decks.formats import Constructed, Traditional, WithCommander
from kb.rulings.findings import Findings, unread, violated
from kb.rulings.registry import predicate
from kb.rulings.words import Words

_NONTRADITIONAL = frozenset({"dungeon", "phenomenon", "plane", "scheme", "vanguard"})


@predicate("108.2a", "315.3", "712.4b", on=Traditional)
def deck_has_only_traditional_cards(deck: Deck, form: Traditional) -> Findings:
    for entry, card in deck.cards:
        types = card.types.types
        if card.is_melded:
            rule, en, ru = "712.4b", "is no card, but the back faces of a meld pair", "не карта, а обороты пары карт"
        elif "conspiracy" in types:
            rule, en, ru = "315.3", "is a conspiracy, which no deck may hold", "карта заговора, ей не место в колоде"
        elif not _NONTRADITIONAL.isdisjoint(types):
            rule, en, ru = (
                "108.2a",
                "is a nontraditional card, which no deck may hold",
                "нетрадиционная карта, ей не место в колоде",
            )
        else:
            continue
        yield violated(Words(f"{entry.label.en} {en}.", f"{entry.label.ru} — {ru}."), rule=rule, subject=entry.name)


@predicate("407.3", on=Traditional, stage=2)
def ante_cards_need_a_game_for_ante(deck: Deck, form: Traditional) -> Findings:
    for entry, card in deck.with_sideboard if isinstance(form, Constructed) else deck.cards:
        if card.text.for_ante:
            yield violated(
                Words(
                    f"{entry.label.en} is only for games played for ante.",
                    f"{entry.label.ru} — карта только для игры на ставку.",
                ),
                subject=entry.name,
                assuming=[Words("The game isn't played for ante.", "Игра идёт без ставки.")],
            )


@predicate("113.6n", on=Traditional, stage=6)
def text_about_deck_construction_is_read(deck: Deck, form: Traditional) -> Findings:
    commanders = {entry.name for entry in deck.commanders} if isinstance(form, WithCommander) else set()
    doubts = [
        (entry, sentence)
        for entry, card in (deck.with_sideboard if isinstance(form, Constructed) else deck.cards)
        for sentence in (
            card.text.unread + card.text.unread_as_commander if entry.name in commanders else card.text.unread
        )
    ]
    # No ability makes a card legal in a format, so a barred card settles the matter whatever these say.
    if not doubts or any(is_barred(deck, form, card) for _, card in cards_played(deck, form)):
        return
    for entry, sentence in doubts:
        yield unread(
            Words(
                f"{entry.label.en} may change how the deck is built, and this sentence can't be read: “{sentence}”",
                f"{entry.label.ru} может менять правила для колоды, а эту фразу прочитать не удалось: «{sentence}»",
            )
        )
