"""Every change to the catalogue makes a new edition, in the same transaction."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any
from uuid import uuid4

from django.db.models.signals import m2m_changed, post_delete, post_save

from armies.models import Deletion, Edition, Listing, Row

from .former_names import remember
from .links import catalogue_models

_listening = ContextVar("listening", default=True)


def new_edition(as_shipped: bool = False) -> None:
    """Saves and deletes call this by themselves; `update` and `bulk_create` don't.

    The stamp is random, not counted, so a rolled-back edition's is never used again.
    """
    Edition.objects.update(stamp=uuid4().hex, as_shipped=as_shipped)


def connect_signals() -> None:
    for model in catalogue_models():
        post_save.connect(_changed, model)
        post_delete.connect(_deleted, model)
        for field in model._meta.many_to_many:
            m2m_changed.connect(_changed, field.remote_field.through)


@contextmanager
def ignoring_signals() -> Iterator[None]:
    """For the loader, whose many writes are one edition and none of them an admin's."""
    token = _listening.set(False)
    try:
        yield
    finally:
        _listening.reset(token)


def _changed(**_: Any) -> None:
    if _listening.get():
        new_edition()


def _deleted(instance: Row, **_: Any) -> None:
    if _listening.get():
        remember(instance)
        if isinstance(instance, Listing) and instance.shipped:
            Deletion.objects.get_or_create(model=instance._meta.label_lower, slug=instance.slug)
    _changed()
