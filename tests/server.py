"""A real `rivoli serve` on a free loopback port, for browser tests and benchmarks."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import urlopen

RIVOLI = [sys.executable, str(Path(__file__).resolve().parent.parent / "manage.py")]
SERVE = (*RIVOLI, "serve")
READY = re.compile(r"Rivoli is ready at (http://\S+:(\d+))/")
PATIENCE = 90
# For a server whose generated forces are the same in every run.
FIXED_SEEDS = {"DJANGO_SETTINGS_MODULE": "tests.browser.settings"}


def environment(data_dir: Path, env: Mapping[str, str] | None = None) -> dict[str, str]:
    """A user's environment: the real settings, and no database but the one in `data_dir`."""
    ours = ("DJANGO_SETTINGS_MODULE", "DATABASE_URL", "RIVOLI_")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return {**inherited, "RIVOLI_DATA_DIR": str(data_dir), **(env or {})}


class Server:
    """`url` has no trailing slash, and stays the same after a restart."""

    process: subprocess.Popen[bytes]

    def __init__(
        self,
        data_dir: Path,
        env: Mapping[str, str] | None = None,
        flags: Sequence[str] = (),
        command: Sequence[str] = SERVE,
    ) -> None:
        self.command = [*command, *flags]
        data_dir.mkdir(parents=True, exist_ok=True)
        self.data_dir = data_dir
        self.env = environment(data_dir, env)
        self.log_file = data_dir / f"server-{time.monotonic_ns()}.log"
        self.log_file.touch()
        self.url = ""
        self.port = 0

    @property
    def log(self) -> str:
        return self.log_file.read_text(errors="replace")

    def start(self) -> None:
        already_logged = len(self.log)
        with self.log_file.open("ab") as log:
            self.process = subprocess.Popen(
                [*self.command, "--port", str(self.port)],
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        deadline = time.monotonic() + PATIENCE
        while not (ready := READY.search(self.log, already_logged)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.log}")
            time.sleep(0.02)
        self.url, self.port = ready[1], int(ready[2])

    def stop(self) -> int:
        """Asks the server to stop, and gives its exit status."""
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def kill(self) -> None:
        """As a power cut would: the command and its worker at once, with no warning."""
        if sys.platform == "win32":
            self.process.kill()
        elif self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait(PATIENCE)

    def new_key(self) -> str:
        with urlopen(f"{self.url}/api/v1/keys/", data=b"") as reply:
            return str(json.load(reply)["key"])

    def restart(self) -> None:
        self.stop()
        self.start()


@contextmanager
def running_server(
    data_dir: Path,
    env: Mapping[str, str] | None = None,
    flags: Sequence[str] = (),
    command: Sequence[str] = SERVE,
) -> Iterator[Server]:
    server = Server(data_dir, env, flags, command)
    try:
        server.start()
        yield server
    finally:
        server.kill()
