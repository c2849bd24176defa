"""Sharing out a group of cards or permanents: some of each kind, "the rest", and piles (700.3)."""

import re

from kb.oracle.instructions.grammars import ACTIONS, INSTRUCTIONS, SELECTIONS, SEQUELS, Revision, swapped
from kb.oracle.instructions.moving import PLACES, Place
from kb.oracle.instructions.selections import cards_in
from kb.oracle.library_terms import CameFrom, StillThere, Unmoved
from kb.oracle.nouns import HEADS
from kb.oracle.phrases import QUALIFIERS, THE_OBJECT
from kb.oracle.programs import By, If, Pick, Sentence, Step, Steps, TopCards
from kb.oracle.steps import Choose, ChooseWord, Destroy, Discard, Move, Sacrifice, Shuffle, Tap
from kb.oracle.terms import (
    BATTLEFIELD,
    AnyOf,
    Arithmetic,
    Condition,
    Filter,
    Has,
    Not,
    Remembered,
    Stat,
    That,
    Who,
    all_of,
)
from kb.oracle.type_lines import PERMANENT_TYPES
from kb.oracle.walking import walk
from ontology.values import replace


class Separate(Step):
    """Into two piles."""

    what: Filter


class ChoosePile(Step):
    pass


PILE, OTHER_PILE = Remembered("pile"), Remembered("other pile")
_PICKED = Remembered("picked")
_REVEALED = all_of(That("card", True, "revealed"), Unmoved())
_NEXT_ONE = re.compile(r"(?:,? and(?:/or)? |, )(?=an? )")
_DECK_TYPES = ("artifact", "battle", "creature", "enchantment", "instant", "kindred", "land", "planeswalker", "sorcery")
_FATES = {"sacrifice": Sacrifice, "destroy": Destroy, "discard": Discard, "tap": Tap}
_THE_REST = f"(?:,? then |,? and )({'|'.join(_FATES)}|exile) the rest"

SELECTIONS.means(
    _REVEALED,
    "all (?:the )?cards revealed this way that weren't put onto the battlefield",
    "all revealed cards not cast this way|the revealed cards that weren't cast(?: this way)?",
)
SELECTIONS.means(
    all_of(_REVEALED, Not(_PICKED)),
    "(?:all |the )other (?:cards revealed this way|revealed cards)|the rest of the cards revealed this way",
)
SELECTIONS.means(
    all_of(That("", True, "exiled"), StillThere()),
    "(?:the|all) (?:exiled cards|cards exiled this way) (?:that weren't|not) cast(?: this way)?",
)
SELECTIONS.means(That("rest", plural=True), "the other cards?")
SELECTIONS.means(PILE, "(?:that|the chosen) pile|all (?:the )?cards (?:from|in) (?:that|the chosen) pile")
QUALIFIERS.means(That("card", True, "revealed"), "from among (?:the )?cards revealed this way")
QUALIFIERS.means(all_of(That("", True, "exiled"), CameFrom("hand")), "exiled from their hand this way")
ACTIONS.means((ChooseWord("card type", ("creature", "land")),), "choose creature or land")
PLACES.means(Place("library"), "back")
ACTIONS.means((ChoosePile(),), "choose (?:one of (?:those|the) piles|(?:a|one) pile)")


@THE_OBJECT.form(r"the (\w+) (created|exiled|revealed|milled|discarded|sacrificed|returned|chosen) this way")
def _the_one_so_treated(noun: str, participle: str) -> Filter | None:
    """With an adjective, it would be only some of them."""
    pointer = THE_OBJECT.read(f"the {noun}") if noun.removesuffix("s") in ("card", "token") else None
    return replace(pointer, participle=participle) if isinstance(pointer, That) else None


@SELECTIONS.form("the (?=.* cards (?:revealed|milled|exiled) this way$)<description>")
def _all_so_treated(cards: Filter) -> Filter:
    return cards


@SELECTIONS.form(r"(an? [^.]+? and(/or)? an? (?:(?! from ).)+)( from .+)?")
def _one_of_each_kind(kinds: str, and_or: str | None, source: str | None) -> Filter | None:
    """The zone at the end is that of them all."""
    items = _NEXT_ONE.split(kinds)
    picks = [SELECTIONS.read(each + (source or "")) for each in items] if len(items) > 1 and (source or and_or) else []
    wanted = [replace(each, least=0 if and_or else 1) for each in picks if isinstance(each, Pick)]
    return AnyOf(tuple(wanted)) if wanted and len(wanted) == len(picks) and " you control" not in kinds else None


@SELECTIONS.form("the top half of <whose> library, rounded (up|down)")
def _top_half(whose: Filter, way: str) -> Filter:
    return TopCards(Arithmetic("half up" if way == "up" else "half down", Stat("library", whose)), whose)


@SELECTIONS.form("the cards (?:from|in) <whose> (hand|graveyard)")
def _the_cards_in(whose: Filter, zone: str) -> Filter:
    return cards_in(zone, whose)


@PLACES.form("(.*) (?:that|the) library(.*)", "()(?= *(?:second|third|fourth) from the top$)(.+)")
def _in_that_library(before: str, after: str) -> Place | None:
    return PLACES.read(f"{before} their library{after}" if before else f"into their library {after}")


def _for_the_rest(verb: str, pool: Filter) -> Step:
    rest = all_of(pool, Not(_PICKED))
    return Move(rest, "exile") if verb == "exile" else _FATES[verb](rest)


@ACTIONS.form(f"choose <selection>{_THE_REST}")
def _keeps_some(kept: Filter, verb: str) -> Steps | None:
    return (Choose(kept), _for_the_rest(verb, kept.among)) if isinstance(kept, Pick) else None


@ACTIONS.form(f"choose (an? .+) from among (?:the )?<description>{_THE_REST}")
def _keeps_one_of_each_kind(kinds: str, pool: Filter, verb: str = "") -> Steps | None:
    """One permanent may be chosen for several of them."""
    picks = [SELECTIONS.read(each) for each in _NEXT_ONE.split(kinds)]
    choices = [Choose(Pick(all_of(each.among, pool))) for each in picks if isinstance(each, Pick)]
    return (*choices, *([_for_the_rest(verb, pool)] if verb else [])) if len(choices) == len(picks) else None


@ACTIONS.form("separate <selection> into (?:two piles|a face-down pile and a face-up pile)")
def _separate(what: Filter) -> Steps:
    return (Separate(what),)


@ACTIONS.form("put (one|that|the chosen) pile <place> and the other <place>")
def _share_the_piles(which: str, first: Place, second: Place) -> Steps:
    moves = (
        Move(pile, to.zone, None, to.arrival, to.position, to.in_random_order)
        for pile, to in ((PILE, first), (OTHER_PILE, second))
    )
    return (*([ChoosePile()] if which == "one" else []), *moves)


@ACTIONS.form("(sacrifice|destroy) all (?:permanents|creatures) in the pile of (?:their|your) choice")
def _gives_up_a_pile(verb: str) -> Steps:
    return (ChoosePile(), _FATES[verb](PILE))


@THE_OBJECT.form(r"those (\w+) cards")
def _those_cards(kind: str) -> Filter | None:
    cards = HEADS.read(f"{kind} card")
    return all_of(That("card", True), cards) if cards else None


@ACTIONS.form(f"choose from among (?:the )?<description> (an? .+?)(?:{_THE_REST})?$")
def _keeps_from_among(pool: Filter, kinds: str, verb: str | None) -> Steps | None:
    return _keeps_one_of_each_kind(kinds, pool, verb or "")


@SEQUELS.form("(destroy|exile) the rest")
def _the_rest_of_theirs(verb: str) -> Revision:
    def revise(earlier: Steps) -> Steps | None:
        last = earlier[-1].steps[-1:] if isinstance(earlier[-1], Sentence) else ()
        for each in last:
            match each:
                case By(_, (Choose(Pick(pool)),)) if BATTLEFIELD in walk(pool):
                    return swapped(earlier, each, replace(each, steps=(*each.steps, _for_the_rest(verb, pool))))
        return None

    return revise


@ACTIONS.form("shuffle your library, then (reveal|exile) (the top (?:\\w+ )?cards?|cards from the top of it)(.*)")
def _from_the_shuffled(verb: str, cards: str, rest: str) -> Steps | None:
    steps = ACTIONS.read(f"{verb} {cards.removesuffix(' of it')} of your library{rest}")
    return (Shuffle(), *steps) if steps else None


@ACTIONS.form("(sacrifice|destroy) all (?:permanents|creatures) in the pile of that player's choice")
def _gives_up_the_pile_that_they_choose(verb: str) -> Steps:
    return (By(Who.THAT, (ChoosePile(),)), _FATES[verb](PILE))


@INSTRUCTIONS.form("for each card type, you may put a card of that type from among the revealed cards <place>")
def _one_of_each_type(place: Place) -> Steps:
    picks = (Pick(all_of(That("card", True, "revealed"), Has("types", each)), 0) for each in _DECK_TYPES)
    return (Move(AnyOf(tuple(picks)), place.zone, None, place.arrival, place.position),)


@ACTIONS.form(f"choose a <description> of each permanent type{_THE_REST}")
def _keeps_one_of_each_type(pool: Filter, verb: str) -> Steps | None:
    return _keeps_one_of_each_kind(", ".join(f"a {each}" for each in sorted(PERMANENT_TYPES)), pool, verb)


@ACTIONS.form("((?:put|return) all )(.+?)( cards .+?), then do the same for ([a-z-]+) cards")
def _and_the_same_for(verb: str, first: str, rest: str, second: str) -> Steps | None:
    one, other = (ACTIONS.read(verb + kind + rest) for kind in (first, second))
    return one + other if one and other else None


@QUALIFIERS.form("not (chosen this way)")
def _left_over(words: str) -> Filter | None:
    chosen = QUALIFIERS.read(words)
    return chosen and Not(chosen)


SELECTIONS.means(Pick(That("", plural=True)), "either of them")


@SEQUELS.form("if <condition>, <instruction> instead of <number>")
def _more_instead(condition: Condition, steps: Steps, number: int) -> Revision:
    """Only how many are taken changes."""
    new = next((each for each in walk(steps) if isinstance(getattr(each, "what", None), Pick)), None)

    def revise(earlier: Steps) -> Steps | None:
        old = next((each for each in walk(earlier) if type(each) is type(new)), None)
        if new is None or old is None or not isinstance(old.what, Pick) or old.what.most != number:
            return None
        more = replace(old, what=replace(old.what, most=new.what.most))
        return swapped(earlier, old, If(condition, (more,), (old,), ("otherwise", "condition", "steps")))

    return revise
