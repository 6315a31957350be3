"""The files that a command is given."""

import glob
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..engine.document import DocumentError, Fault, limits
from ..engine.translation import gettext as _

STANDARD_STREAM = "-"


def expand(names: Iterable[str]) -> Iterator[str]:
    """Windows shells leave `*.json` for the program to expand."""
    for name in names:
        matches = sorted(glob.glob(name)) if "*" in name or "?" in name else []  # noqa: PTH207
        yield from [name] if name in matches or not matches else matches


def label(name: str) -> str:
    return _("standard input") if name == STANDARD_STREAM else name


def read(name: str, max_bytes: int = limits.BYTES) -> bytes:
    """Stops one byte past `max_bytes`: enough to tell that a file is too large."""
    try:
        if name == STANDARD_STREAM:
            return sys.stdin.buffer.read(max_bytes + 1)
        with Path(name).open("rb") as file:
            return file.read(max_bytes + 1)
    except OSError as error:
        raise DocumentError(
            Fault("", _("This can't be read: {cause}.", cause=error.strerror))
        ) from error


def same(source: str, output: str | None) -> bool:
    """Whether writing `output` would destroy `source`."""
    if output is None or STANDARD_STREAM in (source, output):
        return False
    try:
        return Path(output).samefile(source)
    except OSError:
        return False
