"""A question on a few cards as a whole deck: basic lands fill it, so that only those cards can be at fault."""

from collections.abc import Iterator

from kb.cards import CardIndex
from kb.cards.unknown_names import label_of
from kb.legality.decks.formats import FORMATS, Traditional, WithCommander
from kb.oracle.construction.profile import profile_of
from kb.oracle.subtypes import BASIC_LAND_TYPES
from kb.questions.choices import MisfitError, UnclearError
from kb.questions.meaning.decks import DeckQuestion
from kb.questions.staging.stage import Request, Situation
from kb.questions.staging.supplementary_decks import FILLED, SUPPLEMENTARY, supplementary_deck
from ontology.messages import Sayable, say

ROUTE = "/v1/decks/check"
# Stand-ins whose text has no bearing on a deck: a colourless card, and commanders of all five colours.
ANY_CARD = "Evolving Wilds"
FIVE_COLOR_COMMANDERS = ("Kenrith, the Returned King", "Sliver Queen")
ONE_COLOR_COMMANDERS = {
    "white": "Isamaru, Hound of Konda",
    "blue": "Talrand, Sky Summoner",
    "black": "Ayara, First of Locthwain",
    "red": "Krenko, Mob Boss",
    "green": "Omnath, Locus of Mana",
    "colorless": "Hope of Ghirapur",
}
# What a companion may ask for above the least size.
_LARGER_BY = 20
_WHICH_FORMAT = say("ask-which-format")
_WHICH_COMMANDER = say("ask-which-commander")
_FILLED = say("ask-deck-is-filled")


def deck_situation(question: DeckQuestion, cards: CardIndex) -> Situation:
    if question.format in SUPPLEMENTARY:
        return Situation([supplementary_deck(question)], [FILLED], ROUTE)
    if question.phenomena:
        raise UnclearError(need=_WHICH_FORMAT)
    if question.colors and not (question.commanders or question.format):
        raise UnclearError(need=_WHICH_FORMAT)
    is_counted = any((count or 1) > 1 for _, count in (*question.cards, *question.sideboard_cards))
    name = question.format or (
        "commander"
        if question.commanders
        else "constructed"
        if is_counted or question.sideboard or question.companion
        else ""
    )
    form = FORMATS.get(name)
    if not isinstance(form, Traditional) or (question.is_on_the_pool and not form.pool and question.cards):
        raise MisfitError(need=_WHICH_FORMAT)
    has_commander = isinstance(form, WithCommander)
    if (question.commanders and not has_commander) or (
        has_commander and (question.sideboard or question.sideboard_cards)
    ):
        raise UnclearError(need=_WHICH_FORMAT)
    if not (
        question.cards
        or question.commanders
        or question.companion
        or question.size
        or question.sideboard
        or question.sideboard_cards
    ):
        raise UnclearError()
    notes: list[Sayable] = [_FILLED]
    if not question.format:
        notes.append(say("ask-format", title=form.title))
    commanders = [each.card for each in question.commanders]
    if len(commanders) == 1 and profile_of(commanders[0]).is_background:
        raise UnclearError(need=_WHICH_COMMANDER)
    if has_commander and not commanders:
        listed = {named.card for named, _ in question.cards if named}
        if len(question.colors) > 1 or (question.colors and name == "brawl"):
            raise UnclearError(need=_WHICH_COMMANDER)
        stand_ins = [ONE_COLOR_COMMANDERS[color] for color in question.colors] or FIVE_COLOR_COMMANDERS
        found = (cards.find(each, suggest=False).card for each in stand_ins)
        commanders = [card for card in found if card and card not in listed][:1]
        if not commanders or question.companion or (name == "brawl" and question.is_on_the_pool and question.cards):
            raise UnclearError(need=_WHICH_COMMANDER)
        notes.append(say("ask-commander-stands-in", card=label_of(commanders[0])))
    colors = {color for card in commanders for color in profile_of(card).identity} if has_commander else {"W"}
    land = next((kind.title() for kind, color in BASIC_LAND_TYPES.items() if color in colors), "Wastes")
    main = [(named.card.name if named else ANY_CARD, count or 1) for named, count in question.cards]
    side = [(named.card.name if named else ANY_CARD, count or 1) for named, count in question.sideboard_cards]
    if question.sideboard:
        side.append((land, question.sideboard - sum(count for _, count in side)))
    used = sum(count for _, count in main) + len(commanders)
    sizes = (
        [question.size]
        if question.size
        else [
            max(form.minimum, used),
            *([form.minimum + _LARGER_BY] if question.companion and not has_commander else []),
        ]
    )
    if sizes[0] < used or any(count < 0 for _, count in side):
        raise UnclearError()
    is_on_rules = (
        not any(named for named, _ in question.cards)
        and not question.commanders
        and not question.companion
        and not question.sideboard_cards
    )

    def requests() -> Iterator[Request]:
        for size in sizes:
            lines = [f"{count} {card}" for card, count in (*main, (land, size - used)) if count]
            lines += ["Sideboard", *(f"{count} {card}" for card, count in side if count)] if side else []
            yield {
                "format": name,
                "list": "\n".join(["Deck", *lines]),
                **({"commanders": [card.name for card in commanders]} if commanders else {}),
                **({"companion": question.companion.card.name} if question.companion else {}),
                **({"card_pool": "any"} if is_on_rules or (name == "brawl" and not question.commanders) else {}),
            }

    return Situation(list(requests()), notes, ROUTE)
