"""The text and CSV exports are in French, and import back as the same force."""

import csv
import io
import unicodedata
from dataclasses import replace

import pytest
from hypothesis import given, strategies as st

from armies.engine.force import Force, Platoon, Unit
from armies.engine.vocabulary import Code
from armies.importers.names.scopes import scopes_of
from armies.importers.report import Match, Origin
from tests.importers.lists import csv_of, text_of
from tests.importers.test_round_trip import AWKWARD, HOUSE_RULED, everywhere
from tests.roster.forces import grand_palais
from tests.strategies import forces, seeded

from .lists import FFI, LANGUAGES, exported, read, read_in, with_translations

every_format = pytest.mark.parametrize("export", [text_of, csv_of])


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
