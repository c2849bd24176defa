"""A game as the predicates see it: cards looked up, defaults filled in. It never changes; events make new ones."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

from pydantic import InstanceOf

from corpus.cards.records import Card, CardMatch, Face
from kb.game.consistency import check_consistency
from kb.game.naming import name_of
from kb.game.requests.base import Event, Question, Step
from kb.game.requests.game import Casual, Options, Player, StatedEffect, StatedGame, StatedObject, Variant, Zone
from kb.game.table.contradictions import check_table
from kb.game.table.table import Table
from ontology.messages import Name, person

T = TypeVar("T")


class CardSource(Protocol):
    def find(self, name: str, /) -> CardMatch: ...


class GameObject(StatedObject):
    id: str
    owner: str
    default_controller: str
    # For an object given by its characteristics, a nameless card that has them.
    match: InstanceOf[CardMatch]
    # A spell that has moved to the stack but isn't cast yet (601.2a).
    proposed: bool = False

    @property
    def face(self) -> Face | None:
        """The face that the request named; None where the data lacks the card."""
        return self.match.card.faces[self.match.face] if self.match.card else None

    @property
    def label(self) -> Name:
        """What to call it in a ruling."""
        return name_of(self.id, self, self.match)


@dataclass(frozen=True, slots=True)
class Game:
    edition: str
    variant: Variant
    casual: frozenset[Casual]
    # As stated: the table fills in the variant's defaults.
    options: Options
    # In seating order, those who have left included.
    players: Mapping[str, Player]
    objects: Mapping[str, GameObject]
    effects: tuple[StatedEffect, ...]
    active: str | None
    priority: str | None
    step: Step
    # The request itself, which tells a stated fact from an assumed one.
    stated: StatedGame
    cards: CardSource
    _derived: dict[Callable[..., Any], Any] = field(init=False, default_factory=dict, repr=False, compare=False)

    def derived(self, compute: Callable[["Game"], T]) -> T:
        """What `compute` makes of this game, worked out once."""
        if compute not in self._derived:
            self._derived[compute] = compute(self)
        result: T = self._derived[compute]
        return result

    @property
    def table(self) -> Table:
        return self.derived(_set_table)

    def in_zone(self, zone: Zone) -> Iterator[GameObject]:
        return (each for each in self.objects.values() if each.zone == zone)

    def label(self, player_or_object: str) -> Name:
        found = self.objects.get(player_or_object)
        return found.label if found else person(player_or_object)


def build_game(stated: StatedGame, question: Question, cards: CardSource, edition: str) -> Game:
    """The stated game at the question's natural moment. Raises BadInputError where it contradicts itself."""
    check_consistency(stated, question, "event" if isinstance(question, Event) else "action")
    casual = frozenset(stated.casual) | (frozenset[Casual]({"commander"}) if "brawl" in stated.casual else frozenset())
    variant = stated.variant or _default_variant(stated)
    table = Table(variant, casual, stated.options, {player.name: player for player in stated.players}, edition)
    check_table(table, stated, question)
    active = stated.active or _natural_active(stated, question, table)
    game = Game(
        edition=edition,
        variant=variant,
        casual=casual,
        options=stated.options,
        players=table.players,
        objects={name: _look_up(name, each, cards) for name, each in stated.objects.items()},
        effects=stated.effects,
        active=active,
        priority=stated.priority or _natural_priority(question, active, table),
        step=stated.step or question.natural_step() or _step_of_combat(stated) or "main",
        stated=stated,
        cards=cards,
    )
    game._derived[_set_table] = table
    return game


def _set_table(game: Game) -> Table:
    return Table(game.variant, game.casual, game.options, game.players, game.edition)


def _default_variant(stated: StatedGame) -> Variant:
    if "archenemy" in stated.casual:
        is_rumble = all(player.role == "archenemy" and player.team is None for player in stated.players)
        return "free_for_all" if is_rumble else "team_vs_team"
    return "two_player" if len(stated.players) == 2 else "free_for_all"


def _natural_active(stated: StatedGame, question: Question, table: Table) -> str | None:
    attacker = next((each.controller for each in stated.objects.values() if each.attacking), None)
    natural = attacker or question.actor()
    if natural and natural not in table.seats:
        natural = None
    if table.markers:
        # The turn that concerns a player without a marker is the nearest one.
        holders = sorted(table.markers, key=table.markers.__getitem__)
        return min(holders, key=lambda holder: table.starting_seats.distance(natural or holders[0], holder))
    if natural:
        return natural
    return table.first_still_in(table.starting_player())


def _natural_priority(question: Question, active: str | None, table: Table) -> str | None:
    holder = question.actor() or active
    return holder and table.first_still_in(holder)


def _step_of_combat(stated: StatedGame) -> Step | None:
    if any(each.blocking for each in stated.objects.values()):
        return "declare_blockers"
    return "declare_attackers" if any(each.attacking for each in stated.objects.values()) else None


def _look_up(object_id: str, stated: StatedObject, cards: CardSource) -> GameObject:
    if stated.card is not None:
        match = cards.find(stated.card)
    else:
        face = Face(
            "", stated.type_line or "", stated.mana_cost or "", stated.text or "", stated.power, stated.toughness
        )
        match = CardMatch(Card("", (face,)))
    owner = stated.owner or stated.controller
    fields = {name: getattr(stated, name) for name in stated.model_fields_set}
    fields.update(id=object_id, owner=owner, default_controller=stated.default_controller or owner, match=match)
    return GameObject.model_validate(fields)
