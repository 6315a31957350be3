"""Lists and sheets as French players type them, and the report on them."""

import pytest

from armies.importers.names.languages import for_text
from tests.importers.lists import csv_of, text_of

from .lists import FFI, LANGUAGES, exported, read, read_in, with_translations

HEER = "Escouade d'infanterie de la Heer, 10 hommes"
SECTIONS = "British 1000 pts\n2nd Lt\nSection 1 - 100 pts\nSection 2 - 100 pts\nCromwell"


def test_a_very_long_translation_is_no_options_spelling(rulebook):
    changed = with_translations(rulebook, **{"NCO submachine gun": "long " * 60})
    assert read(changed, f"{HEER}, longue vue").report.to_check


def test_an_admins_translation_is_understood(rulebook):
    [unit] = read(with_translations(rulebook, Wespe="guêpe"), "Guêpe, vétérane").force.units
    assert (unit.slug, unit.quality) == ("wespe", "veteran")


def test_an_english_list_is_read_with_the_english_names_alone(rulebook):
    english = exported(rulebook, text_of, FFI, "en-gb").partition("==")[0].replace("Groupe", "")
    assert not for_text(rulebook, f"{english}\nCommandos, Lance Corporal\nChar B1").dictionaries


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (
            "Escouade FFI, régulière, 8 hommes, 2 pistolets-mitrailleurs",
            [("ffi-squad", "regular", 8, {"smg": 2})],
        ),
        ("Sous-lieutenant vétéran + 1 homme", [("ffi-second-lieutenant", "veteran", 2, {})]),
        ("Lieutenant", [("ffi-first-lieutenant", None, None, {})]),
        ("2 x camion", [("ffi-truck", None, None, {})] * 2),
        ("mitrailleuse", [("ffi-mmg-team", None, None, {})]),
        ("Deux escouades FFI de huit hommes", [("ffi-squad", None, 8, {})] * 2),
        ("escouade ffi reguliere sans mitrailleuse", [("ffi-squad", "regular", None, {})]),
        (
            "Escouade FFI, mitrailleuse légère, sous-officier avec PM",
            [("ffi-squad", None, None, {"lmg": 1, "nco-smg": 1})],
        ),
        ("Section FFI, 7 hommes", [("ffi-squad", None, 7, {})]),
    ],
)
def test_a_typed_line_is_understood(rulebook, line, expected):
    back = read(rulebook, f"Camp : Français\n1942-45 Libération\n{line}")
    assert [(u.slug, u.quality, u.men, u.options) for u in back.force.units] == expected
    assert (back.report.to_check, back.report.skipped) == (False, ())


def test_a_typed_list_has_its_terms_platoons_rides_and_emplacements(rulebook):
    back = read(
        rulebook,
        """Allemands 1 250 pts
        Section 1
        État-major :
        Commandant + 2 hommes
        Escouade d'infanterie de la Heer, 10 hommes, à bord d'un camion
        2e section
        Char Panther vétéran
        Canon de 88
        3 sacs de sable, 6 pouces de barbelés lâches
        6 dés d’ordre""",
    )
    force = back.force
    assert (force.side, force.points, back.report.to_check) == ("german", 1250, False)
    assert {p.name: [unit.slug for unit in p.units] for p in force.platoons} == {
        "Section 1": ["german-major", "heer-infantry-squad", "german-truck"],
        "2e section": ["panther", "flak-36-88mm"],
    }
    assert force.units[1].rides_in == force.units[2].id
    assert force.emplacements == {"sandbags": 3, "loose-wire": 6}


def test_a_books_untranslated_unit_is_known_by_its_translated_alias(rulebook):
    force = read(rulebook, "Soviétiques\nSous-lieutenant\nCommissaire").force
    slugs = [unit.slug for unit in force.units]
    assert slugs == ["soviet-leytenant-second-lieutenant", "soviet-commissar"]


def test_a_platoons_heading_is_no_squad(rulebook):
    text = "Aux portes de Paris\nSection d’infanterie FFL\nEscouade d’infanterie FFL"
    force = read(rulebook, text).force
    [platoon] = force.platoons
    assert (force.scenario, platoon.selector) == ("gates-of-paris", "free-french-infantry")
    assert [unit.slug for unit in platoon.units] == ["free-french-rifle-squad"]


@pytest.mark.parametrize(
    "text",
    [
        SECTIONS,
        f"{SECTIONS}\nSherman “Normandie”",
        f'{SECTIONS}\nSherman "Les hommes de fer"',
        f"{SECTIONS}\nNotes: painted as les hommes de Kieffer",
        f"{SECTIONS}\n  > les hommes de Kieffer",
        f"{SECTIONS}\nThis list is canon.",
        f"Les hommes de Kieffer\n{SECTIONS}",
    ],
)
def test_the_players_own_french_leaves_a_list_english(rulebook, text):
    assert not for_text(rulebook, text).dictionaries
    back = read(rulebook, text)
    unlisted = [(unit.name, unit.price) for unit in back.force.units if unit.slug == "unlisted"]
    assert (unlisted, back.report.to_check) == ([("Section 1", 100), ("Section 2", 100)], True)


def test_french_notes_leave_a_sheet_or_an_export_english(rulebook):
    assert not for_text(rulebook, "Unit,Men,Notes\nHeer squad,8,les hommes de Caen").dictionaries
    for export in (text_of, csv_of):
        assert not for_text(rulebook, exported(rulebook, export, FFI, "en-gb")).dictionaries


def test_a_french_side_is_no_title(rulebook):
    assert read(rulebook, "Américains 1000 pts\nMedium Mortar Team").force.side == "american"


def test_a_priced_heading_with_no_units_is_to_check(rulebook):
    text = "German 1000 pts\n2nd Lt\nPlatoon 1 - 100 pts\nPlatoon 2\nPanther"
    _officer, tank = read(rulebook, text).report.lines
    assert tank.to_check
    assert "Platoon 1 - 100 pts" in tank.remarks[0]


INFANTRY = "british-infantry-section-mid-late-war"


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("Section d'infanterie - 123 pts\n" * 2, [(INFANTRY, None, {})] * 2),
        ("Section d'infanterie\n" * 2, [(INFANTRY, None, {})] * 2),
        ("Section d'infanterie 123 pts\n", [(INFANTRY, None, {})]),
        ("Section d'infanterie, 10 hommes, Bren\n", [(INFANTRY, 10, {"lmg": 1})]),
        ("Section d'infanterie\n10 hommes\n", [(INFANTRY, 10, {})]),
        ("Section 1 - 100 pts\nSection 2 - 100 pts\n", [("unlisted", None, {})] * 2),
    ],
)
def test_a_section_may_be_a_squad(rulebook, lines, expected):
    force = read(rulebook, f"Britanniques 1000 pts\nSous-lieutenant\n{lines}Cromwell").force
    [platoon] = force.platoons
    assert [(u.slug, u.men, u.options) for u in platoon.units[1:-1]] == expected


def test_a_section_that_opens_with_its_officer_is_a_platoon(rulebook):
    platoon = f"Section d'infanterie\nSous-lieutenant\n{HEER}\n"
    force = read(rulebook, f"Allemands\n{platoon * 2}").force
    assert [len(each.units) for each in force.platoons] == [2, 2]


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("Non-Commissioned Officer 20 pts", ["Non-Commissioned Officer"]),
        ("Non-combatant medic 23 pts", ["Non-combatant medic"]),
        ("Heer squad, 10 men, non-NCO SMG", [""]),
    ],
)
def test_non_negates_nothing_in_english(rulebook, line, names):
    back = read(rulebook, f"German 1000 pts\n2nd Lt\nPanther\n{line}")
    assert [unit.name for unit in back.force.units[2:]] == names
    assert (back.report.skipped, back.report.lines[2].to_check) == ((), True)


@pytest.mark.parametrize(
    ("side", "line"),
    [
        ("Soviet", "PM-37 mortar 50 pts"),
        ("Soviet", "120-PM-38 heavy mortar"),
        ("Italian", "Moto Guzzi"),
    ],
)
def test_french_spellings_stay_out_of_an_english_list(rulebook, side, line):
    back = read(rulebook, f"{side} 1000 pts\n2nd Lt\n{line}")
    officer, unit = back.force.units
    assert (officer.options, unit.slug, back.report.to_check) == ({}, "unlisted", True)


@pytest.mark.parametrize(
    ("details", "options"),
    [
        ("ni PM ni FM", {}),
        ("pas de PM ni de FM", {}),
        ("FM non pris", {}),
        ("FM retiré", {}),
        ("PM pour 2 hommes", {"smg": 2}),
        ("PM pour deux hommes, FM", {"smg": 2, "lmg": 1}),
    ],
)
def test_french_says_what_is_bought(rulebook, details, options):
    [unit] = read(rulebook, f"{HEER}, {details}").force.units
    assert (unit.men, unit.options) == (10, options)


@pytest.mark.parametrize("details", ["FM, retiré", "PM pour tous"])
def test_an_unclear_purchase_is_to_check(rulebook, details):
    assert read(rulebook, f"{HEER}, {details}").report.to_check


@pytest.mark.parametrize("line", ["Panther retiré", "Panther (non pris)"])
def test_a_unit_that_is_not_taken_is_skipped(rulebook, line):
    back = read(rulebook, f"{HEER}\n{line}")
    assert (len(back.force.units), len(back.report.skipped)) == (1, 1)


def test_a_typed_sheet_is_read_by_its_french_headers(rulebook):
    text = "Section;Unité;Qualité;Effectif;Équipement;Qté\n1;Escouade FFI;Régulière;8;2 PM;2\n"
    force = read(rulebook, f"{text}2;Équipe de PIAT;;;;".encode("cp1252")).force
    assert [[(u.slug, u.quality, u.men, u.options) for u in p.units] for p in force.platoons] == [
        [("ffi-squad", "regular", 8, {"smg": 2})] * 2,
        [("ffi-piat-team", None, None, {})],
    ]


@pytest.mark.parametrize(
    "line",
    [
        "Escouade FFI, PM ou mitrailleuse légère",
        "Escouade FFI, fusils de chasse",
        "Mortier",
    ],
)
def test_what_is_unclear_is_to_check(rulebook, line):
    assert read(rulebook, f"Infirmier\n{line}").report.lines[1].to_check


def test_an_unlisted_unit_is_stored_alike_in_either_interface(rulebook):
    text = "Escouade FFI\nObjet + 1 homme - 20 pts\nUnlisted - 5 pts\nUnité hors catalogue - 9 pts"
    names = [unit.name for unit in read(rulebook, text).force.units[1:]]
    assert names == ["Objet", "Unlisted unit", "Unité hors catalogue"]


@pytest.mark.parametrize("text", ["Heer squad\nMortar", "Escouade Heer\nMortier"])
def test_the_report_names_things_in_the_readers_language(rulebook, text):
    english, french = (read_in(language, rulebook, text).report for language in LANGUAGES)
    assert english.lines[0].name == "Heer Infantry Squad"
    assert french.lines[0].name == "Escouade d’infanterie de la Heer"
    assert "Heavy Mortar Team" in [each.name for each in english.lines[1].nearest]
    assert "Équipe de mortier lourd" in [each.name for each in french.lines[1].nearest]
    assert "1944 Normandie" in [each.name for each in french.platoons[0].others]
    assert any(remark.endswith("sont celles des Allemands.") for remark in french.remarks)


def test_the_preview_and_its_menus_are_in_french(client, db):
    sent = {"text": "Heer squad, LMG"}
    page = client.post("/import/", sent, headers={"Accept-Language": "fr"}).text
    assert "Escouade d’infanterie de la Heer" in page
    assert "Mitrailleuse légère" in page
