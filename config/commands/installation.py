"""Sets up whatever is missing, so that any command works on a fresh install."""

import os
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import django
from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection, connections
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from armies.common import console

from .. import environment, sqlite
from ..environment import SetUpError

__all__ = [
    "SetUpError",
    "choose_settings",
    "database_errors",
    "disconnect",
    "migration_lock",
    "prepare",
    "share_secret_key",
    "start_django",
]

SETTINGS_VARIABLE, SETTINGS = "DJANGO_SETTINGS_MODULE", "config.settings"


def choose_settings() -> None:
    """A shell may still name another project's settings. Only those built on Rivoli's are used."""
    name = environment.text(SETTINGS_VARIABLE) or SETTINGS
    if name != SETTINGS and "armies" not in _apps_in(name):
        console.say_error(f"rivoli: Ignoring {SETTINGS_VARIABLE}: {name} is not Rivoli's settings.")
        name = SETTINGS
    os.environ[SETTINGS_VARIABLE] = name


def start_django() -> None:
    choose_settings()
    django.setup()


def prepare() -> None:
    """Starts Django, migrates and loads the catalogue."""
    start_django()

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


@contextmanager
def database_errors() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if not (isinstance(error, DatabaseError) or sqlite.is_damage(error)):
            raise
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


def _apps_in(name: str) -> Collection[str]:
    try:
        return getattr(import_module(name), "INSTALLED_APPS", ())
    except SetUpError:
        raise
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
            return ()
        # They may be a host's own, and going on without them could open the wrong database.
        wanted = f"unset, or settings that load ({type(error).__name__}: {error})"
        raise environment.invalid(SETTINGS_VARIABLE, wanted) from error


def _unusable(database: Mapping[str, Any], error: Exception) -> SetUpError:
    if sqlite.is_damage(error):
        return SetUpError(sqlite.advice(database["NAME"], error))
    return SetUpError(f"Can't use the database {database['NAME']}: {str(error).strip()}")
