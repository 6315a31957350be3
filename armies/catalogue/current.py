"""The rulebook of the moment, frozen once for each edition in each process."""

from threading import Lock

from armies.engine.rulebook import Rulebook
from armies.models import Edition

from .errors import CatalogueError
from .freezing import freeze

_freezing = Lock()
_frozen: Rulebook | None = None


def current_rulebook() -> Rulebook:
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
