"""Problems and hints as the builder shows them: each with its fixes, on the element at fault."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..engine.catalogue import Ruling
from ..engine.collection import describe, listed
from ..engine.force import Force
from ..engine.resolve import ResolvedForce
from ..engine.rulebook import Rulebook
from ..engine.translation import Text, gettext_lazy as _
from ..engine.verdict import Problem
from ..engine.vocabulary import Code, Hint
from ..roster.borrowing import Borrowing
from ..services.verdicts import Evaluation
from .owned import Owned

EMPLACEMENT_CODES = (Code.EMPLACEMENT_NOT_ALLOWED, Code.EMPLACEMENT_LIMIT)
# These list many units, but no one of them is at fault.
SHARED_CODES = (Code.TOO_MANY_MOUNTED, Code.SLOT_MIN)


@dataclass(frozen=True, slots=True)
class FixButton:
    """It is `repeated` where an earlier problem offers the same fix."""

    key: str
    label: Text
    cost: int
    over: int
    notes: tuple[str, ...]
    repeated: bool


@dataclass(frozen=True, slots=True)
class Finding:
    """`anchor` is the id of the element that it is about, and `panel` is where to fix it."""

    problem: Problem
    is_hint: bool
    anchor: str
    panel: str
    rulings: tuple[Ruling, ...]
    fixes: tuple[FixButton, ...]
    # The builder's own hint, which is no part of the verdict.
    of_collection: bool = False


class Findings:
    def __init__(self, evaluation: Evaluation) -> None:
        verdict = evaluation.verdict
        self._rulebook, self._fixes = verdict.resolved.rulebook, evaluation.fixes
        self._offered: list[Force] = []
        self.problems = [self._finding(problem, is_hint=False) for problem in verdict.problems]
        self.hints = [self._finding(hint, is_hint=True) for hint in verdict.hints]
        self.by_anchor: dict[str, list[Finding]] = defaultdict(list)
        for finding in self.problems + self.hints:
            self.by_anchor[finding.anchor].append(finding)
        self.owned = Owned(self._rulebook)
        self.to_borrow: list[Text] = []
        self.stand_ins: list[tuple[str, Text]] = []
        if evaluation.collection:
            self._add_borrowing(
                verdict.resolved, Borrowing(evaluation.collection, verdict.resolved)
            )

    def _add_borrowing(self, resolved: ResolvedForce, borrowing: Borrowing) -> None:
        rulebook, usage = self._rulebook, borrowing.usage
        self.owned = Owned(rulebook, usage)
        self.to_borrow = [describe(rulebook, *each) for each in usage.to_borrow.items()]
        for id, items in borrowing.by_unit.items():
            self._add_hint(id, _("To borrow: {items}", items=listed(rulebook, items)))
        for id in reversed(borrowing.stand_ins):
            note = borrowing.stand_in_note(id)
            self._add_hint(id, note)
            self.stand_ins.append((resolved.units[id].label, note))

    def _add_hint(self, id: str, message: Text) -> None:
        anchor, hint = unit_anchor(id), Problem("collection", message, "")
        self.by_anchor[anchor].append(Finding(hint, True, anchor, "", (), (), of_collection=True))

    def _finding(self, problem: Problem, is_hint: bool) -> Finding:
        anchor, panel = self._locate(problem)
        rulings = rulings_of(self._rulebook, problem.rulings)
        return Finding(problem, is_hint, anchor, panel, rulings, tuple(self._buttons(problem)))

    def _buttons(self, problem: Problem) -> Iterator[FixButton]:
        for fix in self._fixes.get(problem.key, ()):
            repeated = fix.force in self._offered
            yield FixButton(fix.key, fix.message, fix.cost, fix.over, fix.notes, repeated)
            self._offered.append(fix.force)

    def _locate(self, problem: Problem) -> tuple[str, str]:
        emplacements = self._rulebook.emplacements
        if problem.code in EMPLACEMENT_CODES or any(s in emplacements for s in problem.wanted):
            return "extras", ""
        if problem.code == Hint.ARMY_RULE_UNCHOSEN:
            return "army", "army"
        if problem.platoon is None:
            return "head", ""
        if problem.slot:
            panel = f"add:{problem.platoon}:{problem.slot}" if problem.wanted else ""
            return slots_anchor(problem.platoon), panel
        if problem.units and problem.code not in SHARED_CODES:
            return unit_anchor(problem.units[0]), f"unit:{problem.units[0]}"
        return f"platoon-{problem.platoon}", ""


def unit_anchor(id: str) -> str:
    """A document's ids are free text, and these go into CSS selectors."""
    return f"unit-{id}" if id.isascii() and id.isalnum() else f"unit--{id.encode().hex()}"


def slots_anchor(platoon: int) -> str:
    return f"slots-{platoon}"


def rulings_of(rulebook: Rulebook, slugs: Iterable[str]) -> tuple[Ruling, ...]:
    return tuple(rulebook.rulings[s] for s in dict.fromkeys(slugs) if s in rulebook.rulings)
