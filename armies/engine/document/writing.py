"""From a Force to JSON values and bytes. What is absent stays absent."""

import json
from typing import Any

from ..force import Force, Platoon, Unit
from ..translation import gettext_lazy as _
from ..vocabulary import DEFAULT_SETTING
from . import limits
from .errors import TooLargeError

TOO_LARGE = _(
    "The force would be larger than the limit of 1 MB. Shorten its notes, or remove some units."
)


def write_force(force: Force) -> dict[str, Any]:
    return {
        "format": limits.FORMAT,
        **_present(name=force.name, number=force.number, notes=force.notes),
        "scenario": force.scenario,
        "side": force.side,
        "points": force.points,
        **_present(
            attacker=force.attacker or None,
            setting=None if force.setting == DEFAULT_SETTING else force.setting,
            team_platoon=force.team_platoon,
            army_rules=list(force.army_rules),
        ),
        "platoons": [_platoon(platoon) for platoon in force.platoons],
        "emplacements": dict(force.emplacements),
        **_present(waived=list(force.waived)),
    }


def encode_json(document: Any) -> bytes:
    """Indented, unless that would make it too large to be read again."""
    indented = f"{json.dumps(document, ensure_ascii=False, indent=2)}\n".encode()
    return indented if len(indented) <= limits.BYTES else _compact(document)


def size_of(document: Any) -> int:
    return len(_compact(document))


def check_size(document: Any) -> None:
    """For an import. It may be of a force that was sent within the limit, and then given ids."""
    if size_of(document) > limits.BYTES + limits.BYTES_FOR_IDS:
        raise TooLargeError(TOO_LARGE)


def check_growth(document: Any, was: Any) -> None:
    """For an edit. A force that is already past the limit may change, but not grow."""
    size = size_of(document)
    if size > limits.BYTES and size > size_of(was):
        raise TooLargeError(TOO_LARGE)


def _compact(document: Any) -> bytes:
    text = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="surrogatepass")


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
        attrition=unit.attrition,
        waived=list(unit.waived),
    )


def _present(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value or value == 0}
