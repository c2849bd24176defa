"""Filters, conditions and quantities against objects as they stand."""

import operator
from collections.abc import Callable, Hashable, Iterable
from functools import cached_property
from operator import attrgetter
from typing import Any

from kb.game.layers.characteristics import Characteristics
from kb.game.layers.mentions import mentions, without_other
from kb.game.layers.truth import Number, Truth, Unknown, both, either, every, negated, some, unknown
from kb.game.records import EMPTY, Memory
from kb.game.state import Game
from kb.oracle.targets_of_spells import TargetOf
from kb.oracle.terms import (
    AllOf,
    Ambiguous,
    Amount,
    AnyOf,
    Condition,
    Filter,
    Has,
    HasKeyword,
    InZone,
    Not,
    PlayerOf,
    Quantity,
    Ref,
    Related,
    Relation,
    Remembered,
    State,
    Term,
    That,
    These,
    Unstated,
    Who,
)
from ontology.messages import Sayable, say
from ontology.values import Value

_FEW_OBJECTS = 8
# Filters that pick the same objects whoever asks.
_SAME_FOR_ALL = (Has, HasKeyword, InZone, State)
_POINTERS = (Ref, Remembered, These)
_RELATIONS = {"<": operator.lt, "<=": operator.le, "==": operator.eq, ">=": operator.ge, ">": operator.gt}


class View(Value):
    """Whose words are being read, and what their pronouns stand for."""

    controller: str | Unknown
    # The id of the object that has the ability.
    source: str | None = None
    it: str | None = None
    that_player: str | None = None
    # One player; or, where the rules treat a team as one, all of its members.
    defending: tuple[str, ...] | None = None
    x: int | None = None
    memory: Memory = EMPTY


class Doubt(Term, Amount, Value):
    """A truth or a number that was unknown when it had to be settled."""

    why: Unknown


Test = Callable[["Situation", Any, str, View], Truth]
# Filled in by `object_tests`, `player_tests` and `amounts`, by the class of the term.
OBJECT_TESTS: dict[type, Callable[["Situation", Any, Characteristics, View], Truth]] = {}
PLAYER_TESTS: dict[type, Test] = {}
CONDITIONS: dict[type, Callable[["Situation", Any, View], Truth]] = {}
AMOUNTS: dict[type, Callable[["Situation", Any, View], Number]] = {}


def evaluates(table: dict[type, Any], kind: type) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    return lambda function: table.setdefault(kind, function)


def compared(left: Number, relation: Relation, right: Number) -> Truth:
    if isinstance(left, Unknown):
        return left.also(right) if isinstance(right, Unknown) else left
    return right if isinstance(right, Unknown) else bool(_RELATIONS[relation](left, right))


class Situation:
    def __init__(self, game: Game, objects: dict[str, Characteristics]) -> None:
        self.game = game
        self.objects = objects
        self.limits_range = game.table.limits_range
        # Ordinary facts that evaluations have leant on so far.
        self.assumptions: dict[Sayable, None] = {}
        # Set while the layers haven't yet reached power and toughness, if anything will change those.
        self.sizes_pending: Unknown | None = None
        self.stand_ins: dict[Hashable, str] = {}
        self._selections: dict[Hashable, tuple[Filter, dict[str, Truth]]] = {}
        self._sensitive: dict[str, list[Hashable]] = {}

    def __getitem__(self, object_id: str) -> Characteristics:
        """An object as it is, or its last known information."""
        return self.objects.get(object_id) or self.game.past[object_id]

    def is_object(self, name: str) -> bool:
        return name in self.objects or name in self.game.past

    def view(self, object_id: str, **bound: Any) -> View:
        """How an object's own words are read."""
        return View(self[object_id].controller, object_id, **bound)

    def matches(self, term: Filter, candidate: str, view: View) -> Truth:
        """Whether an object or a player, by id or name, fits. Range of influence is not looked at."""
        if type(term) is AllOf:
            result: Truth = True
            for part in term.parts:
                if (truth := self.matches(part, candidate, view)) is not True:
                    if truth is False:
                        return False
                    result = both(result, truth)
            return result
        if (found := self.objects.get(candidate) or self.game.past.get(candidate)) is not None:
            if test := OBJECT_TESTS.get(type(term)):
                return test(self, term, found, view)
        elif player_test := PLAYER_TESTS.get(type(term)):
            return player_test(self, term, candidate, view)
        if type(term) is Not and found is None and not _about_players(term.part):
            return False
        return self._connective(term, view, lambda part: self.matches(part, candidate, view))

    def holds(self, condition: Condition | None, view: View) -> Truth:
        if condition is None:
            return True
        if test := CONDITIONS.get(type(condition)):
            return test(self, condition, view)
        return self._connective(condition, view, lambda part: self.holds(part, view))

    def amount(self, quantity: Quantity, view: View) -> Number:
        return quantity if isinstance(quantity, int) else AMOUNTS[type(quantity)](self, quantity, view)

    def select(self, term: Filter, view: View) -> dict[str, Truth]:
        """Every object and player in range that fits or may fit (801.10, 801.11). Don't change the result."""
        if isinstance(term, Ref):
            pointed = self.pointed_at(term, view)
            return {} if pointed is None else {pointed: True}
        if (named := self._named_by(term, view)) is not None:
            return self._passing(term, view, dict.fromkeys(named, True))
        if type(term) is AnyOf and any(type(part) in _POINTERS for part in term.parts):
            return {name: truth for part in term.parts for name, truth in self.select(part, view).items()}
        if (anyone := without_other(term)) is not term:
            # "Other creatures" is the same search for every source.
            others = dict(self.select(anyone, view))
            others.pop(view.source or "", None)
            return others
        fitting = self._fitting(term, view)
        if self.limits_range:
            return {name: truth for name, truth in fitting.items() if self.reaches(view, name)}
        return fitting

    def select_doers(self, term: Filter, asked: object, view: View) -> dict[str, Truth]:
        """Where what they have done is asked, the players who have left this turn count too (800.4i)."""
        fitting = self.select(term, view)
        all_are_in = len(self.game.table.playing) == len(self.game.players)
        if all_are_in or not (asked is Who.THAT or "deeds" in mentions(asked)):
            return fitting
        left = (name for name, player in self.game.players.items() if player.left == "this_turn")
        return fitting | self._passing(term, view, dict.fromkeys(left, True))

    def _named_by(self, term: Filter, view: View) -> Iterable[str] | None:
        """The only ones that can fit, where the term points at them. They may have left their zones."""
        if type(term) is These:
            return sorted(term.names, key=lambda name: (name in self.objects and self.objects[name].timestamp, name))
        if type(term) is Remembered:
            names = view.memory.get(term.key)
            return names if isinstance(names, tuple) else None
        if type(term) is TargetOf:
            aimed = (name for spell in self.select(term.spell, view) for name in self[spell].object.targets)
            return [name for name in aimed if self.is_object(name)]
        if type(term) is AllOf:
            pointers = (part for part in term.parts if type(part) in (These, Remembered, TargetOf))
            return next((named for part in pointers if (named := self._named_by(part, view)) is not None), None)
        return None

    def _fitting(self, term: Filter, view: View) -> dict[str, Truth]:
        features = mentions(term)
        key: Hashable = term
        if type(term) not in _SAME_FOR_ALL:
            is_bound = "defending" in features and not view.defending
            own = (view.source, view.memory, view.x) if is_bound or self.limits_range or "source" in features else None
            it = view.it if is_bound or "it" in features else None
            defending = view.defending if "defending" in features else None
            key = (term if _is_simple(term) else id(term), view.controller, view.that_player, defending, own, it)
        if (known := self._selections.get(key)) is None:
            known = self._selections[key] = (term, self._search(term, view))
            for feature in features:
                self._sensitive.setdefault(feature, []).append(key)
        return known[1]

    def _search(self, term: Filter, view: View) -> dict[str, Truth]:
        """In a large game, simple parts that many filters share are looked up, and only the rest is tried."""
        if _is_simple(term):
            return self._scan(term, view)
        everyone: dict[str, Truth] = dict.fromkeys(self.game.table.playing, True)
        if type(term) in (Who, PlayerOf):
            return self._passing(term, view, everyone)
        is_large = len(self.objects) > _FEW_OBJECTS
        if type(term) is AnyOf and is_large:
            union: dict[str, Truth] = {}
            for part in term.parts:
                union |= {
                    name: either(union.get(name, False), fits) for name, fits in self._fitting(part, view).items()
                }
            return union
        parts = term.parts if type(term) is AllOf and is_large else ()
        shared = sorted((self._fitting(part, view) for part in parts if _is_simple(part)), key=len)
        if not shared:
            return self._passing(term, view, dict.fromkeys(self.objects, True) | everyone)
        fitting = shared[0]
        for other in shared[1:]:
            fitting = _in_both(fitting, other)
        for part in parts:
            if type(part) is AnyOf and len(fitting) > _FEW_OBJECTS:
                fitting = _in_both(fitting, self._fitting(part, view))
            elif not _is_simple(part):
                fitting = self._passing(part, view, fitting)
        return fitting

    def _scan(self, term: Filter, view: View) -> dict[str, Truth]:
        objects = self.objects.items()
        if isinstance(term, Related):
            truths = {player: self.matches(term.other, player, view) for player in self.game.players}
            held = ((name, each.controller) for name, each in objects)
            return {
                name: truth for name, by in held if (truth := truths[by] if isinstance(by, str) else by) is not False
            }
        if isinstance(term, Has):
            word, of_each = term.word, map(attrgetter(term.aspect), self.objects.values())
            return {
                name: truth
                for name, words in zip(self.objects, of_each, strict=True)
                if (word in words.sure or words.doubts or words.open is not None)
                and (truth := words.has(word)) is not False
            }
        test = OBJECT_TESTS[type(term)]
        return {name: truth for name, each in objects if (truth := test(self, term, each, view)) is not False}

    def _passing(self, term: Filter, view: View, candidates: dict[str, Truth]) -> dict[str, Truth]:
        return {
            name: both(so_far, truth)
            for name, so_far in candidates.items()
            if (truth := self.matches(term, name, view)) is not False
        }

    def forget(self, feature: str) -> None:
        """Characteristics have changed, so what was selected by them is stale."""
        for key in self._sensitive.pop(feature, ()):
            self._selections.pop(key, None)

    def pointed_at(self, reference: Ref, view: View) -> str | None:
        if reference is Ref.SELF:
            return view.source
        if reference is Ref.HOST:
            host = self[view.source].object.attached_to if view.source else None
            return host if host and self.is_object(host) else None
        return view.it or view.source

    def reaches(self, view: View, candidate: str) -> bool:
        if not self.limits_range or isinstance(view.controller, Unknown) or self._is_exempt_from_range(view):
            return True
        found = self.objects.get(candidate) or self.game.past.get(candidate)
        if found is None:
            return self.game.table.reaches(view.controller, candidate)
        holder = found.object.controller if isinstance(found.controller, Unknown) else found.controller
        protector = found.object.protector
        return any(self.game.table.reaches(view.controller, player) for player in (holder, protector) if player)

    def _is_exempt_from_range(self, view: View) -> bool:
        """Planes and phenomena are, but in Grand Melee (801.18)."""
        types = self[view.source].types.sure if view.source else frozenset()
        return not types.isdisjoint(("plane", "phenomenon")) and self.game.variant != "grand_melee"

    def attached_to(self, host: str) -> list[str]:
        return self._links.get(("attached", host), [])

    def blockers_of(self, attacker: str) -> list[str]:
        return self._links.get(("blocking", attacker), [])

    @cached_property
    def _links(self) -> dict[tuple[str, str], list[str]]:
        links: dict[tuple[str, str], list[str]] = {}
        for object_id, found in self.game.objects.items():
            if found.attached_to:
                links.setdefault(("attached", found.attached_to), []).append(object_id)
            for attacker in dict.fromkeys(found.blocking):
                links.setdefault(("blocking", attacker), []).append(object_id)
        return links

    def label(self, name: str | None) -> str:
        return self[name].label if name and self.is_object(name) else name or ""

    def unstated(self, words: str, view: View) -> Unknown:
        if not view.source:
            return unknown(say("layers-unstated", words=words))
        return unknown(say("layers-unstated-for", words=words, card=self.label(view.source)))

    def chosen(self, view: View, kind: str) -> str | Unknown:
        """What of this kind was chosen for the spell or ability, or else for its source."""
        source = self[view.source].object if view.source else None
        kept = view.memory.get(f"chosen {kind}", source.memory.get(f"chosen {kind}") if source else None)
        choice = next(iter(kept), "") if isinstance(kept, tuple) else source.chosen if source else None
        if choice is None:
            return Unknown((say("layers-what-was-chosen-for", card=self.label(view.source), field="chosen"),))
        return choice

    def _connective(self, term: Filter, view: View, truth_of: Callable[[Filter], Truth]) -> Truth:
        match term:
            case AllOf(parts):
                return every(map(truth_of, parts))
            case AnyOf(parts):
                return some(map(truth_of, parts))
            case Not(part):
                return negated(truth_of(part))
            case Unstated(text):
                return self.unstated(text, view)
            case That(noun):
                return self.unstated(noun, view)
            case Doubt(why):
                return why
            case Ambiguous(text, parts):
                return _agreed(text, map(truth_of, parts))
        # A test for objects is false of a player, and the other way round.
        return False


def _in_both(one: dict[str, Truth], other: dict[str, Truth]) -> dict[str, Truth]:
    return {
        name: other[name] if truth is True else both(truth, other[name]) for name, truth in one.items() if name in other
    }


def _is_simple(term: Filter) -> bool:
    return type(term) in _SAME_FOR_ALL or (
        type(term) is Related and term.how == "controlled by" and type(term.other) is Who
    )


def _about_players(term: Filter) -> bool:
    if isinstance(term, AllOf | AnyOf):
        return any(map(_about_players, term.parts))
    return type(term) in PLAYER_TESTS or type(term) in (Unstated, Doubt, That)


def _agreed(text: str, truths: Iterable[Truth]) -> Truth:
    first, *others = truths
    if isinstance(first, Unknown) or all(other is first for other in others):
        return first
    return unknown(say("layers-two-readings", words=text))
