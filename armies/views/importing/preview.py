"""An import's report laid beside the force that it made."""

from dataclasses import dataclass
from itertools import pairwise

from ...engine import labels, words
from ...engine.resolve import ResolvedUnit
from ...engine.translation import Text, gettext as _, gettext_lazy
from ...engine.verdict import Verdict
from ...importers import Correction
from ...importers.draft import Skipped
from ...importers.report import LineReport, Match, Origin, PlatoonReport, Report, Suggestion
from .editor import LineEditor, Menu, build_editor
from .line_form import LineForm
from .state import PreviewState

MAX_SUGGESTIONS = 3
UNDO_LABELS = {
    "unit": gettext_lazy("Undo unit"),
    "copies": gettext_lazy("Undo count"),
    "quality": gettext_lazy("Undo quality"),
    "men": gettext_lazy("Undo men"),
    "options": gettext_lazy("Undo options"),
}


@dataclass(slots=True)
class PreviewLine:
    """A line that is not in the force has no `unit`."""

    report: LineReport | Skipped
    correction: Correction
    unit: ResolvedUnit | None = None
    details: tuple[str, ...] = ()
    points: int = 0
    to_check: bool = False
    suggestions: tuple[Suggestion, ...] = ()
    next_to_check: str = ""
    editor: LineEditor | None = None

    @property
    def id(self) -> str:
        return self.report.fingerprint

    @property
    def undos(self) -> list[tuple[str, Text]]:
        labels = UNDO_LABELS.items()
        return [each for each in labels if getattr(self.correction, each[0]) is not None]


@dataclass(frozen=True, slots=True)
class PreviewPlatoon:
    report: PlatoonReport
    label: str
    lines: list[PreviewLine]
    menu: Menu


@dataclass(frozen=True, slots=True)
class ImportPreview:
    report: Report
    verdict: Verdict
    platoons: tuple[PreviewPlatoon, ...]
    skipped: tuple[PreviewLine, ...]
    emplacements: tuple[str, ...]
    to_check: tuple[PreviewLine, ...]
    editor: LineEditor | None

    @property
    def our_points(self) -> int:
        """Whether or not the list's prices are kept."""
        ours = sum(line.points for line in self.report.lines)
        return ours + self.verdict.resolved.emplacement_points

    @property
    def has_other_prices(self) -> bool:
        return any(line.file_points is not None for line in self.report.lines)


def build_preview(
    report: Report, verdict: Verdict, state: PreviewState, refused: LineForm | None
) -> ImportPreview:
    resolved, rows = verdict.resolved, [list[PreviewLine]() for _platoon in report.platoons]
    for line in report.lines:
        if line.ids:
            rows[line.platoon].append(_line(line, verdict, state))
    skipped = [
        PreviewLine(line, state.corrections.get(line.fingerprint, Correction()))
        for line in report.skipped
    ]
    skipped = _put_in_place(skipped, rows, state)
    lines = [line for row in (*rows, skipped) for line in row]
    to_check = tuple(line for line in lines if line.to_check)
    for each, following in pairwise(to_check):
        each.next_to_check = following.id
    if opened := next((line for line in lines if line.id and line.id == state.editing), None):
        read = opened.report if isinstance(opened.report, LineReport) else None
        opened.editor = build_editor(resolved, read, refused)
    known, bought = resolved.rulebook.emplacements, resolved.force.emplacements
    return ImportPreview(
        report=report,
        verdict=verdict,
        platoons=tuple(
            PreviewPlatoon(each, resolved.platoons[each.key].label, row, _selector_menu(each))
            for each, row in zip(report.platoons, rows, strict=True)
        ),
        skipped=tuple(skipped),
        emplacements=tuple(f"{n}× {known[slug].name}" for slug, n in bought.items()),
        to_check=to_check,
        editor=opened.editor if opened else None,
    )


def _line(line: LineReport, verdict: Verdict, state: PreviewState) -> PreviewLine:
    units = [verdict.resolved.units[id] for id in line.ids]
    is_guess = line.to_check and line.match in (Match.ASSUMED, Match.UNLISTED)
    return PreviewLine(
        report=line,
        correction=state.corrections.get(line.fingerprint, Correction()),
        unit=units[0],
        details=_details(units[0], verdict),
        points=sum(unit.points for unit in units),
        to_check=line.to_check,
        suggestions=line.nearest[:MAX_SUGGESTIONS] if is_guess else (),
    )


def _put_in_place(
    skipped: list[PreviewLine], rows: list[list[PreviewLine]], state: PreviewState
) -> list[PreviewLine]:
    """A line that the player leaves out stays where it was, with its undo. Gives the others."""
    left_out = {line.id: line for line in skipped if line.correction.left_out}
    places = {line.id: row for row in rows for line in row}
    for index, platoon in enumerate(state.platoons if left_out and rows else ()):
        row = next((places[id] for id in platoon if id in places), rows[min(index, len(rows) - 1)])
        before = None
        for id in platoon:
            if id in places:
                row, before = places[id], id
            elif id in left_out:
                ids = [None, *(line.id for line in row)]
                row.insert(ids.index(before), left_out[id])
                places[id], before = row, id
    return [line for line in skipped if line.id not in places]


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


def _selector_menu(platoon: PlatoonReport) -> Menu:
    """What Rivoli worked out is not posted back, so that it can change with the scenario."""
    chosen = platoon.selector if platoon.origin == Origin.CHOSEN else ""
    return ((chosen, platoon.name), *((other.slug, other.name) for other in platoon.others))
