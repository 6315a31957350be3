"""The report's lines. Every price in them is the verdict's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..engine.catalogue import UnitType
from ..engine.rulebook import Rulebook
from ..engine.verdict import Verdict
from ..engine.vocabulary import UNLISTED
from ..roster import build_roster, notation
from .draft import Skipped
from .drafting import MOST_SKIPPED
from .fitting import Group
from .matching import price_agrees
from .names import names_in
from .nearness import nearest
from .report import LineReport, Match, Origin, PlatoonReport, Suggestion
from .seating import Placed
from .tidying import shown

MOST_SUGGESTIONS = 5


def line_report(verdict: Verdict, line: Placed) -> LineReport:
    resolved, settled, draft = verdict.resolved, line.settled, line.draft
    first = resolved.units[line.units[0].id]
    rides = [resolved.units[unit.id].points for unit in line.added.units] if line.added else []
    file_points = None
    if not price_agrees(draft, first.points, sum(rides), *rides[:1]):
        file_points = (draft.file_price or 0) * (1 if draft.price_for_all else len(line.units))
    return LineReport(
        key=settled.line.key,
        line=draft.line,
        source=draft.source,
        platoon=line.platoon,
        ids=tuple(unit.id for unit in line.units),
        unit=first.unit.slug,
        name=first.unit_type.name if first.listed else first.unit.name,
        match=settled.match,
        points=first.points * len(line.units),
        file_points=file_points,
        remarks=tuple(dict.fromkeys((*settled.remarks, *draft.remarks, *line.remarks))),
        nearest=tuple(
            _suggestion(resolved.rulebook, unit_type) for unit_type in _nearest(verdict, line)
        ),
    )


def _nearest(verdict: Verdict, line: Placed) -> list[UnitType]:
    settled, names = line.settled, names_in(verdict.resolved.rulebook)
    side, slug = verdict.resolved.force.side, settled.unit.slug
    rivals = [
        unit_type for unit_type in settled.line.found.unit_types if side in names.sides(unit_type)
    ]
    if settled.match is Match.EXACT and rivals:
        return []
    rules = verdict.resolved.platoons[line.platoon].rules
    rivals.sort(key=lambda unit_type: rules.offer(unit_type).slot is None)
    if slug == UNLISTED or len(rivals) < 2:
        rivals += nearest(
            verdict.resolved.rulebook, line.draft.name or line.draft.custom_name, side
        )
    others = {unit_type.slug: unit_type for unit_type in rivals if unit_type.slug != slug}
    return list(others.values())[:MOST_SUGGESTIONS]


def _suggestion(rulebook: Rulebook, unit_type: UnitType) -> Suggestion:
    shared = (
        len(names_in(rulebook).spelt(unit_type.name).unit_types) > 1
        and unit_type.army in notation.ARMIES
    )
    army = f" ({notation.ARMIES[unit_type.army]})" if shared else ""
    return Suggestion(unit_type.slug, unit_type.name + army)


def platoon_report(verdict: Verdict, index: int, group: Group, chosen: bool) -> PlatoonReport:
    resolved = verdict.resolved
    selectors, platoon = resolved.rulebook.selectors, resolved.platoons[index]
    selector = selectors[group.selector]
    origin = Origin.CHOSEN if chosen else Origin.NAMED if group.named else Origin.INFERRED
    remarks = [*group.head.remarks, *filter(None, [group.split])]
    if origin is Origin.INFERRED and not group.split:
        remarks.append(f"The {selector.noun} is the selector that fits its units best.")
    points = sum(unit.points for unit in platoon.units)
    if group.head.file_price not in (None, points):
        remarks.append(f"The file prices it at {group.head.file_price}, and Rivoli at {points}.")
    others = (selectors[slug] for slug in resolved.terms.platoons if slug != selector.slug)
    return PlatoonReport(
        key=index,
        selector=selector.slug,
        name=selector.name,
        origin=origin,
        remarks=tuple(remarks),
        others=tuple(Suggestion(other.slug, other.name) for other in others),
    )


def outdated(verdict: Verdict, findings: Sequence[Skipped]) -> Iterator[Skipped]:
    """An export's verdict and problems choose nothing, so an edit to them can only be reported."""
    if not findings:
        return
    now = [(notation.Label.VERDICT, notation.standing(verdict))]
    now += notation.findings(build_roster(verdict))
    true = {f"{label}: {text}" for label, text in now}
    reason = "Rivoli works this out from the force, and it no longer holds."
    untrue = [finding for finding in findings if finding.source not in true]
    yield from (shown(replace(finding, reason=reason)) for finding in untrue[:MOST_SKIPPED])
    if more := untrue[MOST_SKIPPED:]:
        yield Skipped(more[0].line, f"{len(more):,} more lines like those", reason)
