"""Whether a player may take another mulligan."""

from kb.game.requests.table import Mulligan
from kb.game.state import Game
from kb.game.table.totals import starting_hand_size
from kb.rulings.findings import Finding, Findings, holds, supports, undecided, violated
from kb.rulings.needs import missing_fact
from kb.rulings.registry import predicate
from ontology.messages import say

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
        yield undecided(missing_fact(say("mulligan-how-many-cards", player=player.name), field="cards_in_hand"))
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
        because = say("mulligan-already-kept", player=name)
        yield violated(because, firm=True)
        return
    size, grounds = starting_hand_size(game, name)
    if size is None:
        yield from grounds
        return
    first_is_free = say("mulligan-first-is-free")
    free: list[Finding] = [supports(first_is_free, rule=rule) for rule in free_by]
    yield from free
    left = 0 if player.cards_in_hand == 0 else size - max(0, player.mulligans - bool(free))
    if left > 0:
        cards = left
        because = say("mulligan-cards-left", player=name, cards=cards)
        yield holds(because, given=grounds)
    else:
        because = say("mulligan-no-cards-left", player=name)
        yield violated(because, given=grounds + free, firm=True)
