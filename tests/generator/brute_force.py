"""Looks for a legal force under a price by trying everything, with none of the generator's code."""

from dataclasses import replace
from itertools import count

from armies.engine.evaluate import evaluate
from armies.engine.force import Platoon, Unit, with_changed
from armies.engine.transport import Load, is_waiting
from armies.engine.vocabulary import Code

RIDE_PROBLEMS = {Code.MUST_BE_MOUNTED, Code.TOO_MANY_TRANSPORTS}


def legal_force_under(rulebook, force, price):
    """Any legal force that adds to `force`, which has its platoons, and costs less than `price`."""
    force = replace(force, points=price)
    verdict = evaluate(rulebook, force)
    slots = [
        (
            platoon.index,
            max(slot.min - had, 0),
            (slot.max or 99) - had,
            _choices(rulebook, platoon, slot),
        )
        for platoon in verdict.resolved.platoons
        for slot in platoon.rules.slots.values()
        for had in [sum(unit.offer.fills is slot for unit in platoon.units)]
    ]
    for added in _purchases(sorted(slots, key=lambda slot: -slot[1]), price - 1 - verdict.points):
        ids, platoons = count(), list(force.platoons)
        for index, unit in added:
            units = (*platoons[index].units, replace(unit, id=f"new{next(ids)}"))
            platoons[index] = Platoon(platoons[index].selector, units)
        if found := seated(evaluate(rulebook, replace(force, platoons=tuple(platoons)))):
            return found
    return None


def _choices(rulebook, platoon, slot):
    """The cheapest form of each unit, and of those that the rules can't tell apart, only one."""
    found = {}
    for unit_type in map(rulebook.unit_types.get, slot.units):
        offer = platoon.rules.offer(unit_type)
        if not offer.available or offer.fills is not slot:
            continue
        quality, options = min(offer.qualities, key=unit_type.cost.get), {}
        for option in sorted(offer.options.values(), key=lambda option: option.cost):
            rival = any(
                (option.takes and offer.options[slug].takes)
                or (option.group and offer.options[slug].group == option.group)
                for slug in options
            )
            if option.cost < 0 and not rival:
                options[option.slug] = unit_type.min_men - 1 if option.takes else 1
        price = unit_type.cost[quality] + sum(offer.options[s].cost * n for s, n in options.items())
        traits = traits_of(rulebook, platoon, offer)
        if traits not in found or price < found[traits][0]:
            found[traits] = price, Unit("", unit_type.slug, quality, options=options)
    return sorted(found.values(), key=lambda choice: choice[0])


def traits_of(rulebook, platoon, offer):
    """All that the rules can tell a unit by."""
    unit_type, slot = offer.unit_type, offer.fills
    rules = [*platoon.rules.rules, *(rule for t in rulebook.terms.values() for rule in t.rules)]
    return (
        unit_type.min_men, unit_type.seats, unit_type.tows, unit_type.gun_class, offer.tows,
        unit_type.slug in slot.core, unit_type.slug in slot.caps and unit_type.slug,
        *(rule.matches(unit_type) or unit_type.slug in rule.vehicles for rule in rules),
        *(unit_type.slug in rule.vehicles for rule in rules),
    )  # fmt: skip


def _purchases(slots, budget):
    if sum(fewest * choices[0][0] for _, fewest, _, choices in slots if choices) > budget:
        return
    if not slots:
        yield ()
        return
    (index, fewest, most, choices), *rest = slots
    if not fewest:
        yield from _purchases(rest, budget)
    for number, (price, unit) in enumerate(choices if most > 0 else ()):
        slot = index, max(fewest - 1, 0), most - 1, choices[number:]
        for more in _purchases([slot, *rest], budget - price):
            yield (index, unit), *more


def seated(verdict):
    resolved = verdict.resolved
    if any(problem.code not in RIDE_PROBLEMS for problem in verdict.problems):
        return None
    waiting = sorted(filter(is_waiting, resolved.units.values()), key=lambda unit: -unit.men)
    loads = {
        unit: list(unit.riders) for unit in resolved.units.values() if unit.unit_type.is_vehicle
    }
    for riders in _seatings(waiting, loads):
        if evaluate(resolved.rulebook, force := with_changed(resolved.force, *riders)).legal:
            return force
    return None


def _seatings(waiting, loads):
    if not waiting:
        yield ()
        return
    rider, *rest = waiting
    for vehicle, aboard in loads.items():
        if Load(vehicle, aboard).takes(rider):
            for others in _seatings(rest, {**loads, vehicle: [*aboard, rider]}):
                yield replace(rider.unit, rides_in=vehicle.id), *others
