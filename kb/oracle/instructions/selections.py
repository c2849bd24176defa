"""The objects that an instruction acts on: the slots `<selection>` and `<so_many>`."""

import re

from kb.oracle.grammar import Grammar
from kb.oracle.instructions.grammars import SELECTIONS, SO_MANY
from kb.oracle.programs import Pick, TopCards
from kb.oracle.quantities import FRACTION, part_of
from kb.oracle.terms import (
    AnyOf,
    Arithmetic,
    Count,
    Filter,
    InZone,
    PlayerOf,
    Quantity,
    Ref,
    Related,
    Remembered,
    State,
    That,
    Variable,
    Who,
    all_of,
    any_of,
)
from ontology.values import replace

_SPANS: Grammar[tuple[Quantity, Quantity | None]] = Grammar("span")
_OF_THEIR_CHOICE = re.compile(r" of (?:their|your) choice")
_INDEFINITE = re.compile(r"(?:^|,? (?:and|or|and/or) |, )(?:an?|another|any) ")
_SEVERAL = (Who.OPPONENT, Who.ANY, Who.OTHER, Who.TEAMMATE, Who.TEAM)

SO_MANY.means(1, "an?|an additional")
SO_MANY.means(Variable.X, "(?:an additional )?x")
SO_MANY.means(That("amount"), "that (?:many|much)")
_SPANS.means((0, None), "any number of")
_SPANS.means((1, None), "one or more")
_SPANS.means((1, 2), "one or two")


@SO_MANY.form("<number>(?: additional| more)?", "(?=twice |half |x |that )<quantity>")
def _number(number: Quantity) -> Quantity:
    return number


@SO_MANY.form("<so_many> times x")
def _times_x(times: Quantity) -> Quantity:
    return Arithmetic("*", times, Variable.X)


@_SPANS.form("(up to )?<so_many>")
def _span(up_to: str | None, count: Quantity) -> tuple[Quantity, Quantity | None]:
    return (0 if up_to else count), count


def is_settled(term: Filter | None) -> bool:
    """It is one thing that the text points at, rather than all that fit a description."""
    if isinstance(term, Who):
        return term not in _SEVERAL
    return isinstance(term, Remembered | Ref | PlayerOf) or (isinstance(term, That) and not term.plural)


def cards_in(zone: str, whose: Filter) -> Filter:
    return all_of(State.CARD, InZone(zone), None if whose is Who.ANY else Related("owned by", whose))


@SELECTIONS.form("<the_object>")
def _pointed_at(pointed: Filter) -> Filter:
    return pointed


@SELECTIONS.form("the top card of <whose> library")
def _top_card(whose: Filter) -> Filter:
    return TopCards(1, whose)


@SELECTIONS.form("the top <so_many> cards of <whose> library", "<so_many> cards from the top of <whose> library")
@SELECTIONS.form("(?:a number of )?cards equal to <quantity> from the top of <whose> library")
def _top_cards(count: Quantity, whose: Filter) -> Filter:
    return TopCards(count, whose)


@SELECTIONS.form("(?:a number of )?cards from the top of <whose> library equal to <quantity>")
def _top_cards_equal_to(whose: Filter, count: Quantity) -> Filter:
    return TopCards(count, whose)


@SELECTIONS.form("(?:all (?:the )?cards (?:from|in) )?<whose> (hand|graveyard|library)s?")
def _a_whole_zone(whose: Filter, zone: str) -> Filter:
    return cards_in(zone, whose)


@SELECTIONS.form("<whose> (hand|graveyard),? and (graveyard|library)")
def _two_zones(whose: Filter, *zones: str) -> Filter:
    return any_of(*(cards_in(zone, whose) for zone in zones))


@SELECTIONS.form("(.* of (?:their|your) choice.*)")
def _of_their_choice(text: str) -> Filter | None:
    # "Of your choice" in an order to another player would have the wrong one choose.
    return SELECTIONS.read(_OF_THEIR_CHOICE.sub("", text))


@SELECTIONS.form("(.*) at random(.*)")
def _at_random(before: str, after: str) -> Filter | None:
    pick = SELECTIONS.read(before + after)
    return replace(pick, at_random=True) if isinstance(pick, Pick) else None


@SELECTIONS.form("<span> of <the_object>", "(?!any number of)<span> of <objects>")
@SELECTIONS.form("any number of() <the_object>")
def _some_of(span: tuple[Quantity, Quantity | None] | str, group: Filter) -> Filter:
    among = replace(group, noun=group.noun or "group") if isinstance(group, That) else group
    return Pick(among, 0, None) if isinstance(span, str) else Pick(among, *span)


SELECTIONS.means(Pick(That("group", True)), "one")


@SELECTIONS.form("<span> (?!.* from each graveyard)(?!.* and(?:/or)? (?:an?|up to) )<description>")
def _so_many(span: tuple[Quantity, Quantity | None], among: Filter) -> Filter:
    return Pick(among, *span)


@SELECTIONS.form("(?=another )(?!.* and an? )<description>", "(?=an? .* or an? )<objects>")
def _another(among: Filter) -> Filter:
    return Pick(among)


@SELECTIONS.form("a number of <description> equal to <quantity>", "<description> equal to <quantity>")
def _a_number_of(among: Filter, count: Quantity) -> Filter:
    return Pick(among, count, count)


@SELECTIONS.form(f"{FRACTION} the <description>, rounded (up|down)")
def _some_part_of(fraction: str, among: Filter, way: str) -> Filter:
    count = part_of(fraction, Count(among), way)
    return Pick(among, count, count)


@SELECTIONS.form("(?=(.+))<objects>")
def _all_that_fit(text: str, objects: Filter) -> Filter | None:
    """ "A creature" is one, but "each creature that's a Goblin or an Elf" is all."""
    opening = re.split(r" (?:that|with|attached|other than|blocking|blocked) ", text)[0]
    return None if _INDEFINITE.search(opening) or " or all " in text else objects


@SELECTIONS.form(
    "(?!an? [^,]* and an? .* (?:you control|from|in) )(?!an? .* and/or an? )<selection>(?:,? and |, )<selection>"
)
def _both(first: Filter, second: Filter) -> Filter:
    return AnyOf((first, *(second.parts if isinstance(second, AnyOf) else (second,))))
