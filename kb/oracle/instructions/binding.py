"""Finding what each "it", "that creature", "that player" and "that much" points back at (608.2c)."""

from dataclasses import replace
from typing import Any, Literal, NamedTuple

from kb.oracle.abilities import Clause
from kb.oracle.comparisons import Greatest, apart
from kb.oracle.events import Duration, EventPattern, Kind
from kb.oracle.instructions.selections import is_settled
from kb.oracle.programs import By, ForEach, If, Later, Pick, Slot, Step, TopCards, Unless
from kb.oracle.pronouns import OTHER, other_than_its_subject
from kb.oracle.replacements import AMOUNT, Prevent, Replacement
from kb.oracle.steps import Choose, ChooseWord, Copy, DealDamage, Hit, Look, Move, PutCounters, RevealUntil
from kb.oracle.subtypes import ALL_SUBTYPES, card_type_of
from kb.oracle.terms import (
    ALWAYS,
    BATTLEFIELD,
    AllOf,
    Ambiguous,
    AnyOf,
    Compare,
    ExiledWith,
    Filter,
    Fits,
    Has,
    InZone,
    Measures,
    Not,
    PlayerOf,
    Quantity,
    Ref,
    Related,
    Remembered,
    Stat,
    State,
    Such,
    That,
    Who,
    about_players,
    all_of,
    any_of,
)
from kb.oracle.walking import fields_of, rewritten, walk, with_parts

EXILED_WITH_IT = all_of(InZone("exile"), ExiledWith())
_WITH_AMOUNTS = (
    *(Kind.DAMAGE, Kind.PREVENT, Kind.GAIN_LIFE, Kind.LOSE_LIFE, Kind.PUT_COUNTERS, Kind.REMOVE_COUNTERS),
    *(Kind.CREATE, Kind.ACTION),
)
_COST_VERBS = {
    "sacrificed": "sacrifice", "discarded": "discard", "exiled": "exile", "tapped": "tap", "revealed": "reveal",
    "returned": "return", "chosen": "choose", "removed": "remove", "paid": "pay",
}  # fmt: skip


class UnboundError(Exception):
    """Some words point back at nothing, or at either of two things."""


class Mention(NamedTuple):
    term: Filter
    fits: Filter = ALWAYS
    kind: Literal["object", "player", "either"] = "object"
    plural: bool = False
    # What was done to it, or what made it: "moved", "copy", "group".
    labels: frozenset[str] = frozenset()
    # It and the one before are the two parties to an event, and only "it" tells them apart.
    has_rival: bool = False


class Scope:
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
        self._keys = 0
        self._shared_out: dict[Filter, list[Filter]] = {}
        self._difference: Quantity | None = None
        self._unchosen: Filter | None = None
        self._host: Filter = Ref.HOST
        self._subject: Filter | None = None

    def new_key(self) -> str:
        self._keys += 1
        return f"step{self._keys}"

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
                self.name(Ref.SELF, ALWAYS)
                continue
            options = [about_players(each) for each in (fits.parts if isinstance(fits, AnyOf) else (fits,))]
            term = Remembered(f"{key}.{part}", "player" if all(options) else "either" if any(options) else "object")
            if fits is Ref.HOST:
                self._host = term
            named += term.kind == "object" and fits is not Ref.HOST
            labels = frozenset({"moved"} if first.kind in (Kind.MOVE, Kind.DRAW, Kind.CAST, Kind.ACTIVATE) else ())
            labels |= {"host"} if fits is Ref.HOST else set()
            plural = bool(first.together) and term.kind != "player"
            self.name(term, fits, plural=plural, labels=labels, has_rival=named == 2)
        if all(each.kind is Kind.ACTIVATE and each.detail != "cycling" for each in patterns):
            self.mentions.insert(0, Mention(Remembered(f"{key}.by"), State.ABILITY))
        if all(each.kind in _WITH_AMOUNTS or each.together for each in patterns):
            self.amounts.append(Remembered(f"{key}.amount", "number"))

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
                return self._again(self._latest(lambda each: each.kind != "object"), top)
            case Who.ITS_CONTROLLER | Who.ITS_OWNER if Ref.IT not in own:
                return self.bind(PlayerOf("owner" if value is Who.ITS_OWNER else "controller", Ref.IT), top=top)
            case Who.HOSTS_CONTROLLER:
                return self.bind(PlayerOf("controller", Ref.HOST), top=top)
            case PlayerOf(role, of):
                term = PlayerOf(role, self.bind(of, top=top and of is Ref.HOST, own=own))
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
            case Fits(subject, state):
                return Fits(self.bind(subject, top=True, own=own), self.bind(state, own=own))
            case AnyOf(parts) if top:
                return AnyOf(tuple(self.bind(part, top=True, own=own) for part in parts))
            case TopCards(count, whose):
                return TopCards(self.bind(count), self.bind(whose, top=True))
            case Clause():
                return self._clause(value)
            case Replacement():
                return self._replacement(value)
            case Hit():
                return self._hit(value)
            case _:
                return with_parts(value, lambda part: self.bind(part, own=own))
        return value

    def _other(self, description: AllOf) -> Filter:
        """Other than the source; or, if that is no such thing, than what was named last."""
        last = next((each for each in reversed(self.mentions) if each.kind != "player"), None)
        if last is None or last.term is Ref.SELF or isinstance(last.term, AllOf):
            return all_of(OTHER, description)
        if self.is_spell and BATTLEFIELD in description.parts:
            return all_of(OTHER, description, Not(last.term))
        not_that = any_of(Not(last.term), Such(Fits(Ref.SELF, description)))
        return all_of(
            OTHER, description, Ambiguous("other", (not_that, Not(last.term))) if _is_a_target(last.term) else not_that
        )

    def _target(self, mark: Remembered) -> None:
        slot = self.slots[mark.key]
        if mark.key not in self.met:
            self.met.append(mark.key)
            self.slots[mark.key] = slot = self.bind_slot(slot)
        self.name(mark, slot.filter, plural=slot.most != 1)

    def bind_slot(self, slot: Slot) -> Slot:
        players = [each.term for each in self.mentions if each.kind != "object"]
        is_targeted = bool(players) and isinstance(players[-1], Remembered) and players[-1].key in self.slots
        slot = replace(slot, filter=self.bind(slot.filter), x=self.bind(slot.x))
        if slot.of_that_player and players and not is_targeted:
            how: Any = "controlled by" if BATTLEFIELD in walk(slot.filter) else "owned by"
            return replace(slot, filter=all_of(slot.filter, Related(how, players[-1])), of_that_player=False)
        return slot

    def _step(self, step: Step) -> Step:
        key, start = self.new_key(), len(self.mentions)
        match step:
            case By(players, steps) | ForEach(players, steps):
                whom = self.bind(players, top=True)
                if not is_settled(whom) or isinstance(whom, Remembered):
                    kind: Any = "player" if isinstance(step, By) or about_players(whom) else "object"
                    self.name(Remembered(key, kind), whom if kind == "object" else ALWAYS)
                inner = self.bind(steps)
                if is_settled(whom):
                    self.mentions = [
                        each._replace(term=whom) if each.term == Remembered(key, each.kind) else each
                        for each in self.mentions
                    ]
                return type(step)(whom, inner, key=key)
            case Unless(steps, players, cost):
                steps, players = self.bind(steps), self.bind(players, top=True)
                before = len(self.mentions)
                self.name(Remembered(key, "player"), ALWAYS)
                cost = self.bind(cost)
                del self.mentions[before:]
                return Unless(steps, players, cost, key=key)
            case Later():
                return self._later(step, key)
        changes: dict[str, Any] = {"key": key}
        first_key = self._keys
        for name in step.order if isinstance(step, If) else fields_of(step)[1:]:
            value = getattr(step, name)
            if name == "steps" and isinstance(step, If) and step.order[0] == "otherwise":
                # Later words point back at whichever of the two happened, so both have the same keys.
                used, self._keys = self._keys, first_key
                changes[name] = self.bind(value)
                self._keys = max(self._keys, used)
                continue
            if name == "source" and value is Ref.IT:
                changes[name] = self._again(self._dealer(), top=True)
            elif name in ("to", "other") and value is Ref.IT:
                changes[name] = self._again(self._it(other_than=changes.get("what")), top=True)
            elif name == "condition":
                changes[name] = self.condition(value)
            else:
                changes[name] = self.bind(value, top=name in ("what", "source", "to", "other", "whose", "original"))
            if name in ("what", "source") and len(self.mentions) > start:
                self._subject = changes[name]
        if isinstance(step, Move) and isinstance(pick := changes["what"], Pick):
            # What was put in one place can't be picked for the next.
            earlier = self._shared_out.setdefault(pick.among, [])
            is_a_group = any(isinstance(part, Remembered) and part.kind == "object" for part in walk(pick.among))
            changes["what"] = replace(pick, among=all_of(pick.among, *earlier)) if is_a_group else pick
            earlier.append(Not(Remembered(key)))
        bound = replace(step, **changes)
        self._note(bound)
        return bound

    def condition(self, condition: Any) -> Any:
        bound = self.bind(condition)
        self._difference = _difference_in(bound)
        pointed = [part for part in walk(condition) if isinstance(part, Ref | Fits | Not)]
        if pointed and pointed[0] in (Ref.SELF, Ref.HOST):
            self.bind(pointed[0], top=True)
        return bound

    def _note(self, step: Step) -> None:
        """What a step leaves for later words to point at."""
        what = getattr(step, "what", None)
        labels = {"moved"} if isinstance(step, Move) or "sacrificed" in step.called() else set()
        labels |= {"group"} if isinstance(step, Look | RevealUntil) or isinstance(what, TopCards) else set()
        labels |= {"copy"} if isinstance(step, Copy) else {"group", "moved"} if step.makes is State.CARD else set()
        if isinstance(what, Pick):
            is_a_pool = isinstance(step, Choose | PutCounters) and not any(
                isinstance(part, Remembered) and part.kind == "object" for part in walk(what)
            )
            self._unchosen = all_of(what.among, Not(Remembered(step.key))) if is_a_pool else None
        if step.called():
            self.steps.append(step)
        if (
            getattr(step, "amount", 1) != 1
            or isinstance(step, DealDamage | Prevent)
            or isinstance(what, Pick | AllOf)
            or step.called() == ("removed",)
        ):
            self.amounts.append(Remembered(f"{step.key}.amount", "number"))
        if isinstance(step, RevealUntil):
            self.name(Remembered(f"{step.key}.all"), State.CARD, plural=True, labels=frozenset(labels))
            self.name(Remembered(step.key), step.fits, plural=step.count != 1, labels=frozenset({"moved"}))
        elif isinstance(step, ChooseWord) and step.kind == "player":
            self.name(Who.CHOSEN, ALWAYS)
        elif step.makes is not None:
            fits = all_of(step.makes, *_types_made(step))
            self.name(Remembered(step.key), fits, plural=getattr(step, "amount", 1) != 1, labels=frozenset(labels))
        elif what is not None and not isinstance(what, Remembered | Ref | Who):
            fits = what.among if isinstance(what, Pick) else State.CARD if isinstance(what, TopCards) else what
            count = what.most if isinstance(what, Pick) else what.count if isinstance(what, TopCards) else None
            kind: Any = "player" if about_players(fits) else "object"
            is_card = {"moved"} if any(isinstance(part, Remembered) for part in walk(fits)) else set()
            self.name(Remembered(step.key, kind), fits, plural=count != 1, labels=frozenset(labels | is_card))
        elif what is not None and labels:
            self.mentions = [
                each._replace(labels=each.labels | labels) if each.term == what else each for each in self.mentions
            ]

    def _hit(self, hit: Hit) -> Hit:
        """The amount may be each recipient's own: "equal to the number of cards in that player's hand"."""
        amount = None if hit.recipient_first else self.bind(hit.amount)
        if hit.to is Ref.IT:
            to = self._again(self._it(other_than=self._subject), top=True)
        elif hit.to == That("", plural=True):
            to = self._again(self._latest(lambda each: each.plural or each.kind != "object"), top=True)
        elif isinstance(hit.to, That) and hit.to.noun != "same subject" and not hit.to.participle:
            to = self._that(hit.to, top=True, other_than=self._subject)
        else:
            to = self.bind(hit.to, top=True)
        if amount is None and is_settled(to):
            # "Its power" is still the dealer's, unless that is a spell.
            dealer = self._subject if not (self.is_spell and self._subject is Ref.SELF) else None
            own = frozenset({Ref.IT} if dealer is not None else ())
            amount = _with_it_as(self.bind(hit.amount, own=own), dealer) if dealer else self.bind(hit.amount)
        elif amount is None:
            amount = self.bind(hit.amount, own=frozenset({Who.THAT} if about_players(to) else {Ref.IT, "each"}))
        return replace(hit, amount=amount, to=to)

    def _clause(self, clause: Clause) -> Clause:
        """Within what is said of a subject, "it" and "they" are that subject."""
        subject = self.bind(clause.subject, top=True)
        clause = other_than_its_subject(replace(clause, subject=subject))
        if subject is not None:
            self._subject = subject
        if isinstance(subject, AllOf) and not about_players(subject):
            self.name(subject, subject, plural=True)
        own = frozenset(() if subject is None else {Who.THAT} if about_players(subject) else {Ref.IT})
        is_rule = type(clause.effect).__module__.endswith("casting.effects")
        effect = self.bind(clause.effect, own=own - {Ref.IT} if is_rule and about_players(subject or ALWAYS) else own)
        return Clause(effect, subject, self.bind(clause.condition, own=own), clause.zones)

    def _replacement(self, replacement: Replacement) -> Replacement:
        key, before = self.new_key(), (len(self.mentions), len(self.amounts))
        of = self.bind(replacement.of)
        self.watch(of, key)
        self.amounts.append(AMOUNT)
        bound = replace(
            replacement, of=of, steps=self.bind(replacement.steps), shield=self.bind(replacement.shield), key=key
        )
        del self.amounts[before[1] :]
        self.mentions[before[0] :] = [each for each in self.mentions[before[0] :] if _is_a_target(each.term)]
        return bound

    def _later(self, later: Later, key: str) -> Later:
        when, duration = self.bind(later.when), self.bind(later.duration)
        met = len(self.met)
        self.watch(when, key)
        condition, steps = self.condition(later.condition), self.bind(later.steps)
        slots = tuple(self.slots[each] for each in self.met[met:])
        assert isinstance(duration, Duration)
        return Later(when, steps, condition, later.once, duration, slots, key=key)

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

    def _dealer(self) -> Mention:
        """ "It deals": what was just dealt damage would be called "that creature"."""
        newest = self._latest(lambda each: each.kind != "player")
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
        if that.noun == "other object":
            return self._it(other_than=self._subject).term
        if that.noun == "rest" and self._unchosen is not None:
            return self._unchosen
        if that.noun in ("rest", "group"):
            group = self._latest(lambda each: "group" in each.labels, lambda each: each.plural).term
            return all_of(group, Not(Remembered("picked"))) if that.noun == "rest" else group
        if that.noun == "card" and not any(_is_called("card", each) for each in self.mentions):
            return self._again(
                self._latest(
                    lambda each: each.kind == "object" and each.term is not Ref.SELF,
                    lambda each: "moved" in each.labels,
                ),
                top,
            )
        others = [each for each in self.mentions if each.term not in (Ref.SELF, other_than) and each.kind != "player"]
        fitting = [each for each in others if _is_called(that.noun, each)]
        fitting = [each for each in fitting if each.plural == that.plural] or fitting
        fitting = [each for each in fitting if "host" not in each.labels] or fitting
        if not fitting and len({each.term for each in others}) == 1:
            fitting = others
        if not fitting or (len(fitting) > 1 and fitting[-1].has_rival and that.noun):
            raise UnboundError
        if that.plural and not fitting[-1].plural and len(fitting) > 1:
            # "They" are the last two that were named singly.
            terms = list(dict.fromkeys(each.term for each in reversed(fitting)))
            return AnyOf(tuple(terms[:2])) if len(terms) > 1 else terms[0]
        return self._again(fitting[-1], top)

    def _amount(self, participle: str) -> Quantity:
        if participle == "difference" and self._difference is not None:
            return self._difference
        if not participle and self.amounts:
            return self.amounts[-1]
        if step := next((each for each in reversed(self.steps) if participle in each.called()), None):
            return Remembered(f"{step.key}.amount", "number")
        if (verb := _COST_VERBS.get(participle or "removed")) in self.cost_verbs and (participle or not self.is_spell):
            return Remembered(f"cost.{verb}.amount", "number")
        raise UnboundError

    def _by_participle(self, that: That, top: bool) -> Filter:
        term: Filter
        if step := next((each for each in reversed(self.steps) if that.participle in each.called()), None):
            part = ".all" if isinstance(step, RevealUntil) and that.plural else "" if that.noun else ".done"
            term = Remembered(step.key + part)
        elif (verb := _COST_VERBS.get(that.participle)) in self.cost_verbs:
            term = Remembered(f"cost.{verb}")
        elif that.participle == "exiled" and that.noun:
            term = EXILED_WITH_IT
        else:
            raise UnboundError
        if top or that.noun:
            self.name(term, ALWAYS, plural=that.plural, labels=frozenset({"moved"}))
        return term


def _difference_in(condition: Filter | None) -> Quantity | None:
    """How far apart the two numbers are that it compares."""
    match condition:
        case Compare(left, "<" | ">", right):
            return apart(left, right)
        case Fits(subject, Measures(stat, "<" | ">", right)):
            return apart(Stat(stat, subject), right)
        case Fits(subject, Such(inner)) if is_settled(subject):
            return _difference_in(rewritten(inner, lambda part: subject if part in (Who.THAT, Ref.IT) else None))
    return None


def _is_a_target(term: Filter) -> bool:
    return isinstance(term, Remembered) and term.key.startswith("target")


def _with_it_as(value: Any, meant: Filter) -> Any:
    if value is Ref.IT:
        return meant
    return value if isinstance(value, Such) else with_parts(value, lambda part: _with_it_as(part, meant))


def _types_made(step: Step) -> list[Filter]:
    token = getattr(step, "token", None)
    if token is None or token.match is None:
        return [Has("types", "creature")] if token else []
    return [Has("types", word) for word in token.match.card.faces[0].type_line.lower().split()]


def _is_called(noun: str, mention: Mention) -> bool:
    if mention.kind == "player":
        return False
    parts = _positive_parts(mention.fits)
    words = {part.word for part in parts if isinstance(part, Has)}
    words |= {card_type_of(word) for word in words & ALL_SUBTYPES}
    match noun:
        case "":
            return True
        case "card":
            return mention.term is not Ref.SELF and (State.CARD in parts or "moved" in mention.labels)
        case "spell" | "ability" | "spell or ability":
            return State.SPELL in parts or State.ABILITY in parts
        case "token":
            return State.TOKEN in parts
        case "copy":
            return "copy" in mention.labels
        case "permanent" | "source" | "permanent or player" | "creature or player":
            return State.SPELL not in parts or noun == "source"
    return noun in words or "host" in mention.labels


def _positive_parts(term: Filter) -> list[Any]:
    """Those that describe the thing itself."""
    parts = getattr(term, "parts", None)
    return [term] if parts is None else [inner for part in parts for inner in _positive_parts(part)]
