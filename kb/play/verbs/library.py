"""Drawing, milling, scrying, shuffling, looking and revealing."""

from collections.abc import Sequence

from kb.game.happenings import Entry, Event
from kb.game.layers import Unknown
from kb.game.layers.forbidding import is_forbidden
from kb.oracle.events import Kind, tagged
from kb.oracle.instructions.library import PutBeneath, RevealSome, ShuffleIn
from kb.oracle.replacements import Forbidden, Replacement
from kb.oracle.steps import Draw, Look, Mill, Move, Position, RevealUntil, Scry, Shuffle
from kb.oracle.terms import Remembered
from kb.oracle.walking import walk
from kb.play.actions.taking import as_an_action, once_replaced
from kb.play.events import happen, performs
from kb.play.following import follow, note_results, possible_if, verb
from kb.play.frames import Frame, amount_of, players_of, take
from kb.play.libraries import MOST_CARDS, arrange, library_of, mix, new_mixture, top_cards
from kb.play.likeness import alike, choose_among, selections
from kb.play.performing.players import draw_one
from kb.play.play import Play
from kb.rulings.findings import Weight
from kb.rulings.needs import search_limit
from kb.rulings.registry import procedure
from ontology.messages import listed, say


def _is_replaced_whole(play: Play, frame: Frame, verb: str, count: int) -> bool:
    """By an effect that speaks of the number of cards, rather than of each."""
    if not count or not any(
        each.detail == verb for force in play.board.in_force(Replacement) for each in force.effect.of
    ):
        return False
    event = frame.event(Kind.ACTION, detail=verb, amount=count, tags=tagged("several") if count > 1 else tagged())
    left, later = once_replaced(play, event)
    for follow_up in later:
        follow_up()
    return not left


@verb(Draw, "121.2", "121.2a", "121.6b", "121.6c", "614.11a")
def cards_are_drawn_one_at_a_time(play: Play, frame: Frame, step: Draw) -> None:
    """Cards that the player draws by a replacement count as drawn this way, but aren't "those cards"."""
    if (count := amount_of(play, frame, step.amount)) > MOST_CARDS:
        play.lacks(search_limit(say("play-too-many-cards")))
    proposed, since = frame.event(Kind.DRAW), len(play.game.log)
    draws = 0 if _is_replaced_whole(play, frame, "draw", count) else count
    done = [
        each for _ in range(draws) for each in draw_one(play, frame.actor, source=proposed.source, cause=proposed.cause)
    ]
    note_results(frame, step, [proposed] * count, done)
    drawn = tuple(
        each.what or "" for each in play.game.log[since:] if each.kind is Kind.DRAW and each.who == frame.actor
    )
    frame.memory = frame.memory.updated({f"{step.key}.done": drawn, f"{step.key}.amount": len(drawn)})
    if len(drawn) > len(done) and frame.item and Remembered(step.key) in walk(frame.item.program):
        play.tell(
            say("action-replaced-draws-are-others", player=frame.actor),
            frame.actor,
            rule="121.6c",
            weight=Weight.EXCEPTION,
        )


@procedure("121.3", "121.2b")
def a_forbidden_draw_cant_be_chosen(play: Play, frame: Frame, step: Draw) -> bool:
    """Whether any of the draws would be forbidden once those before it have happened."""
    game, draw = play.game, frame.event(Kind.DRAW)
    for _ in range(min(amount_of(play, frame, step.amount), MOST_CARDS) if play.board.any_of(Forbidden) else 0):
        if play.sure(is_forbidden(play.board.moved_to(game), draw)):
            play.tell(
                say("action-cant-choose-to-draw", player=frame.actor),
                frame.actor,
                frame.source,
                weight=Weight.EXCEPTION,
            )
            return True
        game = game.but(log=(*game.log, draw.but(what=frame.source)))
    return False


@possible_if(Draw)
def _can_draw(play: Play, frame: Frame, step: Draw) -> bool:
    return not a_forbidden_draw_cant_be_chosen(play, frame, step)


@possible_if(Mill)
def _has_cards_to_mill(play: Play, frame: Frame, step: Mill) -> bool:
    """701.17b."""
    return sum(each.count for each in library_of(play.game, frame.actor)) >= amount_of(play, frame, step.amount)


def _milled(frame: Frame, name: str) -> Event:
    return frame.event(Kind.MOVE, what=name, origin="library", to="graveyard", tags=tagged("milled"))


@verb(Mill, "701.17a", "701.17b", "701.17c")
def top_cards_are_milled(play: Play, frame: Frame, step: Mill) -> list[Event] | None:
    count, since = amount_of(play, frame, step.amount), len(play.game.log)
    if _is_replaced_whole(play, frame, "mill", count):
        milled = [each for each in play.game.log[since:] if "milled" in each.tags]
        note_results(frame, step, milled, milled)
        return None
    cards = top_cards(play, frame.actor, count)
    rule = "701.17a" if len(cards) == count else "701.17b"
    play.tell(say("action-mills", player=frame.actor, amount=len(cards)), frame.actor, *cards, rule=rule)
    return [_milled(frame, name) for name in cards]


def sort_top_cards(play: Play, player: str, owner: str, count: int, kind: str) -> tuple[str, ...]:
    """Gives those that don't stay on top. Scrying puts them on the bottom; surveilling leaves them to the caller."""
    if kind == "scry" and len(alike(play.game, (each.id for each in library_of(play.game, owner)))) < 2:
        return ()
    seen = top_cards(play, owner, count)
    away = choose_among(play, player, kind, selections(play.game, seen, 0, None), ordinary=-1) or ()
    stacks: dict[Position, Sequence[str]] = {
        1: [name for name in seen if name not in away],
        "bottom": away if kind == "scry" else (),
    }
    for position, names in stacks.items():
        mixture = new_mixture(play) if len(names) > 1 else 0
        for name in names:
            arrange(play, name, position, mixture)
    return away


@verb(Scry, "701.22a", "701.22b", "701.22d", "701.25a", "701.25c", "701.25d")
def top_cards_are_sorted(play: Play, frame: Frame, step: Scry) -> None:
    player, word = frame.actor, "surveil" if step.surveils else "scry"

    def process() -> None:
        rule = "701.25a" if step.surveils else "701.22a"
        play.tell(say(f"play-{word}", player=player, amount=count), player, rule=rule)
        away = sort_top_cards(play, player, player, count, word)
        happen(play, (_milled(frame, name).but(tags=tagged("surveilled")) for name in away if step.surveils))

    if count := amount_of(play, frame, step.amount):
        as_an_action(play, frame.event(Kind.ACTION, detail=word, amount=count), process)


@verb(Shuffle)
def _shuffle(play: Play, frame: Frame, step: Shuffle) -> list[Event]:
    owners = [frame.actor] if step.whose is None else players_of(play, frame, step.whose)
    return [frame.event(Kind.ACTION, who=owner, detail="shuffle") for owner in owners]


@verb(ShuffleIn, "701.24d")
def library_is_shuffled_even_if_nothing_goes_in(play: Play, frame: Frame, step: ShuffleIn) -> None:
    since = len(play.game.log)
    follow(play, frame, (Move(step.what, step.to, position=step.position, key=step.key),))
    if left := sum(each.kind is Kind.MOVE and each.origin == "battlefield" for each in play.game.log[since:]):
        # "That many" counts a commander that goes to the command zone instead.
        frame.keep(f"{step.key}.amount", left)
    if not any(each.detail == "shuffle" and each.who == frame.actor for each in play.game.log[since:]):
        happen(play, [frame.event(Kind.ACTION, detail="shuffle")])


@verb(PutBeneath, "401.7")
def it_goes_so_far_down_or_to_the_bottom(play: Play, frame: Frame, step: PutBeneath) -> None:
    place = min(amount_of(play, frame, step.depth), MOST_CARDS) + 1
    follow(play, frame, (Move(step.what, "library", position=place, key=step.key),))


@performs(Kind.ACTION, "701.24a")
def library_is_shuffled(play: Play, events: list[Event]) -> list[Event]:
    for event in events:
        if event.detail == "shuffle":
            mix(play, event.who or "")
            play.tell(say("play-shuffles", player=event.who or ""), event.who)
    return events


@verb(Look, "701.20a", "701.20e")
def cards_are_seen(play: Play, frame: Frame, step: Look) -> None:
    names = take(play, frame, step, kind="reveal")
    count = sum(play.game.objects[name].count for name in names)
    frame.memory = frame.memory.updated(
        {f"{step.key}.done": tuple(names), f"{step.key}.amount": count, "done": int(bool(names))}
    )
    if names and step.reveals:
        play.tell(say("play-reveals", player=frame.actor, cards=listed(dict.fromkeys(map(play.label, names)))), *names)


@verb(RevealSome)
def _reveal_some(play: Play, frame: Frame, step: RevealSome) -> None:
    follow(play, frame, (Look(step.what, reveals=True, key=step.key),))


@verb(RevealUntil)
def _reveal_until(play: Play, frame: Frame, step: RevealUntil) -> None:
    seen: list[str] = []
    found: list[str] = []
    for owner in players_of(play, frame, step.whose):
        theirs, wanted = list[str](), len(found) + amount_of(play, frame, step.count)
        while len(found) < wanted and (top := top_cards(play, owner, 1, after=len(theirs))):
            if (
                isinstance(fits := play.board.matches(step.fits, top[0], frame.view), Unknown)
                and play.game.objects[top[0]].unlisted
            ):
                play.lacks(fits)
            theirs += top
            found += top if play.sure(fits) else []
        seen += theirs
    frame.memory = frame.memory.updated({
        step.key: tuple(found), f"{step.key}.done": tuple(seen), f"{step.key}.all": tuple(seen),
        f"{step.key}.amount": len(seen), "picked": (*frame.recall("picked"), *found),
    })  # fmt: skip
    # One at a time, since each is looked at before the next goes.
    for name in seen if step.exiles else ():
        entry = Entry.of(exiled_by=frame.source)
        frame.saw(happen(play, [frame.event(Kind.MOVE, what=name, origin="library", to="exile", entry=entry)]))
