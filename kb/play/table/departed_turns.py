"""The seats, turns and effects of players who have left, as later turns begin."""

from collections.abc import Sequence

from kb.game.happenings import Event, Lasting
from kb.game.state import Game
from kb.oracle.events import Kind
from kb.oracle.terms import Remembered, These, Who
from kb.play.events import after
from kb.play.play import Play
from kb.play.settling import settle
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import people, say

SKIPPED_TURNS_SINCE = "2016-09-30"


def pass_over_the_departed(play: Play, player: str, heir: str) -> None:
    """Between the turn of one and that of the other."""
    table = play.game.table
    if len(table.playing) == len(table.players):
        return
    between = table.starting_seats.round_from(player)[1 : table.starting_seats.to_the_left(player, heir) or None]
    skipped = [name for name in between if not (table.shared_team_turns and table.same_team(name, player))]
    if play.game.edition >= SKIPPED_TURNS_SINCE:
        departed_turn_does_not_begin(play, skipped)
    if table.shared_team_turns:
        skipped += [name for name in table.team_of(heir).members if table.has_left(name)]
    effects_last_until_the_turn_would_begin(play, skipped)


@procedure("800.4k", since=SKIPPED_TURNS_SINCE)
def departed_turn_does_not_begin(play: Play, skipped: Sequence[str]) -> None:
    for name in (each for each in skipped if not play.game.table.side(each)):
        play.tell(say("succession-departed-has-no-turn", player=name), name, weight=Weight.IN_DOUBT)


def _awaited(game: Game, effect: Lasting) -> set[str]:
    """The departed players of whose next turn the effect's duration speaks."""
    until = effect.duration.until
    if until is None or until.kind not in (Kind.TURN_BEGINS, Kind.STEP_BEGINS, Kind.STEP_ENDS):
        return set()
    names = (
        {effect.controller} if until.who is Who.YOU else set(until.who.names) if isinstance(until.who, These) else set()
    )
    if isinstance(until.who, Remembered) and isinstance(kept := effect.memory.get(until.who.key), tuple):
        names = set(kept)
    return {name for name in names if name in game.players and game.table.has_left(name)}


@procedure("800.4m")
def effects_last_until_the_turn_would_begin(play: Play, skipped: Sequence[str]) -> None:
    game, kept = play.game, []
    for effect in game.lasting:
        awaited = sorted(_awaited(game, effect))
        affected = getattr(effect.clause.subject, "names", ())
        if not set(awaited).isdisjoint(skipped):
            told = say("succession-effect-ends", player=awaited[0], card=effect.label)
            play.tell(told, *affected, effect.source, weight=Weight.IN_DOUBT)
            continue
        kept.append(effect)
        if awaited:
            play.explain(say("succession-effect-lasts", player=awaited[0], card=effect.label), *affected)
    if len(kept) < len(game.lasting):
        play.change(lasting=tuple(kept))
        settle(play)


@after(Kind.TURN_BEGINS, "801.2c", "807.4h")
def table_closes_up(play: Play, _: list[Event]) -> None:
    game = play.game
    if emptied := [name for name, each in game.players.items() if each.left == "this_turn"]:
        play.update_players(emptied, left="earlier")
        if game.table.limits_range:
            told = say("succession-table-closes-up", names=people(emptied))
            play.tell(told, *emptied, weight=Weight.BASIC)
            if game.variant == "grand_melee":
                play.explain(told, *emptied, rule="807.4h")
