"""A spell or an ability while its instructions are followed: whose it is, and what it remembers."""

from collections.abc import Callable, Iterable
from functools import reduce

from kb.game.happenings import Event
from kb.game.layers import Unknown, View
from kb.game.layers.grounds import mana_value_of
from kb.game.objects import GameObject, successor
from kb.game.records import EMPTY, FrozenMap, Memory
from kb.oracle.events import Kind
from kb.oracle.programs import GROUP, Pick, Step, TopCards
from kb.oracle.pronouns import OTHER
from kb.oracle.steps import Look, Move
from kb.oracle.terms import (
    AS_IT_WAS,
    AllOf,
    Ambiguous,
    AnyOf,
    Devotion,
    ExiledWith,
    Filter,
    Fits,
    InZone,
    Measures,
    Not,
    PlayerOf,
    Quantity,
    Ref,
    Remembered,
    Stat,
    State,
    These,
    Who,
    about_players,
)
from kb.oracle.walking import walk
from kb.play.libraries import set_apart, settle_hand, top_cards
from kb.play.likeness import choose_among, selections
from kb.play.play import Play
from ontology.messages import say
from ontology.values import Struct, field, replace

Test = Callable[[str], bool]


class Replacing(Struct):
    """The event that a replacement effect is working on. None once it is cancelled."""

    event: Event | None
    proposed: Event
    # What is split off from it, as damage that is redirected.
    besides: list[Event] = field(default_factory=list)
    # How much more a shield deals with.
    shield: int | None = None
    # The effects that can't apply to what it does afterwards: itself, and those that it is part of.
    within: frozenset[object] = frozenset()
    # It speaks of "a source", and so applies anew to the damage of each.
    is_for_each_source: bool = False


class Frame(Struct):
    controller: str
    source: str | None
    # The player who follows the instructions.
    actor: str
    x: int | None = None
    memory: Memory = EMPTY
    # What is resolving.
    item: GameObject | None = None
    replacing: Replacing | None = None
    # The steps are a cost or a rule's own action, not an effect.
    is_effect: bool = True
    # Another player, whose spell or ability asks for the cost that is being paid.
    demanded_by: str | None = None
    # What the same player has picked for this step, in following it for the others of a "for each".
    taken: frozenset[str] = frozenset()
    # Of the cards in a hand, only those that the request lists are chosen among.
    keeps_to_the_listed: bool = False

    @property
    def view(self) -> View:
        return View(self.controller, self.source, x=self.x, memory=self.memory)

    def remember(self, **values: tuple[str, ...] | int) -> None:
        self.memory = self.memory.updated(values)

    def keep(self, key: str, value: Iterable[str] | int) -> None:
        self.memory = self.memory.updated({key: value if isinstance(value, int) else tuple(value)})

    def recall(self, key: str) -> tuple[str, ...]:
        names = self.memory.get(key, ())
        return names if isinstance(names, tuple) else ()

    def event(self, kind: Kind, **fields: object) -> Event:
        """Caused by this, and by default done by the player who follows it."""
        cause = {"source": self.source, "cause": self.controller} if self.is_effect else {}
        cause |= {"cause": self.demanded_by} if self.demanded_by else {}
        return Event.of(**{"kind": kind, "who": self.actor, **cause, **fields})

    def saw(self, events: Iterable[Event]) -> None:
        """It can find what it moved (400.7j). What left the battlefield or the stack is still known as it was there."""
        moves = [each for each in events if each.kind is Kind.MOVE and each.what and each.new]
        if not moves:
            return
        renamed = {self._first(each.what or ""): each.new or "" for each in moves if not keeps_its_past(each)}
        renamed |= {each.what or "": each.new or "" for each in moves if not keeps_its_past(each)}
        moved = (*self.recall("moved"), *(each.what or "" for each in moves))
        memory = {
            key: tuple(renamed.get(name, name) for name in names)
            if isinstance(names, tuple) and not key.endswith(AS_IT_WAS)
            else names
            for key, names in self.memory.items()
        }
        self.memory = FrozenMap(memory | {"moved": moved})
        if self.source in renamed and any(
            each.to == "battlefield" and each.new == renamed[self.source] for each in moves
        ):
            self.source = renamed[self.source]

    def _first(self, name: str) -> str:
        earlier = next((each for each in self.recall("moved") if successor(each) == name), None)
        return self._first(earlier) if earlier else name

    def followed(self, name: str) -> str:
        moved = self.recall("moved")
        while name in moved:
            name = successor(name)
        return name

    def for_actor(self, player: str) -> "Frame":
        return replace(self, actor=player)


def keeps_its_past(move: Event) -> bool:
    return move.origin in ("battlefield", "stack") and move.to != "battlefield"


def amount_of(play: Play, frame: Frame, quantity: Quantity, **bound: str) -> int:
    """Never less than nothing (107.1b)."""
    if not isinstance(quantity, int):
        show_what_is_counted(play, frame.view, quantity)
    return max(0, play.known(play.board.amount(quantity, replace(frame.view, **bound))))  # type: ignore[arg-type]


def show_what_is_counted(play: Play, view: View, term: object) -> None:
    """Devotion and mana value have rules of their own, which a judge would quote."""
    for part in walk(term):
        if isinstance(part, Devotion) and isinstance(amount := play.board.amount(part, view), int):
            told = say("play-devotion-is", player=str(view.controller), amount=amount)
            play.explain(told, view.source, rule="700.5")
        of = part.of if isinstance(part, Stat) else part.subject if isinstance(part, Fits) else None
        measured = (each for each in walk(part) if isinstance(each, Stat | Measures))
        if isinstance(of, Remembered) and any(each.stat == "mana value" for each in measured):
            show_mana_values(play, list(play.board.select(of, view))[:1], view.source)


def show_mana_values(play: Play, names: Iterable[str], source: str | None) -> None:
    for found in (play.board[name] for name in names if play.board.is_object(name)):
        if isinstance(found.mana_value, int):
            play.record(mana_value_of(found), found.object.id, source)


def holds(play: Play, frame: Frame, condition: Filter | None) -> bool:
    return play.sure(play.board.holds(condition, frame.view))


def fitting(play: Play, frame: Frame, term: Filter) -> list[str]:
    """All that fit, objects that have left their zones included."""
    if isinstance(term, Remembered) and term.key not in frame.memory:
        # The step that would have named them wasn't followed.
        return []
    found = play.board.select(term, frame.view)
    unseen = {
        name: truth
        for name, truth in found.items()
        if isinstance(truth, Unknown) and name in play.game.objects and play.game.objects[name].unlisted
    }
    if len(unseen) > 2:
        # Whether it matters what such cards are shows if none of them fits, or one, or all.
        count = play.suppose(reduce(Unknown.also, unseen.values()), (0, 1, len(unseen)))
        found = {**found, **{name: place < count for place, name in enumerate(unseen)}}
    return [name for name, truth in found.items() if truth is True or play.sure(truth)]


def players_of(play: Play, frame: Frame, term: Filter) -> list[str]:
    """In APNAP order (101.4)."""
    names = named_by(play, frame, term)
    if len(names) < 2:
        return [name for name in names if name in play.game.table.playing]
    table = play.game.table
    return [name for name in table.turn_order(play.game.active or table.playing[0]) if name in names]


def named_by(play: Play, frame: Frame, term: Filter, allowed: Test | None = None, kind: str = "objects") -> list[str]:
    """What a selection means now. The player who follows the step chooses, where it leaves a choice."""
    if isinstance(term, AnyOf) and any(isinstance(part, Pick | TopCards | Remembered | Ref) for part in term.parts):
        names: list[str] = []

        def is_new(name: str) -> bool:
            return name not in names and (allowed is None or allowed(name))

        for part in term.parts:
            names.extend(named_by(play, frame, part, is_new, kind))
        return names
    if isinstance(term, TopCards):
        count = amount_of(play, frame, term.count)
        return [card for owner in players_of(play, frame, term.whose) for card in top_cards(play, owner, count)]
    if not isinstance(term, Pick):
        return candidates(play, frame, term, allowed)
    least, most = amount_of(play, frame, term.least), None if term.most is None else amount_of(play, frame, term.most)
    options = selections(play.game, _not_taken(frame, candidates(play, frame, term.among, allowed)), least, most)
    if term.together is not None:
        options = (each for each in options if fit_together(play, frame, term.together, each))
    # "For each opponent, you may" is ordinarily done for them all.
    ordinary = 0 if most is None and about_players(term.among) and not term.at_random else None
    picked = choose_among(play, None if term.at_random else frame.actor, kind, options, ordinary=ordinary) or ()
    names = [set_apart(play, name) for name in picked]
    frame.keep("picked", (*frame.recall("picked"), *names))
    return names


def fit_together(play: Play, frame: Frame, together: Filter, names: tuple[str, ...]) -> bool:
    """A pile that is taken from twice would be counted as one card."""
    play.allowance.spend(1)
    if len(set(names)) < len(names) or any(play.game.objects[name].count > 1 for name in names):
        cards = {
            f"{name} {place}": play.game.objects[name].but(id=f"{name} {place}", count=1)
            for place, name in enumerate(names)
        }
        board, names = play.board_of(play.game.but(objects={**play.game.objects, **cards})), tuple(cards)
    else:
        board = play.board
    return play.sure(board.holds(together, replace(frame.view, memory=frame.memory.updated({GROUP.key: names}))))


def _not_taken(frame: Frame, names: list[str]) -> list[str]:
    return [name for name in names if name not in frame.taken] if frame.taken else names


def candidates(play: Play, frame: Frame, term: Filter, allowed: Test | None = None) -> list[str]:
    if not is_placed(term):
        play.lacks(say("play-from-which-zone", card=play.label(frame.source)))
    if frame.keeps_to_the_listed and is_in_a_hand(term):
        found = play.board.select(term, frame.view)
        listed = (name for name in found if not play.board[name].object.unlisted)
        return [name for name in listed if play.sure(found[name]) and (allowed is None or allowed(name))]
    fill_hands(play, frame, term)
    barred = _moved_on(play, frame, term)
    return [name for name in fitting(play, frame, term) if name not in barred and (allowed is None or allowed(name))]


def _moved_on(play: Play, frame: Frame, term: Filter) -> set[str]:
    """ "Another" also leaves out the card that the source, or the object spoken of, has just become."""
    if OTHER not in getattr(term, "parts", ()):
        return set()
    keys = (part.part.key for part in walk(term) if isinstance(part, Not) and isinstance(part.part, Remembered))
    names = (frame.source or "", *(name for key in keys for name in frame.recall(key)))
    return {each for name in names if name in play.game.past for each in (successor(name), frame.followed(name))}


def is_placed(term: Filter) -> bool:
    """Whether it says where its objects are. Otherwise it would reach into every zone."""
    if isinstance(term, AllOf):
        return any(map(is_placed, term.parts))
    if isinstance(term, AnyOf | Ambiguous):
        return all(map(is_placed, term.parts))
    return isinstance(term, InZone | Remembered | Ref | Who | PlayerOf | These | ExiledWith) or term in (
        State.SPELL,
        State.ABILITY,
    )


def is_in_a_hand(term: Filter) -> bool:
    parts = term.parts if isinstance(term, AllOf) else ()
    return InZone("hand") in parts and not any(isinstance(part, Ref | Remembered) for part in parts)


def fill_hands(play: Play, frame: Frame, term: Filter) -> None:
    """A hand of no stated size is tried with several, once an instruction reaches into it."""
    if is_in_a_hand(term):
        parts = getattr(term, "parts", ())
        owners = next((part.other for part in parts if getattr(part, "how", "") == "owned by"), Who.ANY)
        for player in fitting(play, frame, owners):
            settle_hand(play, player)


def take(
    play: Play,
    frame: Frame,
    step: Step,
    *zones: str,
    term: Filter | None = None,
    allowed: Test | None = None,
    kind: str = "objects",
) -> list[str]:
    """The objects that a step acts on, as they are now, in any of these zones. Later words can point back at them."""

    def can_act_on(name: str) -> bool:
        found = play.game.objects.get(frame.followed(name))
        return found is not None and (not zones or found.zone in zones) and (allowed is None or allowed(found.id))

    names = named_by(play, frame, term or step.what, can_act_on, kind)  # type: ignore[attr-defined]
    frame.keep(step.key, names)
    is_one_of_them = isinstance(step, Move) and isinstance(step.what, Remembered) and len(names) == 1
    if is_one_of_them or (not isinstance(step, Look) and _is_part_of_a_group(term or step.what)):  # type: ignore[attr-defined]
        frame.keep("picked", (*frame.recall("picked"), *names))
    return list(dict.fromkeys(map(frame.followed, names)))


def _is_part_of_a_group(what: Filter) -> bool:
    """What is so singled out is no longer among "the rest"."""
    return (
        isinstance(what, AllOf)
        and any(isinstance(part, Remembered) for part in what.parts)
        and Not(Remembered("picked")) not in what.parts
    )


def can_take(play: Play, frame: Frame, what: Filter, *zones: str, allowed: Test | None = None) -> bool:
    """Whether there are as many as the text asks for (608.2d)."""
    if isinstance(what, TopCards):
        return True
    if isinstance(what, AnyOf) and any(isinstance(part, Pick) for part in what.parts):
        return all(can_take(play, frame, part, *zones, allowed=allowed) for part in what.parts)
    names = candidates(play, frame, what.among if isinstance(what, Pick) else what)
    present = (play.game.objects.get(frame.followed(name)) for name in names)
    count = sum(
        each.count
        for each in present
        if each and (not zones or each.zone in zones) and (allowed is None or allowed(each.id))
    )
    if isinstance(what, Pick) and what.together is not None and what.least:
        able = [name for name in names if allowed is None or allowed(name)]
        return any(
            fit_together(play, frame, what.together, each) for each in selections(play.game, able, 1, None) if each
        )
    if isinstance(what, Pick):
        return count >= amount_of(play, frame, what.least)
    return count > 0 or not isinstance(what, Remembered | Ref)
