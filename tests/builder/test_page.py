import re

import pytest
from django.utils.html import strip_tags
from hypothesis import given, settings, strategies as st

from armies.engine.force import Force
from armies.engine.starting import start_force
from armies.services import forces
from tests.notation import document, platoon, sicherung
from tests.strategies import documents, seeded


def words_of(response):
    return " ".join(strip_tags(response.text.replace("><", "> <")).split())


def test_a_platoon_shows_its_units_in_the_selectors_order_and_no_empty_slot(player):
    page = player.get(player.save(sicherung("bus id=b", "german-medic id=m")).get_absolute_url())
    assert re.findall(r'id="unit-(\w+)"', page.text) == ["u1", "m", "u2", "u3", "b"]
    assert (page.text.count("Add a unit"), "Mortar team" in page.text) == (1, False)


def test_the_add_row_opens_every_slot_with_its_limit_and_price(player, tab):
    with_room, without = words_of(player.get(tab.url, {"panel": "add:0"})).split("Full or barred")
    assert "Squads 2–4 · has 2 from 35" in with_room
    assert "Mortar team Up to 1 from 35" in with_room
    assert "Lieutenant Exactly 1 · has 1 Full" in without
    assert "Forward observer Up to 1 Barred" in without


def test_the_picker_is_searched_across_its_slots(tab):
    shown = words_of(tab.click(shown="add:0", search="TEAM mortar"))
    assert ("Medium Mortar Team" in shown, "Squads" in shown) == (True, False)
    assert "Nothing here matches" in tab.click(search="cromwell").text


def test_the_overview_sums_up_the_force(player):
    force = sicherung("panzerschreck-team in=t", "german-truck id=t", "milice-squad panzerfaust")
    shown = words_of(player.get(player.save(force).get_absolute_url())).split("At a glance")[1]
    assert "Order dice 6 Men 18 Seats taken 2/12 Attrition 9" in shown
    assert "Officer × 1 50 Squad × 3 140 Team × 1 80 Transport × 1 39" in shown
    assert "Panzerschreck × 1 Pen +6 Panzerfaust × 1 Pen +6" in shown


def test_every_side_of_every_scenario_opens(player, rulebook):
    for scenario, side in rulebook.terms:
        force = start_force(rulebook, Force(side, 1000, scenario=scenario))
        assert player.get(forces.create(player.owner, force).get_absolute_url()).status_code == 200


@pytest.mark.parametrize(
    ("panel", "shown"),
    [
        ("unit:u2", "Community data, not checked against the books"),
        ("unit:u2", "+10 (2 a man)"),
        ("add:0:observer", "Paris"),
        ("add:0:armour", "Panhard 178"),
        ("platoon:0", "Ruling R5"),
        ("selectors", "1944 Normandy"),
        ("settings", "Agreed points"),
        ("problems", "The verdict"),
    ],
)
def test_the_address_opens_a_panel(player, tab, panel, shown):
    assert shown in player.get(tab.url, {"panel": panel}).text


@pytest.mark.parametrize("panel", ["unit:gone", "add:9:squads", "add:0:x", "../page", "platoon:²"])
def test_a_panel_that_does_not_fit_opens_nothing(player, tab, panel):
    assert 'data-shown=""' in player.get(tab.url, {"panel": panel}).text


def test_names_and_ids_stay_text(player):
    evil = '"><script>alert(1)</script>'
    force = sicherung("bus", name=evil, notes=f"</textarea>{evil}")
    force["platoons"][0] |= {"name": evil}
    force["platoons"][0]["units"][-1] |= {"name": evil, "id": evil}
    url = player.save(force).get_absolute_url()
    pages = [player.get(url, {"panel": p}) for p in ("settings", f"unit:{evil}", "platoon:0")]
    for page in (*pages, player.get("/"), player.get("/forces/"), player.get(f"{url}roster/")):
        assert "&lt;script&gt;alert" in page.text
        assert "<script>alert" not in page.text


def test_a_force_keeps_every_choice_when_the_catalogue_has_lost_them(player):
    gone = document(
        platoon("sicherung-zug", "maus id=m jets", "milice-squad id=s jets"),
        platoon("old-selector", "bus"),
        emplacements={"moat": 2},
    )
    tab = player.open(player.save(gone))
    for panel in ("unit:m", "unit:s", "platoon:1"):
        assert "maus is no longer in the catalogue" in player.get(tab.url, {"panel": panel}).text
    tab.click("name_force", name="Still whole")
    assert [dict(unit.options) for unit in tab.force.units] == [{"jets": 1}, {"jets": 1}, {}]
    assert tab.force.emplacements == {"moat": 2}


@pytest.mark.slow
@settings(seeded, max_examples=25)
@given(st.data())
def test_any_force_opens_with_any_unit(player, rulebook, data):
    saved = player.save(data.draw(documents(rulebook)))
    for unit in saved.force.units[:3]:
        page = player.get(saved.get_absolute_url(), {"panel": f"unit:{unit.id}"})
        assert "Remove unit" in page.text
