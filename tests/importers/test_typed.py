import pytest

from armies.engine.force import Unit
from armies.importers.report import Match

from .lists import imported, remarks, slugs

HEER, LIEUTENANT = "heer-infantry-squad", "german-second-lieutenant"
KIT = {"lmg": 1, "nco-smg": 1}


@pytest.mark.parametrize(
    ("line", "slug", "choices"),
    [
        ("2nd Lt +1 man", LIEUTENANT, {"men": 2}),
        ("2nd Lt, 2 men", LIEUTENANT, {"men": 2}),
        ("Leutnant with two men", LIEUTENANT, {"men": 3}),
        ("2Lt + assistant", LIEUTENANT, {"men": 2}),
        ("HQ: Officer", "unlisted", {"name": "Officer", "price": 0}),
        ("Officer (2nd Lt) +2", LIEUTENANT, {"men": 3}),
        ("Leutnant Weber", LIEUTENANT, {"name": "Leutnant Weber"}),
        (
            "Heer squad (reg), 10 men, LMG, NCO SMG",
            HEER,
            {"quality": "regular", "men": 10, "options": KIT},
        ),
        (
            "heer vet squad 8 men lmg nco smg",
            HEER,
            {"quality": "veteran", "men": 8, "options": KIT},
        ),
        ("Heer squad: NCO with MP40 + 9 men, MG42 and loader", HEER, {"men": 10, "options": KIT}),
        ("Heer Veteran Infantry Squad", HEER, {"quality": "veteran"}),
        ("10-man Heer squad on bikes", HEER, {"men": 10, "options": {"bicycles": 1}}),
        ("Heer squad (7)", HEER, {"men": 7}),
        ('Heer squad "1. Gruppe, links"', HEER, {"name": "1. Gruppe, links"}),
        ("Bertha - Char B1", "char-b1", {"name": "Bertha"}),
        ("8x Milice", "milice-squad", {"men": 8}),
        ("Grenadier squad (vet)", "heer-veteran-grenadier-squad", {"quality": "veteran"}),
        (
            "SS squad, 10 men, 2 men with SMGs, fausts x3",
            "waffen-ss-squad-late",
            {"men": 10, "options": {"smg": 2, "panzerfaust": 3}},
        ),
        ("Mortar (medium) w/ spotter", "german-medium-mortar", {"options": {"spotter": 1}}),
        ("KUEBELWAGEN MG", "german-car", {"options": {"pintle-mmg": 1}}),
        ("Sd.Kfz. 251/1", "sdkfz-251-1", {}),
        ("pak40", "pak-40", {}),
        ("Pz. IV H with skirts", "panzer-iv-g-h-j", {"options": {"schuerzen": 1}}),
        ("Tiger 2", "tiger-ii", {}),
        ("Pz 35R - 115pts", "panzer-35r", {}),
        ("1. **Panther** [b](inexp)[/b]", "panther", {"quality": "inexperienced"}),
        ("• Panther\tveteran", "panther", {"quality": "veteran"}),
    ],
)
def test_a_line_becomes_the_unit_that_it_describes(rulebook, line, slug, choices):
    force = imported(rulebook, f"Medic\n{line}", side="german").force
    assert force.units[1:] == [Unit("u2", slug, **choices)]


@pytest.mark.parametrize(
    "line", ["2x Heer squad", "2 × Heer squad", "Heer squad x2", "two Heer squads"]
)
def test_a_count_repeats_the_unit(rulebook, line):
    result = imported(rulebook, line)
    assert slugs(result.force) == [[HEER, HEER]]
    assert (result.report.lines[0].ids, result.report.lines[0].points) == (("u1", "u2"), 100)


@pytest.mark.parametrize(
    "price", ["- 120pts", "(120 points)", "[120 pts]", "= 120", "120", ", 120.00 pts"]
)
def test_a_price_that_differs_is_reported_and_not_imposed(rulebook, price):
    result = imported(rulebook, f"Pz 35R {price}")
    assert result.force.units[0].price is None
    assert (result.report.lines[0].points, result.report.lines[0].file_points) == (115, 120)


@pytest.mark.parametrize(
    "text",
    [
        "2x Milice - 70pts",
        "2x Milice, 35pts each",
        "Milice 35pts\n  LMG +20pts",
        "Milice in a truck 74pts",
    ],
)
def test_a_price_agrees_however_the_line_adds_it_up(rulebook, text):
    assert imported(rulebook, text).report.lines[0].file_points is None


def test_options_on_the_lines_below_belong_to_the_unit_above(rulebook):
    text = "- Heer squad\n    - veteran\n    - 10 men\n    - LMG (20 pts)\nNCO: SMG\n- Medic"
    squad, medic = imported(rulebook, text).force.units
    assert (squad.quality, squad.men, squad.options) == ("veteran", 10, KIT)
    assert medic.slug == "german-medic"


def test_an_indented_weapon_is_an_option_only_of_a_unit_that_can_take_it(rulebook):
    text = "Sturmpioniere\n  Flamethrower\nMilice\n  Flamethrower"
    force = imported(rulebook, text).force
    assert slugs(force) == [["sturmpioniere-squad", "milice-squad", "german-flamethrower-team"]]
    assert force.units[0].options == {"flamethrower": 1}


@pytest.mark.parametrize("detail", ["bananas", "veteran, inexperienced", "Medic", "12.5 pts"])
def test_a_detail_that_is_left_out_is_named(rulebook, detail):
    line = imported(rulebook, f"Heer squad, 10 men, {detail}").report.lines[0]
    assert f"“{detail.split(', ')[-1]}”" in remarks(line)


def test_an_option_that_the_unit_lacks_is_kept_for_the_verdict_to_judge(rulebook):
    result = imported(rulebook, "Milice, Schürzen")
    assert result.force.units[0].options == {"schuerzen": 1}
    assert "not open to this unit" in remarks(result.report.lines[0])


def test_an_unknown_unit_stays_with_its_name_price_kit_and_nearest_matches(rulebook):
    result = imported(
        rulebook, "Jeep\nSherman Firefly (vet), smoke - 305pts", scenario="hotel-meurice"
    )
    unit, line = result.force.units[1], result.report.lines[1]
    assert unit == Unit(
        "u2", "unlisted", "veteran", name="Sherman Firefly", notes="smoke", price=305
    )
    assert (line.line, line.match) == (2, Match.UNLISTED)
    assert "sherman-76" in [nearest.slug for nearest in line.nearest]


def test_a_title_gives_the_name_scenario_and_points(rulebook):
    force = imported(rulebook, "Kampfgruppe Weber - Grand Palais - 1,250 pts\nMilice").force
    assert (force.name, force.scenario, force.points) == ("Kampfgruppe Weber", "grand-palais", 1250)


def test_labelled_lines_and_a_total_are_about_the_force(rulebook):
    result = imported(rulebook, "Army: FFI\nScenario: hotel meurice\nMedic\nTotal: 30/750")
    force = result.force
    assert (force.side, force.scenario, force.points) == ("french", "hotel-meurice", 750)
    assert (len(force.units), result.report.file_points) == (1, 30)


def test_headings_and_chatter_are_reported_as_skipped(rulebook):
    text = "HQ:\n2nd Lt\n-----\n== Infantry ==\nMilice\n2 order dice\nWhat do you think?"
    result = imported(rulebook, text)
    assert slugs(result.force) == [[LIEUTENANT, "milice-squad"]]
    assert [skipped.line for skipped in result.report.skipped] == [1, 4, 6, 7]


def test_headings_that_name_platoons_begin_them(rulebook):
    text = "Weber's men: Sicherung Zug\nMilice\n\nPlatoon 2\nSelector: Panzer Kompanie\nR35"
    platoons = imported(rulebook, text).force.platoons
    assert [(p.selector, p.name, len(p.units)) for p in platoons] == [
        ("sicherung-zug", "Weber's men", 1),
        ("panzer-kompanie-paris", "Platoon 2", 1),
    ]


@pytest.mark.parametrize(
    "line",
    [
        "3 FFI squads, 6 men each",
        "3 FFI squads of 6 men apiece",
        "3x FFI squad (6 guys per squad)",
        "3 groupes FFI de 6 hommes chacun",
    ],
)
def test_details_may_be_said_to_be_for_each_unit(rulebook, line):
    result = imported(rulebook, line)
    assert [(unit.slug, unit.men) for unit in result.force.units] == [("ffi-squad", 6)] * 3
    assert result.report.lines[0].remarks == ()


@pytest.mark.parametrize(
    "top",
    [
        "Kampfgruppe Weber",
        "Les Loups",
        "Dronne's boys",
        "Tiger Hunters List",
        "**Valkyrie**",
        "Valkyrie\n",
        "Valkyrie\n-----",
        "Valkyrie\n1000pts",
        "Valkyrie - 1000pts",
    ],
)
def test_a_first_line_that_looks_like_a_title_names_the_force(rulebook, top):
    force = imported(rulebook, f"{top}\n2nd Lt\nMilice").force
    assert (force.name, len(force.units)) == (top.split("\n")[0].split(" - ")[0].strip("*"), 2)


@pytest.mark.parametrize(
    "top",
    ["Chaplain", "German Chaplain", "Cavalry squad", "Jagdtiger\n", "Sherman Firefly - 250pts"],
)
def test_a_first_line_that_looks_like_a_unit_is_one(rulebook, top):
    force = imported(rulebook, f"{top}\n2nd Lt\nMilice", scenario="hotel-meurice").force
    assert (force.name, force.units[0].slug) == ("", "unlisted")


def test_a_list_quoted_in_a_reply_or_fenced_as_code_is_read(rulebook):
    for text in ("> 2nd Lt\n> Milice\n", "```\n2nd Lt\nMilice\n```"):
        assert slugs(imported(rulebook, text).force) == [[LIEUTENANT, "milice-squad"]]
