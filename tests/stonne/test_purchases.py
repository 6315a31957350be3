import pytest

from .conftest import API, cited, paths


def test_a_purchase_within_its_points_is_legal(game):
    force = game.buy("german", "guards-platoon", "panzer-platoon")
    assert (force["legal"], force["spent"], force["left"]) == (True, 19, 11)


def test_an_illegal_draft_is_saved_but_cannot_set_up(game):
    assert cited(game.buy("german", *["panzer-platoon"] * 3)) == [("over-points", "33.1")]
    refused = game.attempt("ready")
    assert refused.status_code == 409
    assert "6 over 30" in refused.text
    assert len(game.units("german")) == 3


def test_only_the_firefights_parents_may_be_bought_from(game):
    assert cited(game.buy("german", "rifle-platoon")) == [("parent", "34")]


def test_area_d_costs_german_infantry_half_as_much_again_unless_elite(game):
    lines = [{"group": group, "area": "d"} for group in ("rifle-platoon", "guards-platoon")]
    assert [unit["price"] for unit in game.buy("german", *lines)["units"]] == [10, 7]


@pytest.mark.parametrize(
    ("side", "group", "area", "rules"),
    [
        ("german", "panzer-platoon", "D", ["37.1"]),
        ("german", "anti-tank-section", "D", ["37.1"]),
        ("german", "guards-platoon", "E", ["37"]),
        ("german", "panzer-platoon", "C", []),
        ("french", "fusilier-platoon", "A", ["37"]),
        ("french", "light-tank-section", "D", []),
    ],
)
def test_each_side_enters_by_its_own_areas(game, side, group, area, rules):
    force = game.buy(side, {"group": group, "area": area})
    assert cited(force) == [("entry-area", rule) for rule in rules]


def test_four_b1_bis_are_refused_at_dawn_unless_one_is_kept_off(game):
    assert cited(game.buy("french", *["heavy-tank-pair"] * 2)) == [("b1-bis", "45")]
    assert game.attempt("ready", "french").status_code == 409
    assert game.buy("french", "heavy-tank-pair", {"group": "heavy-tank-pair", "held": 1})["legal"]


def test_retained_b1_bis_count_towards_the_limit(game):
    game.move_on()
    assert game.buy("french", *["heavy-tank-pair"] * 2)["legal"]
    game.move_on()
    assert cited(game.buy("french")) == [("b1-bis", "45")]
    assert game.buy("french", retained=[{"unit": "french-2-1", "area": "reserve"}])["legal"]


def test_a_retained_french_afv_cannot_use_an_entry_area(game):
    game.buy("french", "light-tank-section", "fusilier-platoon")
    game.move_on()
    orders = [{"unit": unit["id"], "area": "E"} for unit in game.units("french")]
    (problem,) = game.buy("french", retained=orders)["problems"]
    assert (problem["code"], problem["units"]) == ("entry-area", ["french-1-1"])


def test_a_withdrawing_unit_cannot_use_an_entry_area(game):
    chart = game.state()["chart"]
    chart["firefights"][0]["german_withdraws"] = ["Example Guards"]
    game.correct(chart)
    assert cited(game.buy("german", {"group": "guards-platoon", "area": "A"})) == [
        ("entry-area", "37")
    ]


def test_only_a_retained_vehicle_may_start_abandoned_or_stripped(game):
    new = game.buy("german", {"group": "panzer-platoon", "start": "abandoned"})
    assert cited(new) == [("vehicle-start", "42")]
    game.buy("german", "panzer-platoon")
    game.move_on()
    force = game.buy("german", retained=[{"unit": "german-1-1", "start": "stripped"}])
    assert (force["legal"], force["units"][0]["start"]) == (True, "stripped")


def test_a_third_fanatic_firefight_is_refused(game):
    game.buy("french", fanatic=True)
    game.move_on()
    game.set_up()
    assert game.enter("fanatic", "french")["fanatic"]
    game.move_on()
    assert cited(game.buy("french", fanatic=True)) == [("fanaticism", "38")]
    game.buy("french")
    game.set_up()
    assert "15AMa and 15AMb" in game.attempt("fanatic", "french").json()["errors"][0]["message"]


@pytest.mark.parametrize("seat", ["german", "spectator"])
def test_a_purchase_is_secret_until_both_sides_have_set_up(game, seat):
    def everything():
        pages = (game.host.get(f"{game.page(seat)}{end}") for end in ("poll/", "1/order/"))
        return game.state(seat), [page.context["page"].forces for page in pages]

    before = everything()[0]
    game.buy("french", "heavy-tank-pair", fanatic=True)
    assert everything()[0] == before
    game.enter("ready", "french")
    assert "french-1-1" not in repr(everything())
    assert not game.now(seat)["fanatic"]
    game.enter("ready", "german")
    assert "french-1-1" in repr(everything())


def test_a_change_to_a_purchase_can_be_undone(game):
    game.buy("german", "guards-platoon")
    game.buy("german")
    game.link("german").post(f"{API}play/purchase/undo/")
    assert [unit["name"] for unit in game.units("german")] == ["Guards platoon"]


def test_a_side_that_has_set_up_cannot_change_its_purchase(game):
    game.enter("ready")
    assert game.link("german").put(f"{API}play/purchase/", {"bought": []}).status_code == 409


def test_nonsense_in_a_purchase_is_refused_by_its_path(game):
    body = {"bought": [{"group": "tiger"}, {"group": "guards-platoon", "area": "Z"}, {"group": []}]}
    response = game.link("german").put(f"{API}play/purchase/", body | {"fanatic": True})
    assert paths(response) == ["bought[0].group", "bought[1].area", "bought[2].group", "fanatic"]
