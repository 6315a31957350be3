"""Outside a transaction, the rulebook is reused for a moment without asking the database."""

from types import SimpleNamespace

import pytest
from django.db import connection

from armies.catalogue import current

from .test_current import panther_price, reprice_the_panther

pytestmark = pytest.mark.django_db


@pytest.fixture
def process(monkeypatch):
    """Every test runs in a transaction, so this stands in for both the connection and the clock."""
    process = SimpleNamespace(in_atomic_block=False, cursor=connection.cursor, now=0.0)
    monkeypatch.setattr(current, "connection", process)
    monkeypatch.setattr(current, "monotonic", lambda: process.now)
    monkeypatch.setattr(current, "_recent", None)
    assert panther_price() == 355
    return process


def test_a_request_close_behind_another_makes_no_query(process, django_assert_num_queries):
    process.now += 0.019
    with django_assert_num_queries(0):
        assert panther_price() == 355


def test_a_change_arrives_within_a_fiftieth_of_a_second_however_busy_the_process(process):
    reprice_the_panther(400)
    prices = []
    for now in (0.01, 0.019, 0.02):
        process.now = now
        prices.append(panther_price())
    assert prices == [355, 355, 400]


def test_a_transaction_sees_its_own_change_at_once_and_no_one_else_does(process):
    process.in_atomic_block = True
    reprice_the_panther(400)
    assert panther_price() == 400
    process.in_atomic_block = False
    assert panther_price() == 355
