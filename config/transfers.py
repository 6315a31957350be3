"""Receiving a body and sending a reply, within limits of time and memory. None of it blocks."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any, NoReturn, Self

from django.conf import settings
from django.core.exceptions import RequestDataTooBig

from armies.common.heavy import BusyError, ClientLeftError

Receive = Callable[[], Awaitable[dict[str, Any]]]
Send = Callable[[dict[str, Any]], Awaitable[None]]

# What config.asgi adds to a request: its Job, and the error if it is not to be served.
JOB, REFUSAL = "rivoli.job", "rivoli.refusal"

# A client may fall this far behind the slowest rate, and no further.
SECONDS_TO_STALL = 10
SLOWEST_BYTES_A_SECOND = 2_000
SECONDS_TO_READ = 60
# Anything larger counts towards what a worker may hold, so a click always has room.
SMALL_BYTES = 64 * 1024
MAX_HELD_BYTES = 48 * 1024 * 1024

_held = {"bodies": 0, "replies": 0}


@dataclass
class Reply:
    status: int = 500
    headers: list[tuple[bytes, bytes]] = field(default_factory=list)
    content: bytes = b""


class Body:
    """A request's body, which counts as held until the block ends."""

    def __init__(self) -> None:
        self.content, self.counted = BytesIO(), 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        _held["bodies"] -= self.counted
        self.content.close()

    async def receive(self, receive: Receive, environ: dict[str, Any]) -> None:
        """Puts it in `environ`. Raises TimeoutError, BusyError or ClientLeftError."""
        most, length = settings.DATA_UPLOAD_MAX_MEMORY_SIZE, int(environ.get("CONTENT_LENGTH", 0))
        if not length and environ["REQUEST_METHOD"] in ("GET", "HEAD"):
            return
        more = length <= most
        async with asyncio.timeout(SECONDS_TO_STALL) as timeout:
            while more:
                message = await receive()
                if message["type"] == "http.disconnect":
                    raise ClientLeftError
                self._add(message["body"])
                length = self.content.tell()
                if more := message["more_body"] and length <= most:
                    _extend(timeout, len(message["body"]))
        self.content.seek(0)
        environ["wsgi.input"] = self.content if length <= most else Unread()
        if length:
            environ["CONTENT_LENGTH"] = str(length)
        # It is whole now, and Django reads only a body whose length is declared.
        environ.pop("HTTP_TRANSFER_ENCODING", None)

    def _add(self, chunk: bytes) -> None:
        if self.content.tell() + len(chunk) > SMALL_BYTES:
            if _held["bodies"] + len(chunk) > MAX_HELD_BYTES:
                raise BusyError
            _held["bodies"] += len(chunk)
            self.counted += len(chunk)
        self.content.write(chunk)


class Unread:
    """In place of a body that no view takes. Most refuse it by its length, in their own words."""

    def read(self, size: int = -1) -> NoReturn:
        raise RequestDataTooBig("The body is larger than DATA_UPLOAD_MAX_MEMORY_SIZE.")

    readline = read


def has_room_for(reply: Reply) -> bool:
    return len(reply.content) <= SMALL_BYTES or _held["replies"] < MAX_HELD_BYTES


async def send_reply(send: Send, reply: Reply) -> None:
    """Raises TimeoutError if the client stops reading."""
    await send({"type": "http.response.start", "status": reply.status, "headers": reply.headers})
    size = len(reply.content)
    if size <= SMALL_BYTES:
        await send({"type": "http.response.body", "body": reply.content})
        return
    _held["replies"] += size
    try:
        for start in range(0, size, SMALL_BYTES):
            end = start + SMALL_BYTES
            piece = {"body": reply.content[start:end], "more_body": end < size}
            # The system takes pieces in bursts, so a slow reader shows no progress for long.
            async with asyncio.timeout(SECONDS_TO_READ):
                await send({"type": "http.response.body", **piece})
    finally:
        _held["replies"] -= size


def _extend(timeout: asyncio.Timeout, received: int) -> None:
    """Bytes buy time, but a fast start saves none up for a slow drip."""
    latest = asyncio.get_running_loop().time() + SECONDS_TO_STALL
    timeout.reschedule(min(latest, (timeout.when() or 0) + received / SLOWEST_BYTES_A_SECOND))
