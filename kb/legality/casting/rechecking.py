"""For other parts of the engine: the targets of a spell that is already on the stack (608.2b)."""

from itertools import islice
from typing import NamedTuple

from kb.game.layers import Truth, Unknown, board_of
from kb.game.state import Game
from kb.legality.casting.target_fit import bounds_of, splits_of, target_findings
from kb.legality.casting.targetability import Aim
from kb.oracle.casting.modes import spell_announcement
from kb.oracle.casting.target_phrases import Slot
from kb.rulings.findings import Finding, Status


class Recheck(NamedTuple):
    target: str
    slot: Slot
    # The place of that slot among the spell's.
    place: int
    legal: Truth
    findings: list[Finding]


def recheck_targets(game: Game, spell_id: str, modes: tuple[int, ...] = ()) -> list[Recheck] | None:
    """Each stated target, but for range of influence. None where it can't be told which was chosen for what."""
    spell = game.objects[spell_id]
    announcement = spell_announcement(tuple(held.ability for held in board_of(game)[spell_id].abilities))
    if (announcement.choice and not modes) or any(each.unread or each.upgraded for each in announcement.parts(modes)):
        return None
    aim, slots = Aim(spell.controller, spell_id, is_spell=True, x=spell.x), announcement.slots(modes)
    bounds = [
        (0 if isinstance(least, Unknown) else least, None if isinstance(most, Unknown) else most)
        for least, most in (bounds_of(game, aim, slot) for slot in slots)
    ]
    splits = list(islice(splits_of(spell.targets, bounds), 2))
    if len(splits) != 1:
        return None
    return [
        Recheck(target, slot, place, _truth_of(findings := target_findings(game, aim, slot, target)), findings)
        for place, (slot, chosen) in enumerate(zip(slots, splits[0], strict=True))
        for target in chosen
    ]


def _truth_of(findings: list[Finding]) -> Truth:
    if any(each.status is Status.VIOLATED for each in findings):
        return False
    doubts = tuple(each.because for each in findings if each.status is Status.UNDECIDED)
    return Unknown(doubts) if doubts else True
