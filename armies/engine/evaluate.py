"""The one verdict."""

from collections.abc import Iterator

from . import labels, words
from .checks import force as force_checks, slots, units
from .force import Force
from .resolve import ResolvedForce, ResolvedUnit, resolve_force
from .rulebook import Rulebook
from .translation import Message, gettext_lazy as _
from .transport import checks as transport_checks
from .verdict import Problem, Verdict
from .vocabulary import UNLISTED


def evaluate(rulebook: Rulebook, force: Force) -> Verdict:
    resolved = resolve_force(rulebook, force)
    points = resolved.points
    found = [*force_checks.check(resolved, points)]
    for platoon in resolved.platoons:
        found += slots.check(platoon)
        found += units.check(platoon)
        found += transport_checks.check(rulebook, platoon)
    waived = tuple([problem for problem in found if problem.code in force.waived])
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
        problems=tuple([problem for problem in found if problem.code not in force.waived]),
        waived=waived,
        hints=tuple(force_checks.hints(resolved)),
        house_rules=tuple(_house_rules(resolved, waived)),
        muster=resolved,
    )


def _house_rules(resolved: ResolvedForce, waived: tuple[Problem, ...]) -> Iterator[Message]:
    for unit in resolved.units.values():
        if unit.unit.price is not None:
            yield _own_price(unit)
    for code in resolved.force.waived:
        problems = [problem.message_lazy for problem in waived if problem.code == code]
        yield from (_("Waived: {problem}", problem=problem) for problem in problems)
        if not problems:
            yield _(
                "Waived: “{problem}”, which no longer arises.", problem=labels.problem_words(code)
            )


def _own_price(unit: ResolvedUnit) -> Message:
    if unit.unit.slug == UNLISTED:
        message = _("{unit} is not in the catalogue, and is priced at {price}.")
    elif unit.points == unit.catalogue_price:
        message = _("{unit} has its price fixed at {price}, the same as the catalogue's.")
    else:
        message = _("{unit} is priced at {price}, not the catalogue's {usual}.")
    price = words.POINTS.format(count=unit.points)
    return message.format(unit=unit.label, price=price, usual=unit.catalogue_price)
