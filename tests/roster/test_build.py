import json
from dataclasses import asdict, replace

import pytest

from armies.engine.evaluate import evaluate
from armies.engine.force import Force
from armies.roster.lines import Vehicle

from .forces import ffi, force, grand_palais, legal_zug, roster_of, unit


@pytest.fixture
def roster(rulebook):
    return lambda force: roster_of(rulebook, force)


@pytest.fixture
def lines(roster):
    return lambda force: {u.id: u for platoon in roster(force).platoons for u in platoon.units}


def test_the_totals_are_the_verdicts(rulebook, roster):
    verdict, sheet = evaluate(rulebook, grand_palais()), roster(grand_palais())
    for figure in ("points", "allowance", "order_dice", "attrition"):
        assert getattr(sheet, figure) == getattr(verdict, figure)
    assert sheet.stamp == "Legal"


def test_platoons_and_emplacements_add_up_to_the_total(roster):
    sheet = roster(replace(grand_palais(), emplacements={"trench": 2, "loose-wire": 12}))
    assert [work.points for work in sheet.emplacements] == [12, 50]
    assert sum(p.points for p in sheet.platoons) + sheet.emplacement_points == sheet.points


@pytest.mark.parametrize(
    ("attacker", "note"), [(True, "995 agreed + 298, the attacker's 30%"), (False, "As agreed")]
)
def test_the_attackers_bonus_is_spelled_out(roster, attacker, note):
    assert roster(legal_zug(points=995, attacker=attacker)).allowance_note == note


@pytest.mark.parametrize(
    ("points", "balance"), [(160, "10 unspent"), (150, "All spent"), (140, "10 over")]
)
def test_the_balance_says_what_is_left_or_over(roster, points, balance):
    assert roster(legal_zug(points=points)).balance == balance


@pytest.mark.parametrize(
    ("quality", "morale"), [("inexperienced", 8), ("regular", 9), ("veteran", 10)]
)
def test_morale_follows_quality(lines, quality, morale):
    assert lines(force(unit("german-mmg-team", quality=quality)))["u1"].profile.morale == morale


def test_an_option_for_each_man_is_priced_for_them_all(lines):
    squad = unit("heer-infantry-squad", men=8, options={"anti-tank-grenades": 1})
    line = lines(force(squad))["u1"]
    assert (line.base_points, line.options[0].points, line.points) == (80, 16, 96)


def test_an_option_not_on_offer_is_shown_at_no_cost(lines):
    (option,) = lines(force(unit("panther", options={"bicycles": 1})))["u1"].options
    assert (option.name, option.points, option.offered) == ("Bicycles", 0, False)


def test_a_named_unit_still_says_what_it_is(lines):
    line = lines(force(unit("heer-infantry-squad", name="1. Gruppe")))["u1"]
    assert (line.name, line.entry) == ("1. Gruppe", "Heer Infantry Squad")


@pytest.mark.parametrize(
    ("slug", "armed"),
    [
        ("german-captain", "Armed as modelled"),
        ("german-truck", "Unarmed"),
        ("unlisted", "No profile: not in the catalogue"),
    ],
)
def test_a_unit_without_weapons_says_why(lines, slug, armed):
    assert lines(force(unit(slug)))["u1"].profile.armed == armed


def test_a_vehicle_has_its_data(lines):
    tows = "light or medium anti-tank gun; light howitzer; light anti-aircraft gun"
    truck = lines(force(unit("german-truck"), unit("pak-36", "gun")))["u1"]
    assert truck.profile.vehicle == Vehicle("6+", "wheeled", 12, tows)


def test_a_ride_shows_on_rider_and_vehicle(lines):
    units = lines(grand_palais())
    assert units["s1"].ride == "Rides in Truck"
    assert units["truck"].carries == "Carries Heer Infantry Squad #1"
    assert units["pak"].ride == "Towed by Kettenkrad"
    assert units["tow"].carries == "Tows 37mm PaK 36"


def test_only_community_prices_are_marked_unchecked(lines):
    units = lines(grand_palais())
    assert units["s1"].unchecked
    assert units["s1"].price_source.startswith("Armies of Germany (2nd edition). Community data")
    assert not units["s3"].unchecked
    assert units["s3"].price_source == "Priced in the supplement"


def test_granted_options_and_emplacements_have_price_sources(rulebook, roster):
    sources = roster(replace(grand_palais(), emplacements={"trench": 1})).price_sources
    cited = {name: source.source for source in sources for name in source.names}
    assert "community" in cited[rulebook.options["command-vehicle"].name].lower()
    assert "Liberation of Paris" in cited[rulebook.emplacements["trench"].name]


def test_a_house_price_is_not_put_down_to_community_data(lines):
    line = lines(force(unit("panther", price=300)))["u1"]
    assert (line.points, line.house_price, line.unchecked) == (300, True, False)


def test_a_problem_brings_its_source_and_its_ruling(rulebook, roster):
    sheet = roster(legal_zug(points=100, attacker=True))
    (problem,), (ruling,) = sheet.problems, sheet.rulings
    assert problem.source
    assert problem.rulings == (ruling.number,) == ("R1",)
    assert ruling.reason == rulebook.rulings["r1"].reason


def test_a_unit_points_to_the_problems_that_name_it(roster):
    sheet = roster(legal_zug(unit("panther"), points=100))
    *others, panther = sheet.platoons[0].units
    assert [sheet.problems[number - 1].message[:7] for number in panther.problems] == ["Panther"]
    assert not any(line.problems for line in others)


def test_given_figures_appear_without_being_added(roster):
    police, civilians, animals = roster(ffi(scenario="grand-palais")).given
    assert (civilians.count, animals.count, civilians.profile) == (15, 6, None)
    assert (police.order_dice, police.attrition, police.profile.men) == (1, 1, 5)
    assert [(weapon.count, weapon.name) for weapon in police.profile.weapons] == [(5, "Rifle")]


def test_an_empty_force_has_a_roster(roster):
    sheet = roster(Force("french", 500))
    assert (sheet.name, sheet.points, sheet.stamp) == ("French force", 0, "Not legal")


def test_a_force_that_has_outlived_the_catalogue_keeps_every_choice(roster):
    relic = unit("old-tank", options={"old-gun": 1})
    sheet = roster(force(relic, selector="old-zug", scenario="old", emplacements={"old-wall": 2}))
    (line,) = sheet.platoons[0].units
    assert (line.name, line.options[0].name) == ("old-tank", "old-gun")
    assert sheet.emplacements[0].name == "old-wall (no longer in the catalogue)"


def test_the_roster_is_plain_data(roster):
    data = json.loads(json.dumps(asdict(roster(grand_palais()))))
    assert data["platoons"][0]["units"][2]["profile"]["weapons"][0]["count"] == 8


def test_emplacements_stand_in_the_catalogue_s_order(roster):
    dug_in = roster(legal_zug(emplacements={"berm": 1, "sandbags": 2, "loose-wire": 3}))
    assert [line.name for line in dug_in.emplacements] == ["Loose wire", "Berm", "Sandbags"]
