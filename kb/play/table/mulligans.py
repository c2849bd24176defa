"""Opening hands and mulligans, today and in 2014 (103.5)."""

from kb.game.state import Game
from kb.game.table.totals import starting_hand_size
from kb.oracle.abilities import Unread
from kb.oracle.effects.variants import bears_on_the_opening
from kb.play.libraries import mix, with_unlisted_cards
from kb.play.play import Play
from kb.play.table.command_zone import renewed
from kb.play.table.outcomes import tell_by
from kb.play.table.refusing import ImpossibleError
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import listed, people, say

BOTTOMING_SINCE = "2021-07-23"
ONE_MULLIGAN_RULE_SINCE = "2016-09-30"
# Hands have been dealt in the story, so their sizes are known.
DEALT = "hands are dealt"


def _free_mulligans(game: Game) -> int:
    return int(game.table.is_multiplayer or "brawl" in game.casual)


def opening_hand(game: Game, player: str) -> int | None:
    """The cards that the player would keep after the mulligans that they have taken."""
    size, taken = starting_hand_size(game, player).value, game.players[player].mulligans
    return None if size is None else max(0, size - max(0, taken - _free_mulligans(game)))


def opening_must_be_read(play: Play) -> None:
    for force in play.board.in_force(Unread):
        if bears_on_the_opening(force.text):
            play.cant_read(force.label, force.text)


def hold_opening_hands(play: Play) -> dict[int | None, list[str]]:
    """Gives the players by the size of their hands. The cards that the request lists in a hand are among them."""
    game, by_size = play.game, dict[int | None, list[str]]()
    for player in game.table.playing:
        by_size.setdefault(opening_hand(game, player), []).append(player)
    for size, players in by_size.items():
        play.update_players(players, cards_in_hand=size)
    play.note(DEALT, True)
    seen = {
        name: each for name, each in game.objects.items() if not (each.unlisted and each.zone in ("hand", "library"))
    }
    play.game = with_unlisted_cards(play.game.but(objects=seen))
    return by_size


def deal_opening_hands(play: Play) -> None:
    for finding in (each for name in play.game.table.playing for each in starting_hand_size(play.game, name).grounds):
        play.record(finding)
    (everyone_draws_a_hand if play.game.edition >= BOTTOMING_SINCE else everyone_drew_a_hand_in_2014)(play)


def _deal(play: Play) -> None:
    for size, players in hold_opening_hands(play).items():
        play.tell(say("starting-hands", names=people(players), count=size or 0), *players)


@procedure("103.5", since=BOTTOMING_SINCE)
def everyone_draws_a_hand(play: Play) -> None:
    _deal(play)


@procedure("2014-02-01/103.4", before=BOTTOMING_SINCE)
def everyone_drew_a_hand_in_2014(play: Play) -> None:
    _deal(play)


@procedure("103.5d", "805.3a", "805.3b")
def teams_declare_mulligans_in_order(play: Play, starter: str) -> None:
    table = play.game.table
    if table.shared_team_turns and table.is_multiplayer:
        teams = listed(dict.fromkeys(table.team_of(name).name for name in table.turn_order(starter)))
        for rule in ("103.5d", "805.3a"):
            play.explain(say("starting-team-by-team", teams=teams), rule=rule)
        play.explain(say("starting-cards-in-the-same-order"), rule="805.3b")


def take_a_mulligan(play: Play, player: str, exiled: int | None) -> None:
    game = play.game
    is_partial = "commander" in game.casual and game.edition < ONE_MULLIGAN_RULE_SINCE
    if exiled is not None and not is_partial:
        raise ImpossibleError(say("starting-nothing-is-exiled"), rule="103.5", field="event.exiled")
    opening_must_be_read(play)
    size, grounds = starting_hand_size(game, player)
    for finding in grounds:
        play.record(finding, player)
    held = opening_hand(game, player) or 0
    if exiled is not None and exiled > held:
        because = say("starting-too-many-exiled", player=player, count=held)
        raise ImpossibleError(because, rule="2014-02-01/903.8", field="event.exiled")
    if not held:
        rule = "103.5" if game.edition >= BOTTOMING_SINCE else "2014-02-01/103.4"
        play.tell(say("starting-no-further-mulligan", player=player), player, rule=rule, weight=Weight.EXCEPTION)
    elif is_partial:
        commander_mulligan_of_2014(play, player)
    elif game.edition >= BOTTOMING_SINCE:
        mulligan_puts_cards_on_the_bottom(play, player, size or 0)
    else:
        mulligan_drew_one_fewer(play, player)
    hold_opening_hands(play)


def _redraw(play: Play, player: str, *, whole: bool = True) -> int:
    """Gives the size of the new hand."""
    before, held = play.game.players[player], opening_hand(play.game, player) or 0
    play.update_players([player], mulligans=before.mulligans + 1)
    kept = opening_hand(play.game, player) or 0
    if whole and before.cards_in_library is not None:
        play.update_players([player], cards_in_library=before.cards_in_library + held - kept)
    for card in [each for each in play.game.in_zone("hand") if each.owner == player and not each.unlisted]:
        play.assume(say("starting-listed-cards-go-back" if whole else "starting-listed-cards-stay", player=player))
        if whole:
            shuffled = renewed(play, card, "library").but(shuffled=1)
            play.game = play.game.with_objects(shuffled)
            mix(play, player)
    return kept


@procedure("103.5", "902.5a", since=BOTTOMING_SINCE)
def mulligan_puts_cards_on_the_bottom(play: Play, player: str, size: int) -> None:
    first_mulligan_is_free(play, player)
    kept = _redraw(play, player)
    rules = ("103.5", "902.5a") if "vanguard" in play.game.casual else ("103.5",)
    tell_by(play, say("starting-mulligan", player=player, size=size, bottom=size - kept, kept=kept), [player], *rules)


@procedure("103.5c", "800.6", "903.12g", since=BOTTOMING_SINCE)
def first_mulligan_is_free(play: Play, player: str) -> None:
    game = play.game
    rules = [*["800.6"] * game.table.is_multiplayer, *["903.12g"] * ("brawl" in game.casual)]
    if rules:
        tell_by(play, say("starting-first-is-free", player=player), [player], "103.5c", *rules, weight=Weight.IN_DOUBT)


@procedure(*(f"2014-02-01/{rule}" for rule in ("103.4", "103.4c", "800.5", "902.5a")), before=BOTTOMING_SINCE)
def mulligan_drew_one_fewer(play: Play, player: str) -> None:
    if _free_mulligans(play.game):
        tell_by(play, say("starting-first-is-free", player=player), [player], "2014-02-01/103.4c", "2014-02-01/800.5")
    rules = ["2014-02-01/103.4", *["2014-02-01/902.5a"] * ("vanguard" in play.game.casual)]
    tell_by(play, say("starting-new-hand", player=player, count=_redraw(play, player)), [player], *rules)


@procedure(*(f"2014-02-01/{rule}" for rule in ("903.8", "103.4e", "103.4c")), before=ONE_MULLIGAN_RULE_SINCE)
def commander_mulligan_of_2014(play: Play, player: str) -> None:
    """However many cards are exiled, one fewer comes back, so the hand shrinks as it otherwise would."""
    if play.game.players[player].mulligans < _free_mulligans(play.game):
        tell_by(play, say("starting-first-is-free", player=player), [player], "2014-02-01/103.4c")
    told = say("starting-partial-mulligan", player=player, count=_redraw(play, player, whole=False))
    tell_by(play, told, [player], "2014-02-01/903.8", "2014-02-01/103.4e")
