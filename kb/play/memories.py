"""What an ability or an effect keeps of all that was remembered when it came into being."""

from collections.abc import Hashable
from functools import lru_cache

from kb.game.objects import origin_of
from kb.game.records import FrozenMap, Memory
from kb.oracle.terms import Ref, Remembered
from kb.oracle.walking import walk

_ALWAYS_KEPT = ("moved", "defending", "actor")


@lru_cache(maxsize=1024)
def keys_used(text: Hashable) -> frozenset[str]:
    return frozenset(part.key for part in walk(text) if isinstance(part, Remembered))


@lru_cache(maxsize=1024)
def _acts_on_its_source(text: Hashable) -> bool:
    return any(Ref.SELF in walk(getattr(step, "what", None)) for step in walk(text))


def kept_for(text: Hashable, memory: Memory, source: str | None) -> Memory:
    """What its text will never ask about would only keep it from being like its fellows."""
    used = keys_used(text)
    kept = {
        key: value for key, value in memory.items() if key in used or key in _ALWAYS_KEPT or key.startswith("chosen")
    }
    if isinstance(moved := kept.pop("moved", None), tuple):
        named = [name for names in kept.values() if isinstance(names, tuple) for name in names]
        cards = {origin_of(name) for name in (*named, *([source or ""] if _acts_on_its_source(text) else []))}
        if moved := tuple(name for name in moved if origin_of(name) in cards):
            kept["moved"] = moved
    return FrozenMap(kept)


@lru_cache(maxsize=1024)
def nothing_yet(text: Hashable, *, with_costs: bool) -> Memory:
    """What words mean that point back at a step which wasn't followed, or a cost which wasn't paid."""
    own = ("step", "picked", *(("cost.",) if with_costs else ()))
    parts = (part for part in walk(text) if isinstance(part, Remembered) and part.key.startswith(own))
    return FrozenMap({part.key: 0 if part.kind == "number" else () for part in parts})
