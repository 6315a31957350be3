"""Saving forces, and walking back and forth through their history."""

from dataclasses import replace
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from ..catalogue import current_rulebook
from ..engine import words
from ..engine.changes import snapshot
from ..engine.document import limits, read_stored_force, write_force
from ..engine.edits import EditError
from ..engine.evaluate import evaluate
from ..engine.force import Force
from ..engine.rulebook import Rulebook
from ..models import Owner, SavedForce, Step
from .revisions import with_click, write

UNDO_DEPTH = 200


def create(owner: Owner, force: Force) -> SavedForce:
    document = _checked(force)
    with transaction.atomic():
        saved = SavedForce.objects.create(owner=owner, document=document, seen=_seen(force))
        Step.objects.create(force=saved, position=0, document=document, summary="Started")
    return saved


def copy(owner: Owner, force: Force) -> SavedForce:
    suffix = " (copy)"
    return create(owner, replace(force, name=force.title[: limits.NAME - len(suffix)] + suffix))


def search(
    rulebook: Rulebook, owner: Owner | None, query: str = "", deleted: bool = False
) -> QuerySet[SavedForce] | list[SavedForce]:
    """Newest first. In Python, since neither database ignores accents without an extension."""
    if owner is None:
        return []
    owned = owner.savedforce_set.filter(deleted__isnull=not deleted).order_by("-updated")
    wanted = words.folded(query).split()
    if not wanted:
        return owned
    texts = ((saved, words.folded(_searchable(rulebook, saved.force))) for saved in owned)
    return [saved for saved, text in texts if all(word in text for word in wanted)]


def save(saved: SavedForce, force: Force, summary: str, click: str = "", style: str = "") -> None:
    """Raises StaleError if the force has been saved since `saved` was read."""
    document, position = _checked(force), saved.position + 1
    undos, seen = min(saved.undos + 1, UNDO_DEPTH), _seen(force)
    with transaction.atomic():
        write(
            saved,
            document=document,
            position=position,
            undos=undos,
            redos=0,
            clicks=with_click(saved.clicks, click),
            style=style,
            seen=seen,
        )
        saved.steps.exclude(position__range=(position - undos, position - 1)).delete()
        Step.objects.create(
            force=saved, position=position, document=document, summary=summary, style=style
        )


def undo(saved: SavedForce, click: str = "") -> str:
    """Gives the summary of the change that was undone."""
    if not saved.undos:
        raise EditError("There is nothing to undo.")
    return _walk(saved, -1, click)


def redo(saved: SavedForce, click: str = "") -> str:
    if not saved.redos:
        raise EditError("There is nothing to redo.")
    return _walk(saved, 1, click)


def acknowledge(saved: SavedForce) -> None:
    """The owner has read what the catalogue changed."""
    write(saved, seen=_seen(saved.force))


def delete(saved: SavedForce) -> None:
    """The row stays, so that the force can be restored."""
    SavedForce.objects.filter(pk=saved.pk).update(deleted=timezone.now())


def restore(saved: SavedForce) -> None:
    SavedForce.objects.filter(pk=saved.pk).update(deleted=None)


@transaction.atomic
def _walk(saved: SavedForce, way: int, click: str) -> str:
    start, end = saved.position, saved.position + way
    # Moving first claims the row, so that no other edit can prune these steps under us.
    write(
        saved,
        position=end,
        undos=saved.undos + way,
        redos=saved.redos - way,
        clicks=with_click(saved.clicks, click),
    )
    steps = {step.position: step for step in saved.steps.filter(position__in=(start, end))}
    saved.document, saved.style = steps[end].document, steps[end].style
    saved.seen = _seen(saved.force)
    saved.save(update_fields=["document", "style", "seen"])
    return steps[max(start, end)].summary


def _searchable(rulebook: Rulebook, force: Force) -> str:
    parts = [
        force.title,
        force.notes,
        force.side,
        rulebook.terms_for(force).name,
        str(force.points),
    ]
    parts += [platoon.name for platoon in force.platoons]
    for unit in force.units:
        unit_type = rulebook.unit_types.get(unit.slug)
        parts += [unit.name, unit_type.name if unit_type else unit.slug]
    return " ".join(parts)


def _seen(force: Force) -> dict[str, Any]:
    return snapshot(evaluate(current_rulebook(), force))


def _checked(force: Force) -> dict[str, Any]:
    """Raises DocumentError rather than store what could not be read back."""
    document = write_force(force)
    read_stored_force(document)
    return document
