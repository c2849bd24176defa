"""Costs that a player may pay as a creature attacks (508.1g)."""

from collections.abc import Mapping

from kb.game.records import FrozenMap
from kb.game.table.defenders import defender_of
from kb.oracle.instructions.attacking import CHOSEN_ATTACKERS, AsItAttacks
from kb.oracle.programs import UnreadStep
from kb.oracle.walking import walk
from kb.play.following import follow, is_possible
from kb.play.frames import Frame
from kb.play.play import Play
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import say


@procedure("508.1g", "701.43d", "701.43a")
def optional_costs_to_attack_may_be_paid(play: Play, attackers: Mapping[str, str]) -> None:
    for name, target in attackers.items():
        for force, truth in play.board.affecting(AsItAttacks, name) if name in play.game.objects else ():
            player, steps = play.game.objects[name].controller, force.effect.steps
            memory = {CHOSEN_ATTACKERS.key: tuple(attackers), "defending": (defender_of(play.game, target),)}
            frame = Frame(player, name, player, memory=FrozenMap(memory), is_effect=False)
            asks = say("turns-whether-to-pay-to-attack", card=force.label, sentence=force.text)
            if not (play.sure(truth) and is_possible(play, frame, steps)):
                continue
            if not play.choose(player, "may", [False, True], ordinary=0, about=name, asks=asks):
                continue
            if any(isinstance(part, UnreadStep) for part in walk(steps)):
                play.cant_read(force.label, force.text)
            told = say("turns-pays-to-attack", player=player, card=force.label, sentence=force.text)
            play.tell(told, name, weight=Weight.BASIC)
            outer, play.source = play.source, (name, play.label(name), force.text)
            follow(play, frame, steps)
            play.source = outer
