"""The force document's one declaration, and how it becomes a Force."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from ..force import Force, Platoon, Unit, fresh_ids
from ..rulebook import Rulebook
from ..translation import gettext_lazy as _
from ..vocabulary import QUALITIES, UNIT_CODES, UNLISTED, Code
from . import limits
from .errors import DocumentError, Fault, quoted
from .fields import Path
from .shapes import Array, Boolean, Counts, Integer, Object, Raw, Reader, Slug, String

TABLES = (
    *("scenarios", "sides", "settings", "selectors", "unit_types", "options", "emplacements"),
    "special_rules",
)
TOO_MANY_PLATOONS = _("The limit is {limit} platoons.", limit=limits.PLATOONS)


def read_force(rulebook: Rulebook, data: Any, keeping: Force | None = None) -> Force:
    """Raises DocumentError with every fault found, slugs that the catalogue lacks included.

    A new version of the force `keeping` may keep its slugs, even those that have since gone.
    """
    tables = {table: getattr(rulebook, table) for table in TABLES}
    if keeping:
        kept = _slugs_of(keeping)
        tables = {table: {**dict.fromkeys(kept[table]), **tables[table]} for table in TABLES}
    force = _read(data, _ForceReader(tables))
    terms = (force.scenario, force.side)
    if terms not in rulebook.terms and not (keeping and terms == (keeping.scenario, keeping.side)):
        message = _("The side `{side}` doesn't play in this game. Its sides are {sides}.")
        sides = tuple(map(quoted, rulebook.sides_of(force.scenario)))
        raise DocumentError(Fault("side", message.format(side=force.side, sides=sides)))
    if force.team_platoon and not (keeping and keeping.team_platoon == force.team_platoon):
        _check_team_platoon(rulebook, force)
    return force


def _check_team_platoon(rulebook: Rulebook, force: Force) -> None:
    if force.team_platoon not in rulebook.team_platoons(force.scenario, force.side):
        message = _("No team-mate builds a {selector} platoon for this side in this game.")
        selector = quoted(force.team_platoon)
        raise DocumentError(Fault("team_platoon", message.format(selector=selector)))


def read_stored_force(data: Any) -> Force:
    """Takes any slug: a saved force must open even when the catalogue has moved on."""
    return _read(data, _ForceReader({}))


class _ForceReader(Reader):
    def __init__(self, tables: Mapping[str, Collection[str]]) -> None:
        super().__init__(tables)
        self.ids: set[str] = set()
        self.rides: list[tuple[Path, str]] = []


def _unit(values: dict[str, Any], path: Path, reader: _ForceReader) -> Unit:
    get = values.get
    id, slug, ride = get("id", ""), get("unit") or "", get("rides_in") or None
    if slug == UNLISTED:
        for key in ("name", "price"):
            if get(key, "") == "":
                reader.fault((path, key), _("An unlisted unit needs a `{key}`.", key=key))
    if id in reader.ids:
        reader.fault((path, "id"), _("The id {id} is used by another unit.", id=quoted(id)))
    elif id:
        reader.ids.add(id)
    if ride:
        reader.rides.append((path, ride))
    return Unit(
        id, slug, get("quality"), get("men"), get("options") or {}, ride,
        get("name", ""), get("notes", ""), get("price"), get("attrition"),
        _codes(values["waived"], (path, "waived"), reader) if "waived" in values else (),
    )  # fmt: skip


def _codes(codes: tuple[str, ...], path: Path, reader: Reader) -> tuple[str, ...]:
    for index, code in enumerate(codes):
        if code is None:
            reader.fault((path, index), _("Expected a problem code, not null."))
    return tuple(dict.fromkeys(codes))


class _UnitCode(Slug):
    def read(self, value: Any, path: Path, reader: Reader) -> str | None:
        code = value.strip().lower() if isinstance(value, str) else None
        if code not in tuple(Code) or code in UNIT_CODES:
            return super().read(value, path, reader)
        message = _("`{code}` is never one unit's problem. Put it in the force's `waived`.")
        reader.fault(path, message.format(code=code))
        return code


def _platoon(values: dict[str, Any], path: Path, reader: _ForceReader) -> Platoon:
    return Platoon(**{"selector": "", **values})


def _force(values: dict[str, Any], path: Path, reader: _ForceReader) -> Force:
    values.pop("format", None)
    waived = _codes(values.pop("waived", ()), "waived", reader)
    if "army_rules" in values:
        values["army_rules"] = tuple(dict.fromkeys(filter(None, values["army_rules"])))
    for unit_path, id in reader.rides:
        if id not in reader.ids:
            missing = _("No unit in this force has the id {id}.", id=quoted(id))
            reader.fault((unit_path, "rides_in"), missing)
    reader.finish()
    given = {key: value for key, value in values.items() if value != "" or key == "side"}
    return Force(**given, waived=waived)


NAME, NOTES = String(limits.NAME), String(limits.NOTES)
UNIT = Object(
    "ForceUnit",
    {
        "id": String(limits.NAME, about="Unique in the force. One is given if it is absent."),
        "unit": Slug(
            _("unit"),
            "unit_types",
            also=UNLISTED,
            required=True,
            about="A slug from units/, or `unlisted` with a name and a price.",
        ),
        "quality": Slug(_("quality"), QUALITIES, about="By default regular, or its lowest."),
        "men": Integer(limits.COUNT, about="Leader included. By default the unit's minimum."),
        "options": Counts(_("option"), "options", flags=True, about="A slug, and how many."),
        "rides_in": String(limits.NAME, about="The id of its transport or tow."),
        "name": NAME,
        "notes": NOTES,
        "price": Integer(limits.POINTS, about="A house rule: its whole price."),
        "attrition": Integer(
            limits.COUNT, about="A house rule: what the enemy scores for destroying it."
        ),
        "waived": Array(
            _UnitCode(_("problem code"), tuple(map(str, UNIT_CODES))),
            about="A house rule: problem codes to overlook, for this unit alone.",
        ),
    },
    _unit,
)
SELECTOR = Slug(_("selector"), "selectors", required=True, about="A slug from selectors/.")
PLATOON = Object(
    "ForcePlatoon",
    {"selector": SELECTOR, "name": NAME, "notes": NOTES, "units": Array(UNIT)},
    _platoon,
)
FORCE = Object(
    "Force",
    {
        "format": Raw(Integer(limits.FORMAT)),
        "name": NAME,
        "number": Integer(limits.NUMBER, about="Shown in its title while it has no name."),
        "notes": NOTES,
        "scenario": Slug(
            _("scenario"), "scenarios", about="A slug from scenarios/, or null for free play."
        ),
        "side": Slug(_("side"), "sides", required=True, about="One of its scenario's sides."),
        "points": Integer(
            limits.POINTS, required=True, about="The agreed points, before the attacker's bonus."
        ),
        "attacker": Boolean(about="Free play only."),
        "setting": Slug(_("setting"), "settings", about="Free play only."),
        "team_platoon": Slug(
            _("selector"),
            "selectors",
            about="Its selector, if this is one player's platoon and team-mates bring the rest.",
        ),
        "army_rules": Array(
            Slug(_("rule"), "special_rules"),
            about="Slugs from rules/: what the army chooses, such as a National Characteristic.",
        ),
        "platoons": Array(PLATOON, limits.PLATOONS, required=True),
        "emplacements": Counts(
            _("emplacement"), "emplacements", about="A slug from emplacements/, and how many."
        ),
        "waived": Array(
            Slug(_("problem code"), tuple(map(str, Code))),
            about="A house rule: problem codes to overlook.",
        ),
    },
    _force,
)


def _read(data: Any, reader: _ForceReader) -> Force:
    unit_count = 0
    if isinstance(data, dict):
        _check_format(data.get("format"), reader)
        unit_count = _count_units(data.get("platoons"))
    force: Force = FORCE.read(data, "", reader)
    return force if len(reader.ids) == unit_count else _with_ids(force, reader.ids)


def _check_format(value: Any, reader: Reader) -> None:
    """A newer document's other faults would only mislead, so this one comes alone."""
    version = reader.number(value, "format", limits.POINTS)
    if version is not None and version > limits.FORMAT:
        newer = _(
            "This document is in format {version}, newer than the format {known} "
            "that this Rivoli knows. Upgrade Rivoli to open it."
        )
        raise DocumentError(Fault("format", newer.format(version=version, known=limits.FORMAT)))
    if version == 0:
        reader.fault("format", _("The first format is 1."))


def _count_units(platoons: Any) -> int:
    """Refuses too large a force before any of it is read."""
    if not isinstance(platoons, list):
        return 0
    if len(platoons) > limits.PLATOONS:
        raise DocumentError(Fault("platoons", TOO_MANY_PLATOONS))
    count = 0
    for index, platoon in enumerate(platoons):
        if isinstance(platoon, dict) and isinstance(units := platoon.get("units"), list):
            count += len(units)
        if count > limits.UNITS:
            message = _("The limit is {limit} units in a force.", limit=limits.UNITS)
            raise DocumentError(Fault(f"platoons[{index}].units", message))
    return count


def _with_ids(force: Force, taken: set[str]) -> Force:
    ids = fresh_ids(taken)
    platoons = [
        replace(p, units=tuple(u if u.id else replace(u, id=next(ids)) for u in p.units))
        for p in force.platoons
    ]
    return replace(force, platoons=tuple(platoons))


def _slugs_of(force: Force) -> dict[str, Collection[str]]:
    return {
        "scenarios": [force.scenario] if force.scenario else [],
        "sides": [force.side],
        "settings": [force.setting],
        "selectors": [force.team_platoon, *(platoon.selector for platoon in force.platoons)],
        "unit_types": [unit.slug for unit in force.units],
        "options": [slug for unit in force.units for slug in unit.options],
        "emplacements": force.emplacements,
        "special_rules": force.army_rules,
    }
