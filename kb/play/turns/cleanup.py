"""The cleanup step (514)."""

from collections.abc import Sequence

from kb.game.happenings import Event
from kb.game.layers import Unknown, board_of
from kb.game.requests.base import Action
from kb.game.state import Game
from kb.game.table.totals import starting_hand_size
from kb.game.table.turns import taking_this_turn
from kb.oracle.abilities import Topic
from kb.oracle.effects.players import MaximumHand
from kb.oracle.events import Kind
from kb.oracle.programs import Pick
from kb.oracle.steps import Discard
from kb.oracle.terms import State
from kb.play.events import happen
from kb.play.following import follow
from kb.play.frames import Frame
from kb.play.play import Play
from kb.play.turns.steps import turn_based
from kb.play.verbs.permanents import MARKED_THIS_TURN, mark
from kb.rulings.findings import Weight
from kb.rulings.needs import missing_fact
from ontology.messages import say


def maximum_hand_size(game: Game, player: str) -> int | Unknown | None:
    """None where there is no maximum. Effects apply in timestamp order (613.11)."""
    board = board_of(game)
    size: int | None = starting_hand_size(game, player).value
    if size is None:
        return Unknown((missing_fact(say("totals-which-vanguard", player=player), field="vanguard"),))
    for force, truth in sorted(board.affecting(MaximumHand, player), key=lambda pair: pair[0].timestamp):
        how, cards = force.effect.how, board.amount(force.effect.cards, force.about(board, player))
        if isinstance(truth, Unknown):
            return truth
        if isinstance(cards, Unknown):
            return cards
        if how in ("none", "is"):
            size = cards if how == "is" else None
        elif size is not None:
            size += cards if how == "increased" else -cards
    return size and max(0, size)


@turn_based("cleanup", "514.1", "402.2", "703.4n")
def active_player_discards_to_hand_size(play: Play, _: Sequence[Action]) -> None:
    for player in taking_this_turn(play.game):
        if (held := play.game.players[player].cards_in_hand) is None:
            play.assume(say("play-hand-is-small-enough", player=player))
            continue
        if held:
            play.heed(Topic.HAND)
        most = maximum_hand_size(play.game, player) if held else None
        if most is not None and (extra := held - play.known(most)) > 0:
            play.tell(say("play-discards-to-hand-size", player=player, amount=extra), player, weight=Weight.BASIC)
            follow(play, Frame(player, None, player, is_effect=False), (Discard(Pick(State.CARD, extra, extra)),))


@turn_based("cleanup", "514.2", "703.4p")
def damage_and_effects_wear_off(play: Play, _: Sequence[Action]) -> None:
    game = play.game
    if worn := [each for each in game.objects.values() if each.damage or each.gains]:
        play.game = game.with_objects(*(each.but(damage=0, gains=()) for each in worn))
    if game.phased_out:
        play.change(phased_out={name: each.but(damage=0) for name, each in game.phased_out.items()})
    for found in (each for each in worn if each.damage):
        play.tell(say("play-damage-wears-off", card=found.label), found.id, weight=Weight.BASIC)
    for name, word in game.notes.get(MARKED_THIS_TURN, ()):
        mark(play, name, word, on=False)
    play.note(MARKED_THIS_TURN, None)
    happen(play, [Event.of(kind=Kind.CLEANUP, who=game.active)])
