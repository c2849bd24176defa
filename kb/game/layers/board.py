"""The game with every continuous effect applied."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, TypeVar, cast

# Importing these fills in the tables of `evaluation`.
import kb.game.layers.object_tests  # noqa: F401
from kb.game.layers.characteristics import Characteristics, Held
from kb.game.layers.evaluation import Situation, View
from kb.game.layers.implied import has_resolved, implied_effects
from kb.game.layers.in_force import InForce, clauses_of
from kb.game.layers.layering import Layering
from kb.game.layers.printed import printed
from kb.game.layers.resolved import CREWING, stated_effects
from kb.game.layers.truth import Truth, Unknown, some
from kb.game.state import Game, GameObject
from kb.oracle.abilities import Effect, Keyword, Topic, Unread
from kb.oracle.changes import Change, GainAbilities, LoseAbilities
from kb.oracle.terms import Ref, about_players

__all__ = ["Board", "InForce", "board_of"]

E = TypeVar("E", bound=Effect)


def board_of(game: Game) -> "Board":
    return game.derived(_work_out)


def _work_out(game: Game) -> "Board":
    """Which triggers the game implies depends on characteristics, so their effects may need a second pass."""
    board = Board(game, [])
    implied = list(implied_effects(board))
    changes = [cast(InForce[Change], force) for force in implied if isinstance(force.effect, Change)]
    if changes and not board.layering.append(changes):
        board = Board(game, implied)
    else:
        for force in implied:
            board.enlist(force)
    board.assumptions.update((has_resolved(force), None) for force in implied if force.sure is True)
    return board


class Board(Situation):
    """`board[id]` is an object's characteristics; `matches`, `holds` and `amount` evaluate terms."""

    def __init__(self, game: Game, implied: list[InForce[Effect]]) -> None:
        objects = (*_vanguards(game), *game.objects.values())
        super().__init__(game, {found.id: printed(found, place) for place, found in enumerate(objects)})
        self._general: dict[type, list[InForce[Any]]] = {}
        self._particular: dict[type, dict[str | None, list[InForce[Any]]]] = {}
        for found in self.objects.values():
            self._prepare(found)
        self.missing_effects, stated = stated_effects(self)
        resolved = [*_crewed(self), *stated, *implied]
        # An unread sentence may change types or colours, which happens before its ability can be lost.
        early = [
            force
            for found in self.objects.values()
            for held in found.abilities
            for force in clauses_of(found, held)
            if isinstance(force.effect, Unread) and Topic.CHARACTERISTICS in force.effect.topics
        ]
        self.layering = Layering(
            self, [cast(InForce[Change], each) for each in resolved if isinstance(each.effect, Change)]
        )
        self.layering.run()
        self.disorder = self.layering.disorder
        for found in self.objects.values():
            for held in found.abilities:
                for force in clauses_of(found, held):
                    self.enlist(force)
        for force in (*resolved, *early):
            self.enlist(force)

    def enlist(self, force: InForce[Effect]) -> None:
        kind = type(force.effect)
        if force.subject is Ref.SELF or force.subject is Ref.HOST:
            subject = self.pointed_at(force.subject, force.view)
            self._particular.setdefault(kind, {}).setdefault(subject, []).append(force)
        else:
            self._general.setdefault(kind, []).append(force)

    def in_force(self, kind: type[E]) -> list[InForce[E]]:
        """Every clause with an effect of exactly this class. Ask each `.holds(board)` or `.applies_to(board, id)`."""
        particular = self._particular.get(kind, {}).values()
        return [*self._general.get(kind, ()), *(force for forces in particular for force in forces)]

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
        return any(kind in self._general or kind in self._particular for kind in kinds)

    def keywords(self, name: str, keyword: str) -> Iterator[tuple[Keyword, Truth, View]]:
        """Each instance of a keyword on an object or a player, with the view in which to read its `quality`."""
        if name in self.objects:
            for ability, held in self.objects[name].keywords(keyword):
                yield ability, held.sure, self._view_of_quality(name, held)
            return
        for force in self._general.get(GainAbilities, ()):
            if force.subject is None or not about_players(force.subject):
                continue
            for granted in force.effect.abilities:
                if isinstance(granted, Keyword) and granted.name == keyword:
                    truth = self._kept_by_player(force, name, keyword)
                    if truth is not False:
                        yield granted, truth, View(name, force.view.source)

    def has(self, name: str, keyword: str) -> Truth:
        """Whether an object or a player has a keyword."""
        if name in self.objects:
            return self.objects[name].has(keyword)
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
        return View(self.objects[name].controller, held.grantor or name)

    def _prepare(self, found: Characteristics) -> None:
        if found.types.sure & {"plane", "phenomenon"} and self.game.active and self.game.variant != "grand_melee":
            # The planar controller is normally the active player (901.6).
            found.controller = self.game.active
        if any(held.ability.when for held in found.abilities):
            view = self.view(found.object.id)
            truths = ((held, self.holds(held.ability.when, view)) for held in found.abilities)
            found.abilities = tuple(held._replace(sure=truth) for held, truth in truths if truth is not False)


def _crewed(situation: Situation) -> Iterator[InForce[Effect]]:
    """A Vehicle that is in combat has been crewed."""
    for name, found in situation.objects.items():
        if (found.object.attacking or found.object.blocking) and found.has("crew") is True:
            yield InForce(CREWING, Ref.SELF, None, situation.view(name), True, found.label, "Crew", found.timestamp)


def _vanguards(game: Game) -> Iterator[GameObject]:
    for name, player in game.players.items() if "vanguard" in game.casual else ():
        if player.vanguard and not player.left:
            holder = {"controller": name, "owner": name, "default_controller": name}
            match = game.cards.find(player.vanguard)
            yield GameObject.model_validate(
                {"id": f"\0{name}", "card": player.vanguard, "zone": "command", "match": match, **holder}
            )
