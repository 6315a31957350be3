from tests.notation import sicherung


def test_a_price_can_be_overruled_and_put_back(player, tab):
    assert "with house rules" in tab.click("price_unit", id="u1", price="45").text
    assert "priced at 45 points" in player.get(f"{tab.url}roster/").text
    assert "with house rules" not in tab.click("price_unit", id="u1", price="").text


def test_a_waived_problem_is_shown_on_the_roster_until_it_is_enforced(player):
    tab = player.open(player.save(sicherung("2x panzer-ii")))
    assert "Legal <small>with house rules" in tab.click("waive", code="slot-max").text
    assert "Waived: " in player.get(f"{tab.url}roster/").text
    assert "Not legal" in tab.click("enforce", code="slot-max").text


def test_an_unlisted_unit_counts_its_points_and_needs_a_waiver(tab):
    page = tab.click("add_unlisted", platoon=0, name="Borgward", price="40").text
    assert '<b id="points">190</b>' in page
    assert "Borgward is not in the catalogue" in page
