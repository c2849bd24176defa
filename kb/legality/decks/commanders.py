"""Who may be a commander."""

from kb.legality.decks.deck import Deck, Entry, known
from kb.legality.decks.formats import Brawl, Commander, CommanderDraft, WithCommander
from kb.legality.decks.profile import Profile
from kb.rulings.findings import Finding, Findings, holds, supports, undecided, violated
from kb.rulings.registry import predicate
from kb.rulings.words import Words

# 2025-02-07 lets no Vehicle or Spacecraft lead a deck. A later edition that still doesn't gives `unknown` by its pins.
VEHICLES_LEAD_SINCE = "2025-02-08"

_CREATURE = Words("a legendary creature card", "карта легендарного существа")
_KINDS = Words(
    "a legendary creature, Vehicle, or Spacecraft with power and toughness",
    "легендарное существо, Машина или Звездолет с силой и выносливостью",
)
_BRAWL_KINDS = Words(
    "a legendary creature, planeswalker, Vehicle, or Spacecraft with power and toughness",
    "легендарное существо, planeswalker, Машина или Звездолет с силой и выносливостью",
)


def leads_by_type(card: Profile, *, vehicles: bool = True, planeswalkers: bool = False) -> bool:
    subtypes = card.types.subtypes
    is_vessel = "vehicle" in subtypes or ("spacecraft" in subtypes and card.faces[0].power is not None)
    is_planeswalker = "planeswalker" in card.types.types
    return card.is_legendary and (card.is_creature or (vehicles and is_vessel) or (planeswalkers and is_planeswalker))


def can_lead(card: Profile, form: WithCommander, edition: str) -> bool:
    """Whether the card may be a commander by itself."""
    by_type = leads_by_type(card, vehicles=edition >= VEHICLES_LEAD_SINCE, planeswalkers=isinstance(form, Brawl))
    return (by_type or card.text.can_be_commander) and not card.is_melded


def _eligibility(deck: Deck, kinds: Words, *, vehicles: bool, planeswalkers: bool = False) -> Findings:
    if not deck.commanders:
        yield _without_commander(deck, kinds, vehicles=vehicles, planeswalkers=planeswalkers)
    for entry, card in known(deck.commanders):
        name = entry.label
        if leads_by_type(card, vehicles=vehicles, planeswalkers=planeswalkers):
            yield holds(
                Words(
                    f"{name.en} can be a commander: it is {_kind(card).en}.",
                    f"{name.ru} может быть командиром: это {_kind(card).ru}.",
                ),
                subject=entry.name,
                given=creature_card_off_the_battlefield(entry, card),
            )
        else:
            line = card.faces[0].type_line
            yield violated(
                Words(
                    f"{name.en} can't be a commander: it is “{line}”, not {kinds.en}.",
                    f"{name.ru} не может быть командиром: это «{line}», а не {kinds.ru}.",
                ),
                subject=entry.name,
            )


def _kind(card: Profile) -> Words:
    if card.is_creature:
        return _CREATURE
    if "planeswalker" in card.types.types:
        return Words("a legendary planeswalker card", "карта легендарного planeswalker'а")
    if "vehicle" in card.types.subtypes:
        return Words("a legendary Vehicle card", "карта легендарной Машины")
    return Words(
        "a legendary Spacecraft card with power and toughness",
        "карта легендарного Звездолета с силой и выносливостью",
    )


def _without_commander(deck: Deck, kinds: Words, *, vehicles: bool, planeswalkers: bool) -> Finding:
    possible = any(
        not (card := entry.profile)
        or card.text.can_be_commander
        or card.text.unread_as_commander
        or leads_by_type(card, vehicles=vehicles, planeswalkers=planeswalkers)
        for entry in (*deck.main, *deck.sideboard)
    )
    if possible or deck.may_have_more:
        return undecided(
            Words(
                "Which card is the commander: put it under a “Commander” heading, or name it in `commanders`.",
                "Какая карта — командир: поместите её под заголовок «Командир» или укажите в `commanders`.",
            )
        )
    return violated(
        Words(
            f"The deck has no commander: none of its cards is {kinds.en}.",
            f"У колоды нет командира: им может быть только {kinds.ru}, а таких карт в ней нет.",
        )
    )


@predicate("903.3", on=(Commander, CommanderDraft), since=VEHICLES_LEAD_SINCE)
def commander_is_of_a_permitted_type(deck: Deck, form: WithCommander) -> Findings:
    yield from _eligibility(deck, _KINDS, vehicles=True)


@predicate("2014-02-01/903.3", on=(Commander, CommanderDraft), before=VEHICLES_LEAD_SINCE)
def commander_is_a_legendary_creature(deck: Deck, form: WithCommander) -> Findings:
    yield from _eligibility(deck, _CREATURE, vehicles=False)


@predicate("903.12c", on=Brawl)
def brawl_commander_may_be_a_planeswalker(deck: Deck, form: Brawl) -> Findings:
    yield from _eligibility(deck, _BRAWL_KINDS, vehicles=True, planeswalkers=True)


ELIGIBILITY = (
    commander_is_of_a_permitted_type,
    commander_is_a_legendary_creature,
    brawl_commander_may_be_a_planeswalker,
)


@predicate("113.6c")
def creature_card_off_the_battlefield(entry: Entry, card: Profile) -> Findings:
    if card.text.creature_elsewhere is not None:
        yield supports(
            Words(
                f"{entry.name} is a creature anywhere but on the battlefield, even before the game begins.",
                f"«{entry.name}» — существо везде, кроме поля битвы, в том числе до начала партии.",
            )
        )


@predicate("903.3a", on=WithCommander, overrides=ELIGIBILITY)
def card_says_it_can_be_commander(deck: Deck, form: WithCommander) -> Findings:
    for entry, card in known(deck.commanders):
        if card.text.can_be_commander:
            name = entry.label
            yield holds(
                Words(
                    f"{name.en} says that it can be your commander.",
                    f"{name.ru} по своему тексту может быть командиром.",
                ),
                subject=entry.name,
            )


@predicate("903.13e", on=CommanderDraft, stage=1)
def stand_in_commanders_may_be_added_to_the_pool(deck: Deck, form: CommanderDraft) -> Findings:
    for entry, _ in known(deck.commanders):
        # The rule itself names these two cards.
        if entry.name in ("The Prismatic Piper", "Faceless One"):
            yield holds(
                Words(
                    f"{entry.name} may be added to the card pool to be a commander.",
                    f"Карту «{entry.name}» можно добавить в пул, чтобы сделать её командиром.",
                ),
                assuming=[
                    Words(
                        f"{entry.name} was drafted, or the draft used the boosters that allow adding it.",
                        f"Карта «{entry.name}» взята на драфте, либо в нём были бустеры, позволяющие её добавить.",
                    )
                ],
            )
