"""The game with every continuous effect applied."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from operator import attrgetter, is_
from typing import Any, NamedTuple, TypeVar, cast

# Importing these fills in the tables of `evaluation`.
import kb.game.layers.object_tests
import kb.game.layers.watching  # noqa: F401
from corpus.cards.records import CardMatch
from kb.game.layers.changing import apply_to_one
from kb.game.layers.characteristics import Characteristics, Held
from kb.game.layers.evaluation import Situation, View
from kb.game.layers.in_force import InForce, clauses_of, with_statics, works_in_its_zone
from kb.game.layers.layering import Layering
from kb.game.layers.locking import view_of
from kb.game.layers.printed import printed
from kb.game.layers.truth import Truth, Unknown, some
from kb.game.objects import OURS
from kb.game.state import Game, GameObject
from kb.oracle.abilities import Effect, Keyword, SpellText, Topic, Triggered, Unread, parts_of, static_clauses
from kb.oracle.changes import BecomeCopy, Change, ChangeColors, ChangeTypes, GainAbilities, LoseAbilities, SetSize
from kb.oracle.events import EventPattern, Kind
from kb.oracle.terms import Ref, These, about_players
from kb.rulings.registry import procedure
from ontology.values import replace

__all__ = ["Board", "InForce", "Watcher", "board_of"]

_STATUS = frozenset({"damage", "tapped", "attacking", "blocking", "blocked", "loyalty_used"})
_PLANAR = frozenset({"plane", "phenomenon"})
_WHEN = attrgetter("ability.when")
_NO_EVENT = EventPattern(Kind.ANY)
E = TypeVar("E", bound=Effect)


class Watcher(NamedTuple):
    """A triggered ability, in a zone where it works."""

    found: Characteristics
    held: Held
    ability: Triggered


def board_of(game: Game) -> "Board":
    board: Board | None = game.memo.get("board")
    if board is None:
        earlier: Board | None = game.memo.pop("earlier", None)
        board = game.memo["board"] = earlier.moved_to(game) if earlier and earlier.holds_for(game) else Board(game)
    return board


class Board(Situation):
    """`board[id]` is an object's characteristics; `matches`, `holds` and `amount` evaluate terms."""

    # It was taken over from an earlier state of the game, and not worked out anew.
    is_moved = False

    def __init__(self, game: Game) -> None:
        objects = (*_vanguards(game), *(copy_effects_apply_first(game) or game.objects.values()))
        super().__init__(game, {found.id: printed(found) for found in objects})
        self._general: dict[type, list[InForce[Any]]] = {}
        self._particular: dict[type, dict[str | None, list[InForce[Any]]]] = {}
        self._is_steady = True
        for found in self.objects.values():
            if found.object.exceptions or not _PLANAR.isdisjoint(found.types.sure) or any(map(_WHEN, found.abilities)):
                self._prepare(found)
        resolved = [
            InForce(
                *(each.clause.effect, each.clause.subject, each.clause.condition, view_of(each), each.sure),
                *(each.label, each.text, each.timestamp, None, each),
            )
            for each in game.lasting
        ]
        own = self._static_clauses()
        # An unread sentence may change types or colours, which happens before its ability can be lost.
        early = [each for each in own if type(each.effect) is Unread and Topic.CHARACTERISTICS in each.effect.topics]
        changes = [each for each in resolved if isinstance(each.effect, Change) and type(each.effect) is not BecomeCopy]
        changes += [each for each in own if isinstance(each.effect, Change)]
        layering = Layering(self, cast(list[InForce[Change]], changes))
        layering.layers_apply_in_order()
        self.disorder, self._looks_at_status = layering.disorder, layering.looks_at_status
        self._is_steady = self._is_steady and layering.is_steady
        for force in (*(self._static_clauses() if layering.pending else own), *resolved, *early):
            self.enlist(force)

    def _static_clauses(self) -> list[InForce[Effect]]:
        return [force for found in with_statics(self.objects.values()) for force in clauses_of(found, found.abilities)]

    def holds_for(self, game: Game) -> bool:
        """Whether the layers would come out the same in that game."""
        own = self.game
        if not (self._is_steady and game.lasting is own.lasting and game.table is own.table):
            return False
        return game.objects is own.objects or (
            not self._looks_at_status and _differ_in_status(own.objects, game.objects)
        )

    def moved_to(self, game: Game) -> "Board":
        board = object.__new__(Board)
        vars(board).update(vars(self))
        board.is_moved = True
        board.game, board.assumptions, board._selections, board._sensitive = game, {}, {}, {}
        if game.objects is not self.game.objects:
            board._renew_status(self.game)
        return board

    def _renew_status(self, earlier: Game) -> None:
        self.objects = dict(self.objects)
        for old, new in zip(earlier.objects.values(), self.game.objects.values(), strict=True):
            if old is not new:
                found = self.objects[new.id] = self.objects[new.id].copied()
                found.object = found.object.but(**{name: vars(new)[name] for name in _STATUS & vars(new).keys()})
        for name in ("watchers", "watching", "in_combat", "_links"):
            vars(self).pop(name, None)

    @cached_property
    def watchers(self) -> list[Watcher]:
        return [
            Watcher(found, held, part)
            for found in self.objects.values()
            for held in found.abilities
            for part in parts_of(held.ability)
            if isinstance(part, Triggered) and works_in_its_zone(part.trigger, found)
        ]

    @cached_property
    def watching(self) -> dict[Kind | None, list[tuple[Watcher, EventPattern]]]:
        """By the kind of event; state triggers are under None."""
        found: dict[Kind | None, list[tuple[Watcher, EventPattern]]] = {}
        for watcher in self.watchers:
            for pattern in watcher.ability.trigger.when or (_NO_EVENT,):
                found.setdefault(None if pattern is _NO_EVENT else pattern.kind, []).append((watcher, pattern))
        return found

    @cached_property
    def borrowed(self) -> bool:
        held = [found.object for found in self.objects.values() if found.controller != found.object.controller]
        return any(each.zone == "battlefield" for each in held)

    @cached_property
    def in_combat(self) -> list[str]:
        return [name for name, found in self.objects.items() if found.object.attacking or found.object.blocking]

    @cached_property
    def is_all_read(self) -> bool:
        """No unread sentence or unknown card is anywhere that it could matter."""
        if self.any_of(Unread) or self.disorder is not None or self.game.missing:
            return False
        for found in self.objects.values():
            stated = found.object
            if found.other_abilities is not None or stated.gains:
                return False
            if stated.text and stated.zone != "battlefield" and stated.program is None:
                return False
            for held in found.abilities:
                if type(held.ability) is SpellText and held.ability.rules:
                    return False
        return True

    def enlist(self, force: InForce[Effect]) -> None:
        kind = type(force.effect)
        if force.subject is Ref.SELF or force.subject is Ref.HOST:
            subject = self.pointed_at(force.subject, force.view)
            self._particular.setdefault(kind, {}).setdefault(subject, []).append(force)
        elif type(force.subject) is These and len(force.subject.names) == 1 and kind is not GainAbilities:
            self._particular.setdefault(kind, {}).setdefault(next(iter(force.subject.names)), []).append(force)
        else:
            self._general.setdefault(kind, []).append(force)

    def in_force(self, kind: type[E]) -> list[InForce[E]]:
        """Every clause with an effect of exactly this class. Ask each `.holds(board)` or `.applies_to(board, id)`."""
        forces = [*self._general.get(kind, ())]
        for own in self._particular[kind].values() if kind in self._particular else ():
            forces += own
        return forces

    def affecting(self, kind: type[E], name: str, **bound: Any) -> list[tuple[InForce[E], Truth]]:
        """The effects of this class that apply, or may apply, to an object or a player."""
        if kind not in self._general and kind not in self._particular:
            return []
        truths = ((force, force.applies_to(self, name, **bound)) for force in self.concerning(kind, name))
        return [(force, truth) for force, truth in truths if truth is not False]

    def concerning(self, kind: type[E], name: str) -> tuple[InForce[E], ...]:
        """The effects of this class that aren't plainly about some other object."""
        return (*self._particular.get(kind, {}).get(name, ()), *self._general.get(kind, ()))

    def with_keyword(self, keyword: str) -> set[str]:
        """The objects that have it, may have it, or have lost it."""
        return self._holders.get(keyword) or self._holders[""]

    @cached_property
    def _holders(self) -> dict[str, set[str]]:
        unknown_cards = {name for name, found in self.objects.items() if found.other_abilities is not None}
        holders = {"": unknown_cards}
        for name, found in self.objects.items():
            for held in (*found.abilities, *found.lost):
                if isinstance(held.ability, Keyword):
                    if held.ability.name not in holders:
                        holders[held.ability.name] = set(unknown_cards)
                    holders[held.ability.name].add(name)
        return holders

    def any_of(self, *kinds: type[Effect]) -> bool:
        return not (self._general.keys().isdisjoint(kinds) and self._particular.keys().isdisjoint(kinds))

    def keywords(self, name: str, keyword: str) -> Iterator[tuple[Keyword, Truth, View]]:
        """Each instance of a keyword on an object or a player, with the view in which to read its `quality`."""
        if self.is_object(name):
            for ability, held in self[name].keywords(keyword):
                yield ability, held.sure, self._view_of_quality(name, held)
            return
        for force in self._general.get(GainAbilities, ()):
            if force.subject is None or not (
                about_players(force.subject) or name in getattr(force.subject, "names", ())
            ):
                continue
            for granted in force.effect.abilities:
                if isinstance(granted, Keyword) and granted.name == keyword:
                    truth = self._kept_by_player(force, name, keyword)
                    if truth is not False:
                        yield granted, truth, View(name, force.view.source, memory=force.view.memory)

    def has(self, name: str, keyword: str) -> Truth:
        """Whether an object or a player has a keyword."""
        if self.is_object(name):
            return self[name].has(keyword)
        return some(truth for _, truth, _ in self.keywords(name, keyword))

    def _kept_by_player(self, granting: InForce[GainAbilities], player: str, keyword: str) -> Truth:
        truth = granting.applies_to(self, player)
        for force, lost in self.affecting(LoseAbilities, player) if truth is not False else ():
            newer = force.timestamp > granting.timestamp or force.effect.for_good
            if newer and any(keyword.startswith(test.name) for test in force.effect.keywords):
                return lost if isinstance(lost, Unknown) else False
        return truth

    def _view_of_quality(self, name: str, held: Held) -> View:
        """The holder's controller is "you", but "the chosen color" was chosen for the object that grants it."""
        return View(self[name].controller, held.grantor or name, memory=held.memory)

    def _prepare(self, found: Characteristics) -> None:
        if found.types.sure & _PLANAR and self.game.active and self.game.variant != "grand_melee":
            # The planar controller is the active player or team's primary, or else the next still in (901.6).
            found.controller = next(iter(self.game.table.turn_order(self.game.active)), self.game.active)
            self._is_steady = False
        for change in found.object.exceptions if not found.object.face_down else ():
            self.exception_is_as_good_as_printed(found, change)
        if any(map(_WHEN, found.abilities)):
            self.abilities_come_with_its_level(found)

    @procedure("711.2a", "711.2b", "107.8a", "107.8b", "721.2a")
    def abilities_come_with_its_level(self, found: Characteristics) -> None:
        view, self._is_steady = self.view(found.object.id), False
        truths = ((held, self.holds(held.ability.when, view)) for held in found.abilities)
        found.abilities = tuple(replace(held, sure=truth) for held, truth in truths if truth is not False)

    @procedure("707.9a", "707.9b", "707.9d")
    def exception_is_as_good_as_printed(self, found: Characteristics, change: Change) -> None:
        """An exception to a copy is as good as printed (707.9)."""
        if isinstance(change, GainAbilities):
            found.abilities += tuple(map(Held, change.abilities))
            return
        if isinstance(change, SetSize | ChangeColors) or (isinstance(change, ChangeTypes) and change.replaces):
            found.abilities = tuple(held for held in found.abilities if not _defines(held, type(change)))
        apply_to_one(self, InForce(change, None, None, self.view(found.object.id), True, "", "", 0), found, True)
        found.causes = ()


def _differ_in_status(before: Mapping[str, GameObject], after: Mapping[str, GameObject]) -> bool:
    """And in nothing else."""
    if len(before) != len(after):
        return False
    for old, new in zip(before.values(), after.values(), strict=True):
        if old is not new:
            names = vars(new).keys() - _STATUS
            if not all(map(is_, map(vars(old).get, names), map(vars(new).get, names))):
                return False
    return True


def _defines(held: Held, kind: type) -> bool:
    """707.9d."""
    return any(
        type(each.effect) is kind and each.zones and each.subject is Ref.SELF for each in static_clauses(held.ability)
    )


@procedure("613.1a", "613.2a", "707.4")
def copy_effects_apply_first(game: Game) -> Iterable[GameObject]:
    """Layer 1 (613.2a)."""
    if not game.lasting:
        return game.objects.values()
    copies = {
        name: each.clause.effect
        for each in game.lasting
        if isinstance(each.clause.effect, BecomeCopy) and each.clause.effect.values is not None
        for name in getattr(each.clause.subject, "names", ())
    }
    if not copies:
        return game.objects.values()
    return [
        each.but(
            match=it_stays_flipped(each, copies[name]) or copies[name].values,
            exceptions=copies[name].exceptions,
            own=each.own or each.match,
        )
        if name in copies
        else each
        for name, each in game.objects.items()
    ]


@procedure("110.5c", "707.3")
def it_stays_flipped(found: GameObject, effect: BecomeCopy) -> CardMatch | None:
    """So it copies the flipped half of a flip card."""
    own, copied = found.own or found.match, effect.values and effect.values.card
    is_flipped = own.card is not None and own.card.layout == "flip" and own.face
    return CardMatch(copied, 1) if is_flipped and copied and copied.layout == "flip" and copied.complete else None


def _vanguards(game: Game) -> Iterator[GameObject]:
    for name, player in game.players.items() if "vanguard" in game.casual else ():
        if player.vanguard and not player.left:
            holder = {"controller": name, "owner": name, "default_controller": name}
            match = game.cards.find(player.vanguard)
            yield GameObject.of(
                id=f"{OURS}{name}", card=player.vanguard, zone="command", match=match, timestamp=-1, **holder
            )
