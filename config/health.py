"""Whether the database can be relied on, for /health/."""

import logging
from pathlib import Path
from threading import Lock, Thread
from time import monotonic, thread_time

from django.db import DatabaseError, connection

from armies.models import Edition

from . import sqlite

# A large file's check ends after the answer, and shows in the next.
SECONDS_TO_WAIT_FOR_A_CHECK = 0.3
# However often a monitor asks, a file that stays in place costs a fiftieth of a core at most.
REST_PER_SECOND_OF_CHECKING = 50
# A file that is checked this quickly is also checked whenever it has changed.
QUICK_CHECK_SECONDS = 0.05

logger = logging.getLogger("rivoli")


class FileCheck:
    """SQLite answers from its cache, whatever has become of the file. This reads all of it."""

    def __init__(self) -> None:
        self.lock, self.thread = Lock(), Thread()
        self.found, self.took, self.due = "", 0.0, 0.0
        self.inode = self.changed = 0

    def damage(self, path: Path) -> str:
        with self.lock:
            file = path.stat()
            is_due = (
                monotonic() >= self.due
                or file.st_ino != self.inode
                or (file.st_mtime_ns != self.changed and self.took < QUICK_CHECK_SECONDS)
            )
            if is_due and not self.thread.is_alive():
                self.inode, self.changed = file.st_ino, file.st_mtime_ns
                self.thread = Thread(target=self._check, args=[path], daemon=True)
                self.thread.start()
                self.thread.join(SECONDS_TO_WAIT_FOR_A_CHECK)
            return self.found

    def _check(self, path: Path) -> None:
        started = thread_time()
        self.found = sqlite.damage(path)
        self.took = thread_time() - started
        self.due = monotonic() + self.took * REST_PER_SECOND_OF_CHECKING


_file_check = FileCheck()


def is_healthy() -> bool:
    """The log says why not."""
    try:
        if connection.vendor == "sqlite" and not connection.is_in_memory_db():  # type: ignore[attr-defined]
            path = Path(connection.settings_dict["NAME"])
            if found := _file_check.damage(path):
                logger.error("The health check failed. %s", sqlite.advice(path, found))
                return False
        return Edition.objects.exists()
    except (DatabaseError, OSError, UnicodeDecodeError) as error:
        # The query can meet the damage before the file's next check is due.
        name = connection.settings_dict["NAME"]
        cause = sqlite.advice(name, error) if sqlite.is_damage(error) else error
        logger.error("The health check failed. %s", cause)
        return False
