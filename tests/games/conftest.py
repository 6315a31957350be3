import json
from pathlib import Path

import pytest

from tests.players import Player, Tool

EXAMPLES = Path(__file__).parents[2] / "examples"


def example(scenario, side):
    return json.loads(next(EXAMPLES.glob(f"?-{scenario}-{side}.json")).read_bytes())


class Hosted:
    """A game made through the API, with a client for each of its links."""

    def __init__(self, host, **asked):
        made = Tool(host.key).post("/api/v1/games/", asked).json()
        self.id, self.scenario = made["id"], asked.get("scenario")
        self.pages = {seat: f"/play/{link['token']}/" for seat, link in made["links"].items()}
        self.german, self.french, self.spectator = (
            Tool(x["token"]) for x in made["links"].values()
        )

    def attach(self, side, document=None):
        document = document or example(self.scenario, side)
        return getattr(self, side).put("/api/v1/play/force/", document)

    def start(self, german=None, french=None):
        self.attach("german", german)
        self.attach("french", french)
        response = self.german.post("/api/v1/play/start/")
        assert response.status_code == 200, response.json()
        return self

    def mark(self, type, **fields):
        return self.french.post("/api/v1/play/marks/", {"type": type, **fields})

    @property
    def now(self):
        return self.spectator.get("/api/v1/play/").json()

    @property
    def totals(self):
        """German, then French."""
        return tuple(side["score"]["total"] for side in self.now["sides"].values())

    @property
    def dice(self):
        return tuple(side["score"]["dice"] for side in self.now["sides"].values())


@pytest.fixture
def host(db):
    return Player()


@pytest.fixture
def set_up(host):
    return lambda scenario, **asked: Hosted(host, scenario=scenario, **asked)
