"""Which remedies to try for each kind of problem."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice

from ..edits import Edited, EditError
from ..verdict import Problem
from ..vocabulary import Code
from . import composition, loadouts, merging, rides, trimming
from .case import Case

Remedy = Callable[[Case], Iterator[Edited]]

MAX_PROPOSALS = 3
# In ranks: what keeps most of the player's choices comes first, whatever it costs.
REMEDIES: dict[str, list[list[Remedy]]] = {
    Code.OVER_POINTS: [[trimming.trim], [trimming.drop_one], [trimming.raise_points]],
    Code.PLATOON_NOT_ALLOWED: [
        [composition.change_selector],
        [merging.merge],
        [composition.remove_platoon],
    ],
    Code.PLATOON_COUNT: [[composition.add_platoons, composition.remove_spare_platoons]],
    Code.UNIT_NOT_ALLOWED: [
        [composition.move, composition.exchange, loadouts.copy_earner, composition.add_earners],
        [composition.remove],
    ],
    Code.SUPPORT_NOT_ALLOWED: [[composition.exchange], [composition.remove]],
    Code.SLOT_MIN: [[composition.add, loadouts.give_required], [composition.convert]],
    Code.SLOT_MAX: [[composition.move], [composition.remove_excess]],
    Code.SCENARIO_REQUIRES: [[composition.add, loadouts.add_emplacements], [composition.convert]],
    Code.QUALITY_NOT_ALLOWED: [
        [loadouts.change_quality, composition.exchange],
        [composition.remove],
    ],
    Code.MEN_OUT_OF_RANGE: [[loadouts.resize]],
    Code.OPTION_NOT_ALLOWED: [[loadouts.drop_not_on_offer]],
    Code.OPTION_LIMIT: [[loadouts.add_men, loadouts.drop_excess, loadouts.drop_shared]],
    Code.TOO_MANY_TRANSPORTS: [[rides.remove_emptiest]],
    Code.TOO_MANY_TOWS: [[rides.remove_emptiest]],
    Code.CANNOT_CARRY: [[rides.find_another_ride, rides.change_vehicle], [rides.dismount_wrong]],
    Code.OVER_CAPACITY: [
        [rides.find_another_ride, rides.change_vehicle],
        [rides.dismount_wrong, rides.shrink],
    ],
    Code.MUST_BE_MOUNTED: [
        [rides.mount_everyone],
        [rides.mount_one, rides.change_vehicle, rides.motorise],
        [composition.remove_stranded],
    ],
    Code.TOO_MANY_MOUNTED: [[rides.dismount_excess]],
    Code.EMPLACEMENT_NOT_ALLOWED: [[loadouts.remove_emplacements]],
    Code.EMPLACEMENT_LIMIT: [[loadouts.remove_emplacements]],
}
# These propose the same whichever problem of their kind they are asked about.
SHARED = frozenset({rides.mount_everyone})
# These lose so much that they don't come before a fix that borrows.
DRASTIC = frozenset({composition.remove_platoon})


def remedies_for(problem: Problem) -> list[list[Remedy]]:
    is_army_rule = (
        problem.code in (Code.OPTION_NOT_ALLOWED, Code.OPTION_LIMIT) and not problem.units
    )
    return [[loadouts.drop_army_rule]] if is_army_rule else REMEDIES[problem.code]


def propose(case: Case, remedy: Remedy) -> Iterator[Edited]:
    """Each summary is the fix's label."""
    with suppress(EditError):
        yield from islice(remedy(case), MAX_PROPOSALS)


def follow_up(case: Case) -> Edited | None:
    remedies = (remedy for rank in remedies_for(case.problem) for remedy in rank)
    return next((edited for remedy in remedies for edited in propose(case, remedy)), None)
