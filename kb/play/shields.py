"""Which of simultaneous damage a shield deals with is a choice of the player who is affected (615.7)."""

from kb.game.happenings import Event
from kb.oracle.events import Kind
from kb.oracle.replacements import Replacement
from kb.play.play import Play
from kb.play.replacing_in_range import pattern_for
from ontology.messages import Sayable, say


def affected_player(play: Play, event: Event) -> str:
    found = play.game.known(event.what or "")
    if found is not None and event.kind is not Kind.DRAW:
        return event.entry.controller or (found.controller if found.zone in ("battlefield", "stack") else found.owner)
    return event.what if event.what in play.game.players else event.who or ""  # type: ignore[return-value]


def in_the_order_shielded(play: Play, events: list[Event]) -> list[Event]:
    shields = [force for force in play.board.in_force(Replacement) if force.effect.shield is not None]
    if not shields:
        return events
    covered = [(force, [each for each in events if pattern_for(play, play.board, force, each)]) for force in shields]
    contested = [(force, some) for force, some in covered if some[1:]]
    rivals = [each for each in events if any(each in some for _, some in contested)]
    ordered = [each for each in events if each not in rivals]
    if not rivals:
        return ordered
    force = contested[0][0]
    size = force.lasting.shield or 0 if force.lasting and len(contested) == 1 else 0
    can_be_shared = 1 < size < sum(each.amount for each in rivals) and any(each.amount > 1 for each in rivals)

    def label(first: Event | None) -> Sayable:
        return say("choice-shield-is-shared") if first is None else play.label(first.by)

    while len(rivals) > 1:
        options = [*rivals, None] if can_be_shared else [*rivals]
        first = play.choose(affected_player(play, rivals[0]), "shielded", options, label=label, about=force.view.source)
        if first is None:
            return ordered + _shared_out(play, rivals, size, force.view.source)
        can_be_shared = False
        rivals.remove(first)
        ordered.append(first)
    return ordered + rivals


def _shared_out(play: Play, rivals: list[Event], size: int, source: str | None) -> list[Event]:
    """All of the shield is used."""
    shared, later = [], sum(each.amount for each in rivals)
    for event in rivals:
        later -= event.amount
        shares = range(min(size, event.amount), max(0, size - later) - 1, -1)
        share = play.choose(affected_player(play, event), "how-many", shares, about=source)
        shared.append(event.but(shielded=share))
        size -= share
    return shared
