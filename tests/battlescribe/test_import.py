"""A roster all the way through the importer."""

import pytest

from armies.engine.document import read_force, write_force
from armies.importers import Choices, import_force

from .rosters import (
    FRANCE,
    GERMANY,
    PARTISANS,
    UNITED_STATES,
    as_json,
    as_xml,
    officer,
    pick,
    platoon,
    points,
    regular,
    roster,
    squad,
    theatre,
)


@pytest.fixture
def imported(rulebook):
    """For a scenario, whose units are the supplement's."""

    def run(*selections, catalogue=GERMANY, scenario="hotel-meurice", **terms):
        raw = as_xml(roster(platoon(*selections, catalogue=catalogue)))
        return import_force(rulebook, raw, scenario=scenario, **terms)

    return run


@pytest.mark.parametrize(
    ("name", "cost", "unit", "match"),
    [
        ("Chaplain", 25, "unlisted", "unlisted"),
        ("Heavy Truck", 51, "unlisted", "unlisted"),
        ("Panzer IV Ausf D", 160, "unlisted", "unlisted"),
        ("Wespe Self-propelled", 145, "wespe", "exact"),
        ("Marder", 999, "unlisted", "unlisted"),
        ("Puma Luchs", 160, "unlisted", "unlisted"),
        ("Team, Sniper", 50, "german-sniper-team", "exact"),
    ],
)
def test_a_strange_name_is_guessed_at_only_where_its_price_agrees(
    imported, name, cost, unit, match
):
    [line] = imported(regular(name, cost)).report.lines
    assert (line.unit, line.match, line.points) == (unit, match, cost)


def test_the_named_selector_is_kept_even_where_another_fits_better(imported):
    force = imported(
        theatre("1944: Normandy (Armies of Germany)"), officer(), squad(), squad()
    ).force
    assert [each.selector for each in force.platoons] == ["normandy-1944"]


def test_a_dedicated_transport_carries_its_unit(imported):
    riders, truck = imported(squad(regular("Truck", 39))).force.units
    assert riders.rides_in == truck.id


def test_a_unit_taken_twice_is_two_units_at_the_files_price(imported):
    [line] = imported(pick("Truck", pick("Regular", number=2, cost=78), number=2)).report.lines
    assert (len(line.ids), line.points, line.file_points) == (2, 78, None)


def test_a_unit_chosen_for_an_unknown_one_takes_its_men_and_options(imported):
    unknown = squad(pick("LMG", cost=20), name="Kosaken Squad", men=8)
    key = imported(unknown).report.lines[0].key
    [unit] = imported(unknown, choices=Choices({key: "heer-infantry-squad"})).force.units
    assert (unit.men, unit.options, unit.price) == (8, {"lmg": 1}, None)


def test_tanks_from_the_french_catalogue_can_fight_for_the_germans(rulebook):
    raw = as_xml(roster(platoon(*[regular("Somua S35", 135)] * 3, catalogue=FRANCE)))
    force = import_force(rulebook, raw, side="german").force
    assert [unit.slug for unit in force.units] == ["panzer-35s"] * 3


def test_names_and_figures_past_the_documents_limits_still_make_a_document(rulebook):
    wild = squad(men=10**6, customName="x\0\ud800" * 900, customNotes="y" * 9000)
    raw = as_json(roster(platoon(wild, regular("?" * 900, -(10**8)), regular("Oberst", 10**8))))
    force = import_force(rulebook, raw).force
    assert len(force.units) == 3
    assert read_force(rulebook, write_force(force)) == force


def test_a_header_that_disagrees_with_its_units_is_to_check(rulebook):
    report = import_force(rulebook, as_xml(roster(platoon(officer()), costs=points(60)))).report
    assert "The file gives its total as 60, but its parts add up to 50." in report.remarks
    assert report.to_check


def test_a_man_who_costs_only_his_weapon_is_not_another_man(imported):
    armed = pick("Soldier with LMG", cost=20), pick("NCO with SMG", cost=3)
    [unit] = imported(squad(*armed)).force.units
    assert (unit.men, unit.options) == (5, {"lmg": 1, "nco-smg": 1})


@pytest.mark.parametrize(
    ("heading", "name", "cost"),
    [("Medic Team", "Field Ambulance", 50), ("Sniper Team", "Gewer 43 Sniper Team", 55)],
)
def test_a_variant_that_the_catalogue_lacks_is_not_the_plain_unit(imported, heading, name, cost):
    result = imported(pick(heading, regular(name, cost), category="Headquarters"))
    [line], [unit] = result.report.lines, result.force.units
    assert (line.unit, line.name, line.points, line.to_check) == ("unlisted", name, cost, True)
    assert unit.men is None


def test_an_intelligence_officer_is_named(imported):
    [line] = imported(officer(regular("Intelligence Officer", 30, pick("Pistol")))).report.lines
    assert (line.unit, line.points, line.file_points) == ("german-second-lieutenant", 50, 80)
    assert "Intelligence Officer: Regular, Pistol (+30)" in line.remarks[0]


def test_an_option_that_the_unit_cannot_take_is_to_check(imported):
    [line] = imported(regular("Medium Mortar Team", 50, pick("Fanatics", cost=9))).report.lines
    assert line.remarks == (
        "“Fanatics” is not open to this unit here. It was kept, and costs nothing.",
    )


@pytest.mark.parametrize(
    ("catalogue", "selection", "slug"),
    [
        (FRANCE, squad(name="Infantry Squad(Late-War)", men=6), "free-french-rifle-squad"),
        (FRANCE, squad(pick("Motorbikes"), name="Motorbike Section", men=6), "unlisted"),
        (FRANCE, pick("Mortar Team", regular("Heavy Mortar Team", 65)), "unlisted"),
        (FRANCE, regular("Anti-Tank Rifle Team", 30), "ffi-at-rifle-team"),
        (PARTISANS, regular("Kubelwagen", 21), "unlisted"),
        (UNITED_STATES, squad(name="Paratrooper Squad"), "unlisted"),
        (
            UNITED_STATES,
            pick("Machine Gun Team", regular("Medium Machine Gun Team", 50)),
            "m1919-mmg-team",
        ),
    ],
)
def test_a_unit_is_of_its_own_side_or_unlisted(imported, catalogue, selection, slug):
    [unit] = imported(selection, catalogue=catalogue).force.units
    assert unit.slug == slug


def test_a_unit_of_an_army_that_rivoli_lacks_is_to_check_even_at_our_price(imported):
    [line] = imported(regular("Sniper Team", 50), catalogue="Armies of Belgium").report.lines
    assert (line.file_points, line.to_check) == (None, True)
