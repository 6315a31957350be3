"""What the players agreed in place of the rules, as every view lists it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from . import labels, words
from .resolve import ResolvedForce, ResolvedUnit
from .translation import Message, gettext_lazy as _
from .verdict import Problem
from .vocabulary import UNLISTED


@dataclass(frozen=True, slots=True)
class Waiver:
    """A code that is waived for one unit, or else for the whole force, and what that hides."""

    code: str
    unit: ResolvedUnit | None
    problems: tuple[Problem, ...]

    @property
    def sentences(self) -> tuple[Message, ...]:
        if self.problems:
            return tuple(_("Waived: {problem}", problem=p.message_lazy) for p in self.problems)
        rule = labels.rule_words(self.code)
        if self.unit:
            unused = _("Waived for {unit}, though not needed now: {rule}.")
            return (unused.format(unit=self.unit.label, rule=rule),)
        return (_("Waived, though not needed now: {rule}.", rule=rule),)


def waivers(resolved: ResolvedForce, waived: Sequence[Problem]) -> Iterator[Waiver]:
    """A problem that is waived both ways is listed once, under its unit."""
    found: dict[tuple[str | None, str], list[Problem]] = {}
    for problem in waived:
        own = problem.unit and problem.code in resolved.units[problem.unit].unit.waived
        found.setdefault((problem.unit if own else None, problem.code), []).append(problem)
    for unit in resolved.units.values():
        for code in unit.unit.waived:
            yield Waiver(code, unit, tuple(found.get((unit.id, code), ())))
    for code in resolved.force.waived:
        yield Waiver(code, None, tuple(found.get((None, code), ())))


def own_figures(resolved: ResolvedForce) -> Iterator[Message]:
    """The prices and attrition values that the player set."""
    for unit in resolved.units.values():
        if unit.unit.price is not None:
            yield _own_price(unit)
        if unit.unit.attrition is not None:
            message = _("{unit} has its attrition value set at {value:,}.")
            yield message.format(unit=unit.label, value=unit.attrition)


def house_rules(resolved: ResolvedForce, waived: Sequence[Problem]) -> tuple[Message, ...]:
    waiving = [sentence for waiver in waivers(resolved, waived) for sentence in waiver.sentences]
    return (*own_figures(resolved), *waiving)


def _own_price(unit: ResolvedUnit) -> Message:
    if unit.unit.slug == UNLISTED:
        message = _("{unit} is not in the catalogue, and is priced at {price}.")
    elif unit.points == unit.catalogue_price:
        message = _("{unit} has its price fixed at {price}, the same as the catalogue's.")
    else:
        message = _("{unit} is priced at {price}, not the catalogue's {usual}.")
    price = words.POINTS.format(count=unit.points)
    return message.format(unit=unit.label, price=price, usual=unit.catalogue_price)
