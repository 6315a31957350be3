"""Picks one item from each menu, so that the prices come to a budget and the worth is high.

A menu maps a price to its worth. Each item is scored as its worth less its price at the marginal
rate, and its regret is how far it scores below the best on its menu. The best items nearly spend
the budget. To fit it closely, items of ever more regret are allowed until some choice of them
does. The totals that can be reached are held as the bits of an integer.
"""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import inf

Menu = Mapping[int, float]
REGRETS = (0, 2, 5, 10, 20, 40, 80, 160, 320, inf)


def choose(menus: Sequence[Menu], budget: int, tolerance: int) -> list[int] | None:
    """A price from each menu. The total is within `tolerance` under `budget` if any total is, and
    otherwise the highest under it. None if even the lowest is over.
    """
    if sum(map(min, menus)) > budget:
        return None
    if sum(map(max, menus)) <= budget - tolerance:
        return [max(menu) for menu in menus]
    rate = marginal_rate(menus, budget)
    ranked = [_by_regret(menu, rate) for menu in menus]
    for max_regret in REGRETS:
        prices = [[price for regret, price in items if regret <= max_regret] for items in ranked]
        if chosen := _fit_total(prices, budget, tolerance, or_nearest=max_regret == inf):
            return chosen
    return []


def marginal_rate(menus: Sequence[Menu], budget: int) -> float:
    """The worth per point of the last thing that the budget buys, taking the best first."""
    steps = sorted(
        ((menu[b] - menu[a]) / (b - a), b - a) for menu in menus for a, b in pairwise(_hull(menu))
    )
    left, rate = budget - sum(map(min, menus)), 0.0
    while steps and left >= 0:
        rate, price = steps.pop()
        left -= price
    return rate


def spent_at(menus: Sequence[Menu], rate: float) -> int:
    """What buying everything worth more than `rate` a point would cost."""
    return sum(max((worth - rate * price, price) for price, worth in m.items())[1] for m in menus)


def _hull(menu: Menu) -> list[int]:
    """The prices that are the best buy at some rate."""
    hull: list[int] = []
    for price in sorted(menu):
        while len(hull) > 1:
            a, b = hull[-2:]
            if (menu[b] - menu[a]) * (price - b) > (menu[price] - menu[b]) * (b - a):
                break
            hull.pop()
        hull.append(price)
    return hull


def _by_regret(menu: Menu, rate: float) -> list[tuple[float, int]]:
    gains = sorted(((worth - rate * price, price) for price, worth in menu.items()), reverse=True)
    return [(gains[0][0] - gain, price) for gain, price in gains]


def _fit_total(
    menus: list[list[int]], budget: int, tolerance: int, or_nearest: bool
) -> list[int] | None:
    """Each menu in turn takes its first price that leaves the budget within the others' reach."""
    floors = [min(prices) for prices in menus]
    high = budget - sum(floors)
    if high < 0:
        return None
    reach = [1]
    for prices, floor in zip(reversed(menus), reversed(floors), strict=True):
        totals = 0
        for price in prices:
            totals |= reach[-1] << (price - floor)
        reach.append(totals & ((2 << high) - 1))
    best = reach.pop().bit_length() - 1
    if best < high - tolerance and not or_nearest:
        return None
    low, chosen = min(high - tolerance, best), []
    for prices, floor in zip(menus, floors, strict=True):
        rest = reach.pop()
        price = next(p for p in prices if _any_between(rest, low - p + floor, high - p + floor))
        chosen.append(price)
        low, high = low - price + floor, high - price + floor
    return chosen


def _any_between(totals: int, low: int, high: int) -> bool:
    low = max(low, 0)
    return high >= low and bool(totals >> low & ((2 << (high - low)) - 1))
