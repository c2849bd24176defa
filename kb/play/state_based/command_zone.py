"""State-based actions on commanders, schemes and phenomena (704.6d-f)."""

from functools import partial

from kb.game.objects import GameObject
from kb.play.play import Play
from kb.play.state_based.checking import Check, state_based
from kb.play.state_based.permanents import has_ability_pending
from kb.play.table.command_zone import SCHEME, cards_of, printed_types, put_on_the_bottom
from kb.play.table.commanders import COMMANDERS_DIE_SINCE, owner_takes_it_back
from kb.play.table.outcomes import tell_by
from kb.play.table.planar_control import planar_controllers
from kb.play.table.planeswalking import face_up_planar_cards, player_planeswalks
from kb.play.table.schemes import is_ongoing
from kb.rulings.findings import Weight
from ontology.messages import say

SCHEMES_WAIT_TOGETHER_SINCE = "2017-07-08"
# Marks of a commander in a graveyard or exile: the request says that it has just got there; its owner has chosen.
JUST_ARRIVED, _LEFT_THERE = "just arrived", "left there"


@state_based("903.9a", "704.6d", since=COMMANDERS_DIE_SINCE)
def commander_may_return(play: Play, check: Check) -> None:
    for found in play.game.objects.values() if "commander" in play.game.casual else ():
        if not found.commander or found.zone not in ("graveyard", "exile") or _LEFT_THERE in found.marks:
            continue
        if not (found.incarnation or JUST_ARRIVED in found.marks):
            if check.explains:
                play.explain(say("commander-only-at-the-first-check", card=found.label), found.id)
                play.assume(say("commander-was-left-there", player=found.owner, card=found.label))
            continue
        play.explain(say("commander-has-just-arrived", card=found.label), found.id, rule="704.6d")
        if owner_takes_it_back(play, found, "903.9a"):
            check.moves(check.board[found.id], "command", "untold")
        else:
            check.changes.append(partial(_leave_it_there, play, found))


def _leave_it_there(play: Play, commander: GameObject) -> None:
    if commander.id in play.game.objects:
        play.update(commander.id, marks=commander.marks | {_LEFT_THERE})


def _schemes(play: Play) -> list[GameObject]:
    return cards_of(play.game, SCHEME, face_down=False) if "archenemy" in play.game.casual else []


@state_based("904.11")
def ongoing_scheme_stays(play: Play, check: Check) -> None:
    for scheme in filter(is_ongoing, _schemes(play) if check.is_the_last_word else ()):
        play.explain(say("archenemy-ongoing", card=scheme.label), scheme.id)


def _scheme_returns(play: Play, check: Check, scheme: GameObject, *rules: str) -> None:
    tell_by(play, say("archenemy-spent", card=scheme.label), [scheme.id], *rules)
    check.changes.append(lambda: put_on_the_bottom(play, [scheme] * (scheme.id in play.game.objects)))


@state_based("904.10", "704.6e", since=SCHEMES_WAIT_TOGETHER_SINCE)
def spent_scheme_returns(play: Play, check: Check) -> None:
    schemes = _schemes(play)
    is_pending = any(has_ability_pending(play, each.id) for each in schemes)
    for scheme in (each for each in schemes if not is_ongoing(each)):
        if not is_pending:
            _scheme_returns(play, check, scheme, "704.6e", "904.10")
        elif check.is_the_last_word:
            play.explain(say("archenemy-waits-for-any", card=scheme.label), scheme.id)


@state_based("2014-02-01/904.10", "2014-02-01/704.5w", before=SCHEMES_WAIT_TOGETHER_SINCE)
def spent_scheme_returned_in_2014(play: Play, check: Check) -> None:
    for scheme in (each for each in _schemes(play) if not is_ongoing(each)):
        if not has_ability_pending(play, scheme.id):
            _scheme_returns(play, check, scheme, "2014-02-01/704.5w", "2014-02-01/904.10")
        elif check.is_the_last_word:
            play.explain(say("event-waits-for-its-ability", card=scheme.label), scheme.id)


@state_based("704.6f", "901.11a")
def phenomenon_is_left_behind(play: Play, check: Check) -> None:
    game, walkers = play.game, {}
    for card in (each for each in face_up_planar_cards(game) if "phenomenon" in printed_types(each).types):
        if not has_ability_pending(play, card.id):
            walkers[card.controller if game.table.markers else planar_controllers(game)[0]] = card
        elif check.is_the_last_word:
            play.explain(say("event-waits-for-its-ability", card=card.label), card.id)
    for player, card in walkers.items():
        told = say("planechase-phenomenon-is-over", card=card.label)
        tell_by(play, told, [card.id], "704.6f", "901.11a", weight=Weight.IN_DOUBT)
        check.changes.append(partial(_walks_on, play, player, card))


def _walks_on(play: Play, player: str, phenomenon: GameObject) -> None:
    if phenomenon.id in play.game.objects and player in planar_controllers(play.game):
        player_planeswalks(play, player)
