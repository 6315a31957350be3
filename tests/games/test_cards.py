"""A unit's card, through play/marks/."""

import pytest

from armies.engine.vocabulary import Code
from scenarios.models import Game
from tests.notation import document, platoon
from tests.players import Player

from .conftest import Hosted

UNITS = [
    "german-first-lieutenant id=lt men=2",
    "heer-infantry-squad id=regulars men=10 panzerfaust=2",
    "milice-squad id=recruits men=8 inexperienced",
    "osttruppen-squad id=shirkers",
    "waffen-ss-squad-early id=fanatics fanatics",
    "german-mmg-team id=mmg",
    "panzer-35r id=tank",
    "german-truck id=truck",
]


@pytest.fixture(scope="module")
def started(module_db):
    german = document(platoon("sicherung-zug", UNITS), points=1000, scenario="hotel-meurice")
    bike = {"id": 'a/b*"<c>', "unit": "unlisted", "name": "<b>Bike</b>", "price": 5}
    german["platoons"][0]["units"].append(bike)
    with module_db():
        return Hosted(Player(), scenario="hotel-meurice").start(german | {"waived": list(Code)})


@pytest.fixture
def game(started, db):
    return started


@pytest.fixture
def mark(game):
    """Marks a German unit, and gives its card."""

    def marked(id, **marks):
        for type, value in marks.items():
            reply = game.mark(type, side="german", unit=id, value=value)
            assert reply.status_code == 200, reply.json()
        return unit(game, id)["card"]

    return marked


def unit(game, id):
    return next(each for each in game.now["sides"]["german"]["units"] if each["id"] == id)


def to_draw(game):
    return game.now["sides"]["german"]["score"]["dice_to_draw"]


def test_regulars_with_two_pins_alone_and_with_a_first_lieutenant(mark):
    alone = mark("regulars", pins=2)["order_test"]
    assert alone == {"needs": 7, "chance": 7 / 12, "text": "2D6, 7 or less: 58%"}
    assert mark("regulars", officer="lt")["order_test"]["chance"] == 5 / 6


def test_inexperienced_with_three_pins_and_no_nco(mark):
    test = mark("recruits", pins=3, leader_lost=True)["order_test"]
    assert (test["needs"], test["chance"]) == (4, 1 / 6)


def test_a_rally_ignores_pins(mark):
    assert mark("regulars", pins=4)["rally"]["chance"] == 5 / 6


@pytest.mark.parametrize(
    ("id", "marks", "needs"),
    [
        ("regulars", {"officer": "lt"}, 10),
        ("regulars", {"pins": 20}, 2),
        ("regulars", {"in_reserve": True}, 8),
        ("regulars", {"men": 1}, 9),
        ("mmg", {"men": 2}, 9),
        ("mmg", {"men": 1}, 8),
        ("shirkers", {"pins": 2}, 4),
        ("tank", {"pins": 1, "immobilised": True}, 8),
    ],
)
def test_the_order_test_as_it_stands(mark, id, marks, needs):
    assert mark(id, **marks)["order_test"]["needs"] == needs


def test_an_officer_who_is_lost_gives_no_bonus(game, mark):
    assert mark("recruits", officer="lt")["order_test"]["needs"] == 10
    assert mark("lt", leader_lost=True)["order_test"]["needs"] == 8
    assert mark("recruits")["order_test"]["needs"] == 8
    mark("lt", leader_lost=False)
    game.mark("unit", side="german", unit="lt", fate="destroyed")
    assert mark("recruits")["order_test"]["needs"] == 8


def test_it_warns_and_removes_nothing(game, mark):
    before = game.totals, game.dice
    assert mark("regulars", men=6, pins=8)["warnings"] == []
    rout, half = mark("regulars", men=5, pins=9)["warnings"]
    assert ("routs" in rout, "Street Fighting" in half) == (True, True)
    assert "Fanatics" in mark("fanatics", pins=10)["warnings"][0]
    assert mark("mmg", men=0)["warnings"] == ["It has no men left."]
    assert (unit(game, "regulars")["fate"], game.totals, game.dice) == (None, *before)


def test_there_is_no_half_strength_out_of_the_city(set_up):
    game = set_up("gates-of-paris").start()
    squad = next(u["id"] for u in game.now["sides"]["german"]["units"] if "Squad" in u["name"])
    game.mark("men", side="german", unit=squad, value=1)
    assert unit(game, squad)["card"]["warnings"] == []


def test_the_bag_follows_the_orders_and_a_new_turn_clears_them(game, mark):
    full = to_draw(game)
    mark("regulars", order="fire", pins=1)
    mark("regulars", order="down")
    mark("tank", order="run")
    game.mark("unit", side="german", unit="tank", fate="destroyed")
    assert (to_draw(game), game.dice[0]) == (full - 2, full - 1)
    game.mark("turn", turn=2)
    values = mark("regulars")["values"]
    assert (to_draw(game), values["order"], values["pins"]) == (full - 1, None, 1)
    game.german.post("/api/v1/play/undo/")
    assert mark("regulars")["values"]["order"] == "down"


def test_steps_add_up_and_stop_at_the_ends(game, mark):
    for type, step, times in (("men", -1, 3), ("men", 1, 1), ("pins", -1, 1), ("spent", 1, 3)):
        for _ in range(times):
            game.mark(type, side="german", unit="regulars", step=step)
    values = mark("regulars")["values"]
    assert (values["men"], values["pins"], values["spent"]) == (8, 0, {"panzerfaust": 2})
    assert game.now["marks"][-1]["summary"].endswith("(German): Panzerfaust: 2 of 2 spent")


def test_a_mark_that_changes_nothing_is_not_logged(game, mark):
    mark("regulars", men=10, pins=0, order=None, in_reserve=False, aboard=None, officer=None)
    assert game.now["marks"] == []
    assert mark("regulars", aboard=False, men=0)["values"]["aboard"] is False
    assert mark("regulars", men=None)["values"]["men"] == 10
    assert len(game.now["marks"]) == 3


@pytest.mark.parametrize(
    ("id", "fields", "path", "cause"),
    [
        ("regulars", {"type": "men", "value": 11}, "value", "10"),
        ("regulars", {"type": "pins", "value": -1}, "value", ""),
        ("regulars", {"type": "pins", "value": [1]}, "value", "number"),
        ("regulars", {"type": "pins"}, "value", "`value` or `step`"),
        ("regulars", {"type": "pins", "value": 1, "step": 1}, "value", "`value` or `step`"),
        ("regulars", {"type": "order", "value": "charge"}, "value", "`advance`"),
        ("regulars", {"type": "order", "step": 1}, "step", ""),
        ("regulars", {"type": "order", "value": "run", "during": 7}, "during", "1 to 6"),
        ("regulars", {"type": "in_reserve", "value": "maybe"}, "value", "true"),
        ("regulars", {"type": "officer", "value": "tank"}, "value", "`lt`"),
        ("regulars", {"type": "spent", "value": 1, "weapon": "rifle"}, "weapon", "panzerfaust"),
        ("regulars", {"type": "immobilised", "value": True}, "type", "no `immobilised`"),
        ("tank", {"type": "men", "step": -1}, "type", "no `men`"),
        ("nobody", {"type": "pins", "step": 1}, "unit", "nobody"),
    ],
)
def test_a_mark_that_makes_no_sense_names_the_cause(game, id, fields, path, cause):
    [error] = game.mark(side="german", unit=id, **fields).json()["errors"]
    assert (error["path"], cause in error["message"]) == (path, True), error
    assert game.now["marks"] == []


def test_a_unit_that_the_catalogue_lacks_has_a_card_and_its_name_stays_text(client, game, mark):
    assert mark('a/b*"<c>', pins=3, order="run")["order_test"] is None
    page = client.get(game.pages["french"]).text
    assert ("<b>Bike" in page, "<c>" in page, "&lt;b&gt;Bike" in page) == (False, False, True)


def test_a_taps_reply_does_not_grow_with_the_log(client, game):
    def size():
        tap = {"do": "pins", "side": "german", "unit": "tank", "step": 1}
        return len(client.post(f"{game.pages['german']}tap/", tap).content)

    def fill(length):
        values = {"during": 1, "side": "german", "unit": "tank"}
        log = [
            {"number": n, "by": "french", "action": "pins", "values": values | {"value": n % 2}}
            for n in range(length)
        ]
        Game.objects.update(document=Game.objects.get().document | {"log": log}, revision=length)

    fill(50)
    short = size()
    fill(2000)
    assert size() - short < 100
    assert client.get(f"{game.pages['spectator']}history/").text.count("(German): ") == 2001


def test_an_idle_poll_does_not_read_the_game(client, game, django_assert_max_num_queries):
    seen = {"version": Game.objects.get().revision}
    with django_assert_max_num_queries(2) as queries:
        reply = client.get(f"{game.pages['german']}poll/", seen)
    assert reply.status_code == 204
    assert not [query for query in queries.captured_queries if "document" in query["sql"]]
