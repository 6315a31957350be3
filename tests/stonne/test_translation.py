import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from scenarios.companions.stonne import sheet
from tests.pseudo_locale import accented, pseudo_language, untranslated

from .conftest import API, as_posted

# Dates such as 15AMa are the players' data.
DATES = ("AMa", "AMb", "PMa", "PMb")


@pytest.fixture
def game(game):
    """The example, with no plain word in its names."""
    chart = game.state()["chart"]
    for group in chart["groups"]:
        group |= {key: accented(group[key]) for key in ("name", "parent")}
    for row in chart["firefights"]:
        row |= {key: [*map(accented, row[key])] for key in row if isinstance(row[key], list)}
    chart["groups"].append(chart["groups"][0] | {"id": "ж", "name": "Ж"})
    game.correct(chart, name="Ёж")
    with pseudo_language():
        yield game


def assert_translated(response):
    assert not untranslated(response.content, DATES)


def assert_pages_translated(game, *seats):
    for seat in seats:
        assert_translated(game.host.get(game.page(seat)))
    assert_translated(game.host.get(f"{game.page(seats[0])}{game.now()['number']}/order/"))


def test_the_hosts_pages(game):
    for path in ("", "new/", f"{game.id}/", f"{game.id}/chart/"):
        assert_translated(game.host.get(f"/stonne/{path}"))
    assert_translated(game.host.get(f"/stonne/{game.id}/chart/?earlier"))


def test_a_refused_chart(game):
    rows = {"firefights-0-date": "1", "firefights-0-german_parents": "ж", "groups-0-cost": "ж"}
    for posted in ({}, {"load": "1"}, rows | {"name": "ж" * 81, "groups-0-parent": "ж, ж"}):
        assert_translated(game.host.post("/stonne/new/", posted))
    file = SimpleUploadedFile("chart.csv", sheet.EXAMPLE.read_bytes())
    assert_translated(game.host.post("/stonne/new/", {"file": file}))


def test_illegal_purchases(game):
    panzers = [{"group": "panzer-platoon", "area": area, "start": "stripped"} for area in "DE"]
    game.buy("german", "rifle-platoon", "ж", *panzers)
    game.buy("french", *["heavy-tank-pair"] * 2, fanatic=True)
    chart = game.state()["chart"]
    game.correct(chart | {"groups": chart["groups"][:-1]})
    assert_pages_translated(game, "german", "french", "spectator")
    assert_translated(game.tap("ready"))


def test_a_correction_and_a_stale_one(game):
    game.buy("german", "guards-platoon")
    game.enter("ready")
    url = f"/stonne/{game.id}/chart/"
    opened = as_posted(game.host.get(url))
    chart = game.state()["chart"]
    chart["groups"][0]["cost"], chart["groups"][5]["cost"] = 99, 0
    game.correct(chart | {"groups": chart["groups"][:-1]})
    assert_pages_translated(game, "german", "french")
    assert_translated(game.host.post(url, opened | {"name": "Ж"}))


def test_a_whole_campaign(game):
    game.buy("german", "guards-platoon", "pionier-section", "anti-tank-section")
    game.buy("french", {"group": "heavy-tank-pair", "area": "E", "held": 1})
    game.set_up()
    game.enter("fanatic", "french")
    exited = {"fate": "exited", "broken": True, "check": "reduced", "vp": 1}
    game.enter("report", unit="german-1-1", exit="elsewhere", **exited)
    game.enter("report", unit="german-1-2", exit="A", charges_used=1, **exited)
    game.enter("report", unit="french-1-1", b1_bis_lost=1, vp=30)
    game.enter("end-roll", die=6)
    assert_pages_translated(game, "french")
    assert_translated(game.tap("result", form="result", german_buildings=30))

    assert_translated(game.tap("fanatic", "french"))
    assert_translated(game.tap("report", form="report-french-1-1", unit="french-1-1", seen=0))
    game.enter("end-roll")
    game.link("german").post(f"{API}play/undo/")
    game.finish(german=4, french=25)
    game.enter("refit-loss", unit="german-1-3")
    game.enter("promotion", die=3)
    for step in ("undo", "redo"):
        game.link("german").post(f"{API}play/{step}/")
    assert_pages_translated(game, "german")

    game.enter("next")
    game.move_on(german=4, french=25)
    assert_pages_translated(game, "german")
    game.move_on(german=4, french=25)
    game.finish(german=4, french=25, battle="german-assault")
    assert_pages_translated(game, "french")
