"""Saving forces, with undo and redo."""

from typing import Any

from django.db import transaction
from django.utils import timezone

from ..catalogue import current_rulebook
from ..common.patches import difference
from ..engine.changes import snapshot
from ..engine.document import check_growth, size_of, write_force
from ..engine.edits import EditError
from ..engine.force import Force
from ..engine.translation import Text, gettext as _, gettext_lazy, to_json
from ..models import Owner, SavedForce, Step
from ..models.forces import document_at
from . import naming
from .revisions import write
from .verdicts import evaluate_document

UNDO_DEPTH = 200
MAX_CLICKS = 20
# An ordinary force is smaller. Its steps stay whole, which spares each click two queries.
WHOLE_STEP_BYTES = 4096
# Every stored message is declared here or in the engine's edits and fixes, which `verdicts`
# imports. The app imports this module when it starts, so that any step's summary can be read.
STARTED = gettext_lazy("Started").stored_as("step.started")
REPLACED = gettext_lazy("Replaced the force through the API").stored_as("step.replaced")
FIXED = gettext_lazy("Fixed: {fix}").stored_as("step.fixed")
COMPLETED = gettext_lazy("Completed the force in the {style} style").stored_as("step.completed")


def create(owner: Owner, force: Force) -> SavedForce:
    document = write_force(force)
    seen = _snapshot(document)
    with transaction.atomic():
        saved = SavedForce.objects.create(owner=owner, document=document, seen=seen)
        Step.objects.create(force=saved, position=0, document=document, message=to_json(STARTED))
    return saved


def start(owner: Owner, force: Force) -> SavedForce:
    """For the site's new forces. `create` stores a force as it is given."""
    return create(owner, naming.numbered(owner, force))


def copy(owner: Owner, force: Force) -> SavedForce:
    return start(owner, naming.named_as_copy(owner, force))


def title_of(saved: SavedForce) -> str:
    return current_rulebook().title_of(saved.force)


def save(saved: SavedForce, force: Force, summary: Text, click: str = "", style: str = "") -> None:
    """Raises TooLargeError, or StaleError if the force has been saved since `saved` was read."""
    document, position = write_force(force), saved.position + 1
    # A document that is sent whole was measured as it came, before its units had ids.
    if summary is not REPLACED:
        check_growth(document, was=saved.document)
    undos, seen = min(saved.undos + 1, UNDO_DEPTH), _snapshot(document)
    has_steps_to_drop = saved.redos or saved.undos >= UNDO_DEPTH
    has_step_to_shrink = saved.redos or size_of(saved.document) > WHOLE_STEP_BYTES
    with transaction.atomic():
        write(
            saved,
            document=document,
            position=position,
            undos=undos,
            redos=0,
            clicks=_with_click(saved, click),
            style=style,
            seen=seen,
        )
        if has_step_to_shrink:
            _shrink(saved, position - 1, document)
        if has_steps_to_drop:
            saved.steps.exclude(position__range=(position - undos, position - 1)).delete()
        Step.objects.create(
            force=saved, position=position, document=document, message=to_json(summary), style=style
        )


def undo(saved: SavedForce, click: str = "") -> Text:
    """Gives the summary of the change that was undone."""
    if not saved.undos:
        raise EditError(_("There is nothing to undo."))
    return _move(saved, -1, click)


def redo(saved: SavedForce, click: str = "") -> Text:
    if not saved.redos:
        raise EditError(_("There is nothing to redo."))
    return _move(saved, 1, click)


def acknowledge(saved: SavedForce) -> None:
    """The owner has read what the catalogue changed."""
    write(saved, seen=_snapshot(saved.document))


def delete(saved: SavedForce) -> None:
    """The row stays, so that the force can be restored."""
    SavedForce.objects.filter(pk=saved.pk).update(deleted=timezone.now())


def restore(saved: SavedForce) -> None:
    SavedForce.objects.filter(pk=saved.pk).update(deleted=None)


@transaction.atomic
def _move(saved: SavedForce, offset: int, click: str) -> Text:
    start, end = saved.position, saved.position + offset
    # Writing first locks the row, so that no other edit can prune these steps under us.
    write(
        saved,
        position=end,
        undos=saved.undos + offset,
        redos=saved.redos - offset,
        clicks=_with_click(saved, click),
    )
    steps = {step.position: step for step in saved.steps.filter(position__in=(start, end))}
    saved.document, saved.style = steps[end].document, steps[end].style
    saved.seen = _snapshot(saved.document)
    saved.save(update_fields=["document", "style", "seen"])
    return steps[max(start, end)].summary


def _shrink(saved: SavedForce, position: int, following: dict[str, Any]) -> None:
    """Stores a step as a patch on the one that will follow it, in place of any that did."""
    # Read from the steps, as a program may have written `saved.document` without making one.
    patch = difference(following, document_at(saved.pk, position))
    saved.steps.filter(position=position).update(document={}, patch=patch)


def _with_click(saved: SavedForce, click: str) -> list[str]:
    """A page gives each click an id. Keeping the last few stops a retry from counting twice."""
    usable = click.isascii() and click.isalnum() and len(click) <= 40
    return [*saved.clicks, click][-MAX_CLICKS:] if usable else list(saved.clicks)


def _snapshot(document: dict[str, Any]) -> dict[str, Any]:
    """Raises DocumentError, so that nothing is stored that could not be read back."""
    return snapshot(evaluate_document(current_rulebook(), document).verdict)
