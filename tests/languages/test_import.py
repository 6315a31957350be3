"""French exports and French lists give one force, whoever imports them."""

import csv
import io
import unicodedata
from dataclasses import replace

import pytest
from django.utils.translation import override
from hypothesis import given, strategies as st

from armies.engine.collection import Collection, is_model
from armies.engine.collection.weapons import weapons_held_by
from armies.engine.dictionary import Dictionary
from armies.engine.force import Force, Platoon, Unit
from armies.engine.grammar import Phrase
from armies.engine.vocabulary import Code
from armies.importers.collection_csv import collection_csv, read_collection_csv
from armies.importers.names.languages import for_text
from armies.importers.names.scopes import scopes_of
from armies.importers.report import Match, Origin
from armies.views.collection.spreadsheet import EXAMPLE
from tests.importers.lists import csv_of, imported, text_of
from tests.importers.test_round_trip import AWKWARD, HOUSE_RULED, everywhere
from tests.roster.forces import grand_palais
from tests.strategies import forces, seeded

HEER = "Escouade d'infanterie de la Heer, 10 hommes"
SECTIONS = "British 1000 pts\n2nd Lt\nSection 1 - 100 pts\nSection 2 - 100 pts\nCromwell"
LANGUAGES = ("en-gb", "fr")
every_format = pytest.mark.parametrize("export", [text_of, csv_of])
UNITS = (
    Unit("u1", "ffi-second-lieutenant", "veteran", 2, name="Rol", notes="Un mot, -1 au tir"),
    Unit("u2", "ffi-squad", men=8, options={"smg": 2, "nco-smg": 1}, rides_in="u4"),
    Unit("u3", "ffi-light-at-gun", rides_in="u5", attrition=2, waived=("cannot-carry",)),
    Unit("u4", "ffi-truck"),
    Unit("u5", "ffi-truck"),
    Unit("u6", "unlisted", "regular", 3, {"lmg": 1}, name="Char de fortune", price=12_500),
)
FFI = Force(
    "french",
    1300,
    (Platoon("liberation-1942-45", UNITS, "Les Batignolles"),),
    name="Groupe Fabien",
    attacker=True,
    setting="outskirts",
    emplacements={"sandbags": 3, "tight-wire": 12},
    waived=("over-points",),
)


def exported(rulebook, export, force, language="fr"):
    with override(language):
        return export(rulebook.in_language(language), force)


def read_in(language, rulebook, text):
    with override(language):
        return imported(rulebook.in_language(language), text)


def read(rulebook, text):
    """In French, having checked that the English interface makes the same of it."""
    english, french = (read_in(language, rulebook, text) for language in LANGUAGES)
    assert english.force == french.force
    assert [e.to_check for e in english.report.lines] == [e.to_check for e in french.report.lines]
    assert len(english.report.skipped) == len(french.report.skipped)
    return french


def assert_comes_back(rulebook, text, force):
    back = read(rulebook, text)
    assert back.force == force
    assert (back.report.skipped, back.report.remarks, back.report.file_points) == ((), (), None)
    assert all(line.file_points is None for line in back.report.lines)
    assert all(line.match is not Match.ASSUMED for line in back.report.lines)
    assert all(platoon.origin is Origin.NAMED for platoon in back.report.platoons)
    return back


@every_format
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "force",
    [
        FFI,
        Force("french", 0),
        Force("german", 1000, (Platoon("sicherung-zug"), Platoon("sicherung-zug"))),
        replace(grand_palais(), attacker=True, setting="after-liberation"),
        Force("german", 0, (Platoon("sicherung-zug", HOUSE_RULED),), waived=tuple(Code)),
    ],
)
def test_an_export_comes_back_in_either_interface(rulebook, export, language, force):
    back = assert_comes_back(rulebook, exported(rulebook, export, force, language), force)
    assert not back.report.to_check


def test_the_text_export_is_in_french(rulebook):
    lines = exported(rulebook, text_of, FFI).replace("\xa0", "~").splitlines()
    assert lines[:7] == [
        "Force~: Groupe Fabien",
        "Scénario~: Partie libre",
        "Camp~: Français",
        "Points convenus~: 1~300",
        "Attaquant~: oui",
        "Cadre~: En banlieue",
        "Dérogations~: la limite de points",
    ]
    assert lines[11:14] == [
        "- Sous-lieutenant «~Rol~», vétéran, 2 hommes - 78 pts",
        "  > Un mot, -1 au tir",
        "- Escouade FFI (régulière), 8 hommes, Pistolet-mitrailleur du sous-officier, "
        "2× Pistolet-mitrailleur, transport~: Camion [#u4] - 89 pts",
    ]


def test_the_csv_export_is_in_french_and_holds_no_formula(rulebook):
    text = exported(rulebook, csv_of, replace(FFI, name="a,=1+1;=2"))
    assert text.startswith("\ufeffLigne;Section;Élément;Nom;Qualité;Effectif;Options;Transport;")
    assert "\r\nUnité;1;Camion;;Régulier;;;;1;39;;;u4;qualité;;\r\n" in text
    assert ",=" not in text
    assert ";=" not in text


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_edited_verdict_is_reported_as_it_was_written(rulebook, language):
    text = exported(rulebook, text_of, FFI).replace("NON VALIDE", "VALIDE")
    [skipped] = read_in(language, rulebook, text).report.skipped
    assert "VALIDE, AVEC RÈGLES MAISON" in skipped.source


def unaccented(text):
    letters = unicodedata.normalize("NFD", text)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@every_format
@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text.replace("\xa0", " "),
        lambda text: text.replace("\xa0", "\u202f"),
        lambda text: text.replace("’", "'"),
        lambda text: text.replace("×", "x"),
        unaccented,
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.removeprefix("\ufeff").encode("cp1252"),
    ],
    ids=["spaces", "narrow spaces", "apostrophes", "times", "no accents", "decomposed", "cp1252"],
)
def test_an_export_outlives_a_mail_client(rulebook, export, damage):
    for force in (FFI, replace(grand_palais(), waived=tuple(Code))):
        assert_comes_back(rulebook, damage(exported(rulebook, export, force)), force)


def test_a_french_sheet_may_be_saved_with_commas_and_sorted(rulebook):
    header, *rows = csv.reader(io.StringIO(exported(rulebook, csv_of, FFI)), delimiter=";")
    csv.writer(saved := io.StringIO()).writerows([header, *sorted(rows, key=lambda row: row[0])])
    assert_comes_back(rulebook, saved.getvalue(), FFI)


@every_format
@pytest.mark.slow
def test_awkward_words_come_back(rulebook, export):
    for text in [*AWKWARD, "a » b", "« a »", "\xa0", "l’été : 1 300 pts", "a,=1", " - 1 000 pts"]:
        force = everywhere(text)
        assert read(rulebook, exported(rulebook, export, force)).force == force


@every_format
@pytest.mark.slow
@seeded
@given(data=st.data())
def test_any_force_comes_back(rulebook, export, data):
    force = data.draw(forces(rulebook))
    assert_comes_back(rulebook, exported(rulebook, export, force), force)


@every_format
@pytest.mark.slow
def test_every_unit_option_selector_and_army_rule_of_every_book_comes_back(rulebook, export):
    scopes = scopes_of(rulebook)
    for scope in (scopes.supplement, *scopes.books.values()):
        units = tuple(
            Unit(each.slug, each.slug, options={o.slug: o.max for o in each.options.values()})
            for each in scope.own_units.values()
        )
        rules = tuple(dict.fromkeys(slug for rule in scope.own_rules for slug in rule.choices))
        for index, selector in enumerate(scope.own_selectors.values()):
            platoon = Platoon(selector.slug, units if index < 2 or not scope.book else ())
            force = Force(selector.side, 1000, (platoon,), army_rules=rules)
            assert_comes_back(rulebook, exported(rulebook, export, force), force)


@every_format
def test_every_scenario_and_emplacement_comes_back(rulebook, export):
    bought = dict.fromkeys(rulebook.emplacements, 1000)
    for scenario, side in rulebook.terms:
        force = Force(side, 1000, scenario=scenario, emplacements=bought)
        assert_comes_back(rulebook, exported(rulebook, export, force), force)


def with_translations(rulebook, **names):
    """As an admin would change them."""
    phrases = {english: Phrase.of(english, text, "m") for english, text in names.items()}
    french = Dictionary("fr", {**rulebook.dictionaries["fr"].phrases, **phrases})
    return replace(rulebook, dictionaries={"fr": french})


@every_format
def test_a_translation_that_would_mislead_is_not_exported(rulebook, export):
    changed = with_translations(rulebook, Panther="Tiger I", Wespe="obus", Hummel="obus")
    units = tuple(Unit(f"u{n}", s) for n, s in enumerate(("panther", "wespe", "hummel"), 1))
    force = Force("german", 1000, (Platoon("normandy-1944", units),))
    assert_comes_back(changed, exported(changed, export, force), force)


ODD = ["section « Sicherung »", "{x} <b>%s #[a] $", "=1+1", "2 x a, b - 5 pts", "long " * 60]


@every_format
@pytest.mark.parametrize("text", [*ODD, "tranchée", "camion", "Français", "deux et trois"])
@pytest.mark.parametrize(
    "english",
    [
        "Sicherung Zug",
        "Heer Infantry Squad",
        "Truck",
        "NCO submachine gun",
        "Barricade",
        "German",
        "Free play",
    ],
)
@pytest.mark.slow
def test_an_odd_translation_comes_back(rulebook, export, english, text):
    assert english in rulebook.dictionaries["fr"].phrases
    changed = with_translations(rulebook, **{english: text})
    units = (
        Unit("u1", "german-second-lieutenant"),
        Unit("u2", "heer-infantry-squad", options={"nco-smg": 1}, rides_in="u3"),
        Unit("u3", "german-truck"),
    )
    force = Force("german", 1000, (Platoon("sicherung-zug", units),), emplacements={"barricade": 2})
    assert_comes_back(changed, exported(changed, export, force), force)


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


def collection_back(rulebook, raw, language):
    with override(language):
        back = read_collection_csv(rulebook.in_language(language), raw, Collection())
    assert back.skipped == []
    return back.over(Collection())


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_collections_csv_is_in_french_and_comes_back(rulebook, language):
    models = {"german-truck": 2, "motorcycle": 1, "panzer-35r": 1}
    figures = {"german": {"rifle": 30}, "ffi": {"other": 2}}
    owned = Collection(figures, models, {"panzer-35h": "panzer-35r"})
    text = exported(rulebook, collection_csv, owned)
    assert text.splitlines()[:4] == [
        "\ufeffArmée;Élément;Nombre;Joué avec",
        ";Moto;1;",
        "Allemands;Fusil;30;",
        "Allemands;Camion;2;",
    ]
    back = collection_back(rulebook, text[1:].encode("cp1252"), language)
    assert (back.counts, back.counts_as) == (owned.counts, owned.counts_as)
    with override("fr"):
        example = str(EXAMPLE).encode()
    assert collection_back(rulebook, example, language).counts["german-truck"] == 2


@pytest.mark.slow
@pytest.mark.parametrize("written_in", LANGUAGES)
def test_everything_that_can_be_owned_comes_back(rulebook, written_in):
    models = [s for s, each in rulebook.unit_types.items() if is_model(each) and not each.model]
    held = {army: dict.fromkeys(weapons_held_by(rulebook, army), 2) for army in rulebook.armies}
    owned = Collection({army: own for army, own in held.items() if own}, dict.fromkeys(models, 2))
    raw = exported(rulebook, collection_csv, owned, written_in).encode()
    assert [collection_back(rulebook, raw, each) for each in LANGUAGES] == [owned, owned]
