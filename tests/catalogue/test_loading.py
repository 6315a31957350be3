import re

import pytest
from django.conf import settings
from django.core.management import call_command

from armies.catalogue import current_rulebook, writing
from armies.engine.document import read_force
from armies.engine.evaluate import evaluate
from armies.models import Selector, Terms, Unit, Weapon
from scenarios.loading import load_catalogue
from scenarios.models import Scenario

from .admin_pages import contents
from .fixture_folder import PALAIS, SELECTORS, TANKS, WEAPONS

pytestmark = pytest.mark.django_db


@pytest.fixture
def documented(fixtures):
    """The examples of docs/catalogue.md, each loaded from the file that its first line names."""
    manual = (settings.SHIPPED_DIR / "docs/catalogue.md").read_text(encoding="utf-8")
    examples = dict(re.findall(r"```yaml\n# fixtures/(\S+)\n(.*?)```", manual, re.DOTALL))
    assert len(examples) == 6
    for name, text in examples.items():
        fixtures.write(name, text)
    load_catalogue()
    return list(examples)


def test_unchanged_fixtures_cost_one_query(django_assert_num_queries):
    with django_assert_num_queries(1):
        assert load_catalogue() is False


def test_the_command_says_whether_it_loaded(capsys, small_loaded):
    call_command("load_catalogue")
    call_command("load_catalogue", "--force")
    assert capsys.readouterr().out == "The catalogue is up to date.\nLoaded the catalogue.\n"


def test_loading_again_gives_the_same_rulebook_in_a_new_edition(loaded_rulebook):
    load_catalogue(force=True)
    assert current_rulebook().edition != loaded_rulebook.edition
    assert contents(current_rulebook()) == contents(loaded_rulebook)


def test_a_reload_updates_rows_parts_and_links(small_loaded):
    small_loaded.change(TANKS, "regular: 355", "regular: 400")
    small_loaded.change(SELECTORS, "[pak-36]", "[tiger-i, pak-36]")
    assert load_catalogue() is True
    rulebook = current_rulebook()
    slots = {slot.slug: slot for slot in rulebook.selectors["sicherung-zug"].slots}
    assert rulebook.entries["panther"].cost["regular"] == 400
    assert slots["gun"].units == ("tiger-i", "pak-36")


def test_a_failure_while_writing_changes_nothing(small_loaded, monkeypatch):
    small_loaded.change(TANKS, "regular: 355", "regular: 400")
    monkeypatch.setattr(writing, "_remove_unused", lambda rows: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        load_catalogue()
    assert Unit.objects.get(pk="panther").cost_regular == 355
    monkeypatch.undo()
    assert load_catalogue() is True


def test_an_eighth_scenario_is_one_fixture(fixtures):
    text = (fixtures.path / PALAIS).read_text(encoding="utf-8")
    fixtures.write("scenarios/encore.yaml", text.replace("number: 5", "number: 8"))
    load_catalogue()
    rulebook = current_rulebook()
    document = {"scenario": "encore", "side": "german", "points": 1000, "platoons": []}
    verdict = evaluate(rulebook, read_force(rulebook, document))
    assert list(rulebook.scenarios)[-1] == Scenario.objects.last().slug == "encore"
    assert verdict.allowance == 1300
    assert [problem.code for problem in verdict.problems] == ["platoon-count"] * 2


def test_the_manuals_examples_make_a_legal_force(documented):
    rulebook = current_rulebook()
    units = [{"unit": "german-second-lieutenant"}, {"unit": "sentry-squad"}]
    platoons = [{"selector": "bridge-guard", "units": units}]
    document = {"scenario": "pont-neuf", "side": "german", "points": 500, "platoons": platoons}
    assert evaluate(rulebook, read_force(rulebook, document)).problems == ()


def test_what_leaves_the_fixtures_leaves_the_catalogue(loaded_rulebook, fixtures, documented):
    for name in documented:
        fixtures.remove(name)
    load_catalogue()
    assert contents(current_rulebook()) == contents(loaded_rulebook)
    assert Scenario.objects.count() == 7


def test_what_an_edited_row_needs_outlives_its_fixture(fixtures, documented):
    Terms.objects.filter(pk="pont-neuf-german").update(edited=True)
    for name in documented:
        fixtures.remove(name)
    load_catalogue()
    assert not Scenario.objects.get(pk="pont-neuf").french.shipped
    assert not Selector.objects.get(pk="bridge-guard").shipped
    assert not Unit.objects.get(pk="sentry-squad").shipped


def test_a_reload_keeps_an_edited_row_and_updates_the_rest(small_loaded):
    Unit.objects.filter(pk="panther").update(cost_regular=1, edited=True)
    small_loaded.change(TANKS, "{regular: 1}", "{regular: 400}")
    load_catalogue()
    entries = current_rulebook().entries
    assert (entries["panther"].cost["regular"], entries["tiger-i"].cost["regular"]) == (1, 400)


def test_a_reload_keeps_an_added_row_even_when_its_slug_is_then_shipped(small_loaded):
    Weapon.objects.create(slug="sling", name="Mine", range="6", shots="1", pen="-")
    shipped = "sling: {name: Theirs, range: '9', shots: '1', pen: '-'}\nlmg:"
    small_loaded.change(WEAPONS, "lmg:", shipped)
    load_catalogue()
    sling = Weapon.objects.get(pk="sling")
    assert (sling.name, sling.shipped, sling.edited) == ("Mine", True, True)


def test_a_deleted_row_stays_deleted(small_loaded):
    Unit.objects.get(pk="bus").delete()
    load_catalogue(force=True)
    assert not Unit.objects.filter(pk="bus").exists()


def test_a_deleted_row_returns_when_a_shipped_row_needs_it(small_loaded):
    Unit.objects.get(pk="german-medic").delete()
    load_catalogue(force=True)
    assert current_rulebook().entries["german-medic"].cost["regular"] == 1
