"""Brings a draft within what a force document can hold, and reports what was cut."""

from dataclasses import replace
from typing import Any, TypeVar

from ..common.quoting import one_line
from ..common.text import FileError
from ..engine.document import limits
from ..engine.document.fields import UNSTORABLE
from ..engine.rulebook import Rulebook
from ..engine.translation import gettext_lazy as _
from .draft import DraftForce, DraftPlatoon, DraftUnit, Skipped
from .names.languages import for_reader

Part = TypeVar("Part", DraftForce, DraftPlatoon, DraftUnit)

MAX_SKIPPED = 300
MAX_SOURCE_LENGTH = 300
NO_SUCH_EMPLACEMENT = _("The catalogue has no such emplacement.")
NAME_CUT = _("Its name was cut to the limit of {limit:,} characters.")
MEN_CUT = _("Its number of men must be from 0 to {limit:,}, so is {value:,}.")
TEXTS = {
    "name": (limits.NAME, NAME_CUT),
    "custom_name": (limits.NAME, NAME_CUT),
    "notes": (limits.NOTES, _("Its notes were cut to the limit of {limit:,} characters.")),
    "id": (limits.NAME, _("Its id was cut to the limit of {limit:,} characters.")),
}
NUMBERS = {
    "men": (limits.COUNT, MEN_CUT),
    "extra_men": (limits.COUNT, MEN_CUT),
    "house_price": (limits.POINTS, _("Its price must be from 0 to {limit:,}, so is {value:,}.")),
    "attrition": (limits.COUNT, _("Its attrition must be from 0 to {limit:,}, so is {value:,}.")),
    "points": (limits.POINTS, _("Its agreed points must be from 0 to {limit:,}, so is {value:,}.")),
}


def enforce_limits(rulebook: Rulebook, draft: DraftForce) -> DraftForce:
    check_counts(len(draft.platoons), sum(max(unit.copies, 0) for unit in draft.units))
    reason = str(_("It lists none of the unit."))
    skipped = [Skipped(unit.line, unit.source, reason) for unit in draft.units if unit.copies < 1]
    draft, emplacements, remarks = _within_limits(draft), {}, []
    for slug, count in draft.emplacements.items():
        if slug not in rulebook.emplacements:
            skipped.append(Skipped(None, slug, str(NO_SUCH_EMPLACEMENT)))
        elif count > 0:
            emplacements[slug], name = min(count, limits.COUNT), rulebook.emplacements[slug].name
            if count > limits.COUNT:
                remark = _("{name} was cut to the limit of {limit:,}.")
                remarks.append(
                    str(remark.format(name=for_reader(rulebook, name), limit=limits.COUNT))
                )
    return replace(
        draft,
        platoons=tuple(
            replace(_within_limits(p), units=tuple(_unit(u) for u in p.units if u.copies > 0))
            for p in draft.platoons
        ),
        emplacements=emplacements,
        skipped=tuple(map(shortened, (*draft.skipped, *skipped))),
        remarks=(*draft.remarks, *remarks),
    )


def check_counts(platoons: int = 0, units: int = 0) -> None:
    if platoons > limits.PLATOONS:
        raise FileError(_("The limit is {limit} platoons.", limit=limits.PLATOONS))
    if units > limits.UNITS:
        raise FileError(_("The limit is {limit} units in a force.", limit=limits.UNITS))


def shortened(skipped: Skipped) -> Skipped:
    return replace(skipped, source=_short(skipped.source), reason=_short(skipped.reason))


def _unit(unit: DraftUnit) -> DraftUnit:
    vehicle = unit.vehicle and _unit(unit.vehicle)
    readings = tuple(map(_within_limits, unit.readings))
    return _within_limits(unit, source=_short(unit.source), vehicle=vehicle, readings=readings)


def _within_limits(part: Part, **changes: Any) -> Part:
    remarks = [_short(remark) for remark in part.remarks]
    for key, (limit, remark) in TEXTS.items():
        if text := getattr(part, key, ""):
            changes[key] = UNSTORABLE.sub("\ufffd", text[:limit])
            if len(text) > limit:
                remarks.append(str(remark.format(limit=limit)))
    for key, (limit, remark) in NUMBERS.items():
        if (number := getattr(part, key, None)) and not 0 <= number <= limit:
            changes[key] = min(max(number, 0), limit)
            remarks.append(str(remark.format(limit=limit, value=changes[key])))
    changes["remarks"] = tuple(remarks)
    is_same = all(getattr(part, key) == value for key, value in changes.items())
    return part if is_same else replace(part, **changes)


def _short(text: str) -> str:
    plain = one_line(UNSTORABLE.sub("\ufffd", text[:MAX_SOURCE_LENGTH]))
    return plain + "…" * (len(text) > MAX_SOURCE_LENGTH)
