"""A note is shown before its fix is made and again afterwards, so it is in the present tense."""

import pytest

from armies.engine import starting
from armies.engine.document import read_force
from armies.engine.edits import loadout, platoons, units
from armies.engine.resolve import resolve_force
from tests.notation import document, platoon

ZUG = platoon(
    "sicherung-zug",
    "kradschuetzen-squad id=krad in=t",
    "heer-infantry-squad id=heer men=6 lmg price=70",
    "german-truck id=t",
)


@pytest.mark.parametrize(
    ("edit", "arguments", "notes"),
    [
        (platoons.remove_platoon, [0], "3 units go with it."),
        (units.remove_unit, ["t"], "Kradschützen Squad is left on foot."),
        (units.remove_unit, ["krad"], "Truck is left empty."),
        (units.add_unit, [0, "bus"], "Bus carries Heer Infantry Squad."),
        (loadout.toggle_option, ["krad", "motorcycles"], "Kradschützen Squad leaves Truck."),
        (units.replace_unit, ["heer", "german-medic"],
         "Heer Infantry Squad gives up Light machine gun. "
         "The price of 70 gives way to the catalogue's."),
        (starting.set_terms, ["through-the-barricades", "german"],
         "Adds what the scenario needs: 1943-44 Anti-Partisan Security Patrol. "
         "Keeps what is not allowed here: Sicherung Zug."),
    ],
)  # fmt: skip
def test_an_edits_notes_read_rightly_before_and_after(rulebook, edit, arguments, notes):
    resolved = resolve_force(
        rulebook, read_force(rulebook, document(ZUG, scenario="police-prefecture"))
    )
    assert " ".join(edit(resolved, *arguments).notes) == notes
