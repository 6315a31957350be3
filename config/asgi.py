"""What `rivoli serve` runs: the WSGI application, with no thread ever waiting on a client.

A WSGI server can neither time out a body nor tell that a client has left. Django's own ASGI
handler has no time limits, and starts a thread and a database connection for every request.
"""

import asyncio
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from io import BytesIO
from typing import Any
from urllib.parse import unquote_to_bytes

from armies.common import heavy

from . import transfers, wsgi
from .threads import Threads
from .transfers import JOB, REFUSAL, Receive, Reply, Send

_threads = Threads()


async def application(scope: dict[str, Any], receive: Receive, send: Send) -> None:
    environ = _environ(scope)
    with transfers.Body() as body:
        try:
            await body.receive(receive, environ)
        except (TimeoutError, heavy.BusyError, heavy.ClientLeftError) as error:
            # Django words the refusal, so that it has the usual headers and line in the log.
            environ[REFUSAL] = error
        reply = await _answer(environ, receive)
    if environ["REQUEST_METHOD"] == "GET" and not transfers.has_room_for(reply):
        reply = await _answer(_environ(scope) | {REFUSAL: heavy.BusyError()}, receive)
    with suppress(TimeoutError):
        await transfers.send_reply(send, reply)


async def _answer(environ: dict[str, Any], receive: Receive) -> Reply:
    """A request that turns out to be heavy keeps its thread, and is told if its client leaves."""
    loop = asyncio.get_running_loop()
    answered: asyncio.Future[Reply] = loop.create_future()

    async def watch() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        job.client_left = True

    def start_watching() -> None:
        watcher = loop.create_task(watch())
        answered.add_done_callback(lambda _: watcher.cancel())

    def on_heavy() -> None:
        _threads.replace_current()
        loop.call_soon_threadsafe(start_watching)

    def run() -> None:
        try:
            loop.call_soon_threadsafe(answered.set_result, _call_django(environ))
        except BaseException as error:
            loop.call_soon_threadsafe(answered.set_exception, error)

    job = environ[JOB] = heavy.Job(on_heavy)
    _threads.submit(run)
    try:
        return await answered
    finally:
        # Or this cycle would keep the request until the collector ran.
        job.on_heavy = lambda: None


def _call_django(environ: dict[str, Any]) -> Reply:
    reply = Reply()

    def start_response(status: str, headers: Iterable[tuple[str, str]]) -> None:
        reply.status = int(status[:3])
        reply.headers = [(name.encode(), text.strip().encode("latin-1")) for name, text in headers]

    django: Callable[..., Any] = wsgi.application
    response = django(environ, start_response)
    try:
        reply.content = b"".join(response)
    finally:
        response.close()
    return reply


def _environ(scope: dict[str, Any]) -> dict[str, Any]:
    environ = {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "REMOTE_ADDR": scope["client"][0],
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "wsgi.errors": sys.stderr,
        "wsgi.input": BytesIO(),
        "wsgi.url_scheme": scope["scheme"],
    }
    for name, value in scope["headers"]:
        # X_Forwarded_For must not pass for the X-Forwarded-For that a proxy sets.
        if b"_" in name:
            continue
        key, text = name.decode().upper().replace("-", "_"), value.decode("latin-1")
        if key in ("CONTENT_LENGTH", "CONTENT_TYPE"):
            environ[key] = text
        elif (key := f"HTTP_{key}") in environ:
            environ[key] += ("; " if key == "HTTP_COOKIE" else ",") + text
        else:
            environ[key] = text
    return environ
