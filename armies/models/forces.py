"""Saved forces, and the steps that undo and redo move between."""

import uuid
from typing import Any, Self

from django.db import models
from django.db.models.query_utils import DeferredAttribute
from django.urls import reverse
from django.utils import timezone

from ..common import heavy
from ..common.patches import patched
from ..common.utf8_json import Utf8JSONField
from ..engine.document import read_stored_force
from ..engine.edits.summaries import from_text
from ..engine.force import Force
from ..engine.translation import from_json
from .owners import Owner


def is_large_force(document: dict[str, Any]) -> bool:
    units = sum(len(platoon.get("units", ())) for platoon in document.get("platoons", ()))
    return units > heavy.ORDINARY_UNITS


class Saved(models.Model):
    """An owner's JSON document. Each write names the revision that it replaces."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(Owner, models.CASCADE)
    document = Utf8JSONField()
    revision = models.PositiveIntegerField(default=1)
    created = models.DateTimeField(default=timezone.now)
    updated = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True

    @classmethod
    def from_db(cls, *args: Any, **kwargs: Any) -> Self:
        """Here, so that no view of a large document can forget to wait for its turn."""
        saved = super().from_db(*args, **kwargs)
        if "document" in vars(saved) and saved.is_large:
            heavy.enter(heavy.LARGE_DOCUMENTS)
        return saved

    @property
    def is_large(self) -> bool:
        raise NotImplementedError


class SavedForce(Saved):
    position = models.PositiveIntegerField(default=0, help_text="The step that it stands at.")
    undos = models.PositiveIntegerField(default=0)
    redos = models.PositiveIntegerField(default=0)
    clicks = models.JSONField(default=list, help_text="Tells a retried edit from a new one.")
    style = models.CharField(max_length=20, blank=True, help_text="That of its step.")
    suggestions = Utf8JSONField(default=dict, blank=True, help_text="Those of its step.")
    excluded = Utf8JSONField(default=list, blank=True, help_text="Those of its step.")
    seen = Utf8JSONField(default=dict, help_text="Its prices and problems, as last shown.")
    deleted = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return str(self.document.get("name") or self.pk)

    def get_absolute_url(self) -> str:
        return reverse("builder", args=[self.pk])

    @property
    def force(self) -> Force:
        return read_stored_force(self.document)

    @property
    def is_large(self) -> bool:
        return is_large_force(self.document)


class SummaryAttribute(DeferredAttribute):
    def __get__(self, step: Any, cls: Any = None) -> Any:
        if step is None:
            return self
        return str(from_text(super().__get__(step, cls)) or from_json(step.message or ""))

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


class StepDocumentAttribute(DeferredAttribute):
    def __get__(self, step: Any, cls: Any = None) -> Any:
        stored = super().__get__(step, cls)
        return stored if stored or step.patch is None else document_at(step.force_id, step.position)

    def __set__(self, step: Any, document: Any) -> None:
        vars(step)[self.field.attname] = document


class StepDocumentField(Utf8JSONField):
    """If a patch is stored in its place, it still reads as the whole document."""

    descriptor_class = StepDocumentAttribute


def document_at(force_id: uuid.UUID, position: int) -> Any:
    """Works back from the nearest step that is whole, as the newest always is."""
    steps = Step.objects.filter(force_id=force_id, position__gte=position).order_by("position")
    whole = steps.filter(patch__isnull=True).values_list("position", "document").first()
    if whole is None or whole[0] == position:
        return whole and whole[1]
    patches = steps.filter(position__lt=whole[0]).reverse().values_list("patch", flat=True)
    return patched(whole[1], patches.iterator(20))


class Step(models.Model):
    """The force as it was after one change. It stores all of it, or a patch."""

    force = models.ForeignKey(SavedForce, models.CASCADE, related_name="steps", db_index=False)
    position = models.PositiveIntegerField()
    document = StepDocumentField()
    patch = Utf8JSONField(null=True, help_text="Makes its document from the next step's.")
    summary = SummaryField()
    message = Utf8JSONField(null=True, help_text="The summary's code and values.")
    style = models.CharField(max_length=20, blank=True, help_text="That of the last completion.")
    suggestions = Utf8JSONField(default=dict, blank=True, help_text="What Rivoli put in the force.")
    excluded = Utf8JSONField(default=list, blank=True, help_text="Unit slugs never to propose.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["force", "position"], name="one_step")]

    def __str__(self) -> str:
        return self.summary
