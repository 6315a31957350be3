"""An import's report laid beside the force that it made."""

from dataclasses import dataclass

from ..engine import words
from ..engine.resolve import ResolvedPlatoon, ResolvedUnit
from ..engine.verdict import Verdict
from ..engine.vocabulary import UNLISTED
from ..importers.report import LineReport, Match, Origin, PlatoonReport, Report

Menu = tuple[tuple[str, str], ...]

# More unknown lines than this is a file of something else, and their menus would swamp the page.
MOST_FULL_MENUS = 40


@dataclass(frozen=True, slots=True)
class Line:
    """A menu opens with the present choice. Its value is empty until the player makes it theirs."""

    report: LineReport
    unit: ResolvedUnit
    details: tuple[str, ...]
    points: int
    menu: Menu

    @property
    def needs_a_look(self) -> bool:
        return self.report.match in (Match.ASSUMED, Match.UNLISTED) or bool(self.report.remarks)


@dataclass(frozen=True, slots=True)
class Platoon:
    report: PlatoonReport
    fielded: ResolvedPlatoon
    lines: tuple[Line, ...]
    menu: Menu


@dataclass(frozen=True, slots=True)
class Preview:
    report: Report
    verdict: Verdict
    platoons: tuple[Platoon, ...]
    emplacements: tuple[str, ...]
    unlisted: int
    to_check: int
    repriced: int


def build_preview(report: Report, verdict: Verdict) -> Preview:
    few = sum(line.match == Match.UNLISTED for line in report.lines) <= MOST_FULL_MENUS
    everything = _on_offer(verdict) if few else {}
    lines = [_line(line, verdict, everything) for line in report.lines if line.ids]
    platoons = tuple(
        Platoon(
            report=platoon,
            fielded=verdict.resolved.platoons[platoon.key],
            lines=tuple(line for line in lines if line.report.platoon == platoon.key),
            menu=_selectors(platoon, verdict.resolved.platoons[platoon.key]),
        )
        for platoon in report.platoons
    )
    known, dug = verdict.resolved.rulebook.emplacements, verdict.resolved.force.emplacements
    return Preview(
        report=report,
        verdict=verdict,
        platoons=platoons,
        emplacements=tuple(f"{n}× {known[slug].name}" for slug, n in dug.items()),
        unlisted=sum(not line.unit.listed for line in lines),
        to_check=sum(line.unit.listed and line.needs_a_look for line in lines),
        repriced=sum(line.report.file_points is not None for line in lines),
    )


def _line(line: LineReport, verdict: Verdict, everything: dict[str, str]) -> Line:
    units = [verdict.resolved.units[id] for id in line.ids]
    points = sum(unit.points for unit in units)
    return Line(line, units[0], _details(units[0], verdict), points, _units(line, everything))


def _details(unit: ResolvedUnit, verdict: Verdict) -> tuple[str, ...]:
    known = {**verdict.resolved.rulebook.options, **unit.offer.options}
    details = [(unit.unit.quality or (unit.quality if unit.listed else "")).capitalize()]
    details += [words.men(unit.men) if unit.men else ""]
    for slug, count in unit.unit.options.items():
        name = known[slug].name if slug in known else slug
        details.append(name if count == 1 else f"{count}×\N{NO-BREAK SPACE}{name}")
    if unit.vehicle:
        details.append(
            f"{'towed by' if unit.unit_type.kind == 'gun' else 'in'} {unit.vehicle.label}"
        )
    return tuple(filter(None, details))


def _on_offer(verdict: Verdict) -> dict[str, str]:
    unit_types = verdict.resolved.rulebook.unit_types
    slots = [slot for platoon in verdict.resolved.platoons for slot in platoon.rules.slots.values()]
    return {slug: unit_types[slug].name for slot in slots for slug in slot.units}


def _units(line: LineReport, everything: dict[str, str]) -> Menu:
    """Where nothing is near, the player may pick any unit of the force's selectors."""
    others = {near.slug: near.name for near in line.nearest}
    if not others and line.match in (Match.UNLISTED, Match.CHOSEN):
        others = everything
    if line.match == Match.EXACT or not (others or line.match == Match.CHOSEN):
        return ()
    names = {line.unit: line.name} | others
    return _menu(names | {UNLISTED: "Keep it as an unlisted unit"}, line.match == Match.CHOSEN)


def _selectors(platoon: PlatoonReport, fielded: ResolvedPlatoon) -> Menu:
    names = {platoon.selector: fielded.rules.selector.name}
    others = {other.slug: other.name for other in platoon.others}
    return _menu(names | others, platoon.origin == Origin.CHOSEN)


def _menu(names: dict[str, str], chosen: bool) -> Menu:
    """What Rivoli worked out is not posted back, so that it can change with the scenario."""
    (slug, name), *others = names.items()
    return ((slug if chosen else "", name), *others)
