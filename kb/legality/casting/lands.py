"""Playing a land (305.1-3)."""

from collections.abc import Iterator

from corpus.cards.records import CardMatch
from kb.game.layers import InForce, Truth, Unknown, board_of, both, closed_world, needs
from kb.game.objects import GameObject
from kb.game.requests.casting import PlayLand
from kb.game.state import Game
from kb.game.table.turns import is_active, natural_turn, whose_turn_it_is
from kb.legality.casting.moments import player_has_priority, sorcery_moment
from kb.legality.casting.permissions import is_on_an_adventure, is_used_up
from kb.legality.casting.proposals import Attempt, best_of
from kb.legality.casting.spell_tests import comes_from, on_top
from kb.legality.casting.wording import IN_ZONE, NO_OTHER_PERMISSION, NOT_YET_USED
from kb.legality.wording import citing
from kb.oracle.abilities import Topic
from kb.oracle.casting.effects import CantPlayLands, MayPlayLands, MoreLands
from kb.oracle.reading import read_face
from kb.rulings.findings import Finding, Findings, Weight, as_answer, holds, missing_card, undecided, violated
from kb.rulings.needs import unknown_card
from kb.rulings.registry import predicate
from ontology.messages import Name, as_card, card_name, listed, say
from ontology.values import Value

_MOST_NAMED = 4


class LandProposal(Value):
    player: str
    land: str


@predicate("305.1", "712.12", on=PlayLand)
def land_is_played_with_some_face_up(game: Game, play: PlayLand) -> Findings:
    found = game.objects[play.object]
    card = found.match.card
    if card and card.layout == "modal_dfc" and not found.match.face and board_of(game)[found.id].is_a("land") is False:
        if not card.complete:
            yield missing_card(unknown_card(card.name))
        elif "land" in read_face(card.faces[-1]).type_line.types:
            back = card.faces[-1]
            yield holds(
                say("land-back-face", back=card_name(back.name, next(iter(back.russian_names), None))),
                weight=Weight.IN_DOUBT,
                rule="712.12",
            )
            found = found.but(match=CardMatch(card, len(card.faces) - 1))
    if found.match.face and card and card.layout == "modal_dfc":
        game = game.with_objects(found.but(proposed=True))
    yield from best_of([Attempt(game, LandProposal(play.player, found.id))])


def permissions_to_play(game: Game, player: str, card: GameObject) -> Iterator[tuple[InForce[MayPlayLands], Truth]]:
    board = board_of(game)
    for force, applies in board.affecting(MayPlayLands, player):
        fits = both(applies, board.matches(force.effect.lands, card.id, force.view))
        allowed = both(fits, comes_from(game, card, player, force.effect.origin, force.view))
        if allowed is not False and not is_used_up(game, force):
            yield force, allowed


@predicate("305.1", "715.3d", on=LandProposal, stage=-1)
def land_card_is_where_it_can_be_played_from(game: Game, play: LandProposal) -> Findings:
    board, card, player = board_of(game), game.objects[play.land], play.player
    label, where = card.label, IN_ZONE[card.zone]
    if board[card.id].is_a("land") is False:
        whole = card.match.card
        if whole and whole.layout == "modal_dfc" and len(whole.faces) == 1:
            yield missing_card(unknown_card(whole.name.rpartition("// ")[2], (), ambiguous=False))
            return
        yield violated(as_answer(say("land-no-land", card=label)))
        return
    if card.zone == "hand" and card.controller == player:
        yield holds(say("land-in-hand", card=label, player=player))
        return
    doubts: list[Finding] = []
    for force, allowed in permissions_to_play(game, player, card):
        if allowed is True:
            because = citing(force, say("land-allowed-from-there", card=label))
            yield holds(
                because,
                weight=Weight.IN_DOUBT,
                assuming=(*on_top(card), *([NOT_YET_USED] if force.effect.limit and not game.history_known else [])),
            )
            return
        doubts += needs(allowed) if isinstance(allowed, Unknown) else []
    if (adventured := is_on_an_adventure(card, player)) is True:
        yield holds(say("land-allowed-from-there", card=label), weight=Weight.IN_DOUBT, rule="715.3d")
        return
    if isinstance(adventured, Unknown):
        doubts.append(undecided(say("land-how-it-got-there", card=label, where=where)))
    if card.zone == "hand":
        where = say("land-in-anothers-hand")
    because = as_answer(say("land-wrong-zone", card=label, where=where, player=player))
    yield from doubts or [violated(because, assuming=[NO_OTHER_PERMISSION])]


@predicate("305.1", "305.3", "116.2a", "805.4c", "702.8a", on=LandProposal)
def land_is_played_in_a_main_phase_of_ones_own_turn(game: Game, play: LandProposal) -> Findings:
    player = play.player
    obstacle, given, assuming = sorcery_moment(game, player)
    if not is_active(game, player):
        because = say("land-anothers-turn", player=player)
        yield violated(because, rule="305.3", given=whose_turn_it_is(game, player), firm=True)
    if obstacle is None:
        because = say("moment-main-phase", player=player)
        yield holds(
            because, weight=Weight.BASIC, since=say("land-play-is-left"), rule="116.2a", given=given, assuming=assuming
        )
        if game.table.shared_team_turns:
            each = say("land-each-teammate")
            yield holds(each, rule="805.4c")
    elif is_active(game, player) and (flash := board_of(game).has(play.land, "flash")) is not False:
        because = say("land-with-flash")
        yield from (
            needs(flash)
            if isinstance(flash, Unknown)
            else [holds(because, weight=Weight.IN_DOUBT, rule="702.8a", assuming=natural_turn(game))]
        )
    else:
        because = as_answer(say("land-wrong-moment", obstacle=obstacle))
        yield violated(because, given=given)
    yield from player_has_priority(game, player, "305.1")


@predicate("305.2", "305.2a", "305.2b", on=LandProposal)
def land_plays_are_left(game: Game, play: LandProposal) -> Findings:
    player = game.players[play.player]
    played, sure, possible, doubts = player.lands_played, 1, 1, []
    allowing: list[Name] = []
    for force, applies in board_of(game).affecting(MoreLands, player.name):
        more = played if force.effect.count is None else force.effect.count
        possible += more
        if isinstance(applies, Unknown):
            doubts += needs(applies)
        else:
            sure += more
            allowing.append(as_card(force.label))
    limit = sure if played < sure else possible
    because = say("land-plays-left", player=player.name, played=played, limit=limit)
    gist = say("land-more-allowed-by", cards=listed(allowing[:_MOST_NAMED])) if allowing and played else None
    if played < sure:
        fact = say("land-assumed-none-played", player=player.name)
        yield holds(
            because,
            weight=Weight.IN_DOUBT if played else Weight.BASIC,
            assuming=[] if player.states("lands_played") else [fact],
            gist=gist,
        )
    else:
        yield from doubts if played < possible else [violated(because, gist=gist)]


@predicate("101.2", "305.1", on=LandProposal, stage=1)
def no_effect_forbids_the_land(game: Game, play: LandProposal) -> Findings:
    board, card = board_of(game), game.objects[play.land]
    for force, applies in board.affecting(CantPlayLands, play.player):
        forbidden = both(applies, board.matches(force.effect.lands, card.id, force.view))
        if force.effect.origin is not None:
            forbidden = both(forbidden, comes_from(game, card, play.player, force.effect.origin, force.view))
        if isinstance(forbidden, Unknown):
            yield from needs(forbidden)
        elif forbidden:
            yield violated(as_answer(citing(force, say("land-forbidden", card=card.label))))
            lifted = say("land-play-taken-away")
            yield violated(lifted, rule="305.1")
    yield from closed_world(game, Topic.LAND_PLAY, about=[card.id])
