"""What a card asks of its player, by its reading: the costs that it has, and the choices that it offers."""

from collections.abc import Sequence

from kb.oracle.casting.costs import Life, Objects
from kb.oracle.casting.effects import ITS_ALTERNATIVE_COST, MayCast
from kb.oracle.casting.mana_uses import AddRestrictedMana
from kb.oracle.changes import GainControl
from kb.oracle.instructions.copies import EntersWith
from kb.oracle.mana_costs import ManaCost
from kb.oracle.programs import Either, If, May, Pick, Program, TopCards, Unless
from kb.oracle.replacements import EnterAs
from kb.oracle.steps import (
    AddMana,
    Arrival,
    ChooseWord,
    Create,
    Discard,
    Draw,
    Mill,
    Move,
    Pay,
    RevealUntil,
    Sacrifice,
    Search,
    Tap,
)
from kb.oracle.terms import AllOf, AnyOf, Has, InZone, Not, Related, State, Variable, Who
from kb.oracle.walking import walk
from kb.questions.stories.cards import (
    activations_of,
    everything_of,
    has_keyword,
    slots_of,
    spell_program,
    static_parts,
    steps_of,
    triggers_of,
    usual_counter,
)
from kb.questions.stories.scene import Thing


def chooses_a_color(thing: Thing | None) -> bool:
    programs = [spell_program(thing), *(each.program for each in activations_of(thing))] if thing else []
    return any(isinstance(step, ChooseWord) and step.kind == "color" for each in programs for step in steps_of(each))


def asks_for_payment(thing: Thing) -> bool:
    return has_keyword(thing, "ward") or any(isinstance(each, Unless | Pay) for each in everything_of(thing))


def pays_x_life(thing: Thing) -> bool:
    return Life(Variable.X) in [each for each in everything_of(thing) if isinstance(each, Life)]


def has_its_own_alternative_cost(thing: Thing) -> bool:
    return any(isinstance(each, MayCast) and each.keyword == ITS_ALTERNATIVE_COST for each in everything_of(thing))


def takes_cards_from_the_hand(thing: Thing) -> bool:
    return any(isinstance(each, Objects) and each.zone == "hand" for each in everything_of(thing))


def offers_to_pay(thing: Thing) -> bool:
    return any(isinstance(each, Pay) for each in everything_of(thing))


def words_chosen(thing: Thing) -> list[str]:
    return list(dict.fromkeys(each.kind for each in everything_of(thing) if isinstance(each, ChooseWord)))


def chooses_a_word(thing: Thing | None) -> bool:
    return thing is not None and bool(words_chosen(thing))


def costs_a_sacrifice(thing: Thing) -> bool:
    return any(isinstance(each, Objects) and each.verb == "sacrifice" for each in everything_of(thing))


def looks_at_hidden_cards(thing: Thing) -> bool:
    parts = everything_of(thing)
    is_a_zone = any(isinstance(each, InZone) and each.zone in ("hand", "library") for each in parts)
    return (
        is_a_zone
        or has_keyword(thing, "cascade")
        or any(isinstance(each, TopCards | Search | RevealUntil | Mill | Discard | Draw) for each in parts)
    )


def asks_a_costly_may(thing: Thing) -> bool:
    """Saying yes isn't plainly the better for it."""
    offers = [step for each in triggers_of(thing) for step in steps_of(each.does.value) if isinstance(step, May)]
    # As with fabricate, saying no may give something else.
    denials = [step for each in triggers_of(thing) for step in steps_of(each.does.value) if isinstance(step, If)]
    gives = any(isinstance(each.condition, Not) and Create in map(type, walk(each)) for each in denials)
    return (gives and bool(offers)) or any(
        isinstance(step, Tap | Sacrifice) for each in offers for step in walk(each.steps)
    )


def offers_a_choice(thing: Thing) -> bool:
    programs = [spell_program(thing), *(each.program for each in activations_of(thing))]
    return any(each and each.choice for each in programs) or any(
        isinstance(each, May | Either) for each in everything_of(thing)
    )


def counts_its_counters(thing: Thing) -> bool:
    return bool(usual_counter(thing)) and "planeswalker" not in thing.kinds


def looks_at_hands(thing: Thing) -> bool:
    return any(
        isinstance(each, Discard) or (isinstance(each, InZone) and each.zone == "hand") for each in everything_of(thing)
    )


def adds_mana(thing: Thing) -> bool:
    return any(isinstance(each, AddMana) for each in everything_of(thing))


def comes_with_more(thing: Thing) -> bool:
    """It enters with counters or with a choice made."""
    parts = static_parts(thing)
    has_counters = any(isinstance(each, EntersWith) or (isinstance(each, Arrival) and each.counters) for each in parts)
    return has_counters or "planeswalker" in thing.kinds or any(isinstance(each, ChooseWord) for each in parts)


def puts_from_a_hand(thing: Thing) -> bool:
    moves = [each for each in everything_of(thing) if isinstance(each, Move) and each.to == "battlefield"]
    return any(isinstance(part, InZone) and part.zone == "hand" for each in moves for part in walk(each))


def restricted_mana_of(thing: Thing) -> list[AddMana]:
    """What it adds that may be spent only on some things, or does something for them."""
    return [each.mana for each in everything_of(thing) if isinstance(each, AddRestrictedMana)]


def surely_copies(copier: Thing, original: Thing) -> bool:
    """Play passes over a choice that isn't open, so only what plainly fits the card's words will do."""

    def fits(term: object) -> bool:
        if isinstance(term, AllOf | AnyOf):
            return (all if isinstance(term, AllOf) else any)(map(fits, term.parts))
        if isinstance(term, Not):
            return isinstance(term.part, Has) and term.part.aspect == "types" and not fits(term.part)
        if isinstance(term, Related):
            return (term.how, term.other, original.controller) == ("controlled by", Who.YOU, copier.controller)
        if isinstance(term, InZone):
            return term.zone == (original.zone or "battlefield")
        return term is State.CARD or (isinstance(term, Has) and term.aspect == "types" and term.word in original.kinds)

    picks = [each.copy_of for each in everything_of(copier) if isinstance(each, EnterAs)]
    return any(isinstance(each, Pick) and fits(each.among) for each in picks)


def takes_what_it_aims_at(source: Thing, programs: Sequence[Program | None]) -> bool:
    """With a second target or a mode, it may give away or do something else."""
    if "aura" in source.kinds:
        return GainControl in map(type, everything_of(source))
    return bool(programs) and all(
        each and len(slots_of(each)) == 1 and not each.choice and GainControl in map(type, steps_of(each))
        for each in programs
    )


def mana_cost_of(thing: Thing) -> ManaCost | None:
    return thing.reading.mana_cost if thing.reading else None
