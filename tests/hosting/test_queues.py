"""Which queue each heavy request ends in. tests/stress/ has them on a real server."""

import json

import pytest

from armies.common import heavy
from armies.models import Owner, SavedForce
from bench.loads import EVERY_PART, many_units
from scenarios.companions.dinant.models import Battle
from scenarios.companions.stonne.models import SavedCampaign
from scenarios.models import Game

# Nothing joins a queue inside a transaction.
pytestmark = pytest.mark.django_db(transaction=True)

QUEUES = {queue: name for name, queue in vars(heavy).items() if isinstance(queue, heavy.Queue)}


@pytest.fixture
def joined(monkeypatch):
    names, join = [], heavy.Queue.join

    def recording(queue, job):
        names.append(QUEUES[queue])
        join(queue, job)

    monkeypatch.setattr(heavy.Queue, "join", recording)
    return names


def test_each_request_joins_the_queues_for_its_size(client, joined):
    def queues(path, body):
        joined.clear()
        assert client.post(path, body, "application/json").status_code == 200
        assert not any(queue.jobs for queue in QUEUES)
        return joined

    assert queues("/api/v1/validate/", many_units(20)) == []
    assert queues("/api/v1/validate/", many_units(210)) == ["LARGE_DOCUMENTS"]
    assert queues("/api/v1/roster/html/", many_units(210)) == ["LARGE_JOBS"]
    assert queues(EVERY_PART, many_units(20)) == ["JOBS"]
    assert queues(EVERY_PART, many_units(80)) == ["JOBS", "LARGE_PDFS"]
    assert queues(EVERY_PART, many_units(210)) == ["LARGE_JOBS", "LARGE_PDFS"]
    order = {"side": "german", "points": 11_000}
    assert queues("/api/v1/generate/", order) == ["JOBS", "LARGE_JOBS"]


def test_loading_any_large_document_joins_a_queue(joined):
    owner, force = Owner.objects.create(), json.loads(many_units(110))
    long_log = {"log": [{}] * (heavy.ORDINARY_LOG_ENTRIES + 1)}
    for model, large, fields in (
        (SavedForce, force, {}),
        (Game, {"forces": {"german": force}}, {"points": 500}),
        (Game, long_log, {"points": 500}),
        (SavedCampaign, long_log, {}),
        (Battle, long_log, {}),
    ):
        for document, expected in (({}, []), (large, ["LARGE_DOCUMENTS"])):
            saved = model.objects.create(owner=owner, document=document, **fields)
            joined.clear()
            with heavy.running(heavy.Job()):
                saved.refresh_from_db()
            assert joined == expected, model
