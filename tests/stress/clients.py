"""Phones and programs that talk to real servers over HTTP, and keep count of what they are told."""

import json
import random
import re
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException, HTTPMessage
from threading import Event
from urllib.parse import urlencode

from armies.web.visitors import COOKIE
from tests.notation import sicherung
from tests.server import PATIENCE

CSRF = "s" * 32
# In place of a status.
REFUSED, CUT_OFF = "no connection", "cut off"
STALE = (409, 412)


@dataclass(frozen=True)
class Reply:
    status: int | str
    text: str = ""
    headers: HTTPMessage | None = None

    @property
    def json(self):
        assert self.status in (200, 201), self
        return json.loads(self.text)

    @property
    def revision(self):
        found = re.search(r'"(\d+)"', self.headers.get("ETag", ""))
        return int((found or re.search(r'data-revision="(\d+)"', self.text))[1])


class Client:
    """`replies` counts every status, and `acknowledged` holds each change that got a 200."""

    def __init__(self, server, key):
        self.server, self.key = server, key
        self.headers = {
            "Authorization": f"Bearer {key}",
            "Cookie": f"{COOKIE}={key}; csrftoken={CSRF}",
            "X-CSRFToken": CSRF,
            "Content-Type": "application/x-www-form-urlencoded",
        }
        self.replies, self.acknowledged, self.called_off = Counter(), {}, Event()

    def send(self, method, path, body=None, headers=None):
        with closing(HTTPConnection("127.0.0.1", self.server.port, timeout=PATIENCE)) as connection:
            try:
                connection.request(method, path, body, self.headers | (headers or {}))
                response = connection.getresponse()
                reply = Reply(response.status, response.read().decode(), response.headers)
            except ConnectionRefusedError:
                reply = Reply(REFUSED)
            except (ConnectionError, HTTPException):
                reply = Reply(CUT_OFF)
        self.replies[reply.status] += 1
        return reply

    def make_all(self, changes):
        """Tries each change until it is in, waiting a little longer after each failure."""
        for change in changes:
            longest_wait = 0.01
            while not self.called_off.is_set() and not self.attempt(change):
                time.sleep(random.uniform(0, longest_wait))
                longest_wait = min(2 * longest_wait, 0.5)


class Editor(Client):
    """Adds a word to a force's notes by sending them back whole, so a lost update loses a word."""

    def __init__(self, server, key, id):
        super().__init__(server, key)
        self.id, self.path = id, f"/api/v1/forces/{id}/"

    def read(self):
        return self.send("GET", self.path)

    @property
    def words(self):
        return _words(self.read())

    def attempt(self, word):
        if (read := self.read()).status != 200:
            return False
        if word in _words(read):
            # It was saved, but the reply was lost.
            return True
        if (reply := self.write(read, word)).status == 200:
            self.acknowledged[word] = reply.revision
        return reply.status == 200


class Builder(Editor):
    def write(self, read, word, headers=None):
        notes = " ".join([*_words(read), word])
        return self.click("note_force", read.revision, headers, notes=notes, click=word)

    def click(self, do, revision, headers=None, **fields):
        body = urlencode({"do": do, "revision": revision, **fields})
        return self.send("POST", f"/forces/{self.id}/click/", body, headers)


class Program(Editor):
    def write(self, read, word, headers=None):
        force = read.json["force"] | {"notes": " ".join([*_words(read), word])}
        headers = {"If-Match": read.headers["ETag"], **(headers or {})}
        return self.send("PUT", self.path, json.dumps(force), headers)


class Scorer(Client):
    """Adds one to the buildings captured, so a lost update loses one. Its key is a side's link."""

    @property
    def counts(self):
        """As each mark in the game's log left it."""
        marks = self.send("GET", "/api/v1/play/").json["marks"]
        return [int(mark["summary"].rpartition(" ")[2]) for mark in marks]

    def attempt(self, click):
        if (reply := self.tap(click)).status == 200:
            self.acknowledged[click] = reply.status
        return reply.status == 200


class Phone(Scorer):
    def tap(self, click, headers=None):
        body = urlencode({"do": "objective", "objective": "buildings", "step": 1, "click": click})
        return self.send("POST", f"/play/{self.key}/tap/", body, headers)


class ScoringProgram(Scorer):
    def tap(self, click):
        mark = {"type": "objective", "objective": "buildings", "step": 1}
        return self.send("POST", "/api/v1/play/marks/", json.dumps(mark))


def _words(read):
    return read.json["force"].get("notes", "").split()


def new_force(server):
    """Its owner's key, and its id."""
    owner = Client(server, server.new_key())
    return owner.key, owner.send("POST", "/api/v1/forces/", json.dumps(sicherung())).json["id"]


def new_game(server):
    """The two sides' links to a game that has started."""
    host = Client(server, server.new_key())
    asked = {"scenario": "police-prefecture", "points": 500, "generate": True}
    links = host.send("POST", "/api/v1/games/", json.dumps(asked)).json["links"]
    sides = [links[side]["token"] for side in ("german", "french")]
    assert Client(server, sides[0]).send("POST", "/api/v1/play/start/").status == 200
    return sides


class Crowd:
    """Clients that each make `each` changes, all at once."""

    def __init__(self, clients, each):
        self.clients = clients
        self.changes = [[f"c{c}n{n}" for n in range(each)] for c in range(len(clients))]

    @property
    def wanted(self):
        return sorted(change for changes in self.changes for change in changes)

    @property
    def replies(self):
        return sum((Counter(dict(client.replies)) for client in self.clients), Counter())

    @property
    def acknowledged(self):
        return {k: v for client in self.clients for k, v in dict(client.acknowledged).items()}

    def wait_until(self, condition):
        deadline = time.monotonic() + 2 * PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"Still waiting, after {self.replies}"
            assert not self.replies[500], self.clients[0].server.log
            time.sleep(0.01)

    @contextmanager
    def working(self):
        """The block runs meanwhile, and ends when every change is in. `-rP` shows the counts."""
        started = time.monotonic()
        with ThreadPoolExecutor(len(self.clients)) as pool:
            jobs = list(map(pool.submit, (c.make_all for c in self.clients), self.changes))
            try:
                yield
                self.wait_until(lambda: all(job.done() for job in jobs))
            finally:
                for client in self.clients:
                    client.called_off.set()
        for job in jobs:
            job.result()
        print(f"{len(self.acknowledged)} of {len(self.wanted)} changes acknowledged", end=" ")
        print(f"in {time.monotonic() - started:.1f} s. Replies: {dict(self.replies)}")
