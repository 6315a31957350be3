"""What each unit rolls. The expected figures are those of the sources in docs/sources.md."""

from dataclasses import astuple

import pytest

from armies.engine import profile
from armies.engine.force import Force, Unit
from armies.engine.resolve import resolve_unit
from armies.roster.loadout import rules_of, weapons_of


@pytest.fixture
def resolved(rulebook):
    rules = rulebook.platoon_rules(Force("german", points=0), selector="")
    return lambda slug, **choices: resolve_unit(rulebook, rules, Unit("u1", slug, **choices), 0)


@pytest.fixture
def rolled(rulebook, resolved):
    def rolled(slug, **choices):
        unit = resolved(slug, **choices)
        return profile.profile_of(unit, rules_of(rulebook, unit))

    return rolled


@pytest.mark.parametrize(
    ("quality", "morale", "damage"),
    [("inexperienced", 8, 3), ("regular", 9, 4), ("veteran", 10, 5)],
)
def test_troops_are_damaged_by_quality(rolled, quality, morale, damage):
    team = rolled("german-mmg-team", quality=quality)
    assert (team.morale, team.damage, team.facings) == (morale, damage, {})


@pytest.mark.parametrize(
    ("slug", "facings"),
    [
        ("panzer-iv-g-h-j", [(9, 0), (9, 1), (9, 2), (9, 1)]),
        ("panther", [(10, 0), (9, 1), (9, 2), (9, 1)]),
        ("panzer-35r", [(8, 0), (8, 0), (8, 0), (8, 0)]),
        ("panzer-iii-h-j", [(9, 0), (9, 1), (9, 1), (9, 1)]),
        ("sherman-105", [(9, 0), (9, 2), (9, 2), (9, 1)]),
        ("m40-gmc", [(8, 0), (8, 2), (8, 3), (8, 1)]),
        ("german-truck", []),
    ],
)
def test_front_side_rear_and_top(rolled, slug, facings):
    assert [astuple(facing) for facing in rolled(slug).facings.values()] == facings


def test_what_stops_only_some_attacks_stands_apart(rolled):
    tank = rolled("panzer-iv-g-h-j", options={"schuerzen": 1})
    assert tank.facings == rolled("panzer-iv-g-h-j").facings
    assert [astuple(each)[:4] for each in tank.protection] == [("Schürzen", "side", 9, 0)]
    gun = rolled("pak-40")
    assert (gun.damage, gun.facings) == (4, {})
    assert [astuple(each)[:4] for each in gun.protection] == [("Gun Shield", "front", 5, 0)]


@pytest.mark.parametrize(
    ("slug", "options", "rates"),
    [
        ("heer-infantry-squad", {}, (6, 12)),
        ("kradschuetzen-squad", {"motorcycles": 1}, (12, 24)),
        ("german-mmg-team", {}, (0, 12)),
        ("german-light-mortar", {}, (6, 12)),
        ("pak-40", {}, (0, None)),
        ("panther", {}, (9, 18)),
        ("char-b1", {}, (6, 12)),
        ("sdkfz-251-1", {}, (9, 18)),
        ("jeep", {}, (12, 24)),
        ("unlisted", {}, (None, None)),
    ],
)
def test_advance_and_run(rolled, slug, options, rates):
    unit = rolled(slug, options=options)
    assert (unit.advance, unit.run) == rates


def test_every_officer_and_command_vehicle_commands(rulebook, rolled):
    ranks = {"second-lieutenant": (1, 6, 1), "first-lieutenant": (2, 6, 2)}
    ranks |= {"captain": (3, 12, 3), "major": (4, 12, 4)}
    officers = [s for s in rulebook.campaign_units if rulebook.unit_types[s].kind == "officer"]
    expected = {slug: ranks[slug.partition("-")[2]] for slug in officers}
    expected |= {"sdkfz-250-10": (1, 12, 0), "sdkfz-251-10": (1, 12, 0)}
    commands = {slug: rolled(slug).command for slug in rulebook.campaign_units}
    assert {slug: astuple(each) for slug, each in commands.items() if each} == expected


@pytest.mark.parametrize(
    ("slug", "shell"),
    [
        ("light-mortar", (1, 1, "D2", "D3")),
        ("heavy-at-gun", (2, 2, "D3", "D6")),
        ("medium-howitzer", (3, 3, "D3", "2D6")),
        ("heavy-howitzer", (4, 4, "D6", "3D6")),
        ("bazooka", None),
    ],
)
def test_high_explosive(rulebook, slug, shell):
    found = profile.high_explosive(rulebook, rulebook.weapons[slug])
    assert (found and astuple(found)) == shell


def test_only_troops_guns_are_team_and_fixed(rulebook):
    def rules(carrier):
        gun, unit_type = rulebook.weapons["heavy-at-gun"], rulebook.unit_types[carrier]
        return {rule.slug for rule in profile.weapon_rules(rulebook, gun, unit_type)}

    assert (rules("pak-40"), rules("m10")) == ({"team", "fixed", "he-2"}, {"he-2"})


@pytest.mark.parametrize(
    ("slug", "men", "left"),
    [("ffi-squad", 10, 5), ("ffi-squad", 5, 2), ("german-major", 1, None), ("panther", 0, None)],
)
def test_half_strength(rulebook, resolved, slug, men, left):
    unit, rules = resolved(slug, men=men), rulebook.special_rules
    half = profile.half_strength(unit, [rules["street-fighting"]])
    assert (half and half.men_left) == left
    assert profile.half_strength(unit, [rules["rubble"]]) is None


def test_a_team_armed_as_modelled_has_the_rules_of_what_it_may_carry(rulebook, resolved):
    def rules(slug):
        return {rule.slug for rule in rules_of(rulebook, resolved(slug))}

    assert "fire-and-maneuver" in rules("french-captain") - rules("french-medic")


def test_the_buzz_saw_is_for_infantry_alone(rulebook, resolved):
    """Ruling R31."""
    shots = {
        (unit_type.army, unit_type.is_foot, line.shots)
        for slug, unit_type in rulebook.unit_types.items()
        for line in weapons_of(rulebook, resolved(slug))
        if line.name == "Medium machine gun"
    }
    assert {each for each in shots if each[2] != "5"} == {("german", True, "6")}
    assert ("german", False, "5") in shots
