"""Unspent mana is lost as each step and phase ends, but for what an effect keeps (500.5, 106.4)."""

from collections import Counter

from kb.oracle.casting.mana_forms import LoseUnspentMana
from kb.oracle.effects.mana_pools import KeepMana, KeepsMana
from kb.oracle.events import Kind
from kb.play.acts.mana import take_from_the_pool
from kb.play.following import verb
from kb.play.frames import Frame
from kb.play.play import Play
from kb.play.settling import at_any_time
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import say

# For each mana that is kept: its player, its letter, and the step that it lasts through.
_KEPT = "kept mana"


def _floating(play: Play, player: str) -> Counter[str]:
    return Counter(play.game.notes.get(f"floating {player}", ""))


@verb(KeepMana)
def _keep_mana(play: Play, frame: Frame, step: KeepMana) -> None:
    additions = (each for each in reversed(play.game.log) if each.kind is Kind.ADD_MANA and each.source == frame.source)
    if frame.memory.get("done", 1) and (added := next(additions, None)):
        kept = ((added.who, letter, step.until) for letter in added.detail)
        play.note(_KEPT, (*play.game.notes.get(_KEPT, ()), *kept))
        spent_mana_is_kept_no_longer(play)


@at_any_time("106.4")
def spent_mana_is_kept_no_longer(play: Play) -> None:
    """What would be lost soonest is taken to be spent first."""
    if kept := play.game.notes.get(_KEPT):
        left, still = {player: _floating(play, player) for player in play.game.players}, []
        for player, letter, until in sorted(kept, key=lambda each: each[2] != "cleanup"):
            left[player][letter] -= 1
            still += [(player, letter, until)] if left[player][letter] >= 0 else []
        play.note(_KEPT, tuple(still) or None)


@procedure("500.5", "106.4", "703.4q")
def mana_pools_empty(play: Play) -> None:
    if not any(key.startswith(("floating ", "restricted ", _KEPT)) for key in play.game.notes):
        return
    step = play.game.step
    kept = tuple(each for each in play.game.notes.get(_KEPT, ()) if step not in (each[2], "cleanup"))
    play.note(_KEPT, kept or None)
    for name in (name for name, each in play.game.players.items() if each.mana is None):
        play.note(f"restricted {name}", None)
    for player in (name for name in play.game.players if f"floating {name}" in play.game.notes):
        safe = "".join(
            each.effect.letters for each, truth in play.board.affecting(KeepsMana, player) if play.sure(truth)
        )
        unkept = _floating(play, player) - Counter(letter for name, letter, _ in kept if name == player)
        if lost := "".join(letter for letter in unkept.elements() if letter not in safe):
            take_from_the_pool(play, player, lost)
            play.tell(say("play-mana-empties", player=player), player, weight=Weight.BASIC)


@verb(LoseUnspentMana)
def _lose_it_all(play: Play, frame: Frame, _: LoseUnspentMana) -> None:
    if lost := "".join(_floating(play, frame.actor).elements()):
        take_from_the_pool(play, frame.actor, lost)
        play.tell(say("play-mana-empties", player=frame.actor), frame.actor, rule="106.4", weight=Weight.BASIC)
