from gettext import NullTranslations

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from armies.models import Side
from scenarios.companions.stonne import sheet
from scenarios.companions.stonne.models import SavedCampaign
from tests.players import Player

from .access import TYPED
from .conftest import as_posted


@pytest.fixture
def player(db):
    return Player()


def newest_campaign():
    return SavedCampaign.objects.latest("created").campaign


def upload(player, text):
    return player.post("/stonne/new/", {"file": SimpleUploadedFile("chart.csv", text.encode())})


def test_a_typed_chart_starts_a_campaign_that_is_not_called_made_up(player):
    page = player.post("/stonne/new/", TYPED, follow=True)
    assert "Club &lt;night&gt;" in page.text
    assert "Made-up" not in page.text
    assert newest_campaign().chart.firefights[0].german_parents == ["IR 1"]


def test_a_bad_chart_names_the_field_and_keeps_what_was_typed(player):
    page = player.post("/stonne/new/", TYPED | {"groups-3-cost": "seven"})
    assert page.status_code == 400
    assert "Group 1, Cost: Expected a whole number" in page.text
    assert 'value="seven"' in page.text
    assert 'value="15ama"' in page.text


def test_the_downloaded_example_fills_the_form_and_saves_as_it_was(player):
    page = upload(player, player.get("/stonne/example.csv").text)
    assert "5 firefights and 9 groups" in page.text
    assert "Made-up example" in player.post("/stonne/new/", as_posted(page), follow=True).text
    assert newest_campaign().chart == sheet.example()


def test_a_file_with_a_fault_can_be_fixed_in_the_form(player):
    page = upload(player, sheet.EXAMPLE.read_text().replace("15AMb", "noon"))
    assert "Firefight 2, Date" in page.text
    player.post("/stonne/new/", as_posted(page) | {"firefights-1-date": "15AMb"})
    assert newest_campaign().chart == sheet.example()


def test_a_row_ticked_for_deletion_goes(game):
    url = f"/stonne/{game.id}/chart/"
    game.host.post(url, as_posted(game.host.get(url)) | {"firefights-4-delete": "on"})
    assert game.state()["chart"]["firefights"][-1]["date"] == "16AMa"


def test_the_chart_before_a_correction_can_be_restored(game):
    url = f"/stonne/{game.id}/chart/"
    game.host.post(url, TYPED)
    assert len(game.state()["chart"]["groups"]) == 1
    game.host.post(url, as_posted(game.host.get(f"{url}?earlier")))
    assert newest_campaign().chart == sheet.example()


def test_a_refused_result_names_the_field_and_keeps_what_was_typed(game):
    game.set_up()
    page = game.tap("result", form="result", winner="german", german_buildings="31")
    assert page.status_code == 422
    assert "German buildings: The limit is 29." in page.text
    assert 'value="31"' in page.text


def test_a_stale_chart_says_how_it_differs_and_keeps_what_was_typed(game):
    url = f"/stonne/{game.id}/chart/"
    typed = as_posted(game.host.get(url)) | {"groups-0-kind": "guns", "firefights-4-delete": "on"}
    game.reprice(guards_platoon=9)
    page = game.host.post(url, typed)
    assert page.context["form"].differences == [
        "16AMb is in the saved chart, and not here.",
        'Guards platoon, Kind: saved as Infantry, and 5/8" guns here.',
        "Guards platoon, Cost: saved as 9, and 7 here.",
    ]
    assert game.host.post(url, as_posted(page)).status_code == 400
    game.host.post(url, as_posted(page) | {"replace": game.state()["chart_version"]})
    assert game.state()["chart"]["groups"][0]["kind"] == "guns"


@pytest.mark.parametrize(
    ("tap", "told"),
    [
        ({"type": "buy", "group": "tiger"}, "This page was out of date, so nothing was changed."),
        ({"type": "undo", "number": "x"}, "This page was out of date, so nothing was changed."),
        ({"type": "plan-fanatic", "fanatic": "yes"}, "Only the French may be fanatic (rule 38)."),
        ({"type": "order", "unit": "german-1-1", "area": "Z"}, "Starts: Expected “map”, “A”,"),
    ],
)
def test_a_refusal_has_no_field_name_or_backtick(game, tap, told):
    game.buy("german", "guards-platoon")
    page = game.tap(**tap)
    assert page.context["page"].refusal.startswith(told)
    assert "`" not in page.text


@pytest.mark.parametrize(
    ("old", "new"), [(",Elite", ",Elit"), ("25,Example Rifles", "25,Riffles"), (",7,", ",x,")]
)
def test_a_refused_file_has_no_backtick(player, old, new):
    page = upload(player, sheet.EXAMPLE.read_text().replace(old, new))
    assert (page.status_code, "`" in page.text, "“" in page.text) == (400, False, True)


def test_a_poll_does_not_notice_the_other_sides_purchase(game):
    version = game.host.get(game.page("german")).context["version"]
    game.buy("french", "gun-section")
    poll = f"{game.page('german')}poll/?version={version}"
    assert game.host.get(poll).status_code == 204
    game.enter("ready", "french")
    assert game.host.get(poll).status_code == 200


def test_an_earlier_firefights_order_of_battle_still_prints(game):
    game.buy("french", {"group": "gun-section", "area": "E"})
    game.move_on()
    page = game.host.get(f"{game.page('spectator')}1/order/")
    assert "Gun section" in page.text
    assert "Area E (A14–A22)" in page.text
    assert game.host.get(f"{game.page('spectator')}3/order/").status_code == 404


def test_its_sides_are_not_named_by_the_paris_catalogue(game):
    side = Side.objects.get(slug="german")
    side.name = "Renamed"
    side.save()
    game.set_up()
    game.finish(german=4, french=25)
    page = game.host.get(game.page("german")).text
    assert "You are the German side" in page
    assert "Renamed" not in page


def test_a_translator_can_move_the_brackets(game, monkeypatch):
    class SquareBrackets(NullTranslations):
        def gettext(self, text):
            return text.replace("(", "[").replace(")", "]")

    monkeypatch.setattr("armies.engine.translation._translations", SquareBrackets())
    game.buy("german", {"group": "panzer-platoon", "area": "D"})
    assert "guns. [Stonne 1940, rule 37.1.]" in game.tap("ready").text
    game.buy("german")
    game.move_on(german=4, french=25)
    assert "An assault needs 5 [German]" in game.host.get(game.page("german")).text
