"""A figure that an admin changed or added is never passed off as its source's."""

import json

import pytest

from armies import models
from armies.catalogue import current_rulebook
from armies.catalogue.changes import new_edition
from armies.engine.document import read_force
from armies.engine.evaluate import evaluate
from armies.engine.labels import price_source
from armies.roster import build_roster
from scenarios.briefing import brief_of
from scenarios.games.core.excerpt import read_excerpt, write_excerpt
from scenarios.games.pack import game_pack
from scenarios.games.state import GameState
from scenarios.loading import load_catalogue
from scenarios.models import Game, Objective, Scenario
from tests.games.conftest import Hosted
from tests.notation import sicherung
from tests.players import Player
from tests.roster.pdfs import text_of

from .admin_pages import act, add, edit
from .fixture_folder import TANKS

pytestmark = pytest.mark.django_db

SUPPLEMENT = "Priced in the supplement"
CHANGED = "(changed by this site)"
MILICE = {"pk": "milice-squad"}
LMG = {"unit": "milice-squad", "slug": "lmg"}
SQUADS = {"selector": "sicherung-zug", "slug": "squads"}


def change(model, where, **values):
    assert model.objects.filter(**where).update(**values)
    new_edition()


def milice():
    return current_rulebook().unit_types["milice-squad"]


def verdict_of(document, rulebook=None):
    return evaluate(rulebook or current_rulebook(), read_force(current_rulebook(), document))


def cited(document):
    sources = build_roster(verdict_of(document)).price_sources
    return {name: citation.source for citation in sources for name in citation.names}


@pytest.mark.slow
def test_a_changed_price_is_told_everywhere_until_the_shipped_one_is_back(admin_client):
    player = Player()
    url = player.save(sicherung("milice-squad id=m")).get_absolute_url()

    def texts():
        pages = [f"{url}?panel=unit:m", f"{url}roster/", "/reference/units/milice-squad/"]
        pdf = text_of(player.get(f"{url}download/pdf/").content)
        return [pdf, *(player.get(page).text for page in pages)]

    def in_api():
        unit = player.get("/api/v1/units/milice-squad/").json()
        return unit["source"], unit["origin"]

    assert edit(admin_client, models.Unit, "milice-squad", {"cost_inexperienced": 40}) == ""
    for text in texts():
        assert "This site changed the inexperienced price" in text and SUPPLEMENT not in text
    assert "Price changed by this site" in player.get(f"{url}?panel=add:0:squads").text
    assert in_api() == ("changed", "changed")

    assert edit(admin_client, models.Unit, "milice-squad", {"cost_inexperienced": 35}) == ""
    for text in texts():
        assert SUPPLEMENT in text and "this site" not in text.lower()
    assert in_api() == ("supplement", "shipped")


@pytest.mark.parametrize(
    ("model", "where", "values", "what"),
    [
        (models.Unit, MILICE, {"extra_man_inexperienced": 8}, "the price of an extra man"),
        (models.Unit, MILICE, {"men_min": 4}, "the fewest men"),
        (models.Option, LMG, {"cost": 0}, "the price of Light machine gun"),
    ],
)
def test_each_of_a_units_prices_is_named(model, where, values, what):
    change(model, where, **values)
    said = f"This site changed {what}. The rest is from the supplement"
    assert (milice().source, str(price_source(milice()))) == ("changed", said)


@pytest.mark.parametrize(
    ("model", "where", "values", "what"),
    [
        (models.Unit, MILICE, {"men_max": 12}, "the most men"),
        (models.Option, LMG, {"max": 2}, "the options"),
        (models.Armament, {"unit": "milice-squad"}, {"weapon": "smg"}, "the profile"),
        (models.AttritionRule, {}, {"points": 9}, "the attrition points"),
    ],
)
def test_another_figure_is_named_and_leaves_the_price_its_source(model, where, values, what):
    change(model, where, **values)
    assert str(price_source(milice())) == f"{SUPPLEMENT}. This site changed {what}"


def test_the_rest_of_a_community_unit_is_still_unchecked():
    change(models.Unit, {"pk": "panhard-178"}, cost_regular=1)
    unit = build_roster(verdict_of(sicherung("panhard-178"))).platoons[0].units[-1]
    assert unit.unchecked and unit.price_source.endswith("not checked against the books")


def test_a_roster_marks_only_the_prices_that_rest_on_a_change():
    change(models.Option, LMG, cost=25)
    change(models.Unit, MILICE, extra_man_inexperienced=8)
    change(models.GrantedOption, {"pk": "panzerfaust"}, cost=6)
    lines = [f"milice-squad {kit}" for kit in ("", "lmg", "men=6", "panzerfaust", "lmg price=9")]
    units = build_roster(verdict_of(sicherung(lines))).platoons[0].units[3:]
    assert [unit.site_price for unit in units] == [False, True, True, True, False]


def test_an_edit_that_changes_no_figure_says_nothing(admin_client):
    wording = {"name": "Militia", "note": "Ours.", "position": 1, "options-1-name": "LMG"}
    assert edit(admin_client, models.Unit, "milice-squad", wording) == ""
    change(models.Rule, {"selector": "sicherung-zug"}, text="Reworded.", position=1)
    change(models.Slot, SQUADS, name="Sections")
    assert (milice().name, str(price_source(milice()))) == ("Militia", SUPPLEMENT)
    assert current_rulebook().selectors["sicherung-zug"].origin == "shipped"


@pytest.mark.slow
def test_an_upgrade_to_a_price_is_not_blamed_on_an_admin(admin_client, small_loaded):
    def panther():
        unit_type = current_rulebook().unit_types["panther"]
        return unit_type.cost["regular"], unit_type.origin

    assert edit(admin_client, models.Unit, "panther", {"note": "Ours."}) == ""
    small_loaded.change(TANKS, "regular: 355", "regular: 360")
    load_catalogue()
    load_catalogue(force=True)
    assert panther() == (355, "shipped")
    for price, origin in ((360, "shipped"), (400, "changed")):
        change(models.Unit, {"pk": "panther"}, cost_regular=price)
        assert panther() == (price, origin)
    load_catalogue(force=True)
    assert panther() == (400, "changed")
    act(admin_client, models.Unit, "restore", "panther")
    assert panther() == (360, "shipped")


def test_an_added_unit_has_a_source_of_its_own(admin_client):
    cook = {"slug": "cook", "name": "Cook", "army": "german", "kind": "team", "book": "Club list"}
    cook |= {"men_min": 1, "men_max": 1, "cost_regular": 5, "source": "supplement"}
    assert add(admin_client, models.Unit, cook) == ""
    assert models.Unit.objects.get(pk="cook").source == "added"
    # Release 1.0.0 made an admin choose one of the books' sources.
    change(models.Unit, {"pk": "cook"}, source="community")
    unit = build_roster(verdict_of(sicherung("cook"))).platoons[0].units[-1]
    assert unit.price_source == "Club list. Added and priced by this site"
    assert unit.site_price and not unit.unchecked
    listed = admin_client.get("/api/v1/units/?source=added").json()["results"]
    assert [unit["slug"] for unit in listed] == ["cook"]


def test_an_emplacement_a_granted_option_and_a_weapon_are_cited_as_changed():
    change(models.Emplacement, {"pk": "trench"}, cost=20)
    change(models.GrantedOption, {"pk": "panzerfaust"}, cost=6)
    change(models.Weapon, {"pk": "rifle"}, range='30"')
    document = sicherung("milice-squad id=m panzerfaust", emplacements={"trench": 1, "berm": 1})
    sources, player = cited(document), Player()
    assert sources["Trench"] == f"{sources['Berm']} {CHANGED}"
    assert sources["Panzerfaust"] == f"Liberation of Paris, p. 2 {CHANGED}"
    assert sources["Rifle"] == "Profile changed by this site"
    assert sources["French Milice Squad"] == SUPPLEMENT
    builder = player.get(player.save(document).get_absolute_url(), {"panel": "unit:m"}).text
    assert all(sources[name] in builder for name in ("Trench", "Panzerfaust", "Rifle"))
    assert sources["Trench"] in player.get("/reference/emplacements/trench/").text
    assert sources["Rifle"] in player.get("/reference/weapons/rifle/").text
    assert sources["Panzerfaust"] in player.get("/reference/selectors/sicherung-zug/").text
    assert player.get("/api/v1/emplacements/trench/").json()["source"] == sources["Trench"]
    assert player.get("/api/v1/weapons/rifle/").json()["origin"] == "changed"


def test_a_problem_cites_a_changed_limit_as_changed_and_no_other():
    change(models.Slot, SQUADS, max=2)
    change(models.Rule, {"selector": "sicherung-zug", "kind": "quality"}, qualities=["regular"])
    verdict = verdict_of(sicherung("heer-infantry-squad veteran", "2x german-medic"))
    changed = {(p.code, p.slot): p.source.endswith(CHANGED) for p in verdict.problems}
    assert changed == {
        ("slot-max", "squads"): True,
        ("slot-max", "medic"): False,
        ("quality-not-allowed", None): True,
    }
    assert build_roster(verdict).platoons[0].source.endswith(CHANGED)


def test_a_removed_rule_and_a_rules_extra_shots_are_changes():
    models.Rule.objects.filter(selector="sicherung-zug", kind="quality").delete()
    change(models.SpecialRule, {"pk": "hitlers-buzz-saw"}, extra_shots=2)
    roster = build_roster(verdict_of(sicherung("heer-infantry-squad lmg")))
    assert roster.platoons[0].source.endswith(CHANGED)
    assert [r.name for r in roster.special_rules if CHANGED in r.book] == ["Hitler's Buzz Saw"]


@pytest.mark.parametrize(
    ("model", "where", "values"),
    [
        (models.Terms, {"pk": "gates-of-paris-french"}, {"default_points": 777}),
        (Scenario, {"pk": "gates-of-paris"}, {"turns": 9}),
        (Objective, {"scenario": "gates-of-paris"}, {"points": 1}),
    ],
)
def test_a_changed_scenario_says_so(client, model, where, values):
    change(model, where, **values)
    assert f"scenario 6 {CHANGED}" in client.get("/scenarios/gates-of-paris/").text
    assert client.get("/api/v1/scenarios/gates-of-paris/").json()["brief"]["origin"] == "changed"
    assert brief_of("grand-palais").source == "Liberation of Paris, scenario 5"


def test_a_games_excerpt_keeps_what_was_changed():
    change(models.Option, LMG, cost=25)
    change(models.Weapon, {"pk": "rifle"}, shots="2")
    change(models.Slot, SQUADS, max=2)
    verdict = verdict_of(document := sicherung("milice-squad"))
    stored = json.dumps(write_excerpt(current_rulebook(), [verdict.resolved.force]))
    assert "this site" not in stored.lower()
    frozen = verdict_of(document, read_excerpt(json.loads(stored)))
    assert build_roster(frozen) == build_roster(verdict)


@pytest.mark.slow
def test_a_started_games_pack_says_so_after_the_price_is_put_back():
    change(models.Unit, MILICE, cost_inexperienced=30)
    Hosted(Player(), scenario="telephone-exchange").start()
    change(models.Unit, MILICE, cost_inexperienced=35)
    text = text_of(game_pack(GameState(Game.objects.get()), "a4"))
    assert "French Milice Squad: This site changed the inexperienced price" in text
