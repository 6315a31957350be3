"""What the builder shows of the player's collection."""

import re

import pytest

from armies.services import collections
from tests.notation import SICHERUNG, document, platoon, sicherung
from tests.players import Player

from .test_fixes import fixes_on

FIGURES = {"german": {"rifle": 20, "lmg": 2}}


def words(html):
    return " ".join(re.sub("<[^>]+>", " ", html).split())


def button(page, slug):
    return words(re.search(rf'slug={slug}["&].*?>(.*?)</button>', page.text, re.S)[1])


def line(page, id):
    return words(page.text.partition(f'id="unit-{id}"')[2].partition("</div>")[0])


def test_without_a_collection_there_is_only_a_link(player, tab):
    page = player.get(tab.url, {"panel": "add:0"})
    assert 'href="/collection/">Build from the miniatures' in page.text
    assert not re.search("You have|borrow|use_collection", page.text)


@pytest.mark.parametrize(
    ("slug", "expected"),
    [
        ("german-truck", "You have 2 left"),
        ("german-mmg-team", "You have none left"),
        ("bus", "Not in your collection"),
        ("panzer-35h", "You have 1 left, counting the Panzer 35R"),
        ("heer-infantry-squad", "You have 10 figures left (Rifle)"),
        ("german-medic", "You have 11 figures left"),
    ],
)
def test_the_picker_shows_what_is_left(player, slug, expected):
    models = {"german-truck": 3, "german-mmg-team": 1, "panzer-35r": 1}
    player.own(figures=FIGURES, models=models, counts_as={"panzer-35h": "panzer-35r"})
    saved = player.save(sicherung("german-truck", "german-mmg-team"))
    assert expected in button(player.get(saved.get_absolute_url(), {"panel": "add:0"}), slug)


def test_a_folded_slot_says_how_many_of_its_choices_are_to_hand(player, tab):
    player.own(models={"pak-40": 1, "german-mmg-team": 1})
    found = re.findall(
        '<span class="to-hand">(.*?collection)</span>', tab.click(panel="add:0").text
    )
    assert found == ["In your collection", "1 of 4 choices in your collection"]


def test_rides_list_what_is_to_hand_first(player, tab):
    player.own(figures=FIGURES, models={"bus": 1})
    page = tab.click(panel="unit:u2")
    assert re.search(r"do=add_ride[^\"]*slug=([\w-]+)", page.text)[1] == "bus"


def test_a_change_of_unit_counts_the_figures_that_it_frees(player, tab):
    player.own(figures=FIGURES)
    page = tab.click(panel="change:u2")
    assert "You have 15 figures left (Rifle)" in button(page, "milice-squad")


def test_an_option_counts_down_its_figures(player, tab):
    player.own(figures=FIGURES)
    assert "2 figures left (Light machine gun)" in tab.click(panel="unit:u2").text
    assert (
        "1 figure left (Light machine gun)"
        in tab.click("step_option", id="u2", slug="lmg", step=1).text
    )


def test_the_last_units_get_the_hints_and_the_force_is_still_legal(player):
    player.own(figures=FIGURES, models={"panzer-35r": 2}, counts_as={"panzer-35h": "panzer-35r"})
    tanks = platoon(
        "panzer-kompanie-paris", "panzer-35r id=a", "panzer-35h id=b", "panzer-35h id=c"
    )
    page = player.get(player.save(document(tanks)).get_absolute_url())
    assert "Hint" not in line(page, "a")
    assert re.search("Hint: Fielded with the Panzer 35R.* model", line(page, "b"))
    assert "Hint: To borrow: 1× Panzer 35H" in line(page, "c")
    assert "1 miniature to borrow" in page.text
    assert "stamp legal" in page.text


def test_the_switch_turns_the_hints_off_and_on_and_a_second_tap_does_no_harm(player, tab):
    player.own(models={"panther": 1})
    for _ in range(2):
        tab.click("use_collection", on="")
        assert collections.in_use(player.owner) is None
    assert "To borrow" not in player.get(tab.url).text
    assert "To borrow: 5× German figure (Rifle)" in tab.click("use_collection", on="1").text
    assert tab.saved.revision == 1


def test_a_change_of_collection_in_another_tab_shows_at_the_next_click(player, tab):
    player.own(models={"panther": 1})
    tab.click(panel="")
    assert 'id="unit-u3"' not in tab.click("name_force", name="One").text
    player.own(figures=FIGURES)
    reply = tab.click("name_force", name="Two")
    assert 'id="unit-u3"' in reply.text
    assert "To borrow" not in reply.text


def test_two_owners_of_one_document_each_see_their_own(player):
    other, force = (
        Player(),
        document(platoon("sicherung-zug", SICHERUNG), scenario="police-prefecture"),
    )
    player.own(figures=FIGURES, models={"bus": 1})
    mine, theirs = (each.get(each.save(force).get_absolute_url()).text for each in (player, other))
    assert "Mount everyone: a Bus" in mine
    assert "Mount everyone: a Truck" in theirs


def test_the_fix_made_is_the_one_shown(player):
    player.own(figures=FIGURES, models={"bus": 1})
    tab = player.open(player.save(sicherung(scenario="police-prefecture")))
    tab.click(**fixes_on(player.get(tab.url))[0])
    assert [unit.slug for unit in tab.force.units][3:] == ["bus"]


def test_fixes_leave_out_what_the_force_excludes(player):
    saved = player.save(sicherung(scenario="police-prefecture"))
    assert "Mount everyone: a Truck" in player.get(saved.get_absolute_url()).text
    saved.excluded = ["german-truck"]
    saved.save()
    assert "Mount everyone: a Truck" not in player.get(saved.get_absolute_url()).text
