"""Whether two forces make a fair game."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from armies.engine import words
from armies.engine.force import Force
from armies.engine.resolve import resolve_force
from armies.engine.verdict import Verdict
from armies.engine.vocabulary import SIDES

CHECKS = {
    "attached": "Both sides have a force",
    "scenario": "Both are for this scenario",
    "sides": "They are on opposite sides",
    "points": "Both are built to the agreed points",
    "bonus": "Only an attacker has a bonus",
    "legal": "Both are legal",
}


@dataclass(frozen=True, slots=True)
class Check:
    code: str
    name: str
    faults: tuple[str, ...]


def check_pair(scenario: str, points: int, verdicts: Mapping[str, Verdict]) -> tuple[Check, ...]:
    faults = [
        fault for side in SIDES for fault in _faults(scenario, points, side, verdicts.get(side))
    ]
    return tuple(
        Check(code, name, tuple(message for about, message in faults if about == code))
        for code, name in CHECKS.items()
    )


def _faults(
    scenario: str, points: int, side: str, verdict: Verdict | None
) -> Iterator[tuple[str, str]]:
    theirs = f"The {side.title()} side's force"
    if verdict is None:
        yield "attached", f"The {side.title()} side has no force yet."
        return
    own, force = verdict.resolved, verdict.resolved.force
    due = resolve_force(own.rulebook, Force(side, points, scenario=scenario))
    if force.scenario != scenario:
        yield "scenario", f"{theirs} is for {own.terms.name}, not {due.terms.name}."
    if force.side != side:
        yield "sides", f"{theirs} is a {force.side.title()} one."
    if force.points != points:
        yield "points", f"{theirs} is built to {force.points:,} points, not {points:,}."
    if own.bonus > due.bonus:
        yield "bonus", f"{theirs} takes {own.bonus}% more, and that side isn't attacking here."
    if not verdict.legal:
        count, first = words.counted(len(verdict.problems), "problem"), verdict.problems[0]
        yield "legal", f"{theirs} has {count}. {first.message}"
