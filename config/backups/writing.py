import gzip
import json
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from typing import IO, Any

from django.conf import settings
from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from armies.common.fixtures.added import read_packs

from .format import BATCH, FORMAT, HEADER_KEY, BackupError, tables

# A session's key would sign in whoever read the backup.
EXCLUDED_TABLES = ("django_session",)


def back_up(file: IO[bytes]) -> int:
    """Writes one moment of the database, as it is and while it serves. Gives the number of rows."""
    rows = 0
    with _snapshot(), gzip.open(file, "wt", encoding="utf-8", compresslevel=6) as lines:

        def write(line: Any) -> None:
            lines.write(json.dumps(line, default=str, ensure_ascii=False) + "\n")

        loader = MigrationLoader(connection)
        if not (applied := sorted(loader.applied_migrations)):
            raise BackupError(
                "There is no Rivoli database here. Check RIVOLI_DATA_DIR and DATABASE_URL."
            )
        made = {"rivoli": version("rivoli"), "made": timezone.now()}
        packs = read_packs(settings.DATA_DIR)
        write({HEADER_KEY: FORMAT, **made, "migrations": applied, "packs": packs})
        for table, model in tables(loader, applied).items():
            if table in EXCLUDED_TABLES:
                continue
            columns = [field.attname for field in model._meta.concrete_fields]
            write({"table": table, "columns": columns})
            for row in model._base_manager.order_by("pk").values_list(*columns).iterator(BATCH):
                write(row)
                rows += 1
        write({"rows": rows})
    return rows


@contextmanager
def _snapshot() -> Iterator[None]:
    connection.ensure_connection()
    if connection.vendor == "sqlite":
        # Edits take the write lock as they begin. A reader that did would stop them all.
        connection.transaction_mode = "DEFERRED"  # type: ignore[attr-defined]
    with transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        yield
