from armies.engine.evaluate import evaluate
from armies.models import SavedForce
from tests.notation import sicherung


def test_completing_keeps_the_players_choices_and_spends_the_points(player, rulebook):
    saved = player.save(sicherung("panhard-178 id=mine inexperienced", points=1000))
    tab = player.open(saved)
    assert "Another balanced force" in tab.click("complete", style="balanced").text
    verdict = evaluate(rulebook, tab.force)
    assert verdict.legal
    assert verdict.points >= 995
    assert saved.force.units[-1] in tab.force.units


def test_another_starts_again_from_the_players_choices_and_can_be_undone(player):
    tab = player.open(player.save(sicherung("panhard-178 id=mine", points=1000)))
    seen = []
    for _ in range(2):
        tab.click("complete", style="infantry")
        seen.append(tab.force)
    assert seen[0] != seen[1]
    assert "mine" in {unit.id for unit in seen[1].units}
    assert "Another infantry force" in player.get(tab.url).text
    tab.click("undo")
    assert tab.force == seen[0]
    assert "Complete my force" in tab.click("undo").text


def test_choices_that_cannot_be_made_legal_are_named(player):
    tab = player.open(player.save(sicherung("tiger-i")))
    response = tab.click("complete", style="balanced")
    assert response.status_code == 422
    assert "Tiger I" in response.text.partition('id="notice"')[2]


def test_the_start_page_builds_a_legal_force(client, db, rulebook):
    client.post("/new/hotel-meurice/french/", {"points": 1000, "style": "armour"})
    verdict = evaluate(rulebook, SavedForce.objects.get().force)
    assert verdict.legal
    assert verdict.points >= 995


def test_too_few_points_gets_the_price_of_the_cheapest_force(client, db):
    response = client.post("/new/police-prefecture/german/", {"points": 50, "style": "balanced"})
    assert "The cheapest legal force costs 181 points" in response.text
    assert not SavedForce.objects.exists()
