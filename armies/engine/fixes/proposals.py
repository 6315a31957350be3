"""Which remedies to try for each kind of problem."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice

from ..edits import Edited, EditError
from ..vocabulary import Code
from . import choices, merging, seating, shape, trimming
from .case import Case

Remedy = Callable[[Case], Iterator[Edited]]

TRIED = 3
# In ranks: what keeps most of the player's choices comes first, whatever it costs.
REMEDIES: dict[str, list[list[Remedy]]] = {
    Code.OVER_POINTS: [[trimming.trim], [trimming.drop_one], [trimming.agree_more]],
    Code.PLATOON_NOT_ALLOWED: [[shape.change_selector], [merging.merge], [shape.remove_platoon]],
    Code.PLATOON_COUNT: [[shape.add_platoons, shape.remove_spare_platoons]],
    Code.UNIT_NOT_ALLOWED: [[shape.move, shape.exchange], [shape.remove]],
    Code.SUPPORT_NOT_ALLOWED: [[shape.exchange], [shape.remove]],
    Code.SLOT_MIN: [[shape.add], [shape.convert]],
    Code.SLOT_MAX: [[shape.move], [shape.remove_excess]],
    Code.SCENARIO_REQUIRES: [[shape.add, choices.dig_in], [shape.convert]],
    Code.QUALITY_NOT_ALLOWED: [[choices.requalify, shape.exchange], [shape.remove]],
    Code.MEN_OUT_OF_RANGE: [[choices.resize]],
    Code.OPTION_NOT_ALLOWED: [[choices.drop_strays]],
    Code.OPTION_LIMIT: [[choices.add_hands, choices.drop_excess, choices.drop_shared]],
    Code.TOO_MANY_TRANSPORTS: [[seating.remove_spares]],
    Code.TOO_MANY_TOWS: [[seating.remove_spares]],
    Code.CANNOT_CARRY: [[seating.reseat, seating.change_vehicle], [seating.dismount_wrong]],
    Code.OVER_CAPACITY: [
        [seating.reseat, seating.change_vehicle],
        [seating.dismount_wrong, seating.shrink],
    ],
    Code.MUST_BE_MOUNTED: [
        [seating.mount_everyone],
        [seating.mount_one, seating.change_vehicle, seating.motorise],
    ],
    Code.TOO_MANY_MOUNTED: [[seating.dismount_excess]],
    Code.EMPLACEMENT_NOT_ALLOWED: [[choices.fill_in]],
    Code.EMPLACEMENT_LIMIT: [[choices.fill_in]],
}
# These propose the same whichever problem of their kind they are asked about.
SHARED = frozenset({seating.mount_everyone})


def propose(case: Case, remedy: Remedy) -> Iterator[Edited]:
    """Each summary is the fix's label."""
    with suppress(EditError):
        yield from islice(remedy(case), TRIED)


def follow_up(case: Case) -> Edited | None:
    remedies = (remedy for rank in REMEDIES[case.problem.code] for remedy in rank)
    return next((edited for remedy in remedies for edited in propose(case, remedy)), None)
