"""Drawing, discarding and naming cards, beyond the plain verbs; and what replaces a draw or a discard."""

from kb.oracle.abilities import Clause
from kb.oracle.casting.costs import COSTS, Cost
from kb.oracle.clauses import STATEMENTS, Said
from kb.oracle.conditions import CONDITIONS, PLAYER_STATES
from kb.oracle.events import EventPattern, Happened, Kind, tagged
from kb.oracle.instructions.counters import CounterList
from kb.oracle.instructions.grammars import ACTIONS, INSTRUCTIONS
from kb.oracle.instructions.selections import cards_in
from kb.oracle.library_terms import HasEmptyLibrary, MostOfOneOwner, OnTop
from kb.oracle.phrases import QUALIFIERS
from kb.oracle.programs import By, May, Step, Steps
from kb.oracle.quantities import Bound
from kb.oracle.replacements import Cancel, GoElsewhere, Replacement
from kb.oracle.steps import ChooseWord, Draw, GainLife
from kb.oracle.terms import (
    Compare,
    Condition,
    Count,
    Filter,
    Fits,
    Has,
    Not,
    Quantity,
    Ref,
    State,
    Such,
    That,
    Who,
    all_of,
)
from kb.oracle.watching.events import OBJECT_EVENTS, PLAYER_EVENTS, Patterns, of_a_player
from kb.oracle.watching.replacing import INSTEAD, WOULD, replacement
from ontology.values import replace


class DrawUpTo(Step):
    amount: Quantity
    participles = ("drawn",)


_IF_FORCED = "if a spell or ability an opponent controls causes you to discard ~, put it onto the battlefield"
_DISCARDS = of_a_player(Kind.MOVE, tags=tagged("discarded"))

ACTIONS.means((ChooseWord("card name"),), "choose any card name")
ACTIONS.means(
    (ChooseWord("card name", fits=Not(all_of(Has("supertypes", "basic"), Has("types", "land")))),),
    "choose a card name other than a basic land card name",
)
for _words, _who in {"you": Who.YOU, "an opponent": Who.OPPONENT, "a player": Who.ANY}.items():
    for _verb in ("draw", "mill", "scry"):
        _told_to = of_a_player(Kind.ACTION, who=_who, detail=_verb)
        # The draw for the turn is no instruction of a card's.
        _for_the_turn = [of_a_player(Kind.DRAW, who=_who, tags=tagged("first in draw step"))] * (_verb == "draw")
        WOULD.means((_told_to, *_for_the_turn), f"{_words} would {_verb} (?:one or more|a number of) cards")
        WOULD.means((replace(_told_to, tags=tagged("several")),), f"{_words} would {_verb} two or more cards")
QUALIFIERS.means(
    Such(Compare(Happened(EventPattern(Kind.MOVE, what=Ref.IT, tags=tagged("milled"))), ">=", 1)),
    "that (?:was|were) milled this turn",
)
QUALIFIERS.means(Such(Compare(Happened(EventPattern(Kind.DRAW, what=Ref.IT)), ">=", 1)), "drawn this turn")
OBJECT_EVENTS.means((EventPattern(Kind.MOVE, tags=tagged("milled")),), "(?:is|are) milled")
OBJECT_EVENTS.means((EventPattern(Kind.MOVE, tags=tagged("discarded")),), "(?:is|are) discarded")
PLAYER_STATES.means(Fits(Who.THAT, HasEmptyLibrary()), "ha(?:s|ve) no cards in (?:your|their) library")
CONDITIONS.means(Fits(Who.YOU, HasEmptyLibrary()), "your library has no cards in it|there are no cards in your library")


@ACTIONS.form("draw up to <so_many> cards?")
def _draw_up_to(count: Quantity) -> Steps:
    return (DrawUpTo(count),)


@ACTIONS.form("gain life and draw cards equal to <quantity>")
def _life_and_cards(count: Quantity) -> Steps:
    return (GainLife(count), Draw(count))


@PLAYER_EVENTS.form("plays? a card(?: from (exile))?")
def _plays_a_card(zone: str | None) -> Patterns:
    origin = frozenset({zone} if zone else ())
    return tuple(of_a_player(kind, what=State.CARD, origin=origin) for kind in (Kind.CAST, Kind.PLAY_LAND))


@CONDITIONS.form("a graveyard has <how_many> cards in it")
def _a_graveyard_holds(bound: Bound) -> Condition:
    return Fits(Who.ANY, Such(Compare(Count(cards_in("graveyard", Who.THAT)), *bound)))


@CONDITIONS.form("the top card of your library is <state>")
def _the_top_card_is(state: Filter) -> Condition:
    return Fits(all_of(cards_in("library", Who.YOU), OnTop()), state)


INSTEAD.means((May((Cancel(),)),), "you may skip that draw")


@INSTEAD.form("(?:that player|you) skips? that draw and <instruction>")
def _skips_it_and(steps: Steps) -> Steps:
    return (Cancel(), *steps)


@STATEMENTS.form("if <would>, you may instead (.+)")
def _may_instead(of: Patterns, deed: str) -> Said | None:
    steps = INSTEAD.read(f"you may {deed}")
    return replacement(of, steps) if steps else None


@STATEMENTS.form(f"{_IF_FORCED} instead of putting it into your graveyard")
@STATEMENTS.form(f"{_IF_FORCED} with <counter_list> on it instead of putting it into your graveyard")
def _comes_down_instead(counters: CounterList = ()) -> Said:
    forced = replace(_DISCARDS, what=Ref.SELF, cause=Who.OPPONENT, to=frozenset({"graveyard"}))
    steps = (GoElsewhere("battlefield", counters=counters),)
    return Clause(Replacement((forced,), steps), zones=frozenset({"hand"}))


@INSTRUCTIONS.form(
    "(?=each player )<clause>, then draws cards equal to the greatest number of cards a player discarded this way"
)
def _all_draw_the_most(discarding: Steps) -> Steps:
    """Within one instruction to them all, each would see only their own cards."""
    return (*discarding, By(Who.ANY, (Draw(MostOfOneOwner(That("", True, "discarded"))),)))


@COSTS.form("(reveal an? .+ card) in your hand")
def _reveal_from_the_hand(words: str) -> Cost | None:
    return COSTS.read(f"{words} from your hand")


_ON_TOP = "put it on top of your library instead of (?:into your graveyard|putting it anywhere else)"


@STATEMENTS.form(f"if (an effect) causes you to discard a card, discard it, but you may {_ON_TOP}")
@STATEMENTS.form(
    f"if (a spell or ability an opponent controls) causes you to discard a card, you may reveal that card and {_ON_TOP}"
)
def _may_discard_to_the_library(cause: str) -> Said:
    forced = replace(_DISCARDS, who=Who.YOU, cause=Who.OPPONENT if "opponent" in cause else Who.ANY)
    return Replacement((forced,), (May((GoElsewhere("library"),)),))


@ACTIONS.form("(draw|gain|lose|mill) half x (cards|life), rounded (up|down)")
def _half_x(verb: str, noun: str, way: str) -> Steps | None:
    return ACTIONS.read(f"{verb} half x, rounded {way} {noun}")
