"""Keeps the names of what leaves the catalogue, as saved forces have only its slug."""

from collections.abc import Iterable, Mapping
from typing import Any

from armies.models import FormerName, Row

from .links import catalogue_models

Names = Mapping[tuple[str, str], str]

# The models whose rows a force or a game can name.
NAMED = (
    "side",
    "setting",
    "scenario",
    "selector",
    "unit",
    "option",
    "grantedoption",
    "emplacement",
)


def names_of(rows: Iterable[Any]) -> Names:
    return {
        (model, f"{row.unit_id}/{row.slug}" if model == "option" else row.slug): row.name
        for row in rows
        if (model := row._meta.model_name) in NAMED
    }


def current_names() -> Names:
    models = [model for model in catalogue_models() if model._meta.model_name in NAMED]
    return names_of(row for model in models for row in model._default_manager.all())


def former_names() -> Names:
    return {(row.model, row.slug): row.name for row in FormerName.objects.order_by("pk")}


def remember(row: Row) -> None:
    for (model, slug), name in names_of([row]).items():
        FormerName.objects.update_or_create(model=model, slug=slug, defaults={"name": name})


def keep_missing(names: Names) -> None:
    """From now on, the former names are those of `names` that are not in the catalogue."""
    current = current_names()
    FormerName.objects.all().delete()
    FormerName.objects.bulk_create(
        FormerName(model=model, slug=slug, name=name)
        for (model, slug), name in names.items()
        if (model, slug) not in current
    )
