"""Opening hands and mulligans, today and in 2014."""

from corpus.errors import BadInputError
from kb.game.state import Game
from kb.game.table.totals import starting_hand_size
from kb.game.table.wording import cards_counted
from kb.play.card_text import opening_must_be_read
from kb.play.course import Course
from kb.rulings.findings import Findings, holds
from kb.rulings.registry import predicate
from kb.rulings.words import Words, listed

# The first editions that we know to put cards on the bottom, and to give Commander no mulligan of its own.
BOTTOMING_SINCE = "2021-07-23"
ONE_MULLIGAN_RULE_SINCE = "2016-09-30"


def opening_hand(game: Game, player: str) -> int | None:
    """The cards that the player would keep after the mulligans stated."""
    size, taken = starting_hand_size(game, player).value, game.players[player].mulligans
    return None if size is None else max(0, size - max(0, taken - _free_mulligans(game)))


def _free_mulligans(game: Game) -> int:
    return int(game.table.is_multiplayer or "brawl" in game.casual)


def _is_partial(game: Game) -> bool:
    return "commander" in game.casual and game.edition < ONE_MULLIGAN_RULE_SINCE


def opening_hands(course: Course) -> Findings:
    for player in course.game.table.playing:
        yield from starting_hand_size(course.game, player).grounds
    if course.game.edition >= BOTTOMING_SINCE:
        yield from everyone_draws_a_hand(course)
    else:
        yield from everyone_drew_a_hand_in_2014(course)


def _hold_opening_hands(course: Course) -> dict[int | None, list[str]]:
    game = course.game
    by_size: dict[int | None, list[str]] = {}
    for player in game.table.playing:
        by_size.setdefault(opening_hand(game, player), []).append(player)
    for size, players in by_size.items():
        course.change_players(players, cards_in_hand=size)
    return by_size


def _deal(course: Course) -> Findings:
    for size, players in _hold_opening_hands(course).items():
        if size is not None:
            cards, names = cards_counted(size), listed(players)
            yield holds(Words(f"A hand of {cards.en} for {names.en}.", f"Начальная рука — {cards.ru}: {names.ru}."))


@predicate("103.5", since=BOTTOMING_SINCE)
def everyone_draws_a_hand(course: Course) -> Findings:
    yield from _deal(course)


@predicate("2014-02-01/103.4", before=BOTTOMING_SINCE)
def everyone_drew_a_hand_in_2014(course: Course) -> Findings:
    yield from _deal(course)


@predicate("103.5d", "805.3a", "805.3b")
def mulligans_are_declared_in_order(course: Course, starter: str) -> Findings:
    table = course.game.table
    course.declaration_order = table.turn_order(starter)
    if table.shared_team_turns and table.is_multiplayer:
        teams = listed(dict.fromkeys(table.team_of(name).name for name in course.declaration_order))
        because = Words(
            f"Mulligans are declared team by team, teammates in any order: {teams.en}.",
            f"О пересдаче объявляют по командам, внутри команды — в любом порядке: {teams.ru}.",
        )
        yield from (holds(because, rule=rule) for rule in ("103.5d", "805.3a"))
        yield holds(
            Words(
                "Cards that may begin the game on the battlefield are put there in the same order.",
                "В том же порядке выкладывают карты, с которыми можно начать партию на поле битвы.",
            ),
            rule="805.3b",
        )


def take_mulligan(course: Course, player: str, exiled: int | None) -> Findings:
    game = course.game
    if exiled is not None and not _is_partial(game):
        raise BadInputError("only the Commander mulligan of older editions exiles cards", field="event.exiled")
    course.is_opening = True
    yield from opening_must_be_read(course)
    _hold_opening_hands(course)
    size, grounds = starting_hand_size(game, player)
    yield from grounds
    if size is None:
        return
    if _is_partial(game):
        yield from commander_mulligan_of_2014(course, player, exiled)
    elif game.edition >= BOTTOMING_SINCE:
        yield from mulligan_puts_cards_on_the_bottom(course, player, size)
    else:
        yield from mulligan_draws_one_fewer(course, player)


def _redraw(course: Course, player: str, *, is_free: bool) -> int:
    before = course.game.players[player]
    kept = (before.cards_in_hand or 0) - (not is_free)
    course.change_players([player], mulligans=before.mulligans + 1, cards_in_hand=kept)
    return kept


def _no_more(player: str) -> Words:
    return Words(
        f"{player} would keep no cards already, and may take no further mulligan.",
        f"У игрока {player} в руке уже не остаётся карт, и брать пересдачу больше нельзя.",
    )


@predicate("103.5", "902.5a", since=BOTTOMING_SINCE)
def mulligan_puts_cards_on_the_bottom(course: Course, player: str, size: int) -> Findings:
    if not course.game.players[player].cards_in_hand:
        yield holds(_no_more(player))
        return
    free = first_mulligan_is_free(course.game, player)
    kept = _redraw(course, player, is_free=bool(free) and not course.game.players[player].mulligans)
    because = Words(
        f"{player} draws {size}, puts {size - kept} on the bottom, and would keep {kept}.",
        f"Игрок {player} берёт карт: {size}, кладёт в низ библиотеки: {size - kept}; в руке остаётся {kept}.",
    )
    yield from free
    yield holds(because)
    if "vanguard" in course.game.casual:
        yield holds(because, rule="902.5a")


@predicate("103.5c", "800.6", "903.12g", since=BOTTOMING_SINCE)
def first_mulligan_is_free(game: Game, player: str) -> Findings:
    if not _free_mulligans(game):
        return
    because = Words(f"The first mulligan of {player} doesn't count.", f"Первая пересдача игрока {player} не считается.")
    yield holds(because)
    if game.table.is_multiplayer:
        yield holds(because, rule="800.6")
    if "brawl" in game.casual:
        yield holds(because, rule="903.12g")


@predicate(*(f"2014-02-01/{rule}" for rule in ("103.4", "103.4c", "800.5", "902.5a")), before=BOTTOMING_SINCE)
def mulligan_draws_one_fewer(course: Course, player: str) -> Findings:
    game = course.game
    if not game.players[player].cards_in_hand:
        yield holds(_no_more(player))
        return
    if _free_mulligans(game):
        because = Words(
            "The first mulligan of a multiplayer game draws as many cards again.",
            "В многопользовательской партии при первой пересдаче берут столько же карт.",
        )
        yield from (holds(because, rule=rule) for rule in ("2014-02-01/103.4c", "2014-02-01/800.5"))
    cards = cards_counted(_redraw(course, player, is_free=game.players[player].mulligans < _free_mulligans(game)))
    because = Words(f"{player} draws a new hand of {cards.en}.", f"Игрок {player} берёт новую руку: {cards.ru}.")
    yield holds(because)
    if "vanguard" in game.casual:
        yield holds(because, rule="2014-02-01/902.5a")


@predicate(*(f"2014-02-01/{rule}" for rule in ("903.8", "103.4e", "103.4c")), before=ONE_MULLIGAN_RULE_SINCE)
def commander_mulligan_of_2014(course: Course, player: str, exiled: int | None) -> Findings:
    """However many cards are exiled, one fewer comes back, so the hand shrinks as it otherwise would."""
    game, held = course.game, course.game.players[player].cards_in_hand or 0
    if exiled is not None and exiled > held:
        raise BadInputError(f"{player} holds only {held} cards", field="event.exiled")
    if not held:
        yield holds(_no_more(player))
        return
    is_free = game.players[player].mulligans < _free_mulligans(game)
    kept = _redraw(course, player, is_free=is_free)
    because = Words(
        f"{player} exiles some cards, draws {'as many' if is_free else 'one fewer'}, and holds {kept}.",
        f"Игрок {player} изгоняет часть карт и берёт {'столько же' if is_free else 'на одну меньше'}; в руке — {kept}.",
    )
    yield from (holds(because, rule=rule) for rule in ("2014-02-01/103.4e", "2014-02-01/903.8"))
    if is_free:
        yield holds(
            Words(
                "The first mulligan of a multiplayer game leaves as many cards as before.",
                "В многопользовательской партии после первой пересдачи в руке остаётся столько же карт.",
            ),
            rule="2014-02-01/103.4c",
        )
