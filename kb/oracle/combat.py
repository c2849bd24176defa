"""Effects on the rules of combat. In their filters, `Ref.IT` is the clause's subject."""

from typing import Literal

from kb.oracle.abilities import Effect
from kb.oracle.terms import Filter, HasKeyword, Quantity

Deed = Literal["attack", "block"]


class Cant(Effect):
    """Can't attack the players and permanents, or block the attackers, that fit `whom`; with None, any at all."""

    deed: Deed
    whom: Filter | None = None


class Must(Effect):
    deed: Deed
    whom: Filter | None = None


class NeedsCompany(Effect):
    """Can't attack, or block, unless so many other creatures that fit do too."""

    deed: Deed
    count: int = 1
    company: Filter | None = None


class OnlyAlone(Effect):
    deed: Deed


class Limit(Effect):
    """No more than so many creatures can attack `whom`, or block, each combat."""

    deed: Deed
    count: int
    whom: Filter | None = None


class Toll(Effect):
    """Each creature pays to attack or block: `times` that `mana`, or that much `life`, or some `other` cost."""

    deed: Deed
    whom: Filter | None = None
    mana: str = ""
    life: int = 0
    other: str = ""
    # What the other cost gives up, `times` of them.
    permanents: Filter | None = None
    times: Quantity = 1


class AsThough(Effect):
    """May attack or block `whom` as though the subject, or with `theirs` the attacker, had or lacked a keyword."""

    deed: Deed
    keyword: HasKeyword
    has: bool
    whom: Filter | None = None
    theirs: bool = False


class BlockableDespite(Effect):
    """Can be blocked as though it didn't have a keyword."""

    keyword: HasKeyword


class BlocksTapped(Effect):
    """Can block as though it were untapped."""


class Goaded(Effect):
    """Goaded by the effect's controller."""


class CantBeBlocked(Effect):
    by: Filter | None = None


class BlockerCount(Effect):
    """If it is blocked at all, it is by so many creatures."""

    least: Quantity = 1
    most: int | None = None


class ExtraBlocks(Effect):
    """Can block so many more attackers; with None, any number."""

    count: Quantity | None


class MustBeBlocked(Effect):
    """One requirement, met by `least` or more blockers that fit `by`, and no more than `most`."""

    by: Filter | None = None
    least: int = 1
    most: int | None = None


class Lure(Effect):
    """A requirement on each creature that fits `by` to block the subject."""

    by: Filter


class Assigns(Effect):
    """How the subject assigns its combat damage."""

    how: Literal["by toughness", "as though unblocked", "nothing"]
