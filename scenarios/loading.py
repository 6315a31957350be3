"""Loads the whole catalogue: the armies' fixtures, the scenarios and the dice tables."""

import logging
from collections.abc import Callable, Collection, Sequence
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any, TypeVar

from django.conf import settings

from armies.catalogue.drafts import draft
from armies.catalogue.loading import Loader
from armies.catalogue.reading import BOTH, READERS, Entries, Reader, terms_of
from armies.common.fixtures.errors import CatalogueError, FixturePath
from armies.common.fixtures.files import Fixture
from armies.common.fixtures.packs import ARMY_BOOKS, CatalogueFolder
from armies.engine.rulebook import Rulebook
from armies.models import Terms

from .aids.loading import DICE_TABLES_FILE, read_aids
from .models import Scenario

T = TypeVar("T")
logger = logging.getLogger(__name__)


def load_catalogue(force: bool = False) -> bool:
    """False if nothing has changed since the last load. Raises CatalogueError, changing nothing."""
    return _with_loader(lambda each: each.load(force))


def rulebook_from_fixtures() -> Rulebook:
    """Needs no database, and so has none of an admin's changes."""
    return _with_loader(Loader.rulebook)


def _with_loader(action: Callable[[Loader], T]) -> T:
    """Files that a host wrote for an earlier release may clash with the army books."""
    try:
        return action(loader(settings.DATA_DIR))
    except CatalogueError as error:
        if not _clashes_with_army_books():
            raise
        result = action(_loader(settings.DATA_DIR, [ARMY_BOOKS, *_converted(settings.DATA_DIR)]))
        logger.warning("The army books don't fit this site's files, and are left out.\n%s", error)
        return result


def _clashes_with_army_books() -> bool:
    """A fault in a pack of the data folder is no such clash, and is always reported."""
    if not (shipped := loader(None)).has_own_files:
        return False
    try:
        shipped.rulebook()
    except CatalogueError:
        return True
    return False


def loader(data: Path | None, army_books: bool = True) -> Loader:
    """Of the catalogue's folder, and of the packs in the `data` folder."""
    return _loader(data, () if army_books else _converted(data))


def _converted(data: Path | None) -> list[str]:
    return CatalogueFolder(settings.CATALOGUE_DIR, data).converted_packs


def _loader(data: Path | None, without: Collection[str]) -> Loader:
    dice_tables: Reader = partial(_dice_tables, {})
    readers = {**READERS, "scenarios/*.yaml": _scenario, DICE_TABLES_FILE: dice_tables}
    return Loader(settings.CATALOGUE_DIR, readers, data, without)


def _scenario(fixture: Fixture, all_sides: Sequence[str]) -> Entries:
    slug, data = PurePosixPath(fixture.name).stem, fixture.parse()
    first, second = sides = _two_sides(data, all_sides, fixture.place)
    scenario = draft(
        Scenario,
        {key: value for key, value in data.items() if key not in (BOTH, *sides)},
        fixture.place,
        {"rules_first": f"rules_{first}", "rules_second": f"rules_{second}"},
        slug=slug,
        first=Terms.slug_for(slug, first),
        second=Terms.slug_for(slug, second),
    )
    yield from terms_of(sides, data, fixture.place, slug, position=scenario.row.number)
    yield lambda: scenario


def _two_sides(data: dict[Any, Any], all_sides: Sequence[str], place: FixturePath) -> list[str]:
    sides = [side for side in all_sides if side in data]
    if len(sides) == 2:
        return sides
    for key, value in data.items():
        if isinstance(value, dict) and key not in (BOTH, *sides, "rules", "objectives", "map"):
            raise place.unknown_key(key, all_sides)
    raise place.error(f"A scenario has terms for two sides, not for {', '.join(sides) or 'none'}.")


def _dice_tables(files_by_slug: dict[str, str], fixture: Fixture, _sides: Sequence[str]) -> Entries:
    """They have no rows, and are read here only so that loading names a fault in them."""
    for aid in read_aids(fixture):
        if (first := files_by_slug.setdefault(aid.slug, fixture.name)) != fixture.name:
            raise (fixture.place / aid.slug).error(f"This is already in {first}.")
    return iter(())
