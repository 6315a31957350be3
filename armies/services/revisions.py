"""The one way to change a saved document."""

from typing import Any

from django.utils import timezone

from ..models import Saved


class StaleError(Exception):
    """Someone else saved first."""


def write(saved: Saved, **changes: Any) -> None:
    """Compare and swap, in one statement: of two writes on one revision, exactly one lands."""
    changes |= {"revision": saved.revision + 1, "updated": timezone.now()}
    rows = type(saved)._default_manager.filter(pk=saved.pk, revision=saved.revision)
    if not rows.update(**changes):
        raise StaleError
    for field, value in changes.items():
        setattr(saved, field, value)
