"""Keywords that tie their object to a creature: soulbond, haunt, and the attachment of bestow and reconfigure."""

from kb.oracle.abilities import EVERYWHERE, Deferred, Keyword, Trigger, Triggered
from kb.oracle.clauses import PARAGRAPHS, Clauses, Said, only_while, said_of
from kb.oracle.events import DIES, ENTERS, EventPattern, Kind, tagged
from kb.oracle.meanings.registry import Abilities, stands_for
from kb.oracle.meanings.writing import when
from kb.oracle.programs import May, Pick, Program, Slot, Step, Targeting
from kb.oracle.qualifiers import STATES
from kb.oracle.terms import (
    BATTLEFIELD,
    CREATURE,
    YOURS,
    Filter,
    Fits,
    Not,
    Ref,
    Remembered,
    Term,
    all_of,
    any_of,
    exists,
)
from kb.oracle.watching.events import EVENTS
from ontology.values import Value, replace

PAIRED, HAUNTING = "paired", "haunting"


class Linked(Term, Value):
    """A creature that the source is paired with, or haunts; or what it was crafted with."""

    name: str
    looks_at = ("source",)


class IsPaired(Term, Value):
    pass


class IsAttached(Term, Value):
    """To a permanent that is still there. That ends as the permanent leaves, before any state-based action."""

    looks_at = ("the game",)


class Pair(Step):
    """With the source."""

    what: Filter


class Haunt(Step):
    """The card is exiled from the graveyard, haunting a creature."""

    what: Filter
    haunted: Filter


UNPAIRED = all_of(BATTLEFIELD, CREATURE, YOURS, Not(IsPaired()))

EVENTS.means((replace(DIES, what=Linked(HAUNTING)),), "the creature (?:it|~) haunts dies")
STATES.means(IsPaired(), "paired with (?:another|a) creature")


@PARAGRAPHS.form(
    r"as long as ~ is paired with another creature, (?:both creatures|each of those creatures) <object_predicates>"
)
def _while_paired(said: Clauses) -> Said:
    return only_while(Fits(Ref.SELF, IsPaired()), said_of(all_of(BATTLEFIELD, any_of(Ref.SELF, Linked(PAIRED))), said))


@stands_for("702.95a", "702.95b", "702.95d")
def soulbond(_: Keyword) -> Abilities:
    others, newcomer = all_of(UNPAIRED, Not(Ref.SELF)), Remembered("event.subject")
    is_free = exists(all_of(UNPAIRED, Ref.SELF))
    itself, another = (replace(ENTERS, what=each) for each in (Ref.SELF, all_of(CREATURE, YOURS, Not(Ref.SELF))))
    return (
        *when(Trigger((itself,), all_of(is_free, exists(others))), May((Pair(Pick(others)),))),
        *when(Trigger((another,), all_of(is_free, Fits(newcomer, UNPAIRED))), May((Pair(newcomer),))),
    )


@stands_for("702.55a")
def haunt(_: Keyword) -> Abilities:
    resolved = EventPattern(
        Kind.MOVE, what=Ref.SELF, origin=frozenset({"stack"}), to=frozenset({"graveyard"}), tags=tagged("resolved")
    )
    slot = Slot(all_of(BATTLEFIELD, CREATURE), "target creature")
    does = Deferred(lambda: Program((Haunt(Ref.SELF, Remembered(slot.key)),), Targeting((slot,))))
    return (Triggered(text="", trigger=Trigger((replace(DIES, what=Ref.SELF), resolved), zones=EVERYWHERE), does=does),)
