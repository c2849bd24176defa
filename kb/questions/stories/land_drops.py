"""Questions whose steps the story doesn't hold: lands that are tried one after another, and a mulligan."""

from kb.questions.choices import UnclearError
from kb.questions.stories.gauges import Measure, the_only
from kb.questions.stories.rehearsing import End, Found, Rehearsal
from kb.questions.stories.scene import Asked, Deed
from kb.questions.stories.steps import Move

_ONE_LAND_A_TURN = "305.2"


def lands_left(story: Rehearsal, asked: Asked) -> Found:
    player, moves = asked.player or "", list(story.staged.moves)
    turn = max((each.deed.turn for each in moves), default=1)
    for count, land in enumerate(asked.things):
        step = {"type": "play_land", "player": player, "object": story.staged.ids[land], "turn": turn}
        moves.append(Move(Deed("play_land", player, asked.span, land, turn=turn), [step]))
        found = story.play(Measure([], bool), moves, halt=True)
        if found.ruling["verdict"] == "unknown":
            return found
        if not found.ends:
            rules = [each["rule"] for each in found.ruling["chain"] if each["role"] == "decisive"]
            is_spent = found.ruling["failed_step"] == len(found.request["steps"]) - 1
            if not (is_spent and rules and all(each.startswith(_ONE_LAND_A_TURN) for each in rules)):
                raise story.impossible(found)
            found.ends = [End(count, [])]
            return found
    raise UnclearError(asked.span)


def opening_hand(story: Rehearsal, asked: Asked) -> Found:
    player = asked.player or ""
    move = Move(Deed("mulligan", player, asked.span), [{"type": "mulligan", "player": player}])
    found = story.play(Measure([{"ask": "count", "zone": "hand", "player": player}], the_only), [move])
    if found.ruling["verdict"] == "illegal":
        raise story.impossible(found)
    return found
