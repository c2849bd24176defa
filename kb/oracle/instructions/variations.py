"""Doing it again, only once a turn, or in another way."""

from collections.abc import Callable
from typing import Any

from kb.oracle.change_forms import SIZE
from kb.oracle.instructions.grammars import (
    ACTIONS,
    INSTRUCTIONS,
    OBJECT_ACTIONS,
    SEQUELS,
    Revision,
    revising,
)
from kb.oracle.instructions.repeating import Again, Process
from kb.oracle.programs import Either, If, Later, May, Repeat, Sentence, Step, Steps, UnreadStep
from kb.oracle.steps import ChooseWord
from kb.oracle.terms import Arithmetic, Condition, Quantity, is_pronoun
from kb.oracle.walking import walk


class OnceEachTurn(Step):
    """603.2h."""

    steps: Steps


def _whole_process(wrap: Callable[[Steps], Step]) -> Revision:
    def revise(earlier: Steps) -> Steps | None:
        is_one_process = len(earlier) <= 3 and not any(isinstance(step, UnreadStep | Later) for step in walk(earlier))
        return (Sentence(getattr(earlier[0], "text", ""), (wrap(earlier),)),) if is_one_process else None

    return revise


SEQUELS.means(revising(May, lambda step: OnceEachTurn((step,))), "do this only once each turn")
SEQUELS.means(_whole_process(lambda steps: Repeat(steps, 2)), "(?:then )?repeat this process once(?: more)?")
SEQUELS.means(
    _whole_process(lambda steps: Process((*steps, May((Again(None),))))),
    "you may repeat this process (?:any number of times|as many times as you choose)",
)


@SEQUELS.form("(?:then )?repeat this process <so_many> more times")
def _more_times(times: Quantity) -> Revision:
    return _whole_process(lambda steps: Repeat(steps, Arithmetic("+", times, 1)))


@OBJECT_ACTIONS.form(f"gets? ({SIZE}) or ({SIZE})( until .+)")
def _gets_either(*groups: str) -> Steps | None:
    first, second = (OBJECT_ACTIONS.read(f"gets {size}{groups[-1]}") for size in (groups[0], groups[3]))
    return (Either((first, second)),) if first and second else None


@ACTIONS.form(r"(\w+) (all .+) or (all .+)")
def _all_of_either_kind(verb: str, first: str, second: str) -> Steps | None:
    one, other = (ACTIONS.read(f"{verb} {objects}") for objects in (first, second))
    return (Either((one, other)),) if one and other else None


@ACTIONS.form("(gain life|lose life|draw cards) and (gain life|lose life|draw cards)( equal to .+)")
def _both_equal_to(first: str, second: str, amount: str) -> Steps | None:
    one, other = (ACTIONS.read(deed + amount) for deed in (first, second))
    return one + other if one and other else None


@INSTRUCTIONS.form("(.+ of )the (color|creature type|card type) of your choice(.*)")
def _of_a_chosen_kind(before: str, kind: Any, after: str) -> Steps | None:
    steps = INSTRUCTIONS.read(f"{before}the chosen {'color' if kind == 'color' else 'type'}{after}")
    return (ChooseWord(kind), *steps) if steps and not before.startswith("if ") else None


@INSTRUCTIONS.form("then, <instruction>")
def _then(steps: Steps) -> Steps:
    return steps


@ACTIONS.form("create (an? [^,]+ token) or (an? [^,]+ token)")
def _one_token_or_another(first: str, second: str) -> Steps | None:
    one, other = (ACTIONS.read(f"create {token}") for token in (first, second))
    return (Either((one, other)),) if one and other else None


@SEQUELS.form("(?:then )?if <condition>, repeat this process once")
def _once_more_if(condition: Condition) -> Revision | None:
    is_plain = not any(is_pronoun(part) for part in walk(condition))
    return _whole_process(lambda steps: Sentence("", (*steps, If(condition, steps)))) if is_plain else None
