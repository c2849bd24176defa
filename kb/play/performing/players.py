"""Life totals change, and cards are drawn."""

from kb.game.happenings import Event
from kb.game.table.totals import life_of
from kb.oracle.abilities import Effect
from kb.oracle.effects.players import CantGainLife, CantGetPoison, CantLoseLife
from kb.oracle.events import Kind, tagged
from kb.play.events import happen, performs
from kb.play.libraries import top_cards
from kb.play.play import Play
from kb.play.replacing import stops
from kb.rulings.findings import Status, Weight
from ontology.messages import say
from ontology.values import replace


def sharers(play: Play, player: str, *, of_poison: bool = False) -> tuple[str, ...]:
    table = play.game.table
    return table.team_of(player).members if (table.shares_poison if of_poison else table.shares_life) else (player,)


def life_total(play: Play, player: str) -> int:
    life, grounds = life_of(play.game, player)
    for finding in grounds:
        play.record(replace(finding, status=Status.SUPPORTS) if finding.status is Status.HOLDS else finding, player)
    return life or 0


def _is_barred(play: Play, player: str, kind: type[Effect], team_rule: str) -> bool:
    team = sharers(play, player, of_poison=kind is CantGetPoison)
    for force, truth in (each for member in team for each in play.board.affecting(kind, member)):
        if play.sure(truth):
            told = say("play-cant-happen", card=force.label, sentence=force.text, whom=play.label(player))
            play.tell(told, player, force.view.source, weight=Weight.EXCEPTION)
            if kind is not CantGetPoison:
                play.explain(told, player, force.view.source, rule="101.2")
            if len(team) > 1:
                play.tell(
                    say("play-bars-the-whole-team", player=player), player, rule=team_rule, weight=Weight.EXCEPTION
                )
            return True
    return False


@stops(Kind.GAIN_LIFE, "119.7", "810.9g")
def effect_bars_gaining_life(play: Play, event: Event) -> bool:
    return play.game.table.has_left(event.who or "") or _is_barred(play, event.who or "", CantGainLife, "810.9g")


@stops(Kind.LOSE_LIFE, "119.8", "810.9h")
def effect_bars_losing_life(play: Play, event: Event) -> bool:
    return play.game.table.has_left(event.who or "") or _is_barred(play, event.who or "", CantLoseLife, "810.9h")


@stops(Kind.PUT_COUNTERS, "101.2", "810.10c")
def effect_bars_poison(play: Play, event: Event) -> bool:
    return (
        event.detail == "poison"
        and event.what in play.game.players
        and _is_barred(play, event.what or "", CantGetPoison, "810.10c")
    )


def _change_totals(play: Play, events: list[Event], sign: int) -> list[Event]:
    for event in events:
        player = event.who or ""
        team, total = sharers(play, player), life_total(play, player) + sign * event.amount
        play.update_players(team, life=total)
        told = say("play-gains-life" if sign > 0 else "play-loses-life", player=player, amount=event.amount, life=total)
        play.tell(told, *team, rule="119.4" if "paid" in event.tags else "119.3")
        if len(team) > 1:
            rule = "904.13b" if play.game.table.is_archenemy_commander else "810.9"
            play.tell(say("play-life-is-shared", player=player), *team, rule=rule, weight=Weight.IN_DOUBT)
    return events


@performs(Kind.GAIN_LIFE, "119.3", "810.9", "904.13b")
def life_is_gained(play: Play, events: list[Event]) -> list[Event]:
    return _change_totals(play, events, 1)


@performs(Kind.LOSE_LIFE, "119.3", "119.4", "810.9", "904.13b")
def life_is_lost(play: Play, events: list[Event]) -> list[Event]:
    return _change_totals(play, events, -1)


def draw_one(play: Play, player: str, **details: object) -> list[Event]:
    """Cards are drawn one at a time (121.2)."""
    game = play.game
    in_their_step = game.step == "draw" and game.active is not None and player in game.table.side(game.active)
    since = next((place for place, each in enumerate(reversed(game.log)) if each.kind is Kind.STEP_BEGINS), 0)
    is_first = in_their_step and not any(
        each.kind is Kind.DRAW and each.who == player for each in game.log[len(game.log) - since :]
    )
    tags = tagged("first in draw step") if is_first else tagged()
    return happen(play, [Event.of(kind=Kind.DRAW, who=player, tags=tags, **details)])


@performs(Kind.DRAW, "121.1", "121.2", "121.4")
def top_card_is_drawn(play: Play, events: list[Event]) -> list[Event]:
    done = []
    for event in events:
        player = event.who or ""
        if not (top := top_cards(play, player, 1)):
            play.update_players([player], drew_from_empty_library=True)
            play.tell(say("play-draws-from-nothing", player=player), player, rule="121.4", weight=Weight.IN_DOUBT)
            continue
        if play.game.objects[top[0]].unlisted and play.game.players[player].cards_in_library is None:
            play.assume(say("play-library-does-not-run-out", player=player))
        move = event.but(kind=Kind.MOVE, what=top[0], origin="library", to="hand", tags=tagged("drawn"))
        done += [event.but(what=each.new) for each in happen(play, [move]) if each.to == "hand"]
        play.tell(say("play-draws", player=player), player, top[0])
    return done


@performs(Kind.ADD_MANA, "106.4")
def mana_goes_into_the_pool(play: Play, events: list[Event]) -> list[Event]:
    """A player whose mana isn't stated has all that they need anyway."""
    for event in events:
        player, symbols = event.who or "", "".join(f"{{{letter}}}" for letter in event.detail)
        if (pool := play.game.players[player].mana) is None:
            continue
        play.update_players([player], mana=pool + symbols)
        play.note(f"floating {player}", play.game.notes.get(f"floating {player}", "") + event.detail)
        play.tell(say("play-adds-mana", player=player, mana=symbols), player, event.what)
    return events
