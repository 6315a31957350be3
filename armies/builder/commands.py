"""From the fields that a click posts to an edit of the engine."""

import inspect
import re
from collections.abc import Callable, Mapping
from typing import Any

from ..engine.document import limits
from ..engine.document.fields import Fields
from ..engine.edits import Edited, EditError, force_settings, loadout, platoons, rides, units
from ..engine.resolve import ResolvedForce

# A click names one of these in `do`, and posts its arguments under their own names.
EDITS: dict[str, Callable[..., Edited]] = {
    edit.__name__: edit
    for edit in (
        loadout.set_men,
        loadout.set_quality,
        loadout.step_men,
        loadout.step_option,
        loadout.toggle_option,
        platoons.add_platoon,
        platoons.copy_platoon,
        platoons.name_platoon,
        platoons.note_platoon,
        platoons.remove_platoon,
        platoons.set_selector,
        rides.set_ride,
        units.add_ride,
        units.add_unit,
        units.add_unlisted,
        units.copy_unit,
        units.move_unit,
        units.name_unit,
        units.note_unit,
        units.price_unit,
        units.remove_unit,
        units.replace_unit,
        force_settings.enforce,
        force_settings.name_force,
        force_settings.note_force,
        force_settings.set_emplacement,
        force_settings.set_points,
        force_settings.set_setting,
        force_settings.set_terms,
        force_settings.step_emplacement,
        force_settings.toggle_attacker,
        force_settings.waive,
    )
}
LIMITS = {"notes": limits.NOTES, "points": limits.POINTS, "price": limits.POINTS}
STEPS = {"1": 1, "-1": -1}


def run(before: ResolvedForce, posted: Mapping[str, str]) -> Edited:
    """Raises EditError, or DocumentError for a field that can't be read."""
    edit = EDITS.get(posted.get("do", ""))
    if edit is None:
        raise EditError("Rivoli doesn't know that change. Reload the page.")
    fields = Fields()
    _, *parameters = inspect.signature(edit).parameters.values()
    arguments = [_read(fields, parameter, posted) for parameter in parameters]
    fields.finish()
    return edit(before, *arguments)


def _read(fields: Fields, parameter: inspect.Parameter, posted: Mapping[str, str]) -> Any:
    name, kind = parameter.name, parameter.annotation
    text, label = posted.get(name, ""), name.capitalize()
    if name == "step" and text in STEPS:
        return STEPS[text]
    if kind is str:
        return fields.text(text, label, LIMITS.get(name, limits.NAME))
    if kind == str | None:
        return fields.text(text, label) or None
    if not text.strip() and kind is int:
        fields.fault(label, "Enter a whole number.")
    # The page itself writes "1,000".
    text = re.sub(r"(?<=\d)[, ](?=\d{3}\b)", "", text)
    return fields.number(text.strip() or None, label, LIMITS.get(name, limits.COUNT))
