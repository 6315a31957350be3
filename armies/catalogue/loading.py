"""Read, check, write: all of the fixtures or none."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from django.db import transaction

from armies.models import Edition
from armies.models.base import LAST

from . import changes, files
from .checking import check
from .drafts import DraftRow
from .errors import CatalogueError
from .reading import Reader
from .writing import write


def load(folder: Path, readers: Mapping[str, Reader], force: bool = False) -> bool:
    """False if the fixtures are those already loaded."""
    found = {f: read for pattern, read in readers.items() for f in files.find(folder, pattern)}
    digest = files.digest(found)
    if not force and Edition.objects.filter(digest=digest).exists():
        return False
    drafts = _read(found)
    check(drafts)
    with transaction.atomic(), changes.unwatched():
        # First, so that its lock makes two loads take turns.
        Edition.objects.update_or_create(id=1, defaults={"digest": digest})
        write(drafts)
        changes.new_edition()
    return True


def _read(found: Mapping[files.Fixture, Reader]) -> list[DraftRow]:
    drafts: list[DraftRow] = []
    faults: list[str] = []
    for fixture, reader in found.items():
        with _noting(faults):
            for entry in reader(fixture):
                with _noting(faults):
                    drafts.append(entry())
    if faults:
        raise CatalogueError(*faults)
    _number(drafts)
    return drafts


@contextmanager
def _noting(faults: list[str]) -> Iterator[None]:
    try:
        yield
    except CatalogueError as error:
        faults += error.faults


def _number(drafts: list[DraftRow]) -> None:
    """Rows keep the order of the fixtures, unless their reader gave them a position."""
    seen: Counter[type] = Counter()
    for draft in drafts:
        seen[type(draft.row)] += 1
        if draft.row.position == LAST:
            draft.row.position = seen[type(draft.row)]
