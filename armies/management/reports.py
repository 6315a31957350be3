"""A verdict and an import's report, as lines of text."""

from collections.abc import Iterator

from ..engine import words
from ..engine.fixes import Fix, fixes_for
from ..engine.translation import gettext as _, ngettext
from ..engine.verdict import Problem, Verdict
from ..importers import Report
from ..importers.report import LineReport


def verdict_lines(label: str, verdict: Verdict) -> Iterator[str]:
    resolved = verdict.resolved
    yield words.labelled(label, verdict.stamp.upper())
    title = _("{scenario}, {side} side", scenario=resolved.terms.name, side=resolved.side.name)
    yield f"  {resolved.force.name} ({title})" if resolved.force.name else f"  {title}"
    yield "  " + ngettext(
        "{points:,} of {allowance:,} points, {count:,} order die, attrition {attrition}",
        "{points:,} of {allowance:,} points, {count:,} order dice, attrition {attrition}",
        verdict.order_dice,
        points=verdict.points,
        allowance=verdict.allowance,
        attrition=verdict.attrition,
    )
    if verdict.problems:
        yield "  " + _("Problems:")
        fixes = fixes_for(verdict)
        for problem in verdict.problems:
            yield from _problem_lines(problem, fixes[problem.key])
    cited = {slug for problem in (*verdict.problems, *verdict.waived) for slug in problem.rulings}
    rulings = [ruling for ruling in resolved.rulebook.rulings.values() if ruling.slug in cited]
    for heading, lines in [
        (_("House rules:"), verdict.house_rules),
        (_("Hints:"), [hint.message for hint in verdict.hints]),
        (_("Rulings:"), [words.labelled(r.slug, f"{r.decision} {r.reason}") for r in rulings]),
    ]:
        if lines:
            yield f"  {heading}"
            yield from (f"    - {line}" for line in lines)
    yield ""


def _problem_lines(problem: Problem, fixes: tuple[Fix, ...]) -> Iterator[str]:
    yield f"    - {problem.message} [{words.with_semicolons((problem.source, *problem.rulings))}]"
    for fix in fixes[:1]:
        label = f"{fix.label}, {words.signed(fix.cost)}" if fix.cost else fix.label
        yield "      " + (
            _("Fix: {fix} (leaves it {over:,} over its points)", fix=label, over=fix.over)
            if fix.over
            else _("Fix: {fix}", fix=label)
        )
        yield from (f"        {note}" for note in fix.notes)


def import_lines(label: str, report: Report, verdict: Verdict) -> Iterator[str]:
    yield words.labelled(label, report.format)
    yield from (f"  {remark}" for remark in report.remarks)
    for platoon in report.platoons:
        selector = verdict.resolved.platoons[platoon.key].rules.selector
        yield f"  {selector.name} ({platoon.origin})"
        yield from (f"    - {remark}" for remark in platoon.remarks)
        for line in report.lines:
            if line.platoon == platoon.key:
                yield from _unit_lines(line, verdict)
    if report.skipped:
        yield "  " + _("Left out:")
        yield from (
            "    " + words.labelled(_numbered(s.line, s.source), s.reason) for s in report.skipped
        )
    if report.file_points is not None:
        totals = {"theirs": report.file_points, "ours": verdict.points}
        total = _("The file's own total is {theirs:,}, and Rivoli's is {ours:,}", **totals)
        yield "  " + _marked(total)
    yield ""
    yield from verdict_lines(label, verdict)


def _unit_lines(line: LineReport, verdict: Verdict) -> Iterator[str]:
    count = f"{len(line.ids)}x " if len(line.ids) > 1 else ""
    unit = line.name if line.unit in verdict.resolved.rulebook.unit_types else _("an unlisted unit")
    price = ngettext("{count:,} point", "{count:,} points", line.points)
    if line.file_points is not None:
        price = _("{price} (the file says {points:,})", price=price, points=line.file_points)
    became = f"{_numbered(line.line, line.source)} -> {count}{unit}, {price}"
    yield "    " + (_marked(became) if line.to_check else became)
    yield from (f"      - {remark}" for remark in line.remarks)
    if line.nearest:
        yield "      - " + _("Nearest: {slugs}", slugs=tuple(near.slug for near in line.nearest))


def _marked(text: str) -> str:
    return _("{text} [to check]", text=text)


def _numbered(line: int | None, source: str) -> str:
    return source if line is None else _("line {line}: {text}", line=line, text=source)
