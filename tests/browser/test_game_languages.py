"""Two players of one game, each in their own language."""

from playwright.sync_api import expect

from .games import StartedGame, open_card, row, tap


def test_each_sees_the_others_marks_in_their_own_language(server, new_device):
    game = StartedGame(server)
    french = game.open(new_device(320, locale="fr-FR"), "french")
    english = game.open(new_device(320), "german")
    tap(row(english, "Second Lieutenant"), "Destroyed")
    expect(french.locator("#last-mark")).to_contain_text("Sous-lieutenant (Allemands) détruit")

    card = open_card(french, "Sous-lieutenant")
    tap(card, "Ralliement")
    expect(english.locator("#last-mark")).to_contain_text("Second Lieutenant (German): Rally")
    too_wide = "all => all.filter(it => it.scrollWidth > it.clientWidth).map(it => it.textContent)"
    assert french.locator("#card .orders button, .order, html").evaluate_all(too_wide) == []


def test_an_open_game_follows_a_switch_made_in_another_tab(server, new_device):
    page = StartedGame(server).open(new_device(), "french")
    page.request.get("/?language=fr")
    expect(page.locator("#heading")).to_contain_text("Vous jouez les Français")
