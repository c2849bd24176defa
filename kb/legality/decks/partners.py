"""When a deck may have two commanders."""

from kb.legality.decks.commanders import ELIGIBILITY, can_lead
from kb.legality.decks.deck import Deck, known
from kb.legality.decks.formats import CommanderDraft, WithCommander
from kb.oracle.construction.profile import Profile
from kb.oracle.subtypes import CREATURE_TYPES
from kb.rulings.findings import Findings, holds, undecided, violated
from kb.rulings.needs import missing_fact, need
from kb.rulings.registry import predicate
from ontology.messages import listed, say

_ABILITIES = {
    "702.124h": "partner",
    "702.124i": "kind",
    "702.124j": "named",
    "702.124k": "background",
    "702.124m": "doctor",
}
_WHY_NOT = _ABILITIES | {"702.124f": "one-ability", "702.124a": "an-ability"}


def pairing_rule(one: Profile, other: Profile) -> str | None:
    """The rule that lets these two be commanders together."""
    if not (one.is_legendary and other.is_legendary):
        return None
    if one.text.partner and other.text.partner:
        return "702.124h"
    if one.text.partner_labels & other.text.partner_labels:
        return "702.124i"
    if _names(one, other) and _names(other, one):
        return "702.124j"
    for first, second in ((one, other), (other, one)):
        if first.text.chooses_background and second.is_background:
            return "702.124k"
        if first.text.doctors_companion and first.is_creature and _is_only_the_doctor(second):
            return "702.124m"
    return None


def _names(card: Profile, other: Profile) -> bool:
    return other.faces[0].name.lower().replace("’", "'") in card.text.partner_names


def _is_only_the_doctor(card: Profile) -> bool:
    creature_types = card.types.subtypes & CREATURE_TYPES
    return card.is_creature and creature_types == {"time lord", "doctor"} and not card.text.every_creature_type


def _rules_of_abilities(card: Profile) -> set[str]:
    text = card.text
    has = (text.partner, text.partner_labels, text.partner_names, text.chooses_background, text.doctors_companion)
    return {rule for rule, ability in zip(_ABILITIES, has, strict=True) if ability}


def _names_of(deck: Deck) -> tuple[str, ...]:
    return tuple(entry.name for entry in deck.commanders)


@predicate(*_WHY_NOT, "702.124g", on=WithCommander, stage=1)
def two_commanders_are_partners(deck: Deck, form: WithCommander) -> Findings:
    if len(deck.commanders) > 2:
        count = len(deck.commanders)
        yield violated(
            say("partner-too-many", count=count),
            rule="702.124g",
            subject=_names_of(deck),
        )
    elif len(pair := [card for _, card in known(deck.commanders)]) == 2:
        both = listed(entry.label for entry in deck.commanders)
        if rule := pairing_rule(*pair):
            because = say("partner-paired", both=both, why=say(f"partner-as-{_ABILITIES[rule]}"))
            yield holds(because, rule=rule, subject=_names_of(deck))
            return
        ones, others = map(_rules_of_abilities, pair)
        rule = min(ones & others or ones | others, default="702.124a")
        rule = "702.124f" if ones and others and not ones & others else rule
        because = say("partner-unpaired", both=both, why=say(f"partner-needs-{_WHY_NOT[rule]}"))
        yield violated(because, rule=rule, subject=_names_of(deck))


@predicate("702.124k", on=WithCommander, overrides=ELIGIBILITY)
def background_needs_a_commander_that_chooses_it(deck: Deck, form: WithCommander) -> Findings:
    cards = [entry.profile for entry in deck.commanders]
    for entry, card in known(deck.commanders):
        if not card.is_background:
            continue
        name = entry.label
        if any(other and other.text.chooses_background for other in cards):
            because = say("partner-background", card=name)
            yield holds(because, subject=entry.name)
        elif None in cards:
            whether = need("unknown_card", say("partner-background-whether", card=name), card=entry.name)
            yield undecided(whether, subject=entry.name)
        else:
            yield violated(
                say("partner-background-unchosen", card=name),
                subject=entry.name,
            )


@predicate("903.13f", on=CommanderDraft, overrides=two_commanders_are_partners)
def commander_masters_grants_partner(deck: Deck, form: CommanderDraft) -> Findings:
    pair = [card for _, card in known(deck.commanders)]
    if len(pair) != 2 or pairing_rule(*pair) or deck.commander_masters is False:
        return
    if all(card.text.partner or (len(card.identity) <= 1 and can_lead(card, form, deck.edition)) for card in pair):
        if deck.commander_masters:
            yield holds(
                say("partner-masters"),
                subject=_names_of(deck),
            )
        else:
            yield undecided(
                missing_fact(say("partner-masters-whether"), field="commander_masters"),
                subject=_names_of(deck),
            )
