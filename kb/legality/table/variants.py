"""Set-up: how many play, and in what teams."""

from kb.game.requests.table import Setup
from kb.game.state import Game
from kb.game.table.table import Table
from kb.game.table.wording import VARIANT_NAMES, players_counted
from kb.rulings.findings import Finding, Findings, holds, violated
from kb.rulings.registry import predicate
from kb.rulings.words import Words, listed

_ONE_SIZE = Words("larger teams only if they are of one size", "увеличенные команды должны быть одного размера")


@predicate("800.1", "100.1a", on=Setup)
def variant_fits_the_number_of_players(game: Game, _: Setup) -> Findings:
    table, players = game.table, players_counted(len(game.players))
    if game.variant == "two_player" and table.is_multiplayer:
        yield violated(
            Words(
                f"With {players.en} this is a multiplayer game, and needs a multiplayer variant.",
                f"За столом {players.ru}: это многопользовательская партия, и ей нужен подходящий вариант игры.",
            ),
            firm=True,
        )
    elif game.variant == "two_player":
        yield holds(Words("The game begins with two players.", "Партию начинают два игрока."), rule="100.1a")
    elif not table.is_multiplayer and not table.archenemies:
        name = VARIANT_NAMES[game.variant]
        yield violated(
            Words(
                f"{name.en} is a multiplayer variant, and a game of two isn't multiplayer.",
                f"«{name.ru}» — многопользовательский вариант, а для него нужно больше двух игроков.",
            ),
            firm=True,
        )


@predicate("806.1", "807.1", "102.2", on=Setup)
def individuals_have_no_teams(game: Game, _: Setup) -> Findings:
    if game.table.has_teams:
        return
    rule = {"free_for_all": "806.1", "grand_melee": "807.1"}.get(game.variant, "102.2")
    labels = [player.team for player in game.players.values() if player.team is not None]
    if len(set(labels)) < len(labels):
        because = Words(
            "Some players share a team, but in this variant each competes alone.",
            "Часть игроков объединена в команды, а в этом варианте каждый играет сам за себя.",
        )
        yield violated(because, rule=rule, firm=True)
    elif game.variant != "two_player":
        yield holds(Words("Each player competes alone.", "Каждый играет сам за себя."), rule=rule)


@predicate("808.1", on=Setup)
def team_game_has_two_or_more_teams(game: Game, _: Setup) -> Findings:
    if game.variant == "team_vs_team":
        wanted = Words("two or more teams, of any size", "не меньше двух команд любого размера")
        yield _judge_teams(game.table, wanted, "808.1", fits=len(game.table.teams) > 1)


@predicate("809.1", "809.6", on=Setup)
def emperor_teams_are_equal(game: Game, _: Setup) -> Findings:
    if game.variant != "emperor":
        return
    sizes = _sizes(game.table)
    fits = len(game.table.teams) > 1 and len(sizes) == 1 and min(sizes) >= 3
    if not fits or sizes == {3}:
        wanted = Words("two or more teams of three", "не меньше двух команд по три игрока")
        yield _judge_teams(game.table, wanted, "809.1", fits=fits)
    if max(sizes) > 3:
        wanted = _ONE_SIZE
        yield _judge_teams(game.table, wanted, "809.6", fits=fits)


@predicate("810.1", "810.11", on=Setup)
def two_giants_have_as_many_heads(game: Game, _: Setup) -> Findings:
    if game.variant != "two_headed_giant":
        return
    sizes = _sizes(game.table)
    fits = len(game.table.teams) == 2 and len(sizes) == 1 and min(sizes) >= 2
    if not fits or sizes == {2}:
        yield _judge_teams(game.table, Words("two teams of two", "две команды по два игрока"), "810.1", fits=fits)
    if max(sizes) > 2 and (fits or len(sizes) > 1):
        wanted = _ONE_SIZE
        yield _judge_teams(game.table, wanted, "810.11", fits=fits)


@predicate("811.1", on=Setup)
def alternating_teams_are_equal(game: Game, _: Setup) -> Findings:
    if game.variant == "alternating_teams":
        wanted = Words("two or more teams of one size", "не меньше двух команд одного размера")
        yield _judge_teams(game.table, wanted, "811.1", fits=len(game.table.teams) > 1 and len(_sizes(game.table)) == 1)


def _sizes(table: Table) -> set[int]:
    return {len(team.members) for team in table.teams}


def _judge_teams(table: Table, wanted: Words, rule: str, *, fits: bool) -> Finding:
    name, sizes = VARIANT_NAMES[table.variant], listed(str(len(team.members)) for team in table.teams)
    because = Words(
        f"{name.en} takes {wanted.en}; the team sizes here: {sizes.en}.",
        f"Условие варианта «{name.ru}» — {wanted.ru}; размеры команд здесь: {sizes.ru}.",
    )
    return holds(because, rule=rule) if fits else violated(because, rule=rule, firm=True)
