"""Searching zones for cards (701.23)."""

from collections.abc import Iterator

from kb.game.happenings import Event
from kb.game.layers import Unknown
from kb.oracle.events import Kind
from kb.oracle.instructions.searching import SearchesOnlyTheTop
from kb.oracle.programs import Pick
from kb.oracle.steps import Search
from kb.oracle.subtypes import BASIC_LAND_TYPES
from kb.oracle.terms import ALWAYS, AnyOf, Filter, InZone, Not, Related, State, These, all_of, in_any_zone
from kb.play.events import happen
from kb.play.following import verb
from kb.play.frames import Frame, amount_of, fit_together, fitting, players_of
from kb.play.libraries import set_apart, settle_hand, top_cards
from kb.play.likeness import choose_among, selections
from kb.play.play import Play
from kb.play.unlisted_lands import suppose_a_basic_land
from kb.rulings.findings import Weight
from kb.rulings.needs import missing_fact
from kb.rulings.registry import procedure
from ontology.messages import listed, say


@verb(Search, "701.23a", "701.23b", "701.23d", "701.23h")
def zones_are_searched(play: Play, frame: Frame, step: Search) -> None:
    zones, found = step.zones, list[str]()
    for owner in players_of(play, frame, step.whose):
        searches = frame.event(Kind.ACTION, detail="search" if owner == frame.actor else "search another's", by=owner)
        if "library" in zones and not (_is_under_way(play, searches) or happen(play, [searches])):
            zones -= {"library"}
        if "hand" in zones:
            settle_hand(play, owner)
        there = all_of(Related("owned by", These(frozenset({owner}))), AnyOf(tuple(map(InZone, sorted(zones)))))
        if "library" in zones and (top := only_the_top_is_searched(play, frame.actor, owner)) is not None:
            there = all_of(there, AnyOf((Not(InZone("library")), These(frozenset(top)))))
        has_picks = isinstance(step.what, AnyOf) and any(isinstance(part, Pick) for part in step.what.parts)
        for wanted in step.what.parts if has_picks else (step.what,):  # type: ignore[attr-defined]
            found += _find(play, frame, wanted, there, [*found, *frame.taken])
    frame.memory = frame.memory.updated({
        step.key: tuple(found), f"{step.key}.done": tuple(found), f"{step.key}.amount": len(found),
        "step: searchers": frame.recall("step: searchers") + (frame.actor,) * ("library" in zones),
        "step: searched library": int("library" in zones), "done": int(bool(zones)),
    })  # fmt: skip
    told = (
        say("play-finds", player=frame.actor, cards=listed(map(play.label, found)))
        if found
        else say("play-finds-nothing", player=frame.actor)
    )
    play.tell(told, frame.actor, *found, rule="701.23a" if found else "701.23b", weight=Weight.BASIC)


def _is_under_way(play: Play, search: Event) -> bool:
    """To search again before the library is shuffled is part of the same search."""
    for each in reversed(play.game.log):
        if each.source != search.source or (each.detail == "shuffle" and each.who == search.by):
            return False
        if (each.kind, each.detail, each.who, each.by) == (search.kind, search.detail, search.who, search.by):
            return True
    return False


@procedure("701.23f")
def only_the_top_is_searched(play: Play, player: str, owner: str) -> list[str] | None:
    limits = [force for force, truth in play.board.affecting(SearchesOnlyTheTop, player) if play.sure(truth)]
    if not limits:
        return None
    force = min(limits, key=lambda each: each.effect.cards)
    play.tell(say("play-effect-applies", card=force.label, sentence=force.text), player, weight=Weight.EXCEPTION)
    return top_cards(play, owner, force.effect.cards)


def _find(play: Play, frame: Frame, what: Filter, there: Filter, but_for: list[str]) -> Iterator[str]:
    wanted = what if isinstance(what, Pick) else Pick(what, 0, None)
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
    # Of "all" such cards, only those in a hidden zone may be left unfound (701.23b).
    in_sight = [name for name in names if wanted is not what and play.game.objects[name].zone == "graveyard"]
    yield from in_sight
    names = [name for name in names if name not in in_sight]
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
    # More than two are tried as all of one kind, for each kind, and as all different.
    kinds = range(len(BASIC_LAND_TYPES))
    places = play.suppose(doubt, [*([each] * count for each in kinds), list(range(count))]) if count > 2 else None
    for found in range(count):
        name = set_apart(play, pile)
        suppose_a_basic_land(play, name, quality, frame.view, doubt, places[found] if places else None)
        play.assume(say("play-library-holds-it", player=frame.actor))
        yield name
