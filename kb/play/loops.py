"""What is remembered when the same steps are followed for each of several players or objects."""

from collections.abc import Sequence

from kb.game.objects import origin_of, successor
from kb.game.records import FrozenMap
from kb.oracle.programs import By, ForEach
from kb.play.frames import Frame
from kb.play.play import Play
from ontology.values import replace


class Passes:
    def __init__(self, play: Play, frame: Frame, step: By | ForEach, names: Sequence[str]) -> None:
        frames = [replace(frame, actor=name if isinstance(step, By) else frame.actor) for name in names]
        aims = frame.item.aims or () if frame.item and isinstance(step, ForEach) else ()
        # In "for each opponent, tap target creature that player controls", each pass has that player's target alone.
        one_each = [
            aimed.slot.key
            for aimed in aims
            if aimed.slot.for_each is not None and aimed.slot.for_each == getattr(step, "each", None)
        ]
        for each, name in zip(frames, names, strict=True):
            each.keep(step.key, (name,))
            for key in one_each:
                each.keep(key, (target for target in frame.recall(key) if _is_theirs(play, target, name)))
        self.frame, self.step, self.names, self.frames, self.one_each = frame, step, names, frames, one_each

    def end(self) -> None:
        """Later words mean what all the passes did."""
        frame, step, names, frames, one_each = self.frame, self.step, self.names, self.frames, self.one_each
        merged: dict[str, tuple[str, ...] | int] = {"done": 0} if not frames else {}
        for each in frames:
            for key, value in each.memory.items():
                old = merged.get(key)
                if (
                    key in frame.memory
                    and key not in ("moved", "picked", "done", *one_each)
                    and value == frame.memory[key]
                ):
                    continue
                if isinstance(value, int):
                    merged[key] = (
                        value if not isinstance(old, int) else max(old, value) if key == "done" else old + value
                    )
                else:
                    merged[key] = tuple(dict.fromkeys((*(old if isinstance(old, tuple) else ()), *value)))
            frame.x, frame.source = each.x, each.source
        for key, names_now in merged.items():
            # One frame knows a card by its new id, and the others still by its old.
            if isinstance(names_now, tuple) and key != "moved":
                merged[key] = tuple(
                    name for name in names_now if not origin_of(name) or successor(name) not in names_now
                )
        if isinstance(step, By):
            merged["did"] = did = tuple(each.actor for each in frames if each.memory.get("done"))
            merged["did not"] = tuple(name for name in names if name not in did)
        frame.memory = FrozenMap({**frame.memory, step.key: tuple(names), **merged})


def _is_theirs(play: Play, name: str, player: str) -> bool:
    found = play.game.known(name)
    return found is not None and player == (found.controller if found.zone == "battlefield" else found.owner)
