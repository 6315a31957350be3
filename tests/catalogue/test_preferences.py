"""What a side's terms would have proposed, from the fixtures and the admin to the engine."""

import json
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.forms import modelform_factory

from armies.admin.preferences import PreferencesForm, PreferencesFormField
from armies.catalogue import CatalogueError, current_rulebook
from armies.engine.document import read_force
from armies.engine.preferences import Preferences
from armies.models import Edition, GrantedOption, Terms, Unit
from scenarios.games.core.excerpt import read_excerpt, write_excerpt
from scenarios.loading import load_catalogue, rulebook_from_fixtures
from tests.notation import sicherung
from tests.players import Player

from .admin_pages import delete, edit
from .fixture_folder import PARIS
from .test_release_1_0_0 import add_released_files

GATES = ("gates-of-paris", "german")
FIELD_CLASSES = {"historical": PreferencesFormField}
EVERY_KEY = """\
first: [panther, [sdkfz-222, panhard-178]]
prefer: [milice-squad]
avoid: [tiger-ii]
options: {molotov: 1, lmg: 0}
rides: {sicherung-zug: [german-truck]}
squad_men: 8
dug_in: true
"""
FROZEN = Preferences(
    first=(("panther",), ("sdkfz-222", "panhard-178")),
    prefer=frozenset({"milice-squad"}),
    avoid=frozenset({"tiger-ii"}),
    options={"lmg": 0, "molotov": 1},
    rides={"sicherung-zug": ("german-truck",)},
    squad_men=8,
    dug_in=True,
)
WRONG_SLUGS = {
    "first: [[panther, pantehr]]": "first: There is no unit “pantehr”. Did you mean “panther”?",
    "prefer: [lmg]": "prefer: There is no unit “lmg”.",
    "avoid: [maus]": "avoid: There is no unit “maus”.",
    "options: {molotow: 1}": "options: There is no option “molotow”. Did you mean “molotov”?",
    "rides: {zug: [panther]}": "rides: There is no selector “zug”.",
    "rides: {normandy-1944: [panther]}": "rides.normandy-1944: There is no transport “panther”.",
}
WRONG_SHAPES = {
    "frist: []": "The key “frist” is unknown. Did you mean “first”?",
    "first: panther": "first: Expected a list, not 'panther'.",
    "first: [[[panther]]]": "first: Expected text, not a list.",
    "options: [lmg]": "options: Expected keys and values, not a list.",
    "options: {lmg: -1}": "options.lmg: Expected a number from 0 to 1,000, not -1.",
    "options: {1: 1}": "options: Expected text, not 1.",
    "squad_men: 0": "squad_men: Expected a number from 1 to 1,000, not 0.",
    "dug_in: 1": "dug_in: Expected true or false, not 1.",
}


def give_free_play(folder, text):
    indented = "".join(f"    {line}\n" for line in text.splitlines())
    folder.change(f"{PARIS}/free-play.yaml", "\ngerman:\n", f"\ngerman:\n  historical:\n{indented}")


def opinions(rulebook):
    return {key: (terms.preferences, terms.historical) for key, terms in rulebook.terms.items()}


def free_play():
    return current_rulebook().terms[None, "german"]


def test_every_key_reaches_the_engine(fixtures):
    assert free_play().historical is None
    give_free_play(fixtures, EVERY_KEY)
    load_catalogue()
    assert (free_play().preferences, free_play().historical) == (Preferences(), FROZEN)
    assert list(free_play().historical.options) == ["lmg", "molotov"]


def test_every_wrong_slug_in_a_fixture_is_named(fixtures):
    slugs = dict(list(WRONG_SLUGS.items())[:-1])
    give_free_play(fixtures, "\n".join(slugs))
    with pytest.raises(CatalogueError) as refused:
        rulebook_from_fixtures()
    for fault in slugs.values():
        assert f"{PARIS}/free-play.yaml: german.historical.{fault}" in str(refused.value)


def test_a_wrong_key_in_a_fixture_is_named(small):
    terms = "german: {name: Free play, source: Us, historical: {frist: []}}"
    small.write("packs/house/free-play.yaml", terms)
    with pytest.raises(CatalogueError, match="historical: The key “frist” is unknown"):
        rulebook_from_fixtures()


def test_the_admin_names_each_fault(db):
    form = modelform_factory(Terms, PreferencesForm, ["historical"], field_classes=FIELD_CLASSES)
    terms = Terms.objects.get(pk="free-play-german")
    for text, fault in {**WRONG_SLUGS, **WRONG_SHAPES, "first: [": "line "}.items():
        assert fault in form({"historical": text}, instance=terms).errors["historical"][0]


def test_an_admins_preferences_change_no_force_and_no_source(admin_client):
    player = Player()
    tab = player.open(player.save(sicherung(points=200)))
    assert "“maus”" in edit(
        admin_client, Terms, "free-play-german", {"historical": "avoid: [maus]"}
    )
    assert edit(admin_client, Terms, "free-play-german", {"historical": EVERY_KEY}) == ""
    assert (free_play().historical, free_play().origin) == (FROZEN, "shipped")
    assert "catalogue has changed" not in player.get(tab.url).text


@pytest.mark.slow
def test_what_an_admin_deletes_is_passed_over(admin_client):
    Unit.objects.create(slug="maus", name="Maus", army="german", kind="transport", seats=1)
    GrantedOption.objects.create(slug="flag", name="Flag", cost=1)
    named = {"first": ["maus", ["maus", "panther"]], "prefer": ["maus"], "options": {"flag": 1}}
    named |= {"avoid": ["maus"], "rides": {"sicherung-zug": ["maus"]}}
    assert edit(admin_client, Terms, "free-play-german", {"preferences": json.dumps(named)}) == ""
    delete(admin_client, Unit, "maus")
    delete(admin_client, GrantedOption, "flag")
    assert free_play().preferences == Preferences(first=(("panther",),))
    assert edit(admin_client, Terms, "free-play-german", {"bonus": 20}) == ""


def test_terms_edited_under_an_earlier_release_get_the_shipped_preferences(db, loaded_rulebook):
    Terms.objects.update(edited=True, bonus=7, preferences={}, historical={})
    Edition.objects.update(additions=[waiting := ["armies.terms", "rulings", ["r32"]]])
    migration = import_module("armies.migrations.0016_preferences")
    migration.list_additions(apps, SimpleNamespace(connection=connection))
    assert waiting in Edition.objects.get().additions
    assert load_catalogue()
    assert opinions(current_rulebook()) == opinions(loaded_rulebook)
    assert current_rulebook().terms[GATES].bonus == 7


def test_a_hosts_files_get_the_shipped_preferences_unless_they_give_their_own(
    empty_folder, loaded_rulebook
):
    add_released_files(empty_folder)
    empty_folder.change("scenarios/gates-of-paris.yaml", "both:\n", "both:\n  historical: {}\n")
    shipped = {k: v for k, v in opinions(loaded_rulebook).items() if k[1] in ("german", "french")}
    own = {key: (shipped[key][0], None) for key in (GATES, ("gates-of-paris", "french"))}
    assert opinions(rulebook_from_fixtures()) == shipped | own != shipped


def test_a_hosts_files_may_lack_a_unit_that_the_shipped_preferences_name(fixtures, rulebook):
    assert "tiger-ii" in rulebook.terms[GATES].preferences.avoid
    for file in fixtures.path.rglob("*.yaml"):
        if file.parent.name != "scenarios":
            file.write_bytes(file.read_bytes().replace(b"tiger-ii", b"king-tiger"))
    assert "tiger-ii" not in rulebook_from_fixtures().terms[GATES].preferences.avoid


def test_a_game_stores_no_preferences(rulebook):
    force = read_force(rulebook, sicherung(scenario="gates-of-paris"))
    stored = write_excerpt(rulebook, [force])
    assert rulebook.terms[GATES].historical and "historical" not in json.dumps(stored)
    assert opinions(read_excerpt(stored)) == {GATES: (Preferences(), None)}
