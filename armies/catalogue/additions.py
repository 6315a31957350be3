"""Gives an edited entry what a release has added, since loading otherwise leaves it alone.

A migration lists the additions in `Edition.additions`, and the next load makes them, once.
"""

from collections.abc import Iterable, Sequence

from armies.models import Edition, Listing

from .drafts import DraftRow


def make_additions(edited: Iterable[tuple[Listing, DraftRow]]) -> None:
    """Each edited row comes with the fixtures' version of it."""
    additions = Edition.objects.values_list("additions", flat=True).first() or []
    for row, draft in edited if additions else ():
        for model, name, only in additions:
            if model == row._meta.label_lower:
                _add(row, draft.row, name, only)
    Edition.objects.update(additions=[])


def _add(row: Listing, shipped: Listing, name: str, only: Sequence[str]) -> None:
    if name in shipped.links:
        getattr(row, name).add(*(slug for slug in shipped.links[name] if not only or slug in only))
    elif row.lacks(name, shipped):
        setattr(row, name, getattr(shipped, name))
        row.save(update_fields=[name])
