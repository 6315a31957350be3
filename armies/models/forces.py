"""Saved forces, and the steps that undo and redo move between."""

import uuid

from django.db import models
from django.urls import reverse
from django.utils import timezone

from ..engine.document import read_stored_force
from ..engine.force import Force
from .owners import Owner


class Saved(models.Model):
    """An owner's JSON document. Each write names the revision that it replaces."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(Owner, models.CASCADE)
    document = models.JSONField()
    revision = models.PositiveIntegerField(default=1)
    created = models.DateTimeField(default=timezone.now)
    updated = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True


class SavedForce(Saved):
    position = models.PositiveIntegerField(default=0, help_text="The step that it stands at.")
    undos = models.PositiveIntegerField(default=0)
    redos = models.PositiveIntegerField(default=0)
    clicks = models.JSONField(default=list, help_text="Tells a retried edit from a new one.")
    style = models.CharField(max_length=20, blank=True, help_text="That of its step.")
    seen = models.JSONField(default=dict, help_text="Its prices and problems, as last shown.")
    deleted = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return str(self.document.get("name") or self.pk)

    def get_absolute_url(self) -> str:
        return reverse("builder", args=[self.pk])

    @property
    def force(self) -> Force:
        return read_stored_force(self.document)


class Step(models.Model):
    """The force as it was after one change."""

    force = models.ForeignKey(SavedForce, models.CASCADE, related_name="steps", db_index=False)
    position = models.PositiveIntegerField()
    document = models.JSONField()
    summary = models.JSONField(default=str, help_text="A message's code and values, or text.")
    style = models.CharField(max_length=20, blank=True, help_text="Set if it was generated.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["force", "position"], name="one_step")]

    def __str__(self) -> str:
        return f"Step {self.position} of {self.force_id}"
