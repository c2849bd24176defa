"""From a request to a game: cards looked up, defaults filled in, and what the stated facts imply worked out."""

from collections import Counter

from kb.game.consistency import check_consistency
from kb.game.designations import with_stated_designations
from kb.game.layers.implied import with_implied_effects
from kb.game.layers.resolved import with_stated_effects
from kb.game.objects import GameObject
from kb.game.prelude import STEPS, with_earlier_events
from kb.game.records import FrozenMap
from kb.game.requests.base import Event, Question, Step
from kb.game.requests.game import Casual, StatedGame, StatedObject, Variant, numbered
from kb.game.requests.stories import PlayRequest
from kb.game.state import CardSource, Game, new_game
from kb.game.stated_cards import card_of, misspelt_types
from kb.game.stated_copies import with_stated_copies
from kb.game.stated_counters import StatedCounters
from kb.game.table.contradictions import check_table
from kb.game.table.table import Table
from ontology.messages import in_english


class Opening(Question):
    """What a story's first step shows of a game that doesn't say whose turn, or which step, it is."""

    player: str | None = None
    step: Step | None = None

    @classmethod
    def of(cls, request: PlayRequest) -> "Opening":
        first = next(iter(request.steps), None)
        if first is None or first.turn not in (None, 1):
            return cls()
        step = first.step if first.step and STEPS.index(first.step) < STEPS.index("main") else None
        is_a_defence = first.in_response or first.natural_step() == "declare_blockers"
        on_the_stack = (each.controller for each in request.game.objects.values() if each.zone == "stack")
        return cls(
            player=next(on_the_stack, None) if is_a_defence else first.actor(), step=step or first.natural_step()
        )

    def actor(self) -> str | None:
        return self.player

    def natural_step(self) -> Step | None:
        return self.step


def build_game(stated: StatedGame, question: Question, cards: CardSource, edition: str, *, story: bool = False) -> Game:
    """The stated game at the question's natural moment. Raises BadInputError where it contradicts itself.

    In a `story`, nothing has happened earlier in the turn but what the request shows.
    """
    check_consistency(stated, question, "event" if isinstance(question, Event) else "action")
    casual = frozenset(stated.casual) | (frozenset[Casual]({"commander"}) if "brawl" in stated.casual else frozenset())
    variant = stated.variant or _default_variant(stated)
    listed: list[GameObject] = []
    for name, found in stated.objects.items():
        listed += _look_up(name, found, cards, len(listed))
    counters = StatedCounters(listed)
    players = {player.name: counters.on_player(player, seat) for seat, player in enumerate(stated.players)}
    objects = {each.id: counters.on_object(each) for each in listed}
    table = Table(variant, casual, stated.options, players, edition)
    check_table(table, stated, question)
    active = stated.active or _natural_active(stated, question, table)
    game = new_game(
        table,
        edition=edition,
        objects=with_stated_copies(objects, cards),
        missing=(
            *counters.unread,
            *(need for each in stated.objects.values() if each.type_line for need in misspelt_types(each)),
        ),
        clock=len(objects),
        active=active,
        priority=stated.priority or _natural_priority(question, active, table),
        step=stated.step or question.natural_step() or _step_of_combat(stated) or "main",
        stated=stated,
        cards=cards,
        history_known=story or stated.step == "untap",
        last_turn=() if stated.first_turn else None,
    )
    return with_implied_effects(with_stated_effects(with_earlier_events(with_stated_designations(game))))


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


def _look_up(object_id: str, stated: StatedObject, cards: CardSource, timestamp: int) -> list[GameObject]:
    """Alike cards in a library stay one pile. Elsewhere each gets an id of its own: `elf`, `elf (2)`."""
    match = card_of(stated, cards)
    owner = stated.owner or stated.controller
    fields = {name: getattr(stated, name) for name in stated.model_fields_set}
    if "counters" in fields:
        counters: Counter[str] = Counter()
        for kind, count in stated.counters.items():
            counters[kind.lower().replace("\N{MINUS SIGN}", "-")] += count
        fields["counters"] = FrozenMap(counters)
    if stated.gains:
        fields["gains"] = tuple(in_english(each.strip()) or each for each in stated.gains)
    if "designations" in fields:
        fields["marks"] = frozenset(fields.pop("designations"))
    fields.update(id=object_id, owner=owner, default_controller=stated.default_controller or owner, match=match)
    found = GameObject.of(**fields, timestamp=timestamp)
    if stated.count == 1 or stated.zone == "library":
        return [found]
    return [
        found.but(id=numbered(object_id, place + 1), count=1, timestamp=timestamp + place)
        for place in range(stated.count)
    ]
