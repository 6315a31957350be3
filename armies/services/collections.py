"""Saving an owner's collection."""

from ..engine.collection import Collection
from ..engine.collection.document import read_stored_collection
from ..models import Owner, SavedCollection


def collection_of(owner: Owner | None) -> Collection:
    return saved_for(owner).collection


def in_use(owner: Owner | None) -> Collection | None:
    """The collection that steers what is proposed: None if it is empty or switched off."""
    if owner is None:
        return None
    rows = SavedCollection.objects.filter(owner=owner, in_use=True)
    for document in rows.values_list("document", flat=True):
        if (collection := read_stored_collection(document)).counts:
            return collection
    return None


def set_in_use(owner: Owner, on: bool) -> None:
    """The switch is no part of the document, so it makes no new revision."""
    _create(owner)
    SavedCollection.objects.filter(owner=owner).update(in_use=on)


def saved_for(owner: Owner | None) -> SavedCollection:
    """An owner who has never saved one has an empty one, which is not stored."""
    saved = SavedCollection.objects.filter(owner=owner).first() if owner else None
    return saved or SavedCollection(document={})


def _create(owner: Owner) -> None:
    """Of two first saves at once, one makes the row, and both go on to use it."""
    empty = SavedCollection(owner=owner, document={})
    SavedCollection.objects.bulk_create([empty], ignore_conflicts=True)
