"""One owner with something of everything to lose, and the strangers who come asking."""

import json
import re
from contextlib import contextmanager
from dataclasses import dataclass, replace

from django.apps import apps
from django.db import connection, transaction
from django.test import Client

from armies.models import Tally
from armies.services import forces, links, tokens
from armies.web.visitors import COOKIE
from tests.games.conftest import example
from tests.notation import sicherung
from tests.players import Player, Tool
from tests.pseudo_locale import plain_words
from tests.roster.pdfs import text_of

GAME = {"scenario": "police-prefecture", "points": 1000}
RATE_LIMITS = {Tally._meta.db_table}
WRITE = re.compile(r'(?:INSERT (?:OR \w+ )?INTO|UPDATE|DELETE FROM) "(\w+)"')
PLAYERS_TEXT = re.compile(r"""'(?:name|notes|parent|date)': ('[^']*'|"[^"]*")""")
# The names of a force that is kept private, of one with a read-only link, and of one in the game.
KEPT, SHARED, PLAYING = "Zugkept", "Zugshared", "Zugplaying"


@dataclass(frozen=True)
class Caller:
    """Shows its `token` wherever one can go: in the path, and as a bearer. It `may_see` more."""

    cookie: str = ""
    token: str = ""
    may_see: tuple[str, ...] = ()


@dataclass(frozen=True)
class Answer:
    """`text` is all that came back, headers too, and `written` the tables that were written to."""

    status: int
    text: str
    written: set[str]
    owner_affected: bool


class World:
    def __init__(self, games):
        with tables_written() as tables:
            self.owner = Player()
            kept = self.owner.save(sicherung(name=KEPT))
            self.force = self.owner.save(sicherung(name=SHARED))
            Tool(self.owner.key).put("/api/v1/collection/", {"models": {"panther": 1}})
            self.secrets = {"key": self.owner.key, "read": links.make(self.force.pk, links.READ)}
            self.games = {kind: self._set_up(kind, asked) for kind, asked in games.items()}
        self.models = [m for m in apps.get_models() if m._meta.db_table in tables - RATE_LIMITS]
        self.private = [KEPT, SHARED, PLAYING, str(kept.pk), str(self.force.pk)]
        self.private += self.secrets.values()
        self.private += [secret for game in self.games.values() for secret in game.values()]
        self.other_key = Player().key

    def _set_up(self, kind, asked):
        made = Tool(self.owner.key).post(f"/api/v1/{kind}/", asked).json()
        return {"id": made["id"], **{seat: link["token"] for seat, link in made["links"].items()}}

    def stranger(self, name, route):
        game, read = self.games[route.game], self.secrets["read"]
        return {
            "no key": Caller(),
            "another key": Caller(self.other_key, self.other_key),
            "read-only link": Caller(read, read, (SHARED,)),
            "spectator's link": Caller(game["spectator"], game["spectator"], (PLAYING,)),
            "opponent": Caller(self.other_key, game["french"], (PLAYING, game["spectator"])),
        }[name]

    def rightful(self, route):
        secrets = self.secrets | self.games[route.game]
        return Caller(self.owner.key, secrets.get(route.access.secret, self.owner.key))

    def path(self, pattern, route, caller):
        id = self.games[route.game]["id"] if route.access.id_of == "game" else self.force.pk
        parts = {"id": id, "token": caller.token or tokens.random(tokens.LINK), **route.at}
        return re.sub(r"<(\w+)>", lambda part: str(parts[part[1]]), pattern)

    def ask(self, method, pattern, route, caller, check_csrf=False):
        """Whatever the request does is undone, so that each caller finds the same world."""
        client, path = Client(check_csrf), self.path(pattern, route, caller)
        if caller.cookie:
            client.cookies[COOKIE] = caller.cookie
        headers = {"Authorization": f"Bearer {caller.token}"} if caller.token else {}
        body = {k: caller.token if v == "<token>" else v for k, v in (route.body or {}).items()}
        with transaction.atomic():
            before = self._rows()
            with tables_written() as written:
                if method == "POST" and not path.startswith("/api/"):
                    response = client.post(path, body, headers=headers)
                else:
                    data = json.dumps(body) if body else ""
                    response = client.generic(
                        method, path, data, "application/json", headers=headers
                    )
            affected = bool(written) and not before <= self._rows()
            transaction.set_rollback(True)
        return Answer(response.status_code, _all_of(response), written, affected)

    def _rows(self):
        return {repr(row) for model in self.models for row in model._base_manager.values()}

    def players_words(self):
        """Those of the names and notes that the world's forces and games were given."""
        return plain_words(" ".join(re.findall(PLAYERS_TEXT, " ".join(self._rows()))))

    def delete_force(self):
        forces.delete(self.force)

    def revoke_link(self):
        links.revoke(self.force.pk, links.READ)

    def attach_forces(self):
        """The German one follows a saved force, whose id is no more the opponent's to see."""
        game = self.games["games"]
        german = self.owner.save(example(GAME["scenario"], "german") | {"name": PLAYING})
        self.private.append(str(german.pk))
        self.owner.post(f"/play/{game['german']}/attach/{german.pk}/")
        Tool(game["french"]).put("/api/v1/play/force/", example(GAME["scenario"], "french"))

    def suit_force(self):
        forces.save(
            self.force, replace(self.force.force, scenario=GAME["scenario"]), forces.REPLACED
        )

    def replace_forces(self):
        for side in ("german", "french"):
            for points in (sicherung()["points"], 900):
                Tool(self.games["games"][side]).put("/api/v1/play/force/", sicherung(points=points))

    def start_game(self):
        self.attach_forces()
        Tool(self.games["games"]["german"]).post("/api/v1/play/start/")

    def end_game(self):
        self.start_game()
        Tool(self.games["games"]["german"]).post("/api/v1/play/marks/", {"type": "end"})

    def undo_end(self):
        self.end_game()
        Tool(self.games["games"]["german"]).post("/api/v1/play/undo/")


@contextmanager
def tables_written():
    tables = set()

    def note(execute, sql, *more):
        tables.update(WRITE.findall(sql))
        return execute(sql, *more)

    with connection.execute_wrapper(note):
        yield tables


def _all_of(response):
    is_pdf = response.content.startswith(b"%PDF")
    body = text_of(response.content) if is_pdf else response.text
    # A message for the next page travels in a cookie, compressed.
    messages = [str(message) for message in getattr(response.wsgi_request, "_messages", ())]
    return " ".join([body, *response.headers.values(), response.cookies.output(), *messages])
