"""A problem, with all that a remedy needs to know about it."""

from dataclasses import dataclass, replace

from ..edits import Edited
from ..force import Force
from ..muster import Fielded, FieldedPlatoon, Muster, muster
from ..verdict import Problem, Verdict


@dataclass(frozen=True, slots=True)
class Case:
    verdict: Verdict
    problem: Problem
    problems: tuple[Problem, ...]
    follow_up: bool

    @property
    def now(self) -> Muster:
        return self.verdict.muster

    @property
    def units(self) -> list[Fielded]:
        return [self.now.units[id] for id in self.problem.units]

    @property
    def platoons(self) -> list[FieldedPlatoon]:
        """The one at fault, or all where the fault is the force's."""
        index = self.problem.platoon
        return self.now.platoons if index is None else [self.now.platoons[index]]

    def after(self, force: Force) -> Muster:
        return muster(self.now.rulebook, force)


def labelled(edited: Edited, label: str) -> Edited:
    return replace(edited, summary=label)
