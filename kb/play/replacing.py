"""Replacement and prevention effects have their say on an event before it happens (614-616)."""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple, TypeAlias

from kb.game.happenings import Event
from kb.game.layers import Board, InForce, closed_world
from kb.game.layers.amounts import YET_TO_ENTER
from kb.game.layers.forbidding import forbidding
from kb.game.layers.watching import remembered
from kb.oracle.abilities import Topic, static_clauses
from kb.oracle.changes import BecomeCopy, GainAbilities
from kb.oracle.events import EventPattern, Kind, tagged
from kb.oracle.programs import May, Step
from kb.oracle.replacements import AMOUNT, Enter, EnterAs, Forbidden, OneMoreCopy, Prevent, Replacement
from kb.oracle.terms import ExiledWith, HasChosen, Ref, WasChosen, Who
from kb.oracle.walking import walk
from kb.oracle.watching.replacing_results import OtherTokens
from kb.play.following import follow
from kb.play.frames import Frame, Replacing
from kb.play.memories import nothing_yet
from kb.play.performing.moving import arrived, effects_carry_over
from kb.play.play import GAPS, Play, UnknowableError
from kb.play.replacing_in_range import pattern_for
from kb.play.shields import affected_player, in_the_order_shielded
from kb.play.simultaneous import Batch, in_the_order_of_entering, later_copy_effect_voids_added_counters, steps_within
from kb.rulings.findings import Weight
from kb.rulings.registry import procedure
from ontology.messages import Sayable, say
from ontology.values import replace


class Candidate(NamedTuple):
    """An effect that would change an event. `apply` gives what happens instead."""

    key: Hashable
    label: Sayable
    apply: Callable[[Event], list[Event]]
    # The lowest go first (616.1a-e).
    rank: int = 5
    # Candidates with the same one do the same, or don't affect each other, so their order is no choice.
    likeness: Hashable = None
    word: str = ""
    # It adds a set number of tokens or copies, once, however many kinds the event has.
    adds_once: bool = False
    # It offers another token for them all, which is one choice.
    offers_a_token: bool = False


Offer: TypeAlias = Callable[[Play, Event], Iterable[Candidate] | None]
Ban: TypeAlias = Callable[[Play, Event], bool | None]

_OFFERS: dict[Kind, list[tuple[str, str, Offer]]] = {}
_BANS: dict[Kind, list[Ban]] = {}
_OF_THE_SOURCE = (Ref.SELF, Ref.HOST, Who.ENCHANTED, Who.CHOSEN, Who.HOSTS_CONTROLLER)
_MAKING = (Kind.CREATE, Kind.COPY)
_WITH_AMOUNTS = (Kind.DAMAGE, Kind.GAIN_LIFE, Kind.LOSE_LIFE, Kind.PUT_COUNTERS, Kind.REMOVE_COUNTERS, Kind.CREATE)


def replaces(kind: Kind, *rules: str, since: str = "0000", before: str = "9999") -> Callable[[Offer], Offer]:
    """Declares a replacement effect that a rule or a keyword makes, rather than a card's words."""

    def declare(offer: Offer) -> Offer:
        declared = procedure(*rules, since=since, before=before)(offer)
        _OFFERS.setdefault(kind, []).append((since, before, declared))
        return offer

    return declare


def stops(kind: Kind, *rules: str) -> Callable[[Ban], Ban]:
    """Declares a rule by which such an event doesn't happen. It tells why, and gives True."""

    def declare(ban: Ban) -> Ban:
        _BANS.setdefault(kind, []).append(procedure(*rules)(ban))
        return ban

    return declare


def replaced(play: Play, proposed: list[Event]) -> list[Event]:
    batch = Batch(proposed)
    makings: dict[Hashable, list[Event]] = {}
    others: list[Event] = []
    for each in proposed:
        (makings.setdefault((each.kind, each.who, each.what), []) if each.kind in _MAKING else others).append(each)
    events: list[Event] = []
    for event in in_the_order_of_entering(play, in_the_order_shielded(play, others)) if others[1:] else others:
        events += _replaced(play, event, batch)
    for kinds in makings.values():
        events += _replaced_as_one(play, kinds, batch)
    if batch.used_up:
        stamps = {(each.timestamp, id(each.clause)) for each in batch.used_up}
        play.change(
            lasting=tuple(each for each in play.game.lasting if (each.timestamp, id(each.clause)) not in stamps)
        )
    return events


def _offered(play: Play, event: Event, batch: Batch) -> list[Candidate]:
    offered: list[Candidate] = []
    for since, before, offer in _OFFERS.get(event.kind, ()):
        if since <= play.game.edition < before:
            offered += offer(play, event) or ()
    offered += effects_watch_for_it(play, event, batch) or ()
    return [each for each in offered if each.key not in event.spent and each.key not in play.spent]


def _replaced_as_one(play: Play, kinds: list[Event], batch: Batch) -> list[Event]:
    """The tokens or copies that a player makes at once are one event, which each effect changes only once (614.5)."""
    kinds = [each for each in kinds if each.amount > 0 and not it_cant_happen(play, each)]
    offers = [{each.key: each for each in _offered(play, kind, batch)} for kind in kinds]
    if not (offered := list({key: each for offer in offers for key, each in offer.items()}.values())):
        return kinds
    chosen = affected_player_picks_one(play, kinds[0], offered) or offered[0]
    play.allowance.spend(4)
    results: list[Event] = []
    picked: Event | None = None
    is_done = is_swapped = False
    for kind, offer in zip(kinds, offers, strict=True):
        marked = kind.but(spent=kind.spent | play.spent | {chosen.key})
        applies = chosen.key in offer and not is_done
        if applies and picked is not None:
            results.append(marked.but(token=picked.token) if is_swapped else marked)
            continue
        results += offer[chosen.key].apply(marked) if applies else [marked]
        if applies and chosen.offers_a_token:
            picked, is_swapped = results[-1], results[-1].token is not kind.token
        is_done = is_done or (applies and chosen.adds_once)
    return _replaced_as_one(play, results, batch)


def _replaced(play: Play, event: Event, batch: Batch) -> list[Event]:
    if (event.kind in _WITH_AMOUNTS and event.amount <= 0) or it_cant_happen(play, event):
        return []
    if event.kind is Kind.DESTROY and event.what not in play.game.objects:
        return []
    if not (offered := _offered(play, event, batch)):
        return _replaced(play, _destroyed(play, event), batch) if event.kind is Kind.DESTROY else [event]
    chosen = affected_player_picks_one(play, event, offered) or offered[0]
    play.allowance.spend(4)
    results = chosen.apply(event.but(spent=event.spent | play.spent | {chosen.key}))
    return [each for result in results for each in _replaced(play, result, batch)]


def _destroyed(play: Play, event: Event) -> Event:
    holder = play.game.objects[event.what or ""].controller
    return event.but(
        kind=Kind.MOVE, who=holder, origin="battlefield", to="graveyard", tags=event.tags | tagged("destroyed")
    )


@procedure("614.17", "101.2", "111.5", "113.6g", "614.17c", "614.17d")
def it_cant_happen(play: Play, event: Event) -> bool:
    if event.kind in _BANS and any(ban(play, event) for ban in _BANS[event.kind]):
        return True
    if not play.board.any_of(Forbidden):
        return False
    board, seen = (play.board, event) if event.to != "battlefield" else as_it_would_enter(play, event)
    # One that names the zone which it comes from looks at the card there.
    bans = [*(each for each in forbidding(board, seen) if seen is event or not each[0].effect.event.origin)]
    bans += [each for each in forbidding(play.board, event) if seen is not event and each[0].effect.event.origin]
    for force, truth in bans:
        is_about_itself = force.subject is Ref.SELF and force.view.source == event.what
        if (is_about_itself or force.view.source not in play.entering | {seen.new or ""}) and play.sure(truth):
            told = say(
                "play-cant-happen", card=force.label, sentence=force.text, whom=play.label(event.what or event.who)
            )
            play.tell(told, event.what, event.who, force.view.source, rule="101.2", weight=Weight.EXCEPTION)
            return True
    return False


@procedure("616.1", "616.1e", "616.1f", "614.5", "616.1b", "616.1c")
def affected_player_picks_one(play: Play, event: Event, offered: list[Candidate]) -> Candidate:
    first = min(each.rank for each in offered)
    options = list({each.likeness or each.key: each for each in reversed(offered) if each.rank == first}.values())[::-1]
    if len(options) == 1:
        return options[0]
    player = affected_player(play, event)
    chosen = play.choose(player, "replacement", options, label=lambda each: each.label, about=event.what or event.who)
    play.tell(
        say("play-picks-a-replacement", player=player, effect=chosen.label),
        event.what,
        event.who,
        weight=Weight.IN_DOUBT,
    )
    return chosen


def as_it_would_enter(play: Play, event: Event) -> tuple[Board, Event]:
    """614.12."""
    game = play.game
    if event.kind is Kind.CREATE:
        assert event.token is not None
        found, seen = event.token.but(zone="battlefield"), event.but(what=event.token.id)
    else:
        found = arrived(game.objects[event.what or ""], event, game.clock + 1)
        seen = event.but(new=found.id)
    found = found.but(marks=found.marks | {YET_TO_ENTER})
    key = ("entering", found.id, event.entry, event.token)
    if key not in game.memo:
        others = {name: each for name, each in game.objects.items() if name != event.what}
        past = {**game.past, event.what: play.board[event.what]} if event.what else game.past
        lasting = effects_carry_over(game.lasting, seen) or game.lasting
        game.memo[key] = play.board_of(game.but(objects={**others, found.id: found}, past=past, lasting=lasting))
    return game.memo[key], seen


@procedure(
    "614.1a", "614.1c", "614.1d", "614.12", "614.6", "615.1", "615.7", "107.3m", "113.6h", "121.6a", "603.6d", "609.7b",
    "609.7c", "614.11", "614.16", "615.9", "616.2",
)  # fmt: skip
def effects_watch_for_it(play: Play, event: Event, batch: Batch) -> list[Candidate]:
    board, seen = play.board, event
    forces = [each for each in board.in_force(Replacement) if _is_for(each.effect, event.kind)]
    if event.to == "battlefield" and event.kind is Kind.MOVE:
        # Of the permanent's own abilities, only those about itself count, and as it would have them.
        forces = [each for each in forces if each.view.source != event.what or each.held is None]
        if forces or _may_enter_otherwise(play, event):
            board, seen = as_it_would_enter(play, event)
            own = (each for each in board.in_force(Replacement) if each.view.source == seen.new)
            forces += [each for each in own if _is_about_itself(each.effect)]
            _heed_its_own_text(board, seen)
    elif event.kind is Kind.CREATE and forces:
        board, seen = as_it_would_enter(play, event)
    return [
        _candidate(play, board, force, pattern, seen, batch)
        for force in forces
        if not (force.view.source in play.entering and force.held and not _is_about_itself(force.effect))
        and _key(force) not in event.spent
        if (pattern := pattern_for(play, board, force, seen))
    ]


def _may_enter_otherwise(play: Play, event: Event) -> bool:
    found = play.board[event.what or ""]
    is_plain = not found.lost and not any(static_clauses(held.ability) for held in found.abilities)
    return (
        not is_plain
        or event.entry.match is not None
        or found.object.own is not None
        or play.board.any_of(GainAbilities)
    )


def _heed_its_own_text(board: Board, seen: Event) -> None:
    if not board.is_all_read:
        found = closed_world(board.game, Topic.ENTERING, Topic.PLAYING, about=[seen.new or ""])
        if gaps := [each for each in found if each.status in GAPS]:
            raise UnknowableError(*gaps)


def _is_about_itself(replacement: Replacement) -> bool:
    return any(pattern.what is Ref.SELF for pattern in replacement.of)


def _is_for(replacement: Replacement, kind: Kind) -> bool:
    return any(pattern.kind is kind for pattern in replacement.of)


def _key(force: InForce[Replacement]) -> Hashable:
    return (
        force.view.source,
        force.lasting and force.lasting.timestamp,
        id(force.effect),
        force.held and force.held.timestamp,
    )


def _is_the_sources_own(part: object) -> bool:
    """Then two effects with the same words may do different things."""
    return isinstance(part, HasChosen | WasChosen | ExiledWith) or any(part is each for each in _OF_THE_SOURCE)


def _candidate(
    play: Play, board: Board, force: InForce[Replacement], pattern: EventPattern, seen: Event, batch: Batch
) -> Candidate:
    effect = force.effect
    steps = [each for each in walk(effect.steps) if isinstance(each, Step)]
    is_own = seen.new is not None and force.view.source == seen.new

    def apply(event: Event) -> list[Event]:
        controller = force.view.controller
        if not isinstance(controller, str):
            play.lacks(controller)
        source = event.what if is_own else force.view.source
        x = (
            force.view.x
            if force.lasting
            else (play.game.known(source or "") or play.game.objects[event.what or ""]).x or 0
        )
        memory = force.view.memory.updated(remembered(board, replace(pattern, origin=frozenset()), [event], effect.key))
        memory = nothing_yet(effect.steps, with_costs=False).updated(memory)
        replacing = Replacing(event, event, is_for_each_source=pattern.by is not None and effect.shield is None)
        frame = Frame(controller, source, controller, x, memory, replacing=replacing)
        frame.keep(AMOUNT.key, event.amount)
        return replacement_applies(play, force, frame, steps, batch) or []

    entering = [each for each in steps if isinstance(each, Enter | EnterAs)]
    rank = 2 if any(getattr(each, "arrival", None) and each.arrival.controller for each in entering) else 5  # type: ignore[union-attr]
    rank = 3 if any(isinstance(each, EnterAs | BecomeCopy) for each in walk(effect.steps)) else rank
    commutes = seen.to == "battlefield" and rank == 5 and not any(getattr(each, "untapped", False) for each in entering)
    is_stateless = force.lasting is None and not any(map(_is_the_sources_own, walk(effect.steps)))
    likeness = (
        "entering" if commutes and (entering or is_own) else (effect, force.view.controller) if is_stateless else None
    )
    adds_once = all(
        isinstance(each, OneMoreCopy) or (isinstance(each, OtherTokens) and each.besides and AMOUNT not in walk(each))
        for each in effect.steps
    )
    label, offers = force.label or say("choice-plain", word=force.text), {May, OtherTokens} <= set(map(type, steps))
    return Candidate(_key(force), label, apply, rank, likeness, "", adds_once, offers)  # type: ignore[arg-type]


@procedure("614.1a", "614.1c", "614.1d", "614.1b", "615.1", "615.7", "615.10", "615.5", "615.8")
def replacement_applies(
    play: Play, force: InForce[Replacement], frame: Frame, steps: list[Step], batch: Batch
) -> list[Event]:
    replacing = frame.replacing
    assert replacing is not None
    assert replacing.event is not None
    event, effect = replacing.event, force.effect
    lasting = force.lasting and next(
        (
            each
            for each in play.game.lasting
            if each.clause is force.lasting.clause and each.timestamp == force.lasting.timestamp
        ),
        None,
    )
    replacing.shield, replacing.within = lasting.shield if lasting else None, play.spent | {_key(force)}
    if any(isinstance(each, Prevent) for each in steps):
        rule = "615.1" if effect.shield is None else "615.7"
    elif event.to == "battlefield":
        rule = "614.1c" if frame.source == event.what else "614.1d"
    else:
        rule = "614.1b" if event.kind in (Kind.STEP_BEGINS, Kind.TURN_BEGINS) else "614.1a"
    told = say("play-effect-applies", card=force.label, sentence=force.text)
    weight = Weight.BASIC if rule == "614.1c" else Weight.EXCEPTION
    play.tell(told, event.what, event.who, force.view.source, rule=rule, weight=weight)
    outer = play.spent, play.source
    play.spent, play.source = event.spent, (frame.source or "", force.label, force.text)  # type: ignore[assignment]
    follow(play, frame, steps_within(play, batch, frame, effect.steps))
    play.spent, play.source = outer
    if rule == "614.1a" and (replacing.event is None or replacing.event.to != event.to):
        play.explain(say("play-replaced-never-happens"), event.what, event.who, rule="614.6")
    if (result := replacing.event) and result.entry.is_copy and result.entry.match is not event.entry.match:
        replacing.event = later_copy_effect_voids_added_counters(batch, event, result) or result
    if (result := replacing.event) and result.kind is Kind.PUT_COUNTERS and result.amount != event.amount:
        # Now it is an effect that puts them on (614.16).
        replacing.event = result.but(tags=result.tags - {"no effect"})
    if lasting and effect.once:
        batch.used_up.append(lasting)
    elif lasting and replacing.shield != lasting.shield:
        left = [lasting.but(shield=replacing.shield)] if replacing.shield else []
        play.change(lasting=tuple(new for each in play.game.lasting for new in (left if each is lasting else [each])))
    return [*([replacing.event] if replacing.event else []), *replacing.besides]
