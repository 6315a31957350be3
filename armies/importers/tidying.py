"""Brings a draft within what a force document can hold, and says what that cost."""

from dataclasses import replace
from typing import Any, TypeVar

from ..common.quoting import one_line
from ..engine.document import DocumentError, Fault, limits
from ..engine.document.fields import UNSTORABLE
from ..engine.rulebook import Rulebook
from .draft import Draft, DraftPlatoon, DraftUnit, Skipped
from .drafting import NO_SUCH_EMPLACEMENT

Part = TypeVar("Part", Draft, DraftPlatoon, DraftUnit)
LONGEST_SOURCE = 300
TEXTS = {
    "name": ("name", limits.NAME),
    "custom_name": ("name", limits.NAME),
    "notes": ("notes", limits.NOTES),
    "id": ("id", limits.NAME),
}
NUMBERS = {
    "men": ("number of men", limits.COUNT),
    "extra_men": ("number of men", limits.COUNT),
    "house_price": ("price", limits.POINTS),
    "points": ("agreed points", limits.POINTS),
}


def tidy(rulebook: Rulebook, draft: Draft) -> Draft:
    if len(draft.platoons) > limits.PLATOONS:
        raise DocumentError(Fault("", f"The limit is {limits.PLATOONS} platoons."))
    check_units(sum(max(unit.copies, 0) for unit in draft.units))
    none = [
        Skipped(u.line, u.source, "It lists none of the unit.") for u in draft.units if u.copies < 1
    ]
    unknown = [
        Skipped(None, slug, NO_SUCH_EMPLACEMENT)
        for slug in draft.emplacements
        if slug not in rulebook.emplacements
    ]
    bought = {s: n for s, n in draft.emplacements.items() if n > 0 and s in rulebook.emplacements}
    cuts = [
        f"{rulebook.emplacements[slug].name} was cut to the limit of {limits.COUNT:,}."
        for slug, count in bought.items()
        if count > limits.COUNT
    ]
    return replace(
        draft := _within_limits(draft),
        platoons=tuple(
            replace(_within_limits(p), units=tuple(_unit(u) for u in p.units if u.copies > 0))
            for p in draft.platoons
        ),
        emplacements={slug: min(count, limits.COUNT) for slug, count in bought.items()},
        skipped=tuple(shown(skipped) for skipped in (*draft.skipped, *none, *unknown)),
        remarks=(*draft.remarks, *cuts),
    )


def check_units(count: int) -> None:
    if count > limits.UNITS:
        raise DocumentError(Fault("", f"The limit is {limits.UNITS} units in a force."))


def shown(skipped: Skipped) -> Skipped:
    return replace(skipped, source=_short(skipped.source), reason=_short(skipped.reason))


def _unit(unit: DraftUnit) -> DraftUnit:
    vehicle = unit.vehicle and _unit(unit.vehicle)
    return replace(_within_limits(unit), source=_short(unit.source), vehicle=vehicle)


def _within_limits(part: Part) -> Part:
    changes: dict[str, Any] = {}
    remarks = [_short(remark) for remark in part.remarks]
    for key, (what, most) in TEXTS.items():
        if text := getattr(part, key, ""):
            changes[key] = UNSTORABLE.sub("\ufffd", text[:most])
            if len(text) > most:
                remarks.append(f"Its {what} was cut to the limit of {most:,} characters.")
    for key, (what, most) in NUMBERS.items():
        if (number := getattr(part, key, None)) and not 0 <= number <= most:
            changes[key] = min(max(number, 0), most)
            remarks.append(f"Its {what} must be from 0 to {most:,}, so is {changes[key]:,}.")
    return replace(part, remarks=tuple(remarks), **changes)


def _short(text: str) -> str:
    plain = one_line(UNSTORABLE.sub("\ufffd", text[:LONGEST_SOURCE]))
    return plain + "…" * (len(text) > LONGEST_SOURCE)
