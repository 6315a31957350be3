"""Changes to a collection. Each gives a new one."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from ..document import limits
from .items import Collection


def with_counts(collection: Collection, counts: Mapping[str, int]) -> Collection:
    """Sets the counts of these items, and leaves the rest."""
    return Collection(counts_as=collection.counts_as).plus({**collection.counts, **counts})


def with_stand_ins(collection: Collection, models: Mapping[str, str]) -> Collection:
    """Sets the model that each of these units may be fielded with. A blank takes it away."""
    counts_as = {**collection.counts_as, **models}
    return replace(collection, counts_as={unit: each for unit, each in counts_as.items() if each})


def topped_up(collection: Collection, items: Mapping[str, int]) -> Collection:
    """As `Collection.plus`, but no count passes the limit."""
    counts = collection.plus(items).counts
    return with_counts(collection, {item: min(n, limits.COUNT) for item, n in counts.items()})


def larger_of(first: Collection, second: Collection) -> Collection:
    """The larger count of each item. Where both give a unit a stand-in, the first's stays."""
    counts = Counter(first.counts) | Counter(second.counts)
    return with_stand_ins(with_counts(second, counts), first.counts_as)
