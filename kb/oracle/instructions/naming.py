"""What a text has named so far, for later words to point back at."""

from typing import Any

from kb.oracle.events import DIES, EventPattern, Kind
from kb.oracle.instructions.mentions import (
    EVENTS_WITH_AMOUNTS,
    Mention,
    positive_parts,
)
from kb.oracle.programs import Slot, Step
from kb.oracle.targets_of_spells import targets_described
from kb.oracle.terms import (
    ALWAYS,
    AllOf,
    AnyOf,
    Filter,
    PlayerOf,
    Quantity,
    Ref,
    Related,
    Remembered,
    State,
    Who,
    about_players,
)

COST_VERBS = {
    "sacrificed": "sacrifice", "discarded": "discard", "exiled": "exile", "tapped": "tap", "revealed": "reveal",
    "returned": "return", "chosen": "choose", "removed": "remove", "paid": "pay",
}  # fmt: skip


class Naming:
    """It keeps them oldest first."""

    def __init__(self, slots: dict[str, Slot] | None = None, *, is_spell: bool = False) -> None:
        self.slots = dict(slots or {})
        self.is_spell = is_spell
        self.mentions: list[Mention] = []
        self.steps: list[Step] = []
        self.amounts: list[Quantity] = []
        # The verbs of the costs that were paid for it; a spell's may be any.
        self.cost_verbs: set[str] = set(COST_VERBS.values()) if is_spell else set()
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
        # By the key of each `By`, its players as they are known before it is followed.
        self._actors: dict[Filter, Filter] = {}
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
        if first.kind is Kind.ATTACK and (first.subject, first.who, first.by) == ("who", Who.ANY, Who.OPPONENT):
            # "That opponent" is the one who is attacked, as the other is called "that attacking player".
            roles.append(("by", "by"))
        if first.subject == "who" and first.who in (Who.ANY, Who.OPPONENT):
            self._doer = Remembered(f"{key}.subject", "player")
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
            labels |= {"attacker"} if first.kind is Kind.ATTACK and role == "who" else set()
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
        if (first.kind, first.who) == (Kind.STEP_BEGINS, Who.HOSTS_CONTROLLER):
            self.mentions.insert(0, Mention(Ref.HOST, ALWAYS, labels=frozenset({"host"})))
        if all(each.kind is Kind.ACTIVATE and each.detail != "cycling" for each in patterns):
            self.mentions.insert(0, Mention(Remembered(f"{key}.by"), State.ABILITY))
        if all(each.kind in EVENTS_WITH_AMOUNTS or each.together for each in patterns):
            self.amounts.append(Remembered(f"{key}.amount", "number"))
