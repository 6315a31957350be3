import re

import pytest
from django.utils.html import strip_tags

from armies.engine.vocabulary import UNIT_CODES, Code
from tests.engine.cases import CASES
from tests.notation import sicherung

# A code, or its words with spaces for hyphens where they stand alone as a name.
A_CODE = re.compile("|".join(f"{code}|[“:] ?{code.replace('-', ' ')}" for code in Code))


def test_a_price_can_be_overruled_and_put_back(player, tab):
    assert "with house rules" in tab.click("price_unit", id="u1", price="45").text
    assert "priced at 45 points" in player.get(f"{tab.url}roster/").text
    assert "with house rules" not in tab.click("price_unit", id="u1", price="").text


def test_a_waived_problem_is_shown_on_the_roster_until_it_is_enforced(player):
    tab = player.open(player.save(sicherung("2x panzer-ii")))
    page = tab.click("waive", code="slot-max").text
    assert "with house rules" in page
    assert re.search("Waived “The Sicherung Zug may have 1 .* and has 2.” as a house rule", page)
    assert "Waived: " in player.get(f"{tab.url}roster/").text
    assert "Not legal" in tab.click("enforce", code="slot-max").text


def test_an_unlisted_unit_is_allowed_alone_with_its_quality_and_attrition(player):
    tab = player.open(player.save(sicherung("tiger-i")))
    fields = {"name": "Borgward", "price": "40", "quality": "veteran", "attrition": "3"}
    tab.click("add_unlisted", platoon=0, waive="on", **fields)
    unit = tab.force.units[-1]
    assert (unit.quality, unit.attrition, unit.waived) == ("veteran", 3, ("unit-not-allowed",))
    tab.click("remove_unit", id="u4")
    assert "Not legal" in tab.click("undo").text
    assert "Not legal" not in tab.click("waive", code="unit-not-allowed", id="u4").text
    assert "Not legal" in tab.click("enforce", code="unit-not-allowed", id=unit.id).text
    tab.click("set_quality", id=unit.id, quality="")
    tab.click("set_attrition", id=unit.id, attrition="")
    assert (tab.force.units[-1].quality, tab.force.units[-1].attrition) == (None, None)
    assert (tab.force.waived, tab.force.units[-1].waived) == ((), ())


def test_an_unlisted_unit_without_the_waiver_counts_its_points_and_is_a_problem(tab):
    page = tab.click("add_unlisted", platoon=0, name="Borgward", price="40").text
    assert re.search('id="points"[^>]*>190<', page)
    assert "Borgward is not in the catalogue" in page


@pytest.mark.parametrize(
    ("do", "fields"),
    [
        ("add_unlisted", {"platoon": 0, "name": "X", "price": 1, "quality": "elite"}),
        ("add_unlisted", {"platoon": 0, "name": "X", "price": 1, "attrition": "-1"}),
        ("waive", {"code": "slot-max", "id": "u1"}),
        ("waive", {"code": "option-limit", "id": "gone"}),
        ("set_quality", {"id": "u1", "quality": ""}),
    ],
)
def test_a_house_rule_that_makes_no_sense_is_refused(tab, do, fields):
    assert tab.click(do, **fields).status_code == 422


@pytest.mark.parametrize(
    ("stored", "words"),
    [
        ({"summary": "Waived “slot max”"}, "Waived the limit on units of one kind"),
        ({"summary": "Enforced “over points” again"}, "Enforced the points limit again"),
        ({"message": {"code": "edit.waive", "values": {
            "problem": {"code": "problem-code.slot-max", "values": {}}}}},
         "Waived the limit on units of one kind"),
    ],
)  # fmt: skip
def test_a_waiver_that_an_earlier_release_stored_is_undone_in_plain_words(tab, stored, words):
    tab.click("waive", code="slot-max")
    tab.saved.steps.filter(position=1).update(**stored)
    assert f"Undone: {words}." in tab.click("undo").text


def codes_shown(*responses):
    assert {response.status_code for response in responses} == {200}
    return [code for each in responses for code in A_CODE.findall(strip_tags(each.text))]


def pages_of(player, tab):
    paths = ("?panel=problems", "roster/", "download/text/", "download/csv/")
    pages = [player.get(tab.url + path) for path in paths]
    return [*pages, player.post("/import/", {"text": pages[2].text})]


def test_no_page_shows_the_code_of_a_waiver_that_is_not_needed(player):
    force = sicherung(waived=list(Code))
    force["platoons"][0]["units"][0]["waived"] = list(UNIT_CODES)
    tab = player.open(player.save(force))
    pages = pages_of(player, tab)
    assert codes_shown(*pages, tab.click("enforce", code="slot-max"), tab.click("undo")) == []


@pytest.mark.slow
@pytest.mark.parametrize("code", list(Code))
def test_no_page_shows_the_code_of_a_problem_or_of_its_waiver(player, code):
    force = next(case["force"] for case in CASES if code in case["expect"].get("codes", ()))
    tab = player.open(player.save(force))
    pages = [*pages_of(player, tab), tab.click("waive", code=code), *pages_of(player, tab)]
    pages += [tab.click("enforce", code=code), tab.click("undo"), tab.click("undo")]
    assert codes_shown(*pages) == []
