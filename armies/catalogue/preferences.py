"""Holds the slugs in a side's preferences against the catalogue."""

from collections.abc import Callable, Collection, Mapping

from armies import models
from armies.engine.preferences import Preferences
from armies.models.preferences import read_preferences

from ..common.fixtures.errors import FixturePath
from .links import Tables

FIELDS = ("preferences", "historical")

# The catalogue's slugs of each kind that preferences name.
Slugs = Mapping[str, Collection[str]]


def slugs_in(rows_of: Tables) -> Slugs:
    units = rows_of(models.Unit)
    return {
        "unit": {row.slug for row in units},
        "transport": {row.slug for row in units if row.seats},
        "option": {row.slug for row in (*rows_of(models.Option), *rows_of(models.GrantedOption))},
        "selector": {row.slug for row in rows_of(models.Selector)},
    }


def unknown_slugs(
    data: object, place: FixturePath, known: Slugs, excused: Callable[[], Slugs] | None = None
) -> list[str]:
    """A fault for each slug that is neither `known` nor `excused`."""
    faults: list[str] = []

    def check(kind: str, slug: str, at: FixturePath) -> bool:
        if slug not in known[kind] and not (excused and slug in excused()[kind]):
            faults.extend(at.unknown(f"There is no {kind} “{slug}”.", slug, known[kind]).faults)
        return True

    read_preferences(data, place, check)
    return faults


def frozen_preferences(data: object, known: Slugs) -> Preferences:
    """Without what has left the catalogue, so the engine can look up every slug."""
    return read_preferences(data, FixturePath(""), lambda kind, slug, _: slug in known[kind])
