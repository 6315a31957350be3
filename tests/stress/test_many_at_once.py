"""Eight clients change one thing at once, through two servers that share only the database."""

from itertools import product

import pytest

from .clients import STALE, Builder, Crowd, Phone, Program, ScoringProgram, new_force, new_game

EACH = 50


@pytest.fixture(scope="module")
def servers(database):
    with database.served() as one, database.served() as other:
        yield one, other


def test_every_edit_to_one_force_is_kept_in_the_order_acknowledged(servers):
    key, id = new_force(servers[0])
    editors = [kind(server, key, id) for kind, server in product((Builder, Program) * 2, servers)]
    crowd = Crowd(editors, EACH)

    with crowd.working():
        pass

    revisions = crowd.acknowledged
    assert set(crowd.replies) == {200, *STALE}
    assert sorted(revisions) == crowd.wanted
    assert sorted(revisions.values()) == list(range(2, 2 + 8 * EACH))
    in_order = sorted(revisions, key=revisions.get)
    assert [editor.words for editor in editors[:2]] == [in_order, in_order]
    # Undo walks the same history.
    assert editors[0].click("undo", max(revisions.values())).status == 200
    assert editors[1].words == in_order[:-1]


def test_every_tap_on_one_game_counts_once_and_none_is_refused(servers):
    sides = new_game(servers[0])
    scorers = [
        kind(server, side)
        for kind, side, server in product((Phone, ScoringProgram), sides, servers)
    ]
    crowd = Crowd(scorers, EACH)

    with crowd.working():
        pass

    assert crowd.replies == {200: 8 * EACH}
    assert scorers[0].counts == list(range(1, 1 + 8 * EACH))
