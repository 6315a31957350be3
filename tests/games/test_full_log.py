import pytest

from scenarios.models import Game
from scenarios.multiplayer.log import MAX_ENTRIES, MAX_IN_EFFECT


def turn(number):
    values = {"during": 1, "turn": 2 + number % 2}
    return {"number": number, "by": "french", "action": "turn", "values": values}


def turn_or_undo(number):
    undo = {"number": number, "by": "german", "action": "undo", "values": {"number": number - 1}}
    return turn(number) if number % 2 else undo


@pytest.mark.slow
@pytest.mark.parametrize(("entry", "length"), [(turn, MAX_IN_EFFECT), (turn_or_undo, MAX_ENTRIES)])
@pytest.mark.parametrize("route", ["page", "api"])
def test_a_game_with_a_full_log_can_be_ended(client, set_up, entry, length, route):
    game = set_up("hotel-meurice").start()
    log = [entry(number) for number in range(1, length + 1)]
    Game.objects.update(document=Game.objects.get().document | {"log": log}, revision=length + 1)

    refusal = game.mark("turn", turn=5)
    assert (refusal.status_code, "can still be ended" in refusal.text) == (409, True)
    for click in ("first", "second"):
        tap = {"do": "end", "click": click}
        reply = (
            game.mark("end") if route == "api" else client.post(f"{game.pages['german']}tap/", tap)
        )
        assert reply.status_code == 200
    assert game.now["status"] == "ended"
