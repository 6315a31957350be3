"""A roster all the way through the importer."""

import pytest

from armies.engine.document import read_force, write_force
from armies.importers import Choices, import_force

from .rosters import (
    FRANCE,
    as_json,
    as_xml,
    officer,
    pick,
    platoon,
    regular,
    roster,
    squad,
    theatre,
)


@pytest.fixture
def imported(rulebook):
    def run(*selections, **terms):
        return import_force(rulebook, as_xml(roster(platoon(*selections))), **terms)

    return run


@pytest.mark.parametrize(
    ("name", "cost", "unit", "match"),
    [
        ("Chaplain", 25, "unlisted", "unlisted"),
        ("Heavy Truck", 51, "unlisted", "unlisted"),
        ("Panzer IV Ausf D", 160, "unlisted", "unlisted"),
        ("Wespe Self-propelled", 145, "wespe", "assumed"),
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
