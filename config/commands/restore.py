"""Put a backup's contents into the database, which may be of the other kind, or damaged.

If the backup is damaged, the database is left as it was.
"""

import argparse
import sys
import tempfile
from contextlib import nullcontext
from datetime import datetime
from pathlib import Path
from typing import IO

from django.conf import settings
from django.db import DatabaseError, connection

from armies.common import console

from .. import sqlite
from ..backups import BackupError, holds_users_data, restore
from ..migrating import record_finished_migrations
from .backup import cli_errors, dated_name, write_file
from .installation import migration_lock, prepare


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a backup, or - for standard input")
    parser.add_argument(
        "--replace",
        action="store_true",
        help="replace a database in use, after backing it up, or set a damaged one aside",
    )


def run(arguments: argparse.Namespace) -> int:
    piped = arguments.file == "-"
    with (
        cli_errors(),
        migration_lock(),
        nullcontext(sys.stdin.buffer) if piped else Path(arguments.file).open("rb") as file,
    ):
        name = connection.settings_dict["NAME"]
        damage = sqlite.damage(name) if connection.vendor == "sqlite" else ""
        try:
            if not damage:
                save_what_is_there(arguments.replace)
        except DatabaseError as error:
            if not sqlite.is_damage(error):
                raise
            damage = str(error)
        if damage and not arguments.replace:
            raise BackupError(sqlite.advice(name, damage))
        rows = restore_over_damaged(Path(name).resolve(), file) if damage else restore(file)
    prepare()
    console.say(f"Restored {rows:,} rows.")
    return 0


def save_what_is_there(may_replace: bool) -> None:
    record_finished_migrations(connection)
    if holds_users_data():
        if not may_replace:
            raise BackupError("This database is in use. To replace all of it, add --replace.")
        write_file(kept := settings.DATA_DIR / dated_name("before-restore"))
        console.say(f"What was there is saved as {kept}.")


def restore_over_damaged(path: Path, file: IO[bytes]) -> int:
    """Into a new file first, so that nothing is moved unless the backup is whole."""
    aside = path.with_name(f"damaged-{datetime.now():%Y-%m-%d-%H%M%S}-{path.name}")
    with tempfile.TemporaryDirectory(prefix="restoring-", dir=path.parent) as scratch:
        connection.close()
        connection.settings_dict["NAME"] = new = Path(scratch, path.name)
        try:
            rows = restore(file)
        finally:
            connection.close()
            connection.settings_dict["NAME"] = path
        try:
            sqlite.swap(path, new, aside)
        except PermissionError as error:
            # Windows moves no file that is open.
            raise BackupError(
                f"Can't replace {path}: {error.strerror}. If Rivoli is running, stop it first."
            ) from error
    console.say(f"The database was damaged, and is set aside as {aside}.")
    return rows
