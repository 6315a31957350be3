"""Saving forces, with undo and redo."""

import json
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import Any
from uuid import UUID, uuid4

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from ..catalogue import current_rulebook
from ..common.patches import difference
from ..engine.changes import snapshot
from ..engine.document import check_growth, read_stored_force, size_of, write_force
from ..engine.edits import EditError
from ..engine.force import Force
from ..engine.starting import without_untouched
from ..engine.starting.suggested import Suggestions
from ..engine.translation import Text, gettext as _, gettext_lazy, to_json
from ..models import Owner, SavedForce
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
LOCKED = gettext_lazy("Locked {unit}").stored_as("step.locked")
UNLOCKED = gettext_lazy("Unlocked {unit}").stored_as("step.unlocked")
EXCLUDED = gettext_lazy("Excluded {unit}").stored_as("step.excluded")
ALLOWED = gettext_lazy("Allowed {unit} again").stored_as("step.allowed")
# What a step holds beside the document, and the force has from the step that it stands at.
STEP_FIELDS = ("style", "suggestions", "excluded")


def create(owner: Owner, force: Force, id: UUID | None = None, **step_fields: Any) -> SavedForce:
    document = write_force(force)
    seen = _snapshot(document)
    with transaction.atomic():
        saved = SavedForce.objects.create(
            id=id or uuid4(), owner=owner, document=document, seen=seen, **step_fields
        )
        saved.steps.create(position=0, document=document, message=to_json(STARTED), **step_fields)
    return saved


def start(owner: Owner, force: Force, **step_fields: Any) -> SavedForce:
    """For the site's new forces. `create` stores a force as it is given."""
    return create(owner, naming.numbered(owner, force), **step_fields)


def start_once(owner: Owner, force: Force, token: str) -> tuple[SavedForce, bool]:
    """The same force with the same token is saved once, unless deleted. Says whether it is new."""
    request = f"{owner.pk} {token} {json.dumps(write_force(force), sort_keys=True)}"
    for attempt in count():
        digest = salted_hmac("force id", f"{attempt} {request}", algorithm="sha256").digest()
        id = UUID(bytes=digest[:16], version=4)
        try:
            return start(owner, force, id=id), True
        except IntegrityError:
            saved = SavedForce.objects.get(pk=id)
        if saved.owner_id == owner.pk and not saved.deleted:
            break
    return saved, False


def copy(owner: Owner, saved: SavedForce) -> SavedForce:
    """Someone who copies a shared force gets the force alone, and all of it is their choice."""
    force = naming.named_as_copy(owner, saved.force)
    if owner.pk != saved.owner_id:
        return start(owner, force)
    suggestions = suggestions_of(saved).as_json()
    return start(owner, force, style=saved.style, suggestions=suggestions, excluded=saved.excluded)


def title_of(saved: SavedForce) -> str:
    return current_rulebook().title_of(saved.force)


def suggestions_of(saved: SavedForce) -> Suggestions:
    if saved.suggestions or not saved.style:
        return Suggestions.from_json(saved.suggestions)
    # Releases up to 1.3.0 stored only a style, on the steps of completions and no others.
    own = saved.steps.filter(position__lt=saved.position, style="").order_by("position").last()
    if own is None:
        return Suggestions()
    # Those releases emptied a starting platoon even if it had a name, and reused its ids.
    chosen = read_stored_force(own.document)
    unnamed = tuple(replace(platoon, name="", notes="") for platoon in chosen.platoons)
    given = without_untouched(current_rulebook(), replace(chosen, platoons=unnamed))
    return Suggestions().after_completion(given, given, saved.force)


def save(
    saved: SavedForce,
    force: Force,
    summary: Text,
    click: str = "",
    style: str = "",
    suggestions: Suggestions | None = None,
    excluded: Sequence[str] | None = None,
) -> None:
    """Without `suggestions`, the change is the player's, and what it touches becomes theirs.

    Raises TooLargeError, or StaleError if the force has been saved since `saved` was read.
    """
    style = style or saved.style
    if summary is REPLACED and (style or saved.suggestions):
        # Its ids may now name other units.
        suggestions = Suggestions()
    elif not suggestions and (style or saved.suggestions):
        suggestions = suggestions_of(saved).after_edit(saved.force, force)
    step_fields = {
        "style": style,
        "suggestions": suggestions.as_json() if suggestions else {},
        "excluded": saved.excluded if excluded is None else list(excluded),
    }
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
            seen=seen,
            **step_fields,
        )
        if has_step_to_shrink:
            _shrink(saved, position - 1, document)
        if has_steps_to_drop:
            saved.steps.exclude(position__range=(position - undos, position - 1)).delete()
        saved.steps.create(
            position=position, document=document, message=to_json(summary), **step_fields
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
    for name in ("document", *STEP_FIELDS):
        setattr(saved, name, getattr(steps[end], name))
    saved.seen = _snapshot(saved.document)
    saved.save(update_fields=["document", *STEP_FIELDS, "seen"])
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
