"""A unit's card: what can be tracked on it, and what follows from the marks.

Each tracker lists every value that it can have, with its effect. So a page with no signal can show
a card by looking things up, and needs no rule.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from .marks import Progress, Value
from .order_tests import OrderTest

PINS, MEN, SPENT = "pins", "men", "spent"
IMMOBILISED, RESERVE, LEADER_LOST = "immobilised", "in_reserve", "leader_lost"
ABOARD, OFFICER = "aboard", "officer"
COUNTERS = (PINS, MEN, SPENT)
FLAGS = (IMMOBILISED, RESERVE, LEADER_LOST, ABOARD)


@dataclass(frozen=True, slots=True)
class Effect:
    """Of one value. `text` is the value in words, which the list of units shows if `is_listed`.

    `morale` is added to order tests, unless one of the keys in `unless` is marked.
    """

    text: str
    is_listed: bool = False
    morale: int = 0
    warning: str = ""
    unless: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Tracker:
    """`action` is the type of its marks. It stands at `start` until one is made."""

    action: str
    key: str
    label: str
    effects: Mapping[Any, Effect]
    start: Value = None
    weapon: str = ""

    @property
    def most(self) -> int:
        """Of a counter."""
        return len(self.effects) - 1

    def value_in(self, progress: Progress) -> Any:
        value = progress.get(self.key, self.start)
        # A later catalogue may have taken a weapon or a command away.
        return value if value in self.effects else self.start


@dataclass(frozen=True)
class Card:
    """`morale` is None for a unit that the catalogue lacks, if its player gave it no quality."""

    morale: int | None
    trackers: tuple[Tracker, ...]

    def tracker(self, action: str, weapon: str = "") -> Tracker | None:
        return next((t for t in self.trackers if (t.action, t.weapon) == (action, weapon)), None)

    def describe(self, action: str, value: Value, weapon: str = "") -> str:
        tracker = self.tracker(action, weapon)
        return tracker.effects[value].text if tracker and value in tracker.effects else str(value)


@dataclass(frozen=True)
class MarkedCard:
    """A card as it stands."""

    card: Card
    progress: Progress = field(repr=False)

    @cached_property
    def values(self) -> dict[str, Any]:
        """By action. What is spent is by weapon too."""
        trackers = self.card.trackers
        spent = {t.weapon: t.value_in(self.progress) for t in trackers if t.weapon}
        return {t.action: t.value_in(self.progress) for t in trackers} | {SPENT: spent}

    @cached_property
    def effects(self) -> list[tuple[Tracker, Effect]]:
        found = ((t, t.effects[t.value_in(self.progress)]) for t in self.card.trackers)
        return [(t, e) for t, e in found if not any(map(self.progress.get, e.unless))]

    @property
    def warnings(self) -> list[str]:
        return [effect.warning for _, effect in self.effects if effect.warning]

    @property
    def order_test(self) -> OrderTest | None:
        return self._test(ignoring="")

    @property
    def rally(self) -> OrderTest | None:
        return self._test(ignoring=PINS)

    def _test(self, ignoring: str) -> OrderTest | None:
        modifier = sum(effect.morale for t, effect in self.effects if t.action != ignoring)
        return OrderTest.of(self.card.morale + modifier) if self.card.morale else None
