"""Which remedies to try for each kind of problem."""

from collections.abc import Callable, Iterator, Sequence

from ..edits import Edited, EditError
from ..verdict import Problem, Verdict
from ..vocabulary import Code
from . import choices, seating, shape, trimming
from .case import Case

Remedy = Callable[[Case], Iterator[Edited]]

REMEDIES: dict[str, tuple[Remedy, ...]] = {
    Code.OVER_POINTS: (trimming.trim, trimming.drop_one, trimming.agree_more),
    Code.PLATOON_NOT_ALLOWED: (shape.change_selector, shape.remove_platoon),
    Code.PLATOON_COUNT: (shape.add_platoons, shape.remove_spare_platoon),
    Code.UNIT_NOT_ALLOWED: (shape.move, shape.exchange, shape.remove),
    Code.SUPPORT_NOT_ALLOWED: (shape.exchange, shape.remove),
    Code.SLOT_MIN: (shape.add, shape.convert),
    Code.SLOT_MAX: (shape.move, shape.remove_excess),
    Code.SCENARIO_REQUIRES: (shape.add, shape.convert, choices.dig_in),
    Code.QUALITY_NOT_ALLOWED: (choices.requalify, shape.exchange, shape.remove),
    Code.MEN_OUT_OF_RANGE: (choices.resize,),
    Code.OPTION_NOT_ALLOWED: (choices.drop_strays,),
    Code.OPTION_LIMIT: (choices.add_hands, choices.drop_excess, choices.drop_shared),
    Code.TOO_MANY_TRANSPORTS: (seating.remove_spares,),
    Code.TOO_MANY_TOWS: (seating.remove_spares,),
    Code.CANNOT_CARRY: (seating.reseat, seating.dismount_wrong),
    Code.OVER_CAPACITY: (seating.reseat, seating.larger, seating.dismount_wrong, seating.shrink),
    Code.MUST_BE_MOUNTED: (seating.mount_everyone, seating.mount_one),
    Code.TOO_MANY_MOUNTED: (seating.dismount_excess,),
    Code.EMPLACEMENT_NOT_ALLOWED: (choices.fill_in,),
    Code.EMPLACEMENT_LIMIT: (choices.fill_in,),
}


def propose(verdict: Verdict, problem: Problem, caused: Sequence[Problem] = ()) -> Iterator[Edited]:
    """Each summary is the fix's label. With `caused`, only those problems are looked after."""
    case = Case(verdict, problem, tuple(caused or verdict.problems), bool(caused))
    for remedy in REMEDIES[problem.code]:
        try:
            yield from remedy(case)
        except EditError:
            continue
