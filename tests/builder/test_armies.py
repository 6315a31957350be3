"""The builder for a force from an army book."""

import html
import re

import pytest

from armies.models import SavedForce
from tests.notation import document, platoon, sicherung
from tests.pseudo_locale import accent_the_catalogue, pseudo_language, untranslated

from .test_fixes import fixes_on
from .test_page import words_of

pytestmark = [pytest.mark.slow, pytest.mark.django_db, pytest.mark.usefixtures("army_books")]


def start(player, selector, side=None):
    player.post(f"/new/{side or selector.split('-')[0]}/", {"points": 1000, "selector": selector})
    return player.open(SavedForce.objects.latest("created"))


def panel(tab, name):
    return words_of(tab.player.get(tab.url, {"panel": name})).split(" Done ")[1]


def offered(response):
    return re.findall(r'class="choice" [^>]*(?:slug|selector)=([\w-]+)', response.text)


@pytest.fixture
def british(player):
    return start(player, "british-reinforced-platoon")


def test_home_has_the_scenarios_and_then_each_army_with_its_generic_platoon(client):
    scenarios, armies = client.get("/").text.split('id="armies"')
    assert "/new/hotel-meurice/french/" in scenarios
    links = re.findall(r'href="/new/(\w+)/\?selector=\1-reinforced-platoon"', armies)
    assert links == ["german", "french", "american", "british", "soviet", "japanese", "italian"]


def test_the_start_form_groups_the_platoons_and_marks_those_with_a_setting(client):
    page = client.get("/new/german/?selector=german-reinforced-platoon").text
    groups = re.findall(r'<optgroup label="(\w+)[^>]*>\s*<option value="([\w-]+)"', page)
    assert [name for name, _first in groups] == ["From", "Generic", "Theatres"]
    assert groups[2][1].startswith("german-1939")
    assert '"german-reinforced-platoon" selected' in page
    assert re.findall(r'value="([\w-]+)" data-setting', page) == ["sicherung-zug"]
    assert "id_setting" not in client.get("/new/british/").text


def test_the_setting_is_shown_only_where_a_rule_depends_on_it(player):
    tab = start(player, "german-reinforced-platoon")
    assert "Inside Paris" not in player.get(tab.url, {"panel": "settings"}).text
    tab.click("add_platoon", selector="sicherung-zug")
    assert player.get(tab.url, {"panel": "settings"}).text.count("Inside Paris") == 2


def test_a_scenario_lists_no_army_books_selector(player, rulebook):
    tab = player.open(player.save(sicherung(scenario="grand-palais")))
    slugs = offered(tab.click(panel="selectors"))
    assert "normandy-1944" in slugs
    assert not [slug for slug in slugs if rulebook.selectors[slug].army]


@pytest.mark.parametrize(
    ("selector", "query", "first"),
    [
        ("british", "TEAM piat", "british-piat-team"),
        ("soviet", "kapitan", "soviet-kapitan-captain"),
        ("soviet", "t34 85", "soviet-t-34-85-medium-tank"),
        ("soviet", "is2", "soviet-is-2-heavy-tank"),
        ("american", "bazooka", "american-bazooka-team"),
    ],
)
def test_the_picker_finds_a_unit_in_any_slot(player, selector, query, first):
    tab = start(player, f"{selector}-reinforced-platoon")
    found = offered(tab.click(shown="add:0", search=query))
    assert (found[0], len(found) < 5) == (first, True)


def test_the_picker_finds_a_gun_by_the_weapon_on_its_row(player):
    tab = start(player, "japanese-reinforced-platoon")
    found = offered(tab.click(shown="add:0", search="light howitzer"))
    assert "japanese-type-92-70mm-infantry-gun" in found
    assert "japanese-type-1-47mm-at-gun" not in found


def test_a_symbol_that_no_row_has_finds_nothing(british):
    assert offered(british.click(shown="add:0", search="%")) == []


def test_an_alias_is_shown_only_when_the_name_does_not_match(player):
    tab = player.open(player.save(sicherung()))
    assert "Also called" not in tab.click(shown="selectors", search="german reinforced").text
    assert "Also called Generic Armoured" in tab.click(search="generic armoured").text


def test_a_search_lasts_through_an_edit_and_ends_with_its_panel(british):
    nothing = british.click(shown="add:0", search="<zzz>")
    assert "Nothing here matches “&lt;zzz&gt;”" in nothing.text
    assert offered(british.click("set_points", points=9, query="piat", edition="old")) == [
        "british-piat-team"
    ]
    assert 'data-query=""' in british.click(panel="selectors", query="piat").text


def test_replacements_and_selectors_are_searched(british):
    squad = british.force.units[1].id
    assert offered(british.click(shown=f"change:{squad}", search="chindit")) == [
        "british-chindit-section"
    ]
    assert offered(british.click(shown="selector:0", search="burma")) == ["british-1942-45-burma"]


def test_the_hint_leads_to_the_armys_choice_which_can_be_changed_and_undone(british):
    assert 'href="#army" data-open="army"' in british.click(panel="problems").text
    assert "Rapid Fire A regular or veteran unit" in panel(british, "army")
    for slug in ("british-rapid-fire", "british-vengeance"):
        british.click("choose_army_rule", slug=slug)
    assert "Army rules: Vengeance" in words_of(british.player.get(british.url))
    british.click("undo")
    assert british.force.army_rules == ("british-rapid-fire",)
    assert british.click("choose_army_rule", slug="italian-credere").status_code == 422
    british.click("drop_army_rule", slug="british-rapid-fire")
    assert british.force.army_rules == ()


def test_one_choice_leads_to_another_and_a_second_tap_changes_nothing(player):
    tab = start(player, "italian-reinforced-platoon")
    assert "italian-credere" not in offered(tab.click(panel="army"))
    assert "italian-credere" in offered(
        tab.click("choose_army_rule", slug="italian-rules-case-blue")
    )
    tab.click("choose_army_rule", slug="italian-credere")
    revision = tab.saved.revision
    tab.click("choose_army_rule", slug="italian-rules-case-blue")
    assert tab.saved.revision == revision


def test_the_api_gives_the_armys_choices(client):
    force = document(platoon("british-reinforced-platoon"), side="british")
    force["army_rules"] = ["british-vengeance"]
    [choice] = client.post("/api/v1/choices/", force, "application/json").json()["army_rules"]
    chosen = [each["slug"] for each in choice["choices"] if each["chosen"]]
    assert (len(choice["choices"]), chosen) == (5, ["british-vengeance"])
    assert all(each["reminder"] for each in choice["choices"])


def test_a_platoon_does_not_repeat_the_armys_rules(british):
    british.click("choose_army_rule", slug="british-rapid-fire")
    shown = panel(british, "platoon:0").split("At a glance")[0]
    assert "one free regular artillery observer" in shown
    assert not re.search("Rapid Fire|Bombardment|National Characteristic", shown)


def test_a_free_unit_comes_first_and_says_why_it_cannot_be_had(player):
    tab = start(player, "soviet-reinforced-platoon")
    free = offered(tab.click(panel="add:0"))[0]
    assert re.search(r"Free Rifle Squad Inexperienced · 12 men Free", panel(tab, "add:0"))
    tab.click("add_platoon", selector="soviet-reinforced-platoon")
    tab.click("add_unit", platoon=0, slug=free)
    assert "Another platoon has it." in panel(tab, "add:1")
    french = start(player, "french-reinforced-platoon")
    assert "The force has 0 of them." in panel(french, "add:0")


def test_a_theatre_shows_its_own_price_and_that_its_limits_are_unconfirmed(player):
    tab = start(player, "german-1943-operation-citadel")
    page = words_of(player.get(tab.url, {"panel": "add:0"}))
    assert "Its limits are unconfirmed." in page
    assert re.search(r"own price, from Armies of Germany[^†]* 320†", page)
    assert "known slips" in page
    assert "known slips" not in player.get(player.save(sicherung()).get_absolute_url()).text


def test_a_units_panel_ends_with_one_note_on_community_data(british):
    folds, _, ending = panel(british, "unit:u1").partition("Remove unit")
    assert "Price. Community data" in folds and ending.count("Community data") == 1


def test_an_imports_preview_says_that_an_army_book_is_community_data(player):
    def preview(text):
        return player.post("/import/", {"text": text}).text

    assert "known slips" in preview("British Reinforced Platoon\nCromwell")
    paris = preview("Sicherung Zug\nHeer Infantry Squad")
    assert "not saved yet" in paris and "known slips" not in paris


def test_a_doubtful_unit_is_marked_with_its_note(british, rulebook):
    slots = rulebook.selectors["british-reinforced-platoon"].slots
    units = (rulebook.unit_types[slug] for slot in slots for slug in slot.units)
    unit = next(each for each in units if each.source == "doubtful")
    in_picker = british.click(shown="add:0", search=unit.name)
    opened = british.click("add_unit", platoon=0, slug=unit.slug, then="open")
    for shown in (in_picker.text, opened.text.split("unit-folds")[0]):
        assert 'class="tag doubtful"' in shown
        assert unit.note in html.unescape(shown)


def test_a_missing_command_vehicle_is_the_platoons_problem_and_has_a_fix(player):
    tab = start(player, "american-armoured-platoon")
    commander = next(unit for unit in tab.force.units if unit.options)
    reply = tab.click("toggle_option", id=commander.id, slug=next(iter(commander.options)))
    assert (
        "must be its command vehicle" in reply.text.split('id="platoon-0"')[1].split("</header")[0]
    )
    assert tab.click(**fixes_on(reply)[0]).context["screen"].evaluation.verdict.legal


def test_in_another_language_no_english_is_left(player, british):
    british.click("choose_army_rule", slug="british-rapid-fire")
    accent_the_catalogue()
    panels = ("army", "add:0", "selectors", "platoon:0", "unit:u2", "change:u2")
    with pseudo_language():
        pages = [player.get(british.url, {"panel": name}) for name in panels]
        pages += [player.get("/"), player.get("/new/british/")]
    assert set().union(*(untranslated(page.text) for page in pages)) == set()


def test_my_forces_are_found_by_any_name_of_their_side(player, british):
    start(player, "soviet-reinforced-platoon")
    for query, title in (("britain", "British force"), ("USSR", "Soviet force")):
        [found] = player.get("/forces/", {"q": query}).context["forces"]
        assert found.verdict.resolved.title.startswith(title)


def waiting(tab):
    rows = re.findall(r'class="free-waiting".*?</p>', tab.player.get(tab.url).text, re.S)
    return [slug for row in rows for slug in re.findall(r"slug=([\w-]+)", row)]


@pytest.mark.parametrize(
    ("side", "count"), [("british", 1), ("soviet", 1), ("french", 4), ("german", 0)]
)
def test_a_free_unit_waits_in_one_platoon_until_it_is_taken(player, side, count):
    tab = start(player, f"{side}-reinforced-platoon")
    tab.click("add_platoon", selector=f"{side}-reinforced-platoon")
    slugs = waiting(tab)
    assert len(slugs) == count
    for slug in slugs[:1]:
        tab.click("add_unit", platoon=0, slug=slug)
    assert waiting(tab) == []
