import pytest

from armies.importers.battlescribe import read

from .rosters import PARTISANS, as_xml, officer, pick, platoon, points, regular, roster, theatre

COMMAND = pick("Command Vehicle Options", pick("Command Vehicle", cost=25))


@pytest.fixture
def draft(rulebook):
    return lambda *platoons, **more: read(rulebook, as_xml(roster(*platoons, **more)))


def test_the_catalogue_gives_the_side_and_tells_units_of_one_name_apart(draft):
    found = draft(platoon(regular("Truck", 39), catalogue=PARTISANS))
    assert (found.side, found.units[0].slug) == ("french", "ffi-truck")


def test_an_army_that_rivoli_lacks_is_named(draft):
    found = draft(platoon(regular("Truck", 39), catalogue="Armies of Finland"))
    assert (found.side, found.units[0].slug) == (None, None)
    assert "Armies of Finland" in found.remarks[0]


@pytest.mark.parametrize(("limit", "agreed"), [("1250.0", 1250), ("-1.0", None)])
def test_the_points_limit_is_the_agreed_points(draft, limit, agreed):
    assert draft(platoon(officer()), costLimits=points(limit)).points == agreed


def test_only_points_are_counted_as_points(draft):
    truck = regular("Truck", 39, costs=[{"name": "Order dice", "value": 1}])
    assert draft(platoon(truck)).total == 39


def test_forces_inside_a_force_are_platoons_of_its_theatre(draft):
    inner = [platoon(officer(), customName="1. Zug", customNotes="Left"), platoon(officer())]
    found = draft(platoon(theatre("1944: Normandy (Armies of Germany)"), forces=inner))
    assert [(p.selector, p.name, p.notes) for p in found.platoons] == [
        ("normandy-1944", "1. Zug", "Left"),
        ("normandy-1944", "", ""),
    ]


def test_a_platoon_named_for_one_of_the_supplements_selectors_takes_it(draft):
    found = draft(platoon(theatre("Generic Reinforced Platoon"), customName="Flak Zug"))
    assert found.platoons[0].selector == "luftwaffe-flak-zug"


def test_a_second_theatre_is_reported(draft):
    found = draft(platoon(theatre("1943: Kursk"), theatre("1944: Normandy")))
    assert found.platoons[0].selector == "normandy-1944"
    assert [skipped.source for skipped in found.skipped] == ["1943: Kursk"]


def test_a_points_adjuster_is_no_unit_and_is_reported(draft):
    found = draft(platoon(officer(), pick("Points Adjuster", pick("-5", number=2, cost=-10))))
    assert (len(found.units), found.total) == (1, 40)
    assert [skipped.source for skipped in found.skipped] == ["Points Adjuster: -5 (−10)"]


def test_the_platoons_command_vehicle_is_its_first_armoured_one(draft):
    _, tank = draft(platoon(COMMAND, regular("Truck", 39), regular("Panther", 355))).units
    assert ([option.slug for option in tank.options], tank.file_price) == (["command-vehicle"], 380)
    assert "went to the first" in tank.remarks[0]


def test_a_command_vehicle_may_be_bought_on_the_vehicle(draft):
    [tank] = draft(platoon(regular("Panther", 355, COMMAND))).units
    assert ([option.slug for option in tank.options], tank.remarks) == (["command-vehicle"], ())


def test_a_command_vehicle_with_no_vehicle_is_reported(draft):
    [skipped] = draft(platoon(COMMAND, officer())).skipped
    assert skipped.source == "Command Vehicle (+25)"
