"""Copies with a difference: exceptions that speak of the copying ability or of entering, and a copy for each target."""

from collections.abc import Iterable

from kb.oracle.abilities import Ability, Static, static_clauses
from kb.oracle.changes import Change, GainAbilities, GainAbilitiesOf
from kb.oracle.clauses import OBJECT_PREDICATES, Said
from kb.oracle.instructions.counters import CounterList
from kb.oracle.instructions.grammars import ACTIONS, SEQUELS, revising
from kb.oracle.instructions.tokens import EXCEPTIONS, Changes
from kb.oracle.programs import Step, Steps
from kb.oracle.replacements import EnterAs
from kb.oracle.steps import Copy
from kb.oracle.terms import ALWAYS, Filter
from kb.oracle.walking import walk

# Stands for the ability that is resolving, until it does.
THIS_ABILITY = Static(text="this ability", clauses=())

# Stands for the card's printed abilities, but for the one that makes it a copy.
ITS_OTHER_ABILITIES = Static(text="its other abilities", clauses=())
EXCEPTIONS.means((GainAbilities((ITS_OTHER_ABILITIES,)),), "it has (?:~'s|its) other abilities")


class EntersWith(Change):
    """An exception that isn't copiable, but adds to how the copy enters (707.9e)."""

    layer = "613.1a"
    counters: CounterList
    if_it_is: Filter = ALWAYS


class CopyExcept(Copy):
    changes: Changes = ()


class CopyForEach(Step):
    """A copy for each of these that the original could target but doesn't, with that as its target (707.10d)."""

    original: Filter
    among: Filter


@EXCEPTIONS.form("it has this ability")
def _with_this_ability(others: tuple[Ability, ...] = ()) -> Changes:
    return (GainAbilities((*others, THIS_ABILITY)),)


EXCEPTIONS.form("it has <granted>,? and this ability")(_with_this_ability)


@EXCEPTIONS.form("it enters with <counter_list> on it")
def _enters_with(counters: CounterList, if_it_is: Filter = ALWAYS) -> Changes:
    return (EntersWith(counters, if_it_is),)


EXCEPTIONS.form("it enters with <counter_list> on it if it's <adjectives>")(_enters_with)


@EXCEPTIONS.form("(?:that )?the (?:copy|token) (is .+|isn't .+|has .+)")
def _said_of_the_copy(words: str) -> Changes | None:
    return EXCEPTIONS.read(f"it {words}")


@EXCEPTIONS.form(r"(it isn't legendary) if (?:that|the) \w+ is legendary")
def _never_legendary(words: str) -> Changes | None:
    return EXCEPTIONS.read(words)


@ACTIONS.form("copy <selection>, except <copy_exceptions>")
def _copy_except(original: Filter, changes: Changes) -> Steps | None:
    return None if any(isinstance(each, EntersWith) for each in changes) else (CopyExcept(original, changes=changes),)


@ACTIONS.form("copy <the_object> for each other <description> (?:that )?(?:the|that) (?:spell|ability) could target")
def _copy_for_each(original: Filter, among: Filter) -> Steps:
    return (CopyForEach(original, among),)


SEQUELS.means(revising(CopyForEach, lambda step: step), r"each copy targets a different one of those \w+")


@OBJECT_PREDICATES.form("(?:ha(?:s|ve)|gains?) (?:all|the) (activated|loyalty) abilities of <objects>")
def _abilities_of(kind: str, others: Filter) -> Said:
    return GainAbilitiesOf(others, loyalty_only=kind == "loyalty")


def with_other_abilities(changes: Changes, printed: Iterable[Ability]) -> Changes:
    others = tuple(
        each for each in printed if not any(isinstance(part, EnterAs) for part in walk(static_clauses(each)))
    )
    is_meant = (isinstance(each, GainAbilities) and each.abilities[0] is ITS_OTHER_ABILITIES for each in changes)
    return tuple(GainAbilities(others) if meant else each for each, meant in zip(changes, is_meant, strict=True))
