"""Holds the slugs in a side's preferences against the catalogue."""

from collections.abc import Collection, Mapping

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
        "vehicle": {row.slug for row in units if row.seats},
        "option": {row.slug for row in (*rows_of(models.Option), *rows_of(models.GrantedOption))},
        "selector": {row.slug for row in rows_of(models.Selector)},
    }


def frozen_preferences(data: object, known: Slugs) -> Preferences:
    """Without what has left the catalogue, so the engine can look up every slug."""
    return read_preferences(data, FixturePath(""), lambda kind, slug, _: slug in known[kind])
