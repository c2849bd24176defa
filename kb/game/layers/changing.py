"""What each kind of change does to one object. With an unknown `truth`, what it would change falls into doubt."""

from kb.game.layers.characteristics import Cause, Characteristics, Held, WordSet
from kb.game.layers.choices import choice_is_undefined, chosen_color, chosen_type
from kb.game.layers.evaluation import Situation
from kb.game.layers.in_force import InForce
from kb.game.layers.mentions import differs_by_object
from kb.game.layers.object_tests import VARIANTS
from kb.game.layers.truth import Number, Truth, Unknown, both, unknown
from kb.oracle.abilities import Ability, Activated, Keyword
from kb.oracle.casting.activations import activations_of
from kb.oracle.changes import (
    CHOSEN,
    Change,
    ChangeColors,
    ChangeTypes,
    GainAbilities,
    GainAbilitiesOf,
    GainControl,
    LoseAbilities,
    ModifySize,
    Rename,
    SetSize,
    SwitchSize,
)
from kb.oracle.subtypes import BASIC_LAND_TYPES, CREATURE_TYPES, card_type_of
from kb.oracle.type_lines import CARD_TYPES
from kb.rulings.registry import procedure
from ontology.messages import say
from ontology.values import replace

_MOST_CAUSES = 24
_SAME_SUBTYPES = {"kindred": "creature", "sorcery": "instant"}


def apply_to_all(situation: Situation, force: InForce[Change], affected: dict[str, Truth]) -> None:
    """The commonest changes are worked out once for all the objects that they surely apply to."""
    effect, objects = force.effect, situation.objects
    surely = [objects[name] for name, truth in affected.items() if truth is True]
    if isinstance(effect, GainAbilities):
        gained = tuple(
            Held(each, True, force.timestamp, force.view.source, force.view.memory) for each in effect.abilities
        )
        aspects = frozenset(each.name if isinstance(each, Keyword) else "granted" for each in effect.abilities)
        for found in surely:
            found.abilities += gained
    elif isinstance(effect, ModifySize) and not differs_by_object(effect):
        power, toughness = situation.amount(effect.power, force.view), situation.amount(effect.toughness, force.view)
        aspects = frozenset({"size"})
        _add_to_sizes(surely, power, toughness)
    else:
        surely, aspects = [], frozenset()
    cause = (Cause(effect.layer, aspects, force.label, force.text),)
    for found in surely:
        if len(found.causes) < _MOST_CAUSES:
            found.causes += cause
    for name, truth in affected.items() if len(surely) < len(affected) else ():
        if truth is not True or not surely:
            apply_to_one(situation, force, objects[name], truth)


def _add_to_sizes(objects: list[Characteristics], power: Number, toughness: Number) -> None:
    """This runs for every pair of an anthem and a creature, so plain numbers are added without a call."""
    for found in objects:
        try:
            found.power, found.toughness = found.power + power, found.toughness + toughness  # type: ignore[operator]
        except TypeError:
            found.power, found.toughness = added_to(found.power, power), added_to(found.toughness, toughness)


def apply_to_one(situation: Situation, force: InForce[Change], found: Characteristics, truth: Truth) -> None:
    effect, rule = force.effect, force.effect.layer
    aspects = {"size"}
    match effect:
        case GainControl():
            aspects = {"controller"} if _gain_control(situation, force, found, truth) and force.text else set()
        case Rename(name):
            own = situation[force.view.source].object.own if name == "~" and force.view.source else None
            found.names = frozenset({own.card.faces[0].name.lower() if own and own.card else name})
            aspects = set()
        case ChangeTypes():
            aspects = types_change_as_the_effect_says(situation, force, effect, found, truth) or set()
        case ChangeColors():
            aspects = {"colors"}
            found.colors = _changed_colors(situation, force, effect, found.colors, truth)
        case GainAbilities():
            found.abilities += tuple(
                Held(each, truth, force.timestamp, force.view.source, force.view.memory) for each in effect.abilities
            )
        case GainAbilitiesOf():
            aspects = {effect.keyword or "granted"}
            _borrow_abilities(situation, force, effect, found, truth)
        case LoseAbilities():
            aspects = lose_abilities(effect, found, truth)
        case SetSize() | ModifySize():
            rule = "613.4a" if force.is_defining and isinstance(effect, SetSize) else rule
            _resize(situation, force, effect, found, truth)
        case SwitchSize():
            power, toughness = found.power, found.toughness
            found.power, found.toughness = _perhaps(power, toughness, truth), _perhaps(toughness, power, truth)
    if aspects and truth is True and len(found.causes) < _MOST_CAUSES:
        found.causes += (Cause(rule, frozenset(aspects), force.label, force.text),)


def sets_land_type(effect: Change) -> bool:
    return (
        isinstance(effect, ChangeTypes)
        and "land" in effect.replaces
        and bool(effect.subtypes & {*BASIC_LAND_TYPES, CHOSEN})
    )


def _perhaps(old: Number | None, new: Number | None, truth: Truth) -> Number | None:
    return truth if isinstance(truth, Unknown) and new != old else new


def _gain_control(situation: Situation, force: InForce[Change], found: Characteristics, truth: Truth) -> bool:
    player = force.view.controller
    if found.controller == player or (isinstance(player, str) and situation.game.table.has_left(player)):
        return False
    found.controller = truth if isinstance(truth, Unknown) else player
    return True


@procedure("205.1a", "205.1b", "205.4b", "205.3d", "305.7", "205.3c")
def types_change_as_the_effect_says(
    situation: Situation, force: InForce[Change], effect: ChangeTypes, found: Characteristics, truth: Truth
) -> set[str]:
    before = found.supertypes.sure | found.types.sure | found.subtypes.sure
    if "types" in effect.replaces:
        found.types = found.types.becoming(effect.types | found.types.sure & {"instant", "sorcery"}, truth)
    found.types = found.types.adding(effect.types, truth).removing(effect.removes, truth)
    found.supertypes = found.supertypes.adding(effect.supertypes, truth).removing(effect.removes, truth)

    added, subtypes = effect.subtypes - {CHOSEN}, found.subtypes
    for name, fits in situation.select(effect.like, force.view).items() if effect.like else ():
        added, truth = added | (situation[name].subtypes.sure & CREATURE_TYPES), both(truth, fits)
    if CHOSEN in effect.subtypes and not choice_is_undefined(situation, force.view):
        word = chosen_type(situation, force.view)
        if isinstance(word, Unknown) or word in CARD_TYPES:
            truth = (
                word if isinstance(word, Unknown) else unknown(say("layers-which-type-was-chosen", card=force.label))
            )
            subtypes = replace(subtypes, open=truth)
        else:
            added |= {word}
            effect = replace(effect, subtypes=added, replaces=effect.replaces & {card_type_of(word)})
    if effect.replaces or effect.removes:
        # A subtype goes with its card type (205.1a).
        kinds = {_SAME_SUBTYPES.get(kind, kind) for kind in found.types.sure} - effect.replaces
        gone = [
            word for word in subtypes.possible() - added if card_type_of(word) not in kinds or word in effect.removes
        ]
        subtypes = subtypes.removing(gone, truth)
    # An object can't gain a subtype that doesn't go with one of its types (205.3d).
    possible = {_SAME_SUBTYPES.get(kind, kind) for kind in found.types.possible()}
    if found.types.open is None and not (len(added) > 100 and "creature" in possible):
        added = frozenset(word for word in added if card_type_of(word) in possible)
    found.subtypes = subtypes.adding(added, truth)

    if sets_land_type(effect):
        printed = [held for held in found.abilities if held.timestamp is None]
        found.lose(printed, both(truth, found.is_a("land")))
        if truth is True:
            found.causes += (Cause("305.7", frozenset({"every type", "every ability"}), force.label, force.text),)
    changed = before ^ (found.supertypes.sure | found.types.sure | found.subtypes.sure)
    return set(changed)


def _changed_colors(
    situation: Situation, force: InForce[Change], effect: ChangeColors, old: WordSet, truth: Truth
) -> WordSet:
    colors = effect.colors
    if CHOSEN in colors:
        if choice_is_undefined(situation, force.view):
            return old
        color = chosen_color(situation, force.view)
        if isinstance(color, Unknown):
            return WordSet(old.sure if effect.adds else frozenset(), open=color)
        colors = frozenset({color})
    return old.adding(colors, truth) if effect.adds else old.becoming(colors, truth)


def _borrow_abilities(
    situation: Situation, force: InForce[Change], effect: GainAbilitiesOf, found: Characteristics, truth: Truth
) -> None:
    for name, fits in situation.select(effect.others, replace(force.view, it=force.view.source)).items():
        other = situation[name]
        found.other_abilities = found.other_abilities if other.other_abilities is None else other.other_abilities
        for held in other.abilities if other is not found else ():
            kinds = [each.kind for each in activations_of(held.ability)]
            is_wanted = kinds and (not effect.loyalty_only or "loyalty" in kinds)
            if is_a_kind_of(effect.keyword, held.ability) if effect.keyword else is_wanted:
                found.abilities += (Held(held.ability, both(both(truth, fits), held.sure), force.timestamp),)


def is_a_kind_of(keyword: str, ability: Ability) -> bool:
    return isinstance(ability, Keyword) and ability.name in (keyword, VARIANTS.get(keyword))


def lose_abilities(effect: LoseAbilities, found: Characteristics, truth: Truth) -> set[str]:
    doomed = [held for held in found.abilities if is_removed(effect, held.ability)]
    found.lose(doomed, truth)
    if not effect.keywords:
        return {"every ability"}
    return {held.ability.name for held in doomed if isinstance(held.ability, Keyword)}


def is_removed(effect: LoseAbilities, ability: Ability) -> bool:
    if not effect.keywords:
        makes_mana = isinstance(ability, Activated) and ability.activation.value.adds_mana
        return not (effect.keeps_mana_abilities and makes_mana)
    return isinstance(ability, Keyword) and any(
        ability.name in (test.name, VARIANTS.get(test.name)) and test.parameter in ("", ability.parameter)
        for test in effect.keywords
    )


def _resize(
    situation: Situation, force: InForce[Change], effect: SetSize | ModifySize, found: Characteristics, truth: Truth
) -> None:
    view = replace(force.view, it=found.object.id) if differs_by_object(effect) else force.view
    power = None if effect.power is None else situation.amount(effect.power, view)
    toughness = None if effect.toughness is None else situation.amount(effect.toughness, view)
    if isinstance(effect, ModifySize):
        power, toughness = added_to(found.power, power), added_to(found.toughness, toughness)
    if power is not None:
        found.power = _perhaps(found.power, power, truth)
    if toughness is not None:
        found.toughness = _perhaps(found.toughness, toughness, truth)


def added_to(size: Number | None, more: Number | None) -> Number | None:
    if size is None or more is None or isinstance(size, Unknown):
        return size
    return more if isinstance(more, Unknown) else size + more
