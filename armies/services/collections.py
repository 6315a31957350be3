"""Saving an owner's collection."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from django.db import transaction

from ..common.conflicts import StaleError
from ..engine.collection import Collection, usage_of
from ..engine.collection.document import read_stored_collection, write_collection
from ..engine.collection.editing import larger_of, topped_up
from ..engine.force import Force
from ..engine.resolve import resolve_force
from ..engine.rulebook import Rulebook
from ..models import Owner, SavedCollection
from .revisions import write


def collection_of(owner: Owner | None) -> Collection:
    return saved_for(owner).collection


def in_use(owner: Owner | None) -> Collection | None:
    """The collection that steers what is proposed."""
    return saved_for(owner).collection_in_use


def saved_for(owner: Owner | None) -> SavedCollection:
    """An owner who has never saved one has an empty one, which is not stored."""
    rows = SavedCollection.objects.filter(owner=owner) if owner else ()
    return next(iter(rows), None) or SavedCollection(document={})


@contextmanager
def locked(owner: Owner) -> Iterator[SavedCollection]:
    """A transaction in which no one else can change it. Raises StaleError if a join came first."""
    with transaction.atomic():
        # The owner's row, since the collection may have none yet. Joining locks the same one.
        if not Owner.objects.filter(pk=owner.pk).select_for_update():
            raise StaleError
        yield SavedCollection.objects.get_or_create(owner=owner, defaults={"document": {}})[0]


def save(saved: SavedCollection, collection: Collection) -> None:
    """Call it inside `locked`. What changes nothing makes no new revision."""
    if (document := write_collection(collection)) != write_collection(saved.collection):
        # Nothing is stored that could not be read back.
        read_stored_collection(document)
        write(saved, document=document)


def set_in_use(owner: Owner, on: bool) -> None:
    """The switch is no part of the document, so it makes no new revision."""
    with locked(owner) as saved:
        saved.in_use = on
        saved.save(update_fields=["in_use"])


def add_force(rulebook: Rulebook, owner: Owner, force: Force) -> Mapping[str, int]:
    """Adds only what the force would have to borrow, so a second call adds nothing. Gives that."""
    resolved = resolve_force(rulebook, force)
    with locked(owner) as saved:
        had = saved.collection
        now = topped_up(had, usage_of(had, resolved).to_borrow)
        save(saved, now)
    return Counter(now.counts) - Counter(had.counts)


def merge(kept: Owner, joined: Owner) -> None:
    """For `owners.join`, which has locked both. Two devices usually list one shelf: no sums."""
    other = SavedCollection.objects.filter(owner=joined).first()
    if other is None:
        return
    with locked(kept) as saved:
        own = saved.collection
        write(
            saved,
            document=write_collection(larger_of(own, other.collection)),
            in_use=saved.in_use if own.counts else other.in_use,
        )
        # A page or an ETag of either owner's must now be stale.
        saved.revision += other.revision
        saved.save(update_fields=["revision"])
    other.delete()
