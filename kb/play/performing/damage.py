"""Damage is dealt, and has its results (120.3, 120.4)."""

from collections import Counter

from kb.game.happenings import Event
from kb.game.layers import both, grounds_of, grounds_of_term
from kb.game.layers.forbidding import watches
from kb.oracle.events import Kind, tagged
from kb.oracle.replacements import DealtAsThough, Unpreventable
from kb.play.events import happen, performs
from kb.play.play import Play
from kb.play.replacing import Candidate, replaces, stops
from kb.play.simultaneous import is_life_loss_watched
from kb.rulings.findings import Weight
from kb.rulings.needs import missing_fact
from kb.rulings.registry import procedure
from ontology.messages import say, term

# The creatures that a source with deathtouch has damaged since state-based actions were last checked.
TOUCHED = "touched by deathtouch"
_NO_EFFECT = tagged("damage", "no effect")


def can_be_damaged(play: Play, name: str) -> bool:
    if name in play.game.players:
        return not play.game.table.has_left(name)
    found = play.board.objects.get(name)
    if found is None or found.object.zone != "battlefield":
        return False
    return any(play.sure(found.is_a(kind)) for kind in ("creature", "planeswalker", "battle"))


@stops(Kind.DAMAGE, "120.1a", "800.4e", "801.10", "801.13", "801.13a")
def damage_needs_a_recipient(play: Play, event: Event) -> bool:
    recipient, board = event.what or "", play.board
    if not can_be_damaged(play, recipient):
        rule = "800.4e" if recipient in play.game.players else "120.1a"
        play.tell(say("play-cant-be-damaged", whom=play.label(recipient)), recipient, rule=rule)
        return True
    if board.limits_range and not board.reaches(board.view(event.by or ""), recipient):
        play.tell(
            say("play-out-of-range", whom=play.label(recipient), card=play.label(event.by)),
            recipient,
            rule="801.10",
            weight=Weight.EXCEPTION,
        )
        for rule in ("801.13", "801.13a") if event.spent else ():
            play.explain(say("range-replaced-out-of-reach"), recipient, rule=rule)
        return True
    return False


@procedure("615.12", "615.12a")
def damage_cant_be_prevented(play: Play, event: Event) -> bool:
    board = play.board
    forces = board.in_force(Unpreventable)
    if "unpreventable" not in event.tags and not any(
        play.sure(watches(board, each, each.effect.damage, event)) for each in forces
    ):
        return False
    play.tell(say("play-cant-be-prevented", card=play.label(event.by)), event.what, event.by, weight=Weight.EXCEPTION)
    return True


def prevented(play: Play, event: Event, most: int | None) -> Event:
    """The damage that is left."""
    amount = 0 if damage_cant_be_prevented(play, event) else event.amount if most is None else min(most, event.amount)
    if amount:
        play.afterwards.append(lambda: happen(play, [event.but(kind=Kind.PREVENT, amount=amount, spent=frozenset())]))  # type: ignore[arg-type]
    return event.but(amount=event.amount - amount)


@replaces(Kind.DAMAGE, "702.16e", "702.64a", "122.1c")
def recipient_prevents_damage(play: Play, event: Event) -> list[Candidate]:
    board, name, found = play.board, event.what or "", []

    def preventing(rule: str, words: str, most: int | None, place: int, given: object = ()) -> Candidate:
        def apply(damage: Event) -> list[Event]:
            left = prevented(play, damage, most)
            if left.amount < damage.amount:
                told = say(
                    "play-keyword-prevents",
                    whom=play.label(name),
                    keyword=words,
                    amount=damage.amount - left.amount,
                    card=play.label(damage.by),
                )
                play.tell(told, name, damage.by, rule=rule, weight=Weight.EXCEPTION, given=given)  # type: ignore[arg-type]
            if rule == "122.1c":
                play.afterwards.append(lambda: _use_a_shield_counter(play, name))
            return [left]

        return Candidate((rule, name, place), say("choice-plain", word=words), apply, likeness=rule)

    for place, (keyword, sure, view) in enumerate(board.keywords(name, "protection")):
        if keyword.quality is not None and play.sure(both(sure, board.matches(keyword.quality, event.by or "", view))):
            given = grounds_of(play.game, name, "protection") + grounds_of_term(
                play.game, keyword.quality, event.by or ""
            )
            found.append(preventing("702.16e", keyword.text, None, place, given))
    for place, (keyword, sure, view) in enumerate(board.keywords(name, "absorb")):
        if play.sure(sure):
            found.append(
                preventing("702.64a", keyword.text, play.known(board.amount(keyword.amount or 0, view)), place)
            )
    if name in board.objects and board[name].object.counters.get("shield"):
        found.append(preventing("122.1c", "shield", None, 0))
    return found


def _use_a_shield_counter(play: Play, name: str) -> None:
    """Damage from several sources at once takes only one."""
    if (
        play.game.notes.get("shield used")
        != (stamp := (name, sum(each.kind is Kind.STEP_BEGINS or each.kind is Kind.MOVE for each in play.game.log)))
        or "combat" not in play.game.step
    ):
        play.note("shield used", stamp)
        happen(play, [Event.of(kind=Kind.REMOVE_COUNTERS, what=name, detail="shield")])


@performs(
    Kind.DAMAGE, "120.3a", "120.3b", "120.3c", "120.3d", "120.3e", "120.3h", "120.4a", "702.90b", "702.90c", "702.80a",
    "120.10", "119.2", "306.8",
)  # fmt: skip
def damage_has_its_results(play: Play, events: list[Event]) -> list[Event]:
    totals: Counter[str | None] = Counter()
    for event in events:
        totals[event.what] += event.amount
    excesses = ((each, excess_of(play, each, totals[each.what])) for each in events)
    events = [each.but(tags=each.tags | tagged("excess"), total=more) if more else each for each, more in excesses]
    lost: Counter[str] = Counter()
    marked: Counter[str] = Counter()
    results: list[Event] = []
    for event in events:
        name = event.what or ""
        if name in play.game.players:
            results += _to_a_player(play, event, lost)
        else:
            results += _to_a_permanent(play, event, marked)
    objects = play.game.objects
    if marked:
        play.game = play.game.with_objects(
            *(objects[name].but(damage=objects[name].damage + more) for name, more in marked.items())
        )
    losses = [Event.of(kind=Kind.LOSE_LIFE, who=name, amount=amount, tags=_NO_EFFECT) for name, amount in lost.items()]
    gains = lifelink_gains_life(play, events) or []
    results = _as_one_for_each_recipient(results)
    is_watched = bool(losses) and is_life_loss_watched(play)
    if is_watched:
        happen(play, gains)
        gains = []
    # What limits the loss of a shared life total must see what the teammate has lost.
    later = losses[1:] if is_watched and play.game.table.shares_life else []
    happen(play, [*gains, *results, *losses[: len(losses) - len(later)]])
    for loss in later:
        happen(play, [loss])
    return events


def _as_one_for_each_recipient(counters: list[Event]) -> list[Event]:
    """The counters that simultaneous damage puts on or takes off are one event, however many sources dealt it."""
    merged: dict[tuple[object, ...], Event] = {}
    for each in counters:
        earlier = merged.get(key := (each.kind, each.what, each.who, each.detail))
        merged[key] = each.but(amount=each.amount + earlier.amount) if earlier else each
    return list(merged.values())


def _tell_of(play: Play, event: Event, rule: str) -> None:
    told = say("play-deals-damage", card=play.label(event.by), amount=event.amount, whom=play.label(event.what))
    play.tell(told, event.what, event.by, rule=rule, weight=Weight.BASIC)


def _is_dealt_with(play: Play, event: Event, keyword: str, rule: str) -> bool:
    board, source = play.board, event.by or ""
    as_though = (each for each in board.in_force(DealtAsThough) if each.effect.keyword == keyword)
    if not (
        play.sure(board.has(source, keyword))
        or any(play.sure(watches(board, each, each.effect.damage, event)) for each in as_though)
    ):
        return False
    told = say("play-dealt-with", card=play.label(source), keyword=term(keyword))
    play.tell(told, event.what, source, rule=rule, weight=Weight.IN_DOUBT, given=grounds_of(play.game, source, keyword))
    return True


def _counters(event: Event, kind: Kind, detail: str, amount: int) -> Event:
    tags = _NO_EFFECT if "combat" in event.tags else tagged("damage")
    return Event.of(kind=kind, what=event.what, who=event.who, detail=detail, amount=amount, tags=tags)


def _to_a_player(play: Play, event: Event, lost: Counter[str]) -> list[Event]:
    poison = (toxic_gives_poison(play, event) or 0) if "combat" in event.tags else 0
    if _is_dealt_with(play, event, "infect", "702.90b"):
        _tell_of(play, event, "120.3b")
        poison += event.amount
    else:
        _tell_of(play, event, "120.3a")
        lost[event.what or ""] += event.amount
    commander_damage_adds_up(play, event)
    return [_counters(event, Kind.PUT_COUNTERS, "poison", poison)] if poison else []


def _to_a_permanent(play: Play, event: Event, marked: Counter[str]) -> list[Event]:
    name, results = event.what or "", []
    found = play.board[name]
    for card_type, kind, rule in (("planeswalker", "loyalty", "120.3c"), ("battle", "defense", "120.3h")):
        if found.is_a(card_type) is True:
            if kind not in found.object.counters and not found.object.states("marks"):
                play.lacks(missing_fact(say("event-how-many-counters", card=found.label), field="counters"))
            _tell_of(play, event, rule)
            results.append(_counters(event, Kind.REMOVE_COUNTERS, kind, event.amount))
    if found.is_a("creature") is False or (results and found.is_a("creature") is not True):
        return results
    if play.sure(play.board.has(event.by or "", "deathtouch")):
        play.note(TOUCHED, play.game.notes.get(TOUCHED, frozenset()) | {name})
    if _is_dealt_with(play, event, "wither", "702.80a") or _is_dealt_with(play, event, "infect", "702.90c"):
        _tell_of(play, event, "120.3d")
        return [*results, _counters(event, Kind.PUT_COUNTERS, "-1/-1", event.amount)]
    _tell_of(play, event, "120.3e")
    marked[name] += event.amount
    return results


def excess_of(play: Play, event: Event, total: int) -> int:
    """How much of the total that its recipient is dealt is more than it can take. Of several types, the most."""
    found = play.board.objects.get(event.what or "")
    if found is None:
        return 0
    kinds = {"planeswalker": "loyalty", "battle": "defense"}
    limits = [found.object.counters.get(kind, 0) for card_type, kind in kinds.items() if found.is_a(card_type) is True]
    if isinstance(found.toughness, int) and found.is_a("creature") is True:
        lethal = max(0, found.toughness - found.object.damage)
        limits.append(min(lethal, 1) if play.board.has(event.by or "", "deathtouch") is True else lethal)
    return max(0, total - min(limits, default=total))


@procedure("702.15b", "120.3f", "702.15e")
def lifelink_gains_life(play: Play, events: list[Event]) -> list[Event]:
    gains = []
    for source in dict.fromkeys(each.by or "" for each in events):
        if play.sure(play.board.has(source, "lifelink")):
            total, player = (
                sum(each.amount for each in events if each.by == source),
                play.board[source].object.controller,
            )
            told = say("play-lifelink", card=play.label(source), player=player, amount=total)
            play.tell(told, player, source, weight=Weight.IN_DOUBT, given=grounds_of(play.game, source, "lifelink"))
            play.explain(told, player, source, rule="120.3f")
            cause = next(each.cause for each in events if each.by == source)
            gains.append(Event.of(kind=Kind.GAIN_LIFE, who=player, amount=total, by=source, cause=cause))
    if len(gains) > 1:
        play.explain(say("play-lifelink-each-apart"), *(each.who for each in gains), rule="702.15e")
    return gains


@procedure("702.164c", "120.3g")
def toxic_gives_poison(play: Play, event: Event) -> int:
    board, source = play.board, event.by or ""
    toxic = sum(
        play.known(board.amount(keyword.amount or 0, view))
        for keyword, sure, view in board.keywords(source, "toxic")
        if play.sure(sure)
    )
    if toxic:
        told = say("play-toxic", card=play.label(source), player=event.what or "", amount=toxic)
        play.tell(told, event.what, source, weight=Weight.IN_DOUBT)
        play.explain(told, event.what, source, rule="120.3g")
    return toxic


@procedure("903.10a")
def commander_damage_adds_up(play: Play, event: Event) -> None:
    game, source, player = play.game, play.board[event.by or ""].object, event.what or ""
    if "combat" in event.tags and source.commander and "commander" in game.casual and "brawl" not in game.casual:
        tally = game.players[player].commander_damage
        total = tally.get(source.origin, 0) + event.amount
        play.update_players([player], commander_damage={**tally, source.origin: total})
        play.tell(say("play-commander-damage", player=player, card=source.label, amount=total), player, source.id)
