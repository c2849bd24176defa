"""Who is attacked, and what has happened in this combat."""

from kb.game.happenings import Event
from kb.game.layers.characteristics import Characteristics
from kb.game.layers.evaluation import AMOUNTS, OBJECT_TESTS, PLAYER_TESTS, Situation, View, evaluates
from kb.game.layers.truth import Number, Truth, Unknown, some
from kb.game.layers.watching import fits
from kb.game.state import Game
from kb.oracle.events import Kind
from kb.oracle.watching.combats import AttackedBy, PowerThatAttacked, ThisCombat
from ontology.messages import say

# The tag of an attack whose `total` is the creature's power.
WITH_ITS_POWER = "with its power"


def _since_combat_began(game: Game) -> tuple[Event, ...]:
    beginning = (Kind.STEP_BEGINS, "beginning_of_combat")
    return game.log[max((at for at, each in enumerate(game.log) if (each.kind, each.detail) == beginning), default=0) :]


@evaluates(AMOUNTS, ThisCombat)
def _this_combat(situation: Situation, term: ThisCombat, view: View) -> Number:
    truths = [fits(situation, term.pattern, each, view) for each in _since_combat_began(situation.game)]
    return next((each for each in truths if isinstance(each, Unknown)), truths.count(True))


@evaluates(AMOUNTS, PowerThatAttacked)
def _power_that_attacked(situation: Situation, _: PowerThatAttacked, view: View) -> Number:
    events = _since_combat_began(situation.game)
    attacks = [each for each in events if each.kind is Kind.ATTACK and each.who == view.that_player]
    if all(WITH_ITS_POWER in each.tags for each in attacks):
        return sum(each.total for each in attacks)
    return Unknown((say("turns-what-power-attacked"),))


@evaluates(PLAYER_TESTS, AttackedBy)
def _is_attacked(situation: Situation, term: AttackedBy, name: str, view: View) -> Truth:
    attackers = situation.select(term.attacker, view).items()
    return some(
        sure for each, sure in attackers if situation.is_object(each) and situation[each].object.attacking == name
    )


@evaluates(OBJECT_TESTS, AttackedBy)
def _permanent_is_attacked(situation: Situation, term: AttackedBy, found: Characteristics, view: View) -> Truth:
    truth: Truth = _is_attacked(situation, term, found.object.id, view)
    return truth
