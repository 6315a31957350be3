import pytest

from tests.notation import sicherung
from tests.players import Player


@pytest.fixture
def player(db):
    return Player()


@pytest.fixture
def tab(player):
    """The builder, open on a legal Sicherung Zug of 150 points."""
    return player.open(player.save(sicherung()))
