"""The one verdict."""

from .checks import force as force_checks, slots, units
from .force import Force
from .house_rules import house_rules
from .resolve import ResolvedPlatoon, resolve_force
from .rulebook import Rulebook
from .transport import checks as transport_checks
from .verdict import Problem, Verdict


def evaluate(rulebook: Rulebook, force: Force) -> Verdict:
    resolved = resolve_force(rulebook, force)
    points = resolved.points
    found = [*force_checks.check(resolved, points)]
    for platoon in resolved.platoons:
        found += platoon_problems(rulebook, platoon)
    problems: list[Problem] = []
    waived: list[Problem] = []
    for problem in found:
        (waived if problem.is_waived_in(resolved) else problems).append(problem)
    order_dice = len(resolved.units)
    attrition = sum([unit.attrition for unit in resolved.units.values()])
    for given in resolved.terms.given:
        order_dice += given.order_dice
        attrition += given.attrition
    return Verdict(
        points=points,
        allowance=resolved.allowance,
        order_dice=order_dice,
        attrition=attrition,
        problems=tuple(problems),
        waived=tuple(waived),
        hints=tuple(force_checks.hints(resolved)),
        house_rules=house_rules(resolved, waived),
        muster=resolved,
    )


def platoon_problems(rulebook: Rulebook, platoon: ResolvedPlatoon) -> list[Problem]:
    """Waived or not."""
    return [
        *slots.check(platoon),
        *units.check(platoon),
        *transport_checks.check(rulebook, platoon),
    ]
