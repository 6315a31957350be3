"""Who leaves a vehicle is the same for a fix as for the generator."""

import pytest

from armies.engine.fixes import fixes_for
from armies.engine.transport import why_no_room
from armies.engine.transport.mounting import without_wrong_rides
from tests.notation import sicherung

TRUCK = "german-truck id=t"
OFFICER = "german-captain id=officer men=2 in=t"


def on_foot(before, after):
    riders = {unit.id for unit in before.units if unit.rides_in}
    return {unit.id for unit in after.units if unit.id in riders and not unit.rides_in}


@pytest.mark.parametrize(
    ("aboard", "leaving"),
    [
        (["milice-squad men=9 in=t", "milice-squad id=small men=5 in=t"], {"small"}),
        (["milice-squad id=squad men=10 in=t", OFFICER, "german-medic men=2 in=t",
          "german-mmg-team in=t"], {"squad"}),
        (["pak-36 in=t", OFFICER], {"officer"}),
        (["pak-36 id=gun in=t", OFFICER, "german-medic in=t"], {"gun"}),
    ],
    ids=["the smallest that is enough", "one for two", "the gun stays", "the gun goes"],
)  # fmt: skip
def test_the_fewest_leave_an_overfull_vehicle(judge, aboard, leaving):
    verdict = judge(sicherung(*aboard, TRUCK, points=1000))
    force = verdict.resolved.force
    [problem] = (p for p in verdict.problems if p.code in ("over-capacity", "cannot-carry"))
    [fix] = (fix for fix in fixes_for(verdict)[problem.key] if fix.label.startswith("Dismount"))
    assert on_foot(force, fix.force) == leaving
    assert on_foot(force, without_wrong_rides(verdict.resolved)) == leaving


@pytest.mark.parametrize(
    ("aboard", "rider", "reason"),
    [
        ("milice-squad men=10", "german-mmg-team", "It has 2 seats free."),
        ("pak-36", "german-medic", "It is towing a gun."),
        ("german-medic", "pak-36", "It is carrying troops."),
        ("german-medic", "pak-40", "It can't pull a heavy anti-tank gun."),
        ("german-medic", "german-mmg-team", ""),
    ],
)
def test_a_vehicle_with_no_room_says_why(judge, aboard, rider, reason):
    units = judge(sicherung(f"{aboard} in=t", f"{rider} id=r", TRUCK)).resolved.units
    assert str(why_no_room(units["r"], units["t"]) or "") == reason
