"""Nothing tells a face-down chit, and nothing gets a player another."""

from django.db import transaction

from tests.players import Tool

from .conftest import API
from .examples import BANDS, FIRST_ATTACK, as_typed, attack


def everything_short_of_a_reveal(battle):
    """Every reply, whole, to every route: good requests and probing ones."""
    replies, get = [], battle.host.get

    def look():
        for seat, page in battle.pages.items():
            replies.extend([get(page), get(f"{page}poll/"), battle.tools[seat].get(f"{API}play/")])
        replies.append(get(f"{page}odds/", as_typed(FIRST_ATTACK)))

    def ask(*moves):
        replies.extend(battle.ask(*move) for move in moves)

    ask(("bands", BANDS), ("fight", attack()), ("settle",))
    look()
    for losses, retreats in [(0, 0), (2, 0), (0, 1)]:
        share = {"chit": 1, "shares": [{"unit": "Point", "losses": losses, "retreats": retreats}]}
        ask(("share", share))
        replies.append(battle.submit("share", **as_typed(share)))
    ask(("reveal", {"chit": 1}), ("reveal", {"chit": 1, "reason": "reacts"}, "spectator"))
    ask(("fight", attack()), ("undo",), ("superiority", {"roll": "reply"}))
    replies.append(battle.submit("reveal", htmx=False, chit=1))
    ask(("call-off",), ("undo",), ("settle",), ("fight", attack(on=["Next"])), ("settle",))
    look()
    key = Tool(battle.host.key)
    replies += [key.get(f"{API}battles/"), key.get(f"{API}battles/{battle.id}/")]
    replies += [get(f"/dinant/{battle.id}/")]
    return [(r.status_code, dict(r.headers), r.content) for r in replies]


def test_every_reply_is_the_same_whatever_lies_face_down(battle, monkeypatch):
    # Django masks each CSRF token afresh. That is all that differs between two requests.
    monkeypatch.setattr("django.middleware.csrf._get_new_csrf_string", lambda: "a" * 32)
    monkeypatch.setattr("django.utils.cache.http_date", lambda seconds: "now")
    battle.host.get("/dinant/")
    seen, hidden, revealed = [], [], []
    for faces in [("X", "L"), ("2L", "R")]:
        with transaction.atomic():
            battle.put_on_top("green", *faces)
            seen.append(everything_short_of_a_reveal(battle))
            hidden.append(tuple(battle.document["pools"]["face_down"].values()))
            revealed.append(battle.reveal(2))
            transaction.set_rollback(True)
    assert hidden == [("X", "L"), ("2L", "R")]
    assert seen[0] == seen[1]
    assert revealed[0] != revealed[1]


def test_a_draw_undone_and_made_again_gives_the_same_chits(battle):
    battle.do("fight", FIRST_ATTACK)
    battle.do("settle")
    first = battle.document["pools"]
    assert battle.do("undo")["chits"] == []
    battle.do("settle")
    again = battle.document["pools"]
    assert again["piles"] == first["piles"]
    assert list(again["face_down"].values()) == list(first["face_down"].values())


def test_a_reshuffle_undone_and_made_again_gives_the_same_order(battle):
    battle.do("bands", BANDS)
    for n in range(8):
        battle.reveal(battle.hit(f"Unit {n}", margin=6))
    battle.hit("Late", margin=6)
    first = battle.document["pools"]["piles"]
    assert len(battle.do("undo")["boxes"][2]["spent"]) == 8
    battle.do("settle")
    assert battle.document["pools"]["piles"] == first


def test_undo_stops_at_a_reveal(battle):
    battle.put_on_top("green", "L")
    number = battle.hit()
    battle.reveal(number)
    battle.do("share", {"chit": number, "shares": [{"unit": "Point", "losses": 1}]})
    assert battle.do("undo")["chits"][0]["face"] == "L"
    assert "A reveal" in battle.refusal("undo", status=409)[""]


def test_an_undone_roll_stays_in_the_log(battle):
    battle.do("fight", attack(dice={}))
    undone, rolled = battle.do("undo", seat="french")["log"]
    assert undone == {"by": "french", "text": "Undid the dice."}
    assert "German attack on Point: rolled" in rolled["text"]


def test_an_undone_chits_number_is_not_given_again(battle):
    number = battle.hit()
    battle.do("undo")
    battle.do("settle")
    assert "No chit" in battle.refusal("reveal", {"chit": number, "reason": "reacts"}, 409)[""]
