"""A caller of real servers."""

import subprocess
import time

import requests

from tests.server import PATIENCE, RIVOLI


class Browser(requests.Session):
    """Keeps cookies, and sends the CSRF token with a form."""

    def __init__(self):
        super().__init__()
        self.trust_env = False

    def request(self, method, url, **options):
        return super().request(method, url, **{"timeout": PATIENCE, **options})

    def submit(self, url, data=None, **options):
        if "csrftoken" not in self.cookies:
            self.get(url)
        return self.post(url, {**(data or {}), "csrfmiddlewaretoken": self.token}, **options)

    @property
    def token(self):
        return self.cookies["csrftoken"]


def eventually(happened):
    deadline = time.monotonic() + PATIENCE
    while not happened():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def rivoli(env, *words):
    return subprocess.run([*RIVOLI, *words], env=env, capture_output=True, text=True, timeout=120)
