import pytest

from tests.players import Player, Tool

API = "/api/v1/stonne/"


class Table:
    """A campaign on the made-up example, played through the API."""

    def __init__(self):
        self.host = Player()
        made = Tool(self.host.key).post(f"{API}campaigns/", {"example": True}).json()
        self.id, self.links = made["id"], made["links"]

    def seat(self, side):
        return Tool(self.links[side]["token"])

    def page(self, side):
        return f"/stonne/play/{self.links[side]['token']}/"

    def seen(self, side="spectator"):
        return self.seat(side).get(f"{API}play/").json()

    def now(self, side="spectator"):
        return self.seen(side)["firefights"][-1]

    def buy(self, side, *groups, **more):
        """Gives the side's force. A group is an id, or a whole line."""
        bought = [{"group": group} if isinstance(group, str) else group for group in groups]
        response = self.seat(side).put(f"{API}play/purchase/", {"bought": bought, **more})
        assert response.status_code == 200, response.json()
        return response.json()["firefights"][-1]["forces"][0]

    def attempt(self, type, by="german", **values):
        return self.seat(by).post(f"{API}play/entries/", {"type": type, **values})

    def enter(self, type, by="german", **values):
        response = self.attempt(type, by, **values)
        assert response.status_code == 200, response.json()
        return response.json()["firefights"][-1]

    def set_up(self):
        for side in {"german", "french"} - set(self.now()["ready"]):
            self.enter("ready", side)

    def finish(self, german=10, french=19, **values):
        self.set_up()
        how = {"winner": "french"} if self.now()["number"] == 1 else {"battle": "dual-attack"}
        buildings = {"german_buildings": german, "french_buildings": french}
        return self.enter("result", **how | buildings | values)

    def move_on(self, **values):
        self.finish(**values)
        self.enter("next")

    def units(self, side):
        return [fielded["unit"] for fielded in self.now(side)["forces"][0]["units"]]

    def correct(self, chart):
        return Tool(self.host.key).put(f"{API}campaigns/{self.id}/chart/", {"chart": chart})


@pytest.fixture
def table(db):
    return Table()


def cited(force):
    return [(p["code"], p["source"].split()[-1]) for p in force["problems"]]


def paths(response):
    assert response.status_code == 400
    return [error["path"] for error in response.json()["errors"]]
