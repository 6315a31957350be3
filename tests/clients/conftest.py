import pytest

from tests.server import running_server


@pytest.fixture(scope="package")
def server(new_data_dir):
    with running_server(new_data_dir()) as server:
        yield server
