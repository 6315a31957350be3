"""The side, the platoons and the selectors that suit a list best. The engine is the judge."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from ..engine.document import limits
from ..engine.evaluate import evaluate
from ..engine.force import Force, Platoon, Unit
from ..engine.rulebook import Rulebook
from ..engine.vocabulary import ARMOUR, UNLISTED, Code
from .draft import DraftPlatoon
from .matching import Line, Settled, settle

# How much each problem tells against a fit. Points and rides say nothing of it; the rest count 1.
WEIGHTS: Mapping[str, int] = {
    Code.UNIT_NOT_ALLOWED: 3,
    Code.PLATOON_COUNT: 2,
    Code.OVER_POINTS: 0,
    Code.MUST_BE_MOUNTED: 0,
}


@dataclass(frozen=True, slots=True)
class Group:
    """The lines of one platoon. `selector` is empty until it is fitted, unless it was `named`."""

    head: DraftPlatoon
    lines: tuple[Line, ...]
    selector: str = ""
    named: bool = False
    split: str = ""


class Fitter:
    """Fits groups to `force`, which has its side and scenario but no platoons yet."""

    def __init__(self, rulebook: Rulebook, force: Force) -> None:
        self.rulebook, self.force = rulebook, force
        self.allowed = rulebook.terms_for(force).platoons
        self._settled: dict[tuple[Line, str], Settled] = {}

    def settled(self, line: Line, selector: str) -> Settled:
        if (line, selector) not in self._settled:
            rules = self.rulebook.platoon_rules(self.force, selector)
            self._settled[line, selector] = settle(self.rulebook, self.force.side, rules, line)
        return self._settled[line, selector]

    def best(self, groups: Sequence[Group]) -> list[Group]:
        """A list in one piece is split only where that mends something."""
        if len(groups) != 1 or groups[0].named:
            return self._with_selectors(groups)
        return min(map(self._with_selectors, self._plans(groups[0])), key=self.misfit)

    def misfit(self, groups: Sequence[Group]) -> tuple[int, int, int]:
        """Units not recognised, then problems, then prices that differ from the file's."""
        settled = [[self.settled(line, g.selector) for line in g.lines] for g in groups]
        platoons = tuple(
            Platoon(group.selector, tuple(unit for each in lines for unit in _copies(each)))
            for group, lines in zip(groups, settled, strict=True)
        )
        verdict = evaluate(self.rulebook, replace(self.force, platoons=platoons, waived=()))
        return (
            sum(each.unit.slug == UNLISTED for lines in settled for each in lines),
            sum(WEIGHTS.get(problem.code, 1) for problem in verdict.problems),
            sum(not each.price_agrees for lines in settled for each in lines),
        )

    def _with_selectors(self, groups: Sequence[Group]) -> list[Group]:
        taken = Counter(group.selector for group in groups)
        fitted = []
        for group in groups:
            if not group.selector:
                room = [s for s, p in self.allowed.items() if p.max is None or taken[s] < p.max]
                tries = [replace(group, selector=slug) for slug in room or self.allowed]
                group = min(tries, key=lambda each: self.misfit([each]))
                taken[group.selector] += 1
            fitted.append(group)
        return fitted

    def _plans(self, group: Group) -> Iterator[list[Group]]:
        for parts in ([group], self._by_lieutenant(group)):
            if 0 < len(parts) < limits.PLATOONS:
                yield parts
                yield from self._armour_apart(parts)

    def _by_lieutenant(self, group: Group) -> list[Group]:
        """A second lieutenant further down the list may lead a second platoon."""
        leaders = {
            slug
            for selector in self.allowed
            for slot in self.rulebook.selectors[selector].slots
            for slug in slot.units
            if slot.min and self.rulebook.unit_types[slug].kind == "officer"
        }
        parts: list[list[Line]] = [[]]
        led = False
        for line in group.lines:
            leads = any(unit_type.slug in leaders for unit_type in line.found.unit_types)
            if leads and led and len(parts[-1]) > 1:
                parts.append([])
            led |= leads
            parts[-1].append(line)
        why = "The list names no platoons, so another was begun at its next lieutenant."
        later = [Group(DraftPlatoon(), tuple(part), split=why) for part in parts[1:]]
        return [replace(group, lines=tuple(parts[0])), *later] if later else []

    def _armour_apart(self, parts: list[Group]) -> Iterator[list[Group]]:
        """Each selector of armour alone takes all that it can, or leaves one line behind."""
        why = "The list names no platoon for its armour, so that was given one of its own."
        for selector in self.allowed:
            slots = self.rulebook.platoon_rules(self.force, selector).slots.values()
            takes = {slug for slot in slots for slug in slot.units}
            if any(self.rulebook.unit_types[slug].kind not in ARMOUR for slug in takes):
                continue
            lines = [line for part in parts for line in part.lines]
            armour = [
                x for x in lines if any(unit_type.slug in takes for unit_type in x.found.unit_types)
            ]
            for left in (None, *armour[:6]):
                moved = dict.fromkeys(line for line in armour if line is not left)
                rest = [
                    replace(p, lines=tuple(x for x in p.lines if x not in moved)) for p in parts
                ]
                if moved and all(part.lines for part in rest):
                    yield [*rest, Group(DraftPlatoon(), tuple(moved), selector, split=why)]


def _copies(settled: Settled) -> Iterator[Unit]:
    for copy in range(settled.line.draft.copies):
        yield replace(settled.unit, id=f"{settled.line.key}.{copy}")
