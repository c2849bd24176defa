"""Whose turn is next: round the table, by teams, or wherever a Grand Melee's marker goes."""

from kb.game.state import Game
from kb.game.table.turns import turns_are_shared
from kb.play.play import Play
from kb.play.table.departed_turns import pass_over_the_departed
from kb.play.table.extra_turns import IS_EXTRA, count_stated_extra_turns, extra_turn_comes_first
from kb.play.table.melee_turns import marker_moves_on
from kb.rulings.registry import procedure
from ontology.messages import say

# Who started the game, and the number of that turn in the story, where the story shows it.
STARTER, FIRST_TURN = "starting player", "first turn"
# Whose ordinary turn came last, while extra ones are taken.
_LAST = "last ordinary turn"


def next_to_take_a_turn(play: Play) -> str:
    if play.game.turn == 1:
        count_stated_extra_turns(play)
    game = play.game
    play.note(IS_EXTRA, None)
    if game.table.markers:
        return marker_moves_on(play)
    if game.variant == "grand_melee":
        play.assume(say("melee-no-marker-is-near"))
    last = game.notes.get(_LAST) or game.active or game.table.playing[0]
    if player := extra_turn_comes_first(play):
        play.note(_LAST, last)
        play.note(IS_EXTRA, True)
        return game.table.side(player)[0]
    play.note(_LAST, None)
    return turn_passes_left(play, last) or last


@procedure("103.1", "805.4", "807.4c")
def turn_passes_left(play: Play, player: str) -> str:
    game, table = play.game, play.game.table
    heir = table.next_after(player) or player
    pass_over_the_departed(play, player, heir)
    if table.shared_team_turns:
        told = say("succession-next-team", team=table.team_of(heir).name)
        play.explain(told, rule="805.4", given=turns_are_shared(game))
    else:
        play.explain(say("succession-next", player=heir), rule="807.4c" if game.variant == "grand_melee" else "103.1")
    return heir


def skipping_the_first_draw(game: Game) -> tuple[str, ...]:
    """103.8."""
    table = game.table
    if table.is_multiplayer and game.variant != "two_headed_giant":
        return ()
    first = game.stated.active if game.stated.first_turn else None
    return table.team_of(game.notes.get(STARTER) or first or table.starting_player()).members


def skips_the_first_draw(play: Play) -> bool:
    game = play.game
    first_turn = game.notes.get(FIRST_TURN, 1 if game.stated.first_turn else None)
    return game.turn == first_turn and bool(skipping_the_first_draw(game))
