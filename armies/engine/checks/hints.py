"""Advice that never makes a force illegal."""

from collections.abc import Iterator

from ..resolve import ResolvedForce
from ..verdict import Problem
from ..vocabulary import Hint, RuleKind
from .force import demands


def check(resolved: ResolvedForce) -> Iterator[Problem]:
    yield from demands(resolved, RuleKind.SUGGEST, Hint.SCENARIO_SUGGESTS)
    for unit in resolved.units.values():
        if not unit.riders and (unit.offer.carries or unit.offer.tows):
            yield Problem(
                Hint.EMPTY_TRANSPORT,
                f"{unit.label} is empty. That is legal, but its points may be better spent.",
                resolved.platoons[unit.platoon].rules.selector.source,
                unit.platoon,
                (unit.id,),
            )
