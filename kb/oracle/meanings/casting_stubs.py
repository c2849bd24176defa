"""Keywords of which only the part that legality needs is written yet."""

from kb.oracle.abilities import Clause, Keyword, Topic, Unread
from kb.oracle.casting.costs import FREE, tapping_power
from kb.oracle.changes import ChangeColors, ChangeTypes, GainAbilities, SetSize
from kb.oracle.keywords import keyword as make
from kb.oracle.mana_costs import COLORS
from kb.oracle.meanings.registry import Abilities, stands_for
from kb.oracle.meanings.writing import optional_cost, static, while_it_is
from kb.oracle.terms import BATTLEFIELD, Measures, Paid, Related

UNPLAYED = static(Clause(Unread(frozenset({Topic.PLAYING})), zones=frozenset({"battlefield", "stack"})))


@stands_for("702.174a")
def gift(_: Keyword) -> Abilities:
    return (*optional_cost("gift", FREE), *UNPLAYED)


@stands_for("702.194a")
def teamwork(keyword: Keyword) -> Abilities:
    power = keyword.amount if isinstance(keyword.amount, int) else 0
    return optional_cost("teamwork", tapping_power(power, others=False))


@stands_for("702.109a", names=("dash", "blitz", "suspend"))
def hasty(keyword: Keyword) -> Abilities:
    return (*while_it_is(Paid(keyword.name), GainAbilities((make("haste"),))), *UNPLAYED)


@stands_for("702.103b")
def bestow(_: Keyword) -> Abilities:
    aura = ChangeTypes(subtypes=frozenset({"aura"}), removes=frozenset({"creature"}))
    return (*while_it_is(Related("attached to", BATTLEFIELD), aura), *UNPLAYED)


@stands_for("702.176a")
def impending(_: Keyword) -> Abilities:
    return (*while_it_is(Measures("time counters", ">=", 1), ChangeTypes(removes=frozenset({"creature"}))), *UNPLAYED)


@stands_for("702.160a")
def prototype(keyword: Keyword) -> Abilities:
    if not keyword.parameter:
        return UNPLAYED
    power, toughness = map(int, keyword.parameter.split("/"))
    return while_it_is(
        Paid("prototype"), SetSize(power, toughness), ChangeColors(COLORS.intersection(keyword.cost.upper()))
    )
