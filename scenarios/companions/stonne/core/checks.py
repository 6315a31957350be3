"""The verdict on a purchase."""

from collections.abc import Iterator, Sequence

from armies.engine import words
from armies.engine.verdict import Problem

from . import rules
from .force import CREWED, Fielded, Force

CODES = ("over-points", "parent", "entry-area", "vehicle-start", "b1-bis", "fanaticism", "unlisted")


def check(force: Force, fanatic_dates: Sequence[str]) -> tuple[Problem, ...]:
    problems = [*_whole_force(force)]
    if force.purchase.fanatic and (refusal := no_more_fanaticism(fanatic_dates)):
        problems.append(Problem("fanaticism", refusal, rules.cite("38")))
    for fielded in force.units:
        for code, rule, fault in _one_unit(force, fielded):
            message = f"{fielded.unit.name}: {fault}"
            problems.append(Problem(code, message, rules.cite(rule), units=(fielded.unit.id,)))
    return tuple(problems)


def no_more_fanaticism(dates: Sequence[str]) -> str:
    """Why the French can't be fanatic again, if they can't."""
    if len(dates) < rules.FANATIC_FIREFIGHTS:
        return ""
    return f"The French may be fanatic in only two firefights, and were on {words.listed(dates)}."


def _whole_force(force: Force) -> Iterator[Problem]:
    if force.left < 0:
        message = f"This costs {force.spent} CP, which is {-force.left} over {force.allowance.cp}."
        yield Problem("over-points", message, rules.cite("33.1"), excess=-force.left)
    if force.b1_bis > (limit := rules.b1_bis_limit(force.date)):
        message = f"{force.b1_bis} B1-bis would be on the map, and {force.date} allows {limit}."
        tanks = tuple(fielded.unit.id for fielded in force.units if fielded.b1_bis_used)
        yield Problem("b1-bis", message, rules.cite("45"), units=tanks, excess=force.b1_bis - limit)
    for line in force.strays:
        message = f"The group ‘{words.spaced(line.group)}’ is no longer on the chart."
        yield Problem("unlisted", message, rules.cite("33.1"), units=(line.unit,))


def _one_unit(force: Force, fielded: Fielded) -> Iterator[tuple[str, str, str]]:
    group, area = fielded.unit.group, fielded.line.area
    retained_vehicles = fielded.retained and group.kind == rules.VEHICLES
    if not fielded.retained and group.parent not in force.allowance.parents:
        yield "parent", "34", f"nothing can be bought from {group.parent} on {force.date}."
    if fielded.line.start != CREWED and not retained_vehicles:
        yield "vehicle-start", "42", "only a retained vehicle may start abandoned or stripped."
    if area not in rules.ALL_AREAS:
        return
    if group.parent in force.allowance.withdraws:
        yield "entry-area", "37", f"{group.parent} is withdrawing, so it can't use an entry area."
    elif retained_vehicles and force.side == rules.FRENCH:
        yield "entry-area", "37", "retained French AFVs can't use an entry area."
    elif area not in rules.eligible_areas(force.side, group.kind):
        if area == rules.SHARED_AREA:
            yield "entry-area", "37.1", 'area D is closed to German vehicles and 5/8" guns.'
        else:
            yield "entry-area", "37", f"area {area} is {rules.enemy(force.side).title()}."
