"""Many-to-many links, read and written a table at a time.

A link's id gives its order, so a slot lists its units as the fixture does.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from django.apps import apps
from django.db import models

from armies.models import Listing, Row
from armies.models.fields import target_of

# A row, with the slugs in each of its many-to-many fields.
LinkedRow = tuple[Any, Mapping[str, tuple[str, ...]]]
# Gives all of a model's rows, in order.
Tables = Callable[[type[Row]], list[LinkedRow]]


class LinkTable:
    def __init__(self, field: "models.ManyToManyField[Any, Any]") -> None:
        self.through: Any = field.remote_field.through
        self.owner = f"{field.m2m_field_name()}_id"
        self.target = f"{field.m2m_reverse_field_name()}_id"

    def read(self) -> dict[object, tuple[str, ...]]:
        slugs: dict[object, tuple[str, ...]] = defaultdict(tuple)
        for owner, slug in self.through.objects.order_by("pk").values_list(self.owner, self.target):
            slugs[owner] += (slug,)
        return slugs

    def replace(self, links: Iterable[tuple[object, Iterable[str]]]) -> None:
        slugs = dict(links)
        self.through.objects.filter(**{f"{self.owner}__in": list(slugs)}).delete()
        self.through.objects.bulk_create(
            self.through(**{self.owner: owner, self.target: slug})
            for owner in slugs
            for slug in slugs[owner]
        )


def stored_rows(model: type[Row]) -> list[LinkedRow]:
    links = {field.name: LinkTable(field).read() for field in model._meta.many_to_many}
    return [
        (row, {name: slugs[row.pk] for name, slugs in links.items()})
        for row in model._default_manager.all()
    ]


def users_of(listing: Listing) -> list[models.Model]:
    """Whatever names this row, and would change its meaning or break without it."""
    users: dict[models.Model, None] = {}
    for model in apps.get_models():
        for field in (*model._meta.fields, *model._meta.many_to_many):
            if target_of(field) is type(listing) and not _owned_through(field):
                for row in _naming(model._default_manager.all(), field, listing.pk):
                    users[row.listing if isinstance(row, Row) else row] = None
    return list(users)


def _naming(rows: Any, field: "models.Field[Any, Any]", slug: str) -> list[Any]:
    if isinstance(field, models.JSONField):
        # SQLite can't look inside a JSON list.
        return [row for row in rows if slug in getattr(row, field.name)]
    return list(rows.filter(**{field.name: slug}))


def _owned_through(field: "models.Field[Any, Any]") -> bool:
    return isinstance(field, models.ForeignKey) and field.remote_field.on_delete is models.CASCADE
