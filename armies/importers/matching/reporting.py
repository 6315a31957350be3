"""The report's lines. Every price in them is the verdict's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...engine.catalogue import UnitType
from ...engine.translation import gettext as _, ngettext
from ...engine.verdict import Verdict
from ...engine.vocabulary import UNLISTED
from ...roster import build_roster, notation
from ..draft import Skipped
from ..limits import MAX_SKIPPED, shortened
from ..names.units import UnitNames, unit_names
from ..report import LineReport, Match, Origin, PlatoonReport, Suggestion
from .platoons import PlatoonPlan
from .rides import PlacedLine

MAX_SUGGESTIONS = 5


def line_report(verdict: Verdict, line: PlacedLine, total_agrees: bool) -> LineReport:
    resolved, matched, draft = verdict.resolved, line.matched, line.draft
    names = unit_names(resolved.rulebook)
    first = resolved.units[line.units[0].id]
    file_points = None if line.list_price == line.points else line.list_price
    faults = (*matched.faults, *line.faults)
    is_guess = matched.match is Match.UNLISTED and draft.house_price is None
    is_borne_out = bool(line.list_prices) or total_agrees
    return LineReport(
        key=matched.line.key,
        line=draft.line,
        source=draft.source,
        platoon=line.platoon,
        ids=tuple(unit.id for unit in line.units),
        unit=first.unit.slug,
        name=first.unit_type.name if first.listed else first.unit.name,
        match=matched.match,
        points=first.points * len(line.units),
        file_points=file_points,
        remarks=tuple(
            dict.fromkeys(map(str, (*faults, *matched.notes, *matched.assumed, *line.notes)))
        ),
        nearest=tuple(_suggestion(names, each) for each in _nearest(names, verdict, line)),
        to_check=bool(
            file_points is not None or faults or is_guess or (matched.assumed and not is_borne_out)
        ),
        fingerprint=draft.fingerprint,
    )


def _nearest(names: UnitNames, verdict: Verdict, line: PlacedLine) -> list[UnitType]:
    side, slug = verdict.resolved.force.side, line.matched.unit.slug
    others = names.of_side(side, line.matched.line.found.unit_types)
    if line.matched.match is Match.EXACT and others:
        return []
    rules = verdict.resolved.platoons[line.platoon].rules
    others.sort(key=lambda unit_type: rules.offer(unit_type).slot is None)
    if slug == UNLISTED or len(others) < 2:
        others += names.of_side(side, names.nearest(line.draft.name or line.draft.custom_name))
    distinct = {each.slug: each for each in others if each.slug != slug}
    return list(distinct.values())[:MAX_SUGGESTIONS]


def _suggestion(names: UnitNames, unit_type: UnitType) -> Suggestion:
    army = names.armies.get(unit_type.army)
    shared = army and len(names.by_name(unit_type.name).unit_types) > 1
    return Suggestion(unit_type.slug, f"{unit_type.name} ({army})" if shared else unit_type.name)


def platoon_report(verdict: Verdict, index: int, plan: PlatoonPlan, chosen: bool) -> PlatoonReport:
    resolved = verdict.resolved
    selectors, platoon = resolved.rulebook.selectors, resolved.platoons[index]
    selector = selectors[plan.selector]
    origin = Origin.CHOSEN if chosen else Origin.NAMED if plan.named else Origin.INFERRED
    remarks = [*plan.head.remarks]
    if plan.remark or origin is Origin.INFERRED:
        inferred = _("The {name} is the selector that fits its units best.", name=selector.noun)
        remarks.append(plan.remark or inferred)
    points = sum(unit.points for unit in platoon.units)
    if plan.head.file_price not in (None, points):
        prices = {"theirs": plan.head.file_price, "ours": points}
        remarks.append(_("The file prices it at {theirs}, and Rivoli at {ours}.", **prices))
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
    now += notation.findings(build_roster(verdict, with_units=False))
    true = {f"{label}: {text}" for label, text in now}
    reason = _("Rivoli works this out from the force, and it no longer holds.")
    untrue = [finding for finding in findings if finding.source not in true]
    yield from (shortened(replace(finding, reason=reason)) for finding in untrue[:MAX_SKIPPED])
    if more := untrue[MAX_SKIPPED:]:
        source = ngettext(
            "{count:,} more line like those", "{count:,} more lines like those", len(more)
        )
        yield Skipped(more[0].line, source, reason)
