"""“Complete my force”, and “Another”, on a saved force."""

import secrets
from dataclasses import replace

from ..common import heavy
from ..engine import labels
from ..engine.document import read_stored_force
from ..engine.edits import Edited, EditError
from ..engine.force import Force
from ..engine.generator import Completed, complete
from ..engine.generator.weights import STYLES
from ..engine.rulebook import Rulebook
from ..engine.starting import without_untouched
from ..engine.translation import gettext_lazy as _
from ..models import SavedForce
from . import forces

MAX_TRIES = 4


def complete_saved(rulebook: Rulebook, saved: SavedForce, style: str, click: str = "") -> Edited:
    """Straight after a completion, starts again from what the player had chosen before it.

    Raises NoLegalForceError if those choices can't be made legal.
    """
    if style not in STYLES:
        raise EditError(_("There is no such style."))
    current = saved.force
    chosen = without_untouched(rulebook, _before_completion(saved) or current)
    for _try in range(MAX_TRIES if saved.style else 1):
        completed = complete_afresh(rulebook, chosen, style)
        if completed.force != current:
            return save_completed(saved, completed, style, click)
    if saved.style:
        return Edited(current, _("There is no other way to complete it"), completed.notes)
    return Edited(current, _("There is nothing to add"), completed.notes)


def save_completed(saved: SavedForce, completed: Completed, style: str, click: str = "") -> Edited:
    summary = forces.COMPLETED.format(style=labels.STYLE_WORDS[style])
    # A new force is generated before it is saved and numbered.
    force = replace(completed.force, number=saved.force.number)
    forces.save(saved, force, summary, click, style)
    return Edited(force, summary, completed.notes)


def complete_afresh(rulebook: Rulebook, force: Force, style: str) -> Completed:
    heavy.expect_points(force.points)
    return complete(rulebook, force, secrets.randbits(32), style)


def _before_completion(saved: SavedForce) -> Force | None:
    if not saved.style:
        return None
    chosen = saved.steps.filter(position__lt=saved.position, style="").order_by("position").last()
    return read_stored_force(chosen.document) if chosen else None
