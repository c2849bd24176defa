"""Who may look at whose hand."""

from kb.game.layers import Unknown, board_of, needs
from kb.game.requests.table import LookAtHand
from kb.game.state import Game
from kb.game.table.ranges import empty_seats_between
from kb.legality.table.card_text import sentences_on
from kb.legality.table.departed import is_no_longer_in_the_game
from kb.oracle.revealed_hands import HandRevealed
from kb.rulings.findings import Findings, holds, violated
from kb.rulings.registry import predicate
from kb.rulings.words import Words

_OPEN_TO_TEAMMATES = {"team_vs_team": "808.5", "emperor": "809.7", "two_headed_giant": "810.5"}


@predicate("402.3", on=LookAtHand)
def hands_are_private(game: Game, look: LookAtHand) -> Findings:
    if gone := is_no_longer_in_the_game(game, look.of):
        yield from gone
    elif look.of == look.player:
        yield holds(Words("A player may always look at their own hand.", "Свою руку игрок может смотреть всегда."))
    else:
        because = Words(
            f"{look.player} can't look at the hand of another player, {look.of}.",
            f"{look.player} не может смотреть чужую руку — руку игрока {look.of}.",
        )
        yield violated(because, subject=look.of)
        if not _is_open_to(game, look):
            yield from sentences_on(
                game, r"(?:look at|reveal).*\bhands?\b.*(?:any time|turn)|hands? revealed", read_as=HandRevealed
            )


@predicate("808.5", "809.7", "810.5", "811.5", on=LookAtHand, overrides=hands_are_private)
def teammates_may_share_hands(game: Game, look: LookAtHand) -> Findings:
    player, other = look.player, look.of
    if player == other or not game.table.same_team(player, other):
        return
    if rule := _OPEN_TO_TEAMMATES.get(game.variant):
        because = Words(f"{other} is a teammate of {player}.", f"{other} и {player} — напарники.")
        yield holds(because, rule=rule, subject=other)
    elif _is_open_to(game, look):
        because = Words(
            f"{other} and {player} are teammates who sit side by side.",
            f"{other} и {player} — напарники и сидят рядом.",
        )
        yield holds(because, rule="811.5", subject=other, given=empty_seats_between(game, player, other))
    else:
        because = Words(
            f"{other} and {player} are teammates, but don't sit side by side.",
            f"{other} и {player} — напарники, но сидят не рядом.",
        )
        yield violated(because, rule="811.5", subject=other, given=empty_seats_between(game, player, other))


@predicate("101.1", on=LookAtHand, overrides=(hands_are_private, teammates_may_share_hands))
def revealed_hand_is_there_for_all_to_see(game: Game, look: LookAtHand) -> Findings:
    if look.of == look.player or _is_open_to(game, look):
        return
    for force, truth in board_of(game).affecting(HandRevealed, look.of):
        if isinstance(truth, Unknown):
            yield from needs(truth, subject=look.of)
        else:
            because = Words(
                f"{force.label} keeps the hand of {look.of} revealed.",
                f"Из-за карты «{force.label}» рука игрока {look.of} открыта.",
            )
            yield holds(because, subject=look.of)


def _is_open_to(game: Game, look: LookAtHand) -> bool:
    table = game.table
    return table.same_team(look.player, look.of) and (
        game.variant in _OPEN_TO_TEAMMATES or table.are_neighbours(look.player, look.of)
    )
