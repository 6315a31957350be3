import re

import pytest
from django.test import Client

from armies.engine.collection import has_own_model
from armies.engine.vocabulary import KINDS
from armies.models import Owner
from armies.services import collections
from tests.notation import sicherung
from tests.pseudo_locale import accent_the_catalogue, pseudo_language, untranslated

from .conftest import EMPTY, OUTDATED, SHELF, Collector

REACH = "/collection/what-can-i-field/"


def counts_in(page):
    fields = re.findall(r'name="count" value="(\d+)"[^>]* data-typed="([^"]+)"', page.text)
    return {item: int(count) for count, item in fields}


def everything(rulebook):
    kinds = ("", *(f"-{kind}" for kind in KINDS))
    return " ".join(f"army-{army}{kind}" for army in rulebook.armies for kind in kinds)


def test_every_model_and_each_armys_own_weapons_have_a_count(player, loaded_rulebook):
    counts = counts_in(player.keep(SHELF).click("", open=everything(loaded_rulebook)))
    models = {slug for slug, each in loaded_rulebook.unit_types.items() if has_own_model(each)}
    assert {item for item in counts if "/" not in item} == models | {"motorcycle"}
    ffi = {item.removeprefix("ffi/") for item in counts if item.startswith("ffi/")}
    partisans = {"cavalry-carbine", "vickers-k"} & loaded_rulebook.weapons.keys()
    assert ffi == {"rifle", "smg", "lmg", "pistol", "shotgun", "other"} | partisans
    assert {i: n for i, n in counts.items() if n} == collections.collection_of(player.owner).counts


def test_a_visitor_becomes_an_owner_with_the_first_count_and_not_before(db):
    visitor = Client()
    visitor.get("/collection/")
    for fields in ({"q": "tank"}, {"do": "set_count", "item": "bus", "count": "x"}):
        visitor.post("/collection/click/", fields)
    assert not Owner.objects.exists()
    visitor.post("/collection/click/", {"do": "set_count", "item": "bus", "count": 2})
    assert "2× Bus" in visitor.get("/collection/").text


@pytest.mark.parametrize(("typed", "count"), [(" 12 ", 12), ("", 0), ("1,000", 1000)])
def test_a_count_is_saved_as_it_was_meant(player, typed, count):
    reply = player.keep(SHELF).click("set_count", item="german/rifle", count=typed)
    assert counts_in(reply)["german/rifle"] == count
    assert player.stored["figures"]["german"].get("rifle", 0) == count


@pytest.mark.parametrize(
    ("do", "fields", "words"),
    [
        ("set_count", {"item": "ffi-truck", "count": "-1"}, "Truck (FFI) must be a whole number"),
        ("set_count", {"item": "ffi/smg", "count": "1001"}, "up to 1,000, not “1001”"),
        ("set_count", {"item": "bus", "count": "<b>"}, "not “&lt;b&gt;”"),
        ("set_count", {"item": "panter", "count": "1"}, "“panter”: did you mean “panther”?"),
        ("set_count", {}, "The model is blank"),
        ("add_stand_in", {"unit": "bus", "model": "bus"}, "count as itself"),
        ("add_stand_in", {"unit": "bus"}, "The model is blank"),
        ("add_force", {"force": "1"}, "no such force"),
    ],
)
def test_a_bad_click_is_told_why_and_changes_nothing(player, do, fields, words):
    reply = player.keep(SHELF).click(do, **fields)
    assert (reply.status_code, player.stored) == (422, SHELF)
    assert words in reply.text


def test_a_stale_tab_overwrites_nothing_and_a_retry_is_not_stale(player):
    count = {"item": "bus", "revision": player.revision, "open": "army-german-transport"}
    assert [player.click("set_count", count=5, **count).status_code for _ in "12"] == [200, 200]
    stale = player.click("set_count", count=1, **count)
    assert (stale.status_code, counts_in(stale)["bus"]) == (409, 5)


def test_what_has_left_the_catalogue_is_shown_and_stays_until_it_is_removed(player):
    reply = player.keep(OUTDATED).click("set_count", item="maus", count=2)
    assert player.stored == OUTDATED | {"models": {"maus": 2}}
    owned = {item: count for item, count in counts_in(reply).items() if count}
    assert owned == {"german/crossbow": 2, "italian/rifle": 9, "maus": 2}
    for item in owned:
        player.click("set_count", item=item, count=0)
    player.click("remove_stand_in", unit="ratte")
    assert player.stored == EMPTY


@pytest.mark.parametrize(
    ("query", "items"),
    [
        ("hanomag", {"sdkfz-251-1", "sdkfz-251-9", "sdkfz-251-10", "sdkfz-251-16"}),
        ("pak40", {"pak-40", "german-rso-pak-40"}),
        ("ffi smg", {"ffi/smg"}),
        ("kubelwagen", {"german-car", "partisan-kubelwagen"}),
        ("zeppelin", set()),
    ],
)
def test_a_search_finds_names_as_players_type_them(player, rulebook, loaded_rulebook, query, items):
    not_loaded = rulebook.unit_types.keys() - loaded_rulebook.unit_types.keys()
    assert counts_in(player.click("", q=query)).keys() == items - not_loaded


def test_a_stand_in_is_added_and_removed(player):
    reply = player.keep(SHELF).click("add_stand_in", unit="ffi-truck", model="german-truck")
    assert "Truck (FFI) may be fielded with your Truck (German)." in reply.text
    player.click("remove_stand_in", unit="panzer-35h")
    assert player.stored == SHELF | {"counts_as": {"ffi-truck": "german-truck"}}


def test_adding_a_force_tops_up_to_what_it_needs_once(player):
    player.keep({"figures": {"german": {"rifle": 4}}, "models": {"panzer-35r": 1}})
    player.click("add_stand_in", unit="panzer-35h", model="panzer-35r")
    saved = player.save(sicherung("panzer-35h", "2x german-truck", name="Zug"))
    first, second = (player.click("add_force", force=saved.pk) for _ in "12")
    assert "6× German figure (Rifle), 1× German figure (other) and 2× Truck" in first.text
    assert "You already have all that Zug needs." in second.text
    assert player.stored["figures"] == {"german": {"other": 1, "rifle": 10}}
    assert player.stored["models"] == {"german-truck": 2, "panzer-35r": 1}


def test_someone_elses_force_is_not_added(player):
    theirs = Collector().save(sicherung())
    assert (player.click("add_force", force=theirs.pk).status_code, player.stored) == (422, EMPTY)


def test_the_switch_goes_where_it_is_told_however_often(player):
    player.keep(SHELF)
    for on in "0011":
        player.click("switch", on=on)
        assert bool(collections.in_use(player.owner)) == (on == "1")


def test_what_can_i_field_gives_points_with_a_link_or_what_is_lacking(player):
    assert "Your collection is empty" in player.get(REACH).text
    page = player.keep({"figures": {"ffi": {"rifle": 20}}}).get(REACH)
    sides = {(s.terms.scenario, s.side.slug): s for both in page.context["scenarios"] for s in both}
    french, german = sides["grand-palais", "french"], sides["grand-palais", "german"]
    assert len(sides) == 14
    assert french.points > 0 == german.points
    assert "× German figure (Rifle)" in page.text
    link = f"/new/grand-palais/french/?points={french.agreed}"
    assert f'href="{link}"' in page.text
    assert f'value="{french.agreed}"' in player.get(link).text


@pytest.mark.slow
def test_no_reply_has_a_word_that_is_not_translated(player):
    accent_the_catalogue()
    saved = player.keep(SHELF).save(sicherung())
    rows = "Item,Count,Counts as,é\nbus,1,m10,é\njep,1\njeep,é\nrifle,1\nffi/pistol,2"
    with pseudo_language():
        pages = [
            player.click("add_force", force=saved.pk),
            player.click("set_count", item="bus", count="é", q="éé"),
            player.click("set_count", item="bus", count=1, revision=0),
            player.post("/collection/import/", {"text": rows, "do": "add"}),
        ]
    typed = set(re.findall(r"[A-Za-z]+", rows))
    assert untranslated("".join(page.text for page in pages), typed) == set()
