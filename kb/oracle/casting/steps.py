"""The steps and terms of casting's keywords. `kb.play.acts` and `kb.play.verbs` carry them out."""

from kb.oracle.casting.effects import MayCast, Spells
from kb.oracle.programs import Step
from kb.oracle.steps import CastNow, Counter
from kb.oracle.terms import ALWAYS, CREATURE, Amount, Filter, HasKeyword, InZone, Measures, Quantity, Ref, Term, all_of
from ontology.values import Value, replace

ANYHOW = MayCast(Spells(ALWAYS))


class CastCard(CastNow):
    """With more said of it: `manner` has what the resulting spell must be, and what goes with casting it so."""

    manner: MayCast = ANYHOW
    transformed: bool = False
    # Each of them must be cast, if it can be.
    if_able: bool = False


class CounterInto(Counter):
    """It arrives there with these counters. One that isn't `only` such a spell goes to the graveyard."""

    counters: tuple[tuple[str, int], ...] = ()
    only: Filter = ALWAYS


class Cascade(Step):
    pass


class Ripple(Step):
    amount: Quantity


class Encode(Step):
    pass


class Epic(Step):
    pass


class Paradigm(Step):
    pass


class Manifest(Step):
    what: Filter
    cloaks: bool = False
    participles = ("manifested", "cloaked")
    makes = CREATURE


class ManifestDread(Step):
    participles = ("manifested",)
    makes = CREATURE


class TurnOver(Step):
    what: Filter
    up: bool


class Designate(Step):
    """Cards in exile become plotted, or foretold."""

    what: Filter
    word: str
    # The foretell cost that it gets, as a keyword has it.
    cost: str | None = None


class Unlock(Step):
    """A door of a Room (709.5f), or with `may_lock` either that or its opposite (709.5g)."""

    what: Filter
    may_lock: bool = False


class Prepare(Step):
    what: Filter
    undoes: bool = False


class AsItWasCast(Amount, Value):
    """An amount as it stood when the source was cast. The spell keeps it under `key`."""

    key: str
    amount: Quantity
    looks_at = ("source",)


class NthCast(Term, Value):
    """A spell that has this place among such spells cast this turn."""

    place: int
    among: Filter
    looks_at = ("the past", "the game", "source")


class Convoked(Term, Value):
    """A creature that was tapped to pay for the source (702.51c)."""

    looks_at = ("source",)


class CastBefore(Amount, Value):
    """How many spells, or such spells, were cast this turn before that one was."""

    spell: Filter = Ref.SELF
    among: Filter | None = None
    looks_at = ("source", "the past", "the game")


class CommanderCasts(Amount, Value):
    """How often you have cast a commander of yours from the command zone."""

    looks_at = ("controller", "the game")


class CreaturesTargeted(Amount, Value):
    spell: Filter
    looks_at = ("source", "the game")


class Mutations(Amount, Value):
    """How many times the source has mutated."""

    looks_at = ("source",)


class ManaSpent(Amount, Value):
    """On a spell, or on the spell that a permanent was: in all, of one type, or how many colors."""

    on: Filter
    # "", "colors", "most of a color", or a type's letter.
    measure: str = ""
    looks_at = ("source",)


class HasInset(Term, Value):
    """It has an Adventure, or an Omen (715.2a, 720.2a)."""

    subtype: str


class UnlockedDoors(Amount, Value):
    among: Filter


# Memory keys: the cards that an effect had cast, why a permanent is face down, a Room's unlocked halves, and the
# turn on which a card got its designation.
CAST_THIS_WAY = "picked.cast"
FACE_DOWN_AS = "face down as"
UNLOCKED = "unlocked"
DESIGNATED = "designated on"
# Only the door that is unlocked looks for this, so it is the detail of no event.
THIS_DOOR = "unlock this door"
SUSPENDED = all_of(InZone("exile"), HasKeyword("suspend"), Measures("time counters", ">=", 1))


def manner_of(step: CastNow) -> MayCast:
    return step.manner if isinstance(step, CastCard) else replace(ANYHOW, instead=step.instead, keyword=step.by_keyword)
