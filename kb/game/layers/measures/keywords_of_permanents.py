"""What keywords ask of a permanent's past: how it entered, when it came, and what it is paired with or haunts."""

from kb.game.layers.characteristics import Characteristics
from kb.game.layers.evaluation import AMOUNTS, OBJECT_TESTS, Situation, View, evaluates
from kb.game.layers.player_tests import unless_unstated
from kb.game.layers.truth import Number, Truth, Unknown
from kb.oracle.meanings.entering import AsStated, Kept
from kb.oracle.meanings.links import PAIRED, IsAttached, IsPaired, Linked
from kb.oracle.meanings.upkeep import CameSinceLastUpkeep
from ontology.messages import say


def held_at_last_upkeep(player: str) -> str:
    """The key of a note: the permanents that the player has controlled ever since it began."""
    return f"held since the last upkeep of {player}"


@evaluates(AMOUNTS, Kept)
def _kept(situation: Situation, term: Kept, view: View) -> Number:
    found = situation[view.source or ""].object
    names = found.memory.get(term.name, () if found.incarnation else None)
    if not isinstance(names, tuple):
        return Unknown((say("permanents-how-it-entered", card=found.label),))
    truths = [situation.matches(term.fits, name, view) for name in names]
    return next((each for each in truths if isinstance(each, Unknown)), truths.count(True))


@evaluates(OBJECT_TESTS, CameSinceLastUpkeep)
def _came_since(situation: Situation, _: CameSinceLastUpkeep, found: Characteristics, view: View) -> Truth:
    game, stated = situation.game, found.object
    if (held := game.notes.get(held_at_last_upkeep(str(view.controller)))) is not None:
        return stated.id not in held
    at_first = game.stated.objects.get(stated.id)
    if stated.incarnation or at_first is None or at_first.summoning_sick or at_first.controller != view.controller:
        return True
    if not game.history_known:
        return Unknown((say("permanents-when-it-came", card=found.label),))
    if game.stated.active == view.controller and game.stated.step not in ("untap", "upkeep"):
        # It isn't summoning sick, so it was there as this turn's upkeep began.
        return False
    situation.assumptions[say("permanents-echo-is-due", card=found.label)] = None
    return True


@evaluates(OBJECT_TESTS, Linked)
def _is_linked(situation: Situation, term: Linked, found: Characteristics, view: View) -> Truth:
    source = situation[view.source or ""].object
    if isinstance(names := source.memory.get(term.name), tuple):
        return found.object.id in names
    return not source.incarnation and unless_unstated(situation, term.name, view)


@evaluates(OBJECT_TESTS, IsPaired)
def _is_paired(situation: Situation, _: IsPaired, found: Characteristics, view: View) -> Truth:
    if (names := found.object.memory.get(PAIRED)) is not None:
        return bool(names)
    return not found.object.incarnation and unless_unstated(situation, PAIRED, view)


@evaluates(OBJECT_TESTS, AsStated)
def _is_as_stated(situation: Situation, _: AsStated, found: Characteristics, view: View) -> Truth:
    return not found.object.incarnation


@evaluates(OBJECT_TESTS, IsAttached)
def _is_attached(situation: Situation, _: IsAttached, found: Characteristics, view: View) -> Truth:
    host = situation.game.objects.get(found.object.attached_to or "")
    return host is not None and host.zone == "battlefield"
