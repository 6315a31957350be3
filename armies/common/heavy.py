"""Heavy requests take turns, so that the rest are always answered.

A request that turns out to be heavy calls `enter`. It waits for a turn in that queue, and keeps it
until it is answered. Outside a request, as on the command line, nothing here waits or raises.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from threading import Condition
from time import monotonic, thread_time

from django.conf import settings
from django.db import connection

from ..engine.translation import gettext as _

# Past any of these, a request is large.
ORDINARY_UNITS = 100
ORDINARY_POINTS_TO_GENERATE = 10_000
ORDINARY_LOG_ENTRIES = 2_000
ORDINARY_BODY_BYTES = 256 * 1024
ORDINARY_CPU_SECONDS = 0.3

SECONDS_BETWEEN_CHECKS = 0.05


class BusyError(Exception):
    """No view catches it: config.errors answers 503, on a page and in the API alike."""

    def __init__(self, message: str = "") -> None:
        busy = _("Rivoli is busy with other large jobs just now. Try again in a few seconds.")
        super().__init__(message or busy)


class ClientLeftError(Exception):
    """No one is waiting for the answer."""


@dataclass(eq=False)
class Job:
    """One request. The server sets `client_left`, and `on_heavy` frees its place for another."""

    on_heavy: Callable[[], object] = lambda: None
    client_left: bool = False
    queue: "Queue | None" = None
    deadline: float = 0
    cpu_at_start: float = 0


@dataclass(eq=False)
class Queue:
    """First come, first served. Each worker process has its own."""

    at_once: int
    waiting: int = 0
    seconds_to_wait: float = 0
    seconds_to_run: float = math.inf
    jobs: list[Job] = field(default_factory=list)
    changed: Condition = field(default_factory=Condition)

    def join(self, job: Job) -> None:
        with self.changed:
            if len(self.jobs) >= self.at_once + self.waiting:
                raise BusyError
            self.jobs.append(job)
        was_light = job.queue is None
        _leave_queue(job)
        job.queue = self
        if was_light:
            job.on_heavy()

    def has_turn(self, job: Job, wait: float = 0) -> bool:
        with self.changed:
            return self.changed.wait_for(lambda: job in self.jobs[: self.at_once], wait)

    def leave(self, job: Job) -> None:
        with self.changed:
            self.jobs.remove(job)
            self.changed.notify_all()


# PDFs, imports and generated forces of a usual size. A whole club may ask at the same moment.
JOBS = Queue(at_once=2, waiting=30, seconds_to_wait=15, seconds_to_run=30)
# Judging, showing or saving a large force or game. Each is soon done, so none waits behind a job.
LARGE_DOCUMENTS = Queue(at_once=1, waiting=30, seconds_to_wait=20)
# Python runs one thread at a time, so a second at once would only slow every other request.
LARGE_JOBS = Queue(at_once=1, waiting=8, seconds_to_wait=20, seconds_to_run=30)
LARGE_PDFS = Queue(at_once=1, waiting=3, seconds_to_wait=45, seconds_to_run=120)
# Writes that wait for a locked SQLite file, whose own timeout ends the wait.
LOCKED_OUT = Queue(at_once=16)

_job: ContextVar[Job | None] = ContextVar("job", default=None)


@contextmanager
def running(job: Job) -> Iterator[None]:
    token = _job.set(job)
    try:
        yield
    finally:
        _job.reset(token)
        _leave_queue(job)


def enter(queue: Queue) -> None:
    """Waits for a turn, or raises BusyError. Call it before anything is changed."""
    job = _job.get()
    # To wait inside a transaction would keep its locks from everyone else.
    if job is None or connection.in_atomic_block:
        return
    # A job on a large document is a large job, whichever was found out first.
    if job.queue is not queue and {job.queue, queue} <= {JOBS, LARGE_DOCUMENTS, LARGE_JOBS}:
        queue = LARGE_JOBS
    if job.queue is queue:
        return
    queue.join(job)
    if not queue.has_turn(job):
        _wait(job, queue)
    job.deadline, job.cpu_at_start = monotonic() + queue.seconds_to_run, thread_time()


def expect_units(count: int, queue: Queue = LARGE_DOCUMENTS) -> None:
    if count > ORDINARY_UNITS:
        enter(queue)


def expect_points(points: int) -> None:
    """For a force that is yet to be generated."""
    if points > ORDINARY_POINTS_TO_GENERATE:
        enter(LARGE_JOBS)


def expect_body(length: str) -> None:
    """A body past the limit for any is refused unread, which is no work."""
    if (
        length.isdecimal()
        and ORDINARY_BODY_BYTES < int(length) <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    ):
        enter(LARGE_DOCUMENTS)


def check() -> None:
    """Long work calls this often. It raises if the client has left, or the time is up."""
    job = _job.get()
    if job is None or job.queue is None:
        return
    if job.client_left:
        raise ClientLeftError
    if monotonic() > job.deadline:
        raise BusyError(
            _("That took too long, so Rivoli stopped it. Try again when the site is less busy.")
        )
    if job.queue is JOBS and thread_time() - job.cpu_at_start > ORDINARY_CPU_SECONDS:
        enter(LARGE_JOBS)


def _wait(job: Job, queue: Queue) -> None:
    if getattr(connection, "pool", None):
        # The pool has too few connections to lend one to each that waits.
        connection.close()
    deadline = monotonic() + queue.seconds_to_wait
    while not queue.has_turn(job, SECONDS_BETWEEN_CHECKS):
        if job.client_left:
            raise ClientLeftError
        if monotonic() > deadline:
            raise BusyError


def _leave_queue(job: Job) -> None:
    if job.queue:
        job.queue.leave(job)
        job.queue = None
