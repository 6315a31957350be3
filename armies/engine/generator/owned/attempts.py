"""The ways to spend an allowance on a collection. All borrow as little as any legal force can."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from ...collection import Collection, usage_of
from ...force import Force
from ...resolve import resolve_force
from ...verdict import Verdict
from ..first_units import with_first_units
from ..minimum import FilledForce, legal_verdict
from ..plan import Plan
from ..shortlist import with_shortlist
from ..spending import spend
from .borrowing import BorrowingSearch
from .growing import grown

# A larger game has platoons of every kind, so it matters little which comes first.
LARGE_GAME = 4000

# A force to start from, and the legal one that holds it and borrows the least.
Start = tuple[Force, FilledForce]


class CollectionAttempts:
    """`least`, the cheapest legal force, stands in if the search finds none."""

    def __init__(
        self, plan: Plan, collection: Collection, starts: list[Force], least: Verdict
    ) -> None:
        self.plan, self.collection = plan, collection
        self.search = BorrowingSearch(collection, plan.wishes.excluded)
        found = [(start, filled) for start in starts if (filled := self._smallest(start))]
        found = found or [(least.resolved.force, FilledForce(least))]
        counts = [usage_of(collection, filled.verdict.resolved).borrowed for _, filled in found]
        self.borrowed = min(counts)
        self.starts = [each for each, n in zip(found, counts, strict=True) if n == self.borrowed]
        if plan.resolved.allowance > LARGE_GAME:
            del self.starts[1:]
        self.plan = replace(plan, wishes=with_shortlist(plan, self.starts[0][0]))

    def __iter__(self) -> Iterator[Verdict]:
        yield from self.usual()
        if self.plan.wishes.preferences.first:
            yield from self.dearest(self._with_first_units)
        # It is not worth borrowing a dearer tank than the one that was there.
        if not (self.borrowed and self.plan.wishes.preferences.first):
            yield from self.dearest(self.starts)
        if self.plan.resolved.units:
            yield from self.dearest(self.starts, grow=True)

    def usual(self) -> Iterator[Verdict]:
        for start, filled in self._with_first_units:
            yield self._spent(self.plan.starting_from(start), filled)

    def dearest(self, starts: list[Start], grow: bool = False) -> Iterator[Verdict]:
        plan = replace(self.plan, wishes=self.plan.wishes.relaxed, fill_all=True, grow=grow)
        for start, filled in starts:
            yield self._spent(plan.starting_from(start), filled)

    @cached_property
    def _with_first_units(self) -> list[Start]:
        def borrows_no_more(force: Force) -> Verdict | None:
            return each.verdict if (each := self._smallest(force, self.borrowed)) else None

        starts = []
        for start, filled in self.starts:
            first = with_first_units(self.plan, start, borrows_no_more)
            found = None if first is start else self._smallest(first, self.borrowed)
            starts.append((first, found) if found else (start, filled))
        return starts

    def to_borrow(self) -> dict[str, int]:
        """Of all that would do, what a player would want: a tank, not the cheapest scout car."""
        start, least = self.starts[0]
        force = self._miniatures(self.plan.starting_from(start), least)
        return dict(usage_of(self.collection, resolve_force(self.plan.rulebook, force)).to_borrow)

    def _miniatures(self, plan: Plan, least: FilledForce) -> Force:
        start = replace(plan, resolved=least.verdict.resolved, alternatives=least.alternatives)
        return grown(start, self.collection, plan.resolved)

    def _smallest(self, force: Force, at_most: int | None = None) -> FilledForce | None:
        resolved = resolve_force(self.plan.rulebook, force)
        return self.search.least_borrowing(resolved, self.plan.wishes.locked, at_most=at_most)

    def _spent(self, plan: Plan, least: FilledForce) -> Verdict:
        """Chooses the miniatures, and then fits the total to the allowance with what needs none."""
        rulebook, own, force = plan.rulebook, plan.resolved, self._miniatures(plan, least)
        added = {unit.id for unit in force.units} - own.units.keys()
        plan = replace(plan, rebuildable=added, more_selectors=())
        # The cheapest emplacement is kept to meet a minimum only if there is no room for a better.
        for emplacements in (own.force.emplacements, force.emplacements):
            resolved = resolve_force(rulebook, replace(force, emplacements=emplacements))
            if verdict := legal_verdict(rulebook, spend(replace(plan, resolved=resolved))):
                return verdict
        return legal_verdict(rulebook, force) or least.verdict
