"""A pack is a folder. Sides, armies and settings are rows in one."""

import shutil

import pytest
from django.apps import apps
from django.core.exceptions import ValidationError
from django.db import connection
from django.test.utils import CaptureQueriesContext

from armies.catalogue import CatalogueError, current_rulebook
from armies.models import Listing, Option, Pack, Selector, Side, Terms, Unit, Weapon
from scenarios.aids import all_aids
from scenarios.loading import load_catalogue, rulebook_from_fixtures
from scenarios.models import Scenario
from tests.pseudo_locale import accented, pseudo_language
from tests.settings import CATALOGUE_DIR

from .admin_pages import contents
from .fixture_folder import MADE_UP_PACK, PALAIS, PARIS, SIDES


@pytest.mark.django_db
def test_every_row_is_in_the_pack_of_its_folder():
    folders = {"core", *(folder.name for folder in (CATALOGUE_DIR / "packs").iterdir())}
    for model in apps.get_models():
        if issubclass(model, Listing) and model is not Pack:
            assert {row.pack for row in model.objects.all()} <= folders
    army_books = folders - {"core", "paris"}
    packs = Pack.objects.exclude(pk__in=army_books)
    assert [pack.name for pack in packs] == [
        "The Liberation of Paris",
        "Core rules",
        "This install",
    ]
    assert Weapon.objects.get(pk="rifle").pack == "core"
    options = Option.objects.select_related("unit")
    assert {option.listing.pack for option in options} - army_books == {"paris"}


@pytest.mark.django_db
def test_a_row_made_without_a_pack_is_local():
    sling = Weapon.objects.create(slug="sling", name="Sling", range="6", shots="1", pen="-")
    sling.full_clean()
    assert sling.pack == "local"


@pytest.mark.django_db
def test_a_rows_own_validation_knows_the_sides(loaded_rulebook):
    *others, last = loaded_rulebook.sides
    selector = Selector(slug="mine", name="Mine", side="prussian", source="House rules")
    message = f"“prussian” is not one of {', '.join(others)} or {last}"
    with pytest.raises(ValidationError, match=message):
        selector.full_clean()


@pytest.mark.django_db
def test_the_fixtures_freeze_with_no_query_to_what_the_database_gives(django_assert_num_queries):
    with django_assert_num_queries(0):
        rulebook = rulebook_from_fixtures()
    assert contents(rulebook) == contents(current_rulebook())


@pytest.mark.slow
def test_a_pack_comes_and_goes_with_its_folder(fixtures, loaded_rulebook):
    before = contents(current_rulebook())
    folder = shutil.copytree(MADE_UP_PACK, fixtures.path / "packs/a-first-by-name")
    load_catalogue()
    rulebook = current_rulebook()
    assert contents(rulebook) == contents(rulebook_from_fixtures())
    sides, armies = list(loaded_rulebook.sides)[2:], list(loaded_rulebook.armies)[3:-1]
    assert list(rulebook.sides) == ["german", "french", *sides, "ruritanian"]
    assert list(rulebook.armies) == ["german", "free-french", "ffi", *armies, "royal-army", "any"]
    assert list(rulebook.terms)[: len(rulebook.sides)] == [(None, side) for side in rulebook.sides]
    assert list(all_aids())[-1] == "trumpet-call"
    assert Unit.objects.get(pk="royal-guards").pack == "a-first-by-name"

    scenario = Scenario.objects.get(pk="zenda-bridge")
    assert [terms.side for terms in scenario.sides] == ["german", "ruritanian"]
    assert rulebook.sides_of("zenda-bridge") == ("german", "ruritanian")
    assert (scenario.attacker, scenario.german, scenario.french) == (
        "ruritanian",
        scenario.first,
        None,
    )
    assert scenario.special_rules()["ruritanian"] == ("royal-pride",)

    shutil.rmtree(folder)
    load_catalogue()
    assert contents(current_rulebook()) == before
    assert not Pack.objects.filter(pk="a-first-by-name").exists()


@pytest.mark.slow
def test_an_edited_row_keeps_its_side_army_and_pack_when_the_folder_goes(fixtures):
    folder = shutil.copytree(MADE_UP_PACK, fixtures.path / "packs/ruritania")
    load_catalogue()
    Selector.objects.filter(pk="guards-platoon").update(edited=True)
    shutil.rmtree(folder)
    load_catalogue()
    rulebook = current_rulebook()
    assert rulebook.sides["ruritanian"].armies == ("royal-army",)
    assert "zenda" in rulebook.settings and "zenda-bridge" not in rulebook.scenarios
    assert not Side.objects.get(pk="ruritanian").shipped
    assert not Pack.objects.get(pk="ruritania").shipped


def test_an_edited_scenarios_sides_cannot_change(small_loaded):
    Terms.objects.filter(pk="grand-palais-french").update(edited=True)
    small_loaded.write(
        PALAIS,
        "{number: 5, name: A, date: 1944-08-23, place: B, summary: C, german: {}, polish: {},"
        " both: {name: A, source: D, setting: paris}}",
    )
    with pytest.raises(CatalogueError, match="grand-palais: The admin has edited this scenario"):
        load_catalogue()
    assert current_rulebook().sides_of("grand-palais") == ("german", "french")


def test_packs_go_by_position_and_then_by_name(small):
    for pack in ("b", "a", "c"):
        small.write(f"packs/{pack}/settings.yaml", f"{pack}: {{name: Somewhere}}")
    small.write("packs/c/pack.yaml", "position: 2")
    small.write(f"{PARIS}/pack.yaml", "position: 1")
    small.write("packs/.git/config.yaml", "")
    assert list(rulebook_from_fixtures().settings) == ["paris", "c", "a", "b"]


def test_a_side_has_one_colour_unless_it_gives_two(small):
    small.change(SIDES, "'#222222'", "'#222222', dark_colour: '#DDDDDD'")
    sides = rulebook_from_fixtures().sides
    assert (sides["german"].dark_colour, sides["french"].dark_colour) == ("#111111", "#DDDDDD")


def test_a_pack_cannot_repeat_a_dice_tables_slug(small):
    table = (MADE_UP_PACK / "dice-tables.yaml").read_text()
    for pack in ("a", "b"):
        small.write(f"packs/{pack}/dice-tables.yaml", table)
    with pytest.raises(CatalogueError) as caught:
        rulebook_from_fixtures()
    assert caught.value.faults == (
        "packs/b/dice-tables.yaml: trumpet-call: This is already in packs/a/dice-tables.yaml.",
    )


def test_the_no_of_a_tick_box_is_in_the_readers_language():
    no = all_aids()["tank-trap"].questions["hung-up"].choices["no"]
    with pseudo_language():
        assert no.name == accented("No") != "No"
    assert no.name == "No"


@pytest.mark.parametrize(
    ("model", "table", "name"),
    [
        ("unit", "armies_army", "German"),
        ("selector", "armies_side", "German"),
        ("terms", "armies_setting", "Inside Paris"),
    ],
)
def test_an_admin_list_reads_the_names_once(admin_client, model, table, name):
    with CaptureQueriesContext(connection) as queries:
        assert f">{name}</td>" in admin_client.get(f"/admin/armies/{model}/").text
    assert sum(f'FROM "{table}"' in query["sql"] for query in queries) == 1
