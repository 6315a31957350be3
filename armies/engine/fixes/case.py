"""A problem, with all that a remedy needs to know about it."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..force import Force
from ..resolve import ResolvedForce, ResolvedPlatoon, ResolvedUnit, resolve_force
from ..rulebook import Rulebook
from ..verdict import Problem, Verdict
from ..vocabulary import Code


@dataclass(frozen=True, slots=True)
class Case:
    """`caused` holds what another remedy has just brought about, if this one is to follow it."""

    verdict: Verdict
    problem: Problem
    caused: Sequence[Problem] = ()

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


def barred_platoons(verdict: Verdict) -> set[int | None]:
    """The platoons that are not allowed. Nothing in them is worth fixing or adding to."""
    return {p.platoon for p in verdict.problems if p.code == Code.PLATOON_NOT_ALLOWED}
