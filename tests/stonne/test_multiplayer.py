"""Undo, retries and stale pages, and what they must not give away."""

import pytest

from scenarios.multiplayer import log

from .conftest import API

LOSS = {"unit": "french-1-1", "fate": "eliminated", "vp": 4}


def test_a_retried_tap_buys_once_and_a_new_tap_buys_again(game):
    for click in ("a", "a", "b"):
        assert game.tap("buy", group="guards-platoon", click=click).status_code == 200
    assert len(game.units("german")) == 2
    for _ in range(2):
        game.tap("undo-purchase", click="c")
    assert len(game.units("german")) == 1


def test_a_page_changes_a_purchase_one_tap_at_a_time(game):
    for group in ("gun-section", "heavy-tank-pair"):
        game.tap("buy", "french", group=group)
    game.tap("order", "french", unit="french-1-2", area="E")
    game.tap("order", "french", unit="french-1-2", held=1)
    game.tap("plan-fanatic", "french", fanatic="yes")
    for _ in range(2):
        assert game.tap("remove", "french", unit="french-1-1").status_code == 200
    assert "no longer in your force" in game.tap("order", "french", unit="french-1-1").text
    (force,) = game.now("french")["forces"]
    assert [(unit["area"], unit["held"]) for unit in force["units"]] == [("E", 1)]
    assert force["fanatic"]


def test_a_tap_from_another_firefights_page_is_refused(game):
    page = game.tap("buy", group="guards-platoon", firefight="15AMb")
    assert (page.status_code, game.units("german")) == (422, [])
    assert "The campaign is now at 15AMa" in page.text


def test_an_undo_shows_to_the_other_side(game):
    game.set_up()
    number = game.state()["log"][-1]["number"]
    game.tap("undo", "french", number=number)
    assert "Undone: The French side set up" in game.host.get(game.page("german")).text
    assert game.tap("undo", "french", number=number).status_code == 422


def test_an_undone_report_does_not_name_the_secret_unit_that_took_its_id(game):
    game.buy("french", "gun-section")
    game.set_up()
    game.enter("report", unit="french-1-1", fate="eliminated", vp=4)
    for _ in range(2):
        game.link("french").post(f"{API}play/undo/")
    before = game.state("german")
    game.buy("french", "heavy-tank-pair")
    game.link("french").post(f"{API}play/purchase/undo/")
    game.buy("french", "light-tank-section")
    assert game.state("german") == before
    assert before["history"][-2]["text"].startswith("Undone: Gun section: Eliminated")


def test_a_change_to_a_purchase_ends_redo(game):
    game.enter("ready")
    game.link("german").post(f"{API}play/undo/")
    game.buy("german", *["panzer-platoon"] * 3)
    assert game.link("german").post(f"{API}play/redo/").status_code == 409


def test_a_poll_notices_the_sides_own_purchase_and_a_corrected_chart(game):
    versions = [game.tap("buy", group="guards-platoon").context["version"] for _ in range(2)]
    poll = f"{game.page('german')}poll/?version="
    assert [game.host.get(poll + version).status_code for version in versions] == [200, 204]
    chart = game.state()["chart"]
    chart["groups"][0]["cost"] = 1
    game.correct(chart)
    assert game.host.get(poll + versions[-1]).status_code == 200


@pytest.mark.parametrize("edit", ["remove", "order"])
def test_a_stale_tap_leaves_the_group_that_took_the_id(game, edit):
    game.buy("german", "panzer-platoon")
    page = game.tap(edit, unit="german-1-1", group="guards-platoon", area="A")
    assert "The purchase has changed" in page.text
    assert [unit["area"] for unit in game.now("german")["forces"][0]["units"]] == ["map"]


def test_a_second_tap_undoes_no_second_change_to_a_purchase(game):
    game.tap("buy", group="guards-platoon")
    version = game.tap("buy", group="panzer-platoon").context["page"].purchase_version
    taps = [game.tap("undo-purchase", version=version, click=click) for click in "ab"]
    assert [tap.status_code for tap in taps] == [200, 422]
    assert game.names("german") == ["Guards platoon"]


def test_a_report_replaces_only_one_that_its_player_had_seen(game):
    game.buy("french", "gun-section", "fusilier-platoon")
    game.set_up()
    game.enter("report", "french", seen=2, **LOSS)
    refused = game.attempt("report", seen=2, unit="french-1-1", note="Shaken")
    assert refused.status_code == 409
    assert "Gun section: Eliminated or captured; 4 VP" in refused.json()["errors"][0]["message"]
    assert game.now()["reports"]["french-1-1"]["vp"] == 4

    game.enter("report", seen=2, **LOSS)
    assert len(game.state()["log"]) == 3, "both players recorded the same loss"
    game.enter("report", seen=2, unit="french-1-2", note="Another group")
    game.undo()
    game.undo()
    game.undo(step="redo")
    assert game.attempt("report", seen=6, unit="french-1-1").status_code == 409
    assert game.enter("report", seen=7, unit="french-1-1")["reports"]["french-1-1"]["vp"] == 0


def test_a_result_replaces_only_one_that_its_player_had_seen(game):
    game.finish(german=4, french=25)
    other = {"winner": "german", "german_buildings": 20, "french_buildings": 9}
    assert game.attempt("result", "french", seen=2, **other).status_code == 409
    assert game.enter("result", "french", seen=3, **other)["outcome"]["winner"] == "german"


def test_the_entries_numbers_do_not_count_the_changes_to_a_purchase(game):
    for _ in range(3):
        game.tap("buy", "french", group="gun-section")
    game.enter("ready", "french")
    game.buy("german", "guards-platoon")
    game.undo("french")
    game.set_up()
    assert [line["number"] for line in game.state("german")["history"]] == [1, 2, 3, 4]


@pytest.mark.parametrize("cap", ["MAX_IN_EFFECT", "MAX_ENTRIES"])
def test_a_campaign_with_a_full_log_can_be_finished(game, monkeypatch, cap):
    monkeypatch.setattr(log, cap, 1)
    game.buy("french", "gun-section", "fusilier-platoon")
    game.set_up()
    game.act("fanatic", "french")
    game.act("report", **LOSS)
    assert game.attempt("report", **LOSS | {"vp": 5}).status_code == 409
    game.act("end-roll")
    game.finish()
    game.act("promotion")
    game.act("refit-loss", unit="french-1-2")
    game.act("next")
    game.reprice(gun_section=3)
    for _ in range(3):
        game.move_on()
    game.finish()
    assert game.state()["over"]
