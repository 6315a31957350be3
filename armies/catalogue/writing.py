"""Brings the database in line with checked drafts, and keeps whatever an admin has done."""

import logging
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from django.db.models import Count

from armies.models import Deletion, Listing, Row, Ruling, Terms

from ..common.fixtures.errors import CatalogueError
from .additions import make_additions, renumber_new_rulings
from .drafts import DraftRow, parts_of
from .links import LinkTable, catalogue_models, users_of

RowKey = tuple[str, str]

logger = logging.getLogger(__name__)


def write(drafts: list[DraftRow]) -> bool:
    """Whether the database then has the drafts and nothing else."""
    renumber_new_rulings(drafts, Ruling.objects.filter(shipped=False).values_list("pk", flat=True))
    shipped = {draft.key: draft for draft in drafts}
    stored = {
        (model._meta.label_lower, row.pk): row
        for model in catalogue_models()
        if issubclass(model, Listing)
        for row in model._default_manager.all()
    }
    own = {key for key, row in stored.items() if row.edited or not row.shipped}
    deleted = _still_deleted(shipped, own, stored)
    _save([draft for draft in drafts if draft.key not in own | deleted])
    for key in own & shipped.keys():
        if not stored[key].shipped:
            logger.warning("This site's own %s “%s” stands in for a new shipped one.", *key)
        _update(stored[key], shipped=True, edited=True, pack=shipped[key].row.pack)
    make_additions((stored[key], shipped[key]) for key in own & shipped.keys())
    _remove_unused([row for key, row in stored.items() if row.shipped and key not in shipped])
    _refuse_third_sides()
    return not (own or deleted)


def _still_deleted(
    shipped: dict[RowKey, DraftRow], own: set[RowKey], stored: Iterable[RowKey]
) -> set[RowKey]:
    """A row that an admin deleted stays away until a shipped row needs it."""
    deletions = {(row.model, row.slug): row.pk for row in Deletion.objects.all()}
    deleted = (deletions.keys() & shipped.keys()) - set(stored)
    waiting = list(shipped.keys() - own - deleted) if deleted else []
    while waiting:
        needed = deleted & {
            (model._meta.label_lower, slug)
            for member in shipped[waiting.pop()].with_parts()
            for _, model, slug in member.references()
        }
        deleted -= needed
        waiting += needed
    Deletion.objects.exclude(pk__in=[deletions[key] for key in deleted]).delete()
    return deleted


def _save(drafts: list[DraftRow]) -> None:
    """Top-level rows are updated in place, since others point at them; their parts are replaced."""
    for model, group in _by_model(drafts).items():
        slugs = [draft.row.pk for draft in group]
        for key in parts_of(model).values():
            key.model._default_manager.filter(**{f"{key.name}__in": slugs}).delete()
        for draft in group:
            draft.row.shipped = True
        fields = [field.name for field in model._meta.fields if not field.primary_key]
        _insert(group, update_conflicts=True, unique_fields=["slug"], update_fields=fields)
    while drafts := [part for draft in drafts for group in draft.parts.values() for part in group]:
        for group in _by_model(drafts).values():
            _insert(group)


def _insert(group: list[DraftRow], **on_conflict: Any) -> None:
    model = type(group[0].row)
    model.objects.bulk_create([draft.row for draft in group], **on_conflict)
    for field in model._meta.many_to_many:
        LinkTable(field).replace((draft.row.pk, draft.row.links[field.name]) for draft in group)


def _remove_unused(rows: list[Listing]) -> None:
    """What has left the fixtures goes, unless an admin changed it or something kept needs it."""
    going = {row: users_of(row) for row in rows if not row.is_own}
    while needed := [row for row, users in going.items() if set(users) - going.keys()]:
        for row in needed:
            del going[row]
    for row in rows:
        if row not in going:
            _update(row, shipped=False)
    # Users first, as their foreign keys protect the rest.
    order = catalogue_models()
    for row in sorted(going, key=lambda row: -order.index(type(row))):
        row.delete()


def _refuse_third_sides() -> None:
    """Terms that an admin edited are kept, even if the scenario's file drops their side."""
    counted = Terms.objects.exclude(scenario="").values("scenario").annotate(sides=Count("pk"))
    for scenario in counted.filter(sides__gt=2).values_list("scenario", flat=True):
        raise CatalogueError(
            f"{scenario}: The admin has edited this scenario, so its sides can't change. "
            "Go back to the shipped version first."
        )


def _update(row: Listing, **values: object) -> None:
    type(row)._default_manager.filter(pk=row.pk).update(**values)


def _by_model(drafts: list[DraftRow]) -> dict[type[Row], list[DraftRow]]:
    groups = defaultdict(list)
    for draft in drafts:
        groups[type(draft.row)].append(draft)
    return groups
