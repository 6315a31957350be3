"""Undo, retries and stale pages, and what they must not give away."""

from .conftest import API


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
    game.tap("order", "french", unit="french-1-2", area="E", held=1)
    game.tap("plan-fanatic", "french", fanatic="yes")
    for edit in ("remove", "remove", "order"):
        assert game.tap(edit, "french", unit="french-1-1").status_code == 200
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
