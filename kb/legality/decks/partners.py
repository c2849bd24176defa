"""When a deck may have two commanders."""

from kb.legality.decks.commanders import ELIGIBILITY, can_lead
from kb.legality.decks.deck import Deck, known
from kb.legality.decks.formats import CommanderDraft, WithCommander
from kb.legality.decks.profile import Profile
from kb.oracle.subtypes import CREATURE_TYPES
from kb.rulings.findings import Findings, holds, undecided, violated
from kb.rulings.registry import predicate
from kb.rulings.words import Words, listed

_WHY_PAIRED = {
    "702.124h": Words("both have partner", "у обоих есть Партнер"),
    "702.124i": Words("both have the same kind of partner", "у обоих один и тот же вид Партнера"),
    "702.124j": Words("each has “partner with” the other", "каждый назван в способности «Партнер с» другого"),
    "702.124k": Words("one chooses a Background, and the other is one", "один выбирает Предысторию, а другой — она"),
    "702.124m": Words("one is a Doctor's companion, and the other the Doctor", "это Доктор и спутник Доктора"),
}
_WHY_NOT = {
    "702.124h": Words("both must be legendary and have partner", "оба должны быть легендарными и иметь Партнера"),
    "702.124i": Words(
        "both must be legendary and have the same kind of partner",
        "оба должны быть легендарными и иметь один и тот же вид Партнера",
    ),
    "702.124j": Words(
        "both must be legendary, and each must name the other in its “partner with”",
        "оба должны быть легендарными и называть друг друга в способности «Партнер с»",
    ),
    "702.124k": Words(
        "“choose a Background” admits only a legendary Background enchantment",
        "«Выберите Предысторию» допускает только легендарные чары-Предысторию",
    ),
    "702.124m": Words(
        "a Doctor's companion goes only with a legendary Time Lord Doctor that has no other creature type",
        "спутнику Доктора подходит только легендарный Повелитель Времени Доктор без других типов существ",
    ),
    "702.124f": Words("their partner abilities differ, and can't be combined", "разные виды Партнера не сочетаются"),
    "702.124a": Words("neither has a partner ability", "ни у одного из них нет способности Партнера"),
}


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
    return {rule for rule, ability in zip(_WHY_PAIRED, has, strict=True) if ability}


def _names_of(deck: Deck) -> tuple[str, ...]:
    return tuple(entry.name for entry in deck.commanders)


def _both(deck: Deck) -> Words:
    labels = [entry.label for entry in deck.commanders]
    return Words(listed(label.en for label in labels).en, listed(label.ru for label in labels).ru)


@predicate(*_WHY_NOT, "702.124g", on=WithCommander, stage=1)
def two_commanders_are_partners(deck: Deck, form: WithCommander) -> Findings:
    if len(deck.commanders) > 2:
        count = len(deck.commanders)
        yield violated(
            Words(
                f"The deck has {count} commanders, but no partner ability allows more than two.",
                f"Командиров у колоды: {count}, а больше двух не разрешает ни один вид Партнера.",
            ),
            rule="702.124g",
            subject=_names_of(deck),
        )
    elif len(pair := [card for _, card in known(deck.commanders)]) == 2:
        both = _both(deck)
        if rule := pairing_rule(*pair):
            why = _WHY_PAIRED[rule]
            because = Words(
                f"{both.en} can lead together: {why.en}.", f"{both.ru} могут быть командирами вместе: {why.ru}."
            )
            yield holds(because, rule=rule, subject=_names_of(deck))
            return
        ones, others = map(_rules_of_abilities, pair)
        rule = min(ones & others or ones | others, default="702.124a")
        rule = "702.124f" if ones and others and not ones & others else rule
        why = _WHY_NOT[rule]
        because = Words(
            f"{both.en} can't lead together: {why.en}.", f"{both.ru} не могут быть командирами вместе: {why.ru}."
        )
        yield violated(because, rule=rule, subject=_names_of(deck))


@predicate("702.124k", on=WithCommander, overrides=ELIGIBILITY)
def background_needs_a_commander_that_chooses_it(deck: Deck, form: WithCommander) -> Findings:
    cards = [entry.profile for entry in deck.commanders]
    for entry, card in known(deck.commanders):
        if not card.is_background:
            continue
        name = entry.label
        if any(other and other.text.chooses_background for other in cards):
            because = Words(f"{name.en} is the chosen Background.", f"{name.ru} — выбранная Предыстория.")
            yield holds(because, subject=entry.name)
        elif None in cards:
            because = Words(
                f"Whether the other commander chooses {name.en}.", f"Выбирает ли другой командир {name.ru}."
            )
            yield undecided(because, subject=entry.name)
        else:
            yield violated(
                Words(
                    f"{name.en} is a Background, and no commander here has “choose a Background”.",
                    f"{name.ru} — Предыстория, но ни у одного командира нет способности «Выберите Предысторию».",
                ),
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
                Words(
                    "With Commander Masters boosters, a commander of one colour or none has partner.",
                    "С бустерами Commander Masters одноцветный или бесцветный командир имеет Партнера.",
                ),
                subject=_names_of(deck),
            )
        else:
            yield undecided(
                Words(
                    "Whether the draft used Commander Masters boosters: state `commander_masters`.",
                    "Были ли на драфте бустеры Commander Masters: укажите `commander_masters`.",
                ),
                subject=_names_of(deck),
            )
