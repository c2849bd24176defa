"""Drawing, milling, scrying, searching, shuffling, looking and revealing."""

from collections.abc import Iterator, Sequence

from corpus.cards.records import Card, CardMatch, Face
from kb.game.happenings import Entry, Event
from kb.game.layers import Unknown
from kb.game.layers.forbidding import is_forbidden
from kb.oracle.events import Kind, tagged
from kb.oracle.instructions.library import RevealSome
from kb.oracle.instructions.searching import SearchesOnlyTheTop
from kb.oracle.programs import Pick
from kb.oracle.replacements import Forbidden
from kb.oracle.steps import Draw, Look, Mill, Position, RevealUntil, Scry, Search, Shuffle
from kb.oracle.subtypes import BASIC_LAND_TYPES
from kb.oracle.terms import ALWAYS, AnyOf, Filter, InZone, Not, Related, Remembered, State, These, all_of, in_any_zone
from kb.oracle.walking import walk
from kb.play.events import happen, performs
from kb.play.following import follow, note_results, possible_if, verb
from kb.play.frames import Frame, amount_of, fit_together, fitting, players_of, take
from kb.play.libraries import MOST_CARDS, arrange, library_of, mix, new_mixture, set_apart, settle_hand, top_cards
from kb.play.likeness import alike, choose_among, selections
from kb.play.performing.players import draw_one
from kb.play.play import Play
from kb.rulings.findings import Weight
from kb.rulings.needs import missing_fact, search_limit
from kb.rulings.registry import procedure
from ontology.messages import listed, say

_BASIC_LANDS = [
    CardMatch(Card(name, (Face(name, f"Basic Land — {name}"),))) for name in map(str.title, BASIC_LAND_TYPES)
]


@verb(Draw, "121.2", "121.6b", "121.6c")
def cards_are_drawn_one_at_a_time(play: Play, frame: Frame, step: Draw) -> None:
    """Cards that the player draws by a replacement count as drawn this way, but aren't "those cards"."""
    if (count := amount_of(play, frame, step.amount)) > MOST_CARDS:
        play.lacks(search_limit(say("play-too-many-cards")))
    proposed, since = frame.event(Kind.DRAW), len(play.game.log)
    done = [
        each for _ in range(count) for each in draw_one(play, frame.actor, source=proposed.source, cause=proposed.cause)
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
def top_cards_are_milled(play: Play, frame: Frame, step: Mill) -> list[Event]:
    count = amount_of(play, frame, step.amount)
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


@verb(Scry, "701.22a", "701.22b", "701.25a")
def top_cards_are_sorted(play: Play, frame: Frame, step: Scry) -> None:
    player, word = frame.actor, "surveil" if step.surveils else "scry"
    if not (count := amount_of(play, frame, step.amount)):
        return
    play.tell(say(f"play-{word}", player=player, amount=count), player, rule="701.25a" if step.surveils else "701.22a")
    away = sort_top_cards(play, player, player, count, word)
    happen(play, (_milled(frame, name).but(tags=tagged("surveilled")) for name in away if step.surveils))
    happen(play, [frame.event(Kind.ACTION, detail=word, amount=count)])


@verb(Search, "701.23a", "701.23b", "701.23d")
def zones_are_searched(play: Play, frame: Frame, step: Search) -> None:
    zones, found = step.zones, list[str]()
    for owner in players_of(play, frame, step.whose):
        searches = frame.event(Kind.ACTION, detail="search" if owner == frame.actor else "search another's", by=owner)
        if "library" in zones and not happen(play, [searches]):
            zones -= {"library"}
        if "hand" in zones:
            settle_hand(play, owner)
        there = all_of(Related("owned by", These(frozenset({owner}))), AnyOf(tuple(map(InZone, sorted(zones)))))
        if "library" in zones and (top := only_the_top_is_searched(play, frame.actor, owner)) is not None:
            there = all_of(there, AnyOf((Not(InZone("library")), These(frozenset(top)))))
        has_picks = isinstance(step.what, AnyOf) and any(isinstance(part, Pick) for part in step.what.parts)
        for wanted in step.what.parts if has_picks else (step.what,):  # type: ignore[attr-defined]
            found += _find(play, frame, wanted if isinstance(wanted, Pick) else Pick(wanted, 0, None), there, found)
    frame.memory = frame.memory.updated({
        step.key: tuple(found), f"{step.key}.done": tuple(found), f"{step.key}.amount": len(found),
        "step: searchers": (frame.actor,) * ("library" in zones),
        "step: searched library": int("library" in zones), "done": int(bool(zones)),
    })  # fmt: skip
    told = (
        say("play-finds", player=frame.actor, cards=listed(map(play.label, found)))
        if found
        else say("play-finds-nothing", player=frame.actor)
    )
    play.tell(told, frame.actor, *found, rule="701.23a" if found else "701.23b", weight=Weight.BASIC)


@procedure("701.23f")
def only_the_top_is_searched(play: Play, player: str, owner: str) -> list[str] | None:
    limits = [force for force, truth in play.board.affecting(SearchesOnlyTheTop, player) if play.sure(truth)]
    if not limits:
        return None
    force = min(limits, key=lambda each: each.effect.cards)
    play.tell(say("play-effect-applies", card=force.label, sentence=force.text), player, weight=Weight.EXCEPTION)
    return top_cards(play, owner, force.effect.cards)


def _find(play: Play, frame: Frame, wanted: Pick, there: Filter, but_for: list[str]) -> Iterator[str]:
    quality = in_any_zone(wanted.among)
    is_any_card = quality in (State.CARD, ALWAYS)
    most = None if wanted.most is None else amount_of(play, frame, wanted.most)
    cards = [play.game.objects[name] for name in fitting(play, frame, there) if name not in but_for]
    names = [
        each.id
        for each in cards
        if is_any_card or (not each.unlisted and play.sure(play.board.matches(quality, each.id, frame.view)))
    ]
    if not names and (pile := next((each for each in cards if each.unlisted), None)):
        if wanted.together is not None:
            play.lacks(missing_fact(say("play-which-cards-are-found", player=frame.actor), field="objects"))
        yield from _unlisted_finds(play, frame, pile.id, quality, most)
        return
    least = amount_of(play, frame, wanted.least) if is_any_card and wanted.together is None else 0
    options = (
        each
        for each in selections(play.game, names, least, most)
        if wanted.together is None or fit_together(play, frame, wanted.together, each)
    )
    yield from [set_apart(play, name) for name in choose_among(play, frame.actor, "search", options, ordinary=0) or ()]


def _unlisted_finds(play: Play, frame: Frame, pile: str, quality: Filter, most: int | None) -> Iterator[str]:
    """A library whose cards aren't listed ordinarily holds what is searched for. Only a basic land can be made up."""
    doubt = Unknown((missing_fact(say("play-which-cards-are-found", player=frame.actor), field="objects"),))
    if most is None:
        play.lacks(doubt)
    count = play.choose(frame.actor, "how-many", range(min(most, play.game.objects[pile].count), -1, -1), ordinary=0)
    for _ in range(count):
        name = set_apart(play, pile)
        games = (
            play.game.with_objects(play.game.objects[name].but(match=land, unlisted=False)) for land in _BASIC_LANDS
        )
        fits = [game for game in games if play.board_of(game).matches(quality, name, frame.view) is True]
        if fits:
            play.game = play.suppose(doubt, fits)
        play.assume(say("play-library-holds-it", player=frame.actor))
        yield name


@verb(Shuffle)
def _shuffle(play: Play, frame: Frame, step: Shuffle) -> list[Event]:
    owners = [frame.actor] if step.whose is None else players_of(play, frame, step.whose)
    return [frame.event(Kind.ACTION, who=owner, detail="shuffle") for owner in owners]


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
    if step.exiles:
        entry = Entry.of(exiled_by=frame.source)
        frame.saw(
            happen(
                play, (frame.event(Kind.MOVE, what=name, origin="library", to="exile", entry=entry) for name in seen)
            )
        )
