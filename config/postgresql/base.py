"""Django's backend, changed so that an outage is noticed at once and forgotten as quickly."""

from selectors import EVENT_READ, DefaultSelector
from time import monotonic
from typing import Any

import psycopg
from django.db.backends.postgresql import base
from psycopg.pq import ExecStatus
from psycopg_pool import PoolTimeout

SECONDS_TO_ANSWER = 2
# Once one request has waited in vain, those close behind it barely wait. Otherwise a few phones
# would hold every thread, and the queue would grow for as long as the outage lasted.
SECONDS_IN_AN_OUTAGE = 0.05
SECONDS_TO_REMEMBER_AN_OUTAGE = 2


class DatabaseWrapper(base.DatabaseWrapper):
    pool: Any
    down_until = 0.0

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not self.pool:
            return super().get_new_connection(conn_params)
        down = monotonic() < DatabaseWrapper.down_until
        usual = self.settings_dict["OPTIONS"]["pool"]["timeout"]
        self.pool.timeout = SECONDS_IN_AN_OUTAGE if down else usual
        try:
            connection = self._checked_connection(conn_params)
        except PoolTimeout:
            DatabaseWrapper.down_until = monotonic() + SECONDS_TO_REMEMBER_AN_OUTAGE
            raise
        DatabaseWrapper.down_until = 0.0
        return connection

    def _checked_connection(self, conn_params: dict[str, Any]) -> Any:
        """The pool's own check has no time limit, and sleeps between one dead connection and
        the next, so that a request can time out on a database that has merely been restarted.
        """
        connection = super().get_new_connection(conn_params)
        if answers(connection):
            return connection
        connection.close()
        self.pool.putconn(connection)
        self.pool.drain()
        return super().get_new_connection(conn_params)


def answers(connection: psycopg.Connection[Any]) -> bool:
    """One round trip, with an empty query."""
    wire = connection.pgconn
    try:
        wire.send_query(b"")
        with DefaultSelector() as selector:
            selector.register(wire.socket, EVENT_READ)
            if not selector.select(SECONDS_TO_ANSWER):
                return False
        return [result.status for result in iter(wire.get_result, None)] == [ExecStatus.EMPTY_QUERY]
    except psycopg.Error:
        return False
