"""Finding what each "it", "that creature", "that player" and "that much" points back at (608.2c)."""

from typing import Any

from kb.oracle.abilities import Clause
from kb.oracle.casting.steps import ManaSpent
from kb.oracle.changes import BecomeCopy, ModifySize
from kb.oracle.combat import Cant
from kb.oracle.comparisons import Greatest
from kb.oracle.events import Duration
from kb.oracle.instructions.grammars import last_of
from kb.oracle.instructions.mentions import Mention, is_a_target
from kb.oracle.instructions.offered_spells import with_the_spell_in_mind
from kb.oracle.instructions.pointing import (
    acts_on_a_permanent,
    difference_in,
    each_their_own,
    own_in_a_duration,
    pointed_at_in,
    where_it_is_now,
    with_it_as,
)
from kb.oracle.instructions.results import Results
from kb.oracle.instructions.selections import is_settled
from kb.oracle.programs import (
    By,
    ForEach,
    If,
    Later,
    Let,
    May,
    Pick,
    Row,
    Sentence,
    Slot,
    Step,
    Steps,
    TopCards,
    Unless,
)
from kb.oracle.pronouns import OTHER, other_than_its_subject
from kb.oracle.replacements import AMOUNT, Enter, Redirect, Replacement
from kb.oracle.steps import (
    ChangeTargets,
    Copy,
    Counter,
    DealDamage,
    Hit,
    Move,
)
from kb.oracle.terms import (
    ALWAYS,
    BATTLEFIELD,
    CREATURE,
    DONE,
    AllOf,
    AnyOf,
    Compare,
    Filter,
    Fits,
    Has,
    Measures,
    Not,
    Paid,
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
    is_pronoun,
)
from kb.oracle.walking import fields_of, rewritten, walk, with_parts
from ontology.values import replace

# "If the gift was promised" asks about the source without naming it.
_ABOUT_THE_UNNAMED_SOURCE = [
    Fits(Ref.SELF, each) for paid in (Paid("gift"), Paid("additional cost")) for each in (paid, Not(paid))
]


class Scope(Results):
    """Goes through steps in the order of their text, giving each its key and each pronoun its meaning."""

    def new_key(self) -> str:
        self._keys += 1
        return f"step{self._keys}"

    def bind(self, value: Any, *, top: bool = False, own: frozenset[Any] = frozenset()) -> Any:
        """`top`: it is what a step acts on, so a later "it" may mean it. `own`: pronouns that it explains itself."""
        if isinstance(value, Step):
            return self._step(value)
        match value:
            case Ref.SELF | Ref.HOST:
                term = self._host if value is Ref.HOST else value
                if top:
                    self.name(term, ALWAYS, labels=frozenset({"host"} if value is Ref.HOST else ()))
                return term
            case Ref.IT | Ref.PEER if Ref.IT not in own:
                return self._again(self._it(), top) if value is Ref.IT or self.mentions else Ref.SELF
            case That() if not ("each" in own and not value.participle and value.noun != "amount"):
                return self._that(value, top)
            case That():
                return Ref.IT
            case Who.THAT if Who.THAT not in own:
                if self._passing_player and all(each.kind == "object" for each in self.mentions):
                    return self._passing_player
                return self._again(
                    self._latest(lambda each: each.kind != "object" and "not a third party" not in each.labels), top
                )
            case Who.ATTACKING if attackers := [each for each in self.mentions if "attacker" in each.labels]:
                return attackers[-1].term
            case Who.ITS_CONTROLLER | Who.ITS_OWNER if Ref.IT not in own:
                return self.bind(PlayerOf("owner" if value is Who.ITS_OWNER else "controller", Ref.IT), top=top)
            case Who.HOSTS_CONTROLLER:
                return self.bind(PlayerOf("controller", Ref.HOST), top=top)
            case PlayerOf(role, of):
                term = PlayerOf(role, self.bind(of, top=top and (of is Ref.HOST or isinstance(of, That)), own=own))
                self._passing_player = self._passing_player if own else term
                if top:
                    self.name(term, ALWAYS)
                return term
            case Who.DEFENDING | Who.ENCHANTED | Who.CHOSEN | Who.ACTIVE if top:
                self.name(value, ALWAYS)
            case Remembered(key) if key in self.slots:
                self._target(value)
            case AllOf(parts) if OTHER in parts and Ref.IT not in own:
                return self._other(self.bind(AllOf(tuple(part for part in parts if part != OTHER)), own=own))
            case Not(Ref.SELF):
                return value
            case Such() | Greatest():
                return with_parts(value, lambda part: self.bind(part, own=own | {Ref.IT, Who.THAT}))
            case Stat(_, That("card", _, "")) if "each" not in own:
                return self._of_the_card(with_parts(value, self.bind))
            case Fits(subject, state):
                return self._fits(subject, state, own)
            case AnyOf(parts) if top:
                return AnyOf(tuple(self.bind(part, top=True, own=own) for part in parts))
            case TopCards(count, whose):
                return TopCards(self.bind(count), self.bind(whose, top=True))
            case Row():
                # Only one row of a table is followed.
                named = list(self.mentions)
                value = with_parts(value, self.bind)
                self.mentions = named
            case Clause():
                return self._clause(value)
            case Replacement():
                return self._replacement(value)
            case Hit():
                return self._hit(value)
            case _:
                return with_parts(value, lambda part: self.bind(part, own=own))
        return value

    def _fits(self, subject: Filter, state: Filter, own: frozenset[Any]) -> Filter:
        bound = self.bind(subject, top=True, own=own)
        self._note_the_host(bound, state)
        if Ref.PEER in walk(state) and Ref.IT not in own:
            state = rewritten(state, lambda part: self._it(other_than=bound).term if part is Ref.PEER else None)
        state = rewritten(state, lambda part: self._another_object(part, bound) if isinstance(part, Shares) else None)
        if isinstance(subject, That) and subject.noun == "card":
            # It may be known as the permanent that it was.
            state = rewritten(state, lambda part: Not(State.TOKEN) if part is State.CARD else None)
        elif isinstance(state, Has) and state.aspect != "colors" and self._was_to_enter(bound):
            # A card that was kept from entering is no Elf or Demon, since those words mean a permanent (109.2).
            return Fits(bound, all_of(BATTLEFIELD, state))
        return Fits(bound, self.bind(where_it_is_now(state), own=own))

    def _target(self, mark: Remembered) -> None:
        slot = self.slots[mark.key]
        if mark.key not in self.met:
            self.met.append(mark.key)
            self.slots[mark.key] = slot = self.bind_slot(slot)
        self.name(mark, slot.filter, plural=slot.most != 1 and slot.for_each is None)

    def bind_slot(self, slot: Slot) -> Slot:
        players = [self._actors.get(each.term, each.term) for each in self.mentions if each.kind != "object"]
        is_targeted = bool(players) and is_a_target(getattr(players[-1], "of", players[-1]))
        slot = replace(slot, filter=self.bind(slot.filter), x=self.bind(slot.x))
        if slot.chooser is not None:
            slot = replace(slot, chooser=self._actors.get(chooser := self.bind(slot.chooser), chooser))
        if slot.unsure == "other" and all(each.term is Ref.SELF for each in self.mentions):
            slot = replace(slot, unsure="")
        if slot.other_than == "source":
            slot = self._other_than_the_event(slot, players)
        if slot.of_that_player and players and not is_targeted:
            how: Any = "controlled by" if BATTLEFIELD in walk(slot.filter) else "owned by"
            return replace(slot, filter=all_of(slot.filter, Related(how, players[-1])), of_that_player=False)
        return slot

    def _step(self, step: Step) -> Step:
        key, start = self.new_key(), len(self.mentions)
        match step:
            case By(players, steps) | ForEach(players, steps):
                whom = self.bind(self._who_acts(players, steps), top=True)
                whom = self._or_any_opponent(whom) if isinstance(step, By) else whom
                self._doer = whom if isinstance(whom, PlayerOf) and isinstance(step, By) else None
                if not is_settled(whom) or isinstance(whom, Remembered):
                    kind: Any = "player" if isinstance(step, By) or about_players(whom) else "object"
                    kind = whom.kind if isinstance(step, ForEach) and isinstance(whom, Remembered) else kind
                    whole = next((each for each in reversed(self.mentions) if each.term == whom), Mention(whom, whom))
                    fits = whole.fits if isinstance(whom, Remembered) else whom
                    is_spent = Remembered("cost.sacrifice") in walk(whom)
                    labels = whole.labels - {"group"} | ({"given up"} if is_spent else set())
                    self.name(Remembered(key, kind), fits if kind != "player" else ALWAYS, labels=labels)
                if isinstance(step, By) and is_settled(whom):
                    self._actors[Remembered(key, "player")] = whom
                inside = len(self.mentions)
                inner = self.bind(steps)
                if isinstance(step, ForEach):
                    self._after_the_loop(inside, key, whom)
                elif not is_settled(whom) and not isinstance(whom, Pick):
                    inner = each_their_own(inner, Remembered(key, "player"))
                if is_settled(whom):
                    self.mentions = [
                        each._replace(term=whom) if each.term == Remembered(key, each.kind) else each
                        for each in self.mentions
                    ]
                self._several_players = isinstance(step, By) and not is_settled(whom) and May in map(type, steps)
                return type(step)(whom, inner, key=key)
            case Unless(steps, players, cost):
                # The payment comes first, so it can't speak of what the steps make.
                first_key, steps = self._keys, self.bind(steps)
                made = self._hide_steps_after(first_key)
                players = self.bind(players, top=True)
                self._bring_back(made, newest=False)
                before = len(self.mentions)
                self.name(Remembered(key, "player"), ALWAYS)
                cost = self.bind(cost)
                del self.mentions[before:]
                return Unless(steps, players, cost, key=key)
            case Later():
                return self._later(step, key)
            case Enter() if not self._is_replacing:
                return self._step(self._as_the_spell_enters(step))
            case If():
                return self._if(step, key)
        changes: dict[str, Any] = {"key": key}
        for name in fields_of(step)[:-1]:
            value = getattr(step, name)
            if name == "source" and value is Ref.IT:
                changes[name] = self._again(self._dealer(), top=True)
            elif value is Ref.IT and name in ("what", "original") and isinstance(step, Copy | Counter | ChangeTargets):
                changes[name] = self._again(self._it_on_the_stack(), top=True)
            elif name == "x" and isinstance(step, Let):
                changes[name] = self._where_x_is(value, changes["steps"], start)
            elif isinstance(step, Redirect) and isinstance(value, That) and not value.participle:
                changes[name] = self._that(value, top=True, other_than=self._recipient)
            elif name in ("to", "other") and value is Ref.IT:
                changes[name] = self._again(self._it(other_than=changes.get("what")), top=True)
            elif name == "duration":
                named = list(self.mentions)
                changes[name], self.mentions = (
                    self.bind(value, own=own_in_a_duration(changes.get("clauses", ()))),
                    named,
                )
            elif name == "what" and is_pronoun(value) and acts_on_a_permanent(step):
                with self._among_permanents():
                    changes[name] = self.bind(value, top=True)
            elif name == "condition":
                changes[name] = self.condition(value)
            else:
                changes[name] = self.bind(value, top=name in ("what", "source", "to", "other", "whose", "original"))
            if name in ("what", "source") and len(self.mentions) > start:
                self._subject = changes[name]
        if isinstance(step, Move) and isinstance(pick := changes["what"], Pick):
            # What was put in one place can't be picked for the next.
            # What is done instead has the same key, and takes from the whole group.
            earlier = [each for each in self._shared_out.get(pick.among, ()) if each != Not(Remembered(key))]
            is_a_group = any(isinstance(part, Remembered) and part.kind == "object" for part in walk(pick.among))
            changes["what"] = replace(pick, among=all_of(pick.among, *earlier)) if is_a_group else pick
            self._shared_out[pick.among] = [*earlier, Not(Remembered(key))]
        bound = replace(step, **changes)
        self._note(bound)
        return bound

    def _where_x_is(self, x: Quantity, steps: Steps, start: int) -> Any:
        """It is an aside: later words go on about what the steps named. "Its" in it is any dealer's."""
        named, deals = self.mentions[start:], last_of(DealDamage, steps)
        if deals and not (self.is_spell and deals.source is Ref.SELF):
            loop = last_of(ForEach, steps)
            x = with_it_as(x, loop.each if loop and deals.source == Remembered(loop.key) else deals.source)
        bound = self.bind(x)
        self.mentions += [each for each in named if not is_a_target(each.term) and each.term is not Ref.SELF]
        return bound

    def _if(self, step: If, key: str) -> Step:
        """In the order of the text. Neither the condition nor one branch can speak of what the other branch makes."""
        doers = {part.players for part in walk(step.steps) if isinstance(part, By)}
        if (
            self._several_players
            and step.condition == Not(DONE)
            and doers == {Who.THAT}
            and isinstance(next(each for each in walk(step.steps) if not isinstance(each, Sentence)), By)
        ):
            # In "each opponent may ... If they don't, they ...", each answers for themselves.
            self.name(Remembered("did not", "player"), ALWAYS)
            step = replace(step, condition=ALWAYS)
        first_key, most_keys = self._keys, self._keys
        bound: dict[str, Any] = {}
        is_instead = step.order[0] == "otherwise"
        for name in step.order:
            if not (value := getattr(step, name)):
                continue
            hidden = self._hide_steps_after(first_key)
            if is_instead:
                # Later words point back at whichever of the two happened, so both have the same keys.
                self._keys = first_key
            bound[name] = self.condition(value) if name == "condition" else self.bind(value)
            most_keys = self._keys = max(most_keys, self._keys)
            if not is_instead:
                self._bring_back(hidden, newest=name == "condition")
        return with_the_spell_in_mind(replace(step, key=key, **bound))

    def condition(self, condition: Any) -> Any:
        if not self.is_spell and condition in _ABOUT_THE_UNNAMED_SOURCE:
            return condition
        bound = self.bind(condition)
        if condition == DONE and self._several_players:
            self.name(Remembered("did", "player"), ALWAYS)
        # After "if you discard a land card this way", "that card" is the one that was discarded.
        asked = {
            part.key.removesuffix(".done")
            for part in walk(bound)
            if isinstance(part, Remembered) and part.key.endswith(".done")
        }
        self.mentions += [each for each in self.mentions if getattr(each.term, "key", "") in asked][-1:]
        self._difference, self._asked = difference_in(bound), bound
        self._topic = next((part.subject for part in walk(bound) if isinstance(part, Fits)), self._topic)
        pointed = pointed_at_in(condition)
        if isinstance(bound, Compare) and isinstance(bound.left, ManaSpent):
            self.amounts.append(bound.left)
        match bound:
            case Fits(holder, Measures(stat, ">=", 1)) if stat.endswith("counters") and not self.amounts:
                self.amounts.append(Stat(stat, holder))
        if pointed and pointed[0] in (Ref.SELF, Ref.HOST):
            self.bind(pointed[0], top=True)
        return bound

    def _hit(self, hit: Hit) -> Hit:
        """The amount may be each recipient's own: "equal to the number of cards in that player's hand"."""
        amount = None if hit.recipient_first else self.bind(hit.amount)
        if hit.to is Ref.IT:
            to = self._again(self._it(other_than=self._subject), top=True)
        elif hit.to == That("", plural=True):
            to = self._again(self._latest(lambda each: each.plural or each.kind != "object"), top=True)
        elif hit.to == That("rest") and self._subject is not None:
            to = all_of(self.bind(hit.to), Not(self._subject))
        elif isinstance(hit.to, That) and hit.to.noun != "same subject" and not hit.to.participle:
            with self._among_permanents():
                to = self._that(hit.to, top=True, other_than=self._subject)
        else:
            to = self.bind(hit.to, top=True)
        if amount is None and is_settled(to):
            # "Its power" is still the dealer's, unless that is a spell.
            dealer = self._subject if not (self.is_spell and self._subject is Ref.SELF) else None
            own = frozenset({Ref.IT} if dealer is not None else ())
            amount = with_it_as(self.bind(hit.amount, own=own), dealer) if dealer else self.bind(hit.amount)
        elif amount is None:
            amount = self.bind(hit.amount, own=frozenset({Who.THAT} if about_players(to) else {Ref.IT, "each"}))
        return replace(hit, amount=amount, to=to)

    def _they_are_a_player(self) -> bool:
        """As in "whenever an opponent casts a spell, they can't attack you"."""
        has_several = any(each.plural and each.kind != "player" for each in self.mentions)
        return not has_several and any(each.kind == "player" for each in self.mentions)

    def _clause(self, clause: Clause) -> Clause:
        """Within what is said of a subject, "it" and "they" are that subject."""
        if clause.subject == That("", plural=True) and isinstance(clause.effect, Cant) and self._they_are_a_player():
            clause = replace(clause, subject=all_of(CREATURE, Related("controlled by", Who.THAT)))
        with self._among_permanents(is_pronoun(clause.subject) and isinstance(clause.effect, ModifySize)):
            subject = self.bind(clause.subject, top=True)
        if clause.subject is Ref.IT:
            clause = replace(clause, effect=rewritten(clause.effect, lambda part: self._another_object(part, subject)))
        if isinstance(clause.effect, BecomeCopy) and clause.effect.of is Ref.IT:
            clause = replace(clause, effect=replace(clause.effect, of=self._it(other_than=subject).term))
        if isinstance(copy := clause.effect, BecomeCopy) and isinstance(copy.of, That) and not copy.of.participle:
            clause = replace(clause, effect=replace(copy, of=self._that(copy.of, top=False, other_than=subject)))
        was_it = self.mentions[-1:] if clause.subject is Ref.IT else []
        clause = other_than_its_subject(replace(clause, subject=subject))
        if subject is not None:
            self._subject = subject
        if isinstance(subject, AllOf) and not about_players(subject):
            self.name(subject, subject, plural=True)
        own = frozenset(() if subject is None else {Who.THAT} if about_players(subject) else {Ref.IT})
        is_rule = type(clause.effect).__module__.endswith("casting.effects")
        effect = self.bind(clause.effect, own=own - {Ref.IT} if is_rule and about_players(subject or ALWAYS) else own)
        self.mentions += was_it
        return Clause(effect, subject, self.bind(clause.condition, own=own), clause.zones)

    def _replacement(self, replacement: Replacement) -> Replacement:
        key, before = self.new_key(), (len(self.mentions), len(self.amounts))
        of = self.bind(replacement.of)
        self.watch(of, key)
        self._recipient = Remembered(f"{key}.{'subject' if of and of[0].subject == 'what' else 'other'}")
        self.amounts.append(AMOUNT)
        was_replacing, self._is_replacing = self._is_replacing, True
        steps, self._is_replacing = self.bind(replacement.steps), was_replacing
        bound = replace(replacement, of=of, steps=steps, shield=self.bind(replacement.shield), key=key)
        del self.amounts[before[1] :]
        self.mentions[before[0] :] = [each for each in self.mentions[before[0] :] if is_a_target(each.term)]
        return bound

    def _later(self, later: Later, key: str) -> Later:
        when, duration = self.bind(later.when), self.bind(later.duration)
        met = len(self.met)
        self.watch(when, key)
        condition, steps = self.condition(later.condition), self.bind(later.steps)
        slots = tuple(self.slots[each] for each in self.met[met:])
        assert isinstance(duration, Duration)
        return Later(when, steps, condition, later.once, duration, slots, key=key)
