"""The catalogue's translations are data."""

import shutil

import pytest
from django.utils import translation

from armies.catalogue import CatalogueError, current_rulebook
from armies.models import Translation, Unit
from scenarios.loading import load_catalogue, rulebook_from_fixtures
from tests.catalogue.admin_pages import act, add, delete, edit, url

pytestmark = pytest.mark.django_db
TRUCK = Translation.slug_for("fr", "Truck")


def name_of(slug):
    with translation.override("fr"):
        return current_rulebook().unit_types[slug].name


def test_a_rulebook_is_translated_once_and_leads_back_to_its_english(rulebook):
    french = rulebook.in_language("fr")
    assert french is rulebook.in_language("fr") is french.in_language("fr")
    assert french.english is rulebook is rulebook.in_language("de")
    assert (rulebook.unit_types["german-truck"].name, french.unit_types["german-truck"].name) == (
        "Truck",
        "Camion",
    )


def test_an_admins_translation_shows_at_once_and_outlives_a_load(admin_client):
    assert edit(admin_client, Translation, TRUCK, {"text": "camionnette", "gender": "f"}) == ""
    assert (name_of("german-truck"), name_of("german-truck").gender) == ("Camionnette", "f")
    load_catalogue(force=True)
    assert name_of("german-truck") == "Camionnette"


@pytest.mark.slow
def test_it_can_go_back_to_the_shipped_one(admin_client):
    edit(admin_client, Translation, TRUCK, {"text": "bahut"})
    act(admin_client, Translation, "restore", TRUCK)
    assert name_of("german-truck") == "Camion"


def test_what_has_no_translation_is_in_english(admin_client):
    delete(admin_client, Translation, TRUCK)
    assert name_of("german-truck") == "Truck"


@pytest.mark.slow
def test_a_reworded_text_is_in_english_until_it_is_translated_again(admin_client):
    unit = Unit.objects.get(slug="maultier")
    unit.name = "Mule Truck"
    unit.save()
    assert name_of("maultier") == "Mule Truck"
    unused = admin_client.get(url(Translation, "changelist"), {"use": "none"})
    assert "Maultier" in [row.english for row in unused.context["cl"].queryset]

    values = {"language": "fr", "english": "Mule Truck", "text": "mulet", "gender": "m"}
    assert "Did you mean “Mule Truck”?" in add(
        admin_client, Translation, values | {"english": "Mule Truk"}
    )
    assert "needs a gender" in add(
        admin_client, Translation, values | {"gender": "", "plural": "x"}
    )
    assert add(admin_client, Translation, values) == ""
    assert name_of("maultier") == "Mulet"
    assert "This has a translation" in add(admin_client, Translation, values)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "content", "fault"),
    [
        ("fr", "- {english: Truck, text: bahut}", "This is already in packs/paris/translations/fr"),
        ("fr", "- {english: Cart, text: char, gender: n}", "1.gender: “n” is not one of m, f,"),
        ("fr", "- {english: Cart}", "1: The key “text” is missing."),
        ("fr", "Cart: charrette", "Expected a list"),
        ("xx", "- {english: Cart, text: x}", "“xx” is not one of fr."),
    ],
)
def test_a_fault_in_a_packs_translations_is_named(settings, tmp_path, name, content, fault):
    settings.CATALOGUE_DIR = shutil.copytree(settings.CATALOGUE_DIR, tmp_path / "fixtures")
    (folder := settings.CATALOGUE_DIR / "packs/zz/translations").mkdir(parents=True)
    (folder / f"{name}.yaml").write_text(content)
    with pytest.raises(CatalogueError) as error:
        rulebook_from_fixtures()
    assert fault in str(error.value)


@pytest.mark.parametrize(
    ("text", "error"),
    [("camion\nbâché", "on one line"), ("camion " * 30, "at most 150 characters")],
)
def test_a_name_must_fit_a_line_of_an_export(admin_client, text, error):
    assert error in edit(admin_client, Translation, TRUCK, {"text": text})
