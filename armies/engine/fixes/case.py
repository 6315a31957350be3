"""A problem, with all that a remedy needs to know about it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from .. import words
from ..edits import Edited
from ..force import Force
from ..resolve import ResolvedForce, ResolvedPlatoon, ResolvedUnit, resolve_force
from ..verdict import Problem, Verdict
from ..vocabulary import Code

NAMED = 3


@dataclass(frozen=True, slots=True)
class Case:
    """`caused` holds what another remedy has just brought about, if this one is to follow it."""

    verdict: Verdict
    problem: Problem
    caused: Sequence[Problem] = ()

    @property
    def now(self) -> ResolvedForce:
        return self.verdict.resolved

    @property
    def units(self) -> list[ResolvedUnit]:
        return [self.now.units[id] for id in self.problem.units]

    @property
    def platoons(self) -> list[ResolvedPlatoon]:
        """The one at fault, or all that may stay where the fault is the force's."""
        index = self.problem.platoon
        return self.allowed if index is None else [self.now.platoons[index]]

    @property
    def allowed(self) -> list[ResolvedPlatoon]:
        going = barred(self.verdict)
        return [platoon for platoon in self.now.platoons if platoon.index not in going]

    def after(self, force: Force) -> ResolvedForce:
        return resolve_force(self.now.rulebook, force)


def barred(verdict: Verdict) -> set[int | None]:
    """The platoons that are not allowed. Nothing in them is worth mending or adding to."""
    return {p.platoon for p in verdict.problems if p.code == Code.PLATOON_NOT_ALLOWED}


def labelled(edited: Edited, label: str) -> Edited:
    return replace(edited, summary=label)


def named(things: Sequence[ResolvedUnit] | Sequence[ResolvedPlatoon]) -> str:
    """Short enough for a button."""
    labels = [thing.label for thing in things]
    if len(labels) > NAMED:
        labels[NAMED - 1 :] = [f"{len(labels) - NAMED + 1} more"]
    return words.listed(labels)
