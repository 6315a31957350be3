import pytest

from scenarios.companions.stonne import services
from scenarios.companions.stonne.models import SavedCampaign
from tests.players import Player, Tool

API = "/api/v1/stonne/"


class CampaignClient:
    """A campaign on the made-up example, played through the API."""

    def __init__(self):
        self.host = Player()
        made = Tool(self.host.key).post(f"{API}campaigns/", {"example": True}).json()
        self.id, self.links = made["id"], made["links"]
        self.clients = {seat: Tool(link["token"]) for seat, link in self.links.items()}
        self.players = {s: services.LINKS.find(link["token"]) for s, link in self.links.items()}

    def link(self, side):
        return self.clients[side]

    def page(self, side):
        return f"/stonne/play/{self.links[side]['token']}/"

    def state(self, side="spectator"):
        return self.link(side).get(f"{API}play/").json()

    def saved(self):
        return SavedCampaign.objects.get(pk=self.id).campaign

    def now(self, side="spectator"):
        return self.state(side)["firefights"][-1]

    def buy(self, side, *groups, **more):
        """Gives the side's force. A group is an id, or a whole line."""
        bought = [{"group": group} if isinstance(group, str) else group for group in groups]
        response = self.link(side).put(f"{API}play/purchase/", {"bought": bought, **more})
        assert response.status_code == 200, response.json()
        return response.json()["firefights"][-1]["forces"][0]

    def attempt(self, type, by="german", **values):
        return self.link(by).post(f"{API}play/entries/", {"type": type, **values})

    def enter(self, type, by="german", **values):
        response = self.attempt(type, by, **values)
        assert response.status_code == 200, response.json()
        return response.json()["firefights"][-1]

    def tap(self, type, by="german", **values):
        """Posts a form, as the page's script does."""
        posted = {"type": type, **values}
        return self.host.post(f"{self.page(by)}act/", posted, headers={"HX-Request": "true"})

    def act(self, type, by="german", **values):
        """Skips the API, for a step that only prepares a test."""
        services.act(self.players[by], {"type": type, **values})

    def set_up(self):
        for side in ("german", "french"):
            if side not in self.saved().now.ready:
                self.act("ready", side)

    def finish(self, **values):
        self.set_up()
        return self.enter("result", **self._result(**values))

    def move_on(self, **values):
        self.set_up()
        self.act("result", **self._result(**values))
        self.act("next")

    def _result(self, german=10, french=19, **values):
        how = {"winner": "french"} if self.saved().now.number == 1 else {"battle": "dual-attack"}
        return how | {"german_buildings": german, "french_buildings": french} | values

    def units(self, side):
        return [deployment["unit"] for deployment in self.now(side)["forces"][0]["units"]]

    def names(self, side):
        return [unit["name"] for unit in self.units(side)]

    def notices(self, side, code):
        return [each["message"] for each in self.state(side)["notices"] if each["code"] == code]

    def undo(self, by="german", step="undo"):
        assert self.link(by).post(f"{API}play/{step}/").status_code == 200

    def reprice(self, **costs):
        """By each group's id, with underscores."""
        chart = self.state()["chart"]
        for group in chart["groups"]:
            group["cost"] = costs.get(group["id"].replace("-", "_"), group["cost"])
        assert self.correct(chart).status_code == 200

    def correct(self, chart, **more):
        return Tool(self.host.key).put(f"{API}campaigns/{self.id}/chart/", {"chart": chart, **more})


@pytest.fixture(scope="module")
def new_game(module_db):
    with module_db():
        return CampaignClient()


@pytest.fixture
def game(new_game, db):
    return new_game


def as_posted(page):
    """A chart's form, as it was served."""
    form = page.context["form"]
    rows = (row for part in form.parts.values() for row in part.values())
    fields = {field.html_name: field.value() or "" for row in rows for field in row}
    return fields | {"version": form.version}


def cited(force):
    return [(p["code"], p["source"].split()[-1]) for p in force["problems"]]


def paths(response):
    assert response.status_code == 400
    return [error["path"] for error in response.json()["errors"]]
