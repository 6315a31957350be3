"""Rosters from the army books' catalogues."""

import json

import pytest

from armies.importers import import_force

from .rosters import (
    FRANCE,
    GERMANY,
    PARTISANS,
    UNITED_STATES,
    as_xml,
    officer,
    pick,
    platoon,
    regular,
    roster,
    squad,
    theatre,
)

BRITAIN, GENERIC = "Armies of Great Britain", "Generic Reinforced Platoon"


@pytest.fixture
def imported(rulebook):
    def run(catalogue, *selections, entry="Reinforced Platoon", **terms):
        sent = roster(platoon(*selections, catalogue=catalogue, name=entry))
        return import_force(rulebook, as_xml(sent), **terms)

    return run


@pytest.mark.parametrize(
    ("catalogue", "entry", "chosen", "selector"),
    [
        (GERMANY, "Reinforced Platoon", GENERIC, "german-reinforced-platoon"),
        (GERMANY, "Armoured Platoon", GENERIC, "german-armoured-platoon"),
        (GERMANY, "Reinforced Platoon", "1944: Normandy", "normandy-1944"),
        (BRITAIN, "Reinforced Platoon", "1944: Normandy", "british-1944-normandy"),
        (UNITED_STATES, "Reinforced Platoon", "1944: Normandy", "american-1944-normandy"),
        (BRITAIN, "Armoured Platoon", None, "british-armoured-platoon"),
        (FRANCE, "Reinforced Platoon", GENERIC, "french-reinforced-platoon"),
        (PARTISANS, "Reinforced Platoon", GENERIC, "partisan-reinforced-platoon"),
        ("Armies of Japan", "Reinforced Platoon", None, "japanese-reinforced-platoon"),
    ],
)
def test_the_catalogue_the_force_entry_and_the_theatre_give_the_selector(
    imported, catalogue, entry, chosen, selector
):
    selections = [regular("Sniper Team", 50), *[theatre(chosen)] * bool(chosen)]
    [found] = imported(catalogue, *selections, entry=entry).force.platoons
    assert found.selector == selector


@pytest.mark.parametrize(
    ("asked", "slug"),
    [
        ({}, "american-m8-greyhound"),
        ({"side": "french"}, "m8-greyhound"),
        ({"scenario": "hotel-meurice"}, "m8-greyhound"),
    ],
)
def test_an_american_roster_is_free_french_only_if_the_player_asks(imported, asked, slug):
    sent = theatre(GENERIC), regular("M8 Greyhound", 110)
    assert [unit.slug for unit in imported(UNITED_STATES, *sent, **asked).force.units] == [slug]


def test_a_british_roster_keeps_its_free_unit_its_variants_and_its_characteristic(imported):
    observer = regular("Artillery Forward Observer", 0, pick("Regular Soldier", cost=10))
    result = imported(
        BRITAIN,
        theatre(GENERIC),
        pick("National Charateristic", pick("Rapid Fire"), category="Theatre Selector and Utility"),
        pick("Forward Observer", observer, category="Free Units"),
        regular("Cruiser Tank MK VIII Cromwell", 205, pick("CS", pick("Medium howitzer"))),
        regular("Crusader III AA MK I & MK II", 0, pick("AA Mk II")),
    )
    assert [(unit.slug, unit.men, unit.options) for unit in result.force.units] == [
        ("british-free-artillery-forward-observer", 2, {}),
        ("british-cromwell", None, {"cs": 1}),
        ("british-crusader-iii-aa-mk-ii", None, {}),
    ]
    assert (result.force.army_rules, result.report.skipped) == (("british-rapid-fire",), ())
    assert "The army has chosen Rapid Fire." in result.report.remarks


@pytest.mark.parametrize(
    ("catalogue", "selection", "men", "options"),
    [
        (
            GERMANY,
            officer(regular("Intelligence Officer", 30)),
            2,
            {"german-intelligence-officer": 1},
        ),
        (BRITAIN, squad(pick("Tough Fighters"), name="Gurkha Section", men=6), 6, {}),
        (
            UNITED_STATES,
            squad(pick("Regular Soldier with BAR", cost=15), name="Infantry Squad (Late-War)"),
            6,
            {"automatic-rifle": 1},
        ),
    ],
)
def test_men_and_options_as_the_books_have_them(imported, catalogue, selection, men, options):
    [unit] = imported(catalogue, theatre(GENERIC), selection).force.units
    assert (unit.men, unit.options) == (men, options)


@pytest.mark.parametrize("book", ["Armies of the Soviet Union", "Tank War"])
def test_easy_army_is_known_by_its_book_or_else_by_its_units(rulebook, book):
    unit = {"UnitName": "T-34/85", "UnitSkill": "Regular", "UnitPoints": 235, "Source": book}
    sent = {"Platoons": [{"PlatoonName": "Armoured Platoon", "Units": [unit]}]}
    [found] = import_force(rulebook, json.dumps(sent).encode()).force.platoons
    assert found.selector == "soviet-armoured-platoon"
    assert [each.slug for each in found.units] == ["soviet-t-34-85-medium-tank"]
