"""Rivoli's suggestions on the page: what it added, and which units another force would keep."""

from dataclasses import dataclass

from ..engine import labels
from ..engine.collection import name_of
from ..engine.generator.spending import MAX_UNSPENT
from ..engine.resolve import ResolvedUnit
from ..engine.starting.suggested import Suggestions
from ..engine.verdict import Verdict
from ..models import SavedForce
from ..services.completion import styles_of
from .regions import Region


@dataclass(frozen=True, slots=True)
class Marks:
    """By unit id, but `excluded` by slug. Until a force is completed, none is `shown`."""

    shown: bool
    replaceable: frozenset[str]
    suggested: frozenset[str]
    locked: frozenset[str]
    excluded: frozenset[str]

    def of(self, unit: ResolvedUnit) -> str:
        if unit.id in self.locked:
            return "locked"
        if any(rider.id in self.locked for rider in unit.riders):
            return "locked-ride"
        if unit.id in self.replaceable:
            return "excluded" if unit.unit.slug in self.excluded else "suggested"
        return "ride" if unit.id in self.suggested else ""


def marks_of(saved: SavedForce, suggestions: Suggestions, verdict: Verdict) -> Marks:
    replaceable, excluded = suggestions.replaceable(verdict.resolved.force), saved.excluded
    shown = bool(saved.style)
    return Marks(shown, replaceable, suggestions.units, suggestions.locked, frozenset(excluded))


def unit_controls(unit: ResolvedUnit, marks: Marks) -> Region:
    slug = unit.unit.slug
    return Region(
        "unit/suggestion",
        "suggestion",
        unit_id=unit.id,
        slug=slug,
        name=unit.unit_type.name,
        mark=marks.of(unit),
        is_excluded=slug in marks.excluded,
    )


def completion_regions(
    saved: SavedForce, suggestions: Suggestions, marks: Marks, verdict: Verdict
) -> list[Region]:
    """The row of tools, and under it the account of the last completion."""
    rulebook, styles = verdict.resolved.rulebook, styles_of(verdict.resolved.terms)
    style, report = saved.style if saved.style in styles else styles[0], suggestions.report
    has_suggestions = bool(marks.replaceable)
    tools = Region(
        "tools",
        force_id=saved.pk,
        style=style,
        style_word=labels.STYLE_WORDS[style],
        another=has_suggestions,
    )
    account = Region(
        "completion",
        style=style,
        has_suggestions=has_suggestions,
        # The completion itself may have found nothing to spend them on.
        can_spend=has_suggestions and verdict.points_left > max(report.points_left, MAX_UNSPENT),
        report=report,
        excluded=[(slug, name_of(rulebook, slug)) for slug in saved.excluded],
    )
    return [tools, account]
