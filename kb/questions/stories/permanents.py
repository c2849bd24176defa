"""What the reading of a permanent tells of its work while it is on the battlefield, and of its staying there."""

from kb.oracle import casting, combat
from kb.oracle.abilities import Clause, Keyword, Unread
from kb.oracle.changes import ModifySize
from kb.oracle.events import EventPattern
from kb.oracle.steps import (
    Discard,
    Move,
    Sacrifice,
)
from kb.oracle.terms import Has, Not, Ref
from kb.oracle.walking import walk
from kb.questions.stories.cards import (
    activations_of,
    changes_how_it_enters,
    clauses_of,
    everything_of,
    keywords_of,
    static_parts,
    steps_of,
    triggers_of,
    triggers_on,
)
from kb.questions.stories.scene import Thing


def patterns_of(card: Thing) -> list[EventPattern]:
    """What it waits for or changes, of that which others do."""
    changed = [each for clause in clauses_of(card) for each in walk(clause.effect) if isinstance(each, EventPattern)]
    patterns = [*changed, *(one for each in triggers_of(card) for one in each.trigger.when)]
    return [each for each in patterns if each.what is not Ref.SELF and each.by is not Ref.SELF]


def is_on_playing(effect: object) -> bool:
    """It says what may be cast or activated, or at what cost."""
    return type(effect).__module__.startswith(casting.__name__)


def is_on_combat(effect: object) -> bool:
    return type(effect).__module__.startswith(combat.__name__)


def only_changes_sizes(thing: Thing) -> bool:
    """It has a static ability that changes sizes, and nothing that triggers or is activated."""
    changes = any(isinstance(each, ModifySize) for each in everything_of(thing))
    return changes and not (triggers_of(thing) or activations_of(thing))


def granted_to_itself(thing: Thing) -> list[Keyword]:
    clauses = [each for each in everything_of(thing) if isinstance(each, Clause) and each.subject is Ref.SELF]
    return [
        each
        for clause in clauses
        for each in walk(clause.effect, closed=Keyword)
        if isinstance(each, Keyword) and not each.parameter
    ]


def types_enchanted(thing: Thing) -> set[str]:
    enchant = keywords_of(thing).get("enchant")
    terms = walk(enchant.quality, closed=Not) if enchant else ()
    return {term.word for term in terms if isinstance(term, Has) and term.aspect == "types"}


def may_not_enter(thing: Thing) -> bool:
    """Something more than its coming tapped is settled as it enters."""
    parts = static_parts(thing)
    return any(isinstance(each, Unread) for each in parts) or (
        changes_how_it_enters(thing) and any(isinstance(each, Sacrifice | Discard) for each in parts)
    )


def leaves_by_itself(thing: Thing) -> bool:
    steps = [step for each in triggers_on(thing, "step") for step in steps_of(each.does.value)]
    return any(isinstance(step, Sacrifice | Move) and Ref.SELF in walk(step.what) for step in steps)
