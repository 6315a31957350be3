"""The threads that run Django. Four serve light requests, and each heavy one keeps its own."""

import sys
from collections.abc import Callable
from queue import SimpleQueue
from threading import Lock, Thread, current_thread

from django.db import connections

# Python runs one thread at a time, so more would only add contention.
LIGHT_THREADS = 4
# After each query, a click waits this long for another thread to let it run. Among light
# requests alone, the shorter time would only waste a third of the processor.
SWITCH_SECONDS_BESIDE_HEAVY_WORK = 0.0005


class Threads:
    """The queues of armies.common.heavy bound how many there can be."""

    def __init__(self) -> None:
        self.tasks: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self.heavy: set[Thread] = set()
        self.lock, self.usual_switch_seconds = Lock(), sys.getswitchinterval()
        self.started = False

    def submit(self, task: Callable[[], None]) -> None:
        if not self.started:
            self.started = True
            for _ in range(LIGHT_THREADS):
                self._add_thread()
        self.tasks.put(task)

    def replace_current(self) -> None:
        """Another thread serves light requests in its place, and it ends with its task."""
        self._add_thread()
        with self.lock:
            self.heavy.add(current_thread())
            sys.setswitchinterval(SWITCH_SECONDS_BESIDE_HEAVY_WORK)

    def _add_thread(self) -> None:
        Thread(target=self._serve, daemon=True).start()

    def _serve(self) -> None:
        thread = current_thread()
        while thread not in self.heavy:
            self.tasks.get()()
        with self.lock:
            self.heavy.remove(thread)
            if not self.heavy:
                sys.setswitchinterval(self.usual_switch_seconds)
        connections.close_all()
