"""Applying continuous effects layer by layer, by timestamp and dependency (613)."""

from typing import Any, cast

from corpus.cards.records import Face
from kb.game.layers.changing import added_to, apply_to_all, lose_abilities, sets_land_type
from kb.game.layers.characteristics import Cause, Characteristics, Held
from kb.game.layers.evaluation import Situation
from kb.game.layers.in_force import InForce, clauses_of
from kb.game.layers.mentions import differs_by_object, mentions
from kb.game.layers.object_tests import VARIANTS
from kb.game.layers.printed import defines_its_size, with_no_star
from kb.game.layers.truth import Truth, Unknown, both, unknown
from kb.oracle.abilities import Ability, Keyword, static_clauses
from kb.oracle.changes import Change, ChangeTypes, GainAbilities, GainAbilitiesOf, LoseAbilities, ModifySize, SetSize
from kb.oracle.counter_kinds import is_a_keyword_counter, size_given_by
from kb.oracle.reading import read_gained
from kb.oracle.terms import Ref
from kb.rulings.needs import search_limit
from kb.rulings.registry import procedure
from ontology.messages import say
from ontology.values import replace

CONTROL, TEXT, TYPES, COLORS, ABILITIES, DEFINED_SIZE, SET_SIZE, MODIFIED_SIZE, SWITCHED_SIZE = LAYERS = (
    "613.1b", "613.1c", "613.1d", "613.1e", "613.1f", "613.4a", "613.4b", "613.4c", "613.4d",
)  # fmt: skip
_FEATURES = {CONTROL: "controller", TYPES: "types", COLORS: "colors", ABILITIES: "abilities"}
# How many times one effect may be tried on one object in search of dependencies.
_MOST_TRIALS = 30_000

Force = InForce[Change]


def counter_timestamp(kind: str) -> str:
    """Where an object's memory keeps it, for a keyword counter (613.7c)."""
    return f"timestamp of {kind} counters"


def _layer_of(force: Force) -> str:
    return DEFINED_SIZE if force.is_defining and isinstance(force.effect, SetSize) else force.effect.layer


class Layering:
    def __init__(self, situation: Situation, changes: list[Force]) -> None:
        self.situation = situation
        self.pending: dict[str, list[Force]] = {}
        # What an effect began to apply to, it keeps in later layers, even once its ability is gone (613.6).
        self.begun: dict[tuple[Any, ...], dict[str, Truth]] = {}
        # False: what was applied looks at more than objects, so a change of step or of life may alter it.
        self.is_steady = True
        self.looks_at_status = False
        self.trials = 0
        # Set if there were too many dependencies to order.
        self.disorder: Unknown | None = None
        self.with_counters = [found for found in situation.objects.values() if found.object.counters]
        for force in changes:
            self.pending.setdefault(_layer_of(force), []).append(force)

    @procedure(
        "613.1", "613.1d", "613.1e", "613.1f", "613.5", "611.3a", "611.3b", "604.1", "613.1g", "613.4", "613.4a",
        "613.4b", "613.4c", "613.4d", "611.3c", "603.6b", "113.6a", "604.3", "711.5", "721.2b", "113.10b", "613.1b",
    )  # fmt: skip
    def layers_apply_in_order(self) -> None:
        situation = self.situation
        granted = self.counters_and_the_request_grant_keywords() or []
        if not (self.pending or self.with_counters):
            return
        if self.with_counters or any(layer >= DEFINED_SIZE for layer in self.pending):
            situation.sizes_pending = unknown(say("layers-size-too-early"))
        for layer in LAYERS:
            if layer == DEFINED_SIZE:
                self._begin_sizes()
            elif layer == MODIFIED_SIZE:
                self.base_size_is_noted_before_modifiers()
                self.counters_change_its_size()
            applied = self._apply_layer(layer) if layer in self.pending else []
            if layer == ABILITIES:
                self.ability_that_it_cant_have_is_lost(granted, applied)

    def _enlist(self, found: Characteristics, abilities: tuple[Held, ...], since: str) -> None:
        for force in clauses_of(found, abilities):
            if isinstance(force.effect, Change) and (layer := _layer_of(cast(Force, force))) >= since:
                self.pending.setdefault(layer, []).append(cast(Force, force))

    @procedure("122.1b")
    def counters_and_the_request_grant_keywords(self) -> list[Force]:
        """`gains` and keyword counters (122.1b). Gives the stated ones, which are no older than their object."""
        granted = []
        for found in self.situation.objects.values():
            stated = found.object
            if not (stated.gains or stated.counters):
                continue
            counters = [kind for kind, count in stated.counters.items() if count and is_a_keyword_counter(kind)]
            for text in (*stated.gains, *counters):
                view = self.situation.view(stated.id)
                effect = GainAbilities(read_gained(text))
                stamp = stated.memory.get(counter_timestamp(text))
                force = InForce[Change](
                    effect, Ref.SELF, None, view, True, "", text, stamp if isinstance(stamp, int) else found.timestamp
                )
                self.pending.setdefault(ABILITIES, []).append(force)
                granted += [force] * (stamp is None)
        return granted

    def _apply_layer(self, layer: str) -> list[tuple[Force, dict[str, Truth]]]:
        queue = self.pending[layer]
        applied = []
        feature = _FEATURES.get(layer, "size")
        waited: set[Force] = set()
        removers = [force for force in queue if _removes_abilities(force.effect)]
        places: dict[Force, int] = {}
        effects_apply_in_timestamp_order(queue, places)
        while queue:
            force = self.dependent_effects_wait(queue, removers, feature, waited) or queue[-1]
            queue.pop() if force is queue[-1] else queue.remove(force)
            removers = [other for other in removers if other is not force]
            size = len(queue)
            affected = self._affected(force)
            self.effect_keeps_its_objects_in_later_layers(force, affected)
            self._apply(force, affected, enlisting=True)
            self.situation.forget(feature)
            applied.append((force, affected))
            self.is_steady = self.is_steady and _is_steady(force)
            self.looks_at_status = self.looks_at_status or "status" in mentions(force.subject) | mentions(force.effect)
            for name in affected if force in waited else ():
                self.situation[name].causes += (Cause("613.8", frozenset({feature}), force.label, force.text),)
            if len(queue) > size:
                effects_apply_in_timestamp_order(queue, places)
        return applied

    @procedure("613.6")
    def effect_keeps_its_objects_in_later_layers(self, force: Force, affected: dict[str, Truth]) -> None:
        self.begun.setdefault(_identity(force), affected)

    def _apply(self, force: Force, affected: dict[str, Truth], *, enlisting: bool) -> None:
        effect = force.effect
        had = (
            {name: len(self.situation[name].abilities) for name in affected}
            if enlisting and _grants_statics(effect)
            else {}
        )
        apply_to_all(self.situation, force, affected)
        for name, count in had.items():
            self._enlist(self.situation[name], self.situation[name].abilities[count:], since=ABILITIES)

    def _affected(self, force: Force) -> dict[str, Truth]:
        situation = self.situation
        if force.held is not None and force.view.source is not None:
            force.view = situation.view(force.view.source)
        if (begun := self.begun.get(_identity(force))) is not None:
            return begun
        exists = self._exists(force)
        if exists is False or force.subject is None:
            return {}
        for_each = differs_by_object(force.condition)
        if not for_each and (exists := both(exists, situation.holds(force.condition, force.view))) is False:
            return {}
        fitting = situation.select(force.subject, force.view)
        if exists is True and not (for_each or situation.limits_range) and fitting.keys() <= situation.objects.keys():
            return fitting
        affected: dict[str, Truth] = {}
        for name, fits in fitting.items():
            if for_each:
                fits = both(fits, situation.holds(force.condition, replace(force.view, it=name)))
            if fits is not False and name in situation.objects and force.reaches(situation, name):
                affected[name] = both(exists, fits)
        return affected

    def _exists(self, force: Force) -> Truth:
        if force.held is None or force.view.source is None:
            return force.sure
        for held in self.situation[force.view.source].abilities:
            if held.ability is force.held.ability and held.timestamp == force.held.timestamp:
                return held.sure
        return False

    @procedure("613.8", "613.8a", "613.8b", "613.8c")
    def dependent_effects_wait(
        self, queue: list[Force], removers: list[Force], feature: str, waited: set[Force]
    ) -> Force:
        """The oldest effect that waits for no other. Effects in a loop don't wait for each other (613.8b)."""
        awaited: dict[Force, list[Force]] = {}

        def awaits(force: Force) -> list[Force]:
            if force not in awaited:
                looks = feature in _looks_at(force)
                suspects = queue if looks else removers if force.held else []
                awaited[force] = [other for other in suspects if self._depends(force, other, feature)]
            return awaited[force]

        def leads_to(start: Force, goal: Force) -> bool:
            seen, frontier = {start}, [start]
            while frontier:
                fresh = [other for other in awaits(frontier.pop()) if other not in seen]
                seen.update(fresh)
                frontier += fresh
            return goal in seen

        for force in reversed(queue):
            if all(leads_to(other, force) for other in awaits(force)):
                return force
            waited.update((force, *awaits(force)))
        return queue[-1]

    def _depends(self, force: Force, other: Force, feature: str) -> bool:
        """613.8a, by trial: whether applying the other changes what this one applies to, or what it does."""
        if other is force or force.is_defining != other.is_defining or _identity(force) == _identity(other):
            return False
        if not (_removes_abilities(other.effect) or _may_disturb(other.effect, _looks_at(force))):
            return False
        if self.trials > _MOST_TRIALS:
            self.disorder = unknown(search_limit(say("layers-too-many-dependencies")))
            return False
        situation = self.situation
        touched = self._affected(other)
        if feature not in _looks_at(force):
            touched = {name: truth for name, truth in touched.items() if name == force.view.source}
        if not touched:
            return False
        before = self._outcome(force)
        originals = {name: situation[name] for name in touched}
        situation.objects.update((name, found.copied()) for name, found in originals.items())
        self._apply(other, touched, enlisting=False)
        situation.forget(feature)
        after = self._outcome(force)
        situation.objects.update(originals)
        situation.forget(feature)
        self.trials += len(touched) + len(before) + 1
        return before != after

    def _outcome(self, force: Force) -> dict[str, Any]:
        effect = force.effect
        amounts = (effect.power, effect.toughness) if isinstance(effect, SetSize | ModifySize) else ()
        lenders = self.situation.select(effect.others, force.view) if isinstance(effect, GainAbilitiesOf) else {}
        borrowed = [self.situation[name].abilities for name in lenders if name != force.view.source]
        return {
            name: (
                truth,
                borrowed,
                force.view.controller,
                [self.situation.amount(each, replace(force.view, it=name)) for each in amounts if each is not None],
            )
            for name, truth in self._affected(force).items()
        }

    @procedure("113.11")
    def ability_that_it_cant_have_is_lost(
        self, granted: list[Force], applied: list[tuple[Force, dict[str, Truth]]]
    ) -> None:
        losses = [(force, affected) for force, affected in applied if isinstance(force.effect, LoseAbilities)]
        for force in granted if losses else ():
            found = self.situation[force.view.source or ""]
            if all(self._came_of_the_story(loss) for loss, affected in losses if found.object.id in affected):
                continue
            for ability in cast(GainAbilities, force.effect).abilities:
                if not any(held.ability is ability for held in found.abilities):
                    found.abilities += (Held(ability, _which_is_newer(found, ability), force.timestamp),)
        for force, affected in losses:
            effect = cast(LoseAbilities, force.effect)
            for name, truth in affected.items() if effect.for_good else ():
                lose_abilities(effect, self.situation[name], truth)
        self.situation.forget("abilities")

    def _came_of_the_story(self, force: Force) -> bool:
        """So it is newer than all that the request states."""
        if force.lasting is not None:
            return force.lasting.place is None and not force.lasting.implied
        return self.situation[force.view.source or ""].object.incarnation > 0

    def _begin_sizes(self) -> None:
        self.situation.sizes_pending = None
        self.situation.forget("size")
        for found in self.situation.objects.values() if ABILITIES in self.pending or TYPES in self.pending else ():
            if found.lost and found.object.face and any(map(defines_its_size, found.lost)):
                self.undefined_star_is_zero(found, found.object.face)
            if found.power is None and found.is_a("creature") is not False:
                found.power = found.toughness = 0

    @procedure("208.2a")
    def undefined_star_is_zero(self, found: Characteristics, face: Face) -> None:
        if isinstance(found.power, Unknown):
            found.power = with_no_star(face.power, found.power)
        if isinstance(found.toughness, Unknown):
            found.toughness = with_no_star(face.toughness, found.toughness)

    @procedure("208.4b")
    def base_size_is_noted_before_modifiers(self) -> None:
        for found in self.situation.objects.values():
            found.base = found.power, found.toughness

    @procedure("122.1a", "122.1j")
    def counters_change_its_size(self) -> None:
        for holder in self.with_counters:
            for kind, count in holder.object.counters.items():
                found = self.situation[holder.object.id]
                power, toughness = size_given_by(kind)
                if kind == "hone" and found.object.attached_to in self.situation.objects:
                    found, power = self.situation[found.object.attached_to], 1
                if count and (power or toughness):
                    found.power = added_to(found.power, power * count)
                    found.toughness = added_to(found.toughness, toughness * count)
                    found.causes += (Cause(MODIFIED_SIZE, frozenset({"size"}), "", f"{kind} × {count}"),)
        self.situation.forget("size")


@procedure("613.7", "613.9", "113.10c", "613.3")
def effects_apply_in_timestamp_order(queue: list[Force], places: dict[Force, int]) -> None:
    """The next to apply comes last. The parts of one effect apply in the order of its text."""
    for force in queue:
        places.setdefault(force, len(places))
    queue.sort(key=lambda force: (*_order(force), places[force]), reverse=True)


def _is_steady(force: Force) -> bool:
    return force.condition is None and "the game" not in mentions(force.subject) | mentions(force.effect)


def _order(force: Force) -> tuple[bool, int, bool]:
    """Defining abilities first, then by timestamp. Within one effect, "loses all other abilities" goes first."""
    return not force.is_defining, force.timestamp, not isinstance(force.effect, LoseAbilities)


def _identity(force: Force) -> tuple[Any, ...]:
    """The same for all the parts of one effect."""
    ability = id(force.held.ability) if force.held else force.text
    return force.view.source, ability, force.timestamp, force.subject, force.condition, force.sure


def _looks_at(force: Force) -> frozenset[str]:
    amounts = mentions(force.effect) if isinstance(force.effect, SetSize | ModifySize) else frozenset()
    if isinstance(force.effect, GainAbilitiesOf):
        amounts = mentions(force.effect) | {"abilities", "every ability"}
    you = {"controller"} if force.effect.layer == CONTROL else set()
    return mentions(force.subject) | mentions(force.condition) | amounts | you


def _grants_statics(effect: Change) -> bool:
    return isinstance(effect, GainAbilities) and any(map(static_clauses, effect.abilities))


def _removes_abilities(effect: Change) -> bool:
    return isinstance(effect, LoseAbilities) or sets_land_type(effect)


def _may_disturb(effect: Change, looked_at: frozenset[str]) -> bool:
    if isinstance(effect, ChangeTypes) and not (effect.replaces or effect.removes or "every type" in looked_at):
        words = (effect.supertypes, effect.types, effect.subtypes)
        return "<chosen>" in effect.subtypes or not all(map(looked_at.isdisjoint, words))
    if isinstance(effect, GainAbilities) and "every ability" not in looked_at:
        names = {each.name for each in effect.abilities if isinstance(each, Keyword)}
        return any(name in names or VARIANTS.get(name) in names for name in looked_at)
    return True


def _which_is_newer(found: Characteristics, ability: Ability) -> Unknown:
    return unknown(say("layers-gained-before-or-after", card=found.label, ability=ability.text, field="effects"))
