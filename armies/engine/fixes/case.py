"""A problem, with all that a remedy needs to know about it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from ..collection import Collection, Usage, needs, usage_of
from ..force import Force
from ..offers import Offer, PlatoonRules
from ..resolve import ResolvedForce, ResolvedPlatoon, ResolvedUnit, resolve_force
from ..rulebook import Rulebook
from ..transport.mounting import mount
from ..verdict import Problem, Verdict
from ..vocabulary import Code


@dataclass(frozen=True, slots=True)
class Case:
    """`caused` holds what another remedy has just brought about, if this one is to follow it.

    A remedy adds no unit that is `excluded`, and tries first those that the `collection` has.
    """

    verdict: Verdict
    problem: Problem
    caused: Sequence[Problem] = ()
    collection: Collection | None = None
    excluded: frozenset[str] = frozenset()

    @property
    def resolved(self) -> ResolvedForce:
        return self.verdict.resolved

    @property
    def force(self) -> Force:
        return self.resolved.force

    @property
    def rulebook(self) -> Rulebook:
        return self.resolved.rulebook

    @property
    def units(self) -> list[ResolvedUnit]:
        return [self.resolved.units[id] for id in self.problem.units]

    @property
    def platoons(self) -> list[ResolvedPlatoon]:
        """The one at fault, or all that may stay where the fault is the force's."""
        index = self.problem.platoon
        return self.allowed if index is None else [self.resolved.platoons[index]]

    @property
    def allowed(self) -> list[ResolvedPlatoon]:
        barred = barred_platoons(self.verdict)
        return [platoon for platoon in self.resolved.platoons if platoon.index not in barred]

    def after(self, force: Force) -> ResolvedForce:
        return resolve_force(self.rulebook, force)

    def offer(self, rules: PlatoonRules, unit: ResolvedUnit) -> Offer:
        """To a listed unit. Its own `unit_type` has its platoon's price and its quality's men."""
        return rules.offer(self.rulebook.unit_types[unit.unit.slug])

    def usage(self, resolved: ResolvedForce) -> Usage | None:
        return usage_of(self.collection, resolved) if self.collection else None

    def mount(
        self, resolved: ResolvedForce, units: list[ResolvedUnit]
    ) -> tuple[Force, Counter[str]]:
        return mount(resolved, units, excluded=self.excluded, usage=self.usage(resolved))

    def owned_first(
        self,
        resolved: ResolvedForce,
        platoon: int,
        offers: Sequence[Offer],
        count: int = 1,
        instead_of: ResolvedUnit | None = None,
    ) -> list[Offer]:
        """Without the excluded, by how much `count` more of each would leave to borrow.

        Those that borrow alike keep their order.
        """
        offers = [offer for offer in offers if offer.unit_type.slug not in self.excluded]
        if not (usage := self.usage(resolved)):
            return offers
        rules, old = resolved.platoons[platoon].rules, instead_of
        usage = usage.without(resolved.platoons[platoon], old)

        def borrowed(offer: Offer) -> int:
            men = offer.unit_type.nearest_men(old.men if old else 0)
            needed = needs(self.rulebook, rules, offer.unit_type.slug, men, {})
            return usage.with_more({item: n * count for item, n in needed.items()}).borrowed

        return sorted(offers, key=borrowed)


def barred_platoons(verdict: Verdict) -> set[int | None]:
    """The platoons that are not allowed. Nothing in them is worth fixing or adding to."""
    return {p.platoon for p in verdict.problems if p.code == Code.PLATOON_NOT_ALLOWED}
