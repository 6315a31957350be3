"""Keeps the proposals that remove their problem and add no other."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from ..document import limits, write_force
from ..edits import Edited
from ..evaluate import evaluate
from ..force import Force
from ..verdict import Problem, Verdict
from ..vocabulary import Code
from .proposals import propose

OFFERED = 3
TRIED = 5
FOLLOW_UPS = 4
# How many units may be judged in the search for one verdict's fixes. A force with a great many
# problems gets fixes for the first of them, and the rest as those are mended.
EFFORT = 900
LEAST_JUDGEMENTS = 6
# What a fix may bring about, and then put right itself.
KNOCK_ONS = (
    Code.MUST_BE_MOUNTED, Code.OVER_CAPACITY, Code.PLATOON_COUNT, Code.SCENARIO_REQUIRES,
    Code.SLOT_MIN, Code.TOO_MANY_MOUNTED, Code.TOO_MANY_TOWS, Code.TOO_MANY_TRANSPORTS,
)  # fmt: skip

Subject = tuple[str, int | None, str]


@dataclass(frozen=True, slots=True)
class Fix:
    """`over` is how far over its allowance the force would be."""

    label: str
    notes: tuple[str, ...]
    cost: int
    over: int
    force: Force

    def as_json(self) -> dict[str, Any]:
        return {
            "label": self.label,
            "notes": list(self.notes),
            "cost": self.cost,
            "over_points": self.over,
            "force": write_force(self.force),
        }


def fixes_for(verdict: Verdict) -> Mapping[str, tuple[Fix, ...]]:
    """A problem's key to its fixes, the most sensible first."""
    search = _Search(verdict)
    return {
        problem.key: tuple(islice(search.fixes(problem), OFFERED)) for problem in verdict.problems
    }


class _Search:
    def __init__(self, verdict: Verdict) -> None:
        self.start = verdict
        self.judgements = max(EFFORT // (len(verdict.muster.units) + 1), LEAST_JUDGEMENTS)
        self.judged: list[Verdict] = []

    def fixes(self, problem: Problem) -> Iterator[Fix]:
        start, seen = self.start, []
        if len(self.judged) >= self.judgements:
            return
        for proposal in islice(propose(start, problem), TRIED):
            if not (settled := self._settle(problem, proposal)):
                continue
            edited, after = settled
            if edited.force not in seen:
                seen.append(edited.force)
                cost, over = after.points - start.points, max(-after.points_left, 0)
                yield Fix(edited.summary, edited.notes, cost, over, edited.force)

    def _judge(self, force: Force) -> Verdict:
        """Problems of one kind often share a fix, such as mounting everyone."""
        known = next((verdict for verdict in self.judged if verdict.muster.force == force), None)
        if known is None:
            self.judged.append(known := evaluate(self.start.muster.rulebook, force))
        return known

    def _settle(self, problem: Problem, edited: Edited) -> tuple[Edited, Verdict] | None:
        for _ in range(FOLLOW_UPS + 1):
            force = edited.force
            if len(force.platoons) > limits.PLATOONS or len(force.units) > limits.UNITS:
                return None
            after = self._judge(force)
            allowed = _still_allowed(self.start, problem, force)
            new = [p for p in after.problems if not _take(allowed, _subject(p))]
            if problem.code != Code.OVER_POINTS:
                new = [p for p in new if p.code != Code.OVER_POINTS]
            if not new:
                return edited, after
            if any(p.code not in KNOCK_ONS or _subject(p) == _subject(problem) for p in new):
                return None
            if not (more := next(propose(after, new[0], caused=new), None)):
                return None
            summary = f"{edited.summary}, and {more.summary[0].lower()}{more.summary[1:]}"
            edited = replace(more, summary=summary, notes=edited.notes + more.notes)
        return None


def _subject(problem: Problem) -> Subject:
    """What a problem is about. Its message won't do, as that changes with every count."""
    about = problem.slot or problem.about or ("" if problem.excess else "".join(problem.units[:1]))
    return problem.code, problem.platoon, about or " ".join(problem.wanted)


def _still_allowed(before: Verdict, mended: Problem, force: Force) -> Counter[Subject]:
    """The other problems, renumbered if the fix took a platoon away."""
    old = before.muster.force.platoons
    gone = [n for n, platoon in enumerate(old) if len(force.platoons) < len(old)]
    gone = [n for n in gone if force.platoons[n : n + 1] != old[n : n + 1]][:1]
    others: Counter[Subject] = Counter()
    for problem in before.problems:
        code, platoon, about = _subject(problem)
        if problem is not mended and platoon not in gone:
            shift = sum(n < platoon for n in gone) if platoon else 0
            others[code, platoon and platoon - shift, about] += 1
    return others


def _take(allowed: Counter[Subject], subject: Subject) -> bool:
    allowed[subject] -= 1
    return allowed[subject] >= 0
