"""The steps that a chain shows for a characteristic that isn't as printed."""

from collections.abc import Collection, Iterable

from kb.game.layers.board import board_of
from kb.game.layers.characteristics import Cause, Characteristics
from kb.game.layers.in_force import InForce
from kb.game.layers.mentions import mentions
from kb.game.state import Game
from kb.oracle.abilities import Effect
from kb.oracle.keyword_table import keyword_table
from kb.oracle.type_lines import CARD_TYPES, SUPERTYPES
from kb.rulings.findings import Finding, Findings, supports
from kb.rulings.registry import predicate
from ontology.messages import Argument, Sayable, as_card, listed, say, term

_MOST_CAUSES = 6
_MOST_SOURCES = 3
_SIZE_RULES = ("613.4a", "613.4b", "613.4c", "613.4d")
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
    gists = _gists(found, causes, aspects)
    for cause in causes[-_MOST_CAUSES:]:
        what = say(f"layers-changes-{_WHAT_CHANGES[cause.rule]}", card=found.label)
        if cause.source:
            because = say("layers-by-a-card", what=what, card=as_card(cause.source), sentence=cause.text)
        else:
            because = say("layers-by-the-request", what=what, sentence=cause.text)
        yield supports(because, rule=cause.rule, gist=gists.get(cause))


def a_kind(word: str) -> Sayable:
    """A word of the type line, as it follows "is": a creature, an Elf, legendary."""
    if word in SUPERTYPES:
        return say("grounds-kind", word=term(word))
    shown = term(word if word in CARD_TYPES else word.title())
    return say("grounds-an-kind" if word[0] in "aeiou" else "grounds-a-kind", word=shown)


def color_words(colors: Collection[str]) -> Sayable:
    if not colors:
        return say("color-colorless")
    return listed(say(f"terms-color-{letter}") for letter in "WUBRG" if letter in colors)


def _gists(found: Characteristics, causes: list[Cause], aspects: Collection[str]) -> dict[Cause, Sayable | None]:
    """What each characteristic has come to, and by which card. It is told at the last effect on it."""
    latest = {cause.rule: cause for cause in causes if cause.rule not in _SIZE_RULES}
    gists = {cause: _outcome(found, cause, aspects) for cause in latest.values() if cause.source}
    sizes = [cause for cause in causes if cause.rule in _SIZE_RULES]
    if sizes and isinstance(found.power, int) and isinstance(found.toughness, int):
        sources = list(dict.fromkeys(_source_of_size(found, cause) for cause in sizes))
        by: Sayable = listed(sources[:_MOST_SOURCES], "comma" if sources[_MOST_SOURCES:] else "and")
        by = say("legality-and-others", names=by) if sources[_MOST_SOURCES:] else by
        gists[sizes[-1]] = say("grounds-size", card=found.label, size=f"{found.power}/{found.toughness}", by=by)
    return gists


def _source_of_size(found: Characteristics, cause: Cause) -> Sayable:
    if not cause.source:
        return say("grounds-counters")
    is_its_own = cause.source == found.label and any(held.ability.text == cause.text for held in found.abilities)
    return say("grounds-own-text") if is_its_own else as_card(cause.source)


def _outcome(found: Characteristics, cause: Cause, aspects: Collection[str]) -> Sayable | None:
    card, source = found.label, as_card(cause.source)
    if cause.rule == "613.1f":
        return _ability_changed(found, cause, aspects)
    if cause.rule == "613.1b" and isinstance(found.controller, str):
        return say("grounds-controller", player=found.controller, card=card, source=source)
    if cause.rule == "613.1e" and cause.source != card:
        return say("grounds-color", card=card, source=source)
    if cause.rule == "305.7":
        return say("grounds-land-types", card=card, source=source)
    words = found.supertypes.sure | found.types.sure | found.subtypes.sure
    doubted = found.supertypes.possible() | found.types.possible() | found.subtypes.possible()
    changed = sorted(cause.aspects.intersection(aspects) - (doubted - words))
    if cause.rule != "613.1d" or not changed:
        return None
    if cause.source == card:
        return say("grounds-by-its-text", card=card, kind=a_kind(changed[0]), sentence=cause.text)
    fact = say("grounds-is" if changed[0] in words else "grounds-is-not", card=card, kind=a_kind(changed[0]))
    return say("grounds-because-of", fact=fact, source=source)


def _ability_changed(found: Characteristics, cause: Cause, aspects: Collection[str]) -> Sayable | None:
    lost = {getattr(held.ability, "name", "") for held in found.lost}
    for keyword in sorted(aspect for aspect in aspects if aspect in keyword_table()):
        details: dict[str, Sayable] = {"card": as_card(found.label), "keyword": term(keyword)}
        if keyword in lost and found.has(keyword) is False and not cause.aspects.isdisjoint((keyword, "every ability")):
            return say("grounds-takes", **details, source=as_card(cause.source))
        if keyword in cause.aspects and keyword not in lost and found.has(keyword) is True:
            if cause.source == found.label:
                return say("grounds-gives-itself", **details, sentence=cause.text)
            return say("grounds-gives", **details, source=as_card(cause.source))
    if "every ability" in aspects and "every ability" in cause.aspects and found.lost:
        return say("grounds-takes-all", card=as_card(found.label), source=as_card(cause.source))
    return None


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


def mana_value_of(found: Characteristics) -> Finding:
    """Of one whose mana value is known."""
    assert isinstance(found.mana_value, int)
    has_x = found.mana_cost is not None and found.mana_cost.has_x
    details: dict[str, Argument] = {"card": found.label, "value": found.mana_value}
    if has_x:
        code = "grounds-mana-value-with-x" if found.object.zone == "stack" else "grounds-mana-value-without-x"
        return supports(say(code, **details), rule="202.3e")
    return supports(say("grounds-mana-value", **details), rule="202.3")
