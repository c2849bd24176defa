"""Whether a player may take another mulligan."""

from kb.game.requests.table import Mulligan
from kb.game.state import Game
from kb.game.table.totals import starting_hand_size
from kb.game.table.wording import cards_counted
from kb.rulings.findings import Finding, Findings, holds, supports, undecided, violated
from kb.rulings.registry import predicate
from kb.rulings.words import Words

# The first editions that we know to put cards on the bottom, and to lack Commander's own mulligan.
_BOTTOMING_SINCE = "2021-07-23"
_PARTIAL_MULLIGAN_BEFORE = "2016-09-30"


@predicate("103.5", "103.5c", "800.6", "903.12g", on=Mulligan, since=_BOTTOMING_SINCE)
def mulligans_end_at_an_empty_hand(game: Game, mulligan: Mulligan) -> Findings:
    free = ["103.5c", "800.6"] if game.table.is_multiplayer else ["103.5c", "903.12g"] * ("brawl" in game.casual)
    yield from _another_mulligan(game, mulligan, free)


@predicate("2014-02-01/103.4", "2014-02-01/103.4c", "2014-02-01/800.5", "903.12g", on=Mulligan, before=_BOTTOMING_SINCE)
def smaller_hands_end_at_none(game: Game, mulligan: Mulligan) -> Findings:
    free = ["2014-02-01/103.4c", "2014-02-01/800.5"] * game.table.is_multiplayer + ["903.12g"] * (
        "brawl" in game.casual
    )
    if not _is_partial(game):
        yield from _another_mulligan(game, mulligan, free)


@predicate("2014-02-01/103.4e", on=Mulligan, before=_PARTIAL_MULLIGAN_BEFORE)
def partial_mulligans_end_at_none(game: Game, mulligan: Mulligan) -> Findings:
    if not _is_partial(game):
        return
    player = game.players[mulligan.player]
    on_the_edge = player.mulligans == starting_hand_size(game, player.name).value
    if game.table.is_multiplayer and on_the_edge and player.cards_in_hand is None:
        yield undecided(Words(f"How many cards {player.name} holds.", f"Сколько карт в руке у игрока {player.name}."))
    else:
        yield from _another_mulligan(
            game, mulligan, ["2014-02-01/103.4e"] * (on_the_edge and bool(player.cards_in_hand))
        )


def _is_partial(game: Game) -> bool:
    return "commander" in game.casual and "brawl" not in game.casual and game.edition < _PARTIAL_MULLIGAN_BEFORE


def _another_mulligan(game: Game, mulligan: Mulligan, free_by: list[str]) -> Findings:
    player = game.players[mulligan.player]
    name = player.name
    if mulligan.kept or game.stated.states("step"):
        because = Words(f"{name} has already kept an opening hand.", f"Начальная рука игрока {name} уже оставлена.")
        yield violated(because, firm=True)
        return
    size, grounds = starting_hand_size(game, name)
    if size is None:
        yield from grounds
        return
    first_is_free = Words("The first mulligan doesn't count.", "Первая пересдача не считается.")
    free: list[Finding] = [supports(first_is_free, rule=rule) for rule in free_by]
    yield from free
    left = 0 if player.cards_in_hand == 0 else size - max(0, player.mulligans - bool(free))
    if left > 0:
        cards = cards_counted(left)
        because = Words(
            f"The hand that {name} would keep still has {cards.en}.", f"В руке игрока {name} пока остаётся {cards.ru}."
        )
        yield holds(because, given=grounds)
    else:
        because = Words(
            f"{name} is down to no cards and must keep that hand.",
            f"В руке игрока {name} не остаётся карт, поэтому пересдавать больше нельзя.",
        )
        yield violated(because, given=grounds + free, firm=True)
