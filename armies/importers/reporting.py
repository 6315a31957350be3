"""The report's lines. Every price in them is the verdict's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..engine.catalogue import Entry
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
    muster, settled, draft = verdict.muster, line.settled, line.draft
    first = muster.units[line.units[0].id]
    rides = [muster.units[unit.id].points for unit in line.added.units] if line.added else []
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
        name=first.entry.name if first.listed else first.unit.name,
        match=settled.match,
        points=first.points * len(line.units),
        file_points=file_points,
        remarks=tuple(dict.fromkeys((*settled.remarks, *draft.remarks, *line.remarks))),
        nearest=tuple(_suggestion(muster.rulebook, entry) for entry in _nearest(verdict, line)),
    )


def _nearest(verdict: Verdict, line: Placed) -> list[Entry]:
    settled, names = line.settled, names_in(verdict.muster.rulebook)
    side, slug = verdict.muster.force.side, settled.unit.slug
    rivals = [entry for entry in settled.line.found.entries if side in names.sides(entry)]
    if settled.match is Match.EXACT and rivals:
        return []
    rules = verdict.muster.platoons[line.platoon].rules
    rivals.sort(key=lambda entry: rules.offer(entry).slot is None)
    if slug == UNLISTED or len(rivals) < 2:
        rivals += nearest(verdict.muster.rulebook, line.draft.name or line.draft.custom_name, side)
    others = {entry.slug: entry for entry in rivals if entry.slug != slug}
    return list(others.values())[:MOST_SUGGESTIONS]


def _suggestion(rulebook: Rulebook, entry: Entry) -> Suggestion:
    shared = len(names_in(rulebook).spelt(entry.name).entries) > 1 and entry.army in notation.ARMIES
    army = f" ({notation.ARMIES[entry.army]})" if shared else ""
    return Suggestion(entry.slug, entry.name + army)


def platoon_report(verdict: Verdict, index: int, group: Group, chosen: bool) -> PlatoonReport:
    muster = verdict.muster
    selectors, platoon = muster.rulebook.selectors, muster.platoons[index]
    selector = selectors[group.selector]
    origin = Origin.CHOSEN if chosen else Origin.NAMED if group.named else Origin.INFERRED
    remarks = [*group.head.remarks, *filter(None, [group.split])]
    if origin is Origin.INFERRED and not group.split:
        remarks.append(f"The {selector.noun} is the selector that fits its units best.")
    points = sum(unit.points for unit in platoon.units)
    if group.head.file_price not in (None, points):
        remarks.append(f"The file prices it at {group.head.file_price}, and Rivoli at {points}.")
    others = (selectors[slug] for slug in muster.terms.platoons if slug != selector.slug)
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
