"""The one way to change a saved document."""

from typing import Any

from django.utils import timezone

from ..models import Saved


class ConflictError(Exception):
    """It can't be done as things now stand. The message is for the player."""


class StaleError(ConflictError):
    def __init__(self) -> None:
        super().__init__("It was changed elsewhere first, so this change was not made.")


def write(saved: Saved, **changes: Any) -> None:
    """Compare and swap, in one statement: of two writes on one revision, exactly one lands."""
    changes |= {"revision": saved.revision + 1, "updated": timezone.now()}
    rows = type(saved)._default_manager.filter(pk=saved.pk, revision=saved.revision)
    if not rows.update(**changes):
        raise StaleError
    for field, value in changes.items():
        setattr(saved, field, value)
