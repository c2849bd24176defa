from itertools import permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kb.legality.mana import Means, can_pay
from kb.oracle.mana_costs import read_mana_cost


@pytest.mark.parametrize(
    ("cost", "means", "payable"),
    [
        ("{1}{G/W}{G/W}", Means("{R}{G}{W}"), True),
        ("{1}{G/W}{G/W}", Means("{R}{R}{G}"), False),
        ("{G/W}{G/U}{W}", Means("{G}{W}{U}"), True),
        ("{C}", Means("{W}", spent_as=frozenset("WUBRG")), False),
        ("{U}", Means("{C}", spent_as=frozenset("WUBRG")), True),
        ("{B/P}{B/P}", Means("", life=4), True),
        ("{B/P}{B/P}", Means("", life=3), False),
        ("{2/W}{2/W}", Means("{W}{R}{R}"), True),
        ("{S}", Means("{G}"), False),
        ("{S}", Means("{G}", snow=True), True),
        ("{1}{U}", Means("", generic_help=5), False),
        ("{0}", Means(""), True),
    ],
)
def test_a_cost_is_paid_in_any_way_that_works(cost, means, payable):
    assert can_pay(read_mana_cost(cost), means) is payable


def test_x_counts_once_for_each_symbol():
    cost = read_mana_cost("{X}{X}{R}")
    assert can_pay(cost, Means("{R}" * 5), x=2)
    assert not can_pay(cost, Means("{R}" * 6), x=3)


def by_trying_everything(cost, means):
    units = [{letter} for letter in means.pool[1::3]] + list(means.colored_help)
    for halves in product(*(symbol.halves for symbol in cost.symbols)):
        colored = [half for half in halves if half in "WUBC"]
        generic = sum(int(half) for half in halves if half.isdigit())
        if 2 * halves.count("P") > means.life or len(units) - len(colored) + means.generic_help < generic:
            continue
        if any(all(map(set.__contains__, map(set, order), colored)) for order in permutations(units, len(colored))):
            return True
    return False


@settings(derandomize=True, max_examples=400, deadline=None)
@given(
    st.lists(st.sampled_from(["1", "W", "U", "C", "W/U", "U/B", "2/W", "2/U", "W/P", "U/B/P", "C/W"]), max_size=4),
    st.lists(st.sampled_from("WUBC"), max_size=4),
    st.integers(0, 5),
    st.lists(st.frozensets(st.sampled_from("WUB")), max_size=2),
    st.integers(0, 2),
)
def test_the_matching_agrees_with_trying_everything(symbols, pool, life, colored_help, generic_help):
    cost = read_mana_cost("".join(f"{{{symbol}}}" for symbol in symbols))
    means = Means("".join(f"{{{letter}}}" for letter in pool), life, tuple(colored_help), generic_help)
    assert can_pay(cost, means) == by_trying_everything(cost, means)
