"""The edits that a click can name in `do`, and the fields that each one posts."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from ..common.typed_numbers import plain_digits
from ..engine import starting
from ..engine.document import limits
from ..engine.document.fields import Fields
from ..engine.edits import Edited, EditError, force_settings, loadout, platoons, units, waivers
from ..engine.resolve import ResolvedForce
from ..engine.translation import Text, gettext_lazy as _
from ..models import SavedForce
from ..services.terms import before_terms_changed


@dataclass(frozen=True, slots=True)
class ClickField:
    """An error gives its `label`, or else its name. If `optional`, a blank reads as None."""

    name: str
    kind: type[str | int] = str
    label: Text = ""
    limit: int = limits.NAME
    optional: bool = False

    def read(self, fields: Fields, posted: Mapping[str, str]) -> str | int | None:
        text, path = posted.get(self.name, ""), str(self.label or self.name)
        if self.kind is bool:
            return bool(text)
        if self.kind is str:
            return fields.text(text, path, self.limit) or (None if self.optional else "")
        if self is STEP and text == "-1":
            return -1
        if not text.strip() and not self.optional:
            fields.fault(path, _("Enter a whole number."))
        return fields.number(plain_digits(text).strip() or None, path, self.limit)


ID, SLUG, SELECTOR, CODE = map(ClickField, ("id", "slug", "selector", "code"))
QUALITY, WAIVE = ClickField("quality"), ClickField("waive", bool)
SCENARIO = ClickField("scenario", optional=True)
INDEX = ClickField("index", int, _("Index"), limits.COUNT)
PLATOON = ClickField("platoon", int, _("Platoon"), limits.COUNT)
STEP = ClickField("step", int, _("Step"), limits.COUNT)
NAME = ClickField("name", str, _("Name"))
NOTES = ClickField("notes", str, _("Notes"), limits.NOTES)
MEN = ClickField("men", int, _("Men"), limits.COUNT)
COUNT = ClickField("count", int, _("Count"), limits.COUNT)
POINTS = ClickField("points", int, _("Points"), limits.POINTS)
PRICE = ClickField("price", int, _("Price"), limits.POINTS)
ATTRITION = ClickField("attrition", int, _("Attrition value"), limits.COUNT, optional=True)

# Each function is called with the force, and then the fields in this order.
EDITS: dict[str, tuple[Callable[..., Edited], list[ClickField]]] = {
    "add_unit": (units.add_unit, [PLATOON, SLUG, ClickField("slot")]),
    "add_unlisted": (
        units.add_unlisted,
        [PLATOON, NAME, PRICE, replace(QUALITY, optional=True), ATTRITION, WAIVE],
    ),
    "add_ride": (units.add_ride, [ID, SLUG]),
    "copy_unit": (units.copy_unit, [ID]),
    "move_unit": (units.move_unit, [ID, PLATOON]),
    "reorder_unit": (units.reorder_unit, [ID, STEP]),
    "replace_unit": (units.replace_unit, [ID, SLUG]),
    "remove_unit": (units.remove_unit, [ID]),
    "name_unit": (units.name_unit, [ID, NAME]),
    "note_unit": (units.note_unit, [ID, NOTES]),
    "price_unit": (units.price_unit, [ID, replace(PRICE, optional=True)]),
    "set_attrition": (units.set_attrition, [ID, ATTRITION]),
    "set_ride": (units.set_ride, [ID, ClickField("vehicle_id", optional=True)]),
    "set_quality": (loadout.set_quality, [ID, QUALITY]),
    "set_men": (loadout.set_men, [ID, MEN]),
    "step_men": (loadout.step_men, [ID, STEP]),
    "step_option": (loadout.step_option, [ID, SLUG, STEP]),
    "toggle_option": (loadout.toggle_option, [ID, SLUG]),
    "add_platoon": (starting.add_platoon, [SELECTOR]),
    "copy_platoon": (platoons.copy_platoon, [INDEX]),
    "remove_platoon": (platoons.remove_platoon, [INDEX]),
    "name_platoon": (platoons.name_platoon, [INDEX, NAME]),
    "note_platoon": (platoons.note_platoon, [INDEX, NOTES]),
    "set_selector": (platoons.set_selector, [INDEX, SELECTOR]),
    "name_force": (force_settings.name_force, [NAME]),
    "note_force": (force_settings.note_force, [NOTES]),
    "set_points": (force_settings.set_points, [POINTS]),
    "set_terms": (starting.set_terms, [SCENARIO, ClickField("side")]),
    "set_setting": (starting.set_setting, [ClickField("setting")]),
    "toggle_attacker": (force_settings.toggle_attacker, []),
    "toggle_team_platoon": (force_settings.toggle_team_platoon, []),
    "choose_army_rule": (force_settings.choose_army_rule, [SLUG]),
    "drop_army_rule": (force_settings.drop_army_rule, [SLUG]),
    "set_emplacement": (force_settings.set_emplacement, [SLUG, COUNT]),
    "step_emplacement": (force_settings.step_emplacement, [SLUG, STEP]),
    "waive": (waivers.waive, [CODE, replace(ID, optional=True)]),
    "enforce": (waivers.enforce, [CODE, replace(ID, optional=True)]),
}


def apply_edit(before: ResolvedForce, posted: Mapping[str, str], saved: SavedForce) -> Edited:
    """Raises EditError, or DocumentError for a field that can't be read."""
    if posted["do"] not in EDITS:
        raise EditError(_("Rivoli doesn't know that change. Reload the page."))
    function, declared = EDITS[posted["do"]]
    fields = Fields()
    arguments = [field.read(fields, posted) for field in declared]
    fields.finish()
    if function is starting.set_terms:
        return function(before, *arguments, began=before_terms_changed(saved))
    return function(before, *arguments)
