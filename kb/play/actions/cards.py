"""Explore, connive, learn, recruit, discover, fateseal and clash."""

from functools import partial

from kb.game.happenings import Event
from kb.oracle.actions.cards import WON, Clash, Connive, Discover, Explore, Fateseal, Learn, Recruit
from kb.oracle.actions.tokens import token_called
from kb.oracle.casting.costs import FREE
from kb.oracle.casting.effects import MayCast, Spells
from kb.oracle.casting.steps import CastCard
from kb.oracle.events import Kind, tagged
from kb.oracle.programs import May, Pick
from kb.oracle.steps import Create, Discard, Draw, Move, RevealUntil
from kb.oracle.terms import Has, InZone, Measures, Not, Remembered, State, Who, all_of
from kb.play.actions.taking import as_an_action, carry_out, is_a_land, just, on_the_battlefield, one_at_a_time, put_on
from kb.play.events import happen
from kb.play.following import follow, verb
from kb.play.frames import Frame, amount_of, players_of
from kb.play.libraries import arrange, library_of, top_cards
from kb.play.likeness import alike
from kb.play.play import Play
from kb.play.verbs.library import sort_top_cards
from kb.rulings.findings import Weight
from ontology.messages import say


def _from_the_library(frame: Frame, name: str, to: str) -> Event:
    return frame.event(Kind.MOVE, what=name, origin="library", to=to)


def _if_it_is_gone(play: Play, name: str, rule: str) -> None:
    if name not in on_the_battlefield(play):
        play.explain(say("action-acts-though-gone", card=play.label(name)), name, rule=rule, weight=Weight.IN_DOUBT)


@verb(Explore, "701.44a", "701.44b", "701.44c", "701.44d")
def permanents_explore(play: Play, frame: Frame, step: Explore) -> None:
    for name, player in one_at_a_time(play, frame, step.what):
        event = frame.event(Kind.ACTION, what=name, who=player, detail="explore")
        as_an_action(play, event, partial(_explores, play, frame.for_actor(player), event))


def _explores(play: Play, frame: Frame, event: Event) -> Event:
    name, top = event.what or "", top_cards(play, frame.actor, 1)
    play.tell(say("action-explores", card=play.label(name)), name, *top, weight=Weight.BASIC)
    _if_it_is_gone(play, name, "701.44c")
    if top and is_a_land(play, top[0]):
        happen(play, [_from_the_library(frame, top[0], "hand")])
        return event.but(tags=tagged("land"))
    put_on(play, frame, name, 1)
    if not top:
        return event
    asks = say("action-whether-to-bury", card=play.label(top[0]))
    if play.choose(frame.actor, "explore", [False, True], about=name, asks=asks, ordinary=0):
        happen(play, [_from_the_library(frame, top[0], "graveyard")])
    return event.but(tags=tagged("nonland"))


def _loots(play: Play, frame: Frame, count: int) -> tuple[str, ...]:
    """Draws, and gives the cards that were then discarded."""
    carry_out(play, frame, Draw(count))
    return carry_out(play, frame, Discard(Pick(State.CARD, count, count)))


@verb(Connive, "701.50a", "701.50b", "701.50c", "701.50d", "701.50e", "701.50f")
def permanents_connive(play: Play, frame: Frame, step: Connive) -> None:
    def process(name: str, theirs: Frame) -> None:
        rule = "701.50a" if step.size == 1 else "701.50d"
        play.tell(say("action-connives", card=play.label(name)), name, rule=rule, weight=Weight.BASIC)
        _if_it_is_gone(play, name, "701.50b")
        cards = _loots(play, theirs, size)
        frame.memory = frame.memory.updated(
            dict.fromkeys((step.key, f"{step.key}.done"), frame.recall(step.key) + cards)
        )
        put_on(play, theirs, name, sum(not is_a_land(play, card) for card in cards))

    if not (size := amount_of(play, frame, step.size)):
        play.tell(say("action-connives-nothing"), frame.source, rule="701.50e")
        return
    for name, player in one_at_a_time(play, frame, step.what):
        event = frame.event(Kind.ACTION, what=name, who=player, detail="connive")
        as_an_action(play, event, partial(process, name, frame.for_actor(player)))


@verb(Learn, "701.48a")
def a_card_may_be_traded(play: Play, frame: Frame, _: Learn) -> None:
    def process() -> None:
        play.tell(say("action-learns", player=frame.actor), frame.actor, frame.source, weight=Weight.BASIC)
        play.assume(say("action-has-no-lesson", player=frame.actor))
        carry_out(play, frame, May((Discard(Pick(State.CARD)), Draw(1))))

    as_an_action(play, frame.event(Kind.ACTION, detail="learn"), process)


@verb(Recruit, "701.70a")
def a_soldier_comes_for_a_nonland_card(play: Play, frame: Frame, _: Recruit) -> None:
    play.tell(say("action-recruits", player=frame.actor), frame.actor, frame.source, weight=Weight.BASIC)
    if any(not is_a_land(play, card) for card in _loots(play, frame, 1)):
        carry_out(play, frame, Create(1, token_called("1/1 white human soldier creature")))


@verb(Discover, "701.57a", "701.57b", "701.57c")
def a_cheap_enough_card_is_cast_or_kept(play: Play, frame: Frame, step: Discover) -> None:
    value = amount_of(play, frame, step.value)
    fits = all_of(Not(Has("types", "land")), Measures("mana value", "<=", value))
    found, passed = Remembered("found"), all_of(Remembered("found.all"), InZone("exile"))

    def process() -> None:
        own = frame.for_actor(frame.actor)
        play.tell(
            say("action-discovers", player=frame.actor, amount=value), frame.actor, frame.source, weight=Weight.BASIC
        )
        follow(play, own, (RevealUntil(just(frame.actor), fits, exiles=True, key="found"),))
        frame.keep(step.key, own.recall("found"))
        if own.recall("found"):
            manner = MayCast(Spells(Measures("mana value", "<=", value)), FREE)
            follow(play, own, (May((CastCard(found, manner=manner, key="cast"),)),))
            follow(play, own, (Move(found, "hand", origin=InZone("exile")),))
        follow(play, own, (Move(passed, "library", InZone("exile"), position="bottom", in_random_order=True),))

    as_an_action(play, frame.event(Kind.ACTION, detail="discover", amount=value), process)


@verb(Fateseal, "701.29a")
def an_opponents_top_cards_are_sorted(play: Play, frame: Frame, step: Fateseal) -> None:
    if not (opponents := players_of(play, frame, Who.OPPONENT)):
        return
    opponent = play.choose(frame.actor, "player", opponents)
    play.tell(say("action-fateseals", player=frame.actor, other=opponent), opponent, weight=Weight.BASIC)
    sort_top_cards(play, frame.actor, opponent, amount_of(play, frame, step.size), "scry")


@verb(Clash, "701.30a", "701.30b", "701.30c", "701.30d")
def the_higher_mana_value_wins(play: Play, frame: Frame, _: Clash) -> None:
    players = players_of(play, frame, just(frame.actor, *frame.recall("chosen player")))
    cards = {player: top[0] for player in players if (top := top_cards(play, player, 1))}
    values = {player: play.known(play.board[card].mana_value) for player, card in cards.items()}
    winners = [
        player for player in values if all(values[player] > values[other] for other in values if other != player)
    ]
    for player, card in cards.items():
        play.tell(say("play-reveals", player=player, cards=play.label(card)), player, card)
        if len(alike(play.game, (each.id for each in library_of(play.game, player)))) > 1 and not play.choose(
            player, "top-or-bottom", [True, False], about=card, ordinary=0
        ):
            arrange(play, card, "bottom")
    told = say("action-wins-the-clash", player=winners[0]) if winners else say("action-nobody-wins-the-clash")
    play.tell(told, *players, frame.source, rule="701.30d", weight=Weight.BASIC)
    frame.keep(WON.key, int(frame.actor in winners))
    results = {player: tagged("won") if player in winners else tagged() for player in players}
    happen(play, (frame.event(Kind.ACTION, who=player, detail="clash", tags=tags) for player, tags in results.items()))
