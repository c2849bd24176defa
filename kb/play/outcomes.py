"""Who goes down with whom, and when the game is over."""

from collections.abc import Iterable

from kb.play.course import Course, Outcome
from kb.play.leaving import leave_the_game
from kb.rulings.findings import Findings, holds, undecided
from kb.rulings.registry import predicate
from kb.rulings.words import Words, listed

Leaving = dict[str, Outcome]

_TEAM_AS_ONE = Words(
    "Rule 904.13b is read as bringing in all of 810.8, so the archenemy's opponents win and lose as a team.",
    "904.13b понято как отсылка ко всему 810.8: оппоненты заклятого врага выигрывают и проигрывают вместе.",
)


def depart(course: Course, players: Iterable[str], outcome: Outcome, *, conceded: bool = False) -> Findings:
    """These players lose, or draw, at the same time."""
    leaving: Leaving = dict.fromkeys(players, outcome)
    if not leaving:
        return
    yield from giant_falls_as_one(course, leaving, conceded)
    yield from team_follows_its_emperor(course, leaving)
    if outcome == "lost":
        yield from losing_together_is_a_draw(course, leaving)
    yield from team_is_out_with_its_last_player(course, leaving)
    course.outcomes.update(leaving)
    yield from leave_the_game(course, tuple(leaving))
    yield from end_if_decided(course)


@predicate("809.5b")
def generals_do_not_outlast_their_emperor(course: Course) -> Findings:
    """For a request that states only the emperor as having left."""
    table = course.game.table
    generals = [name for emperor in table.emperors if table.has_left(emperor) for name in table.teammates(emperor)]
    if generals:
        names = listed(generals)
        yield holds(
            Words(
                f"Their emperor has lost, and so have {names.en}.",
                f"Император проиграл, а с ним и его генералы: {names.ru}.",
            ),
            assuming=[
                Words(
                    "An emperor who has left lost, and didn't draw.", "Выбывший император проиграл, а не свёл вничью."
                )
            ],
        )
        yield from depart(course, generals, "lost")


def end_if_decided(course: Course) -> Findings:
    yield from last_side_standing_wins(course)
    yield from game_ends(course)


@predicate("810.8a", "810.8b", "904.13b")
def giant_falls_as_one(course: Course, leaving: Leaving, conceded: bool) -> Findings:
    table = course.game.table
    for player in tuple(leaving) if table.shares_life else ():
        if not (mates := [name for name in table.teammates(player) if name not in leaving]):
            continue
        names = listed(mates)
        if leaving[player] == "drew":
            yield undecided(
                Words(
                    f"Whether {names.en} can play on after a draw for {player}: the rules don't say.",
                    f"Продолжает ли команда партию, если для игрока {player} это ничья: правила об этом молчат.",
                )
            )
            continue
        leaving.update(dict.fromkeys(mates, "lost"))
        because = Words(
            f"{player} takes the whole team out of the game: {names.en} too.",
            f"Вместе с игроком {player} проигрывает вся команда, а значит, и {names.ru}.",
        )
        if table.is_archenemy_commander:
            yield holds(because, rule="904.13b", assuming=[_TEAM_AS_ONE])
        yield holds(because, rule="810.8b" if conceded else "810.8a")


@predicate("809.5b", "104.3i", "809.5c", "104.4h")
def team_follows_its_emperor(course: Course, leaving: Leaving) -> Findings:
    table = course.game.table
    for emperor in (name for name in table.emperors if name in leaving):
        outcome = leaving[emperor]
        leaving.update(dict.fromkeys(table.teammates(emperor), outcome))
        team = table.team_of(emperor).name
        if outcome == "lost":
            rules = ("104.3i", "809.5b")
            because = Words(
                f"Team {team} loses with its emperor, {emperor}.",
                f"Команда {team} проигрывает вместе с императором, игроком {emperor}.",
            )
        else:
            rules = ("104.4h", "809.5c")
            because = Words(
                f"A draw for the emperor, {emperor}, is a draw for team {team}.",
                f"Ничья для императора, игрока {emperor}, — это ничья для всей команды {team}.",
            )
        yield from (holds(because, rule=rule) for rule in rules)


@predicate("104.4a", "104.4d")
def losing_together_is_a_draw(course: Course, leaving: Leaving) -> Findings:
    table = course.game.table
    if all(name in leaving for name in table.playing):
        leaving.update(dict.fromkeys(leaving, "drew"))
        yield holds(
            Words(
                "Everyone still in the game loses at once, so it is a draw.",
                "Все оставшиеся игроки проигрывают одновременно, поэтому партия заканчивается вничью.",
            )
        )
        if table.has_teams and table.is_multiplayer:
            yield holds(
                Words("No team outlasts another.", "Все оставшиеся команды проигрывают одновременно."), rule="104.4d"
            )


@predicate("104.3g", "104.4g")
def team_is_out_with_its_last_player(course: Course, leaving: Leaving) -> Findings:
    table = course.game.table
    for team in table.teams:
        remaining = [name for name in team.members if not table.has_left(name)]
        if len(team.members) < 2 or not remaining or any(name not in leaving for name in remaining):
            continue
        if leaving[remaining[0]] == "lost":
            yield holds(
                Words(
                    f"Team {team.name} has no player left, and loses.",
                    f"В команде {team.name} не осталось игроков, и она проигрывает.",
                )
            )
        else:
            yield holds(
                Words(f"It is a draw for team {team.name}.", f"Для команды {team.name} партия заканчивается вничью."),
                rule="104.4g",
            )


@predicate("104.2a", "104.2c", "104.2d", "809.5a")
def last_side_standing_wins(course: Course) -> Findings:
    table = course.game.table
    if not table.playing or table.opponents(table.playing[0]):
        return
    team = table.team_of(table.playing[0])
    course.outcomes.update(dict.fromkeys(team.members, "won"))
    names = listed(table.playing)
    yield holds(
        Words(f"All the opponents of {names.en} have left the game.", f"Оппонентов не осталось. Победа: {names.ru}.")
    )
    if emperor := table.emperor_of(table.playing[0]):
        because = Words(
            f"Team {team.name} wins with its emperor, {emperor}.",
            f"Команда {team.name} выигрывает вместе с императором, игроком {emperor}.",
        )
        yield from (holds(because, rule=rule) for rule in ("104.2d", "809.5a"))
    if len(team.members) > 1:
        yield holds(
            Words(
                f"Every player of team {team.name} wins, even one who has left.",
                f"Выигрывают все игроки команды {team.name}, даже покинувшие партию.",
            ),
            rule="104.2c",
        )


@predicate("104.1", "800.4")
def game_ends(course: Course) -> Findings:
    playing = course.game.table.playing
    winners = [name for name, outcome in course.outcomes.items() if outcome == "won"]
    if playing and not winners:
        names = listed(playing)
        yield holds(
            Words(f"The game goes on for {names.en}.", f"Партию продолжают: {names.ru}."),
            rule="800.4",
        )
        return
    course.over = True
    course.outcomes.update({name: "lost" for name in playing if name not in winners})
    course.change(active=None, priority=None)
    yield holds(Words("The game is over.", "Партия окончена."))
