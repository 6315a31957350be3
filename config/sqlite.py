"""A damaged SQLite file: telling that it is, and putting another in its place."""

import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from django.db import connections

DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
# A file's log belongs to it alone: played into another, it would damage that one too.
SIDE_FILES = ("-wal", "-shm", "-journal")


def is_damage(error: BaseException) -> bool:
    """Takes the driver's error, or Django's."""
    if isinstance(error, UnicodeDecodeError):
        # SQLite's complaint quotes the junk that it found, and the driver fails to read that.
        return error.object.startswith(b"malformed database schema")
    cause = error if isinstance(error, sqlite3.Error) else error.__cause__
    if code := getattr(cause, "sqlite_errorcode", 0):
        return code & 0xFF in DAMAGE or str(cause) == "unsupported file format"
    # SQLite keeps no checksums, so junk inside a text is noticed only by the driver.
    return isinstance(cause, sqlite3.Error) and str(cause).startswith("Could not decode to UTF-8")


def damage(path: Path | str) -> str:
    """What is wrong with the file, if anything. It reads all of it, and changes none."""
    with suppress(FileNotFoundError):
        # SQLite would take it for a new database, and delete the log.
        if not Path(path).stat().st_size and Path(f"{path}-wal").stat().st_size:
            return "the file is empty"
    try:
        with closing(sqlite3.connect(f"{Path(path).resolve().as_uri()}?mode=ro", uri=True)) as file:
            (found,) = file.execute("PRAGMA integrity_check(1)").fetchone()
    except (sqlite3.Error, UnicodeDecodeError) as error:
        return str(error) if is_damage(error) else ""
    return "" if found == "ok" else str(found).splitlines()[-1]


def advice(path: Path | str, cause: object) -> str:
    # What follows could be a player's notes.
    reason = str(cause).partition(" with text ")[0]
    return (
        f"The database {path} is damaged ({reason}). "
        "To set it aside and go back to a backup, run: rivoli restore --replace FILE"
    )


def swap(path: Path, new: Path, aside: Path) -> None:
    """`path` is never missing, or a running server would make an empty database there."""
    try:
        aside.hardlink_to(path)
    except OSError:
        shutil.copy(path, aside)
    try:
        for suffix in SIDE_FILES:
            with suppress(FileNotFoundError):
                Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
        shutil.copymode(path, new)
        new.replace(path)
    except OSError:
        for suffix in SIDE_FILES:
            with suppress(FileNotFoundError):
                Path(f"{aside}{suffix}").rename(f"{path}{suffix}")
        aside.unlink()
        raise


def note_file(connection: Any, **_signal: Any) -> None:
    if connection.vendor == "sqlite":
        connection.inode = _inode(connection)


def close_if_replaced(**_signal: Any) -> None:
    """A running server would otherwise go on saving to the file that was set aside."""
    for connection in connections.all(initialized_only=True):
        if (opened := getattr(connection, "inode", None)) and opened != _inode(connection):
            connection.close()


def _inode(connection: Any) -> int | None:
    try:
        return Path(connection.settings_dict["NAME"]).stat().st_ino
    except OSError:
        return None
