import pytest

from armies.importers.battlescribe import read

from .rosters import (
    FRANCE,
    GERMANY,
    PARTISANS,
    as_xml,
    officer,
    pick,
    platoon,
    regular,
    roster,
    squad,
)


@pytest.fixture
def units(rulebook):
    def read_units(*selections, catalogue=GERMANY):
        return read(rulebook, as_xml(roster(platoon(*selections, catalogue=catalogue)))).units

    return read_units


def options(unit):
    return {option.slug or option.text: option.count for option in unit.options}


def test_men_may_come_as_repeated_siblings(units):
    [unit] = units(squad(*[pick("Regular Soldier", cost=10)] * 3))
    assert (unit.men, unit.file_price) == (8, 80)


def test_men_are_extra_where_the_quality_pays_for_the_smallest_squad(units):
    [unit] = units(regular("Heer Infantry Squad", 50, pick("Additional men", number=2, cost=20)))
    assert unit.men == 7


def test_a_free_squad_keeps_its_men(units):
    free = pick("Osttruppen Squad", pick("Inexperienced NCO"), pick("Soldier", number=7))
    assert units(free)[0].men == 8


def test_a_teams_listed_crew_are_not_extra_men(units):
    [unit] = units(regular("Medium Mortar Team", 50, pick("Crewmen", number=3)))
    assert (unit.men, unit.remarks) == (3, ())


def test_a_weapon_given_up_is_not_bought(units):
    [unit] = units(squad(pick("Replace SMG with Assault rifle", cost=5), name="Grenadier Squad"))
    assert options(unit) == {"assault-rifle": 1}


def test_a_loaders_weapon_is_told_from_the_gun_that_he_serves(units):
    lmg = pick("LMG", pick("Loader", pick("SMG")), cost=20)
    [unit] = units(squad(lmg, name="Rifle Squad", men=6), catalogue=FRANCE)
    assert (unit.men, options(unit)) == (6, {"lmg": 1, "loader-smg": 1})


def test_an_option_that_the_unit_lacks_is_kept_for_the_verdict_to_judge(units):
    [unit] = units(squad(pick("Bicycles", number=5, cost=5), name="Heer Grenadier Squad"))
    assert options(unit) == {"bicycles": 1}


def test_a_selection_that_is_not_understood_is_named_with_its_price(units):
    charges = pick("Demolition charges", pick("Satchel", cost=40), number=2)
    [unit] = units(squad(charges, pick("Cavalry", pick("Rifle"))))
    assert unit.remarks == (
        "Not understood, and left out: 2× Demolition charges: Satchel (+40).",
        "Not understood, and left out: Cavalry: Rifle.",
    )


def test_a_gun_that_a_vehicle_does_not_have_is_named(units):
    swaps = pick("Turret-mounted light howitzer"), pick("Hull-mounted MMG", cost=10)
    [unit] = units(regular("Panther", 355, pick("Coaxial MMG"), *swaps))
    assert options(unit) == {}
    assert [remark.partition(": ")[2] for remark in unit.remarks] == [
        "Turret-mounted light howitzer.",
        "Hull-mounted MMG (+10).",
    ]


def test_mixed_qualities_are_reported(units):
    [unit] = units(squad(pick("Veteran Soldier", cost=13)))
    assert (unit.quality, unit.men) == ("regular", 6)
    assert "partly regular and veteran" in unit.remarks[0]


@pytest.mark.parametrize(
    ("catalogue", "selection", "slug"),
    [
        (
            PARTISANS,
            pick("Partisan Officer", regular("First Lieutenant", 75)),
            "ffi-first-lieutenant",
        ),
        (
            PARTISANS,
            regular("Partisan Officer", 75, pick("First Lieutenant")),
            "ffi-first-lieutenant",
        ),
        (PARTISANS, regular("Anti-tank Team", 0, pick("PIAT", cost=40)), "ffi-piat-team"),
        (GERMANY, pick("Mortar Team", regular("Heavy", 65)), "german-heavy-mortar"),
        (GERMANY, pick("Officer", pick("Regular Hauptmann", cost=110)), "german-captain"),
        (GERMANY, regular("Hotchkiss H35, H38, H39", 105, pick("H39")), "hotchkiss-h39"),
        (GERMANY, regular("SdKfz 7/1 and 7/2", 65, pick("Heavy autocannon")), "sdkfz-7-2"),
        (
            GERMANY,
            regular(
                "SdKfz 7/1 and 7/2 with Armoured Cab",
                95,
                pick("4 light automatic cannons", cost=80),
            ),
            "sdkfz-7-1-armoured",
        ),
    ],
)
def test_a_child_may_say_which_unit_is_meant(units, catalogue, selection, slug):
    [unit] = units(selection, catalogue=catalogue)
    assert (unit.slug, unit.quality, unit.options, unit.remarks) == (slug, "regular", (), ())


def test_an_unknown_unit_is_not_taken_for_the_team_that_shares_its_weapons_name(units):
    [unit] = units(squad(pick("Flamethrower", cost=20), pick("Mines"), name="Kosaken Squad"))
    assert (unit.slug, unit.name, unit.men, unit.file_price) == (None, "Kosaken Squad", 5, 70)
    assert options(unit) == {"flamethrower": 1, "Mines": 1}


def test_an_unknown_unit_under_a_heading_goes_by_its_own_name(units):
    [unit] = units(
        pick(
            "Officer", regular("Oberst", 200, pick("Pistol"), type="unit"), category="Headquarters"
        )
    )
    assert (unit.source, unit.name, unit.slug, unit.men) == (
        "Officer: Oberst",
        "Oberst",
        None,
        1,
    )


def test_a_heading_may_hold_several_units(units):
    found = units(pick("Mortar Team", regular("Light Mortar", 35), regular("Medium Mortar", 50)))
    assert [(u.slug, u.file_price) for u in found] == [
        ("german-light-mortar", 35),
        ("german-medium-mortar", 50),
    ]


def test_a_unit_taken_twice_is_divided_back_into_one(units):
    two = pick(
        "Truck", pick("Regular", number=2, cost=78), pick("Pintle MMG", number=2, cost=30), number=2
    )
    [unit] = units(two)
    assert (unit.copies, options(unit)) == (2, {"pintle-mmg": 1})


@pytest.mark.parametrize(
    "ride", [regular("Truck", 39), pick("Dedicated Transport", regular("Truck", 39))]
)
def test_a_transport_inside_a_unit_carries_it(units, ride):
    riders, truck = units(squad(ride))
    assert (riders.file_price, truck.slug, truck.file_price) == (50, "german-truck", 39)
    assert riders.rides_in == truck.id != ""
    assert riders.remarks == ()


def test_a_unit_inside_a_transport_rides_in_it(units):
    tow, gun = units(regular("SdKfz 7 Half-Track", 44, regular("75mm PaK 40", 110)))
    assert gun.rides_in == tow.id != ""


def test_an_officer_rides_in_the_car_beside_him_under_his_heading(units):
    heading = officer()
    heading["selections"].append(regular("Kubelwagen", 21))
    leutnant, car = units(heading)
    assert leutnant.rides_in == car.id != ""


def test_custom_names_and_notes_are_kept_wherever_they_stand(units):
    aide = pick("Regular Soldier", cost=10, customName="Hans", customNotes="Runner")
    [unit] = units(officer(aide, customName="Lt. Müller", customNotes="Grey coat\nNo cap"))
    assert unit.custom_name == "Lt. Müller"
    assert unit.notes == "Grey coat\nNo cap\nRegular Soldier: Hans. Runner"
