"""All that the builder's panels offer for one force, gathered for the API."""

from typing import Any

from ..engine.resolve import ResolvedForce, ResolvedPlatoon, ResolvedUnit
from ..engine.unit_order import in_selector_order
from .army import army_choices
from .force_choices import emplacement_choices, selector_choices, slot_choices
from .transport_choices import new_vehicle_choices, vehicle_choices
from .unit_choices import men_choice, option_choices, quality_choices


def all_choices(resolved: ResolvedForce) -> dict[str, Any]:
    return {
        "platoons": [
            {
                "selector": platoon.platoon.selector,
                "name": platoon.label,
                "slots": list(slot_choices(resolved, platoon)),
                "units": [_unit(platoon, unit) for unit in in_selector_order(platoon)],
            }
            for platoon in resolved.platoons
        ],
        "selectors": selector_choices(resolved),
        "army_rules": army_choices(resolved),
        "emplacements": list(emplacement_choices(resolved)),
    }


def _unit(platoon: ResolvedPlatoon, unit: ResolvedUnit) -> dict[str, Any]:
    return {
        "id": unit.id,
        "name": unit.label,
        "points": unit.points,
        "qualities": list(quality_choices(platoon, unit)),
        "men": men_choice(platoon, unit),
        "options": list(option_choices(platoon, unit)),
        "rides": list(vehicle_choices(platoon, unit)),
        "new_rides": list(new_vehicle_choices(platoon, unit)),
    }
