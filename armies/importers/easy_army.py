"""Easy Army's JSON, as values in the shape of a roster's."""

import re
from urllib.parse import unquote_plus

from ..common.tables import whole_number
from ..engine.rulebook import Rulebook
from ..engine.translation import gettext as _
from .battlescribe.markup import from_json
from .battlescribe.reader import THEATRE, Roster, army_of
from .battlescribe.tree import Node, objects_in, priced, text_in

KEYS = re.compile(r'"Platoons"\s*:\s*\[')


def read_easy_army(rulebook: Rulebook, text: str) -> Roster | None:
    """None if the text is in some other format."""
    if not (
        text.lstrip().startswith("{")
        and KEYS.search(text)
        and re.search('"(UnitName|OrderDice)"', text)
    ):
        return None
    values = from_json(text)
    forces = [_force(rulebook, platoon) for platoon in objects_in(values, "Platoons")]
    roster = {"name": forces[0].pop("customName") if len(forces) == 1 else "", "forces": forces}
    return Roster(roster | _priced(values, "TotalPoints"), _("Easy Army list"))


def _force(rulebook: Rulebook, platoon: Node) -> Node:
    units, name = objects_in(platoon, "Units"), text_in(platoon, "PlatoonName")
    books = sorted({text_in(unit, "Source") for unit in units})
    theatre = [{"name": THEATRE, "selections": [{"name": name}]}] if name else []
    return {
        "name": name,
        "customName": unquote_plus(text_in(platoon, "PlatoonSubName")),
        "catalogueName": max(books, key=lambda b: (bool(army_of(rulebook, b)), b), default=""),
        "selections": [*theatre, *map(_unit, units)],
    }


def _unit(unit: Node) -> Node:
    items = [{"ItemName": unit.get("UnitSkill")}, *objects_in(unit, "UnitItems")]
    selections = [
        {
            "name": item["ItemName"],
            "number": item.get("ItemQuantity") if text_in(item, "ItemQuantity") else 1,
        }
        for item in items
        if text_in(item, "ItemName")
    ]
    return {"name": unit.get("UnitName"), "selections": selections} | _priced(unit, "UnitPoints")


def _priced(values: Node, key: str) -> Node:
    """Its figures may be text, such as '1,000'."""
    return priced(whole_number(text_in(values, key)) or values.get(key))
