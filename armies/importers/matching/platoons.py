"""The side, the platoons and the selectors that suit a list best, by the engine's verdict."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from ...common import heavy
from ...engine.document import limits
from ...engine.evaluate import evaluate
from ...engine.force import Force, Platoon, Unit
from ...engine.rulebook import Rulebook
from ...engine.rules import PlatoonTerms
from ...engine.translation import gettext as _
from ...engine.vocabulary import ARMOUR, UNLISTED, Code
from ..draft import DraftPlatoon
from ..names import headings
from ..names.scopes import Scope, as_scope
from .prices import list_prices
from .units import DraftLine, MatchedLine, match_line

# How much each problem tells against a fit. Points and rides say nothing of it; the rest count 1.
WEIGHTS: Mapping[str, int] = {
    Code.UNIT_NOT_ALLOWED: 3,
    Code.PLATOON_COUNT: 2,
    Code.OVER_POINTS: 0,
    Code.MUST_BE_MOUNTED: 0,
}
# No game has more. Trying every split and selector on a larger list would take seconds.
MAX_UNITS_JUDGED = 60


@dataclass(frozen=True, slots=True)
class PlatoonPlan:
    """The lines of one platoon. `selector` is empty until it is fitted, unless it was `named`."""

    head: DraftPlatoon
    lines: tuple[DraftLine, ...]
    selector: str = ""
    named: bool = False
    # Why it was split from another.
    remark: str = ""


class PlatoonPlanner:
    """Fits platoons to `force`, which has its side and scenario but no platoons yet."""

    def __init__(self, rulebook: Rulebook, force: Force) -> None:
        self.rulebook, self.force = rulebook, force
        self.allowed = _on_offer(as_scope(rulebook), force)
        self.taken: dict[tuple[DraftLine, str], MatchedLine] = {}
        self._penalties: dict[Hashable, tuple[int, int, int]] = {}

    def matched(self, line: DraftLine, selector: str) -> MatchedLine:
        if (line, selector) not in self.taken:
            self.taken[line, selector] = self.readings(line, selector, every=False)[0]
        return self.taken[line, selector]

    def readings(self, line: DraftLine, selector: str, every: bool = True) -> list[MatchedLine]:
        rules = self.rulebook.platoon_rules(self.force, selector)
        return match_line(self.rulebook, self.force.side, rules, line, every)

    def best(self, plans: Sequence[PlatoonPlan]) -> list[PlatoonPlan]:
        """A list with no platoons is split only where that leaves fewer problems."""
        units = sum(line.draft.copies for plan in plans for line in plan.lines)
        if len(plans) != 1 or plans[0].named or units > MAX_UNITS_JUDGED:
            return self._with_selectors(plans)
        return min(map(self._with_selectors, self._splits(plans[0])), key=self.penalty)

    def penalty(self, plans: Sequence[PlatoonPlan]) -> tuple[int, int, int]:
        """Units not recognised, then problems, then prices that differ from the file's."""
        # Most ways to split a list have most of their platoons in common.
        key = tuple((plan.selector, plan.lines) for plan in plans)
        if key not in self._penalties:
            self._penalties[key] = self._judged(plans)
        return self._penalties[key]

    def _judged(self, plans: Sequence[PlatoonPlan]) -> tuple[int, int, int]:
        heavy.check()
        lines, platoons = [], []
        for plan in plans:
            matched = [self.matched(line, plan.selector) for line in plan.lines]
            lines += matched
            platoons.append(Platoon(plan.selector, tuple(_units(matched))))
        verdict = evaluate(self.rulebook, replace(self.force, platoons=tuple(platoons), waived=()))
        return (
            sum(each.unit.slug == UNLISTED for each in lines),
            sum(WEIGHTS.get(problem.code, 1) for problem in verdict.problems),
            sum(each.total not in (list_prices(each.draft) or [each.total]) for each in lines),
        )

    def _with_selectors(self, plans: Sequence[PlatoonPlan]) -> list[PlatoonPlan]:
        taken = Counter(plan.selector for plan in plans)
        fitted, lines = [], sum(len(plan.lines) for plan in plans)
        for plan in plans:
            if not plan.selector:
                room = [s for s, p in self.allowed.items() if p.max is None or taken[s] < p.max]
                first = plan.lines[: 1 + len(plan.lines) * MAX_UNITS_JUDGED // (lines or 1)]
                tries = [PlatoonPlan(plan.head, first, slug) for slug in room or self.allowed]
                best = min(tries, key=lambda each: self.penalty([each]))
                plan = replace(plan, selector=best.selector)
                taken[plan.selector] += 1
            fitted.append(plan)
        return fitted

    def _splits(self, plan: PlatoonPlan) -> Iterator[list[PlatoonPlan]]:
        for parts in ([plan], self._by_lieutenant(plan)):
            if 0 < len(parts) < limits.PLATOONS:
                yield parts
                yield from self._armour_apart(parts)

    def _by_lieutenant(self, plan: PlatoonPlan) -> list[PlatoonPlan]:
        """A second lieutenant further down the list may lead a second platoon."""
        leaders = {
            slug
            for selector in self.allowed
            for slot in self.rulebook.selectors[selector].slots
            for slug in slot.units
            if slot.min and self.rulebook.unit_types[slug].kind == "officer"
        }
        parts: list[list[DraftLine]] = [[]]
        led = False
        for line in plan.lines:
            leads = bool(leaders & line.found.slugs)
            if leads and led and len(parts[-1]) > 1:
                parts.append([])
            led |= leads
            parts[-1].append(line)
        why = _("The list names no platoons, so another was begun at its next lieutenant.")
        later = [PlatoonPlan(DraftPlatoon(), tuple(part), remark=why) for part in parts[1:]]
        return [replace(plan, lines=tuple(parts[0])), *later] if later else []

    def _armour_apart(self, parts: list[PlatoonPlan]) -> Iterator[list[PlatoonPlan]]:
        """Each selector of armour alone takes all that it can, or leaves one line behind."""
        why = _("The list names no platoon for its armour, so that was given one of its own.")
        for selector in self.allowed:
            slots = self.rulebook.platoon_rules(self.force, selector).slots.values()
            takes = {slug for slot in slots for slug in slot.units}
            if any(self.rulebook.unit_types[slug].kind not in ARMOUR for slug in takes):
                continue
            armour = [line for part in parts for line in part.lines if takes & line.found.slugs]
            for left in (None, *armour[:6]):
                moved = dict.fromkeys(line for line in armour if line is not left)
                kept = [tuple(line for line in part.lines if line not in moved) for part in parts]
                enough = sum(line.draft.copies for line in moved) >= sum(s.min for s in slots)
                if moved and enough and all(kept):
                    rest = [replace(p, lines=lines) for p, lines in zip(parts, kept, strict=True)]
                    yield [*rest, PlatoonPlan(DraftPlatoon(), tuple(moved), selector, remark=why)]


def _on_offer(scope: Scope, force: Force) -> Mapping[str, PlatoonTerms]:
    """Of a book's selectors, a list that names none gets a generic one, or the one in its title."""
    terms = scope.terms_for(force)
    slugs = [slug for slug in terms.platoons if slug in scope.own_selectors]
    if scope.book and not force.scenario:
        slugs = headings.selectors_hinted(scope, force.name) + headings.generic_selectors(scope)
    own = {slug: terms.platoons[slug] for slug in slugs if slug in terms.platoons}
    return own or terms.usual_platoons


def _units(lines: list[MatchedLine]) -> Iterator[Unit]:
    for matched in lines:
        for copy in range(matched.draft.copies):
            yield replace(matched.unit, id=f"{matched.line.key}.{copy}")
