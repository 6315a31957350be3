"""A game's title, players and points, finding it again, free play, and replacing a force."""

from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection

from armies.models import Owner
from armies.services import owners, rates
from scenarios.games.services.attaching import MAX_REPLACED
from scenarios.models import Attachment, Game
from tests.notation import sicherung
from tests.players import Player, Tool
from tests.roster.pdfs import text_of

from .conftest import example

PALAIS = "grand-palais"
AWKWARD = '<b>Friday</b> & #"friends"'


@pytest.fixture
def game(set_up):
    return set_up(PALAIS)


def change(host, game, **typed):
    """Posts the host's form as a browser would."""
    form = host.get(f"/games/{game.id}/").context["form"]
    shown = {field.name: field.value() or "" for field in form}
    posted = shown | {f"initial-{name}": value for name, value in shown.items()} | typed
    return lambda: host.post(f"/games/{game.id}/change/", posted)


def follow(player, game, name="Mine"):
    tab = player.open(player.save(example(PALAIS, "german") | {"name": name}))
    player.post(f"{game.pages['german']}attach/{tab.id}/")
    return tab


def test_the_title_date_and_players_are_shown_as_text(host, game):
    change(host, game, title=AWKWARD, date="2031-08-25", players_french=AWKWARD)()
    assert (game.now["title"], game.now["date"]) == (AWKWARD, "2031-08-25")
    for path in ("/games/", f"/games/{game.id}/", game.pages["spectator"]):
        page = host.get(path).text
        assert "<b>Friday" not in page
        assert "25 August 2031" in page
        assert "French: &lt;b&gt;Friday" in page


def test_a_stale_form_changes_only_what_was_typed_in_it(host, game):
    stale = change(host, game, title="Friday")
    change(host, game, points="1 200")()
    stale()
    assert (game.now["title"], game.now["points"]) == ("Friday", 1200)


def test_refused_points_keep_what_was_typed(host, game):
    reply = change(host, game, title="Friday", points=50)()
    assert "The least that will do is" in reply.text
    assert 'value="Friday"' in reply.text
    assert game.now["points"] == 1000


def test_the_points_are_fixed_at_the_start_but_the_title_is_not(host, game):
    late = change(host, game, points=1200)
    game.start()
    assert "its points are fixed" in late().text
    change(host, game, title="Friday")()
    assert (game.now["title"], game.now["points"]) == ("Friday", 1000)


def test_new_points_reach_the_games_own_copy_and_are_offered_to_a_builder(host, game):
    tab = follow(Player(), game)
    game.attach("french")
    change(host, game, points=1200)()
    assert [side["force"]["points"] for side in game.now["sides"].values()] == [1000, 1200]
    assert "Build to 1200 points" in tab.click().text


@pytest.mark.parametrize(
    ("asked", "status"),
    [
        ({"title": "A", "date": "2031-08-25", "players": {"german": "B"}, "points": 900}, 200),
        ({"points": 50}, 422),
        ({"date": "Friday"}, 400),
        ({"players": {"dutch": "B"}}, 400),
        ({"players": {"\ud800": "B"}}, 400),
        ({"title": "x" * 81}, 400),
    ],
)
def test_the_api_changes_a_game(host, game, asked, status):
    before = game.now
    reply = Tool(host.key).patch(f"/api/v1/games/{game.id}/", asked, "application/json")
    assert reply.status_code == status
    assert game.now["players"]["german"] == ("B" if status == 200 else "")
    assert (game.now == before) == (status != 200)


def test_whoever_opened_a_sides_link_finds_that_link_and_no_other(client, game):
    client.get(game.pages["french"])
    assert game.pages["french"] in client.get("/").text
    page = client.get("/games/").text
    assert game.pages["french"] in page
    assert [s for s in (game.id, game.pages["german"], game.pages["spectator"]) if s in page] == []
    assert client.get(f"/games/{game.id}/").status_code == 404


def test_watching_stores_nothing(client, game):
    before = Owner.objects.count()
    client.get(game.pages["spectator"])
    assert (client.get("/games/").context["games"], Owner.objects.count()) == ([], before)


def test_a_replaced_link_leaves_the_list_and_the_builder(host, game):
    player = Player()
    player.get(game.pages["german"])
    tab = follow(player, game)
    assert "follows your changes" in tab.click().text
    host.post(f"/games/{game.id}/links/german/")
    assert player.get("/games/").context["games"] == []
    reply = tab.click().text
    assert ("no longer follows" in reply, "/play/" in reply) == (True, False)


def test_two_devices_that_opened_one_link_can_be_joined(game):
    phone, desk = Player(), Player()
    for device in (phone, desk):
        device.get(game.pages["french"])
    owners.join(phone.key, desk.key)
    assert desk.get("/games/").text.count(game.pages["french"]) == 1


def test_a_link_opens_when_its_visitor_cannot_be_remembered(client, game, settings, monkeypatch):
    settings.RATE_LIMIT = True
    monkeypatch.setattr(rates, "CREATING", rates.Limit("none", 0))
    assert client.get(game.pages["french"]).status_code == 200
    assert client.get("/games/").context["games"] == []


@pytest.mark.parametrize(("scoring", "points"), [("units", 1), ("attrition", 7)])
def test_free_play_is_scored_as_agreed(host, set_up, scoring, points):
    game = set_up(None, free_play={"turns": 4, "scoring": scoring}, generate=True)
    german = sicherung(points=1000)
    german["platoons"][0]["units"][0] |= {"id": "chief", "attrition": 7}
    game.attach("german", german)
    assert "Side by side" in host.get(game.pages["german"]).text
    assert game.german.post("/api/v1/play/start/").status_code == 200
    game.mark("unit", side="german", unit="chief", fate="destroyed")
    assert (game.totals, game.now["turns"], game.now["scenario"]) == ((0, points), 4, "")
    assert f"Attrition {points}<" in host.get(f"{game.pages['german']}roster/german/").text
    assert "Free play" in host.get(game.pages["german"]).text


def test_only_the_agreed_attacker_has_a_bonus_in_free_play(set_up):
    for attacker, fails in (("german", False), ("french", True)):
        game = set_up(None, free_play={"attacker": attacker})
        checks = game.attach("german", sicherung(attacker=True)).json()["checks"]
        assert any(c["faults"] for c in checks if c["code"] == "bonus") == fails


@pytest.mark.parametrize(
    ("asked", "path"),
    [
        ({}, "scenario"),
        ({"scenario": PALAIS, "free_play": {}}, "scenario"),
        ({"free_play": {"turns": 0}}, "free_play.turns"),
        ({"free_play": {"sides": ["german"]}}, "free_play.sides"),
    ],
)
def test_a_bad_free_play_game_is_refused(host, asked, path):
    reply = Tool(host.key).post("/api/v1/games/", asked)
    assert (reply.status_code, f'"{path}"' in reply.text) == (400, True)
    assert not Game.objects.exists()


@pytest.mark.slow
def test_the_pack_of_a_free_play_game(set_up):
    details = {"title": AWKWARD, "date": "2031-08-25", "players": {"french": "Zoë"}}
    game = set_up(None, free_play={"turns": 4, "scoring": "units"}, generate=True, **details)
    pdf = game.german.get("/api/v1/play/pack/?parts=quick-reference").content
    text = " ".join(text_of(pdf).lower().split())
    for words in (AWKWARD, "2031", "Zoë", "lasts 4 turns", "one point for every enemy unit"):
        assert words.lower() in text
    assert "no longer in the catalogue" not in text


def test_the_forces_are_compared_as_the_builder_counts_them(host, set_up):
    game = set_up(None, free_play={})
    tab = host.open(host.save(sicherung("panther", "panzer-ii")))
    host.post(f"{game.pages['german']}attach/{tab.id}/")
    strength = game.now["lobby"]["german"]["strength"]
    men = sum(
        unit.men for unit in tab.click().context["screen"].evaluation.verdict.muster.units.values()
    )
    assert strength == {"order_dice": len(tab.force.units), "men": men, "armour": 2, "anti_tank": 2}


@pytest.mark.parametrize("how", ["build", "armour"])
def test_a_replaced_force_is_brought_back_once(host, game, how):
    page = game.pages["german"]
    before = game.attach("german").json()["sides"]["german"]["force"]
    host.post(f"{page}force/", {"how": how})
    [kept] = host.get(page).context["sides"][0].replaced
    for _ in range(2):
        host.post(f"{page}restore/", {"id": kept.id, "seen": kept.choice})
    assert game.now["sides"]["german"]["force"] == before
    assert len(game.now["lobby"]["german"]["replaced"]) == 1


def test_the_force_that_was_just_replaced_is_always_kept(host, game):
    for number in range(MAX_REPLACED):
        game.attach("german", example(PALAIS, "german") | {"name": f"Only copy {number}"})
    follow(host, game, "Mine")
    replaced = game.attach("german").json()["lobby"]["german"]["replaced"]
    assert (len(replaced), replaced[0]["brought"]["force"]["name"]) == (MAX_REPLACED, "Mine")


def test_the_only_copy_of_a_force_outlasts_those_in_my_forces(host, game):
    game.attach("german", example(PALAIS, "german") | {"name": "Only copy"})
    for number in range(MAX_REPLACED + 2):
        follow(host, game, f"Mine {number}")
    names = [each["brought"]["force"]["name"] for each in game.now["lobby"]["german"]["replaced"]]
    assert (len(names), names[-1]) == (MAX_REPLACED, "Only copy")


@pytest.mark.parametrize("since", ["edited", "link replaced"])
def test_bringing_a_force_back_shows_none_of_its_owners_later_edits(host, game, since):
    tab = follow(Player(), game)
    [kept] = game.attach("german").json()["lobby"]["german"]["replaced"]
    if since == "edited":
        tab.click("name_force", name="Private")
    else:
        host.post(f"/games/{game.id}/links/german/")
    page = host.get(f"/games/{game.id}/").context["paths"]["german"]
    host.post(f"{page}restore/", {"id": kept["id"]})
    tab.click("name_force", name="Still private")
    assert game.now["sides"]["german"]["force"]["name"] == "Mine"


def test_a_force_that_cannot_be_attached_says_why(host, game):
    french = host.save(example(PALAIS, "french"))
    host.save(sicherung())
    page = host.get(game.pages["german"]).text
    assert "It is for the French side." in page
    assert "It is built for Free play." in page
    host.post(f"{game.pages['german']}attach/{french.pk}/")
    assert game.now["sides"]["german"] is None


def test_the_builder_says_when_the_game_has_started(game):
    dropped, tab = follow(Player(), game), follow(Player(), game)
    game.attach("french")
    game.german.post("/api/v1/play/start/")
    assert "has started, so changes made here" in tab.player.get(tab.url).text
    assert "Back to the game" not in dropped.player.get(dropped.url).text


def test_a_force_attached_under_an_earlier_release_still_leads_to_its_game(game):
    tab = follow(Player(), game)
    Attachment.objects.all().delete()
    migration = import_module("scenarios.migrations.0007_attachments")
    migration.note_attachments(apps, connection.schema_editor())
    assert game.pages["german"] in tab.player.get(tab.url).text
