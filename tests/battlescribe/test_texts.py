"""A tool's text, and Easy Army's JSON, give what the roster itself does."""

import pytest

from armies.engine.document import DocumentError
from armies.engine.evaluate import evaluate
from armies.importers import import_force

from .rosters import as_xml, officer, pick, platoon, regular, roster, squad, theatre
from .texts import TEXTS, battlescribe, easy_army, new_recruit

SELECTIONS = (
    theatre("1944: Normandy (Armies of Germany)"),
    officer(pick("Regular Soldier", pick("SMG"), cost=10)),
    squad(
        pick("LMG", pick("LMG", cost=20)),
        pick("NCO SMG", pick("SMG", cost=3)),
        pick("Panzerfaust", pick("Panzerfaust", number=2, cost=10), number=2),
        name="Heer Grenadier Squad",
        men=9,
    ),
    squad(pick("Anti-tank Grenades", cost=14), men=7),
    pick("Mortar Team", regular("Medium Mortar Team", 50, pick("Spotter", cost=10))),
    regular("Panzer IV AUSF G, H, J", 235, pick("Coaxial MMG"), pick("Schurzen", cost=10)),
    regular("Panzer V 'Panther'", 355),
    regular("Hetzer", 170),
)
ROSTER = roster(platoon(*SELECTIONS))


def imported(rulebook, text):
    return import_force(rulebook, text.encode())


def read_as(result):
    return [(u.slug, u.quality, u.men, u.options) for u in result.force.units]


@pytest.mark.parametrize("write", TEXTS)
def test_a_text_export_gives_the_force_of_its_roster(rulebook, write):
    result = imported(rulebook, write(ROSTER))
    assert result.force.platoons == import_force(rulebook, as_xml(ROSTER)).force.platoons
    assert [line.name for line in result.report.lines if line.to_check] == ["Hetzer"]
    assert (result.report.skipped, result.report.file_points) == ((), None)


@pytest.mark.parametrize("write", [battlescribe, new_recruit])
def test_each_force_of_a_text_is_a_platoon(rulebook, write):
    two = roster(platoon(*SELECTIONS), platoon(officer(), squad()))
    assert [len(p.units) for p in imported(rulebook, write(two)).force.platoons] == [7, 2]


@pytest.mark.parametrize(
    "pasted",
    [
        lambda text: f"```\n{text}\n```",
        lambda text: "\n".join(f"> {line}" for line in text.split("\n")),
        lambda text: "\n".join(f"    {line} " for line in text.split("\n")),
        lambda text: text.replace("\n\n", "\n").replace(" ", "\xa0"),
        lambda text: text.rpartition("Created")[0],
    ],
)
@pytest.mark.parametrize("write", [battlescribe, new_recruit])
def test_a_text_reads_the_same_however_it_was_pasted(rulebook, write, pasted):
    text = write(ROSTER)
    assert read_as(imported(rulebook, pasted(text))) == read_as(imported(rulebook, text))


@pytest.mark.parametrize("write", [battlescribe, new_recruit])
def test_words_around_an_export_are_skipped_by_their_lines(rulebook, write):
    result = imported(rulebook, f"For Saturday\n\n{write(ROSTER)}\n\nAny thoughts?")
    assert read_as(result) == read_as(imported(rulebook, write(ROSTER)))
    assert [each.source for each in result.report.skipped] == ["For Saturday", "Any thoughts?"]
    assert (result.report.skipped[0].line, len(result.force.platoons)) == (1, 1)


def test_a_text_that_lost_a_unit_is_to_check(rulebook):
    text = battlescribe(roster(platoon(officer(), regular("Truck", 39))))
    report = imported(rulebook, text.replace("Truck [39pts]: Regular", "")).report
    assert (report.to_check, report.file_points) == (True, 89)


def test_the_rules_and_profiles_of_the_fullest_text_are_no_selections(rulebook):
    text = (
        "++ Reinforced Platoon (Armies of Germany) [60pts] ++\n"
        "Medium Mortar Team [60pts]\n. Selections: Regular, Spotter\n. Categories: Infantry\n"
        ". Rules: Fixed, Indirect Fire\n. Profiles:\n. . Medium mortar: Range:12-60"
    )
    result = imported(rulebook, text)
    assert read_as(result) == [("german-medium-mortar", "regular", 3, {"spotter": 1})]
    assert not result.report.to_check


def test_a_count_that_its_men_add_up_to_is_no_number_of_units(rulebook):
    text = (
        "+ FACTION KEYWORD: Armies of Germany\n\n7x Heer Infantry Squad (70 pts)\n"
        "• 1x Regular NCO: Rifle\n• 6x Regular Soldier: 6 with Rifle\n2x Truck (78 pts): Regular"
    )
    assert [u.men for u in imported(rulebook, text).force.units] == [7, None, None]


def test_a_typed_list_with_plus_signs_is_no_export(rulebook):
    text = "++ HQ ++\n2nd Lt [50pts]\n++ Infantry ++\nHeer squad, 10 men [100pts]"
    assert imported(rulebook, text).report.format == "Typed list"


@pytest.mark.parametrize("write", TEXTS)
def test_another_games_text_is_refused_by_name(rulebook, write):
    units = pick("Captain", cost=80), pick("Void Marshal", cost=60), pick("Hounds", cost=70)
    text = write(roster(platoon(*units, catalogue="Lunar Guard")))
    with pytest.raises(DocumentError, match="Lunar Guard"):
        imported(rulebook, text)


def test_an_army_that_rivoli_lacks_is_no_other_game(rulebook):
    british = platoon(regular("Cromwell", 205), catalogue="Armies of Great Britain")
    assert len(imported(rulebook, battlescribe(roster(british))).force.units) == 1


def test_easy_armys_items_are_men_weapons_and_what_a_unit_has_anyway(rulebook):
    grenadiers = {
        "NCO with Assault Rifle": 1,
        "Infantry with Rifle": 6,
        "Infantry with Light Machine gun (requires loader)": 1,
        "Infantry equipped with Panzerfaust (in addition to other weapons)": 2,
    }
    tank = {"Panzer IV Ausf G, H, J": 1, "Co-axial MMG": 1, "Schürzen armoured skirts": 1}
    text = easy_army(
        ("First Lieutenant", "Veteran", 116, {"Officer with SMG": 1, "Infantry with SMG": 2}),
        ("Medic", "Veteran", 30, {"Medic with Pistol": 1}),
        ("Heer Grenadier squad", "Regular", 115, grenadiers),
        ("Sniper team", "Veteran", 65, {"Sniper team": 1}),
        ("Panzer IV Ausf G, H, J", "Regular", 245, tank),
    )
    result = imported(rulebook, text)
    kit = {"nco-assault-rifle": 1, "lmg": 1, "panzerfaust": 2}
    assert read_as(result) == [
        ("german-first-lieutenant", "veteran", 3, {}),
        ("german-medic", "veteran", 1, {}),
        ("heer-grenadier-squad", "regular", 8, kit),
        ("german-sniper-team", "veteran", 2, {}),
        ("panzer-iv-g-h-j", "regular", None, {"schuerzen": 1}),
    ]
    assert (result.force.name, result.report.to_check) == ("Pont d'Arcole", False)


def test_an_item_that_is_not_understood_is_named(rulebook):
    text = easy_army(("Rifle Squad", "Regular", 65, {"NCO": 1, "Infantry with BAR": 5}))
    assert "5× BAR" in imported(rulebook, text).report.lines[0].remarks[0]


@pytest.mark.parametrize(
    "terms", [{"name": "Rifle Platoon"}, {"source": "Armies of Germany: Third Edition"}]
)
def test_a_third_edition_list_is_named_as_one_and_can_keep_its_prices(rulebook, terms):
    result = imported(rulebook, easy_army(("Sniper Team", "Regular", 52, {}), **terms))
    assert result.report.format == "Easy Army list for the 3rd edition"
    assert "3rd edition, whose units and prices differ" in result.report.remarks[0]
    assert evaluate(rulebook, result.with_file_prices()).points == 52


HEADING = "++ Reinforced Platoon (Armies of Germany) ++"


@pytest.mark.parametrize(
    ("lines", "named"),
    [
        ("Heer Infantry Squad [50pts]\n. Demolition charge\n. Regular NCO", "Demolition charge"),
        ("Medic [23pts]: Regular\nVehicle: Truck [39pts]", "Vehicle"),
        ("Medic [23pts]: Regular\nKING TIGER", "KING TIGER"),
    ],
)
def test_no_line_of_a_text_goes_unreported(rulebook, lines, named):
    report = imported(rulebook, f"+++ L (Bolt Action 2) [500pts] +++\n{HEADING}\n{lines}").report
    assert named in str([(line.source, line.remarks) for line in report.lines if line.to_check])


def test_a_count_before_a_vehicle_is_of_vehicles(rulebook):
    text = f"{HEADING}\n2x Truck [108pts]\n. Regular\n. Pintle-mounted MMG"
    assert len(imported(rulebook, text).force.units) == 2


@pytest.mark.parametrize("form", ["# ++ My platoon ++\n{}", "{}\nCreated with BattleScribe"])
def test_a_typed_list_may_borrow_an_exports_heading_or_footer(rulebook, form):
    result = imported(rulebook, form.format("2x Heer squad, 10 men, LMG\n2nd Lt +1 man"))
    assert [unit.men for unit in result.force.units] == [10, 10, 2]


def test_easy_army_may_have_none_of_an_item_and_a_total_as_text(rulebook):
    text = easy_army(("Medium Mortar Team", "Regular", 50, {"Spotter": 0}))
    result = imported(rulebook, text.replace('"TotalPoints": 50', '"TotalPoints": "1,000"'))
    assert (result.force.units[0].options, result.report.file_points) == ({}, 1000)
