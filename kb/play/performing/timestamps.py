"""The order of the timestamps of permanents that enter together (613.7m)."""

from kb.game.happenings import Event
from kb.oracle.abilities import static_clauses
from kb.oracle.changes import Change, ChangeColors, ChangeTypes, LoseAbilities, SetSize
from kb.oracle.terms import Ref
from kb.play.play import Play
from kb.rulings.registry import procedure
from ontology.messages import say


def _changes_to_others(play: Play, move: Event) -> list[Change]:
    abilities = play.board[move.what or ""].abilities if move.to == "battlefield" else ()
    clauses = (clause for held in abilities for clause in static_clauses(held.ability))
    return [each.effect for each in clauses if isinstance(each.effect, Change) and each.subject is not Ref.SELF]


def _overwrites(change: Change) -> bool:
    if isinstance(change, ChangeTypes):
        return bool(change.replaces or change.removes)
    return not change.adds if isinstance(change, ChangeColors) else isinstance(change, SetSize | LoseAbilities)


@procedure("613.7m")
def players_order_what_enters_together(play: Play, moves: list[Event]) -> list[Event]:
    """In APNAP order, and then as each likes. It is asked only of those whose effects may undo each other."""
    changes = [(move, change) for move in moves for change in _changes_to_others(play, move)]
    layers = {
        change.layer
        for move, change in changes
        if _overwrites(change) and any(other is not move and each.layer == change.layer for other, each in changes)
    }
    rivals = list(dict.fromkeys(move for move, change in changes if change.layer in layers))
    ordered = [each for each in moves if each not in rivals]
    for player in play.game.table.turn_order(play.game.active or play.game.table.playing[0]) if rivals else ():
        while theirs := {
            each.what or "": each
            for each in rivals
            if each not in ordered and (each.entry.controller or play.game.objects[each.what or ""].owner) == player
        }:
            ordered.append(theirs[play.choose(player, "timestamp", list(theirs), asks=say("simultaneous-timestamp"))])
    return ordered + [each for each in rivals if each not in ordered]
