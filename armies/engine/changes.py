"""What a change of catalogue did to a force since its owner last saw it."""

from collections.abc import Iterator, Mapping
from typing import Any

from .translation import from_json, gettext as _, to_json
from .verdict import Problem, Verdict
from .words import POINTS


def snapshot(verdict: Verdict) -> dict[str, Any]:
    """Stored only to compare with. No total is ever read from it."""
    return {
        "points": verdict.points,
        "allowance": verdict.allowance,
        "emplacements": verdict.resolved.emplacement_points,
        "units": {id: unit.points for id, unit in verdict.resolved.units.items()},
        "problems": {_subject(p): to_json(p.message_lazy) for p in verdict.problems},
    }


def changes_since(seen: Mapping[str, Any] | None, verdict: Verdict) -> tuple[str, ...]:
    return tuple(_changes(seen, verdict)) if seen else ()


def _changes(seen: Mapping[str, Any], verdict: Verdict) -> Iterator[str]:
    if bool(seen["problems"]) == verdict.legal:
        yield _("The force is now legal.") if verdict.legal else _("The force is no longer legal.")
    if (old := seen["points"]) != (new := verdict.points):
        yield _("It costs {points}, not {old:,}.", points=POINTS.format(count=new), old=old)
    if (old := seen["allowance"]) != (new := verdict.allowance):
        yield _("Its allowance is {points}, not {old:,}.", points=POINTS.format(count=new), old=old)
    for id, unit in verdict.resolved.units.items():
        if (old := seen["units"].get(id, unit.points)) != unit.points:
            yield _("{unit} costs {new}, not {old}.", unit=unit.label, new=unit.points, old=old)
    if (old := seen["emplacements"]) != (new := verdict.resolved.emplacement_points):
        yield _("Its emplacements cost {new}, not {old}.", new=new, old=old)
    problems = {_subject(problem): problem for problem in verdict.problems}
    for subject, problem in problems.items():
        if subject not in seen["problems"]:
            yield _("New: {problem}", problem=problem.message)
    for subject, stored in seen["problems"].items():
        if subject not in problems:
            yield _("Gone: {problem}", problem=from_json(stored))


def _subject(problem: Problem) -> str:
    """Not its message: a reworded problem is no change."""
    parts = (problem.code, problem.platoon, problem.slot, problem.about, *problem.units[:1])
    return " ".join(map(str, parts))
