"""Saved forces, and the steps that undo and redo move between."""

import uuid
from typing import Any

from django.db import models
from django.db.models.query_utils import DeferredAttribute
from django.urls import reverse
from django.utils import timezone

from ..engine.document import read_stored_force
from ..engine.force import Force
from ..engine.translation import from_json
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


class SummaryAttribute(DeferredAttribute):
    def __get__(self, step: Any, cls: Any = None) -> Any:
        return super().__get__(step, cls) or str(from_json(step.message or ""))

    def __set__(self, step: Any, text: str) -> None:
        vars(step)[self.field.attname] = text


class SummaryField(models.TextField[str, str]):
    """Text. If none is stored, it reads as the step's `message`, in the reader's language."""

    descriptor_class = SummaryAttribute

    def pre_save(self, model_instance: models.Model, add: bool) -> Any:
        return vars(model_instance)[self.attname]

    def deconstruct(self) -> Any:
        name, _, args, kwargs = super().deconstruct()
        return name, "django.db.models.TextField", args, kwargs


class Step(models.Model):
    """The force as it was after one change."""

    force = models.ForeignKey(SavedForce, models.CASCADE, related_name="steps", db_index=False)
    position = models.PositiveIntegerField()
    document = models.JSONField()
    summary = SummaryField()
    message = models.JSONField(null=True, help_text="The summary's code and values.")
    style = models.CharField(max_length=20, blank=True, help_text="Set if it was generated.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["force", "position"], name="one_step")]

    def __str__(self) -> str:
        return self.summary
