"""From JSON values to a Force."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from ..force import Force, Platoon, Unit, fresh_ids
from ..rulebook import Rulebook
from ..vocabulary import DEFAULT_SETTING, QUALITIES, SETTINGS, SIDES, UNLISTED, Code
from . import limits
from .errors import DocumentError, Fault, quoted
from .fields import Fields

FORCE_KEYS = (
    "format", "name", "notes", "scenario", "side", "points", "attacker", "setting", "platoons",
    "emplacements", "waived",
)  # fmt: skip
PLATOON_KEYS = ("selector", "name", "notes", "units")
UNIT_KEYS = ("id", "unit", "quality", "men", "options", "rides_in", "name", "notes", "price")
CODES = tuple(str(code) for code in Code)


def read_force(rulebook: Rulebook, data: Any, keeping: Force | None = None) -> Force:
    """Raises DocumentError with every fault found, slugs that the catalogue lacks included.

    A new version of the force `keeping` may keep its slugs, even those that have since gone.
    """
    return _Reader(rulebook, keeping).force(data)


def read_stored_force(data: Any) -> Force:
    """Takes any slug: a saved force must open even when the catalogue has moved on."""
    return _Reader(None).force(data)


def _slugs_of(force: Force) -> dict[str, Collection[str]]:
    return {
        "scenarios": {force.scenario} if force.scenario else set(),
        "selectors": {platoon.selector for platoon in force.platoons},
        "unit_types": {unit.slug for unit in force.units},
        "options": {slug for unit in force.units for slug in unit.options},
        "emplacements": force.emplacements,
    }


class _Reader:
    def __init__(self, rulebook: Rulebook | None, keeping: Force | None = None) -> None:
        self.rulebook = rulebook
        self.kept = _slugs_of(keeping) if keeping else {}
        self.unit_types, self.options = self.known("unit_types"), self.known("options")
        self.fields = Fields()
        self.ids: set[str] = set()
        self.rides: list[tuple[str, str]] = []
        self.unit_count = 0

    def known(self, table: str) -> Collection[str] | None:
        known = getattr(self.rulebook, table) if self.rulebook else None
        return {*known, *self.kept[table]} if known is not None and self.kept else known

    def force(self, data: Any) -> Force:
        read = self.fields
        self.check_format(data)
        data = read.object(data, "", FORCE_KEYS, required=("side", "points", "platoons"))
        platoons = read.list(data.get("platoons"), "platoons")
        if len(platoons) > limits.PLATOONS:
            raise DocumentError(Fault("platoons", f"The limit is {limits.PLATOONS} platoons."))
        scenarios = self.known("scenarios")
        force = Force(
            name=read.text(data.get("name"), "name"),
            notes=read.text(data.get("notes"), "notes", limits.NOTES),
            scenario=read.slug(data.get("scenario"), "scenario", "scenario", scenarios) or None,
            side=read.slug(data.get("side"), "side", "side", SIDES) or "",
            points=read.number(data.get("points"), "points", limits.POINTS) or 0,
            attacker=read.flag(data.get("attacker"), "attacker"),
            setting=read.slug(data.get("setting"), "setting", "setting", SETTINGS)
            or DEFAULT_SETTING,
            platoons=tuple(self.platoon(p, f"platoons[{i}]") for i, p in enumerate(platoons)),
            emplacements=read.counts(
                data.get("emplacements"), "emplacements", "emplacement", self.known("emplacements")
            ),
            waived=self.waived(data.get("waived")),
        )
        for path, id in self.rides:
            if id not in self.ids:
                read.fault(path, f"No unit in this force has the id {quoted(id)}.")
        read.finish()
        return force if len(self.ids) == self.unit_count else self.with_ids(force)

    def check_format(self, data: Any) -> None:
        """A newer document's other faults would only mislead, so this one comes alone."""
        if not isinstance(data, dict):
            return
        version = self.fields.number(data.get("format"), "format", limits.POINTS)
        if version is not None and version > limits.FORMAT:
            message = (
                f"This document is in format {version}, newer than the format {limits.FORMAT} "
                "that this Rivoli knows. Upgrade Rivoli to open it."
            )
            raise DocumentError(Fault("format", message))
        if version == 0:
            self.fields.fault("format", "The first format is 1.")

    def waived(self, value: Any) -> tuple[str, ...]:
        codes = []
        for index, code in enumerate(self.fields.list(value, "waived")):
            if code is None:
                self.fields.fault(f"waived[{index}]", "Expected a problem code, not null.")
            codes.append(self.fields.slug(code, f"waived[{index}]", "problem code", CODES))
        return tuple(dict.fromkeys(code for code in codes if code))

    def platoon(self, data: Any, path: str) -> Platoon:
        read = self.fields
        data = read.object(data, path, PLATOON_KEYS, required=("selector",))
        units = read.list(data.get("units"), f"{path}.units")
        self.unit_count += len(units)
        if self.unit_count > limits.UNITS:
            message = f"The limit is {limits.UNITS} units in a force."
            raise DocumentError(Fault(f"{path}.units", message))
        selectors = self.known("selectors")
        return Platoon(
            selector=read.slug(data.get("selector"), f"{path}.selector", "selector", selectors)
            or "",
            name=read.text(data.get("name"), f"{path}.name"),
            notes=read.text(data.get("notes"), f"{path}.notes", limits.NOTES),
            units=tuple(self.unit(unit, f"{path}.units[{i}]") for i, unit in enumerate(units)),
        )

    def unit(self, data: Any, path: str) -> Unit:
        """Most units give only a few of their keys, and no time is spent on the others."""
        read = self.fields
        data = read.object(data, path, UNIT_KEYS, required=("unit",))
        given = data.get("unit")
        unlisted = isinstance(given, str) and given.strip().lower() == UNLISTED
        unit = Unit(
            read.text(data.get("id"), f"{path}.id"),
            read.slug(given, f"{path}.unit", "unit", None if unlisted else self.unit_types) or "",
            self.quality(data["quality"], path) if "quality" in data else None,
            read.number(data["men"], f"{path}.men") if "men" in data else None,
            self.chosen(data["options"], path) if "options" in data else {},
            self.ride(data["rides_in"], path) if "rides_in" in data else None,
            read.text(data["name"], f"{path}.name") if "name" in data else "",
            read.text(data["notes"], f"{path}.notes", limits.NOTES) if "notes" in data else "",
            read.number(data["price"], f"{path}.price", limits.POINTS) if "price" in data else None,
        )
        if unlisted:
            for key in ("name", "price"):
                if data.get(key) in (None, ""):
                    read.fault(f"{path}.{key}", f"An unlisted unit needs a `{key}`.")
        if unit.id in self.ids:
            read.fault(f"{path}.id", f"The id {quoted(unit.id)} is used by another unit.")
        elif unit.id:
            self.ids.add(unit.id)
        return unit

    def quality(self, value: Any, unit_path: str) -> str | None:
        return self.fields.slug(value, f"{unit_path}.quality", "quality", QUALITIES)

    def chosen(self, value: Any, unit_path: str) -> dict[str, int]:
        return self.fields.counts(value, f"{unit_path}.options", "option", self.options, flags=True)

    def ride(self, value: Any, unit_path: str) -> str | None:
        path = f"{unit_path}.rides_in"
        if id := self.fields.text(value, path):
            self.rides.append((path, id))
        return id or None

    def with_ids(self, force: Force) -> Force:
        ids = fresh_ids(self.ids)
        platoons = [
            replace(p, units=tuple(u if u.id else replace(u, id=next(ids)) for u in p.units))
            for p in force.platoons
        ]
        return replace(force, platoons=tuple(platoons))
