"""From a Force to JSON values. What is absent stays absent."""

from typing import Any

from ..force import Force, Platoon, Unit
from ..vocabulary import DEFAULT_SETTING
from . import limits


def write_force(force: Force) -> dict[str, Any]:
    return {
        "format": limits.FORMAT,
        **_present(name=force.name, notes=force.notes),
        "scenario": force.scenario,
        "side": force.side,
        "points": force.points,
        **_present(
            attacker=force.attacker or None,
            setting=None if force.setting == DEFAULT_SETTING else force.setting,
        ),
        "platoons": [_platoon(platoon) for platoon in force.platoons],
        "emplacements": dict(force.emplacements),
        **_present(waived=list(force.waived)),
    }


def _platoon(platoon: Platoon) -> dict[str, Any]:
    return {
        "selector": platoon.selector,
        **_present(name=platoon.name, notes=platoon.notes),
        "units": [_unit(unit) for unit in platoon.units],
    }


def _unit(unit: Unit) -> dict[str, Any]:
    return _present(
        id=unit.id,
        unit=unit.slug,
        quality=unit.quality,
        men=unit.men,
        options=dict(unit.options),
        rides_in=unit.rides_in,
        name=unit.name,
        notes=unit.notes,
        price=unit.price,
    )


def _present(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value or value == 0}
