"""Apart from the rest of the package, which works without Django's settings."""

from collections.abc import Mapping

from armies.catalogue import current_dictionary
from armies.engine.caching import edition_cache
from armies.engine.dictionary import Dictionary

from .loading import all_aids
from .tables import Aid


def translated_aids() -> Mapping[str, Aid]:
    """In the active language."""
    dictionary = current_dictionary()
    return {slug: _translated(dictionary, aid) for slug, aid in all_aids().items()}


_translated = edition_cache(maxsize=64)(Dictionary.translate)
