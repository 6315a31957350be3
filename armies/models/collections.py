"""The miniatures that an owner has."""

from django.db import models

from ..engine.collection import Collection
from ..engine.collection.document import read_stored_collection
from .forces import Saved


class SavedCollection(Saved):
    in_use = models.BooleanField(default=True, help_text="Whether it steers what is proposed.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["owner"], name="one_collection")]

    def __str__(self) -> str:
        return f"The collection of owner {self.owner_id}"

    @property
    def collection(self) -> Collection:
        return read_stored_collection(self.document)

    @property
    def collection_in_use(self) -> Collection | None:
        """None if it is empty or switched off."""
        return collection if self.in_use and (collection := self.collection).counts else None

    @property
    def is_large(self) -> bool:
        """It has at most a count for each thing in the catalogue."""
        return False
