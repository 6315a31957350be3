"""With a service worker. The server is really stopped, as a worker may ignore `set_offline`."""

import re
from contextlib import contextmanager

import pytest

from tests.server import FIXED_SEEDS, running_server

NO_SIGNAL = re.compile("ERR_CONNECTION|ERR_FAILED|ERR_EMPTY|htmx:")


@pytest.fixture(scope="module")
def server(new_data_dir):
    with running_server(new_data_dir(), FIXED_SEEDS) as server:
        yield server


@pytest.fixture
def phone(new_device):
    return new_device(390, service_workers="allow")


@pytest.fixture
def no_signal(server, console_errors):
    @contextmanager
    def stopped():
        server.kill()
        try:
            yield
        finally:
            server.start()
            console_errors[:] = [error for error in console_errors if not NO_SIGNAL.search(error)]

    return stopped
