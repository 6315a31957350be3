import gzip
import json
import zlib
from collections.abc import Iterator
from typing import IO, Any

from django.apps import apps
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import JSONField

from armies.common.fixtures.added import Texts, checked_packs, write_pack
from armies.common.utf8_json import Utf8Encoder

from ..migrating import schema_transaction
from .format import BATCH, FORMAT, HEADER_KEY, BackupError, Migration, tables

READ_ERRORS = (EOFError, OSError, zlib.error, ValueError, LookupError, TypeError, StopIteration)


def holds_users_data() -> bool:
    """An install that has only been started holds nothing but the shipped catalogue."""
    present = connection.introspection.table_names()
    people = [apps.get_model("armies.Owner"), apps.get_model("auth.User")]
    return any(m._meta.db_table in present and m._default_manager.exists() for m in people)


def restore(file: IO[bytes]) -> int:
    """Replaces the database's contents, in one transaction, and then writes its packs.

    Gives the number of rows.
    """
    with gzip.open(file, "rt", encoding="utf-8") as text:
        lines = map(json.loads, text)
        try:
            applied, packs = _read_header(lines)
            models = tables(MigrationLoader(None), applied, in_a_backup=True)
            with schema_transaction(connection):
                _rebuild(applied)
                rows = _fill(models, lines)
                connection.check_constraints()
                _run(connection.ops.sequence_reset_sql(no_style(), list(models.values())))
        except (*READ_ERRORS, ValidationError, IntegrityError, DataError) as error:
            raise BackupError(f"This backup is damaged or cut short ({error}).") from error
    for pack, texts in packs.items():
        write_pack(settings.DATA_DIR / "packs" / pack, texts)
    return rows


def _read_header(lines: Iterator[Any]) -> tuple[list[Migration], dict[str, Texts]]:
    try:
        header = next(lines)
        written_in = header[HEADER_KEY]
    except READ_ERRORS:
        raise BackupError("This is not a file that `rivoli backup` wrote.") from None
    if written_in > FORMAT:
        raise BackupError(f"This backup is in format {written_in}. Upgrade Rivoli to open it.")
    packs = checked_packs(header.get("packs", {}))
    return [(app, name) for app, name in header["migrations"]], packs


def _rebuild(applied: list[Migration]) -> None:
    """Drops only Rivoli's own tables, as the database may be shared."""
    loader = MigrationLoader(connection)
    ours = {*tables(loader, list(loader.applied_migrations)), "django_migrations"}
    cascade = " CASCADE" if connection.vendor == "postgresql" else ""
    _run([f"DROP TABLE IF EXISTS {connection.ops.quote_name(table)}{cascade}" for table in ours])
    executor = MigrationExecutor(connection)
    graph = executor.loader.graph
    # Only the last of each app: naming an earlier one would mean going back to it.
    last = [
        key for key in applied if not any(c.key in applied for c in graph.node_map[key].children)
    ]
    executor.migrate(last)
    if connection.vendor == "postgresql":
        # Adding a foreign key made it immediate, and the tables are filled in no special order.
        _run(["SET CONSTRAINTS ALL DEFERRED"])


def _fill(models: dict[str, Any], lines: Iterator[Any]) -> int:
    rows, line = 0, next(lines)
    while "table" in line:
        model, batch = models[line["table"]], []
        fields = {field.attname: field for field in model._meta.concrete_fields}
        columns = [fields[name] for name in line["columns"]]
        for field in columns:
            field.auto_now = field.auto_now_add = False
            if isinstance(field, JSONField):
                field.encoder = Utf8Encoder
        # A migration may have made rows of its own, which the backup has too.
        model._base_manager.all()._raw_delete(connection.alias)
        while isinstance(line := next(lines), list):
            values = zip(columns, line, strict=True)
            batch.append(model(**{field.attname: field.to_python(v) for field, v in values}))
            rows += 1
            if len(batch) == BATCH:
                model._base_manager.bulk_create(batch)
                batch = []
        model._base_manager.bulk_create(batch)
    # Reading to the end makes gzip check its sum.
    if line["rows"] != rows or list(lines):
        raise ValueError("its rows don't add up")
    return rows


def _run(statements: list[str]) -> None:
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
