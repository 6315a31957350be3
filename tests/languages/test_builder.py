"""The builder, My forces and the collection in French, and what they store."""

import pytest
from django.utils import translation

from armies.services import completion
from tests.notation import sicherung
from tests.players import Player

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _restore_the_language():
    with translation.override("en-gb"):
        yield


def reading(player, language):
    player.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    return player


def text_of(response):
    return response.content.decode().replace("\N{NO-BREAK SPACE}", " ")


def new_tab(language, *lines, **keys):
    player = reading(Player(), language)
    return player.open(player.save(sicherung(*lines, **keys)))


def fix_first_problem(tab):
    evaluation = tab.click().context["screen"].evaluation
    problem = evaluation.verdict.problems[0].key
    return tab.click("fix", problem=problem, fix=evaluation.fixes[problem][0].key)


def stored_after_clicks(language):
    tab = new_tab(language, "german-mmg-team id=m")
    clicks = [
        ("add_unit", {"platoon": 0, "slug": "german-truck"}),
        ("add_ride", {"id": "m", "slug": "german-truck"}),
        ("copy_unit", {"id": "m"}),
        ("set_quality", {"id": "m", "quality": "veteran"}),
        ("waive", {"code": "quality-not-allowed", "id": "m"}),
        ("name_unit", {"id": "m", "name": "Otto"}),
        ("add_unlisted", {"platoon": 0, "name": "Fanfare", "price": "12", "waive": "on"}),
        ("set_emplacement", {"slug": "loose-wire", "count": 2}),
        ("toggle_attacker", {}),
        ("copy_platoon", {"index": 0}),
        ("remove_platoon", {"index": 1}),
        ("set_terms", {"scenario": "grand-palais", "side": "german"}),
        ("set_terms", {"scenario": "", "side": "german"}),
    ]
    seen = []
    for do, fields in clicks:
        assert tab.click(do, **fields).status_code == 200, do
        seen.append(tab.saved.seen)
    while tab.saved.seen["problems"]:
        assert fix_first_problem(tab).status_code == 200
    for do, fields in [
        ("complete", {"style": "balanced"}),
        ("exclude", {"slug": "german-truck", "on": 1}),
        ("lock", {"id": "u1", "on": 1}),
    ]:
        assert tab.click(do, **fields).status_code == 200, do
    saved = tab.saved
    steps = [(s.document, s.message, s.suggestions) for s in saved.steps.order_by("position")]
    return saved.document, saved.suggestions, seen, steps


def test_the_same_clicks_store_the_same(monkeypatch):
    monkeypatch.setattr(completion.secrets, "randbits", lambda _bits: 17)
    assert stored_after_clicks("fr") == stored_after_clicks("en")


def test_a_step_reads_in_the_other_language():
    tab = new_tab("fr", "german-truck id=t", "german-truck", "german-mmg-team id=m")
    made = tab.click("set_ride", id="m", vehicle_id="t")
    in_french = "Équipe de mitrailleuse embarquée dans le camion n° 1."
    assert in_french in text_of(made)
    reading(tab.player, "en")
    assert "Undone: Mounted MMG Team in Truck #1." in text_of(tab.click("undo"))
    tab.click("set_ride", id="m", vehicle_id="t")
    reading(tab.player, "fr")
    assert f"Annulé : {in_french}" in text_of(tab.click("undo"))


def test_one_force_is_shown_to_each_reader_in_their_language():
    tab = new_tab("en", "german-truck id=t", "german-mmg-team in=t", points=1300)
    assert "<i>In Truck</i>" in text_of(tab.player.get(tab.url))
    page = text_of(reading(tab.player, "fr").get(tab.url))
    for text in ("<h1>Force allemande</h1>", "Partie à 1 300 points", "<i>Dans le camion</i>"):
        assert text in page
    assert '<span id="allowance">1 300</span>' in page


@pytest.mark.parametrize("space", [" ", "\N{NO-BREAK SPACE}", "\N{NARROW NO-BREAK SPACE}"])
def test_french_thousands_can_be_typed(space):
    tab = new_tab("fr")
    assert "Partie fixée à 1 300 points." in text_of(tab.click("set_points", points=f"1{space}300"))
    assert tab.force.points == 1300


def test_the_start_page_names_the_side():
    page = text_of(reading(Player(), "fr").get("/new/french/"))
    assert "Nouvelle force française" in page
    assert "<title>Partie libre, camp français" in page


def test_the_collection_sorts_accents_with_their_letters():
    player = reading(Player(), "fr")
    player.own(models={"german-truck": 1, "german-mmg-team": 1, "panther": 1})
    models = player.get("/collection/").context["models"]
    assert [slug for _name, slug in models] == ["german-truck", "german-mmg-team", "panther"]


@pytest.mark.parametrize("name", ["Fanatics", "Truck", "Tiger #1"])
def test_a_players_own_name_is_never_translated(db, name):
    player, document = Player(headers={"Accept-Language": "fr"}), sicherung("german-truck")
    document["platoons"][0]["units"][-1] |= {"id": "mine", "name": name}
    tab = player.open(player.save(document))
    tab.click("remove_unit", id="mine")
    assert f"{name} retiré" in tab.click("undo").text
