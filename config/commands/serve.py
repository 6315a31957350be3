"""Set up what is missing, and serve the site."""

import argparse
import ctypes
import gc
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from django.conf import settings

from armies.common import console

from .. import environment
from . import installation, network

M_ARENA_MAX = -8
MAX_WORKERS = 64
SECONDS_TO_FINISH_REQUESTS = 5
# By default the collector would run in most requests, which make little garbage for it.
GC_THRESHOLD = 10_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        metavar="H",
        help="the address to listen on (%(default)s); 0.0.0.0 lets in phones on this network",
    )
    parser.add_argument(
        "--port", default=8000, type=port, metavar="N", help="0 takes any free port (%(default)s)"
    )
    parser.add_argument(
        "--workers", type=workers, metavar="N", help="server processes (RIVOLI_WORKERS, or 1)"
    )


def port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def workers(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= MAX_WORKERS):
        raise argparse.ArgumentTypeError(f"give a number from 1 to {MAX_WORKERS}, not {text!r}")
    return int(text)


def run(arguments: argparse.Namespace) -> int:
    # Imported here, so that the other commands start sooner.
    from granian.constants import Interfaces
    from granian.log import LogLevels
    from granian.server import Server

    count = arguments.workers or environment.number("RIVOLI_WORKERS", 1, 1, MAX_WORKERS)
    if sys.platform == "win32" and count > 1:
        console.say_error(f"On Windows the server runs one worker, not {count}.")
        count = 1
    address, number = network.free_address(arguments.host, arguments.port)
    urls = (
        [] if environment.flag("RIVOLI_HTTPS") else configure_hosts(arguments.host, address, number)
    )
    installation.share_secret_key()
    installation.prepare()
    installation.disconnect()
    # A worker shares this process's memory, but for the pages that its collector would write to.
    gc.freeze()

    server = Server(
        "config.asgi:application",
        address=address,
        port=number,
        interface=Interfaces.ASGINL,
        websockets=False,
        workers=count,
        respawn_failed_workers=True,
        workers_kill_timeout=SECONDS_TO_FINISH_REQUESTS,
        log_level=LogLevels.warning,
    )
    if sys.platform != "win32":
        # granian would reload when the terminal closes, even under nohup, which ignores that.
        ignored = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        hang_up = signal.SIG_IGN if ignored else server.signal_handler_interrupt
        server.on_startup(partial(signal.signal, signal.SIGHUP, hang_up))
    unready = multiprocessing.Value("i", count)
    ready = partial(announce, network.local_address(address), number, urls)
    server.serve(target_loader=partial(start_worker, unready, ready), wrap_loader=False)
    return 0


def configure_hosts(host: str, address: str, number: int) -> list[str]:
    """Fills in the settings that follow from the address. Gives the URLs for other devices."""
    if not environment.text("RIVOLI_ALLOWED_HOSTS"):
        os.environ["RIVOLI_ALLOWED_HOSTS"] = network.allowed_hosts(host, address)
    if environment.text("RIVOLI_NETWORK_URL") or address != "0.0.0.0":
        return [url] if (url := environment.network_url()) else []
    urls = [f"http://{found}:{number}" for found in network.network_addresses()]
    os.environ["RIVOLI_NETWORK_URL"] = next(iter(urls), "")
    return urls


def start_worker(unready: Any, ready: Callable[[], None]) -> Callable[..., object]:
    """The last worker to load announces them all."""
    from config.asgi import application

    gc.set_threshold(GC_THRESHOLD)
    if sys.platform == "linux":
        # glibc would keep a heap for each of many threads, and each as large as it ever was.
        with suppress(AttributeError):
            ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)

    # Ctrl-C reaches the worker twice, once through its parent, and two signals can deadlock it.
    # So would the closing of the terminal.
    if hasattr(signal, "pthread_sigmask") and multiprocessing.parent_process():
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGHUP})
    with unready.get_lock():
        unready.value -= 1
        if unready.value == 0:
            threading.Thread(target=ready, daemon=True).start()
    threading.Thread(target=stop_with_parent, daemon=True).start()
    return application


def announce(address: str, number: int, urls: list[str]) -> None:
    """Prints the address only when it answers, so that a script can wait for the line."""
    while True:
        try:
            socket.create_connection((address, number)).close()
            break
        except OSError:
            time.sleep(0.01)
    console.say(f"Rivoli is ready at http://{network.in_url(address)}:{number}/")
    if urls:
        console.say(f"On a phone on the same network, open {' or '.join(f'{u}/' for u in urls)}")
    if settings.HTTPS and not settings.PROXIES:
        console.say("Set RIVOLI_PROXIES, or all who come through the proxy share one rate limit.")
    console.say(f"Its data folder is {settings.DATA_DIR}. Ctrl-C stops it.")


def stop_with_parent() -> None:
    """If the command is killed outright, its worker must not stay behind holding the port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(SECONDS_TO_FINISH_REQUESTS)
        os._exit(1)
