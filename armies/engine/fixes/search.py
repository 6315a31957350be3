"""Keeps the proposals that remove their problem and add no other."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any, cast

from ..document import limits, write_force
from ..edits import Edited
from ..evaluate import evaluate
from ..force import Force, Platoon
from ..translation import Message, Translated, to_json
from ..verdict import Problem, Verdict, short_key
from ..verdict_shapes import FIX
from ..vocabulary import Code
from . import labels
from .case import Case, barred_platoons
from .proposals import REMEDIES, SHARED, Remedy, follow_up, propose

MAX_FIXES = 3
MAX_FOLLOW_UPS = 4
# How many units and platoons may be judged in the search for one verdict's fixes. A force with
# a great many problems gets fixes for the first of them, and the rest as those are fixed.
MAX_UNITS_JUDGED = 1000
MIN_VERDICTS = 6
# Each fix carries a whole force, so a large force gets fewer of them.
MAX_REPLY_BYTES = 256 * 1024
# What a fix may bring about, and then put right itself.
FOLLOW_UP_CODES = (
    Code.MUST_BE_MOUNTED, Code.OVER_CAPACITY, Code.PLATOON_COUNT, Code.SCENARIO_REQUIRES,
    Code.SLOT_MIN, Code.TOO_MANY_MOUNTED, Code.TOO_MANY_TOWS, Code.TOO_MANY_TRANSPORTS,
)  # fmt: skip

Subject = tuple[str, int | None, str]


@dataclass(frozen=True)
class Fix:
    """`over` is how far over its allowance the force would be."""

    label: Translated[str] = Translated()
    notes: Translated[tuple[str, ...]] = Translated()
    cost: int  # type: ignore[misc]
    over: int  # type: ignore[misc]
    force: Force  # type: ignore[misc]
    position: int = 0

    @property
    def message(self) -> Message:
        """The label, for storing."""
        return cast(Message, vars(self)["label"])

    @property
    def edited(self) -> Edited:
        return Edited(self.force, self.message, vars(self)["notes"])

    @property
    def key(self) -> str:
        """Tells this fix from its problem's others, and from one that would do something else."""
        return short_key(self.position, to_json(self.message))

    def as_json(self) -> dict[str, Any]:
        return FIX.write(self)


def fixes_for(verdict: Verdict) -> Mapping[str, tuple[Fix, ...]]:
    """A problem's key to its fixes, the most sensible first."""
    if verdict.legal:
        return {}
    search = _Search(verdict)
    return {
        problem.key: tuple(islice(search.fixes(problem), MAX_FIXES)) for problem in verdict.problems
    }


def verdict_json(verdict: Verdict) -> dict[str, Any]:
    """With its fixes, as the API and the command line give it."""
    reply = verdict.as_json()
    if verdict.legal:
        return reply
    found = fixes_for(verdict)
    room = max(MAX_REPLY_BYTES // len(json.dumps(write_force(verdict.resolved.force))), 1)
    # Every problem gets its first fix before any gets a second.
    for rank in range(MAX_FIXES):
        for problem, written in zip(verdict.problems, reply["problems"], strict=True):
            fixes = written.setdefault("fixes", [])
            if room and rank < len(offered := found[problem.key]):
                fixes.append(offered[rank].as_json())
                room -= 1
    return reply


class _Search:
    def __init__(self, verdict: Verdict) -> None:
        self.start = verdict
        size = len(verdict.resolved.units) + len(verdict.resolved.platoons) + 1
        self.verdicts_left = max(MAX_UNITS_JUDGED // size, MIN_VERDICTS)
        self.subjects = Counter(map(_subject, verdict.problems))
        self.barred = barred_platoons(verdict)
        self.shared: dict[Remedy, list[tuple[Edited, Verdict]]] = {}

    def fixes(self, problem: Problem) -> Iterator[Fix]:
        """Within a rank: what stays within the points, then what changes the total least."""
        if problem.platoon in self.barred and problem.code != Code.PLATOON_NOT_ALLOWED:
            return
        seen: list[Force] = []
        for rank in REMEDIES[problem.code] if self.verdicts_left > 0 else ():
            found = [
                (edited, after.points - self.start.points, max(-after.points_left, 0))
                for remedy in rank
                for proposal, judged in self._proposals(problem, remedy)
                for edited, after in self._with_follow_ups(problem, proposal, judged)
            ]
            for edited, cost, over in sorted(found, key=lambda fix: (fix[2] > 0, abs(fix[1]))):
                if edited.force not in seen:
                    label, notes = edited.message, edited.notes_lazy
                    yield Fix(label, notes, cost, over, edited.force, position=len(seen))
                    seen.append(edited.force)

    def _proposals(self, problem: Problem, remedy: Remedy) -> list[tuple[Edited, Verdict]]:
        if remedy in self.shared:
            return self.shared[remedy]
        found = [(e, self._judge(e.force)) for e in propose(Case(self.start, problem), remedy)]
        if remedy in SHARED:
            self.shared[remedy] = found
        return found

    def _judge(self, force: Force) -> Verdict:
        self.verdicts_left -= 1
        return evaluate(self.start.resolved.rulebook, force)

    def _with_follow_ups(
        self, problem: Problem, edited: Edited, after: Verdict
    ) -> Iterator[tuple[Edited, Verdict]]:
        """Gives the proposal, with whatever it needs so as to add no problem; or gives nothing."""
        subject, others = self._others(problem, edited.force)
        for turn in range(MAX_FOLLOW_UPS + 1):
            force, allowed = edited.force, others.copy()
            if len(force.platoons) > limits.PLATOONS or len(after.resolved.units) > limits.UNITS:
                return
            new = [p for p in after.problems if not _take(allowed, _subject(p))]
            if problem.code != Code.OVER_POINTS:
                new = [p for p in new if p.code != Code.OVER_POINTS]
            if not new:
                yield edited, after
                return
            hopeless = any(p.code not in FOLLOW_UP_CODES or _subject(p) == subject for p in new)
            if hopeless or turn == MAX_FOLLOW_UPS:
                return
            if not (more := follow_up(Case(after, new[0], caused=new))):
                return
            label = labels.followed_by(edited.message, more.message)
            edited = Edited(more.force, label, edited.notes_lazy + more.notes_lazy)
            after = self._judge(edited.force)

    def _others(self, fixed: Problem, force: Force) -> tuple[Subject | None, Counter[Subject]]:
        """The fixed problem and the rest, as they would be known in the changed force."""
        old, subject = self.start.resolved.force.platoons, _subject(fixed)
        others = self.subjects.copy()
        others[subject] -= 1
        if len(force.platoons) >= len(old):
            return subject, others
        moved: dict[int | None, int | None] = {None: None}
        for index, platoon in enumerate(old):
            rest = force.platoons[len(moved) - 1 :]
            # Where the platoon at fault has gone, the others all stay, and may have its units.
            stays = fixed.platoon is not None or (rest and _same(platoon, rest[0]))
            if index != fixed.platoon and stays:
                moved[index] = len(moved) - 1
        renumbered = {(c, moved[p], about): n for (c, p, about), n in others.items() if p in moved}
        return subject if fixed.platoon is None else None, Counter(renumbered)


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
