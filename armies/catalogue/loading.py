"""Read, check, write: all of the fixtures or none."""

from collections.abc import Collection, Mapping
from itertools import chain
from pathlib import Path

from django.db import transaction

from armies.engine.rulebook import Rulebook
from armies.models import Edition

from ..common.fixtures import files
from ..common.fixtures.errors import CatalogueError
from ..common.fixtures.packs import ARMY_BOOKS, FLAT_PACKS, TRANSLATIONS, CatalogueFolder
from . import changes, reading
from .additions import add_preferences, fit_additions
from .checking import check
from .drafts import DraftRow, tables_of
from .figures import record_originals
from .former_names import current_names, former_names, keep_missing, names_of
from .freezing import freeze
from .rows import Rows
from .writing import write


class Loader:
    """The fixtures in a folder. `readers` says how to read the files of each pattern."""

    def __init__(
        self,
        root: Path,
        readers: Mapping[str, reading.Reader],
        data: Path | None = None,
        without: Collection[str] = (),
    ) -> None:
        self._folder, self._readers = CatalogueFolder(root, data, without), readers
        self._found = {pattern: self._folder.find(pattern) for pattern in readers}
        self._folder.refuse_unknown_files(readers)
        for pattern, found in self._found.items():
            # Loading would remove every row of that kind.
            if not found and pattern != TRANSLATIONS:
                raise CatalogueError(f"{pattern}: There is no such file in {root}.")
        self._digest = files.digest(chain(self._folder.packs, *self._found.values()))

    def load(self, force: bool = False) -> bool:
        """False if the fixtures are those already loaded."""
        if not force and Edition.objects.filter(digest=self._digest).exists():
            return False
        drafts = self._checked_drafts()
        with transaction.atomic(), changes.ignoring_signals():
            # First, so that its lock makes two loads take turns.
            Edition.objects.update_or_create(id=1, defaults={"digest": self._digest})
            # The fixtures' names too, as release 1.0.0 kept none of what an admin deleted.
            shipped = names_of(part.row for draft in drafts for part in draft.with_parts())
            names = {**shipped, **former_names(), **current_names()}
            as_shipped = write(drafts)
            keep_missing(names)
            record_originals([draft.row for draft in drafts], Rows(tables_of(drafts)), Rows())
            changes.new_edition(as_shipped)
        return True

    def rulebook(self) -> Rulebook:
        """What loading into an empty database would give, with no query."""
        return freeze(self._digest, tables_of(self._checked_drafts()))

    @property
    def has_own_files(self) -> bool:
        """Whether a host has put any file or pack among those that ship."""
        shipped = {*FLAT_PACKS, ARMY_BOOKS, *self._folder.converted_packs}
        return any(
            each.pack not in shipped or each.replaces for each in chain(*self._found.values())
        )

    def _checked_drafts(self) -> list[DraftRow]:
        drafts = reading.read(self._folder.packs, self._found, self._readers)
        fit_additions(drafts)
        check(drafts)
        add_preferences(drafts, chain(*self._found.values()))
        return drafts
