import pytest

from armies.engine.force import Force

from .forces import force, grand_palais, legal_zug, unit
from .pdfs import LINK, links_in, pages, pdf_of, sheets, text_of

HEADINGS = {"pick-list": "Pick list", "cards": "PINS", "qr": "ONLINE"}


def boxes_on_the_card(rulebook, men):
    cards = pages(pdf_of(rulebook, force(unit("heer-infantry-squad", men=men)), "cards"))[-1]
    return sum(operator == b"S" for _, operator in cards.get_contents().operations)


@pytest.mark.parametrize("part", HEADINGS)
def test_a_part_is_printed_only_when_asked_for(rulebook, part):
    pdf = pdf_of(rulebook, legal_zug(), part)
    text = text_of(pdf)
    assert [name for name, heading in HEADINGS.items() if heading in text] == [part]
    assert links_in(pdf) == ({LINK} if part == "qr" else set())


def test_the_rules_are_those_that_the_force_uses(rulebook):
    text = text_of(pdf_of(rulebook, legal_zug(), "rules"))
    assert "Initiative Training When a German infantry squad loses its NCO" in text
    assert "Buzz Saw" not in text


def test_the_pick_list_counts_men_by_weapon(rulebook):
    text = text_of(pdf_of(rulebook, grand_palais(), "pick-list"))
    assert "23 Rifle Heer Infantry Squad (16), French Milice Squad (7)" in text


def test_cards_start_a_sheet_and_come_eight_to_one(rulebook):
    printed = sheets(pdf_of(rulebook, grand_palais(), "cards", paper="letter"))
    assert [sheet.count("PINS") for sheet in printed] == [0, 0, 8, 6]


def test_a_card_has_a_casualty_box_for_each_man(rulebook):
    assert boxes_on_the_card(rulebook, 9) - boxes_on_the_card(rulebook, 5) == 4


def test_a_given_unit_has_a_card_and_a_crowd_has_none(rulebook):
    cards = sheets(pdf_of(rulebook, Force("french", 1000, scenario="grand-palais"), "cards"))[-1]
    assert "Police squad" in cards
    assert cards.count("PINS") == 1


def test_a_card_cut_from_an_illegal_force_still_says_so(rulebook):
    cards = sheets(pdf_of(rulebook, legal_zug(points=10), "cards"))[-1]
    assert cards.count("NOT LEGAL Sicherung Zug") == 3


def test_each_platoon_can_start_its_own_sheet(rulebook):
    first, second = sheets(pdf_of(rulebook, grand_palais(), "platoon-sheets"))
    assert "Panzer Kompanie" not in first
    assert second.startswith("Panzer Kompanie Paris")


@pytest.mark.slow
def test_the_order_dice_never_get_a_sheet_to_themselves(rulebook):
    """Each line of notes pushes the pick list further over the end of the first sheet."""
    lengths = set()
    for lines in range(12, 32, 4):
        force = legal_zug(notes="\n".join("x" * lines))
        printed = sheets(pdf_of(rulebook, force, "rules", "pick-list", paper="letter"))
        assert "3 Order dice" in printed[-1]
        assert "1 Second Lieutenant FOR THE BAG" in printed[-1]
        lengths.add(len(printed))
    assert lengths == {1, 2}
