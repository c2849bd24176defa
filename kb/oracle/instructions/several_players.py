"""Instructions for one player of several, for each in turn, or for those who took part in an earlier one."""

from kb.oracle.conditions import PLAYER_STATES
from kb.oracle.events import Happened, Kind
from kb.oracle.instructions.damage import RECIPIENTS
from kb.oracle.instructions.grammars import ACTIONS, CLAUSES, INSTRUCTIONS, SEQUELS, Revision
from kb.oracle.instructions.moving import ARRIVALS
from kb.oracle.instructions.selections import is_settled
from kb.oracle.library_terms import Beside, HeldByOnePlayer
from kb.oracle.phrases import PLAYERS
from kb.oracle.programs import By, Pick, Sentence, Step, Steps
from kb.oracle.quantities import EACH, QUANTITIES, Bound
from kb.oracle.steps import Arrival, Choose, Destroy, Move, Sacrifice
from kb.oracle.terms import (
    BATTLEFIELD,
    CREATURE,
    YOURS,
    AnyOf,
    Compare,
    Condition,
    Count,
    Filter,
    Has,
    Not,
    Quantity,
    Related,
    Remembered,
    Stat,
    Such,
    That,
    Who,
    all_of,
    any_of,
    exists,
    in_any_zone,
)
from kb.oracle.walking import walk
from kb.oracle.watching.events import PLAYER_EVENTS, of_a_player
from ontology.values import replace


class InTurn(By):
    """One after another, from the controller on."""


class ExchangeLifeTotals(Step):
    between: Filter


_ONE = "(an opponent|a player|another player)"
_WHO = {"an opponent": Who.OPPONENT, "a player": Who.ANY, "another player": Who.OTHER}
_DID = {
    "sacrifice": "sacrificed",
    "discard": "discarded",
    "drew": "drawn",
    "draw": "drawn",
    "mill": "milled",
    "exile": "exiled",
    "reveal": "revealed",
}

PLAYERS.means(Who.OPPONENT, "each of your opponents")
PLAYERS.means(all_of(Who.ANY, Beside("left")), "the player to your left")
PLAYERS.means(all_of(Who.ANY, Beside("right")), "the player to your right")
PLAYERS.means(Who.ACTIVE, "the player whose turn it is")
PLAYERS.means(Who.TEAM, "each player on your team")
ARRIVALS.means(Arrival(controller=Pick(Who.OPPONENT)), "under the control of an opponent of your choice")
RECIPIENTS.means(Pick(Who.OPPONENT, at_random=True), "an opponent chosen at random")
PLAYER_EVENTS.means((of_a_player(Kind.ACTION, detail="crime"),), "commits? a crime")
_CRIMES = Happened(of_a_player(Kind.ACTION, who=Who.THAT, detail="crime"))
PLAYER_STATES.means(Compare(_CRIMES, ">=", 1), "(?:'ve |has |have )?committed a crime this turn")


@EACH.form("of your (opponents who .+)")
def _each_of_those(players: str) -> Quantity | None:
    return EACH.read(players)


@PLAYER_STATES.form("controls? the (most|fewest) <description>(?: or (?:is|are) tied for the (?:most|fewest))?")
def _controls_the_most(extreme: str, objects: Filter) -> Condition:
    theirs = Count(all_of(objects, Related("controlled by", Who.THAT)))
    return Compare(theirs, "==", HeldByOnePlayer(objects, extreme == "most"))


@QUANTITIES.form("the number of <description> controlled by the player who controls the (most|fewest)")
def _as_many_as_the_extreme(objects: Filter, extreme: str) -> Quantity:
    return HeldByOnePlayer(objects, extreme == "most")


@PLAYERS.form(f"<players> who (didn't )?({'|'.join(_DID)})(?:e?d)? <how_many> <description> this way")
def _who_did_this_way(players: Filter, denied: str | None, verb: str, bound: Bound, objects: Filter) -> Filter:
    theirs = Related("controlled by" if BATTLEFIELD in walk(objects) else "owned by", Who.THAT)
    did = Compare(Count(all_of(That("", True, _DID[verb]), in_any_zone(objects), theirs)), *bound)
    return all_of(players, Such(Not(did) if denied else did))


@CLAUSES.form(
    f"{_ONE}(?: of your choice|( chosen at random)) <deeds>",
    "(an opponent)() (?!may )<deeds>",
)
@INSTRUCTIONS.form("(an opponent)() (?!may )<deeds>")
def _one_of_them(who: str, at_random: str | None, steps: Steps) -> Steps:
    return (By(Pick(_WHO[who], at_random=bool(at_random)), steps),)


@ACTIONS.form(f"choose {_ONE} at random")
def _choose_at_random(who: str) -> Steps:
    return _one_of_them(who, "at random", ())


@INSTRUCTIONS.form("starting with (?:you|the next opponent in turn order(?=, each opponent)), (?=each )<instruction>")
def _in_turn(steps: Steps) -> Steps | None:
    first = steps[0]
    return (InTurn(first.players, first.steps), *steps[1:]) if isinstance(first, By) else None


@ACTIONS.form("exchange life totals with <players>")
def _exchange_life_with(other: Filter) -> Steps | None:
    return (ExchangeLifeTotals(AnyOf((Who.YOU, other))),) if is_settled(other) else None


@CLAUSES.form("(?=⟦)<players> exchange life totals")
@ACTIONS.form("have (?=⟦)<players> exchange life totals")
def _they_exchange_life(players: Filter) -> Steps:
    return (ExchangeLifeTotals(players),)


@PLAYERS.form("(?=each|player|opponent)<players> who (does|did|doesn't|didn't|can't|don't)")
def _who_did(players: Filter, verb: str) -> Filter:
    return all_of(players, Remembered("did not" if "'" in verb else "did", "player"))


@ACTIONS.form("(.+) of an opponent's choice(.*)")
def _of_an_opponents_choice(before: str, after: str) -> Steps | None:
    steps = ACTIONS.read(before + after) or ()
    if (
        len(steps) != 1
        or not isinstance(steps[0], Move | Sacrifice | Destroy)
        or not isinstance(pick := steps[0].what, Pick)
    ):
        return None
    among = all_of(pick.among, YOURS if isinstance(steps[0], Sacrifice) else None)
    chosen = replace(steps[0], what=That("", True, "chosen"))
    return (By(Pick(Who.OPPONENT), (Choose(replace(pick, among=among)),)), chosen)


_WALKERS_TOO = any_of(CREATURE, Has("types", "planeswalker"))
for _words, _kinds in {
    "creature": CREATURE,
    "planeswalker": Has("types", "planeswalker"),
    "creature and (?:each )?planeswalker": _WALKERS_TOO,
}.items():
    _theirs = all_of(BATTLEFIELD, _kinds, Related("controlled by", Who.OPPONENT))
    RECIPIENTS.means(AnyOf((Who.OPPONENT, _theirs)), f"each opponent and each {_words} they control")


@PLAYERS.form("the player with the (most life|most cards in hand|lowest life total)")
def _the_one_with(extreme: str) -> Filter:
    stat = "hand" if "hand" in extreme else "life"
    best = Stat(stat, Who.ANY, "least" if "lowest" in extreme else "greatest")
    return all_of(Who.ANY, Such(Compare(Stat(stat, Who.THAT), "==", best)))


@PLAYERS.form("the player who (?=controls the (?:most|fewest) )<player_state>")
def _the_one_who(state: Condition) -> Filter:
    return all_of(Who.ANY, Such(state))


@SEQUELS.form("each opponent attacking that player does the same")
def _attackers_do_the_same() -> Revision:
    attackers = all_of(BATTLEFIELD, Related("attacking", Who.ENCHANTED), Related("controlled by", Who.THAT))

    def revise(earlier: Steps) -> Steps | None:
        match earlier:
            case (Sentence(text, steps),) if Who.YOU not in walk(steps):
                return (Sentence(text, (*steps, By(all_of(Who.OPPONENT, Such(exists(attackers))), steps))),)
        return None

    return revise


@CLAUSES.form("each of them <deeds>")
def _each_of_them(steps: Steps) -> Steps:
    return (By(Who.THAT, steps),)


@RECIPIENTS.form("(?=that |⟦)<players> or (?=an? )<selection>")
def _them_or_one_of_theirs(player: Filter, other: Filter) -> Filter | None:
    return Pick(AnyOf((player, other.among))) if isinstance(other, Pick) else None
