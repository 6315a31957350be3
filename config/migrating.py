"""Changing the tables so that a kill, at any moment, leaves a database that opens."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.migrations.state import ProjectState

Columns = set[tuple[str, str]]


@contextmanager
def schema_transaction(connection: BaseDatabaseWrapper) -> Iterator[None]:
    # SQLite can change its tables in a transaction only with foreign keys off.
    with connection.constraint_checks_disabled(), transaction.atomic(connection.alias):
        yield


def record_finished_migrations(connection: BaseDatabaseWrapper) -> None:
    """Releases up to 1.1.0 could be killed between a migration's commit and its record.

    It is known by its columns. One that adds or removes none can safely run again.
    """
    recorder = MigrationRecorder(connection)
    if not recorder.has_table():
        return
    loader = MigrationLoader(connection)
    applied = [key for key in loader.applied_migrations if key in loader.graph.nodes]
    next_in_line = [
        key
        for key, node in loader.graph.node_map.items()
        if key not in applied and all(parent.key in applied for parent in node.parents)
    ]
    if not next_in_line:
        return
    before = _declared(loader.project_state(applied))
    for key in next_in_line:
        after = _declared(loader.project_state([*applied, key]))
        changed = before ^ after
        if changed and _present(connection, changed) == after - before:
            recorder.record_applied(*key)


def _declared(state: ProjectState) -> Columns:
    return {
        (model._meta.db_table, str(field.column))
        for model in state.apps.get_models(include_auto_created=True)
        for field in model._meta.local_concrete_fields
    }


def _present(connection: BaseDatabaseWrapper, columns: Columns) -> Columns:
    introspection = connection.introspection
    tables = {table for table, _column in columns}.intersection(introspection.table_names())
    with connection.cursor() as cursor:
        return columns & {
            (table, column.name)
            for table in tables
            for column in introspection.get_table_description(cursor, table)
        }
