"""A side that exists only in the catalogue is known by its rows' names and aliases."""

from dataclasses import replace

import pytest

from armies.engine.catalogue import Side
from armies.engine.document import DocumentError
from tests.battlescribe.rosters import as_xml, platoon, regular, roster

from .lists import csv_of, imported, remarks, slugs, text_of


@pytest.fixture(scope="module")
def three_sides(rulebook):
    carrier = replace(rulebook.unit_types["jeep"], slug="tumbrel", name="Tumbrel", army="home")
    truck = replace(carrier, slug="ruritanian-truck", name="Truck")
    units = {unit.slug: replace(unit, aliases=()) for unit in (carrier, truck)}
    model = rulebook.selectors["free-french-infantry"]
    slot = replace(model.slots[0], units=tuple(units), min=0)
    selector = replace(
        model, slug="motor", name="Motor Platoon", side="ruritanian", aliases=(), slots=(slot,)
    )
    terms = rulebook.terms[None, "french"]
    allowed = {"motor": replace(terms.platoons[model.slug], selector="motor")}
    ruritanian = Side("ruritanian", "Ruritanian", armies=("home",), aliases=("Crown Lands",))
    return replace(
        rulebook,
        entries={**rulebook.unit_types, **units},
        selectors={**rulebook.selectors, "motor": selector},
        terms={
            **rulebook.terms,
            (None, "ruritanian"): replace(terms, side="ruritanian", platoons=allowed),
        },
        sides={**rulebook.sides, "ruritanian": ruritanian},
        armies={**rulebook.armies, "home": "Home Forces"},
        army_aliases={**rulebook.army_aliases, "home": ("Tommy",)},
        army_catalogues={**rulebook.army_catalogues, "home": ("Ruritania",)},
    )


@pytest.mark.parametrize(
    "text", ["Side: Ruritanian\nTruck", "Crown Lands\nTruck", "Motor Platoon\nTruck", "Tommy truck"]
)
def test_a_typed_list_names_the_side_or_its_army(three_sides, text):
    force = imported(three_sides, text).force
    assert (force.side, slugs(force)) == ("ruritanian", [["ruritanian-truck"]])


def test_its_units_give_the_side(three_sides):
    assert "its units suit the Ruritanian side." in remarks(imported(three_sides, "Tumbrel").report)


def test_a_rosters_catalogue_gives_the_side_and_its_units(three_sides):
    sent = roster(platoon(regular("Truck", 21), catalogue="Armies of Ruritania"))
    force = imported(three_sides, as_xml(sent)).force
    assert (force.side, slugs(force)) == ("ruritanian", [["ruritanian-truck"]])


@pytest.mark.parametrize("export", [text_of, csv_of])
def test_its_exports_come_back(three_sides, export):
    force = imported(three_sides, "Tumbrel\nTruck").force
    assert imported(three_sides, export(three_sides, force)).force == force


def test_a_side_is_inferred_only_among_those_that_play_the_scenario(three_sides):
    assert imported(three_sides, "Tumbrel", scenario="grand-palais").force.side != "ruritanian"


def test_a_side_that_does_not_play_the_scenario_is_refused(three_sides):
    with pytest.raises(DocumentError, match=r"side: .* must be German or French"):
        imported(three_sides, "Tumbrel", side="ruritanian", scenario="grand-palais")
