"""Whose turn it is, and who holds priority, where teams share turns or several players take them at once."""

from kb.game.state import Game
from kb.game.table.table import PLAYERS_PER_MARKER
from kb.rulings.findings import Findings, supports, undecided
from kb.rulings.registry import predicate
from kb.rulings.words import Words, listed


def active_players(game: Game) -> tuple[str, ...]:
    """The active player, the active team, or each holder of a turn marker. Empty once they have left."""
    table = game.table
    if table.markers:
        return tuple(name for name in table.markers if not (table.has_left(name) or table.players[name].waiting))
    return table.side(game.active) if game.active else ()


def is_active(game: Game, player: str) -> bool:
    return player in active_players(game)


def has_priority(game: Game, player: str) -> bool:
    return game.priority is not None and player in game.table.side(game.priority)


def apnap_order(game: Game) -> tuple[str, ...]:
    """Teammates who share a turn may act in any order: here they come as they sit."""
    return game.table.turn_order(game.active) if game.active else game.table.playing


def natural_turn(game: Game) -> list[Words]:
    """The assumption about whose turn it is, where the request doesn't say."""
    if game.stated.active or game.table.markers or not game.active:
        return []
    return [Words(f"It is the turn of {game.active}.", f"Сейчас ход игрока {game.active}.")]


@predicate("810.2", "904.2", "805.1")
def turns_are_shared(game: Game) -> Findings:
    if not game.table.shared_team_turns:
        return
    if game.variant == "two_headed_giant":
        yield supports(
            Words("Two-Headed Giant is played with shared team turns.", "В Двухголовом гиганте ходы команды общие.")
        )
    elif game.table.archenemies:
        yield supports(
            Words("Archenemy is played with shared team turns.", "В варианте «Заклятый враг» ходы команды общие."),
            rule="904.2",
        )
    else:
        yield supports(
            Words("This game uses shared team turns.", "В этой партии действует опция общих ходов команды."),
            rule="805.1",
        )


@predicate("805.4", "805.4a", "807.4")
def whose_turn_it_is(game: Game, player: str) -> Findings:
    """Why this player is active or not, where a variant has a say in it."""
    table = game.table
    if table.markers:
        if table.players[player].waiting:
            because = Words(
                f"{player} holds a turn marker, but hasn't begun the turn.",
                f"У игрока {player} есть маркер хода, но сам ход ещё не начался.",
            )
        elif player in table.markers:
            because = Words(f"{player} holds a turn marker.", f"У игрока {player} есть маркер хода.")
        else:
            because = Words(
                f"{player} holds no turn marker, so isn't taking a turn.",
                f"У игрока {player} нет маркера хода, поэтому сейчас не ход этого игрока.",
            )
        yield supports(because, rule="807.4")
    elif game.variant == "grand_melee" and game.active and not table.has_left(player):
        if table.starting_seats.distance(player, game.active) >= PLAYERS_PER_MARKER:
            yield undecided(Words("Who holds the turn markers.", "У кого маркеры хода."), rule="807.4")
    elif table.shared_team_turns and (active := active_players(game)):
        team = listed(active)
        yield supports(
            Words("Turns are taken by teams, not by players.", "Ходы делают команды, а не отдельные игроки."),
            given=turns_are_shared(game),
        )
        yield supports(Words(f"The active team is {team.en}.", f"Активная команда: {team.ru}."), rule="805.4a")


@predicate("807.5")
def stack_in_doubt(game: Game, player: str) -> Findings:
    """In a Grand Melee: what is on a stack may all be on other markers' stacks than this player's."""
    table = game.table
    if game.variant != "grand_melee" or len(table.markers) == 1 or player not in table.seats:
        return
    here = [each for each in game.in_zone("stack") if each.stack in (None, table.markers.get(player))]
    if here and not any(each.stack or table.reaches(each.controller, player) for each in here):
        label = here[0].label
        yield undecided(Words(f"Which marker's stack {label} is on.", f"В стеке какого маркера находится «{label}»."))


@predicate("805.5")
def teams_hold_priority(game: Game) -> Findings:
    if game.table.shared_team_turns and game.priority:
        team = listed(game.table.side(game.priority))
        yield supports(
            Words(f"Priority is with the team of {team.en}.", f"Приоритет у команды, в которую входят: {team.ru}."),
            given=turns_are_shared(game),
        )
