"""Put a backup's contents into the database, which may be of the other kind.

If the backup is damaged, the database is left as it was.
"""

import argparse
import sys
from contextlib import nullcontext
from pathlib import Path

from django.conf import settings

from armies.common import console

from ..backups import BackupError, holds_users_data, restore
from .backup import cli_errors, dated_name, write_file
from .installation import migration_lock, prepare


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a backup, or - for standard input")
    parser.add_argument(
        "--replace", action="store_true", help="replace a database in use, after backing it up"
    )


def run(arguments: argparse.Namespace) -> int:
    piped = arguments.file == "-"
    with (
        cli_errors(),
        migration_lock(),
        nullcontext(sys.stdin.buffer) if piped else Path(arguments.file).open("rb") as file,
    ):
        if holds_users_data():
            if not arguments.replace:
                raise BackupError("This database is in use. To replace all of it, add --replace.")
            write_file(kept := settings.DATA_DIR / dated_name("before-restore"))
            console.say(f"What was there is saved as {kept}.")
        rows = restore(file)
    prepare()
    console.say(f"Restored {rows:,} rows.")
    return 0
