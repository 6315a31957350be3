"""A backup is gzipped JSON lines: a header, then each table's name and rows, then an end.

The header has the files of any packs in the data folder, without which the next start would
unload them. It also lists the migrations that the database had. Restoring rebuilds the tables as
they were then, fills them, and migrates them forward. So a backup opens in any later release, on
either database, through the same migrations as a database that was left in place.
"""

from .format import BackupError
from .reading import holds_users_data, restore
from .writing import back_up

__all__ = ["BackupError", "back_up", "holds_users_data", "restore"]
