"""What is rolled, in the view model and then on the page, the PDF and its cards."""

from dataclasses import replace

import pytest
from django.utils.html import strip_tags

from armies.engine.force import Force

from .forces import ffi, force, legal_zug, page_of, roster_of, unit
from .pdfs import pages, pdf_of, sheets, text_of


@pytest.fixture
def profile(rulebook):
    return lambda *units: roster_of(rulebook, force(*units)).platoons[0].units[-1].profile


@pytest.mark.parametrize(
    ("slug", "quality", "figures"),
    [
        ("heer-infantry-squad", "regular", (9, "4+", '6"/12"')),
        ("german-mmg-team", "veteran", (10, "5+", '0"/12"')),
        ("pak-36", "inexperienced", (8, "3+", '0"/see book')),
        ("german-truck", "regular", (9, "6+", '12"/24"')),
        ("panther", "regular", (9, "10+/9+", '9"/18"')),
        ("panzer-35r", "regular", (9, "8+", '6"/12"')),
        ("unlisted", None, (None, "", "")),
        ("unlisted", "veteran", (10, "", "")),
    ],
)
def test_morale_damage_and_move(profile, slug, quality, figures):
    found = profile(unit(slug, quality=quality))
    assert (found.morale, found.damage, found.move) == figures


def test_a_gun_shield_says_what_it_is_proof_against(profile):
    (shield,) = profile(unit("pak-36")).armour
    assert shield.startswith("Front 5+ against all but HE")


def test_skirts_say_that_they_take_away_the_side_bonus(profile):
    _facings, skirts = profile(unit("stug-iii-f-h", options={"schuerzen": 1})).armour
    assert skirts.startswith("Side 9+ with no Pen bonus against anti-tank rifles")


def test_a_vehicles_guns_are_neither_team_nor_fixed(profile):
    assert {weapon.other_rules for weapon in profile(unit("panther")).weapons} == {()}
    assert profile(unit("pak-36")).weapons[0].other_rules == ("Team", "Fixed")


def test_towing_is_shown_only_where_the_force_has_a_gun(profile):
    assert not profile(unit("german-truck")).vehicle.tows
    assert profile(unit("pak-36", "gun"), unit("german-truck")).vehicle.tows


def test_units_stand_in_the_selectors_order(rulebook):
    slugs = [
        "german-truck",
        "heer-infantry-squad",
        "german-second-lieutenant",
        "heer-infantry-squad",
    ]
    army = force(*(unit(slug, id) for slug, id in zip(slugs, "tzla", strict=True)))
    assert [line.id for line in roster_of(rulebook, army).platoons[0].units] == [*"lzat"]


def test_the_page_the_pdf_and_the_cards_show_the_same_figures(rulebook):
    army = force(unit("german-first-lieutenant", "lt"), unit("panther"))
    page = " ".join(strip_tags(page_of(rulebook, army)).replace("&quot;", '"').split())
    *roster, cards = sheets(pdf_of(rulebook, army, "cards"))
    for printed in (page, " ".join(roster), cards):
        assert '+2 morale within 6", 2 extra orders' in printed
        assert 'or Submachine gun Assault 12" 2 -' in printed
        assert "Front 10+ · Side 9+ (Pen +1) · Rear 9+ (Pen +2)" in printed
        assert 'HE (3"): Pen +3, D3 pins, 2D6 hits in a building' in printed
        assert "10+/9+" in printed and '9"/18"' in printed
    for printed in (page, " ".join(roster)):
        assert printed.count("fan transcriptions, and are not checked against the book") == 1
        assert "Barracks" in printed
        assert "D6 a shot: 3+" in printed
        assert rulebook.special_rules["heavy-frontal-armour"].reminder in printed
        assert "To look up" not in printed


def test_an_unlisted_unit_is_printed_with_no_quality_of_its_own(rulebook):
    army = force(unit("unlisted", name="Bus", price=5))
    roster, cards = sheets(pdf_of(rulebook, army, "cards"))
    assert "– – – No profile" in roster
    assert "MORALE –" in cards and "Regular" not in cards
    assert "<dt>Morale" not in page_of(rulebook, army)


def test_a_long_rule_is_printed_in_full_only_when_asked_for(rulebook):
    army, wire = replace(legal_zug(), emplacements={"tight-wire": 1}), "Wire is either tight"
    assert wire not in text_of(pdf_of(rulebook, army))
    assert wire in text_of(pdf_of(rulebook, army, "rules"))
    assert wire in page_of(rulebook, army)


def test_a_card_marks_a_house_price(rulebook):
    cards = sheets(pdf_of(rulebook, legal_zug(unit("pak-36", price=10)), "cards"))[-1]
    assert cards.count("HOUSE PRICE") == 1


@pytest.mark.parametrize(("scenario", "heavy"), [("police-prefecture", 1), (None, 0)])
def test_a_card_marks_the_loss_that_halves_its_unit(rulebook, scenario, heavy):
    cards = pages(pdf_of(rulebook, ffi(unit("ffi-squad", men=9), scenario=scenario), "cards"))[-1]
    # Only the heavy box is both filled and stroked.
    assert sum(operator == b"B" for _, operator in cards.get_contents().operations) == heavy
    text = " ".join(cards.extract_text().split())
    assert ("Street Fighting: removed with 4 men left" in text) == bool(heavy)


def test_a_given_unit_has_its_figures(rulebook):
    given = roster_of(rulebook, Force("french", 1000, scenario="grand-palais")).given
    (police,) = [each.profile for each in given if each.profile]
    assert (police.morale, police.damage, police.move) == (8, "3+", '6"/12"')
