"""Dealing damage, and fighting."""

from collections.abc import Iterator

from kb.game.happenings import Event
from kb.oracle.events import Kind, tagged
from kb.oracle.steps import DealDamage, Fight, Hit
from kb.oracle.terms import Ref
from kb.play.following import verb
from kb.play.frames import Frame, amount_of, holds, named_by
from kb.play.memories import keys_used
from kb.play.performing.damage import excess_of
from kb.play.play import Play
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import person, say


def damage_by(play: Play, frame: Frame, source: str, recipient: str, amount: int, *tags: str) -> Event:
    holder = play.board[source].object.controller
    return frame.event(Kind.DAMAGE, what=recipient, who=holder, by=source, amount=amount, tags=tagged(*tags))


def _shares(play: Play, frame: Frame, hit: Hit) -> Iterator[tuple[str, int]]:
    for name in named_by(play, frame, hit.to):
        if hit.divided:
            share = frame.memory.get(f"share of {name}", 0)
            yield name, share if isinstance(share, int) else 0
        else:
            own = {"that_player" if name in play.game.players else "it": name} if hit.recipient_first else {}
            yield name, amount_of(play, frame, hit.amount, **own)


@verb(DealDamage)
def _deal_damage(play: Play, frame: Frame, step: DealDamage) -> list[Event]:
    tags = ("unpreventable",) if step.unpreventable else ()
    sources = [frame.source or ""] if step.source is Ref.SELF else named_by(play, frame, step.source)
    shares = [share for hit in step.hits for share in _shares(play, frame, hit)] if sources else []
    frame.keep(f"{step.key}.all", (name for name, _ in shares if name in play.game.objects))
    first = step.hits[0]
    is_plain = not (first.divided or first.recipient_first) and frame.item is not None
    if is_plain and not shares and f"{step.key}.named" in keys_used(frame.item and frame.item.program):
        frame.keep(f"{step.key}.named", amount_of(play, frame, first.amount))
    else:
        frame.keep(f"{step.key}.named", shares[0][1] if shares else 0)
    events = [
        damage_by(play, frame, source, name, amount, *tags)
        for source in sources
        if play.board.is_object(source)
        for name, amount in shares
    ]
    if step.spills_if is None or not holds(play, frame, step.spills_if):
        return events
    return [each for event in events for each in excess_damage_goes_to_the_controller(play, event) or [event]]


@procedure("120.4a")
def excess_damage_goes_to_the_controller(play: Play, event: Event) -> list[Event]:
    """Before any of it is prevented or replaced."""
    if event.what not in play.game.objects:
        return [event]
    found = play.board[event.what or ""]
    play.known(found.toughness)
    if excess := excess_of(play, event, event.amount):
        player = found.object.controller
        told = say("play-excess-damage", whom=found.label, amount=excess, player=person(player))
        play.tell(told, event.what, player, weight=Weight.EXCEPTION)
    return [event.but(amount=event.amount - excess), event.but(what=found.object.controller, amount=excess)]


@verb(Fight, "701.14a", "701.14b", "701.14c")
def creatures_fight(play: Play, frame: Frame, step: Fight) -> list[Event]:
    names = [*named_by(play, frame, step.what), *(named_by(play, frame, step.other) if step.other else ())]
    board = play.board
    able = [
        name
        for name in names
        if name in board.objects
        and board[name].object.zone == "battlefield"
        and play.sure(board[name].is_a("creature"))
    ]
    if len(able) != 2:
        play.tell(say("play-no-fight"), *names, rule="701.14b", weight=Weight.EXCEPTION)
        return []
    one, other = able
    play.tell(
        say("play-fight", card=play.label(one), other=play.label(other)),
        one,
        other,
        rule="701.14c" if one == other else "701.14a",
        weight=Weight.BASIC,
    )
    return [
        *(
            frame.event(Kind.ACTION, what=name, who=board[name].object.controller, detail="fight")
            for name in dict.fromkeys(able)
        ),
        *(
            damage_by(play, frame, source, foe, max(0, play.known(board[source].power)))
            for source, foe in ((one, other), (other, one))
        ),
    ]
