from itertools import product

from hypothesis import given, strategies as st

from armies.engine.generator.knapsack import choose
from tests.strategies import seeded

menus = st.dictionaries(st.integers(0, 60), st.floats(-100, 300), min_size=1, max_size=4)


@seeded
@given(st.lists(menus, max_size=4), st.integers(0, 150), st.integers(0, 5))
def test_the_total_lands_within_the_slack_or_else_as_near_as_any_can(menus, budget, slack):
    totals = [total for total in map(sum, product(*menus)) if total <= budget]
    chosen = choose(menus, budget, slack)
    if not totals:
        assert chosen is None
        return
    assert all(price in menu for price, menu in zip(chosen, menus, strict=True))
    assert min(budget - slack, max(totals)) <= sum(chosen) <= budget


def test_of_two_ways_to_spend_the_budget_the_worthier_is_taken():
    assert choose([{0: 0, 50: 60}, {0: 0, 50: 200}], 50, 0) == [0, 50]
