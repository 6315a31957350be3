from dataclasses import replace

import pytest

from armies.engine.fact_sources import FACT_SOURCES
from armies.engine.force import Force
from armies.roster.quick_reference import quick_reference
from tests.roster.pdfs import pdf_of, sheets


def rows(sheet, slug):
    section = next(section for section in sheet.sections if section.slug == slug)
    return {row[0]: tuple(row[1:]) for table in section.tables for row in table.rows}


def printed(rulebook, scenario, paper):
    """The sheets after an empty force's roster."""
    force = Force("german", 1000, scenario=scenario)
    return sheets(pdf_of(rulebook, force, "quick-reference", paper=paper))[1:]


def changed(rulebook, table, slug, **values):
    old = getattr(rulebook, table)
    return replace(rulebook, **{table: {**old, slug: replace(old[slug], **values)}})


def test_it_has_the_figures_for_a_turn(rulebook):
    sheet = quick_reference(rulebook, None)
    assert rows(sheet, "order-tests")["Inexperienced / Regular / Veteran"] == ("8 / 9 / 10",)
    assert list(rows(sheet, "officers").values()) == [
        ("+1", '6"', "1"),
        ("+2", '6"', "2"),
        ("+3", '12"', "3"),
        ("+4", '12"', "4"),
    ]
    assert rows(sheet, "movement")["Tracked"] == ('9"', '18"', "1 / 0")
    assert rows(sheet, "to-hit")["Soft cover"] == ("−1",)
    assert rows(sheet, "damage")["Side / top / rear, or as its armour says"] == ("+1 / +1 / +2",)
    assert rows(sheet, "high-explosive")['2"'] == ("+2", "D3", "D6")


def test_a_change_to_the_catalogue_reaches_it(rulebook):
    sheet = quick_reference(changed(rulebook, "special_rules", "he-2", he_pins="D4"), None)
    assert rows(sheet, "high-explosive")['2"'] == ("+2", "D4", "D6")


def test_each_section_names_known_sources_and_the_unconfirmed_is_marked(rulebook):
    sheet = quick_reference(rulebook, None)
    for section in sheet.sections:
        assert section.sources and set(section.sources) <= FACT_SOURCES.keys()
    assert sheet.sections[1].roll == "If pinned: 2D6, morale or less*"
    assert rows(sheet, "order-tests")["Lowest and highest in all*"] == ("2–10",)


@pytest.mark.parametrize(
    ("scenario", "terrain"),
    [
        ("grand-palais", "circus-animals crowd-confusion fortified-buildings red-cross-medics"),
        (None, "barbed-wire loose-wire barricades dug-in tank-traps"),
        ("no-longer-here", ""),
    ],
)
def test_the_terrain_rules_are_the_games_own(rulebook, scenario, terrain):
    assert [rule.slug for rule in quick_reference(rulebook, scenario).terrain] == terrain.split()


def test_the_fullest_scenario_fits_one_letter_sheet(rulebook):
    (sheet,) = printed(rulebook, "through-the-barricades", "letter")
    assert "not checked against the book" in sheet
    assert "Street Fighting. +1 Pen" in sheet


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_scenario_fits_one_sheet_with_its_terrain_in_words(rulebook, paper):
    for scenario in (None, *rulebook.scenarios):
        (sheet,) = printed(rulebook, scenario, paper)
        for rule in quick_reference(rulebook, scenario).terrain:
            assert f"{rule.name}. {rule.text[:10]}" in sheet


@pytest.mark.slow
def test_more_terrain_than_fits_is_only_named(rulebook):
    everything = tuple(rulebook.special_rules)
    crowded = changed(rulebook, "terms", ("grand-palais", "german"), terrain_rules=everything)
    (sheet,) = printed(crowded, "grand-palais", "letter")
    assert "Sewers" in sheet and "Sewers." not in sheet
