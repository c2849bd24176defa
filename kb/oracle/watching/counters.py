"""Events that leave a permanent or a card without counters of a kind."""

from kb.oracle.events import EventPattern, Kind
from kb.oracle.terms import Filter, Fits, Measures, Ref
from kb.oracle.watching.events import EVENTS, Patterns


def last_one_removed(kind: str, what: Filter = Ref.SELF) -> EventPattern:
    none_left = Fits(Ref.IT, Measures(f"{kind} counters", "==", 0))
    return EventPattern(Kind.REMOVE_COUNTERS, what=what, detail=kind, condition=none_left)


@EVENTS.form(r"the last (\w+) counter is removed from ~")
def _the_last(kind: str) -> Patterns:
    return (last_one_removed(kind),)
