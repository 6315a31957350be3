"""The shipped army books in the database: what they hold, the API and the admin."""

import gc
import shutil
import weakref

import pytest

from armies import models
from armies.catalogue import CatalogueError, current_rulebook
from armies.catalogue.changes import new_edition
from armies.common.fixtures.added import write_pack
from armies.common.shipped import SHIPPED_DIR
from armies.engine.document import read_force
from armies.engine.evaluate import evaluate
from armies.engine.force import Force
from armies.engine.generator import complete
from armies.engine.starting import start_force
from scenarios.loading import rulebook_from_fixtures

from .admin_pages import edit
from .fixture_folder import TANKS
from .test_loading import contents

pytestmark = [pytest.mark.slow, pytest.mark.django_db, pytest.mark.usefixtures("army_books")]

SIDES = ["german", "french", "american", "british", "soviet", "japanese", "italian"]


def get(client, route, **query):
    return client.get(f"/api/v1/{route}/", {"page_size": 200, **query}).json()


def test_the_database_gives_what_the_fixtures_do(rulebook):
    assert contents(current_rulebook()) == contents(rulebook)


def test_every_side_has_a_generic_and_an_armoured_platoon(client):
    sides = get(client, "sides")["results"]
    assert [side["slug"] for side in sides] == SIDES
    for side in sides:
        generic = {f"{side['slug']}-{kind}-platoon" for kind in ("reinforced", "armoured")}
        assert generic < set(side["selectors"])
        assert side["free_play"]["bonus"] == 30
    assert [len(side["scenarios"]) for side in sides] == [7, 7, 0, 0, 0, 0, 0]
    assert sides[1]["armies"] == ["free-french", "ffi", "french"]


@pytest.mark.parametrize("side", SIDES)
def test_a_generic_platoon_has_the_limits_of_the_core_rules(rulebook, side):
    slots = rulebook.selectors[f"{side}-reinforced-platoon"].slots
    limits = {slot.slug: (slot.min, slot.max) for slot in slots}
    assert (limits.pop("lieutenant"), limits.pop("squads")) == ((1, 1), (2, 5))
    assert limits.pop("transports") == limits.pop("tows") == (0, None)
    assert set(limits.values()) == {(0, 1)} and {"mmg", "gun", "tank"} < limits.keys()
    armour = rulebook.selectors[f"{side}-armoured-platoon"].slots[0]
    assert (armour.slug, armour.min, armour.max) == ("armour", 3, 5)


def test_a_unit_that_paris_has_is_one_entry(client):
    found = get(client, "units", side="german", search="panther")["results"]
    assert [unit["slug"] for unit in found] == ["panther", "jagdpanther"]
    generic = get(client, "units", selector="german-reinforced-platoon", search="panzer iii h")
    assert generic["results"][0]["cost"] == {"inexperienced": 160, "regular": 200, "veteran": 240}


def test_the_selectors_that_the_supplement_cites_have_no_twins(rulebook):
    names = [(each.side, each.name) for each in rulebook.selectors.values()]
    assert len(set(names)) == len(names)


def test_the_trucks_slip_is_corrected_with_its_evidence(client):
    truck = get(client, "units/american-2-1-2-ton-truck")
    assert (list(truck["cost"].values()), truck["source"]) == ([41, 51, 61], "corrected")
    assert "39" in truck["note"]


def test_a_selector_lists_the_rules_that_it_shares_with_others(client):
    rules = get(client, "selectors/british-1944-normandy")["rules"]
    [choice] = [rule for rule in rules if rule["kind"] == "choice"]
    assert "british-rapid-fire" in choice["choices"]
    assert [rule["units"] for rule in rules if rule["kind"] == "free"]


@pytest.mark.parametrize(
    ("model", "slug"),
    [
        (models.Unit, "american-second-lieutenant"),
        (models.Selector, "british-1940-fall-of-france"),
        (models.GeneralRule, "british-free-free-artillery-forward-observer"),
        (models.Terms, "free-play-soviet"),
        (models.Side, "italian"),
    ],
)
def test_the_admin_saves_an_entry_as_it_is(admin_client, rulebook, model, slug):
    assert edit(admin_client, model, slug, {}) == ""
    assert not model.objects.get(slug=slug).edited
    assert contents(current_rulebook()) == contents(rulebook)


def test_an_admins_price_reaches_the_verdict_and_is_marked(admin_client):
    assert edit(admin_client, models.Unit, "soviet-t-34-medium-tank", {"cost_regular": 190}) == ""
    platoon = {
        "selector": "soviet-reinforced-platoon",
        "units": [{"unit": "soviet-t-34-medium-tank"}],
    }
    rulebook = current_rulebook()
    force = read_force(rulebook, {"side": "soviet", "points": 1000, "platoons": [platoon]})
    assert evaluate(rulebook, force).points == 190
    assert rulebook.unit_types["soviet-t-34-medium-tank"].source == "changed"


def test_a_hosts_own_files_that_lack_a_unit_keep_the_site_running(empty_folder, caplog):
    shutil.copytree(SHIPPED_DIR / "fixtures", empty_folder.path)
    for name in (TANKS, "packs/paris/selectors/3-army-books.yaml"):
        text = (empty_folder.path / name).read_text(encoding="utf-8")
        empty_folder.write(
            name.removeprefix("packs/paris/"), text.replace("tiger-ii", "king-tiger")
        )
    rulebook = rulebook_from_fixtures()
    assert list(rulebook.sides) == ["german", "french"] and "king-tiger" in rulebook.unit_types
    assert "There is no unit “tiger-ii”" in caplog.text


def test_a_fault_in_an_army_book_is_otherwise_named(empty_folder):
    shutil.copytree(SHIPPED_DIR / "fixtures", empty_folder.path)
    empty_folder.change("packs/japan/sides.yaml", "colour:", "color:")
    with pytest.raises(CatalogueError, match=r"packs/japan/sides\.yaml"):
        rulebook_from_fixtures()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("packs/house/sides.yaml", "british: {name: Tommies, colour: '#112233'}"),
        ("packs/house/special-rules.yaml", "cavalry: {name: Horses, category: unit, book: Ours}"),
    ],
)
def test_a_hosts_own_pack_keeps_its_slugs(empty_folder, caplog, name, text):
    shutil.copytree(SHIPPED_DIR / "fixtures", empty_folder.path)
    empty_folder.write(name, text)
    rulebook = rulebook_from_fixtures()
    names = [each.name for each in (*rulebook.sides.values(), *rulebook.special_rules.values())]
    assert {"Tommies", "Horses"} & set(names) and "This is already in" in caplog.text


def test_a_fault_in_an_added_pack_unloads_nothing(empty_folder, settings, tmp_path):
    shutil.copytree(SHIPPED_DIR / "fixtures", empty_folder.path)
    empty_folder.write("packs/house/armies.yaml", "house: {name: House}")
    settings.DATA_DIR = tmp_path / "data"
    write_pack(
        tmp_path / "data/packs/finland",
        {"pack.yaml": "converted_from: x", "armies.yaml": "a: {nam: A}"},
    )
    with pytest.raises(CatalogueError, match="packs/finland"):
        rulebook_from_fixtures()


def test_an_old_edition_is_not_kept_in_memory():
    start_force(old := current_rulebook(), Force("british", 1000))
    complete(old, Force("soviet", 500), seed=1)
    kept, old = weakref.ref(old), None
    new_edition()
    current_rulebook()
    gc.collect()
    assert kept() is None
