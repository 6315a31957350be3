import pytest
from django.test import Client

from tests.notation import sicherung
from tests.players import Player


@pytest.fixture
def player(db):
    return Player()


@pytest.fixture
def stranger(db):
    return Client()


@pytest.fixture
def saved(player):
    return player.save(sicherung(name="Libération"))


@pytest.fixture
def share_page(saved):
    return f"{saved.get_absolute_url()}share/"


@pytest.fixture
def link(player, share_page):
    """The path of the force's read-only link."""
    return player.post(share_page, follow=True).context["path"]
