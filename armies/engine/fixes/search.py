"""Keeps the proposals that remove their problem and add no other."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from ..document import limits, write_force
from ..edits import Edited
from ..evaluate import evaluate
from ..force import Force, Platoon
from ..verdict import Problem, Verdict
from ..vocabulary import Code
from .case import Case, barred
from .proposals import REMEDIES, SHARED, Remedy, follow_up, propose

OFFERED = 3
FOLLOW_UPS = 4
# How many units and platoons may be judged in the search for one verdict's fixes. A force with
# a great many problems gets fixes for the first of them, and the rest as those are mended.
EFFORT = 1000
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
    if verdict.legal:
        return {}
    search = _Search(verdict)
    return {
        problem.key: tuple(islice(search.fixes(problem), OFFERED)) for problem in verdict.problems
    }


class _Search:
    def __init__(self, verdict: Verdict) -> None:
        self.start, now = verdict, verdict.resolved
        self.effort = max(EFFORT // (len(now.units) + len(now.platoons) + 1), LEAST_JUDGEMENTS)
        self.subjects = Counter(map(_subject, verdict.problems))
        self.barred = barred(verdict)
        self.shared: dict[Remedy, list[tuple[Edited, Verdict]]] = {}

    def fixes(self, problem: Problem) -> Iterator[Fix]:
        """Within a rank: what stays within the points, then what changes the total least."""
        if problem.platoon in self.barred and problem.code != Code.PLATOON_NOT_ALLOWED:
            return
        start, seen = self.start, []
        for rank in REMEDIES[problem.code] if self.effort > 0 else ():
            fixes = [
                Fix(
                    edited.summary,
                    edited.notes,
                    cost=after.points - start.points,
                    over=max(-after.points_left, 0),
                    force=edited.force,
                )
                for remedy in rank
                for proposal, judged in self._proposals(problem, remedy)
                for edited, after in self._settle(problem, proposal, judged)
            ]
            for fix in sorted(fixes, key=lambda fix: (fix.over > 0, abs(fix.cost))):
                if fix.force not in seen:
                    seen.append(fix.force)
                    yield fix

    def _proposals(self, problem: Problem, remedy: Remedy) -> list[tuple[Edited, Verdict]]:
        if remedy in self.shared:
            return self.shared[remedy]
        found = [(e, self._judge(e.force)) for e in propose(Case(self.start, problem), remedy)]
        if remedy in SHARED:
            self.shared[remedy] = found
        return found

    def _judge(self, force: Force) -> Verdict:
        self.effort -= 1
        return evaluate(self.start.resolved.rulebook, force)

    def _settle(
        self, problem: Problem, edited: Edited, after: Verdict
    ) -> Iterator[tuple[Edited, Verdict]]:
        """Gives the proposal, with whatever it needs so as to add no problem; or gives nothing."""
        subject, others = self._others(problem, edited.force)
        for turn in range(FOLLOW_UPS + 1):
            force, allowed = edited.force, others.copy()
            if len(force.platoons) > limits.PLATOONS or len(after.resolved.units) > limits.UNITS:
                return
            new = [p for p in after.problems if not _take(allowed, _subject(p))]
            if problem.code != Code.OVER_POINTS:
                new = [p for p in new if p.code != Code.OVER_POINTS]
            if not new:
                yield edited, after
                return
            if turn == FOLLOW_UPS or any(
                p.code not in KNOCK_ONS or _subject(p) == subject for p in new
            ):
                return
            if not (more := follow_up(Case(after, new[0], caused=new))):
                return
            summary = f"{edited.summary}, and {more.summary[0].lower()}{more.summary[1:]}"
            edited = replace(more, summary=summary, notes=edited.notes + more.notes)
            after = self._judge(edited.force)

    def _others(self, mended: Problem, force: Force) -> tuple[Subject | None, Counter[Subject]]:
        """The mended problem and the rest, as they would be known in the changed force."""
        old, subject = self.start.resolved.force.platoons, _subject(mended)
        others = self.subjects.copy()
        others[subject] -= 1
        if len(force.platoons) >= len(old):
            return subject, others
        moved: dict[int | None, int | None] = {None: None}
        for index, platoon in enumerate(old):
            rest = force.platoons[len(moved) - 1 :]
            # Where the platoon at fault has gone, the others all stay, and may have its units.
            stays = mended.platoon is not None or (rest and _same(platoon, rest[0]))
            if index != mended.platoon and stays:
                moved[index] = len(moved) - 1
        renumbered = {(c, moved[p], about): n for (c, p, about), n in others.items() if p in moved}
        return subject if mended.platoon is None else None, Counter(renumbered)


def _subject(problem: Problem) -> Subject:
    """What a problem is about. Its message won't do, as that changes with every count."""
    about = problem.slot or problem.about or ("" if problem.excess else "".join(problem.units[:1]))
    return problem.code, problem.platoon, about or " ".join(problem.wanted)


def _same(one: Platoon, other: Platoon) -> bool:
    """Rides may differ: one into a platoon that has gone went with it."""
    same_units = [unit.id for unit in one.units] == [unit.id for unit in other.units]
    return same_units and one.selector == other.selector


def _take(allowed: Counter[Subject], subject: Subject) -> bool:
    allowed[subject] -= 1
    return allowed[subject] >= 0
