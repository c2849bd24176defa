"""Taking a commander from the command zone without casting it."""

from kb.oracle.instructions.grammars import ACTIONS
from kb.oracle.programs import Pick, Steps
from kb.oracle.steps import Move
from kb.oracle.terms import InZone, Ref, Related, State, Who, all_of

_THERE = InZone("command")


@ACTIONS.form("put (~|your commander|a commander you own) (onto the battlefield|into your hand) from the command zone")
def _from_the_command_zone(what: str, where: str) -> Steps:
    """A player with two commanders chooses one."""
    card = Ref.SELF if what == "~" else Pick(all_of(State.COMMANDER, _THERE, Related("owned by", Who.YOU)))
    return (Move(card, where.rpartition(" ")[2], origin=_THERE),)
