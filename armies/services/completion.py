"""“Complete my force”, and “Another”, on a saved force."""

import secrets

from ..engine.document import read_stored_force
from ..engine.edits import Edited, EditError
from ..engine.edits.platoons import without_untouched
from ..engine.force import Force
from ..engine.generator import Completed, complete
from ..engine.generator.weights import STYLES
from ..engine.rulebook import Rulebook
from ..models import SavedForce
from . import forces

TRIES_FOR_ANOTHER = 4


def complete_saved(rulebook: Rulebook, saved: SavedForce, style: str, click: str = "") -> Edited:
    """Straight after a completion, starts again from what the player had chosen before it.

    Raises NoLegalForceError if those choices can't be made legal.
    """
    if style not in STYLES:
        raise EditError("There is no such style.")
    current = saved.force
    chosen = without_untouched(rulebook, _before_completion(saved) or current)
    for _ in range(TRIES_FOR_ANOTHER if saved.style else 1):
        completed = complete_afresh(rulebook, chosen, style)
        if completed.force != current:
            return keep(saved, completed, style, click)
    summary = "There is no other way to complete it" if saved.style else "There is nothing to add"
    return Edited(current, summary, completed.notes)


def keep(saved: SavedForce, completed: Completed, style: str, click: str = "") -> Edited:
    summary = f"Completed the force in the {style} style"
    forces.save(saved, completed.force, summary, click, style)
    return Edited(completed.force, summary, completed.notes)


def complete_afresh(rulebook: Rulebook, force: Force, style: str) -> Completed:
    return complete(rulebook, force, secrets.randbits(32), style)


def _before_completion(saved: SavedForce) -> Force | None:
    if not saved.style:
        return None
    chosen = saved.steps.filter(position__lt=saved.position, style="").order_by("position").last()
    return read_stored_force(chosen.document) if chosen else None
