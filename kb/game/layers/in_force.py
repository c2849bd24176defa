"""A clause of some ability or resolved effect that is at work in the game."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Any, Generic, TypeVar

from kb.game.happenings import Lasting
from kb.game.layers.characteristics import Characteristics, Held
from kb.game.layers.evaluation import Situation, View
from kb.game.layers.truth import Truth, both
from kb.oracle.abilities import Clause, Effect, Trigger
from kb.oracle.changes import GainControl
from kb.oracle.terms import Condition, Filter, Ref
from kb.oracle.type_lines import COMMAND_TYPES
from ontology.values import Struct, replace

_STATICS = attrgetter("ability.statics")
E = TypeVar("E", bound=Effect, covariant=True)


class InForce(Struct, Generic[E], eq=False):
    effect: E
    subject: Filter | None
    condition: Condition | None
    view: View
    # Whether the ability or effect is there at all.
    sure: Truth
    # The card's name and the sentence as printed, for quoting.
    label: str
    text: str
    timestamp: int
    # None for the effect of a resolved spell or ability.
    held: Held | None = None
    lasting: Lasting | None = None
    # Where the source must be; set for characteristic-defining abilities and those that work off the battlefield.
    zones: frozenset[str] | None = None

    @property
    def is_defining(self) -> bool:
        """604.3a: printed, about its own object in every zone, and unconditional."""
        printed = self.held is not None and self.held.timestamp is None
        return printed and self.zones is not None and self.subject is Ref.SELF and self.condition is None

    def holds(self, situation: Situation, **bound: Any) -> Truth:
        """Whether it is at work, whatever its subject."""
        view = replace(self.view, **bound) if bound else self.view
        return both(self.sure, situation.holds(self.condition, view))

    def applies_to(self, situation: Situation, name: str, **bound: Any) -> Truth:
        """Whether it affects this object or player now: its subject, its condition and its range (801.10)."""
        view = replace(self.view, **bound) if bound else self.view
        fits = True if self.subject is None else situation.matches(self.subject, name, view)
        if fits is False or not self.reaches(situation, name):
            return False
        if self.condition is not None:
            fits = both(fits, situation.holds(self.condition, self.about(situation, name, **bound)))
        return both(self.sure, fits)

    def reaches(self, situation: Situation, name: str) -> bool:
        """An object whose control has changed is in its new controller's range."""
        if type(self.effect) is GainControl and (self.lasting is not None or self._reaches_its_host(situation, name)):
            return True
        return situation.reaches(self.view, name)

    def _reaches_its_host(self, situation: Situation, name: str) -> bool:
        """Where the host is now, and not where the effects that were applied so far would put it."""
        player, host = self.view.controller, situation.game.objects.get(name)
        if self.subject is not Ref.HOST or host is None or not isinstance(player, str):
            return False
        return situation.game.table.reaches(player, host.controller)

    def about(self, situation: Situation, name: str, **bound: Any) -> View:
        """The view in which "it", or "that player", is this subject."""
        return replace(self.view, **{"it" if situation.is_object(name) else "that_player": name, **bound})


def works_in_its_zone(clause: Clause | Trigger, found: Characteristics) -> bool:
    """113.6."""
    zone = found.object.zone
    if found.object.face_down and zone == "command":
        return False
    if clause.zones is not None and zone in clause.zones:
        return not (zone == "stack" and found.object.kind == "ability")
    if not found.types.sure.isdisjoint(COMMAND_TYPES):
        return zone in ("command", "battlefield")
    return clause.zones is None and zone == "battlefield"


def clauses_of(found: Characteristics, abilities: Iterable[Held]) -> list[InForce[Effect]]:
    """Those of its abilities' static clauses that work where it is."""
    return [
        InForce(
            clause.effect, clause.subject, clause.condition, View(found.controller, found.object.id, x=found.object.x),
            held.sure, found.label, held.ability.text, max(found.timestamp, held.timestamp or 0), held,
            zones=clause.zones,
        )
        for held in abilities
        for clause in held.ability.statics
        if works_in_its_zone(clause, found)
    ]  # fmt: skip


def with_statics(objects: Iterable[Characteristics]) -> list[Characteristics]:
    """Most objects have none, and needn't be looked at further."""
    return [found for found in objects if found.abilities and any(map(_STATICS, found.abilities))]
