"""Putting counters on objects and players, and removing them."""

from typing import TypeAlias

from kb.oracle.conditions import CONDITIONS
from kb.oracle.grammar import Grammar
from kb.oracle.instructions.grammars import ACTIONS, INSTRUCTIONS
from kb.oracle.programs import Either, ForEach, If, Step, Steps
from kb.oracle.quantities import NUMBERS
from kb.oracle.steps import PutCounters, RemoveCounters
from kb.oracle.terms import Compare, Condition, Filter, Quantity, Ref, Stat, That

CounterList: TypeAlias = tuple[tuple[str, Quantity], ...]
COUNTER_LISTS: Grammar[CounterList] = Grammar("counter_list")

KIND = r"([+-]\d+/[+-]\d+|first strike|double strike|(?!additional|more|those|of\b)[a-z-]+)"


@COUNTER_LISTS.form(f"<so_many> (?:additional |more )?{KIND} counters?")
def _so_many(count: Quantity, kind: str) -> CounterList:
    return ((kind, count),)


@COUNTER_LISTS.form(f"another {KIND} counter")
def _another(kind: str) -> CounterList:
    return ((kind, 1),)


@COUNTER_LISTS.form("<counter_list>(?:,? and |, )<counter_list>")
def _several(first: CounterList, rest: CounterList) -> CounterList:
    return first + rest


@ACTIONS.form("put <counter_list> on <selection>")
def _put(counters: CounterList, what: Filter) -> Steps:
    (kind, count), *rest = counters
    return (PutCounters(count, kind, what), *(PutCounters(more, other, what) for other, more in rest))


@ACTIONS.form("put <counter_list> on <selection>,? and <counter_list> on <selection>")
def _put_on_each(first: CounterList, one: Filter, second: CounterList, other: Filter) -> Steps:
    return _put(first, one) + _put(second, other)


@ACTIONS.form("put (?:your choice of )?<counter_list> or <counter_list> on <selection>")
def _put_either(first: CounterList, second: CounterList, what: Filter) -> Steps:
    return (Either((_put(first, what), _put(second, what))),)


@ACTIONS.form("put your choice of <counter_list>, <counter_list>, or <counter_list> on <selection>")
def _put_one_of_three(first: CounterList, second: CounterList, third: CounterList, what: Filter) -> Steps:
    return (Either(tuple(_put(each, what) for each in (first, second, third))),)


@INSTRUCTIONS.form("put <counter_list> on it if <condition> and <counter_list> on it if <condition>")
def _put_each_if(first: CounterList, one: Condition, second: CounterList, other: Condition) -> Steps:
    return If(one, _put(first, Ref.IT)), If(other, _put(second, Ref.IT))


CONDITIONS.means(Compare(That("amount", participle="removed"), "==", 0), "no counters were removed this way")


@ACTIONS.form(f"put a number of {KIND} counters on <selection> equal to <quantity>")
def _put_equal_to(kind: str, what: Filter, count: Quantity) -> Steps:
    return (PutCounters(count, kind, what),)


@ACTIONS.form(f"put a number of {KIND} counters equal to <quantity> on <selection>")
def _put_so_many(kind: str, count: Quantity, what: Filter) -> Steps:
    return (PutCounters(count, kind, what),)


@ACTIONS.form(f"distribute <so_many> {KIND} counters among (?=⟦)<selection>")
def _distribute(count: Quantity, kind: str, what: Filter) -> Steps:
    return (PutCounters(count, kind, what, divided=True),)


@ACTIONS.form(f"double the number of {KIND} counters on <selection>")
def _double(kind: str, what: Filter) -> Steps:
    return (ForEach(what, (PutCounters(Stat(f"{kind} counters", Ref.IT), kind, Ref.IT),)),)


@ACTIONS.form(f"remove (up to )?<so_many> (?:{KIND} )?counters? from <selection>")
def _remove(up_to: str | None, count: Quantity, kind: str | None, what: Filter) -> Steps:
    return (RemoveCounters(count, kind or "", what, up_to is not None),)


@ACTIONS.form(f"remove (all|any number of) (?:{KIND} )?counters from <selection>")
def _remove_all(how_many: str, kind: str | None, what: Filter) -> Steps:
    return (RemoveCounters(None, kind or "", what, how_many != "all"),)


@ACTIONS.form("get <counter_list>")
def _get(counters: CounterList) -> Steps:
    return tuple(PutCounters(count, kind) for kind, count in counters)


@ACTIONS.form(r"get ((?:\{e\})+)")
def _get_energy(symbols: str) -> Steps:
    return (PutCounters(symbols.count("e"), "energy"),)


@ACTIONS.form(r"get <so_many> \{e\}", r"get an amount of \{e\} equal to <quantity>")
def _get_so_much_energy(count: Quantity) -> Steps:
    return (PutCounters(count, "energy"),)


@ACTIONS.form(f"get a number of {KIND} counters equal to <quantity>")
def _get_equal_to(kind: str, count: Quantity) -> Steps:
    return (PutCounters(count, kind),)


ACTIONS.means((RemoveCounters(None, ""),), "lose all counters")


@ACTIONS.form(rf"lose (\w+) {KIND} counters?")
def _lose(how_many: str, kind: str) -> Steps | None:
    count = NUMBERS.read("one" if how_many == "a" else how_many)
    return (RemoveCounters(count, kind),) if count is not None or how_many == "all" else None


class PutItsCounters(Step):
    """As many of each kind as another object has, or last had (122.8)."""

    source: Filter
    what: Filter
    participles = ("put",)


ACTIONS.form("put <the_object>'s counters on <selection>", "put (?=its )<the_object>s counters on <selection>")(
    lambda source, what: (PutItsCounters(source, what),)
)


@ACTIONS.form(f"remove a number of {KIND} counters equal to <quantity> from <selection>")
def _remove_equal_to(kind: str, count: Quantity, what: Filter) -> Steps:
    return (RemoveCounters(count, kind, what),)


@ACTIONS.form("put those counters on <selection>")
def _put_those(what: Filter) -> Steps:
    """Those of the permanent whose leaving set the ability off."""
    return (PutItsCounters(That("", participle="left"), what),)
