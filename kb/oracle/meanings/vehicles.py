"""Crew, saddle and station: keywords that are paid for by tapping creatures."""

from kb.oracle.abilities import Keyword
from kb.oracle.casting.costs import tapping_power
from kb.oracle.conditions import CONDITIONS
from kb.oracle.events import EventPattern, Happened, Kind
from kb.oracle.instructions.grammars import OBJECT_ACTIONS, SUBJECT
from kb.oracle.meanings.activated import AS_A_SORCERY, activated
from kb.oracle.meanings.registry import Abilities, stands_for
from kb.oracle.phrases import QUALIFIERS
from kb.oracle.quantities import EACH
from kb.oracle.steps import Act, Mark
from kb.oracle.terms import Compare, Condition, Filter, Marked, Ref, Such
from kb.oracle.watching.events import OBJECT_EVENTS, Patterns

_VERBS = {"crewed": "crew", "saddled": "saddle"}

OBJECT_ACTIONS.means((Mark("saddled", SUBJECT, this_turn_only=True),), "becomes? saddled (?:until end of|this) turn")
for _participle, _verb in _VERBS.items():
    # Those that have left since are counted too.
    _them = Happened(EventPattern(Kind.ACTION, by=Ref.SELF, detail=_verb), "subjects")
    EACH.means(_them, f"creatures? that {_participle} (?:it|~) this turn")


@CONDITIONS.form("an? <description> (crewed|saddled) (?:it|~) this turn")
def _one_did(creature: Filter, participle: str) -> Condition:
    return Compare(Happened(EventPattern(Kind.ACTION, what=creature, by=Ref.SELF, detail=_VERBS[participle])), ">=", 1)


@QUALIFIERS.form("that (crewed|saddled) (?:it|~) this turn")
def _that_did(participle: str) -> Filter:
    return Such(_one_did(Ref.IT, participle))


@stands_for("702.122a", "702.122e")
def crew(keyword: Keyword) -> Abilities:
    if not isinstance(keyword.amount, int):
        return ()
    text, cost = (
        "{0}: This turn, ~ is an artifact creature.",
        tapping_power(keyword.amount, others=True, purpose=keyword.name),
    )
    return activated(text, keyword, cost=cost, then=(Act("become crewed", Ref.SELF),))


@stands_for("702.171a", "702.171b")
def saddle(keyword: Keyword) -> Abilities:
    if not isinstance(keyword.amount, int):
        return ()
    cost = tapping_power(keyword.amount, others=True, purpose=keyword.name)
    return activated(f"{{0}}: ~ becomes saddled this turn.{AS_A_SORCERY}", keyword, cost=cost)


@stands_for("702.184a")
def station(keyword: Keyword) -> Abilities:
    charges = "Put X charge counters on ~, where X is the tapped creature's power."
    return activated(f"Tap another untapped creature you control: {charges}{AS_A_SORCERY}", keyword)


@OBJECT_EVENTS.form("attacks? while saddled")
def _attacks_saddled() -> Patterns:
    return (EventPattern(Kind.ATTACK, what=Marked("saddled")),)
