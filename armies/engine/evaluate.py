"""The one verdict."""

from collections.abc import Iterator

from . import words
from .checks import force as force_checks
from .checks import hints, slots, transport, units
from .force import Force
from .resolve import ResolvedForce, resolve_force
from .rulebook import Rulebook
from .verdict import Problem, Verdict
from .vocabulary import UNLISTED


def evaluate(rulebook: Rulebook, force: Force) -> Verdict:
    resolved = resolve_force(rulebook, force)
    found = list(_problems(resolved))
    waived = tuple(problem for problem in found if problem.code in force.waived)
    given = resolved.terms.given
    return Verdict(
        points=resolved.points,
        allowance=resolved.allowance,
        order_dice=len(resolved.units) + sum(figures.order_dice for figures in given),
        attrition=sum(unit.attrition for unit in resolved.units.values())
        + sum(figures.attrition for figures in given),
        problems=tuple(problem for problem in found if problem.code not in force.waived),
        waived=waived,
        hints=tuple(hints.check(resolved)),
        house_rules=tuple(_house_rules(resolved, waived)),
        muster=resolved,
    )


def _problems(resolved: ResolvedForce) -> Iterator[Problem]:
    yield from force_checks.check(resolved)
    for platoon in resolved.platoons:
        yield from slots.check(platoon)
        for unit in platoon.units:
            yield from units.check(resolved.rulebook, platoon, unit)
        yield from transport.check(resolved.rulebook, platoon)


def _house_rules(resolved: ResolvedForce, waived: tuple[Problem, ...]) -> Iterator[str]:
    for unit in resolved.units.values():
        if unit.unit.price is None:
            continue
        price = words.counted(unit.points, "point")
        if unit.unit.slug == UNLISTED:
            yield f"{unit.label} is not in the catalogue, and is priced at {price}."
        elif unit.points == unit.catalogue_price:
            yield f"{unit.label} has its price fixed at {price}, the same as the catalogue's."
        else:
            yield f"{unit.label} is priced at {price}, not the catalogue's {unit.catalogue_price}."
    for code in resolved.force.waived:
        overlooked = [problem.message for problem in waived if problem.code == code]
        for message in overlooked or [f"“{words.spaced(code)}”, which no longer arises."]:
            yield f"Waived: {message}"
