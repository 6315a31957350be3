"""Every page and refusal, in a language with no plain word."""

import pytest

from tests.pseudo_locale import plain_words, pseudo_language, untranslated

from .conftest import API
from .examples import BANDS, as_typed, attack, stack, unit

# As it is printed on a counter.
FACES = ["LR"]
TANK = unit("Ţ", 3, 10, kind="tank", colour="white", isolated=True)
EVERY_MODIFIER = {
    "side": "french",
    "attacker": stack(TANK, unit("Ḃ", 3, kind="battalion"), terrain=["town"], hex="0412"),
    "defender": stack(
        unit("Ğ", 1, 1, kind="anti-tank", colour="red"), terrain=["village", "woods"], modifier=2
    ),
    "meuse": True,
    "night": True,
    "dice": {"first_shot": 1, "attack": 6},
}


@pytest.fixture(autouse=True)
def _in_the_pseudo_language(battle):
    battle.rename("Ḿ")
    with pseudo_language():
        yield


def combat(margin, *names, **more):
    entered = attack(margin, on=names, **more)
    entered["attacker"]["units"][0]["name"] = "Ḟ"
    return entered


def assert_translated(response, status=200):
    assert response.status_code == status
    assert untranslated(response.content, FACES) == set()


def tap(battle, action, status=200, **data):
    typed = as_typed({"revision": battle.now["revision"], **data})
    assert_translated(battle.submit(action, **typed), status)


def test_the_hosts_pages(battle):
    assert_translated(battle.host.get("/dinant/"))
    assert_translated(battle.host.get(f"/dinant/{battle.id}/"))


def test_a_combat(battle):
    assert_translated(battle.host.get(battle.pages["german"]))
    tap(battle, "fight", **EVERY_MODIFIER)
    tap(battle, "settle", 422)
    tap(battle, "bands", **BANDS)
    tap(battle, "bands", 422, **BANDS | {"category_5": 10, "revision": 1})
    tap(battle, "superiority", 422, roll="reply")
    tap(battle, "superiority", roll="attack")
    tap(battle, "superiority", 422, roll="attack")
    tap(battle, "call-off")
    for _ in range(4):
        tap(battle, "undo")
    tap(battle, "undo", 422)
    tap(battle, "fight", **combat(-5, "Ṕ", reaction=True))
    tap(battle, "settle")
    assert_translated(battle.host.get(battle.pages["spectator"]))


def test_chits(battle):
    battle.do("bands", BANDS)
    battle.put_on_top("black", "2L+R")
    for number in range(9):
        battle.do("fight", combat(9 if number else 6, f"Ṕ{number}", f"Ó{number}"))
        battle.do("settle")
    tap(battle, "reveal", 422, chit=9, reason="reacts")
    tap(battle, "fight", 422, **combat(1, "Ṕ0"))
    tap(battle, "share", 422, chit=1)
    tap(battle, "reveal", chit=1, reason="attacked")
    lighter = [{"unit": "Ṕ0"}, {"unit": "Ó0", "retreats": 1, "eliminated": True}]
    tap(battle, "share", 422, chit=1, shares=lighter)
    tap(battle, "share", 422, chit=1, shares=[{"unit": "Ẋ"}, {"unit": "Ó0"}, {"unit": "Ó0"}])
    lawful = [{"unit": "Ṕ0", "losses": 2, "eliminated": True}, {"unit": "Ó0", "retreats": 1}]
    tap(battle, "share", chit=1, shares=lawful)
    tap(battle, "fight", 422, **combat(1, "Ṕ0"))
    tap(battle, "fight", 422, revision=1, **combat(1, "Ḷ"))
    tap(battle, "fight", **combat(9, "Ḷ"))
    tap(battle, "settle")
    tap(battle, "reveal", chit=9, reason="superiority")


@pytest.mark.parametrize(
    "change",
    [
        {"attacker": stack(), "defender": stack(unit("", "?", 100), modifier="?")},
        {"attacker": stack(unit("Ṕ", None, 1), terrain=["town", "village"]), "dice": {"reply": 7}},
        {"attacker": stack(TANK, TANK, point=5)},
        {"defender": stack(unit("Ṕ", 1))},
    ],
)
def test_a_refused_combat_and_its_odds(battle, change):
    tap(battle, "fight", 422, **EVERY_MODIFIER | change)


def test_other_refusals(battle):
    tap(battle, "bands", 422, category_2=2, category_3=1, category_4=1, category_5=1)
    tap(battle, "settle", 422)
    tap(battle, "reveal", 422, chit=1, reason="reacts")
    tap(battle, "dance", 422)
    for move in ("bands", "superiority", "reveal", "share"):
        tap(battle, move, 422)


def test_the_apis_sentences(battle):
    now = battle.do("fight", EVERY_MODIFIER)
    said = [now["undoable"], now["log"][0]["text"], now["problems"][0]["message"]]
    said += [r[key] for r in now["fight"]["results"] for key in ("sum", "reading", "outcome")]
    unnamed = attack(on=[""]) | {"attacker": stack(unit("", 1, 1))}
    rolls = battle.tools["german"].post(f"{API}odds/", unnamed).json()["rolls"]
    said += [term["name"] for roll in rolls for term in roll["terms"]]
    assert plain_words(" ".join(said)) == set()
