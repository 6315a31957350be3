import pytest
from hypothesis import given, settings, strategies as st

from armies.engine.edits.force_settings import start_force
from armies.engine.force import Force
from armies.services import forces
from tests.notation import document, platoon, sicherung
from tests.strategies import documents, seeded


def test_each_slot_shows_its_count_and_limit_even_when_empty(player, tab):
    page = player.get(tab.url).text
    assert '2 of 2–4</span> <span class="tag">Compulsory' in page
    assert 'id="slot-0-mortar" class="slot empty"' in page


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
