import pytest

from scenarios.companions.dinant.models import Battle
from tests.players import Player, Tool

from .access import put_on_top
from .examples import attack

API = "/api/v1/dinant/"


class HostedBattle:
    """A battle made through the API, with a client for each of its links."""

    def __init__(self):
        self.host = Player()
        made = Tool(self.host.key).post(f"{API}battles/", {"name": "Morville"}).json()
        self.id = made["id"]
        self.tools = {seat: Tool(link["token"]) for seat, link in made["links"].items()}
        self.pages = {seat: f"/dinant/play/{tool.key}/" for seat, tool in self.tools.items()}

    def ask(self, move, data="", seat="german"):
        tool = self.tools[seat]
        return (tool.put if move == "bands" else tool.post)(f"{API}play/{move}/", data)

    def do(self, move, data="", seat="german"):
        response = self.ask(move, data, seat)
        assert response.status_code == 200, response.json()
        return response.json()

    def refusal(self, move, data="", status=400):
        before, response = self.document, self.ask(move, data)
        assert (response.status_code, self.document) == (status, before)
        return {error["path"]: error["message"] for error in response.json()["errors"]}

    def submit(self, do, seat="german", htmx=True, **fields):
        headers = {"HX-Request": "true"} if htmx else {}
        return self.host.post(f"{self.pages[seat]}move/", {"do": do, **fields}, headers=headers)

    def hit(self, *units, margin=1):
        """Lays a chit, and gives its number."""
        self.do("fight", attack(margin, on=units or ("Point", "Other")))
        return self.do("settle")["chits"][-1]["number"]

    def reveal(self, number, reason="attacked"):
        return self.do("reveal", {"chit": number, "reason": reason})

    def rename(self, name):
        Battle.objects.filter(pk=self.id).update(name=name)

    def put_on_top(self, colour, *faces):
        put_on_top(self.id, colour, *faces)

    @property
    def document(self):
        return Battle.objects.get(pk=self.id).document

    @property
    def now(self):
        return self.tools["spectator"].get(f"{API}play/").json()


@pytest.fixture(scope="module")
def module_battle(module_db):
    with module_db():
        return HostedBattle()


@pytest.fixture
def battle(module_battle, db):
    """New in each test, as whatever the last one did is rolled back."""
    return module_battle
