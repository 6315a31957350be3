"""The four-player scenario: each player builds one platoon, and the side is judged as a whole."""

import pytest

from armies.engine import teams
from armies.engine.document import read_stored_force, write_force
from armies.models import SavedForce
from tests.players import Player, Tool
from tests.pseudo_locale import accent_the_catalogue, pseudo_language, untranslated
from tests.roster.pdfs import text_of

from .conftest import example

GATES = "gates-of-paris"


@pytest.fixture
def game(set_up):
    return set_up(GATES)


def take(game, side, platoon, how="build", **form):
    """A new player takes a platoon, and opens it in the builder."""
    player = Player()
    player.post(f"{game.pages[side]}force/", {"how": how, "platoon": platoon, **form})
    return player.open(SavedForce.objects.get(owner=player.owner))


def verdict_in(tab):
    return tab.click().context["screen"].evaluation.verdict


def platoon_of(side, number):
    whole = read_stored_force(example(GATES, side))
    part = teams.split(whole, [platoon.selector for platoon in whole.platoons])[number - 1]
    return {key: value for key, value in write_force(part).items() if key != "team_platoon"}


def faults(game):
    return [fault for check in game.now["checks"] for fault in check["faults"]]


@pytest.mark.parametrize("side", ["german", "french"])
def test_a_lone_platoon_is_legal_to_its_builder_but_is_no_side(game, side):
    tab = take(game, side, 2)
    assert verdict_in(tab).legal
    assert "Not legal" not in tab.player.get("/forces/").text
    assert f"The {side.title()} side is waiting for a team-mate's platoon." in faults(game)
    assert getattr(game, side).put("/api/v1/play/force/", tab.saved.document).status_code == 200
    assert not game.now["sides"][side]["verdict"]["legal"]


def test_four_players_build_at_once_and_start(game):
    tabs = [take(game, side, n) for side in ("german", "french") for n in (1, 2)]
    for number, tab in enumerate(tabs):
        tab.click("name_force", name=f"Player {number}")
        tab.click("complete", style="balanced")
    assert all(900 < verdict_in(tab).points <= 1000 for tab in tabs)
    assert game.german.post("/api/v1/play/start/").status_code == 200
    for side, own in (("german", tabs[:2]), ("french", tabs[2:])):
        joined = read_stored_force(game.now["sides"][side]["force"])
        assert [p.name for p in joined.platoons] == [tab.force.name for tab in own]
        assert len({unit.id for unit in joined.units}) == sum(len(t.force.units) for t in own)
        for platoon in joined.platoons:
            assert {u.rides_in for u in platoon.units} <= {None, *(u.id for u in platoon.units)}


def test_each_builder_sees_what_the_side_has_left(game):
    mine, theirs = take(game, "german", 1), take(game, "german", 2)
    own = verdict_in(mine).points
    key = mine.player.get(f"{mine.url}game/").text
    theirs.click("price_unit", id=theirs.force.units[0].id, price=1500)
    spent = verdict_in(theirs).points
    assert mine.player.get(f"{mine.url}game/").text != key
    assert f"The side has {2000 - own - spent} points left." in mine.click().text
    assert (
        f"The side has {2000 - own - spent} points left."
        in mine.player.get(game.pages["german"]).text
    )
    assert "catalogue has changed" not in mine.player.get(mine.url).text

    mine.click("price_unit", id=mine.force.units[0].id, price=900)
    for tab in (mine, theirs):
        [problem] = verdict_in(tab).problems
        assert "over its allowance of 2,000" in problem.message
    assert not game.now["sides"]["german"]["verdict"]["legal"]


def test_spending_the_points_left_goes_past_an_even_share(game):
    mine, theirs = take(game, "german", 1, "balanced"), take(game, "german", 2)
    mine.click("complete", style="balanced", keep=1)
    assert 1000 < verdict_in(mine).points <= 2000 - verdict_in(theirs).points


def test_what_the_side_lacks_is_a_problem_once_both_platoons_are_there(game):
    mine = take(game, "german", 1)
    [slug] = mine.force.emplacements
    mine.click("set_emplacement", slug=slug, count=0)
    assert verdict_in(mine).legal
    theirs = take(game, "german", 2)
    assert verdict_in(mine).legal
    theirs.click("set_emplacement", slug=slug, count=0)
    assert [problem.code for problem in verdict_in(mine).problems] == ["scenario-requires"]


def test_team_mates_take_their_platoons_of_a_whole_force_from_the_same_page(host, game):
    game.attach("french")
    before = game.now["sides"]["french"]["verdict"]["points"]
    places = host.get(game.pages["french"]).context["sides"][1].platoons
    tabs = [take(game, "french", p.platoon, "copy", seen=p.choice) for p in places]
    assert game.now["sides"]["french"]["verdict"]["points"] == before
    for tab, name in zip(tabs, "AB", strict=True):
        tab.click("name_platoon", index=0, name=name)
    assert [p["name"] for p in game.now["sides"]["french"]["force"]["platoons"]] == ["A", "B"]


def test_a_whole_force_that_displaces_platoons_tells_their_builders_and_keeps_them(game):
    tab = take(game, "german", 2)
    game.attach("german")
    assert "no longer follows this force" in tab.click().text
    [kept] = game.now["lobby"]["german"]["replaced"]
    tab.click("name_force", name="Meanwhile")
    game.german.post("/api/v1/play/restore/", {"id": kept["id"]})
    tab.click("name_force", name="Back again")
    first, second = game.now["sides"]["german"]["force"]["platoons"]
    assert len(first["units"]) == len(example(GATES, "german")["platoons"][0]["units"])
    assert second["name"] == "Back again"


def test_a_saved_force_of_one_platoon_can_be_attached_once(host, game):
    saved, page = host.save(platoon_of("french", 1)), game.pages["french"]
    host.post(f"{page}attach/{saved.pk}/", {"platoon": 1})
    assert host.open(saved).force.team_platoon == "free-french-armoured"
    again = host.post(f"{page}attach/{saved.pk}/", {"platoon": 2}, follow=True)
    assert "already another of the side" in str(*again.context["messages"])


def test_the_api_takes_a_platoon_at_a_time(game):
    for number in (2, 1):
        game.german.put(f"/api/v1/play/force/?platoon={number}", platoon_of("german", number))
        game.french.post("/api/v1/play/generate/", {"platoon": number})
    lobby = game.now["lobby"]["german"]
    assert lobby["spent"] == sum(p["brought"]["verdict"]["points"] for p in lobby["platoons"])
    assert game.german.post("/api/v1/play/start/").status_code == 200


@pytest.mark.parametrize(
    ("platoon", "status", "words"),
    [("2", 409, "must hold a Luftwaffe"), ("3", 409, "no platoon 3"), ("x", 400, "platoon")],
)
def test_a_platoon_in_the_wrong_place_is_refused(game, platoon, status, words):
    reply = game.german.put(f"/api/v1/play/force/?platoon={platoon}", platoon_of("german", 1))
    assert (reply.status_code, words in reply.text) == (status, True)


def test_a_platoon_built_to_other_points_stops_the_start(game):
    game.german.put("/api/v1/play/force/?platoon=1", platoon_of("german", 1) | {"points": 1500})
    assert "The German side's force is built to 1,500 points, not 2,000." in faults(game)


def test_platoons_that_could_not_be_stored_as_one_do_not_start(game):
    for number in (1, 2):
        more = {"emplacements": {"sandbags": 600}, "waived": ["over-points"]}
        game.german.put(
            f"/api/v1/play/force/?platoon={number}", platoon_of("german", number) | more
        )
    game.attach("french")
    assert "too large together" in game.german.post("/api/v1/play/start/").text


def test_only_a_game_for_teams_has_team_platoons(host):
    lone = example("grand-palais", "german") | {"team_platoon": "sicherung-zug"}
    assert "No team-mate builds" in Tool(host.key).post("/api/v1/validate/", lone).text


def test_settings_make_a_force_a_platoon_and_whole_again(host):
    tab = host.open(host.save(example(GATES, "french")))
    assert tab.click("toggle_team_platoon").status_code == 422
    tab.click("remove_platoon", index=1)
    tab.click("toggle_team_platoon")
    assert verdict_in(tab).legal
    tab.click("set_terms", scenario="", side="french")
    assert not tab.force.team_platoon


@pytest.mark.slow
def test_each_platoons_sheet_gives_its_own_dice(game):
    game.start()
    text = " ".join(text_of(game.german.get("/api/v1/play/pack/").content).lower().split())
    for side in game.now["sides"].values():
        for platoon in side["force"]["platoons"]:
            dice = side["score"]["dice"]
            assert f"the side has {dice} in all {len(platoon['units'])} order dice" in text


@pytest.mark.slow
def test_the_lobby_and_the_builder_are_translated(db, set_up):
    accent_the_catalogue()
    game = set_up(GATES, generate=True)
    with pseudo_language():
        tab = take(game, "german", 1, "copy")
        take(game, "german", 2)
        for path in (game.pages["german"], f"{tab.url}?panel=settings", "/games/"):
            assert not untranslated(tab.player.get(path).content, allowed=["HE"]), path
