"""What a text has named so far, and which of those a pronoun means (608.2c)."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import compress
from operator import not_
from typing import Any, NamedTuple, TypeVar

from kb.oracle.events import DIES, EventPattern, Kind
from kb.oracle.instructions.mentions import (
    EVENTS_WITH_AMOUNTS,
    SAME_TOPIC,
    THE_DOER,
    Mention,
    as_they_were_chosen,
    is_a_target,
    is_another_type,
    is_called,
    is_off_the_battlefield,
    is_still_a_card,
    is_the_doer,
    is_the_target_of,
    positive_parts,
)
from kb.oracle.programs import Slot, Step, Steps
from kb.oracle.pronouns import OTHER, Successor
from kb.oracle.steps import Choose, DealDamage, Destroy, Mill, Move, RevealUntil
from kb.oracle.subtypes import ALL_SUBTYPES
from kb.oracle.targets_of_spells import targets_described
from kb.oracle.terms import (
    ALWAYS,
    BATTLEFIELD,
    AllOf,
    Ambiguous,
    AnyOf,
    Count,
    ExiledWith,
    Filter,
    Fits,
    Has,
    InZone,
    Not,
    PlayerOf,
    Quantity,
    Ref,
    Related,
    Remembered,
    State,
    Such,
    That,
    Who,
    about_players,
    all_of,
    any_of,
)
from kb.oracle.type_lines import PERMANENT_TYPES
from kb.oracle.walking import walk
from ontology.values import replace

EXILED_WITH_IT = all_of(InZone("exile"), ExiledWith())
T = TypeVar("T")
_COST_VERBS = {
    "sacrificed": "sacrifice", "discarded": "discard", "exiled": "exile", "tapped": "tap", "revealed": "reveal",
    "returned": "return", "chosen": "choose", "removed": "remove", "paid": "pay",
}  # fmt: skip


class UnboundError(Exception):
    """Some words point back at nothing, or at either of two things."""


class Named(NamedTuple):
    mentions: list[Mention]
    amounts: list[Quantity]
    steps: list[Step]
    place: int


class Antecedents:
    """What the text has named so far, oldest first."""

    def __init__(self, slots: dict[str, Slot] | None = None, *, is_spell: bool = False) -> None:
        self.slots = dict(slots or {})
        self.is_spell = is_spell
        self.mentions: list[Mention] = []
        self.steps: list[Step] = []
        self.amounts: list[Quantity] = []
        # The verbs of the costs that were paid for it; a spell's may be any.
        self.cost_verbs: set[str] = set(_COST_VERBS.values()) if is_spell else set()
        self.met: list[str] = []
        # The keys of the steps that are followed before the sentence in hand.
        self.passed: set[str] = set()
        self._keys = 0
        self._shared_out: dict[Filter, list[Filter]] = {}
        self._difference: Quantity | None = None
        self._unchosen: Filter | None = None
        self._host: Filter = Ref.HOST
        self._subject: Filter | None = None
        # What the event that is being replaced would befall.
        self._recipient: Filter | None = None
        self._is_replacing = False
        # The spell whose casting is the event.
        self._cast: Filter | None = None
        # What the last condition was about.
        self._topic: Filter | None = None
        # The last offer was to each of several players.
        self._several_players = False
        # The one player whom the sentence has so far had act.
        self._doer: Filter | None = None
        # A player who was only spoken of within a description.
        self._passing_player: Filter | None = None
        self._asked: Filter | None = None
        self._called_by_subtype: set[Filter] = set()
        self._single: set[Filter] = set()

    def name(self, term: Filter, fits: Filter, **details: Any) -> None:
        """ "A creature an opponent controls" names that opponent too."""
        kind: Any = term.kind if isinstance(term, Remembered) else "player" if about_players(term) else "object"
        for part in (fits.parts if isinstance(fits, AllOf) else (fits,)) if kind == "object" else ():
            is_held = isinstance(part, Related) and part.how in ("controlled by", "owned by")
            if (
                isinstance(part, Related)
                and is_held
                and part.other in (Who.OPPONENT, Who.ANY, Who.OTHER, Who.DEFENDING)
            ):
                role: Any = "owner" if part.how == "owned by" else "controller"
                self.mentions.append(Mention(PlayerOf(role, term), kind="player"))
        self.mentions.append(Mention(term, fits, kind, **details))

    def watch(self, patterns: tuple[EventPattern, ...], key: str) -> None:
        """Names the parties to a trigger event, its subject last."""
        if not patterns:
            return
        first = patterns[0]
        if all(each.kind is Kind.CAST for each in patterns):
            self._cast = Ref.SELF if first.what is Ref.SELF else Remembered(f"{key}.other")
        roles = [("who", "who")] if first.subject != "who" else []
        roles += [("other", first.other), ("subject", first.subject)]
        named = 0
        if first.cause is not None:
            self.name(Remembered(f"{key}.cause", "player"), first.cause)
        for part, role in roles:
            filters = [
                getattr(each, {"other": each.other, "subject": each.subject}.get(part, role)) for each in patterns
            ]
            if None in filters or all(each is Who.YOU for each in filters):
                continue
            fits = filters[0] if len(set(filters)) == 1 else AnyOf(tuple(filters))
            if fits is Ref.SELF:
                self.name(Ref.SELF, ALWAYS, labels=frozenset({"left"} if first.origin == DIES.origin else ()))
                continue
            options = [about_players(each) for each in (fits.parts if isinstance(fits, AnyOf) else (fits,))]
            term = Remembered(f"{key}.{part}", "player" if all(options) else "either" if any(options) else "object")
            if fits is Ref.HOST:
                self._host = term
            named += term.kind == "object" and fits is not Ref.HOST
            labels = frozenset({"moved"} if first.kind in (Kind.MOVE, Kind.DRAW, Kind.CAST, Kind.ACTIVATE) else ())
            labels |= {"host"} if fits is Ref.HOST else set()
            plural = bool(first.together) and term.kind != "player"
            labels |= (
                {"not a third party"}
                if term.kind == "either" and Who.YOU in positive_parts(fits) and sum(options) == 1
                else set()
            )
            labels |= {"left"} if part == "subject" and first.origin == DIES.origin else set()
            labels |= {"died"} if (first.origin, first.to) == (DIES.origin, DIES.to) else set()
            self.name(term, fits, plural=plural, labels=labels, has_rival=named == 2)
            if first.kind is Kind.CAST and (aimed := targets_described(term, fits)):
                self.mentions.insert(0, Mention(*aimed[:2], plural=aimed[2]))
            if Related("targeting", Ref.SELF) in positive_parts(fits):
                self.name(Ref.SELF, ALWAYS)
        if all(each.kind is Kind.ACTIVATE and each.detail != "cycling" for each in patterns):
            self.mentions.insert(0, Mention(Remembered(f"{key}.by"), State.ABILITY))
        if all(each.kind in EVENTS_WITH_AMOUNTS or each.together for each in patterns):
            self.amounts.append(Remembered(f"{key}.amount", "number"))

    def _other(self, description: AllOf) -> Filter:
        """Other than the source; or, if that is no such thing, than what was named last."""
        named = [each for each in self.mentions if BATTLEFIELD not in description.parts or not is_still_a_card(each)]
        last = next((each for each in reversed(named) if each.kind != "player"), None)
        if last is None or last.term is Ref.SELF or isinstance(last.term, AllOf):
            return all_of(OTHER, description)
        if [type(each) for each in self.steps[-2:]] == [Choose, Choose]:
            return all_of(description, Not(Remembered("picked")))
        if ExiledWith() in description.parts:
            return all_of(OTHER, description, Not(last.term))
        if self.is_spell and BATTLEFIELD in description.parts:
            return all_of(OTHER, description, Not(last.term))
        not_that = any_of(Not(last.term), Such(Fits(Ref.SELF, description)))
        return all_of(
            OTHER, description, Ambiguous("other", (not_that, Not(last.term))) if is_a_target(last.term) else not_that
        )

    def _other_than_the_event(self, slot: Slot, players: list[Filter]) -> Slot:
        """The card that died, or the player spoken of, is what "another target" leaves out."""
        dead = [each.term for each in self.mentions if "died" in each.labels]
        if dead and InZone("graveyard") in positive_parts(slot.filter):
            return replace(slot, filter=all_of(slot.filter, Not(Successor(dead[-1]))), other_than="")
        if isinstance(slot.filter, Who):
            return replace(slot, filter=all_of(slot.filter, Not(players[-1] if players else Who.YOU)), other_than="")
        return slot

    def _who_acts(self, players: Filter, steps: Steps) -> Filter:
        """After another player's deed, "each other player" leaves out that one, and not you."""
        slot = self.slots.get(getattr(players, "key", ""))
        if slot and Not(Who.THAT) in walk(slot.filter) and Who.THAT in walk(steps):
            raise UnboundError
        return all_of(Who.ANY, Not(self._doer)) if players is Who.OTHER and self._doer else players

    def _again(self, mention: Mention, top: bool) -> Filter:
        if top:
            self.mentions.append(mention._replace(has_rival=False))
        return mention.term

    def _latest(self, *tests: Any) -> Mention:
        """The newest that passes the first test that any passes."""
        for test in tests:
            if found := next((each for each in reversed(self.mentions) if test(each)), None):
                return found
        raise UnboundError

    def _it(self, other_than: Filter | None = None) -> Mention:
        def may_be(each: Mention) -> bool:
            return each.kind != "player" and each.term != other_than

        def is_likely(each: Mention) -> bool:
            return may_be(each) and not (self.is_spell and each.term is Ref.SELF)

        return self._latest(lambda each: is_likely(each) and not each.plural, is_likely, may_be)

    @contextmanager
    def _among_permanents(self, only: bool = True) -> Iterator[None]:
        """What is tapped, made bigger or dealt damage is no card that was just sacrificed, discarded or drawn."""
        named = self.mentions
        self.mentions = [each for each in named if not (only and is_off_the_battlefield(each))]
        kept = len(self.mentions)
        try:
            yield
        finally:
            self.mentions = named + self.mentions[kept:]

    def _it_on_the_stack(self) -> Mention:
        """Only a spell or an ability is countered or copied, whatever was named after it."""
        newest = self._it()
        spells = [each for each in self.mentions if is_called("spell or ability", each)]
        return spells[-1] if spells and newest.term is Ref.SELF else newest

    def _dealer(self) -> Mention:
        """ "It deals": what was just dealt damage would be called "that creature"."""
        newest = self._latest(
            lambda each: each.kind != "player" and not each.plural and "group" not in each.labels,
            lambda each: each.kind != "player",
        )
        last = self.steps[-1] if self.steps else None
        if isinstance(last, DealDamage) and any(hit.to == newest.term for hit in last.hits):
            return Mention(last.source)
        return newest

    def _that(self, that: That, top: bool, other_than: Filter | None = None) -> Any:
        if that.noun == "amount":
            return self._amount(that.participle)
        if that.noun.startswith("the "):
            raise UnboundError
        if that.participle:
            return self._by_participle(that, top)
        if that.noun == "same subject" and self._subject is not None:
            return self._subject
        if that == THE_DOER:
            return (next(filter(is_the_doer, self.mentions), None) or self._it()).term
        if that == SAME_TOPIC:
            return self._again(self._latest(lambda each: each.term == self._topic), top)
        if that.noun == "other object":
            return self._it(other_than=self._subject).term
        if that.noun == "rest" and self._unchosen is not None:
            return self._unchosen
        if that.noun in ("rest", "group"):
            group = self._latest(
                lambda each: "group" in each.labels,
                lambda each: each.plural and "part" not in each.labels,
                lambda each: each.plural,
            ).term
            rest = all_of(group, Not(Remembered("picked")))
            self._single |= set() if that.plural else {rest}
            return rest if that.noun == "rest" else group
        if that.noun == "card" and not any(is_called("card", each) for each in self.mentions):
            return self._again(
                self._latest(
                    lambda each: each.kind == "object" and each.term is not Ref.SELF,
                    lambda each: "moved" in each.labels,
                ),
                top,
            )
        others = [each for each in self.mentions if each.term not in (Ref.SELF, other_than) and each.kind != "player"]
        fitting = [each for each in others if is_called(that.noun, each)]
        if that.noun in PERMANENT_TYPES or that.noun.startswith("permanent"):
            fitting = [each for each in fitting if not is_still_a_card(each)] or fitting
            fitting = [each for each in fitting if "likeness" not in each.labels or that.plural] or fitting
        if that.noun in PERMANENT_TYPES:  # "That Archer" and "that creature" are two things.
            fitting = [each for each in fitting if each.term not in self._called_by_subtype] or fitting
        if that.noun in (*PERMANENT_TYPES, "permanent"):
            fitting = [each for each in fitting if each.kind == "object"] or fitting
        if self.steps and isinstance(self.steps[0], Choose) and that.noun in (*PERMANENT_TYPES, "card"):
            fitting = as_they_were_chosen(fitting, is_a_card=that.noun == "card")
        if that.noun.endswith(" or player"):
            fitting = [each for each in fitting if each.kind == "either"] or fitting
        fitting = [each for each in fitting if each.plural == that.plural] or fitting
        fitting = [each for each in fitting if "host" not in each.labels] or fitting
        if not fitting and len({each.term for each in others}) == 1:
            if is_another_type(that.noun, others[0]):
                raise UnboundError
            is_no_permanent = "group" in others[0].labels or State.SPELL in positive_parts(others[0].fits)
            is_only_seen = is_no_permanent and that.noun in (*PERMANENT_TYPES, "permanent")
            fitting = [] if is_only_seen else others
        if not fitting and that.plural:
            counted = (
                Mention(part.of, part.of, plural=True)
                for part in walk((self._asked, *self.steps))
                if isinstance(part, Count)
            )
            fitting = [
                each for each in counted if is_called(that.noun, each) if that.noun or ExiledWith() in walk(each.term)
            ]
        if not fitting or (len(fitting) > 1 and fitting[-1].has_rival and that.noun):
            raise UnboundError
        if not that.plural and fitting[-1].plural and Ref.HOST in getattr(fitting[-1].fits, "parts", ()):
            # One of several that were named together.
            raise UnboundError
        if that.plural and not fitting[-1].plural and len(fitting) > 1:
            # "They" are the last two that were named singly, or a whole list of targets or of tokens.
            terms = list(dict.fromkeys(each.term for each in reversed(fitting)))
            return any_of(*(terms if that.noun == "token" or all(map(is_a_target, terms)) else terms[:2]))
        self._called_by_subtype |= {fitting[-1].term} if that.noun in ALL_SUBTYPES else set()
        return self._again(fitting[-1], top)

    def _amount(self, participle: str) -> Quantity:
        if participle == "difference" and self._difference is not None:
            return self._difference
        if participle == "of the event" and Remembered("event.amount", "number") in self.amounts:
            return Remembered("event.amount", "number")
        if participle == "excess" and (deals := [each for each in self.steps if isinstance(each, DealDamage)]):
            self.amounts.append(Remembered(f"{deals[-1].key}.excess", "number"))
            return self.amounts[-1]
        if not participle and self.amounts:
            return self.amounts[-1]
        if step := next((each for each in reversed(self.steps) if participle in each.called()), None):
            self.amounts.append(Remembered(f"{step.key}.amount", "number"))
            return self.amounts[-1]
        if (verb := _COST_VERBS.get(participle or "removed")) in self.cost_verbs and (participle or not self.is_spell):
            return Remembered(f"cost.{verb}.amount", "number")
        raise UnboundError

    def _by_participle(self, that: That, top: bool) -> Filter:
        term: Filter
        if step := next((each for each in reversed(self.steps) if that.participle in each.called()), None):
            part = ".all" if isinstance(step, RevealUntil) and that.plural else "" if that.noun else ".done"
            part = (
                ".buried" if isinstance(step, Destroy | Mill) and that.participle in ("put", "dies", "died") else part
            )
            # "The exiled card" is what it is in exile, not what it last was on the battlefield.
            part = ".cards" if isinstance(step, Move) and (that.participle, that.noun) == ("exiled", "card") else part
            term = Remembered(step.key + part)
        elif (verb := _COST_VERBS.get(that.participle)) in self.cost_verbs:
            term = Remembered(f"cost.{verb}")
        elif that.participle in ("yours", "theirs"):
            return self._again(self._latest(lambda each: is_the_target_of(that.participle, each)), top)
        elif that.participle == "nonland":
            return self._again(self._latest(lambda each: Not(Has("types", "land")) in positive_parts(each.fits)), top)
        elif that.participle == "left":
            term = self._latest(lambda each: "left" in each.labels).term
        elif that.participle == "died":
            term = self._latest(lambda each: "died" in each.labels, lambda each: each.term is Ref.SELF).term
        elif that.participle == "exiled" and that.noun:
            term = EXILED_WITH_IT
        else:
            raise UnboundError
        if top or that.noun:
            labels = {"moved", "given up"} if that.participle in ("sacrificed", "discarded") else {"moved"}
            self.name(term, ALWAYS, plural=that.plural, labels=frozenset(labels))
        return term

    def _hide_steps_after(self, last: int) -> Named:
        """Takes out, and gives, what the steps with later keys made."""

        def parted(items: list[T], of: Callable[[T], object]) -> tuple[list[T], list[T]]:
            numbers = [re.match(r"step(\d+)", getattr(of(each), "key", "")) for each in items]
            later = [number is not None and int(number[1]) > last for number in numbers]
            return list(compress(items, map(not_, later))), list(compress(items, later))

        self.mentions, mentions = parted(self.mentions, lambda each: each.term)
        self.amounts, amounts = parted(self.amounts, lambda each: each)
        self.steps, steps = parted(self.steps, lambda each: each)
        return Named(mentions, amounts, steps, len(self.mentions))

    def _bring_back(self, hidden: Named, *, newest: bool) -> None:
        place = len(self.mentions) if newest else hidden.place
        self.mentions[place:place] = hidden.mentions
        self.amounts += hidden.amounts
        self.steps += hidden.steps
