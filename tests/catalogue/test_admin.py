import pytest
from django.contrib import admin

from armies import models
from armies.catalogue import current_rulebook
from armies.models import Deletion, GeneralRule, PlatoonTerms, Selector, Side, Slot, Terms, Unit
from scenarios.loading import load_catalogue
from scenarios.models import Scenario

from .admin_pages import act, add, contents, delete, edit, url
from .fixture_folder import TANKS

PAGES = [model for model in admin.site._registry if issubclass(model, models.Row)]
# The rows with the most to lose; for other models, the first row stands for all.
RICHEST = {
    Unit: {"pk": "free-french-rifle-squad"},
    Selector: {"pk": "sicherung-zug"},
    Terms: {"pk": "telephone-exchange-german"},
    Slot: {"selector": "prefecture-column"},
    PlatoonTerms: {"terms": "around-the-barricades-german"},
    models.SpecialRule: {"pk": "rubble"},
}
OPTION = {"slug": "flag", "name": "Flag", "cost": 7, "max": 1, "takes": 0}
SLOT = {"slug": "extra", "name": "Extra", "min": 0, "core_min": 0}
SCENARIO = {"slug": "encore", "number": 8, "name": "Encore", "date": "1944-08-25"}
SCENARIO |= {"place": "Paris", "summary": "Once more."}
SIDE = {"slug": "polish", "name": "Polish", "colour": "#333333"}

pytestmark = pytest.mark.slow


def panther():
    return current_rulebook().unit_types["panther"]


def column():
    return current_rulebook().selectors["prefecture-column"]


@pytest.mark.parametrize("model", PAGES)
def test_every_list_opens_and_searches(admin_client, model):
    page = admin_client.get(url(model, "changelist"))
    assert page.context["cl"].result_count == model.objects.count() > 0
    assert admin_client.get(url(model, "changelist"), {"q": "zz"}).status_code == 200


@pytest.mark.parametrize("model", PAGES)
@pytest.mark.slow
def test_every_page_saves_untouched_and_changes_nothing(admin_client, loaded_rulebook, model):
    row = model.objects.filter(**RICHEST.get(model, {})).first()
    assert edit(admin_client, model, row.pk) == ""
    assert not model.objects.get(pk=row.pk).listing.edited
    assert contents(current_rulebook()) == contents(loaded_rulebook)


@pytest.mark.parametrize("model", [m for m in PAGES if m not in (Slot, Terms, PlatoonTerms)])
def test_every_empty_form_is_refused(admin_client, model):
    assert "This field is required" in admin_client.post(url(model, "add"), {}).text


def test_a_unit_is_found_by_an_alias(admin_client):
    page = admin_client.get(url(Unit, "changelist"), {"q": "Königstiger"})
    assert [unit.slug for unit in page.context["cl"].result_list] == ["tiger-ii"]


def test_a_new_price_reaches_the_rulebook_and_survives_a_reload(admin_client, small_loaded):
    assert edit(admin_client, Unit, "panther", {"cost_regular": 400}) == ""
    assert panther().cost["regular"] == 400
    load_catalogue(force=True)
    assert panther().cost["regular"] == 400


def test_an_inline_change_marks_its_owner_as_edited(admin_client):
    assert edit(admin_client, Unit, "panther", options=[OPTION]) == ""
    assert panther().options["flag"].cost == 7
    assert Unit.objects.get(pk="panther").edited


def test_a_change_on_a_parts_own_page_marks_its_owner_as_edited(admin_client):
    slot = Slot.objects.get(selector="prefecture-column")
    assert edit(admin_client, Slot, slot.pk, {"caps-1-max": 2}) == ""
    assert column().slots[0].caps["panther"] == 2
    assert Selector.objects.get(pk="prefecture-column").edited


def test_a_slots_new_units_follow_the_old_in_catalogue_order(admin_client):
    units = ["tiger-ii", "tiger-i", "panther", "panzer-ii", "char-b1"]
    assert edit(admin_client, Selector, "prefecture-column", {"slots-0-units": units}) == ""
    assert column().slots[0].units == ("panther", "char-b1", "panzer-ii", "tiger-i", "tiger-ii")


def test_a_unit_and_a_selector_for_it_can_be_added(admin_client):
    unit = {"slug": "cook", "name": "Cook", "army": "ffi", "kind": "team", "source": "stand-in"}
    unit |= {"men_min": 1, "men_max": 1, "cost_regular": 5}
    assert add(admin_client, Unit, unit, weapons=[{"weapon": "pistol"}], options=[OPTION]) == ""
    selector = {"slug": "kitchen", "name": "Kitchen", "side": "french", "source": "House rule"}
    assert add(admin_client, Selector, selector, slots=[{**SLOT, "units": ["cook"]}]) == ""
    assert current_rulebook().selectors["kitchen"].slots[0].units == ("cook",)
    assert current_rulebook().unit_types["cook"].attrition["regular"].points == 1


# fmt: off
REFUSED = {
    "no price": (Unit, "red-cross-medic", {"cost_regular": ""}, {}, "needs a price"),
    "men on a vehicle": (Unit, "panther", {"men_max": 3}, {}, "A vehicle has no men"),
    "option twice": (Unit, "panther", {}, {"options": [OPTION, OPTION]}, "duplicate"),
    "required option removed": (
        Unit, "free-french-rifle-squad", {"options-1-DELETE": "on"}, {}, "requires “lmg”"),
    "slot upside down": (Selector, "prefecture-column", {"slots-0-min": 4}, {}, "below the min"),
    "empty slot": (Selector, "prefecture-column", {"slots-0-units": []}, {}, "at least one unit"),
    "unit in two slots": (
        Selector, "prefecture-column", {}, {"slots": [{**SLOT, "units": ["panther"]}]},
        "two slots"),
    "changed slot removed": (
        Selector, "panzer-kompanie-paris", {"slots-0-DELETE": "on"}, {}, "so it must stay"),
    "grant of nothing": (GeneralRule, "wire-cutters", {"option": ""}, {}, "rule needs this"),
    "other side's selector": (
        Terms, "hotel-meurice-french", {}, {"platoons": [{"selector": "normandy-1944", "min": 0}]},
        "belongs to the other side"),
    "selector twice": (
        Terms, "hotel-meurice-french", {},
        {"platoons": [{"selector": "free-french-armoured", "min": 0}]}, "duplicate"),
    "unknown army": (Unit, "panther", {"army": "heer"}, {}, "heer is not one of the available"),
    "unknown setting": (GeneralRule, "vengeance", {"settings": ["lyon"]}, {}, "lyon is not one of"),
    "CSS for a colour": (Side, "french", {"colour": "red;}*{"}, {}, "Write a colour as"),
    "number taken": (Scenario, "grand-palais", {"number": 1}, {}, "already has this number"),
}
# fmt: on


@pytest.mark.parametrize(("model", "pk", "changes", "parts", "why"), REFUSED.values(), ids=REFUSED)
def test_a_senseless_change_is_refused_with_the_reason(
    admin_client, model, pk, changes, parts, why
):
    edition = current_rulebook().edition
    assert why in edit(admin_client, model, pk, changes, **parts)
    assert current_rulebook().edition == edition


def test_a_cap_on_a_unit_outside_the_slot_is_refused(admin_client):
    slot = Slot.objects.get(selector="prefecture-column")
    assert "not among" in edit(admin_client, Slot, slot.pk, caps=[{"unit": "bus", "max": 1}])


def test_a_row_in_use_is_not_deleted_and_its_users_are_named(admin_client):
    for page in (
        delete(admin_client, Unit, "sherman-105"),
        act(admin_client, Unit, "delete_selected", "sherman-105"),
    ):
        assert "protected" in page and "Free French Armoured Platoon" in page
    assert "sherman-105" in current_rulebook().unit_types


def test_a_bulk_delete_reaches_the_rulebook(admin_client, loaded_rulebook):
    act(admin_client, GeneralRule, "delete_selected", "wire-cutters", "vengeance")
    assert len(current_rulebook().general_rules) == len(loaded_rulebook.general_rules) - 2


def test_an_edit_can_go_back_to_the_shipped_version(admin_client, small_loaded):
    rulebook = current_rulebook()
    edit(admin_client, Unit, "panther", {"cost_regular": 400}, options=[OPTION])
    assert "Back as shipped: Panther" in act(admin_client, Unit, "restore", "panther")
    assert contents(current_rulebook()) == contents(rulebook)


def test_going_back_keeps_the_edit_if_the_fixtures_are_at_fault(admin_client, small_loaded):
    edit(admin_client, Unit, "panther", {"cost_regular": 400})
    small_loaded.change(TANKS, "kind: tank", "kind: tnak")
    assert "tnak" in act(admin_client, Unit, "restore", "panther")
    assert Unit.objects.get(pk="panther").edited


def test_an_added_row_has_no_shipped_version(admin_client):
    add(admin_client, Scenario, SCENARIO)
    assert "no shipped version of Encore" in act(admin_client, Scenario, "restore", "encore")


def test_a_new_scenario_comes_with_terms_to_fill_in(admin_client, small_loaded):
    assert add(admin_client, Scenario, SCENARIO) == ""
    platoon = {"selector": "sicherung-zug", "min": 1}
    assert edit(admin_client, Terms, "encore-german", {"bonus": 30}, platoons=[platoon]) == ""
    load_catalogue(force=True)
    rulebook = current_rulebook()
    assert list(rulebook.terms)[-2:] == [("encore", "german"), ("encore", "french")]
    assert list(rulebook.terms["encore", "german"].platoons) == ["sicherung-zug"]
    assert Scenario.objects.get(pk="encore").attacker == "german"


@pytest.mark.slow
def test_a_deleted_scenario_stays_away_until_it_is_brought_back(admin_client, loaded_rulebook):
    delete(admin_client, Scenario, "police-prefecture")
    delete(admin_client, Selector, "prefecture-column")
    load_catalogue(force=True)
    assert "police-prefecture" not in current_rulebook().scenarios
    assert "prefecture-column" not in current_rulebook().selectors
    act(admin_client, Deletion, "bring_back", Deletion.objects.get(slug="police-prefecture").pk)
    assert contents(current_rulebook()) == contents(loaded_rulebook)
    assert not Deletion.objects.exists()


def test_a_new_side_has_free_play_and_can_be_in_a_scenario(admin_client, loaded_rulebook):
    assert add(admin_client, Side, SIDE) == ""
    scenario = SCENARIO | {"sides": ["polish", "german"]}
    assert "has two sides" in add(admin_client, Scenario, scenario | {"sides": ["polish"]})
    refused = add(admin_client, Scenario, scenario, reminders=[{"text": "Go.", "side": "french"}])
    assert "“french” is not one of german or polish" in refused
    assert (
        add(admin_client, Scenario, scenario, reminders=[{"text": "Go.", "side": "polish"}]) == ""
    )
    rulebook = current_rulebook()
    assert rulebook.sides_of(None) == (*loaded_rulebook.sides, "polish")
    assert rulebook.sides_of("encore") == ("german", "polish")
    assert (
        url(Terms, "change", "encore-polish")
        in admin_client.get(url(Scenario, "change", "encore")).text
    )
    assert {row.pack for row in Terms.objects.filter(side="polish")} == {"local"}


def test_a_scenarios_slug_leaves_room_for_its_sides(admin_client):
    add(admin_client, Side, SIDE | {"slug": "p" * 20})
    scenario = SCENARIO | {"slug": "e" * 70, "sides": ["german", "p" * 20]}
    assert "at most 80 characters" in add(admin_client, Scenario, scenario)


def test_an_unused_side_is_deleted_with_its_free_play_and_both_come_back(
    admin_client, small_loaded
):
    small_loaded.write("packs/poland/free-play.yaml", "polish: {name: Free play, source: Made up}")
    load_catalogue()
    delete(admin_client, Side, "polish")
    assert (None, "polish") not in current_rulebook().terms
    act(admin_client, Deletion, "bring_back", Deletion.objects.get(slug="polish").pk)
    assert "polish" in current_rulebook().sides_of(None)


@pytest.mark.parametrize(
    ("model", "slug", "user"),
    [
        (Side, "french", "Free French Armoured Platoon"),
        (models.Army, "ffi", "The FFI have Fieldcraft."),
        (models.Setting, "outskirts", "At the Gates of Paris"),
    ],
)
def test_a_side_army_or_setting_in_use_is_not_deleted(admin_client, model, slug, user):
    assert user in delete(admin_client, model, slug)
    assert model.objects.filter(pk=slug).exists()
