"""What the settings take from the environment and the data folder."""

import os
import secrets
from pathlib import Path
from typing import Any

import dj_database_url
from filelock import FileLock
from platformdirs import user_data_path


def flag(name: str, default: bool = False) -> bool:
    value = os.environ.get(name, "").strip().lower()
    return value in ("1", "on", "true", "yes") if value else default


def words(name: str) -> list[str]:
    return os.environ.get(name, "").replace(",", " ").split()


def data_dir() -> Path:
    chosen = os.environ.get("RIVOLI_DATA_DIR")
    path = Path(chosen).expanduser() if chosen else user_data_path("rivoli", appauthor=False)
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    return path.resolve()


def shipped_dir() -> Path:
    """Where templates, static files and fixtures are: the checkout, or inside the wheel."""
    here = Path(__file__).resolve().parent
    return here / "shipped" if (here / "shipped").is_dir() else here.parent


def secret_key(folder: Path) -> str:
    """Made on first use and kept, so that a restart signs no one out."""
    if key := os.environ.get("RIVOLI_SECRET_KEY"):
        return key
    path = folder / "secret-key"
    with FileLock(folder / "secret-key.lock"):
        if not path.exists() or not path.stat().st_size:
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(48))
        return path.read_text().strip()


def database(folder: Path) -> dict[str, Any]:
    if url := os.environ.get("DATABASE_URL"):
        config = dict(dj_database_url.parse(url))
    else:
        config = {"ENGINE": "django.db.backends.sqlite3", "NAME": folder / "rivoli.sqlite3"}
    if "sqlite" in str(config["ENGINE"]):
        # IMMEDIATE takes the write lock at the start, so that two edits queue and neither fails.
        config["OPTIONS"] = {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL;",
        }
        config["CONN_MAX_AGE"] = None
    return config
