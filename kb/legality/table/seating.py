"""Set-up: who sits where."""

from kb.game.requests.table import Setup
from kb.game.state import Game
from kb.game.table.table import PLAYERS_PER_MARKER
from kb.game.table.teams import find_emperors
from kb.game.table.wording import players_counted, seats_counted
from kb.rulings.findings import Findings, holds, supports, undecided, violated
from kb.rulings.registry import predicate
from kb.rulings.words import Words

_SITTING_TOGETHER = {"team_vs_team": "808.2", "emperor": "809.2", "two_headed_giant": "810.3"}
_SEATED_AT_RANDOM = {"free_for_all": "806.3", "grand_melee": "807.3"}


@predicate("800.5", "806.3", "807.3", on=Setup)
def seats_are_drawn_or_agreed(game: Game, setup: Setup) -> Findings:
    if setup.seating is None or not game.table.is_multiplayer:
        return
    if game.variant not in _SEATED_AT_RANDOM:
        yield holds(
            Words(
                "Within what the variant prescribes, the players may settle the seats in any way they agree on.",
                "В рамках требований варианта игроки могут рассесться любым способом, о котором договорятся.",
            )
        )
    elif setup.seating == "random":
        because = Words("The seats were drawn at random.", "Места распределены случайно.")
        yield holds(because, rule=_SEATED_AT_RANDOM[game.variant])
    else:
        because = Words("In this variant seats are drawn at random.", "В этом варианте места распределяются случайно.")
        yield violated(because, rule=_SEATED_AT_RANDOM[game.variant], firm=True)


@predicate("808.2", "809.2", "810.3", on=Setup)
def teams_sit_together(game: Game, _: Setup) -> Findings:
    table = game.table
    if not (rule := _SITTING_TOGETHER.get(game.variant)):
        return
    split = [team for team in table.teams if not table.starting_seats.are_together(team.members)]
    for team in split:
        because = Words(f"Team {team.name} doesn't sit together.", f"Команда {team.name} сидит не вместе.")
        yield violated(because, rule=rule, firm=True)
    if not split:
        yield holds(Words("Each team sits together.", "Каждая команда сидит вместе."), rule=rule)


@predicate("809.2", on=Setup)
def emperor_sits_in_the_middle(game: Game, _: Setup) -> Findings:
    for team in game.table.teams if game.variant == "emperor" else ():
        emperors, size = find_emperors(team, game.players), len(team.members)
        middle = team.members[(size - 1) // 2 : size // 2 + 1]
        if len(emperors) > 1:
            because = Words(
                f"Team {team.name} has more than one emperor.", f"В команде {team.name} несколько императоров."
            )
            yield violated(because, firm=True)
        elif not game.table.starting_seats.are_together(team.members):
            continue
        elif not emperors and any(game.players[name].role is None for name in middle):
            yield undecided(Words(f"Who is the emperor of team {team.name}.", f"Кто император команды {team.name}."))
        elif emperors and emperors[0] in middle:
            yield holds(
                Words(
                    f"Emperor {emperors[0]} sits in the middle of team {team.name}.",
                    f"Император {emperors[0]} сидит в середине команды {team.name}.",
                )
            )
        else:
            because = Words(
                f"The middle of team {team.name} is its emperor's place, and no emperor sits there.",
                f"В середине команды {team.name} должен сидеть её император, но его там нет.",
            )
            yield violated(because, firm=True)


@predicate("809.6a", on=Setup)
def emperors_should_start_out_of_reach(game: Game, _: Setup) -> Findings:
    table = game.table
    if game.variant != "emperor" or all(len(team.members) <= 3 for team in table.teams):
        return
    for one in table.emperors:
        reach = table.range_of(one) or 0
        if near := [name for name in table.emperors if 0 < table.starting_seats.distance(one, name) <= reach]:
            yield supports(
                Words(
                    f"Emperor {near[0]} begins within the range of emperor {one}: not advised, but allowed.",
                    f"Император {near[0]} начинает в радиусе влияния императора {one}: это нежелательно, но допустимо.",
                )
            )


@predicate("811.3", on=Setup)
def teams_alternate(game: Game, _: Setup) -> Findings:
    if game.variant != "alternating_teams":
        return
    seats, faults = game.table.starting_seats, []
    for team in game.table.teams:
        gaps = {
            seats.to_the_left(one, other)
            for one, other in zip(team.members, (*team.members[1:], team.members[0]), strict=True)
        }
        if 1 in gaps:
            faults.append(
                Words(f"Players of team {team.name} sit side by side.", f"Игроки команды {team.name} сидят рядом.")
            )
        elif len(gaps) > 1:
            faults.append(
                Words(f"Team {team.name} isn't evenly spaced.", f"Команда {team.name} рассажена неравномерно.")
            )
    yield from (violated(fault, firm=True) for fault in faults)
    if not faults:
        yield holds(
            Words(
                "Nobody sits next to a teammate, and each team is evenly spaced.",
                "Никто не сидит рядом с напарником, и каждая команда рассажена равномерно.",
            )
        )


@predicate("807.4a", "807.4b", on=Setup)
def markers_are_handed_out_in_order(game: Game, _: Setup) -> Findings:
    table = game.table
    if game.variant != "grand_melee" or len(table.playing) < len(table.players):
        return
    due, players = len(table.players) // PLAYERS_PER_MARKER, players_counted(len(table.players))
    because = Words(
        f"Turn markers due to {players.en}: {due}; in this game: {len(table.markers)}.",
        f"За столом {players.ru}, и маркеров хода положено {due}; в этой партии их {len(table.markers)}.",
    )
    if not due or (table.markers and len(table.markers) != due):
        none = Words("Fewer than four players get no turn marker.", "Если игроков меньше четырёх, маркеров хода нет.")
        yield violated(because if due else none, firm=True)
    elif table.markers:
        yield holds(because)
        first, apart = min(table.markers, key=table.markers.__getitem__), seats_counted(PLAYERS_PER_MARKER)
        if table.markers == {table.seats.left_of(first, PLAYERS_PER_MARKER * n): n + 1 for n in range(due)}:
            because = Words(f"The markers go leftward, {apart.en} apart.", f"Маркеры розданы влево с шагом {apart.ru}.")
            yield holds(because, rule="807.4b")
        else:
            because = Words(
                f"The markers must start numbered from 1, each {apart.en} to the left of the one before.",
                f"В начале партии маркеры нумеруются с 1, и каждый лежит на {apart.ru} левее предыдущего.",
            )
            yield violated(because, rule="807.4b", firm=True)
