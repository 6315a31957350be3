import pytest

from scenarios.companions.stonne.core import rules, victory
from scenarios.companions.stonne.core.victory import FirefightScore


@pytest.mark.parametrize(
    ("typed", "date"),
    [("15ama", "15AMa"), ("16PMB", "16PMb"), ("15 AM b", "15AMb"), ("15AM", None)],
)
def test_a_date_is_read_in_any_letter_case(typed, date):
    assert rules.parse_date(typed) == date


def test_visibility_is_low_for_five_turns_at_dawn_and_all_of_a_late_firefight():
    turns = [rules.low_visibility_turns(date) for date in ("15AMa", "15AMb", "15PMa", "15PMb")]
    assert turns == [5, 0, 0, 8]


def test_an_area_is_its_centre_and_four_hexes_either_side():
    assert rules.area_hexes("A18") == [f"A{row}" for row in range(14, 23)]


def test_five_dates_allow_twenty_one_b1_bis_and_the_rest_three():
    dates = [f"{day}{time}" for day in range(15, 19) for time in ("AMa", "AMb", "PMa", "PMb")]
    limits = {date: rules.b1_bis_limit(date) for date in dates if rules.b1_bis_limit(date) != 3}
    assert limits == dict.fromkeys(["15AMb", "16AMb", "16PMa", "17PMb", "18AMb"], 21)


@pytest.mark.parametrize(
    ("date", "turn", "highest"),
    [("15AMa", 6, 2), ("15AMa", 7, 4), ("15AMa", 8, 6), ("15PMb", 6, 3), ("15PMb", 7, 5)],
)
def test_the_firefight_ends_on_a_low_die(date, turn, highest):
    ending = [die for die in range(1, 7) if rules.EndRoll(date, turn, die).ends]
    assert ending == list(range(1, highest + 1))


def winner(battle, start, german, french):
    starts = {"german": start, "french": 29 - start}
    return victory.decide(battle, starts, {"german": german, "french": french}).winner


@pytest.mark.parametrize(
    ("start", "end", "side"), [(10, 11, "german"), (10, 10, "french"), (29, 29, "german")]
)
def test_a_dual_attack_needs_more_german_buildings_or_all(start, end, side):
    assert winner("dual-attack", start, FirefightScore(end), FirefightScore(29 - end)) == side


@pytest.mark.parametrize(("start", "needed"), [(11, 14), (0, 1), (10, 12), (15, 18)])
def test_an_assault_wins_with_a_fifth_more_buildings(start, needed):
    assert winner("german-assault", start, FirefightScore(needed), FirefightScore(0)) == "german"
    assert (
        winner("german-assault", start, FirefightScore(needed - 1), FirefightScore(0)) == "french"
    )


@pytest.mark.parametrize(
    ("own", "theirs", "side"),
    [(25, 20, "french"), (24, 20, "german"), (0, 0, "german"), (1, 0, "french")],
)
def test_an_assault_wins_with_a_quarter_more_casualty_vp(own, theirs, side):
    assert (
        winner(
            "french-assault", 9, FirefightScore(9, other=theirs), FirefightScore(20, 7, other=own)
        )
        == side
    )


def test_victory_points_are_spelled_out():
    assert str(FirefightScore(25, 7, losses=6, prisoners=4).calculation) == (
        "10 for casualties + 25 for buildings + 7 for terrain + 25 bonus = 67"
    )
    assert FirefightScore(24, 7, losses=10).total == 41


def test_a_french_win_with_55_vp_and_a_4_promotes_six():
    promotion = rules.Promotion("french", 4, won=True, casualties=55)
    assert promotion.count == 6
    assert str(promotion.calculation) == "Die 4 − 2 for the win − 2 for 55 casualty VP = 0"


@pytest.mark.parametrize(
    ("side", "counts"),
    [("german", [5, 5, 4, 3, 2, 2, 1, 1, 0]), ("french", [8, 8, 6, 5, 3, 3, 2, 2, 1])],
)
def test_promotions_follow_the_table_from_minus_two_to_six(side, counts):
    rolls = [rules.Promotion(side, 6, False, 25 * (6 - final) + 24) for final in range(-2, 7)]
    assert [roll.count for roll in rolls] == counts
