"""The list's own prices, as a check on how it was read."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from ..draft import DraftUnit

Key = TypeVar("Key")
# Past this many sums, any total can be reached somehow, so reaching it proves nothing.
MAX_SUMS = 300


def list_prices(draft: DraftUnit, rides: Iterable[int] = (), copies: int = 0) -> list[int]:
    """What the list may mean the line's units to cost in all, likeliest first.

    Its price may be for one unit or all, with its options or without, and with one of `rides`.
    """
    if draft.file_price is None:
        return []
    prices = [draft.file_price, draft.file_price + draft.kit_price]
    prices = prices * draft.price_for_all + [price * (copies or draft.copies) for price in prices]
    return list(dict.fromkeys(p - ride for ride in (0, *rides) for p in prices if p >= ride))


def closing(gap: int, changes: Mapping[Key, Iterable[int]]) -> dict[Key, int]:
    """The fewest changes, at most one to a line, that add up to `gap`. Empty if none do."""
    ways: dict[int, dict[Key, int]] = {0: {}}
    for key, steps in changes.items():
        for reached, way in list(ways.items()) if len(ways) < MAX_SUMS else [(0, {})]:
            for step in steps:
                if reached + step not in ways or len(way) + 1 < len(ways[reached + step]):
                    ways[reached + step] = way | {key: step}
    return ways.get(gap, {})
