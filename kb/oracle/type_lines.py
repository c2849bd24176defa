"""A type line as supertypes, card types and subtypes (205), all in lower case."""

import re
from functools import lru_cache

from ontology.values import Value

SUPERTYPES = frozenset({"basic", "legendary", "ongoing", "snow", "world"})
PERMANENT_TYPES = frozenset({"artifact", "battle", "creature", "enchantment", "land", "planeswalker"})
COMMAND_TYPES = frozenset({"conspiracy", "dungeon", "emblem", "phenomenon", "plane", "scheme", "vanguard"})
CARD_TYPES = PERMANENT_TYPES | COMMAND_TYPES | {"instant", "kindred", "sorcery"}

_FORMER_NAMES = {"tribal": "kindred", "summon": "creature", "interrupt": "instant"}
_DASH = re.compile(r"\s*[—–]\s*|\s+--?\s+")


class TypeLine(Value):
    supertypes: frozenset[str] = frozenset()
    types: frozenset[str] = frozenset()
    subtypes: frozenset[str] = frozenset()
    # Words before the dash that are neither a supertype nor a card type.
    strange: tuple[str, ...] = ()

    @property
    def is_permanent(self) -> bool:
        return not self.types.isdisjoint(PERMANENT_TYPES)

    @property
    def is_spell(self) -> bool:
        """An instant or a sorcery, whose text is followed as it resolves."""
        return "instant" in self.types or "sorcery" in self.types


@lru_cache(maxsize=8192)
def read_type_line(text: str) -> TypeLine:
    """Without a dash, as people type it ("Creature Wall"), the subtypes begin after the last card type."""
    front, *back = _DASH.split(text.lower().replace("’", "'").strip(), maxsplit=1)
    words = [_FORMER_NAMES.get(word, word) for word in front.split() if word != "token"]
    if not back:
        end = max((place + 1 for place, word in enumerate(words) if word in CARD_TYPES), default=len(words))
        words, back = words[:end], [" ".join(words[end:])]
    types = CARD_TYPES.intersection(words)
    # A plane's subtype is all that follows the dash (205.3b).
    subtypes = [back[0]] if "plane" in types else back[0].replace("time lord", "time_lord").split()
    return TypeLine(
        supertypes=SUPERTYPES.intersection(words),
        types=types,
        subtypes=frozenset(subtype.replace("_", " ") for subtype in subtypes if subtype),
        strange=tuple(word for word in words if word not in CARD_TYPES and word not in SUPERTYPES),
    )
