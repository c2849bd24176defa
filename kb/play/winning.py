"""Conceding, and effects and loops that win, lose or draw the game."""

from collections.abc import Iterable, Sequence

from kb.game.table.ranges import range_is_limited
from kb.oracle.abilities import Topic
from kb.oracle.effects.players import CantLose, CantWin, SurvivesWithoutLife
from kb.play.card_text import affecting, any_holds, must_be_read
from kb.play.course import Course
from kb.play.outcomes import depart, game_ends
from kb.rulings.findings import Findings, holds, undecided
from kb.rulings.registry import predicate
from kb.rulings.words import Words, listed

# The first edition that we know in which a player of a multiplayer game simply wins.
OUTRIGHT_WINS_SINCE = "2017-07-08"


@predicate("104.3a")
def conceding_loses(course: Course, players: Sequence[str]) -> Findings:
    for player in players:
        yield holds(Words(f"{player} concedes, and so loses.", f"Игрок {player} сдаётся и потому проигрывает."))
    yield from depart(course, players, "lost", conceded=True)


@predicate("104.3k")
def penalty_loses(course: Course, player: str) -> Findings:
    yield holds(
        Words(
            f"{player} loses by a judge's penalty, which no card stops.",
            f"Игрок {player} проигрывает из-за наказания, назначенного судьёй; карты этому не мешают.",
        )
    )
    yield from depart(course, [player], "lost")


@predicate("104.3e")
def effect_makes_them_lose(course: Course, players: Iterable[str]) -> Findings:
    losers = []
    for player in players:
        yield holds(Words(f"An effect says that {player} loses.", f"Эффект гласит, что игрок {player} проигрывает."))
        reasons = effect_forbids(course, player, CantLose)
        yield from reasons
        if not any_holds(reasons):
            losers.append(player)
    yield from depart(course, losers, "lost")


@predicate("101.2", "810.8a", "809.5b")
def effect_forbids(course: Course, player: str, kind: type[CantLose | CantWin | SurvivesWithoutLife]) -> Findings:
    """It holds if this player can't lose, or can't win."""
    table = course.game.table
    yield from must_be_read(course, Topic.WIN_LOSE)
    verb = Words("win", "выиграть") if kind is CantWin else Words("lose", "проиграть")
    if kind is SurvivesWithoutLife:
        verb = Words("lose for lack of life", "проиграть из-за нехватки жизней")
    for member in (player, *(table.teammates(player) if table.shares_life else ())):
        found = yield from affecting(course, member, kind)
        for each in found[:1]:
            yield holds(
                Words(
                    f"Because of {each.label}, {member} can't {verb.en}.",
                    f"Из-за эффекта «{each.label}» игрок {member} не может {verb.ru}.",
                )
            )
            if table.shares_life and table.teammates(member):
                yield holds(
                    Words(f"So the whole team can't {verb.en}.", f"Поэтому не может {verb.ru} и вся команда."),
                    rule="810.8a",
                )
            return
    for general in table.teammates(player) if kind is CantLose and player in table.emperors else ():
        if (yield from affecting(course, general, kind)):
            yield undecided(
                Words(
                    f"Whether {general}, who can't lose, goes down with the emperor: the rules don't say.",
                    f"Выбывает ли с императором игрок {general}, который не может проиграть: правила об этом молчат.",
                ),
                rule="809.5b",
            )


def win(course: Course, player: str, losers: Sequence[str] = ()) -> Findings:
    """`losers` lose by the same effect."""
    game = course.game
    yield from must_be_read(course, Topic.WIN_LOSE)
    doomed = [name for name in losers if not any_holds(effect_forbids(course, name, CantLose))]
    side = (player, *(game.table.teammates(player) if game.table.shares_life else ()))
    if any(name in doomed for name in side) and (both := losing_beats_winning(course, player)):
        yield from both
        yield from effect_makes_them_lose(course, losers)
    elif game.table.is_multiplayer and game.table.limits_range:
        yield from win_reaches_only_the_range(course, player, losers)
    elif game.table.is_multiplayer and game.edition < OUTRIGHT_WINS_SINCE:
        yield from win_makes_the_opponents_lose(course, player, losers)
    else:
        yield from effect_wins_the_game(course, player)
        if losers and not course.over:
            yield from effect_makes_them_lose(course, losers)


@predicate("104.3f")
def losing_beats_winning(course: Course, player: str) -> Findings:
    table = course.game.table
    if table.is_multiplayer and (table.limits_range or course.game.edition < OUTRIGHT_WINS_SINCE):
        # The win has turned into the opponents' loss, so nobody both wins and loses.
        return
    yield holds(
        Words(
            f"{player} would win and lose at once, and so loses.",
            f"Игрок {player} одновременно выигрывает и проигрывает, а значит, проигрывает.",
        )
    )


@predicate("104.2b", "104.2c", "810.8a")
def effect_wins_the_game(course: Course, player: str) -> Findings:
    table = course.game.table
    yield holds(Words(f"An effect says that {player} wins.", f"Эффект гласит, что игрок {player} выигрывает."))
    reasons = effect_forbids(course, player, CantWin)
    yield from reasons
    if any_holds(reasons):
        return
    team = table.team_of(player)
    course.outcomes.update(dict.fromkeys(team.members, "won"))
    if len(team.members) > 1:
        yield holds(
            Words(f"All of team {team.name} wins with {player}.", f"Выигрывает вся команда {team.name}."),
            rule="810.8a" if table.shares_life else "104.2c",
        )
    yield from game_ends(course)


@predicate("801.14", "104.3h")
def win_reaches_only_the_range(course: Course, player: str, losers: Sequence[str]) -> Findings:
    table = course.game.table
    opponents = [name for name in table.opponents(player) if table.reaches(player, name)]
    names = listed(opponents) if opponents else Words("there are none", "таких нет")
    because = Words(
        f"Instead of {player} winning, the opponents in range lose: {names.en}.",
        f"Вместо победы игрока {player} проигрывают оппоненты в радиусе влияния: {names.ru}.",
    )
    yield holds(because, rule="104.3h", given=range_is_limited(course.game, player))
    yield holds(because)
    yield from _lose_instead(course, player, opponents, losers)


@predicate("2014-02-01/800.7", "2014-02-01/104.3h", before=OUTRIGHT_WINS_SINCE)
def win_makes_the_opponents_lose(course: Course, player: str, losers: Sequence[str]) -> Findings:
    because = Words(
        f"Instead of {player} winning a multiplayer game, all the opponents lose.",
        f"В многопользовательской партии вместо победы игрока {player} проигрывают все оппоненты.",
    )
    yield holds(because, rule="2014-02-01/104.3h")
    yield holds(because)
    yield from _lose_instead(course, player, course.game.table.opponents(player), losers)


def _lose_instead(course: Course, player: str, opponents: Sequence[str], losers: Sequence[str]) -> Findings:
    doomed = []
    for name in dict.fromkeys((*opponents, *losers)):
        reasons = effect_forbids(course, name, CantLose)
        yield from reasons
        if not any_holds(reasons):
            doomed.append(name)
    if any(name in opponents for name in doomed):
        reasons = effect_forbids(course, player, CantWin)
        yield from reasons
        if any_holds(reasons):
            yield undecided(
                Words(
                    f"Whether a win that {player} can't have still makes the opponents lose: the rules don't say.",
                    f"Проигрывают ли оппоненты, если игрок {player} не может выиграть: правила об этом молчат.",
                )
            )
    yield from depart(course, doomed, "lost")


@predicate("104.4c", "104.4e", "801.15")
def effect_draws_the_game(course: Course, player: str) -> Findings:
    table = course.game.table
    yield from must_be_read(course, Topic.WIN_LOSE)
    yield holds(Words("An effect says that the game is a draw.", "Эффект гласит, что партия заканчивается вничью."))
    reached = table.in_range(player) if table.is_multiplayer else table.playing
    if table.is_multiplayer and table.limits_range:
        names = listed(reached)
        because = Words(
            f"It is a draw only within the range of {player}: for {names.en}.",
            f"Ничья наступает только в радиусе влияния игрока {player}: {names.ru}.",
        )
        yield holds(because, rule="104.4e", given=range_is_limited(course.game, player))
        yield holds(because, rule="801.15")
    yield from depart(course, reached, "drew")


@predicate("104.4i")
def everyone_may_agree_to_a_draw(course: Course, players: Sequence[str]) -> Findings:
    playing = course.game.table.playing
    if others := [name for name in playing if name not in players]:
        names = listed(others)
        yield holds(
            Words(
                f"A draw needs everyone's consent, and lacks that of {names.en}.",
                f"Для ничьей нужно согласие всех игроков. Его не дали: {names.ru}.",
            )
        )
        return
    yield holds(Words("All the players agree to a draw.", "Все игроки согласны на ничью."))
    yield from depart(course, playing, "drew")


@predicate("104.4b", "104.4f", "801.16")
def mandatory_loop_is_a_draw(course: Course, objects: Sequence[str], optional: bool) -> Findings:
    game, table = course.game, course.game.table
    if optional:
        yield holds(
            Words(
                "A loop with an optional action in it is no draw.",
                "Цикл, в котором есть необязательное действие, к ничьей не приводит.",
            )
        )
    elif table.is_multiplayer and table.limits_range:
        controllers = dict.fromkeys(game.objects[name].controller for name in objects)
        reached = [name for name in table.playing if any(table.reaches(each, name) for each in controllers)]
        names = listed(reached)
        because = Words(
            f"The loop is a draw for those who control a part of it, and for all in their range: {names.en}.",
            f"Цикл означает ничью для тех, кто контролирует его объекты, и для всех в их радиусе влияния: {names.ru}.",
        )
        yield from (holds(because, rule=rule) for rule in ("104.4f", "801.16"))
        yield from depart(course, reached, "drew")
    else:
        yield holds(
            Words("Nobody can stop the loop, so the game is a draw.", "Цикл нельзя прервать, поэтому это ничья.")
        )
        yield from depart(course, table.playing, "drew")
