"""A companion: its condition, and what Commander asks of a card from outside the game."""

from kb.legality.decks.companion_conditions import ExtraCards, read_condition
from kb.legality.decks.deck import Deck, Entry, cards
from kb.legality.decks.formats import Traditional, WithCommander
from kb.legality.decks.identity import allowed_colors, card_color_identity, color_words, commanders_color_identity
from kb.rulings.findings import Finding, Findings, holds, supports, undecided, violated
from kb.rulings.registry import predicate
from kb.rulings.words import Words


@predicate("702.139a", on=Traditional, stage=3)
def deck_fulfils_its_companions_condition(deck: Deck, form: Traditional) -> Findings:
    companion = deck.companion
    if not (companion and companion.profile):
        return
    name, text = companion.name, companion.profile.text.companion_condition
    if text is None:
        label = companion.label
        because = Words(f"{label.en} has no companion ability.", f"У карты {label.ru} нет способности Компаньон.")
        yield violated(because, subject=name)
        return
    condition = read_condition(text, deck)
    grounds = starting_deck_is_the_deck_with_its_commander(deck)
    if condition is None:
        yield undecided(
            Words(
                f"The condition of {name} can't be read: “{text}”",
                f"Не удалось прочитать условие карты «{name}»: «{text}»",
            )
        )
    elif isinstance(condition, ExtraCards):
        yield _size_condition(deck, companion, form.minimum + condition.cards, form.maximum)
    else:
        failing = [(entry, fits) for entry, card in deck.cards if not (fits := condition(entry, card))]
        for entry, fits in failing:
            label = entry.label
            if fits is None:
                yield undecided(
                    Words(
                        f"Whether {label.en} meets the condition of {name}: “{text}”",
                        f"Отвечает ли {label.ru} условию карты «{name}»: «{text}»",
                    )
                )
            else:
                because = Words(
                    f"{label.en} breaks the condition of {name}: “{text}”",
                    f"{label.ru} нарушает условие карты «{name}»: «{text}»",
                )
                yield violated(because, subject=entry.name, given=grounds)
        if not failing:
            because = Words(
                f"The deck meets the condition of {name}: “{text}”", f"Колода отвечает условию карты «{name}»: «{text}»"
            )
            yield holds(because, given=grounds)


@predicate("103.2b", on=Traditional, stage=3)
def deck_has_at_most_one_companion(deck: Deck, form: Traditional) -> Findings:
    for entry in deck.further_companions:
        yield violated(
            Words(
                f"{entry.label.en} would be a second companion, but a player may reveal only one.",
                f"{entry.label.ru} — второй компаньон, а показать можно только одного.",
            ),
            subject=entry.name,
        )


def _size_condition(deck: Deck, companion: Entry, least: int, most: int | None) -> Finding:
    fits = deck.size_is_within(least) if most is None or least <= most else False
    limit = (f", and may have no more than {most}", f", и больше {most} быть не может") if most else ("", "")
    because = Words(
        f"{companion.label.en} needs a deck of at least {least}; this one has {cards(deck.size).en}{limit[0]}.",
        f"Для карты {companion.label.ru} нужна колода не меньше {least}; здесь {cards(deck.size).ru}{limit[1]}.",
    )
    if fits is None:
        return undecided(because)
    return holds(because) if fits else violated(because, subject=companion.name)


@predicate("702.139b")
def starting_deck_is_the_deck_with_its_commander(deck: Deck) -> Findings:
    if deck.commanders:
        yield supports(Words("The condition binds the commander too.", "Условие относится и к командиру."))
    elif deck.sideboard:
        yield supports(
            Words("The condition doesn't bind the sideboard.", "К дополнительной колоде условие не относится.")
        )


@predicate("903.11", "702.139d")
def companion_may_enter_a_commander_game() -> Findings:
    yield supports(
        Words(
            "A card from outside the game enters a Commander game only where a rule or effect provides for it.",
            "Карта извне попадает в партию «Командира», только если это прямо предусмотрено правилом или эффектом.",
        )
    )
    yield supports(Words("Companion provides for it.", "Способность Компаньон это предусматривает."), rule="702.139d")


@predicate("903.11a", on=WithCommander, stage=4)
def companion_fits_the_commander_deck(deck: Deck, form: WithCommander) -> Findings:
    companion, allowed = deck.companion, allowed_colors(deck)
    if not (companion and (card := companion.profile)):
        return
    name, grounds = companion.label, companion_may_enter_a_commander_game()
    is_repeated = any(entry.name == companion.name for entry in deck.starting)
    if is_repeated:
        yield violated(
            Words(
                f"The companion, {name.en}, has the name of a card in the deck.",
                f"Компаньон {name.ru} носит то же имя, что и одна из карт колоды.",
            ),
            subject=companion.name,
            given=grounds,
        )
    if allowed and (outside := card.identity - allowed.colors):
        colors = color_words(outside)
        yield violated(
            Words(
                f"The companion, {name.en}, is outside the commander's colour identity, which lacks {colors.en}.",
                f"Компаньон {name.ru} выходит за цветовую принадлежность командира: в неё не входит {colors.ru}.",
            ),
            subject=companion.name,
            given=[*grounds, *commanders_color_identity(deck, allowed), *card_color_identity(card, outside)],
        )
    elif allowed and not is_repeated:
        yield holds(
            Words(
                f"The companion, {name.en}, is within the commander's colour identity and repeats no name.",
                f"Компаньон {name.ru} укладывается в цвета командира и не повторяет имён из колоды.",
            ),
            given=grounds,
        )
