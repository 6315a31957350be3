"""Takes as few of the player's units as it can out of rides that the rules don't allow."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from .. import words
from ..checks.transport import seats_taken
from ..edits.base import with_changed
from ..evaluate import evaluate
from ..force import Force
from ..resolve import ResolvedForce, ResolvedUnit
from ..rulebook import Rulebook
from ..verdict import Problem, Verdict
from ..vocabulary import Code
from . import skeleton


def without_wrong_rides(rulebook: Rulebook, force: Force) -> Force:
    """Leaves them on foot. Those who must ride are found seats like anyone else."""
    verdict = evaluate(rulebook, force)
    # In this order, since each one who leaves makes room for the rest.
    for find in (_in_wrong_vehicles, _with_guns, _without_seats):
        if riders := list(find(verdict)):
            verdict = evaluate(rulebook, _afoot(verdict.resolved.force, riders))
    return _within_half(verdict)


def reseating_note(before: ResolvedForce, after: ResolvedForce) -> Iterator[str]:
    moves = []
    for id, old in before.units.items():
        new = after.units[id]
        if old.vehicle and new.unit.rides_in != old.vehicle.id:
            left = after.units[old.vehicle.id].label
            if new.vehicle:
                moves.append(f"moved {new.label} from {left} to {new.vehicle.label}")
            else:
                moves.append(f"took {new.label} off {left}")
    if moves:
        yield f"To make the seating legal, {words.listed(moves)}."


def _in_wrong_vehicles(verdict: Verdict) -> Iterator[ResolvedUnit]:
    for unit, *others in _at_fault(verdict, Code.CANNOT_CARRY, Code.MUST_BE_MOUNTED):
        if unit.vehicle and not others:
            yield unit


def _with_guns(verdict: Verdict) -> Iterator[ResolvedUnit]:
    """A vehicle keeps one gun, or its passengers if more of them could stay."""
    for vehicle, *riders in _at_fault(verdict, Code.CANNOT_CARRY):
        guns = [rider for rider in riders if rider.unit_type.kind == "gun"]
        foot = [rider for rider in riders if rider not in guns]
        seated = len(foot) - len(_overflow(vehicle, foot))
        yield from guns if seated > 1 else guns[1:] + foot


def _without_seats(verdict: Verdict) -> Iterator[ResolvedUnit]:
    for vehicle, *riders in _at_fault(verdict, Code.OVER_CAPACITY):
        yield from _overflow(vehicle, [rider for rider in riders if rider.unit_type.kind != "gun"])


def _overflow(vehicle: ResolvedUnit, riders: list[ResolvedUnit]) -> list[ResolvedUnit]:
    """The largest leave, until one more will do: then the smallest that frees enough seats."""
    aboard = sorted(riders, key=lambda rider: rider.men)
    leaving = []
    while (over := seats_taken(aboard) - vehicle.unit_type.seats) > 0:
        leaving.append(next((rider for rider in aboard if rider.men >= over), aboard[-1]))
        aboard.remove(leaving[-1])
    return leaving


def _within_half(verdict: Verdict) -> Force:
    """Buying more troops moves no one, so riders leave only for want of slots or of points."""
    rulebook = verdict.resolved.rulebook
    while crowded := _too_many_mounted(verdict):
        least = skeleton.cheapest(rulebook, verdict.resolved.force)
        if stuck := _too_many_mounted(least):
            excess = {problem.platoon: problem.excess for problem in stuck}
        elif {problem.code for problem in least.problems} == {Code.OVER_POINTS}:
            excess = {problem.platoon: 1 for problem in crowded}
        else:
            break
        riders = [
            rider
            for problem in crowded
            for rider in _least_missed(verdict.resolved, problem, excess.get(problem.platoon, 0))
        ]
        if not riders:
            break
        verdict = evaluate(rulebook, _afoot(verdict.resolved.force, riders))
    return verdict.resolved.force


def _least_missed(now: ResolvedForce, problem: Problem, count: int) -> list[ResolvedUnit]:
    """The smallest, but the largest in each vehicle last of all, so that none is left empty."""
    riders = sorted((now.units[id] for id in problem.units), key=lambda rider: rider.men)
    largest = {rider.vehicle: rider for rider in riders}
    return sorted(riders, key=lambda rider: largest[rider.vehicle] is rider)[:count]


def _too_many_mounted(verdict: Verdict) -> list[Problem]:
    return [problem for problem in verdict.problems if problem.code == Code.TOO_MANY_MOUNTED]


def _at_fault(verdict: Verdict, *codes: Code) -> Iterator[list[ResolvedUnit]]:
    for problem in verdict.problems:
        if problem.code in codes:
            yield [verdict.resolved.units[id] for id in problem.units]


def _afoot(force: Force, riders: Iterable[ResolvedUnit]) -> Force:
    return with_changed(force, *(replace(rider.unit, rides_in=None) for rider in riders))
