"""What a saved force was before its latest changes of scenario or side."""

from ..engine.document import read_stored_force
from ..engine.edits.summaries import SET_TERMS
from ..engine.force import Force
from ..models import SavedForce
from ..models.forces import document_at


def before_terms_changed(saved: SavedForce) -> Force | None:
    """None unless its last step was such a change."""
    steps = saved.steps.filter(position__lte=saved.position).order_by("-position")
    for position, message in steps.values_list("position", "message"):
        if not (isinstance(message, dict) and message["code"] == SET_TERMS.code):
            # A program may have written the document without making a step.
            if (
                position < saved.position
                and document_at(saved.pk, saved.position) == saved.document
            ):
                return read_stored_force(document_at(saved.pk, position))
            break
    return None
