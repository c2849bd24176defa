"""Creating tokens and emblems."""

from collections import Counter
from collections.abc import Iterator
from typing import TypeVar

from corpus.cards.records import Card, CardMatch, Face
from kb.game.happenings import Event
from kb.game.layers.locking import as_it_is_now
from kb.game.objects import GameObject
from kb.game.records import FrozenMap
from kb.oracle.changes import Change, GainAbilities
from kb.oracle.events import Kind
from kb.oracle.instructions.copies import THIS_ABILITY, EntersWith
from kb.oracle.reading import read_face
from kb.oracle.steps import Create, GetEmblem, Token
from kb.oracle.walking import rewritten, walk
from kb.oracle.watching.replacing_results import OtherTokens
from kb.play.following import verb
from kb.play.frames import Frame, amount_of, named_by
from kb.play.performing.making import new_id
from kb.play.play import Play
from kb.play.replacing import as_it_would_enter
from kb.play.verbs.moving import entry_for
from kb.rulings.findings import Weight
from ontology.messages import say

T = TypeVar("T")


def fixed(play: Play, frame: Frame, changes: tuple[Change, ...]) -> tuple[Change, ...]:
    copiable = (change for change in with_this_ability(play, frame, changes) if not isinstance(change, EntersWith))
    return tuple(as_it_is_now(play.board, change, frame.view) for change in copiable)


def with_this_ability(play: Play, frame: Frame, text: T) -> T:
    """ "It has this ability" means the one that is resolving, even if its source has lost it since."""
    if frame.item is None or not any(part is THIS_ABILITY for part in walk(text)):
        return text
    held = (each.ability for each in play.board[frame.source or ""].abilities)
    printed = read_face(frame.item.face).abilities if frame.item.face else ()
    own = next((each for each in (*held, *printed) if each.text == frame.item.text), None)
    if own is None:
        play.cant_read(frame.item.label, frame.item.text or "")
    return rewritten(text, lambda part: own if part is THIS_ABILITY else None)


def with_excepted_counters(play: Play, frame: Frame, event: Event, changes: tuple[Change, ...]) -> Event:
    """Whether it is a creature is asked of the copy as it would enter (707.9f)."""
    counters = Counter(event.entry.counters)
    for change in (each for each in changes if isinstance(each, EntersWith)):
        board, seen = as_it_would_enter(play, event)
        if play.sure(board.matches(change.if_it_is, seen.new or seen.what or "", frame.view)):
            counters.update({kind: amount_of(play, frame, count) for kind, count in change.counters})
    return event.but(entry=event.entry.but(counters=FrozenMap(counters)))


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
            creation = frame.event(Kind.CREATE, token=token, amount=count, entry=entry)
            events.append(with_excepted_counters(play, frame, creation, step.token.changes))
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


@verb(OtherTokens)
def _other_tokens(play: Play, frame: Frame, step: OtherTokens) -> None:
    assert frame.replacing is not None
    event = frame.replacing.event
    for made in token_has_the_stated_values(play, frame, step.made) or () if event else ():
        assert event is not None
        frame.replacing.besides.append(event.but(token=made.token, amount=made.amount))
        frame.replacing.event = event if step.besides else None
