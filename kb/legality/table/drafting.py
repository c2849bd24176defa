"""Commander Draft: picking, passing and looking."""

from corpus.errors import BadInputError
from kb.game.requests.table import DraftPick, LookAtDraft
from kb.game.state import Game
from kb.rulings.findings import Findings, holds, violated
from kb.rulings.registry import predicate
from kb.rulings.words import Words

_CARDS_PER_PICK = 2
_NO_DRAFT_ABILITY = Words("No drafted card changes the draft.", "Ни одна из взятых карт не меняет ход драфта.")


@predicate("903.13b", on=DraftPick)
def drafter_takes_two_cards(game: Game, pick: DraftPick) -> Findings:
    _require_commander(game)
    because = Words("Each pick is of two cards.", "За один раз из бустера берут две карты.")
    assuming = [_NO_DRAFT_ABILITY]
    yield holds(because, assuming=assuming) if pick.cards == _CARDS_PER_PICK else violated(because, assuming=assuming)


@predicate("903.13c", on=DraftPick)
def boosters_go_left_right_left(game: Game, pick: DraftPick) -> Findings:
    seats = game.table.starting_seats
    side = Words("right", "направо") if pick.round == 2 else Words("left", "налево")
    neighbour = seats.right_of(pick.player) if pick.round == 2 else seats.left_of(pick.player)
    because = Words(
        f"In round {pick.round} boosters go to the {side.en}: from {pick.player} to {neighbour}.",
        f"В раунде {pick.round} бустеры передают {side.ru}: от игрока {pick.player} игроку {neighbour}.",
    )
    yield holds(because) if pick.pass_to == neighbour else violated(because, firm=True)


@predicate("903.13d", on=LookAtDraft)
def drafter_sees_only_their_own_cards(game: Game, look: LookAtDraft) -> Findings:
    _require_commander(game)
    because = Words(
        "A drafter sees only the booster in their hands and their own picks.",
        "Игрок видит только бустер, из которого сейчас берёт карты, и то, что уже взято им самим.",
    )
    yield holds(because) if look.of == look.player else violated(because, assuming=[_NO_DRAFT_ABILITY])


def _require_commander(game: Game) -> None:
    if "commander" not in game.casual:
        raise BadInputError("this question is about Commander Draft: list commander", field="game.casual")
