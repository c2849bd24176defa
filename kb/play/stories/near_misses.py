"""Why what was asked about didn't happen: the rule that nearly applied. Play itself has nothing to tell of those."""

from functools import partial

from kb.game.happenings import Event
from kb.game.layers import Characteristics, View, grounds_of
from kb.game.layers.watching import fits, party
from kb.legality.misfit import WithTheMisfit
from kb.oracle.abilities import Triggered, parts_of
from kb.oracle.changes import ModifySize
from kb.oracle.events import DIES, EventPattern, Kind
from kb.oracle.terms import ALWAYS, YOURS
from kb.oracle.walking import rewritten
from kb.play.play import Play
from kb.play.state_based.players import LETHAL_COMMANDER_DAMAGE
from kb.rulings.findings import Findings, Weight, holds, supports
from kb.rulings.registry import predicate
from ontology.messages import Argument, Sayable, as_card, say
from ontology.values import replace

# The rules by which an ability that would have triggered was held back.
_HELD_BACK = ("603.4", "603.2g", "603.2h", "801.7")


@predicate("603.2", "603.2b", "603.6a", "700.4")
def why_it_did_not_trigger(play: Play, found: Characteristics) -> Findings:
    if any(each.finding.rule in _HELD_BACK and found.object.origin in each.about for each in play.told):
        return
    for held in found.abilities:
        patterns = [
            each for part in parts_of(held.ability) if isinstance(part, Triggered) for each in part.trigger.when
        ]
        because = say("answer-nothing-sets-it-off", card=found.label, sentence=held.ability.text)
        yield from (holds(because, rule=rule, weight=Weight.BASIC) for rule in dict.fromkeys(map(_rule_of, patterns)))
        for pattern in patterns:
            misses = (_nearly(play, found, pattern, event) for event in reversed(play.game.log))
            if nearest := next(filter(None, misses), None):
                yield holds(nearest, rule=_rule_of(pattern), weight=Weight.IN_DOUBT)


def _nearly(play: Play, found: Characteristics, pattern: EventPattern, event: Event) -> Sayable | None:
    """The one thing by which an event differs from what the ability waits for."""
    board, view = play.board, View(found.controller, found.object.id)
    name = party(pattern, event, "what")
    if event.kind is not pattern.kind or pattern.what is None or name is None or not board.is_object(name):
        return None
    if _rule_of(pattern) == "700.4" and event.origin == "battlefield" and event.to != "graveyard":
        is_watched = fits(board, replace(pattern, to=frozenset()), event, view) is True
        return say("answer-leaves-without-dying", card=play.label(name)) if is_watched else None
    if fits(board, replace(pattern, what=None), event, view) is not True or name == found.object.id:
        return None
    clause = say("answer-is-not-waited-for", card=play.label(name), source=found.label)
    misfit = WithTheMisfit(clause, board, pattern.what, name, view)
    return say("legality-sentence", clause=misfit) if misfit.fact() else None


def _rule_of(pattern: EventPattern) -> str:
    if pattern.kind is Kind.MOVE and (pattern.origin, pattern.to) == (DIES.origin, DIES.to):
        return "700.4"
    return "603.6a" if "battlefield" in pattern.to else "603.2b" if pattern.kind is Kind.STEP_BEGINS else "603.2"


def why_it_survives(play: Play, found: Characteristics) -> Findings:
    damage, toughness = found.object.damage, found.toughness
    if found.object.zone == "battlefield" and isinstance(toughness, int) and 0 < damage < toughness:
        because = say("event-survives", card=found.label, damage=damage, toughness=toughness)
        if all(each.finding.because != because for each in play.told):
            yield supports(because, rule="704.5g", given=grounds_of(play.game, found.object.id, "size"))


def why_they_have_not_lost(play: Play, player: str) -> Findings:
    game = play.game
    tally = game.players[player].commander_damage if "commander" in game.casual and "brawl" not in game.casual else {}
    if tally and tally[commander := max(tally, key=tally.__getitem__)] < LETHAL_COMMANDER_DAMAGE:
        details: dict[str, Argument] = {"player": player, "card": play.label(commander), "amount": tally[commander]}
        yield holds(say("event-too-little-commander-damage", **details), rule="903.10a", weight=Weight.BASIC)


def why_it_is_no_bigger(play: Play, found: Characteristics) -> Findings:
    """A static ability that would change its size, but for a condition or for who controls it."""
    board, name = play.board, found.object.id
    for force in board.in_force(ModifySize):
        if force.held is None or force.subject is None or force.applies_to(board, name) is not False:
            continue
        # Where something else has changed its size, that is the answer.
        told = supports if grounds_of(play.game, name, "size") else partial(holds, weight=Weight.BASIC)
        details: dict[str, Argument] = {"source": as_card(force.label), "sentence": force.text, "card": found.label}
        anyones = rewritten(force.subject, lambda part: ALWAYS if part == YOURS else None)
        if board.matches(force.subject, name, force.view) is True:
            yield told(say("answer-condition-is-not-met", **details), rule="611.3a")
        elif board.matches(anyones, name, force.view) is True:
            yield told(say("answer-is-not-theirs", **details), rule="109.5")
