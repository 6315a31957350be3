"""The rulebook of the moment, frozen once for each edition in each process."""

from threading import Lock
from time import monotonic

from django.db import connection

from armies.engine.rulebook import Rulebook
from armies.models import Edition

from .errors import CatalogueError
from .freezing import freeze

# Too short for an admin to notice, yet a busy worker asks the database once in dozens of requests.
SECONDS_TRUSTED = 0.02

_freezing = Lock()
_frozen: Rulebook | None = None
_trusted: tuple[Rulebook, float] | None = None


def current_rulebook() -> Rulebook:
    """It has every change that was committed more than SECONDS_TRUSTED ago."""
    global _trusted
    if connection.in_atomic_block:
        # A transaction must see its own changes, and no other thread may.
        return _checked()
    now, trusted = monotonic(), _trusted
    if trusted is None or now >= trusted[1]:
        trusted = _trusted = _checked(), now + SECONDS_TRUSTED
    return trusted[0]


def _checked() -> Rulebook:
    """One small query, unless the catalogue has changed since this process last froze it."""
    global _frozen
    stamp = _stamp()
    if (known := _frozen) and known.edition == stamp:
        return known
    with _freezing:
        while not _frozen or _frozen.edition != stamp:
            rulebook, stamp = freeze(stamp), _stamp()
            # A change that landed between its queries would leave half of each edition.
            if rulebook.edition == stamp:
                _frozen = rulebook
        return _frozen


def _stamp() -> str:
    try:
        return Edition.objects.values_list("stamp", flat=True).get()
    except Edition.DoesNotExist:
        raise CatalogueError("The catalogue isn't loaded. Run: rivoli load_catalogue") from None
