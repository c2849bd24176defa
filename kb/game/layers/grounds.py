"""The steps that a chain shows for a characteristic that isn't as printed."""

from collections.abc import Collection, Iterable

from kb.game.layers.board import board_of
from kb.game.layers.characteristics import Cause, Characteristics
from kb.game.layers.in_force import InForce
from kb.game.layers.mentions import mentions
from kb.game.state import Game
from kb.oracle.abilities import Effect
from kb.oracle.keyword_table import keyword_table
from kb.rulings.findings import Finding, Findings, supports
from kb.rulings.registry import predicate
from ontology.messages import as_card, say

_MOST_CAUSES = 6
_WHAT_CHANGES = {
    "613.1b": "controller",
    "613.1d": "types",
    "613.1e": "color",
    "613.1f": "abilities",
    "613.4a": "size-defined",
    "613.4b": "size-set",
    "613.4c": "size-modified",
    "613.4d": "size-switched",
    "305.7": "land-types",
    "613.8": "dependency",
}


def grounds_of(game: Game, name: str, *aspects: str) -> list[Finding]:
    """Aspects: "size", "colors", "controller", a word of the type line or a keyword; "types" or "abilities" for all."""
    wide = {
        "every type" if aspect == "types" else "every ability" if aspect == "abilities" else aspect
        for aspect in aspects
    }
    return _grounds(game, (name,), wide)


def grounds_of_term(game: Game, term: object, *names: str) -> list[Finding]:
    """For the characteristics of these objects that a filter, condition or effect looks at."""
    return _grounds(game, names, mentions(term))


def grounds_of_effect(game: Game, force: InForce[Effect], *names: str) -> list[Finding]:
    """For whatever makes an effect apply to these objects."""
    grounds = _grounds(game, names, mentions(force.subject) | mentions(force.condition) | mentions(force.effect))
    if force.held is not None and force.held.timestamp is not None and force.view.source:
        grounds += _grounds(game, (force.view.source,), {"granted"})
    return grounds


def _grounds(game: Game, names: Iterable[str], aspects: Collection[str]) -> list[Finding]:
    objects = board_of(game).objects
    grounds = []
    for name in names:
        if name in objects and any(_bears_on(cause, aspects) for cause in objects[name].causes):
            grounds += effects_apply_in_layers(objects[name], aspects)
    return grounds


@predicate(*_WHAT_CHANGES)
def effects_apply_in_layers(found: Characteristics, aspects: Collection[str]) -> Findings:
    causes = [cause for cause in found.causes if _bears_on(cause, aspects)]
    if causes:
        causes += [cause for cause in found.causes if cause.rule == "613.8"][:1]
    for cause in causes[-_MOST_CAUSES:]:
        what = say(f"layers-changes-{_WHAT_CHANGES[cause.rule]}", card=found.label)
        if cause.source:
            because = say("layers-by-a-card", what=what, card=as_card(cause.source), sentence=cause.text)
        else:
            because = say("layers-by-the-request", what=what, sentence=cause.text)
        yield supports(because, rule=cause.rule)


def _bears_on(cause: Cause, aspects: Collection[str]) -> bool:
    if cause.rule >= "613.4":
        return cause.rule != "613.8" and "size" in aspects
    if not cause.aspects.isdisjoint(aspects):
        return True
    if cause.rule in ("613.1d", "305.7") and (
        "every type" in aspects or (cause.rule == "305.7" and "types" in aspects)
    ):
        return True
    if cause.rule == "613.1f" and "every ability" in aspects:
        return True
    return "every ability" in cause.aspects and any(aspect in keyword_table() for aspect in aspects)
