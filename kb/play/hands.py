"""A player's maximum hand size, and drawing cards."""

import re
from collections.abc import Sequence

from kb.game.layers import Unknown, board_of
from kb.game.state import Game
from kb.game.table.totals import starting_hand_size
from kb.game.table.wording import cards_counted
from kb.oracle.abilities import Topic, Unread
from kb.oracle.effects.players import MaximumHand
from kb.play.card_text import must_be_read
from kb.play.course import Course
from kb.rulings.findings import Findings, assumed, holds
from kb.rulings.registry import predicate
from kb.rulings.words import Words

_UNKNOWN_MAXIMUM = Unknown((Words("The maximum hand size.", "Максимальный размер руки."),))


def maximum_hand_size(game: Game, player: str) -> int | Unknown | None:
    """None where there is no maximum. Effects apply in timestamp order (613.11)."""
    board = board_of(game)
    size: int | None = starting_hand_size(game, player).value
    if size is None or any(re.search("hand size", force.text) for force in board.in_force(Unread)):
        return _UNKNOWN_MAXIMUM
    if any(each.match.card is None for each in game.in_zone("battlefield")):
        return _UNKNOWN_MAXIMUM
    for force, truth in sorted(board.affecting(MaximumHand, player), key=lambda pair: pair[0].timestamp):
        how, cards = force.effect.how, board.amount(force.effect.cards, force.about(board, player))
        if isinstance(truth, Unknown):
            return truth
        if isinstance(cards, Unknown):
            return cards
        if how in ("none", "is"):
            size = cards if how == "is" else None
        elif size is not None:
            size += cards if how == "increased" else -cards
    return size and max(0, size)


@predicate("902.5b")
def vanguard_sets_the_maximum_hand(game: Game, player: str) -> Findings:
    size = starting_hand_size(game, player).value
    if "vanguard" in game.casual and size is not None:
        cards = cards_counted(size)
        yield holds(
            Words(
                f"The vanguard of {player} makes the maximum hand size {cards.en}.",
                f"С картой авангарда максимальный размер руки игрока {player} — {cards.ru}.",
            )
        )


@predicate("121.1")
def player_draws(course: Course, player: str, count: int) -> Findings:
    yield from must_be_read(course, Topic.HAND)
    held = course.game.players[player].cards_in_hand
    course.change_players([player], cards_in_hand=None if held is None else held + count)
    course.cards_drawn[player] = course.cards_drawn.get(player, 0) + count
    cards = cards_counted(count)
    yield holds(Words(f"{player} draws {cards.en}.", f"Игрок {player} берёт из библиотеки карты: {count}."))
    yield assumed(
        Words(
            f"The library of {player} has enough cards, and none of those listed is drawn.",
            f"В библиотеке игрока {player} хватает карт, и ни одна из перечисленных не берётся.",
        )
    )


@predicate("504.1", "805.4b")
def active_players_draw(course: Course, players: Sequence[str]) -> Findings:
    yield from must_be_read(course, Topic.TURNS)
    if course.game.table.shared_team_turns:
        yield holds(Words("Each player of the team draws.", "Карту берёт каждый игрок команды."), rule="805.4b")
    else:
        yield holds(Words("The active player draws.", "Активный игрок берёт карту."))
    for player in players:
        yield from player_draws(course, player, 1)
