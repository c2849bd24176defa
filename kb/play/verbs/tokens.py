"""Creating tokens and emblems."""

from collections.abc import Iterator

from corpus.cards.records import Card, CardMatch, Face
from kb.game.happenings import Event
from kb.game.layers.locking import as_it_is_now
from kb.game.objects import GameObject
from kb.oracle.changes import Change, GainAbilities
from kb.oracle.events import Kind
from kb.oracle.steps import Create, GetEmblem, Token
from kb.play.following import verb
from kb.play.frames import Frame, amount_of, named_by
from kb.play.performing.making import new_id
from kb.play.play import Play
from kb.play.verbs.moving import entry_for
from kb.rulings.findings import Weight
from ontology.messages import say


def fixed(play: Play, frame: Frame, changes: tuple[Change, ...]) -> tuple[Change, ...]:
    return tuple(as_it_is_now(play.board, change, frame.view) for change in changes)


def _faces(play: Play, frame: Frame, token: Token) -> Iterator[tuple[CardMatch, tuple[Change, ...]]]:
    if token.match is not None:
        yield token.match, ()
    for name in named_by(play, frame, token.copy_of, kind="original") if token.copy_of else ():
        original = play.board[name]
        if original.object.unlisted:
            play.lacks(say("layers-unlisted-card", player=original.object.owner))
        play.explain(say("play-copies-what-is-printed", card=original.label), name, frame.source, rule="707.2")
        yield original.copiable


@verb(Create, "707.2", "111.12")
def token_has_the_stated_values(play: Play, frame: Frame, step: Create) -> list[Event]:
    events, count = [], amount_of(play, frame, step.amount)
    holder = {"owner": frame.actor, "controller": frame.actor, "default_controller": frame.actor}
    for match, exceptions in _faces(play, frame, step.token) if count else ():
        changes = (*exceptions, *fixed(play, frame, step.token.changes))
        token = GameObject.of(
            id="\0token", zone="nowhere", token=True, match=match, exceptions=changes, marks=frozenset(), **holder
        )
        if entry := entry_for(play, frame, step.arrival, frame.actor):
            events.append(frame.event(Kind.CREATE, token=token, amount=count, entry=entry))
    return events


@verb(GetEmblem, "114.2", "114.4")
def player_gets_an_emblem(play: Play, frame: Frame, step: GetEmblem) -> None:
    name = f"{play.label(frame.source).english} emblem"
    holder = {"owner": frame.actor, "controller": frame.actor, "default_controller": frame.actor}
    match = CardMatch(Card(name, (Face(name, "Emblem", colors=frozenset()),)))
    emblem = GameObject.of(
        id=new_id(play, "emblem"), zone="command", match=match, exceptions=(GainAbilities(step.abilities),), **holder
    )
    play.game = play.game.with_objects(emblem.but(timestamp=play.new_timestamp(), marks=frozenset()))
    play.tell(
        say("play-gets-an-emblem", player=frame.actor, card=play.label(frame.source)),
        frame.actor,
        emblem.id,
        weight=Weight.BASIC,
    )
