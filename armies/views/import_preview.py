"""An import's report laid beside the force that it made."""

from dataclasses import dataclass

from ..engine import labels, words
from ..engine.resolve import ResolvedUnit
from ..engine.translation import gettext as _
from ..engine.verdict import Verdict
from ..engine.vocabulary import UNLISTED
from ..importers.report import LineReport, Match, Origin, PlatoonReport, Report

Menu = tuple[tuple[str, str], ...]

# More unknown lines than this is a file of something else, and their menus would swamp the page.
MAX_FULL_MENUS = 40


@dataclass(frozen=True, slots=True)
class PreviewLine:
    """A menu opens with the present choice. Its value is empty until the player makes it theirs."""

    report: LineReport
    unit: ResolvedUnit
    details: tuple[str, ...]
    points: int
    menu: Menu

    @property
    def to_check(self) -> bool:
        return self.report.match in (Match.ASSUMED, Match.UNLISTED) or bool(self.report.remarks)


@dataclass(frozen=True, slots=True)
class PreviewPlatoon:
    report: PlatoonReport
    label: str
    lines: tuple[PreviewLine, ...]
    menu: Menu


@dataclass(frozen=True, slots=True)
class ImportPreview:
    report: Report
    verdict: Verdict
    platoons: tuple[PreviewPlatoon, ...]
    emplacements: tuple[str, ...]
    unlisted: int
    to_check: int
    repriced: int


def build_preview(report: Report, verdict: Verdict) -> ImportPreview:
    few = sum(line.match == Match.UNLISTED for line in report.lines) <= MAX_FULL_MENUS
    slots = [slot for platoon in verdict.resolved.platoons for slot in platoon.rules.slots.values()]
    unit_types = verdict.resolved.rulebook.unit_types
    everything = {slug: unit_types[slug].name for slot in slots if few for slug in slot.units}
    lines = [_line(line, verdict, everything) for line in report.lines if line.ids]
    platoons = tuple(
        PreviewPlatoon(
            report=platoon,
            label=verdict.resolved.platoons[platoon.key].label,
            lines=tuple(line for line in lines if line.report.platoon == platoon.key),
            menu=_selector_menu(platoon),
        )
        for platoon in report.platoons
    )
    known, bought = verdict.resolved.rulebook.emplacements, verdict.resolved.force.emplacements
    return ImportPreview(
        report=report,
        verdict=verdict,
        platoons=platoons,
        emplacements=tuple(f"{n}× {known[slug].name}" for slug, n in bought.items()),
        unlisted=sum(not line.unit.listed for line in lines),
        to_check=sum(line.unit.listed and line.to_check for line in lines),
        repriced=sum(line.report.file_points is not None for line in lines),
    )


def _line(line: LineReport, verdict: Verdict, everything: dict[str, str]) -> PreviewLine:
    units = [verdict.resolved.units[id] for id in line.ids]
    points = sum(unit.points for unit in units)
    details, menu = _details(units[0], verdict), _unit_menu(line, everything)
    return PreviewLine(line, units[0], details, points, menu)


def _details(unit: ResolvedUnit, verdict: Verdict) -> tuple[str, ...]:
    known = {**verdict.resolved.rulebook.options, **unit.offer.options}
    quality = unit.unit.quality or (unit.quality if unit.listed else "")
    details = [str(labels.QUALITY_NAMES[quality])] if quality else []
    if unit.men:
        details.append(str(words.MEN.format(count=unit.men)))
    for slug, count in unit.unit.options.items():
        name = known[slug].name if slug in known else slug
        details.append(name if count == 1 else f"{count}×\N{NO-BREAK SPACE}{name}")
    if unit.vehicle and unit.unit_type.kind == "gun":
        details.append(_("towed by {vehicle}", vehicle=unit.vehicle.label))
    elif unit.vehicle:
        details.append(_("in {vehicle}", vehicle=unit.vehicle.label))
    return tuple(details)


def _unit_menu(line: LineReport, everything: dict[str, str]) -> Menu:
    """Where nothing is near, the player may pick any unit of the force's selectors."""
    others = {near.slug: near.name for near in line.nearest}
    if not others and line.match in (Match.UNLISTED, Match.CHOSEN):
        others = everything
    if line.match == Match.EXACT or not (others or line.match == Match.CHOSEN):
        return ()
    names = {line.unit: line.name} | others | {UNLISTED: _("Keep it as an unlisted unit")}
    return _menu(names, line.match == Match.CHOSEN)


def _selector_menu(platoon: PlatoonReport) -> Menu:
    others = {other.slug: other.name for other in platoon.others}
    return _menu({platoon.selector: platoon.name} | others, platoon.origin == Origin.CHOSEN)


def _menu(names: dict[str, str], chosen: bool) -> Menu:
    """What Rivoli worked out is not posted back, so that it can change with the scenario."""
    (slug, name), *others = names.items()
    return ((slug if chosen else "", name), *others)
