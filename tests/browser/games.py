"""A started game, and what a player does on its page."""

from playwright.sync_api import expect

from tests.games.conftest import example
from tests.upgrades.club import ask


class StartedGame:
    def __init__(self, server, scenario="hotel-meurice"):
        made = ask(server, "games/", server.new_key(), {"scenario": scenario})
        self.server, self.tokens = server, {s: link["token"] for s, link in made["links"].items()}
        for side in ("german", "french"):
            ask(server, "play/force/", self.tokens[side], example(scenario, side), "PUT")
        ask(server, "play/start/", self.tokens["german"], {})

    def open(self, page, seat):
        page.goto(f"/play/{self.tokens[seat]}/")
        return page

    @property
    def now(self):
        return ask(self.server, "play/", self.tokens["spectator"])

    def card(self, id, side="german"):
        return next(u["card"] for u in self.now["sides"][side]["units"] if u["id"] == id)


def row(page, name, side="german"):
    return page.locator(f"#side-{side} .counter", has_text=name).first


def open_card(page, name, side="german"):
    row(page, name, side).get_by_role("link").click()
    expect(page.locator("#card-title")).to_contain_text(name)
    return page.locator("#card")


def tap(within, name, times=1):
    for _ in range(times):
        within.get_by_role("button", name=name).first.click()
