"""What writing and reading a backup share."""

from collections.abc import Collection
from typing import Any

from django.db import models
from django.db.migrations.loader import MigrationLoader

HEADER_KEY = "rivoli-backup"
FORMAT = 1
BATCH = 500

Migration = tuple[str, str]


class BackupError(Exception):
    """The message is for whoever ran the command."""


def tables(
    loader: MigrationLoader, applied: Collection[Migration], in_a_backup: bool = False
) -> dict[str, Any]:
    """Each table's model as those migrations left it, with no signals and no custom `save`."""
    if unknown := sorted(set(applied) - loader.graph.nodes.keys()):
        app, name = unknown[0]
        what = "this backup" if in_a_backup else "this database"
        advice = (
            "Upgrade Rivoli first."
            if in_a_backup
            else "Use that release, or restore into an empty one."
        )
        raise BackupError(f"A newer Rivoli wrote {what} ({app}, {name}). {advice}")
    apps = loader.project_state(list(applied)).apps
    found: list[type[models.Model]] = apps.get_models(include_auto_created=True)
    return {model._meta.db_table: model for model in found if not model._meta.proxy}
