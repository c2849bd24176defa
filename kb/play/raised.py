"""An Aura that a request states on the creature that it raised: its ability has resolved, and still has effect."""

from kb.game.happenings import Delayed, Lasting
from kb.game.objects import GameObject
from kb.oracle.abilities import Triggered
from kb.oracle.instructions.raising_auras import what_raising_leaves
from kb.oracle.terms import These
from kb.play.memories import keys_used
from kb.play.play import Play
from kb.rulings.registry import procedure
from ontology.values import replace


@procedure("611.2a")
def stated_aura_has_raised_its_creature(play: Play) -> None:
    for aura in list(play.game.in_zone("battlefield")):
        host = play.game.objects.get(aura.attached_to or "")
        if host and host.zone == "battlefield":
            for held in play.board[aura.id].abilities:
                if isinstance(held.ability, Triggered):
                    _has_resolved(play, aura, host.id, held.ability)


def _has_resolved(play: Play, aura: GameObject, host: str, ability: Triggered) -> None:
    clauses, laters = what_raising_leaves(ability.does.value)
    if not clauses:
        return
    whose = {"controller": aura.controller, "source": aura.id}
    itself = These(frozenset({aura.id}))
    lasting = (Lasting.of(clause=replace(each, subject=itself), timestamp=play.game.clock, **whose) for each in clauses)
    delayed = (
        Delayed.of(
            later=each, text=ability.text, memory=aura.memory.updated(dict.fromkeys(keys_used(each), (host,))), **whose
        )
        for each in laters
    )
    play.change(lasting=(*play.game.lasting, *lasting), delayed=(*play.game.delayed, *delayed))
