"""An import's CPU time from cold caches, for an ordinary list and the worst in each format."""

import math
from collections.abc import Iterator

from armies.catalogue import current_rulebook
from armies.engine.rulebook import Rulebook

from .. import lists
from ..figures import Figure
from ..imports import import_files, server_gc, time_import

TARGET_MS = 500
ROUNDS = 5


def measure() -> Iterator[Figure]:
    rulebook = current_rulebook()
    files = import_files(rulebook)
    with server_gc():
        for what, raw in files.items():
            yield _figure(rulebook, what, raw)
        yield _figure(rulebook, "1 MB of gibberish", lists.gibberish(), is_a_list=False)


def _figure(rulebook: Rulebook, what: str, raw: bytes, is_a_list: bool = True) -> Figure:
    """A list that is refused misses its target, however soon that was."""
    taken, was_read, outcome = min(time_import(rulebook, raw) for _ in range(ROUNDS))
    value = taken if was_read == is_a_list else math.inf
    beside = f"{math.ceil(len(raw) / 1024):,} KB; {outcome}"
    return Figure(f"Import: {what}", value, at_most=TARGET_MS, beside=beside)
