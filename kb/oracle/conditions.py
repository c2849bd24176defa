"""What follows "as long as", "if" or "unless": the slots `<condition>` and `<during>`."""

from kb.oracle.grammar import Grammar
from kb.oracle.quantities import COUNTER, Bound
from kb.oracle.terms import (
    COMBAT_STEPS,
    MAIN_PHASES,
    YOUR_TURN,
    Arithmetic,
    Compare,
    Condition,
    Count,
    Filter,
    Fits,
    InStep,
    InZone,
    Not,
    Quantity,
    Ref,
    Related,
    Stat,
    Such,
    Who,
    all_of,
    any_of,
    exists,
)

CONDITIONS: Grammar[Condition] = Grammar("condition")
# What is said of a player, `Who.THAT`: "controls an Island", "have no cards in hand".
PLAYER_STATES: Grammar[Condition] = Grammar("player_state")
# What follows "during": "your turn", "combat".
DURING: Grammar[Condition] = Grammar("during")

_THEIRS = Related("controlled by", Who.THAT)
_STEPS = {
    "upkeep": {"upkeep"}, "upkeep step": {"upkeep"}, "draw step": {"draw"}, "end step": {"end"},
    "main phase": MAIN_PHASES, "combat": COMBAT_STEPS, "combat phase": COMBAT_STEPS, "untap step": {"untap"},
    "declare attackers step": {"declare_attackers"}, "declare blockers step": {"declare_blockers"},
    "combat damage step": {"combat_damage"}, "end of combat step": {"end_of_combat"},
    "beginning of combat step": {"beginning_of_combat"},
}  # fmt: skip
_STEP = "(" + "|".join(sorted(_STEPS, key=len, reverse=True)) + ")s?"

DURING.means(Not(YOUR_TURN), "turns other than yours")


@DURING.form("<whose> turns?")
def _turn_of(whose: Filter) -> Condition:
    return Fits(whose, Who.ACTIVE)


@DURING.form(f"(?:the )?{_STEP}")
def _step(step: str) -> Condition:
    return InStep(frozenset(_STEPS[step]))


@DURING.form(f"<whose> {_STEP}")
def _step_of(whose: Filter, step: str) -> Condition:
    return all_of(_turn_of(whose), _step(step))


@DURING.form(f"{_STEP} on <whose> turn")
def _step_on_the_turn_of(step: str, whose: Filter) -> Condition:
    return _step_of(whose, step)


@CONDITIONS.form("it(?:'s| is) <during>")
def _it_is(time: Condition) -> Condition:
    return time


@CONDITIONS.form("it(?:'s not| isn't) <during>")
def _it_is_not(time: Condition) -> Condition:
    return Not(time)


@CONDITIONS.form("<the_object>(?:'s| is|'re| are| remains?| was| were) <state>", "<the_object> ha(?:s|ve|d) <trait>")
def _object_is(subject: Filter, state: Filter) -> Condition:
    return Fits(subject, state)


@CONDITIONS.form(
    "<the_object>(?: isn't|'s not| is not| aren't| wasn't) <state>", "<the_object> (?:does|did)n't have <trait>"
)
def _object_is_not(subject: Filter, state: Filter) -> Condition:
    return Fits(subject, Not(state))


CONDITIONS.means(
    Fits(Ref.SELF, any_of(InZone("command"), InZone("battlefield"))), "~ is in the command zone or on the battlefield"
)


@CONDITIONS.form("<the_object> targets <anything>")
def _targets(subject: Filter, target: Filter) -> Condition:
    return Fits(subject, Related("targeting", target))


@CONDITIONS.form("your opponents control <how_many> <description>")
def _opponents_control_together(bound: Bound, objects: Filter) -> Condition:
    return Compare(Count(all_of(objects, Related("controlled by", Who.OPPONENT))), *bound)


@CONDITIONS.form("no (opponent|player) <player_state>")
def _nobody(who: str, state: Condition) -> Condition:
    return Not(Fits(Who.OPPONENT if who == "opponent" else Who.ANY, Such(state)))


@CONDITIONS.form("each (opponent|player) <player_state>")
def _everybody(who: str, state: Condition) -> Condition:
    return _nobody(who, Not(state))


@CONDITIONS.form("(?!each |your opponents|your team|players)<players>(?: |(?='))<player_state>")
def _somebody(who: Filter, state: Condition) -> Condition:
    return Fits(who, Such(state))


@CONDITIONS.form("there(?: are| is|'s) <how_many> <description> in (a|a single|an opponent's) graveyard")
def _one_graveyard_holds(bound: Bound, cards: Filter, whose: str) -> Condition:
    return Fits(Who.OPPONENT if "opponent" in whose else Who.ANY, Such(_in_graveyard(bound, cards)))


@CONDITIONS.form("there are <how_many> <description> total in all graveyards")
def _graveyards_hold(bound: Bound, cards: Filter) -> Condition:
    return Compare(Count(all_of(InZone("graveyard"), cards)), *bound)


@CONDITIONS.form(r"there(?: are| is|'s) (?!.* in an? )<how_many> <each>")
def _there_are(bound: Bound, quantity: Quantity) -> Condition:
    return Compare(quantity, *bound)


@CONDITIONS.form(r"(?:(?=an? )|(?!.* in an? ))<how_many> <description> (?:is|are) <state>")
def _so_many_are(bound: Bound, objects: Filter, state: Filter) -> Condition:
    return Compare(Count(all_of(objects, state)), *bound)


@CONDITIONS.form("an? <description> and an? <description> are <state>")
def _both_are(first: Filter, second: Filter, state: Filter) -> Condition:
    return all_of(_another_is(first, state), _another_is(second, state))


@CONDITIONS.form("(?=another )<description> (?:is|are) <state>")
def _another_is(objects: Filter, state: Filter) -> Condition:
    return exists(all_of(objects, state))


@CONDITIONS.form("(?:an? )<players>'s graveyard has <how_many> cards in it")
def _a_graveyard_holds(who: Filter, bound: Bound) -> Condition:
    return Fits(who, Such(_in_graveyard(bound, None)))


@CONDITIONS.form("<quantity> (?:is|was) <bound>")
def _is_within(quantity: Quantity, bound: Bound) -> Condition:
    return Compare(quantity, *bound)


@CONDITIONS.form("<objects> have total (power|toughness) <bound>")
def _total(objects: Filter, stat: str, bound: Bound) -> Condition:
    return Compare(Stat(stat, objects, "total"), *bound)


@CONDITIONS.form("<condition>,? and (?:if |as long as )?<condition>")
@PLAYER_STATES.form("<player_state> and <player_state>")
def _both(left: Condition, right: Condition) -> Condition:
    return all_of(left, right)


@CONDITIONS.form("<condition>,? or (?:if )?<condition>")
@PLAYER_STATES.form("<player_state> or <player_state>")
def _either(left: Condition, right: Condition) -> Condition:
    return any_of(left, right)


@PLAYER_STATES.form("controls? (?:an? |(?=another ))<description> and (?:an? |(?=another ))<description>")
def _controls_both(first: Filter, second: Filter) -> Condition:
    return all_of(_controls_one(first), _controls_one(second))


@PLAYER_STATES.form("controls? <how_many> <description>")
def _controls(bound: Bound, objects: Filter) -> Condition:
    return Compare(Count(all_of(objects, _THEIRS)), *bound)


@PLAYER_STATES.form("controls? (?=an? |another |your |~|enchanted |equipped )<objects>")
def _controls_one(objects: Filter) -> Condition:
    return exists(all_of(objects, InZone("battlefield"), _THEIRS))


@PLAYER_STATES.form("do(?:es)?n't (?=control|have)<player_state>")
def _does_not(state: Condition) -> Condition:
    return Not(state)


@PLAYER_STATES.form("controls? <how_many> <description> with different (power|mana value)s")
def _controls_different(bound: Bound, objects: Filter, stat: str) -> Condition:
    return Compare(Stat(stat, all_of(objects, _THEIRS), "different"), *bound)


def _more_than(more: str, own: Quantity, theirs: Stat | Count) -> Condition:
    return Compare(own, ">" if more == "more" else "<", theirs)


@PLAYER_STATES.form("controls? (more|fewer) <description> than (you|defending player|attacking player)(?: do| does)?")
def _controls_more(more: str, objects: Filter, rival: str) -> Condition:
    theirs = Related("controlled by", {"you": Who.YOU, "defending player": Who.DEFENDING}.get(rival, Who.ATTACKING))
    return _more_than(more, Count(all_of(objects, _THEIRS)), Count(all_of(objects, theirs)))


@CONDITIONS.form("you control fewer <description> than an opponent")
def _an_opponent_controls_more(objects: Filter) -> Condition:
    return Fits(Who.OPPONENT, Such(_controls_more("more", objects, "you")))


@PLAYER_STATES.form(
    "ha(?:s|ve) (more|fewer|less) (life|cards in (?:their )?hand) than (you|each opponent|an opponent)(?: do)?"
)
def _has_more(more: str, what: str, rival: str) -> Condition:
    stat = "life" if what == "life" else "hand"
    if rival == "you":
        return _more_than(more, Stat(stat, Who.THAT), Stat(stat, Who.YOU))
    hardest = (rival == "each opponent") == (more == "more")
    return _more_than(more, Stat(stat, Who.THAT), Stat(stat, Who.OPPONENT, "greatest" if hardest else "least"))


@PLAYER_STATES.form(
    "ha(?:s|ve) <how_many> (life|cards? in hand|cards? in (?:your|their) (?:hand|library)|poison counters?)"
)
def _has(bound: Bound, what: str) -> Condition:
    stat = next(word for word in ("life", "hand", "library", "poison") if word in what)
    return Compare(Stat(stat, Who.THAT), *bound)


@PLAYER_STATES.form("ha(?:s|ve) at least <number> life more than (?:your|their) starting life total")
def _has_gained(margin: int) -> Condition:
    return Compare(Stat("life", Who.THAT), ">=", Arithmetic("+", Stat("starting life", Who.THAT), margin))


@PLAYER_STATES.form("ha(?:s|ve) <how_many> <description> in (?:your|their) graveyard")
def _in_graveyard(bound: Bound, cards: Filter | None) -> Condition:
    return Compare(Count(all_of(InZone("graveyard"), Related("owned by", Who.THAT), cards)), *bound)


@PLAYER_STATES.form("have <how_many> opponents")
def _has_opponents(bound: Bound) -> Condition:
    return Compare(Count(Who.OPPONENT), *bound)


@PLAYER_STATES.form("(?:'ve |have |has )?cast <how_many> spells? this turn")
def _has_cast(bound: Bound) -> Condition:
    return Compare(Stat("spells cast", Who.THAT), *bound)


PLAYER_STATES.means(Compare(Stat("spells cast", Who.THAT), "==", 0), "ha(?:s|ve)n't cast a spell this turn")


PLAYER_STATES.means(
    Compare(Stat("other spells cast", Who.THAT), ">=", 1), "(?:'ve|have|has) cast another spell this turn"
)
PLAYER_STATES.means(Compare(Stat("lands played", Who.THAT), ">=", 1), "(?:'ve|have|has) played a land this turn")
PLAYER_STATES.means(Compare(Stat("poison", Who.THAT), ">=", 1), "(?:is|are|'re) poisoned")


@CONDITIONS.form(f"<the_object> has an (even|odd) number of {COUNTER} on it")
def _counter_parity(subject: Filter, parity: str, kind: str | None) -> Condition:
    counters = Stat(f"{kind or ''}counters", Ref.IT)
    return Fits(subject, Such(Compare(Arithmetic("modulo", counters, 2), "==", int(parity == "odd"))))
