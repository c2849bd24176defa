"""What must be announced for a spell or an ability (601.2b-c): its modes, and the targets of each."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from kb.oracle.abilities import Ability, Keyword, Mode, SpellText
from kb.oracle.casting.target_phrases import Slot
from kb.oracle.casting.targets import OPTIONAL_COST_PAID, Targeting, read_targets
from kb.oracle.conditions import CONDITIONS
from kb.oracle.quantities import NUMBERS
from kb.oracle.terms import Condition, Unstated

_HOW_MANY = r"(one or both|one or more|any number|both|up to \w+|\w+)"
_CHOOSE = re.compile(
    rf"(?:an opponent chooses|choose) {_HOW_MANY}(?P<worth> \{{p\}} worth of modes)?(?: ?—|"
    rf"(?P<repeats>\. you may choose the same mode more than once)|"
    rf"\. if (?P<condition>.+?)(?: as you cast ~)?, (?:you (?P<may>may) )?choose (?P<wider>[a-z ]+?)(?: instead)?)?"
)


@dataclass(frozen=True, slots=True)
class ModeChoice:
    modes: tuple[Mode, ...]
    counts: range
    repeats: bool = False
    # The count is of pawprints (700.2i).
    by_worth: bool = False
    # How many are chosen instead, if `condition` holds or, with none, if the optional cost is paid.
    instead: range | None = None
    condition: Condition | None = None


@dataclass(frozen=True, slots=True)
class Announcement:
    """`targeting` is that of the text outside any modes."""

    targeting: Targeting
    choice: ModeChoice | None = None

    def parts(self, modes: Iterable[int] = ()) -> list[Targeting]:
        """Chosen modes, counted from 1, are followed in the order in which they are printed (700.2d)."""
        printed = self.choice.modes if self.choice else ()
        chosen = [printed[mode - 1] for mode in sorted(modes) if mode <= len(printed)]
        return [self.targeting, *(read_targets(mode.body) for mode in chosen)]

    def slots(self, modes: Iterable[int] = (), *, upgraded: bool = False) -> tuple[Slot, ...]:
        return tuple(slot for part in self.parts(modes) for slot in part.asked(upgraded))

    @property
    def every_part(self) -> list[Targeting]:
        return self.parts(range(1, len(self.choice.modes) + 1) if self.choice else ())


NOTHING_TO_ANNOUNCE = Announcement(Targeting())


def read_announcement(body: str, modes: tuple[Mode, ...] = ()) -> Announcement:
    """`body` is normalised; where there are modes, its last line says how many to choose."""
    if not modes:
        return Announcement(read_targets(body))
    rest, _, heading = body.rpartition("\n")
    choice = _read_choice(heading, modes)
    return Announcement(read_targets(rest), choice) if choice else Announcement(Targeting(unread=heading))


@lru_cache(maxsize=1024)
def spell_announcement(abilities: tuple[Ability, ...]) -> Announcement:
    """An Aura spell's target is set by its enchant ability (303.4a)."""
    enchants = [each for each in abilities if isinstance(each, Keyword) and each.name == "enchant"]
    if enchants:
        enchant = enchants[0]
        if len(enchants) > 1 or enchant.quality is None:
            return Announcement(Targeting(unread=enchant.text))
        return Announcement(Targeting((Slot(enchant.quality, f"enchant {enchant.parameter}"),)))
    paragraphs = [each for each in abilities if isinstance(each, SpellText)]
    modal = [each for each in paragraphs if each.modes]
    plain = "\n".join(each.body for each in paragraphs if not each.modes)
    if not modal:
        return read_announcement(plain)
    if len(modal) > 1 or ("target" in plain and modal[0] is not paragraphs[-1]):
        return Announcement(Targeting(unread=modal[-1].body))
    return read_announcement(f"{plain}\n{modal[0].body}", modal[0].modes)


def _read_choice(heading: str, modes: tuple[Mode, ...]) -> ModeChoice | None:
    heading = {"spree": "choose one or more", "tiered": "choose one"}.get(heading, heading)
    found = _CHOOSE.fullmatch(heading)
    if found is None or (counts := _counts(found[1], len(modes))) is None:
        return None
    choice = ModeChoice(modes, counts, bool(found["repeats"]), bool(found["worth"]))
    if not found["condition"]:
        return choice
    if (instead := _counts(found["wider"], len(modes))) is None:
        return None
    if found["may"]:
        instead = range(counts.start, instead.stop)
    if re.fullmatch(OPTIONAL_COST_PAID, found["condition"]):
        return replace(choice, instead=instead)
    condition = CONDITIONS.read(found["condition"]) or Unstated(
        f"whether “{found['condition']}” is so", f"верно ли, что «{found['condition']}»"
    )
    return replace(choice, instead=instead, condition=condition)


def _counts(words: str, modes: int) -> range | None:
    named = {"one or both": (1, 2), "one or more": (1, modes), "any number": (0, modes), "both": (2, 2)}
    if words in named:
        return range(named[words][0], named[words][1] + 1)
    number = NUMBERS.read(words.removeprefix("up to "))
    return None if number is None else range(0 if words.startswith("up to") else number, number + 1)
