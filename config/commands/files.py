"""The files that a command is given."""

import glob
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from armies.engine.document import DocumentError, Fault, limits

STANDARD_INPUT = "-"


def expand(names: Iterable[str]) -> Iterator[str]:
    """Windows shells leave `*.json` for the program to expand."""
    for name in names:
        matches = sorted(glob.glob(name)) if "*" in name or "?" in name else []  # noqa: PTH207
        yield from [name] if name in matches or not matches else matches


def label(name: str) -> str:
    return "standard input" if name == STANDARD_INPUT else name


def read(name: str, most: int = limits.BYTES) -> bytes:
    """Stops one byte past `most`: enough to tell that a file is too large."""
    try:
        if name == STANDARD_INPUT:
            return sys.stdin.buffer.read(most + 1)
        with Path(name).open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise DocumentError(Fault("", f"This can't be read: {error.strerror}.")) from error
