"""Compatibility with release 1.0.0, whose Scenario named its fields for the only two sides.

Nothing in Rivoli uses these names: they are for programs that were written against that release.
"""

from typing import Any, Self, TypeVar

from django.db import models
from django.db.models.constants import LOOKUP_SEP

M = TypeVar("M", bound=models.Model)

FIELDS = {
    "german": "first",
    "french": "second",
    "german_id": "first_id",
    "french_id": "second_id",
    "rules_german": "rules_first",
    "rules_french": "rules_second",
}


def _renamed(lookup: Any) -> Any:
    if not isinstance(lookup, str):
        return lookup
    name, separator, rest = lookup.partition(LOOKUP_SEP)
    return FIELDS.get(name, name) + separator + rest


def _side_alias(side: str, field: str) -> Any:
    """A property for that side's `field`, where {} is "first" or "second". None if it is absent."""

    def place(scenario: Any) -> str | None:
        if not (scenario.first_id and scenario.second_id):
            return FIELDS[side]
        return {scenario.first.side: "first", scenario.second.side: "second"}.get(side)

    def get(scenario: Any) -> Any:
        return (found := place(scenario)) and getattr(scenario, field.format(found))

    def set(scenario: Any, value: Any) -> None:
        setattr(scenario, field.format(place(scenario) or FIELDS[side]), value)

    return property(get, set)


class ReleasedNames(models.Model):
    german = _side_alias("german", "{}")
    french = _side_alias("french", "{}")
    german_id = _side_alias("german", "{}_id")
    french_id = _side_alias("french", "{}_id")
    rules_german = _side_alias("german", "rules_{}")
    rules_french = _side_alias("french", "rules_{}")

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        if names := kwargs.get("update_fields"):
            kwargs["update_fields"] = [_renamed(name) for name in names]
        super().save(*args, **kwargs)


def with_released_lookups(model: type[M]) -> type[M]:
    """A query finds a field through `get_field`, whichever model it starts from."""
    get_field = model._meta.get_field
    model._meta.get_field = lambda field_name: get_field(FIELDS.get(field_name, field_name))  # type: ignore[method-assign]
    return model


class ReleasedNamesQuerySet(models.QuerySet[M]):
    """These two methods don't use `get_field`."""

    def select_related(self, *fields: Any) -> Self:
        return super().select_related(*map(_renamed, fields))

    def prefetch_related(self, *lookups: Any) -> Self:
        return super().prefetch_related(*map(_renamed, lookups))
