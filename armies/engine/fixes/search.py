"""Keeps the proposals that remove their problem and add no other."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, NamedTuple, cast

from .. import words
from ..collection import Collection, listed, usage_of
from ..document import limits, write_force
from ..edits import Edited
from ..evaluate import evaluate
from ..force import Force, Platoon
from ..generator.wishes import never_proposed
from ..translation import Message, Translated, gettext_lazy as _, to_json
from ..verdict import Problem, Verdict, short_key
from ..verdict_shapes import FIX
from ..vocabulary import Code
from . import labels
from .case import Case, barred_platoons
from .proposals import DRASTIC, SHARED, Remedy, follow_up, propose, remedies_for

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


def fixes_for(
    verdict: Verdict, collection: Collection | None = None, exclude: Iterable[str] = ()
) -> Mapping[str, tuple[Fix, ...]]:
    """A problem's key to its fixes, the most sensible first. `exclude` holds units' slugs."""
    if verdict.legal:
        return {}
    search = _Search(verdict, collection, exclude)
    return {problem.key: search.fixes(problem) for problem in verdict.problems}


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


class _Found(NamedTuple):
    """`borrowed` counts the miniatures that it adds to those to borrow."""

    edited: Edited
    cost: int
    over: int
    borrowed: int
    drastic: bool


class _Search:
    def __init__(
        self, verdict: Verdict, collection: Collection | None, exclude: Iterable[str]
    ) -> None:
        self.start, self.collection, self.exclude = verdict, collection, frozenset(exclude)
        size = len(verdict.resolved.units) + len(verdict.resolved.platoons) + 1
        self.verdicts_left = max(MAX_UNITS_JUDGED // size, MIN_VERDICTS)
        self.subjects = Counter(map(_subject, verdict.problems))
        self.barred = barred_platoons(verdict)
        self.shared: dict[tuple[Remedy, frozenset[str]], list[tuple[Edited, Verdict]]] = {}
        self.unwanted = never_proposed(verdict.resolved.terms, collection) | self.exclude
        self.to_borrow = self._to_borrow(verdict)

    def fixes(self, problem: Problem) -> tuple[Fix, ...]:
        """They add an unwanted unit only if nothing else would fix the problem."""
        if problem.platoon in self.barred and problem.code != Code.PLATOON_NOT_ALLOWED:
            return ()
        for excluded in dict.fromkeys([self.unwanted, frozenset()]):
            found = self._found(Case(self.start, problem, (), self.collection, excluded))
            if self.collection:
                found = iter(sorted(found, key=lambda fix: fix.borrowed > 0 or fix.drastic))
            if best := list(islice(found, MAX_FIXES)):
                return tuple(
                    Fix(edited.message, edited.notes_lazy, cost, over, edited.force, position)
                    for position, (edited, cost, over, *_rest) in enumerate(best)
                )
        return ()

    def _found(self, case: Case) -> Iterator[_Found]:
        """Within a rank: the least borrowing, what stays within the points, the least change."""
        seen: list[Force] = []
        for rank in remedies_for(case.problem) if self.verdicts_left > 0 else ():
            found = [
                self._described(edited, after, remedy)
                for remedy in rank
                for proposal, judged in self._proposals(case, remedy)
                for edited, after in self._with_follow_ups(case, proposal, judged)
                if not self._added(after, case.excluded)
            ]
            for fix in sorted(found, key=lambda fix: (fix.borrowed, fix.over > 0, abs(fix.cost))):
                if fix.edited.force not in seen:
                    yield fix
                    seen.append(fix.edited.force)

    def _described(self, edited: Edited, after: Verdict, remedy: Remedy) -> _Found:
        notes = edited.notes_lazy
        if names := self._added(after, self.exclude):
            note = _("Uses what you excluded, as nothing else fixes this: {units}.")
            notes += (note.format(units=words.listed_lazy(names)),)
        if more := self._to_borrow(after) - self.to_borrow:
            notes += (_("To borrow: {items}.", items=listed(after.resolved.rulebook, more)),)
        cost, over = after.points - self.start.points, max(-after.points_left, 0)
        edited = Edited(edited.force, edited.message, notes)
        return _Found(edited, cost, over, more.total(), remedy in DRASTIC)

    def _added(self, after: Verdict, slugs: frozenset[str]) -> list[str]:
        """The names of those among `slugs` of which the force has gained any."""
        if not slugs:
            return []
        gained = Counter(u.unit.slug for u in after.resolved.units.values() if u.unit.slug in slugs)
        if gained:
            gained -= Counter(unit.unit.slug for unit in self.start.resolved.units.values())
        return [after.resolved.rulebook.unit_types[slug].name for slug in gained]

    def _to_borrow(self, verdict: Verdict) -> Counter[str]:
        owned = self.collection
        return usage_of(owned, verdict.resolved).to_borrow if owned else Counter()

    def _proposals(self, case: Case, remedy: Remedy) -> list[tuple[Edited, Verdict]]:
        if (remedy, case.excluded) in self.shared:
            return self.shared[remedy, case.excluded]
        found = [(edited, self._judge(edited.force)) for edited in propose(case, remedy)]
        if remedy in SHARED:
            self.shared[remedy, case.excluded] = found
        return found

    def _judge(self, force: Force) -> Verdict:
        self.verdicts_left -= 1
        return evaluate(self.start.resolved.rulebook, force)

    def _with_follow_ups(
        self, case: Case, edited: Edited, after: Verdict
    ) -> Iterator[tuple[Edited, Verdict]]:
        """Gives the proposal, with whatever it needs so as to add no problem; or gives nothing."""
        subject, others = self._others(case.problem, edited.force)
        for turn in range(MAX_FOLLOW_UPS + 1):
            force, allowed = edited.force, others.copy()
            if len(force.platoons) > limits.PLATOONS or len(after.resolved.units) > limits.UNITS:
                return
            new = [p for p in after.problems if not _take(allowed, _subject(p))]
            if case.problem.code != Code.OVER_POINTS:
                new = [p for p in new if p.code != Code.OVER_POINTS]
            if not new:
                yield edited, after
                return
            hopeless = any(p.code not in FOLLOW_UP_CODES or _subject(p) == subject for p in new)
            if hopeless or turn == MAX_FOLLOW_UPS:
                return
            if not (more := follow_up(replace(case, verdict=after, problem=new[0], caused=new))):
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
