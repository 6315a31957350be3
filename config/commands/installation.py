"""Sets up whatever is missing, so that any command works on a fresh install."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import django
from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection, connections
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from .. import environment
from ..environment import SetUpError

__all__ = ["SetUpError", "disconnect", "migration_lock", "prepare", "share_secret_key"]


def prepare() -> None:
    """Starts Django, migrates and loads the catalogue."""
    django.setup()

    from armies.catalogue import CatalogueError
    from scenarios.loading import load_catalogue

    try:
        with migration_lock():
            # With nothing to apply, `migrate` still takes a good part of a start.
            executor = MigrationExecutor(connection)
            if executor.migration_plan(executor.loader.graph.leaf_nodes()):
                call_command("migrate", interactive=False, verbosity=0)
            load_catalogue()
    except CatalogueError as error:
        raise SetUpError(f"The catalogue can't be loaded.\n{error}") from error
    except DatabaseError as error:
        raise _unusable(settings.DATABASES["default"], error) from error


@contextmanager
def migration_lock() -> Iterator[None]:
    """Of all the commands that would change this database's tables, one runs and the rest wait."""
    database = settings.DATABASES["default"]
    if database["ENGINE"] == environment.POSTGRESQL:
        from ..postgresql.locks import advisory_lock

        with _connecting(database), advisory_lock(database):
            yield
    else:
        lock = FileLock(f"{database['NAME']}.lock")
        try:
            lock.acquire()
        except OSError as error:
            raise _unusable(database, error) from error
        try:
            yield
        finally:
            lock.release()


def share_secret_key() -> None:
    """Servers on one PostgreSQL need share no folder. Call it before the settings are read."""
    database = environment.database(environment.data_dir())
    if database["ENGINE"] == environment.POSTGRESQL and not environment.text("RIVOLI_SECRET_KEY"):
        from ..postgresql.locks import shared_secret_key

        with _connecting(database):
            os.environ["RIVOLI_SECRET_KEY"] = shared_secret_key(database)


def disconnect() -> None:
    """A pool's threads and sockets survive neither a fork nor the interpreter's exit."""
    for database in connections.all(initialized_only=True):
        database.close()
        if hasattr(database, "close_pool"):
            database.close_pool()


@contextmanager
def _connecting(database: Mapping[str, Any]) -> Iterator[None]:
    # Imported here, so that commands on SQLite start sooner.
    import psycopg

    try:
        yield
    except psycopg.Error as error:
        raise _unusable(database, error) from error


def _unusable(database: Mapping[str, Any], error: Exception) -> SetUpError:
    return SetUpError(f"Can't use the database {database['NAME']}: {str(error).strip()}")
