"""Extra turns (500.7). A player's `extra_turns` counts them, and a note keeps their order."""

from collections.abc import Hashable
from typing import NamedTuple

from kb.game.happenings import Delayed, Event
from kb.game.layers import Unknown
from kb.game.layers.stated_effects import Stated, read_stated
from kb.oracle.actions.extra_turns import TakeExtraTurnWith
from kb.oracle.effects.variants import extra_turns_in
from kb.oracle.events import Kind
from kb.oracle.programs import Later
from kb.oracle.steps import TakeExtraTurns
from kb.play.events import after
from kb.play.following import follow, verb
from kb.play.frames import Frame, amount_of
from kb.play.play import Play
from kb.rulings.findings import Weight
from kb.rulings.needs import missing_fact
from kb.rulings.registry import procedure
from ontology.messages import people, say

# Whether the turn under way is an extra one.
IS_EXTRA = "extra turn"
# For each effect that gave some in the story, the newest last: the player, how many are left, and which effect it was.
_RIDER = "as this extra turn begins"
_OWED = "extra turns"


class _Owed(NamedTuple):
    player: str
    turns: int
    effect: Hashable
    as_it_begins: Delayed | None = None


@verb(TakeExtraTurns, "500.7", "805.8")
def effect_gives_extra_turns(play: Play, frame: Frame, step: TakeExtraTurns) -> None:
    table, player, owed = play.game.table, frame.actor, play.game.notes.get(_OWED, ())
    effect: Hashable = (frame.item and frame.item.id, step.key) if table.shared_team_turns else None
    if any(by == effect and name != player and name in table.side(player) for name, _, by, _ in owed):
        play.explain(say("succession-one-for-the-team"), player, rule="805.8")
    elif count := amount_of(play, frame, step.amount):
        rider = None
        if isinstance(step, TakeExtraTurnWith):
            later = Later((), step.steps)
            rider = Delayed.of(later=later, controller=frame.controller, source=frame.source, memory=frame.memory)
        play.note(_OWED, (*owed, _Owed(player, count, effect, rider)))
        _owe(play, player, count)
        play.tell(say("succession-extra-turns", player=player, amount=count), player, weight=Weight.BASIC)


verb(TakeExtraTurnWith)(effect_gives_extra_turns)


@after(Kind.TURN_BEGINS, "500.7")
def effect_goes_on_in_its_extra_turn(play: Play, _: list[Event]) -> None:
    if rider := play.game.notes.get(_RIDER):
        follow(play, Frame(rider.controller, rider.source, rider.controller, memory=rider.memory), rider.later.steps)


def _owe(play: Play, player: str, count: int) -> None:
    play.update_players([player], extra_turns=play.game.players[player].extra_turns + count)


def count_stated_extra_turns(play: Play) -> None:
    """An effect that gives extra turns, among the request's `effects`, is another way to state `extra_turns`."""
    game = play.game
    counted = {each.name for each in game.stated.players if each.states("extra_turns")}
    for place, effect in enumerate(game.stated.effects):
        read = read_stated(game, place)
        if not isinstance(read, Stated):
            continue
        for text, program in read.options:
            if (given := extra_turns_in(text, program)) is None:
                continue
            players = effect.targets if given.to_targets else (effect.controller,)
            if not (given.turns and len(read.options) == 1 and players and set(players) <= game.players.keys()):
                play.cant_read(read.label, text)
            for player in dict.fromkeys(game.table.side(name)[0] for name in players if name in game.table.playing):
                if counted.isdisjoint(game.table.side(player)):
                    _owe(play, player, given.turns)


@procedure("500.7", "805.8")
def extra_turn_comes_first(play: Play) -> str | None:
    """Gives the player who takes one now. Those that the request states are older than any from the story."""
    play.note(_RIDER, None)
    game, table = play.game, play.game.table
    owed = [each for each in game.notes.get(_OWED, ()) if each[0] in table.playing]
    players = [name for name in table.playing if game.players[name].extra_turns]
    if game.variant == "grand_melee":
        players, owed = [name for name in players if name == game.active], []
    if not players:
        return None
    player: str
    if owed:
        player, count, effect, rider = owed.pop()
        play.note(_RIDER, rider)
        play.note(_OWED, (*owed, *[_Owed(player, count - 1, effect)] * (count > 1)) or None)
    else:
        sides = list({table.side(name)[0]: name for name in players}.values())
        doubt = Unknown((missing_fact(say("succession-which-extra-turn", names=people(players)), field="effects"),))
        player = play.suppose(doubt, sides) if sides[1:] else sides[0]
    _owe(play, player, -1)
    play.tell(say("succession-takes-an-extra-turn", player=player), player, weight=Weight.IN_DOUBT)
    if table.shared_team_turns:
        play.explain(say("succession-the-team-takes-it"), player, rule="805.8")
    return player
