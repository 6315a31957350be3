"""What a change of catalogue did to a force since its owner last saw it."""

from collections.abc import Iterator, Mapping
from typing import Any

from .verdict import Problem, Verdict


def snapshot(verdict: Verdict) -> dict[str, Any]:
    """Stored only to compare with. No total is ever read from it."""
    return {
        "points": verdict.points,
        "allowance": verdict.allowance,
        "emplacements": verdict.resolved.emplacement_points,
        "units": {id: unit.points for id, unit in verdict.resolved.units.items()},
        "problems": {_subject(problem): problem.message for problem in verdict.problems},
    }


def changes_since(seen: Mapping[str, Any] | None, verdict: Verdict) -> tuple[str, ...]:
    return tuple(_changes(seen, snapshot(verdict), verdict)) if seen else ()


def _changes(then: Mapping[str, Any], now: Mapping[str, Any], verdict: Verdict) -> Iterator[str]:
    if bool(then["problems"]) != bool(now["problems"]):
        yield "The force is now legal." if verdict.legal else "The force is no longer legal."
    for key, what in [("points", "It costs"), ("allowance", "Its allowance is")]:
        if then[key] != now[key]:
            yield f"{what} {now[key]:,} points, not {then[key]:,}."
    for id, unit in verdict.resolved.units.items():
        if (was := then["units"].get(id, unit.points)) != unit.points:
            yield f"{unit.label} costs {unit.points}, not {was}."
    if then["emplacements"] != now["emplacements"]:
        yield f"Its emplacements cost {now['emplacements']}, not {then['emplacements']}."
    for word, these, those in [("New", now, then), ("Gone", then, now)]:
        for subject, message in these["problems"].items():
            if subject not in those["problems"]:
                yield f"{word}: {message}"


def _subject(problem: Problem) -> str:
    """Not its message: a reworded problem is no change."""
    parts = (problem.code, problem.platoon, problem.slot, problem.about, *problem.units[:1])
    return " ".join(map(str, parts))
