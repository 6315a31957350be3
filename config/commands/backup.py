"""Write everything in the database to one file, while the site goes on serving."""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from armies.common import console

from ..backups import BackupError, back_up
from .installation import SetUpError, start_django


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        metavar="FILE",
        help="by default one named for the time; - for standard output",
    )


def run(arguments: argparse.Namespace) -> int:
    with cli_errors():
        if arguments.file == "-":
            if sys.stdout.isatty():
                raise BackupError("A backup is not text. Redirect it to a file.")
            back_up(sys.stdout.buffer)
        else:
            path = Path(arguments.file or dated_name("rivoli"))
            console.say(f"Wrote {write_file(path):,} rows to {path}.")
    return 0


@contextmanager
def cli_errors() -> Iterator[None]:
    """Starts Django without migrating, so that a backup can be taken before an upgrade."""
    try:
        start_django()
        yield
    except BackupError as error:
        raise SetUpError(str(error)) from error
    except OSError as error:
        raise SetUpError(f"Can't use {error.filename or 'the file'}: {error.strerror}.") from error


def dated_name(stem: str) -> str:
    return f"{stem}-{datetime.now():%Y-%m-%d-%H%M%S}.jsonl.gz"


def write_file(path: Path) -> int:
    """A backup that fails leaves any earlier file of that name as it was."""
    if not path.parent.is_dir() or path.is_dir():
        raise BackupError(f"Can't write {path}: name a file in a folder that exists.")
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        partial = Path(scratch, "backup")
        partial.touch(mode=0o600)
        with partial.open("wb") as file:
            rows = back_up(file)
        partial.replace(path)
    return rows
