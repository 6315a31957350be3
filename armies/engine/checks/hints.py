"""Advice that never makes a force illegal."""

from collections.abc import Iterator

from ..resolve import ResolvedForce
from ..translation import gettext_lazy as _
from ..verdict import Problem
from ..vocabulary import Hint, RuleKind
from .force import demands

EMPTY = _("{unit} is empty. That is legal, but its points may be better spent.")


def check(resolved: ResolvedForce) -> Iterator[Problem]:
    yield from demands(resolved, RuleKind.SUGGEST, Hint.SCENARIO_SUGGESTS)
    for unit in resolved.units.values():
        if unit.offer.takes_riders and not unit.riders:
            source = resolved.platoons[unit.platoon].rules.selector.source
            yield Problem.of_unit(Hint.EMPTY_TRANSPORT, unit, EMPTY.format(unit=unit.label), source)
