"""What each step leaves for later words to point at."""

from typing import Any

from kb.oracle.abilities import Clause
from kb.oracle.changes import Change
from kb.oracle.events import ENTERS, FOR_GOOD
from kb.oracle.instructions.antecedents import Antecedents, UnboundError
from kb.oracle.instructions.mentions import Mention, is_a_target, is_still_a_card
from kb.oracle.programs import Pick, Step, TopCards
from kb.oracle.pronouns import BeforeItMoved, Successor
from kb.oracle.replacements import AMOUNT, Enter, Prevent, Replacement
from kb.oracle.steps import (
    Affect,
    Choose,
    ChooseWord,
    Copy,
    Create,
    DealDamage,
    Discard,
    Look,
    Move,
    PutCounters,
    RevealUntil,
    Sacrifice,
    Shuffle,
)
from kb.oracle.terms import (
    ALWAYS,
    AllOf,
    Compare,
    Count,
    Filter,
    Has,
    InZone,
    Not,
    PlayerOf,
    Quantity,
    Ref,
    Related,
    Remembered,
    Shares,
    Stat,
    State,
    Such,
    That,
    Who,
    about_players,
    all_of,
    any_of,
)
from kb.oracle.walking import walk
from ontology.values import replace


class Results(Antecedents):
    def _note(self, step: Step) -> None:
        what = getattr(step, "what", None)
        if isinstance(step, Affect):
            self._note_the_affected(step)
        labels = {"moved"} if isinstance(step, Move) or "sacrificed" in step.called() else set()
        labels |= {"permanent"} if getattr(step, "to", "") == "battlefield" else set()
        labels |= {"permanent"} if {"manifested", "cloaked"}.intersection(step.called()) else set()
        labels |= {"given up"} if isinstance(step, Sacrifice | Discard) and isinstance(what, Pick) else set()
        labels |= {"likeness"} if isinstance(step, Create) and step.token.copy_of else set()
        labels |= {"group"} if isinstance(step, Look | RevealUntil) or isinstance(what, TopCards) else set()
        labels |= {"copy"} if isinstance(step, Copy) else {"group", "moved"} if step.makes is State.CARD else set()
        if isinstance(what, Pick):
            is_a_pool = isinstance(step, Choose | PutCounters) and not any(
                isinstance(part, Remembered) and part.kind == "object" for part in walk(what)
            )
            self._unchosen = all_of(what.among, Not(Remembered(step.key))) if is_a_pool else None
        if step.called():
            self.steps.append(step)
        if isinstance(step, Move) and step.to == "hand" and is_a_target(step.what):
            self._passing_player = PlayerOf("owner", step.what)
        if isinstance(step, Shuffle):
            self.mentions = [each._replace(labels=each.labels - {"group"}) for each in self.mentions]
        amount = step.hits[0].amount if isinstance(step, DealDamage) else getattr(step, "amount", 1)
        is_counted = (
            amount != 1
            or isinstance(step, DealDamage)
            or (isinstance(what, Pick | AllOf) and not (isinstance(step, Choose) and getattr(what, "most", 0) == 1))
            or step.called() == ("removed",)
        )
        # A second "that many" means what the first did, however that was changed, prevented or removed (615.12).
        how_many = what.most if isinstance(what, Pick) else what.count if isinstance(what, TopCards) else amount
        if is_counted and not isinstance(step, Prevent) and how_many not in (AMOUNT, *self.amounts[-1:]):
            # "That much" damage is the number that was named, whatever was dealt.
            self.amounts.append(
                Remembered(step.key + (".named" if isinstance(step, DealDamage) else ".amount"), "number")
            )
        if isinstance(step, RevealUntil):
            self.name(Remembered(f"{step.key}.all"), State.CARD, plural=True, labels=frozenset(labels))
            self.name(Remembered(step.key), step.fits, plural=step.count != 1, labels=frozenset({"moved"}))
        elif isinstance(step, DealDamage):
            card = next(
                (each for each in reversed(self.mentions) if each.term is not Ref.SELF and each.kind == "object"), None
            )
            if card and is_still_a_card(card) and step.source is Ref.SELF and card.term in walk(step.hits[0].amount):
                # After "deals damage equal to that card's mana value", "it" goes on meaning the card.
                self.mentions.append(card)
            if isinstance(to := step.hits[-1].to, AllOf) and not about_players(to):
                self.name(Remembered(f"{step.key}.all"), to, plural=True)
        elif isinstance(step, ChooseWord) and step.kind == "player":
            self.name(Who.CHOSEN, ALWAYS)
        elif step.makes is not None:
            fits = all_of(step.makes, *_types_made(step))
            self.name(Remembered(step.key), fits, plural=getattr(step, "amount", 1) != 1, labels=frozenset(labels))
            if isinstance(step, Copy) and len(self.mentions) > 1:
                # It is called "the copy", so "it" goes on meaning the original.
                self.mentions.insert(-1, self.mentions.pop())
        elif what is not None and not isinstance(what, Remembered | Ref | Who) and what != self._unchosen:
            fits = what.among if isinstance(what, Pick) else State.CARD if isinstance(what, TopCards) else what
            count = what.most if isinstance(what, Pick) else what.count if isinstance(what, TopCards) else None
            kind: Any = "player" if about_players(fits) else "object"
            is_card = (
                {"moved", *(["part"] if isinstance(what, Pick) else [])}
                if any(isinstance(part, Remembered) for part in walk(fits))
                else set()
            )
            self.name(
                Remembered(step.key, kind),
                fits,
                plural=count != 1 and what not in self._single,
                labels=frozenset(labels | is_card),
            )
        elif what is not None and labels:
            self.mentions = [
                each._replace(labels=each.labels | labels) if each.term == what else each for each in self.mentions
            ]

    def _another_object(self, part: object, subject: Filter) -> Any:
        """In "its power is equal to that creature's", the two are different objects."""
        if isinstance(part, Stat) and isinstance(part.of, That) and part.of.noun and not part.of.participle:
            return replace(part, of=self._that(part.of, top=False, other_than=subject))
        if isinstance(part, Shares) and isinstance(part.other, That) and not part.other.participle:
            return replace(part, other=self._that(part.other, top=False, other_than=subject))
        return None

    def _after_the_loop(self, inside: int, key: str, whom: Filter) -> None:
        """What was made for each of several is several, and newer than they."""
        made = [
            each
            for each in self.mentions[inside:]
            if getattr(each.term, "key", "").startswith("step") and each.term != whom
        ]
        made = [each._replace(plural=each.kind == "object") for each in made if getattr(each.term, "key", "") != key]
        targets = [each for each in self.mentions[inside:] if is_a_target(each.term) and about_players(whom)]
        made = [each._replace(plural=each.plural or self.slots[each.term.key].most != 1) for each in targets] + made  # type: ignore[attr-defined]
        if made and not (isinstance(whom, Ref) or (is_a_target(whom) and self.slots[whom.key].most == 1)):  # type: ignore[attr-defined]
            self.mentions[inside:] = made

    def _note_the_host(self, subject: Filter, state: Filter) -> None:
        """After "if ~ is attached to a creature", "that creature" is its host."""
        if subject is Ref.SELF and isinstance(state, Related) and state.how == "attached to":
            self.mentions.insert(0, Mention(Ref.HOST, state.other))

    def _or_any_opponent(self, whom: Filter) -> Filter:
        """After "choose a card in an opponent's graveyard", "that player" is still an opponent if there was none."""
        last = self.steps[-1] if self.steps else None
        if not (isinstance(last, Choose) and whom == PlayerOf("owner", chosen := Remembered(last.key))):
            return whom
        for_want_of_a_card = all_of(Who.OPPONENT, Such(Compare(Count(chosen), "==", 0)))
        return Pick(any_of(whom, for_want_of_a_card)) if Related("owned by", Who.OPPONENT) in walk(last.what) else whom

    def _was_to_enter(self, term: Filter) -> bool:
        return any(each.term == term and "permanent" in each.labels for each in self.mentions)

    def _of_the_card(self, stat: Stat) -> Quantity:
        """A card that was taken from a graveyard may count the cards there, itself among them."""
        moves = (each for each in self.steps if isinstance(each, Move) and each.what == stat.of)
        slot = self.slots.get(getattr(stat.of, "key", ""))
        has_left_a_graveyard = slot is not None and InZone("graveyard") in walk(slot.filter) and any(moves)
        is_a_size = stat.stat in ("power", "toughness")
        return BeforeItMoved(stat) if self._was_to_enter(stat.of) or (has_left_a_graveyard and is_a_size) else stat

    def _as_the_spell_enters(self, step: Enter) -> Affect:
        """ "That creature enters with a counter", said as it is cast, sets up a replacement effect."""
        if self._cast is None or any(
            isinstance(each, Create) or getattr(each, "to", "") == "battlefield" for each in self.steps
        ):
            raise UnboundError
        entering = replace(ENTERS, what=any_of(self._cast, Successor(self._cast)), origin=frozenset({"stack"}))
        return Affect((Clause(Replacement((entering,), (step,), once=True)),), FOR_GOOD)

    def _note_the_affected(self, step: Affect) -> None:
        """ "They" are those that it changed, though they may no longer fit the description."""
        subject, *others = (each.subject for each in step.clauses)
        if (
            isinstance(subject, AllOf)
            and set(others) <= {subject}
            and all(isinstance(each.effect, Change) for each in step.clauses)
        ):
            self.mentions = [
                each._replace(term=Remembered(step.key)) if each.term == subject else each for each in self.mentions
            ]


def _types_made(step: Step) -> list[Filter]:
    token = getattr(step, "token", None)
    if token is None or token.match is None:
        return [Has("types", "creature")] if token else []
    return [Has("types", word) for word in token.match.card.faces[0].type_line.lower().split()]
