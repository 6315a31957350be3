"""Many-to-many links, read and written a table at a time.

A link's id gives its order, so a slot lists its units as the fixture does.
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from django.apps import apps
from django.db import models

from armies.models import Listing, Row
from armies.models.fields import target_of

# Gives all of a model's rows in order, each with its `links`.
Tables = Callable[[type[Row]], list[Any]]


class LinkTable:
    def __init__(self, field: "models.ManyToManyField[Any, Any]") -> None:
        self.through: Any = field.remote_field.through
        self.owner = f"{field.m2m_field_name()}_id"
        self.target = f"{field.m2m_reverse_field_name()}_id"

    def read(self) -> dict[object, tuple[str, ...]]:
        slugs: dict[object, list[str]] = defaultdict(list)
        for owner, slug in self.through.objects.order_by("pk").values_list(self.owner, self.target):
            # A unit is in dozens of slots, which can share the one string.
            slugs[owner].append(sys.intern(slug))
        return defaultdict(tuple, {owner: tuple(each) for owner, each in slugs.items()})

    def replace(self, links: Iterable[tuple[object, Iterable[str]]]) -> None:
        slugs = dict(links)
        self.through.objects.filter(**{f"{self.owner}__in": list(slugs)}).delete()
        self.through.objects.bulk_create(
            self.through(**{self.owner: owner, self.target: slug})
            for owner in slugs
            for slug in slugs[owner]
        )


def stored_rows(model: type[Row]) -> list[Any]:
    links = {field.name: LinkTable(field).read() for field in model._meta.many_to_many}
    rows = list(model._default_manager.all())
    for row in rows:
        row.links = {name: slugs[row.pk] for name, slugs in links.items()}
    return rows


def users_of(listing: Listing) -> list[Listing]:
    """The rows that name this one, and would change their meaning or break without it."""
    users: dict[Listing, None] = {}
    for model in catalogue_models():
        for field in (*model._meta.fields, *model._meta.many_to_many):
            if target_of(field) is type(listing) and field not in model.owner_fields():
                rows: Any = model._default_manager.all()
                if isinstance(field, models.JSONField):
                    # SQLite can't look inside a JSON list.
                    rows = [row for row in rows if listing.pk in getattr(row, field.name)]
                else:
                    rows = rows.filter(**{field.name: listing.pk})
                users |= dict.fromkeys(row.listing for row in rows)
    return list(users)


def catalogue_models() -> list[type[Row]]:
    """Each comes after those that it has a foreign key to."""
    return [model for model in apps.get_models() if issubclass(model, Row)]
