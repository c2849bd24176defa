"""Which of the things that a text has named a pronoun means (608.2c)."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import compress
from operator import not_
from typing import Any, NamedTuple, TypeVar

from kb.oracle.instructions.mentions import (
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
from kb.oracle.instructions.naming import COST_VERBS, Naming
from kb.oracle.programs import Slot, Step, Steps
from kb.oracle.pronouns import OTHER, Successor
from kb.oracle.steps import Choose, DealDamage, Destroy, Mill, Move, RevealUntil
from kb.oracle.subtypes import ALL_SUBTYPES
from kb.oracle.terms import (
    ALWAYS,
    AS_IT_WAS,
    BATTLEFIELD,
    AllOf,
    Ambiguous,
    Count,
    ExiledWith,
    Filter,
    Fits,
    Has,
    InZone,
    Not,
    Quantity,
    Ref,
    Remembered,
    State,
    Such,
    That,
    Who,
    all_of,
    any_of,
)
from kb.oracle.type_lines import PERMANENT_TYPES
from kb.oracle.walking import walk
from ontology.values import replace

EXILED_WITH_IT = all_of(InZone("exile"), ExiledWith())
_DEAD = Remembered("event.subject")
T = TypeVar("T")


class UnboundError(Exception):
    """Some words point back at nothing, or at either of two things."""


class Named(NamedTuple):
    mentions: list[Mention]
    amounts: list[Quantity]
    steps: list[Step]
    place: int


class Antecedents(Naming):
    def _other(self, description: AllOf) -> Filter:
        """Other than the source; or, if that is no such thing, than what was named last."""
        named = [each for each in self.mentions if BATTLEFIELD not in description.parts or not is_still_a_card(each)]
        last = next((each for each in reversed(named) if each.kind != "player"), None)
        if last is None or last.term is Ref.SELF or isinstance(last.term, AllOf):
            return all_of(OTHER, description)
        if [type(each) for each in self.steps[-2:]] == [Choose, Choose]:
            return all_of(description, Not(Remembered("picked")))
        was_chosen = any(isinstance(each, Choose) and Remembered(each.key) == last.term for each in self.steps)
        if last.term in walk(description) or (was_chosen and set(description.parts) <= set(positive_parts(last.fits))):
            # It is described by that thing, or is of the kind that it was chosen from.
            return all_of(description, Not(last.term))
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
        if that.noun == "creature" and fitting[-1].term == _DEAD and self._is_exiled(fitting[-1]):
            return Remembered(_DEAD.key + AS_IT_WAS)
        return self._again(fitting[-1], top)

    def _is_exiled(self, dead: Mention) -> bool:
        """Then "that card" is what is in exile, and "that creature" is still what died."""
        return "died" in dead.labels and any(
            isinstance(step, Move) and (step.what, step.to) == (dead.term, "exile") for step in self.steps
        )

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
        if (verb := COST_VERBS.get(participle or "removed")) in self.cost_verbs and (participle or not self.is_spell):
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
        elif (verb := COST_VERBS.get(that.participle)) in self.cost_verbs:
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
