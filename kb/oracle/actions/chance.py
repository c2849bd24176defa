"""Flipping coins (705) and rolling dice (706)."""

from typing import Literal

from kb.oracle.abilities import Idle
from kb.oracle.actions.cards import WON
from kb.oracle.clauses import STATEMENTS
from kb.oracle.conditions import CONDITIONS, PLAYER_STATES
from kb.oracle.events import Happened, Kind, tagged
from kb.oracle.grammar import Grammar
from kb.oracle.instructions.grammars import ACTIONS, INSTRUCTIONS, SEQUELS, Revision, last_of, swapped
from kb.oracle.instructions.joining import scaled
from kb.oracle.programs import If, Later, Row, Sentence, Step, Steps
from kb.oracle.quantities import BOUNDS, EACH, QUANTITIES, Bound
from kb.oracle.terms import Arithmetic, Compare, Condition, Quantity, Remembered, Who, is_pronoun
from kb.oracle.walking import walk
from kb.oracle.watching.events import PLAYER_EVENTS, Patterns, of_a_player
from ontology.values import replace


class FlipCoins(Step):
    """With no amount, until a flip is lost."""

    amount: Quantity | None = 1


class RollDice(Step):
    """Of several results, the player may `choose` one or keep the `highest`; otherwise they are added up."""

    count: Quantity
    sides: int
    keeps: Literal["total", "choose", "highest"] = "total"
    modifier: Quantity = 0
    table: tuple[Row, ...] = ()


HEADS_UP, TAILS_UP, LOST = (Remembered(f"step: {key}", "number") for key in ("heads", "tails", "lost"))
RESULT, OTHER_RESULT = Remembered("result", "number"), Remembered("other result", "number")
_DICE: Grammar[RollDice] = Grammar("dice")
_ROLLS = of_a_player(Kind.ACTION, detail="roll")
_NUMBERED = replace(_ROLLS, lacks=tagged("planar"))

ACTIONS.means((FlipCoins(None),), "flip a coin until you lose a flip")
CONDITIONS.means(Compare(WON, ">=", 1), "(?:you|they|that player|the player) wins? the flip")
CONDITIONS.means(Compare(LOST, ">=", 1), "(?:you|they|that player|the player) loses? the flip")
CONDITIONS.means(Compare(HEADS_UP, ">=", 1), "(?:the coin|it) comes up heads")
CONDITIONS.means(Compare(TAILS_UP, ">=", 1), "(?:the coin|it) comes up tails")
CONDITIONS.means(Compare(HEADS_UP, "==", 2), "both coins come up heads")
CONDITIONS.means(Compare(TAILS_UP, "==", 2), "both coins come up tails")
EACH.means(WON, "flips? you w[io]n")
EACH.means(LOST, "flips? you los[et]")
EACH.means(HEADS_UP, "coins? that comes? up heads")
QUANTITIES.means(RESULT, "th(?:e|at) result|the total of those results")
QUANTITIES.means(OTHER_RESULT, "the other result")
PLAYER_EVENTS.means((of_a_player(Kind.ACTION, detail="flip", tags=tagged("won")),), "wins? a coin flip")
PLAYER_EVENTS.means((of_a_player(Kind.ACTION, detail="flip", tags=tagged("lost")),), "loses? a coin flip")
PLAYER_EVENTS.means((replace(_ROLLS, together=1),), "rolls? one or more dice")
PLAYER_EVENTS.means((_ROLLS,), "rolls? a die")
PLAYER_EVENTS.means((replace(_NUMBERED, tags=tagged("highest")),), "rolls? a die's highest natural result")
PLAYER_STATES.means(Compare(Happened(replace(_ROLLS, who=Who.THAT)), ">=", 1), "(?:'ve |have )?rolled a die this turn")
# Every result is tried, and each is still possible when a spare flip or roll is ignored (706.6).
STATEMENTS.means(
    Idle("nothing more"),
    "if you would flip a coin, instead flip two coins and ignore one",
    "if you would roll one or more dice, instead roll that many dice plus one and ignore the lowest roll",
)


@ACTIONS.form("flip <so_many> coins?")
def _flip(count: Quantity) -> Steps:
    return (FlipCoins(count),)


@CONDITIONS.form("you win <number> or more flips")
def _wins_so_many(count: int) -> Condition:
    return Compare(WON, ">=", count)


@_DICE.form("<so_many> d<number>", "<so_many> <number>-sided (?:die|dice)")
def _dice(count: Quantity, sides: int) -> RollDice | None:
    return RollDice(count, sides) if 1 < sides <= 100 else None


@ACTIONS.form("roll <dice>( and choose one result| and ignore the lower roll| and ignore all but the highest roll)?")
def _roll(dice: RollDice, how: str | None) -> Steps:
    return (replace(dice, keeps="total" if how is None else "choose" if "choose" in how else "highest"),)


@ACTIONS.form("roll <dice> and (add|subtract) <quantity>")
def _roll_with_a_modifier(dice: RollDice, verb: str, amount: Quantity) -> Steps:
    return (replace(dice, modifier=amount if verb == "add" else Arithmetic("-", 0, amount)),)


@PLAYER_EVENTS.form("rolls? an? <number>( or higher)?(?: on a die)?")
def _rolls_so_much(number: int, or_higher: str | None) -> Patterns:
    return (replace(_NUMBERED, amount=(">=" if or_higher else "==", number)),)


@PLAYER_EVENTS.form("rolls? a natural <number>")
def _rolls_naturally(number: int) -> Patterns:
    return (replace(_NUMBERED, tags=tagged(f"natural {number}")),)


@CONDITIONS.form("you roll an? <bound>", "the roll (?:is|was) <bound>")
def _the_roll_is(bound: Bound) -> Condition:
    return Compare(RESULT, *bound)


@BOUNDS.form("<number> or (higher|lower)")
def _or_beyond(number: int, way: str) -> Bound:
    return Bound(">=" if way == "higher" else "<=", number)


def _asks_for_an_outcome(step: object) -> bool:
    """Of a flip, a roll or a vote."""
    asked = [part for part in walk(getattr(step, "condition", None)) if isinstance(part, Remembered)]
    return any(each in (WON, LOST, HEADS_UP, TAILS_UP, RESULT) or each.key.startswith("lead of") for each in asked)


@SEQUELS.form("(?=if .*(?:the flip|comes? up|the result|you roll|more votes))(?!.* instead)<instruction>")
def _for_another_outcome(steps: Steps) -> Revision | None:
    """It is followed where the flip or roll was, and never as a part of what another outcome brings."""

    def revise(earlier: Steps) -> Steps | None:
        last = next((each for each in reversed(earlier) if isinstance(each, Sentence) and each.steps), None)
        holders = [each for each in walk(last) if isinstance(each, Later | If) and last_of(FlipCoins, each.steps[-1:])]
        holders += [
            each for each in walk(last) if isinstance(each, Later | If) and _asks_for_an_outcome(each.steps[-1])
        ]
        points_back = any(is_pronoun(part) or (isinstance(part, Who) and part is not Who.YOU) for part in walk(steps))
        if not holders and last and _asks_for_an_outcome(last.steps[-1]) and points_back:
            return swapped(earlier, last, replace(last, steps=last.steps + steps))
        return swapped(earlier, holders[-1], replace(holders[-1], steps=holders[-1].steps + steps)) if holders else None

    return revise if _asks_for_an_outcome(steps[0]) else None


@INSTRUCTIONS.form("for each (?=flip|coin|\\w+ vote)<each>, (?=create )<instruction>")
def _tokens_for_each(times: Quantity, steps: Steps) -> Steps | None:
    """They are created together, and are all "those tokens"."""
    return scaled(steps, times)
