"""The state of a game, for legality and play alike. It never changes; events make new ones."""

from collections.abc import Callable, Iterator, Mapping
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Protocol, Self, TypeVar

from corpus.cards.records import CardMatch
from kb.game.happenings import Delayed, Event, Lasting
from kb.game.objects import GameObject
from kb.game.records import EMPTY, FrozenMap, Record
from kb.game.requests.base import Step
from kb.game.requests.game import Casual, Options, Player, StatedGame, Variant, Zone
from kb.game.table.table import Table
from ontology.messages import Name, Sayable, person

if TYPE_CHECKING:
    from kb.game.layers.characteristics import Characteristics

__all__ = ["CardSource", "Game", "GameObject"]

T = TypeVar("T")
_UNSET: Any = None
_SEATING = attrgetter("name", "left", "turn_marker", "waiting", "range")


class CardSource(Protocol):
    def find(self, name: str, /, *, suggest: bool = True) -> CardMatch: ...


class Game(Record):
    edition: str = ""
    variant: Variant = "two_player"
    casual: frozenset[Casual] = frozenset()
    # As stated: the table fills in the variant's defaults.
    options: Options = _UNSET
    # In seating order, those who have left included.
    players: Mapping[str, Player] = EMPTY
    # Oldest first, so the last in a library or on the stack is on top.
    objects: Mapping[str, GameObject] = EMPTY
    phased_out: Mapping[str, GameObject] = EMPTY
    # The last known information of each object that has left its zone (608.2h).
    past: Mapping[str, "Characteristics"] = EMPTY
    lasting: tuple[Lasting, ...] = ()
    active: str | None = None
    priority: str | None = None
    step: Step = "main"
    # The request itself, which tells a stated fact from an assumed one.
    stated: StatedGame = _UNSET
    cards: CardSource = _UNSET
    # What setting the scene took for granted, and the cards of its effects that the data lacks.
    assumed: tuple[Sayable, ...] = ()
    missing: tuple[Sayable, ...] = ()

    # The events of this turn, and of the last.
    log: tuple[Event, ...] = ()
    last_turn: tuple[Event, ...] | None = None
    # False: more may have happened earlier this turn than the log shows.
    history_known: bool = False
    # The newest timestamp.
    clock: int = 0
    turn: int = 1
    # The steps of this turn that are still to come.
    agenda: tuple[Step, ...] = ()
    # Abilities that have triggered, and wait to be put on the stack.
    waiting: tuple[GameObject, ...] = ()
    delayed: tuple[Delayed, ...] = ()
    # The source and the text of each ability that has triggered since the request.
    triggered: tuple[tuple[str, str], ...] = ()
    # Designations of a player, or with "" of the game: (Anna, monarch), ("", night).
    marks: frozenset[tuple[str, str]] = frozenset()
    # Who has won, lost or drawn.
    outcomes: FrozenMap[str, str] = EMPTY
    over: bool = False
    # Whatever else a rule must keep, under a name of its own. Values are hashable.
    notes: FrozenMap[str, Any] = EMPTY

    def but(self, **changes: Any) -> Self:
        new = object.__new__(type(self))
        new.__dict__.update(self.__dict__, **changes)
        kept = self.memo
        memo = {"earlier": kept.get("board") or kept.get("earlier")}
        if _set_table in kept and ("players" not in changes or _sit_alike(self.players, new.players)):
            memo[_set_table] = kept[_set_table]  # type: ignore[index]
        object.__setattr__(new, "memo", memo)
        return new

    def derived(self, compute: Callable[["Game"], T]) -> T:
        """What `compute` makes of this game, worked out once."""
        if compute not in self.memo:
            self.memo[compute] = compute(self)
        result: T = self.memo[compute]
        return result

    @property
    def table(self) -> Table:
        table: Table = self.memo.get(_set_table) or self.derived(_set_table)
        return table

    def in_zone(self, zone: Zone) -> Iterator[GameObject]:
        return iter([each for each in self.objects.values() if each.zone == zone])

    def known(self, object_id: str) -> GameObject | None:
        """An object as it is, or as it last was."""
        found = self.objects.get(object_id)
        return found or (self.past[object_id].object if object_id in self.past else None)

    def label(self, player_or_object: str) -> Name:
        found = self.known(player_or_object)
        return found.label if found else person(player_or_object)

    def with_objects(self, *changed: GameObject) -> Self:
        return self.but(objects={**self.objects, **{each.id: each for each in changed}})


def new_game(table: Table, **fields: Any) -> Game:
    game = Game.of(variant=table.variant, casual=table.casual, options=table.options, players=table.players, **fields)
    object.__setattr__(game, "memo", {_set_table: table})
    return game


def _set_table(game: Game) -> Table:
    return Table(game.variant, game.casual, game.options, game.players, game.edition)


def _sit_alike(before: Mapping[str, Player], after: Mapping[str, Player]) -> bool:
    return list(map(_SEATING, before.values())) == list(map(_SEATING, after.values()))
