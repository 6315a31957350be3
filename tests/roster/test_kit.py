from dataclasses import replace

import pytest

from armies.engine.resolve import resolve_force
from armies.roster.loadout import loadout_line, rules_of, weapons_of

from .forces import ffi, force, french, unit


@pytest.fixture
def field(rulebook):
    return lambda force: resolve_force(rulebook, force).units["u1"]


@pytest.fixture
def weapons(rulebook, field):
    return lambda force: weapons_of(rulebook, field(force))


@pytest.fixture
def counts(weapons):
    return lambda force: {weapon.name: weapon.count for weapon in weapons(force)}


@pytest.fixture
def rules(rulebook, field):
    return lambda force: [rule.name for rule in rules_of(rulebook, field(force))]


def test_the_kit_line_lists_options_in_the_catalogues_order(field):
    squad = unit("luftwaffe-field-squad", options={"panzerfaust": 2, "lmg": 1, "nco-smg": 1})
    line = "NCO submachine gun, Light machine gun, 2× Panzerfaust"
    assert loadout_line(field(force(squad))) == line


def test_the_kit_line_is_empty_without_options(field):
    assert loadout_line(field(force(unit("heer-infantry-squad")))) == ""


def test_an_option_not_on_offer_is_named_but_arms_no_one(field, counts):
    squad = force(unit("heer-infantry-squad", options={"assault-rifle": 2}))
    assert loadout_line(field(squad)) == "2× Assault rifle"
    assert counts(squad) == {"Rifle": 5}


def test_ten_men_with_two_smgs_have_two(counts):
    squad = unit("luftwaffe-field-squad", men=10, options={"nco-smg": 1, "smg": 1})
    assert counts(force(squad)) == {"Rifle": 8, "Submachine gun": 2}


def test_a_panzerfaust_takes_no_ones_rifle(counts):
    squad = unit("heer-infantry-squad", options={"panzerfaust": 1})
    assert counts(force(squad)) == {"Rifle": 5, "Panzerfaust": 1}


def test_a_team_has_one_weapon_between_its_men(weapons):
    (mortar,) = weapons(force(unit("german-light-mortar")))
    assert (mortar.count, mortar.range, mortar.shots, mortar.pen) == (1, '12-24"', "1", "HE")
    assert mortar.rules == ("Team", "Indirect Fire", 'HE (1")')
    assert mortar.other_rules == ("Team", "Indirect Fire")
    assert mortar.shell == 'HE (1"): Pen +1, D2 pins, D3 hits in a building'


@pytest.mark.parametrize(
    ("choice", "weapon"),
    [({}, "Pistol"), ({"loader-carbine": 1}, "M1 carbine"), ({"loader-smg": 1}, "Submachine gun")],
)
def test_the_free_french_loader_gives_up_his_rifle(counts, choice, weapon):
    squad = unit("free-french-rifle-squad", options={"lmg": 1, **choice})
    assert counts(french(squad)) == {"Rifle": 4, "Light machine gun": 1, weapon: 1}


def test_giving_up_more_rifles_than_there_are_leaves_none(counts):
    assert counts(ffi(unit("ffi-squad", options={"smg": 9}))) == {"Submachine gun": 9}


def test_a_tanks_new_gun_takes_the_old_ones_place(weapons):
    tank = force(unit("panzer-35r", options={"sa38-gun": 1}))
    assert [(weapon.name, weapon.mount) for weapon in weapons(tank)] == [
        ("Light anti-tank gun", "turret"),
        ("Medium machine gun", "co-axial"),
    ]


def test_machine_guns_are_counted_by_mount(weapons):
    assert [(w.count, w.mount) for w in weapons(force(unit("panzer-iii-c-d")))[1:]] == [
        (2, "co-axial"),
        (1, "hull"),
    ]


def test_an_added_machine_gun_has_the_mount_that_its_option_names(weapons):
    hanomag = force(unit("sdkfz-251-1", options={"rear-mmg": 1}))
    assert [weapon.mount for weapon in weapons(hanomag)] == ["pintle", "rear pintle"]


@pytest.mark.parametrize(
    ("army", "shots", "buzz_saw"),
    [
        (force(unit("heer-infantry-squad", options={"lmg": 1})), "5", True),
        (force(unit("german-mmg-team")), "6", True),
        (force(unit("sdkfz-222")), "5", False),
        (force(unit("german-truck", options={"pintle-mmg": 1})), "5", False),
        (french(unit("m1919-mmg-team")), "5", False),
        (ffi(unit("ffi-squad", options={"lmg": 1})), "4", False),
    ],
    ids=["German LMG", "German MMG", "armoured car", "truck", "French MMG", "FFI LMG"],
)
def test_only_german_infantry_machine_guns_roll_an_extra_die(weapons, rules, army, shots, buzz_saw):
    assert [weapon.shots for weapon in weapons(army) if "machine gun" in weapon.name] == [shots]
    assert ("Hitler's Buzz Saw" in rules(army)) is buzz_saw


def test_a_squad_without_a_machine_gun_has_no_buzz_saw(rules):
    assert rules(force(unit("heer-infantry-squad"))) == ["Initiative Training"]


def test_extra_shots_are_added_to_a_dice_roll(rulebook, field):
    mmg = replace(rulebook.weapons["mmg"], shots="D6")
    edited = replace(rulebook, weapons={**rulebook.weapons, "mmg": mmg})
    assert weapons_of(edited, field(force(unit("german-mmg-team"))))[0].shots == "D6+1"


@pytest.mark.parametrize(("quality", "green"), [("inexperienced", True), ("regular", False)])
def test_a_rule_for_one_quality_applies_only_at_it(rules, quality, green):
    tank = force(unit("panzer-ii", quality=quality), selector="panzer-kompanie-paris")
    assert ("Green" in rules(tank)) is green


def test_a_rule_given_twice_is_listed_once(rules):
    assert rules(force(unit("milice-squad"), scenario="telephone-exchange")).count("Green") == 1


def test_an_option_can_add_a_rule(rules):
    assert "Fanatics" in rules(force(unit("waffen-ss-squad-late", options={"fanatics": 1})))


def test_an_option_can_remove_a_rule(rules):
    assert "Easily Catches Fire" in rules(french(unit("sherman-75")))
    assert "Easily Catches Fire" not in rules(french(unit("sherman-75", options={"m4a2": 1})))


@pytest.mark.parametrize("slug", ["unlisted", "gone-from-the-catalogue"])
def test_a_unit_without_an_entry_has_no_weapons(weapons, slug):
    assert weapons(force(unit(slug, men=4, options={"lmg": 1}))) == ()
