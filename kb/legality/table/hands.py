"""Who may look at whose hand."""

from kb.game.layers import Unknown, board_of, needs
from kb.game.requests.table import LookAtHand
from kb.game.state import Game
from kb.game.table.ranges import empty_seats_between
from kb.legality.table.card_text import sentences_on
from kb.legality.table.departed import is_no_longer_in_the_game
from kb.oracle.effects.idle import HandRevealed
from kb.rulings.findings import Findings, as_answer, holds, violated
from kb.rulings.registry import predicate
from ontology.messages import as_card, person, say

_OPEN_TO_TEAMMATES = {"team_vs_team": "808.5", "emperor": "809.7", "two_headed_giant": "810.5"}


@predicate("402.3", on=LookAtHand)
def hands_are_private(game: Game, look: LookAtHand) -> Findings:
    if gone := is_no_longer_in_the_game(game, look.of):
        yield from gone
    elif look.of == look.player:
        yield holds(say("hand-own"))
    else:
        because = as_answer(say("hand-anothers", player=look.player, of=person(look.of)))
        yield violated(because, subject=look.of)
        if not _is_open_to(game, look):
            yield from sentences_on(game, "open hands", read_as=HandRevealed)


@predicate("808.5", "809.7", "810.5", "811.5", on=LookAtHand, overrides=hands_are_private)
def teammates_may_share_hands(game: Game, look: LookAtHand) -> Findings:
    player, other = look.player, look.of
    if player == other or not game.table.same_team(player, other):
        return
    if rule := _OPEN_TO_TEAMMATES.get(game.variant):
        because = say("hand-teammates", other=person(other), player=player)
        yield holds(because, rule=rule, subject=other)
    elif _is_open_to(game, look):
        because = say("hand-teammates-side-by-side", other=person(other), player=player)
        yield holds(because, rule="811.5", subject=other, given=empty_seats_between(game, player, other))
    else:
        because = say("hand-teammates-apart", other=person(other), player=player)
        yield violated(because, rule="811.5", subject=other, given=empty_seats_between(game, player, other))


@predicate("101.1", on=LookAtHand, overrides=(hands_are_private, teammates_may_share_hands))
def revealed_hand_is_there_for_all_to_see(game: Game, look: LookAtHand) -> Findings:
    if look.of == look.player or _is_open_to(game, look):
        return
    for force, truth in board_of(game).affecting(HandRevealed, look.of):
        if isinstance(truth, Unknown):
            yield from needs(truth, subject=look.of)
        else:
            because = say("hand-revealed", card=as_card(force.label), of=person(look.of))
            yield holds(because, subject=look.of)


def _is_open_to(game: Game, look: LookAtHand) -> bool:
    table = game.table
    return table.same_team(look.player, look.of) and (
        game.variant in _OPEN_TO_TEAMMATES or table.are_neighbours(look.player, look.of)
    )
