# ruff: noqa: E501
"""Keywords of which only the part that legality needs is written yet."""

from kb.oracle.abilities import Clause, Keyword, Topic, Unread
from kb.oracle.casting.costs import tapping_power
from kb.oracle.changes import GainAbilities
from kb.oracle.keywords import keyword as make
from kb.oracle.meanings.activated import AS_A_SORCERY, activated
from kb.oracle.meanings.registry import Abilities, stands_for
from kb.oracle.meanings.writing import static, worded
from kb.oracle.terms import Fits, Measures, Not, Ref, WasChosen, all_of

UNPLAYED = static(Clause(Unread(frozenset({Topic.PLAYING})), zones=frozenset({"battlefield", "stack"})))
_FROM_GRAVEYARD = "$, Exile ~ from your graveyard: "
_ACTIVATED = {
    "ninjutsu": ("702.49a", "$, Reveal ~ from your hand, Return an unblocked creature you control to its owner's hand: Put ~ onto the battlefield from your hand tapped and attacking."),
    "transmute": ("702.53a", "$, Discard ~: Search." + AS_A_SORCERY),
    "aura swap": ("702.65a", "$: Exchange."),
    "transfigure": ("702.71a", "$, Sacrifice ~: Search." + AS_A_SORCERY),
    "reinforce": ("702.77a", "$, Discard ~: Put N +1/+1 counters on target creature."),
    "unearth": ("702.84a", "$: Return ~ from your graveyard." + AS_A_SORCERY),
    "level up": ("702.87a", "$: Put a level counter on ~." + AS_A_SORCERY),
    "scavenge": ("702.97a", _FROM_GRAVEYARD + "Put counters on target creature." + AS_A_SORCERY),
    "outlast": ("702.107a", "$, {T}: Put a +1/+1 counter on ~." + AS_A_SORCERY),
    "embalm": ("702.128a", _FROM_GRAVEYARD + "Create." + AS_A_SORCERY),
    "eternalize": ("702.129a", _FROM_GRAVEYARD + "Create." + AS_A_SORCERY),
    "encore": ("702.141a", _FROM_GRAVEYARD + "Create." + AS_A_SORCERY),
    "station": ("702.184a", "Tap another untapped creature you control: Put counters on ~." + AS_A_SORCERY),
}  # fmt: skip
_TRIGGERED = {
    "backup": ("702.165a", "When ~ enters, another target creature gains its other abilities until end of turn."),
    "rampage": ("702.23a", "Whenever ~ becomes blocked, it gets +y/+y until end of turn."),
    "melee": ("702.121a", "Whenever ~ attacks, it gets +y/+y until end of turn."),
    "provoke": ("702.39a", "Whenever ~ attacks, you may have target creature defending player controls block ~ this combat if able. Untap y."),
}  # fmt: skip

for _name, (_rule, _text) in (_ACTIVATED | _TRIGGERED).items():

    def _meaning(keyword: Keyword, text: str = _text) -> Abilities:
        return activated(text, keyword) if keyword.kind == "activated" else worded(text, keyword)

    _meaning.__name__ = _name.replace(" ", "_")
    stands_for(_rule)(_meaning)


@stands_for("702.171a")
def saddle(keyword: Keyword) -> Abilities:
    power = keyword.amount if isinstance(keyword.amount, int) else 0
    return activated("{0}: Saddle." + AS_A_SORCERY, keyword, cost=tapping_power(power, others=True))


@stands_for("702.98a")
def unleash(_: Keyword) -> Abilities:
    return worded(
        "You may have ~ enter with a +1/+1 counter on it.\n~ can't block as long as it has a +1/+1 counter on it."
    )


@stands_for("702.136a")
def riot(_: Keyword) -> Abilities:
    chose_haste = all_of(Fits(Ref.SELF, Not(Measures("+1/+1 counters", ">=", 1))), WasChosen("haste"))
    return (*static(Clause(GainAbilities((make("haste"),)), Ref.SELF, chose_haste)), *UNPLAYED)


@stands_for("702.158a")
def space_sculptor(_: Keyword) -> Abilities:
    return static(Clause(Unread(frozenset({Topic.STATE_BASED}))))
