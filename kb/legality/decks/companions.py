"""A companion: its condition, and what Commander asks of a card from outside the game."""

from kb.game.layers.grounds import color_words
from kb.legality.decks.companion_conditions import card_test
from kb.legality.decks.deck import Deck, Entry, cards
from kb.legality.decks.formats import Traditional, WithCommander
from kb.legality.decks.identity import allowed_colors, card_color_identity, commanders_color_identity
from kb.oracle.construction.companions import ExtraCards
from kb.rulings.findings import Finding, Findings, holds, supports, undecided, violated
from kb.rulings.needs import need
from kb.rulings.registry import predicate
from ontology.messages import say


@predicate("702.139a", on=Traditional, stage=3)
def deck_fulfils_its_companions_condition(deck: Deck, form: Traditional) -> Findings:
    companion = deck.companion
    if not (companion and companion.profile):
        return
    ability = companion.profile.text.companion
    if ability is None:
        because = say("companion-lacks-ability", card=companion.label)
        yield violated(because, subject=companion.name)
        return
    condition = ability.condition
    grounds = starting_deck_is_the_deck_with_its_commander(deck)
    if condition is None:
        yield undecided(
            need("unread_sentence", say("companion-unread", card=companion.card, sentence=ability.sentence))
        )
    elif isinstance(condition, ExtraCards):
        yield _size_condition(deck, companion, form.minimum + condition.cards, form.maximum)
    else:
        test, wording = card_test(condition, deck)
        failing = [(entry, fits) for entry, card in deck.cards if not (fits := test(entry, card))]
        for entry, fits in failing:
            if fits is None:
                yield undecided(
                    need(
                        "missing_card_data",
                        say("companion-whether", card=entry.label, companion=companion.card, condition=wording),
                        card=entry.name,
                    )
                )
            else:
                because = say("companion-broken", card=entry.label, companion=companion.card, condition=wording)
                yield violated(because, subject=entry.name, given=grounds)
        if not failing:
            because = say("companion-met", companion=companion.card, condition=wording)
            yield holds(because, given=grounds)


@predicate("103.2b", on=Traditional, stage=3)
def deck_has_at_most_one_companion(deck: Deck, form: Traditional) -> Findings:
    for entry in deck.further_companions:
        yield violated(
            say("companion-second", card=entry.label),
            subject=entry.name,
        )


def _size_condition(deck: Deck, companion: Entry, least: int, most: int | None) -> Finding:
    fits = deck.size_is_within(least) if most is None or least <= most else False
    because = say("companion-size", card=companion.label, least=least, has=cards(deck.size), most=most or 0)
    if fits is None:
        return undecided(because)
    return holds(because) if fits else violated(because, subject=companion.name)


@predicate("702.139b")
def starting_deck_is_the_deck_with_its_commander(deck: Deck) -> Findings:
    if deck.commanders:
        yield supports(say("companion-binds-commander"))
    elif deck.sideboard:
        yield supports(say("companion-spares-sideboard"))


@predicate("903.11", "702.139d")
def companion_may_enter_a_commander_game() -> Findings:
    yield supports(say("companion-from-outside"))
    yield supports(say("companion-provides"), rule="702.139d")


@predicate("903.11a", on=WithCommander, stage=4)
def companion_fits_the_commander_deck(deck: Deck, form: WithCommander) -> Findings:
    companion, allowed = deck.companion, allowed_colors(deck)
    if not (companion and (card := companion.profile)):
        return
    name, grounds = companion.label, companion_may_enter_a_commander_game()
    is_repeated = any(entry.name == companion.name for entry in deck.starting)
    if is_repeated:
        yield violated(
            say("companion-repeated", card=name),
            subject=companion.name,
            given=grounds,
        )
    if allowed and (outside := card.identity - allowed.colors):
        yield violated(
            say("companion-outside", card=name, colors=color_words(outside)),
            subject=companion.name,
            given=[*grounds, *commanders_color_identity(deck, allowed), *card_color_identity(card, outside)],
        )
    elif allowed and not is_repeated:
        yield holds(
            say("companion-fits", card=name),
            given=grounds,
        )
