"""The verdict as JSON: the one declaration that writes it and gives its schema."""

from .document import write_force
from .document.reading import FORCE
from .document.shapes import Array, Boolean, Converted, Integer, Object, Slug, String
from .translation import gettext_lazy as _
from .vocabulary import Code, Hint

CODE = Slug(_("problem code"), tuple(map(str, (*Code, *Hint))))
FIX = Object(
    "Fix",
    {
        "label": String(),
        "notes": Array(String(), about="What else it changes."),
        "cost": Integer(about="The change in the force's points."),
        "over_points": Integer(source="over", about="How far over its allowance it would then be."),
        "force": Converted(FORCE, write_force, about="The force with this fix made."),
    },
    reply=True,
)
PROBLEM = Object(
    "Problem",
    {
        "code": Converted(CODE, str),
        "message": String(),
        "source": String(about="Where the rule is written."),
        "platoon": Integer(null=True, about="Its index in the force."),
        "units": Array(String(), about="The ids of the units that it is about."),
        "slot": String(null=True),
        "rulings": Array(String(), about="Slugs from rulings/."),
    },
    reply=True,
    added={"fixes": Array(FIX)},
)
PRICED_UNIT = Object(
    "PricedUnit",
    {"id": String(), "points": Integer(), "attrition": Integer()},
    reply=True,
)
VERDICT = Object(
    "Verdict",
    {
        "legal": Boolean(),
        "points": Integer(),
        "allowance": Integer(),
        "order_dice": Integer(),
        "attrition": Integer(),
        "units": Array(PRICED_UNIT, source="resolved.units"),
        "problems": Array(PROBLEM),
        "waived": Array(PROBLEM),
        "hints": Array(PROBLEM),
        "house_rules": Converted(Boolean(), bool),
        "house_rule_notes": Array(String(), source="house_rules"),
    },
    reply=True,
)
