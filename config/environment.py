"""What the settings take from the environment and the data folder. Empty means not set."""

import os
import re
import secrets
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import dj_database_url
from filelock import FileLock
from platformdirs import user_data_path

ON, OFF = ("on", "1", "true", "yes"), ("off", "0", "false", "no")
HOST = r"[a-z0-9.-]+|\[[0-9a-f:.]+\]"
SQLITE, POSTGRESQL = "django.db.backends.sqlite3", "config.postgresql"


class SetUpError(Exception):
    """Something about this machine that the user has to put right."""


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def invalid(name: str, wanted: str) -> SetUpError:
    return SetUpError(f"{name} is {text(name)!r}. It must be {wanted}.")


def flag(name: str, default: bool = False) -> bool:
    value = text(name).lower()
    if value and value not in ON + OFF:
        raise invalid(name, "on or off")
    return value in ON if value else default


def choice(name: str, choices: Collection[str], default: str) -> str:
    value = text(name).lower() or default
    if value not in choices:
        raise invalid(name, f"one of {', '.join(choices)}")
    return value


def number(name: str, default: int, least: int, most: int) -> int:
    value = text(name) or str(default)
    if not (re.fullmatch(r"[0-9]{1,10}", value) and least <= int(value) <= most):
        raise invalid(name, f"a whole number from {least} to {most}")
    return int(value)


def allowed_hosts(https: bool) -> list[str]:
    name = "RIVOLI_ALLOWED_HOSTS"
    hosts = text(name).lower().replace(",", " ").split()
    if not all(re.fullmatch(rf"\*|{HOST}", host) for host in hosts):
        raise invalid(name, "host names with no scheme or port, such as rivoli.example.org")
    if https and not hosts:
        raise SetUpError(f"With RIVOLI_HTTPS on, set {name} to the site's host name.")
    return hosts or ["localhost", "127.0.0.1", "[::1]"]


def network_url() -> str:
    name = "RIVOLI_NETWORK_URL"
    url = text(name).lower().removesuffix("/")
    if not url or url in OFF:
        return ""
    if not re.fullmatch(rf"https?://({HOST})(:[0-9]{{1,5}})?", url):
        raise invalid(name, "off, or an address with no path, such as http://192.168.1.20:8000")
    return url


@contextmanager
def using_data_dir() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SetUpError(
            f"Can't use {error.filename}: {error.strerror}. "
            "Set RIVOLI_DATA_DIR to a folder that you can write to."
        ) from error


def data_dir() -> Path:
    chosen = text("RIVOLI_DATA_DIR")
    path = Path(chosen).expanduser() if chosen else user_data_path("rivoli", appauthor=False)
    with using_data_dir():
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    return path.resolve()


def secret_key(folder: Path) -> str:
    """Made on first use and kept, so that a restart signs no one out."""
    if key := text("RIVOLI_SECRET_KEY"):
        return key
    path = folder / "secret-key"
    with using_data_dir(), FileLock(folder / "secret-key.lock"):
        if not path.exists() or not path.stat().st_size:
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(48))
        return path.read_text().strip()


def database(folder: Path) -> dict[str, Any]:
    if not (url := text("DATABASE_URL")):
        return _sqlite({"ENGINE": SQLITE, "NAME": folder / "rivoli.sqlite3"})
    try:
        config: dict[str, Any] = dict(dj_database_url.parse(url))
    except ValueError:
        config = {}
    if config.get("ENGINE") == "django.db.backends.postgresql" and config["NAME"]:
        return _postgresql(config)
    if config.get("ENGINE") == SQLITE and config["NAME"] not in ("", ":memory:"):
        return _sqlite(config)
    # The value is not shown, as it may hold a password.
    raise SetUpError(
        "DATABASE_URL must look like postgres://USER:PASSWORD@HOST:5432/NAME or sqlite:///FILE. "
        "In a password, write any / ? # @ or % as %2F %3F %23 %40 or %25."
    )


def _sqlite(config: dict[str, Any]) -> dict[str, Any]:
    # IMMEDIATE takes the write lock at the start, so that two edits queue and neither fails.
    options = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL;",
    }
    return config | {"OPTIONS": options, "CONN_MAX_AGE": None}


def _postgresql(config: dict[str, Any]) -> dict[str, Any]:
    if path := text("RIVOLI_DATABASE_PASSWORD_FILE"):
        try:
            config["PASSWORD"] = Path(path).read_text("utf-8").strip()
        except (OSError, UnicodeError) as error:
            raise invalid(
                "RIVOLI_DATABASE_PASSWORD_FILE", "a text file that you can read"
            ) from error
    options = {
        "connect_timeout": 3,
        # These notice a host that vanishes in the middle of a query.
        "keepalives_idle": 2,
        "keepalives_interval": 1,
        "tcp_user_timeout": 5000,
        **config.get("OPTIONS", {}),
        # It grows only as far as it is used. By default it would back off for minutes.
        "pool": {"min_size": 1, "max_size": 16, "timeout": 3, "reconnect_timeout": 1},
    }
    return config | {"ENGINE": POSTGRESQL, "OPTIONS": options, "CONN_MAX_AGE": 0}
