"""Searching, looking at, revealing and shuffling cards."""

from kb.oracle.conditions import CONDITIONS
from kb.oracle.grammar import Grammar
from kb.oracle.instructions.grammars import ACTIONS, INSTRUCTIONS, SELECTIONS
from kb.oracle.phrases import QUALIFIERS
from kb.oracle.programs import Pick, Step, Steps, TopCards
from kb.oracle.steps import Look, Move, RevealUntil, Scry, Search, Shuffle
from kb.oracle.terms import AnyOf, Arithmetic, Compare, Filter, Quantity, Remembered, Stat, That, in_any_zone
from kb.oracle.walking import walk
from ontology.values import replace


class RevealSome(Step):
    """Of a group that was looked at. "The rest" is still of that whole group."""

    what: Filter
    participles = ("revealed",)


class ShuffleIn(Move):
    """All that fit, into the library of the player who follows it."""


class PutBeneath(Step):
    """Into its owner's library, under so many cards."""

    what: Filter
    depth: Quantity


_SEARCHED: Grammar[frozenset[str]] = Grammar("searched_zones")

ACTIONS.means((Shuffle(),), "shuffle")
QUALIFIERS.means(That("group", True), "from it")
CONDITIONS.means(
    Compare(Remembered("step: searched library", "number"), "==", 1),
    "(?:you|they) search(?:ed)? (?:your|their) library this way",
)


@_SEARCHED.form("(library|graveyard|hand)(?:, (library|graveyard|hand))?(?:,? and(?:/or)? (library|graveyard|hand))?")
def _zones(*zones: str | None) -> frozenset[str]:
    return frozenset(filter(None, zones))


@ACTIONS.form("search <whose> <searched_zones> for <selection>")
def _search(whose: Filter, zones: frozenset[str], what: Filter) -> Steps:
    return (Search(whose, what, zones),)


@ACTIONS.form("shuffle <whose> library")
def _shuffle(whose: Filter) -> Steps:
    return (Shuffle(whose),)


@ACTIONS.form("(look at|reveal) <selection>")
def _look(verb: str, what: Filter) -> Steps:
    is_of_a_group = isinstance(what, Pick | AnyOf) and any(isinstance(part, That) for part in walk(what))
    return (RevealSome(what) if is_of_a_group and verb == "reveal" else Look(what, reveals=verb == "reveal"),)


@ACTIONS.form("(reveal|exile) cards from the top of <whose> library until (?:you|they) (?:reveal|exile) <selection>")
@ACTIONS.form("(reveal) cards from the top of <whose> library until <selection> (?:is|are) revealed")
def _reveal_until(verb: str, whose: Filter, wanted: Filter) -> Steps | None:
    if not isinstance(wanted, Pick) or wanted.least != wanted.most:
        return None
    return (RevealUntil(whose, in_any_zone(wanted.among), wanted.least, exiles=verb == "exile"),)


@ACTIONS.form("(scry|surveil) <quantity>")
def _scry(verb: str, amount: Quantity) -> Steps:
    return (Scry(amount, surveils=verb == "surveil"),)


@ACTIONS.form("shuffle (?=your |their |all |the cards )<selection> into (?:your|their) library")
def _shuffle_in(what: Filter) -> Steps:
    return (ShuffleIn(what, "library", position="shuffled"),)


@ACTIONS.form("scry that many cards (plus|minus) <number>")
def _scry_more(sign: str, number: int) -> Steps:
    return (Scry(Arithmetic("+" if sign == "plus" else "-", That("amount"), number)),)


@INSTRUCTIONS.form("(?=exile the top card of|reveal cards from the top)<action> for each <each>")
def _so_far_down(steps: Steps, times: Quantity) -> Steps | None:
    """In one go, so that later words mean all of the cards."""
    match steps:
        case (Move(TopCards(1, whose)) as exiling,):
            return (replace(exiling, what=TopCards(times, whose)),)
        case (RevealUntil(count=1) as revealing,):
            return (replace(revealing, count=times),)
    return None


@ACTIONS.form("put <selection> into its owner's library just beneath the top <so_many> cards of that library")
def _put_beneath(what: Filter, depth: Quantity) -> Steps:
    return (PutBeneath(what, depth),)


@SELECTIONS.form("all but the bottom card of <whose> library")
def _all_but_the_bottom(whose: Filter) -> Filter:
    return TopCards(Arithmetic("-", Stat("library", whose), 1), whose)
