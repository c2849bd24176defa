"""Commander Draft: picking, passing and looking."""

from corpus.errors import BadInputError
from kb.game.requests.table import DraftPick, LookAtDraft
from kb.game.state import Game
from kb.rulings.findings import Findings, holds, violated
from kb.rulings.registry import predicate
from ontology.messages import person, say

_CARDS_PER_PICK = 2
_NO_DRAFT_ABILITY = say("draft-assumed-no-ability")


@predicate("903.13b", on=DraftPick)
def drafter_takes_two_cards(game: Game, pick: DraftPick) -> Findings:
    _require_commander(game)
    because = say("draft-two-cards")
    assuming = [_NO_DRAFT_ABILITY]
    yield holds(because, assuming=assuming) if pick.cards == _CARDS_PER_PICK else violated(because, assuming=assuming)


@predicate("903.13c", on=DraftPick)
def boosters_go_left_right_left(game: Game, pick: DraftPick) -> Findings:
    seats = game.table.starting_seats
    side = say("draft-rightward") if pick.round == 2 else say("draft-leftward")
    neighbour = seats.right_of(pick.player) if pick.round == 2 else seats.left_of(pick.player)
    because = say("draft-passing", round=pick.round, side=side, player=pick.player, neighbour=person(neighbour))
    yield holds(because) if pick.pass_to == neighbour else violated(because, firm=True)


@predicate("903.13d", on=LookAtDraft)
def drafter_sees_only_their_own_cards(game: Game, look: LookAtDraft) -> Findings:
    _require_commander(game)
    because = say("draft-own-cards-only")
    yield holds(because) if look.of == look.player else violated(because, assuming=[_NO_DRAFT_ABILITY])


def _require_commander(game: Game) -> None:
    if "commander" not in game.casual:
        raise BadInputError(say("request-needs-commander"), field="game.casual")
