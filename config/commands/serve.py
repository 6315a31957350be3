"""Set up what is missing, and serve the site."""

import argparse
import errno
import multiprocessing
import os
import signal
import socket
import threading
import time
from collections.abc import Callable
from functools import partial
from ipaddress import ip_address

from django.conf import settings
from django.db import connections

from . import console
from .installation import SetUpError, prepare

# Python runs one thread at a time, so granian's default of hundreds only adds contention.
BLOCKING_THREADS = 4
SECONDS_TO_FINISH_REQUESTS = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host", default="127.0.0.1", metavar="H", help="the address to listen on (%(default)s)"
    )
    parser.add_argument(
        "--port", default=8000, type=port, metavar="N", help="0 takes any free port (%(default)s)"
    )


def port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def run(arguments: argparse.Namespace) -> int:
    # Imported here, so that the other commands start sooner.
    from granian.constants import Interfaces
    from granian.log import LogLevels
    from granian.server import Server

    address, number = free_address(arguments.host, arguments.port)
    os.environ.setdefault("RIVOLI_ALLOWED_HOSTS", allowed_hosts(arguments.host, address))
    prepare()
    # The worker may be a fork, and a connection can't be shared with one.
    connections.close_all()
    Server(
        "config.wsgi:application",
        address=address,
        port=number,
        interface=Interfaces.WSGI,
        blocking_threads=min(BLOCKING_THREADS, 2 * multiprocessing.cpu_count() + 1),
        workers_kill_timeout=SECONDS_TO_FINISH_REQUESTS,
        log_level=LogLevels.warning,
    ).serve(target_loader=partial(start_worker, address, number), wrap_loader=False)
    return 0


def free_address(host: str, number: int) -> tuple[str, int]:
    """Tried here first, because granian would share the port with another granian in silence."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, number), family=family) as probe:
            address, number, *_ = probe.getsockname()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SetUpError(
                f"Port {number} is in use, perhaps by another Rivoli. Stop that program, or "
                f"choose another port: rivoli serve --port {number % 65535 + 1}"
            ) from error
        raise SetUpError(f"Can't listen on {host}, port {number}: {error.strerror}.") from error
    return address, number


def allowed_hosts(host: str, address: str) -> str:
    """On every interface, the server can't know by which name it will be called."""
    if ip_address(address).is_unspecified:
        return "*"
    return " ".join(["localhost", in_url(host), in_url(address)])


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def start_worker(address: str, number: int) -> Callable[..., object]:
    from config.wsgi import application

    # Ctrl-C reaches the worker twice, once through its parent, and two signals can deadlock it.
    if hasattr(signal, "pthread_sigmask") and multiprocessing.parent_process():
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    threading.Thread(target=announce, args=(address, number), daemon=True).start()
    threading.Thread(target=stop_with_parent, daemon=True).start()
    return application


def announce(address: str, number: int) -> None:
    """Prints the address only when it answers, so that a script can wait for the line."""
    if ip_address(address).is_unspecified:
        address = "::1" if ":" in address else "127.0.0.1"
    while True:
        try:
            socket.create_connection((address, number)).close()
            break
        except OSError:
            time.sleep(0.01)
    console.say(f"Rivoli is ready at http://{in_url(address)}:{number}/")
    console.say(f"Its data folder is {settings.DATA_DIR}. Ctrl-C stops it.")


def stop_with_parent() -> None:
    """If the command is killed outright, its worker must not stay behind holding the port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
