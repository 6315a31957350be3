"""The rulebook in force, frozen once for each edition in each process."""

from threading import Lock
from time import monotonic

from django.db import connection
from django.utils.translation import get_language

from armies.engine.caching import clear_edition_caches
from armies.engine.dictionary import NO_TRANSLATIONS, Dictionary
from armies.engine.rulebook import Rulebook
from armies.models import Edition

from ..common.fixtures.errors import CatalogueError
from ..common.languages import translated_languages
from .freezing import freeze

# Too short for an admin to notice, yet a busy worker asks the database once in dozens of requests.
CHECK_INTERVAL_SECONDS = 0.02

_check_lock, _freeze_lock = Lock(), Lock()
_frozen: Rulebook | None = None
_recent: tuple[Rulebook, float] | None = None


def current_rulebook() -> Rulebook:
    """In the active language."""
    return _current().in_language(get_language())


def current_dictionary() -> Dictionary:
    """Of the active language. English needs no query."""
    return (
        current_rulebook().dictionary
        if get_language() in translated_languages()
        else NO_TRANSLATIONS
    )


def _current() -> Rulebook:
    """It has every change that was committed more than CHECK_INTERVAL_SECONDS ago."""
    global _recent
    if connection.in_atomic_block:
        # A transaction must see its own changes, and no other thread may.
        return _checked()
    # One thread asks, and those that arrive meanwhile share its answer.
    with _check_lock:
        now = monotonic()
        if _recent is None or now >= _recent[1]:
            _recent = _checked(), now + CHECK_INTERVAL_SECONDS
        return _recent[0]


def last_rulebook() -> Rulebook | None:
    """The one that this process froze last, however old. It makes no query."""
    return _frozen


def _checked() -> Rulebook:
    """One small query, unless the catalogue has changed since this process last froze it."""
    global _frozen
    stamp = _stamp()
    if (known := _frozen) and known.edition == stamp:
        return known
    with _freeze_lock:
        while not _frozen or _frozen.edition != stamp:
            rulebook, stamp = freeze(stamp), _stamp()
            # A change that landed between its queries would leave half of each edition.
            if rulebook.edition == stamp:
                _frozen = rulebook
                clear_edition_caches()
        return _frozen


def _stamp() -> str:
    # Plain SQL: the ORM would take longer to build this query than a verdict takes.
    with connection.cursor() as cursor:
        row = cursor.execute(f"SELECT stamp FROM {Edition._meta.db_table}").fetchone()
    if row is None:
        raise CatalogueError("The catalogue isn't loaded. Run: rivoli load_catalogue")
    return str(row[0])
