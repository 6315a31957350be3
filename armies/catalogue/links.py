"""Many-to-many links, read and written a table at a time.

A link's id gives its order, so a slot lists its units as the fixture does.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from django.apps import apps
from django.db import models

from armies.models import Listing, Row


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


def rows_with_links(model: type[Row]) -> Iterator[tuple[Any, dict[str, tuple[str, ...]]]]:
    """Each row in order, with the slugs in each of its many-to-many fields."""
    tables = {field.name: LinkTable(field).read() for field in model._meta.many_to_many}
    for row in model._default_manager.all():
        yield row, {name: table[row.pk] for name, table in tables.items()}


def users_of(listing: Listing) -> list[models.Model]:
    """Whatever names this row, and would change its meaning or break without it."""
    users: dict[models.Model, None] = {}
    for model in apps.get_models():
        for field in (*model._meta.fields, *model._meta.many_to_many):
            if field.related_model is type(listing) and not _owned_through(field):
                for row in model._default_manager.filter(**{field.name: listing}):
                    users[row.listing if isinstance(row, Row) else row] = None
    return list(users)


def _owned_through(field: "models.Field[Any, Any]") -> bool:
    return isinstance(field, models.ForeignKey) and field.remote_field.on_delete is models.CASCADE
