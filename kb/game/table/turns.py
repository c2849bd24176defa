"""Whose turn it is, and who holds priority, where teams share turns or several players take them at once."""

from kb.game.state import Game
from kb.game.table.table import PLAYERS_PER_MARKER
from kb.rulings.findings import Findings, supports, undecided
from kb.rulings.needs import missing_fact
from kb.rulings.registry import predicate
from ontology.messages import Sayable, people, person, say


def active_players(game: Game) -> tuple[str, ...]:
    """The active player, the active team, or each holder of a turn marker. Empty once they have left."""
    table = game.table
    if table.markers:
        return tuple(name for name in table.markers if not (table.has_left(name) or table.players[name].waiting))
    return table.side(game.active) if game.active else ()


def taking_this_turn(game: Game) -> tuple[str, ...]:
    """Those whose turn is being played. In a Grand Melee, the other markers' turns stand where they are."""
    return game.table.side(game.active) if game.active else ()


def is_active(game: Game, player: str) -> bool:
    return player in active_players(game)


def has_priority(game: Game, player: str) -> bool:
    return game.priority is not None and player in game.table.side(game.priority)


def apnap_order(game: Game) -> tuple[str, ...]:
    """Teammates who share a turn may act in any order: here they come as they sit."""
    return game.table.turn_order(game.active) if game.active else game.table.playing


def natural_turn(game: Game) -> list[Sayable]:
    """The assumption about whose turn it is, where the request doesn't say."""
    if game.stated.active or game.table.markers or not game.active:
        return []
    return [say("turn-assumed", active=person(game.active))]


@predicate("810.2", "904.2", "805.1")
def turns_are_shared(game: Game) -> Findings:
    if not game.table.shared_team_turns:
        return
    if game.variant == "two_headed_giant":
        yield supports(say("turn-shared-by-giants"))
    elif game.table.archenemies:
        yield supports(
            say("turn-shared-in-archenemy"),
            rule="904.2",
        )
    else:
        yield supports(
            say("turn-shared-by-option"),
            rule="805.1",
        )


@predicate("805.4", "805.4a", "807.4")
def whose_turn_it_is(game: Game, player: str) -> Findings:
    """Why this player is active or not, where a variant has a say in it."""
    table = game.table
    if table.markers:
        if table.players[player].waiting:
            because = say("turn-marker-waiting", player=player)
        elif player in table.markers:
            because = say("turn-holds-marker", player=player)
        else:
            because = say("turn-no-marker-no-turn", player=player)
        yield supports(because, rule="807.4")
    elif game.variant == "grand_melee" and game.active and not table.has_left(player):
        if table.starting_seats.distance(player, game.active) >= PLAYERS_PER_MARKER:
            yield undecided(missing_fact(say("turn-who-holds-markers"), field="turn_marker"), rule="807.4")
    elif table.shared_team_turns and (active := active_players(game)):
        team = people(active)
        yield supports(
            say("turn-taken-by-teams"),
            given=turns_are_shared(game),
        )
        yield supports(say("turn-active-team", team=team), rule="805.4a")


@predicate("807.5")
def stack_in_doubt(game: Game, player: str) -> Findings:
    """In a Grand Melee: what is on a stack may all be on other markers' stacks than this player's."""
    table = game.table
    if game.variant != "grand_melee" or len(table.markers) == 1 or player not in table.seats:
        return
    here = [each for each in game.in_zone("stack") if each.stack in (None, table.markers.get(player))]
    if here and not any(each.stack or table.reaches(each.controller, player) for each in here):
        label = here[0].label
        yield undecided(missing_fact(say("stack-which", card=label), field="stack"))


@predicate("805.5")
def teams_hold_priority(game: Game) -> Findings:
    if game.table.shared_team_turns and game.priority:
        team = people(game.table.side(game.priority))
        yield supports(
            say("turn-team-priority", team=team),
            given=turns_are_shared(game),
        )
