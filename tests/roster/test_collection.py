"""What a roster says of its owner's collection, and to whom."""

import pytest

from armies.engine.collection import Collection
from armies.engine.document import read_force
from armies.engine.evaluate import evaluate
from armies.importers import import_force
from armies.roster.picks import pick_list
from armies.roster.spreadsheet import roster_csv
from armies.roster.text import roster_text
from armies.services import collections, links
from tests.notation import sicherung
from tests.players import Player

from .test_downloads import readable

FORCE = sicherung("panzer-35h", "german-truck")
OWNED = {
    "figures": {"german": {"rifle": 8, "smg": 1}},
    "models": {"panzer-35r": 1},
    "counts_as": {"panzer-35h": "panzer-35r"},
}
STAND_IN, TO_BORROW = "Fielded with the Panzer 35R", "German figure (Rifle)"


@pytest.fixture
def player(db):
    player = Player()
    player.own(**OWNED)
    return player


@pytest.fixture
def verdict(rulebook):
    return evaluate(rulebook, read_force(rulebook, FORCE))


def test_the_pick_list_starts_with_what_is_to_borrow_and_the_stand_ins(verdict):
    first, second, *rest = pick_list(verdict, Collection(**OWNED))
    assert first.title == "To borrow"
    assert [(pick.count, pick.name) for pick in first.picks] == [(2, TO_BORROW), (1, "Truck")]
    [pick] = second.picks
    assert (pick.name, pick.detail) == (
        "Panzer 35R (Renault R35)",
        "For Panzer 35H (Hotchkiss H35)",
    )
    assert tuple(rest) == pick_list(verdict)


@pytest.mark.parametrize(
    ("own", "shared", "lists_borrowing"),
    [
        ("roster/", "", True),
        ("download/html/", "download/html/", True),
        ("download/csv/", "download/csv/", True),
        ("download/pdf/?parts=pick-list", "download/pdf/?parts=pick-list", True),
        ("download/text/", "download/text/", False),
        ("roster/text/", "text/", False),
    ],
)
def test_only_the_owners_own_roster_shows_the_collection(player, own, shared, lists_borrowing):
    saved = player.save(FORCE)
    mine = readable(player.get(saved.get_absolute_url() + own))
    assert STAND_IN in mine
    assert (TO_BORROW in mine) == lists_borrowing
    theirs = readable(player.get(f"/shared/{links.make(saved.pk, links.READ)}/{shared}"))
    assert "Panzer 35H" in theirs
    assert STAND_IN not in theirs
    assert TO_BORROW not in theirs


def test_a_collection_that_is_off_is_not_shown(player):
    collections.set_in_use(player.owner, False)
    assert STAND_IN not in player.get(f"{player.save(FORCE).get_absolute_url()}roster/").text


@pytest.mark.parametrize("write", [roster_text, roster_csv])
def test_an_export_that_tells_of_a_collection_reads_back_clean(rulebook, verdict, write):
    imported = import_force(rulebook, write(verdict, Collection(**OWNED)).encode())
    assert imported.force == verdict.resolved.force
    assert not imported.report.skipped
