"""Completing a force whose rides are what is wrong."""

import pytest

from armies.engine.document import read_force
from armies.engine.generator import complete
from tests.generator.test_complete import LIEUTENANT, prefecture, refusal
from tests.generator.test_properties import assert_completes
from tests.notation import SICHERUNG, document, platoon, sicherung

TRUCK = "german-truck id=t"
OVERFULL = prefecture(
    f"{LIEUTENANT} in=t", "heer-infantry-squad men=10 in=t", "heer-infantry-squad men=5 in=t", TRUCK
)
ALL_ABOARD = platoon("sicherung-zug", f"{LIEUTENANT} in=t", "2x heer-infantry-squad in=t", TRUCK)


def moved(rulebook, start):
    """The ids of those who left their rides, and the completion."""
    force = read_force(rulebook, start)
    result = complete(rulebook, force, 1)
    assert_completes(rulebook, force, result)
    rides = {unit.id: unit.rides_in for unit in result.force.units}
    return [u.id for u in force.units if u.rides_in not in (None, rides[u.id])], result


def test_an_overfull_truck_loses_the_smallest_unit_that_makes_room(rulebook):
    ids, result = moved(rulebook, OVERFULL)
    squad = result.verdict.resolved.units["u3"]
    assert (ids, squad.men) == (["u3"], 5)
    move = f"moved {squad.label} from Truck #1 to {squad.vehicle.label}"
    assert f"To make the seating legal, {move}." in result.notes


@pytest.mark.parametrize(
    ("start", "expected"),
    [
        (prefecture(f"{LIEUTENANT} men=3 in=t", "german-medic men=3 in=t",
                    "heer-infantry-squad men=10 in=t", TRUCK), ["u3"]),
        (prefecture(SICHERUNG, "pak-40 in=t", TRUCK), ["u4"]),
        (prefecture(f"{LIEUTENANT} in=t", "german-medic in=t", "pak-36 in=t", TRUCK), ["u3"]),
        (prefecture(f"{LIEUTENANT} in=t", "pak-36 in=t", TRUCK), ["u1"]),
        (sicherung("bus id=t in=t"), ["t"]),
        (document(platoon("anti-partisan-1943-44", f"{LIEUTENANT} in=t",
                          "waffen-ss-squad-late in=t", TRUCK),
                  scenario="around-the-barricades", points=1000), ["u2"]),
    ],
    ids=["one for two", "weak tow", "gun off", "gun stays", "in itself", "not a Hanomag"],
)  # fmt: skip
def test_only_the_riders_who_have_to_move_do(rulebook, start, expected):
    assert moved(rulebook, start)[0] == expected


def test_too_many_mounted_moves_no_one_where_more_troops_can_be_bought(rulebook):
    assert moved(rulebook, document(ALL_ABOARD, points=1000))[0] == []


@pytest.mark.parametrize(("points", "count"), [(189, 2), (215, 1)])
def test_riders_get_down_where_the_points_will_not_buy_enough_troops(rulebook, points, count):
    assert len(moved(rulebook, document(ALL_ABOARD, points=points))[0]) == count


def test_the_cheapest_price_counts_on_riders_getting_down(rulebook):
    assert refusal(rulebook, read_force(rulebook, document(ALL_ABOARD, points=188))).cheapest == 189


def test_riders_get_down_where_the_slots_will_not_hold_enough_troops(rulebook):
    squads = [[f"heer-infantry-squad in=t{n}", f"german-truck id=t{n}"] for n in range(4)]
    teams = [f"{LIEUTENANT} in=t0", "german-medic in=t1", "german-mmg-team in=t2"]
    ids, result = moved(rulebook, document(platoon("sicherung-zug", teams, squads), points=1500))
    assert len(ids) == 2
    assert all(result.verdict.resolved.units[f"t{n}"].riders for n in range(4))


def test_a_waived_ride_is_left_alone(rulebook):
    assert moved(rulebook, OVERFULL | {"waived": ["over-capacity"]})[0] == []


def test_a_refusal_for_another_cause_says_nothing_of_seats(rulebook):
    force = prefecture("2x heer-infantry-squad men=10 in=t", TRUCK, "tiger-i")
    _, tiger = refusal(rulebook, read_force(rulebook, force)).reasons
    assert tiger.startswith("Tiger I is not among")
