from concurrent.futures import ThreadPoolExecutor

from tests.server import running_server

from .clients import Client


def test_a_new_server_gives_its_schema_to_four_clients_at_once(tmp_path):
    with running_server(tmp_path) as server, ThreadPoolExecutor(4) as pool:
        replies = pool.map(lambda _: Client(server, "").send("GET", "/api/v1/schema/"), range(4))
        assert [reply.status for reply in replies] == [200] * 4
