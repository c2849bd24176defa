"""Keywords that change their own object's characteristics."""

from kb.oracle.abilities import EVERYWHERE, Clause, Keyword
from kb.oracle.changes import ChangeColors, ChangeTypes
from kb.oracle.meanings.registry import Abilities, stands_for
from kb.oracle.meanings.writing import static
from kb.oracle.subtypes import CREATURE_TYPES
from kb.oracle.terms import YOUR_TURN, Ref


@stands_for("702.73a")
def changeling(_: Keyword) -> Abilities:
    return static(Clause(ChangeTypes(subtypes=CREATURE_TYPES), Ref.SELF, zones=EVERYWHERE))


@stands_for("702.114a")
def devoid(_: Keyword) -> Abilities:
    return static(Clause(ChangeColors(frozenset()), Ref.SELF, zones=EVERYWHERE))


@stands_for("702.161a")
def living_metal(_: Keyword) -> Abilities:
    return static(Clause(ChangeTypes(types=frozenset({"artifact", "creature"})), Ref.SELF, YOUR_TURN))
