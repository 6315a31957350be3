"""Problems, hints and rulings as the builder shows them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from ..engine.catalogue import Ruling
from ..engine.fixes import Fix
from ..engine.force import Force
from ..engine.rulebook import Rulebook
from ..engine.verdict import Problem, Verdict
from ..engine.vocabulary import Code

Fixes = Mapping[str, tuple[Fix, ...]]

EMPLACEMENT_CODES = (Code.EMPLACEMENT_NOT_ALLOWED, Code.EMPLACEMENT_LIMIT)
# These list many units, but no one of them is at fault.
SHARED_CODES = (Code.TOO_MANY_MOUNTED,)


@dataclass(frozen=True, slots=True)
class Offered:
    """A fix. It is `repeated` where an earlier problem offers it too."""

    label: str
    cost: int
    over: int
    notes: tuple[str, ...]
    repeated: bool


@dataclass(frozen=True, slots=True)
class Said:
    """`anchor` is the id of the element that it is about; `panel` opens what would mend it."""

    key: str
    code: str
    message: str
    source: str
    rulings: tuple[Ruling, ...]
    anchor: str
    panel: str
    hint: bool
    fixes: tuple[Offered, ...]


class Notes:
    """All that the verdict says, sorted by the element that each is about."""

    def __init__(self, verdict: Verdict, fixes: Fixes) -> None:
        self.verdict, self.fixes = verdict, fixes
        self._offered: list[Force] = []
        self.problems = tuple(self._said(problem) for problem in verdict.problems)
        self.hints = tuple(self._said(hint, hint=True) for hint in verdict.hints)
        self._about: dict[str, list[Said]] = defaultdict(list)
        for said in (*self.problems, *self.hints):
            self._about[said.anchor].append(said)

    def about(self, anchor: str) -> tuple[Said, ...]:
        return tuple(self._about.get(anchor, ()))

    def _said(self, problem: Problem, hint: bool = False) -> Said:
        anchor, panel = self._place(problem)
        rulings = rulings_of(self.verdict.resolved.rulebook, problem.rulings)
        code = str(problem.code)
        return Said(
            problem.key,
            code,
            problem.message,
            problem.source,
            rulings,
            anchor,
            panel,
            hint,
            tuple(self._offers(problem)),
        )

    def _offers(self, problem: Problem) -> Iterator[Offered]:
        for fix in self.fixes.get(problem.key, ()):
            yield Offered(fix.label, fix.cost, fix.over, fix.notes, fix.force in self._offered)
            self._offered.append(fix.force)

    def _place(self, problem: Problem) -> tuple[str, str]:
        emplacements = self.verdict.resolved.rulebook.emplacements
        if problem.code in EMPLACEMENT_CODES or any(s in emplacements for s in problem.wanted):
            return "extras", ""
        if problem.platoon is None:
            return "head", ""
        if problem.slot:
            panel = f"add:{problem.platoon}:{problem.slot}" if problem.wanted else ""
            return slot_anchor(problem.platoon, problem.slot), panel
        if problem.units and problem.code not in SHARED_CODES:
            return unit_anchor(problem.units[0]), f"unit:{problem.units[0]}"
        return f"platoon-{problem.platoon}", ""


def unit_anchor(id: str) -> str:
    """A document's ids are free text, and these go into selectors."""
    return f"unit-{id}" if id.isascii() and id.isalnum() else f"unit--{id.encode().hex()}"


def slot_anchor(platoon: int, slug: str) -> str:
    return f"slot-{platoon}-{slug}"


def rulings_of(rulebook: Rulebook, slugs: Iterable[str]) -> tuple[Ruling, ...]:
    return tuple(rulebook.rulings[s] for s in dict.fromkeys(slugs) if s in rulebook.rulings)
