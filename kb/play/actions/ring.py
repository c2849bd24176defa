"""The Ring tempts a player (701.54)."""

from corpus.cards.records import Card, CardMatch, Face
from kb.game.happenings import Event
from kb.game.objects import GameObject
from kb.oracle.actions.ring import MOST_TEMPTATIONS, RING_BEARER, BeTempted, abilities_of_the_ring, tempted
from kb.oracle.changes import GainAbilities
from kb.oracle.events import Kind
from kb.oracle.terms import CREATURE
from kb.play.actions.taking import permanents_of, pick_one
from kb.play.events import after, happen
from kb.play.following import verb
from kb.play.frames import Frame
from kb.play.play import Play
from kb.play.verbs.permanents import mark
from kb.rulings.findings import Weight
from ontology.messages import say


@verb(BeTempted, "701.54a", "701.54b", "701.54c", "701.54d", "701.54e")
def the_ring_grows_and_gets_a_bearer(play: Play, frame: Frame, _: BeTempted) -> None:
    player = frame.actor
    times = min(
        MOST_TEMPTATIONS, 1 + sum((player, tempted(each + 1)) in play.game.marks for each in range(MOST_TEMPTATIONS))
    )
    mark(play, player, tempted(times))
    _give_the_ring(play, player, times)
    play.tell(say("action-is-tempted", player=player), player, frame.source, weight=Weight.BASIC)
    if bearer := pick_one(play, frame, permanents_of(play, frame, CREATURE)):
        for each in list(play.game.in_zone("battlefield")):
            if each.controller == player and (each.id == bearer) != (RING_BEARER in each.marks):
                mark(play, each.id, RING_BEARER, on=each.id == bearer)
        play.tell(say("action-bears-the-ring", card=play.label(bearer)), bearer, weight=Weight.BASIC)
    happen(play, [frame.event(Kind.ACTION, what=bearer, detail="tempted")])


def _give_the_ring(play: Play, player: str, times: int) -> None:
    name = f"the Ring of {player}"
    ring = play.game.objects.get(name) or GameObject.of(
        id=name,
        zone="command",
        match=CardMatch(Card("The Ring", (Face("The Ring", "Emblem", colors=frozenset()),))),
        timestamp=play.new_timestamp(),
        marks=frozenset(),
        **dict.fromkeys(("owner", "controller", "default_controller"), player),
    )
    play.game = play.game.with_objects(ring.but(exceptions=(GainAbilities(abilities_of_the_ring(times)),)))


@after(Kind.CONTROL, "701.54a")
def a_stolen_bearer_is_one_no_more(play: Play, events: list[Event]) -> None:
    for found in filter(None, (play.game.objects.get(each.what or "") for each in events)):
        if RING_BEARER in found.marks:
            mark(play, found.id, RING_BEARER, on=False)
            play.tell(say("action-bears-it-no-more", card=found.label), found.id, weight=Weight.IN_DOUBT)
