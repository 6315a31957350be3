"""The one verdict."""

from collections.abc import Iterator

from . import words
from .checks import force as force_checks
from .checks import hints, slots, transport, units
from .force import Force
from .muster import Muster, muster
from .rulebook import Rulebook
from .verdict import Problem, Verdict
from .vocabulary import UNLISTED


def evaluate(rulebook: Rulebook, force: Force) -> Verdict:
    mustered = muster(rulebook, force)
    found = list(_problems(mustered))
    waived = tuple(problem for problem in found if problem.code in force.waived)
    given = mustered.terms.given
    return Verdict(
        points=mustered.points,
        allowance=mustered.allowance,
        order_dice=len(mustered.units) + sum(figures.order_dice for figures in given),
        attrition=sum(unit.attrition for unit in mustered.units.values())
        + sum(figures.attrition for figures in given),
        problems=tuple(problem for problem in found if problem.code not in force.waived),
        waived=waived,
        hints=tuple(hints.check(mustered)),
        house_rules=tuple(_house_rules(mustered, waived)),
        muster=mustered,
    )


def _problems(mustered: Muster) -> Iterator[Problem]:
    yield from force_checks.check(mustered)
    for platoon in mustered.platoons:
        yield from slots.check(platoon)
        for unit in platoon.units:
            yield from units.check(mustered.rulebook, platoon, unit)
        yield from transport.check(mustered.rulebook, platoon)


def _house_rules(mustered: Muster, waived: tuple[Problem, ...]) -> Iterator[str]:
    for unit in mustered.units.values():
        if unit.unit.price is None:
            continue
        price = words.counted(unit.points, "point")
        if unit.unit.slug == UNLISTED:
            yield f"{unit.label} is not in the catalogue, and is priced at {price}."
        elif unit.points == unit.catalogue_price:
            yield f"{unit.label} has its price fixed at {price}, the same as the catalogue's."
        else:
            yield f"{unit.label} is priced at {price}, not the catalogue's {unit.catalogue_price}."
    for code in mustered.force.waived:
        overlooked = [problem.message for problem in waived if problem.code == code]
        for message in overlooked or [f"“{words.spaced(code)}”, which no longer arises."]:
            yield f"Waived: {message}"
