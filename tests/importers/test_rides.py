from armies.importers import Choices

from .lists import imported, remarks


def rides(force):
    vehicles = {unit.id: unit.slug for unit in force.units}
    return [(unit.rides_in, vehicles[unit.rides_in]) for unit in force.units if unit.rides_in]


def test_a_ride_that_is_not_listed_is_added_and_reported(rulebook):
    result = imported(rulebook, "Heer squad in a truck with MMG")
    assert rides(result.force) == [("u2", "german-truck")]
    assert result.force.units[1].options == {"pintle-mmg": 1}
    assert "added" in remarks(result.report.lines[1])


def test_a_listed_vehicle_is_shared_while_it_has_room(rulebook):
    text = "Heer squad, 10 men, in a truck\n2nd Lt in the truck\nMilice in a truck\nTruck"
    assert [id for id, _ in rides(imported(rulebook, text).force)] == ["u4", "u4", "u5"]


def test_squads_in_trucks_have_one_each(rulebook):
    force = imported(rulebook, "2x Milice in trucks").force
    assert rides(force) == [("u3", "german-truck"), ("u4", "german-truck")]


def test_a_gun_has_its_tow_to_itself(rulebook):
    force = imported(rulebook, "PaK 36 towed by a truck\nMilice in a truck\nTruck").force
    assert [id for id, _ in rides(force)] == ["u3", "u4"]


def test_a_ride_may_be_named_by_the_players_name_for_it(rulebook):
    force = imported(rulebook, 'Milice in "Lotte"\nTruck\nBus "Lotte"').force
    assert rides(force) == [("u3", "bus")]


def test_a_ride_that_is_no_vehicle_leaves_the_unit_on_foot_and_says_so(rulebook):
    result = imported(rulebook, "Milice in reserve")
    assert (len(result.force.units), rides(result.force)) == (1, [])
    assert "“reserve” is no vehicle" in remarks(result.report.lines[0])


def test_the_player_chooses_another_vehicle_for_an_added_ride(rulebook):
    key = imported(rulebook, "Milice in a truck").report.lines[1].key
    force = imported(rulebook, "Milice in a truck", choices=Choices({key: "bus"})).force
    assert rides(force) == [("u2", "bus")]
