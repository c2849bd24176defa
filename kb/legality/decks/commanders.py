"""Who may be a commander."""

from kb.legality.decks.deck import Deck, Entry, known
from kb.legality.decks.formats import Brawl, Commander, CommanderDraft, WithCommander
from kb.oracle.construction.profile import Profile
from kb.rulings.findings import Finding, Findings, holds, supports, undecided, violated
from kb.rulings.needs import missing_fact
from kb.rulings.registry import predicate
from ontology.messages import Reason, say

# 2025-02-07 lets no Vehicle or Spacecraft lead a deck. A later edition that still doesn't gives `unknown` by its pins.
VEHICLES_LEAD_SINCE = "2025-02-08"

_CREATURE = say("leader-kind-creature")
_KINDS = say("leader-kinds")
_BRAWL_KINDS = say("leader-kinds-brawl")


def leads_by_type(card: Profile, *, vehicles: bool = True, planeswalkers: bool = False) -> bool:
    subtypes = card.types.subtypes
    is_vessel = "vehicle" in subtypes or ("spacecraft" in subtypes and card.faces[0].power is not None)
    is_planeswalker = "planeswalker" in card.types.types
    return card.is_legendary and (card.is_creature or (vehicles and is_vessel) or (planeswalkers and is_planeswalker))


def can_lead(card: Profile, form: WithCommander, edition: str) -> bool:
    """Whether the card may be a commander by itself."""
    by_type = leads_by_type(card, vehicles=edition >= VEHICLES_LEAD_SINCE, planeswalkers=isinstance(form, Brawl))
    return (by_type or card.text.can_be_commander) and not card.is_melded


def _eligibility(deck: Deck, kinds: Reason, *, vehicles: bool, planeswalkers: bool = False) -> Findings:
    if not deck.commanders:
        yield _without_commander(deck, kinds, vehicles=vehicles, planeswalkers=planeswalkers)
    for entry, card in known(deck.commanders):
        if leads_by_type(card, vehicles=vehicles, planeswalkers=planeswalkers):
            yield holds(
                say("leader-may-lead", card=entry.label, kind=_kind(card)),
                subject=entry.name,
                given=creature_card_off_the_battlefield(entry, card),
            )
        else:
            yield violated(
                say("leader-may-not-lead", card=entry.label, kinds=kinds),
                subject=entry.name,
            )


def _kind(card: Profile) -> Reason:
    if card.is_creature:
        return _CREATURE
    if "planeswalker" in card.types.types:
        return say("leader-kind-planeswalker")
    if "vehicle" in card.types.subtypes:
        return say("leader-kind-vehicle")
    return say("leader-kind-spacecraft")


def _without_commander(deck: Deck, kinds: Reason, *, vehicles: bool, planeswalkers: bool) -> Finding:
    possible = any(
        not (card := entry.profile)
        or card.text.can_be_commander
        or card.text.unread_as_commander
        or leads_by_type(card, vehicles=vehicles, planeswalkers=planeswalkers)
        for entry in (*deck.main, *deck.sideboard)
    )
    if possible or deck.may_have_more:
        return undecided(missing_fact(say("leader-which"), field="commanders"))
    return violated(say("leader-none", kinds=kinds))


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
        yield supports(say("leader-creature-elsewhere", card=entry.card))


@predicate("903.3a", on=WithCommander, overrides=ELIGIBILITY)
def card_says_it_can_be_commander(deck: Deck, form: WithCommander) -> Findings:
    for entry, card in known(deck.commanders):
        if card.text.can_be_commander:
            yield holds(
                say("leader-by-its-text", card=entry.label),
                subject=entry.name,
            )


@predicate("903.13e", on=CommanderDraft, stage=1)
def stand_in_commanders_may_be_added_to_the_pool(deck: Deck, form: CommanderDraft) -> Findings:
    for entry, _ in known(deck.commanders):
        # The rule itself names these two cards.
        if entry.name in ("The Prismatic Piper", "Faceless One"):
            yield holds(
                say("leader-stand-in", card=entry.card),
                assuming=[say("leader-stand-in-assumed", card=entry.card)],
            )
