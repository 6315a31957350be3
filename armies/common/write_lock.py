"""SQLite has one write lock, which another program may keep. Few requests may wait for it."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any

from django.db import OperationalError, connection

from . import heavy

# Rivoli's own writes hold the lock for far less.
USUAL_WAIT_MS = 500
# Once one write has waited in vain, the next barely wait, until one succeeds.
WAIT_WHEN_LOCKED_MS = 5

_locked = False
_is_optional = ContextVar("is_optional", default=False)


@contextmanager
def optional_writes() -> Iterator[None]:
    """If the database is locked or full, the block is given up, and the request goes on."""
    token = _is_optional.set(True)
    try:
        with suppress(OperationalError):
            yield
    finally:
        _is_optional.reset(token)


def wait_in_queue(execute: Callable[..., Any], sql: str, *arguments: Any) -> Any:
    """An execute wrapper. A write that has to wait long counts as heavy, so pages still open."""
    global _locked
    # A transaction takes the lock as it begins, and a reader needs none.
    if connection.in_atomic_block or sql.startswith("SELECT"):
        return execute(sql, *arguments)
    try:
        with _waiting_at_most(WAIT_WHEN_LOCKED_MS if _locked else USUAL_WAIT_MS):
            result = execute(sql, *arguments)
    except OperationalError as error:
        if getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF != sqlite3.SQLITE_BUSY:
            raise
        _locked = True
        if _is_optional.get():
            raise
        try:
            heavy.enter(heavy.LOCKED_OUT)
        except heavy.BusyError:
            raise error from error.__cause__
        result = execute(sql, *arguments)
    _locked = False
    return result


@contextmanager
def _waiting_at_most(milliseconds: int) -> Iterator[None]:
    database, usual = connection.connection, connection.settings_dict["OPTIONS"]["timeout"]
    database.execute(f"PRAGMA busy_timeout = {milliseconds}")
    try:
        yield
    finally:
        database.execute(f"PRAGMA busy_timeout = {usual * 1000:.0f}")
