"""The one way to change a saved document."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.db import transaction
from django.utils import timezone

from ..common.conflicts import ConflictError, StaleError
from ..engine.translation import gettext as _
from ..models import Saved


@contextmanager
def changing(saved: Saved) -> Iterator[None]:
    """For a document that several people change at once. Change `saved.document` in the block.

    Changes queue for the row, and each is made on the last, so none is refused as stale.
    """
    rows = type(saved)._default_manager.select_for_update()
    with transaction.atomic():
        try:
            saved.refresh_from_db(from_queryset=rows)
        except ObjectDoesNotExist:
            raise ConflictError(_("It has been deleted.")) from None
        yield
        write(saved, document=saved.document)


def write(saved: Saved, **changes: Any) -> None:
    """Compare and swap, in one statement: of two writes on one revision, exactly one lands."""
    changes |= {"revision": saved.revision + 1, "updated": timezone.now()}
    rows = type(saved)._default_manager.filter(pk=saved.pk, revision=saved.revision)
    if not rows.update(**changes):
        raise StaleError
    for field, value in changes.items():
        setattr(saved, field, value)
