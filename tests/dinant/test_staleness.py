"""A page's tap, after moves that the page has not shown."""

import pytest
from pytest_django.asserts import assertContains

from scenarios.companions.dinant import services

from .examples import BANDS, as_typed, attack

FIGHT, REPLY = ("fight", attack()), {"roll": "reply"}
OTHER_BANDS = BANDS | {"category_5": 12}


def tap_after(battle, shown, missed, move, typed, by="french"):
    for each in shown:
        battle.do(*each)
    seen = battle.now["revision"]
    for each in missed:
        battle.do(*each, seat=by)
    return battle.submit(move, revision=seen, **as_typed(typed))


@pytest.mark.parametrize(
    ("shown", "missed", "move", "typed", "why"),
    [
        ([], [("fight", attack(-5)), ("settle",)], *FIGHT, "Another combat was fought first"),
        ([], [("bands", BANDS)], "bands", OTHER_BANDS, "first, to 0, 3, 6 and 9. Save again"),
        ([("bands", BANDS)], [("undo",)], "bands", OTHER_BANDS, "changed elsewhere"),
        ([FIGHT], [("call-off",), FIGHT], "superiority", REPLY, "changed elsewhere"),
        ([FIGHT], [("call-off",), FIGHT], "call-off", {}, "changed elsewhere"),
        ([FIGHT], [("superiority", REPLY)], "settle", {}, "changed elsewhere"),
        ([FIGHT, ("settle",)], [("undo",)], "undo", {}, "changed elsewhere"),
    ],
)
def test_it_is_refused_if_one_bears_on_it(battle, shown, missed, move, typed, why):
    assertContains(tap_after(battle, shown, missed, move, typed), why, status_code=422)
    assert len(battle.now["log"]) == len(shown + missed)


@pytest.mark.parametrize(
    ("shown", "missed", "by", "move", "typed"),
    [
        ([], [("bands", BANDS)], "french", *FIGHT),
        ([], [FIGHT], "french", "bands", BANDS),
        ([FIGHT], [("bands", BANDS)], "french", "superiority", REPLY),
        ([FIGHT], [("superiority", REPLY)], "german", "settle", {}),
    ],
)
def test_otherwise_it_is_made(battle, shown, missed, by, move, typed):
    assert tap_after(battle, shown, missed, move, typed, by).status_code == 200
    assert len(battle.now["log"]) == len(shown + missed) + 1


@pytest.mark.parametrize("seen", [{"revision": 1}, {"revision": 99}, {}])
def test_a_page_that_never_showed_the_combat_settles_nothing(battle, seen):
    battle.do(*FIGHT)
    assert b"changed elsewhere" in battle.submit("settle", **seen).content
    assert not battle.now["fight"]["settled"]


def test_a_page_older_than_the_log_is_refused(battle, monkeypatch):
    monkeypatch.setattr(services, "MAX_LOG_ENTRIES", 1)
    response = tap_after(battle, [], [("bands", BANDS), FIGHT], "bands", OTHER_BANDS)
    assert (response.status_code, battle.now["player_bands"]) == (422, BANDS)


def test_a_fault_in_the_bands_does_not_pass_for_having_seen_newer_ones(battle):
    response = tap_after(battle, [], [("bands", BANDS)], "bands", BANDS | {"category_5": "x"})
    assertContains(response, 'name="revision" value="1" data-draft', status_code=422)


def test_a_second_reveal_names_the_chit_as_the_page_does(battle):
    battle.put_on_top("green", "L")
    battle.reveal(battle.hit())
    response = battle.submit("reveal", chit=1, reason="reacts")
    assertContains(response, "green chit on Point and Other is face up already", status_code=422)
