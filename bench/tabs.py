"""A tab of the builder, without the browser."""

import gzip
import re
import time
from urllib.parse import urlencode

from armies.web.visitors import COOKIE
from tests.server import Server

from .servers import Connection, fetch

CSRF = "b" * 32


class Tab:
    """Posts clicks over one connection, as a browser does, and times each to its last byte."""

    def __init__(self, server: Server, key: str, path: str, panel: str = "") -> None:
        self.path, self.revision, self.panel = path, "1", panel
        self.headers = {
            "Cookie": f"{COOKIE}={key}; csrftoken={CSRF}",
            "X-CSRFToken": CSRF,
            "Content-Type": "application/x-www-form-urlencoded",
            "Accept-Encoding": "gzip",
        }
        page = fetch(server, path, Cookie=self.headers["Cookie"]).decode()
        [self.edition] = re.findall(r'data-edition="([\w-]+)"', page)
        self.connection = Connection(server)

    def click(self, do: str, **fields: object) -> float:
        state = {"revision": self.revision, "edition": self.edition}
        body = urlencode({"do": do, "shown": self.panel, **state, **fields})
        start = time.perf_counter()
        self.connection.request("POST", f"{self.path}click/", body, self.headers)
        response = self.connection.getresponse()
        reply = response.read()
        elapsed = time.perf_counter() - start
        [revision] = re.findall(r'data-revision="(\d+)"', gzip.decompress(reply).decode())
        if response.status != 200 or revision == self.revision:
            raise RuntimeError(f"The edit was not saved: {response.status}")
        self.revision = revision
        return 1000 * elapsed
