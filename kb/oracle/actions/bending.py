"""Airbending and earthbending, spelled out in the steps that they stand for."""

from kb.oracle.abilities import Clause
from kb.oracle.casting.costs import Mana, costing
from kb.oracle.casting.effects import MayCast, Origin, Spells
from kb.oracle.changes import ChangeTypes, GainAbilities, SetSize
from kb.oracle.events import FOR_GOOD, LEAVES, Kind
from kb.oracle.instructions.grammars import ACTIONS
from kb.oracle.keywords import keyword
from kb.oracle.mana_costs import ManaCost, ManaSymbol
from kb.oracle.programs import ForEach, Later, Step, Steps
from kb.oracle.steps import Affect, Arrival, Move, PutCounters
from kb.oracle.terms import Filter, PlayerOf, Quantity, Ref, That, Who
from kb.oracle.watching.events import PLAYER_EVENTS, of_a_player
from ontology.values import replace


class Airbend(Step):
    steps: Steps


class Earthbend(Step):
    steps: Steps


_BENDINGS = "(?:water|earth|fire|air)bend"
PLAYER_EVENTS.form(f"({_BENDINGS})s?")(lambda word: (of_a_player(Kind.ACTION, detail=word),))


@ACTIONS.form("airbend <selection>")
def _airbend(what: Filter) -> Steps:
    for_two = costing(Mana(ManaCost((ManaSymbol(("2",)),))))
    permission = MayCast(Spells(Ref.IT, Origin(frozenset({"exile"}))), instead=for_two)
    recast = Affect((Clause(permission, PlayerOf("owner", Ref.IT)),), FOR_GOOD)
    return (Airbend((Move(what, "exile"), ForEach(That("", True, "exiled"), (recast,)))),)


@ACTIONS.form("earthbend <the_object> by <quantity>")
def _earthbend(land: Filter, size: Quantity) -> Steps:
    """Its target is written out when targets are marked."""
    changes = (ChangeTypes(types=frozenset({"land", "creature"})), SetSize(0, 0), GainAbilities((keyword("haste"),)))
    goes = replace(LEAVES, what=land, to=frozenset({"graveyard", "exile"}))
    returns = Later((goes,), (Move(land, "battlefield", arrival=Arrival(tapped=True, controller=Who.YOU)),))
    animated = Affect(tuple(Clause(change, land) for change in changes), FOR_GOOD)
    return (Earthbend((animated, returns, PutCounters(size, "+1/+1", land))),)
