import io
import re
from dataclasses import replace

import pytest
from django.utils import translation
from pypdf import PdfReader

from armies.engine.document import decode_json, read_force
from armies.engine.evaluate import evaluate
from armies.engine.force import Force
from armies.engine.generator import complete
from armies.roster.quick_reference import quick_reference
from armies.roster.standalone import roster_html
from armies.roster.typeset import _printable_text
from scenarios.reference.articles import ARTICLES
from tests.notation import document, platoon
from tests.roster.forces import force, grand_palais, legal_zug, roster_of, unit
from tests.roster.pdfs import pages, pdf_of, sheets, text_of
from tests.roster.test_pdf import EXAMPLES


@pytest.fixture
def french(rulebook):
    with translation.override("fr"):
        yield rulebook.in_language("fr")


def units_of(roster):
    return {each.id: each for line in roster.platoons for each in line.units}


def test_the_page_has_french_totals_and_punctuation(french):
    page = roster_html(evaluate(french, grand_palais()))
    for words in ("Camp allemand", "<b>1\xa0300</b>", "Kettenkrad\xa0: <i>", "Blindage</span>"):
        assert words in page
    assert "Flanc 7+ (Pén.\xa0+1)" in page


def test_a_ride_is_named_with_its_article(french):
    units = units_of(roster_of(french, grand_palais()))
    assert units["s1"].ride == "À bord du camion"
    assert units["car"].carries == "Transporte le lieutenant"


def test_the_rules_are_in_alphabetical_order_whatever_their_accents(french):
    names = [rule.name for rule in roster_of(french, grand_palais()).special_rules]
    assert names.index("Charge creuse") < names.index("Équipe") < names.index("Fixe")


def test_an_option_puts_its_weapon_on_the_same_mount_in_each_language(rulebook, french):
    armed = [
        unit(slug, f"{slug} {option.slug}", options={option.slug: 1})
        for slug, unit_type in rulebook.unit_types.items()
        for option in unit_type.options.values()
        if option.weapon and unit_type.is_vehicle
    ]

    def weapons(book):
        units = units_of(roster_of(book, force(*armed))).values()
        return [weapon for each in units for weapon in each.profile.weapons]

    with translation.override("en-gb"):
        english = weapons(rulebook)
    pairs = list(zip(english, weapons(french), strict=True))
    assert all((one.slug, one.count) == (other.slug, other.count) for one, other in pairs)
    mounts = {one.mount: other.mount for one, other in pairs if one.mount}
    assert (mounts["pintle"], mounts["rear pintle"]) == ("sur pivot", "sur pivot arrière")
    assert not mounts.keys() & mounts.values()


def test_a_measure_has_no_capital_in_a_sentence(french):
    (sandbags,) = roster_of(french, legal_zug(emplacements={"sandbags": 2})).emplacements
    assert sandbags.measure.startswith("tronçon")
    assert ARTICLES["emplacements"](french, "sandbags")["measure"] == sandbags.measure


def test_a_pdf_keeps_no_break_spaces_but_can_break_a_long_run_of_them():
    for words in ("Dégâts\xa0: 1\xa0300", "2×\xa0pistolets-mitrailleurs\xa0;"):
        assert _printable_text(words, "name") == words
    assert "\u200b" in _printable_text("a\xa0" * 50, "name")


def test_the_pdf_is_french_and_its_cards_come_eight_to_a_sheet(french):
    pdf = pdf_of(
        french, replace(grand_palais(), emplacements={"sandbags": 2}), "cards", paper="letter"
    )
    printed = sheets(pdf)
    assert PdfReader(io.BytesIO(pdf)).root_object["/Lang"] == "fr"
    assert [sheet.count("SUPPRESSION") for sheet in printed] == [0, 0, 8, 6]
    for words in ("CAMP ALLEMAND", "NON VALIDE", "1 300", "Base 100", "Page 1 sur 4"):
        assert words in printed[0]
    assert "15 par tronçon" in printed[1]
    assert "† Données communautaires" in printed[2]


@pytest.mark.slow
def test_a_pdf_that_is_set_in_pieces_is_french_too(french):
    squads = [unit("heer-infantry-squad", f"u{number}") for number in range(200)]
    pdf = pdf_of(french, force(*squads))
    assert PdfReader(io.BytesIO(pdf)).root_object["/Lang"] == "fr"
    assert "10 000" in text_of(pdf)


@pytest.mark.slow
@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_and_a_generated_force_each_take_two_sheets_at_most(french, path):
    example = read_force(french, decode_json(path.read_bytes()))
    blank = Force(example.side, 1000, scenario=example.scenario)
    for army in (example, complete(french, blank, seed=1944).force):
        assert len(pages(pdf_of(french, army, "qr", paper="letter"))) <= 2


@pytest.mark.slow
def test_even_a_horde_of_the_cheapest_units_takes_two_sheets(french):
    lines = ("ffi-second-lieutenant inexperienced", "2x ffi-inexperienced-squad")
    platoons = [platoon("liberation-1942-45", *lines)] * 12
    horde = read_force(french, document(*platoons, side="french", points=1000, attacker=True))
    assert len(pages(pdf_of(french, horde, paper="letter"))) == 2


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_scenarios_quick_reference_fits_one_sheet(french, paper):
    for scenario in (None, *french.scenarios):
        empty = Force("german", 1000, scenario=scenario)
        sheet = sheets(pdf_of(french, empty, "quick-reference", paper=paper))[-1]
        assert sheet.startswith("Aide-mémoire")
        for rule in quick_reference(french, scenario).terrain:
            assert re.sub(r"\s", " ", f"{rule.name}. {rule.text[:5]}") in sheet
