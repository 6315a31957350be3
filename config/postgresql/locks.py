"""What servers that share nothing but a database do one at a time, as they start."""

import hashlib
import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import psycopg

LOCK = int.from_bytes(b"rivoli")
NOT_FOR_LIBPQ = ("assume_role", "isolation_level", "pool", "server_side_binding")


@contextmanager
def advisory_lock(database: Mapping[str, Any]) -> Iterator[psycopg.Connection[Any]]:
    """An advisory lock, which ends with its connection even if this process is killed.

    The connection is not from the pool, which would report a wrong password as a timeout.
    """
    given = {name.lower(): database[name] for name in ("USER", "PASSWORD", "HOST", "PORT")}
    options = {"dbname": database["NAME"], **given, **database["OPTIONS"]}
    options = {name: v for name, v in options.items() if v != "" and name not in NOT_FOR_LIBPQ}
    with psycopg.connect(autocommit=True, **options) as connection:
        connection.execute("SELECT pg_advisory_lock(%s)", [LOCK])
        yield connection


def shared_secret_key(database: Mapping[str, Any]) -> str:
    """From a random seed in the database, and the database's password, which no dump holds.

    The seed's table has no model, so that it stays out of backups and survives a restore.
    """
    with advisory_lock(database) as connection:
        connection.execute("CREATE TABLE IF NOT EXISTS rivoli_seed (seed bytea PRIMARY KEY)")
        row = connection.execute("SELECT seed FROM rivoli_seed").fetchone()
        if row is None:
            row = (secrets.token_bytes(32),)
            connection.execute("INSERT INTO rivoli_seed VALUES (%s)", row)
        # A slow hash, so that a dump is a poor place to try guesses at the password.
        password = connection.pgconn.password
        return hashlib.scrypt(password, salt=row[0], n=2**14, r=8, p=1, dklen=48).hex()
